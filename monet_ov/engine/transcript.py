"""Turns steps into text as they come: whole characters only, and nothing from a stop text on."""

from collections.abc import Sequence

import numpy as np
from tokenizers.decoders import DecodeStream

from monet_ov.arrays import Floats
from monet_ov.engine.steps import Step
from monet_ov.inputs.messages import Part, Verbatim
from monet_ov.inputs.template import ChatTemplate
from monet_ov.manifest import SpecialTokens
from monet_ov.replies.reply import LATENT_MARK


class Transcript:
    def __init__(self, template: ChatTemplate, tokens: SpecialTokens, stop_texts: Sequence[str]) -> None:
        self._tokenizer, self._tokens, self._stop_texts = template.tokenizer, tokens, stop_texts
        self._decoder = DecodeStream(skip_special_tokens=True)
        self._shown = 0
        self._ends: list[int] = []  # the text's length after each step
        self.steps: list[Step] = []
        self.text = ""
        self.finish_reason: str | None = None

    def add(self, step: Step) -> str:
        """Return the text that can now be shown."""
        self.steps.append(step)
        self.finish_reason = step.finish_reason
        if step.opens_span:
            self.text += LATENT_MARK
        elif step.latent is None and step.finish_reason != "stop":
            self.text += self._decoder.step(self._tokenizer, step.token) or ""
        self._ends.append(len(self.text))
        if cuts := [found for stop in self._stop_texts if (found := self.text.find(stop, self._shown)) >= 0]:
            self.text, self.finish_reason = self.text[: min(cuts)], "stop"
        start, self._shown = self._shown, len(self.text) if self.finish_reason else self._safe_end()
        return self.text[start : self._shown]

    def _safe_end(self) -> int:
        """Hold back an ending that may grow into a stop text."""
        starts = range(self._shown, len(self.text))
        return next(
            (at for at in starts if any(stop.startswith(self.text[at:]) for stop in self._stop_texts)), len(self.text)
        )

    @property
    def latents(self) -> list[Floats]:
        spans: list[list[Floats]] = []
        for step in self.steps:
            if step.opens_span:
                spans.append([])
            if step.latent is not None:
                spans[-1].append(step.latent)
        return [np.stack(span) for span in spans]

    def decoded(self, with_control_tokens: bool) -> str:
        """The text with no mark for latent spans."""
        ids = [step.token for step in self._shown_steps() if step.latent is None]
        return str(self._tokenizer.decode(ids, skip_special_tokens=not with_control_tokens)) + self._rest()

    def as_history(self) -> tuple[Part, ...]:
        """The reply as it was fed, latents included, so that a later turn finds it in the cache."""
        items = [step.token if step.latent is None else step.latent for step in self._shown_steps()]
        if items and not isinstance(items[-1], int) and self._tokens.latent:
            items.append(self._tokens.latent[1])
        return Verbatim(tuple(items)), self._rest()

    def _shown_steps(self) -> list[Step]:
        within = zip(self.steps, self._ends, strict=False)  # Ctrl-C may fall between the two appends.
        return [step for step, end in within if end <= len(self.text) and step.finish_reason != "stop"]

    def _rest(self) -> str:
        """The start of a token that a stop text cut in two."""
        return self.text[max((end for end in self._ends if end <= len(self.text)), default=0) :]
