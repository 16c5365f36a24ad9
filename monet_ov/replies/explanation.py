"""A view into latent steps, and its picture."""

from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError
from monet_ov.replies.grounding import View, picture_of
from monet_ov.replies.notebook import picture_html, text_html

NO_SPAN = (
    "No latent span occurred in this reply: the model decides when to open one, and often does not. "
    "Try --force-latent, --preset monet, or Monet-SFT-7B's stage3, which opens them more often."
)
LEGEND = (
    "Cosine similarity of each latent to the image's tokens (bright is high), and its nearest vocabulary tokens.\n"
    "This shows resemblance, not attention, and not what the answer depends on."
)
TILE, COLUMNS, GAP, LINE = 240, 5, 10, 17  # pixels, but for COLUMNS
MAX_TILES = 100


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
        lines = (f"span {step.span + 1}, step {step.step + 1}: {step.nearest_tokens}" for step in self.steps)
        return "\n".join(lines) or NO_SPAN

    def draw(self) -> Image.Image:
        """A heat map over the picture for each of the first hundred steps."""
        if not self.steps:
            raise MonetError(NO_SPAN)
        picture, steps = picture_of(self._view), self.steps[:MAX_TILES]
        scale = TILE / max(picture.size)
        base = picture.resize((max(1, round(picture.width * scale)), max(1, round(picture.height * scale))))
        cell = (TILE + GAP, base.height + 2 * LINE + 2 * GAP)
        width, rows = max(3, min(COLUMNS, len(steps))) * cell[0] + GAP, -(-len(steps) // COLUMNS)
        sheet = Image.new("RGB", (width, rows * cell[1] + 2 * LINE + 2 * GAP), "white")
        pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(13)
        for index, step in enumerate(steps):
            x, y = GAP + index % COLUMNS * cell[0], GAP + index // COLUMNS * cell[1]
            sheet.paste(Image.blend(base, _heat(step.similarity, base.size), 0.7), (x, y))
            low, high = step.similarity.min(), step.similarity.max()
            title = f"span {step.span + 1}, step {step.step + 1}: {low:.2f} to {high:.2f}"
            words = " ".join(ascii(token) for token in step.nearest_tokens)  # The font has Latin letters only.
            while font.getlength(words) > TILE:
                words = words[:-1]
            pen.text((x, y + base.height + 3), f"{title}\n{words}", fill="black", font=font)
        pen.text((GAP, rows * cell[1] + GAP), LEGEND, fill="#555", font=font)
        return sheet

    def _repr_html_(self) -> str:
        can_draw = self.steps and self._view and self._view.load
        return picture_html(self.draw(), 1300) if can_draw else text_html([str(self)], [], "")


def _heat(similarity: Floats, size: tuple[int, int]) -> Image.Image:
    spread = (similarity - similarity.min()) / max(float(np.ptp(similarity)), 1e-6)
    grey = Image.fromarray((spread * 255).astype(np.uint8)).resize(size, Image.Resampling.NEAREST)
    return ImageOps.colorize(grey, black="#0d0829", mid="#b73779", white="#fcfdbf")
