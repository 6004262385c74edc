"""Clearing the windpipe."""

from collections.abc import Iterator

from procsynth.dsp import blend
from procsynth.library import Age, Audio, Beat, Bouts, Effort, Spaced, Take, recipe, vary

from ._gesture import AH, EH, ER, MM, OFF, OH, UH, Gesture, utter
from ._throat import ANY_ADULT, USUAL_AGE, Voice, throat_of


@recipe(
    "person",
    "cough",
    verbs={"hack": {"effort": 0.9}, "choke": {"effort": 0.9}, "splutter": {}},
    names=["cough", "coughing fit"],
    rhythm=Bouts(rate_hz=(2.2, 3.2)),
    distance_m=(0.5, 2.5),
)
def cough(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.85)
) -> Iterator[Beat]:
    """The folds burst open, air rushes out, and they buzz as they shut again."""
    throat = throat_of(take, voice, age)
    mouth = UH.toward(take.choose(OH, ER, AH, EH), take.between(0.2, 0.8))
    phlegm, closing_db = take.between(0.1, 0.6), take.between(-12, -1)
    pitch_st = take.between(7, 13) / throat.scale**2
    while True:
        count = take.integer(2, 4)
        for index in range(count):  # one breath feeds the whole fit, so each cough is weaker
            level_db, rush_s = take.between(-2, 0) - 2.5 * index, take.around(blend(effort, 0.08, 0.15), 0.2)
            gesture = Gesture(
                mouth, pitch=pitch_st + 3, press=0.6, rough=1, rattle=phlegm, hiss_hz=take.around(2500, 0.2)
            )
            gesture.to(0.006, voice=level_db + 2, air=level_db + 2, hiss=level_db - 14)
            gesture.to(0.03, voice=level_db - 2, air=level_db, pitch=pitch_st, press=0.3)
            gesture.to(0.03, voice=level_db - 24, air=level_db - 7, hiss=level_db - 22)
            gesture.to(rush_s, mouth.toward(ER, 0.4), air=level_db - 13, hiss=level_db - 30, rough=0.5)
            if take.chance(0.8):
                gesture.to(
                    0.02, voice=level_db + closing_db, pitch=pitch_st + take.between(-1, 2), rough=0.25, rattle=0
                )
                gesture.to(0.05, voice=level_db + closing_db - 9, air=level_db - 24, hiss=OFF, pitch=pitch_st - 5)
            gesture.hush(0.05, mouth.toward(OH, 0.5))
            next_s = gesture.duration_s + (take.between(0.04, 0.14) if index < count - 1 else take.between(0.6, 1.2))
            yield Beat(utter(take, throat, gesture, rattle_hz=take.between(40, 90), softness=1.6), next_s)


@recipe(
    "person",
    "clear throat",
    verbs=[*(f"clear {whose} throat" for whose in ("his", "her", "their", "the", "a", "its")), "harrumph"],
    names=["throat clearing", "ahem"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    distance_m=(0.4, 2),
)
def clear_throat(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.35, 0.8)
) -> Iterator[Audio]:
    """A rasp or two that shake the mucus loose, and a short hum that tests the voice."""
    throat = throat_of(take, voice, age)
    mouth, shut = ER.toward(take.choose(UH, OH, EH), 0.5), take.between(0.2, 0.7)
    while True:
        pitch_st = take.between(2, 8) / throat.scale
        gesture = Gesture(mouth, pitch=pitch_st, press=0.4, rough=0.8, shut=shut)
        for _ in range(take.choose(1, 1, 2)):
            gesture.to(0.012, mouth, voice=-2, air=-3, rattle=0.3, rough=0.8, pitch=pitch_st + 3)
            gesture.to(take.between(0.04, 0.07), voice=-6, air=-5, pitch=pitch_st).to(0.03, voice=-28, air=-12)
            gesture.to(take.between(0.03, 0.08), air=-18)
        gesture.to(0.025, voice=-2, air=-2, rattle=0.4, pitch=pitch_st + 4)
        gesture.to(take.around(blend(effort, 0.05, 0.14), 0.25), voice=-5, air=-5, rough=0.6)
        gesture.to(0.03, MM.toward(mouth, 0.5), voice=1, air=-20, rattle=0, rough=0.2, shut=0.8, pitch=pitch_st + 2)
        gesture.to(take.between(0.05, 0.1), voice=-8, pitch=pitch_st - 5).hush(0.03)
        yield utter(take, throat, gesture, rattle_hz=take.between(45, 80), waver_st=0.6, softness=1.2)
