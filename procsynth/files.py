"""Reading a user's text file, and writing files so that a final name never holds half of one."""

import io
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import charset_normalizer

from .errors import ProcsynthError
from .paths import file_errors


def read_text(path: Path) -> str:
    with file_errors("read", path):
        return decoded(path.read_bytes(), path)


def decoded(content: bytes, name: Path | str) -> str:
    """Text as Notepad and Excel save it, with plain line ends."""
    # The high threshold keeps odd text, such as a line of emoji, from being taken for binary data.
    readings = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False
    )
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)  # it fits almost any bytes
    if best is None or "\0" in str(best):
        raise ProcsynthError(f"{name} is not a text file; save it as UTF-8 text")
    return io.StringIO(str(best), newline=None).read()


def take_names(name: str, takes: int) -> list[str]:
    """dog, or dog_01 and so on."""
    digits = max(2, len(str(takes)))
    return [f"{name}_{number:0{digits}}" for number in range(1, takes + 1)] if takes > 1 else [name]


def write_whole(path: Path, content: bytes) -> None:
    with staged(path.parent, [(path.name, content)]) as partials, file_errors("write", path):
        partials[path.name].replace(path)


@contextmanager
def staged(folder: Path, files: Iterable[tuple[str, bytes]]) -> Iterator[dict[str, Path]]:
    """Writes each file under a passing name beside its own. Those that the block has not renamed are removed."""
    partials: dict[str, Path] = {}
    try:
        for name, content in files:
            path = folder / name
            with file_errors("make the folder", path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
            partials[name] = path.parent / f".{secrets.token_hex(8)}.part"
            with file_errors("write", path):
                partials[name].write_bytes(content)
        yield partials
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()
