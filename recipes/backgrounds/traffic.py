"""Road traffic: single vehicles going by, over the roar of all those too far off to tell apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Take, recipe, vary

from ._rates import at_full_rate, at_rate
from ._road_users import (
    CAR,
    IN_EARSHOT_S,
    LORRY,
    MOTORBIKE,
    STEPS_HZ,
    VAN,
    Engine,
    Passage,
    clatter,
    firings,
    puffs,
    tread,
)
from ._street_sounds import brakes, horns

_BLOCK_RATE, _RUMBLE_RATE = 16_000, 8000  # enough for the top of each
_LIGHTS_CYCLE_S = (50, 90)  # traffic lights up the road let vehicles through in bunches
_FAR_EXHAUSTS_DB: dict[float, float] = {35: -2, 70: 0, 200: -7}
_FAR_TYRES_DB: dict[float, float] = {450: -12, 950: -13.5, 2000: -22, 4000: -33, 8000: -42, 14_000: -53}


@dataclass(frozen=True)
class Road:
    speed_m_s: Span
    lanes_m: Span  # from the listener
    gap_s: Span  # between vehicles
    gathering_speed: Span  # the share by which an engine speeds up in a second
    engines_db: float  # against the tyres
    braking_hz: float  # how often a bus or lorry is heard to brake
    honking_hz: float
    users: tuple[Engine, ...]


_IN_TOWN = (CAR, CAR, VAN, VAN, LORRY, LORRY, MOTORBIKE)  # a bus sounds as a lorry does
_ROADS = {
    "street": Road((9, 15), (3, 7), (3.0, 5.2), (-0.03, 0.12), 4, 0.4, 0.15, _IN_TOWN),
    "junction": Road((5, 10), (2.5, 6), (3.2, 5.4), (0.05, 0.25), 5, 0.7, 0.35, _IN_TOWN),
    "motorway": Road((22, 33), (7, 16), (2.2, 4.2), (-0.01, 0.02), -2, 0.0, 0.0, (CAR, CAR, VAN, LORRY, LORRY)),
    "boulevard": Road((13, 19), (4, 10), (2.4, 4.4), (-0.01, 0.08), 2, 0.2, 0.1, (CAR, CAR, VAN, LORRY, MOTORBIKE)),
    "skyline": Road((8, 16), (30, 70), (1.2, 2.2), (0.0, 0.15), 0, 0.25, 0.05, _IN_TOWN),
    "truck route": Road((10, 18), (4, 9), (3.4, 5.6), (0.0, 0.12), 2, 0.6, 0.05, (LORRY, LORRY, VAN, CAR)),
}
_KERBSIDE = [name for name in _ROADS if name != "skyline"]  # from far off, traffic could be any rumble


@recipe(
    "traffic",
    "pass",
    nouns={
        "road traffic": {},
        "traffic noise": {},
        "road noise": {},
        "roadway": {},
        "street": {"road": "street"},
        "road": {},
        "city": {},
        "city skyline": {"road": "skyline"},
        "rush hour": {"effort": 0.9},
        "traffic jam": {"road": "junction"},
        "junction": {"road": "junction"},
        "intersection": {"road": "junction"},
        "motorway": {"road": "motorway"},
        "highway": {"road": "motorway"},
        "freeway": {"road": "motorway"},
    },
    verbs=["pass by", "go by", "flow", "drive", "drive by", "roar", "hum", "rumble", "rush", "speed", "zoom", "drone"],
    context={
        "highway": {"road": "motorway"},
        "freeway": {"road": "motorway"},
        "intersection": {"road": "junction"},
        "rainy": {"surface": "wet"},
        "urban": {},
        "roadway": {},
    },
    rhythm=Continuous(),
    places=["yard"],  # a hard street's one ground echo would colour every vehicle alike
    distance_m=(6, 14),
    ambience=True,
    category="AMBTraf",
)
def traffic(
    take: Take,
    *,
    road: Annotated[str, Choice(tuple(_ROADS), "kind of road")] = vary("street", *_KERBSIDE),
    surface: Annotated[str, Choice(("dry", "wet"), "state of the road")] = "dry",
    effort: Effort = vary(0.15, 0.65),
) -> Audio:
    """Tyres and engines that swell and fade as each vehicle goes by."""
    duration_s, kind = take.duration_s, _ROADS[road]
    passages = list(_passages(take, kind, crowding=blend(effort, 0.5, 2.6)))
    engines = [(passage, firings(take, passage, kind.gathering_speed)) for passage in passages]
    engines_db = kind.engines_db + take.between(-2, 2)
    nearest = max(passages, key=lambda passage: passage.gain.max()).engine

    low, mid = at_rate(take, _RUMBLE_RATE), at_rate(take, _BLOCK_RATE)
    gas = dsp.scatter(low, duration_s, ((way.start_s, puffs(low, way, fired)) for way, fired in engines))
    pipes = dsp.dense_modes(low, (55, 900), t60_s=0.12, count=16, slope_db_octave=-1)
    silenced = dsp.lowpass(low, dsp.bandpass(low, gas, 90, q=0.8), take.between(250, 700), q=0.5)
    exhausts = dsp.level(dsp.colour(low, silenced, pipes), engines_db + nearest.exhaust_db + 1)
    treads = dsp.scatter(low, duration_s, ((way.start_s, tread(low, way)) for way in passages))
    rumble = exhausts + dsp.level(treads, -6)
    blocks = dsp.scatter(mid, duration_s, ((way.start_s, clatter(mid, way, fired)) for way, fired in engines))
    machinery = dsp.curve(mid, duration_s, rumble) + dsp.level(blocks, engines_db + nearest.block_db - 5)

    tyres = _tyres(take, kind, passages, spray_db=15 if surface == "wet" else 0)
    near = tyres + at_full_rate(take, machinery + horns(mid, kind.honking_hz)) + brakes(take, kind.braking_hz)
    return near + dsp.level(_far_roar(take), blend(effort, -7, 1) + take.between(-1.5, 1.5))


def _far_roar(take: Take) -> Audio:
    """The rest of the road, which fills the gaps between passes: a hump of exhausts, and a shoulder of tyres."""
    roar = dsp.noise(take, take.duration_s, _FAR_EXHAUSTS_DB | _FAR_TYRES_DB)
    return roar * dsp.swell(take, take.duration_s, rate_hz=0.8, depth_db=1.2)


def _passages(take: Take, road: Road, *, crowding: float) -> Iterator[Passage]:
    """Every vehicle that is in earshot at some time. The first has just gone by."""
    closest_at_s, end = take.between(-2.5, -1), int(take.duration_s * STEPS_HZ) + 2
    cycle_s = take.between(*_LIGHTS_CYCLE_S)
    while closest_at_s < take.duration_s + IN_EARSHOT_S - 1:
        first, last = (int((closest_at_s + side * IN_EARSHOT_S) * STEPS_HZ) for side in (-1, 1))
        steps, engine = range(max(first, 0), min(last, end)), take.choose(*road.users)
        yield Passage(engine, steps, closest_at_s, take.between(*road.speed_m_s), take.between(*road.lanes_m))
        bunching = 1 + 0.4 * np.sin(2 * np.pi * closest_at_s / cycle_s)
        closest_at_s += take.between(*road.gap_s) / (crowding * bunching)


def _tyres(take: Take, road: Road, passages: list[Passage], *, spray_db: float) -> Audio:
    """The roar of tread on asphalt, brightest when a vehicle is nearest. RMS 1."""
    power = np.full(int(take.duration_s * STEPS_HZ) + 2, 1e-4)
    for passage in passages:
        power[passage.steps.start : passage.steps.stop] += (passage.gain * take.around(1, 0.2)) ** 2
    nearness = np.sqrt(power / power.max())
    tread_hz = take.around(blend(road.speed_m_s[1] / 33, 780, 1050), 0.08)
    rolling = {50: 0, 200: -5, 450: -5, tread_hz: 0, 2000: -9 + spray_db / 2, 4000: -20 + spray_db}
    roar = dsp.shape(dsp.noise(take, take.duration_s, {**rolling, 12_000: -31 + 1.3 * spray_db}), nearness)
    return dsp.level(dsp.lowpass(take, roar, 2500 + 9000 * nearness, q=0.5))
