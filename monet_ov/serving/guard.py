"""Bounds what requests can hold: the size of bodies, the time that they take to arrive, and places in the queue."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope

from monet_ov.serving.exchange import Exchange

MAX_BODY_BYTES = 64_000_000
MAX_HELD_BYTES = 256_000_000  # of all bodies that are arriving, waiting or being answered
SMALL_BODY_BYTES = 1_000_000  # These get in even then.
MAX_WAITING = 64
SILENCE_SECONDS = 30.0
MIN_BYTES_PER_SECOND = 50_000  # after the first SILENCE_SECONDS
CLOSE = {"connection": "close"}


class Guard:
    def __init__(self, parallel: int) -> None:
        self._places = parallel + MAX_WAITING
        self._bytes: dict[Exchange, int] = {}
        self._admitted: set[Exchange] = set()
        self.is_stopping = False

    @contextmanager
    def exchange(self) -> Iterator[Exchange]:
        exchange = Exchange()
        self._bytes[exchange] = 0
        if self.is_stopping:
            self.stop()
        try:
            yield exchange
        finally:
            exchange.cancel.set()
            del self._bytes[exchange]
            self._admitted.discard(exchange)

    def stop(self) -> None:
        self.is_stopping = True
        for exchange in self._bytes:
            exchange.abort(HTTPException(503, "The server is shutting down.", CLOSE))

    async def listen(self, exchange: Exchange, scope: Scope, receive: Receive) -> None:
        """Emit the whole body once it has a place in the queue. Abort the exchange when the client hangs up."""
        try:
            exchange.emit(await self._read_body(exchange, scope, receive))
            while (await receive())["type"] != "http.disconnect":
                pass
            exchange.abort(_hung_up())
        except TimeoutError:
            exchange.abort(HTTPException(408, "The request's body took too long to arrive.", CLOSE))
        except HTTPException as error:
            exchange.abort(error.with_traceback(None))

    async def _read_body(self, exchange: Exchange, scope: Scope, receive: Receive) -> bytearray:
        _check_size(int(Headers(scope=scope).get("content-length", 0)))
        body = bytearray()
        began = time.monotonic()
        has_more = True
        while has_more:
            lead = began + len(body) / MIN_BYTES_PER_SECOND - time.monotonic()
            async with asyncio.timeout(SILENCE_SECONDS + min(lead, 0)):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise _hung_up()
            body += message.get("body", b"")
            has_more = message.get("more_body", False)
            self._bytes[exchange] = len(body)
            _check_size(len(body))
            if len(body) > SMALL_BODY_BYTES and sum(self._bytes.values()) > MAX_HELD_BYTES:
                raise HTTPException(429, f"Requests of {MAX_HELD_BYTES // 10**6} MB are waiting. Try again later.")
        if len(self._admitted) >= self._places:
            raise HTTPException(429, f"{MAX_WAITING} requests are already waiting. Try again later.")
        self._admitted.add(exchange)
        return body


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"The request is larger than the limit of {MAX_BODY_BYTES // 10**6} MB.")


def _hung_up() -> HTTPException:
    return HTTPException(499, "The client hung up.")  # nginx's code; only the log sees it
