"""The results file: JSON that holds each measurement, by name, with its conditions."""

import datetime
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

from ..errors import ProcsynthError
from ..files import read_text, write_whole
from ..version import __version__

Column: TypeAlias = dict[str, float]  # each figure by its name
Figures: TypeAlias = dict[str, Column]  # a column for each kind of clip


class Result(TypedDict):
    conditions: dict[str, Any]
    figures: Figures


def read_results(path: Path) -> dict[str, Result]:
    try:
        results = json.loads(read_text(path))
    except ValueError as error:
        raise ProcsynthError(f"{path} is not a results file of procsynth evaluate: {error}") from error
    if not isinstance(results, dict) or not all(map(_is_result, results.values())):
        raise ProcsynthError(f"{path} is not a results file of procsynth evaluate")
    return results


def _is_result(result: object) -> bool:
    match result:
        case {"conditions": {"version": str()}, "figures": dict(figures)}:
            return all(
                isinstance(column, dict) and all(isinstance(value, int | float) for value in column.values())
                for column in figures.values()
            )
    return False


def earlier_results(path: Path) -> dict[str, Result]:
    """Call it before measuring too, so that a wrong file does not cost the measurement."""
    return read_results(path) if path.exists() else {}


def save_result(path: Path, name: str, conditions: Mapping[str, Any], figures: Figures) -> None:
    """It replaces the result of that name, and keeps the others."""
    result = Result(
        conditions={"version": __version__, "date": datetime.date.today().isoformat(), **conditions},
        figures={kind: {key: round(value, 4) for key, value in column.items()} for kind, column in figures.items()},
    )
    text = json.dumps(earlier_results(path) | {name: result}, indent=2, ensure_ascii=False)
    write_whole(path, f"{text}\n".encode(errors="backslashreplace"))


def table(figures: Figures) -> list[list[str]]:
    """A row of headings, then a row for each figure."""
    names = dict.fromkeys(name for column in figures.values() for name in column)
    return [["", *figures], *([name, *(shown(column.get(name)) for column in figures.values())] for name in names)]


def shown(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
