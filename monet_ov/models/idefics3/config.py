"""What the manifest records about a tiled tower."""

from pydantic import BaseModel, PositiveInt


class VisionConfig(BaseModel, frozen=True):
    tile_size: PositiveInt  # pixels per side
    tile_tokens: PositiveInt  # tokens per side of a tile
    longest_edge: PositiveInt  # every image is scaled to this many pixels before it is cut
    splits: bool  # whether it is cut into tiles by default
    mean: tuple[float, float, float]
    std: tuple[float, float, float]
