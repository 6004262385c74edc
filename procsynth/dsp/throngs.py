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


def throng(take: Take, voices: Sequence[Audio], count: int, *, spread_db: float = 6.0, rt60_s: float = 0.0) -> Audio:
    """A crowd, flock or herd that fills the take, made of copies of a few voices. RMS 1.

    Each copy is of another size, and starts elsewhere.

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
    length = take.samples(take.duration_s)
    together = np.zeros(length)
    for index in range(count):
        voice = voices[index % len(voices)]
        resized = stretch(voice, max(1, round(len(voice) * take.between(1 - _SIZE_SPREAD, 1 + _SIZE_SPREAD))))
        shift = int(take.between(0, len(resized)))
        resized = resized * db(take.between(-spread_db, 0))
        for start in range(shift - len(resized), length, len(resized)):
            together[max(start, 0) : start + len(resized)] += resized[max(-start, 0) : length - start]
    if not rt60_s:
        return levelled(together)
    tail = lowpass(take, white(take, rt60_s) * decay(take, rt60_s), [7000, 3000, 1500], q=0.5)
    # Led in by its own end, so that the place is ringing from the first sample.
    led_in = np.pad(together, (len(tail), 0), mode="wrap")
    return levelled(convolve(led_in, tail, len(led_in))[len(tail) :])
