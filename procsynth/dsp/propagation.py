"""What the way through the air does to a sound."""

import math
from functools import lru_cache

import numpy as np

from ._kernel import BLOCK, TINY, Out, flat, kernel
from .curves import per_block, points_of
from .take import SPEED_OF_SOUND_M_S, Audio, Curve, Take

_EAR_HEIGHT_M = 1.6
_GROUND_REFLECTION = 0.45
_AIR_POLES = 8
_MATCHED_LOSS_DB, _HIGHEST_MATCHED_HZ = 10.0, 9000.0  # where the filter gives the standard's loss exactly
_TABLED_M = np.geomspace(0.1, 100_000, 121)


def through_air(take: Take, audio: Audio, distance_m: Curve) -> Audio:
    """Dulled as by a stretch of air at 20 °C and 50% humidity, after ISO 9613-1. The bass is left alone.

    Args:
        distance_m: From 0. At 8 kHz, 30 m takes 3 dB; at 4 kHz, 1 km takes 30.

    Example:
        >>> far_crack = dsp.through_air(take, dsp.burst(take, 0.1, (100, 12_000)), 800)
    """
    far_m = distance_m if isinstance(distance_m, int | float) else per_block(distance_m, len(audio))
    out = np.empty(len(audio))
    _smoothed(out, flat(audio), flat(np.interp(far_m, _TABLED_M, _air_shares(take.sample_rate))))
    return out


def air_loss_db_m(hz: Audio) -> Audio:
    """ISO 9613-1 at 20 °C and 50% humidity: viscosity, and the relaxation of oxygen and of nitrogen."""
    kelvin, vapour_percent = 293.15, 1.153
    oxygen_hz = 24 + 40_400 * vapour_percent * (0.02 + vapour_percent) / (0.391 + vapour_percent)
    nitrogen_hz = 9 + 280 * vapour_percent
    oxygen = 0.01275 * math.exp(-2239.1 / kelvin) / (oxygen_hz + hz**2 / oxygen_hz)
    nitrogen = 0.1068 * math.exp(-3352 / kelvin) / (nitrogen_hz + hz**2 / nitrogen_hz)
    return 8.686 * hz**2 * (1.84e-11 + oxygen + nitrogen)


@lru_cache(maxsize=8)
def _air_shares(sample_rate: float) -> Audio:
    """For each tabled distance, how far each pole moves towards its input in one sample."""
    hz = np.geomspace(20, min(_HIGHEST_MATCHED_HZ, 0.3 * sample_rate), 100)
    matched_hz = np.interp(_MATCHED_LOSS_DB / _TABLED_M, air_loss_db_m(hz), hz)
    pole_db = air_loss_db_m(matched_hz) * _TABLED_M / _AIR_POLES
    dulling = (10 ** (pole_db / 10) - 1) / np.sin(np.pi * matched_hz / sample_rate) ** 2
    return 2 / (1 + np.sqrt(1 + dulling))


@kernel
def _smoothed(out: Out, audio: Audio, shares: Audio) -> None:
    """Eight one-pole filters in a row, with a share for each block or one for all."""
    a = b = c = d = e = f = g = h = 0.0
    for i in range(len(audio)):
        moved = shares[min(i // BLOCK, len(shares) - 1)]
        kept = 1 - moved
        a = kept * a + moved * (audio[i] + TINY)
        b = kept * b + moved * a
        c = kept * c + moved * b
        d = kept * d + moved * c
        e = kept * e + moved * d
        f = kept * f + moved * e
        g = kept * g + moved * f
        h = kept * h + moved * g
        out[i] = h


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
