"""The `monet-ov` command."""

import inspect
import io
import logging
import sys
import warnings
from typing import Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand

from monet_ov.cli import asking, chatting, checking, exporting, jobs, serving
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


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Under Click 8.5, Typer loses the help of positional arguments. Read it from the annotations again."""
        assert self.callback is not None
        declared = inspect.signature(self.callback).parameters
        for parameter in self.params:
            if isinstance(parameter, TyperArgument):
                parameter.help = declared[str(parameter.name)].annotation.__metadata__[0].help
        super().format_help(ctx, formatter)

    def format_arguments(self, ctx: Any, formatter: Any) -> None:
        """Typer lists them already, before the options."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A usage error quotes arguments, which may be file names from a glob."""
        try:
            return super().parse_args(ctx, args)
        except Exception as error:  # Typer does not export the class of usage errors.
            if hasattr(error, "message"):
                error.message = printable(error.message)
            raise


for command in (
    exporting.export,
    asking.run,
    chatting.chat,
    exporting.demo,
    checking.devices,
    checking.verify,
    checking.bench,
    exporting.cache,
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
