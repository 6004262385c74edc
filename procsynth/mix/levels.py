"""How loud each stem is, and the ceiling over their sum."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from .. import dsp
from ..dsp import Audio, Span, Take
from ..scene import Layer
from .loudness import loudness
from .stems import Stem, summed

BACKGROUND_DB = (-9.0, -6.5)  # under a foreground that never pauses, by loudness
SPARSE_LIFT_DB = 10.0  # a foreground can stand further out if the background is heard in its pauses
NOMINAL_PEAK_DB = -2.0  # before any layer's own gain
CEILING_DB = -0.3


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
