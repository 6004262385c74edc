"""Trains, subways and trams."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from . import _rails
from ._brakes import air_release
from ._powertrain import clock, drift

Traction = Annotated[str, Choice(("diesel", "electric", "steam"), "what powers it")]
# How loud the joints are, in decibels, and how freely the rail rings. A girder bridge booms under both.
_PERMANENT_WAYS = {"jointed": ((5, 13), (-20, -12)), "welded": ((-8, 1), (-14, -6)), "girders": ((6, 12), (-22, -16))}
Line = Annotated[str, Choice(tuple(_PERMANENT_WAYS), "what it runs on")]
_TRACK = ["track", "rail", "railroad", "railway", "railroad track", "train track", "wagon", "carriage"]
_MODERN = vary("diesel", "diesel", "electric")
_LINESIDE_M = (5.0, 14.0)

source(
    "train",
    nouns={
        "freight train": {"traction": "diesel", "size": 0.9},
        "passenger train": {},
        **{
            f"{kind} train": {"traction": "electric", "line": "welded", "speed": 1.0}
            for kind in ("high speed", "bullet")
        },
        "locomotive": {},
        "railcar": {},
        "railroad car": {},
        "train car": {},
        "goods train": {},
        "diesel train": {"traction": "diesel"},
        "electric train": {"traction": "electric"},
        "rail car": {},
    },
    usual="pass",
    places=("yard", "field"),
)
source(
    "steam train",
    is_a="train",
    nouns=["steam engine", "steam locomotive", "goods engine"],
    settings={"traction": "steam", "speed": vary(0.05, 0.4)},
    category="TRNSteam",
)
source(
    "subway",
    is_a="train",
    nouns=["subway train", "metro", "metro train", "underground train", "tube train"],
    settings={"traction": "electric", "size": vary(0.2, 0.5), "line": vary("welded", "jointed")},
    places=("tunnel", "garage"),
    category="TRNSbwy",
)
source(
    "tram",
    is_a="train",
    nouns=["streetcar", "tramcar", "light rail"],
    settings={"traction": "electric", "size": vary(0.0, 0.2), "speed": vary(0.1, 0.4), "line": "welded"},
    places=("yard", "street"),
    category="TRNTram",
)


def _train(take: Take, speed_m_s: Audio, *, traction: str, size: float, power: float, line: str = "") -> Audio:
    duration_s = take.duration_s
    line = line or ("welded" if traction == "electric" else "jointed")
    jointed_db, rails_db = (take.between(*span) for span in _PERMANENT_WAYS[line])
    wheels = _rails.rolling(
        take, duration_s, speed_m_s, car_m=blend(size, 13, 21), jointed_db=jointed_db, rails_db=rails_db
    )
    if line == "girders":
        wheels = dsp.colour(take, wheels, dsp.dense_modes(take, (45, 2000), t60_s=0.3, count=60), amount=0.45)
    if traction == "steam":
        return wheels + (0.3 + power) * _rails.steam(take, duration_s, speed_m_s)
    if traction == "electric":
        return wheels + take.between(0.7, 1.4) * _rails.electric(take, duration_s, speed_m_s)
    notch = power * (1 - np.exp(-clock(duration_s) / 1.5))
    return wheels + blend(power, 0.2, 0.8) * _rails.diesel(take, duration_s, notch)


@recipe(
    "train",
    "pass",
    verbs={
        **{verb: {} for verb in ("pass by", "go by", "go past", "roll", "travel", "drive", "move", "move along")},
        **{verb: {} for verb in ("rumble", "rattle", "clank", "roar")},
        **{verb: {"line": "jointed"} for verb in ("clatter", "clack", "click")},
        **{verb: {"speed": 0.9} for verb in ("speed", "speed by", "speed past", "rush", "race", "zoom")},
        **{verb: {"traction": "steam"} for verb in ("chuff", "puff")},
        "chug": {"speed": 0.2},
    },
    names={name: {"line": "jointed"} for name in ("clickety clack", "clickety-clack")},
    context={**{word: {} for word in _TRACK}, **{word: {"line": "girders"} for word in ("bridge", "viaduct")}},
    rhythm=Continuous(),
    distance_m=_LINESIDE_M,
    category="TRNClak",
)
def go_past(
    take: Take,
    *,
    traction: Traction = _MODERN,
    size: Size = vary(0.3, 0.9),
    speed: Speed = vary(0.2, 0.75),
    line: Line = vary("jointed", "jointed", "jointed", "welded", "welded", "girders"),
) -> Audio:
    """Car after car roars by and clacks over the rail joints."""
    speed_m_s = blend(speed, 3.5, 44) * (1 + drift(take, take.duration_s, rate_hz=0.1, depth=0.03))
    flanges = dsp.level(_rails.wheel_squeals(take, take.duration_s, wheels=4), take.between(-40, -27))
    return _train(take, speed_m_s, traction=traction, size=size, power=take.between(0, 0.3), line=line) + flanges


@recipe(
    "train",
    "stop",
    verbs=[
        *("brake", "arrive", "halt", "pull in", "pull up", "come to a stop", "come to a halt"),
        *("slow", "slow down", "decelerate"),
    ],
    context=[*_TRACK, "brake", "platform"],
    rhythm=Once(under_way=True),
    distance_m=(4, 9),
    category="TRNBrake",
)
def stop(take: Take, *, traction: Traction = _MODERN, size: Size = vary(0.3, 0.9)) -> Audio:
    """The clacks spread out, the brakes grind and squeal, and air escapes as it comes to rest."""
    duration_s = take.duration_s
    still_s = take.between(0.88, 1.1) * duration_s
    pace = np.clip(1 - clock(duration_s) / still_s, 0, 1)
    speed_m_s = take.between(10, 15) * np.sqrt(pace)  # the blocks bite harder as the wheels slow
    slowing = _train(take, speed_m_s, traction=traction, size=size, power=0.0)
    squeal_s = take.between(0.5, 0.75) * min(still_s, 8)
    squeals = dsp.level(_rails.wheel_squeals(take, squeal_s, wheels=take.integer(2, 4)), take.between(-23, -11))
    shoes = dsp.shape(dsp.band(take, duration_s, take.between(1500, 3000), q=1.2), 0.12 * np.sqrt(pace))
    air = take.between(0.3, 0.9) * air_release(take, 1.0)
    ending = dsp.scatter(take, duration_s, [(still_s - squeal_s, squeals), (still_s - 0.1, air)])
    return dsp.fade(take, slowing + shoes + ending, in_s=0.1, out_s=0.1)


@recipe(
    "train",
    "pull away",
    verbs=[
        "start",
        "start up",
        "accelerate",
        "speed up",
        "depart",
        "leave",
        "pull out",
        "set off",
        "move off",
        "rev",
        "take off",
    ],
    context=[*_TRACK, "platform"],
    rhythm=Once(),
    distance_m=(4, 9),
    category="TRNMisc",
)
def pull_away(take: Take, *, traction: Traction = _MODERN, size: Size = vary(0.3, 0.9)) -> Audio:
    """The brakes let go, the power comes on, and the clacks draw closer together."""
    top_m_s = 9 if traction == "steam" else 22
    speed_m_s = 0.8 + top_m_s * (1 - np.exp(-clock(take.duration_s) / take.between(6, 10)))
    moving = _train(take, speed_m_s, traction=traction, size=size, power=0.9)
    air = dsp.fit(take, dsp.peak(air_release(take, 0.9), 2), take.duration_s)
    return dsp.fade(take, moving + air, in_s=0.03, out_s=0.1)


@recipe(
    "train",
    "shunt",
    verbs=["couple", "couple up", "uncouple", "bump"],
    names=["shunting"],
    context=[*_TRACK, "buffer", "coupling", "siding"],
    rhythm=Spaced(gap_s=(0.4, 1.5)),
    distance_m=(8, 30),
    category="TRNMech",
)
def shunt(take: Take, *, size: Size = vary(0.3, 0.9), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Buffers meet with a boom and a clank of links, and the blow runs away down the train, wagon by wagon."""
    wagon = dsp.dense_modes(take, (blend(size, 90, 45), 1500), t60_s=0.7, count=50, slope_db_octave=-2)
    buffers = dsp.dense_modes(take, (250, 6000), t60_s=0.5, count=90, slope_db_octave=-1)
    while True:
        wagons = np.arange(take.integer(3, 7))
        at_s = np.cumsum(take.rng.uniform(0.12, 0.3, len(wagons))) - 0.12
        speeds = blend(effort, 0.5, 4) / (1 + wagons) * take.rng.uniform(0.6, 1, len(wagons))
        booms = dsp.hit(take, wagon, speeds, by=dsp.Contact(0.003, chatter_s=0.2, noise_db=0), at_s=at_s)
        clanks = dsp.hit(
            take, buffers, speeds, by=dsp.Contact(0.0004, chatter_s=0.15, noise_db=0, sharp=True), at_s=at_s
        )
        length_s = float(at_s[-1]) + 1.2
        links = dsp.particles(
            take, length_s, [60, 40, 5], hz=(500, 4000), t60_s=0.12, strength=[1, 0.4, 0], clumping=0.7
        )
        wheels = dsp.shape(dsp.noise(take, length_s, {50: 0, 400: -4, 1200: -12, 6000: -34}), [0, 1, 1, 0.6, 0.3, 0])
        yield dsp.mix(booms, clanks, speeds[0] * (dsp.peak(links, -9) + 0.05 * wheels))


