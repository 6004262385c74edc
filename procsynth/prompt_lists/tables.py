"""Cells under headings into rows, whichever form of list they came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import PurePath
from typing import NamedTuple

from ..errors import ProcsynthError
from ..scene import Scene
from .cells import NAMES, Unreadable, read_cell, text_of
from .headings import Setting, best_match, is_unit, name_rank, prompt_index, setting_of, words_of
from .lines import is_comment, item_row
from .notices import lines_notice, listed, names_notice
from .rows import PromptList, Row, Unit, check_length, heading, tidy

# Data sets use these headings for other things, such as a clip's class.
_EXTRAS = ("stems", "labels", "captions", "scenes", "plot", "broadcast", "ucs_names")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?")


class Request(NamedTuple):
    column: str | None = None  # the heading of the prompts, if the user named it
    prompts_only: bool = False  # settings are not read, and a row that does not fit its header stops the list


class Entry(NamedTuple):
    line: int
    cells: Mapping[int, object]  # by the position of their heading
    name: str = ""  # from outside the cells, such as a JSON key
    fault: str = ""


@dataclass(slots=True)
class Table:
    headings: list[str]
    entries: list[Entry | Row] = field(default_factory=list)  # a JSON array can mix objects with finished rows
    unit: Unit = "line"
    sheet: str = ""
    is_grid: bool = False  # a grid can have comments and titles between its rows

    def add_line(self, line: int, cells: Sequence[object], fault: str = "") -> None:
        """One row of a grid. Joined files repeat their header."""
        texts = [text_of(cell).casefold() for cell in cells]
        repeats = all(text == heading(name) for text, name in zip_longest(texts, self.headings, fillvalue=""))
        is_blank = set(texts) <= {"", "false"}  # tick boxes go on below the list
        if not (is_blank or repeats):
            filled = {index: cell for index, cell in enumerate(cells) if texts[index]}
            self.entries.append(Entry(line, filled, fault=fault))


@dataclass(slots=True)
class _Findings:
    unused: list[str] = field(default_factory=list)
    skipped: list[Row] = field(default_factory=list)
    in_part: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    lacks_names: bool = False


def table_list(tables: Iterable[Table], request: Request, notices: Iterable[str] = ()) -> PromptList:
    found = _Findings()
    rows = [row for table in tables for row in _rows(table, request, found)]
    own = [lines_notice("taken for titles, comments or totals", found.skipped)]
    if found.unused:
        advice = "; to name the clips after one, head it 'name'" if found.lacks_names else ""
        own.insert(0, names_notice("columns not used", found.unused) + advice)
    if found.in_part:
        own.append(f"cells with a range or a remark: {listed(found.in_part, 2)}")
    if found.passed_over:
        own.append(f"cells that say neither loop nor one-shot: {listed(found.passed_over, 5)}")
    return PromptList(rows, tuple(filter(None, [*own, *notices])))


def _rows(table: Table, request: Request, found: _Findings) -> list[Row]:
    if table.is_grid:
        table = _without_units_and_total(table, request, found)
    entries = [entry for entry in table.entries if isinstance(entry, Entry)]
    columns = _Columns(table, entries, request)
    rows = []
    for entry in table.entries:
        if isinstance(entry, Row):
            rows.append(entry)
        elif table.is_grid and columns.is_aside(entry):
            found.skipped.append(Row(entry.line, text_of(entry.cells[min(entry.cells)]), "", "", table.unit))
        else:
            rows.append(columns.row(entry, found))
    unheaded = {index for entry in entries for index in entry.cells if index >= len(table.headings) and not entry.fault}
    for index in sorted({*range(len(table.headings)), *unheaded} - columns.used):
        name = tidy(table.headings[index]) if index < len(table.headings) else ""
        if name or any(index in entry.cells for entry in entries):
            found.unused.append(name or f"column {index + 1}")
            found.lacks_names |= not columns.names and bool(re.search(r"(?i)\b(id|key|sound|title|cue|event)\b", name))
    return rows


def _without_units_and_total(table: Table, request: Request, found: _Findings) -> Table:
    """A first row of units goes into the headings, and a last row of sums is left out."""
    headings, entries = list(table.headings), list(table.entries)
    if entries and isinstance(first := entries[0], Entry) and max(first.cells) < len(headings):
        units = {index: text_of(cell) for index, cell in first.cells.items()}
        has_prompt = best_match([headings[index] for index in units], request.column) is not None
        if not has_prompt and any(map(is_unit, units.values())):
            for index, unit in units.items():
                if is_unit(unit) and setting_of(joined := f"{headings[index]} {unit}"):  # unless it has one already
                    headings[index] = joined
            del entries[0]
    if entries and isinstance(last := entries[-1], Entry):
        label, *sums = map(text_of, last.cells.values())
        if _TOTAL.fullmatch(label) and sums and not any(re.search(r"^[^\W\d]", cell) for cell in sums):
            found.skipped.append(Row(last.line, label, unit=table.unit))
            del entries[-1]
    return replace(table, headings=headings, entries=entries)


class _Columns:
    """Which of a table's columns hold the prompts, the names and the settings."""

    def __init__(self, table: Table, entries: Sequence[Entry], request: Request) -> None:
        self.table, self.request = table, request
        self.settings = {
            index: setting
            for index, cell in enumerate(table.headings)
            if (setting := setting_of(cell)) and _holds(setting, [e.cells[index] for e in entries if index in e.cells])
        }
        # "captions" is a switch beside a column of prompts, and else holds the prompts itself.
        others = ["" if index in self.settings else cell for index, cell in enumerate(table.headings)]
        try:
            self.prompt = prompt_index(others, request.column)
        except ProcsynthError:
            has_bare_text = any(isinstance(entry, Row) and entry.prompt and not entry.error for entry in table.entries)
            is_optional = best_match(table.headings, request.column) is None and (has_bare_text or not entries)
            self.prompt = -1 if is_optional else prompt_index(table.headings, request.column)
        self.settings.pop(self.prompt, None)
        ranks = {index: name_rank(cell) for index, cell in enumerate(table.headings)}
        self.names = sorted((rank, index) for index, rank in ranks.items() if rank is not None)
        self.names = [(rank, index) for rank, index in self.names if rank == 0 or index != self.prompt]
        self.used = {self.prompt, *self.settings, *(index for _, index in self.names[:1])}

    def is_aside(self, entry: Entry) -> bool:
        """A comment, or the title of the rows below it."""
        index, alone = min(entry.cells), len(entry.cells) == 1
        first = entry.cells[index]
        if index == 0 and isinstance(first, str) and is_comment(first) and (alone or re.match(r"\s*(#+|//) ", first)):
            return True
        if not alone or index in self.used or self.request.prompts_only:
            return False
        is_id = index < len(self.table.headings) and words_of(self.table.headings[index]).endswith("id")
        return not is_id and not text_of(first).isdigit()  # a row with only its id lacks its prompt

    def row(self, entry: Entry, found: _Findings) -> Row:
        row = Row(entry.line, "", unit=self.table.unit, sheet=self.table.sheet)
        cell = entry.cells.get(self.prompt)
        if isinstance(cell, Scene):
            row, cell = replace(row, scene=cell), str(cell.prompt)
        check_length(prompt := text_of(cell), row.place)
        if entry.fault and self.request.prompts_only:
            raise ProcsynthError(f"{row.place}: {entry.fault}")
        if entry.fault:
            return replace(row, prompt=prompt, error=entry.fault)
        if self.table.is_grid and len(self.table.headings) == len(entry.cells) == 1 and not self.request.column:
            item = item_row(entry.line, prompt)
            prompt, entry = item.prompt, entry._replace(name=item.file)
        options, errors = ({}, []) if self.request.prompts_only else self._options(entry, row.place, found)
        if isinstance(cell, Unreadable):
            errors.insert(0, self._complaint(self.prompt, cell, cell.reason))
        elif not (self.table.is_grid or isinstance(cell, str | PurePath | None)):
            prompt = prompt[:200]
            errors.insert(0, "a prompt must be text, in quotes")
        return replace(row, prompt=prompt, file=self._name(entry, errors), error="; ".join(errors), options=options)

    def _name(self, entry: Entry, errors: list[str]) -> str:
        for rank, index in self.names:
            cell = entry.cells.get(index)
            if isinstance(cell, Unreadable):
                errors.append(self._complaint(index, cell, cell.reason))
                return ""
            if text_of(cell) and (rank == 0 or not entry.name):
                self.used.add(index)
                return text_of(cell)
        return tidy(entry.name)

    def _options(self, entry: Entry, place: str, found: _Findings) -> tuple[dict[str, object], list[str]]:
        options: dict[str, object] = {}
        sources: dict[str, str] = {}
        errors = []
        for index, setting in self.settings.items():
            cell, label = entry.cells.get(index), tidy(self.table.headings[index])
            try:
                value = read_cell(*setting, cell)
            except ValueError as error:
                errors.append(self._complaint(index, cell, str(error)))
                continue
            for option, given in value.options.items():
                if options.setdefault(option, given) != given:
                    errors.append(f"the columns {sources[option]!r} and {label!r} disagree; empty one of them")
                sources.setdefault(option, label)
            if value.in_part:
                taken = next(iter(value.options.values()))
                found.in_part.append(f"{text_of(cell)[:40]!r} under {label!r} was read as {taken} ({place})")
            if value.passed_over:
                found.passed_over.append(f"{text_of(cell)[:40]!r} under {label!r}")
        if options.get("one_shot") is False:  # in a list of assets, the rest are loops
            options.setdefault("loop", True)
        return options, errors

    def _complaint(self, index: int, cell: object, advice: str) -> str:
        return f"cannot read {text_of(cell)[:80]!r} under {tidy(self.table.headings[index])!r}: {advice}"


def _says_how_it_plays(cell: object) -> bool:
    try:
        return bool(read_cell("playback", "", text_of(cell)).options)
    except ValueError:  # it says both
        return True


def _holds(setting: Setting, cells: Sequence[object]) -> bool:
    """False for a column that only shares a setting's heading: `labels` of classes, a `length` of short and long."""
    if setting.name in NAMES:
        return True
    if setting.name == "playback":
        return any(map(_says_how_it_plays, cells))
    strangers = 0
    for cell in cells:
        has_digit = bool(re.search(r"\d", text_of(cell)))
        if isinstance(cell, Unreadable) or (has_digit and setting.name not in _EXTRAS):
            return True
        strangers += 1
        with suppress(ValueError):
            if read_cell(*setting, cell).options and not has_digit:
                return True
            strangers -= 1
    return strangers < (1 if setting.name in _EXTRAS else 2)
