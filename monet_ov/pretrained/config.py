"""Reads a checkpoint's model and image settings as any transformers release saved them."""

from dataclasses import dataclass
from typing import Any

import transformers

from monet_ov.errors import MonetError, reported_as
from monet_ov.families import FAMILIES, NOT_SUPPORTED, Family
from monet_ov.notices import notice
from monet_ov.pretrained.reader import Files

TEXT_KEYS = (
    "vocab_size",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "head_dim",
    "hidden_act",
    "attention_bias",
    "mlp_bias",
    "max_position_embeddings",
    "rms_norm_eps",
)
# Keys that change the computation in ways that no graph implements, each with the value that changes nothing.
# Keys that are listed nowhere are accepted: fine-tunes such as Monet add their own.
UNIMPLEMENTED_TEXT = {
    "use_sliding_window": False,
    "partial_rotary_factor": 1,
    "rope_interleaved": False,
    "qk_layer_norms": False,
    "use_resampler": False,
    "add_cross_attention": False,
    "attn_logit_softcapping": 0,
    "final_logit_softcapping": 0,
    "logit_scale": 1,
    "clip_qkv": 0,
    "num_experts": 0,
    "num_local_experts": 0,
    "dual_chunk_attention_config": {},
    "is_causal": True,
}
UNIMPLEMENTED_VISION = {"in_channels": 3, "in_chans": 3, "num_channels": 3, "rope_theta": 10000}
SAVING_KEYS = ("model_type", "dtype", "torch_dtype", "_attn_implementation")

UNIMPLEMENTED = {"do_rescale": True, "do_normalize": True, "do_center_crop": False}


@dataclass(frozen=True)
class Architecture:
    name: str  # of the checkpoint, for messages
    config: dict[str, Any]  # as stored
    text: dict[str, Any]  # the TEXT_KEYS that the checkpoint sets
    vision: dict[str, Any]
    rope: dict[str, Any]  # the rope scaling's parameters
    rope_theta: float | None
    tied: bool
    stop_ids: Any  # one id, a list, or None

    @property
    def model_type(self) -> str:
        return str(self.config["model_type"])

    @property
    def family(self) -> Family:
        return FAMILIES[self.model_type]

    @property
    def rope_type(self) -> str:
        stored = self.rope.get("rope_type") or self.rope.get("type")
        return "default" if stored in (None, "mrope") else str(stored)


def read_architecture(files: Files) -> Architecture:
    config = files.json("config.json")
    if not config:
        raise MonetError(_why_no_config(files))
    _check_model_type(files.name, str(config.get("model_type")))
    own_keys = FAMILIES[config["model_type"]].decoder_keys
    with reported_as(f"config.json in {files.name} is malformed", TypeError, AttributeError):
        text = config | (config.get("text_config") or {})
        vision = {key: value for key, value in (config.get("vision_config") or {}).items() if key not in SAVING_KEYS}
        rope = {**(text.get("rope_parameters") or text.get("rope_scaling") or {})}
        _check_decoder(files.name, {key: value for key, value in (text | rope).items() if key not in own_keys})
        refuse_unimplemented(files.name, vision | (vision.get("rope_parameters") or {}), UNIMPLEMENTED_VISION)
    return Architecture(
        name=files.name,
        config=config,
        text={key: text[key] for key in (*TEXT_KEYS, *own_keys) if text.get(key) is not None},
        vision=vision,
        rope=rope,
        rope_theta=rope.get("rope_theta") or text.get("rope_theta"),
        tied=bool(config.get("tie_word_embeddings") or text.get("tie_word_embeddings")),
        stop_ids=text.get("eos_token_id") or config.get("eos_token_id"),
    )


def refuse_unimplemented(name: str, settings: dict[str, Any], neutral: dict[str, Any]) -> None:
    for key, usual in neutral.items():
        if settings.get(key) not in (None, usual):
            raise MonetError(
                f"{name} sets {key} to {settings[key]!r:.60}, which is unsupported: the export would compute "
                "something else. Remove that setting only if the model was trained without it."
            )


def _check_model_type(name: str, model_type: str) -> None:
    if model_type not in FAMILIES:
        known = f" ({NOT_SUPPORTED[model_type]})" if model_type in NOT_SUPPORTED else ""
        raise MonetError(
            f"{name} has the unsupported architecture {model_type!r}{known}. "
            f"Export a checkpoint of Monet, {', '.join(family.title for family in FAMILIES.values())}."
        )


def _check_decoder(name: str, text: dict[str, Any]) -> None:
    if quantization := text.get("quantization_config"):
        raise MonetError(
            f"{name} is already quantized ({quantization.get('quant_method', 'bitsandbytes')}). Export the "
            "unquantized checkpoint that it was made from; --weight-format int4 gives about the same size."
        )
    if text.get("sliding_window", True) is None:  # With no size, there is no window.
        text = text | {"use_sliding_window": False}
    refuse_unimplemented(name, text, UNIMPLEMENTED_TEXT)
    for layer_type in text.get("layer_types") or []:
        refuse_unimplemented(name, {"layer_types": layer_type}, {"layer_types": "full_attention"})


def _why_no_config(files: Files) -> str:
    if adapter := files.json("adapter_config.json"):
        base = adapter.get("base_model_name_or_path") or "CHECKPOINT"
        return f"{files.name} is a LoRA adapter. Run `monet-ov export {base} OUTPUT --lora {files.name}`."
    if files.folder and (files.folder / "monet_ov.json").is_file():
        return f"{files.name} is already an export. Use it with `monet-ov run`."
    inner = sorted(path.parent.name for path in files.folder.glob("*/config.json")) if files.folder else []
    choices = f" ({', '.join(inner)})" if inner else ""
    return (
        f"{files.name} has no config.json. Give a checkpoint's folder, or name one inside it with --subfolder{choices}."
    )


def stored_image_settings(files: Files) -> dict[str, Any]:
    return files.json("processor_config.json").get("image_processor") or files.json("preprocessor_config.json")


def read_image_settings(files: Files, fixed: dict[str, Any]) -> dict[str, Any]:
    """`fixed` holds further settings that the architecture implements at one value only."""
    image = stored_image_settings(files)
    if not image:
        notice(f"{files.name} has no image settings (preprocessor_config.json); using the family's defaults.")
    refuse_unimplemented(files.name, image, UNIMPLEMENTED | fixed)
    if abs(image.get("rescale_factor", 1 / 255) * 255 - 1) > 1e-4:
        refuse_unimplemented(files.name, image, {"rescale_factor": 1 / 255})
    return image


def pil_image_processor(name: str, settings: dict[str, Any]) -> Any:
    """transformers 5 gave the plain name to its torchvision backend, which resizes differently."""
    return getattr(transformers, f"{name}Pil" if hasattr(transformers, f"{name}Pil") else name)(**settings)
