"""Prompt lists: a text file with one prompt a line, or a table with a prompt column."""

import csv
import io
import itertools
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from ..errors import ProcsynthError

_PROMPT_COLUMNS = ("prompt", "caption", "text")
_FILE_COLUMNS = ("file", "filename", "file name", "file_name")
_TABLE_SUFFIXES = (".csv", ".tsv")
_DELIMITERS = ",;\t"
_HEADER_WITHIN_ROWS = 20  # a title may stand above it


@dataclass(frozen=True)
class Row:
    line: int
    prompt: str
    file: str = ""  # the name that the list asks for


def read_prompts(path: Path, column: str | None = None) -> list[Row]:
    """`-` reads standard input. `column` names a table's prompt column."""
    text = _text(path)
    is_table = column is not None or path.suffix.lower() in _TABLE_SUFFIXES
    names = (_label(column),) if column else _PROMPT_COLUMNS
    delimiter = _delimiter(text, names, _HEADER_WITHIN_ROWS if is_table else 1)
    if delimiter:
        rows = _table_rows(path, text, delimiter, names)
    elif is_table:
        raise ProcsynthError(
            f"{path}: no column is headed {' or '.join(names)}; name it with --column, "
            "or use a .txt file with one prompt a line"
        )
    elif path.suffix.lower() in (".json", ".jsonl"):
        raise ProcsynthError(f"{path}: JSON is not read; use a CSV, or a text file with one prompt a line")
    else:
        rows = [Row(number, _tidy(line)) for number, line in enumerate(text.split("\n"), 1) if _tidy(line)]
    if not rows:
        raise ProcsynthError(f"{path} has no prompts")
    return rows


def _text(path: Path) -> str:
    try:
        content = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
    except OSError as error:
        raise ProcsynthError(f"cannot read {path}: {error.strerror}") from error
    # The high threshold keeps odd prompts, such as a line of emoji, from being taken for binary data.
    decoded = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False
    ).best()
    if decoded is None or "\0" in str(decoded):
        raise ProcsynthError(f"{path} is not a text file; save it as UTF-8 text or CSV")
    # A list pasted from a chat or a README keeps its code fences.
    return re.sub(r"^```\w*$", "", io.StringIO(str(decoded), newline=None).read(), flags=re.MULTILINE)


def _delimiter(text: str, names: tuple[str, ...], within_rows: int) -> str | None:
    """The one that makes a header of the earliest row."""
    for line in itertools.islice(filter(str.strip, io.StringIO(text)), within_rows):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            if any(_label(cell) in names for cell in cells):
                return delimiter
    return None


def _table_rows(path: Path, text: str, delimiter: str, names: tuple[str, ...]) -> list[Row]:
    records = iter(_records(path, text, delimiter))
    labelled = ([_label(cell) for cell in cells] for _, cells in records)
    header = next((labels for labels in labelled if not set(names).isdisjoint(labels)), [])
    prompt_columns = [index for index, label in enumerate(header) if label in names]
    if len(prompt_columns) != 1:
        found = " and ".join(header[index] for index in prompt_columns) or "no column"
        raise ProcsynthError(f"{path}: {found} could hold the prompts; choose one with --column")
    file_column = next((index for index, label in enumerate(header) if label in _FILE_COLUMNS), None)
    width = max(index for index, label in enumerate(header) if label) + 1
    rows = []
    for line, cells in records:
        if len(header) == 1:  # nothing else could follow, so a comma is part of the prompt
            cells = [f"{delimiter} ".join(filter(None, cells))]
        if any(map(_tidy, cells[len(header) :])):
            raise ProcsynthError(
                f"{path}, line {line}: more cells than the header has; put quotes round a prompt with {delimiter!r}"
            )
        cells = [*map(_tidy, cells), *[""] * width]
        if any(cells) and [_label(cell) for cell in cells[:width]] != header[:width]:
            rows.append(Row(line, cells[prompt_columns[0]], "" if file_column is None else cells[file_column]))
    return rows


def _records(path: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each record with the line on which it starts."""
    trimmed = io.StringIO(re.sub(f'" +(?={delimiter}|$)', '"', text, flags=re.MULTILINE))
    reader = csv.reader(trimmed, delimiter=delimiter, skipinitialspace=True, strict=True)
    records, line = [], 1
    try:
        for cells in reader:
            records.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ProcsynthError(f"{path}, line {line}: {error}; check its quotation marks") from error
    return records


def _tidy(cell: str) -> str:
    return " ".join(cell.replace("\ufeff", "").split())


def _label(cell: str) -> str:
    return _tidy(cell).casefold()
