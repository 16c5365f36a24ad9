"""A small checkpoint of each family whose weights we cannot download, with every parameter random.

Each is shrunk from the published config.json where that is at hand, and stored under the names that its release uses.
"""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers
from helpers import PUBLISHED, edit_json
from random_gemma import save_gemma4
from safetensors.torch import load_file, save_file
from stock import QWEN3_5_TEXT, SAMPLE, randomised, randomised_qwen3_5
from tokenizers import Tokenizer


def load_stock(source):
    return transformers.AutoModelForImageTextToText.from_pretrained(source, dtype=torch.float32)


@dataclass(frozen=True)
class RandomFamily:
    save: Callable[[Path], Path]  # writes the checkpoint into a folder, and returns that
    load_stock: Callable[[Path], object] = load_stock
    npu_notice: str | None = None  # a part of what the user is told, if the decoder cannot stay on an NPU


def save_tokenizer(folder, special_tokens, template, **settings):
    """Save the sample's vocabulary with other special tokens, and return the id of every token."""
    content = json.loads((SAMPLE / "tokenizer.json").read_bytes()) | {"added_tokens": []}
    tokenizer = Tokenizer.from_str(json.dumps(content))
    tokenizer.add_special_tokens(special_tokens)
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "TokenizersBackend"} | settings))
    (folder / "chat_template.jinja").write_text(template)
    return tokenizer.get_vocab()


def shrunk(published_name, text, vision, **settings):
    """Return transformers' config for a published config.json with these changes, or for the changes alone."""
    path = PUBLISHED / published_name / "config.json"
    real = json.loads(path.read_bytes()) if path.exists() else {}
    parts = {name: real.get(name, {}) | part for name, part in [("text_config", text), ("vision_config", vision)]}
    return transformers.AutoConfig.for_model(**real | settings | parts)


def edit_tensors(folder, change):
    tensors = {name: tensor.clone() for name, tensor in load_file(folder / "model.safetensors").items()}
    save_file(change(tensors), folder / "model.safetensors", {"format": "pt"})


def parts_template(image):
    """The part of a chat template that writes a turn's content, with this text for an image."""
    return (
        "{% if turn.content is string %}{{ turn.content }}{% else %}{% for part in turn.content %}"
        "{% if part.type == 'text' %}{{ part.text }}{% else %}" + image + "{% endif %}{% endfor %}{% endif %}"
    )


def chatml_template(image):
    turn = "<|im_start|>{{ turn.role }}\n" + parts_template(image) + "<|im_end|>\n"
    opening = "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
    return "{% for turn in messages %}" + turn + "{% endfor %}" + opening


# It gives the prompts that the published template is reported to give.
GLM_TEMPLATE = (
    "[gMASK]<sop>{% for turn in messages %}<|{{ turn.role }}|>\n"
    "{% if turn.role == 'assistant' %}<think></think>\n{% endif %}"
    + parts_template("<|begin_of_image|><|image|><|end_of_image|>")
    + "{% if turn.role == 'user' and enable_thinking is false %}/nothink{% endif %}"
    + "{% endfor %}{% if add_generation_prompt %}<|assistant|>\n"
    + "{% if enable_thinking is false %}<think></think>\n{% endif %}{% endif %}"
)
# The published preprocessor_config.json, less what it leaves at the defaults.
GLM_IMAGES = {
    "size": {"shortest_edge": 12544, "longest_edge": 9633792},
    "image_processor_type": "Glm46VImageProcessor",
    "processor_class": "Glm46VProcessor",
}
GLM_MARKERS = ("endoftext", "system", "user", "assistant", "image", "video")
GLM_TOKENS = [
    *(f"<|{name}|>" for name in GLM_MARKERS),
    *(f"<|{edge}_of_{medium}|>" for medium in ("image", "video") for edge in ("begin", "end")),
    "[gMASK]",
    "<sop>",
]


def save_glm_ocr(folder):
    ids = save_tokenizer(folder, GLM_TOKENS, GLM_TEMPLATE, eos_token="<|endoftext|>", pad_token="<|endoftext|>")
    text = dict(
        vocab_size=len(ids),
        hidden_size=96,
        intermediate_size=128,
        num_hidden_layers=4,
        num_nextn_predict_layers=1,
        num_attention_heads=4,
        num_key_value_heads=2,
        head_dim=32,
        max_position_embeddings=4096,
        rope_parameters=dict(rope_type="default", rope_theta=500.0, mrope_section=[4, 6, 6]),
        eos_token_id=[ids["<|endoftext|>"], ids["<|user|>"]],
        pad_token_id=ids["<|endoftext|>"],
        dtype="float32",
    )
    vision = dict(depth=2, hidden_size=128, num_heads=2, intermediate_size=96, out_hidden_size=96)
    model = randomised(shrunk("GLM-OCR", text, vision, model_type="glm_ocr", image_token_id=ids["<|image|>"]))
    model.save_pretrained(folder)
    edit_tensors(folder, lambda tensors: tensors | glm_prediction_layer(model))
    (folder / "preprocessor_config.json").write_text(json.dumps(GLM_IMAGES))
    return folder