@recipe(
    "train", "idle", verbs=["wait", "stand", "hum", "hiss"], rhythm=Continuous(), distance_m=(4, 9), category="TRNMisc"
)
def idle(take: Take, *, traction: Traction = "diesel") -> Audio:
    """It stands with its engine, blowers or boiler running."""
    still = 0 * clock(take.duration_s)
    return {"diesel": _rails.diesel, "electric": _rails.electric, "steam": _rails.steam}[traction](
        take, take.duration_s, still
    )


@recipe(
    "train",
    "squeal",
    verbs=["screech", "squeak", "grind", "shriek"],
    context=[*_TRACK, "brake"],
    rhythm=Continuous(),
    distance_m=_LINESIDE_M,
    category="TRNBrake",
)
def squeal(take: Take, *, size: Size = vary(0.3, 0.9), speed: Speed = vary(0.2, 0.6)) -> Audio:
    """On a tight curve the wheels slip sideways and ring, and their flanges scrape the rail."""
    duration_s = take.duration_s
    speed_m_s = blend(speed, 5, 16) + 0 * clock(duration_s)
    wheels = dsp.level(
        _rails.rolling(take, duration_s, speed_m_s, car_m=blend(size, 13, 21), jointed_db=10, rails_db=-11)
    )
    flanges = dsp.band(take, duration_s, take.between(4000, 7000), q=2.5)
    flanges *= dsp.swell(take, duration_s, rate_hz=2, depth_db=6)
    squeals = _rails.wheel_squeals(take, duration_s, wheels=take.integer(5, 8))
    return wheels + dsp.level(squeals, take.between(0, 6)) + dsp.level(flanges, -24)
