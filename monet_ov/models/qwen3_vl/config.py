"""What the manifest records about a Qwen3-VL tower."""

from monet_ov.models.qwen2_vl.config import PatchConfig


class VisionConfig(PatchConfig, frozen=True):
    table_side: int  # of the learned position table
    min_video_pixels: int  # both for all the frames of a clip together
    max_video_pixels: int
