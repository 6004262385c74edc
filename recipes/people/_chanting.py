"""A crowd that shouts one wordless slogan in unison."""

from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, Vowel, blend, utter
from procsynth.library import Audio, Take

from ._poses import AE, AH, AW, EE, EH, ER, IH, MM, OFF, OH, OO
from ._throng import stranger

# The beats that each syllable takes. A beat of rest follows.
_METRES = ((1, 1, 1), (1, 1, 0.5, 0.5), (0.5, 0.5, 1, 1), (1.5, 1.5), (1, 0.5, 0.5, 1))
_VOWELS = ((EH, IH), (AH, AH), (AW, OH), (AE, EH), (AH, IH), (OH, OO), (IH, EE))
_VOICES = ("male", "male", "female") * 3
_NOTE_HZ = (200, 300)  # on which the men settle, from the gentlest chant to the hardest
_HIGH_VOICE_HZ = 160  # those who speak above this take the fifth above
_LATE_S = 0.11  # the furthest are 25 m behind the nearest, and some drag
_STRAGGLERS_DB = -12  # those who have lost the beat


class _Syllable(NamedTuple):
    length_s: float
    vowels: tuple[Vowel, Vowel]
    pitch_st: float
    hissed: bool  # it starts with an "s", and otherwise with a stop


def chant(take: Take, *, people: int, effort: float) -> Audio:
    """They share the beat, the vowels and nearly the note, but each has their own lag. RMS 1."""
    beat_s, metre = take.between(0.36, 0.48), take.choose(*_METRES)
    slogan = [
        _Syllable(beats * beat_s, take.choose(*_VOWELS), take.choose(0, 0, -3), take.chance(0.3)) for beats in metre
    ]
    throats = [stranger(take, voice) for voice in _VOICES]
    shouts = [
        dsp.level(utter(take, throat, _shouted(take, throat, slogan, effort), waver_st=0.5)) for throat in throats
    ]
    round_s = (sum(metre) + 1) * beat_s
    everyone = (
        (start_s + take.between(0, _LATE_S), shouts[person % len(shouts)] * dsp.db(take.between(-9, 0)))
        for start_s in np.arange(0, take.duration_s, round_s)
        for person in range(people)
    )
    stragglers = dsp.throng(take, shouts, people // 3 + 1, rt60_s=0.6)
    return dsp.level(dsp.level(dsp.scatter(take, take.duration_s, everyone)) + dsp.db(_STRAGGLERS_DB) * stragglers)


def _shouted(take: Take, throat: Throat, slogan: list[_Syllable], effort: float) -> Gesture:
    note_hz = blend(effort, *_NOTE_HZ) * (1.5 if throat.pitch_hz > _HIGH_VOICE_HZ else 1)
    own_st = 12 * float(np.log2(note_hz / throat.pitch_hz)) + take.between(-0.6, 0.6)
    gesture = Gesture(ER, pitch=own_st - 4, press=blend(effort, 0.6, 0.85), rough=0.08, hiss_hz=4500)
    for length_s, (start, end), pitch_st, hissed in slogan:
        top_st, vowel_s = own_st + pitch_st + take.between(-1, 1), length_s - 0.12
        start, end = start.toward(AH, 0.3), end.toward(start, 0.4)  # a shouting jaw stays down
        gesture.to(0.05, MM.toward(start, 0.4), hiss=-10 if hissed else OFF, pitch=top_st - 3)
        gesture.to(0.03, start, voice=-2, air=-16, hiss=OFF).to(0.35 * vowel_s, voice=0, pitch=top_st)
        gesture.to(0.65 * vowel_s, end, voice=-4, pitch=top_st - 1.5).hush(0.04, pitch=top_st - 4)
    return gesture
