"""The voice in grief, misery and ease."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Effort, Spaced, Take, recipe, vary

from ._airways import nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, IH, MM, OFF, OH, OO, UH, breathe_in, whoop_in
from ._wailing import melody, wail

_NEAR_M = (0.4, 1.8)


@recipe(
    "person",
    "sob",
    verbs={
        "cry": {},
        "weep": {},
        "whimper": {"effort": 0.15},
        "whine": {"effort": 0.2},
        "wail": {"effort": 0.95},
        "bawl": {"effort": 0.95},
    },
    names=["sob", "cry", "weep"],
    rhythm=Spaced(gap_s=(0.05, 0.35)),
    distance_m=_NEAR_M,
    category="VOXCry",
)
def sob(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.45, 0.85)
) -> Iterator[Audio]:
    """A thin, shaking whine that breaks into spasms, and a ragged breath in."""
    throat = Throat.of_person(take, voice, age)
    mouth, nose = take.choose(EH, IH, UH).toward(MM, blend(effort, 0.6, 0.1)), nostrils(take, throat)
    own_st, quiver, most_spasms = take.between(-2, 3), take.between(0.15, 0.55), take.choose(1, 2, 4)
    for force in moods(take, effort):
        top_st = (blend(force, 15, 23) + own_st + take.between(-2, 2)) / throat.scale**1.3
        gesture = Gesture(mouth, pitch=top_st - 4, press=blend(force, 0.55, 0.9), shut=blend(force, 0.5, 0))
        whine_s = take.around(blend(force, 0.6, 1.8), 0.35)
        wail(
            take,
            gesture,
            mouth.toward(AE, 0.4),
            whine_s,
            melody(take, top_st, take.between(3, 7)),
            0.35 * force,
            quiver,
        )
        for index in range(take.integer(1, most_spasms)):
            # Each spasm is a stop and a short cry, fainter and lower than the last, at half the pace of a laugh.
            level_db, pitch_st = -2 * index - take.between(0, 6), top_st - 2 - index + take.between(-2, 2)
            gesture.to(0.02, mouth, air=level_db - 18, pitch=pitch_st + 1, rough=0.2)
            gesture.to(0.02, voice=level_db, air=level_db - 26, rough=0)
            gesture.to(take.around(0.32, 0.45), voice=level_db - 5, pitch=pitch_st - take.between(1, 3))
            gesture.to(0.04, voice=OFF, air=level_db - 20, pitch=pitch_st - 6).hush(take.between(0.04, 0.15))
        sniffs = take.chance(0.3)
        for _ in range(0 if sniffs else take.choose(1, 1, 2, 3)):  # the breath comes back in jerks
            if take.chance(0.4):
                whoop_in(take, gesture, take.between(0.12, 0.3), take.between(-22, -12), top_st)
            else:
                breathe_in(take, gesture, take.between(0.1, 0.25), take.between(-28, -18))
        cry = dsp.peak(utter(take, throat, gesture, waver_st=0.3, softness=1.6), blend(force, -6, 0))
        if sniffs:
            sniff_s = take.between(0.2, 0.35)
            sniff = nose.rush(take, sniff_s, dsp.curve(take, sniff_s, [0, 0.5, 1, 0]), narrowing=0.8, wetness=0.5)
            cry = dsp.join(cry, dsp.peak(sniff, -14))
        yield cry


@recipe(
    "person",
    "groan",
    verbs={"moan": {"effort": 0.25}, "grumble": {}, "growl": {"effort": 0.95}},
    names=["groan", "moan"],
    context=["pain"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    distance_m=_NEAR_M,
    category="VOXEfrt",
)
def groan(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.45, 0.9)
) -> Iterator[Audio]:
    """A tight vowel that sinks into a creak."""
    throat = Throat.of_person(take, voice, age)
    usual_s, usual_st = take.between(0.3, 1.4), take.between(6, 17) / throat.scale
    for force in moods(take, effort):
        mouth, length_s = take.choose(UH, AH, AH, AW), take.around(usual_s, 0.35)
        top_st, strain = usual_st + blend(force, -4, 2), force * take.between(0.2, 0.7)
        gesture = Gesture(mouth.toward(OO, 0.2), pitch=top_st - 5, press=blend(force, 0.4, 0.9), rough=0.6)
        gesture.to(0.06, voice=-7, air=-24).to(0.2 * length_s, mouth, voice=0, pitch=top_st, rough=0.6 * strain)
        gesture.to(0.4 * length_s, voice=-2, pitch=top_st - 2, rough=strain, halving=take.between(0.2, 0.7))
        gesture.to(0.3 * length_s, mouth.toward(ER, 0.15), voice=-6, pitch=top_st - 6, rough=0.4)
        gesture.to(0.1 * length_s, voice=-16, air=-18, pitch=top_st - 10).hush(0.25)
        yield utter(take, throat, gesture, waver_st=0.45, softness=1.2)


@recipe("person", "yawn", names=["yawn"], rhythm=Spaced(gap_s=(1.0, 2.0)), distance_m=_NEAR_M, category="HMNBrth")
def yawn(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A long breath into a gaping throat, then a hollow voice that slides down as the jaw shuts."""
    throat = Throat.of_person(take, voice, age)
    while True:
        top_st, out_s = take.between(9, 15) / throat.scale, take.between(1.0, 1.6)
        gesture = Gesture(ER, pitch=top_st - 2, press=blend(effort, 0.15, 0.45), rough=0.08)
        gesture.to(0.3, AE, air=-17).to(take.between(0.4, 0.7), AH, air=-12).hush(0.15).to(take.between(0.05, 0.2))
        gesture.to(0.12, voice=-5, air=-14, pitch=top_st).to(
            0.35 * out_s, AH.toward(AW, 0.4), voice=0, pitch=top_st - 3
        )
        gesture.to(0.45 * out_s, OH, voice=-5, air=-12, pitch=0).to(
            0.2 * out_s, MM, voice=-14, pitch=-4, rough=0.4, shut=0.8
        )
        yield utter(take, throat, gesture.hush(0.2), softness=1.4)


@recipe("person", "hum", names=["hmm"], rhythm=Spaced(gap_s=(0.1, 0.4)), distance_m=_NEAR_M, category="VOXSing")
def hum(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.7)
) -> Iterator[Audio]:
    """A few idle notes behind shut lips."""
    throat = Throat.of_person(take, voice, age)
    scale_st, step = (0, 2, 4, 5, 7, 9), take.integer(1, 4)
    while True:
        gesture = Gesture(MM.toward(IH, 0.2), pitch=scale_st[step] - 2, press=blend(effort, 0.3, 0.6), shut=0.95)
        gesture.to(0.04, air=-22)
        for _ in range(take.integer(3, 6)):
            step = min(max(step + take.choose(-2, -1, -1, 1, 1, 2), 0), len(scale_st) - 1)
            gesture.to(0.08, voice=take.between(-3, 0), air=-34, pitch=scale_st[step])
            gesture.to(take.choose(0.15, 0.15, 0.45), voice=-3).to(0.05, voice=take.choose(-4, -14))
        breathe_in(take, gesture.hush(0.1), 0.3, -32)
        yield utter(take, throat, gesture, waver_st=0.2)
