"""Copies of a sound that are moved in time. They belong to a design; the mixer adds the real place."""

import math

import numpy as np

from ..combine import fade, mix, rms
from ..curves import db, decay, stretch
from ..filters import lowpass, pipe
from ..noises import white
from ..spectral import convolve
from ..take import Audio, Curve, Take

_MOST_FEEDBACK = 0.97
_LEAST_FEEDBACK = 1e-4  # a `pipe` with none would hide its first echo too
_UNDAMPED_HZ = 1e6


def delay(
    take: Take, audio: Audio, delay_s: Curve, *, feedback: float = 0.4, wet_db: float = -6.0, damping_hz: float = 6000.0
) -> Audio:
    """With echoes. It runs on until they have fallen 60 dB.

    Args:
        delay_s: The time between them, above 0. A curve is stretched over the audio, and bends their pitch like tape.
        feedback: The share of each echo that comes again, from 0 (one echo) to 0.97.
        wet_db: The first echo against the sound, usually from -20 to 0.
        damping_hz: Above this, each echo is duller than the last.

    Example:
        >>> pings = dsp.delay(take, dsp.tone(take, 0.1, 1200) * dsp.decay(take, 0.1), 0.15, feedback=0.5)
    """
    delays_s = stretch(delay_s, len(audio))
    echoes = 1 + math.ceil(-3 / math.log10(abs(_held(feedback))))
    spare = (0, take.samples(echoes * delays_s.max()))
    audio = np.pad(audio, spare)
    return audio + db(float(wet_db)) * _returned(take, audio, np.pad(delays_s, spare, "edge"), feedback, damping_hz)


def flange(
    take: Take, audio: Audio, delay_s: Curve = (0.006, 0.0005, 0.006), *, feedback: float = 0.5, amount: Curve = 1.0
) -> Audio:
    """With a comb of notches that moves, as when a jet goes over. Keeps its length and level.

    Args:
        delay_s: From about 0.0002 to 0.02. The notches are `1 / delay_s` Hz apart. Use a `wobble` to go to and fro.
        feedback: From -0.97 to 0.97. The further from 0, the more it rings; below 0 it is hollow.
        amount: From 0, which leaves it unchanged, to 1.

    Example:
        >>> jet = dsp.flange(take, dsp.white(take, 2.0), [0.008, 0.0005], feedback=0.7)
    """
    copy = _returned(take, audio, stretch(delay_s, len(audio)), feedback, _UNDAMPED_HZ)
    combed = audio + math.copysign(1, feedback) * stretch(amount, len(audio)) * copy
    return combed * (rms(audio) / max(rms(combed), 1e-15))


def reverse(audio: Audio) -> Audio:
    """Backwards. What died away now swells, and stops dead.

    Example:
        >>> swell = dsp.reverse(dsp.reverberate(take, dsp.burst(take, 0.1, (200, 8000)), 1.5, wet_db=20))
    """
    return np.array(audio[::-1], dtype=np.float64)


def reverberate(
    take: Take, audio: Audio, rt60_s: float, *, wet_db: float = -6.0, damping_hz: float = 4000.0, gap_s: float = 0.01
) -> Audio:
    """With a smooth tail that belongs to no real room. It runs on for `gap_s + rt60_s`.

    Args:
        rt60_s: The time in which the tail falls 60 dB, above 0: 0.3 for a sheen, 4 for a trailer's hit.
        wet_db: The tail's energy against the sound's: -20 is a hint, and at 20 there is little else.
        damping_hz: Above this the tail dies sooner: 1,000 is dark, and 12,000 shimmers.
        gap_s: How long after the sound the tail begins, from 0.

    Example:
        >>> boom = dsp.reverberate(take, dsp.burst(take, 0.3, (40, 900)), 2.5, wet_db=-3, damping_hz=1500)
    """
    if not rt60_s > 0:
        raise ValueError(f"a tail needs an rt60_s above 0, not {rt60_s:g}")
    closing_hz = damping_hz / np.sqrt(np.linspace(0.05, 2, 64))
    answer = lowpass(take, white(take, rt60_s), closing_hz, q=0.5) * decay(take, rt60_s, attack_s=0.01)
    tail = convolve(audio, fade(take, answer, in_s=0, out_s=0.1 * rt60_s))
    gain = db(float(wet_db)) * rms(audio) / max(rms(tail), 1e-15) * math.sqrt(len(audio) / len(tail))
    return mix(audio, np.pad(gain * tail, (take.samples(gap_s), 0)))


def _returned(take: Take, audio: Audio, delays_s: Audio, feedback: float, damping_hz: float) -> Audio:
    """The echoes alone, with the first as strong as the sound."""
    if not delays_s.min() > 0:
        raise ValueError(f"a delay must be above 0 s, not {delays_s.min():g}")
    feedback = _held(feedback)
    return (pipe(take, audio, delay_s=delays_s, feedback=feedback, damping_hz=damping_hz) - audio) / feedback


def _held(feedback: float) -> float:
    return math.copysign(min(max(abs(feedback), _LEAST_FEEDBACK), _MOST_FEEDBACK), feedback)
