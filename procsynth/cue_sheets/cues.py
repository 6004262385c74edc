"""A cue sheet as it was written, and as it was read."""

from dataclasses import dataclass, field

from ..errors import ProcsynthError
from ..scene import Points


@dataclass(frozen=True)
class Written:
    """One cue's fields as text, whichever form of sheet they came from."""

    place: str  # "line 7"
    words: str
    start: str  # or a range
    end: str = ""
    length: str = ""
    name: str = ""
    gain: str = ""
    pan: str = ""


@dataclass
class Found:
    """All that a form of sheet holds."""

    cues: list[Written] = field(default_factory=list)
    other_lines: list[str] = field(default_factory=list)  # they may state the length or the frame rate
    notices: list[str] = field(default_factory=list)
    untimed: list[Written] = field(default_factory=list)  # notes, or cues whose time was forgotten


@dataclass(frozen=True)
class Cue:
    place: str
    words: str
    start_s: float
    end_s: float | None = None  # infinite if it goes on to the end of the clip
    name: str = ""
    gain_db: float = 0.0
    pan: float | Points | None = None
    fades_from_s: float | None = None  # until its end, as a later cue asks


@dataclass(frozen=True)
class CueSheet:
    cues: list[Cue]
    duration_s: float | None  # if it states one
    notices: list[str]


def about(cue: Cue | Written, message: str) -> str:
    return f"{cue.place} ({(cue.name or cue.words)[:40]!r}): {message}" if cue.words else f"{cue.place}: {message}"


def fault(cue: Cue | Written, message: str) -> ProcsynthError:
    return ProcsynthError(about(cue, message))
