"""A draft's positions go through the paged attention as rows of one."""

import numpy as np
import pytest

import monet_ov
from monet_ov.runtime.decoder import Chunk
from monet_ov.runtime.kv_cache import BlockTable


def states(model, lengths):
    """Of 70 tokens, fed in chunks of these lengths."""
    runtime = model._engine.runtime
    decoder, table, past, parts = runtime.new_decoder(), BlockTable([], [2, 0, 1]), 0, []
    for length in lengths:
        positions = np.tile(np.arange(past, past + length), (3, 1))
        embeddings = runtime.embed(list(range(past, past + length)))
        parts += decoder.forward(
            [Chunk(embeddings=embeddings, positions=positions, past=past, table=table, wanted=length)]
        )
        past += length
    return np.concatenate(parts)


@pytest.mark.parametrize(("exact", "tolerance"), [(True, 1e-4), (False, 5e-2)])
def test_short_chunks_across_blocks_give_the_states_of_one_long_chunk(exported, exact, tolerance):
    with monet_ov.load(exported(), "CPU", exact=exact) as model:
        whole, split = states(model, [70]), states(model, [3, 26, 7, 2, 22, 5, 5])
    assert (np.linalg.norm(split - whole, axis=1) < tolerance * np.linalg.norm(whole, axis=1)).all()
