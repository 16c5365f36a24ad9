"""The caller's side of one request: it waits for the scheduler, and runs the vision tower when asked to."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from queue import Empty
from typing import Self

from monet_ov.engine.call_costs import CallCosts
from monet_ov.engine.encoder import Encoder
from monet_ov.engine.head_drafter import HeadDraft
from monet_ov.engine.meter import Meter
from monet_ov.engine.outbox import CompileEnded, CompileStarted, Computed, Failed, NeedsFeatures, Output
from monet_ov.engine.reporter import ProgressReporter, refuse_in_callback
from monet_ov.engine.scheduler import StepLoop
from monet_ov.engine.sequence import Sequence
from monet_ov.engine.threads import Cancel, at_work, refuse_fork
from monet_ov.errors import MonetError, raise_if_cancelled
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.inputs.visuals import Visual
from monet_ov.notices import Observer
from monet_ov.runtime.runtime import Runtime
from monet_ov.utils.arrays import Floats
from monet_ov.utils.progress import Progress, ProgressCallback

CANCEL_POLL_SECONDS = 0.1  # Each wake-up takes a core from the step that is running.


@dataclass(frozen=True)
class Loaded:
    """A loaded model's runtime, vision encoder and scheduler loop, which are freed when the model is closed."""

    # A request holds none of these between its steps.
    runtime: Runtime
    encoder: Encoder
    loop: StepLoop


