"""Short digests that change when a sound could, and are the same in every process."""

import io
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from ..data import GRAMMARS, RECIPES
from ..export.ownership import digest
from ..version import __version__

PACKAGE = Path(__file__).parent.parent
_NO_PART_IN_A_CLIP = ("cli", "studio", "evaluate", "ratings", "submission", "grammars", "recipes")


@cache
def code_fingerprint() -> str:
    """The version and the source, since installs from different commits can share a version."""
    code = [file for file in PACKAGE.rglob("[!.]*.py") if file.relative_to(PACKAGE).parts[0] not in _NO_PART_IN_A_CLIP]
    files = [*code, *RECIPES.rglob("[!.]*.py"), *GRAMMARS.rglob("[!.]*.*")]
    texts = sorted(digest(file.read_bytes().replace(b"\r\n", b"\n")) for file in files)
    return f"{__version__}+{digest(''.join(texts).encode())[:12]}"


def fingerprint(value: object) -> str:
    """Of a value with all that it refers to, as cloudpickle finds it."""
    _SteadyPickler(pickled := io.BytesIO()).dump(value)
    return digest(pickled.getvalue())


class _SteadyPickler(cloudpickle.Pickler):
    """Leaves out what differs between two runs of one program. Its output is never loaded."""

    def persistent_id(self, value: object) -> object:
        if isinstance(value, str):  # equal strings may or may not be one object
            return ascii(value).encode()
        return sorted(map(fingerprint, value)) if isinstance(value, set | frozenset) else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, CodeType):  # without its file, which a notebook names afresh
            return tuple, (value.co_code, value.co_names, value.co_varnames, value.co_consts)
        if not isinstance(value, type | FunctionType | ModuleType) and hasattr(value, "__wrapped__"):
            return tuple, (), value.__wrapped__  # Numba numbers its functions at random
        reduced = super().reducer_override(value)
        if isinstance(value, type) and reduced is not NotImplemented and len(reduced) > 2:
            return tuple, (value.__qualname__, value.__bases__), reduced[2]  # and cloudpickle its classes
        return reduced
