"""The options: what each does, their types, and the refusal of absurd ones."""

import subprocess
import sys
from dataclasses import fields

import numpy as np
import pydantic
import pytest
import torch
from helpers import CASES, ask
from hypothesis import given
from hypothesis import strategies as st
from transformers import MinPLogitsWarper

import monet_ov
from monet_ov import MonetError, RequestOptions
from monet_ov.engine.sampling import Sampler, distribution
from monet_ov.options import Options

REFUSALS = """
import resource, sys, numpy, psutil, monet_ov
model, image = monet_ov.load(sys.argv[1], "CPU"), numpy.zeros((56, 56, 3), "uint8")
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 500_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
options = [
    *({name: 10**400} for name in ("min_pixels", "max_pixels", "max_video_tokens", "temperature", "logprobs")),
    *({name: 1e-40} for name in ("repetition_penalty", "fps")),
    {"top_p": 10**5000}, {"min_pixels": 10**18}, {"system": "\\ud83d"}, {"stop": ["\\ud83d"]},
    {"stop": ["a"] * 300_000},
    {"stop": "a" * 10**7}, {"x" * 5_000_000: 1}, {"preset": "x" * 5_000_000}, {"logit_bias": {10**30: 1}},
    {"logit_bias": {-1: 1}}, {"logit_bias": {1: float("nan")}}, {"hidden_layers": [10**30]}, {"ablate": "x" * 10**6},
]
calls = [lambda given=given: model.stream("Hi", [image], **given) for given in options]
for call in [*calls, lambda: model.encode_image(image, min_pixels=10**9)]:
    try:
        call()
        print("accepted")
    except monet_ov.MonetError as error:
        print(len(str(error)) < 700)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
def test_absurd_values_get_short_refusals_under_a_cap_on_memory_and_time(exported):
    result = subprocess.run([sys.executable, "-c", REFUSALS, exported()], capture_output=True, text=True)
    assert result.stdout.split() == ["True"] * 21, result.stderr


def test_extreme_values_that_have_a_meaning_are_taken(monet):
    options = dict(temperature=1e-320, seed=10**400, top_k=10**400, max_tokens=10**400)
    assert ask(monet, CASES["count-1"], **options).token_ids == CASES["count-1"]["token_ids"]


@pytest.mark.parametrize(
    "settings",
    [{"parallel": 0}, {"parallel": "2"}, {"threads": 0}, {"kv_cache_gb": float("nan")}, {"ov_config": ["A"]}],
)
def test_bad_settings_are_refused(exported, settings):
    with pytest.raises(MonetError, match=next(iter(settings))):
        monet_ov.load(exported(), **settings)


def test_options_can_be_checked_before_there_is_a_request(monet):
    monet.check_options(max_tokens=5)
    with pytest.raises(MonetError, match="JSON schema"):
        monet.check_options(json_schema={"type": "colour"})


def test_the_typed_keywords_are_the_options():
    assert RequestOptions.__optional_keys__ == {option.name for option in fields(Options)}


@given(st.integers(0, 99), st.floats(0.01, 0.9))
def test_min_p_equals_transformers(seed, min_p):
    logits = np.random.default_rng(seed).normal(0, 2, 50).astype(np.float32)
    expected = MinPLogitsWarper(min_p)(None, torch.tensor(logits[None]).double()).softmax(-1)[0]
    np.testing.assert_allclose(
        np.bincount(*distribution(logits, Options(temperature=1, min_p=min_p)), 50), expected, atol=1e-6
    )


def test_presence_and_frequency_count_the_reply_and_not_the_prompt():
    sampler = Sampler(Options(presence_penalty=0.5, frequency_penalty=0.25, logit_bias={3: 2}), prompt_ids=[0])
    assert sampler.adjusted(np.zeros(4, np.float32)).tolist() == [0, 0, 0, 2]
    for token in (1, 2, 2):
        sampler.record(token)
    assert sampler.adjusted(np.zeros(4, np.float32)).tolist() == [0, -0.75, -1, 2]


@pytest.mark.parametrize("stop", ["<", "latent", "t>It", ".<", ".It"])
def test_no_stop_text_matches_the_latent_mark(monet, stop):
    case = CASES["latent-1"]
    pieces = [piece.text for piece in monet.stream(case["messages"], stop=stop)]
    assert "".join(pieces) == case["text"]
    assert "<latent>" in pieces


def test_special_tokens_can_be_kept(monet):
    options = dict(logit_bias={505: 100}, max_tokens=2)
    assert monet.generate("Hi", **options).text == ""
    assert monet.generate("Hi", **options, keep_special_tokens=True).text == "<|im_start|>" * 2
    assert ask(monet, CASES["latent-1"], keep_special_tokens=True).text == CASES["latent-1"]["text"]


def test_a_pydantic_class_is_a_schema(monet):
    class Inner(pydantic.BaseModel):
        round: bool

    class Outer(pydantic.BaseModel):
        shape: Inner

    reply = ask(monet, CASES["count-1"], json_schema=Outer)
    assert Outer.model_validate(reply.data).model_dump() == reply.data


def test_a_stop_text_beside_a_schema_gives_data_only_if_it_cuts_nothing(monet):
    whole, cut = (ask(monet, CASES["count-1"], json_schema={"const": 123}, stop=stop) for stop in ("x", "3"))
    assert (whole.data, cut.data, cut.text, cut.finish_reason) == (123, None, "12", "stop")
