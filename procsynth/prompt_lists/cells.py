"""A setting's value, from a cell as someone typed it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import time, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from .rows import tidy

SECONDS = {
    **dict.fromkeys(("ms", "msec", "millis", "millisecond", "milliseconds"), Decimal("0.001")),
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), Decimal(1)),
    **dict.fromkeys(("min", "mins", "minute", "minutes"), Decimal(60)),
}
HERTZ = {"hz": 1, "k": 1000, "khz": 1000}

NOT_GIVEN = ("", "-", "--", "?", "n/a", "na", "nan", "none", "null", "auto", "default", "tbd")
_YES = ("yes", "y", "true", "t", "on", "1", "x", "[x]", "✓", "✔", "✅", "☑", "ja", "oui", "si", "sí", "wahr", "vrai")
_NO = ("no", "n", "false", "f", "off", "0", "[ ]", "✗", "✘", "❌", "☐", "nein", "non", "falsch", "faux")
_SHOTS = ("shot", "shots", "off")
_LOOPED = ("loop", "loops", "looped", "looping", "loopable", "seamless", "seamless loop")
_TOO_COMMON = ("once", "single", "os")  # to mean a one-shot among other words, as in "single engine"
_ONCE = tuple(f"{one}{gap}{shot}" for one in ("one", "1", "single") for gap in ("", " ", "-", "_") for shot in _SHOTS)
_UNLOOPED = tuple(f"{no}{gap}{loop}" for no in ("no", "non", "not") for gap in " -" for loop in _LOOPED)
_PLAYBACK: dict[str, Mapping[str, object]] = {
    **{word: {"loop": False} for word in _UNLOOPED},
    **{word: {"loop": True} for word in _LOOPED},
    **{word: {"one_shot": True} for word in _ONCE + _TOO_COMMON},
}
_ANY_PLAYBACK = re.compile(rf"(?<![a-z\d])({'|'.join(sorted(_PLAYBACK, key=len, reverse=True))})(?![a-z])")
NAMES = ("creator", "project")  # settings whose cells are kept as they are typed
_PLAIN_MARKS = str.maketrans("\u2010\u2212\u2013\u2014\u2019\u00d7", "----'x", "\ufe0f")
_NUMBER = r"[-+]?(?:\d{1,3}(?:[ ']\d{3})+|\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,2})?"
_RANGE = re.compile(rf"({_NUMBER}) ?(?!e)([a-z]*?) ?(?:-|to|~) ?({_NUMBER} ?[a-z]*)")
_REMARK = re.compile(r"(.+?)(?: ?\((.*)\)|[,;·] (\D.*)| ((?:seamless )?loop|one[- ]?shot))")
_LONGEST_CELL = 500


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell that holds no value, such as a formula that was never calculated."""

    shown: str
    reason: str


class Value(NamedTuple):
    options: Mapping[str, object]
    in_part: bool = False  # the cell gave a range, or had a remark
    passed_over: bool = False  # it is about something else, as "UI" is under "Type"


class AmbiguousNumberError(ValueError):
    pass


def text_of(cell: object) -> str:
    """As a spreadsheet shows it, so that 3.0 is "3"."""
    if isinstance(cell, str):
        return tidy(cell)
    if isinstance(cell, Unreadable):
        return cell.shown
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, timedelta):
        return f"{cell.total_seconds()} s"
    if isinstance(cell, time):
        return cell.isoformat()
    return "" if cell is None else tidy(str(cell))


def one_spelling(typed: str) -> str:
    """In small letters, with plain digits and dashes, and without the apostrophe that keeps a cell as text."""
    return unicodedata.normalize("NFKC", typed).translate(_PLAIN_MARKS).casefold().lstrip("'")


