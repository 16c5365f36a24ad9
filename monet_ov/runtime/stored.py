"""An export's files, opened when the model is loaded, so that a later export to its folder cannot mix two models."""

import mmap
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import openvino as ov
from safetensors import SafetensorError
from safetensors.numpy import load

from monet_ov.errors import ModelError, reported_as
from monet_ov.manifest import DRAFT_VOCABULARY, GRAPHS, PROBE, ROW_SUMS, Manifest
from monet_ov.notices import notice
from monet_ov.runtime.devices import core
from monet_ov.store.migrations import migrate_decoder

AFTER_RECURRENCE = ".linear_attn.out_proj.weight"  # The plugin rounds its input, in groups; see RECURRENT_GROUP.
DROP_SECONDS = 0.2


class StoredModel:
    """The files of an exported model that are needed to run it.

    They are its OpenVINO graphs, the row sums of its int8 weight matrices, an input for testing a device, and the
    vocabulary of any draft head.
    """

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.manifest = manifest
        self.graphs = {name: StoredGraph(folder.resolve(), name) for name in GRAPHS}
        self.graphs["decoder"].prepare = partial(migrate_decoder, format_version=manifest.format_version)
        calibration = manifest.calibration
        with reported_as(f"Cannot read {folder / ROW_SUMS}", OSError, SafetensorError, raises=ModelError):
            row_sums = load((folder / ROW_SUMS).read_bytes()) if calibration else {}
        matrices = {*calibration.integer_matrices, *calibration.safe_at_8_bits} if calibration else set()
        # The row sums of the INT8 matrices whose activations some CPUs may round by whole tokens.
        self.row_sums = {
            name: row_sums[name] for name in matrices & row_sums.keys() if not name.endswith(AFTER_RECURRENCE)
        }
        with reported_as(f"Cannot read {folder / PROBE}", OSError, raises=ModelError):
            self.probe = (folder / PROBE).read_bytes() if PROBE in manifest.files else None
        if manifest.draft_head:
            self.graphs["draft"] = StoredGraph(folder.resolve(), "draft")
            with reported_as(f"Cannot read {folder / DRAFT_VOCABULARY}", OSError, SafetensorError, raises=ModelError):
                self.draft_vocabulary = load((folder / DRAFT_VOCABULARY).read_bytes())["token_ids"]
        for fault in calibration.faults if calibration else []:
            notice(fault)

    def float_matrices(self, has_8_bits: bool) -> set[str]:
        """Return the names of the weight matrices whose activations must not be quantized, as calibrated at export.

        `has_8_bits` says whether the device quantizes activations to all 8 bits, as a CPU without VNNI cannot.
        """
        calibration = self.manifest.calibration
        if not calibration:
            return set()
        return set(calibration.float_matrices).difference(calibration.safe_at_8_bits if has_8_bits else [])


class StoredGraph:
    """One graph of an export: its XML in memory, and its weights mapped from the disk."""

    def __init__(self, folder: Path, name: str) -> None:
        self.prepare: Callable[[Any], Any] = lambda model: model  # is applied to the graph each time that it is read
        self._path = folder / f"{name}.xml"
        with self._reading(), self._path.with_suffix(".bin").open("rb") as file:
            self._topology = self._path.read_bytes()
            # Read-only, since Windows charges a copy-on-write map against memory in full.
            self._weights = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            self._opened = os.fstat(file.fileno())

    def read(self) -> Any:
        """Return a new `ov.Model` of this graph, which shares the mapped weights and may be edited."""
        with self._reading():
            weights = ov.Tensor(_as_writable(self._weights), shared_memory=True)
            return self.prepare(core().read_model(self._topology, weights))

    def check_unchanged(self) -> None:
        """Raise ModelError if the file of weights was overwritten in place after it was mapped.

        A file that is replaced or deleted stays mapped as it was, and does no harm.
        """
        path = self._path.with_suffix(".bin")
        with suppress(OSError):
            now = path.stat()
            if os.path.samestat(now, self._opened) and now.st_mtime_ns != self._opened.st_mtime_ns:
                raise ModelError(f"{path} was overwritten after the model was loaded. Load the model again.")

    @contextmanager
    def dropping_pages(self) -> Iterator[None]:
        """Keep releasing the mapped weights' pages from memory for the length of the block.

        While a plugin repacks or uploads the weights, they would otherwise be resident twice.
        """
        is_done = threading.Event()

        def keep_dropping() -> None:
            while not is_done.wait(DROP_SECONDS):
                self._drop_pages()

        threading.Thread(target=keep_dropping, name="monet-ov weights", daemon=True).start()
        try:
            yield
        finally:
            is_done.set()
            self._drop_pages()

    def _drop_pages(self) -> None:
        if hasattr(mmap, "MADV_DONTNEED"):
            self._weights.madvise(mmap.MADV_DONTNEED)

    def _reading(self) -> AbstractContextManager[None]:
        """Report a failure inside the block as a ModelError that names the graph's file."""
        failures = (RuntimeError, OSError, ValueError)
        fix = "Copy or export the model again."
        return reported_as(f"Cannot read {self._path}", *failures, fix=fix, raises=ModelError)


def _as_writable(weights: mmap.mmap) -> np.ndarray:
    """Return the read-only mapped weights as an array that claims to be writable, without a copy.

    `ov.Tensor` refuses a read-only array, though OpenVINO never writes to weights: its own maps are read-only.
    """
    array = np.frombuffer(weights, np.uint8)
    interface = array.__array_interface__ | {"data": (array.ctypes.data, False)}
    return np.asarray(SimpleNamespace(__array_interface__=interface, keeps_alive=array))
