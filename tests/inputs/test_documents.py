"""PDFs and TIFFs of several pages."""

import io
import struct
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pdfs
import pytest
import tifffile
from helpers import CASES, data_url, encoded, image_and_question, numbers
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from monet_ov import MonetError
from monet_ov.inputs.documents import first_page, list_pages, open_pages
from monet_ov.options import parse_pages

each_kind = pytest.mark.parametrize("kind", ["PDF", "TIFF"])


def document(images, kind):
    settings = {"quality": 100} if kind == "PDF" else {}
    return encoded(images[0], kind, save_all=True, append_images=images[1:], **settings)


def greys(count, kind):
    """Page n is 10 n wide, and grey of level 20 n."""
    return document([Image.new("L", (10 * number, 40), 20 * number) for number in range(1, count + 1)], kind)


def level(picture):
    return round(np.asarray(picture.upright()).mean() / 20)


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        (None, [1, 2, 3, 4, 5]),
        (2, [2]),
        ("1-2,5", [1, 2, 5]),
        ([4, 1], [4, 1]),
        (" 4- ", [4, 5]),
        ("2, 1 - 3", [2, 1, 3]),
    ],
)
@each_kind
def test_pages_selects(kind, pages, expected, caplog):
    pictures = open_pages(greys(5, kind), pages)
    assert [(it.page, level(it), it.upright().width // 10) for it in pictures] == [(n, n, n) for n in expected]
    assert not caplog.text


@pytest.mark.parametrize(
    "pages", ["", "0", "3-1", "a", "1,,2", "-2", 0, True, [], [1.5], "1-," * 10**5 + "1"], ids=type
)
def test_malformed_pages_are_refused(pages):
    with pytest.raises(MonetError, match="pages cannot be"):
        parse_pages(pages)


@each_kind
def test_pages_past_the_end_are_named(kind, caplog):
    assert [picture.page for picture in open_pages(greys(3, kind), "2-7")] == [2, 3]
    assert "ends at page 3" in caplog.text
    with pytest.raises(MonetError, match="has 3 pages"):
        open_pages(greys(3, kind), "4-7")


@each_kind
def test_a_document_is_known_by_its_content(kind, tmp_path):
    (tmp_path / "é scan.png").write_bytes(greys(2, kind))
    assert list_pages(tmp_path / "é scan.png") == [1, 2]
    assert len(open_pages(data_url(greys(2, kind), "application/octet-stream"))) == 2


def test_a_plain_image_is_one_picture_whatever_pages_says(tmp_path):
    for name in ("a.png", "a.tif"):
        Image.new("L", (9, 9)).save(tmp_path / name)
        assert list_pages(tmp_path / name, "2-3") == [1]


def test_a_pil_image_stays_its_current_frame():
    image = Image.open(io.BytesIO(greys(3, "TIFF")))
    image.seek(1)
    assert [level(picture) for picture in open_pages(image)] == [2]


@each_kind
def test_first_page_says_what_it_leaves_out(kind, caplog):
    assert level(first_page(greys(3, kind))) == 1
    assert "of 3 pages only" in caplog.text


@each_kind
def test_the_model_reads_the_chosen_page_and_boxes_it(monet, kind):
    path, question = image_and_question("locate-1")
    scene = Image.open(path)
    reply = monet.generate(question, [document([Image.new("RGB", (90, 90)), scene], kind)], pages=2)
    [box] = reply.boxes
    assert reply.pages_read == [{"name": "given as bytes", "pages": [2], "page_count": 2}]
    np.testing.assert_allclose(box.xyxy, numbers(CASES["locate-1"]["truth"]) * 3, atol=12)
    assert (reply.draw().size, reply.notices) == (scene.size, [])


def test_a_tiff_is_its_pages_as_images(monet):
    pages = [Image.open(image_and_question(name)[0]).convert("RGB") for name in ("count-1", "locate-1")]
    as_images = monet.generate("What?", pages, max_tokens=1).stats
    as_file = monet.generate("What?", [document(pages, "TIFF")], max_tokens=1).stats
    # The caches are keyed on pixels, so they hit only if the same ones come in the same order.
    assert (as_file.prompt_tokens, as_file.encoded_images) == (as_images.prompt_tokens, 0)
    assert as_file.cached_tokens > as_file.image_tokens


@each_kind
def test_a_chat_keeps_the_pages_that_it_saw(monet, tmp_path, kind):
    chat, path = monet.chat(max_tokens=2), tmp_path / "scan"
    path.write_bytes(greys(3, kind))
    first = chat.send("What?", [path])
    second = chat.send("And these?", [path], pages="2-3")
    path.unlink()
    third = chat.send("And now?")
    assert first.stats.image_tokens < second.stats.image_tokens == third.stats.image_tokens
    assert third.stats.cached_tokens >= second.stats.prompt_tokens
    assert (third.draw().size, round(np.asarray(third.draw()).mean())) == ((30, 40), 60)


def test_encode_image_keeps_to_the_first_page(monet, caplog):
    assert monet.encode_image(greys(3, "TIFF")).original_size == (10, 40)
    assert "of 3 pages only" in caplog.text


def test_a_document_too_long_for_the_model_is_counted_and_refused(monet):
    one, two, many = (monet.count_tokens("", [pdfs.blank_pages(count)]) for count in (1, 2, 400))
    assert many == one + 399 * (two - one)
    with pytest.raises(MonetError, match=f"has {many} tokens.*its 400 pages with --pages"):
        monet.generate("", [pdfs.blank_pages(400)])


def test_a_tiffs_thumbnails_are_not_pages():
    file = io.BytesIO()
    with tifffile.TiffWriter(file) as tiff:
        for number in (1, 2):
            tiff.write(np.full((40, 40), 20 * number, np.uint8))
            tiff.write(np.full((4, 4), 255, np.uint8), subfiletype=1)
    assert [(picture.page, level(picture)) for picture in open_pages(file.getvalue())] == [(1, 1), (2, 2)]


def test_a_pdf_is_drawn_at_the_size_asked_for_and_not_enlarged_to_it():
    [page] = open_pages(pdfs.one_page("100 0 0.25 100 re f"))  # A line that is a quarter of a point wide.
    image, kept = page.decode((1600, 300))
    assert image.size == (1600, 300)
    assert np.asarray(image)[150, 799:803, 0].tolist() == [255, 0, 0, 255]
    assert kept.upright().size == (200, 100)


def test_a_pdfs_rotation_and_colours():
    [page] = open_pages(pdfs.one_page("1 0 0 rg 0 0 20 20 re f", page="/Rotate 90"))
    image = page.upright()  # A quarter turn clockwise takes the bottom left corner to the top left.
    assert (image.size, image.getpixel((5, 5)), image.getpixel((95, 5))) == ((100, 200), (255, 0, 0), (255, 255, 255))


def test_what_was_typed_into_a_form_is_drawn():
    def ink(value):
        field = (
            f"<</Type /Annot /Subtype /Widget /FT /Tx /T (a) /V ({value}) /F 4 /Rect [9 9 190 60] /DA (/H 30 Tf 0 g)>>"
        )
        form = "/AcroForm <</Fields [5 0 R] /NeedAppearances true /DR <</Font <</H 6 0 R>>>>>>"
        font = "<</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>"
        [page] = open_pages(pdfs.one_page("", field, font, page="/Annots [5 0 R]", catalog=form))
        return (np.asarray(page.upright()) < 100).all(-1).sum()

    assert ink("") == 0 < ink("Paid")


def test_many_threads_read_pdfs_at_once():
    content = greys(8, "PDF")
    with ThreadPoolExecutor(8) as pool:
        levels = pool.map(lambda number: level(open_pages(content, number)[0]), [*range(1, 9)] * 25)
    assert list(levels) == [*range(1, 9)] * 25


BAD_DOCUMENTS = {
    "it is encrypted": pdfs.encrypted,
    "it is damaged, cut off": lambda: greys(3, "PDF")[:900],
    "damaged or cut-off TIFF": lambda: greys(3, "TIFF")[:1000],
    "more than the limit of 10000 pages": lambda: pdfs.blank_pages(10_001),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("cause", BAD_DOCUMENTS)
def test_a_bad_document_is_named_with_its_cause(tmp_path, cause):
    (tmp_path / "scan").write_bytes(BAD_DOCUMENTS[cause]())
    with pytest.raises(MonetError, match=f"scan.*{cause}"):
        [picture.upright() for picture in open_pages(tmp_path / "scan")]


@pytest.mark.filterwarnings("ignore::UserWarning")
@each_kind
@given(changes=st.dictionaries(st.integers(0, 999), st.integers(0, 255), max_size=8))
def test_a_damaged_document_raises_nothing_else(kind, changes):
    content = bytearray(greys(2, kind))
    for thousandths, byte in changes.items():
        content[len(content) * thousandths // 1000] = byte
    try:
        pictures = open_pages(bytes(content))
        assert all(picture.decode((20, 20))[0].mode == "RGB" for picture in pictures)
    except MonetError as error:
        assert "given as bytes" in str(error)


def tiff(array, **settings):
    file = io.BytesIO()
    tifffile.imwrite(file, array, **settings)
    return file.getvalue()


def with_12_bits(content, samples):
    """Declare the 16-bit samples of a TIFF to be 12-bit ones."""
    at = tifffile.TiffFile(io.BytesIO(content)).pages[0].tags["BitsPerSample"].valueoffset
    return content[:at] + struct.pack("<H", 12) * samples + content[at + 2 * samples :]


def test_a_12_bit_grey_tiff_is_not_seen_as_black():
    content = with_12_bits(tiff(np.full((4, 4), 0x8888, np.uint16)), 1)
    assert np.unique(open_pages(content)[0].upright()).tolist() == [round(0x888 / 0xFFF * 255)]


@pytest.mark.parametrize(
    "content",
    [
        with_12_bits(tiff(np.zeros((8, 8, 3), np.uint16), photometric="rgb"), 3),
        tiff(np.zeros((8, 8, 3), np.float32), photometric="rgb"),
        tiff(np.zeros((8, 8), np.float64)),
        tiff(np.zeros((8, 8), np.float16), byteorder=">"),
    ],
    ids=["12-bit colour", "float colour", "double", "half"],
)
def test_a_kind_of_tiff_that_is_not_read_is_called_that(content):
    with pytest.raises(MonetError, match="kind of TIFF that is not read"):
        open_pages(content)


def test_a_tiff_that_is_read_a_page_at_a_time_is_walked_once_until_it_changes(tmp_path, monkeypatch):
    path, load, loads = tmp_path / "scan.tiff", ImageFileDirectory_v2.load, []
    path.write_bytes(greys(12, "TIFF"))
    assert list_pages(path) == list(range(1, 13))
    monkeypatch.setattr(ImageFileDirectory_v2, "load", lambda *arguments: loads.append(load(*arguments)))

    def directories_read(page):
        loads.clear()
        assert level(*open_pages(path, page)) == page
        return len(loads)

    assert directories_read(12) == directories_read(2)
    path.write_bytes(greys(3, "TIFF"))
    assert list_pages(path) == [1, 2, 3]


@pytest.mark.parametrize(
    "settings",
    [{"byteorder": ">"}, {"bigtiff": True}, {"compression": "zlib"}, {"byteorder": ">", "compression": "zlib"}],
)
def test_any_page_of_each_kind_of_tiff(settings, tmp_path):
    path, pages = tmp_path / "scan.tiff", np.full((5, 40, 30), 20, np.uint8).cumsum(0, np.uint8)
    tifffile.imwrite(path, pages, photometric="minisblack", **settings)
    for source in (path, path.read_bytes()):
        assert [level(page) for page in open_pages(source, [5, 1, 3])] == [5, 1, 3]
