"""The caller's side of one request: it waits for the scheduler, runs the tower, and keeps count of what both cost."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import accumulate
from queue import Empty
from typing import Self

from monet_ov.arrays import Floats
from monet_ov.engine.drafts import CallCosts
from monet_ov.engine.encoder import Encoder
from monet_ov.engine.scheduler import StepLoop
from monet_ov.engine.sequence import Compile, Message, NeedsFeatures, Output, Sequence
from monet_ov.engine.threads import Cancel, at_work, refuse_fork
from monet_ov.errors import MonetError, raise_if_cancelled
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.inputs.visuals import Visual
from monet_ov.notices import Observer
from monet_ov.progress import Progress, progress_bar
from monet_ov.replies.reply import Stats
from monet_ov.runtime.runtime import Runtime

CANCEL_POLL_SECONDS = 0.1  # Each wake-up takes a core from the step that is running.

_this_thread = threading.local()


@dataclass(frozen=True)
class Loaded:
    """All that closing a model frees. A request holds none of it between its steps."""

    runtime: Runtime
    encoder: Encoder
    loop: StepLoop


class Request(Observer):
    def __init__(
        self,
        loaded: Callable[[], Loaded],
        cancel: threading.Event | None,
        progress: Callable[[Progress], object] | None,
    ) -> None:
        """`loaded` raises once the model is closed."""
        super().__init__()
        self._loaded = loaded
        self.cancel = Cancel(cancel)
        self.progress = progress
        self.costs = CallCosts()
        self._bar = ExitStack()
        self._cached_tokens = 0
        self._calls = 0
        self._guesses = 0
        self._encoded_images = 0
        self._vision_seconds = 0.0
        self._compile_seconds = 0.0
        self._graphs_to_compile = 0
        self._graphs_compiled = 0
        self.preparation_seconds = 0.0
        self._step_seconds: list[float] = []
        self._reported: dict[str, int] = {}
        self._on_run_advanced: Callable[[float], None] = lambda _fraction: None

    @contextmanager
    def scheduled(self, inputs: DecoderInput, wants_logits: bool, layers: Iterable[int] = ()) -> Iterator[Sequence]:
        """A sequence, for as long as the block lasts. The caller may append to `inputs` between calls of `forward`."""
        needed = {"embeddings", "decoder"}
        if wants_logits:
            needed.add("head")
        if any(visual.features is None for visual in inputs.visuals):
            needed.add("vision")
        self._graphs_to_compile = len(needed & self._loaded().runtime.uncompiled())
        self.progress = self._bar.enter_context(progress_bar(self.progress))
        sequence = Sequence(inputs, self.notices, wants_logits, layers)
        try:
            yield sequence
        finally:
            self._bar.close()
            with suppress(MonetError):
                self._loaded().loop.finish(sequence)

    def forward(self, sequence: Sequence, wanted: int = 1, guesses: list[int] | None = None) -> list[Output]:
        """Compute the input, and give the outputs of its `wanted` last positions and of the guesses after them."""
        self._refuse_reentry()
        sequence.ask(wanted, guesses or [], reports_progress=self.progress is not None)
        began = time.perf_counter()
        self._loaded().loop.submit(sequence)
        while True:
            match self._next_message(sequence):
                case list() as outputs:
                    sequence.inputs.drop_last(sequence.guessed)
                    self._cached_tokens = sequence.cached_tokens or 0
                    if self._calls:  # The first is the prompt's.
                        self.costs.record(sequence.guessed, time.perf_counter() - began, sequence.others)
                    self._calls += 1
                    self._guesses += sequence.guessed
                    self.progress = None  # Progress ends with the prompt.
                    self._bar.close()
                    return outputs
                case NeedsFeatures(keys):
                    self._supply_features(sequence, keys)
                    self._loaded().loop.submit(sequence)
                case Progress() as progress:
                    self._report(progress)
                case Compile(None):
                    self.compile_started()
                case Compile(float(seconds)):
                    self.compile_ended(seconds)
                case Exception() as error:
                    self.check_cancel()  # Closing the model stops its run with an error that says less.
                    raise error

    def _next_message(self, sequence: Sequence) -> Message:
        while True:
            self.check_cancel()
            with suppress(Empty):
                return sequence.outbox.get(timeout=CANCEL_POLL_SECONDS)

    def _supply_features(self, sequence: Sequence, keys: list[bytes]) -> None:
        """Give the sequence the features of these visuals, and let go of earlier ones."""
        visuals = {visual.key: visual for visual in sequence.inputs.visuals}
        *starts, total = accumulate(map(len, visuals.values()), initial=0)
        start_of = dict(zip(visuals, starts, strict=True))
        sequence.features = {key: features for key, features in sequence.features.items() if key in keys}
        for key in [key for key in keys if key not in sequence.features]:
            sequence.features[key] = self.features(visuals[key], start_of[key], total)

    def features(self, visual: Visual, done: int, total: int) -> Floats:
        """Progress is told as if `done` of `total` visual tokens came before."""

        def advance(tokens: int) -> None:
            self._report(Progress("vision", done + tokens, total))

        self._refuse_reentry()
        # Tiles and frames take many short runs. A whole image takes one, which may last minutes.
        tokens_per_run = len(visual) if len(visual.frames) == 1 else 0
        self._on_run_advanced = lambda fraction: advance(int(fraction * tokens_per_run))
        compiling_before = self._compile_seconds
        features, seconds = self._loaded().encoder.features(visual, advance)
        if seconds:
            self._encoded_images += 1
            self._vision_seconds += seconds - (self._compile_seconds - compiling_before)
        advance(len(visual))
        return features

    @contextmanager
    def observing(self) -> Iterator[Self]:
        with at_work(), super().observing():
            refuse_fork()
            yield self

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """For work that runs no graph."""
        began = time.perf_counter()
        with self.observing():
            yield
        self.preparation_seconds += time.perf_counter() - began

    @contextmanager
    def stepping(self) -> Iterator[None]:
        """For one token. Its time leaves out compiling, and what the reader takes between tokens."""
        began = time.perf_counter()
        compiling_before = self._compile_seconds
        with self.observing():
            self.check_cancel()
            yield
        # A request that came in the middle of a compile is told of all of it.
        self._step_seconds.append(max(time.perf_counter() - began - (self._compile_seconds - compiling_before), 1e-6))

    def stats(self, prompt_tokens: int, image_tokens: int, thought_tokens: int) -> Stats:
        runtime = self._loaded().runtime
        first, *later = self._step_seconds
        accepted = len(self._step_seconds) - self._calls  # Any other token took a call.
        return Stats(
            devices=runtime.devices,
            activations=runtime.activations,
            prompt_tokens=prompt_tokens,
            image_tokens=image_tokens,
            cached_tokens=self._cached_tokens,
            encoded_images=self._encoded_images,
            new_tokens=len(self._step_seconds),
            vision_seconds=self._vision_seconds,
            first_token_seconds=self.preparation_seconds + first,
            tokens_per_second=len(later) / sum(later) if later else 0.0,
            compile_seconds=self._compile_seconds,
            thought_tokens=thought_tokens,
            accepted_tokens=accepted,
            rejected_tokens=self._guesses - accepted,
            decoder_calls=self._calls - 1,
        )

    def _report(self, progress: Progress) -> None:
        """Only what moves forward: a preempted sequence does some of its work again."""
        if self.progress and progress.done > self._reported.get(progress.stage, -1):
            self._reported[progress.stage] = progress.done
            _this_thread.is_in_callback = True
            try:
                self.progress(progress)
            finally:
                _this_thread.is_in_callback = False

    def _refuse_reentry(self) -> None:
        """A callback is called while its own request holds the tower or a place in the batch."""
        if getattr(_this_thread, "is_in_callback", False):
            raise MonetError("A progress callback cannot run a model. Do that once its request has ended.")

    def check_cancel(self) -> None:
        self._loaded()
        raise_if_cancelled(self.cancel)

    def compile_started(self) -> None:
        self._graphs_to_compile = max(self._graphs_to_compile, self._graphs_compiled + 1)
        self._report(Progress("compile", self._graphs_compiled, self._graphs_to_compile))

    def compile_ended(self, seconds: float) -> None:
        self._compile_seconds += seconds
        self._graphs_compiled += 1
        self._graphs_to_compile = max(self._graphs_to_compile, self._graphs_compiled)
        self._report(Progress("compile", self._graphs_compiled, self._graphs_to_compile))

    def run_advanced(self, fraction: float) -> None:
        self._on_run_advanced(fraction)
