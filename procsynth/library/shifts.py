"""How far the tones of a sound have moved between two runs of its recipe."""

import numpy as np
from scipy import fft
from scipy.ndimage import uniform_filter1d

from ..dsp import Audio, Take

_FRAME_S, _MOST_FRAMES = 0.25, 16
_BAND_HZ = (60.0, 9000.0)
_STEP_SEMITONES = 0.05
_BROAD_SEMITONES = 4.0  # what is wider than this is the colour of a noise, and no tone
_TONE_DB = 5.0  # a peak that stands no higher may be the chance of noise
_ALIKE = 0.35  # the correlation from which two sets of tones are taken for one


def semitones_between(take: Take, audio: Audio, other: Audio, within: float) -> float:
    """How much higher the other is, no further than `within`. It is 0 if they have no tones in common."""
    first, second = _tones(take, audio), _tones(take, other)
    reach = round(within / _STEP_SEMITONES)
    likeness = np.correlate(np.pad(second, reach), first, "valid")
    if likeness.max() <= _ALIKE * np.linalg.norm(first) * np.linalg.norm(second):
        return 0.0
    return float(likeness.argmax() - reach) * _STEP_SEMITONES


def _tones(take: Take, audio: Audio) -> Audio:
    """How far each pitch stands out of the spectrum around it, with the strong ones counting for more."""
    size = min(take.samples(_FRAME_S), len(audio))
    frames = audio[: len(audio) // size * size].reshape(-1, size)[:_MOST_FRAMES]
    powers = np.square(np.abs(fft.rfft(frames * np.hanning(size)))).mean(0)
    lowest, highest = 12 * np.log2(_BAND_HZ)
    pitches = np.arange(lowest, highest, _STEP_SEMITONES)
    edges = 2 ** (np.append(pitches, pitches[-1] + _STEP_SEMITONES) / 12) * size / take.sample_rate
    powers = np.diff(np.interp(edges, np.arange(len(powers)) + 0.5, powers.cumsum())) / np.diff(edges)
    levels_db = 10 * np.log10(powers + 1e-6 * powers.max() + 1e-30)
    peaks_db = levels_db - uniform_filter1d(levels_db, round(_BROAD_SEMITONES / _STEP_SEMITONES))
    return np.maximum(peaks_db - _TONE_DB, 0) * (levels_db - levels_db.min())
