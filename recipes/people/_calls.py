"""The gestures of loud calls and laughs, which one person and a crowd share."""

from dataclasses import replace

from procsynth.dsp import Gesture, Span, Throat, Vowel, blend
from procsynth.library import Take

from ._poses import AE, AH, AW, EE, EH, ER, GAPE, IH, OFF, OH, OO, UH, breathe_in, whoop_in
from ._speech import consonant


def scream_gesture(
    take: Take,
    throat: Throat,
    effort: float,
    *,
    length_s: Span = (0.7, 1.7),
    lowered_st: float = 0,
    arch_st: float = 1.5,
    tearing: float = 1,
) -> Gesture:
    top_st = (blend(effort, 27, 36) - lowered_st / throat.scale**3 + take.between(-2, 2)) / throat.scale**0.5
    held_s, mouth = take.between(*length_s), GAPE.toward(AH, take.between(-0.3, 0.2))
    gesture = Gesture(mouth.toward(UH, 0.5), pitch=top_st - 6 - arch_st, press=0.5, rough=0.4)
    gesture.to(0.04, voice=-8, air=-16).to(
        0.08, mouth, voice=0, air=-10, pitch=top_st - arch_st, press=0.4 + 0.03 * lowered_st, rough=0.2
    )
    for below_the_top in (0.1, -0.1, 0.2, 0.9):
        gesture.to(
            held_s / 4,
            voice=take.between(-3, 0),
            pitch=top_st - below_the_top * arch_st + take.between(-0.5, 0.5),
            rough=tearing * effort * take.between(0.1, 0.45),
            rattle=min(tearing, 1) * effort * take.between(0.1, 0.4),
        )
    return gesture.to(0.2, UH, voice=-14, pitch=top_st - arch_st - take.between(2, 7), rough=0.5).hush(0.1)


def shout_gesture(take: Take, throat: Throat, effort: float) -> Gesture:
    top_st = (blend(effort, 15, 23.5) + take.between(-2, 2)) / throat.scale**1.5
    gesture = Gesture(EH, pitch=top_st - 6, press=0.7)
    for held in [False] * take.choose(0, 0, 1, 1, 2) + [True]:
        start, end = take.choose((AE, EH), (AH, OH), (AH, EH), (AW, AH), (EH, IH), (AH, IH))
        start = start.toward(GAPE, 0.5 * effort)  # the jaw drops to let more out
        length_s = take.around(0.6, 0.35) if held else take.between(0.08, 0.2)
        pitch_st, strain = top_st + take.between(-3, 0.5) * (not held), effort * take.between(0.15, 0.4)
        consonant(take, gesture, start, 0.08, -3, pitch_st - 6)
        gesture.to(0.02, voice=-6, air=-20, hiss=OFF, shut=0, pitch=pitch_st - 4, rough=0.3)
        gesture.to(0.04, start, voice=0, pitch=pitch_st - 1, press=blend(effort, 0.5, 0.7), rough=strain)
        gesture.to(0.4 * length_s, pitch=pitch_st + 0.5, rough=effort * take.between(0.15, 0.4))
        gesture.to(0.6 * length_s, start.toward(end, 0.7), voice=-2, pitch=pitch_st - take.between(0.5, 3))
    return gesture.to(0.09, voice=-14, pitch=top_st - 8, press=0.6, rough=0.35).hush(0.04)


def whoop_gesture(take: Take, throat: Throat, effort: float) -> Gesture:
    falsetto, length_s = take.chance(0.5), take.between(0.35, 1.0)
    start, mouth = (OO, OH.toward(UH, 0.3)) if falsetto else (EE, take.choose(AE, EH, AH))
    top_st = (blend(effort, 12, 19) + 7 * falsetto + take.between(-2, 2)) / throat.scale
    gesture = Gesture(start, pitch=top_st - 10, press=0.55 if falsetto else 0.8, rough=0.2)
    gesture.to(0.05, voice=-8, air=-24).to(0.15, mouth, voice=0, pitch=top_st - 1).to(0.3 * length_s, pitch=top_st)
    gesture.to(0.5 * length_s, voice=-3, pitch=top_st - take.between(0.5, 3))
    return gesture.to(0.25 * length_s, mouth.toward(UH, 0.5), voice=-15, pitch=top_st - 8).hush(0.06)


def smiling(throat: Throat) -> Throat:
    """Spread lips and a raised larynx shorten and brighten the tract, and each pulse is too brief to break."""
    bared_teeth = throat.with_cavity(2300 * throat.scale**0.5, gain_db=4, q=0.7)
    return replace(bared_teeth, tract_cm=0.94 * throat.tract_cm, instability=0.0)


