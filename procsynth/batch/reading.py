"""A file of prompts into rows, whichever form it has."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ..errors import ProcsynthError
from ..export.files import decoded
from .csv_lists import csv_rows, find_header
from .json_lists import json_rows, looks_like_json
from .rows import PROMPT_HEADINGS, PromptList, Row, check_length, heading, tidy

_MOST_BYTES = 128 * 2**20
_TABLE_SUFFIXES = (".csv", ".tsv")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")


def prompt_list(prompts: Any, column: str | None = None) -> PromptList:
    """From a path, a list, a mapping from file name to prompt, or a DataFrame."""
    if isinstance(prompts, str | os.PathLike):
        return PromptList(read_prompts(Path(prompts), column))
    return PromptList(given_rows(prompts))


def read_prompts(path: Path, column: str | None = None) -> list[Row]:
    """`-` reads standard input. `column` is the heading or key of the prompts."""
    name = "standard input" if str(path) == "-" else path
    # A list pasted from a chat or a README keeps its code fences.
    text = re.sub(r"^```\w*$", "", decoded(_content(path, name), name), flags=re.MULTILINE)
    try:
        return _rows(text, path.suffix.lower(), column)
    except ProcsynthError as error:
        raise ProcsynthError(f"{name}: {error}") from error


def given_rows(prompts: Iterable[str] | Mapping[str, str]) -> list[Row]:
    """From a program's own prompts, or its file names with their prompts."""
    if not isinstance(prompts, Iterable):
        raise ProcsynthError(f"give a list of prompts or the path of one, not {type(prompts).__name__}")
    named = prompts.items() if isinstance(prompts, Mapping) else (("", prompt) for prompt in prompts)
    rows = [
        Row(number, str(prompt), str(name), unit="item")
        if isinstance(prompt, str)
        else Row(number, "", str(name), f"a prompt must be text, not {type(prompt).__name__}", "item")
        for number, (name, prompt) in enumerate(named, 1)
    ]
    if not rows:
        raise ProcsynthError("there are no prompts")
    return rows


def _content(path: Path, name: Path | str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ProcsynthError(f"cannot read {name}: {error.strerror}") from error
    if len(content) > _MOST_BYTES:
        raise ProcsynthError(f"{name}: a prompt list can be at most {_MOST_BYTES // 2**20} MB; split it")
    return content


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
