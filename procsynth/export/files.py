"""Reading a user's text file, and writing files so that a final name never holds half of one."""

import io
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import charset_normalizer

from ..errors import ProcsynthError


def read_text(path: Path) -> str:
    try:
        return decoded(path.read_bytes(), path)
    except OSError as error:
        raise ProcsynthError(f"cannot read {path}: {error.strerror}") from error


def decoded(content: bytes, name: Path | str) -> str:
    """Text as Notepad and Excel save it, with plain line ends."""
    # The high threshold keeps odd text, such as a line of emoji, from being taken for binary data.
    best = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False
    ).best()
    if best is None or "\0" in str(best):
        raise ProcsynthError(f"{name} is not a text file; save it as UTF-8 text")
    return io.StringIO(str(best), newline=None).read()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ProcsynthError(f"cannot make the folder {folder}: {error.strerror}") from error


def write_whole(path: Path, content: bytes) -> None:
    with all_or_nothing() as write:
        write(path, content)


@contextmanager
def all_or_nothing() -> Iterator[Callable[[Path, bytes], None]]:
    """Gives a function that writes a file. The files get their names only if the block succeeds."""
    partials: dict[Path, Path] = {}

    def write(path: Path, content: bytes) -> None:
        make_folder(path.parent)
        partials[path] = path.parent / f".{secrets.token_hex(8)}.part"
        with _writing(path):
            partials[path].write_bytes(content)

    try:
        yield write
        for path, partial in partials.items():
            with _writing(path):
                partial.replace(path)
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ProcsynthError(f"cannot write {path}: {error.strerror}") from error
