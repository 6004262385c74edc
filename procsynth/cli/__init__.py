"""The `procsynth` command."""

import io
import sys
from collections.abc import Sequence

import typer

from ..errors import ProcsynthError
from . import commands  # noqa: F401 (registers them)
from .app import app
from .messages import complain


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and gives its exit status. Bad input ends in one line on standard error."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):  # a prompt may hold characters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return app(args=list(arguments) or ["--help"], prog_name="procsynth", standalone_mode=False) or 0
    except ProcsynthError as error:
        complain("error", str(error))
        return 1
    except typer.TyperException as error:
        complain("error", error.format_message())
        return 2
