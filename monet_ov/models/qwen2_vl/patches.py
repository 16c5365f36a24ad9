"""A slab's pixels as the tower's inputs."""

from collections.abc import Sequence

import numpy as np

from monet_ov.arrays import Floats, Pixels
from monet_ov.manifest import VisionSettings
from monet_ov.models.qwen2_vl.windows import WindowLayout

ROTARY_THETA = 10000.0


def cut_patches(frames: Sequence[Pixels], vision: VisionSettings) -> Pixels:
    """[tokens, patches in a token, channel, frame * y * x]. A short slab repeats its last frame."""
    slab = np.stack([*frames, *[frames[-1]] * (vision.temporal_patch_size - len(frames))])
    merge, size = vision.merge_size, vision.patch_size
    rows, columns = (length // vision.token_side for length in slab.shape[1:3])
    blocks = slab.reshape(len(slab), rows, merge, size, columns, merge, size, 3)
    return blocks.transpose(1, 4, 2, 5, 7, 0, 3, 6).reshape(rows * columns, merge * merge, 3, -1)


def normalise(patches: Pixels, vision: VisionSettings) -> Floats:
    """[..., channel, values] -> the same shape, in the model's range."""
    values = patches.astype(np.float32)
    values /= 255
    values -= np.array(vision.mean, np.float32)[:, None]
    values /= np.array(vision.std, np.float32)[:, None]
    return values


def tower_inputs(frames: Sequence[Pixels], layout: WindowLayout, vision: VisionSettings) -> dict[str, Floats]:
    merge, shape = vision.merge_size, (len(layout.tokens), layout.tokens.shape[1] * vision.merge_size**2)
    patches = normalise(cut_patches(frames, vision)[layout.tokens], vision).reshape(*shape, -1)
    token_place = np.stack(np.divmod(layout.tokens, frames[0].shape[1] // vision.token_side), -1)
    within_token = np.stack(np.divmod(np.arange(merge * merge), merge), -1)
    place = (token_place[:, :, None] * merge + within_token).astype(np.float32)  # [rows, tokens, patches, (y, x)]
    count = vision.head_size // 4
    frequencies = (ROTARY_THETA ** -(np.arange(count) / count)).astype(np.float32)
    angles = np.tile((place[..., None] * frequencies).reshape(*shape, 1, -1), 2)
    return {"patches": patches, "cos": np.cos(angles), "sin": np.sin(angles), **layout.masks(merge * merge)}
