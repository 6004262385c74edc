"""Textures made of many small events: grains, particles and crackle."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import Singles, inlined, kernel
from ._lanes import LANES, counting, load, same, scratch, single, store
from ._series import exp, sin_cos, times
from .combine import highest, levelled
from .curves import LN_1000, blend, db, stretch
from .filters import highpass, lowpass
from .noises import white
from .oscillators import value_at
from .take import Audio, Curve, Span, Take

_RATE_READINGS_HZ = 1000
_STEP = 2 * LANES  # samples of a grain
_ROUNDS = 1.5 * 2**52  # adding it leaves a double no room for a fraction
_RUN = 128 * _STEP  # after which single precision would drift, so the grain is worked out afresh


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
    rate, per_step = np.maximum(stretch(rate_hz, steps), 0), duration_s / steps
    if clumping:  # each flurry lasts about 40 ms
        flurries = np.exp(stretch(rng.normal(0, 2 * clumping, steps // 40 + 2), steps))
        rate *= flurries
        per_step *= steps / flurries.sum()
    expected = np.zeros(steps + 1)
    np.add.accumulate(rate, out=expected[1:])
    # The sums of exponential waits, scaled to fit, are chance moments that are already in order.
    arrivals = rng.standard_exponential(rng.poisson(expected[-1] * per_step) + 1).cumsum()
    return np.interp(arrivals[:-1] * (expected[-1] / arrivals[-1]), expected, np.arange(steps + 1.0)) * (
        duration_s / steps
    )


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
    length = take.samples(duration_s)
    out = np.zeros(length + _STEP, np.float32)
    starts_s, pitches_hz, rings_s, gains, rises = columns
    gains[pitches_hz * np.maximum(1 + rises, 1) >= take.top_hz] = 0
    _sum_grains(out, starts_s, pitches_hz, rings_s, gains, rises, take.sample_rate, highest(gains))
    return out[:length].astype(np.float64)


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
    gain = np.repeat(heights(rng, len(times_s), spread_db) * value_at(strength, times_s, duration_s), partials)
    pitch = blend(rng.random(len(gain)), *hz)
    rings_s = t60_s * np.exp(rng.normal(0, 0.4, len(gain)))
    gain *= rng.uniform(-1, 1, len(gain))
    return levelled(grains(take, duration_s, np.repeat(times_s, partials), hz=pitch, t60_s=rings_s, gain=gain))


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
    gain = heights(rng, len(times_s), spread_db) * value_at(strength, times_s, duration_s)
    lives = np.maximum(t60_s * np.exp(rng.normal(0, 0.5, len(gain))) * take.sample_rate, 2.0)
    hiss = white(take, duration_s)
    power = np.zeros(len(hiss) + LANES, np.float32)
    _sum_decays(power, times_s * take.sample_rate, lives, gain**2)
    hiss *= np.sqrt(power, out=power)[: len(hiss)]
    return levelled(lowpass(take, highpass(take, hiss, hz[0]), hz[1]))


def heights(rng: np.random.Generator, count: int, spread_db: float) -> Audio:
    """Gains that differ by `spread_db`. An event can only be so near."""
    return db(spread_db * np.minimum(rng.standard_normal(count), 2.5))


@inlined
def _turned(turns: Any, size: Any) -> tuple[Any, Any]:
    """Complex numbers in single precision."""
    sin, cos = sin_cos(single((turns - ((turns + _ROUNDS) - _ROUNDS)) * (2 * np.pi)))
    return single(size) * cos, single(size) * sin


@kernel
def _sum_grains(
    out: Singles, times_s: Audio, hz: Audio, t60_s: Audio, gains: Audio, rises: Audio, rate: float, loudest: float
) -> None:
    """Each lane is one of 16 adjacent samples, as a complex number that turns and shrinks. Its turn grows too."""
    sizes = scratch(_STEP)
    for g in range(len(times_s)):
        start, life = times_s[g] * rate, max(t60_s[g] * rate, 2.0)
        if not (0 <= start < len(out) - _STEP and gains[g] != 0):
            continue
        first, cycles, fall = int(start), hz[g] / rate, -LN_1000 / life
        # A faint grain ends when it is 60 dB under the loudest, though not before it has fallen 40.
        heard = life * max(1 + np.log(abs(gains[g]) / loudest) / LN_1000, 2 / 3)
        climb, lasts = 0.5 * cycles * rises[g] / life, int(min(heard, len(out) - _STEP - first))
        kept, keep = 1.0, exp(fall)
        for i in range(_STEP):
            sizes[i], kept = kept, kept * keep
        growth = _turned(same(2 * _STEP**2 * climb), same(1.0))
        for age in range(0, lasts, _RUN):
            early, late, gain = counting() + age, counting() + (age + LANES), gains[g] * exp(fall * age)
            now = _turned(early * (cycles + climb * early), load(sizes, 0))
            soon = _turned(late * (cycles + climb * late), load(sizes, LANES))
            turn = _turned((cycles + climb * (2 * early + _STEP)) * _STEP, same(kept))
            later = _turned((cycles + climb * (2 * late + _STEP)) * _STEP, same(kept))
            for i in range(first + age, first + min(age + _RUN, lasts), _STEP):
                store(out, i, load(out, i) + now[1] * gain)
                store(out, i + LANES, load(out, i + LANES) + soon[1] * gain)
                now, soon = times(now, turn), times(soon, later)
                turn, later = times(turn, growth), times(later, growth)


@kernel
def _sum_decays(out: Singles, starts: Audio, lives: Audio, powers: Audio) -> None:
    first_samples = scratch(LANES)
    for g in range(len(starts)):
        kept, keep = 1.0, exp(-2 * LN_1000 / lives[g])
        for i in range(LANES):
            first_samples[i] = powers[g] * kept
            kept *= keep
        power = single(load(first_samples, 0))
        for i in range(max(int(starts[g]), 0), int(min(starts[g] + lives[g], len(out) - LANES)), LANES):
            store(out, i, load(out, i) + power)
            power *= kept
