"""The `procsynth` command."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

import typer

from ..errors import ProcsynthError
from . import commands  # noqa: F401 (registers them)
from .app import app
from .messages import complain


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and gives its exit status. Bad input ends in one line on standard error."""
    if arguments is None:  # the process is ours
        arguments = sys.argv[1:]
        # Our libraries make half a million lasting objects, and searching them for garbage takes a second.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        # Worker processes must not take a recipe in this folder, such as signal.py, for Python's own module.
        os.environ["PYTHONSAFEPATH"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):  # a prompt may hold characters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return app(args=list(arguments) or ["--help"], prog_name="procsynth", standalone_mode=False) or 0
    except ProcsynthError as error:
        complain("error", str(error), error)
        return 1
    except OSError as error:
        complain("error", f"cannot use {error.filename}: {error.strerror}" if error.filename else str(error), error)
        return 1
    except typer.TyperException as error:
        complain("error", error.format_message())
        return 2
