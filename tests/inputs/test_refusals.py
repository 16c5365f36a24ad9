"""Input past a limit is refused before the work is done."""

import subprocess
import sys
import threading

import pdfs
import pytest
from helpers import encoded
from PIL import Image

from monet_ov import Cancelled, MonetError
from monet_ov.inputs import prompt
from monet_ov.inputs.images import Picture

# Once the model is loaded, this gets 400 MB and 20 seconds of computing. One large image takes 700 MB to decode.
CAPPED = """
import resource, sys, time, monet_ov, psutil, pypdfium2, av
model = monet_ov.load(sys.argv[1], "CPU")
for limit, value in [("DATA", psutil.Process().memory_info().data + 400_000_000), ("CPU", time.process_time() + 20)]:
    resource.setrlimit(getattr(resource, f"RLIMIT_{limit}"), (int(value), int(value)))
for request in sys.argv[2:]:
    try:
        print(eval(f"model.{request}"))
    except monet_ov.MonetError as error:
        print(error)
"""
REFUSALS = {
    "generate('', ['large.png'] * 12)": "2028 megapixels before they are resized",
    "embed('', videos=[['small.png', *['large.png'] * 11]])": "1859 megapixels before they are resized",
    "count_tokens('', ['large.png'] * 300) > 32768": "True",
    "generate('', ['long.pdf'])": "its 2000 pages",
    "generate('', ['long.pdf'] * 1000)": "limit of 10000 images, pages and videos",
    "generate('', ['small.png'], pages='1-999999999,' * 99999 + '1')": "pages cannot be",
    "generate('', ['not opened.png'] * 10_001)": "limit of 10000 images, pages and videos",
    "generate('', ['bomb.pdf'])": "a picture in it is 60000x60000",
    "generate('', ['small.png'], min_pixels=10**8)": "The prompt has",
}


@pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's resource limits")
def test_refusals_fit_a_cap_on_memory_and_time(exported, tmp_path):
    Image.new("1", (13000, 13000)).save(tmp_path / "large.png", compress_level=1)
    Image.new("1", (56, 56)).save(tmp_path / "small.png")
    (tmp_path / "long.pdf").write_bytes(pdfs.blank_pages(2000))
    picture = pdfs.stream("", "/Subtype /Image /Width 60000 /Height 60000 /ColorSpace /DeviceGray /BitsPerComponent 8")
    resources = "/Resources <</XObject <</I 5 0 R>>>>"
    (tmp_path / "bomb.pdf").write_bytes(pdfs.one_page("200 0 0 100 0 0 cm /I Do", picture, page=resources))

    command = [sys.executable, "-c", CAPPED, exported(), *REFUSALS]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr
    for line, expected in zip(result.stdout.splitlines(), REFUSALS.values(), strict=True):
        assert expected in line


def test_a_video_files_sampled_frames_have_a_limit(monet, monkeypatch):
    frames = [Image.new("L", (500, 500), 50 * number) for number in range(4)]
    clip = encoded(frames[0], "GIF", save_all=True, append_images=frames[1:], duration=500)
    monkeypatch.setattr(prompt, "MAX_VIDEO_PIXELS", 4 * 500 * 500 - 1)
    with pytest.raises(MonetError, match="video frames have 1 megapixels"):
        monet.generate("Which way?", videos=[clip])


@pytest.mark.parametrize("method", ["generate", "embed"])
@pytest.mark.parametrize("as_video", [False, True])
def test_cancel_is_seen_between_images(monet, monkeypatch, method, as_video):
    cancel, decoded, decode = threading.Event(), [], Picture.decode

    def decode_and_cancel(picture, size):
        decoded.append(picture)
        cancel.set()
        return decode(picture, size)

    monkeypatch.setattr(Picture, "decode", decode_and_cancel)
    images = [Image.new("RGB", (56, 56))] * 4
    with pytest.raises(Cancelled):
        getattr(monet, method)("What?", **({"videos": [images]} if as_video else {"images": images}), cancel=cancel)
    assert len(decoded) == 1
