"""Replaces each placeholder of a rendered prompt by the spans and text that the architecture puts there."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from monet_ov.arrays import Floats
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.template import ChatTemplate
from monet_ov.inputs.visuals import Planned, Visual


@dataclass(frozen=True)
class VisualSpan:
    medium: Planned | Visual
    rows: range  # of its features


Item = int | Floats | Planned | Visual
Expanded = int | Floats | VisualSpan


def expand_media(items: Sequence[Item], template: ChatTemplate, processor: Processor) -> list[Expanded]:
    added = {token.content: index for index, token in template.tokenizer.get_added_tokens_decoder().items()}
    expanded: list[Expanded] = []
    for item in _without_video_markers(items, processor, added):
        if not isinstance(item, Planned | Visual):
            expanded.append(item)
            continue
        for is_text, pieces in groupby(
            processor.expand(item.layout), lambda it: isinstance(it, str) and it not in added
        ):
            if is_text:
                # transformers tokenizes this together with the text before it.
                before = template.tokenizer.decode(_pop_text(expanded, set(added.values())))
                expanded += template.encode(before + "".join(map(str, pieces)))
            else:
                expanded += [added[piece] if isinstance(piece, str) else VisualSpan(item, piece) for piece in pieces]
    return expanded


def count_positions(expanded: Sequence[Expanded]) -> int:
    return sum(len(item.rows) if isinstance(item, VisualSpan) else 1 for item in expanded)


def _pop_text(expanded: list[Expanded], added_ids: set[int]) -> list[int]:
    """Take the ordinary tokens off the end."""
    text = []
    while expanded and isinstance(last := expanded[-1], int) and last not in added_ids:
        text.append(last)
        expanded.pop()
    return text[::-1]


def _without_video_markers(items: Sequence[Item], processor: Processor, added: dict[str, int]) -> Sequence[Item]:
    if processor.video_markers is None:
        return items
    markers = [added[marker] for marker in processor.video_markers]
    dropped = set()
    for index, item in enumerate(items):
        if isinstance(item, Planned | Visual) and item.layout.kind == "video":
            neighbours = [*items[index - 1 : index], *items[index + 1 : index + 2]]
            if [each for each in neighbours if isinstance(each, int)] == markers:
                dropped |= {index - 1, index + 1}
    return [item for index, item in enumerate(items) if index not in dropped]
