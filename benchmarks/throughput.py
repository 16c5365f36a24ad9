"""Times many requests at once, beside OpenVINO GenAI's continuous batching, for docs/concurrency.md."""

import argparse
import statistics
import sys
from pathlib import Path

from workspace import HERE, Workspace, measured, record

WORKER = HERE / "throughput_worker.py"
SHAPE = "3b-quarter"
SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
ROUNDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    parser.add_argument("--ours", help="An INT8 export; by default one is made of the 3B at a quarter of its depth.")
    parser.add_argument("--genai", help="optimum-intel's export of the same checkpoint.")
    parser.add_argument("--before", nargs=2, metavar=("PYTHON", "EXPORT"), help="Also time an earlier release.")
    parser.add_argument("--smolvlm", default=SMOLVLM, help="The model for the batch of pictures.")
    arguments = parser.parse_args()
    space = Workspace(arguments.workspace)
    theirs = arguments.genai or space.peer_export(space.checkpoint(SHAPE), "image-text-to-text")[0]
    commands = {
        "genai": [sys.executable, WORKER, "genai", theirs],
        "ours": [sys.executable, WORKER, "ours", arguments.ours or space.export(SHAPE)[0]],
    }
    if arguments.before:
        python, folder = arguments.before
        commands["before"] = [python, WORKER, "ours", folder]

    # In alternation, since the machine's speed drifts.
    rounds = [{name: measured(*command) for name, command in commands.items()} for _ in range(ROUNDS)]
    rates = {name: {work: [each[name][work] for each in rounds] for work in ("one", "eight")} for name in commands}
    batches = {
        parallel: measured(sys.executable, WORKER, "pictures", arguments.smolvlm, parallel)["batch_seconds"]
        for parallel in (1, 8)
    }
    record("throughput", {"tokens_per_second": rates, "picture_batch_seconds": batches})
    for name, works in rates.items():
        print(name, {work: round(statistics.median(runs), 1) for work, runs in works.items()}, "tokens a second")
    print({f"parallel={parallel}": round(seconds, 1) for parallel, seconds in batches.items()}, "seconds")


if __name__ == "__main__":
    main()
