"""How each screen agent's authors lay out a task and its history as turns."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tokenizers import Tokenizer

from monet_ov.inputs.messages import Media, Part, Turn, Verbatim
from monet_ov.inputs.visuals import Visual
from monet_ov.options import PROMPTS
from monet_ov.replies.agent_steps import AgentStep

BOX_TOKENS = ("<|box_start|>", "<|box_end|>")
BOX = re.compile(r"(?<=_box=')(?:<\|box_start\|>)?(\([\w, ]+\))(?:<\|box_end\|>)?")


@dataclass(frozen=True)
class Moment:
    """A step as the model is shown it."""

    number: int  # from 1
    screenshot: Media | Visual | None  # None once it has left the window
    feedback: str | None
    step: AgentStep | None = None  # None for the step that is being asked for

    def user_turn(self, text: str = "") -> list[Turn]:
        said = "\n".join(filter(None, [self.feedback, text]))
        parts = tuple(part for part in (self.screenshot, said) if part is not None and part != "")
        return [Turn("user", parts)] if parts else []

    def reply_turn(self) -> list[Turn]:
        return [Turn("assistant", (self.step.text,))] if self.step else []

    def summary(self, wording: str) -> str:
        return wording.format(step_num=self.number, action=self.step.summary if self.step else "")

    def summary_after_feedback(self, wording: str) -> str:
        """For a step that has no user's turn left to hold its feedback."""
        return "\n".join(filter(None, [self.feedback, self.summary(wording)]))


Wording = dict[str, str]


def _opencua(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Turn]:
    """The task comes last. Past steps are summaries, and those without a screenshot share one turn."""
    *past, now = moments
    if older := [each.summary_after_feedback(wording["step"]) for each in past if each.screenshot is None]:
        yield Turn("assistant", ("\n".join(older),))
    for each in past[len(older) :]:
        yield from each.user_turn()
        yield Turn("assistant", (each.summary(wording["step"]),))
    yield from now.user_turn(wording["instruction"].format(instruction=task))


def _evocua(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Turn]:
    """The task and a list of the older steps go with the oldest screenshot."""
    older = [each.summary_after_feedback(wording["step"]) for each in moments if each.screenshot is None]
    opening = wording["instruction"].format(instruction=task, previous="\n".join(older) or "None")
    for index, each in enumerate(moments[len(older) :]):
        yield from each.user_turn("" if index else opening)
        yield from each.reply_turn()


def _ui_tars(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Turn]:
    """The task has a turn of its own."""
    yield Turn("user", (wording["instruction"].format(instruction=task),))
    for each in moments:
        yield from each.user_turn()
        yield from each.reply_turn()


def _tool_user(wording: Wording, task: str, moments: Sequence[Moment]) -> Iterator[Turn]:
    """The task goes with the first screenshot, and stays when that is gone."""
    for index, each in enumerate(moments):
        reminder = "" if each.screenshot is None else wording.get("next", "")
        yield from each.user_turn(reminder if index else task)
        yield from each.reply_turn()


@dataclass(frozen=True)
class AgentPrompt:
    wording: Wording
    arrange: Callable[[Wording, str, Sequence[Moment]], Iterator[Turn]]
    window: int  # screenshots, the current one included
    past_steps: int | None = None  # None: all
    has_box_tokens: bool = False

    def turns(self, task: str, moments: Sequence[Moment], tokenizer: Tokenizer) -> list[Turn]:
        turns = list(self.arrange(self.wording, task, moments))
        ids = [tokenizer.token_to_id(token) for token in BOX_TOKENS]
        if not self.has_box_tokens or None in ids:
            return turns
        return [replace(turn, parts=tuple(_with_box_tokens(turn.parts, *ids))) for turn in turns]


def _with_box_tokens(parts: Sequence[Part], start: int, end: int) -> Iterator[Part]:
    """UI-TARS was trained with these control tokens around each position, and a reply's text lacks them."""
    for part in parts:
        if not isinstance(part, str):
            yield part
            continue
        for index, text in enumerate(BOX.split(part)):
            yield from (Verbatim((start,)), text, Verbatim((end,))) if index % 2 else (text,)


OPENCUA = AgentPrompt(PROMPTS["opencua-agent"], _opencua, window=3, past_steps=10)
# By preset.
AGENT_PROMPTS = {
    "opencua-grounding": replace(OPENCUA, wording=OPENCUA.wording | PROMPTS["opencua-grounding"]),
    "ui-tars": AgentPrompt(PROMPTS["ui-tars"], _ui_tars, window=5, has_box_tokens=True),
    "ui-tars-1.5": AgentPrompt(PROMPTS["ui-tars-1.5"], _ui_tars, window=5, has_box_tokens=True),
    "computer-use": AgentPrompt(PROMPTS["computer-use"], _tool_user, window=3),
    "evocua": AgentPrompt(PROMPTS["evocua"], _evocua, window=5),
    "fara": AgentPrompt(PROMPTS["fara"], _tool_user, window=3),
}
