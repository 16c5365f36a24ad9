"""Reads chosen frames out of a video file, holding one at a time."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import av
from PIL import Image

from monet_ov.errors import reported_as
from monet_ov.inputs.images import MAX_PIXELS
from monet_ov.inputs.sources import locate, name_of

# Self-contained formats only: a playlist could name other files or hosts.
CONTAINERS = "mov,matroska,avi,gif,apng,mpegts,mpeg,flv,ogg,asf"
SEEK_AFTER = 120  # frames; nearer ones are reached by decoding on


class Clip:
    def __init__(self, source: object) -> None:
        self.name, self._content = name_of(source), locate(source, "video")
        with self._open() as (container, stream):
            self.size: tuple[int, int] = (stream.width, stream.height)
            if stream.width * stream.height > MAX_PIXELS:
                raise ValueError(f"its frames are larger than the limit of {MAX_PIXELS} pixels")
            packets = (packet for packet in container.demux(stream) if not packet.is_discard)
            self._times = sorted({packet.pts for packet in packets if packet.pts is not None})
            if not self._times or not all(self.size):
                raise ValueError("it has no frames")
            self.frame_count = len(self._times)
            span = float((self._times[-1] - self._times[0]) * stream.time_base)
            self.seconds = span * self.frame_count / (self.frame_count - 1) if span else None

    def frames(self, indices: Sequence[int]) -> Iterator[Image.Image]:
        """The frames at rising `indices`, upright."""
        with self._open() as (container, stream):
            stream.thread_type = "AUTO"
            decoded, previous = container.decode(stream), 0
            for index in indices:
                # An MPEG stream has no index of key frames, so a seek in it lands too late.
                if index - previous > SEEK_AFTER and not container.format.name.startswith("mpeg"):
                    container.seek(self._times[index], stream=stream)
                    decoded = container.decode(stream)
                frame = next((frame for frame in decoded if (frame.pts or 0) >= self._times[index]), None)
                if frame is None:
                    raise ValueError(f"it ends before frame {index + 1}, so it is cut off or damaged")
                previous = index
                yield frame.to_image().rotate(frame.rotation, expand=True)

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
