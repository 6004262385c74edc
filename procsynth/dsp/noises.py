"""Noise, shaped in frequency and in time."""

import math
from collections.abc import Mapping

import numpy as np
from scipy import fft

from .combine import level, peak
from .curves import decay
from .filters import bandpass, highpass, lowpass, response
from .take import REFERENCE_RATE, Audio, Curve, Span, Take


def white(take: Take, duration_s: float) -> Audio:
    """White noise with the same power per hertz at any sample rate (RMS 1 at 32 kHz)."""
    return take.noise_rng().standard_normal(take.samples(duration_s)) * math.sqrt(take.sample_rate / REFERENCE_RATE)


def noise(take: Take, duration_s: float, spectrum_db: Mapping[float, float]) -> Audio:
    """Noise of RMS 1 whose power per hertz runs through the points {hz: dB}.

    Beyond the outer points it falls 12 dB an octave.
    """
    low, high = min(spectrum_db), max(spectrum_db)
    skirts = {low / 32: spectrum_db[low] - 60, high * 32: spectrum_db[high] - 60}
    length = take.samples(duration_s)
    size = fft.next_fast_len(max(length, 256), real=True)
    # Each sample sums every bin, so cheap uniform draws still come out Gaussian.
    bins = (take.noise_rng().random(2 * (size // 2 + 1)) - 0.5).view(np.complex128)
    return level(fft.irfft(bins * response(take, size, {**spectrum_db, **skirts}), size)[:length])


def band(take: Take, duration_s: float, hz: Curve, *, q: Curve = 1.0) -> Audio:
    """Noise of RMS 1 in a band that can move. A high `q` whistles."""
    return level(bandpass(take, white(take, duration_s), hz, q=q))


def burst(take: Take, duration_s: float, hz: Span, *, attack_s: float = 0.0005) -> Audio:
    """A puff, click or thump: noise between two frequencies that dies away by 60 dB. Peaks at 1."""
    puff = white(take, duration_s) * decay(take, duration_s, attack_s=attack_s)
    ring_out = np.zeros(take.samples(1.5 / hz[0]))
    return peak(lowpass(take, highpass(take, np.append(puff, ring_out), hz[0]), hz[1]))
