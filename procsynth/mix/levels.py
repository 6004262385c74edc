"""How loud each stem is, and the ceiling over their sum."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .. import dsp
from ..dsp import Audio, Span, Take
from ..dsp.noises import shaped_noise
from ..dsp.take import Samples
from ..scene import Layer
from . import looping
from .loudness import loudness
from .stems import Stem, summed

BACKGROUND_DB = (-9.0, -6.5)  # under a foreground that never pauses, by loudness
SPARSE_LIFT_DB = 6.0  # a foreground can stand further out if the background is heard in its pauses
FLOOR_DB = (-47.0, -39.0)
_MOST_FLOOR_RISE_DB = 12.0
_RUMBLE_S = 40.0
_FLOOR_OVERLAP_S = 0.1  # where a loop comes round
NOMINAL_PEAK_DB = -2.0  # before any layer's own gain
CEILING_DB = -0.3
_FLOOR_SPECTRUM_DB = {40.0: 0.0, 120.0: -3.0, 1000.0: -20.0, 6000.0: -31.0, 16_000.0: -35.0}


class Fader(NamedTuple):
    """A layer's own gain, as straight lines through points in time."""

    times_s: Audio
    levels_db: Audio


def level_by_role(take: Take, stem: Stem, layer: Layer) -> None:
    """Brings the stem to the loudness of its role."""
    heard = loudness(take, stem.rows, stem.passages)
    behind = layer.role == "background"
    target_db = take.between(*BACKGROUND_DB) if behind else SPARSE_LIFT_DB * (1 - heard.sounding)
    stem.scale(dsp.db(target_db - heard.db))


def fader(layer: Layer, usual_m: float, window_s: Span) -> Fader | None:
    """Its own gain and that of its distance, if it has any."""
    if not layer.gain_db and layer.distance_m is None:
        return None
    levels_db = np.atleast_1d(layer.gain_db) + _distance_gain_db(layer, usual_m)
    return Fader(np.linspace(*window_s, len(levels_db)), levels_db)


def _distance_gain_db(layer: Layer, usual_m: float) -> float:
    """3 dB for each doubling, not 6: reflections, and a recordist's gain, make up the rest."""
    if layer.distance_m is None or layer.role == "background":
        return 0.0
    return float(np.clip(-10 * math.log10(layer.distance_m / usual_m), -15, 6))


def floor(take: Take, channels: int, duration_s: float, usual_m: float, *, loop: bool) -> Stem:
    """The far, steady rumble of any real place.

    A sound that is recorded from close up is a quiet one, so the place is less far under it.
    """
    level_db = take.between(*FLOOR_DB) + min(max(15 * math.log10(2.5 / usual_m), 0), _MOST_FLOOR_RISE_DB)
    stem = Stem(channels, take.samples(duration_s))
    length = take.samples(duration_s + _FLOOR_OVERLAP_S * loop)
    rumble, rumble_db = _rumble(take.sample_rate)
    spare = len(rumble) // channels - length
    for channel, row in enumerate(stem.claim(0, stem.length)):
        if spare > length:
            noise = rumble[channel * (spare + length) + take.integer(0, spare) :][:length]
        else:
            noise = shaped_noise(take, length, _FLOOR_SPECTRUM_DB)
        np.multiply(looping.crossfade_ends(noise, stem.length), dsp.db(level_db - rumble_db), out=row)
    return stem


@lru_cache(maxsize=2)
def _rumble(sample_rate: float) -> tuple[Samples, float]:
    """Noise from which the floors of short clips are cut, and its loudness, which any other such noise shares."""
    take = Take(sample_rate=sample_rate)
    noise = shaped_noise(take, take.samples(_RUMBLE_S), _FLOOR_SPECTRUM_DB)
    return noise, loudness(take, noise).db


def master(stems: Mapping[str, Stem], faders: Mapping[str, Fader | None], sample_rate: int, *, ceiling: bool) -> None:
    """Scales all stems alike, so they still add up and no sound is bent by a limiter.

    Faders come after the peak is set, so that a quiet sound really is quiet even when alone.
    """
    nominal = dsp.db(NOMINAL_PEAK_DB) / _peak(stems)
    for name, stem in stems.items():
        stem.scale(nominal)
        if own := faders.get(name):
            _apply(own, stem, sample_rate)
    if ceiling and any(faders.values()) and (excess := _peak(stems) / dsp.db(CEILING_DB)) > 1:
        for stem in stems.values():
            stem.scale(1 / excess)


def _apply(own: Fader, stem: Stem, sample_rate: int) -> None:
    if len(own.levels_db) == 1:
        stem.scale(dsp.db(own.levels_db[0]))
        return
    for first, rows in stem.parts():
        rows *= dsp.db(np.interp(np.arange(first, first + rows.shape[1]), own.times_s * sample_rate, own.levels_db))


def _peak(stems: Mapping[str, Stem]) -> float:
    """Of the mix, or of a stem that the others happen to cancel: each may go into a file of integers."""
    return max(*(stem.peak() for stem in (summed(stems.values()), *stems.values())), 1e-12)
