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
    """The times of chance events, in seconds and in order.

    Args:
        rate_hz: The mean number a second, from 0.
        clumping: From independent events (0) to flurries of about 40 ms (1).

    Example:
        >>> thinning_out_s = dsp.random_times(take, 2.0, [200, 20, 0], clumping=0.5)
    """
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
    """The times and relative speeds of a dropped thing's impacts, until it lies still.

    Args:
        first_gap_s: From the first impact to the second: 0.3 for a first bounce of 11 cm.
        restitution: The share of its speed that it keeps each time, from 0 to 0.97.

    Example:
        >>> times_s, speeds = dsp.bounce_times(0.4, 0.5)
        >>> times_s[:3].round(2).tolist(), speeds[:3].tolist()
        ([0.0, 0.4, 0.6], [1.0, 0.5, 0.25])
    """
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
    """One decaying sine at each time. Each keyword is one value for all, or one for each.

    Args:
        times_s: When each starts. Those outside the duration are left out.
        hz: Its pitch at the start. One that would pass `take.top_hz` is left out.
        t60_s: The time in which it falls 60 dB, usually from 0.002 to 0.5.
        gain: Its amplitude at the start.
        rise: The share by which its pitch climbs as it dies, above -1: about 0.5 for a drip.

    Example:
        >>> drips = dsp.grains(take, 1.0, [0.1, 0.6], hz=[900, 1300], t60_s=0.06, rise=0.5)
    """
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
    """Small hard things colliding: gravel, beads, shards. RMS 1.

    Args:
        rate_hz: Collisions a second: 10 are heard one by one, and 2,000 as a stream.
        hz: The lowest and highest frequencies at which they ring.
        t60_s: How long one usually rings: 0.005 for grit, 0.2 for glass.
        strength: A gain over time, from 0.
        spread_db: How much their levels differ, usually from 3 to 12.
        clumping: From independent events (0) to flurries (1).
        partials: How many frequencies each has, from 1.

    Example:
        >>> gravel = dsp.particles(take, 0.4, [1500, 100], hz=(1200, 7000), t60_s=0.008, strength=[1, 0.2])
    """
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
    """Tiny bursts of noise with no pitch, shared by all bands: fire, frying, paper, leaves. RMS 1.

    Args:
        rate_hz: Bursts a second: 10 for embers, 2,000 for a frying pan.
        hz: The lowest and highest frequencies of the noise.
        t60_s: How long one usually lasts, from about 0.001 to 0.03.
        strength: A gain over time, from 0.
        spread_db: How much their levels differ, usually from 3 to 12.
        clumping: From independent events (0) to flurries (1).

    Example:
        >>> embers = dsp.crackle(take, 2.0, 25, hz=(800, 9000), clumping=0.7)
    """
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

    Args:
        rate_hz: Bubbles a second: 10 for a simmer, 1,000 for a stream.
        radius_mm: The smallest and the largest, from about 0.2 to 30.
        skew: Above 0. At 1 each octave has as many, and above 1 large ones are rarer.
        rise: The most by which one near the surface climbs in pitch, as a share from 0 to about 2.
        strength: A gain over time, from 0.
        spread_db: How much their levels differ, usually from 3 to 12.
        clumping: From independent events (0) to flurries (1).

    Example:
        >>> brook = dsp.bubbles(take, 2.0, 300, radius_mm=(0.8, 8), skew=1.5)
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
