"""A value that changes as the clip goes on."""

import math
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

import numpy as np

from ..errors import ProcsynthError
from ..limits import DURATION_S, check_number


class Keyframes(Mapping[float, float]):
    """Values at stated seconds of the clip, joined by straight lines. The first and the last hold beyond their times.

    >>> fade_in = Keyframes({1.0: -60, 3.0: 0})
    >>> float(fade_in.at(2.0)), float(fade_in.at(10.0))
    (-30.0, 0.0)
    """

    def __init__(self, values_by_second: Mapping[float, float] | Iterable[tuple[float, float]]) -> None:
        given = values_by_second.items() if isinstance(values_by_second, Mapping) else values_by_second
        try:
            pairs = [(time_s, value) for time_s, value in given]
        except (TypeError, ValueError):
            pairs = []
        if not pairs:
            raise ProcsynthError(
                f"keyframes pair seconds with values, as in [[0, -60], [2.5, 0]], not {values_by_second!r}"
            )
        values: dict[float, float] = {}
        for time_s, value in pairs:
            check_number("the time of a keyframe", time_s, 0, DURATION_S[1])
            if isinstance(value, bool) or not (isinstance(value, Real) and math.isfinite(value)):
                raise ProcsynthError(f"the keyframe at {time_s:g} s must have a number, not {value!r}")
            if time_s in values:
                raise ProcsynthError(f"two keyframes are at {time_s:g} s; for a jump, put one 0.01 s after the other")
            values[float(time_s)] = float(value)
        self._values = dict(sorted(values.items()))

    def at(self, seconds: Any) -> Any:
        """At one time, or at an array of them."""
        return np.interp(seconds, list(self._values), list(self._values.values()))

    def later(self, by_s: float) -> "Keyframes":
        """The same changes so much later. What comes to lie before 0 is left out."""
        moved = {time_s + by_s: value for time_s, value in self._values.items()}
        kept = {min(time_s, DURATION_S[1]): value for time_s, value in moved.items() if time_s > 0}
        return Keyframes(kept if len(kept) == len(moved) else {0.0: float(self.at(-by_s))} | kept)

    def __getitem__(self, time_s: float) -> float:
        return self._values[time_s]

    def __iter__(self) -> Iterator[float]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return f"Keyframes({self._values})"
