"""What the way through the air does to a sound."""

import numpy as np

from ._kernel import BLOCK, Out, kernel
from .curves import per_block, points_of
from .filters import lowpass
from .take import SPEED_OF_SOUND_M_S, Audio, Curve, Take

_EAR_HEIGHT_M = 1.6
_GROUND_REFLECTION = 0.45
_AIR_CORNER_AT_100_M_HZ = 5200.0  # air at 20 °C has taken 3 dB here, and the loss grows as frequency²


def through_air(take: Take, audio: Audio, distance_m: Curve) -> Audio:
    """Dulled as by a stretch of air. The level is left alone.

    Args:
        distance_m: From 0. At 100 m, about 3 dB is lost at 5 kHz.

    Example:
        >>> far_crack = dsp.through_air(take, dsp.burst(take, 0.1, (100, 12_000)), 800)
    """
    far_m = distance_m if isinstance(distance_m, int | float) else per_block(distance_m, len(audio))
    corner_hz = _AIR_CORNER_AT_100_M_HZ * np.sqrt(100 / np.maximum(far_m, 0.1))
    return lowpass(take, audio, 1.4 * corner_hz, q=0.55)


def pass_by(
    take: Take, audio: Audio, *, speed_m_s: float, closest_m: float, closest_at_s: float, height_m: float = 0.5
) -> Audio:
    """The source moving past in a straight line: Doppler shift, swell, air loss and a ground echo.

    It keeps its length, and its level at the closest point, which may lie outside the clip.

    Args:
        speed_m_s: From 0. It is held to 80% of the speed of sound.
        closest_m: How near it comes, above 0.
        closest_at_s: When it is heard from there.
        height_m: Of the source above the ground, from 0. The higher it is, the more the echo ripples the spectrum.

    Example:
        >>> car = dsp.pass_by(take, dsp.engine(take, 3.0, 2500), speed_m_s=20, closest_m=6, closest_at_s=1.5)
    """
    mach = min(speed_m_s / SPEED_OF_SOUND_M_S, 0.8)
    heard_s = np.arange(len(audio) // BLOCK + 2) * (BLOCK / take.sample_rate)
    along_m = mach * (SPEED_OF_SOUND_M_S * (heard_s - closest_at_s) + closest_m)
    # The distance at the moment when what is now heard left the source.
    distance_m = (np.sqrt(along_m**2 + (1 - mach**2) * closest_m**2) - mach * along_m) / (1 - mach**2)
    detour_m = np.sqrt(distance_m**2 + 4 * height_m * _EAR_HEIGHT_M) - distance_m
    sent_s = heard_s - (distance_m - distance_m[0]) / SPEED_OF_SOUND_M_S
    direct, echo = sent_s * take.sample_rate, (sent_s - detour_m / SPEED_OF_SOUND_M_S) * take.sample_rate
    # Past either end the sound is mirrored, so it never runs out.
    paths = np.array([direct, echo])
    before, after = 2 - int(min(paths.min(), 0)), max(int(paths.max()) + 4 - len(audio), 0)
    out, gain = np.zeros(len(direct) * BLOCK), closest_m / distance_m
    mirrored = np.pad(points_of(audio), (before, after), "reflect")
    for path, share in zip(paths, (1.0, _GROUND_REFLECTION), strict=True):
        _arriving(out, mirrored, path + before, gain * share)
    return through_air(take, out[: len(audio)], distance_m)


@kernel
def _arriving(out: Out, audio: Audio, positions: Audio, gains: Audio) -> None:
    """The curves hold where each block starts reading, and how loud it is there. Reading between samples is cubic."""
    for block in range(len(gains) - 1):
        step, growth = (positions[block + 1] - positions[block]) / BLOCK, (gains[block + 1] - gains[block]) / BLOCK
        for i in range(BLOCK):
            position = positions[block] + step * i
            k = int(position)
            t, at = position - k, np.uint64(k - 1)
            a, b, c, d = audio[at], audio[at + np.uint64(1)], audio[at + np.uint64(2)], audio[at + np.uint64(3)]
            heard = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
            out[np.uint64(block * BLOCK + i)] += heard * (gains[block] + growth * i)
