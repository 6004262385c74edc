"""Laughter, from a snicker to a belly laugh."""

from collections.abc import Iterator

from procsynth.dsp import Throat, blend, utter
from procsynth.library import Age, Audio, Effort, Spaced, Take, recipe, vary

from ._calls import laugh_gesture
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, EH, ER, GAPE, IH, UH


@recipe(
    "person",
    "laugh",
    verbs={
        **{verb: {"effort": 0.2} for verb in ("chuckle", "chortle")},
        **{verb: {"effort": 0.95} for verb in ("guffaw", "cackle", "crack up")},
    },
    names={"laugh": {}, "laughter": {}, "chuckle": {"effort": 0.2}, "belly laugh": {"effort": 0.95}},
    rhythm=Spaced(gap_s=(0.02, 0.45)),
    distance_m=(0.5, 2.5),
    category="VOXLaff",
)
def laugh(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A run of "ha" that sinks and slows as the lungs empty, and a gulp of air."""
    throat = Throat.of_person(take, voice, age)
    mouth, beat_s = take.choose(AH, AE, UH).toward(GAPE, take.between(0.3, 0.8)), take.between(0.155, 0.21)
    air_db = take.between(-17, -7)
    while True:
        pitch_st = (blend(effort, 10, 19) + take.between(-2, 2)) / throat.scale**1.5
        count = round(take.around(blend(effort, 4, 9), 0.3))
        run = laugh_gesture(take, mouth, count, beat_s, pitch_st, press=blend(effort, 0.36, 0.68), air_db=air_db)
        yield utter(take, throat, run, waver_st=0.8, softness=1.2)


@recipe(
    "person",
    "giggle",
    verbs={"titter": {}, "snicker": {"effort": 0.15}, "snigger": {"effort": 0.15}},
    names=["giggle"],
    rhythm=Spaced(gap_s=(0.02, 0.3)),
    distance_m=(0.5, 2),
    category="VOXLaff",
)
def giggle(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.35, 0.75)
) -> Iterator[Audio]:
    """Quick, high "hee-hee" through a half-shut smile."""
    throat = Throat.of_person(take, voice, age)
    mouth, beat_s = IH.toward(take.choose(EH, ER, AE), take.between(0.2, 0.8)), take.between(0.14, 0.18)
    while True:
        pitch_st = (blend(effort, 11, 18) + take.between(-2, 2)) / throat.scale
        air_db = blend(effort, -8, -20)
        run = laugh_gesture(
            take, mouth, take.integer(4, 7), beat_s, pitch_st, press=blend(effort, 0.35, 0.6), air_db=air_db
        )
        yield utter(take, throat, run, waver_st=0.5, softness=1.3)
