"""What a GPU and an NPU share: they compile slowly, so their graphs are cached, and the CPU takes over if they fail."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from monet_ov.notices import notice
from monet_ov.runtime.backend import Backend, Properties, Variant
from monet_ov.runtime.cpu import exact_cpu
from monet_ov.runtime.devices import core
from monet_ov.runtime.graph import DeviceFailure, Graph

BUDGET_BYTES = 32_000_000_000  # Each shape holds a copy of the weights: this is four of a 7B model in INT8.
SLOW_COMPILE_SECONDS = 10


class Accelerator(Backend):
    def properties(self, model: Any) -> Properties:
        return {}

    def compile(self, name: str, model: Any, variant: Variant) -> Graph:
        default = user_cache_path("monet-ov", appauthor=False) / "compiled"
        cache = Path(self.settings.cache_dir or default).expanduser()
        properties = {"CACHE_DIR": str(cache), **self.properties(model), **variant.properties}
        properties |= self.user_properties.get(self.device, {})
        message = (
            f"Compiling the {name} part for {self.device}. The first time can take minutes; {cache} keeps the result."
        )
        slow = threading.Timer(SLOW_COMPILE_SECONDS, notice, [message])
        slow.start()
        try:
            return Graph(core().compile_model(model, self.device, properties))
        finally:
            slow.cancel()
            _trim(cache)

    def after_failure(self, name: str, failure: DeviceFailure) -> Backend:
        return exact_cpu(self, name, failure)


def _trim(folder: Path) -> None:
    """OpenVINO never deletes a compiled graph. This deletes the least recently used, but never the latest."""
    with suppress(OSError):  # Another process may be using or trimming the folder; the next compile tries again.
        # OpenVINO names each by its hash. Any other file is the user's.
        files = {path: path.stat() for path in folder.glob("*.blob") if path.stem.isdigit()}
        excess = sum(stat.st_size for stat in files.values()) - BUDGET_BYTES
        oldest_first = sorted(files, key=lambda path: max(files[path].st_atime, files[path].st_mtime))
        for path in oldest_first[:-1]:
            if excess <= 0:
                break
            path.chmod(0o600)  # They are written read-only, and Windows deletes no such file.
            path.unlink()
            excess -= files[path].st_size
