"""The balance of a spectrum. An amount runs from -1 to 1."""

from collections.abc import Mapping

import numpy as np
from scipy import fft

from ..curves import blend, db, wobble
from ..filters import bandpass, emphasise, highpass, lowpass
from ..take import Audio, Take
from .measuring import Register, register

_BRIGHT_DB, _DEEP_DB, _THIN_DB = 13.0, 13.0, 24.0
_TONAL_OCTAVES = 0.8
_RICH_OCTAVES = 1.6  # a spectrum this wide has treble enough to lift
_BRIGHT_OVERTONES_DB: Mapping[float, float] = {2: -13.0, 3: -16.0, 4: -21.0, 5: -25.0}
_CLIPPING_OVERTONES_DB: Mapping[float, float] = {2: -14.0, 3: -6.0, 5: -10.0, 7: -14.0, 9: -17.0}
_PRESENCE_HZ = 3200.0  # the ear canal's resonance, where loud sound hurts first
_HARSH_DB, _WARM_DB = 11.0, 10.0
_ROUGHEST_HZ, _ROUGH_DEPTH = 70.0, 0.55  # the beating that the ear finds roughest


def brightened(take: Take, audio: Audio, amount: float) -> Audio:
    """More or less of what lies above its centre. A sound with little there is given overtones."""
    found = register(take, audio)
    if amount < 0:
        dulled = shelved(take, audio, 1.2 * found.centre_hz, above_db=_BRIGHT_DB * amount)
        return shelved(take, dulled, 3.5 * found.centre_hz, above_db=_BRIGHT_DB * amount)
    lack = max(1 - found.spread_octaves / _RICH_OCTAVES, 0)
    if lack:
        audio = audio + min(2 * lack, 1) * amount * overtones(take, audio, found, _BRIGHT_OVERTONES_DB)
    return shelved(take, audio, max(1.6 * found.centre_hz, 500), above_db=_BRIGHT_DB * amount)


def weighted(take: Take, audio: Audio, amount: float) -> Audio:
    """More or less of its own low end."""
    found = register(take, audio)
    if amount < 0:
        return shelved(take, audio, 0.6 * found.centre_hz, above_db=-_THIN_DB * amount)
    deepened = shelved(take, audio, max(1.3 * found.low_hz, 110), above_db=-_DEEP_DB * amount)
    return highpass(take, deepened, blend(amount, 10, 35))  # or the lift is spent on what nobody hears


def harshened(take: Take, audio: Audio, amount: float) -> Audio:
    """Harsh is overdriven, rough and piercing. Warm is full in the low middle, with its edge taken off."""
    found = register(take, audio)
    if amount < 0:
        edge_hz = float(np.clip(4 * found.centre_hz, 500, max(_PRESENCE_HZ, 1.5 * found.centre_hz)))
        audio = emphasise(take, audio, max(found.low_hz, 160), gain_db=-0.5 * _WARM_DB * amount, q=0.6)
        audio = emphasise(take, audio, edge_hz, gain_db=0.5 * _WARM_DB * amount, q=0.7)
        return shelved(take, audio, 0.7 * edge_hz, above_db=0.7 * _WARM_DB * amount)
    driven = audio + amount * overtones(take, audio, found, _CLIPPING_OVERTONES_DB)
    edge_hz = float(np.clip(6 * found.centre_hz, 900, max(_PRESENCE_HZ, found.centre_hz)))
    if found.spread_octaves < _TONAL_OCTAVES:  # lifting a tone's own band would only make it purer
        edge_hz = min(max(edge_hz, 3 * found.strongest_hz), 0.8 * take.top_hz)
    edge = bandpass(take, driven, edge_hz, q=0.9)
    beating = 1 + _ROUGH_DEPTH * wobble(take, take.seconds(edge), rate_hz=_ROUGHEST_HZ, unevenness=0.3)
    return driven + (db(_HARSH_DB * amount) - 1) * edge * beating


def shelved(take: Take, audio: Audio, hz: float, *, above_db: float) -> Audio:
    """With a smooth step of `above_db` in its spectrum, half of which is done at `hz`."""
    half = db(above_db / 2)
    corner_hz = min(min(hz, 0.5 * take.top_hz) * np.sqrt(half), take.top_hz)
    low, band, high = (part(take, audio, float(corner_hz), q=0.6) for part in (lowpass, bandpass, highpass))
    return low / half + band + high * half


def overtones(take: Take, audio: Audio, found: Register, levels_db: Mapping[float, float]) -> Audio:
    """Partials at multiples of the strongest band's frequency, which follow its level.

    Unlike clipping, they are as strong in a tail as at the peak, and those that would alias are left out.
    """
    size = fft.next_fast_len(len(audio) + take.samples(0.05))
    core = bandpass(take, bandpass(take, audio, found.strongest_hz, q=0.8), found.strongest_hz, q=0.8)
    analytic = fft.ifft(2 * fft.rfft(core.astype(np.float32), size), size)[: len(audio)]
    level, phase = np.abs(analytic), np.unwrap(np.angle(analytic).astype(np.float64))
    made = np.zeros(len(audio))
    for ratio, level_db in levels_db.items():
        if 1.2 * ratio * found.strongest_hz < take.top_hz:
            made += db(level_db) * np.cos(ratio * phase)
    return highpass(take, made * level, found.strongest_hz)
