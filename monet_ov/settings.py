"""How a model is loaded. The keywords of `load` say what each means."""

from dataclasses import dataclass
from pathlib import Path

from monet_ov.errors import MonetError
from monet_ov.options import DEFAULT_PARALLEL

DEFAULT_KV_CACHE_GB = 2.0


@dataclass(frozen=True, kw_only=True)
class Settings:
    device: str = "auto"
    exact: bool = False
    cache_dir: str | Path | None = None
    parallel: int = DEFAULT_PARALLEL
    kv_cache_gb: float = DEFAULT_KV_CACHE_GB

    def __post_init__(self) -> None:
        if not isinstance(self.parallel, int) or self.parallel < 1:
            raise MonetError(f"parallel cannot be {self.parallel!r:.80}. Use a whole number from 1 up.")
        if not isinstance(self.kv_cache_gb, int | float) or not 0 <= self.kv_cache_gb < 1e6:
            raise MonetError(f"kv_cache_gb cannot be {self.kv_cache_gb!r:.80}. Use a number of gigabytes.")
