"""Images and video are prepared as for Qwen3-VL."""

from monet_ov.models.qwen3_vl.processing import Processor

__all__ = ["Processor"]
