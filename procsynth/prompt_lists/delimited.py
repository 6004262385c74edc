"""Prompt lists in CSV and TSV."""

import csv
import io
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import ProcsynthError
from .headings import HEADER_WITHIN_ROWS, Match, best_match, header_among, is_known, name_rank, prompt_match
from .rows import heading, tidy
from .tables import Table

DELIMITERS = ",;\t|"
_LONGEST_HEADER = 10_000


class _Record(NamedTuple):
    line: int
    cells: list[str]
    source: str  # its first line, as typed


def find_header(text: str, names: Sequence[str | None], *, surely_a_table: bool) -> tuple[int, str] | None:
    """The number of the header's line, and the delimiter that makes it one. A name of None is any for prompts."""
    lines = list(itertools.islice(re.finditer(r"\S.*", text), HEADER_WITHIN_ROWS))
    for column in names:
        places, candidates = [], []
        for index, match in enumerate(lines):
            line = match[0][:_LONGEST_HEADER]
            for delimiter in DELIMITERS:
                cells = cells_of(line, delimiter)
                is_whole = len(cells) > 1 or not set(line) & set(DELIMITERS) or heading(line) == heading(column or "")
                if is_whole and (surely_a_table or _is_no_prompt(line, cells, index, column)):
                    places.append((match.start(), delimiter))
                    candidates.append(cells)
        if (found := header_among(candidates, column)) is not None:
            start, delimiter = places[found]
            return text.count("\n", 0, start) + 1, delimiter
    return None


def first_cells(text: str) -> list[str]:
    """What a table that has no heading for prompts has instead."""
    line = text.lstrip().partition("\n")[0][:_LONGEST_HEADER]
    return max((cells_of(line, delimiter) for delimiter in DELIMITERS), key=len)


def cells_of(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _is_no_prompt(line: str, cells: list[str], index: int, column: str | None) -> bool:
    """In a text file, "a phone buzzes, text, beep" is a prompt, and so is "text" below the first line."""
    is_exact = best_match(cells, column) is Match.EXACT
    if len(cells) == 1:
        return index == 0 and is_exact
    known = sum(is_known(cell, column) for cell in cells)
    if re.search(r"[,;|] ", line):
        return known == len(cells) or (index == 0 and known > max(2, len(cells) / 2))
    return is_exact or known > 1


def delimited_table(text: str, header_line: int, delimiter: str, column: str | None) -> Table:
    header, *records = _records(text, header_line, delimiter)
    table = Table(header.cells, is_grid=True)
    width = len(header.cells)
    halved = _halved_prompts(header, records, delimiter, column)
    advice = f"put quotes round a prompt or a number with {delimiter!r}"
    for line, cells, _ in records:
        if width == 1:  # nothing else could follow, so a comma is part of the prompt
            table.add_line(line, [f"{delimiter} ".join(filter(None, cells))])
        elif any(map(tidy, cells[width:])):
            table.add_line(line, cells, f"more cells than the header has; {advice}")
        elif line in halved:
            doubt = f"{tidy(halved[line])[:40]!r} could be the rest of the prompt or the next cell"
            table.add_line(line, cells, f"{doubt}; {advice}, or leave out the space after it")
        else:
            table.add_line(line, cells)
    return table


def _halved_prompts(header: _Record, records: list[_Record], delimiter: str, column: str | None) -> dict[int, str]:
    """Under `prompt,file`, "a dog barks, twice" has no cell too many. The space gives it away."""
    match = best_match(header.cells, column)
    at = next(index for index, cell in enumerate(header.cells) if prompt_match(cell, column) is match)
    width = len(header.cells)
    if delimiter == "\t" or at + 1 == width or f"{delimiter} " in header.source:
        return {}
    filled = [record for record in records if any(record.cells)]
    spaced = [
        record
        for record in filled
        if len(record.cells) > at + 1 and f"{record.cells[at]}{delimiter} {record.cells[at + 1]}" in record.source
    ]
    is_habit = len(spaced) == len(filled) > 1
    feeds_name = name_rank(header.cells[at + 1]) is not None
    return {
        line: cells[at + 1]
        for line, cells, source in spaced
        if (len(cells) > width or (feeds_name and not is_habit))
        and tidy(cells[at + 1])
        and f"{delimiter} {cells[at]}{delimiter}" not in source  # a row that is spaced throughout
        and not re.fullmatch(r"\S*[\d_./]\S*", tidy(cells[at + 1]))  # plainly a name or a number
    }


def _records(text: str, first_line: int, delimiter: str) -> Iterator[_Record]:
    trimmed = re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    lines = io.StringIO(trimmed).readlines()
    reader = csv.reader(lines[first_line - 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    line = first_line
    try:
        for cells in reader:
            yield _Record(line, cells, lines[line - 1])
            line = first_line + reader.line_num
    except csv.Error as error:
        raise ProcsynthError(f"line {line}: {error}; check its quotation marks") from error
