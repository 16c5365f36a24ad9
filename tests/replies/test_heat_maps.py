import numpy as np
from matplotlib import colormaps
from PIL import Image

from monet_ov.replies.explanation import Explanation, LatentStep


def sheet(picture, *similarities):
    steps = [
        LatentStep(span=0, step=number, similarities=[np.array([values], np.float32)], nearest_tokens=["한" * 99])
        for number, values in enumerate(similarities)
    ]
    return np.asarray(Explanation(steps=steps, _pictures=[lambda: picture]).draw(), int)


def area(pixels, share):
    """How many pixels have the colour that viridis gives `share`, over a quarter of mid grey."""
    colour = 0.75 * 255 * np.array(colormaps["viridis"](float(share))[:3]) + 0.25 * 128
    return (np.abs(pixels - colour).max(-1) < 3).sum()


def test_all_maps_share_one_scale_which_the_bar_shows():
    pixels = sheet(Image.new("RGB", (200, 100), "grey"), [-0.2, 0.2], [0.2, 0.6])
    cell = 200 * 200
    assert [area(pixels, share) // cell for share in (0, 0.25, 0.5, 0.75, 1)] == [1, 0, 2, 0, 1]
    assert area(pixels, 0.25) > 0 < area(pixels, 0.75)  # No map has these values.


def test_the_pictures_colours_do_not_blend_into_the_heat():
    red = Image.new("RGB", (200, 100), "red")
    np.testing.assert_array_equal(sheet(red, [0, 1]), sheet(red.convert("L").convert("RGB"), [0, 1]))


def test_a_flat_map_on_a_thin_picture_is_drawn():
    assert area(sheet(Image.new("RGB", (9000, 3), "grey"), [0.5, 0.5]), 0) >= 400
