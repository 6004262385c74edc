"""Carrying a dry layer to the microphone: its motion, the air, walls and the place."""

import numpy as np
from scipy import fft

from .. import dsp
from ..dsp import Audio, Take
from ..scene import Motion

_LOWEST_HZ = 22.0
_WAVER_AT_100_M_DB = 1.6  # RMS


def move(take: Take, audio: Audio, motion: Motion, *, speed_m_s: float, closest_m: float, height_m: float) -> Audio:
    share = {"pass": take.between(0.35, 0.62), "approach": 1.0, "recede": 0.0}[motion]
    closest_at_s = share * take.seconds(audio)
    return dsp.pass_by(
        take, audio, speed_m_s=speed_m_s, closest_m=closest_m, closest_at_s=closest_at_s, height_m=height_m
    )


def through_wind(take: Take, audio: Audio, distance_m: float) -> Audio:
    """Eddies of warm and cool air make a far sound waver, and a near one hardly at all."""
    depth_db = min(_WAVER_AT_100_M_DB * (distance_m / 100) ** 0.5, 3.0)
    return dsp.shape(audio, dsp.swell(take, take.seconds(audio), rate_hz=1.5, depth_db=depth_db))


def through_loudspeaker(take: Take, audio: Audio, amount: float) -> Audio:
    """A small cone: no bass, no top, a peak between, and some clipping."""
    narrow = dsp.highpass(take, audio, dsp.blend(amount, 120, 500), q=0.9)
    clipped = dsp.saturate(dsp.emphasise(take, narrow, take.around(1900, 0.15), gain_db=6 * amount), 3 * amount)
    return dsp.lowpass(take, clipped, dsp.blend(amount, 10_000, 3400), q=0.9)


def colouring(take: Take, response: Audio, *, distance_m: float, muffling: float) -> Audio:
    """A place's response with the air and any wall added, and with no DC."""
    response = dsp.join(response, dsp.silence(take, 0.12))
    if distance_m > 8:  # nearer, the loss is under 0.5 dB at 8 kHz
        response = dsp.through_air(take, response, distance_m)
    if muffling:
        response = dsp.lowpass(take, response, dsp.blend(muffling, 5000, 260), q=0.55)
    return dsp.highpass(take, response, _LOWEST_HZ)


def convolve(audio: Audio, response: Audio) -> Audio:
    """With its whole tail. Single precision is twice as fast, and its error is 130 dB down."""
    length = len(audio) + len(response) - 1
    size = fft.next_fast_len(length, real=True)
    spectrum = fft.rfft(audio.astype(np.float32), size) * fft.rfft(response.astype(np.float32), size)
    return fft.irfft(spectrum, size)[:length].astype(np.float64)


def wrap(audio: Audio, length: int) -> Audio:
    """What runs past `length`, added back at the start, as when a clip repeats."""
    return np.pad(audio, (0, -len(audio) % length)).reshape(-1, length).sum(0)


def crossfade_ends(audio: Audio, length: int) -> Audio:
    """A texture as a loop of `length`: the surplus at its end fades out over its start."""
    overlap = min(len(audio) - length, length)
    angle = np.linspace(0, np.pi / 2, overlap)
    looped = audio[:length].copy()
    looped[:overlap] = looped[:overlap] * np.sin(angle) + audio[length : length + overlap] * np.cos(angle)
    return looped
