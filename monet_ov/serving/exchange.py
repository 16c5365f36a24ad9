"""One request while it is served: the way from its threads to its client, and the flag that stops them."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any, TypeVar

from monet_ov import Stats
from monet_ov.serving.protocol import Body, read_body

KEEP_ALIVE_SECONDS = 5.0
_DONE = object()

Result = TypeVar("Result")


class Exchange:
    def __init__(self) -> None:
        self.began = time.monotonic()
        self.cancel = threading.Event()
        self.stats: list[Stats] = []  # of each finished reply, for the log
        self.status = 0  # likewise
        self._loop = asyncio.get_running_loop()
        self._items: asyncio.Queue[Any] = asyncio.Queue()  # Unbounded, so that a slow reader never holds the model.

    async def read(self, kind: type[Body]) -> Body:
        """The request's body, once it has a place in the queue."""
        content = await self.next()
        try:
            return await self.run(lambda: read_body(content, kind))
        finally:
            content.clear()

    async def run(self, work: Callable[[], Result]) -> Result:
        """What `work` returns, on a thread of its own."""
        self.start(lambda: self.emit(work()))
        result: Result = await self.next()
        await self.next()  # _DONE
        return result

    def start(self, work: Callable[[], None]) -> None:
        """Run `work` on a thread of its own. The model batches the threads that use it."""

        def run() -> None:
            try:
                work()
                self.emit(_DONE)
            except Exception as error:
                self.abort(error)
            except BaseException:  # A panic in a Rust library is no Exception.
                self.abort(RuntimeError("The request's thread has died."))
                raise

        threading.Thread(target=run, name="request").start()

    def emit(self, item: object) -> None:
        """Any thread may call this."""
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._items.put_nowait, item)

    def abort(self, error: Exception) -> None:
        """Stop the work, and raise `error` in the reader."""
        if not self.cancel.is_set():
            self.emit(error)
            self.cancel.set()

    async def next(self) -> Any:
        item = await self._items.get()
        if isinstance(item, Exception):
            try:
                raise item
            finally:
                del item  # Or the traceback would hold itself, and the request's pictures, until a collection.
        return item

    async def rest(self) -> AsyncIterator[Any]:
        """The items until the work ends, with None after each long silence."""
        while True:
            try:
                async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                    item = await self.next()
            except TimeoutError:
                item = None
            if item is _DONE:
                return
            yield item
