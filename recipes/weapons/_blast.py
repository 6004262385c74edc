"""A sudden release of gas: the shock front, the fireball behind it, and the roll that follows."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take


def shock(take: Take, positive_s: float) -> Audio:
    """Friedlander's wave: a jump in pressure that lasts `positive_s`, then a longer, weaker suction."""
    age = dsp.time(take, 9 * positive_s) / positive_s
    return dsp.lowpass(take, dsp.after(take, 0.0005, (1 - age) * np.exp(-age)), 0.8 * take.top_hz)


def supersonic_crack(take: Take, width_s: float) -> Audio:
    """The N-shaped wave of something that outruns sound: a bullet, the tip of a whip."""
    jumps = dsp.impulses(take, width_s + 0.006, [0.001, 0.001 + width_s])
    return dsp.peak(dsp.lowpass(take, jumps, 0.4 / width_s, q=0.3) - dsp.lowpass(take, jumps, 0.1 / width_s, q=0.3))


def roar(take: Take, length_s: float, *, peak_hz: float, top_hz: float, slope_db_octave: float = -4.5) -> Audio:
    """Turbulent gas, dying away; its small eddies, and so its treble, go first. Peaks at 1."""
    octaves = float(np.log2(16_000 / peak_hz))
    gas = dsp.noise(take, length_s, {peak_hz / 3: -5, peak_hz: 0, 16_000: slope_db_octave * octaves})
    cooling_hz = dsp.blend(dsp.curve(take, length_s, [0, 0.55, 0.8, 1]), top_hz, max(top_hz / 8, 1.5 * peak_hz))
    billows = dsp.swell(take, length_s, rate_hz=25 / length_s, depth_db=3)
    return dsp.peak(dsp.lowpass(take, gas, cooling_hz, q=0.55) * billows * dsp.decay(take, length_s))


def roll(take: Take, length_s: float, *, peak_hz: float, top_hz: float) -> Audio:
    """What only a very loud bang raises: scatter from ground and air far beyond the place itself."""
    return dsp.fade(take, roar(take, length_s, peak_hz=peak_hz, top_hz=top_hz), in_s=0.03)
