"""The library in use: the built-in recipes, and over them the user's own."""

import os
import threading
from pathlib import Path

from ..data import RECIPES
from ..errors import ProcsynthError
from .declarations import Declaration
from .importing import recipe_files, run_folder
from .registry import Library

_lock = threading.RLock()
# What each of the user's folders declared, and under None what the program did. The last wins.
_own: dict[Path | None, list[Declaration]] = {}
_collected: list[Declaration] | None = None  # while a folder runs
_built_in: Library | None = None
_current: Library | None = None


def library() -> Library:
    """A change makes a new library, so a render that is under way keeps the one that it has."""
    global _built_in, _current
    with _lock:
        if _current is None:
            _built_in = _built_in or Library().extended(_declarations_in(RECIPES))
            own = [declaration for declarations in _own.values() for declaration in declarations]
            _current = _built_in.extended(own) if own else _built_in
        return _current


def load_recipes(folder: str | os.PathLike[str]) -> None:
    """Runs the Python files in a folder, whose sounds and words then work in prompts.

    A recipe replaces any with the same source and action. Loading a folder again takes up every edit,
    and forgets what is no longer there. If a file is broken, nothing changes.
    """
    path = Path(folder).expanduser().resolve()
    if not path.is_dir():
        raise ProcsynthError(f"{folder} is not a folder; recipes are loaded from the folder that holds them")
    if not recipe_files(path) and path not in _own:
        raise ProcsynthError(f"{folder} has no .py files; `procsynth new NAME` writes one")
    with _lock:
        _replace(path, _declarations_in(path))


def declare(*declarations: Declaration) -> None:
    with _lock:
        if _collected is None:
            _replace(None, [*_own.get(None, []), *declarations])
        else:
            _collected.extend(declarations)


def own_declarations() -> dict[Path | None, list[Declaration]]:
    """For whatever must bring another process to the same library."""
    with _lock:
        return dict(_own)


def forget_own_recipes() -> None:
    global _current
    with _lock:
        _own.clear()
        _current = None


def _replace(owner: Path | None, declarations: list[Declaration]) -> None:
    global _own, _current
    before = _own
    _own, _current = {**{key: kept for key, kept in _own.items() if key != owner}, owner: declarations}, None
    try:
        library()
    except ProcsynthError:
        _own = before
        raise


def _declarations_in(folder: Path) -> list[Declaration]:
    global _collected
    outer, _collected = _collected, []
    try:
        run_folder(folder)
        return _collected
    finally:
        _collected = outer
