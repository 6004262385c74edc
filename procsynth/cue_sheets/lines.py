"""Cue sheets with no headings: on each line a time, and then words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..prompt_lists.lines import is_comment, plain, unmarked, without_comments
from ..prompt_lists.rows import Unit, check_length
from .cues import Found, Written, fault
from .times import RANGE_MARK, TO_THE_END, UNIT

# A comma is a decimal mark only where it cannot be the one between two fields.
_FRACTION = rf"(?:\.\d+|,\d+(?=\s*{UNIT}|\t|[;|\])]|{RANGE_MARK}\d)|(?<=:\d\d:\d\d),\d{{3}}(?=\s|$))?"
_CLOCK = rf"(?:\d+(?::\d\d){{1,2}}(?:[:;]\d\d(?![:.\d])|{_FRACTION})(?: ?s(?![\w'-]))?|\d+['\u2032]\d\d(?:\.\d+)?\"?)"
_NUMBER = rf"\d+{_FRACTION}"
_MEASURED = rf"(?:\d+ ?m(?:in)? ?{_NUMBER} ?s(?:ec)?\b|{_NUMBER} ?{UNIT})"
_THEN = rf"(?:{RANGE_MARK}|\s*[,;|]\s*(?=[\d:.,]+ ?\w*\s*[,;|])|\s+)"
_ON = rf"(?:{RANGE_MARK}(?:{TO_THE_END})\b(?! of\b)| onwards?\b)"
# An end is of its start's kind, so "0:12 - 3 dogs bark" has none.
_SURE = (
    rf"(?P<a>{_CLOCK})(?:{_THEN}(?P<b>{_CLOCK}))?|(?P<c>{_MEASURED})(?:{_THEN}(?P<d>{_MEASURED}))?"
    rf"|(?P<range>{_NUMBER}{RANGE_MARK}{_MEASURED})"
)
_BARE = (
    rf"(?P<e>{_NUMBER})(?:(?:{RANGE_MARK}|\s*[\t;|]\s*(?={_NUMBER}\s*[\t;|])|\s*,\s*(?=[\d.]+,)|\s+(?=\d+\.\d+\s))"
    rf"(?P<f>{_NUMBER}))?"
)
_OPENING = r"[\[(]?\s*(?:[@~≈]|at |from |t ?= ?)?\s*"
_GAP = r"(?:\s*[\])])?(?P<gap>\s*(?:[,;|\t]|[:.](?!\d)|-*>|[-\u2013\u2014→=]+(?=\s|[^\W\d]))[\s,;|]*|\s+|$|(?<=[\])]))"
_LABEL = r"(?P<label>(?:[^\W\d]\w* )?#?\w*\d\w*(?:\.\d+)?(?:\s*[-\u2013\u2014:.,;|])?\s+|[^\W\d][\w ]{0,40}\s*[\t|]\s*)"
_SURE_FIRST = re.compile(rf"{_LABEL}??{_OPENING}(?:{_SURE})(?P<on>{_ON})?{_GAP}(?P<words>.*)", re.IGNORECASE)
_BARE_FIRST = re.compile(rf"{_OPENING}{_BARE}(?P<on>{_ON})?(?![.)] ){_GAP}(?P<words>.*)", re.IGNORECASE)
_SURE_LAST = re.compile(
    rf"(?P<words>.+?)(?:\s(?:at|from|@)\s*|[\s,;|:\u2013\u2014-]+[\[(]?(?=\d+:))(?:{_SURE})(?P<on>{_ON})?[\])]?\.?",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r"(?P<start>throughout)\s*[:\t,|\u2013\u2014-]\s*(?P<words>.+)", re.IGNORECASE)
_HALF_A_TIME = re.compile(r"[\[(]?-?\d")
_MORE_TIMES = re.compile(rf"(?:and |& )?(?:{_CLOCK}|\d+$)")
_VALUE = r"(?:(?!\s\w+\s*[=:])[^\t,;|()\[\]]|(?<=\d),(?=\d)){1,200}"
_FIELD = re.compile(
    rf"""(?:[\t,;|(\[]\s*|\s(?=\w+\s*[=:]|pan\s|gain\s|[-+\u2212]\d))(?:
        name\s*[=:]\s*(?P<name>{_VALUE})
      | pan\s*(?:[=:]|\s(?=[-+\u2212.\d]|(?:[lrc]\d*|left|right|cent\w\w|hard|half|slightly)\b))\s*(?P<pan>{_VALUE})
      | (?:gain|level|volume|vol)\s*(?:[=:]|\s(?=[-+\u2212\d]))\s*(?P<gain>{_VALUE})
      | (?P<signed>[-+\u2212\u2013]\d+(?:[.,]\d+)?\s?db)
    )[ \])]*(?=$|[\t,;|(\[])""",
    re.IGNORECASE | re.VERBOSE,
)
_HEADING = re.compile(r"[^a-z]+|.*:|[-=*_]{2,}.*")  # a slug line in capitals, a label, or a banner
STATES_LENGTH = re.compile(
    r"(?:total |scene |clip )?(?:duration|length|run ?time|running time|trt)[\s:=,;|]+(\d[^,;|(]*?)\s*(?:[,;|(].*)?",
    re.IGNORECASE,
)
_STATES_RATE = re.compile(r".*\b(\d*fps|frame ?rate)\b.*", re.IGNORECASE)
_LONGEST_CUE = 2_200  # a prompt's limit, with room for its times; the patterns are too slow for more


def timed_lines(text: str) -> int:
    """How many lines start with what can only be a time."""
    lines = (_unadorned(number, line[:_LONGEST_CUE]) for number, line in enumerate(text.split("\n"), 1))
    return sum(bool(_SURE_FIRST.fullmatch(line) or re.match(r"[\d.]+\t[\d.]+\t", line)) for line in lines)


def text_lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(without_comments(text).split("\n"), 1)


def line_sheet(lines: Iterable[tuple[int, str]], unit: Unit = "line") -> Found:
    found, doubtful = Found(), list[Written]()
    filled = [(number, line.strip()) for number, line in lines if line.strip(" \t,;|") and not line.startswith("```")]
    counts_seconds = False
    for (number, line), (_, below) in zip(filled, [*filled[1:], (0, "")], strict=False):
        check_length(line, place := f"{unit} {number}")
        text = _unadorned(number, line[:_LONGEST_CUE])
        if line.isdecimal() and "-->" in below:  # a subtitle's number
            continue
        if STATES_LENGTH.fullmatch(text) or (_STATES_RATE.fullmatch(text) and not _SURE_FIRST.fullmatch(text)):
            found.other_lines.append(text)
        elif not is_comment(line) and (cue := _cue(place, text)):
            found.cues.append(cue)
            is_doubtful = bool(re.match(r"[1-9]\d* +[^\W\d]", text)) and cue.start.isdecimal() and not cue.end
            doubtful += [cue] * is_doubtful
            counts_seconds |= not is_doubtful and bool(re.fullmatch(r"[\d.,]+", cue.start))
        elif found.cues and not found.cues[-1].words and not is_comment(line):  # the words are under their time
            found.cues[-1] = _with_fields(found.cues[-1], text)
        elif _HALF_A_TIME.match(text) and not _HEADING.fullmatch(text):
            raise fault(
                Written(place, text, ""), "cannot read its time; start the line as in 0:12, 12.5 s or 0:12-0:15"
            )
        elif not (is_comment(line) or _HEADING.fullmatch(text) or re.match(r"={3}|-{3}", below) or line[:2] == "**"):
            found.untimed.append(Written(place, text, ""))
    if doubtful and not counts_seconds:
        number_text = doubtful[0].start
        raise fault(
            doubtful[0], f"{number_text} could be a time or a count; write {number_text} s, or a time before it"
        )
    return found


def _unadorned(number: int, line: str) -> str:
    """Without a bullet or Markdown's marks. A number counts the lines only if a time follows it."""
    text = "\t".join(map(plain, re.sub(r"^\s*(?:[-*+•>]\s+(?:\[[ xX]\]\s)?|\|)|[\s,;|]+$", "", line).split("\t")))
    text = re.sub(r'(^|[,;\t])"([^"]*)"(?=$|[,;\t])', r"\1\2", text.strip())
    rest = unmarked(number, text)
    return rest if _SURE_FIRST.fullmatch(rest) or _SURE_LAST.fullmatch(rest) else text


def _cue(place: str, text: str) -> Written | None:
    forms = (_SURE_FIRST, _BARE_FIRST, _GOES_ON, _SURE_LAST)
    matches = [match for form in forms if (match := form.fullmatch(text))]
    if not matches:
        return None
    is_count = matches[0].re is _BARE_FIRST and matches[-1].re is _SURE_LAST  # "3 knocks at 0:12"
    parts = {name: part or "" for name, part in matches[-1 if is_count else 0].groupdict().items()}
    start = "".join(parts.get(name, "") for name in ("a", "c", "e", "range", "start"))
    end = "end" if parts.get("on") else "".join(parts.get(name, "") for name in ("b", "d", "f"))
    label = parts.get("label", "").strip(" \t-\u2013\u2014:.,;|")
    cue = _with_fields(Written(place, "", start, end, name="" if label.isdecimal() else label), parts["words"])
    runs_on = parts.get("gap") in (",", "-", "\u2013") and cue.words[:1].isdecimal() and not end
    if _MORE_TIMES.match(cue.words) or (runs_on and not re.match(r"\d+-?[^\W\d]", cue.words)):
        raise fault(cue, "cannot tell where its time ends; give a cue one time, as in 0:12.5, or one range: 0:12-0:15")
    return cue


def _with_fields(cue: Written, words: str) -> Written:
    """The name, gain and pan are taken out of the words."""
    fields, words = dict[str, str](), re.sub(r"\s(#|//) .*", "", words)
    while found := _FIELD.search(words):
        name = str(found.lastgroup)
        fields["gain" if name == "signed" else name] = found[name].strip()
        words = words[: found.start()].rstrip(" \t,;|([") + words[found.end() :]
    return replace(cue, words=plain(words), **fields)
