"""The table that says what became of each row."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from ..export.files import write_whole
from .running import Outcome

_COLUMNS = ("file", "prompt", "seed", "line", "sounds", "unknown", "warnings", "error")


def write_manifest(path: Path, outcomes: Iterable[Outcome], seed: int) -> None:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(_COLUMNS)
    for outcome in outcomes:
        notes = ("; ".join(outcome.sounds), " ".join(outcome.unknown), "; ".join(outcome.warnings), outcome.error)
        writer.writerow((outcome.file, _as_text(outcome.row.prompt), seed, outcome.row.line, *map(_as_text, notes)))
    write_whole(path, table.getvalue().encode())


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
