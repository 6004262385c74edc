"""How loud each stem is, and the ceiling over their sum."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from .. import dsp
from ..dsp import Audio, Span, Take
from ..scene import Keyframes, Layer
from ..scene.curves import values_of
from .loudness import Loudness, loudness
from .stems import Stem, summed

BACKGROUND_DB = (-9.0, -6.5)  # under a foreground that never pauses, by loudness
SPARSE_LIFT_DB = 10.0  # a foreground can stand further out if the background is heard in its pauses
NOMINAL_PEAK_DB = -2.0  # before any layer's own gain
CEILING_DB = -0.3
# With fixed levels: the loudness of a foreground that never pauses, and the highest peak of any layer before its gain.
FIXED_DB, FIXED_PEAK_DB = -28.0, -8.0
_TRUE_LEVEL_DB = -4.0  # more room, for parameters to add to
_TRUE_DISTANCE_DB = (-60.0, 12.0)
_USUAL_CLIP_S = 4.0


class Fader(NamedTuple):
    """A layer's own gain, as straight lines through points in time."""

    times_s: Audio
    levels_db: Audio


def has_fixed_levels(layers: Iterable[Layer]) -> bool:
    """Whether the mix keeps one gain whatever is in it, as cues and true levels need."""
    return any(layer.name is not None or (layer.true_level and layer.role == "foreground") for layer in layers)


def level_by_role(take: Take, stem: Stem, layer: Layer, *, fixed: bool = False) -> None:
    """Brings the stem to the loudness of its role. A `fixed` level owes nothing to the clip around the sound."""
    heard = _own_loudness(take, stem) if fixed else loudness(take, stem.rows, stem.passages)
    if layer.role == "background":
        gain_db = take.between(*BACKGROUND_DB) - heard.db
    else:
        gain_db = (_TRUE_LEVEL_DB if layer.true_level else SPARSE_LIFT_DB * (1 - heard.sounding)) - heard.db
    if fixed and not layer.true_level:
        gain_db = min(gain_db, FIXED_PEAK_DB - FIXED_DB - 20 * math.log10(stem.peak() + 1e-30))
    stem.scale(dsp.db(gain_db))


def _own_loudness(take: Take, stem: Stem) -> Loudness:
    """From its first sound to its last, as if that were a clip of the usual length or more."""
    passages = stem.passages or [(0, stem.length)]
    first, end = passages[0][0], passages[-1][1]
    heard = loudness(take, stem.rows[:, first:end], [(start - first, stop - first) for start, stop in passages])
    return Loudness(heard.db, heard.sounding * min((end - first) / take.samples(_USUAL_CLIP_S), 1))


def fader(layer: Layer, usual_m: float, window_s: Span, strength_db: float = 0.0) -> Fader | None:
    """Its own gain, with those of its distance and its strength, if it has any."""
    if not (layer.gain_db or strength_db) and layer.distance_m is None:
        return None
    natural_db = _distance_gain_db(layer, usual_m) + strength_db if layer.over_background_db is None else 0.0
    levels_db = np.array(values_of(layer.gain_db)) + natural_db
    if isinstance(layer.gain_db, Keyframes):
        return Fader(np.array(list(layer.gain_db)), levels_db)
    return Fader(np.linspace(*window_s, len(levels_db)), levels_db)


def _distance_gain_db(layer: Layer, usual_m: float) -> float:
    """At its nearest. 3 dB for each doubling, not 6: reflections, and a recordist's gain, make up the rest.

    A background is mixed to its role wherever it is. A `true_level` makes up for nothing.
    """
    if layer.distance_m is None:
        return 0.0
    behind, nearest_m = layer.role == "background", min(values_of(layer.distance_m))
    if layer.true_level:
        return float(np.clip(-20 * math.log10(nearest_m / (usual_m * (1 + behind))), *_TRUE_DISTANCE_DB))
    return 0.0 if behind else float(np.clip(-10 * math.log10(nearest_m / usual_m), -15, 6))


def set_overall(stems: Mapping[str, Stem], *, fixed: bool) -> None:
    """Scales all stems alike, so they still add up and no sound is bent by a limiter.

    Faders come after this, so that a quiet sound really is quiet even when alone.
    """
    gain = dsp.db(FIXED_DB) if fixed else dsp.db(NOMINAL_PEAK_DB) / _peak(stems)
    for stem in stems.values():
        stem.scale(gain)


def keep_under_ceiling(stems: Mapping[str, Stem]) -> None:
    if (excess := _peak(stems) / dsp.db(CEILING_DB)) > 1:
        for stem in stems.values():
            stem.scale(1 / excess)


def apply(own: Fader, stem: Stem, sample_rate: int) -> None:
    if len(own.levels_db) == 1:
        stem.scale(dsp.db(own.levels_db[0]))
        return
    for first, rows in stem.blocks():
        rows *= dsp.db(np.interp(np.arange(first, first + rows.shape[1]), own.times_s * sample_rate, own.levels_db))


def _peak(stems: Mapping[str, Stem]) -> float:
    """Of the mix, or of a stem that the others happen to cancel: each may go into a file of integers."""
    return max(*(stem.peak() for stem in (summed(stems.values()), *stems.values())), 1e-12)
