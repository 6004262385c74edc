"""Filters whose settings can all move."""

import math
from collections.abc import Sequence

import numpy as np

from . import _state_variable
from ._kernel import TINY, Out, flat, kernel
from ._lanes import LANES
from ._series import sin_cos
from .combine import gain_to, highest, mix
from .curves import db, per_block, points_of, stretch
from .take import Audio, Curve, Take

_TUNABLE = (1e-5, 0.49 * math.pi)  # half the angle that a sample turns
_NUMBERS = (float, int)
FLAT_Q = math.sqrt(0.5)


def lowpass(take: Take, audio: Audio, hz: Curve, *, q: Curve = FLAT_Q) -> Audio:
    """Falls 12 dB an octave above `hz`.

    Args:
        hz: The corner, from about 10 up to half the sample rate.
        q: Above 0. The default is flat, 0.5 is softer, and from 2 it rings at the corner.

    Example:
        >>> closing = dsp.lowpass(take, dsp.white(take, 1.0), [8000, 300])
    """
    return _filter(take, audio, hz, q, low=1.0, band=0.0, high=0.0)


def highpass(take: Take, audio: Audio, hz: Curve, *, q: Curve = FLAT_Q) -> Audio:
    """Falls 12 dB an octave below `hz`.

    Args:
        hz: The corner, from about 10 up to half the sample rate.
        q: Above 0. The default is flat, 0.5 is softer, and from 2 it rings at the corner.

    Example:
        >>> hiss = dsp.highpass(take, dsp.white(take, 1.0), 4000)
    """
    return _filter(take, audio, hz, q, low=0.0, band=0.0, high=1.0)


def bandpass(take: Take, audio: Audio, hz: Curve, *, q: Curve = 1.0) -> Audio:
    """Passes a band unchanged, and falls 6 dB an octave on each side.

    Args:
        hz: The middle of the band, from about 10 up to half the sample rate.
        q: The middle over the width: 0.5 is broad, 5 is hollow and 50 whistles.

    Example:
        >>> whoosh = dsp.bandpass(take, dsp.white(take, 0.5), [400, 2000, 600], q=3)
    """
    return _filter(take, audio, hz, q, low=0.0, band=1.0, high=0.0)


def bands(take: Take, audio: Audio, hz: Sequence[Curve], *, q: Curve = 1.0) -> Audio:
    """The sum of several `bandpass` filters. Eight take about as long as three would one by one.

    Args:
        hz: The middle of each band, as a number or a curve.
        q: As in `bandpass`, and the same for all.

    Example:
        >>> howl = dsp.bands(take, dsp.white(take, 2.0), [[400, 600, 450], [900, 1300, 1000]], q=30)
    """
    audio, loss = points_of(audio), 1 / points_of(q if isinstance(q, int | float) else per_block(q, len(audio)))
    sums = []
    for first in range(0, len(hz), LANES):
        tuning = warp(take, np.array([per_block(curve, len(audio)) for curve in hz[first : first + LANES]]))
        losses, none = np.tile(loss, len(tuning)), np.zeros(len(tuning))
        sums.append(_state_variable.several(audio, len(tuning), flat(tuning), losses, none, losses, none))
    return sums[0] if len(sums) == 1 else mix(np.zeros(len(audio)), *sums)


def emphasise(take: Take, audio: Audio, hz: Curve, *, gain_db: float, q: Curve = 2.0) -> Audio:
    """Lifts or cuts a band, and leaves the rest.

    Args:
        hz: The middle of the band, from about 10 up to half the sample rate.
        gain_db: At the middle, usually from -20 to 20.
        q: The middle over the width, usually from 0.5 to 15.

    Example:
        >>> boxy = dsp.emphasise(take, dsp.white(take, 1.0), 400, gain_db=9, q=3)
    """
    return _filter(take, audio, hz, q, low=1.0, band=db(float(gain_db)), high=1.0)


