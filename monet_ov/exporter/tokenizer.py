"""Builds one tokenizer.json and one chat template from whichever files a checkpoint has."""

import ast
from pathlib import Path
from typing import Any

from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers
from transformers.convert_slow_tokenizer import TikTokenConverter

from monet_ov.errors import MonetError, notice, reported_as
from monet_ov.exporter.files import Files

# How Qwen's vocabulary splits text, from transformers' tokenization_qwen2.py.
QWEN_SPLIT = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def read_tokenizer(files: Files) -> Any:
    # The tokenizers library raises plain `Exception`.
    with reported_as(f"Cannot read the tokenizer of {files.name}", Exception):
        if whole := files.text("tokenizer.json"):
            tokenizer = Tokenizer.from_str(whole)
        elif ranks := files.find("tiktoken.model"):
            tokenizer = _from_tiktoken(files, ranks)
        elif (vocab := files.find("vocab.json")) and (merges := files.find("merges.txt")):
            tokenizer = _byte_level(models.BPE.from_file(str(vocab), str(merges)), QWEN_SPLIT)
        else:
            raise MonetError("it has no tokenizer.json, tiktoken.model, or vocab.json with merges.txt")
        _add_tokens(tokenizer, files)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def read_chat_template(*places: Files) -> str:
    for files in places:
        template = (
            files.json("chat_template.json").get("chat_template")
            or files.text("chat_template.jinja")
            or files.json("tokenizer_config.json").get("chat_template")
        )
        if isinstance(template, str):
            return template
    raise MonetError(f"{places[0].name} has no chat template. Copy chat_template.json from its base model.")


def _byte_level(model: Any, split: str) -> Any:
    tokenizer = Tokenizer(model)
    if split == QWEN_SPLIT:
        tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(split), behavior="isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer


def _from_tiktoken(files: Files, ranks: Path) -> Any:
    split = _split_pattern(files.text("tokenization_opencua.py") or "")
    if split is None:
        notice(f"{files.name} has no tokenization_opencua.py with a readable pat_str; splitting text as Qwen does.")
    vocab, merges = TikTokenConverter(str(ranks)).extract_vocab_merges_from_model(str(ranks))
    return _byte_level(models.BPE(vocab, merges, ignore_merges=True), split or QWEN_SPLIT)


def _split_pattern(source: str) -> str | None:
    """Read `pat_str = "..."` or `pat_str = "|".join([...])` out of Python source, without running it."""
    constants: dict[str, ast.expr] = {}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Assign(targets=[ast.Name(id=name) | ast.Attribute(attr=name)], value=value):
                constants.setdefault(name, value)
    pattern = constants.get("pat_str")
    match constants.get(pattern.id) if isinstance(pattern, ast.Name) else pattern:
        case ast.Constant(value=str(whole)):
            return whole
        case ast.Call(ast.Attribute(ast.Constant(str(glue)), "join"), [ast.List() | ast.Tuple() as branches]):
            return glue.join(ast.literal_eval(branches))
    return None


def _add_tokens(tokenizer: Any, files: Files) -> None:
    described = files.json("tokenizer_config.json").get("added_tokens_decoder", {})
    added = {index: {"content": text} for text, index in files.json("added_tokens.json").items()}
    added |= {int(index): token for index, token in described.items()}
    # Ids are handed out in order, so the gaps between the listed ones are filled.
    for index in range(tokenizer.get_vocab_size(), max(added, default=-1) + 1):
        token = added.get(index, {"content": f"<|unused_{index}|>"})
        tokenizer.add_tokens([AddedToken(token["content"], special=token.get("special", True), normalized=False)])
    for index, token in added.items():
        if tokenizer.token_to_id(token["content"]) != index:
            raise MonetError(f"its files disagree on the id of {token['content']}")
