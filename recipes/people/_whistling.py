"""The tone of a whistle through the lips or fingers."""

from procsynth import dsp
from procsynth.library import Audio, Take


def blown(take: Take, length_s: float, pitch_hz: dsp.Curve, flow: dsp.Curve) -> Audio:
    """A nearly pure tone, shaken by the turbulence that drives it."""
    steered_hz = dsp.lag(take, dsp.curve(take, length_s, pitch_hz), rise_s=0.012)
    unsteady_st = dsp.wander(take, length_s, rate_hz=11, depth=0.14) + dsp.wander(
        take, length_s, rate_hz=90, depth=0.05
    )
    hz = steered_hz * dsp.semitones(unsteady_st)
    tone = dsp.tone(take, length_s, hz, harmonics_db=[0, -33, -42]) * dsp.swell(
        take, length_s, rate_hz=25, depth_db=1.3
    )
    air = dsp.level(dsp.band(take, length_s, hz, q=14), -24) + dsp.level(dsp.band(take, length_s, 3500, q=0.6), -40)
    return dsp.fade(take, dsp.shape(tone + air, flow), in_s=0.02, out_s=0.04)
