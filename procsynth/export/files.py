"""Writing a file so that its final name never holds half of it."""

import secrets
from contextlib import suppress
from pathlib import Path

from ..errors import ProcsynthError


def write_whole(path: Path, content: bytes) -> None:
    partial = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except FileExistsError as error:
        raise ProcsynthError(f"cannot write {path}: {error.filename} is a file, not a folder") from error
    except OSError as error:
        raise ProcsynthError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()
