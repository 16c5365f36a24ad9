"""Runs monet-ov, OpenVINO GenAI and llama.cpp in turn on one checkpoint, and rewrites docs/performance.md."""

import argparse
import sys
from pathlib import Path
from typing import Any

import report
from workspace import Workspace, export_cost, machine, record

# How often each is run, in alternation. The median counts.
WORKS = {"start": 11, "448x448": 5, "1288x728": 3, "1920x1080": 1, "agent": 1}
BRIEF_WORKS = {"start": 11, "448x448": 3, "1288x728": 3, "1920x1080": 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", choices=["3b", "3b-quarter"], default="3b")
    parser.add_argument("--brief", action="store_true", help="Fewer runs, and neither llama.cpp nor the agent step.")
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    arguments = parser.parse_args()
    space, shape = Workspace(arguments.workspace), arguments.shape
    contenders = {
        "genai": (space.peer("python"), space.peer_export(shape)),
        "ours": (sys.executable, space.export(shape)),
    }
    llama = {} if arguments.brief else {"llama": (space.peer("python"), space.gguf_export(shape))}
    exports = {
        "optimum-intel": space.peer_export(shape),
        "monet-ov": space.export(shape),
        "monet-ov, `--calibration none`": space.export(shape, calibrated=False),
    }
    figures: dict[str, Any] = {"shape": shape, "exports": {name: export_cost(it) for name, it in exports.items()}}
    space.alternate(contenders | llama, "start", rounds=1)  # Untimed: it brings the files into the system's cache.
    for work, rounds in (BRIEF_WORKS if arguments.brief else WORKS).items():
        figures[work] = space.alternate(contenders, work, rounds)
        if work != "agent":
            figures[work] |= space.alternate(llama, work, rounds=1)
    record(f"speed-{machine()['kind']}", figures)
    report.main()


if __name__ == "__main__":
    main()
