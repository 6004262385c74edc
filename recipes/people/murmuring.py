"""Many people talking at once."""

from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Take, recipe, source, vary

from ._speech import SPEAKING_VERBS
from ._throng import brought_to, far_take, hubbub

source(
    "crowd",
    nouns={
        **{noun: {} for noun in ("audience", "people", "spectators", "onlookers", "gathering", "everyone", "guests")},
        **{noun: {"size": 0.9} for noun in ("throng", "mob", "crowd of people")},
        **{
            noun: {"size": 0.15}
            for noun in ("group of people", "several people", "multiple people", "couple of people", "voices")
        },
        "family": {},
        "team": {},
        "congregation": {},
    },
    usual="murmur",
    places=("street", "yard", "workshop"),
)


class _Venue(NamedTuple):
    rt60_s: float
    near_db: float  # the nearest talkers against the rest
    raised: float  # how much harder people speak here


_VENUES = {
    "cafe": _Venue(0.4, 1, 0.1),
    "foyer": _Venue(0.75, -2, 0.13),
    "market": _Venue(0.2, 1, 0.15),
    "party": _Venue(0.45, 0, 0.2),
}
_OVER_THE_DIN = 0.12  # the effort that the largest crowd adds, as each speaks up to be heard


@recipe(
    "crowd",
    "murmur",
    verbs={
        **{verb: {} for verb in (*SPEAKING_VERBS, "babble", "mingle", "buzz", "react")},
        "mumble": {"effort": 0.2},
        "mutter": {"effort": 0.2},
        **{word: {} for word in ("argue", "socialize", "mill around", "mill about")},
    },
    names={
        **{name: {} for name in ("hubbub", "chatter", "walla", "murmur", "babble of voices")},
        **{name: {"size": 0.0} for name in ("conversation", "dialogue", "dialog", "discussion")},
        **{name: {"venue": name} for name in ("party", "market")},
        "din": {},
    },
    rhythm=Continuous(),
    distance_m=(1.5, 4),
    ambience=True,
    category="CRWDWalla",
)
def murmur(
    take: Take,
    *,
    venue: Annotated[str, Choice(tuple(_VENUES), "where they have gathered")] = vary(*_VENUES),
    size: Size = vary(0.35, 0.8),
    effort: Effort = vary(0.47, 0.65),
) -> Audio:
    """A few talkers close by over the murmur of many, with no words."""
    here, far = _VENUES[venue], far_take(take)
    voices = hubbub(
        far,
        people=round(blend(size, 4, 30)),
        effort=effort + here.raised + _OVER_THE_DIN * size,
        rt60_s=here.rt60_s,
        near_db=here.near_db + blend(size**0.5, 9, -12),
        voices=["male", "female", take.choose("male", "female", "female", "female", "childlike")],
    )
    stirring = dsp.unsteady(take, take.duration_s, dsp.db(take.between(-36, -29)), rate_hz=9, depth_st=6)
    shuffling = dsp.shape(dsp.band(take, take.duration_s, 4500, q=0.6), stirring)
    return brought_to(take, far, voices) + shuffling
