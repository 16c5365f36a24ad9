"""Agents that call Qwen's `computer_use` or `mobile_use` tool, such as EvoCUA and Fara: JSON in `<tool_call>`."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from monet_ov.presets.screen_agents import Message, Moment, Wording
from monet_ov.replies.actions import Action, section

if TYPE_CHECKING:
    from monet_ov.replies.grounding import View

RENAMED = {
    "left_click": "click",
    "right_click": "rightClick",
    "middle_click": "middleClick",
    "double_click": "doubleClick",
    "triple_click": "tripleClick",
    "mouse_move": "moveTo",
    "hover": "moveTo",
    "left_click_drag": "dragTo",
    "sleep": "wait",
    "stop": "terminate",
}
RENAMED_ARGUMENTS = {"pixels": "clicks", "time": "seconds"}


def layout(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Message]:
    """The task goes with the first screenshot, and stays when that is gone."""
    for index, each in enumerate(moments):
        reminder = "" if each.screenshot is None else wording.get("next", "")
        yield from each.user_turn(reminder if index else task)
        yield from each.reply_turn()


def evocua_layout(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Message]:
    """The task and a list of the older steps go with the oldest screenshot."""
    older = [each.summary_after_feedback(wording["step"]) for each in moments if each.screenshot is None]
    opening = wording["instruction"].format(instruction=task, previous="\n".join(older) or "None")
    for index, each in enumerate(moments[len(older) :]):
        yield from each.user_turn("" if index else opening)
        yield from each.reply_turn()


def thought(text: str) -> str | None:
    """What comes before the calls, unless that is the `Action:` line alone."""
    prose = text.partition("<tool_call>")[0]
    return section(prose, "Thought") or re.split(r"(?m)^Action:", prose)[0].strip() or None


def actions(text: str, view: View | None, typing_submits: bool = False) -> list[Action]:
    found = []
    for block in text.split("<tool_call>")[1:]:
        match _parsed(block.strip()):
            case {"name": "computer_use" | "mobile_use" | "computer", "arguments": {"action": str(name), **args}}:
                found += _translated(name, {str(key): value for key, value in args.items()}, typing_submits)
            case _:
                raise ValueError("not an action")
    return found


def _parsed(block: str) -> Any:
    try:
        return json.JSONDecoder().raw_decode(block)[0]
    except ValueError:
        return ast.literal_eval(block.partition("</tool_call>")[0].strip())  # Fara sometimes writes a Python dict.


def _translated(name: str, args: dict[str, Any], typing_submits: bool) -> list[Action]:
    start = _position(args.pop("coordinate", None))
    end = _position(args.pop("coordinate2", None))
    match name, args:
        case _ if start and end:  # a swipe
            return [Action(name="moveTo", args=start), Action(name="dragTo", args=end)]
        case (("key" | "keypress"), {"keys": given} | {"text": given}):
            keys = _keys(given)
            return [Action(name="hotkey", args={"keys": keys}) if keys[1:] else _press(keys[0])]
        case "key_down", {"keys": given}:
            return [Action(name="keyDown", args={"key": key}) for key in _keys(given)]
        case "key_up", {"keys": given}:
            return [Action(name="keyUp", args={"key": key}) for key in reversed(_keys(given))]
        case (("type" | "input_text"), {"text": str(text)}):
            steps = [Action(name="click", args=start)] if start else []
            if args.get("delete_existing_text"):
                steps += [Action(name="hotkey", args={"keys": ["ctrl", "a"]}), _press("backspace")]
            steps.append(Action(name="write", args={"message": text}))
            return [*steps, _press("enter")] if args.get("press_enter", typing_submits) else steps
        case (("key" | "keypress" | "key_down" | "key_up" | "type" | "input_text" | "swipe"), _):
            raise ValueError("an argument is missing")
    renamed = {RENAMED_ARGUMENTS.get(key, key): value for key, value in args.items()}
    return [Action(name=RENAMED.get(name, name), args=start | renamed)]


def _press(key: str) -> Action:
    return Action(name="press", args={"keys": key})


def _keys(given: Any) -> list[str]:
    keys = given if isinstance(given, list) else [given]
    if not keys or not all(isinstance(key, str) for key in keys):
        raise ValueError("not the names of keys")
    return keys


def _position(coordinate: Any) -> dict[str, float]:
    """Of a point, or of a box's centre."""
    if coordinate is None:
        return {}
    if not isinstance(coordinate, list | tuple) or len(coordinate) not in (2, 4):
        raise ValueError("neither a point nor a box")
    return {"x": fmean(coordinate[::2]), "y": fmean(coordinate[1::2])}
