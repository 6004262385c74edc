"""A sound's level against the background that it is heard over."""

import math
from collections.abc import Collection, Iterable

import numpy as np

from ..dsp import Span, Take
from ..dsp.metering import weighted_powers
from .stems import Passage, Stem

_FRAME_S = 0.005
_SHORTEST_S = 0.1  # the ear sums a click over this long
_SILENT = 1e-18  # a power


def over_background_db(take: Take, stem: Stem, backgrounds: Collection[Stem], events_s: Iterable[Span]) -> float | None:
    """The ratio of their weighted powers while its events last, or None if either is silent then."""
    own, behind = 0.0, 0.0
    for first, end in _merged(take, events_s) if backgrounds else ():
        own += _power(take, stem.between(first, end))
        behind += _power(take, np.sum([other.between(first, end) for other in backgrounds], 0))
    return 10 * math.log10(own / behind) if min(own, behind) > _SILENT else None


def _merged(take: Take, events_s: Iterable[Span]) -> list[Passage]:
    passages: list[Passage] = []
    for start_s, end_s in sorted(events_s):
        first, end = round(start_s * take.sample_rate), take.samples(max(end_s, start_s + _SHORTEST_S))
        if passages and first <= passages[-1][1]:
            passages[-1] = passages[-1][0], max(end, passages[-1][1])
        else:
            passages.append((first, end))
    return passages


def _power(take: Take, rows: np.ndarray) -> float:
    return sum(float(weighted_powers(take, row, take.samples(_FRAME_S)).sum()) for row in rows)
