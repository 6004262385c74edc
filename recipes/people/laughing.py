"""Laughter, from a snicker to a belly laugh."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, Throat, Vowel, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Choice, Effort, Spaced, Take, recipe, vary

from ._calls import laugh_gesture, smiling
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, GAPE, IH, OH, UH


class _Laugh(NamedTuple):
    mouths: tuple[Vowel, ...]
    beat_s: Span
    pulses: Span  # on one breath, from the gentlest to the hardest
    pitch_st: Span
    press: Span
    air_db: Span
    voiced: float = 1.0  # the share of the pulses in which the folds sound
    shut: float = 0.0
    whooping: float = 0.2  # how often a run starts with a held cry


_LAUGHS = {
    "open": _Laugh((AH, AE, GAPE), (0.16, 0.2), (5, 12), (15, 25), (0.5, 0.8), (-20, -10)),
    "breathy": _Laugh((AH, UH, EH), (0.14, 0.19), (5, 11), (15, 25), (0.35, 0.6), (-8, -2), voiced=0.75),
    "cackling": _Laugh((AE, EH), (0.125, 0.16), (8, 16), (18, 27), (0.7, 0.9), (-22, -12), whooping=0.4),
    "jolly": _Laugh((AW, UH, AH), (0.18, 0.23), (5, 10), (13, 22), (0.45, 0.7), (-16, -8)),
    "helpless": _Laugh((EH, IH, UH), (0.15, 0.2), (6, 13), (23, 32), (0.2, 0.5), (-16, -6), voiced=0.9, whooping=0.5),
    "amused": _Laugh(
        (EH, UH), (0.14, 0.18), (6, 10), (17, 24), (0.35, 0.55), (-12, -5), voiced=0.9, shut=0.15, whooping=0
    ),
    "ringing": _Laugh((AH, AE), (0.14, 0.18), (8, 15), (20, 28), (0.6, 0.85), (-28, -20), whooping=0.5),
    "evil": _Laugh((AH, GAPE), (0.2, 0.26), (8, 13), (7, 15), (0.7, 0.9), (-22, -15)),
    "hooting": _Laugh((OH, AW), (0.15, 0.19), (6, 12), (19, 27), (0.3, 0.5), (-12, -5), whooping=0.4),
    "suppressed": _Laugh(
        (ER, UH), (0.15, 0.2), (5, 9), (17, 26), (0.3, 0.5), (-6, 0), voiced=0.9, shut=0.7, whooping=0
    ),
    "brief": _Laugh((AH, AE, EH), (0.17, 0.23), (2, 4), (14, 24), (0.5, 0.8), (-10, -3), whooping=0.1),
    "breathless": _Laugh((IH, EH), (0.125, 0.16), (9, 18), (25, 33), (0.5, 0.8), (-7, -1), voiced=0.45, whooping=0.3),
}
_RESTS_S = (0.02, 0.05, 0.3, 2.5)  # between runs: from one who cannot stop to one who laughs once


@recipe(
    "person",
    "laugh",
    verbs={
        **{verb: {"effort": 0.3, "manner": "amused"} for verb in ("chuckle", "chortle")},
        "guffaw": {"effort": 0.95, "manner": "open"},
        "cackle": {"effort": 0.8, "manner": "cackling"},
        "crack up": {"effort": 0.95},
    },
    names={
        "laugh": {},
        "laughter": {},
        "chuckle": {"effort": 0.3, "manner": "amused"},
        "belly laugh": {"effort": 0.95, "manner": "jolly"},
    },
    context={word: {"manner": "evil"} for word in ("villainous", "maniacal", "diabolical")},
    rhythm=Spaced(gap_s=(0.02, 0.9)),
    places=("room", "room", "studio", "kitchen", "hall", "yard"),
    distance_m=(0.3, 3.5),
    category="VOXLaff",
)
def laugh(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.9),
    manner: Annotated[str, Choice(tuple(_LAUGHS), "the kind of laugh")] = vary(
        "open",
        "breathy",
        "cackling",
        "jolly",
        "helpless",
        "amused",
        "ringing",
        "hooting",
        "breathless",
        "suppressed",
        "brief",
    ),
) -> Iterator[Beat]:
    """A run of "ha" that sinks and slows as the lungs empty, and a gulp of air."""
    kind, throat = _LAUGHS[manner], smiling(Throat.of_person(take, voice, age))
    mouth, beat_s, air_db = take.choose(*kind.mouths), take.between(*kind.beat_s), take.between(*kind.air_db)
    softness, own_st, rest_s = take.between(1, 1.7), take.between(-2, 5), take.choose(*_RESTS_S)
    for force in moods(take, effort, spread=0.25):
        pitch_st, count = (
            (blend(force, *kind.pitch_st) + own_st) / throat.scale**1.5,
            round(take.around(blend(force, *kind.pulses), 0.25)),
        )
        run = laugh_gesture(
            take,
            mouth.toward(GAPE, 0.2 * force),
            count,
            take.around(beat_s, 0.07),
            pitch_st,
            press=blend(force, *kind.press),
            air_db=air_db,
            voiced=kind.voiced,
            whooping=kind.whooping,
        )
        for pose in run.poses:
            pose["shut"] = kind.shut
        sound = utter(take, throat, run, waver_st=0.8, waver_hz=16, softness=softness)
        yield Beat(sound * dsp.db(blend(force, -6, 0)), run.duration_s + take.around(rest_s, 0.4))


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
    throat = smiling(Throat.of_person(take, voice, age))
    mouth, beat_s = IH.toward(take.choose(EH, ER, AE), take.between(0.2, 0.8)), take.between(0.13, 0.17)
    breathiness_db = take.between(-5, 3)
    for force in moods(take, effort, spread=0.25):
        pitch_st, air_db = blend(force, 13, 22) / throat.scale, blend(force, -5, -16) + breathiness_db
        run = laugh_gesture(
            take, mouth, take.integer(4, 11), beat_s, pitch_st, press=blend(force, 0.35, 0.6), air_db=air_db, voiced=0.9
        )
        yield utter(take, throat, run, waver_st=0.8, waver_hz=16, softness=1.3)
