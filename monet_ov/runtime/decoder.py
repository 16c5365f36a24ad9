"""What the scheduler asks of a decoder, on any device."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from monet_ov.arrays import Floats, Ints


@dataclass(frozen=True, kw_only=True)
class Chunk:
    """The next positions of one sequence."""

    embeddings: Floats  # [new, embedding_size]
    positions: Ints  # [3, new]
    past: int  # positions before them, which the cache holds
    blocks: Sequence[int]  # where a paged cache keeps the sequence
    wanted: int  # how many of the last positions' hidden states to return; at least 1


class Decoder(Protocol):
    chunk: int  # most positions in a call
    short_chunk: int  # the same, while others are waiting for the call to end
    tile: int  # Calls are fastest over a multiple of this many positions.

    def forward(self, chunks: Sequence[Chunk]) -> list[Floats]:
        """For each chunk, [wanted, hidden]. Only a paged decoder takes more than one."""
