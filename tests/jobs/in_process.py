"""The command line without the cost of a new process."""

from typer.testing import CliRunner

from monet_ov.cli.app import app


def command(*arguments, status=0, **settings):
    """A MonetError, which `main` would turn into a message and a non-zero status, is raised."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **settings)
    assert result.exit_code == status, result.output
    return result
