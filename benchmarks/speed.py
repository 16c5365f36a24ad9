"""Runs monet-ov and its peers in turn on one checkpoint, and rewrites the figures in docs/performance.md."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import report
from workspace import HERE, Workspace, machine, measured, record, recorded_here

WORKS = ("start", "448x448", "1288x728", "1920x1080", "agent")
REPEATS = {"start": 3, "448x448": 7}  # Short work is repeated in alternation, and its median taken.


def race(space: Workspace, shape: str, works: Sequence[str]) -> Iterator[tuple[str, dict[str, list[Any]]]]:
    """Each piece of work as it ends, with every contender's runs of it."""
    theirs, their_export = space.peer_export(shape)
    ours, our_export = space.export(shape)
    yield "export", {"optimum": [their_export], "ours": [our_export]}
    for work in works:
        runs: dict[str, list[Any]] = {}
        # optimum-intel is slower than GenAI at every size, so it runs the cheapest only.
        for name in ["optimum"] * (work == "448x448") + ["genai", "ours"] * REPEATS.get(work, 1):
            python, folder = (sys.executable, ours) if name == "ours" else (space.peer("python"), theirs)
            runs.setdefault(name, []).append(measured(python, HERE / "contender.py", name, folder, work))
        yield work, runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", choices=["3b", "3b-quarter"], default="3b", help="Only 3b is recorded.")
    parser.add_argument("--work", choices=WORKS, nargs="+", default=WORKS, help="Keep the record of the other works.")
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    arguments = parser.parse_args()
    is_recorded = arguments.shape == "3b"
    space = Workspace(arguments.workspace)
    name = f"speed-{machine()['kind']}"  # Each kind of CPU runs other kernels, so each has a record.
    figures = recorded_here(name) if is_recorded else {}
    if not {*arguments.work, *figures}.issuperset(WORKS):
        parser.error("--work needs a record of this shape on this kind of machine. Run all the works first.")
    for work, runs in race(space, arguments.shape, arguments.work):
        figures[work] = runs
        if is_recorded and figures.keys() >= set(WORKS):
            record(name, figures)
            report.main()
    print(report.speed_table(figures | machine()))


if __name__ == "__main__":
    main()
