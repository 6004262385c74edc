"""How suddenly a sound, and each blow within it, begins."""

import numpy as np
from scipy import fft

from ..combine import shape
from ..curves import db, lag, stretch
from ..filters import highpass, lowpass
from ..noises import white
from ..spectral import convolve
from ..take import Audio, Take
from .measuring import CONTOUR, contour, held, register, solid_s

_ACCENT_DB, _CRACK_DB = 12.0, 9.0
_RUN_UP_DB, _RUN_UP_S = -30.0, 0.2
_BEGUN_DB = -24.0  # against its peak
_TEXTURE_ACCENT_S = 0.025
_ENTRANCE_DB, _ENTRANCE_S = 8.0, 0.12
_MOST_MAGNIFIED = 3.0
_SPREAD_S = 0.03  # the contact of a cushion
_CLICK_S, _CLICKY_SHARE = 0.005, 0.12  # a sound is made of clicks if onsets this brief hold that much of its energy
_SWELL_S = (0.012, 0.7)


def punchier(take: Take, audio: Audio, amount: float) -> Audio:
    """An event loses its run-up, and each of its onsets stands out from what follows."""
    levels = contour(take, audio)
    outline = held(levels)
    begun = _begun(outline)
    opening = outline[: begun + CONTOUR.samples(_RUN_UP_S)]
    arrived = int(np.argmax(opening >= 0.6 * opening.max()))
    gate = np.where(np.arange(len(levels)) < arrived - 2, db(_RUN_UP_DB * amount), 1.0)
    accent_s = float(np.clip(0.3 * solid_s(levels), 0.003, 0.06))
    onsets = amount * _onsets(levels * gate, accent_s)
    # A harder contact is briefer, and so has more treble.
    crack = shape(highpass(take, audio, register(take, audio).centre_hz), _smoothed(db(_CRACK_DB * onsets**2) - 1))
    return shape(audio + crack, _smoothed(gate * db(_ACCENT_DB * onsets)))


def softer(take: Take, audio: Audio, amount: float) -> Audio:
    """An event swells in, and its blows are cushioned."""
    audio = _spread(take, audio, amount)
    levels = contour(take, audio)
    swell_s = amount * float(np.clip(0.8 * solid_s(levels), *_SWELL_S))
    audio = _cushioned(take, audio, amount * _onsets(levels, float(np.clip(0.3 * swell_s, 0.005, 0.03))))
    return shape(audio, _swell(len(levels), _begun(held(levels)), swell_s))


def texture_with_attack(take: Take, audio: Audio, amount: float, enters_s: float | None) -> Audio:
    """Its grains and beats stand out or sink in. If it `enters_s` in, it does so with an accent or a swell."""
    if amount < 0:
        audio = _spread(take, audio, -amount)[: len(audio)]
    onsets = _onsets(contour(take, audio), _TEXTURE_ACCENT_S, from_silence=False)
    onsets = np.minimum(onsets / max(np.quantile(onsets, 0.99), 1 / _MOST_MAGNIFIED), 1)
    if amount < 0:
        audio = _cushioned(take, audio, -0.5 * amount * onsets)
    else:
        audio = shape(audio, _smoothed(db(0.7 * _ACCENT_DB * amount * onsets**2)))
    if enters_s is None:
        return audio
    if amount < 0:
        swell_s = -amount * min(_SWELL_S[1], (take.seconds(audio) - enters_s) / 3)
        return shape(audio, _swell(len(onsets), round(enters_s * CONTOUR.sample_rate), swell_s))
    since_s = np.maximum(np.arange(len(onsets)) / CONTOUR.sample_rate - enters_s, 0)
    return shape(audio, db(_ENTRANCE_DB * amount * np.exp(-since_s / _ENTRANCE_S)))


def _begun(outline: Audio) -> int:
    return int(np.argmax(outline >= outline.max() * db(_BEGUN_DB)))


def _onsets(levels: Audio, lasting_s: float, *, from_silence: bool = True) -> Audio:
    """1 where the level leaps up, sinking to 0 in about `lasting_s`."""
    outline = held(levels) + 1e-3 * levels.max()
    before = 0.0 if from_silence else outline[: CONTOUR.samples(lasting_s)].mean()
    trailing = lag(CONTOUR, np.append(before, outline), rise_s=lasting_s, fall_s=0.002)[:-1]
    return np.maximum(1 - trailing / outline, 0)


def _smoothed(gains: Audio) -> Audio:
    """Rising a moment early, so as not to blunt the onset, and never at once, which would click."""
    early = np.maximum(gains, np.append(gains[1:], gains[-1]))
    return np.convolve(np.pad(early, 1, "edge"), [0.25, 0.5, 0.25], "valid")


def _swell(length: int, begun: int, swell_s: float) -> Audio:
    done = np.clip((np.arange(length) + 1 - begun) / max(swell_s * CONTOUR.sample_rate, 1), 0, 1)
    return np.sin(np.pi / 2 * done) ** 2


def _cushioned(take: Take, audio: Audio, onsets: Audio) -> Audio:
    """A longer contact is both weaker and duller."""
    onsets = _smoothed(onsets)
    dull = lowpass(take, audio, 1.2 * register(take, audio).centre_hz, q=0.5)
    return shape(audio + (dull - audio) * stretch(onsets, len(audio)), db(-0.7 * _ACCENT_DB * onsets))


def _spread(take: Take, audio: Audio, amount: float) -> Audio:
    """Each click becomes a puff with the same spectrum: no gain can slow a sound that is over in a millisecond."""
    levels = contour(take, audio)
    if np.average(_onsets(levels, _CLICK_S), weights=levels**2) < _CLICKY_SHARE:
        return audio  # it has no clicks, and a smeared tone would flutter
    puff = white(take, max(_SPREAD_S * amount, 0.0005))
    window = np.hanning(len(puff) + 2)[1:-1]
    puff *= window
    for _ in range(8):  # flat in frequency and brief in time, by turns
        puff = fft.irfft(np.exp(1j * np.angle(fft.rfft(puff, 4 * len(puff)))))[: len(puff)] * window**0.25
    return convolve(audio, puff)
