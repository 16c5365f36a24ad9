"""What a request's `progress` callback is told before the first token."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Progress:
    """`done` of `total` graphs compiled, visual tokens encoded, or prompt tokens prefilled."""

    stage: Literal["compile", "vision", "prefill"]
    done: int
    total: int
