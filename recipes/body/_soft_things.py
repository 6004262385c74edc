"""Soft, dead things: flesh, cloth and crumbs, none of which rings for long."""

from procsynth import dsp
from procsynth.dsp import Audio, Contact, Curve, Take

SMACK = Contact(0.00014, chatter_s=0.05, noise_db=-8)  # skin landing flat
FLOP = Contact(0.0015, chatter_s=0.14, noise_db=-10)  # the weight of a limb arriving
POP = Contact(0.00009, chatter_s=0.005, noise_db=-16)  # a wet film or a bubble giving way


def crumbs(take: Take, duration_s: float, rate_hz: Curve, hz: float, *, octaves: float = 0.8, q: float = 6) -> Audio:
    """Small things shifting or breaking, each with a brief note of its own some `octaves` from `hz`. RMS 1."""
    times_s, rng = dsp.random_times(take, duration_s, rate_hz, clumping=0.3), take.noise_rng()
    notes_hz = hz * 2 ** rng.normal(0, octaves, len(times_s))
    gain = dsp.db(rng.normal(0, 7, len(times_s))) * rng.choice([-1, 1], len(times_s))
    notes = dsp.grains(take, duration_s, times_s, hz=notes_hz, t60_s=2.2 * q / notes_hz, gain=gain)
    return dsp.level(dsp.highpass(take, notes, hz / 4))


def clothing(take: Take, duration_s: float) -> Audio:
    """Cloth brushing cloth as a limb moves. RMS 1."""
    brushing = dsp.band(take, duration_s, 350, q=0.25)
    return dsp.level(dsp.shape(brushing + 0.3 * crumbs(take, duration_s, 25, 1200), [0, 1, 1, 1, 0]))
