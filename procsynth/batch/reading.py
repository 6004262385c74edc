"""A file of prompts into rows, whichever form it has."""

import re
import sys
from contextlib import nullcontext
from pathlib import Path

import charset_normalizer

from ..errors import ProcsynthError
from .csv_lists import csv_rows, find_header
from .json_lists import json_rows, looks_like_json
from .rows import PROMPT_HEADINGS, Row, check_length, heading, tidy

_MOST_BYTES = 128 * 2**20
_TABLE_SUFFIXES = (".csv", ".tsv")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_BINARY = re.compile(r"[\x01-\x06]|\0.?\0")  # a lone NUL is only padding


def read_prompts(path: Path, column: str | None = None) -> list[Row]:
    """`-` reads standard input. `column` is the heading or key of the prompts."""
    from_input = str(path) == "-"
    try:
        with nullcontext(sys.stdin.buffer) if from_input else path.open("rb") as file:
            rows = _rows(_text(file.read(_MOST_BYTES + 1)), path.suffix.lower(), column)
    except OSError as error:
        raise ProcsynthError(f"cannot read {path}: {error.strerror}") from error
    except ProcsynthError as error:
        raise ProcsynthError(f"{'standard input' if from_input else path}: {error}") from error
    return rows


def _text(content: bytes) -> str:
    if len(content) > _MOST_BYTES:
        raise ProcsynthError(f"a prompt list can be at most {_MOST_BYTES // 2**20} MB; split it")
    # The high threshold keeps odd prompts, such as a line of emoji, from being taken for binary data.
    decoded = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False
    ).best()
    if decoded is None or _BINARY.search(str(decoded)):
        raise ProcsynthError("not a text file; save it as UTF-8 text or CSV")
    text = re.sub("\r\n?", "\n", str(decoded))
    # A list pasted from a chat or a README keeps its code fences.
    return re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)


def _rows(text: str, suffix: str, column: str | None) -> list[Row]:
    names = (heading(column),) if column else PROMPT_HEADINGS
    surely_a_table = column is not None or suffix in _TABLE_SUFFIXES
    if suffix in _JSON_SUFFIXES or looks_like_json(text):
        rows = json_rows(text, names)
    elif header := find_header(text, names, surely_a_table=surely_a_table):
        rows = list(csv_rows(text, *header, names))
    elif surely_a_table and text.strip():
        raise ProcsynthError(
            f"no column is headed {' or '.join(names[:3])}; name it with --column, "
            "or use a .txt file with one prompt a line"
        )
    else:
        rows = _line_rows(text)
    if not rows:
        raise ProcsynthError("there are no prompts")
    return rows


def _line_rows(text: str) -> list[Row]:
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        check_length(line, f"line {number}")
        if prompt := tidy(line):
            rows.append(Row(number, prompt))
    return rows
