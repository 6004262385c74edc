"""Places without people."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Take, recipe, source, vary

from ._layers import Activity, Doing, Passing, ambience_of, bed, now_and_then, still_air, throughout

Hour = Annotated[str, Choice(("day", "night"), "when it is heard")]
_HOUR_WORDS = {
    **{word: {"hour": "day"} for word in ("daytime", "morning", "dawn", "afternoon", "midday")},
    **{word: {"hour": "night"} for word in ("nighttime", "evening", "dusk", "nocturnal")},
}
_FROGS = tuple(Doing("frog", "croak", 2.5, {"call": call}) for call in ("ribbit", "rattle", "quack", "bellow"))
_OWL = Doing("owl", "hoot", 3.0)
_RAPTOR = Doing("hawk", "screech", 2.6)

source("swamp", nouns=["bog", "mire", "fen", "swampland"], usual="stir")


@recipe(
    "swamp",
    "stir",
    context=_HOUR_WORDS,
    rhythm=Continuous(),
    places=("field", "forest"),
    distance_m=(5, 12),
    ambience=True,
    category="AMBSwmp",
)
def swamp(take: Take, *, hour: Hour = vary("day", "night", "night"), activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Frogs and insects over still water, with marsh gas that bubbles up, and herons by day."""
    if hour == "night":
        chorus, visitors = bed(take, -3, "crickets", "chirp", kind="mixed"), (_OWL, Doing("frog", "trill", 3.0))
    else:
        chorus = bed(take, -8, "birds", "chirp", habitat="meadow", activity=0.2) + bed(
            take, -10, "crickets", "chirp", kind="bush"
        )
        visitors = (Doing("heron", "croak", 1.5), Passing("mosquito", "buzz", 3.0, {"manner": "passing"}))
    return dsp.mix(
        chorus,
        bed(take, -12, "mud", "bubble", effort=0.1),
        now_and_then(take, blend(activity, 2.5, 0.6), (3, 16), *_FROGS),
        now_and_then(take, blend(activity, 14, 6), (0, 8), *visitors),
    )


@recipe(
    "jungle",
    "stir",
    nouns=["rainforest", "rain forest", "tropical forest"],
    context=_HOUR_WORDS,
    rhythm=Continuous(),
    places=("forest",),
    distance_m=(6, 14),
    ambience=True,
    category="AMBTrop",
)
def jungle(take: Take, *, hour: Hour = "day", activity: Activity = vary(0.3, 0.8)) -> Audio:
    """Cicadas, whooping birds, parrots and monkeys by day; katydids and tree frogs by night."""
    if hour == "night":
        insects = bed(take, -2, "crickets", "chirp", kind="katydid") + bed(take, -4, "crickets", "chirp", kind="mixed")
        tree_frogs = (Doing("frog", "trill", 2.5), Doing("frog", "croak", 2.5, {"call": "ribbit", "size": 0.1}))
        return insects + now_and_then(take, blend(activity, 3, 0.9), (0, 12), *tree_frogs)
    callers = (Doing("parrot", "squawk", 1.5), Doing("monkey", "hoot", 2.5), Doing("tropical bird", "call", 2.5))
    return dsp.mix(
        bed(take, 0, "birds", "chirp", habitat="tropical", activity=activity, nearness=0.5),
        bed(take, blend(activity, -12, -4), "cicada", "buzz"),
        now_and_then(take, blend(activity, 8, 2.5), (2, 11), *callers, top_hz=6000),
    )


@recipe(
    "desert",
    "stir",
    nouns=["dunes", "sand dunes", "wasteland", "badlands"],
    context=_HOUR_WORDS,
    rhythm=Continuous(),
    places=("field",),
    distance_m=(3, 8),
    ambience=True,
    category="AMBDsrt",
)
def desert(take: Take, *, hour: Hour = "day", effort: Effort = vary(0.1, 0.5)) -> Audio:
    """A dry wind lifts the sand and moans in the scrub, under a lone hawk or, at night, a coyote."""
    wind = bed(take, 0, "wind", "blow", kind="grit", effort=effort)
    if hour == "night":
        coyote = now_and_then(take, 16, (-6, 0), Doing("coyote", "howl", 4.0), top_hz=3500)
        return 0.5 * wind + throughout(take, -9, "cricket", "chirp") + coyote
    return wind + now_and_then(take, 10, (-8, 0), _RAPTOR, Doing("grasshopper", "chirp", 2.5))


@recipe(
    "mountain",
    "stir",
    nouns=["mountainside", "mountain top", "summit", "highlands", "moorland", "tundra"],
    rhythm=Continuous(),
    places=("valley",),
    distance_m=(3, 8),
    ambience=True,
    category="AMBAlpn",
)
def mountain(take: Take, *, effort: Effort = vary(0.25, 0.7), activity: Activity = vary(0.2, 0.6)) -> Audio:
    """Wind over bare rock, a torrent far below, and ravens and eagles."""
    wind = bed(take, 0, "wind", "blow", kind="open", effort=effort) + bed(
        take, -5, "wind", "blow", kind="howl", effort=effort
    )
    torrent = dsp.lowpass(take, bed(take, -13, "waterfall", "roar"), 1500)
    raven = Doing("crow", "caw", 2.0, {"manner": "croaking", "size": 0.9})
    return wind + torrent + now_and_then(take, blend(activity, 20, 5), (-4, 5), raven, _RAPTOR, top_hz=5000)


@recipe(
    "snowfall",
    "stir",
    nouns=["falling snow", "snowfield", "snowy landscape", *ambience_of("snow", "winter")],
    rhythm=Continuous(),
    places=("field",),
    distance_m=(1, 3),
    ambience=True,
    category="AMBTndra",
)
def snowfall(take: Take, *, effort: Effort = vary(0.1, 0.4)) -> Audio:
    """Flakes tick on the crust, under a low wind in far pines."""
    flurries = dsp.swell(take, take.duration_s, rate_hz=0.4, depth_db=3)
    flakes = dsp.crackle(take, take.duration_s, blend(effort, 150, 1500) * flurries, hz=(6000, 14_000), spread_db=4)
    over_snow = bed(take, -3, "wind", "blow", kind="open", effort=effort)
    in_trees = bed(take, 0, "wind", "blow", kind="pines", effort=effort)
    return over_snow + in_trees + still_air(take, -14) + dsp.level(flakes, -30)


@recipe(
    "countryside",
    "stir",
    nouns=["meadow", "grassland", "prairie", "pasture", "farmland", "savanna", *ambience_of("valley")],
    rhythm=Continuous(),
    places=("field",),
    distance_m=(5, 12),
    ambience=True,
    category="AMBGras",
)
def countryside(take: Take, *, activity: Activity = vary(0.2, 0.7)) -> Audio:
    """Larks over the grass, grasshoppers and bees in it, and crows a field away."""
    small = (Doing("grasshopper", "chirp", 2.5), Passing("bee", "buzz", 3.0, {"manner": "passing"}))
    return dsp.mix(
        still_air(take, -6),
        bed(take, -1, "birds", "chirp", habitat="meadow", activity=activity, nearness=0.4),
        bed(take, -15, "wind", "blow", kind="pines", effort=0.15),
        now_and_then(take, blend(activity, 8, 3), (-4, 4), *small, top_hz=14_000),
        now_and_then(take, blend(activity, 20, 7), (-4, 3), Doing("crow", "caw", 2.0), top_hz=4000),
    )
