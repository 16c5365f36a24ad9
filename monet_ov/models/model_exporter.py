"""What the exporter asks of an architecture. Each folder of `models/` has a subclass in its `export.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import torch
import transformers
from pydantic import BaseModel
from torch import Tensor, nn

from monet_ov.errors import MonetError, reported_as
from monet_ov.manifest import Manifest
from monet_ov.patchers.registry import Patch
from monet_ov.pretrained.config import Architecture
from monet_ov.pretrained.reader import Files

HEAD = "lm_head.weight"

GraphBuilder = Callable[["ModelExporter", Manifest], Any]


@dataclass(frozen=True)
class FolderLayout:
    """The graphs of an exported folder, by file name, and what writes the files that go with them."""

    graphs: dict[str, GraphBuilder]
    write_settings: Callable[[Path, "ModelExporter", Manifest], None] = lambda *_: None


@dataclass(frozen=True)
class LayerState:
    """A tensor that a decoder layer keeps from one call to the next."""

    past: str  # its name as the graph's input
    present: str  # and as its output
    shape: tuple[int | None, ...]  # without the batch axis; None grows with the sequence


class ModelExporter(ABC):
    decoder_path = "model.language_model"  # in the stock model
    patches: tuple[Patch, ...]
    conversions: tuple[Any, ...] = ()  # OpenVINO's extensions, for operations of our own in the patches
    rope_types: tuple[str, ...] = ("default",)

    def __init__(self, architecture: Architecture) -> None:
        self.architecture = architecture
        if (rope_type := architecture.rope_type) not in self.rope_types:
            raise MonetError(
                f"{architecture.name} uses {rope_type} rope scaling, which is unsupported. Remove it from config.json."
            )
        self.skeleton = self._build_skeleton()
        self.decoder = self.skeleton.get_submodule(self.decoder_path)
        attention = next(layer.self_attn for layer in self.decoder.layers if hasattr(layer, "self_attn"))
        self.head_size: int = attention.head_dim
        if architecture.text.get("head_dim", self.head_size) != self.head_size:
            raise MonetError(
                f"{architecture.name} sets head_dim to {architecture.text['head_dim']}, which is unsupported: "
                f"the heads of {architecture.family.title} have the size {self.head_size}."
            )

    @abstractmethod
    def stock_settings(self) -> dict[str, Any]:
        """The keywords of the stock config class, in a form that every supported transformers release reads."""

    @abstractmethod
    def vision_config(self, files: Files) -> BaseModel:
        """What this architecture's processor needs to know, for the manifest."""

    @abstractmethod
    def tower_forward(self) -> Callable[..., Tensor]:
        """What the tower computes, under the patches, from the inputs that the processor names."""

    @abstractmethod
    def vision_graph(self, manifest: Manifest) -> Any:
        """`tower_forward`, traced. Its output is `features`, [tokens, embedding_size]."""

    @abstractmethod
    def stock_image_processor(self, manifest: Manifest) -> Any:
        """transformers' own, for `verify` where the checkpoint has no stock processor."""

    def layer_states(self, number: int) -> list[LayerState]:
        """The two that this layer's attention, or what stands in its place, takes and gives."""
        shape = (self.decoder.config.num_key_value_heads, None, self.head_size)
        slots = (f"{number}.key", f"{number}.value")
        return [LayerState(f"past_key_values.{slot}", f"present.{slot}", shape) for slot in slots]

    def extra_embeddings(self) -> int:
        """See the manifest."""
        return 0

    def frequency_axes(self) -> list[int]:
        """For each rotary frequency, the position that it follows: 0 for time, 1 for row, 2 for column."""
        return [0] * (self.head_size // 2)

    def optimum_layout(self, manifest: Manifest) -> FolderLayout:
        raise MonetError(
            f"{manifest.family.title} has no optimum layout here. Use the native one, or optimum-cli's own export."
        )

    def check_stock_model(self) -> None:
        """Raise if the installed transformers computes this architecture wrongly, which would mislead `verify`."""
        return

    def stock_decoder_inputs(self, embeddings: Tensor, positions: Tensor, is_visual: Tensor) -> dict[str, Any]:
        """The stock decoder's keywords for our embeddings, [1, length, embedding_size], at positions [3, 1, length]."""
        return {"inputs_embeds": embeddings, "position_ids": positions}

    def stock_features(self, decoder_inputs: dict[str, Any], is_visual: Tensor) -> Tensor:
        """The reverse: the image features among the stock decoder's keywords, [tokens, embedding_size]."""
        features: Tensor = decoder_inputs["inputs_embeds"][is_visual]
        return features

    def _build_skeleton(self) -> Any:
        """The stock model, with its parameters on the meta device: all the shapes and no memory."""

        def to_meta(_module: nn.Module, _name: str, parameter: nn.Parameter) -> Any:
            return nn.Parameter(parameter.to("meta", torch.float32), requires_grad=False)

        # transformers reports a bad value in many ways, which change with its releases.
        with reported_as("config.json does not describe a valid model", Exception):
            settings = self.stock_settings() | {"tie_word_embeddings": False}
            config = transformers.AutoConfig.for_model(self.architecture.family.stock_type, **settings)
            with nn.modules.module.register_module_parameter_registration_hook(to_meta):
                return transformers.AutoModelForImageTextToText.from_config(config, dtype=torch.float32).eval()


def exporter_class(architecture: Architecture) -> type[ModelExporter]:
    found: type[ModelExporter] = import_module(f"monet_ov.models.{architecture.family.architecture}.export").Exporter
    return found
