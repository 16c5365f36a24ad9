"""Times monet-ov and OpenVINO GenAI in one process, where they take turns at short replies to new pictures.

A shared machine's speed changes within seconds, which hides small differences between runs in fresh processes.
"""

import argparse
from pathlib import Path

from benchmarks import report
from benchmarks.speed import contender
from benchmarks.workspace import Workspace, record

SIZES = {"3b": (448, 448), "gemma4-e2b": (1288, 728)}  # by shape
TOKENS = 17


def take_turns(space: Workspace, shape: str, rounds: int) -> dict[str, list[dict[str, float]]]:
    """Return each tool's figures for each round, after a round that is not timed."""
    folders = {"genai": space.peer_export(shape), "ours": space.export(shape)}
    asks = {name: getattr(contender, name)(str(folder), False)[0] for name, folder in folders.items()}
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in asks}
    for seed in range(1 + rounds):
        for name, ask in asks.items():
            runs[name].append(ask(contender.PROMPT, [contender.noise(SIZES[shape], seed)], TOKENS))
    return {name: timed for name, (_, *timed) in runs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    arguments = parser.parse_args()
    space = Workspace(arguments.workspace)
    shapes = {shape: {"size": SIZES[shape], "runs": take_turns(space, shape, arguments.rounds)} for shape in SIZES}
    record("warm", {"shapes": shapes})
    report.main()


if __name__ == "__main__":
    main()
