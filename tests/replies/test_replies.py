"""What is read out of a reply's text, and how a reply is shown."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import CASES, ask
from hypothesis import given
from hypothesis import strategies as st

from monet_ov import Box, MonetError, Point, samples
from monet_ov.replies.actions import find_actions, section
from monet_ov.replies.grounding import View, find_marks
from monet_ov.replies.reply import last_boxed

SCREEN = View(0, (1920, 1080), (1932, 1092))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (r"\boxed{a} or \boxed{\frac{1}{2}}", r"\frac{1}{2}"),
        (r"\boxed{a} \boxed{b", "a"),
        (r"\boxed{\}}", r"\}"),
        ("{a}", None),
    ],
)
def test_the_last_boxed_answer(text, answer):
    assert last_boxed(text) == answer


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
    ("code", "actions"),
    [
        ("pyautogui.click(x=960, y=324)", [("click", {"x": 954, "y": 320})]),
        ("import pyautogui\npyautogui.doubleClick(0.5, 0.5)", [("doubleClick", {"x": 960, "y": 540})]),
        ("computer.triple_click(x=5000, y=0)", [("triple_click", {"x": 1919, "y": 0})]),
        (
            "pyautogui.hotkey('ctrl', 'c'); pyautogui.scroll(-5)",
            [("hotkey", {"keys": ["ctrl", "c"]}), ("scroll", {"clicks": -5})],
        ),
        ("pyautogui.hotkey(['alt', 'f4'])", [("hotkey", {"keys": ["alt", "f4"]})]),
        ("pyautogui.write('x=1, y=2')", [("write", {"message": "x=1, y=2"})]),
        ("computer.terminate(status='success')", [("terminate", {"status": "success"})]),
        ("pyautogui.click(x=__import__('os').getpid(), y=1)", []),
        ("pyautogui.click(1, 2)\nos.remove('a')", []),
        ("pyautogui.click(x=", []),
    ],
)
def test_actions_come_from_the_last_block(code, actions):
    text = "## Thought:\nNot\n```python\npyautogui.press('a')\n```\n"
    text += f"## Action:\nDo it.\n\n## Code:\n```python\n{code}\n```"
    assert [(action.name, action.args) for action in find_actions(text, SCREEN)] == actions
    assert section(text, "Action") == "Do it."


def test_a_cut_off_block_gives_no_actions():
    assert find_actions("```python\npyautogui.press('a')\n```\n```python\npyautogui.click(1, 2)", SCREEN) == []


FRAGMENTS = [
    '{"bbox_2d": ',
    '{"point_2d":',
    "[1, 2",
    ", 3, NaN]",
    "1e999",
    "]",
    "}",
    '"',
    "```",
    "pyautogui.click(",
    "x=",
    "'a'",
    ")",
    ",",
    "\0",
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))
def test_whatever_is_found_in_garbled_text_lies_inside_the_picture(text):
    boxes, points = find_marks(text, SCREEN)
    values = [
        *(box.xyxy for box in boxes),
        *(point.xy for point in points),
        *([it.args.get("x", 0)] for it in find_actions(text, SCREEN)),
    ]
    assert all(0 <= value <= 1920 for group in values for value in group)


def test_a_notebook_shows_the_picture_and_the_spans_and_escapes_text(monet):
    reply = ask(monet, CASES["latent-1"])
    html = replace(reply, text=reply.text + "<script>")._repr_html_()
    assert "<img" in html
    assert "10 latent steps</span>" in html
    assert "&lt;script&gt;" in html


def test_an_explanation_maps_each_latent_onto_the_image_and_the_vocabulary(monet):
    features, [token] = monet.encode_image(samples.picture()), monet._engine.template.encode(" red")
    planted = iter([features.values[2 * 16 + 5], monet._engine.token_embeddings([token])[0]])
    reply = monet.generate(
        "What?", [samples.picture()], force_latent=True, max_tokens=2, latent_hook=lambda _: next(planted)
    )
    first, second = monet.explain(reply).steps

    assert np.unravel_index(first.similarity.argmax(), (9, 16)) == (2, 5)
    assert second.nearest_tokens[0] == " red"


def test_without_a_span_the_explanation_says_what_to_try(monet, opencua):
    assert "--force-latent" in str(monet.explain(ask(monet, CASES["count-1"])))
    with pytest.raises(MonetError, match="no latent tokens"):
        opencua.explain(ask(opencua, CASES["click-1"]))
