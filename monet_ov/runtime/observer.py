"""How a long compile or run hears of a cancellation, and tells how far it has got."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Observer:
    """Whoever the graphs are working for. This one ignores them."""

    def check_cancel(self) -> None:
        """Raise, to stop the work."""

    def compile_started(self) -> None: ...

    def compile_ended(self, seconds: float) -> None: ...

    def run_advanced(self, fraction: float) -> None:
        """It stays 0 for a graph without milestones."""


_observer: ContextVar[Observer | None] = ContextVar("observer", default=None)


def current_observer() -> Observer:
    return _observer.get() or Observer()


@contextmanager
def observed_by(observer: Observer) -> Iterator[None]:
    """For this thread alone, since the tower and the decoder work for different requests at once."""
    token = _observer.set(observer)
    try:
        yield
    finally:
        _observer.reset(token)
