"""The faults of a coarse digital converter."""

import numpy as np

from ..combine import highest
from ..curves import stretch
from ..take import Audio, Curve, Take


def crush(take: Take, audio: Audio, *, bits: Curve = 8.0, rate_hz: Curve | None = None) -> Audio:
    """Rounded to a few levels, and held between a few moments. Keeps its length and its peak.

    Args:
        bits: From 1 up: 8 hisses faintly, 4 is gritty and 2 buzzes. What is under half a step falls silent.
        rate_hz: The rate at which it is read, above 0: 8,000 rings, and 1,000 is a clangour. By default, the take's.

    Example:
        >>> console = dsp.crush(take, dsp.burst(take, 0.5, (60, 3000)), bits=4, rate_hz=6000)
    """
    if np.min(bits) < 1:
        raise ValueError(f"crushing needs at least 1 bit, not {np.min(bits):g}")
    if rate_hz is not None:
        if not np.min(rate_hz) > 0:
            raise ValueError(f"crushing needs a rate above 0 Hz, not {np.min(rate_hz):g}")
        steps = stretch(rate_hz, len(audio)) / take.sample_rate
        read = np.diff(np.floor(np.cumsum(steps) - steps + 1e-6), prepend=-1) > 0
        audio = audio[read][np.cumsum(read) - 1]
    step = max(highest(audio), 1e-15) / np.round(2 ** (stretch(bits, len(audio)) - 1))
    return np.round(audio / step) * step
