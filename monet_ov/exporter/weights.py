"""Maps a file of weights into memory."""

import json
import pickle
import warnings
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError, safe_open

from monet_ov.errors import MonetError, reported_as

FLOAT_TYPES = {"F64": torch.float64, "F32": torch.float32, "F16": torch.float16, "BF16": torch.bfloat16}


def map_tensors(path: Path) -> dict[str, torch.Tensor]:
    refuse_pointer(path)
    failures = (SafetensorError, OSError, RuntimeError, EOFError)
    with reported_as(f"Cannot read the weights in {path}", *failures, fix="Download the file again."):
        if path.suffix == ".safetensors":
            return _map_read_only(path)
        try:
            return dict(torch.load(path, map_location="cpu", weights_only=True, mmap=True))
        except pickle.UnpicklingError:
            raise MonetError(
                f"{path} holds more than tensors, and loading it could run code. Use safetensors."
            ) from None


def refuse_pointer(path: Path) -> None:
    if path.stat().st_size < 1024 and path.read_bytes().startswith(b"version https://git-lfs"):
        raise MonetError(f"{path} is a Git LFS pointer, not the file itself. Run `git lfs pull` in its folder.")


def _map_read_only(path: Path) -> dict[str, torch.Tensor]:
    """The library's torch loader maps copy-on-write, which Windows charges in full against memory."""
    content = np.memmap(path, mode="r") if path.stat().st_size else np.zeros(0, np.uint8)
    tensors = {}
    # Opening checks the header. torch warns that the tensors cannot be written to.
    with safe_open(path, "numpy") as file, warnings.catch_warnings(action="ignore"):
        data_start = 8 + int.from_bytes(content[:8].tobytes(), "little")
        header = json.loads(content[8:data_start].tobytes())
        for name in file.offset_keys():
            entry = header[name]
            start, end = entry["data_offsets"]
            if entry["dtype"] in FLOAT_TYPES and end > start:
                values = torch.frombuffer(
                    content[data_start + start : data_start + end], dtype=FLOAT_TYPES[entry["dtype"]]
                )
                tensors[name] = values.view(entry["shape"])
            else:  # No graph takes such a tensor; the checkpoint's checks name it.
                tensors[name] = torch.empty(entry["shape"], dtype=torch.uint8, device="meta")
    return tensors
