"""How each screen agent writes its actions, and in which coordinate frame."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from monet_ov.presets import computer_use, opencua, ui_tars
from monet_ov.replies.actions import Action, in_screen_pixels
from monet_ov.replies.grounding import View


@dataclass(frozen=True)
class Dialect:
    actions: Callable[[str, View | None], list[Action]]  # in the model's frame; raises if any is malformed
    thought: Callable[[str], str | None]
    coordinate_range: int | None = None  # None: that of the model's family


OPENCUA = Dialect(opencua.actions, opencua.thought)
# By preset.
DIALECTS = {
    "opencua-grounding": OPENCUA,
    "ui-tars": Dialect(ui_tars.actions, ui_tars.thought, coordinate_range=1000),
    "ui-tars-1.5": Dialect(ui_tars.actions, ui_tars.thought),
    "computer-use": Dialect(computer_use.actions, computer_use.thought),
    "evocua": Dialect(computer_use.actions, computer_use.thought, coordinate_range=999),
    "fara": Dialect(partial(computer_use.actions, typing_submits=True), computer_use.thought),
}


def read_actions(text: str, view: View | None, preset: str | None, acts: bool) -> tuple[list[Action], str | None]:
    """A reply's actions and its thought. A family that `acts` speaks OpenCUA's dialect without a preset."""
    dialect = DIALECTS.get(preset or "", OPENCUA if acts else None)
    if dialect is None:
        return [], None
    if "</think>" in text or text.startswith("<think>"):  # A call that the model only thought of is no action.
        text = text.partition("</think>")[2].lstrip()
    if view and dialect.coordinate_range:
        view = replace(view, seen=(dialect.coordinate_range, dialect.coordinate_range))
    try:
        actions = [in_screen_pixels(action, view) for action in dialect.actions(text, view)]
    except (SyntaxError, ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        actions = []  # All or none: half a sequence could do harm.
    return actions, dialect.thought(text)
