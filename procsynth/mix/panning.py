"""Positions between two loudspeakers, from -1 at the left to 1 at the right."""

from collections.abc import Sequence

import numpy as np

from ..dsp import Audio, Curve, Take
from ..dsp.curves import stretch

_LEADING_WITHIN, _OTHERS_WITHIN = 0.35, 0.8  # a recordist points the microphone at the subject
_GROUP_WITHIN = 0.2
_CROSSFEED = 0.2  # the two sides of a wide sound share this much, so that it has a middle


def likely_pan(take: Take, *, leading: bool) -> float:
    return take.between(-1, 1) * (_LEADING_WITHIN if leading else _OTHERS_WITHIN)


def beside_the_first(take: Take, number: int) -> float:
    """How far a member of a group stands from the group's position."""
    return take.between(-1, 1) * _GROUP_WITHIN if number else 0.0


def positioned(sides: Sequence[Audio], pan: Curve) -> Audio:
    """Left and right from one row, or from the two of a wide sound, at the same power in any position."""
    angle = (np.clip(pan, -1, 1) + 1) * np.pi / 4
    channels = np.zeros((2, len(sides[0])), sides[0].dtype)
    gains = np.sqrt(2) * np.cos(angle), np.sqrt(2) * np.sin(angle)
    for channel, own, other, gain in zip(channels, (sides[0], sides[-1]), (sides[-1], sides[0]), gains, strict=True):
        if len(sides) == 2:
            np.multiply(other, _CROSSFEED, out=channel)
        channel += own
        channel *= stretch(gain, len(channel)) if np.ndim(gain) else float(gain)
    return channels
