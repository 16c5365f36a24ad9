"""A `<think>` passage is the reply's thought, and a schema or a tool's grammar starts after it."""

import shutil

import pytest
from helpers import edit_json
from tokenizers import Tokenizer

import monet_ov
from monet_ov.engine import steps

STOP = "<|im_end|>"
CALL = '<tool_call>\n{"name": "wait", "arguments": {}}\n</tool_call>'


@pytest.fixture(scope="module")
def thinker(exported, tmp_path_factory):
    """tiny-monet, with three of its unused tokens renamed."""
    folder = shutil.copytree(exported(), tmp_path_factory.mktemp("thinker") / "model")
    names = {"<|fim_prefix|>": "<think>", "<|fim_middle|>": "</think>", "<|fim_suffix|>": "\n\n"}

    def rename(tokenizer):
        for token in tokenizer["added_tokens"]:
            if token["content"] in names:
                token.update(content=names[token["content"]], special=False)

    edit_json(folder / "tokenizer.json", rename)
    edit_json(folder / "monet_ov.json", lambda manifest: manifest["files"].pop("tokenizer.json", None))
    with monet_ov.load(folder, "CPU") as model:
        yield model


def reply_of(model, monkeypatch, text, opened, **options):
    """The model wants to write `text`; a grammar must allow each of its tokens."""
    tokenizer = Tokenizer.from_str(model._engine.template.tokenizer.to_str())
    wanted = iter(tokenizer.encode(text + STOP).ids)

    def sample(_sampler, logits):
        token = next(wanted)
        assert logits[token] > -1e30, tokenizer.id_to_token(token)
        return token

    monkeypatch.setattr(steps.Sampler, "__call__", sample)
    messages = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "<think>\n" if opened else ""}]
    return model.generate(messages, continue_final_message=True, latent_steps=0, prompt_lookup=False, **options)


@pytest.mark.parametrize(
    ("text", "opened", "thought"),
    [("<think>\nHm.\n</think>\n\nYes", False, "Hm."), ("Hm.</think>Yes", True, "Hm."), ("Yes", False, None)],
)
def test_the_text_keeps_the_passage(thinker, monkeypatch, text, opened, thought):
    reply = reply_of(thinker, monkeypatch, text, opened)
    assert (reply.text, reply.thought) == (text, thought)


@pytest.mark.parametrize("blank", ["", "\n\n"])
def test_a_grammar_starts_after_a_passage_that_the_prompt_opened(thinker, monkeypatch, blank):
    reply = reply_of(thinker, monkeypatch, f"Hm.</think>{blank}[1]", True, json_schema={"type": "array"}, logprobs=0)
    assert (reply.thought, reply.text, reply.data, list(reply.confidence)) == ("Hm.", "[1]", [1], ["/0"])

    tools = dict(tools=[{"type": "function", "function": {"name": "wait"}}], tool_choice="required")
    reply = reply_of(thinker, monkeypatch, f"A <tool_call>?</think>{blank}{CALL}", True, **tools)
    assert (reply.thought, reply.text, len(reply.tool_calls)) == ("A <tool_call>?", "", 1)