def read_cell(setting: str, unit: str, cell: object) -> Value:
    """No options if the cell is empty. Raises `ValueError` with what to write instead."""
    if isinstance(cell, Unreadable):
        raise ValueError(cell.reason)
    if isinstance(cell, float) and not cell.is_integer():
        return _read(setting, unit, f"{Decimal(str(cell)):e}" if cell == cell else "")  # 1.234 is then no thousand
    return _read(setting, unit, text_of(cell))


@lru_cache(maxsize=4096)
def _read(setting: str, unit: str, typed: str) -> Value:
    text = one_spelling(typed)
    if text in NOT_GIVEN:
        return Value({})
    if setting in NAMES:
        return Value({setting: typed})
    if setting == "playback":
        return _playback(text)
    option, read, advice = _READERS[setting]
    if len(text) > _LONGEST_CELL:
        raise ValueError(advice)
    remark = ""
    if text not in _PLAYBACK and (parts := _REMARK.fullmatch(text.removesuffix("."))):
        text, remark = parts[1], parts[parts.lastindex or 0]
    if setting in ("loop", "one_shot") and text.removesuffix(".") in _PLAYBACK:
        return Value(_PLAYBACK[text.removesuffix(".")], bool(remark))
    span = _RANGE.fullmatch(text := re.sub(r"^(~|≈|about|approx\.?|ca\.) ?|\.$", "", text))
    try:
        if span and setting in ("duration_s", "variations"):
            text = _upper_end(span, read, unit)
        options = {option: read(text, unit)}
    except AmbiguousNumberError:
        raise
    except (ValueError, LookupError, ArithmeticError):
        raise ValueError(advice) from None
    if setting == "duration_s" and remark in _PLAYBACK:
        options, remark = {**options, **_PLAYBACK[remark]}, ""
    return Value(options, bool(span or remark))


def _playback(text: str) -> Value:
    """A cell under a heading such as "Type", which may say more, or something else: "3D loop", "UI"."""
    words = [word for word in _ANY_PLAYBACK.findall(text) if word == text or word not in _TOO_COMMON]
    options = {name: value for word in words for name, value in _PLAYBACK[word].items()}
    if options.get("loop") and options.get("one_shot"):
        raise ValueError("write loop or one-shot, or give each a row")
    return Value(options, passed_over=not options)


def _upper_end(span: re.Match[str], read: Callable[[str, str], object], unit: str) -> str:
    """The longer clip holds the shorter sound too."""
    low = read(span[1] + (span[2] or re.sub(r"[^a-z]", "", span[3])), unit)
    if not low < read(span[3], unit):  # type: ignore[operator]
        raise ValueError
    return span[3]


