"""Works through a long series on a few threads."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Items per thread that may wait for an earlier one. More would keep the threads busier, and lose more to a kill.
LOOK_AHEAD = 4
WAKE_SECONDS = 0.2  # On Windows, Ctrl-C does not interrupt a wait for a lock.


def in_parallel(
    work: Callable[[Item, threading.Event], Result], items: Iterable[Item], threads: int
) -> Generator[Result, None, None]:
    """Yield `work(item, cancel)` for each item, in order. `cancel` is set when the generator is closed."""
    pool = ThreadPoolExecutor(threads)
    cancel = threading.Event()
    started: deque[Future[Result]] = deque()
    try:
        for item in items:
            started.append(pool.submit(work, item, cancel))
            while started and (started[0].done() or len(started) > (threads - 1) * LOOK_AHEAD):
                yield _result(started.popleft())
        while started:
            yield _result(started.popleft())
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def _result(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], WAKE_SECONDS)
    return future.result()
