"""What an engine does under load: drive, pass, accelerate, pull away, slow down and stop."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, Effort, Once, Size, Speed, Take, recipe, vary

from ._brakes import air_release, squeal
from ._powertrain import ANYWHERE_OUTSIDE, HEARD_FROM, Engine, EngineKind, Microphone, clock, drift, follow
from ._running_gear import GEARS, GearKind, Surface, road_surface, working

ANY_ENGINE = vary("four cylinder", "six cylinder", "v8", "diesel")
_KERB_M = (3.0, 8.0)
_NEXT_GEAR = 0.56  # the engine's speed after a change up, as a share of that before, both above idle
_CHANGES_HZ, _PURGES_HZ = 0.25, 0.15  # of gear, and of an air dryer
ON_THE_WAY = ["road", "roadway", "highway", "track", "racetrack"]
OVER_THE_ROAD = {
    **{word: {} for word in ON_THE_WAY},
    **{word: {"surface": "cobbled"} for word in ("cobble", "cobblestone")},
    **{word: {"surface": "unpaved"} for word in ("gravel", "dirt road", "dirt track")},
}
FAST = {"speed": 0.9}


@recipe(
    "engine",
    "drive",
    verbs={
        **{
            verb: {}
            for verb in ("ride", "travel", "cruise", "roll", "move", "drone", "buzz", "whine", "whir", "whirl", "sail")
        },
        **{verb: {} for verb in ("drive along", "drive around", "move along")},
        **dict.fromkeys(("speed", "race"), FAST),
        "crawl": {"speed": 0.1},
        "journey": {},
        "climb": {},
    },
    context=OVER_THE_ROAD,
    rhythm=Continuous(),
    distance_m=_KERB_M,
    category="MOTRComb",
)
def drive(
    take: Take,
    *,
    engine: EngineKind = ANY_ENGINE,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.6),
    speed: Speed = vary(0.3, 0.7),
    surface: Surface = "dry",
) -> Audio:
    """It holds its pace, working harder and easing off by turns."""
    machine, duration_s = Engine(take, engine, size=size, age=age), take.duration_s
    demand = drift(take, duration_s, rate_hz=1.0, depth=1.2)
    if not GEARS[drives].travels:  # a governor holds its speed
        return working(machine, drives, duration_s, machine.rpm(0.6 + 0.3 * speed + 0.012 * demand), 0.7)
    gain = 1 + take.between(0.15, 0.38) * np.tanh(follow(demand, rise_s=0.5))
    gain *= 1 + take.between(-0.2, 0.35) * np.tanh((clock(duration_s) - duration_s / 2) / 2)  # gathering pace, or not
    revs = blend(speed, 0.26, 0.62) * (1 if GEARS[drives].gear_s and machine.top_rpm > 3000 else 1.35) * gain
    load = np.clip(blend(speed, *GEARS[drives].loads) + 0.2 * demand, 0.1, 1)
    changes_s = dsp.random_times(take, duration_s, _CHANGES_HZ * bool(GEARS[drives].gear_s))
    ratio, engaged = _changes(duration_s, changes_s, GEARS[drives].gear_s)
    pace = blend(speed, 0.5, 1) * gain
    sound = working(machine, drives, duration_s, machine.rpm(np.minimum(revs * ratio, 1.05)), load * engaged, pace=pace)
    if GEARS[drives].air_brakes:
        sound += _air_valves(take, duration_s, np.append(changes_s, dsp.random_times(take, duration_s, _PURGES_HZ)))
    return sound + road_surface(take, duration_s, surface, blend(speed, 0.4, 1))


def _changes(duration_s: float, changes_s: Audio, gear_s: float) -> tuple[Audio, Audio]:
    """What gear changes do to the revs and the load: it winds up before each, and drops with the clutch out."""
    seconds = clock(duration_s)
    ratio, engaged = np.ones(len(seconds)), np.ones(len(seconds))
    for at_s in changes_s:
        since_s, clutch_s = seconds - at_s, 0.2 * gear_s
        ratio += np.interp(since_s, [-2 * gear_s, 0, clutch_s, 2 * gear_s], [0, 0.3, -0.25, 0])
        engaged[(since_s > 0) & (since_s < clutch_s)] = 0.15
    return np.clip(ratio, 0.6, 1.35), follow(engaged, rise_s=0.1, fall_s=0.04)


def _air_valves(take: Take, duration_s: float, times_s: Audio) -> Audio:
    """A lorry's clutch, gears, brakes and air dryer all let go of air."""
    puffs = [(float(at_s), take.between(1.5, 3.5) * air_release(take, take.between(0.25, 0.7))) for at_s in times_s]
    return dsp.scatter(take, duration_s, puffs)


