"""Modal synthesis: a force goes in, and a bank of decaying resonances rings."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import Out, SinglesOut, flat, kernel
from .combine import rms
from .curves import LN_1000, db, points_of
from .spectral import convolve
from .take import REFERENCE_RATE, Audio, Take

_LONGEST_RING_S = 12.0
_AT_ONCE = 8  # modes in a vector register
_LONG_DRIVE = 16_000  # samples
_DIED_AWAY = 1.3  # of a T60
_RUN = 256  # samples
_FAINTEST = 1e-18  # a force that keeps dying modes clear of denormal numbers, which are slow


@dataclass(frozen=True, init=False, eq=False)
class Modes:
    """The resonances of one thing. `a + b` is two things that sound as one.

    Args:
        hz: The frequency of each.
        t60_s: The time that each takes to fall 60 dB, or one time for all.
        gain: The amplitude of each after an ideal tap, or one for all.

    Example:
        >>> string = dsp.Modes([110, 220, 330], t60_s=1.5, gain=[1, 0.5, 0.3])
        >>> (string + dsp.Modes(440, 0.5)).hz
        array([110., 220., 330., 440.])
    """

    hz: Audio
    t60_s: Audio
    gain: Audio

    def __init__(self, hz: ArrayLike, t60_s: ArrayLike, gain: ArrayLike = 1.0) -> None:
        columns = np.empty((3, np.broadcast(hz, t60_s, gain).size))
        columns[0], columns[1], columns[2] = hz, t60_s, gain
        vars(self).update(hz=columns[0], t60_s=columns[1], gain=columns[2])

    def __add__(self, other: "Modes") -> "Modes":
        return Modes(*np.concatenate(((self.hz, self.t60_s, self.gain), (other.hz, other.t60_s, other.gain)), axis=1))

    def scaled(self, *, pitch: float = 1.0, ring: float = 1.0, gain_db: float = 0.0) -> "Modes":
        """A changed copy.

        Args:
            pitch: Multiplies the frequencies.
            ring: Multiplies the ringing times.
            gain_db: Its level beside the modes that it is added to.

        Example:
            >>> dsp.Modes(440, 2.0).scaled(pitch=2).hz
            array([880.])
        """
        return Modes(self.hz * pitch, self.t60_s * ring, self.gain * db(float(gain_db)))


def resonate(take: Take, force: Audio, modes: Modes, *, ring_out: bool = True) -> Audio:
    """A thing's answer to any force, such as a `scrape`. For blows, use `hit`.

    Args:
        force: What drives it.
        modes: The thing.
        ring_out: Whether the audio runs on after the force until the thing has died away.

    Example:
        >>> ringing = dsp.resonate(take, np.ones(1), dsp.Modes(440, t60_s=1.0))
        >>> round(take.seconds(ringing), 1)
        1.1
    """
    return ring(take, points_of(force), modes, modes.gain, ring_out=ring_out)


def colour(take: Take, audio: Audio, modes: Modes, *, amount: float = 0.7) -> Audio:
    """Sustained sound as heard through a casing, horn or panel. Keeps its length and level.

    Args:
        audio: The sound.
        modes: What it is heard through.
        amount: From 0, which leaves it unchanged, to 1, where only the resonances are heard.

    Example:
        >>> casing = dsp.body(take, "plastic", "box", length_m=0.2, damping=1)
        >>> housed = dsp.colour(take, dsp.sawtooth(take, 1.0, 120), casing, amount=0.4)
        >>> round(float(housed.std()), 1)
        1.0
    """
    audio = points_of(audio)
    dry_rms = rms(audio)
    # Under a steady drive a mode's power grows with its ringing time.
    out = ring(take, audio, modes, modes.gain / np.sqrt(modes.t60_s), ring_out=False)
    if amount < 1:
        out *= amount / (1 - amount) * dry_rms / max(rms(out), 1e-15)
        out += audio
    out *= dry_rms / max(rms(out), 1e-15)
    return out


def ring(take: Take, force: Audio, modes: Modes, gains: Audio, *, ring_out: bool) -> Audio:
    """`resonate`, with other gains than the modes' own."""
    if not ring_out and len(force) > _LONG_DRIVE and len(gains) > _AT_ONCE:
        heard = take.samples(_DIED_AWAY * modes.t60_s.max())
        if 4 * heard < len(force):  # then one tap, convolved, is quicker than every mode at every sample
            return convolve(force, _sample_by_sample(take, np.eye(1, heard)[0], modes, gains, False), len(force))
    return _sample_by_sample(take, force, modes, gains, ring_out)


