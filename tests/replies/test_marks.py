"""Boxes and points, however a model writes them."""

import json

import pytest
from helpers import CASES, image_and_question
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from monet_ov import Box, Point
from monet_ov.replies.grounding import View, find_marks

SAME_SIZE = View(0, (100, 100), (100, 100))
CAT, DOG = ((10, 20, 30, 40), "cat"), ((50, 60, 70, 80), "dog")


def boxes_in(text):
    return [(box.xyxy, box.label) for box in find_marks(text, SAME_SIZE)[0]]


def test_qwen2_5_boxes_and_points_even_when_cut_off():
    text = """```json\n[{"bbox_2d": [10, 20, 30, 999], "label": "a {b}"}, {"label": "c", "point_2d": [1.5, 2]},
        {"bbox_2d": [1, 2]}, <points x1="5" y1="6" x2="7" y2="8" alt="d">d</points> {"bbox_2d": [1, 2, 3"""
    boxes, points = find_marks(text, View(1, (200, 300), (100, 100)))
    assert boxes == [Box(xyxy=(20, 60, 60, 300), label="a {b}", image=1)]
    assert points == [
        Point(xy=xy, label=label, image=1) for xy, label in [((3, 6), "c"), ((10, 18), "d"), ((14, 24), "d")]
    ]


def test_qwen2_boxes_run_from_0_to_1000():
    text = "<|object_ref_start|>cat<|object_ref_end|><|box_start|>(100,200),(500,1000)<|box_end|>"
    assert find_marks(text, View(0, (640, 480), (1000, 1000)))[0] == [
        Box(xyxy=(64, 96, 320, 480), label="cat", image=0)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "[{'bbox_2d': [10, 20, 30, 40], 'label': 'cat'}, {'label': 'dog', 'bbox_2d': (50, 60, 70, 80)}]",
        '{"objects": [{"bbox": [10, 20, 30, 40], "label": "cat"}, {"bbox": [50, 60, 70, 80,], "name": "dog",},]}',
        '{"bbox_2d": [10,20,30,40], "more": {"a": 1}, "label": "cat"} {"label": "dog", "box": "[50,60,70,80]"}',
        'It\'s 5" wide: {bbox: ["10", "20", "30", "40"], label: "cat"}\n{label: "dog", bbox: [[50, 60], [70, 80]]}',
        '{"label": "cat", "at": [{"bbox": [10, 20, 30, 40]}]}, {"label": "dog", "bbox": [50, 60, 70, 80], "note": "cu',
        '{"label": "cat", "bbox": {"x1": 10, "y1": 20, "x2": 30, "y2": 40}}{"label": "dog", "bbox": [5e1,60,70,80.0]}',
        '{"bbox_2d": [10, 20, 30, 40], "label": "cat", "bbox_2d": [50, 60, 70, 80], "label": "dog"}',
        "<|object_ref_start|>cat<|object_ref_end|><|box_start|>(10,20),(30,40)<|box_end|>"
        "<|object_ref_start|>dog<|object_ref_end|><|box_start|>[50, 60, 70, 80]<|box_end|><|box_start|>(1,2),(3",
    ],
)
def test_every_box_however_it_is_arranged(text):
    assert boxes_in(text) == [CAT, DOG]
    assert find_marks(text, SAME_SIZE)[1] == []


@pytest.mark.parametrize(
    "text",
    ["<|box_start|>(10,20),(30,40), (50,60),(70,80)<|box_end|>", '{"bbox_2d": [[10, 20, 30, 40], [50, 60, 70, 80]]}'],
)
def test_several_boxes_in_one_mark(text):
    assert boxes_in(text) == [(CAT[0], None), (DOG[0], None)]


def test_a_label_may_hold_an_apostrophe():
    assert boxes_in("{'label': 'men's hat', 'bbox': [10, 20, 30, 40]}") == [(CAT[0], "men's hat")]


@given(
    st.lists(st.tuples(st.lists(st.integers(0, 100), min_size=4, max_size=4).map(sorted), st.text()), max_size=4),
    st.sampled_from([json.dumps, lambda value: json.dumps({"found": value}, indent=2, ensure_ascii=False), repr]),
)
def test_what_json_or_python_writes_is_read_back(boxes, write):
    text = write([{"bbox_2d": box, "label": label} for box, label in boxes])
    assert boxes_in(text) == [(tuple(box), label) for box, label in boxes]


NUMBERS = st.sampled_from(["0", "7", "-3", "0.5", "1500", "1e9", "1e999", "NaN", "9" * 400, "null", "'a'"])
SHAPES = [
    '{{"bbox_2d": [{}, {}, {}, {}]}}',
    "{{'point_2d': [{}, {}]}}",
    "<|box_start|>({},{}),({},{})<|box_end|>",
    '<points x1="{}" y1="{}">',
]
MARKS = st.builds(lambda shape, *numbers: shape.format(*numbers), st.sampled_from(SHAPES), *[NUMBERS] * 4)


