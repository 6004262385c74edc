"""The gestures of loud calls, which one person and a crowd share."""

from procsynth.dsp import Gesture, Span, Throat, blend
from procsynth.library import Take

from ._poses import AE, AH, AW, EE, EH, GAPE, IH, OFF, OH, OO, UH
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
        0.08, mouth, voice=0, air=-15, pitch=top_st - arch_st, press=0.4 + 0.03 * lowered_st, rough=0.2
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


def boo_gesture(take: Take, throat: Throat, effort: float) -> Gesture:
    top_st, length_s = (blend(effort, 4, 11) + take.between(-2, 2)) / throat.scale**2, take.between(0.6, 1.5)
    gesture = Gesture(OO, pitch=top_st - 4, press=blend(effort, 0.65, 0.9), rough=0.35)
    gesture.to(0.05, voice=-4).to(0.15, OO.toward(OH, 0.4), voice=0, pitch=top_st)
    return gesture.to(length_s, voice=-3, pitch=top_st - take.between(2, 6)).hush(0.25, OO, pitch=top_st - 7)
