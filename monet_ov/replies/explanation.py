"""A view into latent steps, and its picture."""

from dataclasses import dataclass, field

from PIL import Image

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError
from monet_ov.replies.grounding import View, picture_of
from monet_ov.replies.heat_maps import HeatMap, draw_heat_maps, grey_background
from monet_ov.replies.notebook import picture_html, text_html

NO_SPAN = (
    "No latent span occurred in this reply: the model decides when to open one, and often does not. "
    "Try --force-latent, --preset monet, or Monet-SFT-7B's stage3, which opens them more often."
)
LEGEND = (
    "Cosine similarity of each latent to the image's tokens; under each map, its nearest vocabulary tokens.\n"
    "The maps show resemblance, not attention, and not what the answer depends on."
)
MAX_MAPS = 100


@dataclass(frozen=True, kw_only=True, eq=False)
class LatentStep:
    span: int
    step: int
    similarity: Floats = field(repr=False)  # [rows, columns] of the image's tokens
    nearest_tokens: list[str]


@dataclass(frozen=True, kw_only=True, eq=False)
class Explanation:
    steps: list[LatentStep]
    _view: View | None = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(f"{_title(step)}: {step.nearest_tokens}" for step in self.steps) or NO_SPAN

    def draw(self) -> Image.Image:
        """A heat map over the picture for each of the first hundred steps, all on one scale."""
        if not self.steps:
            raise MonetError(NO_SPAN)
        background = grey_background(picture_of(self._view))
        maps = [HeatMap(step.similarity, background, _caption(step)) for step in self.steps[:MAX_MAPS]]
        return draw_heat_maps(maps, LEGEND)

    def _repr_html_(self) -> str:
        can_draw = self.steps and self._view and self._view.load
        if not can_draw:
            return text_html([str(self)], [], "")
        sheet = self.draw()
        return picture_html(sheet, max(sheet.size))


def _title(step: LatentStep) -> str:
    return f"span {step.span + 1}, step {step.step + 1}"


def _caption(step: LatentStep) -> tuple[str, str]:
    return _title(step), "   ".join(ascii(token) for token in step.nearest_tokens)  # The font has Latin letters only.
