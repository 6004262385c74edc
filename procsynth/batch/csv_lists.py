"""Prompt lists that are tables."""

import csv
import io
import itertools
import re
from collections.abc import Iterator

from ..errors import ProcsynthError
from .rows import FILE_HEADINGS, PROMPT_HEADINGS, Row, heading, only_prompt_heading, tidy

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 20  # a title may stand above it
_LONGEST_HEADER = 10_000


def find_header(text: str, names: tuple[str, ...], *, surely_a_table: bool) -> tuple[int, str] | None:
    """The number of the header's line, and the delimiter that makes it one."""
    lines = re.finditer(r"\S.*", text)
    for index, match in enumerate(itertools.islice(lines, _HEADER_WITHIN_LINES)):
        line = match[0][:_LONGEST_HEADER]
        for delimiter in _DELIMITERS:
            cells = [heading(cell) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
            if not set(names).isdisjoint(cells) and (surely_a_table or _is_no_prompt(line, cells, index)):
                return text.count("\n", 0, match.start()) + 1, delimiter
    return None


def _is_no_prompt(line: str, cells: list[str], index: int) -> bool:
    """In a text file, "a phone buzzes, text, beep" is a prompt, and so is "text" below the first line."""
    if len(cells) == 1:
        return index == 0
    return not re.search(r"[,;|] ", line) or all(cell in (*PROMPT_HEADINGS, *FILE_HEADINGS, "id") for cell in cells)


def csv_rows(text: str, header_line: int, delimiter: str, names: tuple[str, ...]) -> Iterator[Row]:
    records = _records(text, header_line, delimiter)
    header = [heading(cell) for cell in next(records)[1]]
    prompt_column = header.index(only_prompt_heading([name for name in header if name in names], names))
    file_column = next((index for index, name in enumerate(header) if name in FILE_HEADINGS), None)
    for line, cells in records:
        if len(header) == 1:  # nothing else could follow, so a comma is part of the prompt
            cells = [f"{delimiter} ".join(filter(None, cells))]
        if any(map(tidy, cells[len(header) :])):
            raise ProcsynthError(
                f"line {line}: more cells than the header has; put quotes round a prompt with {delimiter!r}"
            )
        cells = [*map(tidy, cells), *[""] * len(header)][: len(header)]
        if any(cells) and [cell.casefold() for cell in cells] != header:  # joined files repeat their header
            yield Row(line, cells[prompt_column], "" if file_column is None else cells[file_column])


def _records(text: str, first_line: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line on which it starts."""
    trimmed = re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    lines = itertools.islice(io.StringIO(trimmed), first_line - 1, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = first_line
    try:
        for cells in reader:
            yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        raise ProcsynthError(f"line {line}: {error}; check its quotation marks") from error
