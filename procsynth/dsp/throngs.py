"""Many voices at the cost of a few."""

from collections.abc import Sequence

import numpy as np

from .combine import levelled
from .curves import db, decay, stretch
from .filters import lowpass
from .noises import white
from .spectral import convolve
from .take import Audio, Take

_SIZE_SPREAD = 0.13  # the share by which a copy may be larger or smaller, and so lower and slower or the reverse
_SIZES = 5  # an ear tells no more apart in a mass


def throng(take: Take, voices: Sequence[Audio], count: int, *, spread_db: float = 6.0, rt60_s: float = 0.0) -> Audio:
    """A crowd, flock or herd that fills the take, made of copies of a few voices. RMS 1.

    The copies come in several sizes, and each starts elsewhere.

    Args:
        voices: What a few individuals do. Each should start and end quietly, as its copies go round and round.
        count: How many are heard: 1 to 50.
        spread_db: How much fainter than the nearest a copy may be: 0 to 20.
        rt60_s: Above 0, they are heard from the far side of a place that rings so long, by reflections alone.

    Example:
        >>> take = dsp.Take(duration_s=2.0)
        >>> bleat = dsp.after(take, 1.0, dsp.voice(take, 0.7, pitch_hz=220, tract_cm=17))
        >>> take.seconds(dsp.throng(take, [bleat], 12, rt60_s=0.4))
        2.0
    """
    length, kinds = take.samples(take.duration_s), min(count, max(_SIZES, 2 * len(voices)))
    together = np.zeros(length, np.float32)
    for kind in range(kinds):
        voice = voices[kind % len(voices)]
        size = max(1, round(len(voice) * take.between(1 - _SIZE_SPREAD, 1 + _SIZE_SPREAD)))
        resized = stretch(voice, size).astype(np.float32)
        for _ in range(kind, count, kinds):
            gain = np.float32(db(take.between(-spread_db, 0)))
            for start in range(int(take.between(0, size)) - size, length, size):
                together[max(start, 0) : start + size] += gain * resized[max(-start, 0) : length - start]
    direct = together.astype(np.float64)
    if not rt60_s:
        return levelled(direct)
    tail = lowpass(take, white(take, rt60_s) * decay(take, rt60_s), [7000, 3000, 1500], q=0.5)
    heard = convolve(direct, tail)
    for start in range(length, len(heard), length):  # its end rings on into its start, as if they had been there before
        lap = heard[start : start + length]
        heard[: len(lap)] += lap
    return levelled(heard[:length])
