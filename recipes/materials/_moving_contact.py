"""A contact that moves over a surface."""

import math

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Take

_CONTROL_HZ = 500
_BANDS = 5


def travelling(take: Take, force: Audio, echo_s: Span, *, reflection: float = 0.6) -> Audio:
    """With its echo from the edge of the work or the tool, which the moving contact nears or leaves. RMS 1."""
    return dsp.level(dsp.pipe(take, force, delay_s=echo_s, feedback=reflection, damping_hz=9000))


def shifting(take: Take, audio: Audio, hz: Span, *, depth_db: float = 3.0, rate_hz: float = 12.0) -> Audio:
    """Confined to a band, in a colour that keeps changing as the sound comes from one spot after another. RMS 1."""
    slow, length_s = Take(seed=take.integer(0, 2**62), sample_rate=_CONTROL_HZ), take.seconds(audio)
    q = 1.15 * _BANDS / math.log2(hz[1] / hz[0])
    bands = []
    for index in range(_BANDS):
        middle_hz = blend((index + 0.5) / _BANDS, *hz) * dsp.swell(slow, length_s, rate_hz=rate_hz / 2, depth_db=1.5)
        strength = dsp.swell(slow, length_s, rate_hz=rate_hz, depth_db=depth_db)
        bands.append(dsp.shape(dsp.bandpass(take, audio, middle_hz, q=q), strength))
    return dsp.level(dsp.mix(*bands))
