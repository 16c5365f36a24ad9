"""Log-probabilities, from the model's own distribution: before any penalty, temperature or schema."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from monet_ov.arrays import Floats

# A byte-level vocabulary spells printable bytes as themselves, and the others as the characters from 256 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_UNPRINTABLE = [byte for byte in range(256) if byte not in _PRINTABLE]
_BYTE_OF = {chr(byte): byte for byte in _PRINTABLE} | {chr(256 + rank): byte for rank, byte in enumerate(_UNPRINTABLE)}


@dataclass(frozen=True, kw_only=True)
class TokenLogprob:
    token_id: int
    token: str  # with U+FFFD for a part of a character
    logprob: float
    utf8: bytes = field(repr=False)
    top: list["TokenLogprob"] = field(default_factory=list)  # the likeliest tokens at this position, best first

    def to_dict(self) -> dict[str, Any]:
        top = [each.to_dict() for each in self.top]
        return {"token_id": self.token_id, "token": self.token, "logprob": self.logprob, "top": top}


def token_logprob(token_id: int, logits: Floats, top: int, tokenizer: Any) -> TokenLogprob:
    """The record of `token_id` under `logits`, with the `top` likeliest tokens."""
    shifted = logits - logits.max()
    logprobs = shifted - np.log(np.exp(shifted).sum())

    def record(token: int, alternatives: list[TokenLogprob]) -> TokenLogprob:
        utf8 = _token_bytes(token, tokenizer)
        text = utf8.decode(errors="replace")
        return TokenLogprob(token_id=token, token=text, logprob=float(logprobs[token]), utf8=utf8, top=alternatives)

    likeliest = np.argpartition(-logprobs, min(top, len(logprobs) - 1))[:top].tolist() if top else []
    likeliest.sort(key=lambda token: -logprobs[token])
    return record(token_id, [record(token, []) for token in likeliest])


def _token_bytes(token: int, tokenizer: Any) -> bytes:
    text: str = tokenizer.decode([token], skip_special_tokens=False)
    if "\ufffd" not in text:
        return text.encode()
    return bytes(_BYTE_OF[character] for character in tokenizer.id_to_token(token))