@recipe(
    "engine",
    "accelerate",
    verbs=[
        *("speed up", "speed off", "speed away", "race off", "take off", "gain speed", "pick up speed", "increase"),
        *("shift", "upshift", "shift gear", "change gear", "switch gear", "increase speed"),
    ],
    names=["accelerate", "acceleration"],
    context={**{word: {} for word in ("gear", "power", *ON_THE_WAY)}, **HEARD_FROM},
    rhythm=Continuous(),
    distance_m=_KERB_M,
    category="MOTRComb",
)
def accelerate(
    take: Take,
    *,
    engine: EngineKind = ANY_ENGINE,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.6),
    effort: Effort = vary(0.5, 0.9),
    microphone: Microphone = ANYWHERE_OUTSIDE,
) -> Audio:
    """On an open throttle it climbs through one gear after another."""
    machine, duration_s, gear = (
        Engine(take, engine, size=size, age=age, microphone=microphone),
        take.duration_s,
        GEARS[drives],
    )
    top = blend(effort, 0.55, 0.98)
    if gear.gear_s:
        revs, load = through_the_gears(take, duration_s, first=0.12, top=top, gear_s=take.around(gear.gear_s, 0.2))
    else:
        load = np.where(clock(duration_s) > 0.08 * min(duration_s, 4), 1.0, 0.1)
        revs = top * follow(load, rise_s=take.between(0.7, 1.3)) + drift(take, duration_s, rate_hz=2, depth=0.01)
    pace = 0.75 - 0.6 * np.exp(-clock(duration_s) / 4)
    rpm = machine.rpm(revs)
    return dsp.shape(working(machine, drives, duration_s, rpm, load, pace=pace), rpm / rpm.max())  # louder as it climbs


def through_the_gears(take: Take, duration_s: float, *, first: float, top: float, gear_s: float) -> tuple[Audio, Audio]:
    """Revs and load. Each gear pulls for longer than the last, and the throttle shuts for each change."""
    times_s, revs, loads = [0.0], [first], [0.6]
    while times_s[-1] < duration_s:
        from_s, reached, change_s = times_s[-1], top * take.between(0.92, 1.03), take.around(0.14 * min(gear_s, 3))
        times_s += [from_s + 0.06, from_s + gear_s, from_s + gear_s + 0.04, from_s + gear_s + change_s + 0.04]
        revs += [revs[-1], reached, reached, reached * _NEXT_GEAR]
        loads += [0.75, 1, 0.2, 0.2]
        gear_s = min(1.4 * gear_s, 9)
    seconds = clock(duration_s)
    uneven_road = 1 + drift(take, duration_s, rate_hz=3, depth=0.035)
    return follow(np.interp(seconds, times_s, revs), rise_s=0.05) * uneven_road, np.interp(seconds, times_s, loads)


