"""Soft, dead things: flesh, cloth and crumbs, none of which rings for long."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Contact, Curve, Take

SMACK = Contact(0.00014, chatter_s=0.05, noise_db=-8)  # skin landing flat
FLOP = Contact(0.0015, chatter_s=0.14, noise_db=-10)  # the weight of a limb arriving
POP = Contact(0.00009, chatter_s=0.005, noise_db=-16)  # a wet film or a bubble giving way
_SWING = dsp.glide([0, 0.8, 1, 0.55, 0.25, 0], ease=0.2)  # a limb gathers speed sooner than it loses it


def crumbs(take: Take, duration_s: float, rate_hz: Curve, hz: float, *, octaves: float = 0.8, q: float = 6) -> Audio:
    """Small things shifting or breaking, each with a brief note of its own some `octaves` from `hz`. RMS 1."""
    times_s, rng = dsp.random_times(take, duration_s, rate_hz, clumping=0.3), take.noise_rng()
    notes_hz = hz * 2 ** rng.normal(0, octaves, len(times_s))
    gain = np.copysign(dsp.db(rng.normal(0, 7, len(times_s))), rng.random(len(times_s)) - 0.5)
    notes = dsp.grains(take, duration_s, times_s, hz=notes_hz, t60_s=2.2 * q / notes_hz, gain=gain)
    return dsp.level(dsp.highpass(take, notes, hz / 4))


def grinding(take: Take, duration_s: float, rate_hz: Curve, hz: float) -> Audio:
    """Dry pieces forced past one another. Each slip is a click in every band, and only some ring near `hz`. RMS 1."""
    slips = dsp.crackle(take, duration_s, rate_hz, hz=(hz / 5, 6 * hz), t60_s=0.004, spread_db=6, clumping=0.3)
    slips = dsp.level(dsp.bandpass(take, slips, hz, q=0.5))
    return dsp.level(slips + 0.8 * crumbs(take, duration_s, rate_hz, hz, octaves=0.6))


class Clothes:
    """What someone wears, or an animal's coat and tack. Each movement is a stretch of one long rustle."""

    def __init__(self, take: Take, lasts_s: float = 2.0) -> None:
        self.take = take
        self.brushing = dsp.band(take, lasts_s, 350, q=0.25) + 0.3 * crumbs(take, lasts_s, 25, 1200)

    def move(self, duration_s: float, level_db: float) -> Audio:
        """Cloth brushing cloth as a limb moves, at that RMS."""
        length = self.take.samples(duration_s)
        first = int(self.take.between(0, 1) * max(len(self.brushing) - length, 0))
        return dsp.level(dsp.shape(self.brushing[first : first + length], _SWING), level_db)


def clothing(take: Take, duration_s: float) -> Audio:
    """One movement of `Clothes`. RMS 1."""
    return Clothes(take, duration_s).move(duration_s, 0)
