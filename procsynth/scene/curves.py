"""Reading a field that may be a number, an evenly spaced curve or keyframes."""

from typing import TypeAlias, TypeGuard

import numpy as np

from .keyframes import Keyframes
from .plain_values import Points

Changing: TypeAlias = float | Points | Keyframes


def is_curve(value: object) -> TypeGuard[Points | Keyframes]:
    return isinstance(value, tuple) or type(value) is Keyframes


def values_of(value: Changing) -> Points:
    """All that it states, in order of time."""
    return tuple(value.values()) if isinstance(value, Keyframes) else value if isinstance(value, tuple) else (value,)


def typical(value: Changing) -> float:
    """One number that can stand for it."""
    values = values_of(value)
    return sum(values) / len(values)


def as_keyframes(value: Changing, window_s: tuple[float, float]) -> Keyframes:
    """An evenly spaced curve is spread over the window."""
    if isinstance(value, Keyframes):
        return value
    values = values_of(value)
    return Keyframes(dict(zip(np.linspace(*window_s, len(values)).tolist(), values, strict=True)))
