"""Making the end of a sound run into its start."""

import numpy as np

from ..dsp import Audio
from ..dsp.spectral import crossfade


def wrap(audio: Audio, length: int) -> Audio:
    """What runs past `length`, added back at the start, as when a clip repeats."""
    wrapped = np.zeros(length, audio.dtype)
    for start in range(0, len(audio), length):
        lap = audio[start : start + length]
        wrapped[: len(lap)] += lap
    return wrapped


def crossfade_ends(audio: Audio, length: int) -> Audio:
    """A texture as a loop of `length`: the surplus at its end gives way to its start."""
    overlap = min(len(audio) - length, length)
    if overlap <= 0:
        return audio
    looped = audio[:length].copy()
    looped[:overlap] = crossfade(audio[length : length + overlap], audio[:overlap])
    return looped
