"""Soft, dead things meeting: flesh, soles, cloth and crumbs, none of which rings for long."""

from procsynth import dsp
from procsynth.dsp import Audio, Curve, Take


def pat(take: Take, hz: float, length_s: float, *, q: float = 1.2) -> Audio:
    """One dead impact, strongest about `hz`. Peaks at 1."""
    contact = dsp.burst(take, length_s, (100, 12_000), attack_s=min(0.0005, length_s / 20))
    ringing = dsp.bandpass(take, dsp.fit(take, contact, length_s + 3 * q / hz), hz, q=q)
    return dsp.peak(dsp.lowpass(take, ringing, 6 * hz, q=0.5))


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
