"""Turns steps into text as they come, and at the end into a Reply."""

import json
from dataclasses import dataclass, replace

import numpy as np
from tokenizers.decoders import DecodeStream

from monet_ov.arrays import Floats
from monet_ov.engine.steps import Step
from monet_ov.engine.thinking import OpenThought, find_thought
from monet_ov.inputs.messages import Part, Verbatim
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.inputs.template import ChatTemplate
from monet_ov.manifest import Manifest, SpecialTokens
from monet_ov.options import Options
from monet_ov.presets import screen_agent
from monet_ov.replies.confidence import TokenLogprob, leaf_confidence
from monet_ov.replies.grounding import View, find_marks
from monet_ov.replies.reply import LATENT_MARK, Piece, Reply, Stats, last_boxed
from monet_ov.replies.tool_calls import ToolCallReader
from monet_ov.tools import ToolCall


class Transcript:
    def __init__(
        self, template: ChatTemplate, tokens: SpecialTokens, options: Options, is_thinking: bool = False
    ) -> None:
        self._tokenizer = template.tokenizer
        self._tokens = tokens
        self._left_out = frozenset() if options.keep_special_tokens else template.framing_tokens
        self._stop_texts = options.stop_texts
        self._decoder = DecodeStream(skip_special_tokens=False)
        self._calls = ToolCallReader(self._tokenizer, options.json_schema is not None) if options.tools else None
        self._began_thinking = is_thinking
        # Programs parse the text of a constrained reply, so its thought is left out.
        self._hidden = OpenThought(self._tokenizer) if is_thinking and options.is_constrained else None
        self._shown_text = self._shown_logprobs = 0  # how much of each the pieces have given out
        self._ends: list[int] = []  # the text's length after each step
        self.steps: list[Step] = []
        self.text = ""
        self.logprobs: list[TokenLogprob] = []
        self.spelled: list[tuple[str, Step]] = []  # the steps outside latent spans, each with the text that it adds
        self.finish_reason: str | None = None

    def add(self, step: Step) -> list[Piece]:
        """Return what can now be shown. The last step gives at least one piece."""
        closes_span = bool(self.steps) and self.steps[-1].latent is not None
        self.steps.append(step)
        self.finish_reason = step.finish_reason
        if step.logprob:
            self.logprobs.append(step.logprob)
        if step.opens_span:
            self.text += self._calls.flush(is_last=bool(step.finish_reason)) if self._calls else ""
            return self._add_mark()
        has_text = step.latent is None and not closes_span and step.finish_reason != "stop"
        if has_text and not (self._hidden and self._hidden.takes(step.token)):
            decoded = "" if step.token in self._left_out else self._decoder.step(self._tokenizer, step.token) or ""
            self.spelled.append((decoded, step))
            self.text += self._calls.add(step.token, decoded) if self._calls else decoded
        if self._calls and step.finish_reason:
            self.text += self._calls.flush(is_last=True)
        self._ends.append(len(self.text))
        if cuts := [found for stop in self._stop_texts if (found := self.text.find(stop, self._shown_text)) >= 0]:
            self.text = self.text[: min(cuts)]
            self.finish_reason = "stop"
        end = len(self.text) if self.finish_reason else self._safe_end()
        deltas = self._calls.take_deltas() if self._calls else ()
        has_news = end > self._shown_text or deltas or self.finish_reason
        return [replace(self._piece(end), tool_calls=deltas)] if has_news else []

    def _add_mark(self) -> list[Piece]:
        """The mark is a piece of its own, and is shown at once, so no stop text can match it."""
        held_back = [self._piece(len(self.text))] if len(self.text) > self._shown_text else []
        self.text += LATENT_MARK
        self._ends.append(len(self.text))
        return [*held_back, self._piece(len(self.text))]

    def _piece(self, end: int) -> Piece:
        piece = Piece(self.text[self._shown_text : end], logprobs=tuple(self.logprobs[self._shown_logprobs :]))
        self._shown_text = end
        self._shown_logprobs = len(self.logprobs)
        return piece

    def _safe_end(self) -> int:
        """Hold back an ending that may grow into a stop text."""
        starts = range(self._shown_text, len(self.text))
        return next(
            (at for at in starts if any(stop.startswith(self.text[at:]) for stop in self._stop_texts)), len(self.text)
        )

    @property
    def thought(self) -> str | None:
        return find_thought(self.decoded(with_control_tokens=True), self._tokenizer, self._began_thinking)

    @property
    def tool_calls(self) -> list[ToolCall]:
        return self._calls.calls if self._calls else []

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


@dataclass(frozen=True)
class Trace:
    """What `explain` needs to run a reply again."""

    inputs: DecoderInput
    prompt_tokens: int
    steps: list[Step]
    text_steps: list[int]  # the indices of those that gave text


def compose_reply(
    transcript: Transcript,
    inputs: DecoderInput,
    manifest: Manifest,
    processor: Processor,
    options: Options,
    stats: Stats,
    notices: list[str],
) -> Reply:
    text = transcript.text
    view = _view(inputs, processor)
    agent = screen_agent(options.preset, manifest)
    actions, thought = agent.read(text, view) if agent else ([], None)
    # Control tokens delimit Qwen2-VL's boxes.
    boxes, points = find_marks(transcript.decoded(with_control_tokens=True), view) if view else ([], [])
    # Only the stop token shows that the JSON is whole: a stop text may have cut it.
    is_whole = transcript.steps[-1].finish_reason == "stop"
    calls = transcript.tool_calls
    has_data = options.json_schema is not None and is_whole and not calls
    return Reply(
        text=text,
        answer=last_boxed(text),
        token_ids=[step.token for step in transcript.steps],
        finish_reason="tool_calls" if calls and is_whole else str(transcript.finish_reason),
        latents=transcript.latents,
        boxes=boxes,
        points=points,
        actions=actions,
        thought=thought or transcript.thought,
        data=json.loads("".join(text for text, _ in transcript.spelled)) if has_data else None,
        stats=stats,
        logprobs=None if options.logprobs is None else transcript.logprobs,
        confidence=_confidence(transcript) if has_data and options.logprobs is not None else None,
        tool_calls=calls,
        notices=list(dict.fromkeys(notices)),
        hidden_states=_layer_states(transcript.steps, options),
        _view=view,
        _trace=_trace(transcript, inputs, stats) if transcript.latents else None,
    )


def _layer_states(steps: list[Step], options: Options) -> dict[int, Floats] | None:
    return {layer: np.stack([step.layer_states[layer] for step in steps]) for layer in options.hidden_layers} or None


def _trace(transcript: Transcript, inputs: DecoderInput, stats: Stats) -> Trace:
    spelled = {id(step) for _, step in transcript.spelled}
    text_steps = [index for index, step in enumerate(transcript.steps) if id(step) in spelled]
    return Trace(inputs, stats.prompt_tokens, transcript.steps, text_steps)


def _confidence(transcript: Transcript) -> dict[str, float]:
    return leaf_confidence([(text, step.logprob.logprob) for text, step in transcript.spelled if step.logprob])


def _view(inputs: DecoderInput, processor: Processor) -> View | None:
    """Coordinates refer to the latest image, or failing that to the latest clip."""
    visuals = [visual for visual in inputs.visuals if visual.kind == "image"] or inputs.visuals
    if not visuals:
        return None
    latest = visuals[-1]
    seen = processor.coordinate_frame(latest.layout)
    view = View(len(visuals) - 1, latest.original_size, seen, visual=latest)
    return replace(view, load=latest.picture.upright, page=latest.picture.page) if latest.picture else view
