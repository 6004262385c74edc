"""How inner loops are compiled and cached.

Seeds set from Python do not reach compiled code, so a kernel that needs noise is given a take's `noise_key`.
"""

import gc
import hashlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from inspect import get_annotations
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.extending import register_jitable
from numpy.typing import ArrayLike, NDArray

from .take import Audio

Function = TypeVar("Function", bound=Callable[..., Any])

# Added to feedback loops so that a decay never reaches denormal numbers, which are slow.
TINY = 1e-25
# Moving filters take new coefficients once in this many samples.
BLOCK = 16

Singles: TypeAlias = NDArray[np.float32]
# What a kernel writes into. Making an array in Python is quicker, to compile and to run, than returning one.
Out: TypeAlias = Annotated[Audio, "written"]
SinglesOut: TypeAlias = Annotated[Singles, "written"]

_OPTIONS = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_ARGUMENT_TYPES: dict[object, Any] = {
    bool: types.boolean,
    int: types.int64,
    float: types.float64,
    Audio: types.Array(types.float64, 1, "C", readonly=True),
    Out: types.Array(types.float64, 1, "C"),
    SinglesOut: types.Array(types.float32, 1, "C"),
    Singles: types.Array(types.float32, 1, "C", readonly=True),
}
# Numba notices an edit only in a kernel's own file, so the cached code is named after all of them.
_SOURCES = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
_EDITION = hashlib.blake2b(_SOURCES + f"{numba.__version__} {sys.version}".encode(), digest_size=6).hexdigest()

# glibc keeps freed memory for reuse up to twice the largest block that it has seen freed (see mallopt).
# Without this, every clip-long temporary is paged in afresh, which takes longer than filling it.
np.empty(31 * 2**20, np.uint8)


def kernel(function: Function) -> Function:
    """Compiles on the first call, and only for the annotated types. Arrays must come through `flat`."""

    compiled = None

    @wraps(function)
    def call(*arguments: object) -> object:
        nonlocal compiled
        if compiled is None:
            compiled = _compiled(function)
        return compiled(*arguments)

    function.__qualname__ += f"_{_EDITION}"
    return cast(Function, call)


def inlined(function: Function) -> Function:
    """A part of kernels, which is compiled into each one that calls it."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def flat(values: ArrayLike) -> Audio:
    """As a kernel takes them: one row of adjacent doubles. Copies only if it must."""
    return np.asarray(values, np.float64).ravel()


@cache
def _compiled(function: Callable[..., Any]) -> Any:
    annotations = get_annotations(function)
    # One that returns no array makes none, and compiles sooner without Numba's counting of references.
    options = {**_OPTIONS, "nogil": True, "_nrt": annotations["return"] not in (None, int, float)}
    try:
        dispatcher = numba.njit(cache=True, **options)(function)
    except RuntimeError:  # Numba found no writable folder for its cache
        dispatcher = numba.njit(**options)(function)
    _announce(dispatcher.stats.cache_path)
    with _no_collecting():
        dispatcher.compile(tuple(_ARGUMENT_TYPES[kind] for name, kind in annotations.items() if name != "return"))
    dispatcher.disable_compile()
    return dispatcher


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Numba makes so many objects that Python would spend a fifth of the time searching them for garbage."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@cache
def _announce(cache_folder: str | None) -> None:
    """Once for each cache, however many processes start on it together."""
    if cache_folder is None:
        remark = "on every run, until NUMBA_CACHE_DIR names a writable folder"
    else:
        remark = "for the first time; later runs start sooner"
        try:
            Path(cache_folder, f"announced_{_EDITION}").touch(exist_ok=False)
        except FileExistsError:
            return
    print(f"procsynth: compiling its inner loops {remark}", file=sys.stderr)
