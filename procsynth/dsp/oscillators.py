"""Tones and pulse trains. Nothing above half the sample rate is made, so nothing folds back."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import Out, Singles, flat, kernel
from ._lanes import LANES, load, random, scratch, single, store, total, within_0_and_1
from ._series import angle_of, sin_cos
from .combine import highest, level
from .curves import db, points_of, reading, stretch
from .filters import highpass, lowpass
from .take import REFERENCE_RATE, Audio, Curve, Take, noise_key

_TAPS = 32
_PHASES = 256
_CHUNK = 128  # samples that stay in the fastest cache from one step to the next


def tone(take: Take, duration_s: float, hz: Curve, *, harmonics_db: Sequence[float] = (0.0,)) -> Audio:
    """A sine of amplitude 1, or a sum of harmonics.

    Args:
        hz: The fundamental. A harmonic fades out as it nears half the sample rate.
        harmonics_db: The level of each, from the fundamental up. 0 is an amplitude of 1.

    Example:
        >>> siren = dsp.tone(take, 2.0, [600, 1300, 600], harmonics_db=[0, -20, -10])
    """
    cycles = stretch(hz, take.samples(duration_s)) / take.sample_rate
    gains = db(np.asarray(harmonics_db, dtype=np.float64))
    _harmonics(cycles, gains.astype(np.float32), take.rng.random())
    return cycles


def impulses(take: Take, duration_s: float, times_s: ArrayLike, gains: ArrayLike = 1.0) -> Audio:
    """Band-limited clicks at exact times, which may fall between samples.

    Args:
        times_s: In any order. Those outside the duration are left out.
        gains: One amplitude for all, or one for each.

    Example:
        >>> tick_tock = dsp.impulses(take, 1.0, [0.1, 0.6], [1, 0.7])
    """
    positions = flat(times_s) * take.sample_rate
    heights = np.multiply(gains, take.sample_rate / REFERENCE_RATE, out=np.empty(len(positions)))
    length = take.samples(duration_s)
    out = np.zeros(length + 2 * _TAPS)
    _place_clicks(out, length, positions, heights, _click_shapes())
    return out[_TAPS // 2 - 1 :][:length]


def cycle_times(take: Take, duration_s: float, rate_hz: Curve, *, jitter: Curve = 0.0) -> Audio:
    """When each cycle of a repeating thing starts, in seconds.

    Args:
        rate_hz: Cycles a second, from 0 to half the sample rate.
        jitter: The share by which each period is off: 0.01 is steady, and 0.3 ragged.

    Example:
        >>> len(dsp.cycle_times(take, 1.0, 10))
        10
    """
    rates_hz, length = points_of(rate_hz), take.samples(duration_s)
    fastest_hz = min(highest(rates_hz), take.sample_rate / 2)
    starts = np.empty(int(2 * fastest_hz * length / take.sample_rate) + 16)  # no period is less than half as long
    count = _cycle_starts(starts, stretch(rates_hz, length), take.sample_rate, points_of(jitter), noise_key(take))
    return starts[:count] / take.sample_rate


def value_at(values: Curve, times_s: Audio, duration_s: float) -> Audio:
    """What a curve reads at each time.

    Args:
        values: A curve that lasts `duration_s`.
        times_s: An array. A time outside the curve reads its nearer end.

    Example:
        >>> dsp.value_at([0, 10], np.array([0.5, 3.0]), 2.0).tolist()
        [2.5, 10.0]
    """
    if isinstance(values, float):
        return np.full(np.shape(times_s), values)
    out = np.empty(np.shape(times_s))
    _readings(out.ravel(), points_of(values), flat(times_s), duration_s)
    return out


def pulses(take: Take, duration_s: float, rate_hz: Curve, *, jitter: Curve = 0.0, shimmer_db: float = 0.0) -> Audio:
    """A train of clicks, with every harmonic equally strong.

    Args:
        rate_hz: Clicks a second, from 0. Above about 30 they are heard as a pitch.
        jitter: The share by which each period is off: 0.01 is steady, and 0.3 ragged.
        shimmer_db: How much their heights differ, usually from 0 to 6.

    Example:
        >>> zip_fastener = dsp.pulses(take, 0.5, [80, 400, 150], jitter=0.1, shimmer_db=3)
    """
    times_s = cycle_times(take, duration_s, rate_hz, jitter=jitter)
    return impulses(take, duration_s, times_s, db(take.noise_rng().normal(0, shimmer_db, len(times_s))))


def sawtooth(take: Take, duration_s: float, hz: Curve, *, jitter: Curve = 0.0) -> Audio:
    """Every harmonic, falling 6 dB an octave. RMS 1.

    Args:
        hz: The fundamental, above 0.
        jitter: The share by which each period is off: 0.002 is lively, and 0.05 rough.

    Example:
        >>> wings = dsp.sawtooth(take, 1.0, [210, 240, 220], jitter=0.005)
    """
    return _integrate(take, pulses(take, duration_s, hz, jitter=jitter), hz)


def square(take: Take, duration_s: float, hz: Curve, *, duty: float = 0.5, jitter: Curve = 0.0) -> Audio:
    """A wave that is either on or off. RMS 1.

    Args:
        hz: The fundamental, above 0.
        duty: The share of each cycle that it is on, between 0 and 1. At 0.5 it has only odd harmonics.
        jitter: The share by which each period is off: 0.002 is lively, and 0.05 rough.

    Example:
        >>> bleep = dsp.square(take, 0.1, 880, duty=0.25)
    """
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
    return flat(0.88 * np.sinc(0.88 * offsets) * window)


@kernel
def _readings(out: Out, points: Audio, times_s: Audio, duration_s: float) -> None:
    per_s = 1 / duration_s
    for i in range(len(out)):
        out[i] = reading(points, times_s[i] * per_s)


@kernel
def _place_clicks(out: Out, length: int, positions: Audio, heights: Audio, shapes: Audio) -> None:
    for i in range(len(positions)):
        if 0 <= positions[i] < length:
            whole = int(positions[i])
            phase = (positions[i] - whole) * _PHASES
            row = int(phase)
            late = (phase - row) * heights[i]
            early = heights[i] - late
            for tap in range(0, _TAPS, LANES):
                click = early * load(shapes, row * _TAPS + tap) + late * load(shapes, (row + 1) * _TAPS + tap)
                store(out, whole + tap, load(out, whole + tap) + click)


@kernel
def _cycle_starts(starts: Out, hz: Audio, rate: float, jitter: Audio, key: int) -> int:
    """Returns how many there are."""
    count, remaining, errors = 0, 0.05 * rate, scratch(LANES)
    for first in range(0, len(hz), LANES):
        passed = total(load(hz, first)) if first + LANES <= len(hz) else remaining + 1
        if passed <= remaining:  # no cycle starts here
            remaining -= max(passed, 0.0)
            continue
        for i in range(first, min(first + LANES, len(hz))):
            step = min(max(hz[i], 0.0), rate / 2)
            remaining -= step
            if remaining < 0 and count < len(starts):
                starts[count] = i + 1 + remaining / step
                store(errors, 0, random(key, count))
                error = min(max(errors[0], -2.5), 2.5)
                remaining += rate * max(0.5, np.exp(reading(jitter, i / len(hz)) * error))
                count += 1
    return count


@kernel
def _harmonics(cycles: Out, gains: Singles, turn: float) -> None:
    """From the cycles that each sample adds, to the sound. Each harmonic follows from the two below it."""
    steps, turns = scratch(_CHUNK), scratch(_CHUNK)
    for start in range(0, len(cycles), _CHUNK):
        count = min(_CHUNK, len(cycles) - start)
        turn -= np.floor(turn)
        for i in range(_CHUNK):
            step = cycles[np.uint64(start + i)] if i < count else 0.0
            turn += step
            steps[i], turns[i] = abs(step), turn
        for i in range(_CHUNK):
            turns[i] = angle_of(turns[i])
        for i in range(0, _CHUNK, LANES):
            current, cos = sin_cos(single(load(turns, i)))
            previous, sound, twice_cos = single(0.0), single(0.0), cos + cos
            # Each harmonic fades out as it nears half the sample rate.
            nearer, room = single(load(steps, i)) * 50, single(0.49 * 50)
            for k in range(len(gains)):
                room -= nearer
                sound += within_0_and_1(room) * gains[k] * current
                current, previous = twice_cos * current - previous, current
            store(turns, i, sound)
        for i in range(count):
            cycles[np.uint64(start + i)] = turns[i]
