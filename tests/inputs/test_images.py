"""Pictures as people have them."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from helpers import CASES, data_url, encoded, image_and_question, numbers
from PIL import Image

import monet_ov
from monet_ov import ImageFeatures, MonetError, samples
from monet_ov.inputs.images import Picture
from monet_ov.inputs.visuals import plan_image
from monet_ov.models import load_processor
from monet_ov.models.qwen2_vl import processing

SCENE = samples.picture()
PIXELS = np.asarray(SCENE)


def seen(source):
    return np.asarray(Picture.of(source).upright()).astype(int)


def test_every_kind_of_source_gives_the_same_pixels(tmp_path):
    path = tmp_path / "é 1#.png"
    SCENE.save(path)
    opaque = np.dstack([PIXELS, np.full(PIXELS.shape[:2], 255, np.uint8)])
    for source in (
        path,
        str(path),
        path.as_uri(),
        path.read_bytes(),
        data_url(path.read_bytes(), "image/jpeg"),
        SCENE,
        PIXELS,
        opaque,
    ):
        np.testing.assert_array_equal(seen(source), PIXELS)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *((kind, "RGB") for kind in ("JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")),
        ("JPEG", "CMYK"),
        ("PNG", "RGBA"),
    ],
)
def test_formats(kind, mode):
    assert np.abs(seen(encoded(SCENE.convert(mode), kind)) - PIXELS).mean() < 3


def test_grey_of_any_depth():
    grey = np.asarray(SCENE.convert("L"))
    deep = Image.fromarray(grey.astype(np.uint16) * 257)
    for source in (
        grey,
        grey[..., None],
        encoded(deep),
        encoded(deep, "TIFF"),
        Image.fromarray(grey / np.float32(255)),
    ):
        np.testing.assert_array_equal(seen(source), np.dstack([grey] * 3))


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_transparency_is_laid_on_white(mode):
    image = Image.new("RGBA", (4, 4), (0, 0, 0, 0))
    image.putpixel((1, 1), (90, 90, 90, 255))
    pixels = seen(encoded(image.convert(mode)))
    assert (pixels[0, 0].tolist(), pixels[1, 1].tolist()) == ([255] * 3, [90] * 3)


@pytest.mark.parametrize("kind", ["JPEG", "TIFF", "WEBP", "HEIF"])
@pytest.mark.parametrize(
    "form", [bytes, data_url, lambda content: Image.open(io.BytesIO(content))], ids=["bytes", "url", "PIL"]
)
def test_a_rotated_photo_is_seen_upright_and_boxed_upright(monet, kind, form):
    (path, question), exif = image_and_question("locate-1"), Image.Exif()
    exif[0x0112] = 6
    photo = (
        encoded(Image.open(path).rotate(90, expand=True), kind, exif=exif.tobytes(), quality=100)
        if kind != "TIFF"
        else None
    )
    photo = photo or encoded(Image.open(path).rotate(90, expand=True), kind, exif=exif)
    reply = monet.generate(question, [form(photo)])
    np.testing.assert_allclose(reply.boxes[0].xyxy, numbers(CASES["locate-1"]["truth"]) * 3, atol=12)
    assert reply.draw().size == Image.open(path).size


def test_a_portrait_screenshot_is_scaled_by_each_axis(opencua):
    upright = samples.picture(window=True).rotate(90, expand=True)  # The blue square is at (72, 224).
    reply = opencua.generate("Click the blue square.", [upright.resize((770, 1350))], preset="opencua-grounding")
    height, width = (28 * count for count in opencua.encode_image(upright.resize((770, 1350))).grid)
    x, y = numbers(reply.text)
    assert reply.actions[0].args == {"x": int(x * 770 / width), "y": int(y * 1350 / height)}
    np.testing.assert_allclose(
        [reply.actions[0].args[axis] for axis in "xy"], [72 * 770 / 252, 224 * 1350 / 448], atol=20
    )


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "TIFF"])
def test_further_frames_are_not_dropped_silently(monet, caplog, kind):
    content = encoded(SCENE, kind, save_all=True, append_images=[SCENE.rotate(90)])
    monet.count_tokens("", [Image.open(io.BytesIO(content)) if kind == "TIFF" else content])
    assert "several frames or pages" in caplog.text


@pytest.mark.parametrize("size", [(1, 1), (257, 27), (31, 639), (9000, 3), (2, 5000)], ids=str)
def test_odd_sizes_get_an_answer_within_max_pixels(monet, size):
    assert 0 < monet.generate("What?", [Image.new("RGB", size)], max_pixels=5000, max_tokens=2).stats.image_tokens <= 6


def test_175_megapixels(monet):
    assert len(monet.encode_image(encoded(Image.new("1", (17500, 10000)))).values) < 200


def test_the_default_cap_is_announced_and_can_be_lifted(monet, caplog):
    vision = monet._engine.manifest.vision | ({"max_pixels": 12845056})
    manifest = monet._engine.manifest.model_copy(update={"vision": vision})

    def tokens(size, **options):
        return plan_image(
            Image.new("1", size), manifest, load_processor(manifest), monet._engine.options(options)
        ).layout.tokens

    assert (tokens((1920, 1080)), tokens((3840, 2160), preset="monet"), tokens((224, 224), preset="monet")) == (
        2691,
        8040,
        256,
    )
    assert tokens((3840, 2160), preset="monet", max_pixels=784 * 100) <= 100
    assert not caplog.text
    assert tokens((6000, 4000)) <= processing.DEFAULT_MAX_TOKENS
    assert "shrunk" in caplog.text


def huge_header():
    content, header = (encoded(Image.new("L", (1, 1))), b"IHDR" + struct.pack(">IIBBBBB", 20000, 20000, 8, 0, 0, 0, 0))
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


BAD_FILES = {
    "is empty": lambda path: path.touch(),
    "truncated": lambda path: path.write_bytes(encoded(SCENE, "JPEG")[:2000]),
    "none of the formats": lambda path: SCENE.save(path, "EPS"),
    "is a folder": Path.mkdir,
    "no such file": lambda _: None,
    "exceeds limit": lambda path: path.write_bytes(huge_header()),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_named_with_its_cause(monet, tmp_path, cause):
    BAD_FILES[cause](tmp_path / "photo.jpg")
    with pytest.raises(MonetError, match=rf"photo\.jpg: .*{cause}"):
        monet.generate("What?", [tmp_path / "photo.jpg"])


@pytest.mark.parametrize(
    "array", [PIXELS / 255, PIXELS.transpose(2, 0, 1), PIXELS[None], PIXELS[:0]], ids=lambda it: str(it.shape)
)
def test_an_ambiguous_array_is_told_which_form_to_take(monet, array):
    with pytest.raises(MonetError, match=r"uint8.*channels last"):
        monet.generate("What?", [array])


def test_saved_features_stand_in_for_the_image(exported, opencua, tmp_path):
    (path, question), model = image_and_question("locate-1"), monet_ov.load(exported(), "CPU", exact=True)
    model.encode_image(path).save(tmp_path / "scene.safetensors")
    assert not model._engine.runtime._decoder.graphs
    features = ImageFeatures.load(tmp_path / "scene.safetensors")
    reply = monet_ov.load(exported(), "CPU", exact=True).generate(question, [features])

    assert (reply.token_ids, reply.stats.encoded_images) == (CASES["locate-1"]["token_ids"], 0)
    assert reply.boxes[0].xyxy == tuple(numbers(CASES["locate-1"]["text"]) * 3)
    with pytest.raises(MonetError, match="another model"):
        opencua.generate(question, [features])
    with pytest.raises(MonetError, match="Cannot read image features"):
        ImageFeatures.load(samples.checkpoint() / "model.safetensors")
