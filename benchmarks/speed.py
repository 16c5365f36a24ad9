"""Runs monet-ov and its peers in turn on one checkpoint, and rewrites the figures in docs/performance.md."""

import argparse
import sys
from pathlib import Path
from typing import Any

import report
from workspace import HERE, Workspace, measured, record

# optimum-intel is slower than GenAI at every size, so it runs the cheapest only.
WORK = {"start": ["genai", "ours"], "448x448": ["optimum", "genai", "ours"]}
WORK |= {work: ["genai", "ours"] for work in ("1288x728", "1920x1080", "agent")}
REPEATS = {"start": 3, "448x448": 3}  # Short work is repeated in alternation, and its median taken.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", choices=["3b", "3b-quarter"], default="3b", help="Only 3b is recorded.")
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    arguments = parser.parse_args()
    space, shape = Workspace(arguments.workspace), arguments.shape
    theirs, their_export = space.peer_export(space.checkpoint(shape), "image-text-to-text")
    ours, our_export = space.export(shape)
    figures: dict[str, Any] = {"export": {"optimum": [their_export], "ours": [our_export]}}
    for work, names in WORK.items():
        figures[work] = {name: [] for name in names}
        for repeat in range(REPEATS.get(work, 1)):
            for name in [name for name in names if name != "optimum" or repeat == 0]:
                python, folder = (sys.executable, ours) if name == "ours" else (space.peer("python"), theirs)
                figures[work][name].append(measured(python, HERE / "contender.py", name, folder, work))
    print(report.speed_table(figures | {"avx512": None}))
    if shape == "3b":
        record("speed", figures)
        report.main()


if __name__ == "__main__":
    main()
