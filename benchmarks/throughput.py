"""Times many requests at once, beside OpenVINO GenAI's continuous batching, for docs/concurrency.md."""

import argparse
import sys
from pathlib import Path

import report
from workspace import HERE, Workspace, measured, record

WORKER = HERE / "throughput_worker.py"
SHAPE = "3b"
ROUNDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    parser.add_argument("--before", nargs=2, metavar=("PYTHON", "EXPORT"), help="Also time an earlier release.")
    arguments = parser.parse_args()
    space = Workspace(arguments.workspace)
    commands = {
        "genai": [space.peer("python"), WORKER, "genai", space.peer_export(SHAPE)],
        "ours": [sys.executable, WORKER, "ours", space.export(SHAPE)],
    }
    if arguments.before:
        python, folder = arguments.before
        commands["before"] = [python, WORKER, "ours", folder]

    # In alternation, since the machine's speed drifts.
    rounds = [{name: measured(*command) for name, command in commands.items()} for _ in range(ROUNDS)]
    rates = {name: {work: [each[name][work] for each in rounds] for work in ("one", "eight")} for name in commands}
    batches = {
        parallel: measured(sys.executable, WORKER, "pictures", space.export("smolvlm"), parallel)["batch_seconds"]
        for parallel in (1, 8)
    }
    record("throughput", {"tokens_per_second": rates, "picture_batch_seconds": batches})
    report.main()


if __name__ == "__main__":
    main()
