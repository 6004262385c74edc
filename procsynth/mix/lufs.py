"""Loudness by ITU-R BS.1770: measuring it, and reaching it with a limiter."""

import math
from collections.abc import Collection

import numpy as np
import pyloudnorm
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from .. import dsp
from ..dsp.take import Samples
from ..scene import Settings
from .stems import Stem, summed
from .true_peak import raise_to_true_peaks

_MOST_LIMITING_DB = 12.0
_UNHEARD_LIMITING_DB = 1.0
_LIMITER_S = 0.008  # the gain takes this long to fall before a peak, and to rise after it
_CLOSE_ENOUGH_DB = 0.05
_MOMENT_S = 0.4
_CHUNK_S = 20.0  # of a long clip, metered at once
# The two filters of the K curve, by their gain in dB, Q, frequency in Hz and shape, and its gain at 1 kHz.
_K_FILTERS = ((4.0, 0.5**0.5, 1500.0, "high_shelf"), (0.0, 0.5, 38.0, "high_pass"))
_K_GAIN_DB = 0.691


def bring_to_loudness(stems: Collection[Stem], settings: Settings, ceiling_db: float) -> list[str]:
    """Returns any warnings. Peaks that would pass the ceiling turn all stems down alike."""
    lufs, total = settings.lufs or 0.0, summed(stems)
    mix, peak = total.rows, np.zeros(total.length, np.float32)
    for row in mix:
        raise_to_true_peaks(peak, row, total.peak() * dsp.db(-_MOST_LIMITING_DB))
    for stem in stems:
        for first, rows in stem.parts():
            here = peak[first : first + rows.shape[1]]
            np.maximum(here, np.abs(rows).max(0), out=here)
    # Measured at full scale, so that the meter's gate at -70 LUFS takes nothing away.
    top_db = -20 * math.log10(float(peak.max()) + 1e-30)
    room_db = top_db + ceiling_db
    gain_db = top_db + lufs - _integrated_lufs(mix * dsp.db(top_db), settings)
    for _ in range(12):
        used_db = min(gain_db, room_db + _MOST_LIMITING_DB)
        gain = dsp.db(used_db) * _limiting(peak * dsp.db(used_db - ceiling_db), settings.sample_rate)
        short_db = lufs - _integrated_lufs(mix * gain, settings)
        if abs(short_db) < _CLOSE_ENOUGH_DB or used_db < gain_db:
            break
        gain_db += short_db * (1.5 if used_db > room_db else 1)
    warnings = []
    if used_db - room_db > _UNHEARD_LIMITING_DB:
        warnings.append(f"peaks were turned down by up to {used_db - room_db:.1f} dB for the sake of {lufs:g} LUFS")
    if abs(short_db) > 4 * _CLOSE_ENOUGH_DB:
        warnings.append(f"the loudness is {lufs - short_db:.1f} LUFS; more would flatten the sound")
    for stem in stems:
        for first, rows in stem.parts():
            rows *= gain[first : first + rows.shape[1]]
    return warnings


def highest_momentary_lufs(mix: Samples, settings: Settings) -> float:
    """Of the loudest 400 ms. Silence follows a clip, unless it is a loop."""
    rate, highest = settings.sample_rate, 1e-30
    moment, chunk = round(_MOMENT_S * rate), round(_CHUNK_S * rate)
    filters = [pyloudnorm.IIRfilter(gain_db, q, hz, rate, shape) for gain_db, q, hz, shape in _K_FILTERS]
    for first in range(0, mix.shape[1], chunk):
        places = np.arange(first - moment, min(first + chunk, mix.shape[1]) + moment)
        rows = mix.take(places, axis=1, mode="wrap") * (settings.loop | (places >= 0) & (places < mix.shape[1]))
        for one in filters:
            rows = one.apply_filter(rows)
        energy = np.cumsum(np.square(rows[:, moment:]).sum(0))  # by then the filters have settled
        highest = max(highest, float((energy[moment:] - energy[:-moment]).max()), float(energy[moment - 1]))
    return 10 * math.log10(highest / moment) - _K_GAIN_DB


def _integrated_lufs(mix: Samples, settings: Settings) -> float:
    """A clip that is shorter than the meter's window is measured as if it repeated, or a one-shot with silence."""
    rate = settings.sample_rate
    if settings.one_shot:
        mix = np.pad(mix, ((0, 0), (0, max(math.ceil(_MOMENT_S * rate) - mix.shape[1], 0))))
    else:
        mix = np.tile(mix, -(-rate // 2 // mix.shape[1]))
    return max(float(pyloudnorm.Meter(rate).integrated_loudness(mix.T)), -70.0)


def _limiting(peak: Samples, sample_rate: int) -> Samples:
    """A smooth gain that keeps every peak under 1. It wraps round, for the sake of loops."""
    needed = np.minimum(1 / np.maximum(peak, 1e-12), 1)
    half = round(_LIMITER_S * sample_rate / 2)
    held = minimum_filter1d(needed, 4 * half + 1, mode="wrap")
    return uniform_filter1d(uniform_filter1d(held, 2 * half + 1, mode="wrap"), 2 * half + 1, mode="wrap")
