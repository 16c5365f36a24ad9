"""The files of a checkpoint or adapter, in a folder or on the Hugging Face Hub."""

import json
from pathlib import Path
from typing import Any

import torch

from monet_ov.cache import HUB_ID
from monet_ov.errors import MonetError, reported_as
from monet_ov.exporter.repository import Repository
from monet_ov.exporter.weights import map_tensors, refuse_pointer


class Files:
    """Hub files are downloaded one by one, when asked for, so nothing needless is fetched."""

    def __init__(self, location: str | Path, subfolder: str | None = None, revision: str | None = None) -> None:
        folder = Path(location).expanduser()
        self.folder = folder / (subfolder or "") if folder.is_dir() else None
        self.location = str(folder.resolve()) if self.folder else str(location)
        self.name = f"{location}/{subfolder}" if subfolder else str(location)
        if self.folder is None and not HUB_ID.fullmatch(self.location):
            raise MonetError(f"There is no folder {location}. Give a folder, or a Hugging Face id (owner/name).")
        if self.folder and revision:
            raise MonetError(f"{location} is a folder; --revision applies to Hugging Face ids only.")
        self._repository = Repository(self.location, subfolder, revision)

    @property
    def commit(self) -> str | None:
        return self._repository.commit

    def find(self, name: str) -> Path | None:
        if self.folder:
            return self.folder / name if (self.folder / name).is_file() else None
        return self._repository.download(name)

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise MonetError(f"{self.name} lacks the file {name}. Download it again.")

    def text(self, name: str) -> str | None:
        if not (path := self.find(name)):
            return None
        refuse_pointer(path)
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
            self._announce([name])
            if path := self.find(name):
                return map_tensors(path)
            if index := self.json(f"{name}.index.json").get("weight_map"):
                shards = sorted(set(index.values()))
                self._announce(shards)
                return {key: tensor for shard in shards for key, tensor in map_tensors(self.require(shard)).items()}
        raise MonetError(f"{self.name} has no weights: no {' or '.join(names)}, and no index of their shards.")

    def _announce(self, names: list[str]) -> None:
        if self.folder is None:
            self._repository.announce_download(names)
