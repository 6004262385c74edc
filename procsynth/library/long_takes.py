"""A long sound as a series of takes, since a recipe may hold twenty arrays as long as its take."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..dsp import Audio, Take
from ..dsp.spectral import crossfade
from ..seeds import derive

LONGEST_TAKE_S = 80.0
_MOMENT_S = 2.0
_CROSSFADE_S = 2.0
_REPEATS_APART = 10_000  # beyond those of any count


class _Piece(Take):
    """Makes the first `shared` choices as every other piece does, and the rest in its own way."""

    def __init__(self, number: int, shared: float, *, seed: int, repeat: int, **timing: float) -> None:
        super().__init__(seed=seed, repeat=repeat + number * _REPEATS_APART, **timing)
        self.choices, self._shared = 0, shared
        self._common, self._own = np.random.default_rng(seed), np.random.default_rng(derive(seed, "piece", number))

    @property
    def rng(self) -> np.random.Generator:
        self.choices += 1
        return self._common if self.choices <= self._shared else self._own


def pieced(
    make: Callable[[Take, dict[str, Any]], Audio],
    values: dict[str, Any],
    *,
    has_ends: bool,
    seed: int,
    duration_s: float,
    sample_rate: float,
    repeat: int,
) -> Audio:
    """What `make` gives for the duration, as one individual doing ever new things.

    The choices that a moment of the sound needs are taken to be the individual's, and all pieces share them.
    An action that `has_ends` starts in the first piece and stops in the last; the rest give only their middles.
    """
    moment = _Piece(0, math.inf, seed=seed, repeat=repeat, duration_s=_MOMENT_S, sample_rate=sample_rate)
    make(moment, values)
    length, overlap = moment.samples(duration_s), moment.samples(_CROSSFADE_S)
    edge = moment.samples(LONGEST_TAKE_S / 4 if has_ends else _MOMENT_S)
    spare = 2 * edge + overlap
    count = math.ceil((length - spare) / (moment.samples(LONGEST_TAKE_S) - spare))
    hop = math.ceil((length - spare) / count)
    piece_s = (hop + spare) / sample_rate

    out = np.zeros(count * hop + spare)
    for number in range(count):
        start = number * hop
        take = _Piece(number, moment.choices, seed=seed, repeat=repeat, duration_s=piece_s, sample_rate=sample_rate)
        shares = start / len(out), (start + hop + spare) / len(out)
        audio = make(take, {name: _part(value, *shares) for name, value in values.items()})
        if not number and len(audio) < hop + spare - edge:  # the action is over, however much time it has
            return audio
        here = out[start : start + hop + spare]
        audio = np.pad(audio[: len(here)], (0, max(len(here) - len(audio), 0)))
        if number:
            join = slice(edge, edge + overlap)
            audio[:edge], audio[join] = here[:edge], crossfade(here[join], audio[join])
        here[:] = audio
    return out[:length]


def _part(value: Any, first: float, last: float) -> Any:
    """Of a curve, between two shares of its length."""
    if not isinstance(value, np.ndarray):
        return value
    return np.interp(np.linspace(first, last, len(value)), np.linspace(0, 1, len(value)), value)
