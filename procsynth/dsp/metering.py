"""How much power a sound has from moment to moment, as the ear weighs it."""

import math

import numpy as np

from ._kernel import Out, Singles, kernel
from ._lanes import LANES, gather, scratch, single, store
from .take import Audio, Samples, Take

_FAINT = 1e-17  # keeps the filters and the squares clear of denormal numbers
_RUMBLE_HZ = 100.0
_TREBLE_HZ, _TREBLE_GAIN = 4000.0, 1.58


def weighted_powers(take: Take, audio: Samples, frame: int) -> Audio:
    """The mean square of each whole `frame` of samples, falling below 100 Hz and 4 dB up in the treble."""
    rumble, treble = (math.tan(math.pi * min(hz / take.sample_rate, 0.49)) for hz in (_RUMBLE_HZ, _TREBLE_HZ))
    shares = (tuning / (1 + tuning) for tuning in (rumble, treble / 2, 2 * treble))
    powers = np.empty(len(audio) // frame)
    if len(powers):
        _weighted_powers(powers, np.ascontiguousarray(audio, np.float32), frame, *shares)
    return powers


@kernel
def _weighted_powers(powers: Out, audio: Singles, frame: int, rumble: float, low: float, high: float) -> None:
    """Four one-pole filters, two against rumble and two for the shelf, each given by the share that it moves.

    Each lane has a stretch of frames. Its first only fills the filters, and the lane before measures that anew.
    """
    stride, sums = (len(powers) - 1) // LANES, scratch(LANES)
    first = second = third = fourth = single(0.0)
    for number in range(len(powers) - (LANES - 1) * stride):
        energy = single(0.0)
        for i in range(number * frame, (number + 1) * frame):
            x = gather(audio, i, stride * frame) + _FAINT - first
            first += x * (2 * rumble)
            x = x + _FAINT - second
            second += x * (2 * rumble)
            gap = x + _FAINT - third
            smooth, third = third + gap * low, third + gap * (2 * low)
            gap = smooth - fourth
            smooth, fourth = fourth + gap * high, fourth + gap * (2 * high)
            heard = x * _TREBLE_GAIN - smooth * (_TREBLE_GAIN - 1)
            energy += heard * heard
        store(sums, 0, energy)
        for lane in range(LANES):
            powers[lane * stride + number] = sums[lane] * (1 - rumble) ** 4 / frame
