"""Mends two things in Typer's commands."""

import inspect
from typing import Any

from typer.core import TyperArgument, TyperCommand

from monet_ov.cli.printing import printable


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
