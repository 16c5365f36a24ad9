"""Pictures as people have them."""

import io
import shutil
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
import tifffile
from helpers import CASES, data_url, edit_json, encoded, image_and_question, numbers
from PIL import Image, PngImagePlugin

import monet_ov
from monet_ov import ImageFeatures, MonetError, samples
from monet_ov.inputs.documents import first_page
from monet_ov.inputs.images import Picture
from monet_ov.inputs.visuals import plan_image
from monet_ov.models import load_processor
from monet_ov.models.qwen2_vl import processing
from monet_ov.presets import with_served_defaults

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


@pytest.mark.parametrize(("kind", "is_turned"), [("TIFF", False), ("TIFF", True), ("PNG", False), ("JPEG", True)])
def test_a_fax_is_seen_in_its_true_shape_and_boxed_in_its_own_pixels(monet, kind, is_turned):
    path, question = image_and_question("locate-1")
    scene, exif = Image.open(path).convert("RGB"), Image.Exif()
    fax, dpi = scene.resize((scene.width, scene.height // 2)), (200, 100)
    if is_turned:
        fax, dpi, exif[0x0112] = fax.rotate(90, expand=True), dpi[::-1], 6
    content = encoded(fax, kind, dpi=dpi, exif=exif, **({"quality": 100} if kind == "JPEG" else {}))
    reply = monet.generate(question, [content])
    assert monet.encode_image(content).grid == monet.encode_image(scene).grid
    np.testing.assert_allclose(reply.boxes[0].xyxy, numbers(CASES["locate-1"]["truth"]) * [3, 1.5, 3, 1.5], atol=12)
    assert reply.draw().size == (scene.width, scene.height // 2)


def test_a_resolution_needs_no_unit():
    fax = encoded(SCENE, "TIFF", x_resolution=200, y_resolution=100, resolution_unit=1)
    assert Picture.of(fax).pixel_aspect() == 0.5


def test_resolutions_that_cannot_be_meant_are_ignored():
    fax = Image.open(io.BytesIO(encoded(SCENE, "TIFF", dpi=(200, 100))))
    sources = [fax, fax.resize((9, 9)), *(encoded(SCENE, "TIFF", dpi=dpi) for dpi in [(300, 1), (0, 0), (72, 0)])]
    assert [Picture.of(source).pixel_aspect() for source in sources] == [0.5, 1, 1, 1, 1]


@pytest.mark.parametrize("scale", [1, 257])
def test_a_palette_tiffs_entries_may_have_8_bits(scale):
    colours, file = np.zeros((3, 256), np.uint16), io.BytesIO()
    colours[:, 1], colours[:, 2] = (200, 30, 10), (0, 90, 255)
    tifffile.imwrite(file, np.array([[1, 2]], np.uint8), photometric="palette", colormap=colours * scale)
    assert seen(file.getvalue()).tolist() == [[[200, 30, 10], [0, 90, 255]]]


def rgb_profile(colourants, gamma):
    """An ICC profile, from each primary's XYZ."""

    def xyz(values):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))

    white, curve = (0.9642, 1, 0.8249), b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(gamma * 256), 0)
    tags = dict(zip((b"rXYZ", b"gXYZ", b"bXYZ", b"wtpt"), map(xyz, [*colourants, white]), strict=True))
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve)
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        table += name + struct.pack(">II", start + len(body), len(content))
        body += content
    header = struct.pack(">I4xI4s4s4s12x4s28x", start + len(body), 0x02100000, b"mntr", b"RGB ", b"XYZ ", b"acsp")
    return (header + xyz(white)[8:]).ljust(128, b"\0") + table + body


PROPHOTO = rgb_profile([(0.7977, 0.2880, 0), (0.1352, 0.7119, 0), (0.0313, 0.0001, 0.8249)], 1.8)


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGB"), ("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "RGB"), ("TIFF", "RGB"), ("HEIF", "RGB")]
)
def test_a_colour_profile_is_applied(kind, mode):
    red = Image.new("RGB", (16, 16), (179, 70, 27))  # sRGB's red in ProPhoto
    red = red.quantize() if mode == "P" else red.convert(mode)
    np.testing.assert_allclose(seen(encoded(red, kind, icc_profile=PROPHOTO))[8, 8], (255, 0, 0), atol=14)


def test_a_profile_leaves_transparency_white_and_is_ignored_where_it_cannot_apply():
    assert seen(encoded(Image.new("RGBA", (2, 2)), icc_profile=PROPHOTO)).min() == 255
    for image, profile in [(SCENE, b"damaged"), (SCENE.convert("L"), PROPHOTO)]:
        np.testing.assert_array_equal(seen(encoded(image, icc_profile=profile)), image.convert("RGB"))


def test_a_picture_that_speaks_of_pdfs_is_a_picture():
    text = PngImagePlugin.PngInfo()
    text.add_text("Source", "%PDF-1.7")
    comment = {"comment": b"%PDF-1.7"}
    for content in (encoded(SCENE, "JPEG", **comment), encoded(SCENE, "GIF", **comment), encoded(SCENE, pnginfo=text)):
        assert b"%PDF-" in content[:1024]
        assert first_page(content).upright().size == SCENE.size


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_big_endian_bigtiff_is_refused_as_what_it_is():
    file = io.BytesIO()
    tifffile.imwrite(file, PIXELS, bigtiff=True, byteorder=">")
    with pytest.raises(MonetError, match="it is a big-endian BigTIFF"):
        first_page(file.getvalue())


@pytest.mark.parametrize("content", [b"junk", b"", b"%PDF-1.7 junk", encoded(SCENE, "JPEG")[:2000]], ids=len)
def test_a_damaged_file_is_called_by_the_name_that_came_with_it(monet, content):
    url = data_url(content)
    for part in [
        {"type": "file", "file": {"filename": "scan 1.x", "file_data": url}},
        {"type": "input_file", "filename": "scan 1.x", "file_data": url},
        {"type": "video", "video": url, "filename": "scan 1.x"},
        {"type": "image", "image": {"bytes": content, "path": "scan 1.x"}},
    ]:
        with pytest.raises(MonetError, match=r"Cannot read the \w+ scan 1\.x: "):
            monet.generate([{"role": "user", "content": [part]}])


def test_original_detail_and_a_served_model_keep_the_checkpoints_range(exported, tmp_path):
    folder = shutil.copytree(exported(), tmp_path / "model")
    edit_json(folder / "monet_ov.json", lambda it: it["vision"].update(max_pixels=16384 * 28 * 28))
    monet = monet_ov.load(folder, "CPU")

    def tokens(detail="auto", **options):
        part = {"type": "image", "image": Image.new("RGB", (2560, 1440)), "detail": detail}
        return monet.count_tokens([{"role": "user", "content": [part]}], **options)

    # The agents' clients round each side to 28: 2548x1428. The default cap gives 2044x1148.
    assert tokens("original") - tokens() == 91 * 51 - 73 * 41
    manifest = monet._engine.manifest
    assert tokens(**with_served_defaults({}, manifest)) == tokens("original")
    assert tokens(**with_served_defaults({"max_pixels": 10**5}, manifest)) == tokens(max_pixels=10**5)
