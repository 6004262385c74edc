"""A list of prompts into rows, whichever form it has."""

import os
import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ..errors import ProcsynthError
from ..files import decoded
from ..paths import file_errors
from .delimited import delimited_table, find_header, first_cells
from .headings import no_prompt_heading
from .json_text import json_list, looks_like_json
from .lines import line_list
from .markdown import markdown_list
from .markdown_blocks import has_table
from .objects import object_list
from .rows import MOST_BYTES, SCENE_SUFFIX, PromptList, Row
from .tables import Request, table_list
from .workbooks import SIGNATURES, workbook_list

_TABLE_SUFFIXES = (".csv", ".tsv")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_MARKDOWN_SUFFIXES = (".md", ".markdown")


def prompt_list(prompts: Any, column: str | None = None) -> PromptList:
    """From the path of a list or of scene files, a list, a mapping from file name to prompt, or a DataFrame.

    The path `-` is standard input. `column` is the heading or key of the prompts.
    """
    request = Request(None if column is None else str(column))
    if isinstance(prompts, str | os.PathLike) and holds_scenes(path := Path(prompts)):
        with file_errors("read", path):
            files = [path] if path.is_file() else sorted(path.iterdir())
        names = [file.name for file in files if file.suffix.lower() == SCENE_SUFFIX and not file.name.startswith(".")]
        if not names:
            raise ProcsynthError(f"cannot read {path}: it is a folder, and holds no {SCENE_SUFFIX} scene files")
        return PromptList([Row(number, name, unit="item") for number, name in enumerate(names, 1)])
    if isinstance(prompts, str | os.PathLike):
        return _file_list(Path(prompts), request)
    return _not_empty(object_list(prompts, request))


def holds_scenes(path: Path) -> bool:
    return os.path.isdir(path) or (path.suffix.lower() == SCENE_SUFFIX and os.path.isfile(path))


def read_prompts(path: Path, column: str | None = None) -> list[Row]:
    """The prompts and names alone, for a command that does not render with the rows' settings."""
    return _file_list(path, Request(column, prompts_only=True)).rows


def _file_list(path: Path, request: Request) -> PromptList:
    name = "standard input" if str(path) == "-" else path
    content = content_of(path, name)
    text = None if content.startswith(SIGNATURES) else decoded(content, name)
    try:
        found = workbook_list(content, request) if text is None else _text_list(text, path.suffix.lower(), request)
        return _not_empty(found)
    except ProcsynthError as error:
        raise ProcsynthError(f"{name}: {error}") from error


def _not_empty(found: PromptList) -> PromptList:
    if not found.rows:
        raise ProcsynthError("; ".join(["there are no prompts", *found.notices]))
    return found


def content_of(path: Path, name: Path | str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ProcsynthError(f"cannot read {name}: {error.strerror}") from error
    if len(content) > MOST_BYTES:
        raise ProcsynthError(f"{name}: a prompt list can be at most {MOST_BYTES // 2**20} MB; split it")
    return content


def _text_list(fenced: str, suffix: str, request: Request) -> PromptList:
    # A list pasted from a chat or a README keeps its code fences.
    text, fences = re.subn(r"^```\w*$", "", fenced, flags=re.MULTILINE)
    if suffix in _JSON_SUFFIXES or looks_like_json(text):
        return json_list(text, request)
    is_markdown = suffix in _MARKDOWN_SUFFIXES
    document = fenced if is_markdown and fences > 2 else text
    if has_table(text) and (suffix not in _TABLE_SUFFIXES or text.lstrip().startswith("|")):
        return markdown_list(document, request)
    surely_a_table = suffix in _TABLE_SUFFIXES or (request.column is not None and not is_markdown)
    if header := find_header(text, [request.column], surely_a_table=surely_a_table):
        return table_list([delimited_table(text, *header, request.column)], request)
    if surely_a_table and text.strip():
        raise no_prompt_heading(first_cells(text), request.column, ", or use a .txt file with one prompt a line")
    return markdown_list(document, request) if is_markdown or text.lstrip().startswith("|") else line_list(text)
