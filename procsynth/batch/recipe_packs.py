"""The user's recipes, packed so that a worker on any machine renders with just what the caller has."""

import os
import pickle
import secrets
import site
import sys
import sysconfig
import tempfile
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import cloudpickle  # type: ignore[import-untyped]

from ..data import RECIPES
from ..errors import ProcsynthError
from ..export.ownership import RECORD, digest
from .fingerprints import PACKAGE, code_fingerprint, fingerprint

if TYPE_CHECKING:  # the library is imported late, so that a caller with no recipes does not wait for Numba
    from ..library.declarations import Declaration
    from ..library.registry import Library

_ADVICE = "put it in a folder of recipes"
_unpacking = threading.Lock()


@dataclass(frozen=True)
class PackedFolder:
    key: str
    path: str  # on the caller's machine
    files: dict[str, bytes]

    @classmethod
    def of(cls, folder: Path) -> "PackedFolder":
        """The Python files, and any other file whose name they mention."""
        found = []
        for parent, folders, names in os.walk(folder):
            # A batch's output may lie among the recipes, and must not count as a change to them.
            folders[:] = [name for name in folders if name[0] != "." and not Path(parent, name, RECORD).exists()]
            found += [Path(parent, name) for name in names if not name.startswith(".")]
        code = b"".join(file.read_bytes() for file in found if file.suffix == ".py")
        needed = (file for file in found if file.suffix == ".py" or (file.suffix and os.fsencode(file.name) in code))
        files = dict(sorted((file.relative_to(folder).as_posix(), file.read_bytes()) for file in needed))
        return cls(digest(ascii(files).encode()), str(folder), files)

    def unpack(self, copies: ExitStack) -> list["Declaration"]:
        """From its own place if that holds the same files here, or else from a copy."""
        from ..library.loading import declarations_in

        folder = Path(self.path)
        if PackedFolder.of(folder).key != self.key:
            folder = Path(copies.enter_context(tempfile.TemporaryDirectory(prefix="procsynth-recipes-")))
            for name, content in self.files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        return declarations_in(folder)


@dataclass(frozen=True)
class PackedScript:
    key: str
    pickled: bytes
    python: tuple[int, int] = sys.version_info[:2]

    @classmethod
    def of(cls, declarations: Sequence["Declaration"]) -> "PackedScript":
        """By value, the user's own modules too: a worker's copy of one might be missing or older."""
        with ExitStack() as registered:
            for name in _users_modules() - cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(sys.modules[name])
                registered.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
            try:
                return cls(fingerprint(declarations), cloudpickle.dumps(declarations))
            except Exception as error:
                raise ProcsynthError(f"a program's recipe cannot be sent to workers ({error}); {_ADVICE}") from error

    def unpack(self, copies: ExitStack) -> list["Declaration"]:
        if self.python != sys.version_info[:2]:
            raise ProcsynthError(f"a recipe defined in a program needs the same Python on the workers; {_ADVICE}")
        try:
            return list(pickle.loads(self.pickled))
        except Exception as error:
            raise ProcsynthError(f"a recipe of the program did not arrive whole ({error}); {_ADVICE}") from error


@dataclass(frozen=True)
class RecipePack:
    """It is equal only to its own copies, so that each batch loads its recipes afresh, and once."""

    code: str  # procsynth's own
    parts: tuple[PackedFolder | PackedScript, ...] = field(compare=False)  # the last wins
    token: str = field(default_factory=secrets.token_hex)

    @classmethod
    def of(cls, folders: Sequence[object]) -> "RecipePack":
        """The recipes that this program has, and over them the folders."""
        if not folders and "procsynth.library.loading" not in sys.modules:
            return cls(code_fingerprint(), ())
        from ..library.importing import recipe_folder
        from ..library.loading import reloaded_declarations

        given = list(map(recipe_folder, folders))
        own = {owner: declared for owner, declared in reloaded_declarations().items() if owner not in given}
        parts = [PackedFolder.of(owner) if owner else PackedScript.of(declared) for owner, declared in own.items()]
        return cls(code_fingerprint(), (*parts, *map(PackedFolder.of, given)))

    @property
    def key(self) -> str:
        return digest(ascii([self.code, *(part.key for part in self.parts)]).encode())

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """On a worker. Its own recipes stay as they are, so it can be a thread of the caller."""
        from ..library.loading import using

        if self.code != code_fingerprint():
            raise ProcsynthError(f"a worker has procsynth {code_fingerprint()}, not {self.code}; install the same one")
        with _unpacking:
            library = _unpacked(self)
        with using(library):
            yield


@lru_cache(maxsize=1)
def _unpacked(pack: RecipePack) -> "Library":
    from ..library.loading import library_with

    with ExitStack() as copies:
        library = library_with([declaration for part in pack.parts for declaration in part.unpack(copies)])
        if pack.parts:  # a recipe may read its copied files for as long as it is in use
            weakref.finalize(library, copies.pop_all().close)
    return library


def _users_modules() -> set[str]:
    """Those beside a script or a notebook, which a worker cannot be trusted to have."""
    homes = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages(), PACKAGE, RECIPES]
    installed = tuple(os.path.join(path, "") for home in map(str, homes) for path in (home, os.path.realpath(home)))
    modules = {name: getattr(module, "__dict__", {}) for name, module in sys.modules.copy().items()}
    files = {name: members.get("__file__") for name, members in modules.items() if members.get("__name__") == name}
    return {name for name, file in files.items() if file and not str(file).startswith(installed)}