def glm_prediction_layer(model):
    """Random tensors of the multi-token prediction layer, which the release stores after the decoder's last layer."""
    layers = model.model.language_model.layers
    tokens, width = model.lm_head.weight.shape
    shapes = {name: weight.shape for name, weight in layers[0].named_parameters()}
    shapes |= {f"{name}.weight": (width,) for name in ("enorm", "hnorm", "shared_head.norm")}
    shapes |= {f"{name}.weight": (tokens, width) for name in ("embed_tokens", "shared_head.head")}
    shapes["eh_proj.weight"] = (width, 2 * width)
    prefix = f"model.language_model.layers.{len(layers)}."
    return {prefix + name: torch.randn(shape) * shape[-1] ** -0.5 + (len(shape) == 1) for name, shape in shapes.items()}


MINICPM_TOKENS = {
    "image_token": "<|image_pad|>",
    "video_token": "<|video_pad|>",
    **{f"{name}_start_token": f"<{name}>" for name in ("image", "slice", "image_id")},
    **{f"{name}_end_token": f"</{name}>" for name in ("image", "slice", "image_id")},
}


def save_minicpm_v(folder):
    """With slices of 168 pixels, for speed."""
    tokens = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", *MINICPM_TOKENS.values()]
    named = dict(eos_token="<|im_end|>", pad_token="<|endoftext|>", extra_special_tokens=MINICPM_TOKENS)
    ids = save_tokenizer(folder, tokens, chatml_template("<|image_pad|>\n"), **named)
    if PUBLISHED.exists():
        shutil.copyfile(PUBLISHED / "MiniCPM-V-4.6" / "chat_template.jinja", folder / "chat_template.jinja")
    text = QWEN3_5_TEXT | dict(model_type="qwen3_5_text", vocab_size=len(ids), linear_num_value_heads=2)
    vision = dict(
        hidden_size=144,
        num_attention_heads=2,
        intermediate_size=100,
        num_hidden_layers=3,
        patch_size=14,
        image_size=980,
    )
    settings = dict(image_token_id=ids["<|image_pad|>"], eos_token_id=ids["<|im_end|>"], tie_word_embeddings=True)
    config = shrunk("MiniCPM-V-4.6", text, vision, model_type="minicpmv4_6", insert_layer_id=1, **settings)
    randomised_qwen3_5(config).save_pretrained(folder)
    images = {"image_processor_type": "MiniCPMV4_6ImageProcessor", "processor_class": "MiniCPMV4_6Processor"}
    (folder / "preprocessor_config.json").write_text(json.dumps(images | {"scale_resolution": 168}))
    return folder


def load_minicpm_v(source):
    """The stock model, made to encode one slice at a time: it crashes on slices of two shapes."""
    model = load_stock(source)
    encode = model.model.get_image_features

    def one_at_a_time(pixels, sizes, **_):
        slices = pixels.split((14 * sizes.prod(1)).tolist(), -1)
        outputs = [encode(each, size[None]) for each, size in zip(slices, sizes, strict=True)]
        outputs[0].pooler_output = [output.pooler_output[0] for output in outputs]
        return outputs[0]

    model.model.get_image_features = one_at_a_time
    return model


def save_lfm2_vl(folder):
    """With tiles of 128 pixels. As in the release, the last layer is a convolution, and the head is tied by default."""
    places = [f"<|img_row_{row}_col_{column}|>" for row in range(1, 11) for column in range(1, 11)]
    markers = [f"<|{name}|>" for name in ("pad", "startoftext", "im_start", "im_end", "image_start", "image_end")]
    tokens = [*markers, "<image>", "<|img_thumbnail|>", *places]
    named = dict(bos_token="<|startoftext|>", eos_token="<|im_end|>", pad_token="<|pad|>")
    ids = save_tokenizer(folder, tokens, "{{ bos_token }}" + chatml_template("<image>"), **named)
    text = dict(
        vocab_size=len(ids),
        hidden_size=128,
        intermediate_size=256,
        block_multiple_of=64,
        num_hidden_layers=5,
        layer_types=["conv", "full_attention", "conv", "full_attention", "conv"],
        num_attention_heads=4,
        num_key_value_heads=2,
        max_position_embeddings=4096,
        conv_bias=True,
        eos_token_id=ids["<|im_end|>"],
    )
    vision = dict(
        hidden_size=144,
        num_attention_heads=2,
        intermediate_size=100,
        num_hidden_layers=2,
        num_patches=49,
        vision_use_head=False,
    )
    settings = dict(model_type="lfm2_vl", image_token_id=ids["<image>"], projector_hidden_size=96)
    randomised(shrunk("LFM2-VL", text, vision, **settings)).save_pretrained(folder)

    def as_released(name):
        return name if ".vision_model." in name else name.replace(".vision_tower.", ".vision_tower.vision_model.")

    edit_tensors(folder, lambda tensors: {as_released(name): tensor for name, tensor in tensors.items()})
    edit_json(folder / "config.json", lambda it: [part.pop("tie_word_embeddings") for part in (it, it["text_config"])])
    images = {"image_processor_type": "Lfm2VlImageProcessorFast", "processor_class": "Lfm2VlProcessor"}
    sizes = dict(tile_size=128, min_image_tokens=4, max_image_tokens=16, resample=3)
    (folder / "preprocessor_config.json").write_text(json.dumps(images | sizes))
    return folder


# By model type. Each gets the tests of models/test_families.py, a test on the GPU, and one with the newest libraries.
RANDOM_FAMILIES = {
    "gemma4": RandomFamily(save_gemma4),
    "glm_ocr": RandomFamily(save_glm_ocr),
    "minicpmv4_6": RandomFamily(save_minicpm_v, load_minicpm_v, npu_notice="recurrent layers"),
    "lfm2_vl": RandomFamily(save_lfm2_vl, npu_notice="recurrent layers"),
}
