"""A really trained language model, SmolLM2, inside a Qwen2.5-VL checkpoint. Downloads 270 MB."""

import json
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
import torch
from helpers import ROOT, downloading
from transformers import AutoModelForCausalLM, AutoTokenizer

import monet_ov

SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
PET = {
    "type": "object",
    "properties": {"kind": {"enum": ["cat", "dog"]}, "age": {"type": "integer", "minimum": 0, "maximum": 30}},
    "required": ["kind", "age"],
    "additionalProperties": False,
}
OWNER = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "maxLength": 8},
        "pets": {"type": "array", "items": PET, "minItems": 1, "maxItems": 2},
    },
    "required": ["name", "pets"],
    "additionalProperties": False,
}


@pytest.fixture(scope="module")
def graft(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graft")
    with pytest.MonkeyPatch.context() as patch, downloading(SMOLLM):
        patch.setattr(sys, "argv", ["graft_smollm.py", str(folder / "source")])
        runpy.run_path(str(ROOT / "tests" / "fixtures" / "graft_smollm.py"))
    return folder / "source"


def test_fp32_gives_the_original_models_greedy_tokens(graft, tmp_path):
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Why is the sky blue?"}]
    inputs = AutoTokenizer.from_pretrained(SMOLLM).apply_chat_template(
        messages, add_generation_prompt=True, return_tensors="pt"
    )
    output = AutoModelForCausalLM.from_pretrained(SMOLLM, dtype=torch.float32).generate(
        **inputs, max_new_tokens=40, do_sample=False
    )
    folder = monet_ov.export(graft, tmp_path / "export", weight_format="fp32")
    reply = monet_ov.load(folder, "CPU", exact=True).generate(messages, max_tokens=40)
    assert reply.token_ids == output[0, inputs.input_ids.shape[1] :].tolist()


def test_50_sampled_replies_fit_a_nested_schema(graft, tmp_path):
    def invent(seed):
        return model.generate("Invent a pet owner, in JSON.", json_schema=OWNER, temperature=1, seed=seed)

    folder = monet_ov.export(graft, tmp_path / "export", weight_format="int8")
    with monet_ov.load(folder, "CPU", threads=1) as model, ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(invent, range(50)))
    for reply in replies:
        jsonschema.validate(reply.data, OWNER)
        assert json.loads(reply.text) == reply.data
    assert len({reply.text for reply in replies}) > 25
