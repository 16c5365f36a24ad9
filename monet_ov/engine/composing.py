"""Puts a finished transcript and what can be read out of it into a Reply."""

import json
from dataclasses import dataclass, replace

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.steps import Step
from monet_ov.engine.transcript import Transcript
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.manifest import Manifest
from monet_ov.options import Options
from monet_ov.replies.confidence import leaf_confidence
from monet_ov.replies.dialects import read_actions
from monet_ov.replies.grounding import View, find_marks
from monet_ov.replies.reply import Reply, Stats, last_boxed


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
    actions, thought = read_actions(text, view, options.preset, manifest.family.acts)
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
