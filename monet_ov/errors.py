"""How the toolkit tells its user about trouble: one exception, and notices on stderr."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

notice = logging.getLogger("monet_ov").warning


class MonetError(Exception):
    """A failure that the user can mend. The message names the cause and the fix."""


@contextmanager
def reported_as(subject: str, *kinds: type[Exception], fix: str = "") -> Iterator[None]:
    """Report a library's error of one of `kinds` as `subject: cause. fix`."""
    try:
        yield
    except kinds as error:
        # OpenVINO puts source locations first and the cause last.
        lines = str(getattr(error, "strerror", None) or error).strip().splitlines() or [type(error).__name__]
        cause = lines[-1] if isinstance(error, RuntimeError) else lines[0]
        raise MonetError(f"{subject}: {cause.rstrip('.')[:300]}. {fix}".strip()) from error


@contextmanager
def needs_install(feature: str, extra: str = "") -> Iterator[None]:
    """Report a missing optional library by the command that installs it."""
    target = f'".[{extra}]"' if extra else "."
    fix = f"Run `pip install {target}` in monet-ov's folder."
    with reported_as(f"{feature} needs a library that is missing", ModuleNotFoundError, fix=fix):
        yield
