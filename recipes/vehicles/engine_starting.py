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
from .engine_standing import ANY_STANDING, NEAR_M

_PINION = dsp.Contact(0.0005, noise_db=-3, sharp=True)  # thrown into the flywheel by its solenoid
_PINION_M_S = 5.0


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
    seconds, by_hand = clock(duration_s), DESIGNS[engine].cord
    small = machine.design.cylinders <= 2
    catch_s = min(
        take.around(blend(age, 0.8, 1.9) * (1.3 if by_hand else 0.75 if small else 1), 0.15), 0.5 * duration_s
    )
    since_s = np.maximum(seconds - catch_s, 0)
    cranking_rpm = take.around(0.3 * machine.idle_rpm, 0.08)
    turning = _pulls(take, seconds, catch_s) if by_hand else np.minimum(0.3 + seconds / 0.15, 1)

    fuel = (since_s > 0) * take.between(0.15, 0.45) * np.exp(-since_s / take.between(0.4, 0.8))
    if small or take.chance(0.25):  # a hand on the throttle keeps it alive
        first_s = catch_s + take.between(0.9, 1.5)
        fuel += blips(take, duration_s, depth=0.45, first_s=first_s, hold_s=(0.15, 0.35), rest_s=(0.6, 2.5))
    caught = 1 - np.exp(-since_s / 0.12)
    rpm = cranking_rpm * turning * (1 - caught) + machine.rpm(0.03 + machine.free_revs(fuel)) * caught
    ignition = np.clip((seconds - catch_s) / 0.12 + 1, 0, 1)
    running = working(machine, drives, duration_s, rpm, np.minimum(0.15 + 0.8 * fuel, 1), ignition=ignition)

    running = dsp.level(dsp.shape(running, np.maximum(rpm / machine.idle_rpm, 1) ** 0.8))  # the flare stands out
    running = dsp.shape(running, 7 - 6 * ignition)  # cold cylinders gulp and thud as they are heaved over

    starter = _cranking(machine, catch_s + 0.15, rpm, turning)
    starter_db = take.between(-4, 1) + 0.5 * machine.design.clatter_db
    return dsp.fade(
        take, dsp.fit(take, dsp.mix(running, machine.heard(dsp.level(starter, starter_db))), duration_s), out_s=0.05
    )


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
        rpm = 0.3 * machine.idle_rpm * turning
        gulps = working(machine, drives, length_s, rpm, 0.15, ignition=take.between(0, 0.12))
        starter = _cranking(machine, length_s, rpm, turning)
        yield dsp.fade(take, dsp.mix(dsp.level(gulps, -6), dsp.level(starter)), out_s=0.08)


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


def _cranking(machine: Engine, duration_s: float, rpm: Audio, turning: Audio) -> Audio:
    """The cord or the starter motor."""
    strokes_hz = rpm[: len(clock(duration_s))] * (machine.firings_per_turn / 60)
    if machine.design.cord:
        return _recoil(machine.take, duration_s, turning[: len(strokes_hz)], strokes_hz)
    return _starter_motor(machine.take, duration_s, strokes_hz, scale=machine.scale * 1500 / machine.design.block_hz)


def _starter_motor(take: Take, duration_s: float, strokes_hz: Audio, *, scale: float) -> Audio:
    """A pinion that slams into the flywheel's teeth, and labours over each compression."""
    eased = dsp.wobble(take, duration_s, rate_hz=np.clip(strokes_hz, 6.5, 12), unevenness=0.03)
    spin = dsp.lag(take, dsp.curve(take, duration_s, [0.3, 1, 1.04, 1.4], at=[0, 0.1, 0.8, 1]), rise_s=0.02)
    mesh_hz = take.between(750, 1450) / scale**0.5 * spin * (1 + 0.19 * eased)  # of its reduction gears
    teeth = dsp.level(dsp.pulses(take, duration_s, mesh_hz, jitter=0.05, shimmer_db=3))
    brushes = dsp.level(dsp.pulses(take, duration_s, 3.7 * mesh_hz, jitter=0.03))
    housing = dsp.dense_modes(take, (350, 11_000), t60_s=0.04, count=40, slope_db_octave=-1)
    grind = (teeth + 0.35 * brushes + 0.35 * dsp.white(take, duration_s)) * dsp.db(-7 * eased)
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
