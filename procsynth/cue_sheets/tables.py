"""Cue sheets with headings, whichever form of table they came from."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..prompt_lists.cells import NOT_GIVEN, SECONDS, Unreadable, one_spelling, text_of
from ..prompt_lists.headings import Match, name_rank, prompt_match, setting_of, words_of
from ..prompt_lists.lines import is_comment
from ..prompt_lists.notices import lines_notice, names_notice
from ..prompt_lists.rows import Row, tidy
from ..prompt_lists.tables import Entry, Table
from .cues import Found, Written, fault

_TIME = r"(?:time|times|tc|timecode|time code|timestamp|time stamp|point)"
# For each field, its headings from the surest down.
_HEADINGS = {
    "start": (
        rf"(?:{_TIME} )?(?:start|in|onset|begin|from)(?: {_TIME})?|s time",
        rf"(?:cue )?{_TIME}(?: range)?|timing|at|when|t|start end|in out|(?:{_TIME} )(?:in out|start end)",
    ),
    "end": (rf"(?:{_TIME} )?(?:end|out|stop|to|until)(?: {_TIME})?|e time",),
    "words": (
        r"(?:sound|sfx|fx|audio|effect|cue|event) (?:description|desc)|words",
        r"(?:sound|sfx|fx|foley|effect)s?(?: (?:effects?|fx|events?|elements?|cues?|needed|design))?",
        r"descriptions?|desc",
        r"(?:audio|event|action|element|what)(?: label| cue)?|label",
        r"cue",
    ),
    "gain": (r"gain|level|volume|vol|db",),
    "pan": (r"pan|panning|balance",),
    "name": (r"(?:cue|q)(?: (?:no|number|id))?|id|label",),
}
_IS_NUMBER = re.compile(r"[-+]?[\d.,]+")


class Column(NamedTuple):
    position: int
    unit: str = ""


def columns_of(headings: Sequence[str]) -> dict[str, Column]:
    """By the fields of `Written`. Empty unless there are headings for both times and words."""
    columns: dict[str, Column] = {}
    for field in (*_HEADINGS, "length"):
        free = [at for at in range(len(headings)) if at not in (column.position for column in columns.values())]
        ranked = [(rank, at) for at in free if (rank := _rank(field, headings[at], headings)) is not None]
        if ranked:
            position = min(ranked)[1]
            columns[field] = Column(position, _without_unit(headings[position])[1])
    return columns if {"start", "words"} <= columns.keys() else {}


def table_sheet(tables: Iterable[Table], other_lines: Iterable[str]) -> Found:
    found, unused, titles = Found(other_lines=list(other_lines)), list[str](), list[Row]()
    for table in tables:
        columns = columns_of(table.headings)
        found.other_lines += table.headings  # "Timecode (24 fps)"
        used = {column.position for column in columns.values()}
        unused += [tidy(name) for at, name in enumerate(table.headings) if at not in used and not _counts_rows(name)]
        for entry in (entry for entry in table.entries if isinstance(entry, Entry)):
            row = Row(entry.line, text_of(entry.cells[min(entry.cells)]), unit=table.unit, sheet=table.sheet)
            cue = _written(row.place, entry, columns)
            if is_comment(row.prompt) or _is_title(cue, entry, columns):
                titles += [row] * (not is_comment(row.prompt))
            elif entry.fault:
                raise fault(cue, entry.fault.replace("a prompt or a number", "words or a number"))
            elif cue.start or cue.words:  # or it is numbered, and not yet filled in
                found.cues.append(cue)
    found.notices += [names_notice("columns not used", unused), lines_notice("taken for titles", titles)]
    return found


def _written(place: str, entry: Entry, columns: dict[str, Column]) -> Written:
    texts = {}
    for field, (position, unit) in columns.items():
        text = text_of(cell := entry.cells.get(position))
        if isinstance(cell, Unreadable):
            raise fault(Written(place, "", ""), f"cannot read {text[:80]!r}: {cell.reason}")
        if unit and (_IS_NUMBER.fullmatch(text) or (field == "start" and re.fullmatch(r"[\d.,]+ ?\W ?[\d.,]+", text))):
            text = f"{text}{unit}"
        texts[field] = "" if one_spelling(text) in NOT_GIVEN else text
    if _IS_NUMBER.fullmatch(texts.get("name", "")):  # a row's number, which changes when another is put above it
        texts["name"] = ""
    return Written(place, **texts)


def _is_title(cue: Written, entry: Entry, columns: dict[str, Column]) -> bool:
    """A row with one cell that is no time and no words, or a last row of sums."""
    (position, first), *others = entry.cells.items()
    if re.fullmatch(r"(?i)(grand )?totals?:?", text_of(first)):
        return True
    is_text = not re.match(r"\W*\d", text_of(first))
    return not others and is_text and (position != columns["words"].position or cue.words.isupper())


def _rank(field: str, heading: str, headings: Sequence[str]) -> int | None:
    words, _ = _without_unit(heading)
    if field == "length":
        return 0 if (setting := setting_of(heading)) and setting.name == "duration_s" else None
    if field == "words" and prompt_match(heading, None) in (Match.EXACT, Match.WORDED):
        return -1
    if field == "name" and name_rank(heading) is not None and not words.startswith("file"):
        return -1
    if field == "end" and words == "offset":  # beside any other start, it is a delay
        return 0 if any(words_of(other).startswith("onset") for other in headings) else None
    return next((rank for rank, pattern in enumerate(_HEADINGS[field]) if re.fullmatch(pattern, words)), None)


def _without_unit(heading: str) -> tuple[str, str]:
    *before, last = words_of(heading).split() or [""]
    unit = "%" if "%" in heading else last if last in SECONDS or last == "db" else ""
    words = words_of(re.sub(r"[(\[].*", "", heading[:200]))
    if before and unit == last:
        words = words.removesuffix(f" {last}").removesuffix(" in" if len(before) > 1 and "(" not in heading else "")
    return words, unit or "db" * (words == "gain")


def _counts_rows(heading: str) -> bool:
    return words_of(heading) in ("", "no", "nr", "number")
