"""From config.json, as any transformers release saved it, to a stock model without weights."""

from dataclasses import dataclass
from typing import Any

import torch
import transformers
from torch import nn

from monet_ov.errors import MonetError, reported_as
from monet_ov.exporter.files import Files
from monet_ov.families import FAMILIES, Family

STOCK_MODELS = {"qwen2_5_vl": "Qwen2_5_VLForConditionalGeneration", "qwen2_vl": "Qwen2VLForConditionalGeneration"}
TEXT_KEYS = (
    "vocab_size",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "hidden_act",
    "max_position_embeddings",
    "rms_norm_eps",
)


@dataclass(frozen=True)
class Architecture:
    model_type: str
    text: dict[str, Any]  # the TEXT_KEYS that the checkpoint sets
    vision: dict[str, Any]
    rope_theta: float
    rope_sections: list[int] | None  # how many frequencies follow time, row and column
    tied: bool
    stop_ids: Any  # one id, a list, or None

    @property
    def family(self) -> Family:
        return FAMILIES[self.model_type]


def read_architecture(files: Files) -> Architecture:
    config = files.json("config.json")
    if not config:
        raise MonetError(_why_no_config(files))
    model_type = config.get("model_type")
    if model_type not in FAMILIES:
        raise MonetError(
            f"{files.name} has the unsupported architecture {model_type!r}. "
            f"Export a checkpoint of Monet, {', '.join(family.title for family in FAMILIES.values())}."
        )
    text = config | (config.get("text_config") or {})
    if quantization := text.get("quantization_config"):
        raise MonetError(
            f"{files.name} is already quantized ({quantization.get('quant_method', 'bitsandbytes')}). Export the "
            "unquantized checkpoint that it was made from; --weight-format int4 gives about the same size."
        )
    rope = text.get("rope_parameters") or text.get("rope_scaling") or {}
    rope_type = rope.get("rope_type") or rope.get("type") or "default"
    if rope_type not in ("default", "mrope"):
        raise MonetError(
            f"{files.name} uses {rope_type} rope scaling, which is unsupported. Remove it from config.json."
        )
    if text.get("use_sliding_window"):
        raise MonetError(f"{files.name} sets use_sliding_window, which is unsupported. Set it to false.")
    return Architecture(
        model_type=model_type,
        text={key: text[key] for key in TEXT_KEYS if text.get(key) is not None},
        vision={key: value for key, value in (config.get("vision_config") or {}).items() if key != "model_type"},
        rope_theta=rope.get("rope_theta") or text.get("rope_theta") or 1e6,
        rope_sections=rope.get("mrope_section"),
        tied=bool(config.get("tie_word_embeddings") or text.get("tie_word_embeddings")),
        stop_ids=text.get("eos_token_id"),
    )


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


def rope_sections(architecture: Architecture, head_size: int) -> list[int]:
    if not architecture.family.grid_positions:
        return [head_size // 2 - 2, 1, 1]  # Any split will do where the three axes are equal.
    sections = architecture.rope_sections or [16, 24, 24]
    if len(sections) != 3 or sum(sections) * 2 != head_size:
        raise MonetError(
            f"mrope_section in config.json is {sections}; it needs three parts that sum to {head_size // 2}."
        )
    return sections


def build_skeleton(architecture: Architecture) -> Any:
    """The stock model, with its parameters on the meta device: all the shapes and no memory."""
    model_class = getattr(transformers, STOCK_MODELS[architecture.family.stock_type])

    def to_meta(_module: nn.Module, _name: str, parameter: nn.Parameter) -> Any:
        return nn.Parameter(parameter.to("meta", torch.float32), requires_grad=False)

    # transformers reports a bad value in many ways, which change with its releases.
    with reported_as("config.json does not describe a valid model", Exception):
        shape = model_class.config_class(**architecture.text, bos_token_id=None, eos_token_id=None).get_text_config()
        sections = rope_sections(architecture, shape.hidden_size // shape.num_attention_heads)
        config = model_class.config_class(
            **architecture.text,
            vision_config=dict(architecture.vision),
            rope_theta=architecture.rope_theta,
            rope_scaling={"type": "mrope", "mrope_section": sections},
            tie_word_embeddings=False,
            bos_token_id=None,
            eos_token_id=None,
        )
        with nn.modules.module.register_module_parameter_registration_hook(to_meta):
            return model_class(config).eval()
