"""Water, which is heard through the air that it traps."""

import numpy as np

from .combine import highest, levelled, peak, scatter
from .curves import LN_1000, blend, curve, points_of, time
from .filters import highpass
from .granular import grains, heights, random_times
from .modal import Modes
from .oscillators import value_at
from .take import Audio, Curve, Span, Take

_ONE_MM_HZ = 3260.0
_WAVE_READINGS_HZ = 200


def bubble_modes(radius_mm: Curve) -> Modes:
    """The note of each bubble, by Minnaert's law, and how long it rings in still water, by thermal and radiation loss.

    Args:
        radius_mm: Of each bubble, from about 0.2 to 20.

    Example:
        >>> dsp.bubble_modes([1, 2]).hz
        array([3260., 1630.])
    """
    radii_mm = np.asarray(radius_mm, np.float64)
    return Modes(_ONE_MM_HZ / radii_mm, LN_1000 * radii_mm / (130 + 228 / np.sqrt(radii_mm)))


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
    radii_mm = blend(rng.random(len(times_s)) ** skew, *radius_mm)
    gain = np.sqrt(radii_mm) * heights(rng, len(times_s), spread_db) * value_at(strength, times_s, duration_s)
    climb = rise * rng.random(len(times_s)) ** 2
    notes = bubble_modes(radii_mm)
    ringing = grains(take, duration_s, times_s, hz=notes.hz, t60_s=notes.t60_s, gain=gain, rise=climb)
    return levelled(highpass(take, ringing, 2000 / radius_mm[1]))


def bubble_cloud(
    take: Take,
    duration_s: float,
    rate_hz: Curve,
    *,
    radius_mm: Curve,
    octaves: float = 1.1,
    strength: Curve = 1.0,
    spread_db: float = 7.0,
    clumping: float = 0.3,
    rise: float = 0.4,
    ring: float = 0.8,
) -> Audio:
    """Bubbles torn up by turbulence, whose sizes spread about one that can move. RMS 1.

    Args:
        rate_hz: Bubbles a second: 50 for gurgles, 2,000 for a fountain.
        radius_mm: The usual radius: 1 for spray, 10 for a plunge.
        octaves: How far the sizes spread: 0.3 in one hollow, 1.2 in broken water.
        strength: A gain for the bubbles that start at each moment.
        spread_db: How much their levels differ, from 0 to about 12.
        clumping: From 0, evenly by chance, to 1, in flurries.
        rise: The share by which the pitch of those nearest the surface climbs, from 0 to 1.
        ring: The share of its ringing time that a bubble keeps among its neighbours, from 0.1 to 1.

    Example:
        >>> filling = dsp.bubble_cloud(take, 2.0, 600, radius_mm=[3, 1.5])
    """
    times_s = random_times(take, duration_s, rate_hz, clumping=clumping)
    rng, count = take.noise_rng(), len(times_s)
    doublings = octaves * rng.standard_normal(count).clip(-3, 2.6)
    radii_mm = value_at(radius_mm, times_s, duration_s) * blend(doublings, 1, 2)
    # Large bubbles ring longer but lie deeper, so no size drowns the rest.
    gain = heights(rng, count, spread_db) * value_at(strength, times_s, duration_s) * blend(-0.35 * doublings, 1, 2)
    sign, damping, depth = rng.random((3, count))
    notes, gain = bubble_modes(radii_mm), np.copysign(gain, sign - 0.5)
    t60_s = notes.t60_s * (ring * 0.5 + ring * 0.7 * damping)
    cloud = grains(take, duration_s, times_s, hz=notes.hz, t60_s=t60_s, gain=gain, rise=rise * depth**2)
    return levelled(highpass(take, cloud, 0.2 * _ONE_MM_HZ / highest(points_of(radius_mm))))


def surges(take: Take, duration_s: float, period_s: float, *, rise_s: float, fall_s: float) -> Audio:
    """A curve that is near 1 at each arrival of a wave or stroke. It is already under way at the start.

    Args:
        period_s: The usual time between arrivals, above 0: 2 on a lake, 9 on an ocean beach.
        rise_s: The time in which each builds up, above 0.
        fall_s: The time in which each drains to about a third, above 0.

    Example:
        >>> wash = dsp.surges(take, 4.0, 2.0, rise_s=0.5, fall_s=0.9)
        >>> lapping = dsp.bubble_cloud(take, 4.0, 800, radius_mm=1.5, strength=wash)
    """
    slow = Take(sample_rate=_WAVE_READINGS_HZ)
    age_s = time(slow, 4 * rise_s + 6 * fall_s)
    one = (1 - np.exp(-((age_s / rise_s) ** 2))) * np.exp(-age_s / fall_s)
    arrivals, start_s = [], -period_s * take.between(1, 2)
    while start_s < duration_s:
        arrivals.append((start_s, peak(one, take.between(-6, 0))))
        start_s += take.around(period_s, 0.25)
    return curve(take, duration_s, scatter(slow, duration_s, arrivals))
