"""Runs an export beside its source checkpoint, and compares them stage by stage."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from monet_ov import samples
from monet_ov.arrays import Floats
from monet_ov.engine.engine import Engine
from monet_ov.errors import MonetError, reported_as
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.reference import Reference
from monet_ov.inputs.decoder_input import DecoderInput, Entry
from monet_ov.inputs.messages import read_turns
from monet_ov.manifest import Manifest, Source, StoredFile
from monet_ov.models.pixels import normalise
from monet_ov.models.qwen2_vl.config import VisionConfig
from monet_ov.models.qwen2_vl.patches import cut_patches
from monet_ov.replies.reply import final_reply

QUESTION, NEW_TOKENS = "What color is the leftmost shape?", 32
# Relative error allowed, with room for a device's 16-bit arithmetic. Unrelated values differ by 1 or more.
LIMITS = {"fp32": 0.05, "fp16": 0.05, "int8": 0.15, "int4": 0.6}


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    device: str
    error: float
    limit: float
    passed: bool
    detail: str


@dataclass(frozen=True)
class Report:
    stages: list[Stage]

    @property
    def passed(self) -> bool:
        return all(stage.passed for stage in self.stages)


@dataclass(frozen=True, kw_only=True)
class _Recording:
    """What the export computed."""

    feed: DecoderInput
    features: Floats
    hidden: Floats  # after the prompt and after each new token
    logits: Floats
    is_latent: list[bool]
    devices: dict[str, str]


def verify(
    model: str | Path,
    *,
    checkpoint: str | Path | None = None,
    image: Any = None,
    prompt: str | None = None,
    device: str = "auto",
) -> Report:
    """Each stage of the source is given the export's own inputs, so an error shows where it arises."""
    folder = Path(model).expanduser()
    engine = Engine(folder, device, exact=False, cache_dir=None)
    manifest = engine.manifest
    source = _open_source(manifest, checkpoint)
    changed = [name for name, stored in manifest.files.items() if StoredFile.of(folder / name) != stored]
    files = _stage("files", "", len(changed), 0, f"changed since the export: {', '.join(changed)}" if changed else "")
    try:
        ours = _record(engine, prompt or QUESTION, samples.picture() if image is None else image)
    except MonetError:
        if changed:
            return Report([files])
        raise
    finally:
        engine.close()  # A 7B export and its source do not fit in memory together.
    return Report([files, *_compare(ours, Reference(source), manifest)])


def _open_source(manifest: Manifest, checkpoint: str | Path | None) -> Checkpoint:
    recorded = manifest.source
    if checkpoint is not None:
        folder = Path(checkpoint).expanduser()
        subfolder = None if (folder / "config.json").is_file() else recorded.subfolder
        revision = None if folder.is_dir() else recorded.revision
        recorded = Source(checkpoint=str(checkpoint), subfolder=subfolder, revision=revision, lora=recorded.lora)
    with reported_as("Cannot open the source", MonetError, fix="Name it with --checkpoint."):
        source = Checkpoint(recorded)
    shape = tuple(source.skeleton.lm_head.weight.shape)
    if (source.architecture.model_type, shape) != (manifest.model_type, (manifest.vocab_size, manifest.hidden_size)):
        raise MonetError(f"{source.files.name} is not the source of this export: their architectures differ.")
    return source


def _record(engine: Engine, prompt: str, image: Any) -> _Recording:
    options = {"max_tokens": NEW_TOKENS, "temperature": 0, "prompt_lookup": False}
    run = engine.start(read_turns(prompt, [image]), engine.options(options))
    reply = final_reply(run.pieces)
    if engine.manifest.tokens.latent and not reply.latents:
        run = engine.start(read_turns(prompt, [image]), engine.options(options | {"force_latent": True}))
        final_reply(run.pieces)
    steps, network = run.transcript.steps, engine.context.network
    return _Recording(
        feed=run.feed,
        features=engine.features(run.feed.visuals[0]),
        hidden=np.stack([step.hidden for step in steps]),
        logits=np.stack([network.logits(step.hidden) for step in steps]),
        is_latent=[step.latent is not None for step in steps],
        devices=network.devices,
    )


def _compare(ours: _Recording, source: Reference, manifest: Manifest) -> list[Stage]:
    vision, [visual], limit = VisionConfig(**manifest.vision), ours.feed.visuals, LIMITS[manifest.weight_format]
    patches = normalise(cut_patches(visual.frames, vision), vision.mean, vision.std).reshape(
        len(visual) * vision.merge_size**2, -1
    )
    features = source.features(
        patches, (1, visual.layout.grid[1] * vision.merge_size, visual.layout.grid[2] * vision.merge_size)
    )

    def embedding(entry: Entry) -> Floats:
        if isinstance(entry, bytes):
            return np.frombuffer(entry, np.float32)
        return source.embedding(entry) if isinstance(entry, int) else ours.features[entry.number]

    embeddings = np.stack([embedding(entry) for entry in ours.feed.entries])
    hidden = source.hidden_states(embeddings, np.array(ours.feed.positions, np.int64).T)[-len(ours.hidden) :]
    logits = source.logits(hidden)
    agreement = f"the top token agrees at {(logits.argmax(1) == ours.logits.argmax(1)).sum()} of {len(logits)} steps"
    centred = (rows - rows.mean(1, keepdims=True) for rows in (ours.logits, logits))  # A shift changes no probability.
    tower_limit = min(limit, LIMITS["int8"])  # The tower never goes down to INT4.
    tower_error = _error(ours.features, features)
    stages = [
        _stage("image features", ours.devices["vision"], tower_error, tower_limit, f"{len(features)} tokens"),
        _stage("logits", ours.devices["decoder"], _error(*centred), limit, agreement),
    ]
    if any(ours.is_latent):
        error = _error(ours.hidden[ours.is_latent], hidden[ours.is_latent])
        stages.append(_stage("latents", ours.devices["decoder"], error, limit, f"{sum(ours.is_latent)} steps"))
    return stages


def _error(ours: Floats, source: Floats) -> float:
    """The mean over rows of their relative distance."""
    return float(np.mean(np.linalg.norm(ours - source, axis=1) / np.linalg.norm(source, axis=1)))


def _stage(name: str, device: str, error: float, limit: float, detail: str) -> Stage:
    return Stage(name=name, device=device, error=error, limit=limit, passed=error <= limit, detail=detail)
