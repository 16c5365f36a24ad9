"""Reads OpenCUA's Thought, Action and Code. The code is parsed, never run."""

import ast
import json
import re
from dataclasses import dataclass
from typing import Any

from monet_ov.replies.grounding import View

FENCED = re.compile(r"```(?:python|code|py)?[ \t]*\n?(.*?)```", re.DOTALL)
CLICK = ("x", "y", "interval", "button", "duration")
SCROLL = ("clicks", "x", "y")
# Positional parameters, by pyautogui's signatures.
PARAMETERS = {
    "click": ("x", "y", "clicks", "interval", "button", "duration"),
    "doubleClick": CLICK,
    "tripleClick": CLICK,
    "rightClick": ("x", "y", "interval", "duration"),
    "middleClick": ("x", "y", "interval", "duration"),
    "mouseDown": ("x", "y", "button"),
    "mouseUp": ("x", "y", "button"),
    "moveTo": ("x", "y", "duration"),
    "dragTo": ("x", "y", "duration", "tween", "button"),
    "scroll": SCROLL,
    "hscroll": SCROLL,
    "vscroll": SCROLL,
    "write": ("message", "interval"),
    "typewrite": ("message", "interval"),
    "press": ("keys", "presses", "interval"),
    "keyDown": ("key",),
    "keyUp": ("key",),
    "sleep": ("seconds",),
    "triple_click": ("x", "y"),
    "terminate": ("status",),
    "wait": ("seconds",),
}


@dataclass(frozen=True, kw_only=True)
class Action:
    name: str
    args: dict[str, Any]


def section(text: str, title: str) -> str | None:
    """What stands under `## Title:`."""
    titles = "Observation|Thought|Action|Code"
    match = re.search(rf"^(?:#+ *)?{title}:(.*?)(?=^(?:#+ *)?(?:{titles}):|^```|\Z)", text, re.DOTALL | re.MULTILINE)
    return match[1].strip() if match else None


def find_actions(text: str, view: View | None) -> list[Action]:
    """All the calls of the last code block, or none: half a sequence could do harm."""
    if text.count("```") % 2:  # The last block was cut off.
        return []
    blocks = FENCED.findall(text)
    try:
        statements = ast.parse(blocks[-1].strip() if blocks else section(text, "Code") or text.strip()).body
        return [_action(statement, view) for statement in statements if not isinstance(statement, ast.Import)]
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        return []


def _action(statement: ast.stmt, view: View | None) -> Action:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("pyautogui" | "computer" | "time"), name), given, keywords)):
            values = [ast.literal_eval(value) for value in given]
        case _:
            raise ValueError("not an action")
    if name == "hotkey" and values:
        args = {"keys": list(values[0]) if isinstance(values[0], list | tuple) else values}
    else:
        args = dict(zip(PARAMETERS.get(name, ())[: len(values)], values, strict=True))
    args |= {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in keywords}
    json.dumps(args, allow_nan=False)  # Raises for a literal that a result file could not hold.
    return Action(name=name, args=args | _in_screen_pixels(args, view) if view else args)


def _in_screen_pixels(args: dict[str, Any], view: View) -> dict[str, int]:
    x, y = args["x"] if isinstance(args.get("x"), list | tuple) else (args.get("x"), args.get("y"))
    # OpenCUA's smaller models give fractions of the screen.
    if isinstance(x, float) and isinstance(y, float) and 0 <= x <= 1 and 0 <= y <= 1:
        x, y = x * view.seen[0], y * view.seen[1]
    mapped = zip("xy", (x, y), view.to_pixels(x or 0, y or 0), view.size, strict=True)
    return {axis: min(int(pixel), length - 1) for axis, value, pixel, length in mapped if value is not None}
