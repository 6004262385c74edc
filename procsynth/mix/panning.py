"""Positions between two loudspeakers, from -1 at the left to 1 at the right."""

from collections.abc import Callable, Sequence

import numpy as np

from ..dsp import Audio, Curve, Take
from ..dsp.curves import stretch
from .stems import Stem, joined

_LEADING_WITHIN, _OTHERS_WITHIN = 0.35, 0.8  # a recordist points the microphone at the subject
_GROUP_WITHIN = 0.2
_SAMPLES_AT_ONE_POSITION = 64
_CROSSFEED = 0.2  # the two sides of a wide sound share this much, so that it has a middle


def likely_pan(take: Take, *, leading: bool) -> float:
    return take.between(-1, 1) * (_LEADING_WITHIN if leading else _OTHERS_WITHIN)


def beside_the_first(take: Take, number: int) -> float:
    """How far a member of a group stands from the group's position."""
    return take.between(-1, 1) * _GROUP_WITHIN if number else 0.0


def positioned(sides: Sequence[Stem], pan: Callable[[Audio], Curve], sample_rate: float, from_s: float = 0.0) -> Stem:
    """Left and right from one side, or from the two of a wide sound, at the same power in any position.

    `pan` gives the position at each of some seconds, and the sides start at `from_s` of those.
    """
    stereo = Stem(2, sides[0].length)
    for first, end in joined(passage for side in sides for passage in side.passages):
        seconds = np.linspace(first, end, (end - first) // _SAMPLES_AT_ONE_POSITION + 2) / sample_rate
        angle = (np.clip(pan(from_s + seconds), -1, 1) + 1) * np.pi / 4
        gains = np.sqrt(2) * np.cos(angle), np.sqrt(2) * np.sin(angle)
        left, right = sides[0].rows[0, first:end], sides[-1].rows[0, first:end]
        for row, own, other, gain in zip(stereo.claim(first, end), (left, right), (right, left), gains, strict=True):
            if len(sides) == 2:
                np.multiply(other, _CROSSFEED, out=row)
            row += own
            row *= stretch(gain, len(row)) if np.ndim(gain) else float(gain)
    return stereo
