"""Electric motors, and the nameless machines that they turn."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Speed, Take, recipe, source, vary

from ._powertrain import clock, drift

source(
    "machine",
    nouns=[
        "mechanism",
        "pump",
        "device",
        "equipment",
        "apparatus",
        "appliance",
        "projector",
        "vending machine",
        "contraption",
        "gadget",
        "escalator",
        "tape machine",
        "lathe",
        "loom",
        "printing press",
        "film projector",
    ],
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


def _machine(take: Take, spin: Audio, *, size: float, effort: float, speed: float) -> Audio:
    """A motor, and a linkage that knocks at the same points of each cycle. `effort` is how hard it knocks."""
    duration_s = take.duration_s
    spin = spin * (1 + drift(take, duration_s, rate_hz=1, depth=0.006))
    casing_hz = take.around(blend(size, 2200, 450), 0.15)
    rpm = blend(size, 7000, 1400) * blend(speed, 0.7, 1.4) * spin
    motor = dsp.motor(take, duration_s, rpm, whine_db=-5, gears_db=-2, brushes_db=-12, air_db=0, casing_hz=casing_hz)
    cycle_hz = take.around(blend(size, 12, 3), 0.2) * blend(speed, 0.6, 1.6) * spin
    cycles_s = dsp.cycle_times(take, duration_s, cycle_hz, jitter=0.005)
    cycle_s = 1 / np.maximum(dsp.value_at(cycle_hz, cycles_s, duration_s), 0.5)
    linkage = dsp.silence(take, duration_s)
    for _ in range(3):
        knocks = dsp.impulses(take, duration_s, cycles_s + take.between(0, 1) * cycle_s, cycle_s**-0.7)
        knocks = dsp.lag(take, np.abs(knocks), rise_s=0.0005, fall_s=take.between(0.006, 0.03))
        linkage += dsp.level(knocks * dsp.band(take, duration_s, take.around(1.3 * casing_hz, 0.6), q=1.2))
    frame = dsp.shape(dsp.noise(take, duration_s, {50: 0, 150: -2, 600: -18}), spin)
    return motor + dsp.level(linkage, blend(effort, -30, 6)) + blend(size, 0.2, 0.9) * frame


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
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.45, 0.9), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A motor drones and works a linkage round and round."""
    return _machine(take, 1 + 0 * clock(take.duration_s), size=size, effort=effort, speed=speed)


@recipe(
    "machine",
    "start",
    verbs=["start up", "spin up", "power up", "turn on", "switch on", "speed up", "accelerate", "rev"],
    rhythm=Once(),
    places=_INDOORS,
    distance_m=(1, 3),
    category="MACHMech",
)
def start(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.45, 0.9)) -> Audio:
    """A contactor clacks shut, and it winds up to speed."""
    spin = 1 - np.exp(-clock(take.duration_s) / blend(size, 0.25, 1.1))
    contactor = dsp.fit(take, 6 * dsp.burst(take, 0.05, (300, 5000)), take.duration_s)
    return dsp.fade(take, _machine(take, spin, size=size, effort=effort, speed=0.5) + contactor, in_s=0, out_s=0.05)


@recipe(
    "machine",
    "stop",
    verbs=["power down", "shut down", "shut off", "turn off", "switch off", "wind down", "slow down", "slow"],
    rhythm=Once(),
    places=_INDOORS,
    distance_m=(1, 3),
    category="MACHMech",
)
def stop(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.45, 0.9)) -> Audio:
    """The power goes off, and it coasts to rest."""
    coasted = np.clip((clock(take.duration_s) / take.duration_s - 0.3) / take.between(0.5, 0.68), 0, 1)
    return dsp.fade(take, _machine(take, (1 - coasted) ** 1.5, size=size, effort=effort, speed=0.5), in_s=0.05)
