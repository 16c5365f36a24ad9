from fractions import Fraction

import av
import numpy as np
import pytest
from helpers import CASES, data_url, encoded
from PIL import Image

from monet_ov import MonetError
from monet_ov.inputs.messages import Media, Turn
from monet_ov.inputs.processor import Layout
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.inputs.video import plan_video
from monet_ov.inputs.visuals import Visual


def write_clip(path, count, rate, size=(168, 140), codec="ffv1", rotation=0, ticks=None, aspect=None, **settings):
    """Frame n is grey of level n, modulo 250, but for a white top left corner. It starts at ticks[n] / rate."""
    with av.open(path, "w") as file:
        stream = file.add_stream(
            codec,
            rate=rate,
            width=size[0],
            height=size[1],
            pix_fmt="bgr0" if codec in ("ffv1", "libx264rgb") else "yuv420p",
        )
        stream.options = settings
        if aspect:
            stream.codec_context.sample_aspect_ratio = aspect
        if rotation:
            stream.set_display_rotation(rotation)
        for number in range(count):
            image = Image.new("RGB", size, (number % 250,) * 3)
            image.paste("white", (0, 0, 28, 28))
            frame = av.VideoFrame.from_image(image)
            frame.pts, frame.time_base = ticks[number] if ticks else number, Fraction(1, rate)
            file.mux(stream.encode(frame))
        file.mux(stream.encode())
    return path


def loaded(model, source, **options):
    planned = plan_video(source, model._engine.processor, model._engine.options(options))
    visual = planned.load()
    assert planned.layout.tokens == len(visual)
    return visual


def positions(model, visual):
    feed = DecoderInput()
    for item in (1, 1, visual, 1, 1):
        feed.append_span(item, range(len(item)), model._engine.processor) if item is visual else feed.append(item)
    return np.array(feed.positions).T.tolist()


def test_positions_equal_those_of_transformers_4_49(monet):
    """Later releases, up to 5.5, get a video's times wrong."""
    layout = Layout(grid=(4, 1, 2), tokens=8, frame_times=tuple(np.arange(8) * 0.375), seconds_per_frame=0.375)
    clip = Visual(key=b"", layout=layout, original_size=(56, 28))
    assert positions(monet, clip) == [
        [0, 1, 2, 2, 3, 3, 5, 5, 6, 6, 7, 8],
        [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 7, 8],
        [0, 1, 2, 3, 2, 3, 2, 3, 2, 3, 7, 8],
    ]


@pytest.mark.parametrize(("fps", "times"), [(1, [0, 4]), (2, [0, 2, 4, 6]), (4, list(range(8)))])
def test_time_positions_follow_the_rate(monet, tmp_path, fps, times):
    visual = loaded(monet, write_clip(tmp_path / "clip.mkv", 120, 30), fps=fps)
    assert [time - 2 for time in positions(monet, visual)[0][2:-2:30]] == times
    assert [frame[-1, -1, 0] for frame in visual.frames] == np.linspace(0, 119, 4 * fps).round().tolist()


