"""Noise, shaped in frequency and in time."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import fft, special

from ._kernel import kernel
from .combine import level, levelled, peak
from .curves import decay
from .filters import bandpass, highpass, lowpass
from .spectral import ROWS, response
from .take import REFERENCE_RATE, Audio, Curve, Span, Take

# Equally likely values of a normal variable. Picking among them is ten times as fast as drawing one.
_QUANTILES = special.ndtri((np.arange(4096) + 0.5) / 4096)
_PIECE_S = 0.256  # long noise is made in pieces, whose bins are 4 Hz apart
_MOST_ROWS = 8 * ROWS


def white(take: Take, duration_s: float) -> Audio:
    """White noise with the same power per hertz at any sample rate (RMS 1 at 32 kHz).

    Example:
        >>> round(float(dsp.white(take, 1.0).std()), 1)
        1.0
    """
    return _normal(take.noise_rng(), take.samples(duration_s), math.sqrt(take.sample_rate / REFERENCE_RATE))


def noise(take: Take, duration_s: float, spectrum_db: Mapping[float, float]) -> Audio:
    """Steady noise of RMS 1 with any spectrum.

    Args:
        spectrum_db: Points of {hertz: power per hertz in decibels}, with hertz above 0. Only the differences between
            the levels count. Beyond the outer points it falls 12 dB an octave.

    Example:
        >>> rumble = dsp.noise(take, 2.0, {40: 0, 200: -6, 2000: -35})
    """
    low, high = min(spectrum_db), max(spectrum_db)
    skirts = {low / 32: spectrum_db[low] - 60, high * 32: spectrum_db[high] - 60}
    rng, length, piece = take.noise_rng(), take.samples(duration_s), take.samples(_PIECE_S)
    size = fft.next_fast_len(max(length, 256) if length < 2 * piece else piece, real=True)
    gains = response(take, size, {**spectrum_db, **skirts})
    gains = np.repeat(gains / gains.max(), 2).astype(np.float32)

    def pieces(count: int) -> NDArray[np.float32]:
        # Each sample sums every bin, so cheap uniform draws still come out Gaussian.
        draws = _random_bits(rng, count * len(gains)).view(np.int16).reshape(count, -1)
        return fft.irfft((draws * gains).view(np.complex64), size)

    if length <= size:
        return level(pieces(1)[0, :length].astype(np.float64))
    overlap = size // 4
    hop, rising = size - overlap, np.sin(np.linspace(0, np.pi / 2, overlap, dtype=np.float32))
    out = np.empty((-(-length // hop), hop))
    ending = np.zeros(overlap, np.float32)
    for first in range(0, len(out), _MOST_ROWS):
        rows = out[first : first + _MOST_ROWS]
        made = pieces(len(rows) + -len(rows) % ROWS)[: len(rows)]
        # Each fades into the next at equal power; the very first has none before it.
        made[0 if first else 1 :, :overlap] *= rising
        made[:, hop:] *= rising[::-1]
        made[0, :overlap] += ending
        made[1:, :overlap] += made[:-1, hop:]
        rows[:], ending = made[:, :hop], made[-1, hop:]
    return levelled(out.ravel()[:length])


def band(take: Take, duration_s: float, hz: Curve, *, q: Curve = 1.0) -> Audio:
    """Noise of RMS 1 in a band that can move.

    Args:
        hz: The middle of the band, from about 10 up to half the sample rate.
        q: The middle over the width: 0.5 is broad, 5 is hollow and 50 whistles.

    Example:
        >>> gust = dsp.band(take, 1.0, [400, 1200, 500], q=4)
    """
    return levelled(bandpass(take, white(take, duration_s), hz, q=q))


def burst(take: Take, duration_s: float, hz: Span, *, attack_s: float = 0.0005) -> Audio:
    """A puff, click or thump: noise that falls 60 dB in the duration, and then rings out. Peaks at 1.

    Args:
        hz: Its lowest and highest frequencies, both above 0.
        attack_s: How long the rise lasts: 0.0002 for a click, 0.02 for a puff.

    Example:
        >>> thump = dsp.burst(take, 0.12, (50, 300), attack_s=0.004)
    """
    puff = white(take, duration_s) * decay(take, duration_s, attack_s=attack_s)
    ring_out = np.zeros(take.samples(1.5 / hz[0]))
    return peak(lowpass(take, highpass(take, np.concatenate((puff, ring_out)), hz[0]), hz[1]))


def _random_bits(rng: np.random.Generator, count: int) -> NDArray[np.uint16]:
    return rng.bit_generator.random_raw(-(-count // 4)).view(np.uint16)[:count]


def _normal(rng: np.random.Generator, count: int, deviation: float) -> Audio:
    return _picked(_QUANTILES, _random_bits(rng, count), deviation)


@kernel
def _picked(quantiles: Audio, bits: NDArray[np.uint16], gain: float) -> Audio:
    out = np.empty(len(bits))
    for i in range(len(bits)):
        out[i] = gain * quantiles[bits[i] >> 4]
    return out
