"""Short digests that change when a sound could, and are the same in every process and on every machine."""

import copyreg
import dis
import hashlib
import site
import stat
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from functools import cache
from operator import methodcaller
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from .. import __version__
from ..data import GRAMMARS, RECIPES

_PACKAGE = Path(__file__).parent.parent
_NO_PART_IN_A_CLIP = ("cli", "studio", "evaluate", "submission", "grammars", "recipes")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def file_digest(path: Path) -> str | None:
    """None if nothing has that name. A link or a folder has a digest that no content has."""
    try:
        if not stat.S_ISREG(path.lstat().st_mode):
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except FileNotFoundError:
        return None


@cache
def code_fingerprint() -> str:
    """The version and the source, since installs from different commits can share a version."""
    code = [
        file for file in _PACKAGE.rglob("[!.]*.py") if file.relative_to(_PACKAGE).parts[0] not in _NO_PART_IN_A_CLIP
    ]
    files = [*code, *RECIPES.rglob("[!.]*.py"), *GRAMMARS.rglob("[!.]*.*")]
    texts = sorted(digest(file.read_bytes().replace(b"\r\n", b"\n")) for file in files)
    return f"{__version__}+{digest(''.join(texts).encode())[:12]}"


def is_users(module_name: str | None) -> bool:
    """Whether it is a script, a notebook or a file beside them, which a worker cannot be trusted to have."""
    module = sys.modules.get(module_name or "")
    if module is None or module_name in ("__main__", "__mp_main__"):
        return True
    file = getattr(module, "__file__", None)
    return bool(file) and not any(map(Path(str(file)).resolve().is_relative_to, _installed()))


@cache
def _installed() -> tuple[Path, ...]:
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return tuple(folder.resolve() for folder in (*map(Path, folders), _PACKAGE, RECIPES))


class Outline:
    """A value as plain data: users' functions with all that they refer to, and libraries' by name.

    A pickle would not do, because it holds file names, line numbers and the order of sets.
    """

    def __init__(self) -> None:
        self.modules: set[str] = set()  # the user's, met on the way
        self._numbers: dict[object, int] = {}  # definitions refer to each other in circles

    def __call__(self, value: Any) -> object:
        if value is None or isinstance(value, str | bytes | int | float | complex):
            return value
        if isinstance(value, set | frozenset):
            return sorted(ascii(self(member)) for member in value)
        if isinstance(value, Mapping):
            return [(self(key), self(member)) for key, member in value.items()]
        if isinstance(value, list | tuple):
            return [self(member) for member in value]
        if isinstance(value, CodeType):
            return value.co_code, value.co_names, value.co_varnames, self(value.co_consts)
        if isinstance(value, ModuleType | type | FunctionType):
            if value in self._numbers:
                return self._numbers[value]
            self._numbers[value] = len(self._numbers)
            return self._definition(value)
        if hasattr(value, "__wrapped__"):  # compiled by Numba, or cached
            return self(value.__wrapped__)
        reduced: Any = copyreg.dispatch_table.get(type(value), methodcaller("__reduce_ex__", 4))(value)
        if isinstance(reduced, str):
            return getattr(value, "__module__", None), reduced
        return [self(list(part) if isinstance(part, Iterator) else part) for part in reduced]

    def _definition(self, value: Any) -> object:
        module = value.__name__ if isinstance(value, ModuleType) else value.__module__
        cells = [cell.cell_contents for cell in value.__closure__ or ()] if isinstance(value, FunctionType) else []
        if not is_users(module):
            name = getattr(value, "__qualname__", "")
            return module, name, self(cells) if "<locals>" in name else None
        self.modules.add(module)
        if isinstance(value, FunctionType):
            used = {name: value.__globals__[name] for name in _globals(value.__code__) if name in value.__globals__}
            return self((value.__code__, value.__defaults__, value.__kwdefaults__, cells, used))
        members = {name: getattr(member, "fget", member) for name, member in vars(value).items()}
        own = {name: member for name, member in members.items() if name[:2] != "__" or isinstance(member, FunctionType)}
        return self((getattr(value, "__bases__", ()), own))


def _globals(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals(constant)
