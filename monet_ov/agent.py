"""OpenCUA working on a task."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from monet_ov.engine.engine import Engine
from monet_ov.errors import MonetError
from monet_ov.inputs.messages import Turn, read_turns
from monet_ov.inputs.visuals import Visual
from monet_ov.options import PROMPTS
from monet_ov.replies.actions import section
from monet_ov.replies.reply import Reply, final_reply

# The history window of OpenCUA's authors, the current step not counted.
PAST_SCREENSHOTS, PAST_STEPS = 2, 10


class Agent:
    """Made by `Model.agent`. It proposes actions, and never carries them out."""

    def __init__(self, engine: Engine, task: str, options: Mapping[str, Any]) -> None:
        if not engine.manifest.family.acts:
            raise MonetError(f"An agent needs an OpenCUA model, and this one is {engine.manifest.family.title}.")
        self._engine, self._wording = engine, PROMPTS["opencua-agent"]
        self._options = engine.options(options)
        if self._options.system is None:
            self._options = replace(self._options, system=self._wording["system"])
        self._request = self._wording["instruction"].format(instruction=task)
        self._steps: list[str] = []
        self._screenshots: list[Visual] = []  # of the latest steps

    def step(self, screenshot: Any) -> Reply:
        """Show the screen as it is now, and get the next actions."""
        run = self._engine.start([*self._history(), *read_turns(self._request, [screenshot])], self._options)
        reply = final_reply(run.pieces)
        action = section(reply.text, "Action") or reply.text
        self._steps.append(self._wording["step"].format(step_num=len(self._steps) + 1, action=action))
        self._screenshots = run.feed.visuals[-PAST_SCREENSHOTS:]
        return reply

    def _history(self) -> list[Turn]:
        older, latest = self._steps[-PAST_STEPS:-PAST_SCREENSHOTS], self._steps[-PAST_SCREENSHOTS:]
        turns = [Turn("assistant", ("\n".join(older),))] if older else []
        for screenshot, step in zip(self._screenshots, latest, strict=True):
            turns += [Turn("user", (screenshot,)), Turn("assistant", (step,))]
        return turns
