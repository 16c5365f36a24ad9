"""What prompt lookup gains, on a really trained language model."""

import argparse
import statistics
from pathlib import Path
from typing import Any

import report
from workspace import HERE, Workspace, record

import monet_ov

LICENCE = " ".join((HERE.parent / "LICENSE").read_text().split())
LOOKUP_PROMPTS = {
    "copying": "Repeat this text exactly, word for word:\n\n" + LICENCE[LICENCE.index("2. Grant of Copyright") :][:600],
    "free": "Explain why the sky is blue.",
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    folder = Workspace(parser.parse_args().workspace).export("graft")
    record("lookup", {"lookup": lookup_speeds(folder)})
    report.main()


if __name__ == "__main__":
    main()
