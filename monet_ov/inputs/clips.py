"""Reads chosen frames out of a video file, holding one at a time."""

import io
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from typing import Any

import av
from PIL import Image

from monet_ov.errors import raise_if_cancelled, reported_as
from monet_ov.inputs.images import MAX_PIXELS
from monet_ov.inputs.sources import locate, name_of
from monet_ov.inputs.timeline import Timeline

# Self-contained formats only: a playlist could name other files or hosts.
CONTAINERS = "mov,matroska,avi,gif,apng,mpegts,mpeg,flv,ogg,asf"
SEEK_AFTER = 120  # frames; nearer ones are reached by decoding on


class Clip:
    def __init__(self, source: object) -> None:
        self.name = name_of(source)
        self._content = locate(source, "video")
        with self._open() as (container, stream):
            self.size: tuple[int, int] = (stream.width, stream.height)
            if stream.width * stream.height > MAX_PIXELS:
                raise ValueError(f"its frames are larger than the limit of {MAX_PIXELS} pixels")
            packets = {
                packet.pts: (packet.duration or 0, packet.is_keyframe)
                for packet in container.demux(stream)
                if packet.pts is not None and not packet.is_discard
            }
            if not packets or not all(self.size):
                raise ValueError("it has no frames")
            self._pts = sorted(packets)
            self._key_frames = [index for index, pts in enumerate(self._pts) if packets[pts][1]]
            tick = float(stream.time_base)
            (last_duration, _) = packets[self._pts[-1]]
            self.timeline = Timeline.of([(pts - self._pts[0]) * tick for pts in self._pts], last_duration * tick)

    def frames(self, indices: Sequence[int], cancel: Event | None) -> Iterator[Image.Image]:
        """The frames at `indices`, which rise, upright."""
        with self._open() as (container, stream):
            stream.thread_type = "AUTO"
            decoded = container.decode(stream)
            previous = 0
            for index in indices:
                # An MPEG stream has no index of key frames, so a seek in it lands too late.
                if self._is_worth_seeking(previous, index) and not container.format.name.startswith("mpeg"):
                    container.seek(self._pts[index], stream=stream)
                    decoded = container.decode(stream)
                for frame in decoded:
                    raise_if_cancelled(cancel)
                    if (frame.pts or 0) >= self._pts[index]:
                        break
                else:
                    raise ValueError(f"it ends before frame {index + 1}, so it is cut off or damaged")
                previous = index
                yield frame.to_image().rotate(frame.rotation, expand=True)

    def _is_worth_seeking(self, start: int, target: int) -> bool:
        """A seek lands on the key frame before its target, so with none on the way it would go back."""
        passes_key_frame = bisect_right(self._key_frames, target) > bisect_right(self._key_frames, start)
        return passes_key_frame and target - start > SEEK_AFTER

    @contextmanager
    def _open(self) -> Iterator[tuple[Any, Any]]:
        file = io.BytesIO(self._content) if isinstance(self._content, bytes) else str(self._content.resolve())
        with (
            reported_as(
                f"Cannot read the video {self.name}", av.FFmpegError, OSError, ValueError, fix="MP4 and MKV work."
            ),
            av.open(
                file, "r", container_options={"format_whitelist": CONTAINERS}, metadata_errors="ignore"
            ) as container,
        ):
            if not container.streams.video:
                raise ValueError("it has no video track")
            yield container, container.streams.best("video")
