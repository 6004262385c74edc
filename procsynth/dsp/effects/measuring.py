"""Where a sound lies in frequency and in time."""

from typing import NamedTuple

import numpy as np
from scipy import fft

from ..curves import lag
from ..take import Audio, Span, Take

CONTOUR = Take(sample_rate=1000)  # the rate of a contour, near enough
_BANDS_HZ = 25 * 2 ** (np.arange(30) / 3)
_FAINTER_BELOW_HZ = 100.0  # as in the mixer's loudness
_LOUDNESS_EXPONENT = 0.3  # Stevens' law: 10 dB more is twice as loud
_MASKED_POWER = 1e-5  # of the strongest band's
_HOLD_S = 0.02  # bridges the gaps between the cycles of a low pitch
_STRUCK_WITHIN_S = 0.06


class Register(NamedTuple):
    """The middle and the width of a spectrum, with each third of an octave counted by its loudness."""

    centre_hz: float
    spread_octaves: float
    strongest_hz: float

    @property
    def low_hz(self) -> float:
        return float(self.centre_hz / 2**self.spread_octaves)


def register(take: Take, audio: Audio) -> Register:
    powers = _heard_powers(take, audio)
    loudness = np.maximum((powers / powers.max()) ** _LOUDNESS_EXPONENT - _MASKED_POWER**_LOUDNESS_EXPONENT, 0)
    octaves = np.log2(_BANDS_HZ)
    centre = np.average(octaves, weights=loudness)
    spread = np.sqrt(np.average((octaves - centre) ** 2, weights=loudness))
    return Register(float(2**centre), float(spread), float(_BANDS_HZ[powers.argmax()]))


def as_loud_as(take: Take, audio: Audio, other: Audio) -> Audio:
    """Scaled to the energy that the ear finds in `other`."""
    return audio * np.sqrt(_heard_powers(take, other).sum() / _heard_powers(take, audio).sum())


def as_plain_as(take: Take, audio: Audio, other: Audio) -> Audio:
    """Scaled to stand beside `other`. At equal energy a hiss would drown a thud, since it fills more of the ear."""
    return audio * (np.sqrt(_heard_powers(take, other)).sum() / np.sqrt(_heard_powers(take, audio)).sum())


def _heard_powers(take: Take, audio: Audio) -> Audio:
    size = fft.next_fast_len(max(len(audio), take.samples(0.2)), real=True)
    powers = np.square(np.abs(fft.rfft(audio.astype(np.float32), size)), dtype=np.float64)
    edges = np.minimum(np.round(_BANDS_HZ / 2 ** (1 / 6) * size / take.sample_rate).astype(np.int64), len(powers))
    bands = np.array([part.sum() for part in np.split(powers, edges)[1:]])
    return bands / size / (1 + (_FAINTER_BELOW_HZ / _BANDS_HZ) ** 2) ** 2 + 1e-300


def contour(take: Take, audio: Audio) -> Audio:
    """The RMS of each millisecond."""
    edges = np.linspace(0, len(audio), CONTOUR.samples(take.seconds(audio)) + 1).astype(np.int64)
    minute = CONTOUR.samples(60)  # squared one at a time, to save memory
    parts = (edges[first : first + minute + 1] for first in range(0, len(edges) - 1, minute))
    sums = [np.add.reduceat(np.square(audio[part[0] : part[-1]]), part[:-1] - part[0]) for part in parts]
    return np.sqrt(np.concatenate(sums) / np.diff(edges))


def held(levels: Audio, fall_s: float = _HOLD_S) -> Audio:
    """A contour that rises at once and falls slowly."""
    return lag(CONTOUR, levels, rise_s=1e-4, fall_s=fall_s)


def body_s(levels: Audio) -> Span:
    """When the first and the last hundredth of a contour's energy have passed."""
    energy = np.cumsum(np.square(levels))
    first, last = np.searchsorted(energy, energy[-1] * np.array([0.01, 0.99]))
    return first / CONTOUR.sample_rate, (last + 1) / CONTOUR.sample_rate


def solid_s(levels: Audio) -> float:
    """How long the sound would last if it spent all its energy at the level of its loudest 10 ms."""
    span = CONTOUR.samples(0.01)
    powers = np.square(levels)
    return float(powers.sum() / np.convolve(powers, np.ones(span) / span).max() / CONTOUR.sample_rate)


def is_fleeting(levels: Audio) -> bool:
    """Whether it is over, like a knock or a step, before the ear can follow its pitch."""
    return solid_s(levels) < _STRUCK_WITHIN_S
