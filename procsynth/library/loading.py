"""The library in use: the built-in recipes, and over them the user's own."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ..data import RECIPES
from ..errors import ProcsynthError
from .declarations import Declaration
from .importing import recipe_folder, run_folder
from .registry import Library

_lock = threading.RLock()
# What each of the user's folders declared, and under None what the program did. The last wins.
_own: dict[Path | None, list[Declaration]] = {}
_collected: list[Declaration] | None = None  # while a folder runs
_built_in: Library | None = None
_current: Library | None = None
_chosen: ContextVar[Library | None] = ContextVar("library", default=None)


def library() -> Library:
    """A change makes a new library, so a render that is under way keeps the one that it has."""
    global _current
    if chosen := _chosen.get():
        return chosen
    with _lock:
        if _current is None:
            _current = library_with([declaration for declarations in _own.values() for declaration in declarations])
        return _current


def library_with(declarations: Sequence[Declaration]) -> Library:
    """The built-in recipes and these, whatever else the program has loaded."""
    global _built_in
    with _lock:
        _built_in = _built_in or Library().extended(declarations_in(RECIPES))
        return _built_in.extended(declarations) if declarations else _built_in


@contextmanager
def using(chosen: Library) -> Iterator[None]:
    """This thread parses and renders with `chosen`, down to a recipe that plays another. Others are unaffected."""
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


def load_recipes(folder: str | os.PathLike[str]) -> None:
    """Runs the Python files in a folder, whose sounds and words then work in prompts.

    A recipe replaces any with the same source and action. Loading a folder again takes up every edit,
    and forgets what is no longer there. If a file is broken, nothing changes.
    """
    path = recipe_folder(folder, may_be_empty=_own)
    with _lock:
        _replace(path, declarations_in(path))


def declare(*declarations: Declaration) -> None:
    with _lock:
        if _collected is None:
            _replace(None, [*_own.get(None, []), *declarations])
        else:
            _collected.extend(declarations)


def reloaded_declarations() -> dict[Path | None, list[Declaration]]:
    """For whatever must bring another process to the same library. That reads a folder as it is now, so we do too."""
    with _lock:
        for owner in list(_own) if any(_own) else ():  # each moves to the end, so the order stays
            load_recipes(owner) if owner else declare()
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


def declarations_in(folder: Path) -> list[Declaration]:
    global _collected
    with _lock:
        outer, _collected = _collected, []
        try:
            run_folder(folder)
            return _collected
        finally:
            _collected = outer
