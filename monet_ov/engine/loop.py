"""The thread that steps the scheduler, and how callers wait on it.

They reach it through a queue, so Ctrl-C cannot leave it in disorder.
"""

import threading
import time
from contextlib import suppress
from itertools import accumulate
from queue import Empty, SimpleQueue

from monet_ov.engine.encoder import Encoder
from monet_ov.engine.request import Request
from monet_ov.engine.scheduler import Scheduler
from monet_ov.engine.sequence import Compile, Message, NeedsFeatures, Notice, Output, Sequence, Status
from monet_ov.errors import Cancelled
from monet_ov.notices import sending_notices
from monet_ov.progress import Progress
from monet_ov.runtime.observer import Observer, observed_by

POLL_SECONDS = 0.05
SHORT_STEP_SECONDS = 1.0  # A step is left to finish within this, since stopping one can cost its sequence's cache.
# How long a step waits for the callers of the previous one to sample: a share of that step's time, within bounds.
SAMPLING_SHARE, MIN_SAMPLING_SECONDS, MAX_SAMPLING_SECONDS = 0.25, 0.003, 0.1

CANCEL_POLL_SECONDS = 0.1  # for `cancel`. Each wake-up takes a core from the step that is running.


class StepLoop(Observer):
    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.is_closed = False
        self._inbox: SimpleQueue[Sequence | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="monet-ov scheduler", daemon=True)
        self._starting = threading.Lock()
        self._step_began = 0.0

    def submit(self, sequence: Sequence) -> None:
        """The answer arrives in the sequence's outbox."""
        with self._starting:
            if self._thread.ident is None:  # Not at load, so that a process may fork after it.
                self._thread.start()
        sequence.thread = threading.get_ident()
        self._inbox.put(sequence)

    def finish(self, sequence: Sequence) -> None:
        """It takes no lock, since the garbage collector may call it for an abandoned stream at any point."""
        sequence.is_finished = True
        self._inbox.put(sequence)

    def close(self) -> None:
        self.is_closed = True
        self._inbox.put(None)
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join()

    def _serve(self) -> None:
        try:
            self._step_until_closed()
        finally:
            self.is_closed = True  # If the thread dies, no caller must wait for it.

    def _step_until_closed(self) -> None:
        with observed_by(self), sending_notices(lambda text: self._tell_all(Notice(text))):
            while not self.is_closed:
                self._step_began = time.monotonic()
                self.scheduler.step()
                self._gather()
                if not self.scheduler.batch or not self.scheduler.ready():
                    self._receive(POLL_SECONDS if self.scheduler.ready() else None)

    def _gather(self) -> None:
        """Give the callers that were just served a moment to come back, or the batch would fall apart."""
        now = time.monotonic()
        deadline = now + min(max((now - self._step_began) * SAMPLING_SHARE, MIN_SAMPLING_SECONDS), MAX_SAMPLING_SECONDS)
        self._receive(0)
        while self._is_anyone_sampling() and (left := deadline - time.monotonic()) > 0:
            self._receive(left)

    def _is_anyone_sampling(self) -> bool:
        returned = {sequence.thread for sequence in self.scheduler.ready()}
        return any(
            sequence.status is Status.PAUSED and not sequence.is_finished and sequence.thread not in returned
            for sequence in self.scheduler.batch
        )

    def _receive(self, timeout: float | None) -> None:
        """Wait for one sequence, and take all that have come."""
        if self.is_closed:
            return
        with suppress(Empty):
            sequence = self._inbox.get(timeout=timeout)
            while sequence is not None:
                self.scheduler.add(sequence)
                sequence = self._inbox.get_nowait()

    def check_cancel(self) -> None:
        is_unwanted = all(sequence.is_finished for sequence in self.scheduler.batch)
        if self.is_closed or (is_unwanted and time.monotonic() - self._step_began > SHORT_STEP_SECONDS):
            raise Cancelled

    def compile_started(self) -> None:
        self._tell_all(Compile(None))

    def compile_ended(self, seconds: float) -> None:
        self._tell_all(Compile(seconds))

    def _tell_all(self, message: Compile | Notice) -> None:
        for sequence in self.scheduler.ready():
            sequence.outbox.put(message)


def forward(sequence: Sequence, request: Request, loop: StepLoop, encoder: Encoder) -> list[Output]:
    """The outputs of the sequence's `wanted` last positions."""
    loop.submit(sequence)
    while True:
        match _next_message(sequence, request):
            case list() as outputs:
                request.cached_tokens = sequence.cached_tokens or 0
                request.progress = None  # Progress ends with the prompt.
                sequence.reports_progress = False
                return outputs
            case NeedsFeatures(keys):
                _encode(sequence, keys, request, encoder)
                loop.submit(sequence)
            case Progress() as progress:
                request.report(progress)
            case Compile(None):
                request.compile_started()
            case Compile(float(seconds)):
                request.compile_ended(seconds)
            case Notice(text):
                request.notices.append(text)
            case Exception() as error:
                request.check_cancel()  # Closing the model stops its run with an error that says less.
                raise error


def _next_message(sequence: Sequence, request: Request) -> Message:
    while True:
        request.check_cancel()
        with suppress(Empty):
            return sequence.outbox.get(timeout=CANCEL_POLL_SECONDS)


def _encode(sequence: Sequence, keys: list[bytes], request: Request, encoder: Encoder) -> None:
    """Give the sequence the features of these visuals, and let go of earlier ones."""
    visuals = {visual.key: visual for visual in sequence.inputs.visuals}
    *starts, total = accumulate(map(len, visuals.values()), initial=0)
    start_of = dict(zip(visuals, starts, strict=True))
    sequence.features = {key: features for key, features in sequence.features.items() if key in keys}
    for key in [key for key in keys if key not in sequence.features]:

        def advance(tokens: int, start: int = start_of[key]) -> None:
            request.report(Progress("vision", start + tokens, total))

        sequence.features[key] = encoder.features(visuals[key], request, advance)
        advance(len(visuals[key]))
