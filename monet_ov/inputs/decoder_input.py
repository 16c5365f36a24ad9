"""What the decoder is fed, position by position."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import NamedTuple

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError, raise_if_cancelled
from monet_ov.inputs.expansion import Item, VisualSpan, count_positions, expand_media
from monet_ov.inputs.messages import Turn
from monet_ov.inputs.planning import plan_prompt
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.template import ChatTemplate
from monet_ov.inputs.visuals import Planned, Visual
from monet_ov.manifest import Manifest
from monet_ov.options import Options

MAX_CHARACTERS_PER_TOKEN = 32  # Eight times the usual, so that tokenizing never takes long.
# For one request, by what decoding them costs.
MAX_IMAGE_PIXELS = 1_500_000_000  # 120 photos of 12 megapixels
MAX_VIDEO_PIXELS = 8_000_000_000  # 960 frames of 4K


class VisualToken(NamedTuple):
    """One token of an image or a clip."""

    key: bytes
    number: int


# A token id, a visual token, or the float32 bytes of a latent.
# Equal entries mean equal inputs, so reuse is keyed on them.
Entry = int | VisualToken | bytes


@dataclass
class DecoderInput:
    entries: list[Entry] = field(default_factory=list)
    positions: list[Sequence[int]] = field(default_factory=list)  # time, row, column
    visuals: list[Visual] = field(default_factory=list)
    next_position: int = 0

    def __len__(self) -> int:
        return len(self.entries)

    def append(self, item: int | Floats) -> None:
        self.entries.append(item if isinstance(item, int) else item.tobytes())
        self.positions.append((self.next_position,) * 3)
        self.next_position += 1

    def prefix(self, length: int) -> "DecoderInput":
        """A copy, without the entries that were appended past `length`."""
        copy = DecoderInput(self.entries.copy(), self.positions.copy(), self.visuals, self.next_position)
        copy.drop_last(len(self) - length)
        return copy

    def drop_last(self, count: int) -> None:
        """Undo the last `count` calls of `append`."""
        del self.entries[len(self) - count :], self.positions[len(self.positions) - count :]
        self.next_position -= count

    def append_span(self, visual: Visual, rows: range, processor: Processor) -> None:
        positions = processor.positions(visual.layout, rows) + self.next_position
        if rows.start == 0:
            self.visuals.append(visual)
        self.entries += [VisualToken(visual.key, number) for number in rows]
        self.positions += positions.tolist()
        self.next_position = int(positions.max()) + 1


def build_input(
    turns: Sequence[Turn],
    template: ChatTemplate,
    manifest: Manifest,
    processor: Processor,
    options: Options,
    capacity: int,
    cancel: Event | None = None,
) -> DecoderInput:
    """Refuses a prompt of `capacity` tokens or more before it decodes any picture."""
    advice = f"and the model takes {capacity}, the reply included. Shorten it, or lower --max-pixels."
    characters = sum(len(part) for turn in turns for part in turn.parts if isinstance(part, str))
    if characters > capacity * MAX_CHARACTERS_PER_TOKEN:
        raise MonetError(f"The prompt has {characters} characters, about {characters // 4} tokens, {advice}")
    items = plan_prompt(turns, template, manifest, processor, options, cancel)
    length = count_positions(expand_media(items, template, processor))
    planned = [item for item in items if isinstance(item, Planned)]
    if length >= capacity:
        if (pages := sum(each.is_page for each in planned)) > 1:
            advice += f" Choose some of its {pages} pages with --pages, or use `monet-ov extract --per-page`."
        raise MonetError(f"The prompt has {length} tokens, {advice}")
    _check_source_pixels(planned)
    loaded: list[Item] = []
    for item in items:
        raise_if_cancelled(cancel)
        loaded.append(item.load() if isinstance(item, Planned) else item)
    result = DecoderInput()
    for expanded in expand_media(loaded, template, processor):
        if isinstance(expanded, VisualSpan):
            assert isinstance(expanded.medium, Visual)
            result.append_span(expanded.medium, expanded.rows, processor)
        else:
            result.append(expanded)
    if result.next_position >= manifest.context_length:
        raise MonetError(f"The video's times reach position {result.next_position}, {advice}")
    return result


def count_tokens(
    turns: Sequence[Turn], template: ChatTemplate, manifest: Manifest, processor: Processor, options: Options
) -> int:
    """Decodes no picture, and counts a prompt that is too long too."""
    items = plan_prompt(turns, template, manifest, processor, options)
    return count_positions(expand_media(items, template, processor))


def _check_source_pixels(planned: Sequence[Planned]) -> None:
    for what, pixels, limit in [
        ("images", sum(each.image_pixels for each in planned), MAX_IMAGE_PIXELS),
        ("video frames", sum(each.video_pixels for each in planned), MAX_VIDEO_PIXELS),
    ]:
        if pixels > limit:
            raise MonetError(
                f"The prompt's {what} have {pixels // 10**6} megapixels before they are resized, and the limit for "
                f"one request is {limit // 10**6}. Send fewer or smaller ones."
            )
