"""Where the decoder's rotary embedding puts each token."""

import numpy as np

from monet_ov.arrays import Ints
from monet_ov.inputs.visuals import Visual
from monet_ov.manifest import Manifest


def visual_positions(visual: Visual, manifest: Manifest) -> Ints:
    """[tokens, (time, row, column)], counted from the visual's start."""
    if not manifest.family.grid_positions:
        return np.arange(len(visual))[:, None].repeat(3, 1)
    positions = np.indices(visual.grid, np.int64).reshape(3, -1).T
    if visual.seconds_per_slab is not None and manifest.vision.tokens_per_second is not None:
        # The nudge undoes the rounding of a file's timestamps: 1.9995 is meant as 2.
        positions[:, 0] = positions[:, 0] * visual.seconds_per_slab * manifest.vision.tokens_per_second + 0.01
    return positions
