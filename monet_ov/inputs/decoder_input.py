"""What the decoder is fed, position by position."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError
from monet_ov.inputs.expansion import Item, VisualSpan, count_positions, expand_media
from monet_ov.inputs.messages import MEDIA_OPTIONS, Media, Turn, Verbatim
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.template import ChatTemplate
from monet_ov.inputs.video import plan_video
from monet_ov.inputs.visuals import Planned, Visual, plan_image
from monet_ov.manifest import Manifest
from monet_ov.options import Options, resolve_options

MAX_CHARACTERS_PER_TOKEN = 32  # Eight times the usual, so that tokenizing never takes long.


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
) -> DecoderInput:
    """Refuses a prompt of `capacity` tokens or more before it decodes any picture."""
    if options.system is not None and turns[0].role != "system":
        turns = [Turn("system", (options.system,)), *turns]
    advice = f"and the model takes {capacity}, the reply included. Shorten it, or lower --max-pixels."
    characters = sum(len(part) for turn in turns for part in turn.parts if isinstance(part, str))
    if characters > capacity * MAX_CHARACTERS_PER_TOKEN:
        raise MonetError(f"The prompt has {characters} characters, about {characters // 4} tokens, {advice}")
    items: list[Item] = []
    for item in template.render(turns):
        if isinstance(item, Verbatim):
            items += item.items
        else:
            items.append(item if isinstance(item, int) else _plan(item, manifest, processor, options))
    length = count_positions(expand_media(items, template, processor))
    if length >= capacity:
        raise MonetError(f"The prompt has {length} tokens, {advice}")
    loaded = [item.load() if isinstance(item, Planned) else item for item in items]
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


def _plan(media: Media | Visual, manifest: Manifest, processor: Processor, options: Options) -> Planned:
    if isinstance(media, Visual):
        return Planned(media.layout, lambda: media)
    if media.options:
        inherited = {name: getattr(options, name) for name in (*MEDIA_OPTIONS, "max_video_tokens")}
        options = resolve_options(media.options, inherited)
    plan = plan_image if media.kind == "image" else plan_video
    return plan(media.source, manifest, processor, options)
