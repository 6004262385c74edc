"""How much power a sound has from moment to moment, as the ear weighs it."""

import math
from typing import Any

import numpy as np

from ._kernel import TINY, Out, Singles, inlined, kernel
from ._lanes import LANES, gather, same, scratch, store
from .take import Audio, Samples, Take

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


@inlined
def _one_pole(x: Any, state: Any, share: float) -> tuple[Any, Any]:
    """The low-passed sample, and the next state."""
    step = (x - state) * share
    return state + step, (x + TINY) * (2 * share) + state * (1 - 2 * share)


@kernel
def _weighted_powers(
    powers: Out, audio: Singles, frame: int, rumble: float, shelf_from: float, shelf_to: float
) -> None:
    """Each lane has a stretch of frames. Its first only fills the filters, and the lane before measures that anew."""
    stride, sums = (len(powers) - 1) // LANES, scratch(LANES)
    first = second = third = fourth = same(0.0)
    for number in range(len(powers) - (LANES - 1) * stride):
        energy = same(0.0)
        for i in range(number * frame, (number + 1) * frame):
            x = gather(audio, i, stride * frame) + same(0.0)
            low, first = _one_pole(x, first, rumble)
            x -= low
            low, second = _one_pole(x, second, rumble)
            x -= low
            low, third = _one_pole(x, third, shelf_from)
            low, fourth = _one_pole(low, fourth, shelf_to)
            heard = x * _TREBLE_GAIN - low * (_TREBLE_GAIN - 1)
            energy += heard * heard
        store(sums, 0, energy)
        for lane in range(LANES):
            powers[lane * stride + number] = sums[lane] / frame
