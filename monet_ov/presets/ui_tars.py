"""UI-TARS's history, and its replies: `Thought: ...`, then `Action: click(start_box='(x,y)')`.

Each call means what it does in codes/ui_tars/action_parser.py of github.com/bytedance/UI-TARS.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from monet_ov.presets.screen_agents import Message, Moment, Wording
from monet_ov.replies.actions import Action

if TYPE_CHECKING:
    from monet_ov.replies.grounding import View

RENAMED = {
    "left_single": "click",
    "left_double": "doubleClick",
    "right_single": "rightClick",
    "hover": "moveTo",
    "press": "keyDown",
    "keydown": "keyDown",
    "release": "keyUp",
    "keyup": "keyUp",
}
KEYS = {"arrowleft": "left", "arrowright": "right", "arrowup": "up", "arrowdown": "down"}
SCROLLS = {"up": ("scroll", 5), "down": ("scroll", -5), "left": ("hscroll", -5), "right": ("hscroll", 5)}
WAIT_SECONDS = 5
LABEL = r"Action:\s*+(?=\w+\()"  # A thought may say "Action:" too, but no call follows it.
# The model often leaves the quotes and line breaks of a text unescaped.
LOOSE_TEXT = re.compile(r"(type|finished)\(content='(.*)'\)", re.DOTALL)


def layout(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Message]:
    """The task has a turn of its own."""
    yield "user", [wording["instruction"].format(instruction=task)]
    for each in moments:
        yield from each.user_turn()
        yield from each.reply_turn()


def thought(text: str) -> str | None:
    match = re.search(rf"(?:Thought|Action_Summary):(.*?)(?:{LABEL}|\Z)", text, re.DOTALL)
    return match[1].strip() if match else None


def actions(text: str, view: View | None) -> list[Action]:
    label = re.search(LABEL, text)
    code = text[label.end() if label else 0 :].strip().removesuffix("```").strip()
    if re.fullmatch(r"\([\d., ]+\)", code):  # The reply to the first release's grounding prompt.
        return [Action(name="click", args=_centre(code))]
    return [action for name, args in _calls(code) for action in _translated(name, args)]


def _calls(code: str) -> list[tuple[str, dict[str, Any]]]:
    try:
        return [_call(statement) for statement in ast.parse(code).body]
    except SyntaxError:
        loose = LOOSE_TEXT.fullmatch(code)
        if not loose or re.search(r"'\)\s*\n", loose[2]):  # There, another call would pass for a part of the text.
            raise
        content = re.sub(r"""\\([n'"\\])""", lambda escape: escape[1].replace("n", "\n"), loose[2])
        return [(loose[1], {"content": content})]


def _call(statement: ast.stmt) -> tuple[str, dict[str, Any]]:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name), [], keywords)) if all(keyword.arg for keyword in keywords):
            return name, {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in keywords}
    raise ValueError("not an action")


def _translated(name: str, args: dict[str, Any]) -> list[Action]:
    start = _pop_position(args, "start_box", "start_point", "point")
    end = _pop_position(args, "end_box", "end_point")
    match name, args:
        case (("drag" | "select" | "scroll"), _) if start and end:  # On a phone, a scroll is a swipe.
            return [Action(name="moveTo", args=start), Action(name="dragTo", args=end)]
        case "scroll", {"direction": str(direction)} if direction.lower() in SCROLLS:
            wheel, clicks = SCROLLS[direction.lower()]
            return [Action(name=wheel, args={"clicks": clicks, **start})]
        case "hotkey", {"key": str(keys)} | {"hotkey": str(keys)}:
            return [Action(name="hotkey", args={"keys": [KEYS.get(key, key) for key in keys.split()]})]
        case (("press" | "keydown" | "release" | "keyup"), {"key": str(key)}):
            return [Action(name=RENAMED[name], args={"key": KEYS.get(key, key)})]
        case "type", {"content": str(content)}:
            typing = Action(name="write", args={"message": content.removesuffix("\n")})
            return [typing, Action(name="press", args={"keys": "enter"})] if content.endswith("\n") else [typing]
        case "wait", _:
            return [Action(name="wait", args={"seconds": WAIT_SECONDS})]
        case "finished", _:
            return [Action(name="terminate", args={"status": "success", **args})]
        case (("drag" | "select" | "scroll" | "hotkey" | "type"), _):
            raise ValueError("an argument is missing")
    return [Action(name=RENAMED.get(name, name), args=start | args)]


def _pop_position(args: dict[str, Any], *names: str) -> dict[str, float]:
    written = [value for name in names if (value := args.pop(name, None))]
    return _centre(str(written[0])) if written else {}


def _centre(written: str) -> dict[str, float]:
    """Of a point or a box: `(x,y)`, `<point>x y</point>` or `[x1, y1, x2, y2]`."""
    numbers = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", written)]
    if len(numbers) not in (2, 4):
        raise ValueError("neither a point nor a box")
    return {"x": fmean(numbers[::2]), "y": fmean(numbers[1::2])}
