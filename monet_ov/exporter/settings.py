"""Gathers what inference must know about a checkpoint into the manifest."""

from typing import Any, Literal

from tokenizers import AddedToken

from monet_ov.errors import MonetError, notice, reported_as
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.tokenizer import named_tokens
from monet_ov.families import LATENT_TOKENS
from monet_ov.manifest import Manifest, SpecialTokens, WeightFormat

# Settings of generation_config.json that no option carries, each with the value that changes nothing.
UNUSED_GENERATION = {
    "num_beams": 1,
    "no_repeat_ngram_size": 0,
    "typical_p": 1,
    "min_length": 0,
    "min_new_tokens": 0,
    "suppress_tokens": [],
    "bad_words_ids": [],
}


def describe(
    checkpoint: Checkpoint, tokenizer: Any, layout: Literal["native", "optimum"], weight_format: WeightFormat
) -> Manifest:
    text = checkpoint.skeleton.config.get_text_config()
    generation = checkpoint.files.json("generation_config.json")
    if unused := [key for key, usual in UNUSED_GENERATION.items() if generation.get(key) not in (None, usual)]:
        notice(f"Replies will not follow {', '.join(unused)} in the generation_config.json of {checkpoint.files.name}.")
    with reported_as(
        f"The image or generation settings of {checkpoint.files.name} are invalid",
        ValueError,
        TypeError,
        AttributeError,
    ):
        return Manifest(
            model_type=checkpoint.architecture.model_type,
            layout=layout,
            weight_format=weight_format,
            source=checkpoint.source,
            hidden_size=text.hidden_size,
            vocab_size=text.vocab_size,
            context_length=text.max_position_embeddings,
            extra_embeddings=checkpoint.model.extra_embeddings(),
            vision=checkpoint.model.vision_config(checkpoint.image_files).model_dump(),
            tokens=_special_tokens(checkpoint, tokenizer, generation, text.vocab_size),
            sampling=sampling_defaults(generation),
        )


def sampling_defaults(generation: dict[str, Any]) -> dict[str, int | float]:
    given = {key: value for key, value in generation.items() if value is not None}
    penalty = {"repetition_penalty": given.get("repetition_penalty", 1.0)}
    sampling = {key: given.get(key, usual) for key, usual in [("temperature", 1.0), ("top_k", 50), ("top_p", 1.0)]}
    # Qwen spells greedy as sampling with top_k 1. Kept so, it would make --temperature do nothing.
    greedy = not given.get("do_sample") or sampling["top_k"] == 1 or sampling["temperature"] < 1e-4
    return penalty if greedy else penalty | sampling


def mark_control_tokens(tokenizer: Any, tokens: SpecialTokens) -> None:
    """So that no user's text can spell them."""
    ids = {tokens.image, tokens.video, *tokens.stop, *(tokens.latent or ())}
    added = tokenizer.get_added_tokens_decoder()
    names = [added[index].content for index in sorted(ids & added.keys())]
    tokenizer.add_special_tokens([AddedToken(name, special=True, normalized=False) for name in names])


def _special_tokens(checkpoint: Checkpoint, tokenizer: Any, generation: dict[str, Any], rows: int) -> SpecialTokens:
    """Find tokens by name: their ids differ between families."""
    fix = "Check that its tokenizer and its weights belong together."
    if tokenizer.get_vocab_size() > rows:
        count = tokenizer.get_vocab_size()
        raise MonetError(f"{checkpoint.files.name} has {count} tokens, and embed_tokens only {rows} rows. {fix}")

    def find(name: str) -> int:
        index: int | None = tokenizer.token_to_id(name)
        if index is None:
            raise MonetError(f"{checkpoint.files.name} lacks the token {name}. {fix}")
        return index

    family = checkpoint.architecture.family
    listed = generation.get("eos_token_id", checkpoint.architecture.stop_ids)
    stop = [] if listed is None else [listed] if isinstance(listed, int) else listed
    start, end = LATENT_TOKENS
    return SpecialTokens(
        image=find(family.image_token),
        video=find(family.video_token) if family.video_token else None,
        stop=tuple(sorted({*stop, find(family.stop_token)})),
        latent=None if tokenizer.token_to_id(start) is None else (find(start), find(end)),
        named=named_tokens(checkpoint.tokenizer_files),
    )
