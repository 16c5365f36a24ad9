"""Downloads files from one commit of a Hugging Face repository, or finds them in its cache when offline."""

from contextlib import suppress
from pathlib import Path

from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import (
    EntryNotFoundError,
    GatedRepoError,
    LocalEntryNotFoundError,
    RepositoryNotFoundError,
    RevisionNotFoundError,
)
from tqdm import tqdm

from monet_ov.errors import MonetError, notice


class Repository:
    def __init__(self, name: str, subfolder: str | None, revision: str | None) -> None:
        self._name = name
        self._subfolder = subfolder
        self._revision = revision
        self.commit: str | None = None  # known from the first file on, so that all files belong together
        self._is_offline = False

    def download(self, file: str) -> Path | None:
        """None if the repository has no such file."""
        cached = self._cached(file)
        if self._is_offline or (self.commit and self._look_in_cache(file) is not None):
            return self._pinned(cached)
        try:
            path = hf_hub_download(self._name, file, subfolder=self._subfolder, revision=self.commit or self._revision)
        except Exception as error:  # The client raises the errors of whichever HTTP library its release uses.
            if isinstance(error, EntryNotFoundError) and not isinstance(error, LocalEntryNotFoundError):
                return None
            if refusal := self._refusal(error):
                raise MonetError(refusal) from error
            if not _is_unreachable(error):
                raise MonetError(f"Cannot download {file} of {self._name}: {error}.") from error
            if not self._has_cached_weights():
                raise MonetError(
                    f"There is no folder {self._name}, and Hugging Face cannot be reached for its {file} "
                    f"({type(error).__name__}). Check your connection."
                ) from error
            self._is_offline = True
            return self._pinned(cached)
        return self._pinned(path)

    def announce_download(self, files: list[str]) -> None:
        revision = self.commit or self._revision
        missing = [] if self._is_offline else [file for file in files if not self._cached(file)]
        with suppress(Exception):  # The download itself reports what is wrong.
            urls = [hf_hub_url(self._name, file, subfolder=self._subfolder, revision=revision) for file in missing]
            if size := sum(get_hf_file_metadata(url).size or 0 for url in urls):
                notice(f"Downloading {tqdm.format_sizeof(size, 'B')} of weights from {self._name}.")

    def _look_in_cache(self, file: str) -> object:
        """Its path, the cache's note that it does not exist, or None."""
        path = f"{self._subfolder}/{file}" if self._subfolder else file
        return try_to_load_from_cache(self._name, path, revision=self.commit or self._revision)

    def _cached(self, file: str) -> str | None:
        found = self._look_in_cache(file)
        return found if isinstance(found, str) else None

    def _has_cached_weights(self) -> bool:
        config = self._cached("config.json") or self._cached("adapter_config.json")
        return bool(config and any(file.suffix in (".safetensors", ".bin") for file in Path(config).parent.iterdir()))

    def _pinned(self, found: str | None) -> Path | None:
        if found is None:
            return None
        path = Path(found)
        # The cache keeps a commit's files in snapshots/COMMIT.
        self.commit = self.commit or next((up.name for up in path.parents if up.parent.name == "snapshots"), None)
        return path

    def _refusal(self, error: Exception) -> str | None:
        match error:
            case GatedRepoError():
                return f"{self._name} is gated. Accept its terms on its Hugging Face page, then run `hf auth login`."
            case RevisionNotFoundError():
                return f"{self._name} has no revision {self._revision!r}. Name one of its branches, tags or commits."
            case RepositoryNotFoundError():
                return (
                    f"There is no folder {self._name}, and no such repository on Hugging Face. "
                    "Check the name; for a private one, run `hf auth login`."
                )
        return None


def _is_unreachable(error: Exception) -> bool:
    """Not a local failure, such as a full disk."""
    return not (isinstance(error, OSError) and error.errno) or isinstance(error, ConnectionError | TimeoutError)
