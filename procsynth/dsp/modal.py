"""Modal synthesis: a force goes in, and a bank of decaying resonances rings."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ._kernel import TINY, kernel
from ._lanes import LANES, load, same, scratch, store, transpose
from .combine import level, mix, peak, rms
from .curves import LN_1000, db, decay, points_of
from .filters import highpass, lowpass
from .noises import white
from .take import REFERENCE_RATE, Audio, Take

_LONGEST_RING_S = 12.0
_AT_ONCE = 2 * LANES  # modes, so that one set computes while the other waits on its feedback
_RUN = 64  # samples
_SUMS = _RUN * LANES


@dataclass(frozen=True, init=False, eq=False)
class Modes:
    """The resonances of one body: frequency, time to fall 60 dB, and amplitude after an ideal tap."""

    hz: Audio
    t60_s: Audio
    gain: Audio

    def __init__(self, hz: ArrayLike, t60_s: ArrayLike, gain: ArrayLike = 1.0) -> None:
        columns = np.empty((3, *(np.broadcast(hz, t60_s, gain).shape or (1,))))
        columns[0], columns[1], columns[2] = hz, t60_s, gain
        for name, column in zip(("hz", "t60_s", "gain"), columns, strict=True):
            object.__setattr__(self, name, column)

    def __add__(self, other: "Modes") -> "Modes":
        """Two bodies that are struck as one."""
        return Modes(np.append(self.hz, other.hz), np.append(self.t60_s, other.t60_s), np.append(self.gain, other.gain))

    def scaled(self, *, pitch: float = 1.0, ring: float = 1.0, gain_db: float = 0.0) -> "Modes":
        """With frequencies and ringing times multiplied."""
        return Modes(self.hz * pitch, self.t60_s * ring, self.gain * db(float(gain_db)))


def resonate(take: Take, force: Audio, modes: Modes, *, ring_out: bool = True) -> Audio:
    """The body's answer to a force: longer than the force by its ringing time, unless not `ring_out`."""
    audible = np.flatnonzero(modes.hz < take.top_hz)
    order = audible[np.argsort(-modes.t60_s[audible], kind="stable")]
    if not len(order):
        return np.zeros(len(force))
    t60 = np.maximum(modes.t60_s[order] * take.sample_rate, 2.0)
    tail = int(min(1.1 * t60[0], _LONGEST_RING_S * take.sample_rate)) if ring_out else 0
    angles, gains = modes.hz[order] * (2 * np.pi / take.sample_rate), modes.gain[order]
    return _ring(points_of(force), tail, angles, t60, gains * (REFERENCE_RATE / take.sample_rate))


def blow(take: Take, contact_s: float) -> Audio:
    """The force of one impact. It excites little above 1 / `contact_s`."""
    touch = np.zeros(take.samples(3 * contact_s) + 4)
    touch[0] = take.sample_rate / REFERENCE_RATE
    return lowpass(take, touch, 0.6 / contact_s, q=0.6)


def strike(take: Take, modes: Modes, *, contact_s: float = 0.0005, click_db: float = -14.0) -> Audio:
    """One hit, on a new spot each time. Peaks at 1.

    `contact_s` is about 0.0001 for steel on steel, 0.001 for wood and 0.004 for a knuckle.
    `click_db` is the noise of the contact, which stands for the modes too dense to count.
    """
    spot = Modes(modes.hz, modes.t60_s, modes.gain * db(take.noise_rng().normal(0, 3, len(modes.hz))))
    click_s = 0.012 + 8 * contact_s
    click = white(take, click_s) * decay(take, click_s, attack_s=contact_s / 4)
    click = lowpass(take, highpass(take, click, float(modes.hz.min())), 2.5 / contact_s, q=0.5)
    return peak(mix(peak(resonate(take, blow(take, contact_s), spot)), peak(click, click_db)))


def colour(take: Take, audio: Audio, modes: Modes, *, amount: float = 0.7) -> Audio:
    """Sustained sound as heard through a casing, horn or panel. Keeps its length and level."""
    # Under a steady drive a mode's power grows with its ringing time.
    even = Modes(modes.hz, modes.t60_s, modes.gain / np.sqrt(modes.t60_s))
    wet = level(resonate(take, audio, even, ring_out=False))
    return level(amount * wet + (1 - amount) * level(audio)) * rms(audio)


@kernel
def _ring(force: Audio, tail: int, angles: Audio, t60: Audio, gains: Audio) -> Audio:
    """Each lane is a mode. The longest ringing come first, so that the rest can be dropped as they die."""
    active = len(angles) + -len(angles) % _AT_ONCE
    turn, shrink, weight = np.zeros(active), np.zeros(active), np.zeros(active)
    last, before = np.zeros(active), np.zeros(active)
    for m in range(len(angles)):
        radius = np.exp(-LN_1000 / t60[m])
        turn[m], shrink[m], weight[m] = 2 * radius * np.cos(angles[m]), radius * radius, gains[m] * np.sin(angles[m])

    length = len(force) + tail
    out = np.empty(length + _RUN)
    pushes, sums = scratch(_RUN), scratch(_SUMS)
    for start in range(0, length, _RUN):
        while active and start > len(force) + 1.5 * t60[active - _AT_ONCE]:
            active -= _AT_ONCE
        if start + _RUN <= len(force):
            for i in range(0, _RUN, LANES):
                store(pushes, i, load(force, start + i) + TINY)
        elif start < len(force) + _RUN:  # later runs keep the silence
            for i in range(_RUN):
                pushes[i] = force[start + i] if start + i < len(force) else TINY
        for i in range(_RUN):
            store(sums, i * LANES, same(0.0))
        for m in range(0, active, _AT_ONCE):
            n = m + LANES
            now, then, now_2, then_2 = load(last, m), load(before, m), load(last, n), load(before, n)
            for i in range(_RUN):
                now, then = load(turn, m) * now + (pushes[i] - load(shrink, m) * then), now
                now_2, then_2 = load(turn, n) * now_2 + (pushes[i] - load(shrink, n) * then_2), now_2
                store(sums, i * LANES, load(sums, i * LANES) + load(weight, m) * now + load(weight, n) * now_2)
            store(last, m, now)
            store(before, m, then)
            store(last, n, now_2)
            store(before, n, then_2)
        for first in range(0, _RUN, LANES):
            transpose(sums, first * LANES, LANES, sums, 0, LANES)
            samples = load(sums, 0)
            for i in range(1, LANES):
                samples += load(sums, i * LANES)
            store(out, start + first, samples)
    fade = tail // 8
    for i in range(fade):
        out[length - 1 - i] *= i / max(fade - 1, 1)
    return out[:length]