def pipe(take: Take, audio: Audio, *, delay_s: Curve, feedback: float, damping_hz: float = 4000.0) -> Audio:
    """Sound going back and forth in a tube. It keeps its length.

    Args:
        delay_s: One round trip: twice the tube's length over the speed of sound.
        feedback: The share that returns, between -1 and 1. It is negative for a tube with one open end.
        damping_hz: Above this, each trip loses more: 1,000 for a soft hose, 8,000 for metal.

    Example:
        >>> drain = dsp.pipe(take, dsp.white(take, 1.0), delay_s=2 * 0.8 / dsp.SPEED_OF_SOUND_M_S, feedback=-0.8)
    """
    delay = points_of(delay_s) if isinstance(delay_s, int | float) else stretch(delay_s, len(audio))
    keep = math.exp(-2 * math.pi * damping_hz / take.sample_rate)
    return _circulate(flat(audio), np.maximum(delay * take.sample_rate, 1.0), min(max(feedback, -0.999), 0.999), keep)


def saturate(audio: Audio, drive: float = 2.0) -> Audio:
    """Soft clipping. The result peaks near 1, whatever the level that goes in.

    Args:
        drive: Above 0: 0.5 barely clips, and 10 clips hard.

    Example:
        >>> buzzer = dsp.saturate(dsp.tone(take, 0.5, 120), drive=8)
    """
    return _soft_clip(points_of(audio), gain_to(drive, highest(audio)), math.hypot(1, drive) / drive)


def warp(take: Take, hz: Audio) -> Audio:
    """Frequencies as a state-variable filter's coefficient."""
    out = np.empty(hz.size)
    _tangents(out, flat(hz), np.pi / take.sample_rate)
    return out.reshape(hz.shape)


def _filter(take: Take, audio: Audio, hz: Curve, q: Curve, *, low: float, band: float, high: float) -> Audio:
    audio = points_of(audio)
    if isinstance(hz, _NUMBERS) and isinstance(q, _NUMBERS):
        tuning = math.tan(min(max(hz * math.pi / take.sample_rate, _TUNABLE[0]), _TUNABLE[1]))
        out = np.empty(len(audio))
        _state_variable.steady(out, audio, tuning, 1 / q, low, band / q, high)
        return out
    loss = 1 / (points_of(q) if isinstance(q, int | float) else per_block(q, len(audio)))
    return _state_variable.moving(
        audio, warp(take, per_block(hz, len(audio))), loss, flat(low), band * loss, flat(high)
    )


@kernel
def _tangents(out: Out, hz: Audio, scale: float) -> None:
    for i in range(len(hz)):
        sin, cos = sin_cos(min(max(hz[i] * scale, _TUNABLE[0]), _TUNABLE[1]))
        out[i] = sin / cos


@kernel
def _soft_clip(audio: Audio, gain: float, makeup: float) -> Audio:
    # The mean of x / sqrt(1 + x²) between neighbouring samples aliases far less than its samples do.
    out = np.empty(len(audio))
    out[0] = makeup * gain * audio[0] / (1 + np.sqrt(1 + (gain * audio[0]) ** 2))
    for i in range(len(audio) - 1):
        before, now = gain * audio[i], gain * audio[i + 1]
        out[i + 1] = makeup * (before + now) / (np.sqrt(1 + before * before) + np.sqrt(1 + now * now))
    return out


@kernel
def _circulate(audio: Audio, delay: Audio, feedback: float, keep: float) -> Audio:
    """`delay` is one value for each sample, or one for all."""
    out = np.zeros(len(audio))
    returned, fresh = 0.0, 1 - keep
    for i in range(len(audio)):
        position = i - delay[min(i, len(delay) - 1)]
        if position >= 0:
            k = np.uint64(position)
            echo = out[k] + (out[k + np.uint64(1)] - out[k]) * (position - k)
            returned = fresh * echo + keep * returned
        out[i] = audio[i] + TINY + feedback * returned
    return out
