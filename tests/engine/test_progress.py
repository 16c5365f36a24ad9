"""What a request is told while it runs, and afterwards."""

import time

import pytest
from stock import noise

from monet_ov.runtime import graph
from monet_ov.runtime.devices import core


def test_each_stage_rises_to_its_total_even_within_one_image(fresh, monkeypatch):
    monkeypatch.setattr(graph, "POLL_MILLISECONDS", 1)
    seen = []
    stats = fresh.generate("What?", [noise(896, 896)], max_pixels=10**7, max_tokens=3, progress=seen.append).stats
    for stage, total in [("compile", 4), ("vision", 1024), ("prefill", stats.prompt_tokens)]:
        assert {each.total for each in seen if each.stage == stage} == {total}
        done = [each.done for each in seen if each.stage == stage]
        assert done == sorted(set(done))
        assert (done[0], done[-1]) == (0, total)
        assert len(done) >= 4
    assert seen[-1].stage == "prefill"


def test_compiling_is_timed_apart(fresh, monkeypatch):
    clock, compile_model, skipped = time.perf_counter, core().compile_model, []
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + 1000 * len(skipped))
    monkeypatch.setattr(core(), "compile_model", lambda *given: (skipped.append(1), compile_model(*given))[1])
    first, second = (fresh.generate("What?", [noise(56, 56, seed)], max_tokens=1).stats for seed in range(2))
    assert first.compile_seconds > 4000
    assert max(first.first_token_seconds, first.vision_seconds) < 1000
    assert second.compile_seconds == 0


def test_an_error_in_the_callback_is_the_callers_and_moves_no_part(fresh, monkeypatch, caplog):
    def fail(progress):
        if progress.stage == "vision" and progress.done:
            raise RuntimeError("mine")

    monkeypatch.setattr(graph, "POLL_MILLISECONDS", 1)
    with pytest.raises(RuntimeError, match="mine"):
        fresh.generate("What?", [noise(896, 896)], progress=fail)
    assert fresh.generate("What?", [noise(56, 56)], max_tokens=1).notices == []
    assert not caplog.text


def test_a_reply_has_its_own_notices(monet, caplog):
    noticed = monet.stream("<image> What?", [noise(56, 56)], max_tokens=1)
    assert monet.generate("Hi", max_tokens=1).notices == []
    [message] = list(noticed)[-1].reply.to_dict()["notices"]
    assert "stays text" in message
    assert caplog.messages == [message]
