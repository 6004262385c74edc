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
_SHORTEST_ROW = 8192
_WINDOWS_IN_A_CROSSFADE = 6
_ALIKE_AS_A_HUM = 0.6  # two noises over that many windows seldom correlate so well


def convolve(audio: Audio, answer: Audio, length: int | None = None) -> Audio:
    """The audio through a system with that impulse response: its whole tail, or the first `length` samples."""
    out = np.zeros(length or len(audio) + len(answer) - 1)
    add_convolved(out, audio, answer)
    return out


def add_convolved(out: Audio, audio: Audio, answer: Audio, skipped: int = 0) -> None:
    """Adds to `out` as much of the convolution as fits, after its first `skipped` samples."""
    audio, answer = sorted((audio[: skipped + len(out)], answer[: skipped + len(out)]), key=len, reverse=True)
    rounds = -(-len(audio) // (ROWS * max(4 * len(answer), _SHORTEST_ROW)))
    hop = -(-len(audio) // (ROWS * rounds))
    size = fft.next_fast_len(hop + len(answer) - 1, real=True)
    gains = fft.rfft(answer.astype(np.float32), size)
    rows = np.zeros((ROWS, size), np.float32)
    for first in range(0, len(audio), ROWS * hop):
        starts = range(first, first + ROWS * hop, hop)
        for row, start in zip(rows, starts, strict=True):
            piece = audio[start : start + hop]
            row[: len(piece)], row[len(piece) : hop] = piece, 0
        spectra = fft.rfft(rows)
        spectra *= gains
        for row, start in zip(fft.irfft(spectra, size), starts, strict=True):
            made = row[max(skipped - start, 0) : hop + len(answer) - 1]
            piece = out[max(start - skipped, 0) :][: len(made)]
            piece += made[: len(piece)]


def equalise(take: Take, audio: Audio, spectrum_db: Mapping[float, float]) -> Audio:
    """Applies a smooth, fixed response.

    Args:
        spectrum_db: Points of {hertz: gain in decibels}, with hertz above 0. It is level beyond the outer ones.

    Example:
        >>> telephone = dsp.equalise(take, dsp.white(take, 1.0), {150: -40, 350: 0, 3200: 0, 5000: -40})
    """
    reach = fft.next_fast_len(min(take.samples(0.128), len(audio) + take.samples(0.05)), real=True)
    answer = np.roll(fft.irfft(response(take, 2 * reach, spectrum_db)), reach)
    out = np.zeros(len(audio))
    add_convolved(out, audio, answer, reach)
    return out


def response(take: Take, size: int, spectrum_db: Mapping[float, float]) -> Audio:
    """The gain at each bin of a real FFT of `size` samples."""
    points_hz = sorted(spectrum_db)
    count = min(size // 2 + 1, 4097)
    bins_hz = np.arange(count) * (take.sample_rate / 2 / (count - 1))
    levels = np.interp(np.log(bins_hz + 1e-3), np.log(points_hz), [spectrum_db[hz] for hz in points_hz])
    return stretch(db(levels), size // 2 + 1)


def crossfade(leaving: Audio, coming: Audio) -> Audio:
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
