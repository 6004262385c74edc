"""Bringing a mix to a loudness in LUFS (ITU-R BS.1770), under the ceiling."""

from collections.abc import Mapping

import numpy as np
import pyloudnorm
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from .. import dsp
from ..dsp import Audio

_CEILING_DB = -1.0  # leaves room for the peaks between samples, and for a lossy encoder
_MOST_LIMITING_DB = 12.0
_UNHEARD_LIMITING_DB = 1.0
_LIMITER_S = 0.008  # the gain takes this long to fall before a peak, and to rise after it
_CLOSE_ENOUGH_DB = 0.05


def at_loudness(stems: Mapping[str, Audio], lufs: float, sample_rate: int) -> tuple[dict[str, Audio], list[str]]:
    """The stems, and any warnings. Peaks that would clip turn all stems down alike, so they still add up."""
    mix = np.sum(list(stems.values()), axis=0)
    peak = np.max([np.abs(audio).max(0) for audio in (mix, *stems.values())], axis=0)
    # Measured at full scale, so that the meter's gate at -70 LUFS takes nothing away.
    room_db = _CEILING_DB - 20 * np.log10(peak.max() + 1e-30)
    gain_db = room_db + lufs - _lufs(mix * dsp.db(room_db), sample_rate)
    for _ in range(12):
        used_db = min(gain_db, room_db + _MOST_LIMITING_DB)
        gain = dsp.db(used_db) * _limiting(peak * dsp.db(used_db), sample_rate)
        short_db = lufs - _lufs(mix * gain, sample_rate)
        if abs(short_db) < _CLOSE_ENOUGH_DB or used_db < gain_db:
            break
        gain_db += short_db * (1.5 if used_db > room_db else 1)
    warnings = []
    if used_db - room_db > _UNHEARD_LIMITING_DB:
        warnings.append(f"peaks were turned down by up to {used_db - room_db:.1f} dB for the sake of {lufs:g} LUFS")
    if abs(short_db) > 4 * _CLOSE_ENOUGH_DB:
        warnings.append(f"the loudness is {lufs - short_db:.1f} LUFS; more would flatten the sound")
    return {name: stem * gain for name, stem in stems.items()}, warnings


def _lufs(mix: Audio, sample_rate: int) -> float:
    """A clip that is shorter than the meter's 400 ms window is measured as if it repeated."""
    repeats = -(-sample_rate // 2 // mix.shape[1])
    return max(float(pyloudnorm.Meter(sample_rate).integrated_loudness(np.tile(mix, repeats).T)), -70.0)


def _limiting(peak: Audio, sample_rate: int) -> Audio:
    """A smooth gain that keeps every peak under the ceiling. It wraps round, for the sake of loops."""
    needed = np.minimum(dsp.db(_CEILING_DB) / np.maximum(peak, 1e-12), 1)
    half = round(_LIMITER_S * sample_rate / 2)
    held = minimum_filter1d(needed, 4 * half + 1, mode="wrap")
    return uniform_filter1d(uniform_filter1d(held, 2 * half + 1, mode="wrap"), 2 * half + 1, mode="wrap")