def number_of(text: str, *, large: bool = False) -> Decimal:
    """`large` is for a unit in which 1,500 is thousands and not one and a half."""
    if not re.fullmatch(_NUMBER, text):
        raise ValueError
    text = re.sub(r"[ ']", "", text)
    grouped = re.fullmatch(r"([-+]?[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text)
    if grouped and (large or len(re.findall(r"[.,]", text)) > 1):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return Decimal(text.replace(",", "."))


def _with_unit(text: str) -> tuple[str, str]:
    parts = re.fullmatch(rf"({_NUMBER})(?: |-(?=[a-z]))?([a-z ]*)", text)
    if not parts:
        raise ValueError
    return parts[1], parts[2]


def _whole(number: Decimal) -> int:
    if number != int(number):
        raise ValueError
    return int(number)


def _two_readings(text: str) -> AmbiguousNumberError:
    return AmbiguousNumberError(f"write {number_of(text).normalize():f} or {number_of(text, large=True):.0f}")


def seconds_of(text: str, unit: str) -> float:
    if clock := re.fullmatch(r"(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)", text):
        return float(int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + number_of(clock[3]))
    if both := re.fullmatch(r"(\d+) ?m(?:in[a-z]*)? ?(\d[\d.,]*) ?(?:s|secs?|seconds?)", text):
        return float(int(both[1]) * 60 + number_of(both[2]))
    number, own_unit = _with_unit(text)
    scale = SECONDS[own_unit or unit or "s"]
    if scale < 1 and re.fullmatch(r"[1-9]\d\d[.,]\d{3}", number):  # both readings are lengths that a clip can have
        raise _two_readings(number)
    return float(number_of(number, large=scale < 1) * scale)


def _sample_rate(text: str, unit: str) -> int:
    number, own_unit = _with_unit(text)
    value = number_of(number, large=True)
    is_kilohertz = value < 1000 and (own_unit or unit) != "hz"
    if own_unit not in ("", *HERTZ):
        raise ValueError
    return _whole(number_of(number) * 1000 if is_kilohertz or HERTZ.get(own_unit) == 1000 else value)


def _count(*units: str) -> Callable[[str, str], int]:
    def read(text: str, _: str) -> int:
        number, unit = _with_unit(text.removeprefix("x").strip() if "x" in units else text)
        if unit not in ("", *units):
            raise ValueError
        if re.fullmatch(r"[1-9]\d{0,2}[.,]000", number):
            raise _two_readings(number)
        return _whole(number_of(number, large=True))

    return read


def _level(*units: str) -> Callable[[str, str], float]:
    def read(text: str, _: str) -> float:
        number, unit = _with_unit(re.sub(r"^- (.+)|^\((.+)\)$|^(.+)-$", r"-\1\2\3", text))  # as accounts write a minus
        if unit not in ("", "db", *units):
            raise ValueError
        return float(number_of(number))

    return read


def _format(text: str, _: str) -> str:
    name = text.removeprefix(".")
    name = {"wave": "wav", "vorbis": "ogg", "ogg vorbis": "ogg"}.get(name, name)
    if name not in ("wav", "flac", "ogg"):
        raise ValueError
    return name


def _choice(on: tuple[str, ...], off: tuple[str, ...]) -> Callable[[str, str], bool]:
    words = {**dict.fromkeys(on, True), **dict.fromkeys(off, False)}
    return lambda text, _: words[re.sub(r"^(\d)[.,]0+$", r"\1", text)]


_SWITCH = "write yes or no"
_loudness = _level("lufs", "lkfs", "db lufs")
_READERS: dict[str, tuple[str, Callable[[str, str], object], str]] = {
    "duration_s": ("duration_s", seconds_of, "write a length, such as 2.5, 250 ms or 1:30"),
    "sample_rate": ("sample_rate", _sample_rate, "write a rate, such as 48000 or 44.1 kHz"),
    "lufs": ("lufs", _loudness, "write a loudness in LUFS, such as -23"),
    "momentary_lufs": ("momentary_lufs", _loudness, "write a loudness in LUFS, such as -18"),
    "peak_db": ("peak_db", _level("dbtp", "db tp", "dbfs", "db fs"), "write a peak in dB, such as -1"),
    "seed": ("seed", _count(), "write a whole number"),
    "variations": ("variations", _count("x", "take", "takes", "variation", "variations"), "write a whole number"),
    "bits": ("bits", _count("bit", "bits", "f", "float", "bit float"), "write 16, 24 or 32"),
    "format": ("format", _format, "write wav, flac or ogg"),
    "loop": ("loop", _choice(_YES, _NO), _SWITCH),
    "one_shot": ("one_shot", _choice(_YES, _NO), _SWITCH),
    "dry": ("dry", _choice((*_YES, "dry"), (*_NO, "wet")), _SWITCH),
    "stereo": ("stereo", _choice((*_YES, "stereo"), (*_NO, "mono")), _SWITCH),
    "mono": ("stereo", _choice((*_NO, "stereo"), (*_YES, "mono")), _SWITCH),
    "channels": ("stereo", _choice(("2", "stereo"), ("1", "mono")), "write mono or stereo"),
    **{
        name: (name, _choice(_YES, _NO), _SWITCH)
        for name in ("stems", "labels", "captions", "scenes", "plot", "strict", "broadcast", "ucs_names")
    },
}
