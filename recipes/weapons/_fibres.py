"""Wood, cord and rubber under load."""

from procsynth import dsp
from procsynth.library import Audio, Take


def creaking(take: Take, length_s: float, slips_hz: dsp.Curve, load: dsp.Curve) -> Audio:
    """The force of fibres that let go in bundles, no two of a size. RMS 1."""
    slips = dsp.stick_slip(take, length_s, slips_hz, pressure=load, irregularity=0.3, breaks_hz=8)
    bundles = dsp.lag(take, abs(slips), rise_s=0.0001, fall_s=0.0008) * dsp.white(take, length_s)
    return dsp.level(bundles * dsp.swell(take, length_s, rate_hz=25, depth_db=4))
