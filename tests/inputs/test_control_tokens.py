"""Control tokens that carry the answer stay in a reply's text; those that frame a conversation do not."""

import pytest

from monet_ov.inputs.control_tokens import framing_tokens
from monet_ov.manifest import SpecialTokens

TEMPLATE = "<|speaker|>{{ m.content }} Put your answer in <answer></answer>.<|done|>"
FRAMING = """<picture_here> <|done|> <|speaker|> <s> <|pad|> <|unk|> <|start_of_role|> <|end_of_text|> <global-img>
<row_2_col_1> <fake_token_around_image> <|unused_7|> <|reserved_special_token_3|> <|vision_start|> <|box_end|> [EOT]
<abs_vis_token_pad> <|im_middle|> <|media_begin|> <end_of_utterance> <|endoftext|>""".split()  # noqa: SIM905
ANSWERING = """<doctag> </doctag> <text> <picture> <page_header> <section_header_level_1> <fcel> <nl> <key_ <answer>
</answer> <|md_start|> <|rotate_up|> <image_caption> <keypad>""".split()  # noqa: SIM905


def test_only_framing_tokens_are_left_out():
    control = {text: index for index, text in enumerate(FRAMING + ANSWERING)}
    tokens = SpecialTokens(image=0, video=None, stop=(1,), latent=None, named={"bos_token": "<s>"})
    assert framing_tokens(control, tokens, TEMPLATE) == set(range(len(FRAMING)))


@pytest.mark.parametrize(("token", "text"), [("<observation>", "<observation>" * 2), ("<|vision_end|>", "")])
def test_a_reply_keeps_the_tokens_that_its_checkpoint_added(monet, token, text):
    options = dict(logit_bias={monet._engine.template.tokenizer.token_to_id(token): 100}, max_tokens=2)
    assert monet.generate("Hi", **options).text == text
    assert "".join(piece.text for piece in monet.stream("Hi", **options)) == text


def test_a_replys_own_text_is_scored_as_the_tokens_that_it_was(monet):
    token = monet._engine.template.tokenizer.token_to_id("<observation>")
    reply = monet.generate("Hi", logit_bias={token: 100}, max_tokens=2)
    assert [score.token_id for score in monet.score("Hi", reply.text)] == [token, token]
    assert len(monet.score("Hi", "<|vision_end|>")) > 1
