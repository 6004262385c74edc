"""Control curves. Each has one value a sample, so it can multiply audio or steer a parameter."""

import math
from collections.abc import Sequence
from typing import TypeVar, cast

import numpy as np

from ._kernel import BLOCK, TINY, Out, flat, inlined, kernel
from ._lanes import LANES, counting, load, random, scratch, store
from ._series import angle_of, exp, sin_cos
from .take import Audio, Curve, Samples, Take, noise_key

Value = TypeVar("Value", float, Audio)
Rows = TypeVar("Rows", bound=Samples)
LN_1000 = math.log(1000)  # a fall of 60 dB
_NEPERS_PER_DB = math.log(10) / 20
_NEPERS_PER_SEMITONE = math.log(2) / 12
_INFINITY_BITS = 0x7FF << 52
_POINTS_IN_A_TURN = 64  # straight lines between so many cannot be told from a curve
_FEW = 256  # values, for which NumPy is done before a kernel has been called


def blend(amount: Value, low: float, high: float) -> Value:
    """From `low` at 0 to `high` at 1: in equal ratios if both are positive, else in equal steps.

    Args:
        amount: A number or an array, from 0 to 1. Beyond them the same rule carries on.
        low, high: The results at 0 and 1. Either may be the larger.

    Example:
        >>> round(dsp.blend(0.5, 100, 400)), round(dsp.blend(0.5, -20, 0))
        (200, -10)
    """
    if low > 0 and high > 0:
        return _exponential(amount, math.log(high / low), low)
    return low + (high - low) * amount


def db(decibels: Value) -> Value:
    """The amplitude ratio for a level.

    Args:
        decibels: A number or an array. 0 gives 1, and each -6 about halves it.

    Example:
        >>> round(float(dsp.db(-20.0)), 3)
        0.1
    """
    return _exponential(decibels, _NEPERS_PER_DB, 1.0)


def semitones(interval: Value) -> Value:
    """The frequency ratio for an interval.

    Args:
        interval: A number or an array. 12 is an octave up, and -12 an octave down.

    Example:
        >>> round(440 * dsp.semitones(12.0))
        880
    """
    return _exponential(interval, _NEPERS_PER_SEMITONE, 1.0)


def _exponential(steps: Value, nepers_per_step: float, start: float) -> Value:
    if isinstance(steps, (float, int)):
        return start * math.exp(steps * nepers_per_step)
    if isinstance(steps, np.ndarray) and steps.size > _FEW:
        out = np.empty(steps.size)
        _exponentials(out, flat(steps), nepers_per_step, start)
        return out.reshape(steps.shape)
    return start * np.exp(steps * nepers_per_step)


def points_of(values: Curve | Samples) -> Audio:
    points = np.ascontiguousarray(values, dtype=np.float64)
    if points.ndim != 1 or not len(points):
        raise ValueError(f"a curve is a number or a flat list of numbers, not shape {points.shape}")
    return points


def stretch(values: Curve, length: int) -> Audio:
    points = points_of(values)
    if len(points) == length:
        return points
    out = np.empty(length + LANES)
    _interpolate(out, points, length, 62 - len(points).bit_length())
    return out[:length]


