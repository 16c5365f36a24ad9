"""From a path or a URL to a local file or bytes."""

import os
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname, urlopen

from monet_ov.errors import reported_as


def name_of(source: object) -> str:
    """What an error message calls an image or a video."""
    if not isinstance(source, str | os.PathLike):
        return f"given as {type(source).__name__}"
    return "given as a data URL" if str(source).lower().startswith("data:") else f"{source!s:.300}"


def locate(source: object, kind: str) -> Path | bytes:
    """`kind` is "image" or "video"."""
    subject = f"Cannot read the {kind} {name_of(source)}"
    with reported_as(subject, OSError, ValueError):
        found = _locate(source)
        if isinstance(found, Path) and not found.is_file():
            raise ValueError("it is a folder" if found.is_dir() else "there is no such file. Check the path")
        if not (found.stat().st_size if isinstance(found, Path) else found):
            raise ValueError("it is empty")
    return found


def _locate(source: object) -> Path | bytes:
    match source:
        case bytes() | bytearray() | memoryview():
            return bytes(source)
        case str() if source.lower().startswith("data:"):
            with urlopen(source) as response:
                return bytes(response.read())
        case str() if source.lower().startswith(("http://", "https://")):
            from monet_ov.inputs.downloads import download  # httpx is slow to import.

            return download(source)
        case str() if source.lower().startswith("file://"):
            host = urlsplit(source).netloc
            return Path(url2pathname(source[len("file://") + len(host) * (host == "localhost") :]))
        case str() | os.PathLike():
            return Path(os.path.expanduser(source))  # noqa: PTH111 (pathlib raises for "~scan.png")
    raise ValueError("pass a path, a URL or bytes; a video's frames go in a list of their own, as videos=[frames]")
