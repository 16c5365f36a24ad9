"""One row of a job's input, and what becomes of it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

Row = dict[str, Any]  # of the output: `id`, and either the reply's fields or `error`


@dataclass(frozen=True, kw_only=True)
class Job:
    id: Any
    digest: str  # of what is asked, as it was written: the same wherever its folder is moved
    request: dict[str, Any] = field(default_factory=dict)  # the prompt and its media
    options: dict[str, Any] = field(default_factory=dict)  # the row's own
    files: Sequence[str] = ()  # the local files that the request names
    error: str | None = None  # why the row cannot be asked


def key_of(row_id: Any) -> str:
    return json.dumps(row_id, sort_keys=True)


def digest_of(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
