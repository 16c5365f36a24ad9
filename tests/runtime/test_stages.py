"""The decoder as two graphs."""

import numpy as np
from helpers import CASES, ask

import monet_ov
from monet_ov.runtime import cpu

CASE = CASES["latent-1"]


def caches_by_stage(model):
    [graph] = model._engine.runtime._decoder.graphs.values()
    return [sorted(port.any_name for port in stage.inputs if "_cache." in port.any_name) for stage in graph.stages]


def test_two_stages_share_the_layers_out_and_compute_what_one_does(exported, monkeypatch):
    staged = monet_ov.load(exported(), "CPU", exact=True)
    reply = ask(staged, CASE)
    monkeypatch.setattr(cpu, "in_two_stages", lambda model: [model])
    whole = monet_ov.load(exported(), "CPU", exact=True)
    expected = ask(whole, CASE)

    first, second = caches_by_stage(staged)
    assert len(first) == len(second)
    assert [sorted(first + second)] == caches_by_stage(whole)
    assert reply.token_ids == expected.token_ids == CASE["token_ids"]
    np.testing.assert_allclose(reply.latents, expected.latents, atol=1e-4)
