"""Dungeons, caves and sewers."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Range, Take, recipe, vary

from ._layers import Activity, Doing, Passing, bed, now_and_then

Wetness = Annotated[float, Range(0, 1, "from a rare drop to a dripping roof")]
_RAT = Doing("rat", "squeak", 0.8)


def _draught(take: Take, level_db: float) -> Audio:
    """Air drawn slowly through long passages, which hum at their own low notes."""
    length_s = take.duration_s
    air = dsp.noise(take, length_s, {30: 0, 110: -1, 400: -15, 2000: -36, 9000: -54})
    passages = dsp.dense_modes(take, (take.between(45, 80), 500), t60_s=0.35, count=10, slope_db_octave=0)
    return dsp.level(
        dsp.colour(take, air, passages, amount=0.3) * dsp.swell(take, length_s, rate_hz=0.3, depth_db=2.5), level_db
    )


def _drips(take: Take, wetness: float) -> Audio:
    """A few places in the roof, which drip on water or on stone."""
    spots = [Doing("water", "drip", 2.0, {"landing": landing}) for landing in ("pool", "pool", "stone")]
    return now_and_then(take, blend(wetness, 3.5, 0.9), (8, 21), *spots, top_hz=12_000)


@recipe(
    "dungeon",
    "echo",
    nouns=["crypt", "catacomb", "catacombs", "tomb"],
    verbs=["hum", "drone"],
    rhythm=Continuous(),
    places=("dungeon",),
    distance_m=(1.5, 3.5),
    ambience=True,
    category="AMBFant",
)
def dungeon(take: Take, *, wetness: Wetness = vary(0.2, 0.7), activity: Activity = vary(0.2, 0.7)) -> Audio:
    """A cold draught and dripping stone, with a torch on the wall, and far-off chains, hinges and rats."""
    stirrings = (Doing("chain", "rattle", 1.4), Doing("chain", "clink", 1.0), Doing("gate", "creak", 1.8), _RAT)
    return dsp.mix(
        _draught(take, -9),
        _drips(take, wetness),
        bed(take, -12, "fire", "crackle", fuel="logs", size=0.25),
        now_and_then(take, blend(activity, 12, 2.5), (2, 12), *stirrings, top_hz=5000),
    )


@recipe(
    "cave",
    "echo",
    nouns=["cavern", "grotto", "mine shaft", "mineshaft"],
    verbs=["hum", "drone"],
    rhythm=Continuous(),
    places=("cave",),
    distance_m=(1.5, 4),
    ambience=True,
    category="AMBUndr",
)
def cave(take: Take, *, wetness: Wetness = vary(0.3, 0.9)) -> Audio:
    """Drops fall into pools in the dark, and water runs somewhere further in."""
    further_in = dsp.lowpass(take, bed(take, blend(wetness, -28, -12), "water", "flow", kind="rill"), 2500)
    return _draught(take, -14) + _drips(take, wetness) + further_in


@recipe(
    "sewer",
    "flow",
    nouns=["sewer tunnel", "storm drain", "culvert", "sewers"],
    verbs=["echo", "hum"],
    rhythm=Continuous(),
    places=("sewer",),
    distance_m=(1, 2.5),
    ambience=True,
    category="AMBUndr",
)
def sewer(take: Take, *, wetness: Wetness = vary(0.4, 0.9), activity: Activity = vary(0.2, 0.7)) -> Audio:
    """A sluggish channel under a dripping vault, with side pipes that gurgle, and rats."""
    channel = dsp.lowpass(take, bed(take, blend(wetness, -9, -1), "water", "flow", kind="rill", effort=wetness), 3500)
    stirrings = now_and_then(take, blend(activity, 12, 3), (3, 12), Passing("drain", "gurgle", 1.6), _RAT)
    return _draught(take, -9) + channel + _drips(take, wetness) + stirrings
