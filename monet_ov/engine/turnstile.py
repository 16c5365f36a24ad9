"""Lets threads share one model."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE_SECONDS = 2.0


class Turnstile:
    """One step runs at a time, and a reply keeps its turn for as long as it is being read.

    No lock is held between steps, so an abandoned stream blocks nobody. The turn is there for speed
    alone: two replies that took steps in alternation would each prefill again at every step.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._holder: object = None
        self._thread, self._expiry = 0, 0.0

    @contextmanager
    def step(self, holder: object = None) -> Iterator[None]:
        """Work that passes no `holder` keeps no turn afterwards."""
        with self._changed:
            while (wait := self._wait_for(holder)) > 0:
                self._changed.wait(wait)
            try:
                yield
            finally:
                self._holder, self._thread = holder, threading.get_ident()
                self._expiry = time.monotonic() + PATIENCE_SECONDS

    def leave(self, holder: object) -> None:
        if self._holder is holder:
            with self._changed:
                if self._holder is holder:
                    self._holder = None
                self._changed.notify_all()

    def _wait_for(self, holder: object) -> float:
        is_free = self._holder is None or self._holder is holder or self._thread == threading.get_ident()
        return 0 if is_free else self._expiry - time.monotonic()
