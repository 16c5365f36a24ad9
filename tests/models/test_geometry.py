"""Sizes, patches, windows and coordinates, as properties."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from stock import SAMPLE, noise
from transformers import AutoImageProcessor
from transformers.models.qwen2_vl.image_processing_qwen2_vl import smart_resize

from monet_ov.inputs.visuals import plan_image
from monet_ov.models.pixels import normalise
from monet_ov.models.qwen2_vl.patches import cut_patches
from monet_ov.models.qwen2_vl.processing import PixelRange
from monet_ov.models.qwen2_vl.windows import PADDING, lay_out
from monet_ov.replies.grounding import View

sides, token_counts = st.integers(1, 20000), st.integers(1, 16384)


@given(sides, sides, token_counts, token_counts)
def test_sizes_are_whole_tokens_within_the_maximum_and_equal_transformers(width, height, one, other):
    low, high = sorted([one * 784, other * 784])
    ours = PixelRange(low, high, 28).fit((width, height))
    assert min(ours) >= 28
    assert ours[0] % 28 == ours[1] % 28 == 0
    assert ours[0] * ours[1] <= high
    assume(max(width, height) / min(width, height) <= 200)
    theirs = smart_resize(height, width, 28, low, high)[::-1]
    assert ours == theirs or theirs[0] * theirs[1] > high


@pytest.mark.parametrize("size", [(30, 20), (70, 98), (333, 217), (1000, 1500)], ids=str)
def test_patches_equal_those_of_transformers_pil_processor(monet, size):
    manifest, image = monet._engine.manifest, noise(*size)
    expected = AutoImageProcessor.from_pretrained(SAMPLE, use_fast=False)(image, return_tensors="np").pixel_values
    frames = plan_image(image, manifest, monet._engine.processor, monet._engine.options({})).load().frames
    config = monet._engine.processor.config
    np.testing.assert_allclose(
        normalise(cut_patches(frames, config), config.mean, config.std).reshape(expected.shape), expected, atol=1e-5
    )


@given(st.integers(1, 45), st.integers(1, 45), st.integers(0, 3))
def test_tokens_attend_within_their_window_and_come_back_in_order(height, width, extra_rows):
    packed = lay_out(height, width, 4)
    layout = packed.padded_to(len(packed.tokens) + extra_rows)
    np.testing.assert_array_equal(layout.tokens.ravel()[layout.slots()], np.arange(height * width))

    y, x = np.divmod(layout.tokens, width)
    window = np.where(layout.windows == PADDING, -1, y // 4 * 100 + x // 4)
    masks = layout.masks(1)
    np.testing.assert_array_equal(masks["window_mask"][:, 0] == 0, window[:, :, None] == window[:, None, :])
    assert (masks["padding_mask"] == 0).sum() == height * width
    assert sum(len(set(row) - {-1}) for row in window.tolist()) == -(-height // 4) * -(
        -width // 4
    )  # No window is split.


def test_packing_wastes_little_at_1920x1080():
    assert lay_out(39, 69, 4).tokens.size < 39 * 69 * 1.02


@given(st.integers(60, 1500), st.integers(60, 1500), st.floats(0.2, 0.8), st.floats(0.2, 0.8))
def test_a_spot_that_the_model_sees_maps_back_to_where_it_was_drawn(exact, width, height, across, down):
    engine = exact("tiny-monet")._engine
    image, drawn = Image.new("RGB", (width, height)), (round(across * width), round(down * height))
    ImageDraw.Draw(image).circle(drawn, min(width, height) // 10, "white")
    visual = plan_image(image, engine.manifest, engine.processor, engine.options({})).load()
    rows, columns = np.nonzero(visual.frames[0][..., 0] > 127)
    view = View(0, visual.original_size, engine.processor.coordinate_frame(visual.layout))
    assert view.to_pixels(columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(np.add(drawn, 0.5), abs=2.5)
