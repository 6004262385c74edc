"""What an engine does out of gear: start, idle, rev, sputter and switch off."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, Effort, Once, Range, Size, Take, recipe, vary

from ._powertrain import (
    ANYWHERE_OUTSIDE,
    DESIGNS,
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
_ANY_ENGINE = vary(*_COMMON)
_NEAR_M = (1.0, 3.5)
_PINION = dsp.Contact(0.0005, noise_db=-3, sharp=True)  # thrown into the flywheel by its solenoid
_PINION_M_S = 5.0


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
    distance_m=_NEAR_M,
    category="MOTRComb",
)
def idle(
    take: Take,
    *,
    engine: EngineKind = vary(*_COMMON, "flat four", "vintage", "v twin", "three cylinder"),
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """Just enough fuel to keep it turning."""
    machine = Engine(take, engine, size=size, age=age, microphone=microphone)
    choke = take.choose(0, 0, take.between(0.02, 0.1))  # a cold engine idles fast
    return working(machine, drives, take.duration_s, machine.rpm(choke + 0 * clock(take.duration_s)), 0.15 + choke)


@recipe(
    "engine",
    "rev",
    verbs={"rev up": {}, "roar": {"effort": 0.9}, "gun": {}, "growl": {}, "throttle": {}},
    names=["rev", "vroom"],
    context=HEARD_FROM,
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
    revs = np.minimum(machine.free_revs(throttle), 1)
    return working(machine, drives, duration_s, machine.rpm(revs), np.minimum(0.1 + throttle, 1))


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


@recipe(
    "engine",
    "start",
    verbs=[
        "start up",
        "crank",
        "turn over",
        "fire up",
        "turn on",
        "switch on",
        "ignite",
        "come to life",
        "roar to life",
        "sputter to life",
        "rumble to life",
    ],
    names=["ignition"],
    context={"starter": {}, "key": {}, **HEARD_FROM},
    rhythm=Once(),
    distance_m=_NEAR_M,
    category="MOTRComb",
)
def start(
    take: Take,
    *,
    engine: EngineKind = _ANY_ENGINE,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """A starter or a cord heaves it over until it catches, flares and settles."""
    machine, duration_s = Engine(take, engine, size=size, age=age, microphone=microphone), take.duration_s
    seconds, by_hand = clock(duration_s), DESIGNS[engine].cord
    small = machine.design.cylinders <= 2
    catch_s = min(take.around(blend(age, 0.7, 1.5) * (1.5 if by_hand else 0.6 if small else 1), 0.15), 0.5 * duration_s)
    since_s = np.maximum(seconds - catch_s, 0)
    cranking_rpm = take.around(0.3 * machine.idle_rpm, 0.08)
    turning = _pulls(take, seconds, catch_s) if by_hand else np.minimum(0.3 + seconds / 0.15, 1)

    fuel = (since_s > 0) * take.between(0.4, 0.65) * np.exp(-since_s / take.between(0.4, 0.8))
    if small or take.chance(0.25):  # a hand on the throttle keeps it alive
        first_s = catch_s + take.between(0.9, 1.5)
        fuel += blips(take, duration_s, depth=0.45, first_s=first_s, hold_s=(0.15, 0.35), rest_s=(0.6, 2.5))
    caught = 1 - np.exp(-since_s / 0.12)
    rpm = cranking_rpm * turning * (1 - caught) + machine.rpm(0.03 + machine.free_revs(fuel)) * caught
    ignition = np.clip((seconds - catch_s) / 0.12 + 1, 0, 1)
    running = working(machine, drives, duration_s, rpm, np.minimum(0.15 + 1.8 * fuel, 1), ignition=ignition)

    running = dsp.shape(running, 4 - 3 * ignition)  # cold cylinders gulp and thud as they are heaved over

    engaged_s = catch_s + 0.15
    strokes_hz = rpm[: len(clock(engaged_s))] * (machine.firings_per_turn / 60)
    if by_hand:
        starter = _recoil(take, engaged_s, turning[: len(strokes_hz)], strokes_hz)
    else:
        starter = _starter_motor(take, engaged_s, strokes_hz, scale=machine.scale * 1500 / machine.design.block_hz)
    starter_db = take.between(-3, 1) + 0.5 * machine.design.clatter_db + 1
    return dsp.fade(
        take, dsp.fit(take, dsp.mix(running, machine.heard(dsp.level(starter, starter_db))), duration_s), out_s=0.05
    )


def _starter_motor(take: Take, duration_s: float, strokes_hz: Audio, *, scale: float) -> Audio:
    """A pinion that slams into the flywheel's teeth, and labours over each compression."""
    eased = dsp.wobble(take, duration_s, rate_hz=np.clip(strokes_hz, 6.5, 12), unevenness=0.03)
    spin = dsp.lag(take, dsp.curve(take, duration_s, [0.3, 1, 1.04, 1.4], at=[0, 0.1, 0.8, 1]), rise_s=0.02)
    mesh_hz = take.between(650, 1250) / scale**0.5 * spin * (1 + 0.17 * eased)  # of its reduction gears
    teeth = dsp.level(dsp.pulses(take, duration_s, mesh_hz, jitter=0.055, shimmer_db=3))
    brushes = dsp.level(dsp.pulses(take, duration_s, 3.7 * mesh_hz, jitter=0.03))
    housing = dsp.dense_modes(take, (350, 11_000), t60_s=0.04, count=40, slope_db_octave=-1)
    grind = (teeth + 0.35 * brushes + 0.6 * dsp.white(take, duration_s)) * dsp.db(-4 * eased)
    whirr = dsp.level(dsp.bandpass(take, dsp.colour(take, grind, housing), 1800 / scale**0.5, q=0.3))
    solenoid = dsp.hit(take, housing.scaled(ring=2), _PINION_M_S, by=_PINION)
    return dsp.mix(dsp.fade(take, whirr, in_s=0.03, out_s=0.12), solenoid)


