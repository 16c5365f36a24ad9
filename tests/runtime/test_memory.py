"""What a model lets go of."""

import mmap
import time

import numpy as np
import psutil
import pytest
from heap import allocated_bytes
from stock import noise

import monet_ov
from monet_ov.runtime import cpu
from monet_ov.runtime.stored import StoredGraph

SIDE = 1400


def test_the_towers_buffers_are_freed_after_a_large_image_and_it_then_computes_the_same(exported, monkeypatch):
    model = monet_ov.load(exported(), "CPU", exact=True, cached_requests=1)

    def encode():
        model.encode_image(noise(56, 56))  # It takes the cache's one place.
        return model.encode_image(noise(SIDE, SIDE), max_pixels=SIDE**2).values, allocated_bytes()

    with monkeypatch.context() as patched:
        patched.setattr(cpu, "LARGE_INPUT_BYTES", np.inf)
        expected, kept = encode()
    for features, held in (encode(), encode()):
        np.testing.assert_array_equal(features, expected)
        assert held < kept - 10e6


@pytest.mark.skipif(not hasattr(mmap, "MADV_DONTNEED"), reason="the system cannot drop mapped pages")
def test_weights_that_were_read_leave_memory_while_a_compile_goes_on(tmp_path):
    (tmp_path / "part.xml").touch()
    (tmp_path / "part.bin").write_bytes(b"\1" * 2**22)
    stored = StoredGraph(tmp_path, "part")

    def resident():
        return sum(each.rss for each in psutil.Process().memory_maps() if each.path == str(tmp_path / "part.bin"))

    assert np.frombuffer(stored._weights, np.uint8).all()
    assert resident() == 2**22
    with stored.dropping_pages():
        deadline = time.monotonic() + 30
        while resident():
            assert time.monotonic() < deadline
        assert np.frombuffer(stored._weights, np.uint8).all()
    assert resident() == 0