def laugh_gesture(
    take: Take,
    mouth: Vowel,
    count: int,
    beat_s: float,
    pitch_st: float,
    *,
    press: float,
    air_db: float,
    voiced: float = 1.0,
    whooping: float = 0.2,
) -> Gesture:
    """The belly pumps, and the folds catch the share `voiced` of its pushes of air for a moment.

    Full lungs give quick, long pulses with breath between them. Emptier ones give slow, short clucks between stops.
    """
    run = Gesture(mouth, pitch=pitch_st - 5, press=press)
    sink_st, fade_db, slowing = take.between(4, 12), take.between(4, 16), take.between(0.1, 0.4)
    peak_at, voiced_s, top_st = take.between(0, 0.3), beat_s * take.between(0.5, 0.72), pitch_st
    closing, arch_st = take.choose(ER, EH, IH, UH, OH), take.between(4, 9)
    if take.chance(whooping):  # a held cry before the pulses break through
        run.to(0.04, mouth.toward(closing, 0.6), voice=-8, air=air_db - 10, pitch=pitch_st - 2, rough=0.1)
        run.to(take.between(0.08, 0.25), mouth, voice=-1, pitch=pitch_st + take.between(3, 8), rough=0)
        run.to(take.between(0.05, 0.15), pitch=pitch_st + 2).to(0.04, voice=-20, pitch=pitch_st - 3)
    elif take.chance(0.4):  # or the first push escapes as a wheeze
        run.to(0.015, air=air_db - 3, voice=-20, rough=0.3, pitch=pitch_st + 9, press=0.9)
        run.to(take.between(0.05, 0.16), air=air_db - 8, voice=-26, pitch=pitch_st + 5)
    for index in range(count):
        spent = abs(index / count - peak_at)
        level_db = take.between(-4, 0) - fade_db * spent**1.5
        top_st = pitch_st - sink_st * spent + take.between(-3, 3) + take.choose(0, 0, 0, 0, 0, 5) * (1 - spent)
        pulse_s = take.around(beat_s, 0.18) * (0.88 + slowing * spent)
        call_s = min(take.around(voiced_s, 0.32) * (1.05 - 0.45 * spent), 0.8 * pulse_s)
        shape = mouth.toward(closing, take.between(0, 0.3) + 0.5 * spent)
        air, gap_s = level_db + air_db - 2 - 6 * spent, pulse_s - call_s
        level_db -= 0 if take.chance(voiced) else 16
        rise_st, fall_st = arch_st * take.between(0.2, 1.1), arch_st * take.between(0.6, 1.2)
        # One "ha": breath, a quick arch of clear voice, and breath again or a stop.
        run.to(0.3 * gap_s, shape.toward(ER, 0.5), voice=OFF, air=air - 5, pitch=top_st - rise_st, rough=0.15)
        run.to(0.14 * call_s, voice=level_db - 4, air=air - 5, press=press + 0.12, pitch=top_st - 0.5 * rise_st)
        run.to(0.24 * call_s, shape, voice=level_db, air=air - 16, pitch=top_st, rough=take.choose(0, 0, 0, 0.15))
        run.to(0.36 * call_s, voice=level_db - 1.5, pitch=top_st - 0.2 * fall_st)
        run.to(0.3 * call_s, shape.toward(ER, 0.4), voice=level_db - 13, air=air - 5, pitch=top_st - fall_st, rough=0.1)
        run.to(0.35 * gap_s, voice=OFF, air=air - 9 - 20 * spent).to(0.3 * gap_s, air=air - 12 - 30 * spent)
    if take.chance(0.25):  # what air is left goes in a sigh
        run.to(0.05, mouth, voice=-5, air=air_db - 14, pitch=top_st + 5, rough=0)
        run.to(take.between(0.25, 0.5), mouth.toward(ER, 0.4), voice=-15, pitch=top_st - 4)
    run.hush(0.04).to(take.between(0.02, 0.15))
    if take.chance(0.4):
        whoop_in(take, run, take.between(0.14, 0.28), take.between(-28, -15), pitch_st + take.between(2, 9))
    else:
        breathe_in(take, run, take.between(0.18, 0.3), take.between(-42, -26))
    return run


def boo_gesture(take: Take, throat: Throat, effort: float) -> Gesture:
    top_st, length_s = (blend(effort, 4, 11) + take.between(-2, 2)) / throat.scale**2, take.between(0.6, 1.5)
    gesture = Gesture(OO, pitch=top_st - 4, press=blend(effort, 0.65, 0.9), rough=0.35)
    gesture.to(0.05, voice=-4).to(0.15, OO.toward(OH, 0.4), voice=0, pitch=top_st)
    return gesture.to(length_s, voice=-3, pitch=top_st - take.between(2, 6)).hush(0.25, OO, pitch=top_st - 7)
