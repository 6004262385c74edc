"""An engine being started, whether or not it catches."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Once, Size, Spaced, Take, recipe, vary

from ._powertrain import (
    ANYWHERE_OUTSIDE,
    DESIGNS,
    HEARD_FROM,
    Engine,
    EngineKind,
    Microphone,
    blips,
    clock,
    follow,
    slow_curve,
)
from ._running_gear import GearKind, working
from ._starters import cranking, key_turned
from .engine_standing import ANY_STANDING, NEAR_M

_CRANKING_SHARE = 0.24  # of the idling speed, on a good battery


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
    distance_m=NEAR_M,
    category="MOTRComb",
)
def start(
    take: Take,
    *,
    engine: EngineKind = ANY_STANDING,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """A starter or a cord heaves it over until it catches, flares and settles."""
    machine, duration_s = Engine(take, engine, size=size, age=age, microphone=microphone), take.duration_s
    by_hand, small = DESIGNS[engine].cord, machine.design.cylinders <= 2
    key_s = 0.0 if by_hand else min(take.choose(0, 0, take.between(0.3, 0.7)), 0.15 * duration_s)
    running = _catching(machine, drives, duration_s - key_s, blipped=take.chance(0.8 if small else 0.4))
    if key_s:
        running = dsp.mix(dsp.peak(key_turned(take, key_s), 4), dsp.after(take, key_s, running))
    return dsp.fade(take, dsp.fit(take, running, duration_s), out_s=0.05)


def _catching(machine: Engine, drives: str, duration_s: float, *, blipped: bool) -> Audio:
    """A warm engine fires at once. A worn one is slower over each turn, and stumbles before it holds."""
    take, seconds, by_hand = machine.take, clock(duration_s), machine.design.cord
    reluctance = take.between(1.1, 1.5) if by_hand else blend(take.between(0, 1), 0.65, 1.5)
    catch_s = min(blend(machine.age, 0.7, 1.9) * reluctance, 0.55 * duration_s)
    since_s = np.maximum(seconds - catch_s, 0)
    cranking_rpm = take.around(_CRANKING_SHARE * blend(machine.age, 1.2, 0.85) * machine.idle_rpm, 0.1)
    turning = _pulls(take, seconds, catch_s) if by_hand else np.minimum(0.3 + seconds / 0.15, 1)

    fuel = (since_s > 0) * take.between(0.3, 0.75) * np.exp(-since_s / take.between(0.3, 0.8))
    if blipped:  # a foot or a hand on the throttle keeps it alive
        first_s, depth = (
            catch_s + take.between(0.5, 1.5),
            take.between(0.25, 0.85 if machine.design.cylinders <= 2 else 0.5),
        )
        fuel += blips(take, duration_s, depth=depth, first_s=first_s, hold_s=(0.15, 0.45), rest_s=(0.4, 1.8))
    stumble_s = blend(machine.age, 0.08, 0.3) * reluctance
    ignition = np.clip((seconds - catch_s) / stumble_s + 1, 0, 1)
    caught, choke = 1 - np.exp(-since_s / 0.1), take.between(0, 0.07)
    rpm = cranking_rpm * turning * (1 + 0.5 * ignition) * (1 - caught)
    rpm += machine.rpm(np.minimum(choke + machine.free_revs(fuel), 1)) * caught
    running = working(machine, drives, duration_s, rpm, np.minimum(0.15 + 0.8 * fuel, 1), ignition=ignition)

    running = dsp.level(dsp.shape(running, np.maximum(rpm / machine.idle_rpm, 1) ** 0.6))  # the flare stands out
    running = dsp.shape(running, 7 - 6 * np.maximum(ignition**0.5, caught))  # cold cylinders gulp and thud
    starter = cranking(machine, catch_s + 0.15, rpm, turning)
    return dsp.mix(running, machine.heard(starter * dsp.db(take.between(-4, 2) + 0.5 * machine.design.clatter_db)))


@recipe(
    "engine",
    "fail to start",
    verbs=[
        "not start",
        "refuse to start",
        "try to start",
        "struggle to start",
    ],
    names=["false start", "dead battery", "flat battery", "starter motor"],
    context=["starter", "key"],
    rhythm=Spaced(gap_s=(0.5, 1.1)),
    distance_m=NEAR_M,
    category="MOTRComb",
)
def fail_to_start(
    take: Take,
    *,
    engine: EngineKind = ANY_STANDING,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.5, 0.9),
) -> Iterator[Audio]:
    """It is heaved over again and again, and coughs, but never catches."""
    machine = Engine(take, engine, size=size, age=age)
    while True:
        length_s = take.between(0.5, 0.7) if machine.design.cord else take.between(1.2, 2.4)
        turning = slow_curve(length_s, [0.3, 1, 1, 0.95, 0.9, take.between(0.6, 0.9), 0.1])
        rpm = _CRANKING_SHARE * machine.idle_rpm * turning
        gulps = working(machine, drives, length_s, rpm, 0.15, ignition=take.between(0, 0.12))
        starter = cranking(machine, length_s, rpm, turning)
        yield dsp.fade(take, dsp.mix(dsp.level(gulps, -6), starter), out_s=0.08)


@recipe(
    "motorcycle",
    "kick start",
    verbs=["kickstart", "kick over"],
    names=["kick start", "kickstart"],
    rhythm=Once(),
    distance_m=NEAR_M,
    category="VEHMoto",
)
def kick_start(
    take: Take, *, engine: EngineKind = "single cylinder", size: Size = vary(0.3, 0.7), age: Age = vary(0.4, 0.8)
) -> Audio:
    """A boot swings the lever down and it ratchets back, until one kick takes and a hand catches the revs."""
    machine, duration_s = Engine(take, engine, size=size, age=age), take.duration_s
    seconds, apart_s = clock(duration_s), min(take.between(0.8, 1.1), 0.25 * duration_s)
    kicks_s = np.arange(take.integer(1, 3)) * apart_s
    kicked = follow(
        1.0 * np.any([(seconds > at_s) & (seconds < at_s + 0.2) for at_s in kicks_s], axis=0), rise_s=0.04, fall_s=0.12
    )
    catch_s = float(kicks_s[-1]) + 0.15
    caught = follow(np.where(seconds > catch_s, 1.0, 0.0), rise_s=0.08)
    throttle = blips(take, duration_s, depth=0.5, first_s=catch_s, hold_s=(0.15, 0.4), rest_s=(0.4, 1.5))
    rpm = 0.6 * machine.idle_rpm * kicked * (1 - caught) + machine.rpm(machine.free_revs(throttle)) * caught
    running = dsp.shape(machine.run(duration_s, rpm, 0.2 + throttle, ignition=caught), 3 - 2 * caught)
    lever = dsp.body(take, "metal", "box", length_m=0.2, damping=0.95, count=24)
    pawl_s = np.add.outer(kicks_s, 0.3 + 0.025 * np.arange(6)).ravel()
    clicks = dsp.mix(
        dsp.hit(take, lever, 4, by="catch", at_s=kicks_s + 0.2),
        dsp.hit(take, lever.scaled(pitch=2), 1.5, by="catch", at_s=pawl_s),
    )
    return dsp.fade(take, dsp.fit(take, dsp.mix(running, clicks), duration_s), out_s=0.05)


def _pulls(take: Take, seconds: Audio, catch_s: float) -> Audio:
    """How fast a cord spins the engine: a pull that fails, if there is time, and the one that works."""
    pull_s = take.between(0.3, 0.4)
    pulling = (seconds > catch_s - pull_s) | ((seconds < pull_s) & (catch_s > 2.7 * pull_s))
    return follow(1.6 * pulling * (seconds > 0), rise_s=0.08, fall_s=0.13)
