"""Numbers with their units and frames. They are read first, so that only what is left can be a count."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from ..data import grammar

# A "measure" says something that nothing here can render, so it is reported. A "date" and a "label" say nothing.
Kind: TypeAlias = Literal[
    "length", "time", "distance", "bore", "pitch", "notes", "hour", "times", "date", "label", "measure"
]
_Rule: TypeAlias = tuple[Kind, re.Pattern[str], Callable[[re.Match[str]], float]]

_MM_PER_INCH = 25.4
_TWELVE_GAUGE_MM = 18.5
_A4_HZ, _LOWEST_HEARD_HZ = 440.0, 20.0
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2, "#": 1, "b": -1}
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+/\d+|\d*\.\d+|\d+,\d{1,2}(?!\d)|\d+)"
_NAMES = re.compile(r"(?<![\w.])(?:1-?up|2-pop)\b", re.IGNORECASE)  # of sounds, which only look like quantities
_CONSOLE = re.compile(r"(?<![\w.])(?:4|8|16|eight|sixteen)[ -]?bit\b", re.IGNORECASE)


@dataclass(frozen=True)
class Quantity:
    text: str
    kind: Kind
    value: float  # seconds, metres, hertz or millimetres of bore, by its kind


Found: TypeAlias = tuple[int, int, Quantity]  # where it starts and ends in the text


def split_at_quantities(text: str, known: Iterable[Found] = ()) -> Iterator[str | Quantity]:
    """What is `known` already wins, and an earlier rule wins over a later one."""
    found = list(known)
    unread = _NAMES.sub(lambda match: "\0" * len(match[0]), _without_styles(text))
    for start, end, _ in found:
        unread = unread[:start] + "\0" * (end - start) + unread[end:]
    for kind, pattern, value in _rules() if _might_hold_one().search(text) else ():
        for match in pattern.finditer(unread):
            start, end = match.span()
            found.append((start, end, Quantity(text[start:end].strip(), kind, value(match))))
            unread = unread[:start] + "\0" * (end - start) + unread[end:]
    position = 0
    for start, end, quantity in sorted(found, key=lambda item: item[0]):
        yield text[position:start]
        yield quantity
        position = end
    yield text[position:]


def _without_styles(text: str) -> str:
    """The "8-bit" of a sound is an adjective, and is left for the modifiers."""
    if not _CONSOLE.search(text):
        return text
    formats = any_of(grammar("quantities")["formats"])

    def hidden(match: re.Match[str]) -> str:
        beside = f"{text[: match.start()]}\0{text[match.end() :]}"
        is_a_format = re.search(rf"hz[ ,/]*\0|\0[ ,/]*(?:[\d.]+ ?)?(?:{formats})\b", beside, re.IGNORECASE)
        return match[0] if is_a_format else "\0" * len(match[0])

    return _CONSOLE.sub(hidden, text)


@cache
def _might_hold_one() -> re.Pattern[str]:
    return re.compile(rf"\d|\b(?:{any_of(_number_words())}|half|quarter|seconds?|minutes?)\b", re.IGNORECASE)


@cache
def number_pattern() -> str:
    """One number, in digits or in words."""
    word = any_of(_number_words())
    tens = any_of(name for name, value in _number_words().items() if 20 <= value < 100)
    units = any_of(name for name, value in _number_words().items() if value < 10)
    whole = rf"(?:{tens})[ -](?:{units})|(?:{word})(?: (?:hundred|thousand))?"
    return rf"(?:{_DIGITS}|(?:{whole})(?: and a half| point (?:{word}))?(?![a-z]))"


@cache
def _rules() -> list[_Rule]:
    words = grammar("quantities")
    word = any_of(_number_words())
    digits, one = _DIGITS, number_pattern()
    number = rf"(?P<number>{one})(?:\s?(?:-|to|or)\s?(?P<upper>{one}))?"
    roughly = rf"(?:(?:{any_of(words['roughly'])})\s?)?"
    seconds, metres = (rf"[ -]?(?P<unit>{any_of(words[table])})(?![\w'])" for table in ("seconds", "metres"))
    fraction = r"(?P<fraction>half[ -](?:of )?an?|(?:an? )?half|(?:a )?quarter(?: of a)?)(?=[ -](?:sec|min))"
    a_minute = r"an?(?= (?:minute|second (?:long|of)\b))"
    time = rf"{roughly}(?:{number}|{fraction}|{a_minute}){seconds}"
    any_time = re.sub(r"\?P<\w+>", "?:", time)
    clock = r"\d+(?::\d\d){1,2}(?:[.,]\d+)?"
    after, parts = (any_of(words[name]) for name in ("times_follow", "parts_of_a_sound"))
    other_units = any_of([*words["units"], *words["metres"]])
    length_label = r"(?:(?:total )?(?:duration|length)(?: of|\s?[:=])?|for|lasting(?: for)?|lasts(?: for)?)"
    hertz = rf"[ -]?(?P<unit>{any_of(words['hertz'])})\b"
    note = r"(?-i:(?P<note>[A-G][#b]?)(?P<octave>\d))\b"
    rules: list[tuple[Kind, str, Callable[[re.Match[str]], float]]] = [
        ("label", r"^\W*(?:\d+(?:\.\d+)*[.):\]](?!\d)|\d+\s+-+\s|#\d+)", _nothing),  # a list's marker
        ("label", r"(?<=\()\d+(?-i:[A-Z])\d*(?=[,)])", _nothing),  # an archive's number: "(16S)"
        ("length", rf"(?:duration|length)\s?[:=]?\s?(?P<clock>{clock})", _clock_s),
        ("measure", rf"(?:(?:{after}) )?{clock}(?:\s?(?:-|to)\s?{clock})?(?:\s?[ap]\.?m\b\.?)?", _nothing),
        ("measure", r"(?:at )?\d+(?:'\d+(?:''|\")?|m\d+s?\b|['\"](?!\w))", _nothing),  # 3'50", 2m10s, 12"
        ("date", r"(?:(?:c|circa)\.? ?)?(?:1[89]|20)\d0'?s\b", _year),
        ("date", r"(?:the |early |mid |late |')[2-9]0'?s\b|[5-9]0'?s(?= (?!loop|long|of|seamless)[a-z])", _nothing),
        ("measure", rf"at {any_time}(?:(?:,| and| &) {any_time})+", _nothing),
        ("measure", rf"(?:{after}|between {one} and) {any_time}|{any_time}[ -](?:{parts})\b", _nothing),
        ("measure", rf"(?:{parts})(?: of|:)? {any_time}|{any_time}(?= (?:later|after|before|apart|in$))", _nothing),
        ("length", rf"(?:{length_label}\s?)?{one} ?min(?:ute)?s? (?:and )?{any_time}(?: long\b)?", _total_s),
        ("length", rf"(?:{length_label}\s?)?{time}(?:[ -](?:long|max|duration|in (?:length|duration))\b)?", _seconds),
        ("distance", rf"(?:(?:at|from) )?{roughly}{number}{metres} (?:away|off|distant|up)\b", _metres),
        ("distance", rf"(?:at|from)(?: a distance of)? {roughly}{number}{metres}", _metres),
        ("pitch", rf"(?:from )?(?P<number>{digits})(?:{hertz})?\s?(?:-|to)(?=\s?{digits} ?(?P<shared>k?hz))", _hertz),
        ("pitch", rf"(?:(?:at|from|to) )?(?P<number>{one}){hertz}", _hertz),
        ("pitch", rf"(?:at|note|pitch) {note}", _note_hz),
        ("pitch", rf"{note}(?= (?:{any_of(words['pitched'])})\b)", _note_hz),
        ("notes", rf"(?P<number>{one})(?:[ -]note\b|(?=(?: [a-z]+){{0,2}} notes\b))", _value),
        ("bore", rf"(?P<number>{digits})[ -]?(?P<unit>mm|gauge|ga|cal|calib(?:er|re))\b", _bore_mm),
        ("bore", r"(?P<number>\.\d{2,3})(?P<unit>)\b", _bore_mm),
        ("hour", rf"(?P<number>{one}) o'? ?clock\b", _value),
        ("times", r"[x\u00d7] ?(?P<number>\d{1,4})\b(?![.,]\d)", _value),
        ("times", r"(?P<number>\d{1,4}) ?[x\u00d7](?!\w| ?\d| speed)", _value),
        ("measure", rf"[-+]?{number}[ -]?(?:(?:{other_units})(?!\w)|%|\u00b0)", _nothing),
        ("measure", rf"{digits}-(?!time)[a-z]+|(?:{word})-(?!(?:{word}|time|shot)\b)[a-z]+", _nothing),  # "two-way"
        ("date", r"(?:(?:c|circa|in)\.? ?)?(?:1[89]\d|20[0-3])\d(?:[/-]\d+)*\b(?! (?:times|people))", _year),
        ("label", rf"(?:{any_of(words['numbered'])})\.? ?\d+\b(?! times)|[#(\[]\d+[)\]]?", _nothing),
        ("label", rf"(?:{any_of(words['numbered'])}) (?-i:(?=[A-Z][a-z]))(?:{word})\b", _nothing),  # "Formula Two"
        ("label", r"[a-z]{1,3}-\d+[a-z]?\b|(?=\d*[a-z])(?=[a-z]*\d)[a-z\d]+\b|0\d+\b|\d{5,}\b(?! times)", _nothing),
        ("measure", r"(?:\d*\.\d+|\d+(?:[/.]\d+)+|\d+-\d+(?! times))(?!\d)", _nothing),
    ]  # fmt: skip
    return [(kind, re.compile(rf"(?<![\w.])(?:{pattern})", re.IGNORECASE), value) for kind, pattern, value in rules]


def any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _number_words() -> dict[str, float]:
    counting_only = grammar("quantities")["counting_only"]
    return {word: value for word, value in grammar("quantities")["numbers"].items() if word not in counting_only}


def number_value(text: str) -> float:
    text = text.lower()
    if whole := re.fullmatch(r"(.+) (?:point (.+)|and a half)", text):
        return number_value(whole[1]) + (number_value(whole[2]) / 10 if whole[2] else 0.5)
    if text[0].isalpha():
        first, *rest = (_number_words().get(word, 1) for word in re.split("[ -]", text))
        return joined(first, rest[0]) if rest else first
    above, _, below = re.sub(r",(?=\d{3})", "", text).replace(",", ".").partition("/")
    return min(float(above), 1e12) / (float(below or 1) or 1)


def joined(first: float, second: float) -> float:
    """As in "twenty five" and "two hundred"."""
    return min(first + second if first >= 20 > second else first * second, 10**12)


def _value(match: re.Match[str]) -> float:
    """The middle of a range."""
    found = match.groupdict()
    if found.get("fraction"):
        return 0.5 if "half" in found["fraction"].lower() else 0.25
    ends = [number_value(text) for name in ("number", "upper") if (text := found.get(name))]
    return sum(ends) / len(ends) if ends else 1.0


def _seconds(match: re.Match[str]) -> float:
    return _value(match) * float(grammar("quantities")["seconds"].get(match["unit"].lower(), 1))


def _total_s(match: re.Match[str]) -> float:
    """As in "1 minute 30 seconds"."""
    pattern = next(pattern for _, pattern, value in _rules() if value is _seconds)
    return sum(map(_seconds, pattern.finditer(match[0])))


def _clock_s(match: re.Match[str]) -> float:
    return sum(number_value(part) * 60.0**power for power, part in enumerate(reversed(match["clock"].split(":"))))


def _metres(match: re.Match[str]) -> float:
    return _value(match) * float(grammar("quantities")["metres"].get(match["unit"].lower(), 1))


def _hertz(match: re.Match[str]) -> float:
    """The 2 of "2 to 4 kHz" shares the other's unit, but the 20 of "20 to 20 kHz" cannot."""
    units, value = grammar("quantities")["hertz"], _value(match)
    unit = match["unit"] or (match["shared"] if value < _LOWEST_HEARD_HZ else "hz")
    return value * float(units.get(unit.lower(), 1))


def _note_hz(match: re.Match[str]) -> float:
    semitones = sum(_SEMITONES_FROM_A[sign] for sign in match["note"]) + 12 * (int(match["octave"]) - 4)
    return float(_A4_HZ * 2 ** (semitones / 12))


def _bore_mm(match: re.Match[str]) -> float:
    value, unit = _value(match), match["unit"].lower()
    if unit.startswith("ga"):  # a gauge is how many lead balls of that bore make a pound
        return float(_TWELVE_GAUGE_MM * (12 / max(value, 1)) ** (1 / 3))
    return value if unit == "mm" else _MM_PER_INCH * (value if value < 1 else float(f"0.{value:.0f}"))


def _year(match: re.Match[str]) -> float:
    return float(re.findall(r"\d{4}", match[0])[0])


def _nothing(match: re.Match[str]) -> float:
    return 0.0
