"""Electronic tones, and one signal bending another."""

import numpy as np

from ..combine import level
from ..curves import points_of, stretch
from ..oscillators import sawtooth, square, tone
from ..take import Audio, Curve, Take

WAVES = ("sine", "triangle", "square", "saw")
_TRIANGLE_DB = [-40 * np.log10(k) if k % 2 else -200.0 for k in range(1, 24)]
_SPARE_SIDEBANDS = 3  # beyond the index, past which they are too faint to matter


def sweep(take: Take, duration_s: float, hz: Curve, *, wave: str = "sine", haste: float = 0.0) -> Audio:
    """A tone of RMS 1 that glides in equal intervals, so that each octave takes as long.

    Args:
        hz: The pitches that it passes through, all above 0.
        wave: "sine", "triangle", "square" or "saw".
        haste: At 0 it moves evenly. At 5 most of the way is done early, as in a zap, and at -5 late, as in a riser.

    Example:
        >>> zap = dsp.sweep(take, 0.3, [4000, 200], wave="saw", haste=4) * dsp.decay(take, 0.3)
    """
    if wave not in WAVES:
        raise ValueError(f"a wave is one of {', '.join(WAVES)}, not {wave!r}")
    points_hz = points_of(hz)
    if not points_hz.min() > 0:
        raise ValueError(f"a sweep needs pitches above 0 Hz, not {points_hz.min():g}")
    done = np.linspace(0, 1, take.samples(duration_s))
    if haste:
        done = np.expm1(-haste * done) / np.expm1(-haste)
    path_hz = np.exp(np.interp(done, np.linspace(0, 1, len(points_hz)), np.log(points_hz)))
    if wave in ("square", "saw"):
        return (square if wave == "square" else sawtooth)(take, duration_s, path_hz)
    return level(tone(take, duration_s, path_hz, harmonics_db=_TRIANGLE_DB if wave == "triangle" else (0.0,)))


def fm(take: Take, duration_s: float, hz: Curve, *, ratio: Curve = 1.0, index: Curve = 2.0) -> Audio:
    """A sine of amplitude 1 whose phase is swung by another. Its partials lie at `hz * (1 ± k * ratio)`.

    Args:
        hz: The carrier, above 0.
        ratio: The other's frequency over the carrier's: whole numbers are harmonic, 1.41 clangs and 3.5 is a bell.
        index: The swing in radians: 0 is pure and 10 harsh. It is held under what would fold back.

    Example:
        >>> bell = dsp.fm(take, 1.5, 660, ratio=3.5, index=[3, 0.8, 0.2, 0]) * dsp.decay(take, 1.5)
    """
    length = take.samples(duration_s)
    carrier_hz = stretch(hz, length)
    swing_hz = carrier_hz * stretch(ratio, length)
    room = (take.sample_rate / 2 - carrier_hz) / np.maximum(np.abs(swing_hz), 1e-9)
    # Where only a few sidebands fit, the first that does not must be faint.
    most = np.maximum(0.8 * room - _SPARE_SIDEBANDS, 0.02 * np.clip(room, 0, 7) ** 2)
    swing = np.minimum(stretch(index, length), most) * np.sin(_radians(take, swing_hz))
    return np.sin(_radians(take, carrier_hz) + swing) * np.clip(50 * (0.49 - carrier_hz / take.sample_rate), 0, 1)


def ring_modulate(take: Take, audio: Audio, hz: Curve, *, amount: Curve = 1.0) -> Audio:
    """Multiplied by a sine, which splits each partial into two, `hz` above and below it. Keeps its length and level.

    Args:
        hz: About 10 for a flutter, 30 for a robot's voice and 500 for a clang.
        amount: From 0, which leaves it unchanged, to 1, where none of the original is left.

    Example:
        >>> robot = dsp.ring_modulate(take, dsp.voice(take, 0.5, pitch_hz=110, tract_cm=17), 30)
    """
    wet = stretch(amount, len(audio))
    sine = np.sqrt(2) * np.cos(_radians(take, stretch(hz, len(audio))))
    return audio * (1 - wet + wet * sine) / np.hypot(1 - wet, wet)


def _radians(take: Take, hz: Audio) -> Audio:
    """The phase at each sample, from 0."""
    return (np.cumsum(hz) - hz) * (2 * np.pi / take.sample_rate)
