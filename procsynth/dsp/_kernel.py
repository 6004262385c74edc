"""How inner loops are compiled.

A kernel never calls a kernel in another file: Numba's cache would not notice that file changing.
Kernels draw no random numbers either, because seeds set from Python do not reach compiled code.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Added to feedback loops so that a decay never reaches denormal numbers, which are slow.
TINY = 1e-25
# Moving filters take new coefficients once in this many samples.
BLOCK = 16


def kernel(function: Function) -> Function:
    options = {"fastmath": True, "nogil": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # Numba found no writable folder for its cache
        return cast(Function, numba.njit(**options)(function))
