"""The source checkpoint in unpatched transformers, with its own processor: what `verify` compares an export with."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image
from torch import nn

from monet_ov.arrays import Floats, Ints
from monet_ov.errors import reported_as
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.hub import HubUnreachable
from monet_ov.manifest import Manifest
from monet_ov.notices import notice
from monet_ov.pretrained.config import stored_image_settings

TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json", "vocab.json", "merges.txt", "added_tokens.json")
TEMPLATE_FILES = ("chat_template.json", "chat_template.jinja")
IMAGE_FILES = ("preprocessor_config.json", "processor_config.json", "video_preprocessor_config.json")


@dataclass(frozen=True)
class Prefill:
    """What the stock model hands to its own decoder."""

    features: Floats  # [image tokens, embedding_size]
    positions: Ints  # [3, length]


class _DecoderReached(Exception):
    pass


class Reference:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        self._model = checkpoint.model
        for name, module in checkpoint.skeleton.named_modules():
            if isinstance(module, nn.Conv1d):  # A delta net reads its weight, and never calls it.
                self._loader(name, ["weight"])(module, ())
                continue
            # Between calls a weight is one zero, expanded: the stock code reads its device and type.
            own = module.named_parameters(recurse=False)
            if empty := {leaf: nn.Parameter(torch.zeros(()).expand(weight.shape), False) for leaf, weight in own}:
                module._parameters.update(empty)
                module.register_forward_pre_hook(self._loader(name, list(empty)))
                module.register_forward_hook(lambda module, *_, empty=empty: module._parameters.update(empty))

    def _loader(self, owner: str, leaves: list[str]) -> Callable[..., None]:
        def load(module: nn.Module, _inputs: Any) -> None:
            for leaf in leaves:
                module._parameters[leaf] = nn.Parameter(self._checkpoint.tensor(f"{owner}.{leaf}").float(), False)

        return load

    @torch.no_grad()
    def prefill(self, inputs: dict[str, Any], image_token: int) -> Prefill:
        """Run the stock model on a processor's output, up to its decoder."""
        given: dict[str, Any] = {}

        def stop(_module: nn.Module, _arguments: Any, keywords: dict[str, Any]) -> None:
            given.update(keywords)
            raise _DecoderReached

        stock = self._model.skeleton.model
        stock.config.image_token_id = stock.image_token_id = image_token
        if start_token := self._model.architecture.config.get("vision_start_token_id"):
            stock.config.vision_start_token_id = start_token  # transformers 4.57 finds an image by the token before it.
        with self._model.decoder.register_forward_pre_hook(stop, with_kwargs=True), suppress(_DecoderReached):
            stock(**inputs, use_cache=False)
        token_ids = inputs["input_ids"]
        positions = given.get("position_ids")
        if positions is None or not self._model.architecture.family.grid_positions:
            positions = torch.arange(token_ids.shape[1])
        # Some releases put a row of plain text positions before the three axes.
        axes = positions.reshape(-1, token_ids.shape[1])[-3:].expand(3, -1)
        return Prefill(self._model.stock_features(given, token_ids == image_token).numpy(), axes.numpy())

    def embedding(self, token: int) -> Floats:
        row = self._checkpoint.tensor(self._checkpoint.embeddings_name, slice(token, token + 1))
        return np.asarray(row[0].float())

    @torch.no_grad()
    def hidden_states(self, embeddings: Floats, positions: Ints, is_visual: list[bool]) -> Floats:
        inputs = self._model.stock_decoder_inputs(
            torch.from_numpy(embeddings)[None], torch.from_numpy(positions)[:, None], torch.tensor([is_visual])
        )
        # With no mask, transformers 4.57 takes an image's repeated positions for the starts of packed sequences.
        visible = torch.ones(1, len(embeddings), dtype=torch.int64)
        return np.asarray(self._model.decoder(**inputs, attention_mask=visible, use_cache=False).last_hidden_state[0])

    def logits(self, hidden: Floats) -> Floats:
        return np.asarray(self._checkpoint.logits(torch.from_numpy(hidden)))


def stock_inputs(
    source: Checkpoint, manifest: Manifest, prompt: str, image: Image.Image, our_ids: list[int]
) -> dict[str, Any]:
    """Where the checkpoint has no stock processor, the pixels are transformers' and the tokens are `our_ids`."""
    processor = _load_processor(source)
    with reported_as("transformers cannot prepare this picture and prompt", ValueError, fix="Verify with another."):
        if processor is None:
            pixels = source.model.stock_image_processor(manifest)([image], return_tensors="pt")
            token_ids = torch.tensor([our_ids])
            is_image = (token_ids == manifest.tokens.image).long()
            return {**pixels, "input_ids": token_ids, "mm_token_type_ids": is_image}
        _restore_pixel_range(processor.image_processor, stored_image_settings(source.image_files))
        messages = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": prompt}]}]
        template = processor.chat_template or processor.tokenizer.chat_template
        text = processor.apply_chat_template(messages, chat_template=template, add_generation_prompt=True)
        return dict(processor(text=[text], images=[image], add_special_tokens=False, return_tensors="pt"))


def _restore_pixel_range(image_processor: Any, stored: dict[str, Any]) -> None:
    """In transformers 4.57, Qwen's PIL processor puts its own defaults in place of the checkpoint's `size`."""
    size = stored.get("size") or {}
    for bound, edge in [("min_pixels", "shortest_edge"), ("max_pixels", "longest_edge")]:
        if hasattr(image_processor, bound) and edge in size and not stored.get(bound):
            setattr(image_processor, bound, size[edge])


def _load_processor(source: Checkpoint) -> Any:
    if source.architecture.model_type != source.architecture.family.stock_type:
        return None
    groups = [
        (source.files, ("config.json",)),
        (source.tokenizer_files, TOKENIZER_FILES),
        (source.template_files, TEMPLATE_FILES),
        (source.image_files, IMAGE_FILES),
    ]
    verbosity = transformers.logging.get_verbosity()
    with TemporaryDirectory() as folder:  # An adapter may bring some of the files.
        for files, names in groups:
            for name in names:
                with suppress(HubUnreachable):  # Offline. The export itself had no need of this file.
                    if path := files.find(name):
                        shutil.copyfile(path, Path(folder, name))
        try:
            transformers.logging.set_verbosity_error()
            # The PIL backend: torchvision's resizes differently.
            return transformers.AutoProcessor.from_pretrained(folder, use_fast=False, trust_remote_code=False)
        except (OSError, ValueError, TypeError, ImportError) as error:
            cause = str(error).strip().partition("\n")[0].replace(folder, source.files.name)
            notice(f"transformers has no processor for this checkpoint, so its tokens go unchecked: {cause:.200}")
            return None
        finally:
            transformers.logging.set_verbosity(verbosity)
