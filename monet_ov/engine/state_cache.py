"""Stands in for the block cache where the decoder's own state holds one sequence."""

from collections.abc import Callable

from monet_ov.engine.block_cache import BlockTable, shared_length
from monet_ov.inputs.prompt import Entry


class StateCache:
    def __init__(self, rewind: Callable[[int, int], int]) -> None:
        self._rewind = rewind
        self._table = BlockTable()

    def open(self, entries: list[Entry]) -> BlockTable:
        del self._table.entries[shared_length(self._table.entries, entries) :]
        return self._table

    def reserve(self, table: BlockTable, length: int) -> bool:
        del table.entries[self._rewind(len(table.entries), length) :]
        return True

    def recover(self, table: BlockTable) -> None:
        table.entries.clear()

    def release(self, table: BlockTable) -> None:
        """The state stays as it is, for the next sequence to reuse."""
