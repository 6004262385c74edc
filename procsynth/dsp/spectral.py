"""Work in the frequency domain: convolution, equalising and crossfades."""

import math
from collections.abc import Mapping

import numpy as np
from scipy import fft

from . import _fourier
from ._lanes import LANES
from .curves import db, stretch
from .take import Audio, Samples, Take

_SMALLEST_TRANSFORM = 256
_CALL_COST = 4000  # the samples that could be transformed in the time that starting takes
_WINDOWS_IN_A_CROSSFADE = 6
_ALIKE_AS_A_HUM = 0.6  # two noises over that many windows seldom correlate so well


def convolve(audio: Samples, answer: Samples, length: int | None = None) -> Audio:
    """The audio through a system with that impulse response: its whole tail, or the first `length` samples."""
    out = np.zeros(length or len(audio) + len(answer) - 1, np.float32)
    add_convolved(out, audio, answer)
    return out.astype(np.float64)


def add_convolved(out: Samples, audio: Samples, answer: Samples, skipped: int = 0) -> None:
    """Adds to `out` as much of the convolution as fits, after its first `skipped` samples."""
    audio, answer = sorted((audio[: skipped + len(out)], answer[: skipped + len(out)]), key=len, reverse=True)
    size = _cheapest_size(len(audio), len(answer))
    hop, gains, pieces = size - len(answer) + 1, _fourier.planes(size), _fourier.planes(size)
    np.multiply(answer, LANES / size, out=gains[0][: len(answer)])
    gains[0][len(answer) :] = gains[1][:] = 0
    _fourier.transform(*gains)
    # The answer is real, so a second piece can travel as the imaginary part of the first.
    for first in range(0, len(audio), 2 * hop):
        parts = audio[first : first + hop], audio[first + hop : first + 2 * hop]
        for piece, part in zip(pieces, parts, strict=True):
            piece[: len(part)], piece[len(part) :] = part, 0
        _fourier.transform(*pieces)
        _fourier.multiply(*pieces, by=gains)
        _fourier.transform(*pieces, back=True)
        for piece, part, start in zip(pieces, parts, (first, first + hop), strict=True):
            made = piece[max(skipped - start, 0) : len(part) and len(part) + len(answer) - 1]
            place = out[max(start - skipped, 0) :][: len(made)]
            place += made[: len(place)]


def _cheapest_size(length: int, answer_length: int) -> int:
    def cost(size: int) -> float:
        pairs = math.ceil(length / (2 * (size - answer_length + 1)))
        return (1 + 3 * pairs) * (size + _CALL_COST) ** 1.15  # larger ones fall out of the cache

    smallest = max(1 << answer_length.bit_length(), _SMALLEST_TRANSFORM)
    return min((smallest << doublings for doublings in range(6)), key=cost)


def equalise(take: Take, audio: Audio, spectrum_db: Mapping[float, float]) -> Audio:
    """Applies a smooth, fixed response.

    Args:
        spectrum_db: Points of {hertz: gain in decibels}, with hertz above 0. It is level beyond the outer ones.

    Example:
        >>> telephone = dsp.equalise(take, dsp.white(take, 1.0), {150: -40, 350: 0, 3200: 0, 5000: -40})
    """
    reach = fft.next_fast_len(min(take.samples(0.128), len(audio) + take.samples(0.05)), real=True)
    answer = np.roll(fft.irfft(_response(take, 2 * reach, spectrum_db)), reach)
    out = np.zeros(len(audio), np.float32)
    add_convolved(out, audio, answer, reach)
    return out.astype(np.float64)


def _response(take: Take, size: int, spectrum_db: Mapping[float, float]) -> Audio:
    """The gain at each bin of a real FFT of `size` samples."""
    points_hz = sorted(spectrum_db)
    count = min(size // 2 + 1, 4097)
    bins_hz = np.arange(count) * (take.sample_rate / 2 / (count - 1))
    levels = np.interp(np.log(bins_hz + 1e-3), np.log(points_hz), [spectrum_db[hz] for hz in points_hz])
    return stretch(db(levels), size // 2 + 1)


def crossfade(leaving: Samples, coming: Samples) -> Audio:
    """A plain crossfade would cancel a hum that comes round out of phase, so hums glide into phase."""
    from scipy.signal import ShortTimeFFT  # slow to import, and only loops and very long sounds need it

    hop = len(leaving) // (4 * _WINDOWS_IN_A_CROSSFADE)
    frames = ShortTimeFFT.from_window("hann", fs=1, nperseg=4 * hop, noverlap=3 * hop)
    old, new = frames.stft(leaving), frames.stft(coming)
    shared = (new * old.conj()).sum(1, keepdims=True)
    alike = np.abs(shared) / (np.sqrt((np.abs(old) ** 2).sum(1) * (np.abs(new) ** 2).sum(1))[:, None] + 1e-30)
    # The frames that reach past either end are left as they are, so both joins are exact.
    done = np.clip((frames.t(len(leaving)) - 2 * hop) / (len(leaving) - 4 * hop), 0, 1)
    # Noise is not turned: neighbouring bins would go different ways, and partly cancel.
    turn = np.angle(shared) * (alike > _ALIKE_AS_A_HUM)
    alike *= np.cos(np.angle(shared) - turn)
    out, into = np.cos(np.pi / 2 * done), np.sin(np.pi / 2 * done)
    blend = out * old * np.exp(1j * turn * done) + into * new * np.exp(1j * turn * (done - 1))
    return frames.istft(blend / np.sqrt(1 + 2 * alike * out * into), k1=len(leaving))
