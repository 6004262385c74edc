"""Clearing the windpipe."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Spaced, Take, recipe, vary

from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, EH, ER, MM, OFF, OH, OO, UH, breathe_in


class _Cough(NamedTuple):
    rush_s: Span  # from the gentlest to the hardest
    phlegm: Span  # how far it chops the flow
    voice_db: Span  # of the folds in the rush
    closing: float  # how often the folds sound as they shut
    chest_db: Span  # the boom of the windpipe and chest behind the open folds
    counts: tuple[int, ...]  # on one breath
    catch_s: Span  # how long the folds stay shut to build up the next
    shut: float = 0.0


_COUGHS = {
    "dry": _Cough((0.07, 0.2), (0, 0.25), (-36, -20), 0.7, (0, 8), (2, 2, 3, 3), (0.03, 0.25)),
    "chesty": _Cough((0.12, 0.3), (0.35, 0.6), (-22, -10), 0.6, (8, 14), (2, 3, 3, 4), (0.03, 0.15)),
    "hacking": _Cough((0.05, 0.12), (0.1, 0.4), (-28, -14), 0.4, (2, 9), (3, 4, 5, 6), (0.02, 0.08)),
    "croupy": _Cough((0.08, 0.18), (0.1, 0.4), (-9, -3), 0.9, (6, 12), (1, 2, 3, 3), (0.05, 0.2)),
    "wheezy": _Cough((0.2, 0.42), (0.1, 0.35), (-20, -12), 0.3, (2, 8), (2, 3, 4), (0.02, 0.1)),
    "tickly": _Cough((0.05, 0.12), (0, 0.4), (-30, -16), 0.95, (4, 10), (2, 2, 3), (0.03, 0.12), shut=0.55),
}


@recipe(
    "person",
    "cough",
    verbs={
        "hack": {"effort": 0.9, "manner": "hacking"},
        "choke": {"effort": 0.9, "manner": "hacking"},
        "splutter": {"manner": "chesty"},
    },
    names={"cough": {}, "coughing fit": {"manner": "hacking"}},
    context={word: {"manner": "chesty"} for word in ("phlegm", "phlegmy", "wet")},
    rhythm=Bouts(rate_hz=(2.2, 3.2)),
    distance_m=(0.3, 2.5),
    category="HMNCough",
)
def cough(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.9),
    manner: Annotated[str, Choice(tuple(_COUGHS), "the kind of cough")] = vary(*_COUGHS),
) -> Iterator[Beat]:
    """The folds burst open, air rushes out, and they buzz as they shut again."""
    kind, throat = _COUGHS[manner], replace(Throat.of_person(take, voice, age), restlessness=1)
    usual_mouth = ER.toward(take.choose(OH, OO, AH, UH, EH), take.between(0.3, 0.9))
    phlegm, chest_db, catch_s = (take.between(*span) for span in (kind.phlegm, kind.chest_db, kind.catch_s))
    closing_db, teeth_db, softness = (take.between(-12, 0), take.between(-20, -2), take.between(0.6, 1.05))
    for force in moods(take, effort):
        count, level_db = take.choose(*kind.counts), blend(force, -6, 0)
        for index in range(count):  # one breath feeds the whole fit, so each cough is weaker
            rush_s = take.around(blend(force, *kind.rush_s), 0.3) * (0.65 if index else 1.25)
            mouth = usual_mouth.toward(take.choose(OO, AH, EH), take.between(0, 0.5))
            pitch_st, whistling_db = take.between(7, 13) / throat.scale**2, take.between(*kind.voice_db)
            gesture = Gesture(
                mouth.toward(AE, 0.35), pitch=pitch_st + 2, press=0.4, rough=1, rattle=phlegm, shut=kind.shut
            )
            # The burst: the folds are blown open, in chaos.
            gesture.to(0.009, voice=-2, air=1, hiss=teeth_db - 12 * kind.shut, hiss_hz=take.around(3400, 0.2))
            gesture.to(take.between(0.02, 0.05), voice=-6, air=0, pitch=pitch_st, press=0.2)
            # The rush: air whistles through the open throat, and dies down.
            gesture.to(
                0.03, voice=whistling_db, air=-6, hiss=teeth_db - 10, pitch=pitch_st + take.between(5, 13), rough=0.35
            )
            spent, spent_db = mouth.toward(OO, 0.5), take.between(-24, -9)
            gesture.to(rush_s, spent, voice=whistling_db - 8, air=spent_db, hiss=-34, pitch=pitch_st + 4)
            # The voiced tail: the folds meet again, and their pitch drops.
            if take.chance(kind.closing):
                closing_st = pitch_st + take.between(-1, 3)
                gesture.to(0.02, mouth, voice=closing_db, pitch=closing_st, press=0.5, rough=0.15, rattle=0)
                gesture.to(take.between(0.03, 0.08), voice=closing_db - 9, air=-24, hiss=OFF, pitch=pitch_st - 5)
            gesture.hush(0.05, mouth.toward(OH, 0.5))
            pause_s = take.around(catch_s, 0.4)
            if index == count - 1:
                breathe_in(take, gesture.to(0.1), take.between(0.25, 0.45), take.between(-44, -28) + count)
                pause_s = take.between(0.2, 2)
            sound = utter(take, throat, gesture, rattle_hz=take.between(35, 90), softness=softness)
            sound = dsp.emphasise(take, sound, 190 * throat.scale, gain_db=chest_db + 4, q=0.7)
            yield Beat(dsp.peak(sound, level_db), gesture.duration_s + pause_s)
            level_db -= take.between(2, 16) / count


@recipe(
    "person",
    "clear throat",
    verbs=[*(f"clear {whose} throat" for whose in ("his", "her", "their", "the", "a", "its")), "harrumph"],
    names=["throat clearing", "ahem"],
    rhythm=Spaced(gap_s=(0.3, 1.2)),
    distance_m=(0.4, 2),
    category="HMNCough",
)
def clear_throat(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.35, 0.8)
) -> Iterator[Audio]:
    """A rasp or two that shake the mucus loose, and a short hum that tests the voice."""
    throat = Throat.of_person(take, voice, age)
    mouth, shut = ER.toward(take.choose(UH, OH, EH), 0.5), take.between(0.2, 0.7)
    while True:
        pitch_st = take.between(2, 8) / throat.scale
        gesture = Gesture(mouth, pitch=pitch_st, press=0.4, rough=0.8, shut=shut)
        # Each rasp is a push of rough voice and air, which relaxes into breath.
        for _ in range(take.choose(1, 1, 2)):
            gesture.to(0.012, mouth, voice=-2, air=-3, rattle=0.3, rough=0.8, pitch=pitch_st + 3)
            gesture.to(take.between(0.04, 0.07), voice=-6, air=-5, pitch=pitch_st).to(0.03, voice=-28, air=-12)
            gesture.to(take.between(0.03, 0.08), air=-18)
        # The last is held, and closes into the hum.
        gesture.to(0.025, voice=-2, air=-2, rattle=0.4, pitch=pitch_st + 4)
        gesture.to(take.around(blend(effort, 0.06, 0.19), 0.25), voice=-5, air=-5, rough=0.6)
        gesture.to(0.03, MM.toward(mouth, 0.5), voice=1, air=-20, rattle=0, rough=0.2, shut=0.8, pitch=pitch_st + 2)
        gesture.to(take.between(0.05, 0.1), voice=-8, pitch=pitch_st - 5).hush(0.03)
        yield utter(take, throat, gesture, rattle_hz=take.between(45, 80), waver_st=0.6, softness=1.0)