class Request(Observer):
    """One call to a model, on the caller's thread: it submits work to the scheduler, encodes images and times both.

    It also collects the call's warnings, reports its progress and checks for its cancellation.
    """

    def __init__(
        self, loaded: Callable[[], Loaded], cancel: threading.Event | None, progress: ProgressCallback | None
    ) -> None:
        """Set up one call to a model, which setting `cancel` stops and whose progress goes to `progress`.

        `loaded` returns the model's runtime, vision encoder and scheduler loop, or raises once the model is closed.
        """
        super().__init__()
        self._loaded = loaded
        self.cancel = Cancel(cancel)
        self.progress = ProgressReporter(progress)
        self.meter = Meter()
        self.costs = CallCosts()
        self._on_run_advanced: Callable[[float], None] = lambda _fraction: None

    @property
    def runtime(self) -> Runtime:
        return self._loaded().runtime

    @contextmanager
    def scheduled(self, inputs: DecoderInput, wants_logits: bool, layers: Iterable[int] = ()) -> Iterator[Sequence]:
        """Yield a scheduler sequence for `inputs`, to pass to `forward`, and release it when the block ends.

        Its outputs hold logits if `wants_logits`, and the input of each decoder layer in `layers`. The caller may
        append to `inputs` between calls of `forward`.
        """
        needed = {"embeddings", "decoder"}
        if wants_logits:
            needed.add("head")
        if any(visual.features is None for visual in inputs.visuals):
            needed.add("vision")
        self.progress.start(graphs_to_compile=len(needed & self.runtime.uncompiled()))
        sequence = Sequence(inputs, self.notices, wants_logits, layers)
        try:
            yield sequence
        finally:
            self.progress.close()
            with suppress(MonetError):
                self._loaded().loop.finish(sequence)

    def forward(self, sequence: Sequence, wanted: int = 1, draft: list[int] | HeadDraft | None = None) -> list[Output]:
        """Have the scheduler run the decoder on the sequence's new positions and the `draft` tokens, and wait for it.

        Returns the outputs of the input's last `wanted` positions, then those of the draft tokens, which are left in
        `sequence.draft`.
        """
        refuse_in_callback()
        sequence.ask(wanted, draft or [], reports_progress=self.progress.callback is not None)
        began = time.perf_counter()
        is_starting = not self.meter.decoder_calls and "decoder" in self.runtime.uncompiled()
        self._loaded().loop.submit(sequence)
        if is_starting:
            self._encode_ahead(sequence)
        waiting_since = time.perf_counter()
        while True:
            self.check_cancel()
            try:
                message = sequence.outbox.get(timeout=CANCEL_POLL_SECONDS)
            except Empty:
                continue
            match message:
                case Computed(outputs):
                    sequence.inputs.drop_last(sequence.drafted)
                    self._count_call(sequence, draft, time.perf_counter() - began)
                    self.progress.close()  # Progress ends with the prompt.
                    return outputs
                case NeedsFeatures(keys):
                    self._supply_features(sequence, keys)
                    self._loaded().loop.submit(sequence)
                case Progress() as progress:
                    self.progress.report(progress)
                case CompileStarted():
                    self.compile_started()
                case CompileEnded(seconds, at):  # A compile that ran beside the tower delayed the request less.
                    self.compile_ended(min(seconds, max(0.0, at - waiting_since)))
                case Failed(error):
                    self.check_cancel()  # Closing the model stops its run with an error that says less.
                    raise error

    def _count_call(self, sequence: Sequence, draft: list[int] | HeadDraft | None, seconds: float) -> None:
        if isinstance(draft, HeadDraft):
            self.costs.record(sequence.drafted, seconds - draft.seconds, sequence.others, draft.step_seconds)
        elif self.meter.decoder_calls:  # The first is the prompt's.
            self.costs.record(sequence.drafted, seconds, sequence.others)
        self.meter.decoder_calls += 1
        self.meter.draft_tokens += sequence.drafted
        self.meter.cached_tokens = sequence.cached_tokens or 0

    def _encode_ahead(self, sequence: Sequence) -> None:
        """Encode the sequence's first image into the encoder's cache, while the scheduler compiles the decoder."""
        for visual in sequence.inputs.visuals[:1]:
            self._features_in(sequence, visual.key)

    def _supply_features(self, sequence: Sequence, keys: list[bytes]) -> None:
        """Encode the images and clips with these `keys` for the sequence, and drop its features of any others."""
        sequence.features = {key: features for key, features in sequence.features.items() if key in keys}
        for key in [key for key in keys if key not in sequence.features]:
            sequence.features[key] = self._features_in(sequence, key)

    def _features_in(self, sequence: Sequence, key: bytes) -> Floats:
        """Encode the sequence's image or clip with this `key`, and report progress over all of its distinct ones."""
        visuals = {visual.key: visual for visual in sequence.inputs.visuals}
        sizes = [len(visual) for visual in visuals.values()]
        return self.features(visuals[key], sum(sizes[: list(visuals).index(key)]), sum(sizes))

    def features(self, visual: Visual, done: int, total: int) -> Floats:
        """Encode an image or a clip. Its progress is reported as coming after `done` of `total` visual tokens."""

        def advance(tokens: int) -> None:
            self.progress.report(Progress("vision", done + tokens, total))

        refuse_in_callback()
        # Tiles and frames take many short runs. A whole image takes one, which may last minutes.
        tokens_per_run = len(visual) if len(visual.frames) == 1 else 0
        self._on_run_advanced = lambda fraction: advance(int(fraction * tokens_per_run))
        compiling_before = self.meter.compile_seconds
        features, seconds = self._loaded().encoder.features(visual, advance)
        if seconds:
            self.meter.encoded_images += 1
            self.meter.vision_seconds += seconds - (self.meter.compile_seconds - compiling_before)
        advance(len(visual))
        return features

    @contextmanager
    def observing(self) -> Iterator[Self]:
        with at_work(), super().observing():
            refuse_fork()
            yield self

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """Count the block as the request's preparation time, such as decoding a picture, and collect its warnings."""
        began = time.perf_counter()
        with self.observing():
            yield
        self.meter.preparation_seconds += time.perf_counter() - began

    def check_cancel(self) -> None:
        self._loaded()
        raise_if_cancelled(self.cancel)

    def compile_started(self) -> None:
        self.progress.report_compile(has_ended=False)

    def compile_ended(self, seconds: float) -> None:
        self.meter.compile_seconds += seconds
        self.progress.report_compile(has_ended=True)

    def run_advanced(self, fraction: float) -> None:
        self._on_run_advanced(fraction)
