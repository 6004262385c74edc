"""The ratings file: a CSV with one row for each clip that a rater has heard."""

import codecs
import csv
import io
import itertools
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from ..errors import ProcsynthError
from ..files import read_text, write_whole
from ..prompt_lists.delimited import find_header
from ..prompt_lists.rows import heading, tidy

FORMAT_VERSION = 2
BEST = 10  # the challenge's scale starts at 0

_FIRST_COLUMNS = (
    "rater", "system", "prompt", "take", "foreground_fit", "background_fit", "audio_quality", "time", "format_version",
)  # fmt: skip
_COLUMNS = (*_FIRST_COLUMNS, "clip_fingerprint", "clip_replaced")
_YES = "yes"

Key: TypeAlias = tuple[str, str, str, int, str]


@dataclass(frozen=True)
class Rating:
    rater: str
    system: str
    prompt: str
    take: int
    foreground_fit: int
    background_fit: int | None
    audio_quality: int
    time: str = ""
    fingerprint: str = ""  # of the audio that was heard; format 1 has none
    replaced: bool = False  # the system's folder has since held other audio for this prompt
    notes: Mapping[str, str] = field(default_factory=dict, compare=False)  # the organiser's own cells, by heading

    @property
    def clip(self) -> tuple[str, str, int]:
        return folded(self.system), folded(self.prompt), self.take

    @property
    def key(self) -> Key:
        return rating_key(self.rater, self.system, self.prompt, self.take, self.fingerprint)

    @property
    def marks(self) -> tuple[int, int | None, int]:
        return self.foreground_fit, self.background_fit, self.audio_quality


def folded(text: str) -> str:
    """The same for two ways of typing one name."""
    return tidy(text).casefold()


def rating_key(rater: str, system: str, prompt: str, take: int, fingerprint: str) -> Key:
    return folded(rater), folded(system), folded(prompt), take, fingerprint


def to_cell(text: str) -> str:
    """A spreadsheet would take other text for a formula, a number or a date."""
    return text if text[:1].isalpha() else f"'{text}"


def from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and not cell[1:2].isalpha() else cell


def read_ratings(path: Path) -> list[Rating]:
    """Also reads the file as a spreadsheet saves it."""
    return _read(path)[0]


def open_ratings(path: Path, update: Callable[[list[Rating]], Iterable[Rating]] = iter) -> list[Rating]:
    """The ratings so far, updated, with the file ready to be added to. One in another layout is first copied aside."""
    return _opened(path, update)[0]


def _opened(path: Path, update: Callable[[list[Rating]], Iterable[Rating]] = iter) -> tuple[list[Rating], list[str]]:
    if not (path.exists() and path.stat().st_size):
        write_whole(path, _encoded([], []))
    (stored, own_columns), found = _read(path), path.read_bytes()
    if found != _encoded(stored, own_columns):
        copies = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
        write_whole(next(copy for copy in copies if not copy.exists()), found)
    ratings = list(update(stored))
    if (content := _encoded(ratings, own_columns)) != found:
        write_whole(path, content)
    return ratings, own_columns


def add_rating(path: Path, rating: Rating) -> Rating:
    """Gives the rating that stands, which is on the disk by then. That is the earlier one, if there is any."""
    ratings, own_columns = _opened(path)
    if earlier := next((other for other in ratings if other.key == rating.key), None):
        return earlier
    try:
        with path.open("ab") as file:
            file.write(_lines([_cells(rating, own_columns)]))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise ProcsynthError(f"cannot write {path}: {error.strerror}") from error
    return rating


