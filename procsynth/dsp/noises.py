"""Noise, shaped in frequency and in time."""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from . import _fourier
from ._kernel import Out, Singles, kernel
from ._lanes import LANES, gather, load, random, store
from .combine import highest, levelled
from .curves import db, decay
from .filters import bandpass, highpass, lowpass
from .take import REFERENCE_RATE, Audio, Curve, Span, Take, noise_key

_PIECE_S = 0.125  # at least: long noise is made in pieces, whose bins are up to 8 Hz apart
_SHORTEST_PIECE = 256
_SKIRT_OCTAVES, _SKIRT_DB = 5, 60


def white(take: Take, duration_s: float) -> Audio:
    """White noise with the same power per hertz at any sample rate (RMS 1 at 32 kHz).

    Example:
        >>> round(float(dsp.white(take, 1.0).std()), 1)
        1.0
    """
    length = take.samples(duration_s)
    out = np.empty(length + -length % LANES)
    _white(out, noise_key(take), math.sqrt(take.sample_rate / REFERENCE_RATE))
    return out[:length]


def noise(take: Take, duration_s: float, spectrum_db: Mapping[float, float]) -> Audio:
    """Steady noise of RMS 1 with any spectrum.

    Args:
        spectrum_db: Points of {hertz: power per hertz in decibels}, with hertz above 0. Only the differences between
            the levels count. Beyond the outer points it falls 12 dB an octave.

    Example:
        >>> rumble = dsp.noise(take, 2.0, {40: 0, 200: -6, 2000: -35})
    """
    return levelled(shaped_noise(take, take.samples(duration_s), spectrum_db).astype(np.float64))


def shaped_noise(take: Take, length: int, spectrum_db: Mapping[float, float]) -> Singles:
    """As `noise`, at no particular level. It is made in pieces, each of which fades into the next at equal power."""
    size = 1 << (min(max(length, _SHORTEST_PIECE), max(take.samples(_PIECE_S), _SHORTEST_PIECE)) - 1).bit_length()
    gains, window, hop = _gains(take, size, spectrum_db), _window(size), size - size // 4
    key, planes = noise_key(take), _fourier.planes(LANES * size)
    # The first piece's fade is left out.
    pieces = -(-(length + size - hop) // hop)
    out = np.zeros(pieces * hop + size - hop, np.float32)
    for first in range(0, pieces, 2 * LANES):
        _random_spectra(*planes, gains, key, first * size)
        _fourier.transform(*planes, back=True)
        for plane, piece in zip(planes, (first, first + LANES), strict=True):
            _overlap(out[piece * hop :], plane, window, hop, min(pieces - piece, LANES))
    return out[size - hop :][:length]


def _gains(take: Take, size: int, spectrum_db: Mapping[float, float]) -> Singles:
    """For each bin, and at most 1."""
    points_hz = sorted(spectrum_db)
    octaves = [math.log2(hz / take.sample_rate) for hz in points_hz]
    levels_db = [spectrum_db[hz] for hz in points_hz]
    bin_octaves, order = _bins(size)
    bins_db = np.interp(
        bin_octaves,
        [octaves[0] - _SKIRT_OCTAVES, *octaves, octaves[-1] + _SKIRT_OCTAVES],
        [levels_db[0] - _SKIRT_DB, *levels_db, levels_db[-1] - _SKIRT_DB],
    )
    return db(bins_db - bins_db.max()).astype(np.float32).take(order)


@cache
def _bins(size: int) -> tuple[Audio, NDArray[np.intp]]:
    """The octaves below the sample rate of the bins up to half of it, and which of them each bin of a transform is."""
    cycles = _fourier.frequencies(size)
    return np.log2(np.arange(size // 2 + 1) / size + 1e-9), (np.minimum(cycles, 1 - cycles) * size).astype(np.intp)


@cache
def _window(size: int) -> Singles:
    rising = np.sin(np.linspace(0, np.pi / 2, size // 4))
    return np.concatenate((rising, np.ones(size // 2), rising[::-1]), dtype=np.float32)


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
    length = take.samples(duration_s)
    puff = np.zeros(length + take.samples(1.5 / hz[0]))
    np.multiply(white(take, duration_s), decay(take, duration_s, attack_s=attack_s), out=puff[:length])
    puff = lowpass(take, highpass(take, puff, hz[0]), hz[1])
    puff *= 1 / max(highest(puff), 1e-15)
    return puff


@kernel
def _white(out: Out, key: int, deviation: float) -> None:
    for i in range(0, len(out), LANES):
        store(out, i, random(key, i) * deviation)


@kernel
def _random_spectra(real: Singles, imaginary: Singles, gains: Singles, key: int, first: int) -> None:
    """Each row's real and imaginary parts then come out as two independent noises."""
    for k in range(len(gains)):
        store(real, k * LANES, random(key, first + 2 * k * LANES) * gains[k])
        store(imaginary, k * LANES, random(key, first + (2 * k + 1) * LANES) * gains[k])


@kernel
def _overlap(out: Singles, plane: Singles, window: Singles, hop: int, rows: int) -> None:
    for first in range(0, len(window), _SHORTEST_PIECE):  # so much of the plane stays in the fastest cache
        for row in range(rows):
            for i in range(first, first + _SHORTEST_PIECE, LANES):
                faded = gather(plane, i * LANES + row, LANES) * load(window, i)
                store(out, row * hop + i, load(out, row * hop + i) + faded)
