"""What a screen agent proposes to do, by pyautogui's names and in the screenshot's own pixels."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from monet_ov.replies.grounding import View

POSITION, OFFSET = ("x", "y"), ("xOffset", "yOffset")
TITLES = "Observation|Thought|Action|Code"


@dataclass(frozen=True, kw_only=True)
class Action:
    name: str
    args: dict[str, Any]


def section(text: str, title: str) -> str | None:
    """What stands under `## Title:`."""
    end = rf"{_heading(TITLES)}|^```|<tool_call>|\Z"
    match = re.search(rf"{_heading(title)}(.*?)(?={end})", text, re.DOTALL | re.MULTILINE)
    return match[1].strip() if match else None


def _heading(titles: str) -> str:
    """`Title:`, or `Title` alone on its line, with or without Markdown's marks."""
    return rf"^#*+ *+(?:\*\*)?(?:{titles})[* ]*+(?:[:\uff1a]\**|\r?$)"


def in_screen_pixels(action: Action, view: View | None) -> Action:
    """Raises ValueError or TypeError for arguments that are no coordinates, or that a result file could not hold."""
    json.dumps(action.args, allow_nan=False)
    if view is None:
        return action
    args = {name: value for name, value in action.args.items() if value is not None}
    for names in (POSITION, OFFSET):
        given = {axis: args[name] for axis, name in enumerate(names) if name in args}
        if any(type(value) not in (int, float) for value in given.values()):
            raise ValueError("a coordinate is not a number")
        for axis, value in given.items():
            length = view.size[axis]
            pixel = value * length / view.seen[axis]
            args[names[axis]] = min(max(int(pixel), 0), length - 1) if names == POSITION else round(pixel)
    return replace(action, args=args)
