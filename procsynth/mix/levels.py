"""How loud each stem is, and the ceiling over their sum."""

import math
from collections.abc import Mapping

import numpy as np

from .. import dsp
from ..dsp import Audio, Span, Take
from ..scene import Layer, Settings
from .loudness import loudness

BACKGROUND_DB = (-9.0, -6.5)  # under a foreground that never pauses, by loudness
SPARSE_LIFT_DB = 6.0  # a foreground can stand further out if the background is heard in its pauses
FLOOR_DB = (-47.0, -39.0)
_MOST_FLOOR_RISE_DB = 12.0
NOMINAL_PEAK_DB = -2.0  # before any layer's own gain
CEILING_DB = -0.3
_FLOOR_SPECTRUM_DB = {40.0: 0.0, 120.0: -3.0, 1000.0: -20.0, 6000.0: -31.0, 16_000.0: -35.0}


def levelled(take: Take, audio: Audio, layer: Layer) -> Audio:
    """At the loudness of its role, in place."""
    heard = loudness(take, audio)
    behind = layer.role == "background"
    target_db = take.between(*BACKGROUND_DB) if behind else SPARSE_LIFT_DB * (1 - heard.sounding)
    audio *= float(dsp.db(target_db - heard.db))
    return audio


def layer_gain_db(layer: Layer, usual_m: float, window_s: Span, settings: Settings) -> float | Audio:
    """Its own gain and that of its distance; one for each sample, if it follows a curve."""
    if not isinstance(layer.gain_db, tuple):
        return layer.gain_db + _distance_gain_db(layer, usual_m)
    seconds = dsp.time(Take(sample_rate=settings.sample_rate), settings.duration_s)
    followed_db = np.interp(seconds, np.linspace(*window_s, len(layer.gain_db)), layer.gain_db)
    return followed_db + _distance_gain_db(layer, usual_m)


def _distance_gain_db(layer: Layer, usual_m: float) -> float:
    """3 dB for each doubling, not 6: reflections, and a recordist's gain, make up the rest."""
    if layer.distance_m is None or layer.role == "background":
        return 0.0
    return float(np.clip(-10 * math.log10(layer.distance_m / usual_m), -15, 6))


def floor_level_db(take: Take, usual_m: float) -> float:
    """A sound that is recorded from close up is a quiet one, so the place is less far under it."""
    return take.between(*FLOOR_DB) + float(np.clip(15 * math.log10(2.5 / usual_m), 0, _MOST_FLOOR_RISE_DB))


def floor(take: Take, duration_s: float) -> Audio:
    """The far, steady rumble of any real place."""
    return dsp.noise(take, duration_s, _FLOOR_SPECTRUM_DB)


def master(stems: Mapping[str, Audio], gains_db: Mapping[str, float | Audio], *, ceiling: bool) -> dict[str, Audio]:
    """Scales all stems alike and in place, so they still add up and no sound is bent by a limiter.

    Gains come after the peak is set, so that a quiet sound really is quiet even when alone.
    """
    nominal = dsp.db(NOMINAL_PEAK_DB) / _peak(stems)
    for name, stem in stems.items():
        stem *= np.asarray(nominal * 10 ** (gains_db.get(name, 0.0) / 20), stem.dtype)
    if ceiling and any(map(np.any, gains_db.values())) and (excess := _peak(stems) / float(dsp.db(CEILING_DB))) > 1:
        for stem in stems.values():
            stem /= excess
    return dict(stems)


def _peak(stems: Mapping[str, Audio]) -> float:
    """Of the mix, or of a stem that the others happen to cancel: each may go into a file of integers."""
    first, *others = stems.values()
    mix = first.copy()
    for stem in others:
        mix += stem
    return max(*(float(max(audio.max(), -audio.min())) for audio in (mix, first, *others)), 1e-12)
