"""Applies, checks and undoes patches."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import MethodType

from torch import nn

from monet_ov.errors import MonetError
from monet_ov.patchers import decoder_attention, delta_net, tile_attention, vision_attention, vision_block


@dataclass(frozen=True)
class Patch:
    target: str  # a regex for how the names of the modules to patch end
    needs: tuple[str, ...]  # the attributes that `forward` reads
    forward: Callable[..., object]


DECODER_ATTENTION = Patch(
    r"(language|text)_model\.layers\.\d+\.self_attn",
    ("q_proj", "k_proj", "v_proj", "o_proj", "head_dim"),
    decoder_attention.forward,
)
TILE_ATTENTION = Patch(
    r"encoder\.layers\.\d+\.self_attn",
    ("q_proj", "k_proj", "v_proj", "out_proj", "num_heads", "head_dim"),
    tile_attention.forward,
)
GATED_ATTENTION = replace(DECODER_ATTENTION, forward=decoder_attention.gated_forward)
DELTA_NET = Patch(
    r"layers\.\d+\.linear_attn",
    ("in_proj_qkv", "in_proj_z", "in_proj_a", "in_proj_b", "conv1d", "A_log", "dt_bias", "norm", "out_proj"),
    delta_net.forward,
)
# For Qwen's models.
VISION_PATCHES = (
    Patch(r"blocks\.\d+", ("norm1", "attn", "norm2", "mlp"), vision_block.forward),
    Patch(r"blocks\.\d+\.attn", ("qkv", "proj", "num_heads"), vision_attention.forward),
)
PATCHES = (*VISION_PATCHES, DECODER_ATTENTION)


@contextmanager
def patched(model: nn.Module, patches: Sequence[Patch] = PATCHES) -> Iterator[None]:
    """Patch instances, never classes, and leave `model` as it was whatever happens."""
    targets = [(module, patch) for patch in patches for module in _targets(model, patch)]
    earlier = [(module, vars(module).get("forward")) for module, _ in targets]
    try:
        for module, patch in targets:
            vars(module)["forward"] = MethodType(patch.forward, module)
        yield
    finally:
        for module, forward in earlier:
            vars(module).pop("forward", None)
            if forward is not None:
                vars(module)["forward"] = forward


def _targets(model: nn.Module, patch: Patch) -> list[nn.Module]:
    fix = "This release of transformers builds the model differently; install a release from 4.57 to 5.15."
    found = {name: module for name, module in model.named_modules() if re.search(f"{patch.target}$", name)}
    if not found:
        raise MonetError(f"No module matches {patch.target}. {fix}")
    for name, module in found.items():
        if missing := [attribute for attribute in patch.needs if not hasattr(module, attribute)]:
            raise MonetError(f"Cannot patch {name}: it has no {', '.join(missing)}. {fix}")
    return list(found.values())
