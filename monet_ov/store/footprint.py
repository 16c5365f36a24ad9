"""Tells, before a checkpoint is downloaded, how large it is and whether its export will fit this machine's memory."""

import json
import math
import shlex
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from monet_ov.catalog.families import FAMILIES
from monet_ov.catalog.named_models import NamedModel, named_model
from monet_ov.errors import MonetError
from monet_ov.store.hub import Repository
from monet_ov.utils.memory import gigabytes, memory_for_models, memory_to_run

INT4_BYTES = 0.5 + 2 / 128  # for each parameter, with its share of its group's scale
USUAL_INT4_SHARE = 0.78  # of the parameters, as in the 7B and 8B Qwen-VL models
# Gemma 4's table of per-layer embeddings is read by the row, and so takes no memory.
PER_LAYER_TABLE_SHAPE = ("vocab_size_per_layer_input", "num_hidden_layers", "hidden_size_per_layer_input")


@dataclass(frozen=True)
class Footprint:
    """Estimates, in bytes, of a checkpoint's download and of the memory that its INT8 and INT4 exports take to run."""

    download: int
    int8: int
    int4: int

    @classmethod
    def from_counts(cls, download: int, parameters: float, int4_parameters: float) -> "Footprint":
        """Estimate the memory for `parameters` in all, of which an INT4 export has `int4_parameters` in four bits."""
        saved = int4_parameters * (1 - INT4_BYTES)
        return cls(download, memory_to_run(parameters), memory_to_run(parameters - saved))

    @classmethod
    def of(cls, model: NamedModel) -> "Footprint":
        """The footprint of a model that has a short name, from its recorded parameter counts."""
        millions = model.parameters
        download = millions.checkpoint * 10**6 * model.bytes_per_parameter
        return cls.from_counts(download, millions.loaded * 1e6, millions.int4 * 1e6)


def why_int8_will_not_fit(hub_id: str, subfolder: str | None = None, revision: str | None = None) -> str | None:
    """Explain that a checkpoint on Hugging Face is too large for this machine in INT8, and what to do instead.

    Return None if it fits, or if its size cannot be learned. No weights are downloaded.
    """
    named = None if subfolder else named_model(hub_id)
    footprint = Footprint.of(named) if named else _ask_the_hub(Repository(hub_id, subfolder, revision))
    room = memory_for_models()
    if footprint is None or footprint.int8 <= room:
        return None
    folder = f"{hub_id.rpartition('/')[2].lower()}-int4"
    command = ["monet-ov", "export", hub_id, folder, "--weight-format", "int4"]
    for flag, value in [("--subfolder", subfolder), ("--revision", revision)]:
        if value:
            command += [flag, value]
    verdict = "fits" if footprint.int4 <= room else "is too much as well; `monet-ov models` lists smaller models"
    return (
        f"{hub_id} will not fit in INT8: it needs about {gigabytes(footprint.int8)} of memory, and this machine has "
        f"{gigabytes(room)} for a model. In INT4 it needs about {gigabytes(footprint.int4)}, which {verdict}. "
        f"For INT4, run this, and then name the folder {folder} as the model:\n  {shlex.join(command)}"
    )


def _ask_the_hub(repository: Repository) -> Footprint | None:
    """Estimate a checkpoint's footprint from the sizes of its files, or return None if it cannot be exported."""
    # The export itself reports what is wrong with the Hub or the checkpoint.
    with suppress(MonetError, OSError, ValueError, KeyError, TypeError, AttributeError):
        config = _read_json(repository, "config.json")
        settings = (config.get("text_config") or {}) | config
        if settings["model_type"] not in FAMILIES or settings.get("quantization_config"):
            return None
        download = _weight_bytes(repository)
        is_float32 = (settings.get("dtype") or settings.get("torch_dtype")) == "float32"
        per_layer_table = math.prod(settings.get(name) or 0 for name in PER_LAYER_TABLE_SHAPE)
        parameters = download / (4 if is_float32 else 2) - per_layer_table
        return Footprint.from_counts(download, parameters, parameters * USUAL_INT4_SHARE)
    return None


def _weight_bytes(repository: Repository) -> int:
    """The size of a checkpoint's weights, which are in one file or in the shards that an index names."""
    for name in ("model.safetensors", "pytorch_model.bin"):
        if size := repository.size(name):
            return size
        if shards := _read_json(repository, f"{name}.index.json").get("weight_map"):
            return sum(repository.size(shard) or 0 for shard in set(shards.values()))
    return 0


def _read_json(repository: Repository, name: str) -> Any:
    """Download and parse a repository's JSON file. A file that does not exist gives an empty dict."""
    path = repository.download(name)
    return json.loads(path.read_bytes()) if path else {}
