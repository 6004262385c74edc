"""The user's recipes, packed so that a worker on any machine renders with just what the caller has."""

import os
import pickle
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import ProcsynthError
from .fingerprints import Outline, code_fingerprint, digest
from .receipts import RECORD

if TYPE_CHECKING:
    from ..library.declarations import Declaration

_ADVICE = "put it in a folder of recipes"


@dataclass(frozen=True)
class PackedFolder:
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
        return cls(str(folder), dict(sorted((f.relative_to(folder).as_posix(), f.read_bytes()) for f in needed)))

    @property
    def key(self) -> str:
        return digest(ascii(self.files).encode())

    def load(self, copies: ExitStack) -> None:
        """From its own place if that holds the same files here, or else from a copy."""
        from ..library.loading import load_recipes

        folder = Path(self.path)
        if not (folder.is_dir() and PackedFolder.of(folder).files == self.files):
            folder = Path(copies.enter_context(tempfile.TemporaryDirectory(prefix="procsynth-recipes-")))
            for name, content in self.files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        load_recipes(folder)


@dataclass(frozen=True)
class PackedScript:
    key: str
    pickled: bytes
    python: tuple[int, int]

    @classmethod
    def of(cls, declarations: Sequence["Declaration"]) -> "PackedScript":
        """By value, the user's own modules too: a worker's copy of one might be missing or older."""
        import cloudpickle  # type: ignore[import-untyped]

        outline = Outline()
        try:
            key = digest(ascii(outline(declarations)).encode())
            with ExitStack() as registered:
                for name in (outline.modules & sys.modules.keys()) - cloudpickle.list_registry_pickle_by_value():
                    cloudpickle.register_pickle_by_value(sys.modules[name])
                    registered.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
                return cls(key, cloudpickle.dumps(declarations), sys.version_info[:2])
        except Exception as error:
            raise ProcsynthError(f"a recipe of this program cannot be sent to workers ({error}); {_ADVICE}") from error

    def load(self, copies: ExitStack) -> None:
        from ..library.loading import declare

        if self.python != sys.version_info[:2]:
            raise ProcsynthError(f"a recipe defined in a program needs the same Python on the workers; {_ADVICE}")
        try:
            declarations = pickle.loads(self.pickled)
        except Exception as error:
            raise ProcsynthError(f"a recipe of the program did not arrive whole ({error}); {_ADVICE}") from error
        declare(*declarations)


@dataclass(frozen=True)
class Kit:
    code: str  # procsynth's own
    parts: tuple[PackedFolder | PackedScript, ...]  # the last wins
    key: str

    @classmethod
    def of(cls, folders: Iterable[Path]) -> "Kit":
        """The recipes that this program has, and over them the folders."""
        for folder in (folders := [folder.expanduser().resolve() for folder in folders]):
            if not folder.is_dir():
                raise ProcsynthError(f"{folder} is not a folder; recipes are loaded from the folder that holds them")
        own = {owner: declarations for owner, declarations in _callers_own().items() if owner not in folders}
        parts = [PackedFolder.of(owner) if owner else PackedScript.of(declared) for owner, declared in own.items()]
        parts += map(PackedFolder.of, folders)
        code = code_fingerprint()
        return cls(code, tuple(parts), digest(ascii([code, *(part.key for part in parts)]).encode()))


def _callers_own() -> dict[Path | None, list["Declaration"]]:
    if "procsynth.library.loading" not in sys.modules:  # then it has none, and need not wait for Numba's import
        return {}
    from .bench import bench

    return bench.callers_own()
