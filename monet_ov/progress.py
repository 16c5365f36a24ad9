"""Progress before the first token: what a callback is told, and the bar that shows it."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

STAGES = {"compile": ("Compiling", "graphs"), "vision": ("Encoding images", "tokens"), "prefill": ("Prefill", "tokens")}
BAR_FORMAT = "{desc}: {percentage:3.0f}%|{bar}| {n}/{total} {unit} [{elapsed}]"
NOTEBOOK_DELAY_SECONDS = 1.0  # A closed widget leaves a gap in its cell, so quick requests get none.


@dataclass(frozen=True)
class Progress:
    """`done` of `total` graphs compiled, visual tokens encoded, or prompt tokens prefilled."""

    stage: Literal["compile", "vision", "prefill"]
    done: int
    total: int


@contextmanager
def progress_bar(own: Callable[[Progress], object] | None) -> Iterator[Callable[[Progress], object] | None]:
    """Yield the callback to report to, if any. The bar is gone when the block ends."""
    if own is not None or not is_watched():
        yield own
        return
    bar: Any = None
    appears_at = time.monotonic() + (NOTEBOOK_DELAY_SECONDS if _is_notebook() else 0)

    def show(progress: Progress) -> None:
        nonlocal bar
        label, unit = STAGES[progress.stage]
        if bar is None:
            if time.monotonic() < appears_at and progress.stage != "compile":  # One graph may take minutes.
                return
            from tqdm.auto import tqdm

            bar = tqdm(desc=label, total=progress.total, unit=unit, bar_format=BAR_FORMAT, leave=False)
        if bar.disable:  # by TQDM_DISABLE
            return
        bar.desc = label
        bar.unit = unit
        bar.total = progress.total
        bar.n = progress.done
        if hasattr(bar, "container"):  # A notebook's widget keeps a total of its own.
            bar.container.children[1].max = progress.total
        bar.refresh()

    try:
        yield show
    finally:
        if bar is not None:
            bar.n = bar.total  # Or a notebook keeps the widget, in red, as one that failed.
            bar.close()


def _is_notebook() -> bool:
    return "ipykernel" in sys.modules


def is_watched() -> bool:
    """Other threads are a server's or a job's, whose bars would run into each other."""
    has_screen = _is_notebook() or (sys.stderr is not None and sys.stderr.isatty())
    return has_screen and threading.current_thread() is threading.main_thread()
