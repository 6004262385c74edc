"""What a column holds, going by its heading."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ..errors import ProcsynthError
from .cells import HERTZ, SECONDS
from .rows import heading, tidy

HEADER_WITHIN_ROWS = 20  # a title may stand above it
FILE_HEADINGS = ("file", "filename", "file name", "file_name")

_PROMPT_HEADINGS = ("prompt", "caption", "text", "prompts", "captions")
_OTHER_PROMPT = re.compile(
    r"(?!.*\b(negative|system|image|has|use)\b)(\w+ ){0,3}prompts?( text| en| english)?|caption|text|scene files?"
)
_DESCRIPTION = re.compile(r"(\w+ ){0,2}(descriptions?|desc)|sound(s like| characteristics)|characteristics")
_THING = "(sound|sfx|asset|audio|clip|cue|event|effect)"
_NAMES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"((output|out|target|wav|{_THING}) )?file ?(names?)?|output( name)?",
        rf"({_THING} )?name",
        rf"{_THING} id",  # a bare "id" is most often a row's number
    )
)
_SETTINGS = {
    spelling: setting
    for setting, spellings in {
        "duration_s": "duration, dur, length, len",
        "seed": "seed, random seed",
        "sample_rate": "sample rate, samplerate, sampling rate, sampling frequency, sr",
        "lufs": "lufs, loudness, loudness lufs, lufs i, integrated loudness",
        "momentary_lufs": "momentary, momentary loudness, momentary lufs, lufs m, lufs momentary",
        "peak_db": "peak, true peak, peak level, peak db tp, true peak db tp, peak db fs, dbtp, ceiling",
        "variations": "variations, variants, takes, versions, alts",
        "loop": "loop, loops, looping, looped, loopable, seamless, seamless loop, loop one shot, one shot loop, "
        "loop oneshot, oneshot loop",
        "one_shot": "one shot, oneshot, one shots, oneshots, 1 shot",
        "playback": "type, kind, mode, playback, playback type, playback mode, play type, play mode, loop type, "
        "loop mode, behaviour, behavior, asset type, sfx type, cue type, event type",
        "dry": "dry, dry wet, wet dry",
        "stereo": "stereo, mono stereo, stereo mono",
        "mono": "mono",
        "channels": "channels",
        "format": "format, file format, output format, file type, filetype, extension, ext",
        "bits": "bits, bit depth, bitdepth, bits per sample",
        "broadcast": "broadcast, bwf, broadcast wave, broadcast wav",
        "ucs_names": "ucs names, ucs naming",
        "creator": "creator, creator id, creatorid",
        "project": "project, source id, sourceid",
        "strict": "strict",
        "stems": "stems",
        "labels": "labels",
        "captions": "captions",
        "scenes": "scenes",
        "plot": "plot, plots",
    }.items()
    for spelling in spellings.split(", ")
}
_UNITS = {"duration_s": set(SECONDS), "sample_rate": set(HERTZ), "lufs": {"db"}, "bits": {"bit", "bits"}}
_UNITS |= {"momentary_lufs": {"db", "lufs"}, "peak_db": {"db", "dbtp", "dbfs"}}
_ASIDES = frozenset(
    "in of or is as max target approx approximate est estimated desired suggested clip audio sound "  # noqa: SIM905
    "number num n no count y yes true false optional".split()
)


class Match(IntEnum):
    """How surely a heading names the prompts. The lowest wins."""

    EXACT = 0
    WORDED = 1  # "ElevenLabs prompt"
    DESCRIPTION = 2


class Setting(NamedTuple):
    name: str
    unit: str = ""


@lru_cache(maxsize=1024)
def words_of(cell: str) -> str:
    """One spelling of `Duration (s)`, `duration_s` and `durationS`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", tidy(cell))
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def prompt_match(cell: str, column: str | None) -> Match | None:
    if heading(cell) in ((heading(column),) if column else _PROMPT_HEADINGS):
        return Match.EXACT
    words = words_of(cell)
    if column:
        return Match.WORDED if words and words == words_of(column) else None
    bare = words_of(re.sub(r"\(.*\)", "", cell[:200]))
    if _OTHER_PROMPT.fullmatch(words) or _OTHER_PROMPT.fullmatch(bare):
        return Match.WORDED
    return Match.DESCRIPTION if _DESCRIPTION.fullmatch(bare) else None


def best_match(headings: Iterable[str], column: str | None) -> Match | None:
    return min((match for cell in headings if (match := prompt_match(cell, column)) is not None), default=None)


def prompt_index(headings: Sequence[str], column: str | None) -> int:
    best = best_match(headings, column)
    if best is None:
        raise no_prompt_heading(headings, column)
    found = [index for index, cell in enumerate(headings) if prompt_match(cell, column) is best]
    if len(found) > 1:
        raise several_could_hold([headings[index] for index in found])
    return found[0]


def no_prompt_heading(headings: Iterable[str], column: str | None, otherwise: str = "") -> ProcsynthError:
    seen = ", ".join([repr(cell[:40]) for cell in dict.fromkeys(map(tidy, headings)) if cell][:12])
    return ProcsynthError(
        f"no column is headed {column or 'prompt, caption, text or description'}{seen and f' (there are {seen})'}; "
        f"name the prompts' heading with --column{otherwise}"
    )


def several_could_hold(headings: Sequence[str]) -> ProcsynthError:
    named = " and ".join(map(heading, headings[:5]))
    return ProcsynthError(f"{named} could hold the prompts; choose one with --column")


def name_rank(cell: str) -> int | None:
    """0 for a heading that surely gives file names, and more for one that serves in its absence."""
    if heading(cell) in FILE_HEADINGS:
        return 0
    words = words_of(re.sub(r"\(.*\)", "", cell[:200]))
    return next((rank for rank, pattern in enumerate(_NAMES, 1) if pattern.fullmatch(words)), None)


def setting_of(cell: str) -> Setting | None:
    *words, last = [word for word in words_of(cell).split() if word not in _ASIDES] or [""]
    if name := _SETTINGS.get(" ".join([*words, last])):
        return Setting(name)
    if not words and last in ("seconds", "secs", "ms", "milliseconds"):
        return Setting("duration_s", last)
    name = _SETTINGS.get(" ".join(words), "")
    return Setting(name, last) if last in _UNITS.get(name, ()) else None


def is_unit(cell: str) -> bool:
    return any(words_of(cell) in units for units in _UNITS.values())


def is_known(cell: str, column: str | None) -> bool:
    return (
        prompt_match(cell, column) is not None
        or name_rank(cell) is not None
        or setting_of(cell) is not None
        or heading(cell) in ("id", "#", "category", "notes")
    )


def header_among(rows: Iterable[Sequence[str]], column: str | None) -> int | None:
    """The position of the row of headings. Rows above it, such as a title, can name prompts too."""
    found, best = None, (False, 0, 0)
    for position, cells in enumerate(rows):
        match = best_match(cells, column)
        if match is None:
            continue
        several = sum(bool(cell.strip()) for cell in cells) > 1
        rank = (several or match is Match.EXACT, sum(is_known(cell, column) for cell in cells), -match)
        if found is None or rank > best:
            found, best = position, rank
            if several and match is Match.EXACT:
                break
    return found
