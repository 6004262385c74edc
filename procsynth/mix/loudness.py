"""Perceived level, measured only while a sound is sounding."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..dsp import Take
from ..dsp.metering import weighted_powers
from ..dsp.take import Samples
from .stems import Passage

_FRAME_S = 0.025
_FRAMES_INTEGRATED = 4  # the ear sums about 100 ms
_SOUNDING_WITHIN_DB = 10.0


class Loudness(NamedTuple):
    db: float
    sounding: float  # the share of the time over which it was measured


def loudness(take: Take, audio: Samples, passages: Iterable[Passage] | None = None) -> Loudness:
    """The mean level of the 100 ms windows that are within 10 dB of the loudest. It is silent between any `passages`.

    Its weighting is close to ITU-R BS.1770's K curve, 4 dB up in the treble, but falls from 100 Hz
    rather than 40: at everyday levels a rumble is quieter than K says.
    """
    rows = np.atleast_2d(audio)
    frame = min(take.samples(_FRAME_S), rows.shape[1])
    powers = np.zeros(rows.shape[1] // frame)
    for start, end in [(0, rows.shape[1])] if passages is None else passages:
        first, last = start // frame, end // frame + 2  # the filters ring on a little
        for row in rows:
            powers[first:last] += weighted_powers(take, row[first * frame : last * frame], frame)
    span = min(_FRAMES_INTEGRATED, len(powers))
    windows = np.convolve(powers, np.full(span, 1 / (span * len(rows))), "valid")
    sounding = windows[windows >= windows.max() * 10 ** (-_SOUNDING_WITHIN_DB / 10)]
    return Loudness(10 * math.log10(sounding.sum() / len(sounding) + 1e-30), len(sounding) / len(windows))
