"""Keeps each row's latents as a safetensors file, and feeds a row those of another."""

import hashlib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.numpy import load, save

from monet_ov.arrays import Floats
from monet_ov.errors import MonetError, reported_as
from monet_ov.files import replacing
from monet_ov.inputs.batch_rows import Job, digest_of, key_of


def save_latents(folder: Path, row_id: Any, spans: Sequence[Floats]) -> str | None:
    """Returns the file's name. It has a digest of the content, so jobs that share a folder overwrite nothing."""
    if not spans:
        return None
    content = save({f"span.{number}": span for number, span in enumerate(spans)})
    name = f"{_owner(row_id)}-{hashlib.sha256(content).hexdigest()[:8]}.safetensors"
    with replacing(folder / name) as draft:
        draft.write_bytes(content)
    return name


class LatentSwap:
    """Each row takes the file that follows its own, by name: an arbitrary choice that is the same in every run."""

    def __init__(self, folder: Path) -> None:
        files = {path.name.partition("-")[0]: path for path in sorted(folder.glob("[!.]*-*.safetensors"))}
        if len(files) < 2:
            raise MonetError(
                f"--swap-latents needs the latents of two rows or more, and {folder} has those of {len(files)}. "
                "Run the job with --save-latents first, and with --force-latent if the model opens no span."
            )
        self._files = files
        self._owners = sorted(files)

    def __call__(self, job: Job) -> Job:
        following = bisect_right(self._owners, _owner(job.id)) % len(self._owners)
        path = self._files[self._owners[following]]
        with reported_as(f"Cannot read the latents in {path}", OSError, SafetensorError, KeyError):
            tensors = load(path.read_bytes())
            spans = [tensors[f"span.{number}"].tolist() for number in range(len(tensors))]
        return replace(job, options=job.options | {"ablate": spans})


def _owner(row_id: Any) -> str:
    """An id may hold anything, and a file's name may not."""
    return digest_of(key_of(row_id))
