"""Running a folder of recipe files, and the library that their declarations go into."""

import importlib
import sys
import threading
from pathlib import Path
from types import ModuleType

from ..data import RECIPES
from ..errors import ProcsynthError
from ..seeds import derive
from .registry import Library

_library = Library()
_lock = threading.RLock()
_built_in_started = False


def library() -> Library:
    """The built-in recipes, and any that the program has declared since."""
    global _built_in_started
    with _lock:
        if not _built_in_started:
            _built_in_started = True  # set first: the files call back here as they declare things
            try:
                load_folder(RECIPES)
            except BaseException:
                _built_in_started = False
                raise
    return _library


def load_folder(folder: Path) -> None:
    """Runs each Python file. The folder is a package, so files can share code by relative import."""
    package = ModuleType(f"procsynth_recipes_{derive(str(folder.resolve())):x}")
    package.__path__ = [str(folder)]
    sys.modules[package.__name__] = package
    for file in sorted(folder.rglob("[!_.]*.py"), key=Path.as_posix):
        try:
            importlib.import_module(".".join((package.__name__, *file.relative_to(folder).with_suffix("").parts)))
        except Exception as error:
            raise ProcsynthError(f"{file}: {type(error).__name__}: {error}") from error
