"""Crowds in the open: markets, matches, fairs and parks."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Size, Take, recipe, vary

from ._layers import Activity, Doing, Passing, ambience_of, announcements, bed, now_and_then, still_air

Era = Annotated[str, Choice(("modern", "medieval"), "when it is held")]


@recipe(
    "market",
    "bustle",
    nouns=["marketplace", "market place", "bazaar", "street market", "fish market", "flea market", "market square"],
    rhythm=Continuous(),
    places=("street", "yard"),
    distance_m=(4, 8),
    ambience=True,
    category="AMBMrkt",
)
def market(
    take: Take, *, era: Era = "modern", size: Size = vary(0.4, 0.8), activity: Activity = vary(0.4, 0.8)
) -> Audio:
    """Traders call over the shoppers, with crates, coins and barrows, and long ago with hens and a smith."""
    trade = [
        Doing("crate", "drop", 0.8),
        Doing("coin", "jingle", 0.8),
        Passing("cart", "roll", 2.5),
        Doing("paper", "rustle", 1.0),
    ]
    if era == "medieval":
        trade += [
            Doing("hen", "cluck", 2.5),
            Doing("anvil", "ring", 2.5),
            Doing("goat", "bleat", 1.5),
            Passing("horse", "walk", 3.0),
        ]
    return dsp.mix(
        bed(take, 0, "crowd", "murmur", venue="market", size=size),
        now_and_then(
            take,
            blend(activity, 6, 1.8),
            (4, 12),
            Doing("man", "shout", 1.6),
            Doing("woman", "shout", 1.6),
            top_hz=5000,
        ),
        now_and_then(take, blend(activity, 4, 1), (6, 16), *trade),
        bed(take, -12, "traffic", "pass", road="skyline") if era == "modern" else still_air(take, -16),
    )


@recipe(
    "stadium",
    "roar",
    nouns=["football match", "soccer match", "football game", "ballpark", "football stadium", "sports arena"],
    verbs=["bustle", "buzz"],
    rhythm=Continuous(),
    places=("stadium",),
    distance_m=(5, 14),
    ambience=True,
    category="AMBSprt",
)
def stadium(take: Take, *, size: Size = vary(0.7, 1.0), activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Thousands of voices rise and sink with the play, with applause, whistles and the announcer."""
    play_on = dsp.swell(take, take.duration_s, rate_hz=0.2, depth_db=4)
    return dsp.mix(
        bed(take, -4, "crowd", "murmur", venue="party", size=size, effort=0.8),
        bed(take, blend(activity, -7, 2), "crowd", "shout", size=size) * play_on,
        now_and_then(
            take, blend(activity, 12, 4), (5, 12), Passing("crowd", "cheer", 4.0), Passing("crowd", "applaud", 4.0)
        ),
        now_and_then(take, 12, (-3, 3), Doing("referee whistle", "blow", 1.2)),
        announcements(take, 30, (0, 5)),
    )


@recipe(
    "fairground",
    "bustle",
    nouns=["funfair", "fun fair", "carnival", "amusement park", "theme park", *ambience_of("fair")],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(5, 12),
    ambience=True,
    category="AMBAmus",
)
def fairground(take: Take, *, activity: Activity = vary(0.4, 0.9)) -> Audio:
    """Families among generators and rumbling rides, with screams, bells and barkers. There is no music."""
    rides = (
        Passing("cart", "roll", 3.0, {"size": 0.9, "speed": 0.9}),
        Doing("air", "hiss", 1.5),
        Doing("hand bell", "ring", 1.5),
    )
    return dsp.mix(
        bed(take, -1, "crowd", "murmur", venue="market", size=0.8),
        bed(take, blend(activity, -10, -2), "children", "play"),
        dsp.lowpass(take, bed(take, -9, "generator", "idle"), 900),
        now_and_then(take, blend(activity, 6, 2), (2, 10), *rides, Doing("woman", "scream", 1.5), top_hz=6000),
        announcements(take, 9, (3, 9)),
    )


@recipe(
    "city park",
    "stir",
    nouns=["public garden", "public park", "parkland", "town park", *ambience_of("park")],
    verbs=["bustle"],
    rhythm=Continuous(),
    places=("yard",),
    distance_m=(6, 14),
    ambience=True,
    category="AMBPark",
)
def park(take: Take, *, activity: Activity = vary(0.2, 0.8)) -> Audio:
    """Birds inside a ring of far traffic, with children, walkers, dogs and ducks."""
    visitors = (
        Doing("dog", "bark", 1.5),
        Doing("duck", "quack", 1.5),
        Passing("person", "walk", 3.5, {"ground": "gravel"}),
    )
    return dsp.mix(
        bed(take, -1, "birds", "chirp", habitat="garden", activity=0.4, nearness=0.6),
        bed(take, -4, "traffic", "pass", road="skyline"),
        dsp.lowpass(take, bed(take, blend(activity, -20, -5), "children", "play"), 4000),
        now_and_then(take, blend(activity, 12, 3), (0, 7), *visitors, top_hz=6000),
    )


@recipe(
    "suburb",
    "stir",
    nouns={
        "neighborhood": {},
        "residential street": {},
        **{noun: {"size": 0.1} for noun in ("village green", *ambience_of("village"))},
        **{noun: {} for noun in ambience_of("garden", "backyard")},
    },
    verbs=["bustle"],
    rhythm=Continuous(),
    places=("yard",),
    distance_m=(6, 14),
    ambience=True,
    category="AMBSubn",
)
def suburb(take: Take, *, size: Size = vary(0.4, 0.8), activity: Activity = vary(0.2, 0.7)) -> Audio:
    """Sparrows in the hedges, a main road some way off, and the neighbours' dogs, doors and doves."""
    neighbours = (
        Doing("dog", "bark", 2.0),
        Doing("car door", "close", 1.2),
        Doing("pigeon", "coo", 3.5, {"species": "collared"}),
    )
    return dsp.mix(
        still_air(take, -8),
        bed(take, -1, "birds", "chirp", habitat=take.choose("hedge", "garden"), activity=0.3, nearness=0.6),
        bed(take, blend(size, -18, 2), "traffic", "pass", road="skyline"),
        now_and_then(take, blend(activity, 10, 2.5), (0, 8), *neighbours, top_hz=5000),
    )
