"""Cutting a stem to the sample rate that was asked for, with no step where the clip starts or stops."""

import numpy as np

from ..dsp import Take
from ..dsp.curves import taper
from .stems import Stem, joined

_CUT_FADE_S = 0.002
_AT_REST_FADE_S = 0.005
_SHORT_S = 30.0  # in a longer clip, a cut through a low sound leaves too little offset to matter


def cut(stem: Stem, made_at: int, sample_rate: int, duration_s: float, *, loop: bool, centred: bool = True) -> Stem:
    """It may change `stem`. One that is not `centred` keeps any offset, and so its silence."""
    take = Take(sample_rate=sample_rate)
    if sample_rate != made_at:
        stem = _resampled(stem, Take(sample_rate=made_at), take, duration_s, loop)
    if centred and duration_s <= _SHORT_S:
        rows = stem.claim(0, stem.length)
        rows -= np.einsum("ij->i", rows)[:, None] / stem.length  # four times as fast as `mean`
    if not loop:
        taper(take, stem.rows, duration_s, _CUT_FADE_S, _CUT_FADE_S)
    return stem


def _resampled(stem: Stem, old: Take, new: Take, duration_s: float, loop: bool) -> Stem:
    """The FFT takes each passage for a loop, so any other must start and end at rest."""
    from scipy.signal import resample  # slow to import, and the default rate does without it

    if not loop:
        taper(old, stem.rows, duration_s, _AT_REST_FADE_S, _AT_REST_FADE_S)
    # Whole seconds start on a sample at both rates.
    second, new_second = round(old.sample_rate), round(new.sample_rate)
    passages = joined((first - first % second, end + -end % second) for first, end in stem.passages)
    out = Stem(len(stem.rows), new.samples(duration_s))
    for first, end in [(0, stem.length + -stem.length % second)] if loop else passages:
        rows = out.claim(first // second * new_second, end // second * new_second)
        for row, made in zip(rows, stem.rows[:, first:end], strict=True):  # one at a time, to save memory
            row[:] = resample(made, len(row)) if len(row) else 0
    return Stem.of(out.rows) if loop else out
