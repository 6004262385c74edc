"""One breath of laughter, which one person and a crowd share."""

from dataclasses import replace
from typing import NamedTuple

from procsynth.dsp import Gesture, Throat, Vowel
from procsynth.library import Take

from ._poses import EH, ER, IH, OFF, OH, OO, UH, breathe_in, whoop_in


class Habits(NamedTuple):
    """What stays the same from one of a person's laughs to the next."""

    air_db: float  # the "h", against the voice
    voiced: float = 1.0  # the share of the pulses in which the folds sound
    whooping: float = 0.2  # how often a run starts with a held cry
    duty: float = 0.6  # the share of a beat that the voice fills
    arch_st: float = 6.5  # how far the pitch rises and falls in one pulse
    gap_db: float = OFF  # the voice between pulses, if the folds never quite part
    sighing: float = 0.2  # how often what air is left goes in a sigh
    crowing: float = 0.15  # how often the folds sound on the breath in


def smiling(throat: Throat) -> Throat:
    """Spread lips and a raised larynx shorten and brighten the tract, and each pulse is too brief to break."""
    bared_teeth = throat.with_cavity(2300 * throat.scale**0.5, gain_db=9, q=0.7)
    return replace(bared_teeth, tract_cm=0.94 * throat.tract_cm, instability=0.0)


def laugh_gesture(
    take: Take, habits: Habits, mouth: Vowel, *, count: int, beat_s: float, pitch_st: float, press: float
) -> Gesture:
    """The belly pumps, and the folds catch each push of air for a moment.

    Full lungs give quick, long pulses with breath between them. Emptier ones give slow, short clucks between stops.
    """
    run = Gesture(mouth, pitch=pitch_st - 5, press=press)
    sink_st, fade_db, slowing = take.between(4, 12), take.between(3, 11), take.between(0.1, 0.4)
    peak_at, voiced_s, top_st = take.between(0, 0.3), take.around(habits.duty * beat_s, 0.08), pitch_st
    closing, arch_st = take.choose(ER, EH, IH, UH, OH), take.around(habits.arch_st, 0.15)
    _break_out(take, run, habits, closing, pitch_st)
    for index in range(count):
        spent = abs(index / count - peak_at)
        level_db = take.between(-6, 0) - fade_db * spent**1.5
        top_st = pitch_st - sink_st * spent + take.between(-3, 3) + take.choose(0, 0, 0, 0, 0, 5) * (1 - spent)
        pulse_s = take.around(beat_s, 0.18) * (0.88 + slowing * spent)
        call_s = min(take.around(voiced_s, 0.32) * (1.05 - 0.45 * spent), 0.8 * pulse_s)
        shape = mouth.toward(closing, take.between(0, 0.3) + 0.5 * spent)
        air, gap_s = level_db + habits.air_db - 6 * spent, pulse_s - call_s
        level_db -= 0 if take.chance(habits.voiced) else 16
        rise_st, fall_st = arch_st * take.between(0.2, 1.1), arch_st * take.between(0.6, 1.2)
        gap_db, half_shut = level_db + habits.gap_db, shape.toward(OO, 0.3)
        # One "ha": breath, a quick arch of clear voice as the jaw drops, and breath again or a stop.
        run.to(0.3 * gap_s, half_shut, voice=gap_db, air=air - 5, pitch=top_st - rise_st, rough=0.15)
        run.to(0.14 * call_s, voice=level_db - 4, air=air - 5, press=press + 0.12, pitch=top_st - 0.5 * rise_st)
        run.to(0.24 * call_s, shape, voice=level_db, air=air - 16, pitch=top_st, rough=take.choose(0, 0, 0, 0.15))
        run.to(0.36 * call_s, voice=level_db - 1.5, pitch=top_st - 0.2 * fall_st)
        run.to(0.3 * call_s, half_shut, voice=level_db - 13, air=air - 5, pitch=top_st - fall_st, rough=0.1)
        run.to(0.35 * gap_s, voice=gap_db, air=air - 9 - 20 * spent).to(0.3 * gap_s, air=air - 12 - 30 * spent)
    if take.chance(habits.sighing):
        run.to(0.05, mouth, voice=-5, air=habits.air_db - 14, pitch=top_st + 5, rough=0)
        run.to(take.between(0.25, 0.9), mouth.toward(ER, 0.4), voice=-15, pitch=top_st - 4)
    run.hush(0.04).to(take.between(0.02, 0.15))
    if take.chance(habits.crowing):
        whoop_in(take, run, take.between(0.14, 0.28), take.between(-24, -12), pitch_st + take.between(2, 9))
    else:  # the lungs are empty, so the gulp is plainly heard
        breathe_in(take, run, take.between(0.18, 0.35), take.between(-30, -13))
    return run


def _break_out(take: Take, run: Gesture, habits: Habits, closing: Vowel, pitch_st: float) -> None:
    """A held cry may come before the pulses break through, or the first push may escape as a wheeze."""
    mouth, air_db = run.vowel, habits.air_db
    if take.chance(habits.whooping):
        run.to(0.04, mouth.toward(closing, 0.6), voice=-8, air=air_db - 10, pitch=pitch_st - 2, rough=0.1)
        run.to(take.between(0.08, 0.35), mouth, voice=-1, pitch=pitch_st + take.between(3, 8), rough=0)
        run.to(take.between(0.05, 0.15), pitch=pitch_st + 2).to(0.04, voice=-20, pitch=pitch_st - 3)
    elif take.chance(0.4):
        run.to(0.015, air=air_db - 3, voice=-20, rough=0.3, pitch=pitch_st + 9, press=0.9)
        run.to(take.between(0.05, 0.16), air=air_db - 8, voice=-26, pitch=pitch_st + 5)
