"""What the way through the air does to a sound."""

import numpy as np

from ._kernel import kernel
from .curves import per_block, stretch
from .filters import lowpass
from .take import SPEED_OF_SOUND_M_S, Audio, Curve, Take

_EAR_HEIGHT_M = 1.6
_GROUND_REFLECTION = 0.45
_AIR_CORNER_AT_100_M_HZ = 5200.0  # air at 20 °C has taken 3 dB here, and the loss grows as frequency²


def through_air(take: Take, audio: Audio, distance_m: Curve) -> Audio:
    """Dulled as by `distance_m` of air. The level is left alone."""
    far_m = distance_m if isinstance(distance_m, int | float) else per_block(distance_m, len(audio))
    corner_hz = _AIR_CORNER_AT_100_M_HZ * np.sqrt(100 / np.maximum(far_m, 0.1))
    return lowpass(take, audio, 1.4 * corner_hz, q=0.55)


def pass_by(
    take: Take, audio: Audio, *, speed_m_s: float, closest_m: float, closest_at_s: float, height_m: float = 0.5
) -> Audio:
    """The source moving past in a straight line: Doppler shift, swell, air loss and a ground echo.

    It keeps its length, and its level at the closest point, which may lie outside the clip.
    """
    mach = min(speed_m_s / SPEED_OF_SOUND_M_S, 0.8)
    heard_s = per_block([0, take.seconds(audio)], len(audio) + 32)
    along_m = mach * (SPEED_OF_SOUND_M_S * (heard_s - closest_at_s) + closest_m)
    # The distance at the moment when what is now heard left the source.
    distance_m = (np.sqrt(along_m**2 + (1 - mach**2) * closest_m**2) - mach * along_m) / (1 - mach**2)
    detour_m = np.sqrt(distance_m**2 + 4 * height_m * _EAR_HEIGHT_M) - distance_m
    sent_s = heard_s - (distance_m - distance_m[0]) / SPEED_OF_SOUND_M_S
    direct, echo = (
        _read(stretch(audio, len(audio)), stretch(times_s * take.sample_rate, len(audio)))
        for times_s in (sent_s, sent_s - detour_m / SPEED_OF_SOUND_M_S)
    )
    arriving = (direct + _GROUND_REFLECTION * echo) * stretch(closest_m / distance_m, len(audio))
    return through_air(take, arriving, distance_m)


@kernel
def _read(audio: Audio, positions: Audio) -> Audio:
    """Cubic reading between samples. Past either end the sound is mirrored, so it never runs out."""
    out = np.empty(len(positions))
    last = len(audio) - 1
    for i in range(len(positions)):
        position = abs(positions[i])
        if position > last:
            position = last - abs(position % max(2 * last, 1) - last)
        k = int(position)
        t = position - k
        a, b, c, d = audio[max(k - 1, 0)], audio[k], audio[min(k + 1, last)], audio[min(k + 2, last)]
        out[i] = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return out
