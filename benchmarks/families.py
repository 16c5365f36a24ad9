"""Times SmolVLM beside optimum-intel, or the shape of Qwen3-VL-2B or Qwen3.5-0.8B beside OpenVINO GenAI."""

import argparse
import sys
from pathlib import Path

import report
from workspace import Workspace, record

# By shape: the peer, and the size of the image. GenAI does not run SmolVLM.
PEERS = {"smolvlm": ("optimum", "640x480"), "qwen3-2b": ("genai", "1288x728"), "qwen3.5-0.8b": ("genai", "1288x728")}
CHATS = {"qwen3.5-0.8b"}  # A second turn is timed too, since a recurrent state makes that hard.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=PEERS)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--workspace", type=Path, default=Path(".benchmarks"))
    arguments = parser.parse_args()
    space, shape = Workspace(arguments.workspace), arguments.shape
    peer, size = PEERS[shape]
    contenders = {
        peer: (space.peer("python"), space.peer_export(shape)),
        "ours": (sys.executable, space.export(shape)),
    }
    runs = space.alternate(contenders, "chat" if shape in CHATS else size, arguments.rounds)
    record(shape, {"peer": peer, "size": size, "runs": runs})
    report.main()


if __name__ == "__main__":
    main()
