"""What a GPU's float16 does to published weights, on one tile of a page, against float32 on the CPU.

Usage: tests/gpu/on_a_gpu.sh PYTHON benchmarks/gpu_float16.py EXPORT PROMPT
"""

import json
import sys

import numpy as np
from skimage import data

import monet_ov

TILE, TOKENS = 512 * 512, 16


def relative_error(rows: np.ndarray, expected: np.ndarray) -> float:
    return float(np.mean(np.linalg.norm(rows - expected, axis=-1) / np.linalg.norm(expected, axis=-1)))


def read(folder: str, prompt: str, device: str) -> tuple[np.ndarray, monet_ov.Reply]:
    with monet_ov.load(folder, device, exact=device == "CPU") as model:
        tile = model.encode_image(data.page(), max_pixels=TILE)
        reply = model.generate(prompt, [tile], max_tokens=TOKENS, hidden_layers=[-1], prompt_lookup=False)
        return tile.values, reply


def main(folder: str, prompt: str) -> None:
    (features, reply), (expected_features, expected) = (read(folder, prompt, device) for device in ("GPU", "CPU"))
    figures = {
        "devices": reply.stats.devices,
        "notices": reply.notices,
        "feature_error": relative_error(features, expected_features),
        "first_state_error": relative_error(reply.hidden_states[-1][0], expected.hidden_states[-1][0]),
        "same_tokens": reply.token_ids == expected.token_ids,
        "replies": [reply.text, expected.text],
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
