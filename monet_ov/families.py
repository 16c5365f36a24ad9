"""All that differs between the model families, as data."""

from dataclasses import dataclass

# Monet is Qwen2.5-VL whose tokenizer holds these.
LATENT_TOKENS = ("<abs_vis_token>", "</abs_vis_token>")
STOP_TOKEN = "<|im_end|>"


@dataclass(frozen=True, kw_only=True)
class Family:
    title: str
    architecture: str = "qwen2_vl"  # its folder in models/
    stock_type: str  # the transformers model type with the same layers
    # Stored prefix -> prefix in the stock model; the first match wins.
    weight_prefixes: tuple[tuple[str, str], ...] = (
        ("model.visual.", "model.visual."),
        ("model.language_model.", "model.language_model."),
        ("visual.", "model.visual."),
        ("model.", "model.language_model."),
    )
    image_token: str = "<|image_pad|>"
    video_token: str | None = "<|video_pad|>"
    grid_positions: bool = True  # image tokens are placed by (time, row, column), not counted like text
    coordinate_range: int | None = None  # coordinates run from 0 to this; None: pixels as resized
    acts: bool = False  # replies hold pyautogui code


# By `model_type` in a checkpoint's config.json.
FAMILIES = {
    "qwen2_5_vl": Family(title="Qwen2.5-VL", stock_type="qwen2_5_vl"),
    "qwen2_vl": Family(title="Qwen2-VL", stock_type="qwen2_vl", coordinate_range=1000),
    "opencua": Family(
        title="OpenCUA",
        stock_type="qwen2_5_vl",
        weight_prefixes=(
            ("vision_tower.", "model.visual."),
            ("language_model.model.", "model.language_model."),
            ("language_model.lm_head.", "lm_head."),
        ),
        image_token="<|media_placeholder|>",
        video_token=None,
        grid_positions=False,
        acts=True,
    ),
}
