"""The steady noise of a place, far under everything else."""

import math
from functools import lru_cache

import numpy as np

from .. import dsp
from ..dsp import Take
from ..dsp.noises import shaped_noise
from ..dsp.take import Samples
from . import looping
from .loudness import loudness
from .places import Place
from .stems import Stem

_SOURCE_DB_SPL = 86.0  # of a sound that is usually recorded from `_LOUD_FROM_M` or more
_LOUD_FROM_M = 2.5
_MOST_QUIETER_DB = 6.0
_DAY_TO_DAY_DB = 6.0
_RUMBLE_S = 20.0
_OVERLAP_S = 0.1  # where a loop comes round
_SPECTRA_DB = {
    "indoors": {40.0: 0.0, 120.0: -2.0, 400.0: -14.0, 2000.0: -32.0, 8000.0: -48.0},  # ducts, and what walls let in
    "outdoors": {40.0: 0.0, 120.0: -5.0, 900.0: -16.0, 3000.0: -32.0, 10_000.0: -52.0},  # far tyres and leaves
}


def floor(take: Take, where: Place, usual_m: float, channels: int, duration_s: float, *, loop: bool) -> Stem:
    """A sound that is recorded from close up is a quiet one, so the place is less far under it."""
    source_db = _SOURCE_DB_SPL - min(max(10 * math.log10(_LOUD_FROM_M / usual_m), 0), _MOST_QUIETER_DB)
    level_db = where.noise_db + take.between(-_DAY_TO_DAY_DB, _DAY_TO_DAY_DB) - source_db
    kind = "indoors" if where.size_m else "outdoors"
    stem = Stem(channels, take.samples(duration_s))
    length = take.samples(duration_s + _OVERLAP_S * loop)
    rumble, rumble_db = _rumble(take.sample_rate, kind)
    spare = len(rumble) // channels - length
    for channel, row in enumerate(stem.claim(0, stem.length)):
        if spare > length:
            noise = rumble[channel * (spare + length) + take.integer(0, spare) :][:length]
        else:
            noise = shaped_noise(take, length, _SPECTRA_DB[kind])
        np.multiply(looping.crossfade_ends(noise, stem.length), dsp.db(level_db - rumble_db), out=row)
    return stem


@lru_cache(maxsize=4)
def _rumble(sample_rate: float, kind: str) -> tuple[Samples, float]:
    """Noise from which the floors of short clips are cut, and its loudness, which any other such noise shares."""
    take = Take(sample_rate=sample_rate)
    noise = shaped_noise(take, take.samples(_RUMBLE_S), _SPECTRA_DB[kind])
    return noise, loudness(take, noise).db
