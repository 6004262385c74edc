"""Making the end of a sound run into its start."""

from ..dsp.spectral import crossfade
from ..dsp.take import Samples
from .stems import Stem


def looped(stem: Stem, delay: int, length: int, *, texture: bool) -> Stem:
    """A stem that starts after `delay` samples, as a loop of `length`.

    Events that run past the end are added back at the start, as when a clip repeats.
    """
    loop = Stem(len(stem.rows), length)
    if texture:
        for row, whole in zip(loop.claim(0, length), stem.rows, strict=True):
            row[:] = crossfade_ends(whole, length)
        return loop
    for first, rows in stem.parts():
        for lap in range(0, first + delay + rows.shape[1], length):
            loop.add(first + delay - lap, rows)
    return loop


def crossfade_ends(audio: Samples, length: int) -> Samples:
    """A texture as a loop of `length`: the surplus at its end gives way to its start."""
    overlap = min(len(audio) - length, length)
    if overlap <= 0:
        return audio
    looped = audio[:length].copy()
    looped[:overlap] = crossfade(audio[length : length + overlap], audio[:overlap])
    return looped
