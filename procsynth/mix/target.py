"""Bringing a mix to a loudness in LUFS (ITU-R BS.1770), under the ceiling."""

import math
from collections.abc import Mapping

import numpy as np
import pyloudnorm
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from .. import dsp
from ..dsp.take import Samples
from .stems import Stem, summed

_CEILING_DB = -1.0  # leaves room for the peaks between samples, and for a lossy encoder
_MOST_LIMITING_DB = 12.0
_UNHEARD_LIMITING_DB = 1.0
_LIMITER_S = 0.008  # the gain takes this long to fall before a peak, and to rise after it
_CLOSE_ENOUGH_DB = 0.05


def bring_to_loudness(stems: Mapping[str, Stem], lufs: float, sample_rate: int) -> list[str]:
    """Returns any warnings. Peaks that would clip turn all stems down alike, so they still add up."""
    total = summed(stems.values())
    mix, peak = total.rows, np.zeros(total.length, np.float32)
    for stem in (total, *stems.values()):
        for first, rows in stem.parts():
            here = peak[first : first + rows.shape[1]]
            np.maximum(here, np.abs(rows).max(0), out=here)
    # Measured at full scale, so that the meter's gate at -70 LUFS takes nothing away.
    room_db = _CEILING_DB - 20 * math.log10(float(peak.max()) + 1e-30)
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
    for stem in stems.values():
        for first, rows in stem.parts():
            rows *= gain[first : first + rows.shape[1]]
    return warnings


def _lufs(mix: Samples, sample_rate: int) -> float:
    """A clip that is shorter than the meter's 400 ms window is measured as if it repeated."""
    repeats = -(-sample_rate // 2 // mix.shape[1])
    return max(float(pyloudnorm.Meter(sample_rate).integrated_loudness(np.tile(mix, repeats).T)), -70.0)


def _limiting(peak: Samples, sample_rate: int) -> Samples:
    """A smooth gain that keeps every peak under the ceiling. It wraps round, for the sake of loops."""
    needed = np.minimum(dsp.db(_CEILING_DB) / np.maximum(peak, 1e-12), 1)
    half = round(_LIMITER_S * sample_rate / 2)
    held = minimum_filter1d(needed, 4 * half + 1, mode="wrap")
    return uniform_filter1d(uniform_filter1d(held, 2 * half + 1, mode="wrap"), 2 * half + 1, mode="wrap")
