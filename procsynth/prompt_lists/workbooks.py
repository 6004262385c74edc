"""Prompt lists in Excel workbooks."""

import io
import itertools
import warnings
import zipfile
from dataclasses import dataclass, field
from datetime import date, time
from typing import Any

from ..errors import ProcsynthError
from .cells import Unreadable, text_of
from .headings import HEADER_WITHIN_ROWS, header_among, no_prompt_heading
from .notices import lines_notice, names_notice
from .rows import MOST_BYTES, PromptList, Row
from .tables import Request, Table, table_list

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is an .xls file, or a workbook with a password


@dataclass(slots=True)
class Sheet:
    name: str
    is_hidden: bool
    rows: dict[int, list[object]] = field(default_factory=dict)  # by their number, without the empty ones
    spans: dict[int, range] = field(default_factory=dict)  # the columns of a row that is one merged cell


def workbook_list(content: bytes, request: Request) -> PromptList:
    sheets = [sheet for sheet in sheets_of(content) if sheet.rows]
    shown = [sheet for sheet in sheets if not sheet.is_hidden]
    titles: list[Row] = []
    tables = {sheet.name: table for sheet in shown if (table := _table(sheet, request.column, titles))}
    notices = [lines_notice("taken for headings", titles)]
    if shown and not tables:
        first = shown[0]
        cells = {number: [cell for cell in row if text_of(cell)] for number, row in first.rows.items()}
        if request.column or any(len(row) > 1 for row in cells.values()):
            widest = max(itertools.islice(cells.values(), HEADER_WITHIN_ROWS), key=len)
            raise no_prompt_heading(map(text_of, widest), request.column)
        tables[first.name] = table = Table(["prompt"], unit="row", is_grid=True)
        for number, row in cells.items():
            table.add_line(number, row)
        notices.append(f"no column is headed prompt, so {text_of(cells[min(cells)][0])[:40]!r} was read as one")
    if len(tables) > 1:
        for name, table in tables.items():
            table.sheet = name
    left = [sheet.name for sheet in sheets if sheet.name not in tables]
    notices.append(names_notice("sheets not used, being hidden or without a column of prompts", left))
    return table_list(tables.values(), request, notices)


def _table(sheet: Sheet, column: str | None, titles: list[Row]) -> Table | None:
    rows = list(sheet.rows.items())
    top = [[text_of(cell) for cell in cells] for _, cells in rows[:HEADER_WITHIN_ROWS]]
    if (position := header_among(top, column)) is None:
        return None
    table = Table(top[position], unit="row", is_grid=True)
    for number, cells in rows[position + 1 :]:
        span = sheet.spans.get(number, range(0))
        if sum(map(bool, table.headings[span.start : span.stop])) > 1:
            titles.append(Row(number, text_of(cells[span.start]), unit="row"))
        else:
            table.add_line(number, cells)
    return table


def sheets_of(content: bytes) -> list[Sheet]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MOST_BYTES:
            raise ProcsynthError(f"a workbook can unpack to at most {MOST_BYTES // 2**20} MB; save it as CSV")
        with warnings.catch_warnings(action="ignore"):  # of features that saving would lose
            # Only the first has the results of formulas, and only the second has formulas and merged cells.
            results = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            typed = openpyxl.load_workbook(io.BytesIO(content))
            return [_sheet(results[sheet.title], sheet) for sheet in typed.worksheets]
    except ProcsynthError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise ProcsynthError(
            "this is not a text file or a readable Excel workbook; save it as .xlsx without a password, or as CSV"
        ) from error


def _sheet(results: Any, typed: Any) -> Sheet:
    sheet = Sheet(typed.title, typed.sheet_state != "visible")
    results.reset_dimensions()  # some programs state a wrong size
    for number, cells in enumerate(results.iter_rows(), 1):
        values = [_value(cell, typed) for cell in cells]
        while values and not text_of(values[-1]):
            values.pop()
        if values:
            sheet.rows[number] = values
    for merged in typed.merged_cells.ranges:
        first, left = sheet.rows.get(merged.min_row, []), merged.min_col - 1
        if len(first) <= left:
            continue
        if sum(bool(text_of(cell)) for cell in first) == 1:
            sheet.spans[merged.min_row] = range(left, merged.max_col)
        for number in range(merged.min_row + 1, merged.max_row + 1):  # a cell beside several rows is in each
            if row := sheet.rows.get(number):
                row.extend([None] * (left + 1 - len(row)))
                row[left] = first[left]
    return sheet


def _value(cell: Any, typed: Any) -> object:
    value = cell.value
    if cell.data_type == "e":
        return Unreadable(str(value), "mend the formula")
    if value is None and cell.data_type == "n" and hasattr(cell, "row"):  # a result of "" has the type "str"
        source = typed.cell(cell.row, cell.column)
        if source.data_type == "f":
            formula = str(getattr(source.value, "text", source.value))
            return Unreadable(formula, "the formula has no result yet; open the workbook in a spreadsheet and save it")
    if isinstance(value, time) and "s" not in cell.number_format.lower():
        return f"{value.hour}:{value.minute:02}"  # Excel takes a typed 1:30 for hours and minutes
    return value.isoformat().removesuffix("T00:00:00") if isinstance(value, date) else value
