"""Perceived level, measured only while a sound is sounding."""

from typing import NamedTuple

import numpy as np

from .. import dsp
from ..dsp import Audio, Take

_FRAME_S = 0.025
_FRAMES_INTEGRATED = 4  # the ear sums about 100 ms
_SOUNDING_WITHIN_DB = 10.0


class Loudness(NamedTuple):
    db: float
    sounding: float  # the share of the time over which it was measured


def loudness(take: Take, audio: Audio) -> Loudness:
    """The mean level of the 100 ms windows that are within 10 dB of the loudest.

    Its weighting is close to ITU-R BS.1770's K curve, 4 dB up in the treble, but falls from 100 Hz
    rather than 40: at everyday levels a rumble is quieter than K says.
    """
    powers = np.mean([_frame_powers(take, channel) for channel in np.atleast_2d(audio)], axis=0)
    span = min(_FRAMES_INTEGRATED, len(powers))
    windows = np.lib.stride_tricks.sliding_window_view(powers, span).mean(1)
    sounding = windows[windows >= windows.max() * 10 ** (-_SOUNDING_WITHIN_DB / 10)]
    return Loudness(float(10 * np.log10(sounding.mean() + 1e-30)), len(sounding) / len(windows))


def _frame_powers(take: Take, audio: Audio) -> Audio:
    audible = dsp.highpass(take, audio, 100, q=0.5)
    weighted = audible + 0.58 * (audible - dsp.lowpass(take, audible, 4000, q=0.4))
    frame = min(take.samples(_FRAME_S), len(audio))
    return np.square(weighted[: len(audio) // frame * frame]).reshape(-1, frame).mean(1)
