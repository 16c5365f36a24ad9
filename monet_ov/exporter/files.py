"""The files of a checkpoint or adapter, in a folder or on the Hugging Face Hub."""

import json
import pickle
import re
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import constants, hf_hub_download
from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError
from safetensors import SafetensorError
from safetensors.torch import load_file

from monet_ov.errors import MonetError, reported_as

HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class Files:
    """Hub files are downloaded one by one, when asked for, so nothing needless is fetched."""

    def __init__(self, location: str | Path, subfolder: str | None = None, revision: str | None = None) -> None:
        folder = Path(location).expanduser()
        self.subfolder, self.revision = subfolder, revision
        self.folder = folder / (subfolder or "") if folder.is_dir() else None
        self.location = str(folder.resolve()) if self.folder else str(location)
        self.name = f"{location}/{subfolder}" if subfolder else str(location)
        if self.folder is None and not HUB_ID.fullmatch(self.location):
            raise MonetError(f"There is no folder {location}. Give a folder, or a Hugging Face id (owner/name).")
        if self.folder and revision:
            raise MonetError(f"{location} is a folder; --revision applies to Hugging Face ids only.")

    def find(self, name: str) -> Path | None:
        if self.folder:
            return self.folder / name if (self.folder / name).is_file() else None
        subject = f"{self.location} is no folder here, and Hugging Face did not supply its {name}"
        # The hub client raises the errors of whichever HTTP library its release uses.
        with reported_as(subject, Exception, fix="Check the name and your connection."):
            try:
                path = hf_hub_download(self.location, name, subfolder=self.subfolder, revision=self.revision)
            except LocalEntryNotFoundError:  # The hub is out of reach. In offline mode, what is cached is all.
                if constants.HF_HUB_OFFLINE and name != "config.json":
                    return None
                raise
            except EntryNotFoundError:
                return None
        return Path(path)

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise MonetError(f"{self.name} lacks the file {name}. Download it again.")

    def text(self, name: str) -> str | None:
        if not (path := self.find(name)):
            return None
        _refuse_pointer(path)
        with reported_as(f"Cannot read {path}", OSError, UnicodeError):
            return path.read_text("utf-8-sig")

    def json(self, name: str) -> dict[str, Any]:
        """The file's content, or nothing if there is no such file."""
        text = self.text(name)
        with reported_as(f"{name} in {self.name} is not a JSON object", ValueError, TypeError):
            return {} if text is None else {**json.loads(text)}

    def tensors(self, *names: str) -> dict[str, torch.Tensor]:
        """Map into memory the first of `names` that exists, whole or in shards."""
        for name in names:
            if path := self.find(name):
                return _map_tensors(path)
            if index := self.json(f"{name}.index.json").get("weight_map"):
                shards = [self.require(shard) for shard in sorted(set(index.values()))]
                return {key: tensor for shard in shards for key, tensor in _map_tensors(shard).items()}
        raise MonetError(f"{self.name} has no weights: no {' or '.join(names)}, and no index of their shards.")


def _refuse_pointer(path: Path) -> None:
    if path.stat().st_size < 1024 and path.read_bytes().startswith(b"version https://git-lfs"):
        raise MonetError(f"{path} is a Git LFS pointer, not the file itself. Run `git lfs pull` in its folder.")


def _map_tensors(path: Path) -> dict[str, torch.Tensor]:
    _refuse_pointer(path)
    failures = (SafetensorError, OSError, RuntimeError, EOFError)
    with reported_as(f"Cannot read the weights in {path}", *failures, fix="Download the file again."):
        if path.suffix == ".safetensors":
            return dict(load_file(path))
        try:
            return dict(torch.load(path, map_location="cpu", weights_only=True, mmap=True))
        except pickle.UnpicklingError:
            raise MonetError(
                f"{path} holds more than tensors, and loading it could run code. Use safetensors."
            ) from None
