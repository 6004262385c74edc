"""A user's path, checked, and what the system says against it as one line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .errors import ProcsynthError


def as_path(given: Any, what: str = "the path") -> Path:
    try:
        path = Path(given)
        if b"\0" not in os.fsencode(path):
            return path
    except TypeError:
        raise ProcsynthError(f"{what} must be text or a Path, not {type(given).__name__}") from None
    except UnicodeError:
        pass
    raise ProcsynthError(f"{what} {str(given)!a} has a character that no file's name can hold")


@contextmanager
def file_errors(action: str, path: Path | None = None) -> Iterator[None]:
    """With no `path`, the message names whichever file the system does."""
    try:
        yield
    except OSError as error:
        name = path or error.filename2 or error.filename or "a file"
        told = ProcsynthError(f"cannot {action} {name}: {error.strerror or error}")
        for note in getattr(error, "__notes__", ()):
            told.add_note(note)
        raise told from error
