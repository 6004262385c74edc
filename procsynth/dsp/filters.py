"""Filters whose settings can all move."""

import math
from collections.abc import Mapping

import numpy as np
from scipy import fft

from ._kernel import BLOCK, TINY, kernel
from .curves import db, per_block, stretch
from .take import Audio, Curve, Take

FLAT_Q = math.sqrt(0.5)


def lowpass(take: Take, audio: Audio, hz: Curve, *, q: Curve = FLAT_Q) -> Audio:
    """Falls 12 dB an octave above `hz`."""
    return _filter(take, audio, hz, q, low=1.0, band=0.0, high=0.0)


def highpass(take: Take, audio: Audio, hz: Curve, *, q: Curve = FLAT_Q) -> Audio:
    """Falls 12 dB an octave below `hz`."""
    return _filter(take, audio, hz, q, low=0.0, band=0.0, high=1.0)


def bandpass(take: Take, audio: Audio, hz: Curve, *, q: Curve = 1.0) -> Audio:
    """Passes a band `hz / q` wide unchanged, and falls 6 dB an octave on each side."""
    return _filter(take, audio, hz, q, low=0.0, band=1.0, high=0.0)


def emphasise(take: Take, audio: Audio, hz: Curve, *, gain_db: float, q: Curve = 2.0) -> Audio:
    """Lifts (or, below 0 dB, cuts) a band and leaves the rest."""
    return _filter(take, audio, hz, q, low=1.0, band=db(float(gain_db)), high=1.0)


def equalise(take: Take, audio: Audio, spectrum_db: Mapping[float, float]) -> Audio:
    """Applies a smooth, fixed response through the points {hz: dB}, level beyond the outer ones."""
    size = fft.next_fast_len(len(audio) + take.samples(0.05), real=True)
    return fft.irfft(fft.rfft(audio, size) * response(take, size, spectrum_db), size)[: len(audio)]


def response(take: Take, size: int, spectrum_db: Mapping[float, float]) -> Audio:
    """The gain at each bin of a real FFT of `size` samples."""
    points_hz = sorted(spectrum_db)
    bins_hz = np.linspace(0, take.sample_rate / 2, min(size // 2 + 1, 4097))
    levels = np.interp(np.log(bins_hz + 1e-3), np.log(points_hz), [spectrum_db[hz] for hz in points_hz])
    return stretch(db(levels), size // 2 + 1)


def pipe(take: Take, audio: Audio, *, delay_s: Curve, feedback: float, damping_hz: float = 4000.0) -> Audio:
    """Sound going back and forth in a tube, once in `delay_s`. Feedback is negative for one open end."""
    delay = np.maximum(stretch(delay_s, len(audio)) * take.sample_rate, 1.0)
    keep = math.exp(-2 * math.pi * damping_hz / take.sample_rate)
    return _circulate(stretch(audio, len(audio)), delay, float(np.clip(feedback, -0.999, 0.999)), keep)


def saturate(audio: Audio, drive: float = 2.0) -> Audio:
    """Soft clipping of the peaks: barely at `drive` 0.5, hard at 10. The result peaks near 1."""
    scaled = audio * (drive / max(float(np.abs(audio).max()), 1e-15))
    # The mean of x / sqrt(1 + x²) between neighbouring samples aliases far less than its samples do.
    root = np.sqrt(1 + scaled * scaled)
    mean = (scaled + np.append(0.0, scaled[:-1])) / (root + np.append(1.0, root[:-1]))
    return mean * (math.hypot(1, drive) / drive)


def warp(take: Take, hz: Audio) -> Audio:
    """Frequencies as a state-variable filter's coefficient."""
    return np.tan(np.minimum(np.maximum(hz * (np.pi / take.sample_rate), 1e-5), 0.49 * np.pi))


def _filter(take: Take, audio: Audio, hz: Curve, q: Curve, *, low: float, band: float, high: float) -> Audio:
    length = len(audio)
    steady = isinstance(hz, int | float)
    tuning = per_block(warp(take, stretch(hz, 1)), length) if steady else warp(take, per_block(hz, length))
    return _state_variable(stretch(audio, length), tuning, 1 / per_block(q, length), low, band, high)


@kernel
def _state_variable(audio: Audio, tuning: Audio, loss: Audio, low: float, band: float, high: float) -> Audio:
    out = np.empty(len(audio))
    s1 = s2 = 0.0
    for block in range(len(tuning)):
        g, k = tuning[block], loss[block]
        a1 = 1 / (1 + g * (g + k))
        a2 = g * a1
        a3 = g * a2
        from_band, from_low = k * (band - high), low - high
        for i in range(block * BLOCK, min((block + 1) * BLOCK, len(audio))):
            drive = audio[i] + TINY - s2
            v1 = a1 * s1 + a2 * drive
            v2 = s2 + a2 * s1 + a3 * drive
            s1, s2 = 2 * v1 - s1, 2 * v2 - s2
            out[i] = high * audio[i] + from_band * v1 + from_low * v2
    return out


@kernel
def _circulate(audio: Audio, delay: Audio, feedback: float, keep: float) -> Audio:
    out = np.zeros(len(audio))
    returned = 0.0
    for i in range(len(audio)):
        position = i - delay[i]
        if position >= 0:
            k = int(position)
            echo = out[k] + (out[k + 1] - out[k]) * (position - k)
            returned = echo + (returned - echo) * keep
        out[i] = audio[i] + TINY + feedback * returned
    return out