def _sample_by_sample(take: Take, force: Audio, modes: Modes, gains: Audio, ring_out: bool) -> Audio:
    hz, t60_s, rate = flat(modes.hz), flat(modes.t60_s), take.sample_rate
    tail = int(min(1.1 * t60_s.max(initial=0, where=hz < take.top_hz), _LONGEST_RING_S) * rate) if ring_out else 0
    out = np.empty(len(force) + tail + _RUN)
    spring, keep, weight, position, speed, life = np.zeros((6, len(hz) + _AT_ONCE), np.float32)
    count = _tune(spring, keep, weight, life, hz, t60_s, flat(gains), rate, take.top_hz)
    _ring(out, force, tail, count, spring, keep, weight, position, speed, life, np.empty(_RUN, np.float32))
    return out[:-_RUN]


@kernel
def _tune(
    spring: SinglesOut,
    keep: SinglesOut,
    weight: SinglesOut,
    life: SinglesOut,
    hz: Audio,
    t60_s: Audio,
    gains: Audio,
    rate: float,
    top_hz: float,
) -> int:
    """Fills the first four arrays for the modes that can be heard, and counts those."""
    count = 0
    for m in range(len(hz)):
        if hz[m] < top_hz:
            t60, angle = max(t60_s[m] * rate, 2.0), hz[m] * (2 * np.pi / rate)
            radius = np.exp(-LN_1000 / t60)
            spring[count], keep[count] = 1 - 2 * radius * np.cos(angle) + radius * radius, radius * radius
            weight[count], life[count] = gains[m] * np.sin(angle) * (REFERENCE_RATE / rate), 1.2 * t60
            count += 1
    return count


@kernel
def _ring(
    out: Out,
    force: Audio,
    tail: int,
    count: int,
    spring: SinglesOut,
    keep: SinglesOut,
    weight: SinglesOut,
    position: SinglesOut,
    speed: SinglesOut,
    life: SinglesOut,
    pushes: SinglesOut,
) -> None:
    """Each mode is a mass on a spring, in single precision. When it has died, the last takes its place."""
    # Keeping each mode's speed, not its last two positions, holds a low one in tune with so few digits.
    length = len(force) + tail
    for start in range(0, length, _RUN):
        for i in range(_RUN):
            pushes[i] = (force[start + i] if start + i < len(force) else 0.0) + _FAINTEST
        for m in range(count - 1, -1, -1):
            if start - len(force) > life[m]:
                count -= 1
                spring[m], keep[m], weight[m] = spring[count], keep[count], weight[count]
                position[m], speed[m], life[m] = position[count], speed[count], life[count]
                weight[count] = 0.0
        for i in range(0, _RUN, 4):
            push_0, push_1, push_2, push_3 = pushes[i], pushes[i + 1], pushes[i + 2], pushes[i + 3]
            sum_0 = sum_1 = sum_2 = sum_3 = np.float32(0)
            for m in range(count + -count % _AT_ONCE):  # vectorised, with four samples for each load and store
                k, d, w, x, v = spring[m], keep[m], weight[m], position[m], speed[m]
                v = d * v + push_0 - k * x
                x += v
                sum_0 += w * x
                v = d * v + push_1 - k * x
                x += v
                sum_1 += w * x
                v = d * v + push_2 - k * x
                x += v
                sum_2 += w * x
                v = d * v + push_3 - k * x
                x += v
                sum_3 += w * x
                position[m], speed[m] = x, v
            at = start + i
            out[at], out[at + 1], out[at + 2], out[at + 3] = sum_0, sum_1, sum_2, sum_3
    fade = tail // 8
    for i in range(fade):
        out[length - 1 - i] *= i / max(fade - 1, 1)