def _pulls(take: Take, seconds: Audio, catch_s: float) -> Audio:
    """How fast a cord spins the engine: a pull that fails, if there is time, and the one that works."""
    pull_s = take.between(0.3, 0.4)
    pulling = (seconds > catch_s - pull_s) | ((seconds < pull_s) & (catch_s > 2.7 * pull_s))
    return follow(1.6 * pulling * (seconds > 0), rise_s=0.08, fall_s=0.13)


def _recoil(take: Take, duration_s: float, turning: Audio, strokes_hz: Audio) -> Audio:
    """Cord rasping off its reel, over the gulps of the cylinder."""
    gulps = dsp.db(5 * dsp.wobble(take, duration_s, rate_hz=strokes_hz))
    rasp = dsp.scrape(take, duration_s, turning / 1.6, grit=0.7) * gulps
    reel = dsp.dense_modes(take, (250, 6000), t60_s=0.04, count=24, slope_db_octave=-1)
    return dsp.fade(take, dsp.colour(take, rasp, reel), out_s=0.1)


@recipe(
    "engine",
    "sputter",
    verbs=["splutter", "stutter", "misfire", "cough", "spit", "knock", "backfire", "struggle"],
    names=["sputter"],
    context=["roughly", "choppily"],
    rhythm=Continuous(),
    distance_m=_NEAR_M,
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
) -> Audio:
    """It misses, sags and catches again, and unburnt fuel pops in the pipe."""
    machine, duration_s = Engine(take, engine, size=size, age=age, microphone=microphone), take.duration_s
    ignition = np.clip(0.75 + drift(take, duration_s, rate_hz=4, depth=0.3), 0.15, 1)
    rpm = machine.idle_rpm * follow(0.4 + 1.1 * ignition, rise_s=0.15, fall_s=0.25)
    pops = (
        (float(at_s), dsp.peak(dsp.burst(take, 0.12, (70, take.between(700, 2500))), take.between(8, 17)))
        for at_s in dsp.random_times(take, duration_s, 1.2)
    )
    return working(machine, drives, duration_s, rpm, 0.35, ignition=ignition) + dsp.scatter(take, duration_s, pops)


@recipe(
    "engine",
    "switch off",
    verbs=["turn off", "shut off", "shut down", "cut out", "cut off", "stall", "die", "die down", "power down"],
    rhythm=Once(),
    distance_m=_NEAR_M,
    category="MOTRComb",
)
def switch_off(
    take: Take,
    *,
    engine: EngineKind = _ANY_ENGINE,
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
