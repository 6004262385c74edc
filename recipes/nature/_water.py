"""Water is heard through the air that it traps: bubbles of every size, and the drops that make them."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Curve, blend
from procsynth.library import Audio, Take

ONE_MM_BUBBLE_HZ = 3260.0
_LOUDEST_DEVIATIONS = 2.5  # a bubble can only be so near the surface


def ringing_s(radius_mm: Audio) -> Audio:
    """How long bubbles in still water take to fall 60 dB, by thermal and radiation loss."""
    return 6.9 / (130 / radius_mm + 228 / radius_mm**1.5)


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
    """Bubbles torn up by turbulence, so that their sizes spread by `octaves` about `radius_mm`. RMS 1.

    `ring` is the share of its ringing time that a bubble keeps among its neighbours.
    """
    times_s = dsp.random_times(take, duration_s, rate_hz, clumping=clumping)
    rng, count = take.noise_rng(), len(times_s)
    relative_size = np.exp2(octaves * np.clip(rng.standard_normal(count), -3, 2.6))
    radii_mm = dsp.value_at(radius_mm, times_s, duration_s) * relative_size
    nearness = dsp.db(spread_db * np.minimum(rng.standard_normal(count), _LOUDEST_DEVIATIONS))
    # Large bubbles ring longer but lie deeper, so no size drowns the rest.
    gain = nearness * dsp.value_at(strength, times_s, duration_s) * relative_size**-0.35 * rng.choice([-1, 1], count)
    cloud = dsp.grains(
        take,
        duration_s,
        times_s,
        hz=ONE_MM_BUBBLE_HZ / radii_mm,
        t60_s=ring * ringing_s(radii_mm) * rng.uniform(0.5, 1.2, count),
        gain=gain,
        rise=rise * rng.random(count) ** 2,
    )
    return dsp.level(dsp.highpass(take, cloud, 0.2 * ONE_MM_BUBBLE_HZ / float(np.max(radius_mm))))


def rush(take: Take, duration_s: float, centre_hz: float, *, flutter_db: float = 1.0) -> Audio:
    """Bubbles too many or too far off to be told apart. RMS 1."""
    spectrum_db = {centre_hz / 10: -7, centre_hz / 3: -4, centre_hz: 0, 3 * centre_hz: -6, 10 * centre_hz: -19}
    return dsp.noise(take, duration_s, spectrum_db) * dsp.swell(take, duration_s, rate_hz=14, depth_db=flutter_db)


def spatter(take: Take, duration_s: float, rate_hz: Curve, *, strength: Curve = 1.0, clumping: float = 0.3) -> Audio:
    """The slaps of drops as they land. RMS 1."""
    return dsp.crackle(
        take, duration_s, rate_hz, hz=(900, 8000), t60_s=0.006, strength=strength, spread_db=8, clumping=clumping
    )


def surges(take: Take, duration_s: float, period_s: float, *, rise_s: float, fall_s: float) -> Audio:
    """A curve near 1 at each arrival of a wave or stroke. It is already under way at the start."""
    readings_hz = 200
    slow = Take(sample_rate=readings_hz)
    age_s = dsp.time(slow, 4 * rise_s + 6 * fall_s)
    one = (1 - np.exp(-((age_s / rise_s) ** 2))) * np.exp(-age_s / fall_s)
    arrivals, start_s = [], -period_s * take.between(1, 2)
    while start_s < duration_s:
        arrivals.append((start_s, dsp.peak(one, take.between(-6, 0))))
        start_s += take.around(period_s, 0.25)
    return dsp.curve(take, duration_s, dsp.scatter(slow, duration_s, arrivals))


def splash(take: Take, duration_s: float, size: float) -> Audio:
    """Something from a pebble (0) to a body (1) hits water: a slap, a cavity that shuts, and falling spray."""
    cavity_s = take.around(blend(size, 0.05, 0.18), 0.2)
    slap = dsp.burst(take, take.around(blend(size, 0.08, 0.3), 0.2), (blend(size, 900, 300), 7000), attack_s=0.006)
    churning = dsp.decay(take, duration_s, t60_s=0.9 * duration_s, attack_s=cavity_s / 2)
    plunge = bubble_cloud(
        take, duration_s, 200 * churning, radius_mm=blend(size, 4, 9), octaves=0.7, strength=churning**0.5, rise=0.8
    )
    falling = dsp.curve(take, duration_s, [0, 1, 0.4, 0.8, 0.2, 0.03, 0], at=[0, 0.05, 0.2, 0.35, 0.55, 0.8, 1])
    drops = bubble_cloud(take, duration_s, blend(size, 700, 3500) * falling, radius_mm=1.5, strength=falling**0.5)
    spray = spatter(take, duration_s, blend(size, 600, 3000) * falling, strength=falling**0.7, clumping=0.5)
    sheet = rush(take, duration_s, blend(size, 1800, 900), flutter_db=3) * churning
    tail = dsp.level(plunge, -4) + drops + dsp.level(spray, -3) + dsp.level(sheet, -3)
    return dsp.mix(dsp.peak(slap, take.between(-9, -2)), dsp.after(take, 0.01, dsp.peak(tail)))
