"""Gathers what inference must know about a checkpoint into the manifest."""

from typing import Any, Literal

from tokenizers import AddedToken
from transformers.image_utils import OPENAI_CLIP_MEAN, OPENAI_CLIP_STD

from monet_ov.errors import MonetError, notice, reported_as
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.files import Files
from monet_ov.families import LATENT_TOKENS, STOP_TOKEN
from monet_ov.manifest import Manifest, SpecialTokens, WeightFormat
from monet_ov.models.qwen2_vl.config import VisionConfig

RELEASED_PIXELS = (3136, 12845056)
CLASS_DEFAULT_PIXELS = (3136, 1003520)


def describe(
    checkpoint: Checkpoint, tokenizer: Any, layout: Literal["native", "optimum"], weight_format: WeightFormat
) -> Manifest:
    text, generation = (checkpoint.skeleton.config.get_text_config(), checkpoint.files.json("generation_config.json"))
    with reported_as(f"The image or generation settings of {checkpoint.files.name} are invalid", ValueError, TypeError):
        return Manifest(
            model_type=checkpoint.architecture.model_type,
            layout=layout,
            weight_format=weight_format,
            source=checkpoint.source,
            hidden_size=text.hidden_size,
            vocab_size=text.vocab_size,
            context_length=text.max_position_embeddings,
            vision=vision_settings(checkpoint.files, checkpoint.skeleton).model_dump(),
            tokens=_special_tokens(checkpoint, tokenizer, generation, text.vocab_size),
            sampling=sampling_defaults(generation),
        )


def vision_settings(files: Files, skeleton: Any) -> VisionConfig:
    image = files.json("processor_config.json").get("image_processor") or files.json("preprocessor_config.json")
    if not image:
        notice(f"{files.name} has no image settings (preprocessor_config.json); using the family's defaults.")
    size, (low, high) = image.get("size") or {}, CLASS_DEFAULT_PIXELS if image else RELEASED_PIXELS
    tower = skeleton.config.vision_config
    window_pixels = getattr(tower, "window_size", None)
    return VisionConfig(
        min_pixels=image.get("min_pixels") or size.get("shortest_edge") or size.get("min_pixels") or low,
        max_pixels=image.get("max_pixels") or size.get("longest_edge") or size.get("max_pixels") or high,
        mean=image.get("image_mean", OPENAI_CLIP_MEAN),
        std=image.get("image_std", OPENAI_CLIP_STD),
        patch_size=tower.patch_size,
        merge_size=tower.spatial_merge_size,
        temporal_patch_size=tower.temporal_patch_size,
        window_size=window_pixels and window_pixels // (tower.patch_size * tower.spatial_merge_size),
        head_size=skeleton.model.visual.blocks[0].attn.proj.in_features // tower.num_heads,
        tokens_per_second=getattr(tower, "tokens_per_second", None) if window_pixels else None,
    )


def sampling_defaults(generation: dict[str, Any]) -> dict[str, int | float]:
    given = {key: value for key, value in generation.items() if value is not None}
    penalty = {"repetition_penalty": given.get("repetition_penalty", 1.0)}
    sampling = {key: given.get(key, usual) for key, usual in [("temperature", 1.0), ("top_k", 50), ("top_p", 1.0)]}
    # Qwen spells greedy as sampling with top_k 1. Kept so, it would make --temperature do nothing.
    greedy = not given.get("do_sample") or sampling["top_k"] == 1 or sampling["temperature"] < 1e-4
    return penalty if greedy else penalty | sampling


def _special_tokens(checkpoint: Checkpoint, tokenizer: Any, generation: dict[str, Any], rows: int) -> SpecialTokens:
    """Find tokens by name, and mark them as control tokens so that no user's text can spell them."""

    fix = "Check that its tokenizer and its weights belong together."
    if tokenizer.get_vocab_size() > rows:
        count = tokenizer.get_vocab_size()
        raise MonetError(f"{checkpoint.files.name} has {count} tokens, and embed_tokens only {rows} rows. {fix}")

    def find(name: str) -> int:
        index: int | None = tokenizer.token_to_id(name)
        if index is None:
            raise MonetError(f"{checkpoint.files.name} lacks the token {name}. {fix}")
        tokenizer.add_special_tokens([AddedToken(name, special=True, normalized=False)])
        return index

    family = checkpoint.architecture.family
    listed = generation.get("eos_token_id", checkpoint.architecture.stop_ids)
    stop = [] if listed is None else [listed] if isinstance(listed, int) else listed
    start, end = LATENT_TOKENS
    return SpecialTokens(
        image=find(family.image_token),
        video=find(family.video_token) if family.video_token else None,
        stop=tuple(sorted({*stop, find(STOP_TOKEN)})),
        latent=None if tokenizer.token_to_id(start) is None else (find(start), find(end)),
    )
