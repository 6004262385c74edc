"""The highest points of a wave, which lie between its samples (ITU-R BS.1770, annex 2)."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Singles: TypeAlias = NDArray[np.float32]

CEILING_DB = -1.0  # of a file, unless another peak is asked for


class _Grade(NamedTuple):
    oversampling: int
    reach: int  # samples to either side that a point between two is made from


_QUICK, _FINE = _Grade(4, 16), _Grade(8, 48)
_QUICK_MISSES_DB = 0.7  # at most, of a sound near half the sample rate
_KAISER_BETA = 5.0
_BLOCK = 32  # samples that are looked at, or passed over, together: a bit of one uint32 for each
_CHUNK = 2**17  # samples that are held in memory at once
_MOST_OVERSHOOT = 2.0  # over the samples around; a bright noise gets to about 1.5
_STEPS_PER_DB = 1000  # the result is rounded up, so that the order of a library's sums does not show in it


def true_peak_db(rows: Singles, at_least_db: float = -200.0) -> float:
    """Of a row for each channel, whose end runs into its start. Finding that it is under `at_least_db` is quick."""
    least = 10 ** (at_least_db / 20)
    above = max(_highest(rows), least)
    if above == least and _peak(rows, above, _QUICK) < least * 10 ** (-_QUICK_MISSES_DB / 20):
        return at_least_db
    peak = _peak(rows, above, _FINE)
    return math.ceil(20 * math.log10(peak) * _STEPS_PER_DB) / _STEPS_PER_DB if peak > least else at_least_db


def raise_to_true_peaks(peaks: Singles, row: Singles, above: float) -> None:
    """Raises each of `peaks` to the row's highest point before the next sample, wherever that could pass `above`."""
    np.maximum(peaks, np.abs(row), out=peaks)
    for firsts, points in _between_samples(row, above, _FINE):
        places = (firsts[:, None] + np.arange(_BLOCK)).ravel()
        highest = np.abs(points).reshape(len(firsts), -1, _BLOCK).max(1).ravel()
        inside = places < len(row)
        peaks[places[inside]] = np.maximum(peaks[places[inside]], highest[inside])


def _peak(rows: Singles, above: float, grade: _Grade) -> float:
    between = (_highest(points) for row in rows for _, points in _between_samples(row, above, grade))
    return max([_highest(rows), *between])


def _highest(samples: Singles) -> float:
    return float(max(samples.max(), -samples.min()))


def _between_samples(row: Singles, above: float, grade: _Grade) -> Iterator[tuple[NDArray[np.intp], Singles]]:
    """The first samples of the blocks that could pass `above`, and for each a row of the points between its samples."""
    for first in range(0, len(row), _CHUNK):
        part = row[first : first + _CHUNK]
        high = np.zeros(len(part) + -len(part) % _BLOCK, bool)
        np.greater(np.abs(part), above / _MOST_OVERSHOOT, out=high[: len(part)])
        high[:-1] |= high[1:].copy()  # a point lies between two samples, and either may be the high one
        blocks = np.flatnonzero(np.packbits(high).view(np.uint32))
        if len(blocks):
            before = row.take(np.arange(first - grade.reach, first), mode="wrap")
            after = row.take(np.arange(first + len(part), first + len(high) + grade.reach), mode="wrap")
            windows = sliding_window_view(np.concatenate([before, part, after]), _BLOCK + 2 * grade.reach)
            yield first + _BLOCK * blocks, windows[_BLOCK * blocks] @ _interpolator(*grade)


@cache
def _interpolator(oversampling: int, reach: int) -> Singles:
    """From a block with the samples around it to the points between its samples: a windowed sinc in each column."""
    points = (np.arange(1, oversampling)[:, None] / oversampling + np.arange(_BLOCK)).ravel()
    away = np.arange(-reach, _BLOCK + reach)[:, None] - points
    inside = np.maximum(1 - (away / reach) ** 2, 0)
    return (np.sinc(away) * np.i0(_KAISER_BETA * np.sqrt(inside)) / np.i0(_KAISER_BETA) * (inside > 0)).astype("f4")
