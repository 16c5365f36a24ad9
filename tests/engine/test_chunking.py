from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monet_ov.engine.sequence import chunk_size


def chunks(length, limit, tile):
    sizes = []
    while remaining := length - sum(sizes):
        sizes.append(chunk_size(remaining, limit, tile))
        assert 0 < sizes[-1] <= min(remaining, limit)
    return sizes


@given(st.integers(1, 20_000), st.integers(1, 2048))
def test_without_tiles_a_prompt_takes_the_fewest_calls_and_they_are_equal(length, limit):
    sizes = chunks(length, limit, tile=1)
    assert len(sizes) == ceil(length / limit)
    assert max(sizes) - min(sizes) <= 1


@given(st.integers(1, 20_000), st.sampled_from([256, 512, 1024]))
def test_only_the_last_call_has_a_part_of_a_tile(length, limit):
    sizes = chunks(length, limit, tile=64)
    assert all(size % 64 == 0 for size in sizes[:-1])
    assert len(sizes) <= ceil(length / limit) + 1


@pytest.mark.parametrize(
    ("length", "sizes"), [(11, [11]), (170, [170]), (256, [256]), (267, [256, 11]), (618, [576, 42])]
)
def test_a_short_tail_or_a_long_prompts_gets_a_call_of_its_own(length, sizes):
    assert chunks(length, 1024, tile=64) == sizes
