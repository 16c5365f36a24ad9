"""monet-ov cache"""

from typing import Annotated

import typer

from monet_ov.cli.printing import print_table, say


def cache(clear: Annotated[bool, typer.Option("--clear", help="Delete them all.")] = False) -> None:
    """List the cached exports and compiled graphs."""
    from monet_ov.cache import cache_entries, cache_folder, clear_cache

    entries = cache_entries()
    if not entries:
        say(f"Nothing is cached in {cache_folder()}.")
        return
    print_table([("Kind", "Model", "Size"), *((entry.kind, entry.name, _megabytes(entry.size)) for entry in entries)])
    total = _megabytes(sum(entry.size for entry in entries))
    if clear:
        clear_cache()
        say(f"Freed {total}. Downloaded checkpoints stay in Hugging Face's own cache.")
    else:
        say(f"{total} in {cache_folder()}. --clear deletes it.")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
