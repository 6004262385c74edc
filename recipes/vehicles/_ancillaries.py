"""The small noises by which one idling engine is told from another. Each has an RMS of 1."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take


def loose_tappet(take: Take, rpm: Audio) -> Audio:
    """One valve with too much play taps once in every two turns."""
    taps_s = dsp.cycle_times(take, take.duration_s, rpm / 120, jitter=0.005)
    cover = dsp.dense_modes(take, (take.between(500, 1500), 7000), t60_s=0.06, count=40, slope_db_octave=-1)
    speeds = dsp.db(take.noise_rng().normal(0, 1.5, len(taps_s)))
    return dsp.level(dsp.fit(take, dsp.hit(take, cover, speeds, by="catch", at_s=taps_s), take.duration_s))


def heat_shield(take: Take, rpm: Audio) -> Audio:
    """A thin sheet that rattles twice a turn, whenever the shaking finds its resonance."""
    duration_s = take.duration_s
    blows = dsp.pulses(take, duration_s, rpm / 30, jitter=0.03, shimmer_db=4)
    chatter = dsp.lag(take, np.abs(blows), rise_s=0.0002, fall_s=0.006) * dsp.white(take, duration_s)
    sheet = dsp.dense_modes(take, (600, 8000), t60_s=0.12, count=36, slope_db_octave=-1)
    return dsp.level(dsp.colour(take, chatter, sheet, amount=0.9) * dsp.swell(take, duration_s, rate_hz=2, depth_db=5))


def radiator_fan(take: Take, rpm: Audio) -> Audio:
    """Seven blades, turned by a belt half as fast again as the crank, drawing air through the fins."""
    blades = dsp.tone(take, take.duration_s, 1.5 * 7 * rpm / 60, harmonics_db=[0, -5, -8, -14])
    air = dsp.noise(take, take.duration_s, {100: -3, take.between(400, 900): 0, 2500: -12, 10_000: -34})
    return dsp.level(air + 0.3 * blades)


def timing_gears(take: Take, rpm: Audio) -> Audio:
    """The whine of the camshaft's drive and of the alternator, which follows every waver of the crank."""
    teeth, poles = take.integer(19, 40), take.between(80, 110)  # that pass in one turn of the crank
    orders = ((teeth, 1.0), (2 * teeth, 0.5), (poles, 0.5))
    return dsp.level(dsp.mix(*(gain * dsp.band(take, take.duration_s, n * rpm / 60, q=50) for n, gain in orders)))