def per_block(values: Curve, length: int) -> Audio:
    """A curve at the rate at which moving filters read it."""
    return stretch(values, -(-length // BLOCK))


def time(take: Take, duration_s: float) -> Audio:
    """Seconds since the start.

    Example:
        >>> rising_hz = 200 + 100 * dsp.time(take, 2.0)
    """
    return np.arange(take.samples(duration_s), dtype=np.float64) / take.sample_rate


def curve(take: Take, duration_s: float, values: Curve, *, at: Sequence[float] | None = None) -> Audio:
    """Straight lines through some values, with one value for each sample.

    Args:
        values: In any unit.
        at: When each is reached, as rising shares of the duration from 0 to 1. By default they are spread evenly.

    Example:
        >>> rpm = dsp.curve(take, 3.0, [800, 4000, 900], at=[0, 0.2, 1])
    """
    length, points = take.samples(duration_s), points_of(values)
    if at is None:
        return points.copy() if len(points) == length else stretch(points, length)
    if len(at) != len(points):
        raise ValueError(f"a curve needs one share in `at` for each of its {len(points)} values, not {len(at)}")
    out = np.empty(length + LANES)
    _lines(out, points, flat(at), length)
    return out[:length]


def envelope(take: Take, duration_s: float, *, attack_s: float = 0.01, release_s: float = 0.05) -> Audio:
    """Rises smoothly to 1, holds, and falls smoothly to 0 at the end.

    Args:
        attack_s, release_s: How long the rise and the fall last, from 0. If they do not fit, both are shortened.

    Example:
        >>> beep = dsp.tone(take, 0.2, 1000) * dsp.envelope(take, 0.2, attack_s=0.005, release_s=0.02)
    """
    return taper(take, np.ones(take.samples(duration_s)), duration_s, attack_s, release_s)


def decay(take: Take, duration_s: float, *, t60_s: float | None = None, attack_s: float = 0.001) -> Audio:
    """Rises quickly to about 1, then dies away.

    Args:
        t60_s: The time in which it falls 60 dB, above 0. By default, the duration.
        attack_s: How long the rise lasts: 0.0002 for a crack, 0.02 for a soft thump.

    Example:
        >>> ping = dsp.tone(take, 1.0, 2000) * dsp.decay(take, 1.0, t60_s=0.6)
    """
    length = take.samples(duration_s)
    fall = np.empty(length + LANES)
    _falling(fall, LN_1000 / ((t60_s or duration_s) * take.sample_rate))
    return taper(take, fall[:length], duration_s, attack_s, 0.05 * duration_s)


def taper(take: Take, audio: Rows, duration_s: float, attack_s: float, release_s: float) -> Rows:
    """Gives the audio its smooth start and end, in place."""
    length = audio.shape[-1]
    squeeze = min(1.0, duration_s / max(attack_s + release_s, 1e-9))
    rise, fall = min(length, take.samples(attack_s * squeeze)), min(length, take.samples(release_s * squeeze))
    if audio.ndim == 1 and audio.dtype == np.float64 and audio.flags.c_contiguous:
        _taper(cast(Audio, audio), rise, fall)
    else:
        ends = np.ones(rise + fall)
        _taper(ends, rise, fall)
        audio[..., :rise] *= ends[:rise]
        audio[..., length - fall :] *= ends[rise:]
    return audio


def wander(take: Take, duration_s: float, *, rate_hz: float, depth: float = 1.0) -> Audio:
    """A smooth random drift about 0.

    Args:
        rate_hz: About how often it turns: 0.2 for weather, 30 for a tremor.
        depth: Its RMS, in whatever unit it is used for.

    Example:
        >>> unsteady_hz = 440 * dsp.semitones(dsp.wander(take, 1.0, rate_hz=5, depth=0.3))
    """
    return drift(take, take.samples(duration_s), duration_s * rate_hz, depth)


def drift(take: Take, length: int, turns: float, depth: float) -> Audio:
    """A `wander` of any number of values."""
    out, key = np.empty(length + LANES), noise_key(take)
    _spline(out, length, key, 1.1 * depth, turns / length, key / 2**63)  # between its knots it is a tenth weaker
    return out[:length]


def swell(take: Take, duration_s: float, *, rate_hz: float, depth_db: float) -> Audio:
    """A gain about 1 that drifts: gusts, surges, an unsteady hand.

    Args:
        rate_hz: About how often it turns: 0.2 for gusts, 20 for a flutter.
        depth_db: The RMS of the drift: 1 is slight, and 8 comes and goes.

    Example:
        >>> gusts = dsp.band(take, 3.0, 500) * dsp.swell(take, 3.0, rate_hz=0.5, depth_db=5)
    """
    length = take.samples(duration_s)
    points = min(length, int(duration_s * rate_hz * _POINTS_IN_A_TURN) + 2)
    return stretch(db(drift(take, points, duration_s * rate_hz, depth_db)), length)


def wobble(take: Take, duration_s: float, *, rate_hz: Curve, unevenness: float = 0.1) -> Audio:
    """A slow swing between -1 and 1.

    Args:
        rate_hz: Swings a second, usually from 0.1 to 40.
        unevenness: The share by which the rate drifts: 0 for a machine, 0.3 for a hand.

    Example:
        >>> vibrato_hz = 440 * dsp.semitones(0.5 * dsp.wobble(take, 1.0, rate_hz=6))
    """
    rate = stretch(rate_hz, take.samples(duration_s))
    drift = wander(take, duration_s, rate_hz=max(0.7 * float(rate.mean()), 0.01), depth=unevenness)
    cycles = rate * (1 + drift) / take.sample_rate
    _swing(cycles, take.rng.random())
    return cycles


def jumps(take: Take, duration_s: float, *, rate_hz: float, values: Sequence[float]) -> Audio:
    """Holds a value, then jumps to another: the breaks of a voice or a squeak.

    Args:
        rate_hz: About how often it draws again, above 0.
        values: What it draws from. List one twice to make it twice as likely.

    Example:
        >>> breaking_hz = 600 * dsp.jumps(take, 1.0, rate_hz=4, values=[1, 1, 1.5])
    """
    rng, length = take.noise_rng(), take.samples(duration_s)
    holds_s = rng.gamma(2, 0.5 / rate_hz, int(3 * duration_s * rate_hz) + 8)
    ends = np.minimum(np.cumsum(holds_s) * take.sample_rate, length).astype(np.int64)
    ends[-1] = length
    return np.repeat(rng.choice(np.asarray(values, dtype=np.float64), len(ends)), np.diff(ends, prepend=0))


def lag(take: Take, target: Audio, *, rise_s: float, fall_s: float | None = None) -> Audio:
    """Follows a curve with inertia: a motor spinning up and down.

    Args:
        target: One value for each sample. The result starts at its first.
        rise_s: The time in which it covers 63% of a step up, from 0.
        fall_s: The same for a step down. By default, `rise_s`.

    Example:
        >>> switched = dsp.curve(take, 3.0, [0, 3000, 3000, 0], at=[0, 0.01, 0.5, 0.51])
        >>> rpm = dsp.lag(take, switched, rise_s=0.2, fall_s=0.8)
    """
    rise, fall = (1 - math.exp(-1 / max(s * take.sample_rate, 1e-3)) for s in (rise_s, fall_s or rise_s))
    out = np.empty(len(target))
    _follow(out, points_of(target), rise, fall)
    return out


@inlined
def reading(points: Audio, share: float) -> float:
    """What a curve reads at a share of its length."""
    position = min(max(share, 0.0), 1.0) * (len(points) - 1)
    before = max(min(int(position), len(points) - 2), 0)  # signed, as unsigned conversions are slow
    here, following = points[np.uint64(before)], points[np.uint64(min(before + 1, len(points) - 1))]
    return here + (following - here) * (position - before)


@inlined
def _draw_line(out: Audio, first: int, end: int, origin: float, value: float, slope: float) -> None:
    """It may run up to `LANES` past its end."""
    for i in range(first, end, LANES):
        store(out, i, (counting() + (i - origin)) * slope + value)


@kernel
def _exponentials(out: Out, steps: Audio, nepers_per_step: float, start: float) -> None:
    for i in range(len(steps)):
        # Fast arithmetic would lose a NaN, and with it the report of a broken recipe.
        broken = np.float64(steps[i]).view(np.int64) & (2**63 - 1) > _INFINITY_BITS
        out[i] = steps[i] if broken else start * exp(steps[i] * nepers_per_step)


@kernel
def _interpolate(out: Out, points: Audio, length: int, fraction_bits: int) -> None:
    span = max(length - 1, 1) / max(len(points) - 1, 1)
    if span < LANES and len(points) > 1:
        # A position in fixed point gives the point before it and the share of the way on with no rounding.
        step, position, one = int((1 << fraction_bits) / span), 0, np.uint64(1)
        mask, share = (1 << fraction_bits) - 1, 1 / (1 << fraction_bits)
        for i in range(max(length - 1, 1)):
            before = np.uint64(position >> fraction_bits)
            out[i] = points[before] + (points[before + one] - points[before]) * ((position & mask) * share)
            position += step
    else:
        for k in range(max(len(points) - 1, 1)):
            slope = (points[min(k + 1, len(points) - 1)] - points[k]) / span
            first, end = int(np.ceil(k * span)), min(int(np.ceil((k + 1) * span)), length)
            _draw_line(out, first, end, min(k * span, first), points[k], slope)
    if length > 1:
        out[length - 1] = points[-1]  # exactly, or a curve down to 0 could end just below it


@kernel
def _lines(out: Out, points: Audio, shares: Audio, length: int) -> None:
    first, last = 0, max(length - 1, 1)
    for k in range(len(points)):
        end = min(int(np.ceil(shares[k] * last)), length)
        if end > first:
            before = max(k - 1, 0)
            slope = (points[k] - points[before]) / max((shares[k] - shares[before]) * last, 1e-9)
            _draw_line(out, first, end, shares[before] * last, points[before], slope)
            first = end
    _draw_line(out, first, length, 0.0, points[-1], 0.0)


@kernel
def _taper(out: Out, rise: int, fall: int) -> None:
    """By raised cosines, from 0 to just under 1."""
    for count, first, origin in ((rise, 0, 0), (fall, len(out) - fall, len(out) - 1)):
        for i in range(first, first + count):
            sin, _ = sin_cos(np.int32(i - origin) * (0.5 * np.pi / count))
            out[np.uint64(i)] *= sin * sin


@kernel
def _falling(out: Out, nepers_per_sample: float) -> None:
    for i in range(LANES):
        out[i] = np.exp(-nepers_per_sample * i)
    values, keep = load(out, 0), np.exp(-nepers_per_sample * LANES)
    for i in range(0, len(out) - LANES, LANES):
        store(out, i, values)
        values = values * keep + TINY


@kernel
def _spline(out: Out, length: int, key: int, deviation: float, step: float, offset: float) -> None:
    """Through random knots, `1 / step` samples apart."""
    knots, first = scratch(LANES), 0
    while first < length:
        k = int(first * step + offset)
        end = max(int(min(np.ceil((k + 1 - offset) / max(step, 1e-30)), length)), first + 1)
        store(knots, 0, random(key, k) * deviation)
        a, b, c, d = knots[0], knots[1], knots[2], knots[3]
        slope, bend, twist = 0.5 * (c - a), a - 2.5 * b + 2 * c - 0.5 * d, 1.5 * (b - c) + 0.5 * (d - a)
        for i in range(first, end, LANES):
            t = (counting() + i) * step + (offset - k)
            store(out, i, b + t * (slope + t * (bend + t * twist)))
        first = end


@kernel
def _swing(cycles: Out, turn: float) -> None:
    """From the cycles that each sample adds, to their sine."""
    for i in range(len(cycles)):
        turn += cycles[i]
        cycles[i] = turn
    for i in range(len(cycles)):
        cycles[i] = min(max(sin_cos(angle_of(cycles[i]))[0], -1.0), 1.0)


@kernel
def _follow(out: Out, target: Audio, rise: float, fall: float) -> None:
    value = target[0]
    for i in range(len(target)):
        # Both outcomes are worked out, so that the next sample waits for no comparison of the gap.
        risen, fallen = (1 - rise) * value + (rise * target[i] + TINY), (1 - fall) * value + (fall * target[i] + TINY)
        value = risen if target[i] > value else fallen
        out[i] = value
