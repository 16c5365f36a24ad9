"""The entry points that take a model by name: a folder, a short name or a Hugging Face id."""

import difflib
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any

from monet_ov.catalog.named_models import NAMED_MODELS, hub_id_for, named_model, without_short_name
from monet_ov.engine.engine import Engine
from monet_ov.errors import MonetError, reported_as
from monet_ov.manifest import PROBE, check_digests, parse_manifest, read_manifest
from monet_ov.model import Model
from monet_ov.notices import notice
from monet_ov.options import DEFAULT_PARALLEL
from monet_ov.settings import DEFAULT_CACHED_REQUESTS, DEFAULT_KV_CACHE_GB, Activations, Settings
from monet_ov.store import MANIFEST
from monet_ov.store.cache import HUB_ID, cache_folder, export_folder, export_lock
from monet_ov.store.migrations import HUB_CHECKED, missed_hub_files

if TYPE_CHECKING:
    from monet_ov.exporter.verification import Report


def load(
    path: str | Path,
    device: str = "auto",
    *,
    exact: bool = False,
    activations: Activations = "auto",
    cache_dir: str | Path | None = None,
    parallel: int | None = None,
    kv_cache_gb: float = DEFAULT_KV_CACHE_GB,
    cached_requests: int = DEFAULT_CACHED_REQUESTS,
    threads: int | None = None,
    ov_config: Mapping[str, Any] | None = None,
) -> Model:
    """Load a model from an exported folder, a short name such as "smolvlm", or a Hugging Face id.

    A checkpoint on Hugging Face is exported on first use, and an export that is shared there is downloaded.
    Each part of the model, such as the vision tower or the decoder, is compiled when it is first used.

    `device` is auto, CPU, GPU, GPU.1 or NPU. A part can have a device of its own, as in "NPU,vision=GPU".
    `exact` turns off reduced-precision arithmetic. `cache_dir` stores the graphs compiled for a GPU or NPU.
    `activations` is int8, float or auto. On a CPU, auto uses int8 for the matrices that calibration found it safe for.
    `parallel` is the most requests in a batch, 8 by default, and `kv_cache_gb` is the size of their shared KV cache.
    `cached_requests` limits how many finished sequences, and how many images' features, are kept for reuse.
    `threads` limits the CPU threads. `ov_config` holds OpenVINO properties, which override this toolkit's own.
    """
    settings = Settings(
        device=device,
        exact=exact,
        activations=activations,
        cache_dir=cache_dir,
        parallel=DEFAULT_PARALLEL if parallel is None else parallel,
        kv_cache_gb=kv_cache_gb,
        cached_requests=cached_requests,
        threads=threads,
        ov_config=ov_config or {},
    )
    folder = resolve(path)
    check_digests(folder)
    return Model(Engine(folder, settings))


def verify(
    model: str | Path,
    *,
    checkpoint: str | Path | None = None,
    image: Any = None,
    prompt: str | None = None,
    device: str = "auto",
) -> "Report":
    """Run an export beside its source checkpoint in transformers, and report how far they differ at each stage."""
    folder = resolve(model)
    if checkpoint is None and (claimed := read_manifest(folder).claimed_source):
        raise MonetError(
            f"{model} is a shared export, so the source that it names, {claimed.checkpoint!r:.200}, is not opened "
            "unasked. To compare the export with a checkpoint that you trust, name that with --checkpoint."
        )
    from monet_ov.exporter.verification import verify_export  # It imports torch.

    source = None if checkpoint is None else without_short_name(checkpoint)
    return verify_export(folder, checkpoint=source, image=image, prompt=prompt, device=device)


def resolve(model: str | Path) -> Path:
    """Return the export folder for `model`: a path, a short name or a Hugging Face id. An existing path comes first.

    A model on Hugging Face is put into the user's cache once.
    """
    path = Path(model).expanduser()
    if path.exists() or str(model).startswith("."):
        return path
    hub_id = hub_id_for(str(model)) or path.as_posix()
    if not HUB_ID.fullmatch(hub_id):
        _refuse_unknown_name(str(model))
        return path
    folder = export_folder(hub_id)
    if (folder / MANIFEST).exists():
        if not missed_hub_files(folder / MANIFEST):
            return folder
    elif path.parent.name and path.parent.is_dir():  # A mistyped folder, such as exports/monte.
        return path
    # The lock waits for another process that is making the same export.
    with reported_as(f"Cannot write to the cache, {cache_folder()}", OSError), export_lock(hub_id):
        if not (folder / MANIFEST).exists():
            _put_in_cache(hub_id, folder)
        elif missed := missed_hub_files(folder / MANIFEST):
            notice(f"Exporting {hub_id} again: its cached export was made without {', '.join(missed)}.")
            _export(hub_id, folder, overwrite=True)
        (folder / HUB_CHECKED).touch()
    return folder


def _refuse_unknown_name(model: str) -> None:
    """Raise if `model`, which is no existing path, is a single word, and suggest the short name that is closest."""
    if Path(model).name == model:
        close = difflib.get_close_matches(model[:80].lower(), NAMED_MODELS, n=1)
        advice = f"Did you mean {close[0]}? " if close else ""
        raise MonetError(
            f"There is no folder {model}, and no model of that name. {advice}`monet-ov models` lists the names."
        )


def _put_in_cache(hub_id: str, folder: Path) -> None:
    """Make `folder` an export of `hub_id`: a copy if the repository holds an export, and else a new one in INT8."""
    # Hugging Face's client is slow to import.
    from monet_ov.store.footprint import why_int8_will_not_fit
    from monet_ov.store.hub import Repository
    from monet_ov.store.shared_exports import download_export, holds_an_export, read_shared_manifest

    repository = Repository(hub_id, None, None)
    if not named_model(hub_id) and holds_an_export(repository):
        content = read_shared_manifest(repository)
        with reported_as(f"{MANIFEST} in {hub_id} is damaged", ValueError, KeyError, TypeError, AttributeError):
            parse_manifest(deepcopy(content), folder, hub_id)  # The copy of the export keeps its own format.
        content["files"].pop(PROBE, None)  # The CPU then computes what a GPU or an NPU is checked against.
        download_export(repository, content, folder)
    elif problem := why_int8_will_not_fit(hub_id):
        raise MonetError(f"{problem}\nWithout --weight-format, that command exports to INT8 all the same.")
    else:
        notice(f"Exporting {hub_id} to {folder}. This happens once.")
        _export(hub_id, folder)


def _export(hub_id: str, folder: Path, overwrite: bool = False) -> None:
    from monet_ov.exporter.pipeline import export  # It imports torch.

    export(hub_id, folder, overwrite=overwrite)
