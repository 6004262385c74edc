"""Cue sheets, which say what sounds when, into scenes. See docs/cue-sheets.md."""

from pathlib import Path
from typing import Any

from ..errors import ProcsynthError
from ..files import decoded
from ..prompt_lists.reading import content_of
from ..prompt_lists.workbooks import SIGNATURES
from ..scene import Scene
from .reading import is_records, is_sheet_text, read_sheet

__all__ = ["SUFFIXES", "is_sheet", "sheet_scene"]

# The last four cannot be read, and get a message that says how to save them.
SUFFIXES = (".txt", ".md", ".markdown", ".csv", ".tsv", ".srt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".docx")


def is_sheet(source: Any) -> bool:
    return is_sheet_text(source) if isinstance(source, str) else isinstance(source, Path) or is_records(source)


def sheet_scene(source: Any, *, strict: bool = False, duration_s: float | None = None) -> Scene:
    """From a file's path, a text, a DataFrame or a list of dictionaries."""
    name = ""
    if isinstance(source, Path):
        content = content_of(source, name := "standard input" if str(source) == "-" else str(source))
        source = content if content.startswith(SIGNATURES) else decoded(content, name)
    try:
        sheet = read_sheet(source, strict=strict)
        from .scenes import scene_of  # a sheet's own faults are told without the wait for spaCy

        return scene_of(sheet, strict=strict, duration_s=duration_s)
    except ProcsynthError as error:
        error.args = (f"{name}: {error}",) if name else error.args
        raise
