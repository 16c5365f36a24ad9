"""A view into latent steps, and its picture."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PIL import Image

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError
from monet_ov.replies.heat_maps import HeatMap, draw_heat_maps, grey_background
from monet_ov.replies.notebook import picture_html, text_html

NO_SPAN = (
    "No latent span occurred in this reply: the model decides when to open one, and often does not. "
    "Try --force-latent, --preset monet, or Monet-SFT-7B's stage3, which opens them more often."
)
LEGEND = (
    "Cosine similarity of each latent to the image's tokens; under each map, its nearest vocabulary tokens.\n"
    "The maps show resemblance, not attention. 'Ablated' is the change in the answer's log-probability."
)
MAX_MAPS = 100


@dataclass(frozen=True, kw_only=True, eq=False)
class LatentStep:
    span: int
    step: int
    similarities: list[Floats] = field(repr=False)  # for each image, [rows, columns] of its tokens
    nearest_tokens: list[str]
    logprob_change: float | None = None  # of the text that follows, when this step alone is ablated

    @property
    def similarity(self) -> Floats:
        """To the latest image."""
        return self.similarities[-1]


@dataclass(frozen=True, kw_only=True, eq=False)
class Explanation:
    steps: list[LatentStep]
    _pictures: list[Callable[[], Image.Image] | None] = field(repr=False)  # None for an image given as features

    def __str__(self) -> str:
        return "\n".join(f"{_title(step)}: {step.nearest_tokens}" for step in self.steps) or NO_SPAN

    def draw(self) -> Image.Image:
        """A heat map for each step and picture, up to a hundred, all on one scale."""
        if not self.steps:
            raise MonetError(NO_SPAN)
        backgrounds = {index: grey_background(load()) for index, load in enumerate(self._pictures) if load}
        if not backgrounds:
            raise MonetError("There is no picture to draw on: the prompt had only an image's features.")
        maps = [
            HeatMap(step.similarities[index], background, _caption(step))
            for step in self.steps
            for index, background in backgrounds.items()
        ]
        return draw_heat_maps(maps[:MAX_MAPS], LEGEND)

    def _repr_html_(self) -> str:
        can_draw = self.steps and any(self._pictures)
        if not can_draw:
            return text_html([str(self)], [], "")
        sheet = self.draw()
        return picture_html(sheet, max(sheet.size))


def _title(step: LatentStep) -> str:
    effect = "" if step.logprob_change is None else f", ablated {step.logprob_change:+.2g}"
    return f"span {step.span + 1}, step {step.step + 1}{effect}"


def _caption(step: LatentStep) -> tuple[str, str]:
    return _title(step), "   ".join(ascii(token) for token in step.nearest_tokens)  # The font has Latin letters only.
