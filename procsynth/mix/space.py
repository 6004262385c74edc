"""Carrying a dry layer to the microphone: its motion, the air, walls and the place."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.curves import points_of
from ..dsp.spectral import add_convolved, convolve
from ..dsp.take import Samples
from .stems import Stem

_LOWEST_HZ = 22.0
_MOST_MACH = 0.8  # as in `dsp.pass_by`
_RINGING_S = 0.12  # of the filter that removes all below it
_WAVER_AT_100_M_DB = 1.6  # RMS
_WALL_HZ, _WALL_Q = (5000.0, 260.0), 0.55  # what a curtain lets through, and a thick wall
_AJAR = 0.1  # up to this much, a muffling that changes closes in from the top of the spectrum
_SAMPLES_AT_ONE_SETTING = 64


@dataclass(frozen=True)
class Way:
    """A straight line past the listener."""

    speed_m_s: float
    closest_m: float
    closest_at_s: float
    height_m: float

    def heard(self, take: Take, audio: Samples) -> Audio:
        return dsp.pass_by(take, points_of(audio), **asdict(self))

    def sent_s(self, heard_s: Audio) -> Audio:
        """Which moments of the source are heard at these, since the sound's way grows shorter and then longer."""
        mach = min(self.speed_m_s / dsp.SPEED_OF_SOUND_M_S, _MOST_MACH)
        along_m = mach * (dsp.SPEED_OF_SOUND_M_S * (np.append(0, heard_s) - self.closest_at_s) + self.closest_m)
        away_m = (np.sqrt(along_m**2 + (1 - mach**2) * self.closest_m**2) - mach * along_m) / (1 - mach**2)
        return heard_s - (away_m[1:] - away_m[0]) / dsp.SPEED_OF_SOUND_M_S

    def bearing(self, seconds: Audio) -> Audio:
        """From -1 while far off, through 0 straight ahead, to 1."""
        along_m = self.speed_m_s * (seconds - self.closest_at_s)
        return along_m / np.hypot(along_m, self.closest_m)


def waver(take: Take, duration_s: float, distance_m: float) -> Audio:
    """A gain. Eddies of warm and cool air make a far sound waver, and a near one hardly at all."""
    depth_db = min(_WAVER_AT_100_M_DB * (distance_m / 100) ** 0.5, 3.0)
    return dsp.swell(take, duration_s, rate_hz=1.5, depth_db=depth_db)


def through_loudspeaker(take: Take, samples: Samples, amount: float) -> Audio:
    """A small cone: no bass, no top, a peak between, and some clipping."""
    audio = dsp.highpass(take, points_of(samples), dsp.blend(amount, 120, 500), q=0.9)
    audio = dsp.emphasise(take, audio, take.around(1900, 0.15), gain_db=6 * amount)
    audio = dsp.saturate(audio, 3 * amount)
    return dsp.lowpass(take, audio, dsp.blend(amount, 10_000, 3400), q=0.9)


def muffle(take: Take, stem: Stem, muffling_at: Callable[[Audio], Audio]) -> None:
    """Puts it behind a wall whose `muffling` is given for each of some seconds, as when a door is shut."""
    for first, rows in stem.parts():
        muffling = muffling_at(_seconds(take, first, rows))
        wall_hz = dsp.blend(muffling, *_WALL_HZ)
        top_hz = wall_hz * (take.top_hz / wall_hz) ** np.maximum(1 - muffling / _AJAR, 0)
        for row in rows:
            row[:] = dsp.lowpass(take, points_of(row), top_hz, q=_WALL_Q)


def carry(take: Take, stem: Stem, distance_at: Callable[[Audio], Audio], ends_m: tuple[float, float]) -> Stem:
    """Dulls it and weakens it as its distance changes between the nearest and the farthest, with no Doppler shift.

    The share that the place is to give as from the farthest is taken out of it, and returned.
    """
    far, (nearest_m, farthest_m) = Stem(stem.channels, stem.length), ends_m
    for first, rows in stem.parts():
        distance_m = distance_at(_seconds(take, first, rows))
        share = (distance_m - nearest_m) / (farthest_m - nearest_m or 1)
        for row, far_row in zip(rows, far.claim(first, first + rows.shape[1]), strict=True):
            arrived = dsp.shape(dsp.through_air(take, points_of(row), distance_m), nearest_m / distance_m)
            far_row[:] = dsp.shape(arrived, share)
            row[:] = arrived - far_row
    return far


def _seconds(take: Take, first: int, rows: Samples) -> Audio:
    length = rows.shape[1]
    return np.linspace(first, first + length, length // _SAMPLES_AT_ONE_SETTING + 2) / take.sample_rate


def hear(heard: Stem, sent: Stem, delay: int, responses: Sequence[Audio], *, loop: bool) -> None:
    """Adds each channel, through its response, to what has been heard."""
    for first, rows in sent.parts():
        for channel, (row, response) in enumerate(zip(rows, responses, strict=True)):
            start, end = first + delay, first + delay + len(row) + len(response) - 1
            if len(ear := heard.claim(start, end)[channel]):
                add_convolved(ear, row, response, max(-start, 0))
            if loop and end > heard.length:
                ending = row[-len(response) :]  # all that may still ring when the loop comes round
                ringing = convolve(ending, response)[heard.length - end :]
                for lap in range(0, len(ringing), heard.length):
                    part = ringing[lap : lap + heard.length]
                    heard.claim(0, len(part))[channel] += part


def colouring(take: Take, response: Audio, *, distance_m: float, muffling: float) -> Audio:
    """A place's response with the air and any wall added, and with no DC."""
    if (missing := take.samples(_RINGING_S) - len(response)) > 0:
        response = dsp.join(response, np.zeros(missing))
    if distance_m > 4:  # nearer, the loss is under 0.5 dB at 8 kHz
        response = dsp.through_air(take, response, distance_m)
    if muffling:
        response = dsp.lowpass(take, response, dsp.blend(muffling, *_WALL_HZ), q=_WALL_Q)
    return dsp.highpass(take, response, _LOWEST_HZ)
