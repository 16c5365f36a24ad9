"""What the manifest records about a Qwen tower."""

from typing import Any

from pydantic import BaseModel


class PatchConfig(BaseModel, frozen=True):
    """How pixels become patches, in every generation of Qwen."""

    min_pixels: int
    max_pixels: int
    mean: tuple[float, float, float]
    std: tuple[float, float, float]
    patch_size: int  # pixels per side of a patch
    merge_size: int  # patches per side of a token
    temporal_patch_size: int
    head_size: int

    @property
    def token_side(self) -> int:
        return self.patch_size * self.merge_size


class VisionConfig(PatchConfig, frozen=True):
    window_size: int | None  # tokens per side of a window; None: the tower has no windows
    tokens_per_second: float | None  # None: time positions count temporal patches

    @property
    def window_side(self) -> int:
        """A tower without windows takes rows of tokens too, and ignores their mask."""
        return self.window_size or 4


def image_processor_settings(config: PatchConfig) -> dict[str, Any]:
    """The keywords of transformers' own image processor."""
    sizes = config.model_dump(include={"min_pixels", "max_pixels", "patch_size", "merge_size", "temporal_patch_size"})
    return sizes | {"image_mean": config.mean, "image_std": config.std}
