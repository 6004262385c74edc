"""Electric motors, and the nameless machines that they turn."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Speed, Take, recipe, source, vary

from ._powertrain import STEPS_HZ, clock, drift


@dataclass(frozen=True)
class _Works:
    """What the motor drives."""

    cycle_hz: float  # in a machine of middling size
    blows: int  # in each cycle
    part_m: float  # the size of the parts that knock
    slide_db: float = -60.0  # of whatever is drawn to and fro in each cycle
    air_db: float = -60.0  # of the air that a valve lets go in each
    liquid_db: float | None = None  # of what it drives out in each


_WORKS = {
    "linkage": _Works(5.0, 3, 0.18, slide_db=-9),
    "reciprocating": _Works(2.4, 2, 0.3, slide_db=-1, air_db=-9),
    "stamping": _Works(1.1, 4, 0.5, slide_db=-8, air_db=-5),
    "shuttle": _Works(2.8, 5, 0.25, slide_db=-7),
    "claw": _Works(22.0, 2, 0.06),
    "rollers": _Works(1.5, 9, 0.12, slide_db=-3),
    "diaphragm": _Works(3.0, 2, 0.2, liquid_db=7),
}
Works = Annotated[str, Choice(tuple(_WORKS), "what the motor drives")]
_ANY_WORKS = vary("linkage", *(name for name, works in _WORKS.items() if works.liquid_db is None))
_PLAY = dsp.Contact(0.0002, chatter_s=0.035, noise_db=3, sharp=True)  # a worn joint takes up its slack

source(
    "machine",
    nouns={
        **{
            noun: {} for noun in ("mechanism", "device", "equipment", "apparatus", "appliance", "contraption", "gadget")
        },
        **{
            noun: {"works": "claw", "size": 0.4, "effort": 0.8}
            for noun in ("projector", "film projector", "cine camera")
        },
        **{noun: {"works": "rollers"} for noun in ("escalator", "tape machine", "vending machine", "mangle", "lathe")},
        **{
            noun: {"works": "stamping", "effort": 0.9} for noun in ("stamping press", "punch press", "stamping machine")
        },
        "pump": {"works": "diaphragm", "effort": 0.45},
        "printing press": {"works": "reciprocating"},
        **{noun: {"works": "shuttle", "effort": 0.9} for noun in ("loom", "power loom", "knitting machine")},
    },
    usual="run",
)
source(
    "electric motor",
    is_a="machine",
    nouns=["electric engine", "servo", "servo motor"],
    settings={"effort": 0.0, "size": vary(0.1, 0.6)},
    category="MOTRElec",
)

_INDOORS = ["workshop", "workshop", "garage", "room"]


def _machine(take: Take, spin: Audio, works: str, *, size: float, effort: float, speed: float) -> Audio:
    """A motor, and the works that it drives. `effort` is how loud they are beside it."""
    duration_s = take.duration_s
    spin = spin * (1 + drift(take, duration_s, rate_hz=1, depth=0.006))
    casing_hz = take.around(blend(size, 2200, 450), 0.15)
    cycle_hz = take.around(_WORKS[works].cycle_hz * blend(size, 1.5, 0.65), 0.1) * blend(speed, 0.6, 1.6) * spin
    labouring = 1 + 0.03 * effort * np.sin(2 * np.pi * np.cumsum(cycle_hz) / STEPS_HZ)
    rpm = blend(size, 7000, 1400) * blend(speed, 0.7, 1.4) * spin * labouring
    motor = dsp.motor(take, duration_s, rpm, whine_db=-5, gears_db=-2, brushes_db=-12, air_db=0, casing_hz=casing_hz)
    driven = dsp.shape(_driven(take, _WORKS[works], cycle_hz, blend(size, 0.6, 1.7)), spin)
    frame = dsp.shape(dsp.noise(take, duration_s, {50: 0, 150: -2, 600: -18}), spin)
    return motor + dsp.level(driven, blend(effort, -22, 18)) + blend(size, 0.2, 0.9) * frame


def _driven(take: Take, works: _Works, cycle_hz: Audio, scale: float) -> Audio:
    """Parts that knock, slide and puff at the same points of every cycle."""
    duration_s = take.duration_s
    cycles_s = dsp.cycle_times(take, duration_s, cycle_hz, jitter=0.008)
    cycle_s = 1 / np.maximum(dsp.value_at(cycle_hz, cycles_s, duration_s), 0.3)
    parts = [
        dsp.body(take, "metal", "box", length_m=scale * works.part_m * share, damping=1, count=24)
        for share in (1, 0.45)
    ]
    sound = dsp.silence(take, duration_s)
    for blow in range(works.blows):
        at_s = cycles_s + (blow + take.between(0, 0.7)) / works.blows * cycle_s
        speeds = (take.between(0.25, 0.8) if blow else 1) * dsp.db(take.noise_rng().normal(0, 1.5, len(at_s)))
        part = parts[blow % 2].scaled(pitch=take.around(1, 0.15), ring=0.6)
        sound += dsp.fit(take, dsp.hit(take, part, speeds, by=_PLAY, at_s=at_s), duration_s)
    turned = np.cumsum(cycle_hz) / STEPS_HZ
    sliding = dsp.shape(dsp.band(take, duration_s, take.between(900, 2500), q=0.8), np.sin(2 * np.pi * turned) ** 2)
    venting = dsp.shape(dsp.band(take, duration_s, 4500, q=0.7), np.exp(-7 * ((turned + take.between(0, 1)) % 1)))
    sound = dsp.level(sound) + dsp.level(sliding, works.slide_db) + dsp.level(venting, works.air_db)
    return sound if works.liquid_db is None else sound + dsp.level(_spurts(take, turned), works.liquid_db)


def _spurts(take: Take, turned: Audio) -> Audio:
    """Liquid gushes out in one half of each cycle, and is sucked up the pipe in the other."""
    duration_s, stroke = take.duration_s, np.sin(2 * np.pi * turned)
    push, suck = np.maximum(stroke, 0) ** 2, np.minimum(stroke, 0) ** 2
    gush = dsp.bubbles(take, duration_s, 20 + 500 * push, radius_mm=(1.5, 12), strength=0.2 + push, clumping=0.5)
    spray = dsp.crackle(take, duration_s, 50 + 2000 * push, hz=(500, 7000), strength=0.2 + push)
    return gush + 0.5 * spray + dsp.shape(dsp.band(take, duration_s, take.between(400, 700), q=1.5), suck)


@recipe(
    "machine",
    "run",
    verbs={
        **{verb: {} for verb in ("idle", "rumble", "roar", "rotate", "turn", "vibrate")},
        **{verb: {"effort": 0.2} for verb in ("hum", "whir", "whirl", "buzz", "drone", "whine", "spin")},
        **{verb: {"effort": 0.9} for verb in ("clatter", "clank", "chug", "thump", "rattle", "clack")},
        "churn": {},
    },
    names={
        **{name: {"effort": 0.1} for name in ("hum", "whir", "whirr", "vibration", "vibrate", "mechanical buzz")},
        "rumble": {"size": 1.0, "effort": 0.1},
        "thrum": {},
        "drone": {},
    },
    context=["mechanical", "electric", "power"],
    rhythm=Continuous(),
    places=_INDOORS,
    distance_m=(1, 3),
    category="MACHMech",
)
def run(
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    effort: Effort = vary(0.45, 0.9),
    speed: Speed = vary(0.3, 0.7),
    works: Works = _ANY_WORKS,
) -> Audio:
    """A motor drones and drives a linkage, a press, a shuttle, rollers or a pump round and round."""
    return _machine(take, 1 + 0 * clock(take.duration_s), works, size=size, effort=effort, speed=speed)


@recipe(
    "machine",
    "start",
    verbs=["start up", "spin up", "power up", "turn on", "switch on", "speed up", "accelerate", "rev"],
    rhythm=Once(),
    places=_INDOORS,
    distance_m=(1, 3),
    category="MACHMech",
)
def start(
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.45, 0.9), works: Works = _ANY_WORKS
) -> Audio:
    """A contactor clacks shut, and it winds up to speed."""
    spin = 1 - np.exp(-clock(take.duration_s) / blend(size, 0.25, 1.1))
    contactor = dsp.fit(take, 6 * dsp.burst(take, 0.05, (300, 5000)), take.duration_s)
    return dsp.fade(
        take, _machine(take, spin, works, size=size, effort=effort, speed=0.5) + contactor, in_s=0, out_s=0.05
    )


@recipe(
    "machine",
    "stop",
    verbs=["power down", "shut down", "shut off", "turn off", "switch off", "wind down", "slow down", "slow"],
    rhythm=Once(under_way=True),
    places=_INDOORS,
    distance_m=(1, 3),
    category="MACHMech",
)
def stop(
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.45, 0.9), works: Works = _ANY_WORKS
) -> Audio:
    """The power goes off, and it coasts to rest."""
    coasted = np.clip((clock(take.duration_s) / take.duration_s - 0.3) / take.between(0.5, 0.68), 0, 1)
    return dsp.fade(take, _machine(take, (1 - coasted) ** 1.5, works, size=size, effort=effort, speed=0.5), in_s=0.05)
