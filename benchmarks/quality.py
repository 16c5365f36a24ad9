"""What compression costs, and what prompt lookup gains, on a really trained language model."""

import argparse
import statistics
from pathlib import Path
from typing import Any

import numpy as np
import report
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from workspace import HERE, SMOLLM, Workspace, record

import monet_ov
from monet_ov.engine.engine import Engine
from monet_ov.inputs.decoder_input import DecoderInput
from monet_ov.settings import Settings

PASSAGES, LENGTH = 4, 500
LICENCE = " ".join((HERE.parent / "LICENSE").read_text().split())
LOOKUP_PROMPTS = {
    "copying": "Repeat this text exactly, word for word:\n\n" + LICENCE[LICENCE.index("2. Grant of Copyright") :][:600],
    "free": "Explain why the sky is blue.",
}


def our_logits(folder: Path, passages: torch.Tensor) -> torch.Tensor:
    engine, rows = Engine(folder, Settings(device="CPU")), []
    for passage in passages.tolist():
        feed = DecoderInput()
        for token in passage:
            feed.append(token)
        rows.extend(engine.network.logits(engine.hidden_states(feed, last=LENGTH)))
    return torch.from_numpy(np.stack(rows))


def closeness(logits: torch.Tensor, source: torch.Tensor) -> dict[str, float]:
    ours, theirs = logits[:, : source.shape[1]].log_softmax(-1), source.log_softmax(-1)
    return {
        "agreement": (ours.argmax(-1) == theirs.argmax(-1)).float().mean().item(),
        "kl": (theirs.exp() * (theirs - ours)).sum(-1).mean().item(),
    }


def lookup_speeds(folder: Path) -> dict[str, Any]:
    figures = {}
    with monet_ov.load(folder, "CPU") as model:
        for name, prompt in LOOKUP_PROMPTS.items():
            rounds = [
                [model.generate(prompt, max_tokens=100, prompt_lookup=on) for on in (False, True)] for _ in range(5)
            ]
            off, on = (
                statistics.median(reply.stats.tokens_per_second for reply in side) for side in zip(*rounds, strict=True)
            )
            figures[name] = {"off": off, "on": on, "same_tokens": all(a.token_ids == b.token_ids for a, b in rounds)}
    return figures


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    space = Workspace(parser.parse_args().workspace)
    from optimum.intel import OVModelForCausalLM

    ids = AutoTokenizer.from_pretrained(SMOLLM)(LICENCE).input_ids
    passages = torch.tensor(ids[: PASSAGES * LENGTH]).view(PASSAGES, LENGTH)
    source = AutoModelForCausalLM.from_pretrained(SMOLLM, dtype=torch.float32)(passages).logits.flatten(0, 1)
    peer = OVModelForCausalLM.from_pretrained(space.peer_export(SMOLLM, "text-generation-with-past")[0])
    peer_logits = [peer(input_ids=row, attention_mask=torch.ones_like(row)).logits[0] for row in passages[:, None]]
    figures = {"optimum-intel int8": closeness(torch.cat(peer_logits), source)}
    folders = {name: space.export("graft", name)[0] for name in ("fp32", "int8", "int4")}
    figures |= {f"monet-ov {name}": closeness(our_logits(folder, passages), source) for name, folder in folders.items()}
    record("quality", {"formats": figures, "lookup": lookup_speeds(folders["int8"])})
    report.main()


if __name__ == "__main__":
    main()
