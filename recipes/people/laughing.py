"""Laughter, from a snicker to a belly laugh."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, Throat, Vowel, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Choice, Effort, Spaced, Take, recipe, vary

from ._laughter import Habits, laugh_gesture, smiling
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, GAPE, IH, OFF, OH, UH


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
    "open": _Laugh((AH, AE, GAPE), (0.17, 0.22), (6, 14), (17, 27), (0.7, 0.95), (-24, -14)),
    "breathy": _Laugh((AH, UH, EH), (0.15, 0.21), (6, 13), (18, 28), (0.6, 0.85), (-10, -2), voiced=0.75),
    "cackling": _Laugh((AE, EH), (0.135, 0.175), (10, 19), (20, 29), (0.85, 1), (-26, -16), whooping=0.4),
    "jolly": _Laugh((AW, UH, AH), (0.19, 0.24), (8, 12), (16, 25), (0.7, 0.95), (-20, -12)),
    "helpless": _Laugh((EH, IH, UH), (0.16, 0.22), (8, 16), (25, 33), (0.4, 0.7), (-20, -10), voiced=0.9, whooping=0.5),
    "amused": _Laugh(
        (EH, UH), (0.15, 0.2), (8, 12), (19, 26), (0.5, 0.75), (-16, -9), voiced=0.9, shut=0.15, whooping=0
    ),
    "ringing": _Laugh((AH, AE), (0.15, 0.2), (10, 18), (22, 30), (0.75, 1), (-32, -24), whooping=0.5),
    "evil": _Laugh((AH, GAPE), (0.2, 0.26), (10, 16), (7, 15), (0.8, 1), (-26, -19)),
    "hooting": _Laugh((OH, AW), (0.16, 0.21), (8, 14), (21, 29), (0.5, 0.75), (-16, -9), whooping=0.4),
    "suppressed": _Laugh(
        (ER, UH), (0.16, 0.22), (6, 11), (19, 28), (0.5, 0.75), (-8, 0), voiced=0.8, shut=0.7, whooping=0
    ),
    "brief": _Laugh((AH, AE, EH), (0.17, 0.23), (4, 6), (16, 26), (0.6, 0.9), (-14, -7), whooping=0.1),
    "breathless": _Laugh((IH, EH), (0.135, 0.175), (12, 22), (26, 34), (0.7, 1), (-11, -3), voiced=0.45, whooping=0.3),
}
_RESTS_S = (0.02, 0.05, 0.6, 2.5, 3.5)  # between runs: from one who cannot stop to one who laughs once


def _habits(take: Take, kind: _Laugh) -> Habits:
    """Some cluck between stops, and in others the voice ripples on unbroken."""
    duty, gap_db = take.choose((0.4, OFF), (0.55, OFF), (0.68, OFF), (0.75, -16))
    return Habits(
        air_db=take.between(*kind.air_db),
        voiced=kind.voiced,
        whooping=kind.whooping,
        duty=duty,
        arch_st=take.between(5, 13),
        gap_db=gap_db,
        sighing=take.choose(0, 0, 0.3, 0.9),
        crowing=take.choose(0, 0, 0, 0.7),
    )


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
    distance_m=(0.3, 5),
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
    mouth, beat_s, habits = take.choose(*kind.mouths), take.between(*kind.beat_s), _habits(take, kind)
    softness, own_st, rest_s = take.between(0.9, 1.9), take.between(-2, 5), take.choose(*_RESTS_S)
    for force in moods(take, effort, spread=0.25):
        run = laugh_gesture(
            take,
            habits,
            mouth.toward(GAPE, 0.2 * force),
            count=round(take.around(blend(force, *kind.pulses), 0.25)),
            beat_s=take.around(beat_s, 0.07),
            pitch_st=(blend(force, *kind.pitch_st) + own_st) / throat.scale**1.5,
            press=blend(force, *kind.press),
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
    mouth, beat_s = IH.toward(take.choose(EH, AE), take.between(0.4, 0.9)), take.between(0.135, 0.18)
    breathiness_db, arch_st = take.between(-2, 8), take.between(4, 9)
    for force in moods(take, effort, spread=0.25):
        habits = Habits(blend(force, -5, -16) + breathiness_db, voiced=0.75, arch_st=arch_st)
        pitch_st, press = blend(force, 18, 27) / throat.scale, blend(force, 0.55, 0.85)
        run = laugh_gesture(
            take, habits, mouth, count=take.integer(4, 11), beat_s=beat_s, pitch_st=pitch_st, press=press
        )
        yield utter(take, throat, run, waver_st=0.8, waver_hz=16, softness=1.3)
