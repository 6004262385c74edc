"""Control curves. Each has one value a sample, so it can multiply audio or steer a parameter."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from ._kernel import BLOCK, kernel
from .take import Audio, Curve, Take

Value = TypeVar("Value", float, Audio)
LN_1000 = math.log(1000)  # a fall of 60 dB


def blend(amount: Value, low: float, high: float) -> Value:
    """From `low` at 0 to `high` at 1: in equal ratios if both are positive, else in equal steps."""
    if low > 0 and high > 0:
        return low * np.exp(amount * math.log(high / low))
    return low + (high - low) * amount


def db(decibels: Value) -> Value:
    """The amplitude ratio for a level."""
    return np.exp(decibels * (math.log(10) / 20))


def semitones(interval: Value) -> Value:
    """The frequency ratio for an interval."""
    return np.exp2(interval / 12)


def stretch(values: Curve, length: int) -> Audio:
    points = np.ascontiguousarray(np.atleast_1d(values), dtype=np.float64)
    if points.ndim != 1 or not len(points):
        raise ValueError(f"a curve is a number or a flat list of numbers, not shape {points.shape}")
    if len(points) == length:
        return points
    if len(points) == 1:
        return np.full(length, points[0])
    return _interpolate(points, length, (len(points) - 1) / max(length - 1, 1))


def per_block(values: Curve, length: int) -> Audio:
    """A curve at the rate at which moving filters read it."""
    return stretch(values, -(-length // BLOCK))


def time(take: Take, duration_s: float) -> Audio:
    """Seconds since the start."""
    return np.arange(take.samples(duration_s)) / take.sample_rate


def curve(take: Take, duration_s: float, values: Curve, *, at: Sequence[float] | None = None) -> Audio:
    """Straight lines through `values`, spread evenly or `at` rising shares (0 to 1) of the duration."""
    length = take.samples(duration_s)
    if at is None:
        return stretch(values, length).copy()
    return np.interp(np.linspace(0, 1, length), at, np.atleast_1d(values))


def envelope(take: Take, duration_s: float, *, attack_s: float = 0.01, release_s: float = 0.05) -> Audio:
    """Rises smoothly to 1, holds, and falls smoothly to 0 at the end."""
    length = take.samples(duration_s)
    squeeze = min(1.0, duration_s / max(attack_s + release_s, 1e-9))
    rise, fall = (min(length, take.samples(part_s * squeeze)) for part_s in (attack_s, release_s))
    gain = np.ones(length)
    gain[:rise] *= 0.5 - 0.5 * np.cos(np.pi * np.arange(rise) / rise)
    gain[length - fall :] *= 0.5 + 0.5 * np.cos(np.pi * np.arange(1, fall + 1) / fall)
    return gain


def decay(take: Take, duration_s: float, *, t60_s: float | None = None, attack_s: float = 0.001) -> Audio:
    """Rises quickly, then falls by 60 dB in `t60_s` (by default the duration)."""
    fall = np.exp(time(take, duration_s) * (-LN_1000 / (t60_s or duration_s)))
    return fall * envelope(take, duration_s, attack_s=attack_s, release_s=0.05 * duration_s)


def wander(take: Take, duration_s: float, *, rate_hz: float, depth: float = 1.0) -> Audio:
    """A smooth random drift about 0 that turns about `rate_hz` times a second. `depth` is its RMS."""
    rng = take.noise_rng()
    offset = rng.random()
    knots = rng.standard_normal(int(max(duration_s, 1 / take.sample_rate) * rate_hz) + 6) * (1.1 * depth)
    return _spline(knots, take.samples(duration_s), rate_hz / take.sample_rate, offset)


def swell(take: Take, duration_s: float, *, rate_hz: float, depth_db: float) -> Audio:
    """A gain about 1 that drifts by `depth_db` (RMS): gusts, surges, an unsteady hand."""
    return db(wander(take, duration_s, rate_hz=rate_hz, depth=depth_db))


def wobble(take: Take, duration_s: float, *, rate_hz: Curve, unevenness: float = 0.1) -> Audio:
    """A slow swing between -1 and 1 whose rate drifts by the share `unevenness`."""
    rate = stretch(rate_hz, take.samples(duration_s))
    drift = wander(take, duration_s, rate_hz=max(0.7 * float(rate.mean()), 0.01), depth=unevenness)
    turns = np.cumsum(rate * (1 + drift)) / take.sample_rate + take.rng.random()
    return np.sin(2 * np.pi * turns)


def jumps(take: Take, duration_s: float, *, rate_hz: float, values: Sequence[float]) -> Audio:
    """Holds one of `values`, and jumps to another about `rate_hz` times a second: register breaks."""
    rng, length = take.noise_rng(), take.samples(duration_s)
    holds_s = rng.gamma(2, 0.5 / rate_hz, int(3 * duration_s * rate_hz) + 8)
    ends = np.minimum(np.cumsum(holds_s) * take.sample_rate, length).astype(np.int64)
    ends[-1] = length
    return np.repeat(rng.choice(np.asarray(values, dtype=np.float64), len(ends)), np.diff(ends, prepend=0))


def lag(take: Take, target: Audio, *, rise_s: float, fall_s: float | None = None) -> Audio:
    """Follows `target` with inertia, given as time constants: a motor spinning up and down."""
    rise, fall = (1 - math.exp(-1 / max(s * take.sample_rate, 1e-3)) for s in (rise_s, fall_s or rise_s))
    return _follow(stretch(target, len(target)), rise, fall)


@kernel
def _interpolate(points: Audio, length: int, step: float) -> Audio:
    out = np.empty(length)
    for i in range(length):
        position = i * step
        k = min(int(position), len(points) - 2)
        out[i] = points[k] + (points[k + 1] - points[k]) * min(position - k, 1.0)
    if length > 1:
        out[-1] = points[-1]  # exactly, or a curve down to 0 could end just below it
    return out


@kernel
def _spline(knots: Audio, length: int, step: float, offset: float) -> Audio:
    out = np.empty(length)
    for i in range(length):
        position = offset + i * step
        k = int(position)
        t = position - k
        a, b, c, d = knots[k], knots[k + 1], knots[k + 2], knots[k + 3]
        out[i] = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return out


@kernel
def _follow(target: Audio, rise: float, fall: float) -> Audio:
    out = np.empty(len(target))
    value = target[0]
    for i in range(len(target)):
        gap = target[i] - value
        value += gap * (rise if gap > 0 else fall) + 1e-25
        out[i] = value
    return out
