"""A REAPER project with a track for each stem, at its time."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from ..errors import ProcsynthError
from ..rendered import Rendered

# REAPER puts its own version and the time here when it saves, so this line marks a project that no one has worked on.
_FIRST_LINE = '<REAPER_PROJECT 0.1 "6.0/procsynth" 0'
_SOURCES = {"wav": "WAVE", "flac": "FLAC", "ogg": "VORBIS"}
_QUOTES = "\"'`"


def reaper_project(clip: Rendered, frames: Mapping[str, range], folder: str, kind: str) -> bytes:
    """`frames` has the stretch of the clip that each stem's file holds. `folder` is theirs, seen from the project."""
    if set(_QUOTES) <= set(folder) or not folder.isprintable():
        raise ProcsynthError(f"a REAPER project cannot name the folder {folder!r}; choose a plainer name")
    lines = [_FIRST_LINE, "  PANLAW 1", f"  SAMPLERATE {clip.sample_rate} 1 0"]  # a mono stem keeps its level
    for stem, layer in zip_longest(frames, clip.scene.layers):
        name = layer.name if layer and layer.name else stem
        track = _track(name, frames[stem], clip.sample_rate, f"{folder}/{stem}.{kind}", _SOURCES[kind])
        lines += (f"  {line}" for line in track)
    return "".join(f"{line}\r\n" for line in [*lines, ">"]).encode(errors="replace")


def is_untouched(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.readline(100).strip() == _FIRST_LINE.encode()
    return False


def _track(name: str, frames: range, rate: int, file: str, source: str) -> Iterator[str]:
    name = _quoted(" ".join(name.replace("\0", " ").split()))
    yield from ("<TRACK", f"  NAME {name}", "  VOLPAN 1 0 -1 -1 1", "  NCHAN 2", "  MAINSEND 1 0", "  <ITEM")
    yield f"    POSITION {frames.start / rate:.14f}"
    yield f"    LENGTH {len(frames) / rate:.14f}"
    # With no fades, as the usual 10 ms would blunt a stem that starts with a blow.
    yield from ("    LOOP 0", "    FADEIN 1 0 0 1 0 0", "    FADEOUT 1 0 0 1 0 0", f"    NAME {name}", "    SOFFS 0")
    yield from (f"    <SOURCE {source}", f"      FILE {_quoted(file)}", "    >", "  >", ">")


def _quoted(text: str) -> str:
    """The format has no escapes. REAPER takes a mark that the text lacks, or else turns backticks to apostrophes."""
    if mark := next((mark for mark in _QUOTES if mark not in text), None):
        return f"{mark}{text}{mark}"
    return "`{}`".format(text.replace("`", "'"))
