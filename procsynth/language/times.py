"""The phrases that say when: "at 2.5 s", "0:03", "every 2 seconds", "halfway". They are read before other numbers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from ..data import grammar
from ..errors import ProcsynthError
from ..limits import DURATION_S
from .quantities import Found, Quantity, any_of, number_pattern, number_value

# "at" and "from" have spans. "share" is of the clip, "last" counts back from its end, and "over" is a change's length.
Sense: TypeAlias = Literal["at", "from", "until", "later", "every", "over", "share", "last"]
OpenSpan: TypeAlias = tuple[float, float | None]

_MIGHT_HOLD_ONE = re.compile(
    r"\d|\bsec|minute|the (?:very )?(?:start|beg|outset|end|mid)|(?:half|mid|the) ?way\b", re.IGNORECASE
)
_CLOCK = r"\d{1,3}(?::[0-5]\d){1,2}(?:\.\d+|,\d{3})?(?![:.]?\d|\s?[ap]\.?m\b)"
_TO = r"\s?(?:-+>?|\u2014|\u2192|to|until|till|through)\s?"


@dataclass(frozen=True)
class Time(Quantity):
    sense: Sense = "at"
    spans_s: tuple[OpenSpan, ...] = ()
    of_the_clip: bool = False  # the value of "until halfway" is a share, and not seconds

    @property
    def is_a_repeat(self) -> bool:
        return (
            self.text.lower().startswith(tuple(grammar("time")["times"]["again"])) and "first" not in self.text.lower()
        )


_Reader: TypeAlias = Callable[[re.Match[str], str], Time | None]


def find_times(text: str) -> list[Found]:
    """An earlier rule wins over a later one."""
    found: list[Found] = []
    unread = text
    for sign, pattern, read in _rules() if _MIGHT_HOLD_ONE.search(text) else ():
        for match in _compiled(pattern).finditer(unread) if sign.search(unread) else ():
            if time := read(match, text):
                start, end = match.span()
                if start and unread[start - 1] + unread[end : end + 1] in ("()", "[]"):  # or it would open a note
                    start, end = start - 1, end + 1
                found.append((start, end, time))
                unread = unread[:start] + "\0" * (end - start) + unread[end:]
    return found


@cache
def _unit() -> str:
    return rf"[ -]?(?:{any_of(grammar('quantities')['seconds'])})(?![\w'])"


@cache
def _amount() -> str:
    """A time that cannot be anything else."""
    one = number_pattern()
    return rf"(?:{_CLOCK}|(?:{one} ?m(?:in(?:ute)?s?)? ?(?:and )?(?=\w))?(?:{one}|half an?){_unit()})"


@cache
def _rules() -> list[tuple[re.Pattern[str], str, _Reader]]:
    """Each has a sign that is quick to look for, as compiling them all would delay the start."""
    words = grammar("time")["times"]
    again, onward, lasting, wholes = (any_of(words[name]) for name in ("again", "onward", "lasting", "wholes"))
    roughly = rf"(?:(?:{any_of(grammar('quantities')['roughly'])})\s?)?"
    a_second = r"a second(?=\s?(?:$|[,.;)])| (?:later|after|apart|of|and|then|an?|the|it|he|she)\b)"  # no "second car"
    amount = rf"{roughly}(?P<amount>{_amount()}|a minute\b|{a_second})"
    no_unit = rf"(?={_TO}\d| to |\s?(?:$|[,.;:)\]])| (?:{any_of(words['after_a_bare_time'])})\b)"
    bare = rf"{number_pattern()}(?![.,:]?\d){no_unit}"
    point = rf"(?:{_amount()}|{bare})"
    span = rf"{point}(?:{_TO}{roughly}{point})?"
    listed = rf"{roughly}(?P<spans>{span}(?:(?:,? and|,| &) {span})*)"
    more_spans = rf"(?:(?:,? and|,| &) {point}{_TO}{point})*"
    repeated = rf"(?:(?:{again}),? )*"
    of_it = rf"(?: (?:of )?the (?:{wholes})\b)?"
    moment = rf"(?P<moment>{any_of(grammar('time')['moments'])})\b{of_it}"
    part = rf"(?P<part>{any_of(grammar('time')['parts'])})\b{of_it}(?! of)"
    no_place = r"(?! (?:of|through|down|up|across|along|between|to|into|open|closed|shut)\b)"
    one = r"(?P<one>second|minute)\b"
    at_a_stop = r"(?=\s?(?:$|[,.;]))"
    on = rf"(?: on(?:wards?)?{at_a_stop})?"
    pause = r"(?:pause|gap|silence)"
    rules: list[tuple[str, str, _Reader]] = [
        ("every|each", rf"(?:once )?(?:every|each) (?:{amount}|(?P<other>other )?{one})", _every),
        ("(?:ce|times) (?:a|per) ", rf"(?P<rate>once|twice|{number_pattern()} times) (?:a|per) {one}", _rate),
        ("intervals", rf"at intervals of {amount}", _every),
        ("intervals|apart", rf"(?:at )?{amount} (?:intervals|apart)\b", _every),
        ("the first", rf"(?:for|in|during|over) the first (?:{amount}|{one}){of_it}", _first),
        ("the last|the final", rf"(?:for|in|during|over) the (?:last|final) (?:{amount}|{one}){of_it}", _one("last")),
        ("mark|point", rf"{repeated}at the {amount} (?:mark|point)\b", _at),
        (rf" in{at_a_stop}| into the", rf"{repeated}(?:at )?{amount} (?:in{at_a_stop}|into the (?:{wholes})\b)", _at),
        ("later|after", rf"{repeated}{amount} (?:later|after that|afterwards?)\b", _one("later")),
        ("after", rf"{repeated}after (?:an? )?(?:{pause} of )?{amount}(?: (?:of )?{pause}\b)?", _one("later")),
        ("after", rf"(?<!at )(?<!to )(?<!-){amount}(?= after\b)", _one("later")),
        (pause, rf"(?:an? )?{amount} (?:of )?{pause}(?=[,.;]? (?:and )?(?:then|followed by)\b)", _one("later")),
        ("between", rf"{repeated}between {roughly}(?P<spans>{point}(?: and |{_TO}){point}{more_spans})", _spans),
        (f"at |@|{onward}", rf"{repeated}(?:(?P<onward>{onward}) |at |@ ?){listed}{on}", _spans),
        (again, rf"(?:(?:{again}) )+(?P<spans>{point}{_TO}{point}{more_spans})", _spans),
        ("til|by ", rf"(?:(?:{lasting}) )?(?:up )?(?:until|till|by) {amount}", _one("until")),
        ("from the|from half|from mid", rf"from {part}", _part("share")),
        ("til|(?<=\0 )to ", rf"(?:(?:(?:{lasting}) )?(?:until|till)|(?<=\0 )to) {part}", _part("until")),
        ("over |in ", rf"(?:over|in|within) {amount}", _one("over")),
        (" fade", rf"{amount}(?= fade)", _one("over")),
        (r":\d", rf"(?P<spans>{_CLOCK}{_TO}{_CLOCK})", _spans),
        (r"\d(?:-| to )\d.*\d(?:-| to )\d", rf"(?P<spans>{point}{_TO}{point}(?=(?:,| and) \d){more_spans})", _spans),
        (r":\d", rf"(?P<spans>{_CLOCK})", _bare_clock),
        (any_of(grammar("time")["moments"]), rf"{repeated}(?:right |about )?{moment}{no_place}", _moment),
    ]  # fmt: skip
    return [(re.compile(sign, re.IGNORECASE), pattern, read) for sign, pattern, read in rules]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.:])(?:{pattern})", re.IGNORECASE)


@cache
def _points() -> re.Pattern[str]:
    one, units = number_pattern(), any_of(grammar("quantities")["seconds"])
    minutes = rf"(?:(?P<minutes>{one}) ?m(?:in(?:ute)?s?)? ?(?:and )?(?={one}[ -]?s))?"
    plain = rf"{minutes}(?P<number>{one}|half an?|an?(?= sec| min))(?:[ -]?(?P<unit>{units})\b)?"
    return re.compile(rf"(?P<to>{_TO})?(?<![a-z]{{2}})(?:(?P<clock>{_CLOCK})|{plain})", re.IGNORECASE)


def _seconds(text: str) -> Iterator[tuple[float, bool]]:
    """Each time, and whether it ends a span. The 1 of "1 to 2 minutes" takes the next unit."""
    points = list(_points().finditer(text))
    for index, point in enumerate(points):
        if point["clock"]:
            parts = reversed(point["clock"].replace(",", ".").split(":"))
            seconds = sum(float(part) * 60**power for power, part in enumerate(parts))
        else:
            unit = next((later["unit"].lower() for later in points[index:] if later["unit"]), "s")
            number = 0.5 if point["number"].lower().startswith("half") else number_value(point["number"])
            seconds = number * grammar("quantities")["seconds"].get(unit, 1) + 60 * number_value(
                point["minutes"] or "0"
            )
        yield round(seconds, 6), bool(point["to"])


def _amount_s(match: re.Match[str]) -> float:
    found = match.groupdict()
    written = found["amount"] or f"{2 if found.get('other') else 1} {found['one']}"
    return next(_seconds(written))[0]


def _one(sense: Sense) -> _Reader:
    return lambda match, _: Time(match[0], "time", _amount_s(match), sense)


def _every(match: re.Match[str], _: str) -> Time | None:
    return Time(match[0], "time", period_s, "every") if (period_s := _amount_s(match)) else None


def _at(match: re.Match[str], _: str) -> Time:
    return Time(match[0], "time", 0.0, "at", ((_amount_s(match), None),))


def _first(match: re.Match[str], _: str) -> Time:
    return _checked(Time(match[0], "time", 0.0, "at", ((0.0, _amount_s(match)),)))


def _part(sense: Sense) -> _Reader:
    shares = grammar("time")["parts"]
    return lambda match, _: Time(match[0], "time", shares.get(match["part"].lower(), 0.5), sense, of_the_clip=True)


def _rate(match: re.Match[str], _: str) -> Time | None:
    written = match["rate"].lower()
    rate = grammar("quantities")["repeats"].get(written) or number_value(written.removesuffix(" times"))
    return Time(match[0], "time", (60 if match["one"].lower() == "minute" else 1) / rate, "every") if rate else None


def _spans(match: re.Match[str], text: str) -> Time | None:
    written, is_between = match["spans"], "between" in match[0].lower()
    spans: list[OpenSpan] = []
    for seconds, is_an_end in _seconds(written):
        if spans and (is_an_end or (is_between and spans[0][1] is None)):
            spans[-1] = spans[-1][0], seconds
        else:
            spans.append((seconds, None))
    # "Counts from 1 to 10" gives no time, unless the prompt is plainly about times.
    is_a_span = spans[0][1] is not None and ("." in written or match[0].lower().startswith(("at", "@")))
    among_times = written[0].isdigit() and re.search(rf"\b(?:at|to|from) {_amount()}", text, re.IGNORECASE)
    if not (is_a_span or among_times or re.search(_amount(), written, re.IGNORECASE)):
        return None
    if spans[0][0] >= DURATION_S[1]:  # such as a time of day, which is then reported
        return None
    return _checked(Time(match[0], "time", 0.0, "from" if match.groupdict().get("onward") else "at", tuple(spans)))


def _bare_clock(match: re.Match[str], text: str) -> Time | None:
    """After a title, "1:30" may as well be its length, so alone it has to come first."""
    before = text[: match.start()]
    if re.search(r"(?:duration|length|for|lasting|lasts)\s?[:=]?\s?$", before, re.IGNORECASE):
        return None
    leads = not re.search(r"\w[\s(\[]*$", before) and re.match(r"[\s:,)\]-]*\w", text[match.end() :])
    return _spans(match, text) if leads or len(re.findall(_CLOCK, text)) > 1 else None


def _moment(match: re.Match[str], text: str) -> Time | None:
    before = text[: match.start()].lower().split()[-1:]
    if match["moment"].lower() in ("halfway", "half way") and set(before) & set(grammar("time")["times"]["by_halves"]):
        return None
    return Time(match[0], "time", grammar("time")["moments"].get(match["moment"].lower(), 0.5), "share")


def _checked(time: Time) -> Time:
    if any(end_s is not None and end_s <= start_s for start_s, end_s in time.spans_s):
        raise ProcsynthError(f"{time.text!r} does not end after it starts")
    return time
