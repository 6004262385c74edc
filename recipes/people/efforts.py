"""What a body lets out as it strains, is hurt or dies."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, Vowel, blend, moods, utter
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Take, recipe, vary

from ._calls import scream_gesture
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, ER, GAPE, IH, OFF, OH, OO, UH

_NEAR_M = (0.3, 1.8)
_BOOTHS = ("studio", "studio", "room", "yard")


class _Effort(NamedTuple):
    length_s: Span  # of the voice, from the gentlest to the hardest
    pitch_st: Span
    fall_st: Span
    press: Span
    strain: Span  # roughness
    mouths: tuple[Vowel, ...]
    aitch_s: float = 0.0  # the breath that comes before the voice
    spent_s: Span = (0.1, 0.25)  # and after it
    shut: Span = (0.0, 0.0)


_GRUNTS = {
    "exertion": _Effort((0.18, 0.4), (2, 10), (3, 6), (0.65, 0.85), (0.35, 0.7), (UH, ER, AH), shut=(0, 0.6)),
    "lifting": _Effort(
        (0.4, 0.9), (4, 12), (0, 3), (0.85, 1), (0.5, 0.9), (ER, IH, UH), spent_s=(0.25, 0.45), shut=(0.4, 0.8)
    ),
    "pain": _Effort((0.15, 0.3), (11, 21), (4, 9), (0.35, 0.6), (0.1, 0.35), (UH, AW, AH, OH)),
    "jump": _Effort(
        (0.08, 0.16), (7, 15), (-2, 2), (0.3, 0.55), (0.08, 0.25), (UH, ER), aitch_s=0.04, spent_s=(0.03, 0.1)
    ),
    "landing": _Effort((0.08, 0.16), (4, 11), (4, 8), (0.3, 0.5), (0.2, 0.4), (OO, OH, UH), spent_s=(0.15, 0.3)),
    "attack": _Effort((0.15, 0.35), (12, 20), (2, 6), (0.6, 0.85), (0.2, 0.5), (AH, AE, GAPE), aitch_s=0.06),
}
_CRIES = {
    "pain": _Effort((0.18, 0.45), (15, 24), (3, 8), (0.35, 0.65), (0.08, 0.35), (AH, AE, UH, AW)),
    "fright": _Effort((0.2, 0.45), (19, 28), (-2, 3), (0.35, 0.6), (0.1, 0.3), (AH, GAPE, AE), aitch_s=0.04),
    "agony": _Effort((0.7, 1.5), (16, 25), (3, 7), (0.6, 0.85), (0.35, 0.75), (AH, GAPE, AE), spent_s=(0.2, 0.4)),
}
_LAST_CRY = _Effort((0.35, 1.0), (11, 22), (5, 10), (0.45, 0.75), (0.1, 0.5), (AH, AW, UH, AE))


def _voiced(take: Take, throat: Throat, kind: _Effort, force: float) -> Gesture:
    """The voice bursts out near its highest, and sags as the push of breath ends."""
    length_s, mouth = take.around(blend(force, *kind.length_s), 0.2), take.choose(*kind.mouths)
    top_st = (blend(force, *kind.pitch_st) + take.between(-1.5, 1.5)) / throat.scale**2
    press, strain, fall_st = blend(force, *kind.press), take.between(*kind.strain), take.between(*kind.fall_st)
    gesture = Gesture(mouth.toward(ER, 0.3), pitch=top_st - 3, press=press, rough=0.5, shut=take.between(*kind.shut))
    if kind.aitch_s:
        gesture.to(kind.aitch_s, air=-10)
    gesture.to(0.015, voice=-5, air=-14).to(0.25 * length_s, mouth, voice=0, air=-18, pitch=top_st, rough=strain)
    gesture.to(0.4 * length_s, voice=-2, pitch=top_st - 0.35 * fall_st, halving=strain * take.between(0, 1))
    return gesture.to(
        0.35 * length_s, voice=-10, air=-14, pitch=top_st - fall_st, press=0.7 * press, rough=0.2 + strain
    )


def _efforts(take: Take, throat: Throat, kind: _Effort, effort: float) -> Iterator[Audio]:
    for force in moods(take, effort):
        gesture = _voiced(take, throat, kind, force).to(0.04, voice=-30, air=-13, shut=0)
        gesture.hush(take.between(*kind.spent_s), gesture.vowel.toward(ER, 0.4))
        yield utter(take, throat, gesture, waver_st=0.5, softness=1.3) * dsp.db(blend(force, -6, 0))


@recipe(
    "person",
    "grunt",
    verbs={"strain": {"cause": "lifting"}},
    names={
        "grunt": {},
        "oof": {"cause": "landing"},
        **{name: {"cause": "pain"} for name in ("ugh", "grunt of pain")},
        "hup": {"cause": "jump"},
        "kiai": {"cause": "attack"},
        **{f"{cause} effort": {"cause": cause} for cause in ("jump", "attack", "landing", "lifting")},
        **{f"{deed} effort": {"cause": "exertion"} for deed in ("climb", "climbing", "push", "throw", "vocal")},
        **{f"attack {cry}": {"cause": "attack"} for cry in ("shout", "yell", "cry")},
        **{f"{cause} grunt": {"cause": cause} for cause in ("landing", "lifting")},
    },
    context={
        **{word: {"cause": "pain"} for word in ("hurt", "damage", "wounded", "injured")},
        "leap": {"cause": "jump"},
        "effort": {"cause": "exertion"},
    },
    rhythm=Spaced(gap_s=(0.3, 1.3)),
    places=_BOOTHS,
    distance_m=_NEAR_M,
    category="VOXEfrt",
)
def grunt(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.9),
    cause: Annotated[str, Choice(tuple(_GRUNTS), "what forces it out")] = vary(
        "exertion", "exertion", "lifting", "pain"
    ),
) -> Iterator[Audio]:
    """Held breath bursting through tight folds."""
    yield from _efforts(take, Throat.of_person(take, voice, age), _GRUNTS[cause], effort)


@recipe(
    "person",
    "cry out",
    verbs={"yelp": {}, **{verb: {"cause": "pain"} for verb in ("hurt", "get hurt", "take damage", "wince")}},
    names={name: {"cause": "pain"} for name in ("ouch", "ow", "cry of pain", "player pain", "pain sound")},
    context={"die": {"cause": "agony"}, "fear": {"cause": "fright"}, "surprise": {"cause": "fright"}},
    rhythm=Spaced(gap_s=(0.4, 1.4)),
    places=_BOOTHS,
    distance_m=(0.5, 3),
    category="VOXEfrt",
)
def cry_out(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.9),
    cause: Annotated[str, Choice(tuple(_CRIES), "what forces it out")] = vary("pain", *_CRIES),
) -> Iterator[Audio]:
    """A sudden open "ah", high above the speaking voice, that falls away into breath."""
    yield from _efforts(take, Throat.of_person(take, voice, age), _CRIES[cause], effort)


@recipe(
    "person",
    "die",
    verbs=["death", "perish"],
    names={
        **{f"{ending} {cry}": {"manner": "screaming"} for ending in ("death", "dying") for cry in ("scream", "shriek")},
        **{f"{ending} {cry}": {} for ending in ("death", "dying") for cry in ("cry", "grunt")},
        **{name: {"effort": 0.2} for name in ("death groan", "death rattle", "dying breath", "last breath")},
    },
    rhythm=Spaced(gap_s=(2.5, 4)),
    places=_BOOTHS,
    distance_m=(0.5, 3),
    category="VOXScrm",
)
def die(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.3, 0.95),
    manner: Annotated[str, Choice(("groaning", "screaming"), "what the last breath is spent on")] = "groaning",
) -> Iterator[Audio]:
    """A cry that sinks into a creak as the folds go slack, and the last of the air."""
    throat = Throat.of_person(take, voice, age)
    for force in moods(take, effort):
        if manner == "screaming":
            gesture = scream_gesture(take, throat, 0.5 + 0.5 * force, length_s=(0.6, 1.3), lowered_st=5, arch_st=4)
        else:
            gesture = _voiced(take, throat, _LAST_CRY, force)
        gesture.to(0.05, voice=-12, pitch=-4, press=0.8, rough=0.7, halving=0.8, rattle=take.between(0, 0.7))
        gesture.to(take.between(0.12, 0.4), gesture.vowel.toward(ER, 0.5), voice=-22, air=-22, pitch=-12)
        gesture.to(0.06, voice=OFF, rattle=0).hush(take.between(0.2, 0.5))
        yield utter(take, throat, gesture, waver_st=0.5, rattle_hz=take.between(30, 50), softness=1.2)