@pytest.mark.parametrize("count", [1, 3, 9])
def test_odd_and_single_frame_counts(monet, tmp_path, count):
    as_list = monet.generate("Which way?", videos=[[Image.new("RGB", (168, 140))] * count], max_tokens=2)
    as_file = monet.generate("Which way?", videos=[write_clip(tmp_path / "clip.mkv", count, 2)], max_tokens=2)
    assert (as_list.stats.image_tokens, as_file.stats.image_tokens) == (30 * -(-count // 2), 30 * max(1, count // 2))


def test_a_list_of_frames_equals_its_file(monet):
    video, question = CASES["video-1"]["messages"][0]["content"]
    with av.open(video["video"]) as file:
        frames = [frame.to_image() for frame in file.decode(video=0)]
    assert monet.generate(question["text"], videos=[frames]).token_ids == CASES["video-1"]["token_ids"]


@pytest.mark.parametrize(
    "ticks",
    [[*range(60), 60, 120, 180, 240, 299], [0, *range(270, 300)], [0, 1, 2, 299]],
    ids=["busy start", "busy end", "few frames"],
)
@pytest.mark.parametrize(("name", "codec"), [("clip.mkv", "ffv1"), ("clip.mp4", "libx264rgb")])
def test_a_screen_recording_gives_the_frame_on_screen_at_each_time(monet, tmp_path, ticks, name, codec):
    visual = loaded(monet, write_clip(tmp_path / name, len(ticks), 30, codec=codec, ticks=ticks, qp="0"))
    on_screen = [sum(tick <= now for tick in ticks) - 1 for now in np.linspace(0, 299, 20)]
    assert [frame[-1, -1, 0] for frame in visual.frames] == on_screen
    np.testing.assert_allclose(visual.layout.frame_times, np.linspace(0, 299 / 30, 20), atol=0.01)


@pytest.mark.parametrize(("key_frame_every", "most_decoded"), [(2000, 2000), (20, 200)])
def test_no_frame_is_decoded_twice(monet, tmp_path, monkeypatch, key_frame_every, most_decoded):
    settings = {"g": str(key_frame_every), "sc_threshold": "0", "preset": "ultrafast", "qp": "0"}
    path = write_clip(tmp_path / "clip.mp4", 2000, 50, (56, 56), "libx264", **settings)
    decoded = []
    monkeypatch.setattr("monet_ov.inputs.video.raise_if_cancelled", decoded.append)  # called for each decoded frame
    visual = loaded(monet, path, fps=0.25)
    np.testing.assert_allclose([it[-1, -1, 0] for it in visual.frames], np.linspace(0, 1999, 10).round() % 250, atol=2)
    assert 10 <= len(decoded) <= most_decoded


def test_frames_in_one_data_url_are_a_clip(monet):
    frames = [encoded(Image.new("RGB", (56, 56), (50 * number,) * 3), "JPEG") for number in range(4)]
    url = "data:video/jpeg;base64," + ",".join(data_url(frame).partition(",")[2] for frame in frames)
    assert [frame[0, 0, 0] for frame in loaded(monet, url).frames] == [0, 50, 100, 150]


def from_message(model, kind, source, **keys):
    turn = Turn("user", (Media(kind, source, keys),))
    [visual] = model._engine.build_input([turn], model._engine.options({})).visuals
    return visual


def test_sample_fps_and_max_frames(monet, tmp_path):
    frames, clip = [Image.new("RGB", (56, 56))] * 8, write_clip(tmp_path / "clip.mkv", 40, 4)
    assert from_message(monet, "video", frames, sample_fps=0.5).layout.frame_times == tuple(range(0, 16, 2))
    assert len(from_message(monet, "video", frames, max_frames=4).frames) == 4
    assert [frame[-1, -1, 0] for frame in from_message(monet, "video", clip, max_frames=4).frames] == [0, 13, 26, 39]
    for bad in (0, "4", 2.5):
        with pytest.raises(MonetError, match="max_frames must be"):
            from_message(monet, "video", clip, max_frames=bad)


def test_low_detail_only_ever_shrinks(monet):
    image = Image.new("RGB", (1400, 1400))
    assert len(from_message(monet, "image", image, detail="low", max_pixels=10**7)) == (512 // 28) ** 2
    assert len(from_message(monet, "image", image, detail="low", max_pixels=784 * 25)) == 25


def test_a_phones_rotation_is_applied(monet, tmp_path):
    frame = loaded(monet, write_clip(tmp_path / "clip.mp4", 4, 2, codec="mpeg4", rotation=-90)).frames[0]
    assert frame.shape == (168, 140, 3)
    assert frame[5, -5, 0] > 200  # A quarter turn clockwise takes the top left corner to the top right.


@pytest.mark.parametrize(("rotation", "seen", "own"), [(0, (140, 252), (168, 140)), (-90, (252, 140), (140, 168))])
def test_a_clip_with_wide_pixels_is_seen_in_its_true_shape(monet, tmp_path, rotation, seen, own):
    path = write_clip(tmp_path / "clip.mp4", 4, 2, codec="libx264", rotation=rotation, aspect=Fraction(3, 2))
    visual = loaded(monet, path)
    assert (visual.frames[0].shape[:2], visual.original_size) == (seen, own)


def test_a_long_clip_keeps_to_its_budget_and_says_so(monet, tmp_path, caplog):
    visual = loaded(monet, write_clip(tmp_path / "clip.mp4", 1000, 25, codec="mpeg4"), max_video_tokens=90)
    assert (len(visual), visual.layout.seconds_per_frame) == (90, pytest.approx(40 / 6))
    np.testing.assert_allclose(
        [frame[-1, -1, 0] for frame in visual.frames], np.linspace(0, 999, 6).round() % 250, atol=4
    )
    assert "--max-video-tokens" in caplog.text


def test_frames_keep_within_the_checkpoints_pixel_range(monet):
    assert len(loaded(monet, [Image.new("RGB", (1920, 1080))])) <= 144
    assert len(loaded(monet, [Image.new("RGB", (20, 20))])) == 16


def test_what_is_no_video_and_who_takes_none(monet, opencua, tmp_path):
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile clip.mkv\n")
    clip = write_clip(tmp_path / "clip.mkv", 4, 2)
    with pytest.raises(MonetError, match=r"Cannot read the video .*list\.mp4"):
        monet.generate("Which way?", videos=[tmp_path / "list.mp4"])
    with pytest.raises(MonetError, match="OpenCUA takes images only"):
        opencua.generate("Which way?", videos=[clip])
