"""Random-weight checkpoints in other shapes, made and saved by stock transformers."""

import json
import shutil
from types import SimpleNamespace

import numpy as np
import torch
import transformers
from helpers import edit_json
from PIL import Image

from monet_ov import samples
from monet_ov.inputs.messages import read_turns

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
    return randomised(config)


def randomised(config):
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


def random_qwen3():
    """Its heads total 96 against a width of 64."""
    sample = json.loads((SAMPLE / "config.json").read_text())
    text = dict(
        vocab_size=sample["vocab_size"],
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=3,
        num_attention_heads=2,
        num_key_value_heads=1,
        head_dim=48,
        max_position_embeddings=4096,
        rope_theta=500.0,
        rope_scaling={"rope_type": "default", "mrope_section": [10, 8, 6], "mrope_interleaved": True},
    )
    vision = dict(
        depth=3,
        hidden_size=144,
        num_heads=2,
        intermediate_size=100,
        out_hidden_size=64,
        num_position_embeddings=49,
        deepstack_visual_indexes=[0, 1],
    )
    ids = {key: sample[key] for key in sample if key.startswith(("image", "video", "vision_s", "vision_e"))}
    return randomised(transformers.AutoConfig.for_model("qwen3_vl", text_config=text, vision_config=vision, **ids))


QWEN3_5_TEXT = dict(
    hidden_size=128,
    intermediate_size=128,
    num_hidden_layers=4,
    layer_types=["linear_attention", "linear_attention", "linear_attention", "full_attention"],
    num_attention_heads=4,
    num_key_value_heads=2,
    head_dim=64,
    linear_num_key_heads=2,
    linear_num_value_heads=4,
    linear_key_head_dim=32,
    linear_value_head_dim=32,
    max_position_embeddings=4096,
)


def random_qwen3_5(**settings):
    """With more value heads than key heads."""
    sample = json.loads((SAMPLE / "config.json").read_text())
    text = QWEN3_5_TEXT | dict(
        vocab_size=sample["vocab_size"],
        eos_token_id=sample["eos_token_id"],
        rope_parameters=dict(
            rope_type="default", rope_theta=500.0, mrope_section=[3, 3, 2], partial_rotary_factor=0.25
        ),
    )
    vision = dict(
        depth=2, hidden_size=128, num_heads=2, intermediate_size=100, out_hidden_size=128, num_position_embeddings=49
    )
    ids = {key: sample[key] for key in sample if key.startswith(("image", "video", "vision_s", "vision_e"))}
    return randomised_qwen3_5(
        transformers.AutoConfig.for_model("qwen3_5", text_config=text | settings, vision_config=vision, **ids)
    )


def randomised_qwen3_5(config):
    """A model with Qwen3.5's decoder, whose states fade slowly enough to matter."""
    model = randomised(config)
    for name, weight in model.model.language_model.named_parameters():
        if name.endswith("A_log"):
            weight.uniform_(-6, 0)
        elif name.endswith("norm.weight") and "linear_attn" not in name:
            weight -= 1  # These multiply by one plus their weight.
    return model


def save_qwen3(model, folder):
    save_checkpoint(model, folder)
    patching = dict(patch_size=16, temporal_patch_size=2, merge_size=2, image_mean=[0.5] * 3, image_std=[0.5] * 3)
    for name, low, high, kind in [
        ("preprocessor", 1024, 2_000_000, {"image_processor_type": "Qwen2VLImageProcessorFast"}),
        ("video_preprocessor", 4096, 25165824, {"video_processor_type": "Qwen3VLVideoProcessor"}),
    ]:
        settings = patching | kind | {"size": {"shortest_edge": low, "longest_edge": high}}
        (folder / f"{name}_config.json").write_text(json.dumps(settings | {"processor_class": "Qwen3VLProcessor"}))
    return folder


def random_tiled(published, family="idefics3", **text):
    """SmolVLM's layers and tokens at a small size, with tiles of 100 pixels that patches of 8 do not fill."""
    config = json.loads((published / "config.json").read_text())
    text = dict(hidden_size=48, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2, head_dim=32) | text
    vision = dict(hidden_size=32, intermediate_size=64, num_hidden_layers=2, num_attention_heads=2, patch_size=8)
    return randomised(
        transformers.AutoConfig.for_model(
            family,
            text_config=dict(model_type="llama", vocab_size=config["vocab_size"], num_key_value_heads=1) | text,
            vision_config=vision | {"image_size": 100},
            image_token_id=config["image_token_id"],
            scale_factor=4,
            pad_token_id=2,
        )
    )


def save_tiled(model, published, folder):
    model.save_pretrained(folder)
    for path in published.glob("*.json"):
        if path.name != "config.json":
            shutil.copyfile(path, folder / path.name)
    sizes = dict(size={"longest_edge": 300}, max_image_size={"longest_edge": 100})
    edit_json(folder / "preprocessor_config.json", lambda it: it.update(sizes))
    edit_json(folder / "processor_config.json", lambda it: it.update(image_seq_len=9))
    return folder


def stock_reply(source, messages, max_tokens, model=None, **settings):
    """The prompt's ids, its last hidden state at unit norm, and the greedy tokens, all from the stock classes."""
    processor = transformers.AutoProcessor.from_pretrained(source, use_fast=False)
    model = model or transformers.AutoModelForImageTextToText.from_pretrained(source, dtype=torch.float32)
    parts = [part for message in messages if isinstance(message["content"], list) for part in message["content"]]
    images = [part["image"] for part in parts if part["type"] == "image"]
    text = processor.apply_chat_template(messages, add_generation_prompt=True)
    if model.config.model_type.startswith("qwen3"):
        # It leaves these markers around the frames' own. The processor that Qwen published takes them out.
        text = text.replace("<|vision_start|><|video_pad|><|vision_end|>", "<|video_pad|>")
    inputs = processor(text=[text], images=images or None, return_tensors="pt", **settings)
    states = []
    with model.lm_head.register_forward_pre_hook(lambda _, given: states.append(given[0][0, -1])):
        output = model.generate(
            **inputs, do_sample=False, max_new_tokens=max_tokens, output_logits=True, return_dict_in_generate=True
        )
    prompt_ids = inputs.input_ids[0].tolist()
    return SimpleNamespace(
        prompt_ids=prompt_ids,
        embedding=(states[0] / states[0].norm()).numpy(),
        token_ids=output.sequences[0, len(prompt_ids) :].tolist(),
        logprobs=torch.cat(output.logits).log_softmax(-1).amax(-1).tolist(),
    )


def prompt_ids(model, messages, **options):
    """Ours, with each visual token as its placeholder."""
    engine = model._engine
    built = engine.build_input(read_turns(messages), engine.options(options))
    placeholders = {visual.key: getattr(engine.manifest.tokens, visual.kind) for visual in built.visuals}
    return [entry if isinstance(entry, int) else placeholders[entry.key] for entry in built.entries]


def follow_up(messages, answer, question):
    return [*messages, {"role": "assistant", "content": answer}, {"role": "user", "content": question}]


def noise(width, height, seed=0):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8))


def about(*images, text="Describe the picture."):
    return [
        {
            "role": "user",
            "content": [*({"type": "image", "image": image} for image in images), {"type": "text", "text": text}],
        }
    ]
