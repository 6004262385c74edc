"""Running a folder of recipe files as a package, so that they can share code by relative import."""

import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Container, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from ..data import RECIPES
from ..errors import ProcsynthError
from ..paths import as_path
from ..seeds import derive

_PREFIX = "procsynth_recipes_"
_DOT = "\N{ONE DOT LEADER}"  # stands for a dot of a file's name, which a module's name cannot hold
_roots: dict[str, Path] = {}


def recipe_files(folder: Path) -> list[Path]:
    """The files that are run: those with no `_` or `.` at the start of their name, or of a folder's on the way."""
    files = sorted(folder.rglob("*.py"), key=Path.as_posix)
    return [file for file in files if not any(part[0] in "_." for part in file.relative_to(folder).parts)]


def recipe_folder(given: object, may_be_empty: Container[Path | None] = ()) -> Path:
    """The full path of a folder of recipes that a user named."""
    path = Path(os.path.realpath(os.path.expanduser(as_path(given, "a folder of recipes"))))
    if not os.path.isdir(path):
        raise ProcsynthError(f"{given} is not a folder; recipes are loaded from the folder that holds them")
    if not recipe_files(path) and path not in may_be_empty:
        raise ProcsynthError(f"{given} has no .py files; `procsynth new NAME` writes one")
    return path


def run_folder(folder: Path) -> None:
    """Runs the files afresh, whether or not they ran before."""
    package = f"{_PREFIX}{derive(str(folder)):x}"
    _roots[package] = folder
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    for file in recipe_files(folder):
        parts = (part.replace(".", _DOT) for part in file.relative_to(folder).with_suffix("").parts)
        try:
            importlib.import_module(".".join((package, *parts)))
        except (Exception, SystemExit) as error:
            raise ProcsynthError(f"{_where(error, folder) or file}: {cause_of(error)}") from error


def cause_of(error: BaseException) -> str:
    if isinstance(error, ProcsynthError):
        return str(error)
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"


def _where(error: BaseException, folder: Path) -> str | None:
    """The user's line that was last reached."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    return next((f"{file}, line {line}" for file, line in reversed(places) if Path(file).is_relative_to(folder)), None)


class _FreshLoader(SourceFileLoader):
    """Python's cache would miss an edit that keeps a file's size within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        package, *parts = name.split(".")
        if package not in _roots:
            return None
        location = _roots[package].joinpath(*(part.replace(_DOT, ".") for part in parts))
        loader = SourceFileLoader if _roots[package] == RECIPES else _FreshLoader
        for file in (location / "__init__.py", *([Path(f"{location}.py")] if parts else [])):
            if file.is_file():
                return importlib.util.spec_from_file_location(name, file, loader=loader(name, str(file)))
        return ModuleSpec(name, None, is_package=True) if location.is_dir() else None


sys.meta_path.insert(0, _Finder())
