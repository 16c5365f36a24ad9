"""What a draft head gains and costs at full size: `draft_heads 3b qwen3.5-4b [--genai]`.

The weights are random, so the acceptance of drafts is dictated: as often as for the published heads, or never.
All else runs as in a real reply, and the drafts' length adapts as it does there. The variants alternate in one process.
"""

import argparse
import json
import random
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

import monet_ov
from benchmarks import report
from benchmarks.speed.contender import PROMPT, noise
from benchmarks.workspace import RESULTS, SPEED, Workspace, measured, record
from monet_ov.engine.head_drafter import HeadDraft
from monet_ov.engine.sampling import Sampler

# How many of the head's tokens are right, call after call. With drafts of four or more, a call gives 2.4 tokens,
# as AngelSlim reports for Qwen3-VL-2B. The counts fall off about as if each token were right 63% of the time.
PUBLISHED = (2, 0, 1, 4, 0, 1, 3, 0, 2, 1)
VARIANTS = {"no head": (0,), "published acceptance": PUBLISHED, "no acceptance": (0,)}
PICTURE = (448, 448)
ORDINARY_TOKENS = range(1000, 30_000)
FIRST_CONTROL_TOKEN = 151_643  # in Qwen's vocabulary
TIMED_STEPS = 8
UNCALIBRATED = ("qwen3.5-4b",)  # Its random weights fail every recipe of calibration that keeps integer activations.


@contextmanager
def dictating(right_tokens: tuple[int, ...]) -> Iterator[None]:
    """Make the sampler follow each of the head's drafts for the next number of `right_tokens`, and then leave it."""
    add, sample = HeadDraft.add, Sampler.__call__
    counts, rng = cycle(right_tokens), random.Random(0)
    proposed: list[int] = []
    right = 0

    def note_token(draft: HeadDraft, token: int) -> bool:
        nonlocal right
        if not draft.tokens:
            proposed.clear()
            right = next(counts)
        proposed.append(token)
        return add(draft, token)

    def dictate(sampler: Sampler, logits: np.ndarray) -> int:
        nonlocal right
        sample(sampler, logits)  # for its cost
        right -= 1
        if proposed and right >= 0 and proposed[0] < FIRST_CONTROL_TOKEN:
            return proposed.pop(0)
        token = next(each for each in rng.sample(ORDINARY_TOKENS, 2) if each not in proposed[:1])
        proposed.clear()
        return token

    with patch.object(HeadDraft, "add", note_token), patch.object(Sampler, "__call__", dictate):
        yield


def step_seconds(model: monet_ov.Model, lengths: tuple[int, ...] = (1, 8)) -> dict[int, float]:
    """Time calls of the decoder and the output head that compute so many positions, after a short prompt."""
    inputs, request = model.prepare("a " * 250)._inputs, model._engine.request()
    times: dict[int, list[float]] = {length: [] for length in lengths}
    with request.scheduled(inputs, wants_logits=True) as sequence:
        sequence.wants_best_only = True
        request.forward(sequence)
        for length in [each for each in lengths * 2 for _ in range(TIMED_STEPS // 2)]:
            inputs.append(ORDINARY_TOKENS[0])
            began = time.perf_counter()
            request.forward(sequence, draft=list(ORDINARY_TOKENS[1:length]))
            times[length].append(time.perf_counter() - began)
    return {length: statistics.median(each) for length, each in times.items()}


def timed_reply(model: monet_ov.Model, variant: str, seed: int, tokens: int) -> dict[str, float]:
    options = {"temperature": 0, "prompt_lookup": False, "draft_tokens": 0 if variant == "no head" else None}
    with dictating(VARIANTS[variant]):
        stats = model.generate(PROMPT, [noise(PICTURE, seed)], max_tokens=tokens, **options).stats
    assert stats.new_tokens == tokens
    return {
        "tokens_per_second": stats.tokens_per_second,
        "first_token_seconds": stats.first_token_seconds,
        "prefill_seconds": stats.first_token_seconds - stats.vision_seconds,
        "tokens_a_call": (tokens - 1) / stats.decoder_calls,
        "drafts_a_call": (stats.accepted_tokens + stats.rejected_tokens) / stats.decoder_calls,
    }


def compare(export: Path, rounds: int, tokens: int, threads: int | None = None) -> dict[str, Any]:
    """Time each variant's reply to a new picture, `rounds` times. Ratios are medians over the rounds."""
    seeds = count()
    with monet_ov.load(export, "CPU", threads=threads) as model:
        steps = step_seconds(model)
        print(f"A step of eight takes {steps[8] / steps[1]:.2f} times a step of one, {steps[1] * 1e3:.0f} ms.")
        timed_reply(model, "published acceptance", next(seeds), 24)  # compiles the tower and the draft head
        runs: dict[str, list[dict[str, float]]] = {variant: [] for variant in VARIANTS}
        for _ in range(rounds):
            for variant, results in runs.items():
                results.append(timed_reply(model, variant, next(seeds), tokens))
                print(variant, json.dumps({key: round(value, 3) for key, value in results[-1].items()}), flush=True)

    def over_no_head(figure: str, *variants: str) -> float:
        pairs = (pair for variant in variants for pair in zip(runs[variant], runs["no head"], strict=True))
        return statistics.median(run[figure] / plain[figure] for run, plain in pairs)

    return {
        "step_of_eight": steps[8] / steps[1],
        "speed_at_published_acceptance": over_no_head("tokens_per_second", "published acceptance"),
        "tokens_a_call": statistics.median(run["tokens_a_call"] for run in runs["published acceptance"]),
        "speed_at_no_acceptance": over_no_head("tokens_per_second", "no acceptance"),
        "first_token_time": over_no_head("first_token_seconds", "published acceptance", "no acceptance"),
        "prefill_time": over_no_head("prefill_seconds", "published acceptance", "no acceptance"),
        "runs": runs,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", help="of fullsize_checkpoint.py; each one's export must have a draft head")
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tokens", type=int, default=128, help="in a reply")
    parser.add_argument("--genai", action="store_true", help="also time OpenVINO GenAI with the 3B's EAGLE-3 head")
    given = parser.parse_args()
    workspace = Workspace(given.workspace)
    earlier = RESULTS / "draft-heads.json"  # Each shape is compared only with itself, so they may run apart.
    figures = json.loads(earlier.read_text())["draft_heads"] if earlier.exists() else {}
    for shape in given.shapes:
        export = workspace.export(shape, calibrated=shape not in UNCALIBRATED)
        figures[shape] = compare(export, given.rounds, given.tokens)
    if given.genai:
        script = [workspace.peer("python"), SPEED / "genai_drafts.py"]
        figures["genai"] = measured(*script, workspace.peer_export("3b"), workspace.folder / "head-3b")
    record("draft-heads", {"draft_heads": figures})
    report.main()
    for name, each in figures.items():
        print(name, {key: round(value, 3) for key, value in each.items() if key != "runs"})


if __name__ == "__main__":
    main()