@recipe(
    "engine",
    "pull away",
    verbs=["pull out", "pull off", "drive off", "drive away", "ride off", "move off", "set off", "leave", "depart"],
    rhythm=Once(under_way=True),
    distance_m=(2, 4.5),  # where it stood; it adds its own distance as it goes
    category="MOTRComb",
)
def pull_away(
    take: Take,
    *,
    engine: EngineKind = ANY_ENGINE,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.6),
    effort: Effort = vary(0.4, 0.8),
) -> Audio:
    """The brakes come off, the engine takes the strain, and it draws off into the distance."""
    machine, duration_s = Engine(take, engine, size=size, age=age), take.duration_s
    gear, off_s = GEARS[drives], take.between(0.05, 0.25) * min(duration_s, 4)
    under_way_s = np.maximum(clock(duration_s) - off_s, 0)
    changes_s = off_s + gear.gear_s * take.between(0.7, 1.3) * np.array([1, 2.4, 4.4] if gear.gear_s else [])
    ratio, engaged = _changes(duration_s, changes_s, gear.gear_s)
    revs = blend(effort, 0.4, 0.8) * (1 - np.exp(-under_way_s / take.between(0.7, 1.6))) * ratio
    load = follow(0.15 + 0.7 * (under_way_s > 0), rise_s=0.2) * engaged
    sound = working(machine, drives, duration_s, machine.rpm(revs), load, pace=0.85 - 0.5 * np.exp(-under_way_s / 1.5))
    if gear.air_brakes:
        sound += _air_valves(take, duration_s, np.append(changes_s, [off_s * take.between(0.2, 0.6), off_s + 0.3]))
    gone_m = 0.4 * under_way_s**2 / (1 + under_way_s / 15) * gear.travels
    leaving = dsp.through_air(take, dsp.shape(sound, 6 / np.hypot(6, gone_m)), 6 + gone_m)
    return dsp.fade(take, leaving, in_s=0.05, out_s=0.1)


@recipe(
    "engine",
    "slow down",
    verbs=["slow", "decelerate", "downshift", "wind down", "rev down", "coast", "decrease"],
    rhythm=Continuous(),
    distance_m=_KERB_M,
    category="MOTRComb",
)
def slow_down(
    take: Take,
    *,
    engine: EngineKind = ANY_ENGINE,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.6),
) -> Audio:
    """The throttle shuts, and the engine's note sinks towards idle."""
    machine, duration_s = Engine(take, engine, size=size, age=age), take.duration_s
    shut = np.maximum(clock(duration_s) / duration_s - take.between(0.1, 0.25), 0)
    pace = np.exp(-take.between(2, 3.5) * shut)
    load = follow(0.1 + 0.5 * (shut == 0), rise_s=0.1)
    return working(machine, drives, duration_s, machine.rpm(take.between(0.45, 0.7) * pace), load, pace=0.7 * pace)


@recipe(
    "engine",
    "stop",
    verbs=["brake", "halt", "pull up", "pull over", "pull in", "arrive", "park", "come to a stop", "come to a halt"],
    context=["brake"],
    rhythm=Once(under_way=True),
    distance_m=_KERB_M,
    category="MOTRComb",
)
def stop(
    take: Take,
    *,
    engine: EngineKind = ANY_ENGINE,
    drives: GearKind = "no load",
    size: Size = vary(0.3, 0.7),
    age: Age = vary(0.2, 0.7),
) -> Audio:
    """A vehicle brakes to a standstill and idles. An engine that goes nowhere runs down and dies."""
    machine, duration_s, gear = Engine(take, engine, size=size, age=age), take.duration_s, GEARS[drives]
    still_s = take.between(0.55, 0.7) * duration_s
    pace = np.clip(1 - clock(duration_s) / still_s, 0, 1)
    if not (gear.travels and gear.sound):
        spin = np.clip(1.6 * pace, 0, 1)
        sound = working(
            machine, drives, duration_s, machine.rpm(0.3 * pace) * spin, 0.3, ignition=np.where(spin > 0.8, 1.0, 0.0)
        )
        return dsp.fade(take, sound, in_s=0.05, out_s=0.1)
    sound = working(machine, drives, duration_s, machine.rpm(0.3 * pace**1.5), 0.12, pace=0.9 * pace**0.4)
    parts = []
    if drives != "boat screw":
        squeal_s = min(take.between(0.6, 1.4), 0.6 * still_s)
        pads = squeal(take, squeal_s, take.between(2800, 5500) / machine.scale)
        parts.append((still_s - squeal_s, dsp.level(pads, blend(age, -20, -4))))
    if gear.air_brakes:
        parts.append((still_s + 0.25, 3 * air_release(take, take.between(0.6, 1.1))))
    return dsp.fade(take, sound + dsp.scatter(take, duration_s, parts), in_s=0.1, out_s=0.1)
