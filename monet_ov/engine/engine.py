"""Serves requests on one loaded model: from turns to pieces of text and the reply."""

import threading
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.composing import compose_reply
from monet_ov.engine.context import Context
from monet_ov.engine.encoder import Encoder, Work
from monet_ov.engine.steps import generate_steps
from monet_ov.engine.transcript import Transcript
from monet_ov.engine.turnstile import Turnstile
from monet_ov.errors import MonetError, collecting_notices
from monet_ov.inputs.decoder_input import DecoderInput, build_input, count_tokens
from monet_ov.inputs.messages import Turn
from monet_ov.inputs.template import ChatTemplate
from monet_ov.inputs.visuals import Visual
from monet_ov.manifest import read_manifest
from monet_ov.models import load_processor
from monet_ov.options import Options, resolve_options
from monet_ov.replies.reply import Piece, Stats
from monet_ov.runtime.network import Network

if TYPE_CHECKING:
    from monet_ov.engine.schema import SchemaGuide


@dataclass(frozen=True)
class Run:
    """A checked request. Its work is done as `pieces` is read."""

    feed: DecoderInput
    transcript: Transcript
    pieces: Generator[Piece, None, None]


class Engine:
    def __init__(self, folder: Path, device: str, exact: bool, cache_dir: str | Path | None) -> None:
        self.manifest = read_manifest(folder)
        self.processor = load_processor(self.manifest)
        network = Network(folder, self.manifest, device, exact, cache_dir)
        self.template = ChatTemplate(folder, self.manifest.tokens)
        self._context: Context | None = Context(
            network, Encoder(network.vision, self.processor), self.manifest.embedding_size
        )
        self._turnstile = Turnstile()

    @property
    def context(self) -> Context:
        if self._context is None:
            raise MonetError("This model is closed. Load it again.")
        return self._context

    def close(self) -> None:
        with self._turnstile.step():
            self._context = None

    def options(self, given: Mapping[str, Any]) -> Options:
        options = resolve_options(given, self.manifest.sampling)
        if options.force_latent and not (self.manifest.tokens.latent and options.latent_steps):
            raise MonetError("force_latent needs a model with latent tokens, such as Monet, and latent_steps above 0.")
        if not all(0 <= token < self.manifest.vocab_size for token in options.logit_bias):
            raise MonetError(f"logit_bias takes token ids from 0 to {self.manifest.vocab_size - 1}.")
        return options

    def guide(self, options: Options) -> "SchemaGuide | None":
        if not options.is_constrained:
            return None
        from monet_ov.engine.schema import SchemaGuide  # llguidance is optional.

        return SchemaGuide(options, self.template.tokenizer, self.manifest)

    def feed(self, turns: Sequence[Turn], options: Options, cancel: threading.Event | None = None) -> DecoderInput:
        capacity = self.context.network.decoder.capacity
        return build_input(turns, self.template, self.manifest, self.processor, options, capacity, cancel)

    def count_tokens(self, turns: Sequence[Turn], options: Options) -> int:
        return count_tokens(turns, self.template, self.manifest, self.processor, options)

    def features(self, visual: Visual) -> Floats:
        with self._step():
            return self.context.encoder.features(visual, Work()).copy()

    def last_hidden_state(self, feed: DecoderInput, cancel: threading.Event | None) -> Floats:
        with self._step(cancel=cancel):
            hidden: Floats = self.context.hidden_states(feed, Work())[0]
        return hidden

    def token_embeddings(self, token_ids: list[int]) -> Floats:
        with self._step():
            return self.context.network.embed(token_ids)

    def start(self, turns: Sequence[Turn], options: Options, cancel: threading.Event | None = None) -> Run:
        began, guide = time.perf_counter(), self.guide(options)
        notices: list[str] = []
        with collecting_notices(notices):
            feed, work = self.feed(turns, options, cancel), Work()
        transcript = Transcript(self.template, self.manifest.tokens, options)
        prompt_tokens, preparation = len(feed), time.perf_counter() - began

        def pieces() -> Generator[Piece, None, None]:
            steps = generate_steps(self.context, feed, self.manifest, options, guide, work, self.template.tokenizer)
            seconds = []  # per step, without the time that the reader takes
            new: list[Piece] = []
            try:
                while transcript.finish_reason is None:
                    yield from new
                    with self._step(work, cancel), collecting_notices(notices):
                        step_began = time.perf_counter()
                        new = transcript.add(next(steps))
                        seconds.append(time.perf_counter() - step_began)
            finally:
                self._turnstile.leave(work)
            stats = Stats(
                devices=self.context.network.devices,
                prompt_tokens=prompt_tokens,
                image_tokens=sum(map(len, feed.visuals)),
                cached_tokens=work.cached_tokens,
                encoded_images=work.encoded_images,
                new_tokens=len(seconds),
                vision_seconds=work.vision_seconds,
                first_token_seconds=preparation + seconds[0],
                tokens_per_second=float(1 / np.mean(seconds[1:])) if seconds[1:] else 0.0,
            )
            yield from new[:-1]
            reply = compose_reply(transcript, feed, self.manifest, self.processor, options, stats, notices)
            yield replace(new[-1], reply=reply)

        return Run(feed, transcript, pieces())

    @contextmanager
    def _step(self, holder: object = None, cancel: threading.Event | None = None) -> Iterator[None]:
        with self._turnstile.step(holder):
            self.context.network.compiler.cancel = cancel
            yield
