"""Random-weight checkpoints in other shapes, made and saved by stock transformers."""

import json
import shutil

import numpy as np
import torch
import transformers
from helpers import edit_json
from PIL import Image

from monet_ov import samples

SAMPLE = samples.checkpoint("tiny-monet")
TOWERS = {
    # Head size 80, as in the real towers.
    "qwen2_5_vl": dict(
        depth=3, hidden_size=160, num_heads=2, intermediate_size=100, out_hidden_size=96, fullatt_block_indexes=[1]
    ),
    "qwen2_vl": dict(depth=2, embed_dim=160, num_heads=2, mlp_ratio=2, hidden_size=96),
}


def random_model(model_type, tied=False):
    sample = json.loads((SAMPLE / "config.json").read_text())
    config = transformers.AutoConfig.for_model(
        model_type,
        **{key: value for key, value in sample.items() if key.endswith("_token_id")},
        vocab_size=sample["vocab_size"],
        hidden_size=96,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=1,
        max_position_embeddings=4096,
        rope_theta=500.0,
        rope_scaling={"type": "mrope", "mrope_section": [4, 8, 12]},
        tie_word_embeddings=tied,
        vision_config=dict(TOWERS[model_type]),
    )
    torch.manual_seed(0)
    model = transformers.AutoModelForImageTextToText.from_config(config).eval().requires_grad_(False)
    for name, weight in model.named_parameters():  # Large enough for attention, and so positions, to matter.
        weight.normal_(
            float("norm" in name and name.endswith("weight")), weight[0].numel() ** -0.5 if weight.ndim > 1 else 0.2
        )
    return model


def save_checkpoint(model, folder):
    model.save_pretrained(folder)
    for name in (
        "tokenizer.json",
        "tokenizer_config.json",
        "vocab.json",
        "merges.txt",
        "chat_template.json",
        "preprocessor_config.json",
    ):
        shutil.copyfile(SAMPLE / name, folder / name)
    processor = type(model).__name__.replace("ForConditionalGeneration", "Processor")
    edit_json(
        folder / "preprocessor_config.json",
        lambda it: it.update(min_pixels=784, max_pixels=2_000_000, processor_class=processor),
    )
    return folder


def noise(width, height, seed=0):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8))


def about(*images, text="Describe the picture."):
    return [
        {
            "role": "user",
            "content": [*({"type": "image", "image": image} for image in images), {"type": "text", "text": text}],
        }
    ]
