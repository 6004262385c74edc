"""Insects that are heard by their wingbeats."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Take, recipe, source, vary

from ._flight import flight, from_afar, loops, on_the_wing, passes
from ._traps import against_paper, against_the_floor, among_slats, behind_glass, butting

_VERBS = ["fly", "hum", "drone", "hover", "fly around", "zoom", "swarm"]

_MANNERS = (
    *("circling", "passing", "settling", "flitting", "hovering", "crowding", "chasing"),
    *("zipping", "bumbling", "window", "jar", "floored", "caught", "lampshade"),
    *("perching", "flypaper", "blinds", "butting", "shooed"),
)
# A fly that is loud enough to notice is trapped about as often as it is free.
_USUAL_MANNERS = (
    *("circling", "zipping", "passing", "settling", "flitting", "hovering", "chasing", "perching", "bumbling"),
    *("window", "jar", "floored", "caught", "flypaper", "butting", "blinds", "lampshade", "shooed", "shooed"),
)
Manner = Annotated[str, Choice(_MANNERS, "how it flies, or what it is trapped by")]
_MANNER_VERBS: dict[str, dict[str, str]] = {
    **{verb: {} for verb in _VERBS},
    **{verb: {"manner": "passing"} for verb in ("fly by", "fly past", "buzz past", "buzz by")},
}

source("insect", is_a="fly", nouns=["bug", "flying insect"], usual="buzz", settings={"size": vary(0.1, 1.0)})
source("wasp", is_a="bee", nouns={"hornet": {"size": 1.0}, "yellowjacket": {}}, settings={"size": vary(0.6, 0.8)})


def _flown(take: Take, manner: str, beat_hz: float, *, edge_hz: float, darting_hz: float, agility_st: float) -> Audio:
    """A buzz as its maker's doings bring it to the microphone."""

    def wings(*, pitch: float = 1.0, edge: float = 1.0, agility: float = 1.0, drive: dsp.Curve = 1.0) -> Audio:
        rate_hz, swerve_st = pitch * beat_hz, agility * agility_st
        return flight(take, rate_hz, edge_hz=edge * edge_hz, darting_hz=darting_hz, agility_st=swerve_st, drive=drive)

    def spells(flight_s: dsp.Span, rest_s: dsp.Span) -> Audio:
        return on_the_wing(take, flight_s=flight_s, rest_s=rest_s)[1]

    match manner:
        case "passing":
            heard = from_afar(take, wings(), passes(take))
        case "settling":
            heard = wings(drive=spells((0.5, 1.3), (1, 2.6)))
        case "circling":
            heard = from_afar(take, wings(drive=spells((1.5, 6), (0.05, 0.5))), loops(take))
        case "flitting":  # short hops, from one crumb to the next
            heard = from_afar(take, wings(pitch=1.2, edge=0.7, drive=spells((0.3, 0.9), (0.15, 1))), loops(take))
        case "hovering":  # it holds its place with short, even strokes
            heard = wings(pitch=1.2, edge=0.55, agility=0.5, drive=spells((1, 3), (0.1, 0.6)))
        case "floored":
            heard = against_the_floor(take, wings(pitch=1.25, edge=1.5, drive=spells((0.4, 1.5), (0.1, 0.8))))
        case "caught":  # with its wings held, the unloaded thorax rings at about twice the rate
            heard = wings(pitch=take.between(1.7, 2.2), edge=1.3, drive=spells((0.4, 1.6), (0.08, 0.6)))
        case "crowding":  # another comes and goes at the same food
            rival = wings(pitch=take.between(1.1, 1.5), drive=spells((0.4, 1.5), (0.3, 1.2)))
            heard = from_afar(take, wings(), loops(take)) + from_afar(take, rival, loops(take))
        case "chasing":  # flat out, in turns so tight that the pitch whoops
            heard = from_afar(take, wings(pitch=1.35, agility=2, drive=spells((0.7, 1.8), (0.2, 1.0))), loops(take))
        case "zipping":  # straight past the microphone, almost touching it
            heard = from_afar(take, wings(edge=0.6), passes(take, closest_m=(0.02, 0.05), speed_m_s=(0.7, 1.5)))
        case "bumbling":  # laden or cold, with slow strokes that give little but the beat itself
            heard = from_afar(take, wings(pitch=0.85, edge=0.4, agility=1.4), passes(take, closest_m=(0.05, 0.12)))
        case "lampshade":
            heard = against_paper(take, wings(drive=spells((0.4, 1.1), (0.4, 2.2))))
        case "perching":  # between flights a hoverfly keeps its thorax ringing, with its wings folded
            flying = spells((0.9, 1.4), (1.5, 3))
            ringing = wings(pitch=take.between(2.6, 4), edge=0.8, agility=0.4, drive=spells((1.5, 3), (0.05, 0.3)))
            heard = wings(drive=flying) + dsp.shape(ringing, take.between(0.2, 0.5) * (flying == 0))
        case "flypaper":  # one long struggle leaves it strength only for twitches
            heard = wings(pitch=1.25, drive=np.maximum(spells((1.3, 1.8), (2, 4)), spells((0.04, 0.14), (0.1, 0.5))))
        case "shooed":  # one dash to the next wall, where it sits
            heard = from_afar(take, wings(pitch=1.15, drive=spells((0.7, 1.4), (2.5, 5))), loops(take))
        case "blinds":
            flying = spells((0.8, 2), (0.2, 1.2))
            heard = among_slats(take, wings(drive=flying), flying)
        case "butting":
            flying = spells((0.8, 2.2), (0.2, 1))
            heard = butting(take, wings(drive=flying), flying)
        case _:
            heard = behind_glass(take, wings(), in_a_jar=manner == "jar")
    return dsp.level(heard)


