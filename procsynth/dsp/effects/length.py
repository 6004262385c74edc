"""Making a sound longer or shorter at the same pitch."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import fft
from scipy.ndimage import maximum_filter1d

from ..combine import fade, mix, shape
from ..curves import db, decay, lag
from ..noises import white
from ..spectral import convolve
from ..take import Audio, Take
from .measuring import CONTOUR, as_loud_as, body_s, contour, held, register

Indices: TypeAlias = NDArray[np.intp]

_CLICK_S = 0.04  # a body this brief is all onset, and only its damping can change
_CLICK_RING_S = 0.1  # the decay that a click gains for each further length
_FRAME_S = (0.008, 0.04)
_ONSET_RISE_DB, _FAINTEST_ONSET_DB = 7.0, -30.0
_LEAST_PACE = 0.25  # between onsets
_ROOM_USED = 0.9  # the rest is for its tail
_HELD_S, _HELD_SHARE, _MOST_HELD_DB = 0.8, 0.7, 16.0  # how a level's falls are found, and how much is made good


def lengthened(take: Take, audio: Audio, factor: float, room_s: float) -> Audio:
    """About `factor` times as long. Its onsets stay sharp, and what lies between them takes up the change.

    What would not end within `room_s` is held up where it decays instead.
    """
    levels = contour(take, audio)
    first_s, last_s = body_s(levels)
    fitting = max(_ROOM_USED * room_s / last_s, 1)
    if factor > fitting:
        audio, factor = with_decays(take, audio, min(factor / fitting - 1, 1)), fitting
    if factor == 1:
        return audio
    if last_s - first_s >= _CLICK_S:
        frame_s = float(np.clip(max((last_s - first_s) / 6, 3 / register(take, audio).low_hz), *_FRAME_S))
        return _stretched(take, audio, factor, frame_s, _onsets_s(levels, frame_s))
    if factor < 1:
        since_s = np.maximum(np.arange(len(audio)) / take.sample_rate - first_s, 0)
        return audio * db(-20 * (1 / factor**2 - 1) * since_s / (last_s - first_s))
    ring_s = 3 * (last_s - first_s) * factor + _CLICK_RING_S * (factor - 1)
    ring = convolve(audio, white(take, ring_s) * decay(take, ring_s, attack_s=(last_s - first_s) / 2))
    return mix(audio, as_loud_as(take, ring, audio) * np.sqrt(1 - 1 / factor))


def with_decays(take: Take, audio: Audio, amount: float) -> Audio:
    """As long as it was, with each fall in its level held up, or for an `amount` below 0 hastened."""
    outline = held(contour(take, audio))
    outline += 1e-4 * outline.max()
    fallen_db = np.minimum(20 * np.log10(held(outline, _HELD_S) / outline), _MOST_HELD_DB)
    return shape(audio, db(_HELD_SHARE * amount * lag(CONTOUR, fallen_db, rise_s=0.01, fall_s=0.001)))


def _onsets_s(levels: Audio, frame_s: float) -> Audio:
    """The sharpest leaps in level, far enough apart to leave room between them."""
    outline = held(levels) + levels.max() * db(_FAINTEST_ONSET_DB)
    earlier = np.append(np.full(4, levels.max() * db(_FAINTEST_ONSET_DB)), outline)[: len(outline)]
    leaps = (outline - earlier) * (outline > earlier * db(_ONSET_RISE_DB))
    sharpest = maximum_filter1d(leaps, 2 * CONTOUR.samples(2.5 * frame_s) + 1)
    return np.flatnonzero((leaps > 0) & (leaps == sharpest)) / CONTOUR.sample_rate


def _stretched(take: Take, audio: Audio, factor: float, frame_s: float, onsets_s: Audio) -> Audio:
    """Plays on until it strays too far from its time, and then jumps to where the wave looks most alike.

    That keeps a voice's pulses. A bell's partials never all line up, so each is also turned into phase.
    """
    hop = fft.next_fast_len(take.samples(frame_s / 4), real=True)
    size, slack = 4 * hop, 2 * hop // 3
    dues, pinned = _schedule(len(audio), hop, factor, np.round(onsets_s * take.sample_rate / hop).astype(np.int64))
    source, window = np.pad(audio, (size // 2 + slack, 2 * size)), np.hanning(size + 1)[:-1]
    out, turns = np.zeros(len(dues) * hop + size), np.ones(size // 2 + 1, complex)
    at = slack - hop
    for number, (due, exact) in enumerate(zip(dues + slack, pinned, strict=True)):
        at = due if exact else at + hop
        spectrum = fft.rfft(source[at : at + size] * window)
        if exact:
            turns[:] = 1
        elif abs(at - due) > slack:
            at = due - slack + _most_alike(source[due - slack : due + slack + size], source[at : at + size], window)
            awaited, spectrum = spectrum, fft.rfft(source[at : at + size] * window)
            turns *= np.exp(1j * np.angle(awaited * spectrum.conj()))
        turns = turns[_nearest_peaks(np.abs(spectrum))]
        out[number * hop : number * hop + size] += fft.irfft(spectrum * turns, size) * window
    return fade(take, out[size // 2 :][: len(dues) * hop] / 1.5, in_s=0, out_s=0.002)  # the windows' squares add to 1.5


def _schedule(length: int, hop: int, factor: float, onsets: Indices) -> tuple[Indices, NDArray[np.bool_]]:
    """For each frame that is made, where it is due to be read, and whether it holds an onset."""
    pinned = np.zeros(length // hop + 2, bool)
    pinned[np.clip(np.add.outer(onsets, np.arange(-2, 4)), 0, len(pinned) - 1)] = True
    free = max(int(np.count_nonzero(~pinned)), 1)
    pace = np.clip(1 + (factor - 1) * len(pinned) / free, _LEAST_PACE, 1 / _LEAST_PACE)
    made = np.append(0, np.cumsum(np.where(pinned, 1, pace)))[:-1]
    read = np.interp(np.arange(int(made[-1]) + 1), made, np.arange(len(pinned)))
    return np.round(read * hop).astype(np.int64), pinned[read.astype(np.int64)]


def _most_alike(choices: Audio, awaited: Audio, window: Audio) -> int:
    size, count = fft.next_fast_len(len(choices), real=True), len(choices) - len(awaited) + 1
    spectra = fft.rfft([choices, choices**2], size) * fft.rfft([awaited * window, window], size).conj()
    shared, energy = fft.irfft(spectra, size)[:, :count]
    return int(np.argmax(shared / np.sqrt(np.abs(energy) + 1e-30)))


def _nearest_peaks(sizes: Audio) -> Indices:
    """For each bin, the peak to which it belongs."""
    peaks = np.flatnonzero(sizes == maximum_filter1d(sizes, 3))
    return peaks[np.searchsorted((peaks[:-1] + peaks[1:]) / 2, np.arange(len(sizes)))]
