"""The one rule for every command that delivers files: what a run displaces is set aside, and never deleted."""

import hashlib
import json
import os
import shlex
import shutil
import stat
import subprocess
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Self

from ..errors import ProcsynthError

SET_ASIDE = ".procsynth-set-aside"  # in the output folder, with a numbered folder for each run that displaced a file
RECORD = ".procsynth"  # a batch's own notes, which go along with the files that they describe
_ADDED = ".added"  # the names that the run filled, one JSON string a line
_MOST_NAMED = 3


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


EMPTY = digest(b"")  # what a power cut leaves


def file_digest(path: Path) -> str | None:
    """None if nothing has that name. A link or a folder has a digest that no content has."""
    try:
        if not stat.S_ISREG(path.lstat().st_mode):
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except FileNotFoundError:
        return None


def in_the_way(path: Path) -> ProcsynthError:
    return ProcsynthError(f"{path} is not as procsynth wrote it; choose another name, or use --force to set it aside")


def is_inside(name: str) -> bool:
    """A folder may come from anywhere, and the names that it lists decide what is moved."""
    path = PureWindowsPath(name)  # knows both kinds of slash
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def some_of(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


class Changes:
    """One run's changes to a folder, made so that `restore` can undo them. Names are relative to the folder.

    Use it in a `with` block. An exception that leaves the block gets the `notice` as a note.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.place: Path | None = None  # where this run's displaced files are
        self.displaced: list[str] = []  # without the expendable ones

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self.place and not self.displaced:
            clear(self.place)
            self.place = None
        if error and self.notice:
            error.add_note(self.notice)

    @property
    def notice(self) -> str:
        if not (self.place and self.displaced):
            return ""
        folder = subprocess.list2cmdline([self.folder]) if os.name == "nt" else shlex.quote(str(self.folder))
        return (
            f"set aside in {self.place}: {some_of(self.displaced)}. "
            f"To undo this run: procsynth set-aside restore {folder} {self.place.name}. "
            f"To delete them: procsynth set-aside clear {folder} {self.place.name}"
        )

    def set_aside(self, name: str, *, expendable: bool = False) -> None:
        """An `expendable` file holds nothing that the run does not write again, so is kept only along with others."""
        if os.path.lexists(self.folder / name):
            target = self._target(name)
            while os.path.lexists(target):  # someone filled the name again during this run
                target = target.with_name(f"{target.name}~")
            if not (expendable or name.startswith(f"{RECORD}/")):
                self.displaced.append(name)
            shutil.move(self.folder / name, target)

    def replace(self, staged: Mapping[str, Path], outdated: Iterable[str] = ()) -> None:
        """Gives finished files their names, in order. A file that already has the right content is not touched."""
        present = {name: file_digest(self.folder / name) for name in staged}  # a bad name fails before any change
        for name in staged:
            if (self.folder / name).is_dir():
                raise ProcsynthError(f"cannot write {self.folder / name}: it is a folder")
        changed = [name for name, old in present.items() if not old or old != file_digest(staged[name])]
        for name in [*(name for name in changed if present[name] not in (None, EMPTY)), *outdated]:
            if not (name in staged and name.startswith(f"{RECORD}/")):
                self.set_aside(name)
            elif not self._target(name).exists():  # a kill must never find the record missing
                shutil.copy(self.folder / name, self._target(name))
        if self.place:
            with (self.place / _ADDED).open("a", encoding="ascii") as added:
                added.writelines(f"{json.dumps(name)}\n" for name in changed if present[name] is None)
        for name, file in staged.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            file.replace(self.folder / name) if name in changed else file.unlink()

    def remove_emptied_folders(self, names: Iterable[str] | None = None) -> None:
        """Those on the way to these names, or by default to all that were displaced."""
        names = self.displaced if names is None else names
        for folder in sorted({folder for name in names for folder in Path(name).parents[:-1]}, reverse=True):
            with suppress(OSError):  # it holds something else
                (self.folder / folder).rmdir()

    def _target(self, name: str) -> Path:
        while self.place is None:
            place = self.folder / SET_ASIDE / str(max(set_aside_runs(self.folder), default=0) + 1)
            place.parent.mkdir(exist_ok=True)
            with suppress(FileExistsError, FileNotFoundError):  # another run took the number, or tidied up
                place.mkdir()
                self.place = place
        (self.place / name).parent.mkdir(parents=True, exist_ok=True)
        return self.place / name


def set_aside_runs(folder: Path) -> dict[int, Path]:
    """Each run's place by its number, oldest first."""
    places = (folder / SET_ASIDE).glob("[1-9]*")
    return dict(sorted((int(place.name), place) for place in places if place.name.isdecimal()))


def files_in(place: Path) -> dict[str, Path]:
    """By the names that they had."""
    files = (path for path in sorted(place.rglob("*")) if path.is_symlink() or not path.is_dir())
    return {path.relative_to(place).as_posix(): path for path in files if path != place / _ADDED}


def restore(folder: Path, place: Path) -> Changes:
    """Undoes a run. What that run wrote is set aside in its turn, so this can be undone too."""
    added = []
    with suppress(FileNotFoundError, ValueError):  # a kill can cut the last line short
        for line in (place / _ADDED).read_text(encoding="ascii").splitlines():
            added.append(str(json.loads(line)))
    files = files_in(place)
    with Changes(folder) as changes:
        changes.replace(files, [name for name in added if name not in files and is_inside(name)])
        clear(place)
        changes.remove_emptied_folders()
    return changes


def clear(place: Path) -> None:
    shutil.rmtree(place)
    with suppress(OSError):  # other runs' files are there
        place.parent.rmdir()