@recipe(
    "fly",
    "buzz",
    nouns={"housefly": {}, "house fly": {}, "bluebottle": {"size": 0.9}, "horsefly": {"size": 1.0}},
    verbs=_MANNER_VERBS,
    names=["buzz"],
    context=["wing"],
    rhythm=Continuous(),
    places=("room", "kitchen", "studio", "car", "yard", "field", "forest", "street"),
    distance_m=(0.1, 2.5),
    category="ANMLInsc",
)
def fly(
    take: Take,
    *,
    size: Size = vary(0.0, 0.75),
    effort: Effort = vary(0.1, 0.95),
    manner: Manner = vary(*_USUAL_MANNERS),
) -> Audio:
    """A rasping buzz in sharp zigzags, which stops whenever the fly lands."""
    beat_hz, edge_hz = take.around(blend(size, 250, 145), 0.06), blend(take.between(0, 1), 900, 3400)
    darting_hz, agility_st = blend(effort, 1.2, 5), take.between(0.45, 1)
    return _flown(take, manner, beat_hz, edge_hz=edge_hz, darting_hz=darting_hz, agility_st=agility_st)


@recipe(
    "bee",
    "buzz",
    nouns={"honeybee": {"size": 0.25}, "honey bee": {"size": 0.25}, "bumblebee": {"size": 0.9}},
    verbs=_MANNER_VERBS,
    context=["flower", "wing"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.15, 0.5),
    category="ANMLInsc",
)
def bee(
    take: Take,
    *,
    size: Size = vary(0.1, 0.8),
    effort: Effort = vary(0.3, 0.7),
    manner: Manner = vary("circling", "passing", "passing", "zipping"),
) -> Audio:
    """A round, steady drone that drifts from flower to flower."""
    beat_hz, edge_hz = take.around(blend(size, 260, 120), 0.05), take.between(520, 1200)
    return _flown(take, manner, beat_hz, edge_hz=edge_hz, darting_hz=blend(effort, 1.6, 3.4), agility_st=0.55)


@recipe(
    "mosquito",
    "buzz",
    nouns={"gnat": {"size": 0.1}, "midge": {"size": 0.0}},
    verbs={**_MANNER_VERBS, "whine": {}},
    context=["ear", "wing"],
    rhythm=Continuous(),
    places=("room", "studio", "yard"),
    distance_m=(0.05, 0.2),
    category="ANMLInsc",
)
def mosquito(
    take: Take,
    *,
    size: Size = vary(0.3, 0.9),
    effort: Effort = vary(0.3, 0.7),
    manner: Manner = vary("circling", "circling", "passing"),
) -> Audio:
    """A thin whine that wavers as it closes in on an ear."""
    beat_hz, edge_hz = take.around(blend(size, 680, 380), 0.05), take.between(2000, 3200)
    return _flown(take, manner, beat_hz, edge_hz=edge_hz, darting_hz=blend(effort, 2, 4), agility_st=0.65)


@recipe(
    "swarm",
    "buzz",
    nouns=["hive", "beehive", "bee hive", "swarm of bees", "apiary"],
    verbs=["hum", "drone"],
    context=["bee"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.5, 1.5),
    ambience=True,
    category="ANMLInsc",
)
def swarm(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Hundreds of bees blur into bands of hum, and a few pass close enough to be heard alone."""
    beat_hz = take.around(blend(effort, 215, 265), 0.04)
    bands = [dsp.level(dsp.band(take, take.duration_s, n * beat_hz, q=9), -5.0 * n) for n in range(1, 6)]
    near = [flight(take, take.around(beat_hz, 0.08), edge_hz=1500, darting_hz=2, agility_st=0.6) for _ in range(3)]
    return dsp.level(dsp.lowpass(take, dsp.mix(*bands), 2500), -2) + dsp.level(dsp.mix(*near))
