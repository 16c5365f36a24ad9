"""Results go to stdout; all else goes to stderr."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from monet_ov import Piece

# A model's text must not steer the terminal.
CONTROLS = {code: f"\\x{code:02x}" for code in [*range(32), *range(127, 160)] if chr(code) not in "\n\t"}


def say(message: object) -> None:
    print(message, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def echoed(pieces: Iterable["Piece"]) -> Iterator["Piece"]:
    """Print each piece as it passes."""
    for piece in pieces:
        text = piece.text.translate(CONTROLS) if sys.stdout.isatty() else piece.text
        print(text, end="\n" if piece.reply else "", flush=True)
        if piece.reply and piece.reply.finish_reason == "length":
            say(f"The reply was cut off after {piece.reply.stats.new_tokens} tokens; see --max-tokens.")
        yield piece


def print_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
