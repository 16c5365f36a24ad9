"""Runs requests one after another on the model's own thread, for as long as their clients wait."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

Item = TypeVar("Item")


class Lane:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "model")

    async def run(
        self, work: Callable[[threading.Event], Iterable[Item]], request: Request
    ) -> AsyncGenerator[Item, None]:
        """Yield what `work` yields. Its event is set when the client hangs up."""
        loop, cancel, done = asyncio.get_running_loop(), threading.Event(), object()
        results: asyncio.Queue[Any] = asyncio.Queue()  # A slow reader does not hold the model.

        def produce() -> None:
            for item in work(cancel):
                if cancel.is_set():
                    return
                loop.call_soon_threadsafe(results.put_nowait, item)

        async def watch() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            results.put_nowait(ClientDisconnect())

        producer, watcher = loop.run_in_executor(self._thread, produce), asyncio.create_task(watch())
        producer.add_done_callback(lambda _: results.put_nowait(done))
        try:
            while (item := await results.get()) is not done:
                if isinstance(item, ClientDisconnect):
                    raise item
                yield item
            await producer
        finally:
            cancel.set()
            watcher.cancel()
            producer.cancel()
