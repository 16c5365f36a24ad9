"""Lets a request stop between two pictures or frames."""

from threading import Event

from monet_ov.errors import Cancelled


def raise_if_cancelled(cancel: Event | None) -> None:
    if cancel is not None and cancel.is_set():
        raise Cancelled
