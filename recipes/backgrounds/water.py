"""Open water: brooks, rivers, shores and fountains."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Take, recipe, source, vary

from ..nature._water import bubble_cloud, rush, spatter, surges

Kind = Annotated[str, Choice(("brook", "river", "shore", "fountain"), "the body of water")]

source("water", usual="flow")
source(
    "stream",
    is_a="water",
    nouns=["brook", "creek", "rivulet", "stream of water", "water stream"],
    usual="flow",
    settings={"kind": "brook"},
)
source("river", is_a="water", nouns={"rapids": {"effort": 0.95}}, usual="flow", settings={"kind": "river"})
source("lake", is_a="water", nouns=["pond", "lakeside", "lakeshore"], usual="flow", settings={"kind": "shore"})
source("fountain", is_a="water", usual="flow", settings={"kind": "fountain"})


@recipe(
    "water",
    "flow",
    verbs={
        "babble": {"kind": "brook"},
        "burble": {"kind": "brook"},
        "rush": {"kind": "river", "effort": 0.85},
        "roar": {"kind": "river", "effort": 1.0},
        "overflow": {},
        "gush": {"effort": 0.9},
        "lap": {"kind": "shore"},
        "ripple": {"kind": "shore", "effort": 0.15},
    },
    context=["rock", "bank", "downstream", "current", "water", "stream"],
    rhythm=Continuous(),
    places=("field", "forest", "yard"),
    distance_m=(1.5, 4),
    ambience=True,
)
def flow(
    take: Take, *, kind: Kind = vary("brook", "river", "shore", "fountain"), effort: Effort = vary(0.3, 0.7)
) -> Audio:
    """Moving water, near enough for single bubbles to stand out of its rush."""
    water = {"brook": _brook, "river": _river, "shore": _shore, "fountain": _fountain}[kind](take, effort)
    # The flow surges, and moving air carries the sound now toward the listener and now away.
    return water * dsp.swell(take, take.duration_s, rate_hz=0.7, depth_db=take.between(2, 4))


def _brook(take: Take, effort: float) -> Audio:
    """Water tumbling over stones into small pools."""
    length_s, radius_mm = take.duration_s, take.between(1.2, 2.0)
    tumbling = dsp.swell(take, length_s, rate_hz=4, depth_db=2)
    riffle = bubble_cloud(take, length_s, blend(effort, 800, 2600) * tumbling, radius_mm=radius_mm, clumping=0.25)
    pools = bubble_cloud(take, length_s, blend(effort, 40, 160), radius_mm=2.4 * radius_mm, octaves=0.55, rise=0.7)
    upstream = rush(take, length_s, take.between(900, 1600))
    return riffle + dsp.level(pools, take.between(-13, -7)) + dsp.level(upstream, blend(effort, -3, 1))


def _river(take: Take, effort: float) -> Audio:
    """A broad rush from midstream, with eddies along the near bank."""
    length_s = take.duration_s
    white_water = bubble_cloud(
        take, length_s, blend(effort, 1500, 2800), radius_mm=take.between(1.4, 2.2), octaves=1.3, clumping=0.15
    )
    eddies = bubble_cloud(take, length_s, 120, radius_mm=take.between(4.5, 6.5), octaves=0.6, clumping=0.5, rise=0.6)
    midstream = rush(take, length_s, take.between(800, 1400))
    return white_water + dsp.level(midstream, blend(effort, 0, 5)) + dsp.level(eddies, -10)


def _shore(take: Take, effort: float) -> Audio:
    """Wavelets that fold over at the edge and drain back through the stones."""
    length_s = take.duration_s
    folding = surges(take, length_s, take.around(blend(effort, 1.5, 2.8)), rise_s=0.4, fall_s=0.7)
    wash = 0.15 + folding
    foam = bubble_cloud(
        take, length_s, blend(effort, 1200, 2800) * wash, radius_mm=1.4, strength=wash**0.6, clumping=0.2
    )
    hollows = bubble_cloud(take, length_s, 90 * wash, radius_mm=take.between(4.5, 7), octaves=0.6, strength=wash)
    open_water = rush(take, length_s, take.between(800, 1400), flutter_db=1.5) * wash
    return foam + dsp.level(hollows, -9) + dsp.level(open_water, blend(effort, 0, 4))


def _fountain(take: Take, effort: float) -> Audio:
    """A jet that breaks into drops and falls back into its basin."""
    length_s = take.duration_s
    jet = dsp.swell(take, length_s, rate_hz=6, depth_db=2)
    basin = bubble_cloud(
        take, length_s, blend(effort, 1500, 3500) * jet, radius_mm=take.between(0.9, 1.4), octaves=1.2, clumping=0.15
    )
    plunges = bubble_cloud(take, length_s, 110, radius_mm=4, octaves=0.6)
    drops = spatter(take, length_s, blend(effort, 300, 1500) * jet)
    mist = rush(take, length_s, take.between(1400, 2400))
    return basin + dsp.level(plunges, -12) + dsp.level(drops, -4) + dsp.level(mist, 1)
