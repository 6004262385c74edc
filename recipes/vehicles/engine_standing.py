"""What an engine does out of gear: idle, rev, sputter and switch off."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Choice, Continuous, Effort, Once, Range, Size, Take, recipe, vary

from ._ancillaries import heat_shield, loose_tappet, radiator_fan, timing_gears
from ._powertrain import (
    ANYWHERE_OUTSIDE,
    HEARD_FROM,
    Engine,
    EngineKind,
    Microphone,
    blips,
    clock,
    drift,
    follow,
    slow_curve,
)
from ._running_gear import GearKind, working

_COMMON = ("four cylinder", "six cylinder", "v8", "diesel", "diesel", "heavy diesel", "slow diesel")
_RARER = ("flat four", "vintage", "v twin", "three cylinder", "racing", "single cylinder", "outboard", "side valve")
ANY_STANDING = vary(*_COMMON)
NEAR_M = (1.0, 3.5)


@recipe(
    "engine",
    "idle",
    verbs=["tick over", "purr", "hum", "rumble", "chug", "putter", "throb", "vibrate", "thrum", "wait", "warm up"],
    names=["idle", "tickover"],
    context={
        "rough": {"age": 0.95},
        "roughly": {"age": 0.95},
        "choppily": {"age": 0.95},
        "smoothly": {"age": 0.1},
        "lumpy": {"age": 0.85},
        **HEARD_FROM,
    },
    rhythm=Continuous(),
    distance_m=(0.8, 20),
    category="MOTRComb",
)
def idle(
    take: Take,
    *,
    engine: EngineKind = vary(*_COMMON, "stationary", "two stroke", *_RARER),
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """Just enough fuel to keep it turning."""
    machine = Engine(take, engine, size=size, age=age, microphone=microphone)
    choke = take.choose(0, 0, take.between(0.02, 0.1))  # a cold engine idles fast
    hunting = drift(take, take.duration_s, rate_hz=1.2, depth=take.choose(0.003, 0.003, 0.05) * age)
    rpm = machine.rpm(choke + 0 * clock(take.duration_s)) * (1 + hunting)
    sound = working(machine, drives, take.duration_s, rpm, 0.15 + choke)
    # A hand-started engine has no radiator, and only a worn one has play in it.
    parts = [
        (radiator_fan, 0.35 * (not machine.design.cord), -6.0),
        (timing_gears, 0.5, -3.0),
        (loose_tappet, age, -1.0),
        (heat_shield, age / 2, -6.0),
    ]
    for part, chance, loudest_db in parts:
        heard, level_db = take.chance(chance), loudest_db + min(machine.clatter_db / 2, 0) - take.between(0, 10)
        if heard:
            sound += machine.heard(part(take, rpm)) * dsp.db(level_db)
    return sound


@recipe(
    "engine",
    "rev",
    verbs={"rev up": {}, "roar": {"effort": 0.9}, "gun": {}, "growl": {}, "throttle": {}},
    names=["rev", "vroom"],
    context={**HEARD_FROM, "2 stroke": {"engine": "two stroke"}},
    rhythm=Continuous(),
    distance_m=(1.5, 5),
    category="MOTRComb",
)
def rev(
    take: Take,
    *,
    engine: EngineKind = vary("four cylinder", "six cylinder", "v8", "v8"),
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    effort: Effort = vary(0.5, 0.9),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """Stabs at the throttle, between which the engine sinks back."""
    machine, duration_s = Engine(take, engine, size=size, age=age, microphone=microphone), take.duration_s
    patience_s = take.around(0.15 + machine.design.spin_up_s, 0.25)
    throttle = blips(
        take,
        duration_s,
        depth=blend(effort, 0.5, 1.15),
        first_s=take.between(0.2, 0.5) * min(1, duration_s / 2),
        hold_s=(0.5 * patience_s, 1.4 * patience_s),
        rest_s=(0.7 * patience_s, 1.9 * patience_s),
    )
    revs = np.minimum(take.between(0.03, 0.18) + machine.free_revs(throttle), 1)  # the foot never quite lifts
    return working(machine, drives, duration_s, machine.rpm(revs), np.minimum(0.2 + 0.65 * throttle, 1))


@recipe("engine", "hold revs", verbs=["labor", "strain"], rhythm=Continuous(), distance_m=(1.5, 5), category="MOTRComb")
def hold_revs(
    take: Take,
    *,
    rpm: Annotated[dsp.Curve, Range(400, 12_000, "engine speed", unit="rpm", follows=True)] = vary(1600, 3000),
    load: Annotated[dsp.Curve, Range(0, 1, "from coasting to full throttle", follows=True)] = vary(0.5, 0.9),
    engine: EngineKind = vary("four cylinder", "six cylinder", "v8", "diesel"),
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """It runs at just the speed and load that it is given, as on a test bench."""
    machine, duration_s = Engine(take, engine, size=size, age=age, microphone=microphone), take.duration_s
    return working(machine, drives, duration_s, slow_curve(duration_s, rpm), slow_curve(duration_s, load))


def _knocking(machine: Engine, drives: str) -> Audio:
    take, duration_s = machine.take, machine.take.duration_s
    rpm = machine.rpm(take.between(0, 0.08) + drift(take, duration_s, rate_hz=1.2, depth=0.005))
    knocks = machine.heard(loose_tappet(take, take.choose(1, 2) * rpm))  # a bearing knocks in every turn
    return working(machine, drives, duration_s, rpm, 0.2) + knocks * dsp.db(take.between(-5, 1))


def _misfiring(machine: Engine, drives: str) -> Audio:
    take, duration_s = machine.take, machine.take.duration_s
    ignition = np.clip(0.75 + drift(take, duration_s, rate_hz=4, depth=0.3), 0.15, 1)
    rpm = machine.idle_rpm * follow(0.4 + 1.1 * ignition, rise_s=0.15, fall_s=0.25)
    pops = (
        (float(at_s), dsp.peak(dsp.burst(take, 0.12, (70, take.between(700, 2500))), take.between(8, 17)))
        for at_s in dsp.random_times(take, duration_s, 1.2)
    )
    return working(machine, drives, duration_s, rpm, 0.35, ignition=ignition) + dsp.scatter(take, duration_s, pops)


_FAULTS = {"misfire": _misfiring, "knock": _knocking}


@recipe(
    "engine",
    "sputter",
    verbs={
        **{verb: {} for verb in ("splutter", "stutter", "misfire", "cough", "spit", "backfire", "struggle")},
        "knock": {"fault": "knock"},
    },
    names=["sputter"],
    context=["roughly", "choppily"],
    rhythm=Continuous(),
    distance_m=NEAR_M,
    category="MOTRComb",
)
def sputter(
    take: Take,
    *,
    engine: EngineKind = vary("four cylinder", "v8", "v twin", "slow diesel"),
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.7, 1.0),
    microphone: Microphone = ANYWHERE_OUTSIDE,
    fault: Annotated[str, Choice(tuple(_FAULTS), "what is wrong with it")] = "misfire",
) -> Audio:
    """It misses, sags and catches again, and unburnt fuel pops in the pipe. Or a worn part knocks in time with it."""
    return _FAULTS[fault](Engine(take, engine, size=size, age=age, microphone=microphone), drives)


@recipe(
    "engine",
    "switch off",
    verbs=["turn off", "shut off", "shut down", "cut out", "cut off", "stall", "die", "die down", "power down"],
    rhythm=Once(under_way=True),
    distance_m=NEAR_M,
    category="MOTRComb",
)
def switch_off(
    take: Take,
    *,
    engine: EngineKind = ANY_STANDING,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """It idles, stops firing, and shudders to rest on its last compressions."""
    machine = Engine(take, engine, size=size, age=age, microphone=microphone)
    cut_s = take.between(0.4, 0.6) * take.duration_s
    coast_s = min(take.around(0.7 + machine.design.spin_up_s), 0.3 * take.duration_s)
    duration_s = min(cut_s + coast_s + 0.3, take.duration_s)
    spin = np.clip(1 - (clock(duration_s) - cut_s) / coast_s, 0, 1)
    sound = working(machine, drives, duration_s, machine.idle_rpm * spin, 0.15, ignition=1.0 * (spin == 1))
    shudder = dsp.after(take, cut_s + 0.9 * coast_s, dsp.peak(dsp.burst(take, 0.3, (40, 300), attack_s=0.02), 4))
    return dsp.fade(take, dsp.fit(take, dsp.mix(sound, shudder), duration_s), in_s=0.05, out_s=0.05)
