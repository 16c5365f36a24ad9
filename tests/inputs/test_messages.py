"""Media in other tools' forms land where they were meant, or are refused."""

import base64
import time
from urllib.request import urlopen

import pytest
from helpers import data_url, encoded
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from monet_ov import MonetError
from monet_ov.inputs.message_forms import rewrite_media
from monet_ov.inputs.messages import Media, read_turns

PNG = encoded(Image.new("RGB", (8, 8), "red"))
BARE, URL = base64.b64encode(PNG).decode(), data_url(PNG)


def user(*parts, **keys):
    return {"role": "user", "content": list(parts), **keys}


def outline(*arguments, **media):
    return [
        [f"{part.kind}:{part.source}" if isinstance(part, Media) else part for part in turn.parts]
        for turn in read_turns(*arguments, **media)
    ]


@pytest.mark.parametrize(
    "message",
    [
        {"role": "user", "content": "Hi", "images": [BARE]},
        {"role": "user", "content": "Hi", "images": [PNG], "audio": None, "profile": "Ann", "image_count": 1},
        {"role": "user", "content": "Hi", "image": URL},
        {"role": "user", "content": "<image>Hi", "images": [{"bytes": PNG, "path": "gone.png"}]},
        user({"type": "image", "text": None, "index": 0}, {"type": "text", "text": "Hi", "image": None}, images=[URL]),
        user({"type": "image_url", "image_url": URL}, "Hi"),
        user({"type": "image_url", "image_url": {"url": BARE, "detail": "high"}}, "Hi"),
        user({"type": "input_image", "image_url": URL, "file_id": None}, {"type": "input_text", "text": "Hi"}),
        user({"type": "file", "file": {"filename": "a.png", "file_data": URL}}, "Hi"),
        user({"type": "input_file", "filename": "a.png", "file_data": BARE}, "Hi"),
        user({"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": BARE}}, "Hi"),
        user({"type": "image", "source_type": "base64", "mime_type": "image/png", "data": BARE}, "Hi"),
        user({"type": "image", "base64": BARE}, "Hi"),
        user({"image": {"format": "png", "source": {"bytes": PNG}}}, {"text": "Hi"}),
    ],
)
def test_forms_of_one_picture_and_a_text(message):
    [turn] = read_turns([message])
    picture, text = turn.parts
    content = picture.source if isinstance(picture.source, bytes) else urlopen(picture.source).read()
    assert (picture.kind, content, text) == ("image", PNG, "Hi")
    assert outline(rewrite_media([message], lambda _: "checked")) == [["image:checked", "Hi"]]


def test_given_media_fill_their_places_in_order():
    answer = {"role": "assistant", "content": "Yes."}
    expected = [["A ", "image:1", "video:v"], ["Yes."], ["image:2", " B"]]
    tagged = [{"role": "user", "content": "A <image><video>"}, answer, {"role": "user", "content": "<image> B"}]
    marked = [user("A ", {"type": "image"}, {"type": "video"}), answer, user({"type": "image"}, " B")]
    assert outline(tagged, ["1", "2"], "v") == outline(marked, ["1", "2"], "v") == expected
    assert marked[0]["content"][1] == {"type": "image"}
    assert outline([user("A", images=["1"]), answer, user("B")], "2") == [["image:1", "A"], ["Yes."], ["image:2", "B"]]


def test_tags_stay_text_in_a_plain_prompt_and_where_there_is_nothing_to_place(caplog):
    assert outline([user("What is <video>?")], "1") == [["image:1", "What is <video>?"]]
    assert outline("What is <image>?", "1") == [["image:1", "What is <image>?"]]
    assert "stays text" in caplog.text


def test_options_of_a_part_are_kept():
    video = {"type": "video", "video": ["a", "b"], "sample_fps": 1, "max_frames": 8}
    [turn] = read_turns(rewrite_media([user(video, {"image_url": {"url": "a", "detail": "low"}})], lambda it: it))
    assert [part.options for part in turn.parts] == [{"sample_fps": 1, "max_frames": 8}, {"detail": "low"}]


