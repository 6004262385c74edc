"""The voice at full strength."""

from collections.abc import Iterator

from procsynth.dsp import Throat, blend, utter
from procsynth.library import Age, Audio, Effort, Spaced, Take, recipe, vary

from ._calls import scream_gesture, shout_gesture, whoop_gesture
from ._parameters import ANY_ADULT, USUAL_AGE, Voice

_OUT_AND_ABOUT = ("street", "yard", "room", "hall", "field")


@recipe(
    "person",
    "scream",
    verbs=["shriek", "screech", "squeal"],
    names=["scream", "shriek"],
    rhythm=Spaced(gap_s=(0.3, 0.8)),
    places=_OUT_AND_ABOUT,
    distance_m=(1, 4),
    category="VOXScrm",
)
def scream(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.6, 1)
) -> Iterator[Audio]:
    """A long cry far above the speaking voice, torn by roughness."""
    throat = Throat.of_person(take, voice, age)
    while True:
        yield utter(take, throat, scream_gesture(take, throat, effort), waver_st=0.3, rattle_hz=70, softness=1.3)


@recipe(
    "person",
    "shout",
    verbs=["yell", "holler", "bellow", "call", "call out", "cry out", "roar"],
    names=["shout", "yell"],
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
