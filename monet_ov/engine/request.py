"""The caller's side of one request: what it cost, what it was told, and whether it is still wanted."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from monet_ov.errors import Cancelled
from monet_ov.notices import sending_notices
from monet_ov.progress import Progress
from monet_ov.replies.reply import Stats
from monet_ov.runtime.observer import Observer, observed_by


class Request(Observer):
    def __init__(
        self,
        check_open: Callable[[], object],
        cancel: threading.Event | None = None,
        progress: Callable[[Progress], object] | None = None,
    ) -> None:
        self._check_open = check_open
        self._cancel = cancel
        self.progress = progress
        self.notices: list[str] = []
        self.cached_tokens = 0
        self.encoded_images = 0
        self.vision_seconds = 0.0
        self.compile_seconds = 0.0
        self.graphs_to_compile = 0
        self.on_run_advanced: Callable[[float], None] = lambda _fraction: None
        self._graphs_compiled = 0
        self._preparation_seconds = 0.0
        self._step_seconds: list[float] = []
        self._reported: dict[str, int] = {}

    @contextmanager
    def working(self) -> Iterator[None]:
        """What this thread does in the block is done for this request. A generator must not yield inside it."""
        self.check_cancel()
        with observed_by(self), sending_notices(self.notices.append):
            yield

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """For work that runs no graph."""
        began = time.perf_counter()
        with sending_notices(self.notices.append):
            yield
        self._preparation_seconds += time.perf_counter() - began

    @contextmanager
    def stepping(self) -> Iterator[None]:
        """For one token. Its time leaves out compiling, and what the reader takes between tokens."""
        began = time.perf_counter()
        compiling_before = self.compile_seconds
        with self.working():
            yield
        # A request that came in the middle of a compile is told of all of it.
        self._step_seconds.append(max(time.perf_counter() - began - (self.compile_seconds - compiling_before), 1e-6))

    def stats(self, devices: dict[str, str], activations: str, prompt_tokens: int, image_tokens: int) -> Stats:
        first, *later = self._step_seconds
        return Stats(
            devices=devices,
            activations=activations,
            prompt_tokens=prompt_tokens,
            image_tokens=image_tokens,
            cached_tokens=self.cached_tokens,
            encoded_images=self.encoded_images,
            new_tokens=len(self._step_seconds),
            vision_seconds=self.vision_seconds,
            first_token_seconds=self._preparation_seconds + first,
            tokens_per_second=len(later) / sum(later) if later else 0.0,
            compile_seconds=self.compile_seconds,
        )

    def report(self, progress: Progress) -> None:
        """Only what moves forward: a preempted sequence does some of its work again."""
        if self.progress and progress.done > self._reported.get(progress.stage, -1):
            self._reported[progress.stage] = progress.done
            self.progress(progress)

    def check_cancel(self) -> None:
        self._check_open()
        if self._cancel and self._cancel.is_set():
            raise Cancelled

    def compile_started(self) -> None:
        self.graphs_to_compile = max(self.graphs_to_compile, self._graphs_compiled + 1)
        self.report(Progress("compile", self._graphs_compiled, self.graphs_to_compile))

    def compile_ended(self, seconds: float) -> None:
        self.compile_seconds += seconds
        self._graphs_compiled += 1
        self.graphs_to_compile = max(self.graphs_to_compile, self._graphs_compiled)
        self.report(Progress("compile", self._graphs_compiled, self.graphs_to_compile))

    def run_advanced(self, fraction: float) -> None:
        self.on_run_advanced(fraction)
