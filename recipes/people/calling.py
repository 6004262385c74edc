"""The voice at full strength."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth.dsp import Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Take, recipe, vary

from ._calls import scream_gesture, shout_gesture, whoop_gesture
from ._parameters import ANY_ADULT, USUAL_AGE, Voice

_OUT_AND_ABOUT = ("street", "yard", "room", "hall", "field")
_TWANG_HZ = 2800  # the squeezed tube above the folds rings here


class _Scream(NamedTuple):
    length_s: Span
    lowered_st: float
    arch_st: float  # how far its middle stands above its ends
    tearing: float  # roughness, against a plain scream's


_SCREAMS = {
    "terror": _Scream((1.0, 2.4), 2, 1, 1.0),
    "fright": _Scream((0.4, 0.9), 2.5, 2, 0.9),
    "pain": _Scream((0.7, 1.5), 6, 3, 1.1),
    "rage": _Scream((1.0, 2.0), 9, 1.5, 1.8),
}


@recipe(
    "person",
    "scream",
    verbs={verb: {"cause": "terror"} for verb in ("shriek", "screech", "squeal")},
    names=["scream", "shriek"],
    context={
        "fear": {"cause": "terror"},
        "horror": {"cause": "terror"},
        "agony": {"cause": "pain"},
        "die": {"cause": "pain"},
    },
    rhythm=Spaced(gap_s=(0.3, 1.2)),
    places=_OUT_AND_ABOUT,
    distance_m=(1, 4),
    category="VOXScrm",
)
def scream(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.6, 1),
    cause: Annotated[str, Choice(tuple(_SCREAMS), "what forces it out")] = vary("terror", *_SCREAMS),
) -> Iterator[Audio]:
    """A long cry far above the speaking voice, torn by roughness."""
    kind, throat = _SCREAMS[cause], Throat.of_person(take, voice, age)
    throat = throat.with_cavity(_TWANG_HZ, gain_db=take.between(6, 11), q=1)
    for force in moods(take, effort, spread=0.15):
        gesture = scream_gesture(take, throat, force, **kind._asdict())
        yield utter(take, throat, gesture, waver_st=0.18, rattle_hz=take.between(50, 90), softness=0.9)


@recipe(
    "person",
    "shout",
    verbs=["yell", "holler", "bellow", "call", "call out", "roar"],
    names=["shout", "yell", "battle cry", "war cry"],
    rhythm=Spaced(gap_s=(0.25, 0.7)),
    places=_OUT_AND_ABOUT,
    distance_m=(6, 20),
    category="VOXScrm",
)
def shout(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.6, 1)
) -> Iterator[Audio]:
    """A few strained, wide-open syllables with no words, the last one held."""
    throat = Throat.of_person(take, voice, age)
    while True:
        yield utter(take, throat, shout_gesture(take, throat, effort), waver_st=0.2)


@recipe(
    "person",
    "cheer",
    verbs=["whoop", "celebrate", "hoot"],
    names=["woohoo", "hooray"],
    rhythm=Spaced(gap_s=(0.2, 0.6)),
    places=_OUT_AND_ABOUT,
    distance_m=(2, 8),
    category="VOXCheer",
)
def cheer(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.55, 0.95)
) -> Iterator[Audio]:
    """A "woo" that leaps into falsetto, or a long "yeah"."""
    throat = Throat.of_person(take, voice, age)
    while True:
        yield utter(take, throat, whoop_gesture(take, throat, effort), waver_st=0.45, softness=blend(effort, 1, 1.4))
