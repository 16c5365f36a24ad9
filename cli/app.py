"""The `monet-ov` command."""

import io
import logging
import sys
import warnings
from typing import Annotated

import typer

from monet_ov.cli import asking, cache, chatting, checking, demo, exporting, jobs, serving
from monet_ov.cli.command import Command
from monet_ov.cli.printing import NoticeHandler, printable
from monet_ov.errors import MonetError

app = typer.Typer(
    name="monet-ov",
    help="Export vision-language models to OpenVINO, and run them.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Importing Rich would double the time that --help takes.
    pretty_exceptions_enable=False,
)
for command in (
    exporting.export,
    asking.run,
    chatting.chat,
    demo.demo,
    checking.devices,
    checking.verify,
    checking.bench,
    cache.cache,
    jobs.batch,
    jobs.extract,
    jobs.evaluate,
    serving.serve,
):
    app.command("eval" if command is jobs.evaluate else None, cls=Command)(command)


def _print_version(is_given: bool) -> None:
    if is_given:
        from importlib.metadata import version

        print(f"monet-ov {version('monet-ov')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would redirect in its legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.getLogger("monet_ov").addHandler(NoticeHandler())
    warnings.filterwarnings("ignore", module=r"PIL\.")  # It warns of a damaged file, which we then name.
    try:
        app()
    except (MonetError, OSError) as error:
        sys.exit(printable(f"Error: {error}"))
