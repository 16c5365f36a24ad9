"""Cuts a prompt into the decoder calls that run fastest."""

from math import ceil

LONGEST_ODD_CALL = 256


def chunk_size(remaining: int, limit: int, tile: int) -> int:
    """Chunks are whole tiles and nearly equal, since each call reads all the weights."""
    if remaining > limit:
        equal = ceil(remaining / ceil(remaining / limit))
        return min(limit, ceil(equal / tile) * tile)
    tail = remaining % tile
    # Reading the weights once more costs less than half a tile does, or than a long call of an odd length can.
    is_worth_cutting = tail <= tile // 2 or remaining > LONGEST_ODD_CALL
    return remaining - tail if remaining > tile and is_worth_cutting else remaining
