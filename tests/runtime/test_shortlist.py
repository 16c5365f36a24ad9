"""The cheaper head that greedy replies take on the CPU."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from helpers import CASES, ask, assert_recorded_text

import monet_ov
from monet_ov.runtime import shortlist
from monet_ov.runtime.cpu import _gains_by_integers

pytestmark = pytest.mark.skipif(not _gains_by_integers(), reason="This CPU always takes the whole head.")

CASE = CASES["latent-1"]
ROUGH, WHOLE = "upper four bits", "many rows"


def heads_of(model):
    return list(model._engine.runtime._head.graphs)


def stored_matrix(folder):
    head = ov.Core().read_model(folder / "head.xml")
    constants = {node.get_element_type(): node.data for node in head.get_ops() if node.get_type_name() == "Constant"}
    return constants[ov.Type.i8] * constants[ov.Type.f16].astype(np.float64)


@pytest.fixture(autouse=True)
def _any_size(monkeypatch):
    monkeypatch.setattr(shortlist, "SMALLEST_HEAD_BYTES", 0)


@pytest.fixture(scope="module")
def folder(exported):
    return exported("tiny-monet", "int4")


@pytest.mark.parametrize("rough", [True, False])
def test_the_best_token_is_that_of_the_stored_matrix_under_any_penalty(folder, rough):
    runtime, matrix = monet_ov.load(folder, "CPU")._engine.runtime, stored_matrix(folder)
    random = np.random.default_rng(0)
    states = random.standard_t(3, (400, matrix.shape[1])).astype(np.float32) + 1  # with peaks, and off centre
    mended = 0
    for hidden, logits in zip(states, runtime.logits(states, rough), strict=True):
        exact = matrix @ hidden
        penalty = np.where(exact >= np.sort(exact)[-random.integers(1, 50)], random.choice([0, 100]), 0)
        expected = (exact - penalty).argmax()
        mended += (logits - penalty).argmax() != expected
        runtime.rescore(logits, hidden, lambda each, penalty=penalty: each - penalty)
        assert (logits - penalty).argmax() == expected
    assert mended > 20 or not rough


@pytest.mark.parametrize("tail", ["soft cap", "bias"])
def test_a_soft_cap_is_followed_and_any_other_ending_keeps_the_whole_head(folder, tail):
    def with_tail(head):
        [result] = head.get_results()
        logits, cap = result.input_value(0), np.float32(30)
        ending = ops.multiply(ops.tanh(ops.divide(logits, cap)), cap) if tail == "soft cap" else ops.add(logits, cap)
        result.input(0).replace_source_output(ending.output(0))
        return head

    model, matrix = monet_ov.load(folder, "CPU"), stored_matrix(folder)
    runtime = model._engine.runtime
    runtime._stored.graphs["head"].prepare = with_tail
    states = np.random.default_rng(0).normal(0, 8, (50, matrix.shape[1])).astype(np.float32)
    rough = runtime.logits(states, rough=True)
    assert heads_of(model) == [ROUGH if tail == "soft cap" else WHOLE]
    for hidden, logits in zip(states, rough, strict=True) if tail == "soft cap" else []:
        runtime.rescore(logits, hidden, np.copy)
        exact = np.tanh(matrix @ hidden / 30) * 30
        assert (logits.argmax(), logits.max()) == (exact.argmax(), pytest.approx(exact.max(), rel=1e-5))


@pytest.mark.parametrize("options", [{}, {"repetition_penalty": 3.0}, {"presence_penalty": 2.0}])
def test_a_greedy_reply_is_the_same_with_and_without_scores(folder, options):
    plain, scored = monet_ov.load(folder, "CPU"), monet_ov.load(folder, "CPU")
    assert ask(plain, CASE, **options).token_ids == ask(scored, CASE, logprobs=1, **options).token_ids
    assert (heads_of(plain), heads_of(scored)) == ([ROUGH], [WHOLE])


def test_the_whole_head_of_an_int8_export_is_compiled_only_when_a_reply_needs_it(exported):
    model = monet_ov.load(exported("tiny-monet", "int8"), "CPU")
    assert_recorded_text(ask(model, CASE).text, CASE)
    assert heads_of(model) == [ROUGH]
    ask(model, CASE, max_tokens=3, logprobs=1)
    assert heads_of(model) == [ROUGH, WHOLE]


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({}, {"temperature": 0.7}),
        ({}, {"json_schema": {"type": "boolean"}}),
        ({"exact": True}, {}),
        ({"activations": "float"}, {}),
    ],
)
def test_sampling_schemas_and_float_keep_the_whole_head(folder, settings, options):
    model = monet_ov.load(folder, "CPU", **settings)
    ask(model, CASE, max_tokens=3, **options)
    assert heads_of(model) == [WHOLE]
