"""Writing a file so that its final name never holds half of it."""

import secrets
from contextlib import suppress
from pathlib import Path

from ..errors import ProcsynthError


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ProcsynthError(f"cannot make the folder {folder}: {error.strerror}") from error


def write_whole(path: Path, content: bytes) -> None:
    make_folder(path.parent)
    partial = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise ProcsynthError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()
