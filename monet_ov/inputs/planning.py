"""From turns to token ids and planned media. Only headers are read, so a prompt's cost is known before it is paid."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event

from monet_ov.errors import MonetError, raise_if_cancelled
from monet_ov.inputs.documents import open_pages
from monet_ov.inputs.expansion import Item
from monet_ov.inputs.features import ImageFeatures
from monet_ov.inputs.messages import Media, Part, Turn, Verbatim
from monet_ov.inputs.processor import Processor
from monet_ov.inputs.template import ChatTemplate
from monet_ov.inputs.video import MAX_FRAMES, plan_video
from monet_ov.inputs.visuals import Planned, plan_image
from monet_ov.manifest import Manifest
from monet_ov.options import Options, resolve_options

MAX_MEDIA = 10_000  # images, pages and clips in one request
INHERITED_OPTIONS = ("min_pixels", "max_pixels", "fps", "pages", "max_video_tokens")


def plan_prompt(
    turns: Sequence[Turn],
    template: ChatTemplate,
    manifest: Manifest,
    processor: Processor,
    options: Options,
    cancel: Event | None = None,
) -> list[Item]:
    if options.system is not None and turns[0].role != "system":
        turns = [Turn("system", (options.system,)), *turns]
    has_video = any(isinstance(part, Media) and part.kind == "video" for turn in turns for part in turn.parts)
    if has_video and manifest.tokens.video is None:
        raise MonetError(f"{manifest.family.title} takes images only. Pass the video's frames as images.")
    items: list[Item] = []
    for item in template.render(_split_pages(turns, options, cancel), options.tools, options.continue_final_message):
        if isinstance(item, Verbatim):
            items += item.items
        elif isinstance(item, Media):
            raise_if_cancelled(cancel)
            items.append(_plan(item, manifest, processor, options, cancel))
        else:
            items.append(item)
    return items


def _split_pages(turns: Sequence[Turn], options: Options, cancel: Event | None) -> list[Turn]:
    """Each page of a document becomes an image of its own."""
    count = sum(isinstance(part, Media) for turn in turns for part in turn.parts)  # rises as documents are opened

    def split(part: Part) -> Sequence[Part]:
        nonlocal count
        if not isinstance(part, Media) or part.kind != "image" or isinstance(part.source, ImageFeatures):
            return [part]
        raise_if_cancelled(cancel)
        pictures = open_pages(part.source, _options_for(part, options).pages)
        count += len(pictures) - 1
        _check_count(count)
        return [replace(part, source=picture) for picture in pictures]

    _check_count(count)
    return [replace(turn, parts=tuple(each for part in turn.parts for each in split(part))) for turn in turns]


def _check_count(count: int) -> None:
    if count > MAX_MEDIA:
        raise MonetError(f"The prompt has more than the limit of {MAX_MEDIA} images, pages and videos.")


def _plan(media: Media, manifest: Manifest, processor: Processor, options: Options, cancel: Event | None) -> Planned:
    options = _options_for(media, options)
    if media.kind == "image":
        return plan_image(media.source, manifest, processor, options, media.options.get("detail") == "low")
    max_frames = media.options.get("max_frames")
    if max_frames is not None and (type(max_frames) is not int or max_frames < 1):
        raise MonetError(f"max_frames must be a whole number from 1 up; {MAX_FRAMES} is the default.")
    return plan_video(media.source, processor, options, max_frames, cancel)


def _options_for(media: Media, options: Options) -> Options:
    """What a message says of one image or video beats the request's options."""
    own = {name: value for name, value in media.options.items() if name in INHERITED_OPTIONS}
    if media.options.get("sample_fps") is not None:  # qwen-vl-utils' name for the rate of a list of frames
        own["fps"] = media.options["sample_fps"]
    return resolve_options(own, {name: getattr(options, name) for name in INHERITED_OPTIONS}) if own else options
