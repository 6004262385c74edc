"""The ratings file: a CSV with one row for each clip that a rater has heard."""

import csv
import io
import itertools
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from ..errors import ProcsynthError
from ..files import read_text, write_whole
from ..prompt_lists.delimited import find_header
from ..prompt_lists.rows import heading, tidy

FORMAT_VERSION = 1
BEST = 10  # the challenge's scale starts at 0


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

    @property
    def key(self) -> tuple[str, str, str, int]:
        return rating_key(self.rater, self.system, self.prompt, self.take)


_COLUMNS = (*(field.name for field in fields(Rating)), "format_version")
_HEADER = ("\ufeff" + ",".join(_COLUMNS) + "\r\n").encode()  # the mark makes a spreadsheet read UTF-8


def folded(text: str) -> str:
    """The same for two ways of typing one name."""
    return tidy(text).casefold()


def rating_key(rater: str, system: str, prompt: str, take: int) -> tuple[str, str, str, int]:
    return folded(rater), folded(system), folded(prompt), take


def to_cell(text: str) -> str:
    """A spreadsheet would take other text for a formula, a number or a date."""
    return text if text[:1].isalpha() else f"'{text}"


def from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and not cell[1:2].isalpha() else cell


def read_ratings(path: Path) -> list[Rating]:
    """Also reads the file as a spreadsheet saves it."""
    lines = io.StringIO(read_text(path))
    found = find_header(lines.getvalue(), ("format_version", "format version"), surely_a_table=True)
    if not found:
        raise ProcsynthError(f"{path} is not a ratings file: no column is headed format_version")
    above, delimiter = found[0] - 1, found[1]
    reader = csv.reader(itertools.islice(lines, above, None), delimiter=delimiter, skipinitialspace=True)
    try:
        header = _headings(next(reader))
        # Joined files repeat their header.
        return [_rating(header, cells) for cells in reader if any(map(tidy, cells)) and _headings(cells) != header]
    except (ProcsynthError, csv.Error) as error:
        raise ProcsynthError(f"{path}, line {above + reader.line_num}: {error}") from error


def open_ratings(path: Path) -> list[Rating]:
    """The ratings so far, with the file ready to be added to. One in another layout is first copied aside."""
    if not (path.exists() and path.stat().st_size):
        write_whole(path, _HEADER)
    ratings = read_ratings(path)
    found, own = path.read_bytes(), _HEADER + _encoded(ratings)
    if found != own:
        copies = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
        write_whole(next(copy for copy in copies if not copy.exists()), found)
        write_whole(path, own)
    return ratings


def add_rating(path: Path, rating: Rating) -> None:
    """It is on the disk when this returns. A form that is sent twice counts once."""
    if any(earlier.key == rating.key for earlier in open_ratings(path)):
        return
    try:
        with path.open("ab") as file:
            file.write(_encoded([rating]))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise ProcsynthError(f"cannot write {path}: {error.strerror}") from error


def _encoded(ratings: Iterable[Rating]) -> bytes:
    table = io.StringIO()
    for rating in ratings:
        rater, system, prompt, *rest = astuple(rating)
        csv.writer(table).writerow((*map(to_cell, (rater, system, prompt)), *rest, FORMAT_VERSION))
    return table.getvalue().encode()


def _headings(cells: Sequence[str]) -> list[str]:
    return [heading(cell).replace(" ", "_") for cell in cells]


def _rating(header: Sequence[str], cells: Sequence[str]) -> Rating:
    if any(map(tidy, cells[len(header) :])):
        raise ProcsynthError("more cells than the header has")
    row = dict(itertools.zip_longest(header, map(tidy, cells), fillvalue=""))
    if _whole(row, "format_version", 1, 1_000) != FORMAT_VERSION:
        raise ProcsynthError(f"format version {row['format_version']} needs a newer procsynth")
    for name in _COLUMNS:
        if header.count(name) != 1:
            raise ProcsynthError(f"one column must be headed {name}, and {header.count(name)} are")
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
    )


def _whole(row: dict[str, str], name: str, low: int, high: int) -> int:
    with suppress(ValueError):
        number = float(row[name].replace(",", "."))  # a spreadsheet may write 7 as 7,00
        if number.is_integer() and low <= number <= high:
            return int(number)
    raise ProcsynthError(f"{name} must be a whole number from {low} to {high:,}, not {row[name]!r}")
