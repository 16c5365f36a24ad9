"""Tells the user what was shrunk, skipped or moved."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


def notice(message: str) -> None:
    """Say what was shrunk, skipped or moved: to the log, and to the request that this thread is working on."""
    logging.getLogger("monet_ov").warning(message)
    if listener := _listener.get():
        listener(message)


@contextmanager
def sending_notices(listener: Callable[[str], None]) -> Iterator[None]:
    """Pass this thread's notices to `listener`. A generator must not yield inside the block."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