def _read(path: Path) -> tuple[list[Rating], list[str]]:
    """The ratings, and the headings of the organiser's own columns."""
    lines = io.StringIO(read_text(path))
    found = find_header(lines.getvalue(), ("format_version", "format version"), surely_a_table=True)
    if not found:
        raise ProcsynthError(f"{path} is not a ratings file: no column is headed format_version")
    above, delimiter = found[0] - 1, found[1]
    reader = csv.reader(itertools.islice(lines, above, None), delimiter=delimiter, skipinitialspace=True)
    try:
        header, ratings = next(reader), []
        own_columns = [name for name in _own_columns(header).values() if name in header]
        for cells in reader:
            if set(_FIRST_COLUMNS) <= set(_headings(cells)):  # joined files repeat their header
                header = cells
            elif any(map(tidy, cells)):
                ratings.append(_rating(header, cells))
    except (ProcsynthError, csv.Error) as error:
        raise ProcsynthError(f"{path}, line {above + reader.line_num}: {error}") from error
    return ratings, list(dict.fromkeys([*own_columns, *(name for rating in ratings for name in rating.notes)]))


def _encoded(ratings: Iterable[Rating], own_columns: Sequence[str]) -> bytes:
    rows: list[Sequence[object]] = [[*_COLUMNS, *own_columns], *(_cells(rating, own_columns) for rating in ratings)]
    return codecs.BOM_UTF8 + _lines(rows)  # the mark makes a spreadsheet read UTF-8


def _cells(rating: Rating, own_columns: Sequence[str]) -> list[object]:
    words = map(to_cell, (rating.rater, rating.system, rating.prompt))
    heard = rating.fingerprint, _YES * rating.replaced
    notes = (rating.notes.get(name, "") for name in own_columns)
    return [*words, rating.take, *rating.marks, rating.time, FORMAT_VERSION, *heard, *notes]


def _lines(rows: Iterable[Sequence[object]]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue().encode()


def _headings(cells: Sequence[str]) -> list[str]:
    return [heading(cell).replace(" ", "_") for cell in cells]


def _own_columns(header: Sequence[str]) -> dict[int, str]:
    """By position. One with no heading, or with another's, is given its own."""
    return {
        index: name if tidy(name) and name not in header[:index] else f"{name} column {index + 1}".strip()
        for index, (name, known) in enumerate(zip(header, _headings(header), strict=True))
        if known not in _COLUMNS
    }


def _rating(header: Sequence[str], cells: Sequence[str]) -> Rating:
    if any(map(tidy, cells[len(header) :])):
        raise ProcsynthError("more cells than the header has")
    headings = _headings(header)
    row = dict(itertools.zip_longest(headings, map(tidy, cells), fillvalue=""))
    if _whole(row, "format_version", 1, 1_000) > FORMAT_VERSION:
        raise ProcsynthError(f"format version {row['format_version']} needs a newer procsynth")
    for name in _COLUMNS:
        if headings.count(name) != 1 and (name in headings or name in _FIRST_COLUMNS):
            raise ProcsynthError(f"one column must be headed {name}, and {headings.count(name)} are")
    for name in ("rater", "system", "prompt"):
        if not row[name]:
            raise ProcsynthError(f"the {name} is empty")
    return Rating(
        rater=from_cell(row["rater"]),
        system=from_cell(row["system"]),
        prompt=from_cell(row["prompt"]),
        take=_whole(row, "take", 1, 1_000_000),
        foreground_fit=_whole(row, "foreground_fit", 0, BEST),
        background_fit=_whole(row, "background_fit", 0, BEST) if row["background_fit"] else None,
        audio_quality=_whole(row, "audio_quality", 0, BEST),
        time=row["time"],
        fingerprint=row.get("clip_fingerprint", ""),
        replaced=row.get("clip_replaced", "").casefold() == _YES,
        notes={name: cells[index] for index, name in _own_columns(header).items() if "".join(cells[index : index + 1])},
    )


def _whole(row: dict[str, str], name: str, low: int, high: int) -> int:
    with suppress(ValueError):
        number = float(row[name].replace(",", "."))  # a spreadsheet may write 7 as 7,00
        if number.is_integer() and low <= number <= high:
            return int(number)
    raise ProcsynthError(f"{name} must be a whole number from {low} to {high:,}, not {row[name]!r}")
