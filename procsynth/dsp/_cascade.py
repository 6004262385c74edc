"""Many moving filters in a row, at the cost of one.

Each of sixteen `Singles` is a state-variable filter, which works two samples behind the filter that feeds it.
Sound enters at the last and leaves at the first.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._kernel import inlined, kernel
from ._singles import WIDTH, advanced, read, within, write_four
from .take import Audio, Take

Samples: TypeAlias = NDArray[np.float32]
# A constant, or one value for each frame. All the tracks of a sound have the same number of frames.
Track: TypeAlias = float | Audio

_BLOCK = 32  # samples between new coefficients
WAYS = 4  # short rows that fit side by side
_PADDING = _BLOCK + 3 * WIDTH  # samples after the input: for the last block, the delay and the last read
_TUNABLE = (1e-5, 0.49 * np.pi)  # half the angle that a sample turns
_TINY = 1e-18  # keeps a decay clear of denormal numbers, which are slow


class Stage(NamedTuple):
    """A filter as a mix of the three outputs of a state-variable filter. `loss` is 1 / Q."""

    hz: Track
    loss: Track
    low: Track
    band: Track
    high: Track

    @classmethod
    def lowpass(cls, hz: Track, q: float) -> "Stage":
        return cls(hz, 1 / q, 1.0, 0.0, 0.0)

    @classmethod
    def highpass(cls, hz: Track, q: float) -> "Stage":
        return cls(hz, 1 / q, 0.0, 0.0, 1.0)

    @classmethod
    def bandpass(cls, hz: Track, q: float) -> "Stage":
        return cls(hz, 1 / q, 0.0, 1 / q, 0.0)

    @classmethod
    def emphasis(cls, hz: Track, gain_db: float, q: float) -> "Stage":
        return cls(hz, 1 / q, 1.0, 10 ** (gain_db / 20) / q, 1.0)


_OPEN = Stage.emphasis(1000.0, 0.0, 1.0)  # passes everything
_FRAME = len(_OPEN) * WIDTH
_ALL_OPEN = np.repeat(np.array(_OPEN, np.float32), WIDTH)


def in_a_row(take: Take, audio: Audio | Samples, stages: Sequence[Stage]) -> Samples:
    """The audio through each stage in turn."""
    for first in range(0, len(stages), WIDTH):
        padded = np.zeros(len(audio) + _PADDING, np.float32)
        padded[: len(audio)] = audio
        audio = _run(padded, 1, _settings(stages[first : first + WIDTH][::-1]), take.sample_rate)
    return audio.astype(np.float32, copy=False)


def side_by_side(take: Take, sounds: Sequence[Audio], rows: Sequence[Sequence[Stage]]) -> Samples:
    """Up to `WAYS` sounds, each through its own row of as many stages. The results' samples take turns."""
    padded = np.zeros((len(sounds[0]) + _PADDING, WAYS), np.float32)
    stages = [_OPEN] * WIDTH
    for way, (sound, row) in enumerate(zip(sounds, rows, strict=True)):
        padded[: len(sound), way] = sound
        stages[way : WAYS * len(row) : WAYS] = row[::-1]
    return _run(padded.ravel(), WAYS, _settings(stages), take.sample_rate)


def _settings(stages: Sequence[Stage]) -> Samples:
    """For each frame, each of the five settings of each filter."""
    still = _ALL_OPEN.copy()
    moving: dict[int, Any] = {}
    for column, stage in enumerate(stages):
        if stage is not _OPEN:
            for setting in stage:
                (moving if isinstance(setting, np.ndarray) else still)[column] = setting
                column += WIDTH
    table = np.empty((max(map(len, moving.values()), default=2), _FRAME), np.float32)
    table[:] = still
    for column, track in moving.items():
        table[:, column] = track
    return table.ravel()


@inlined
def _between(settings: Samples, start: int, share: float) -> Any:
    before = read(settings, start)
    return before + (read(settings, start + _FRAME) - before) * share


@kernel
def _run(audio: NDArray[np.float32], ways: int, settings: NDArray[np.float32], sample_rate: float) -> Samples:
    length, spans = len(audio) // ways - _PADDING, len(settings) // _FRAME - 1
    delay, out = 2 * (WIDTH // ways) - 1, np.empty(len(audio), np.float32)
    frames_a_sample = spans / (_BLOCK * max((length - 1) // _BLOCK, 1))
    s1 = s2 = x = y = read(settings, 0) * 0.0
    for start in range(0, length + delay, _BLOCK):
        position = min(start * frames_a_sample, spans - 1e-6)
        at, share = int(position) * _FRAME, position - int(position)
        angle = within(_between(settings, at, share) * (np.pi / sample_rate), _TUNABLE[0], _TUNABLE[1])
        q = angle * angle  # Padé's tangent, which is within 0.001% of the true frequency
        tuning = angle * (945.0 + q * (q - 105.0)) / (945.0 + q * (15.0 * q - 420.0))
        loss, high = _between(settings, at + WIDTH, share), _between(settings, at + 4 * WIDTH, share)
        low = _between(settings, at + 2 * WIDTH, share) - high
        band = _between(settings, at + 3 * WIDTH, share) - high * loss
        scale = 1.0 / (1.0 + tuning * (tuning + loss))
        keep, cross, from_s1 = 2.0 * scale - 1.0, 2.0 * scale * tuning, (band + low * tuning) * scale
        rise, from_s2, direct = cross * tuning, low - from_s1 * tuning, high + from_s1 * tuning
        s1, s2 = s1 + _TINY, s2 + _TINY
        for i in range(start, start + _BLOCK):
            coming = advanced(y, read(audio, i), 1) if ways == 1 else advanced(y, read(audio, i * WAYS), WAYS)
            y, drive = direct * x + (from_s2 * s2 + from_s1 * s1), x - s2
            s1, s2, x = cross * drive + keep * s1, rise * drive + (s2 + cross * s1), coming
            write_four(out, i * ways, y)  # in one row, the next write leaves only the first
    return out[delay * ways : (delay + length) * ways]
