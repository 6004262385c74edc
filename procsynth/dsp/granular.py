"""Textures made of many small events: grains, particles, crackle and bubbles."""

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import kernel
from ._lanes import LANES, load, scratch, store, transpose
from ._series import angle_of, sin_cos
from .combine import level
from .curves import LN_1000, blend, db, stretch
from .filters import highpass, lowpass
from .noises import white
from .oscillators import value_at
from .take import Audio, Curve, Span, Take

_RATE_READINGS_HZ = 1000
_SQUARE = LANES * LANES


def random_times(take: Take, duration_s: float, rate_hz: Curve, *, clumping: float = 0.0) -> Audio:
    """Times of chance events at a rate that can move. With `clumping` near 1 they come in flurries."""
    rng = take.noise_rng()
    steps = int(duration_s * _RATE_READINGS_HZ) + 2
    rate = np.maximum(stretch(rate_hz, steps), 0)
    if clumping:  # each flurry lasts about 40 ms
        surges = np.exp(stretch(rng.normal(0, 2 * clumping, steps // 40 + 2), steps))
        rate = rate * surges / surges.mean()
    expected = np.append(0.0, np.cumsum(rate)) * (duration_s / steps)
    arrivals = np.sort(rng.random(rng.poisson(expected[-1]))) * expected[-1]
    return np.interp(arrivals, expected, np.linspace(0, duration_s, steps + 1))


def bounce_times(first_gap_s: float, restitution: float) -> tuple[Audio, Audio]:
    """The times and relative speeds of a dropped thing's impacts, until it lies still."""
    speeds = min(restitution, 0.97) ** np.arange(120.0)
    speeds = speeds[speeds > 0.02]
    return np.append(0.0, np.cumsum(first_gap_s * speeds[:-1])), speeds


def grains(
    take: Take,
    duration_s: float,
    times_s: ArrayLike,
    *,
    hz: ArrayLike,
    t60_s: ArrayLike,
    gain: ArrayLike = 1.0,
    rise: ArrayLike = 0.0,
) -> Audio:
    """One decaying sine at each time. Its pitch climbs by the share `rise` while it falls 60 dB."""
    columns = np.empty((5, np.broadcast(times_s, hz, t60_s, gain, rise).size))
    columns[0], columns[1], columns[2], columns[3], columns[4] = times_s, hz, t60_s, gain, rise
    times, pitch, ring, height, climb = columns
    height[pitch * np.maximum(1 + climb, 1) >= take.top_hz] = 0
    rate = take.sample_rate
    lives = np.maximum(ring * rate, 2.0)
    radii = np.exp(-LN_1000 / lives)
    return _sum_grains(take.samples(duration_s), times * rate, pitch / rate, lives, radii, height, climb)


def particles(
    take: Take,
    duration_s: float,
    rate_hz: Curve,
    *,
    hz: Span,
    t60_s: float,
    strength: Curve = 1.0,
    spread_db: float = 8.0,
    clumping: float = 0.0,
    partials: int = 3,
) -> Audio:
    """Small hard things colliding, each with a few `partials` between two frequencies. RMS 1."""
    times_s = random_times(take, duration_s, rate_hz, clumping=clumping)
    rng = take.noise_rng()
    gain = np.repeat(_heights(rng, len(times_s), spread_db) * value_at(strength, times_s, duration_s), partials)
    pitch = blend(rng.random(len(gain)), *hz)
    rings_s = t60_s * np.exp(rng.normal(0, 0.4, len(gain)))
    gain *= rng.uniform(-1, 1, len(gain))
    return level(grains(take, duration_s, np.repeat(times_s, partials), hz=pitch, t60_s=rings_s, gain=gain))


def crackle(
    take: Take,
    duration_s: float,
    rate_hz: Curve,
    *,
    hz: Span,
    t60_s: float = 0.004,
    strength: Curve = 1.0,
    spread_db: float = 9.0,
    clumping: float = 0.0,
) -> Audio:
    """Tiny bursts of noise with no pitch, shared by all bands: fire, frying, paper, leaves. RMS 1."""
    times_s = random_times(take, duration_s, rate_hz, clumping=clumping)
    rng = take.noise_rng()
    gain = _heights(rng, len(times_s), spread_db) * value_at(strength, times_s, duration_s)
    lives = np.maximum(t60_s * np.exp(rng.normal(0, 0.5, len(gain))) * take.sample_rate, 2.0)
    power = _sum_decays(take.samples(duration_s), times_s * take.sample_rate, lives, gain**2)
    return level(lowpass(take, highpass(take, white(take, duration_s) * np.sqrt(power), hz[0]), hz[1]))


def bubbles(
    take: Take,
    duration_s: float,
    rate_hz: Curve,
    *,
    radius_mm: Span = (0.5, 6.0),
    skew: float = 1.0,
    rise: float = 0.4,
    strength: Curve = 1.0,
    spread_db: float = 7.0,
    clumping: float = 0.3,
) -> Audio:
    """Air bubbles ringing in water, at 3.26 kHz for a radius of 1 mm. RMS 1.

    A `skew` above 1 makes large ones rarer. Those near the surface climb in pitch by up to `rise`.
    """
    times_s = random_times(take, duration_s, rate_hz, clumping=clumping)
    rng = take.noise_rng()
    radius_m = blend(rng.random(len(times_s)) ** skew, *radius_mm) / 1000
    damping_per_s = 0.13 / radius_m + 0.0072 / radius_m**1.5  # thermal and radiation loss
    gain = np.sqrt(radius_m) * _heights(rng, len(times_s), spread_db) * value_at(strength, times_s, duration_s)
    climb = rise * rng.random(len(times_s)) ** 2
    ringing = grains(
        take, duration_s, times_s, hz=3.26 / radius_m, t60_s=LN_1000 / damping_per_s, gain=gain, rise=climb
    )
    return level(highpass(take, ringing, 2000 / radius_mm[1]))


def _heights(rng: np.random.Generator, count: int, spread_db: float) -> Audio:
    return db(spread_db * np.minimum(rng.standard_normal(count), 2.5))


@kernel
def _sum_grains(
    length: int, starts: Audio, cycles: Audio, lives: Audio, radii: Audio, gains: Audio, rises: Audio
) -> Audio:
    """Each lane plays one grain, and takes up the next when that has died."""
    # A two-pole recurrence in place of sin and exp; sliding its coefficient makes the glide.
    count = len(starts)
    turns, glides, kicks = np.empty(count), np.empty(count), np.empty(count)
    for g in range(count):
        sin, cos = sin_cos(angle_of(cycles[g]))
        _, last_cos = sin_cos(angle_of(cycles[g] * (1 + rises[g])))
        turns[g], kicks[g] = 2 * radii[g] * cos, -gains[g] * sin / radii[g]
        glides[g] = 2 * radii[g] * (last_cos - cos) / (np.ceil(lives[g] / LANES) * LANES)

    out = np.zeros(length + LANES)
    at, left = np.zeros(LANES, np.int64), np.zeros(LANES, np.int64)
    turn, glide, shrink, value, before = scratch(LANES), scratch(LANES), scratch(LANES), scratch(LANES), scratch(LANES)
    square, g, run = scratch(_SQUARE), 0, 0
    while True:
        shortest = length + 1
        for k in range(LANES):
            at[k] += run
            left[k] -= run
            if left[k] <= 0:
                while g < count and not (gains[g] != 0 and 0 <= starts[g] < length):
                    g += 1
                if g == count:  # an idle lane adds zeros
                    at[k], left[k], turn[k], glide[k], shrink[k], value[k], before[k] = 0, 0, 0.0, 0.0, 0.0, 0.0, 0.0
                    continue
                at[k] = int(starts[g])
                left[k] = int(min(lives[g], length - at[k]))
                turn[k], glide[k], shrink[k], value[k], before[k] = turns[g], glides[g], radii[g] ** 2, 0.0, kicks[g]
                g += 1
            shortest = min(shortest, left[k])
        if shortest > length:
            return out[:length]

        run = shortest + -shortest % LANES
        a1, a2, slide, now, then = load(turn, 0), load(shrink, 0), load(glide, 0), load(value, 0), load(before, 0)
        for age in range(0, run, LANES):
            for i in range(LANES):
                store(square, i * LANES, now)
                now, then = a1 * now + (0.0 - a2 * then), now
                a1 += slide
            transpose(square, 0, LANES, square, 0, LANES)
            for k in range(LANES):
                store(out, at[k] + age, load(out, at[k] + age) + load(square, k * LANES))
        store(turn, 0, a1)
        store(value, 0, now)
        store(before, 0, then)


@kernel
def _sum_decays(length: int, starts: Audio, lives: Audio, powers: Audio) -> Audio:
    out, first_samples = np.zeros(length + LANES), scratch(LANES)
    for g in range(len(starts)):
        kept, keep = 1.0, np.exp(-2 * LN_1000 / lives[g])
        for i in range(LANES):
            first_samples[i] = powers[g] * kept
            kept *= keep
        power = load(first_samples, 0)
        for i in range(max(int(starts[g]), 0), int(min(starts[g] + lives[g], length)), LANES):
            store(out, i, load(out, i) + power)
            power *= kept
    return out[:length]
