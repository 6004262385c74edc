"""Trimming a one-shot to the time from its first sound until it has died away."""

import numpy as np

from .. import dsp
from ..dsp import Take
from ..dsp.curves import taper
from .stems import Stem, summed

_AUDIBLE_DB, _DIED_AWAY_DB = -30.0, -60.0  # against the peak
_BEFORE_S, _AFTER_S = 0.001, 0.005  # kept around those two moments, for the fades
_CUT_FADE, _LONGEST_CUT_FADE_S = 0.3, 0.5  # of a sound that outlasts its time
_WORTH_A_FADE_DB = -40.0


def trim(stems: dict[str, Stem], sample_rate: int, earliest_s: float, longest_s: float | None) -> float:
    """Replaces each stem, and gives the seconds that were taken off the start. No sound is before `earliest_s`."""
    take, mix = Take(sample_rate=sample_rate), summed(stems.values())
    peak = mix.peak()
    onset, _ = _extent(mix, peak * dsp.db(_AUDIBLE_DB))
    first = max(onset - take.samples(_BEFORE_S), min(take.samples(earliest_s), onset))
    end = min(_extent(mix, peak * dsp.db(_DIED_AWAY_DB))[1] + take.samples(_AFTER_S), mix.length)
    out_s = _AFTER_S
    if longest_s and end > first + take.samples(longest_s):
        end = first + take.samples(longest_s)
        # No longer than what is cut off, so that a climax or a test signal keeps its end.
        lost_s = (_extent(mix, peak * dsp.db(_WORTH_A_FADE_DB))[1] - end) / sample_rate
        out_s = max(min(lost_s, _CUT_FADE * longest_s, _LONGEST_CUT_FADE_S), _BEFORE_S)
    for name, stem in stems.items():
        stems[name] = Stem(len(stem.rows), end - first)
        for start, rows in stem.parts():
            stems[name].add(start - first, rows)
        taper(take, stems[name].rows, (end - first) / sample_rate, (onset - first) / sample_rate, out_s)
    return first / sample_rate


def _extent(mix: Stem, least: float) -> tuple[int, int]:
    """The first sample that reaches a level in any channel, and the one after the last."""
    reached = [(first, np.abs(rows).max(0) >= least) for first, rows in mix.parts()]
    (start, opening), (last, closing) = ([part for part in reached if part[1].any()][at] for at in (0, -1))
    return start + int(opening.argmax()), last + len(closing) - int(closing[::-1].argmax())
