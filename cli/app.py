"""The `monet-ov` command."""

import io
import sys

import typer

from monet_ov.cli import asking, checking, demo, exporting, jobs, serving
from monet_ov.errors import MonetError

app = typer.Typer(
    name="monet-ov",
    help="Export Monet, Qwen2.5-VL, Qwen2-VL and OpenCUA to OpenVINO, and run them.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Importing Rich would double the time that --help takes.
    pretty_exceptions_enable=False,
)
for command in (
    exporting.export,
    asking.run,
    asking.chat,
    demo.demo,
    checking.devices,
    checking.verify,
    checking.bench,
    jobs.batch,
    jobs.evaluate,
    serving.serve,
):
    app.command("eval" if command is jobs.evaluate else None)(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would redirect in its legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (MonetError, OSError) as error:
        sys.exit(f"Error: {error}")
