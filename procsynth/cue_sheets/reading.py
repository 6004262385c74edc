"""A cue sheet into cues, whichever form it has."""

import re
import sys
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from ..errors import ProcsynthError
from ..limits import MOST_CUES
from ..prompt_lists.cells import text_of
from ..prompt_lists.delimited import DELIMITERS, cells_of, delimited_table
from ..prompt_lists.headings import HEADER_WITHIN_ROWS
from ..prompt_lists.markdown_blocks import blocks_and_tables, has_table
from ..prompt_lists.notices import listed, names_notice
from ..prompt_lists.records import is_missing
from ..prompt_lists.tables import Table
from ..prompt_lists.workbooks import Sheet, sheets_of
from . import mixing_marks
from .cues import Cue, CueSheet, Found, Written, fault
from .lines import STATES_LENGTH, line_sheet, text_lines, timed_lines
from .tables import columns_of, table_sheet
from .times import Clock

_THE_END = re.compile(r"(?:the )?end(?: of (?:the )?\w+)?\.?", re.IGNORECASE)
_LONGEST_HEADER = 2_000
_NO_HEADINGS = "a table of cues needs a column for their times and one for their words, such as Time and Sound"


def is_sheet_text(text: str) -> bool:
    """Unlike a prompt, it has several lines that start with a time, or a table's headings."""
    text = _with_plain_line_ends(text)
    return "\n" in text.strip() and (timed_lines(text) > 1 or _header(text) is not None)


def read_sheet(source: Any, *, strict: bool = False) -> CueSheet:
    """From a workbook's bytes, a text, a DataFrame or a list of dictionaries."""
    if isinstance(source, bytes):
        found = _workbook(source)
    else:
        found = _text(_with_plain_line_ends(source)) if isinstance(source, str) else _records(source)
    if not found.cues:
        raise ProcsynthError(
            "there are no cues: start each line with a time, as in '0:12 a door slams', or head two columns Time and "
            "Sound. For a list of prompts, use batch"
        )
    if strict and found.untimed:
        raise fault(found.untimed[0], "it has no time; start the line with one, or with # if it is a note")
    untimed = [f"{line.words[:40]!r} ({line.place})" for line in found.untimed]
    found.notices += [f"left out, for want of a time: {listed(untimed, 10)}"] * bool(untimed)
    return _read(found)


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _read(found: Found) -> CueSheet:
    clock = Clock.of((cue.start for cue in found.cues), found.other_lines)
    cues = [_cue(written, clock) for written in found.cues]
    ends_s = [cue.start_s for cue in cues if _THE_END.fullmatch(cue.words)]
    for stated in filter(None, map(STATES_LENGTH.fullmatch, found.other_lines)):
        try:
            ends_s.append(clock.time_s(stated[1]))
        except ValueError as error:
            raise ProcsynthError(f"the sheet's length: {error}") from None
    cues = [cue for cue in cues if not _THE_END.fullmatch(cue.words)]
    if len(cues) > MOST_CUES:
        raise ProcsynthError(f"there are {len(cues):,} cues, and the most is {MOST_CUES}; split the sheet")
    counted = f"times are counted from {clock.first_hour:02}:00:00" if clock.first_hour else ""
    return CueSheet(cues, max(ends_s, default=None), list(filter(None, [*found.notices, counted])))


def _cue(written: Written, clock: Clock) -> Cue:
    if not (written.words and written.start):
        raise fault(written, "it has no time" if written.words else f"there are no words for {written.start[:40]!r}")
    try:
        start_s, end_s = clock.span_s(written.start, written.end, written.length)
        gain_db, pan = mixing_marks.gain_db(written.gain), mixing_marks.pan(written.pan)
    except ValueError as error:
        raise fault(written, str(error)) from None
    if end_s is not None and end_s < start_s:
        raise fault(written, f"it ends at {end_s:g} s, before it starts at {start_s:g} s")
    # A marker with no length, as Audacity writes one, has its end at its start.
    return Cue(written.place, written.words, start_s, None if end_s == start_s else end_s, written.name, gain_db, pan)


def _text(text: str) -> Found:
    if has_table(text) or text.lstrip().startswith("|"):
        blocks, tables = blocks_and_tables(text)
        if timed := [table for table in tables if columns_of(table.headings)]:
            found = table_sheet(timed, (block.text.replace("*", "") for block in blocks))
            left = [" | ".join(table.headings) for table in tables if not columns_of(table.headings)]
            found.notices.append(names_notice("tables not used, having no times or no words", left))
            return found
    if header := _header(text):
        number, delimiter, words_heading = header
        text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
        return table_sheet([delimited_table(text, number, delimiter, words_heading)], text.split("\n")[: number - 1])
    return line_sheet(text_lines(text))


def _header(text: str) -> tuple[int, str, str] | None:
    """Its line's number, its delimiter, and the heading of the words."""
    for line in islice(re.finditer(r"^.*\S.*", text, re.MULTILINE), HEADER_WITHIN_ROWS):
        for delimiter in DELIMITERS:
            cells = cells_of(line[0][:_LONGEST_HEADER], delimiter)
            if columns := columns_of(cells):
                return text.count("\n", 0, line.start()) + 1, delimiter, cells[columns["words"].position]
    return None


def _workbook(content: bytes) -> Found:
    sheets = [sheet for sheet in sheets_of(content) if sheet.rows]
    shown, above = [sheet for sheet in sheets if not sheet.is_hidden], list[str]()
    tables = {sheet.name: table for sheet in shown if (table := _table(sheet, above))}
    for name, table in tables.items():
        table.sheet = name if len(tables) > 1 else ""
    if tables or not shown:
        found, used = table_sheet(tables.values(), above), list(tables)
    else:
        lines = ((number, _joined(cells)) for number, cells in shown[0].rows.items())
        found, used = line_sheet(lines, "row"), [shown[0].name]
    found.notices.append(names_notice("sheets not used", [sheet.name for sheet in sheets if sheet.name not in used]))
    return found


def _table(sheet: Sheet, above: list[str]) -> Table | None:
    rows = list(sheet.rows.items())
    for position, (_, cells) in enumerate(rows[:HEADER_WITHIN_ROWS]):
        if columns_of(headings := list(map(text_of, cells))):
            above += (_joined(title) for _, title in rows[:position])
            table = Table(headings, unit="row", is_grid=True)
            for number, row in rows[position + 1 :]:
                table.add_line(number, row)
            return table
    return None


def _joined(cells: Iterable[object]) -> str:
    return "\t".join(filter(None, map(text_of, cells)))


def _records(source: Any) -> Found:
    pandas = sys.modules.get("pandas")  # whoever has a DataFrame has imported it
    records = source.to_dict("records") if pandas and isinstance(source, pandas.DataFrame) else list(source)
    keys = list({key: None for record in records for key in record})
    table = Table(list(map(str, keys)), unit="item")
    if not columns_of(table.headings):
        raise ProcsynthError(_NO_HEADINGS)
    for number, record in enumerate(records, 1):
        table.add_line(number, [None if is_missing(cell := record.get(key)) else cell for key in keys])
    return table_sheet([table], ())


def is_records(source: object) -> bool:
    pandas = sys.modules.get("pandas")
    is_listed = isinstance(source, list | tuple) and bool(source) and all(isinstance(row, Mapping) for row in source)
    return is_listed or bool(pandas and isinstance(source, pandas.DataFrame))