@given(st.lists(MARKS | st.sampled_from([*"{}[]\"',:\0\\\n"]), max_size=8).map("".join))
def test_whatever_is_found_in_garbled_text_lies_inside_the_picture(text):
    boxes, points = find_marks('{"bbox_2d": [-5, 2000, 9999, 3]}' + text, View(0, (1920, 1080), (1932, 1092)))
    assert boxes[0].xyxy == (0, 3, 1920, 1080)
    for left, top, right, bottom in [*(box.xyxy for box in boxes), *(point.xy * 2 for point in points)]:
        assert 0 <= left <= right <= 1920
        assert 0 <= top <= bottom <= 1080


TWO = [View(0, (200, 200), (100, 100)), View(1, (100, 100), (100, 100))]
BOX = '{"bbox_2d": [10, 20, 30, 40], "label": "square"}'


def with_pair(pair):
    return BOX.replace("}", f", {pair}}}")


@pytest.mark.parametrize(
    ("text", "images", "is_assumed"),
    [
        (BOX, [1], True),
        (f"It is in the first image.\n```json\n[{BOX}]\n```", [0], False),
        (f"Picture 1: {BOX} {BOX}\nPicture 2: {BOX}", [0, 0, 1], False),
        (f"{BOX} in image 2, and {BOX} in the 1st photo.", [1, 0], False),
        (f"The second image has none. In the first picture: {BOX}", [0], False),
        (f"It is in the first image, not the second image: {BOX}", [0], False),
        (f"There is no square in the second image. It is in the other one: {BOX}", [1], True),
        (f"{BOX}\nThe second image has no blue square.", [1], True),
        (f"Image 1 shows a blue square. Image 2 shows a red circle.\n{BOX}", [1], True),
        (f"Image 2 shows a red circle.\n**Image 1:**\n{BOX}", [0], False),
        (f'{{"image_1": [{BOX}], "image_2": [{BOX}]}}', [0, 1], False),
        (f'{{"objects": [{BOX}], "image": "first"}}', [0], False),
        (with_pair('"image": 1') + with_pair('"image_id": "Picture 2"'), [0, 1], False),
        (with_pair('"image_index": 0') + with_pair('"image_index": 1'), [0, 1], False),
        (with_pair('"image_index": 1'), [0], True),
        (with_pair('"image": 7'), [1], True),
        (with_pair('"text_content": "Page 1"'), [1], True),
        (BOX.replace("square", "square in image 1"), [0], False),
        ("第一张图中<|box_start|>(10,20),(30,40)<|box_end|>", [0], False),
    ],
)
def test_a_box_is_on_the_picture_that_the_reply_names(text, images, is_assumed, caplog):
    expected = [(image, (10, 20, 30, 40) if image else (20, 40, 60, 80)) for image in images]
    assert [(box.image, box.xyxy) for box in find_marks(text, *TWO)[0]] == expected
    assert ("does not make clear which of the 2 pictures" in caplog.text) == is_assumed


@pytest.mark.parametrize(("named", "page"), [(7, 7), (1, 7), (2, 9)])
def test_a_page_is_named_by_its_number_or_its_place(named, page, caplog):
    views = [View(index, (100, 100), (100, 100), page=page) for index, page in enumerate([7, 9, 12])]
    assert [box.page for box in find_marks(f"On page {named}: {BOX}", *views)[0]] == [page]
    assert not caplog.text


def test_a_reply_says_which_picture_it_assumed_and_draws_either(monet):
    path, question = image_and_question("locate-1")
    schema = {"const": json.loads(BOX)}
    reply = monet.generate(question, [Image.new("RGB", (56, 84)), path], json_schema=schema, latent_steps=0)
    assert "placed on picture 2" in reply.notices[0]
    assert (reply.draw().size, reply.draw(0).getbbox()) == (Image.open(path).size, None)


def test_a_box_says_which_page_it_is_on(monet, tmp_path):
    path, question = image_and_question("locate-1")
    with Image.open(path) as page:
        Image.new("RGB", page.size, "white").save(tmp_path / "two.tif", save_all=True, append_images=[page])
    [on_page] = monet.generate(question, [tmp_path / "two.tif"], pages=2).boxes
    [alone] = monet.generate(CASES["locate-1"]["messages"]).boxes
    assert (on_page.page, alone.page) == (2, None)
    assert on_page.xyxy == pytest.approx(alone.xyxy, abs=10)
