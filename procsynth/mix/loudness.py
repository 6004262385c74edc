"""Perceived level, measured only while a sound is sounding."""

from typing import NamedTuple

import numpy as np

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.filters import shelve

_FRAME_S = 0.025
_FRAMES_INTEGRATED = 4  # the ear sums about 100 ms
_FRAMES_AT_ONCE = 1200  # a long clip is weighted half a minute at a time, to save memory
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
    windows = np.convolve(powers, np.full(span, 1 / span), "valid")
    sounding = windows[windows >= windows.max() * 10 ** (-_SOUNDING_WITHIN_DB / 10)]
    return Loudness(float(10 * np.log10(sounding.mean() + 1e-30)), len(sounding) / len(windows))


def _frame_powers(take: Take, audio: Audio) -> Audio:
    frame = min(take.samples(_FRAME_S), len(audio))
    audio, powers = audio[: len(audio) // frame * frame], []
    for start in range(0, len(audio), frame * _FRAMES_AT_ONCE):
        audible = dsp.highpass(take, audio[start : start + frame * _FRAMES_AT_ONCE], 100, q=0.5)
        frames = shelve(take, audible, 4000, gain=1.58, q=0.4).reshape(-1, frame)
        powers.append(np.einsum("ij,ij->i", frames, frames) / frame)
    return np.concatenate(powers)
