"""Work in the frequency domain.

SciPy transforms four rows of single precision in the time of one, so sounds are cut into rows. The
error of single precision is 130 dB down.
"""

from collections.abc import Mapping

import numpy as np
from scipy import fft

from .curves import db, stretch
from .take import Audio, Take

ROWS = 4
_SHORTEST_ROW = 4096


def convolve(audio: Audio, answer: Audio, length: int | None = None) -> Audio:
    """The audio through a system with that impulse response: its whole tail, or the first `length` samples."""
    length = length or len(audio) + len(answer) - 1
    audio, answer = sorted((audio[:length], answer[:length]), key=len, reverse=True)
    rounds = -(-len(audio) // (ROWS * max(4 * len(answer), _SHORTEST_ROW)))
    hop = -(-len(audio) // (ROWS * rounds))
    size = fft.next_fast_len(hop + len(answer) - 1, real=True)
    gains = fft.rfft(answer.astype(np.float32), size)
    out, rows = np.zeros(length), np.zeros((ROWS, size), np.float32)
    for first in range(0, len(audio), ROWS * hop):
        starts = range(first, first + ROWS * hop, hop)
        for row, start in zip(rows, starts, strict=True):
            piece = audio[start : start + hop]
            row[: len(piece)], row[len(piece) : hop] = piece, 0
        spectra = fft.rfft(rows)
        spectra *= gains
        for row, start in zip(fft.irfft(spectra, size), starts, strict=True):
            piece = out[start : start + hop + len(answer) - 1]
            piece += row[: len(piece)]
    return out


def equalise(take: Take, audio: Audio, spectrum_db: Mapping[float, float]) -> Audio:
    """Applies a smooth, fixed response through the points {hz: dB}, level beyond the outer ones."""
    reach = fft.next_fast_len(min(take.samples(0.128), len(audio) + take.samples(0.05)), real=True)
    answer = np.roll(fft.irfft(response(take, 2 * reach, spectrum_db)), reach)
    return convolve(audio, answer, reach + len(audio))[reach:]


def response(take: Take, size: int, spectrum_db: Mapping[float, float]) -> Audio:
    """The gain at each bin of a real FFT of `size` samples."""
    points_hz = sorted(spectrum_db)
    count = min(size // 2 + 1, 4097)
    bins_hz = np.arange(count) * (take.sample_rate / 2 / (count - 1))
    levels = np.interp(np.log(bins_hz + 1e-3), np.log(points_hz), [spectrum_db[hz] for hz in points_hz])
    return stretch(db(levels), size // 2 + 1)
