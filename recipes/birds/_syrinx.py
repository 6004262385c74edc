"""What birds share: their prime, and a syrinx's nearly pure notes that sweep fast."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from procsynth import dsp
from procsynth.dsp import glide, unsteady
from procsynth.library import Audio, Take, vary

ADULT = vary(0.4, 0.65)
SWELL = np.hanning(24) ** 0.7  # the pressure through one note
# Pressure stretches the membranes, so a note's pitch hooks up as it starts and down as it ends.
_HOOKS = dsp.semitones(7 * (np.hanning(48) ** 0.5 - 0.8))

_SHAPES_ST = (
    (5, 3, -2, -6),
    (-5, -2, 2, 4),
    (-4, 3, 3, -5),
    (4, -3, -4, 2),
    (-3, 4, -2, 3, -5),
    (2, 6, 0, -5),
    (4, 0, 0, 0, 0, -1),
    (-1, 0, 0, 0, 1, 5),
    (-3, 2, 2, 2, -3, -3, -3, -4),
)


@dataclass(frozen=True)
class Note:
    """A gesture that one bird has learnt, and sings a little differently each time."""

    length_s: float
    hz: Sequence[float]
    buzz_hz: float = 100.0
    buzz_st: float = 0.0
    overtone_db: float = -28.0
    second_voice: float = 0.0  # the pitch of the syrinx's other side against this one; 0 keeps it shut
    rasp_st: float = 0.0  # how far the pitch scatters when the membranes are driven into chaos

    def sing(self, take: Take, *, transpose: float = 1.0) -> Audio:
        length_s = take.around(self.length_s, 0.05)
        tune = dsp.shape(glide(self.hz, ease=0.6 / len(self.hz)), _HOOKS) * take.around(transpose, 0.012)
        pitch_hz = unsteady(take, length_s, tune, rate_hz=130, depth_st=0.4)
        pressure = unsteady(take, length_s, SWELL, rate_hz=55, depth_st=5)
        if self.buzz_st:
            swing = np.sin(2 * np.pi * self.buzz_hz * dsp.time(take, length_s))
            pitch_hz = dsp.shape(dsp.semitones(self.buzz_st * swing), pitch_hz)
            pressure = dsp.shape(1 + 0.6 * swing, pressure)
        if self.rasp_st:
            pitch_hz = dsp.shape(dsp.semitones(dsp.wander(take, length_s, rate_hz=1500, depth=self.rasp_st)), pitch_hz)
        # The beak and throat track the fundamental, so little else gets out.
        sound = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, self.overtone_db, 1.4 * self.overtone_db - 6])
        if self.second_voice:
            sound += 0.35 * dsp.tone(take, length_s, pitch_hz * self.second_voice)
        return dsp.shape(sound, pressure)


# Sings one phrase of one bird.
Singer = Callable[[], Audio]


def in_turn(take: Take, notes: Sequence[Audio], gaps_s: Sequence[float]) -> Audio:
    """Each note, and its gap before the next."""
    parts = [part for note, gap_s in zip(notes, gaps_s, strict=True) for part in (note, dsp.silence(take, gap_s))]
    return dsp.join(*parts[:-1])


def any_note(take: Take, hz: float, length_s: float) -> Note:
    """A slur up or down, an arch, a hook, a zigzag or a level whistle about a pitch, and now and then a buzz."""
    reach = take.between(0.4, 1.2)
    return Note(
        length_s,
        [hz * dsp.semitones(reach * step + take.between(-1, 1)) for step in take.choose(*_SHAPES_ST)],
        buzz_hz=take.between(45, 160),
        buzz_st=take.between(0.6, 2) if take.chance(0.25) else 0.0,
        overtone_db=take.between(-45, -22),
        second_voice=take.between(1.1, 1.5) if take.chance(0.12) else 0.0,
    )
