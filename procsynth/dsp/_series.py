"""Sines and powers for kernels. A series runs in vector registers, and the C library's functions do not."""

from typing import Any

import numpy as np

from ._kernel import inlined


@inlined
def sin_cos(angle: Any) -> tuple[Any, Any]:
    """Of a float or `Lanes` from -pi to pi, to 8 digits: the series at a quarter of it, doubled twice."""
    x = 0.25 * angle
    q = x * x
    sin = x * (1.0 + q * (-1 / 6 + q * (1 / 120 + q * (-1 / 5040 + q * (1 / 362_880)))))
    cos = 1.0 + q * (-1 / 2 + q * (1 / 24 + q * (-1 / 720 + q * (1 / 40_320 + q * (-1 / 3_628_800)))))
    sin, cos = 2.0 * sin * cos, 1.0 - 2.0 * sin * sin
    return 2.0 * sin * cos, 1.0 - 2.0 * sin * sin


@inlined
def times(left: Any, right: Any) -> tuple[Any, Any]:
    """The product of two complex numbers, each a pair of floats or `Lanes`."""
    return left[0] * right[0] - left[1] * right[1], left[0] * right[1] + left[1] * right[0]


@inlined
def angle_of(turns: float) -> float:
    """From -pi to pi."""
    return (turns - np.floor(turns + 0.5)) * (2 * np.pi)


@inlined
def exp(nepers: float) -> float:
    """To 9 digits: a power of two, written straight into the exponent's bits, times the series for the rest."""
    doublings = nepers * (1 / np.log(2))
    whole = np.floor(doublings + 0.5)
    x = (doublings - whole) * np.log(2)
    q = x * x
    rest = 1.0 + x + q * (1 / 2 + x * (1 / 6)) + q * q * (1 / 24 + x * (1 / 120))
    rest += q * q * q * (1 / 720 + x * (1 / 5040) + q * (1 / 40_320))
    exponent = np.int64(np.int32(min(max(whole, -1022.0), 1023.0))) + 1023
    return 0.0 if doublings < -1022 else rest * np.int64(exponent << 52).view(np.float64)
