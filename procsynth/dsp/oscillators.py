"""Tones and pulse trains. Nothing above half the sample rate is made, so nothing folds back."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import kernel
from .combine import level
from .curves import db, stretch
from .filters import highpass, lowpass
from .take import REFERENCE_RATE, Audio, Curve, Take

_TAPS = 32
_PHASES = 256
_CHUNK = 512  # samples that stay in the fastest cache while every harmonic is added


def tone(take: Take, duration_s: float, hz: Curve, *, harmonics_db: Sequence[float] = (0.0,)) -> Audio:
    """A sine of amplitude 1, or a sum of harmonics at the given levels, from the fundamental up."""
    cycles = stretch(hz, take.samples(duration_s)) / take.sample_rate
    gains = db(np.asarray(harmonics_db, dtype=np.float64))
    return _harmonics(cycles, gains, take.rng.random())


def impulses(take: Take, duration_s: float, times_s: ArrayLike, gains: ArrayLike = 1.0) -> Audio:
    """Band-limited clicks at exact times, which may fall between samples."""
    positions = np.atleast_1d(np.asarray(times_s, dtype=np.float64)) * take.sample_rate
    heights = np.broadcast_to(np.asarray(gains), positions.shape) * (take.sample_rate / REFERENCE_RATE)
    return _place_clicks(take.samples(duration_s), positions, heights, _click_shapes())


def cycle_times(take: Take, duration_s: float, rate_hz: Curve, *, jitter: Curve = 0.0) -> Audio:
    """When each cycle of a repeating thing starts. Each period is off by about the share `jitter`."""
    length = take.samples(duration_s)
    cycles = np.clip(stretch(rate_hz, length) / take.sample_rate, 0, 0.5)
    errors = np.clip(take.noise_rng().standard_normal(int(1.5 * cycles.sum()) + 16), -2.5, 2.5)
    return _cycle_starts(cycles, stretch(jitter, length), errors) / take.sample_rate


def value_at(values: Curve, times_s: Audio, duration_s: float) -> Audio:
    """What a curve that lasts `duration_s` reads at each time."""
    points = np.atleast_1d(np.asarray(values, dtype=np.float64))
    position = np.clip(times_s / duration_s, 0, 1) * (len(points) - 1)
    before = position.astype(np.int64)
    following = np.minimum(before + 1, len(points) - 1)
    return points[before] + (points[following] - points[before]) * (position - before)


def pulses(take: Take, duration_s: float, rate_hz: Curve, *, jitter: Curve = 0.0, shimmer_db: float = 0.0) -> Audio:
    """A train of clicks, with every harmonic equally strong. `shimmer_db` varies their heights."""
    times_s = cycle_times(take, duration_s, rate_hz, jitter=jitter)
    return impulses(take, duration_s, times_s, db(take.noise_rng().normal(0, shimmer_db, len(times_s))))


def sawtooth(take: Take, duration_s: float, hz: Curve, *, jitter: Curve = 0.0) -> Audio:
    """Every harmonic, falling 6 dB an octave. RMS 1."""
    return _integrate(take, pulses(take, duration_s, hz, jitter=jitter), hz)


def square(take: Take, duration_s: float, hz: Curve, *, duty: float = 0.5, jitter: Curve = 0.0) -> Audio:
    """On for the share `duty` of each cycle; only odd harmonics at 0.5. RMS 1."""
    rises_s = cycle_times(take, duration_s, hz, jitter=jitter)
    falls_s = rises_s + duty / np.maximum(value_at(hz, rises_s, duration_s), 1e-3)
    return _integrate(take, impulses(take, duration_s, rises_s) - impulses(take, duration_s, falls_s), hz)


def _integrate(take: Take, edges: Audio, hz: Curve) -> Audio:
    corner_hz = 0.25 * max(float(np.mean(hz)), 1.0)
    # A slow low-pass after a difference integrates without drifting.
    return level(highpass(take, lowpass(take, np.diff(edges, prepend=0.0), corner_hz), corner_hz))


@cache
def _click_shapes() -> Audio:
    """A windowed sinc for each fraction of a sample."""
    offsets = np.arange(_TAPS) - (_TAPS // 2 - 1) - np.arange(_PHASES + 1)[:, None] / _PHASES
    window = np.i0(7 * np.sqrt(np.maximum(0, 1 - (offsets / (_TAPS / 2)) ** 2))) / np.i0(7)
    return 0.88 * np.sinc(0.88 * offsets) * window


@kernel
def _place_clicks(length: int, positions: Audio, heights: Audio, shapes: Audio) -> Audio:
    out = np.zeros(length + 2 * _TAPS)
    for i in range(len(positions)):
        if 0 <= positions[i] < length:
            whole = int(positions[i])
            phase = (positions[i] - whole) * _PHASES
            row = int(phase)
            late = (phase - row) * heights[i]
            early = heights[i] - late
            for tap in range(_TAPS):
                out[whole + tap] += early * shapes[row, tap] + late * shapes[row + 1, tap]
    return out[_TAPS // 2 - 1 : _TAPS // 2 - 1 + length]


@kernel
def _cycle_starts(cycles: Audio, jitter: Audio, errors: Audio) -> Audio:
    starts = np.empty(len(errors))
    count, remaining = 0, 0.05
    for i in range(len(cycles)):
        remaining -= cycles[i]
        if remaining < 0 and count < len(errors):
            starts[count] = i + 1 + remaining / cycles[i]
            remaining += max(0.5, np.exp(jitter[i] * errors[count]))
            count += 1
    return starts[:count]


@kernel
def _harmonics(cycles: Audio, gains: Audio, turn: float) -> Audio:
    out = np.zeros(len(cycles))
    current, previous, twice_cos = np.empty(_CHUNK), np.empty(_CHUNK), np.empty(_CHUNK)
    for start in range(0, len(cycles), _CHUNK):
        steps, piece = cycles[start : start + _CHUNK], out[start : start + _CHUNK]
        turn -= np.floor(turn)
        for i in range(len(steps)):
            turn += steps[i]
            current[i] = turn
        for i in range(len(steps)):
            # Series at a quarter of the angle, doubled twice: it vectorises, and sin and cos do not.
            x = (current[i] - np.floor(current[i] + 0.5)) * (np.pi / 2)
            q = x * x
            sin = x * (1 - q / 6 * (1 - q / 20 * (1 - q / 42 * (1 - q / 72))))
            cos = 1 - q / 2 * (1 - q / 12 * (1 - q / 30 * (1 - q / 56 * (1 - q / 90))))
            sin, cos = 2 * sin * cos, 1 - 2 * sin * sin
            current[i], previous[i], twice_cos[i] = 2 * sin * cos, 0.0, 2 - 4 * sin * sin
        for k in range(len(gains)):
            for i in range(len(steps)):
                # Each harmonic fades out as it nears half the sample rate.
                audible = min(1.0, max(0.0, (0.49 - (k + 1) * abs(steps[i])) * 50))
                piece[i] += gains[k] * audible * current[i]
                current[i], previous[i] = twice_cos[i] * current[i] - previous[i], current[i]
    return out