def test_results_are_put_in_the_order_of_their_calls():
    calls = [{"id": name, "function": {"name": "f", "arguments": ""}} for name in "ab"]
    results = [{"role": "tool", "tool_call_id": name, "content": name} for name in "ba"]
    assert outline([{"role": "assistant", "tool_calls": calls}, *results]) == [[], ["a"], ["b"]]


def nested(depth, wrap):
    value = "a.png"
    for _ in range(depth):
        value = wrap(value)
    return value


@pytest.mark.parametrize(
    ("messages", "problem"),
    [
        ([user("<image><image>", images=["a"])], "2 places for images"),
        ([user({"type": "image"}, images=["a", "b"])], "1 places for images"),
        ([user({"type": "image"})], "none is given"),
        ([user({"image": "a", "text": "Hi"})], "both a text and its image"),
        ([user({"image": "a", "video": "b"})], "both image and video"),
        ([user({"text": "Hi", "image_path": "a"})], "'image_path', which is not read"),
        ([user({"text": "Hi", "url": "a"})], "'url', which is not read"),
        ([user("Hi", attachments=[{"url": "a"}])], "'attachments', which is not read"),
        ([user("Hi", audios=["a.wav"])], "'audios', which is not read"),
        ([user({"inline_data": {"data": BARE}})], "holds no text"),
        ([user({"type": "file", "file": {"file_id": "1"}})], "No files are stored"),
        ([user({"image": "a", "detail": "best"})], "detail cannot be"),
        ([user({"video": "a", "nframes": 4})], "nframes is not supported"),
        ([user({"video": nested(5000, lambda it: [it])})], "flat list of frames"),
        ([user({"image": nested(5000, lambda it: {"url": it})})], "nested too deeply"),
        ([user(nested(5000, lambda it: [it]))], "holds no text"),
        ([{"role": nested(5000, lambda it: [it]), "content": ""}], "whose role"),
        ([{"from": "human", "value": "Hi"}], "whose role"),
        ([{"role": "assistant", "tool_calls": [{"function": {}}]}], "without a function's name"),
        ([user()] * 500_000, "limit is 10000"),
        ([user(*[""] * 500_000)], "limit is 20000"),
    ],
)
def test_what_is_not_understood_is_named_quickly_and_briefly(messages, problem):
    began = time.thread_time()
    with pytest.raises(MonetError, match=problem) as error:
        read_turns(rewrite_media(messages, lambda source: source))
    assert len(str(error.value)) < 400
    assert time.thread_time() - began < 2


WORDS = st.sampled_from(["type", "text", "image", "images", "video", "image_url", "url", "file", "data", "<image>"])
VALUES = st.recursive(WORDS | st.none() | st.integers(), lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner))
PARTS = st.lists(st.dictionaries(WORDS, WORDS | VALUES, max_size=3), max_size=3)
SOURCES = WORDS | st.lists(WORDS, max_size=2) | st.dictionaries(st.just("url") | WORDS, WORDS, max_size=2)
MEDIA_PARTS = st.dictionaries(st.sampled_from(["image", "video", "image_url", "video_url"]), SOURCES, min_size=1)


def test_no_source_gets_past_a_rewrite():
    """The server's rules on files and URLs rest on this."""
    checked = []

    @settings(max_examples=300)
    @given(
        PARTS | st.lists(MEDIA_PARTS, min_size=1, max_size=2), st.just({}) | st.dictionaries(WORDS, VALUES, max_size=1)
    )
    def read(parts, keys):
        try:
            turns = read_turns(rewrite_media([user(*parts) | keys], lambda _: "checked"))
        except MonetError:
            return
        sources = [part.source for part in turns[0].parts if isinstance(part, Media)]
        flat = [each for source in sources for each in (source if isinstance(source, list) else [source])]
        assert set(flat) <= {"checked"}
        checked.extend(flat)

    read()
    assert len(checked) >= 20  # Refusing every message would show nothing.


@pytest.mark.parametrize("text", ["<image>\nWhat is this?", "Picture 1: <img>cat.png</img>\nWhat is this?"])
def test_a_tag_with_no_picture_gets_a_notice(monet, text):
    [said] = monet.generate([{"role": "user", "content": text}], max_tokens=1).notices
    assert "the model sees none" in said
