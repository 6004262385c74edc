"""Acoustic measurements, made without the code under test."""

import numpy as np
from scipy import fft, signal

RATE = 32_000


def spectrum(audio, rate=RATE):
    size = fft.next_fast_len(8 * len(audio), real=True)
    return np.fft.rfftfreq(size, 1 / rate), np.abs(
        np.fft.rfft(audio * signal.get_window("blackmanharris", len(audio)), size)
    )


def strongest_hz(audio, rate=RATE):
    hz, size = spectrum(audio, rate)
    return hz[size.argmax()]


def centroid_hz(audio, rate=RATE):
    power = np.abs(np.fft.rfft(audio)) ** 2
    return (np.fft.rfftfreq(len(audio), 1 / rate) * power).sum() / power.sum()


def band_db(audio, low_hz, high_hz, rate=RATE):
    """Mean power per hertz."""
    hz, power = signal.welch(audio, rate, nperseg=min(len(audio), rate // 8))
    return 10 * np.log10(power[(hz >= low_hz) & (hz <= high_hz)].mean() + 1e-30)


def level_db(audio):
    return 10 * np.log10(np.mean(np.square(audio, dtype=np.float64)) + 1e-30)


def pitch_hz(audio, lowest_hz=60, highest_hz=1500, rate=RATE):
    """By autocorrelation."""
    similarity = signal.correlate(audio, audio)[len(audio) - 1 :]
    shortest, longest = int(rate / highest_hz), int(rate / lowest_hz)
    return rate / (shortest + similarity[shortest:longest].argmax())


def t60_s(audio, rate=RATE):
    """From the backward-integrated energy between -5 and -25 dB."""
    remaining = 10 * np.log10(np.cumsum(audio[::-1] ** 2)[::-1] / np.sum(audio**2) + 1e-30)
    return 3 * (np.argmax(remaining < -25) - np.argmax(remaining < -5)) / rate


def bursts_s(audio, within_db=25, apart_s=0.04, rate=RATE):
    """When each stretch of sound starts, after a pause of at least `apart_s`."""
    loud = np.flatnonzero(np.abs(audio) > np.abs(audio).max() * 10 ** (-within_db / 20))
    return loud[np.diff(loud, prepend=-rate) > apart_s * rate] / rate


def third_octaves(audio, rate=RATE):
    """The mean frequency and the power of each, from 50 Hz."""
    middles_hz = 50 * 2 ** (np.arange(25) / 3)
    power = np.abs(np.fft.rfft(np.asarray(audio, np.float64), fft.next_fast_len(max(len(audio), rate // 4)))) ** 2
    hz = np.linspace(0, rate / 2, len(power))
    band = np.searchsorted(50 * 2 ** ((np.arange(26) - 0.5) / 3), hz)
    sums, moments = (np.bincount(band, weights, 27)[1:26] for weights in (power, power * hz))
    return (moments + 1e-30 * middles_hz) / (sums + 1e-30), sums


def height_octaves(audio, exponent=0.3, rate=RATE):
    """The middle of the spectrum above 1 Hz. With the usual `exponent`, each band counts by its loudness."""
    hz, power = third_octaves(audio, rate)
    return np.average(np.log2(hz), weights=power**exponent)


def balance_db(audio, low_hz, high_hz, rate=RATE):
    """The power within a band against that outside it."""
    hz, power = third_octaves(audio, rate)
    within = (hz >= low_hz) & (hz <= high_hz)
    return 10 * np.log10((power[within].sum() + 1e-30) / (power[~within].sum() + 1e-30))


def powers(audio, frame_s, rate=RATE):
    """The mean power of each frame."""
    frame = round(frame_s * rate)
    return np.square(np.pad(audio, (0, -len(audio) % frame)), dtype=np.float64).reshape(-1, frame).mean(1)


def time_of_energy_s(audio, share, rate=RATE):
    """When that share of the energy has passed."""
    energy = np.cumsum(np.square(audio, dtype=np.float64))
    return np.searchsorted(energy, share * energy[-1]) / rate
