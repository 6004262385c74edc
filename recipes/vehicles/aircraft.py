"""Planes, drones and rockets."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Once, Size, Speed, Take, recipe, source, vary

from ._brakes import tyre_squeal
from ._flight import ALOFT, APRON_M, FLYING, STARTING, STOPPING, airframe, from_the_sky, jet, propeller, ramp, shimmer
from ._powertrain import clock, drift, follow

Thrust = Annotated[str, Choice(("jet", "propeller"), "what pushes it")]
_EITHER = vary("jet", "jet", "propeller")
# The engines' power, and the seconds that the plane needs to fly its own height.
_STAGES = {
    "low pass": (0.9, (0.3, 1.0)),
    "approach": (0.42, (0.6, 2)),
    "climb out": (1.0, (2.5, 7)),
    "cruising": (0.85, (6, 14)),
}
Stage = Annotated[str, Choice(tuple(_STAGES), "the stage of its flight")]
_PROPELLER_LOWEST_S = 2.0  # a slow plane needs longer to fly even a low height
_THRUSTS = {"jet": jet, "propeller": propeller}

source(
    "airplane",
    nouns={
        "plane": {},
        "aircraft": {},
        "airliner": {"thrust": "jet", "size": 0.85},
        "propeller plane": {"thrust": "propeller"},
        "prop plane": {"thrust": "propeller"},
        "propeller": {"thrust": "propeller"},
        "biplane": {"thrust": "propeller", "size": 0.3},
        "seaplane": {"thrust": "propeller"},
        "turboprop": {"thrust": "propeller", "size": 0.9},
    },
    usual="fly",
    places=("field", "field", "yard"),
)
source(
    "jet",
    is_a="airplane",
    nouns={"jet plane": {}, "jetliner": {"size": 0.85}, "fighter jet": {"size": 0.1, "speed": 0.95}, "turbine": {}},
    settings={"thrust": "jet"},
    category="AEROJet",
)


@recipe(
    "airplane",
    "fly",
    verbs={
        **{verb: {} for verb in (*FLYING, "roar", "drone", "rumble", "travel")},
        **{verb: {"stage": "low pass"} for verb in ("buzz", "speed", "dive", "swoop", "zoom")},
        "cruise": {"stage": "cruising"},
    },
    names=["flyover"],
    context=ALOFT,
    rhythm=Continuous(),
    places=["field"],  # it brings its own echo from the ground, whose sweep the walls of a yard would blur
    distance_m=(15, 30),
    category="AEROMisc",
)
def fly(
    take: Take,
    *,
    thrust: Thrust = _EITHER,
    size: Size = vary(0.05, 1.0),
    speed: Speed = vary(0.25, 0.75),
    stage: Stage = vary("climb out", *_STAGES),
) -> Audio:
    """It crosses the sky, sinking in pitch while the ground's echo sweeps through its roar."""
    power, crossing_s = _STAGES[stage]
    duration_s, overhead_at, crossed_s = take.duration_s, take.between(0.05, 0.95), take.between(*crossing_s)
    if thrust == "jet":
        heights_gone = (clock(duration_s) - overhead_at * duration_s) / crossed_s
        astern = heights_gone / np.hypot(1, heights_gone)
        sound = jet(take, duration_s, ramp(take, power, power), size=size, astern=astern)
        speed_m_s = blend(speed, 50, 170)
        if stage == "approach":
            sound += take.between(0.4, 0.9) * airframe(take, duration_s)
    else:
        power, crossed_s = max(power, 0.75), max(crossed_s, _PROPELLER_LOWEST_S)
        sound, speed_m_s = propeller(take, duration_s, ramp(take, power, power), size=size), blend(speed, 35, 90)
    return from_the_sky(take, sound, height_m=speed_m_s * crossed_s, speed_m_s=speed_m_s, overhead_at=overhead_at)


@recipe(
    "airplane",
    "take off",
    verbs=["accelerate", "speed up", "lift off", "climb", "depart"],
    names=["takeoff"],
    context=["runway"],
    rhythm=Continuous(),
    distance_m=(15, 30),
    category="AEROMisc",
)
def take_off(take: Take, *, thrust: Thrust = _EITHER, size: Size = vary(0.2, 0.9)) -> Audio:
    """The engines wind up to full power as it tears past."""
    sound = _THRUSTS[thrust](take, take.duration_s, ramp(take, 0.45, 1), size=size)
    return from_the_sky(take, sound, height_m=take.between(50, 90), speed_m_s=40, overhead_at=take.between(0.6, 0.8))


@recipe(
    "airplane",
    "land",
    verbs=["touch down", "descend", "arrive"],
    context=["runway"],
    rhythm=Continuous(),
    distance_m=(15, 30),
    category="AEROMisc",
)
def land(take: Take, *, thrust: Thrust = _EITHER, size: Size = vary(0.2, 0.9)) -> Audio:
    """It whistles in on little power, and each main wheel chirps as it meets the runway."""
    duration_s = take.duration_s
    touch_s = take.between(0.3, 0.45) * duration_s
    reversing = (clock(duration_s) > touch_s + 0.7) * (size > 0.5)  # a large plane brakes with its engines
    power = follow(ramp(take, 0.55, 0.3) + 0.6 * reversing, rise_s=0.8, fall_s=0.1)
    sound = dsp.level(_THRUSTS[thrust](take, duration_s, power, size=size))
    chirps = [
        (at_s, 1.5 * tyre_squeal(take, take.between(0.15, 0.3), blend(size, 1400, 850)))
        for at_s in (touch_s, touch_s + take.between(0.15, 0.5))
    ]
    sound += dsp.scatter(take, duration_s, chirps)
    return from_the_sky(take, sound, height_m=take.between(45, 70), speed_m_s=50, overhead_at=0.45)


@recipe(
    "airplane",
    "idle",
    verbs=["taxi", "whine", "hum", "whir", "whirl", "spin", "run", "hiss", "whistle"],
    context=["runway"],
    rhythm=Continuous(),
    distance_m=APRON_M,
    category="AEROMisc",
)
def idle(take: Take, *, thrust: Thrust = _EITHER, size: Size = vary(0.2, 0.9)) -> Audio:
    """Its engines turn on the ground at low power."""
    power = take.between(0.25, 0.5) * (1 + drift(take, take.duration_s, rate_hz=0.4, depth=0.03))
    return shimmer(take, _THRUSTS[thrust](take, take.duration_s, power, size=size))


@recipe("airplane", "start", verbs=STARTING, rhythm=Once(), distance_m=APRON_M, category="AEROMisc")
def start(take: Take, *, thrust: Thrust = _EITHER, size: Size = vary(0.2, 0.9)) -> Audio:
    """An engine winds up from rest."""
    return dsp.fade(take, _THRUSTS[thrust](take, take.duration_s, ramp(take, 0.03, 0.55), size=size), in_s=0.2)


@recipe("airplane", "switch off", verbs=STOPPING, rhythm=Once(under_way=True), distance_m=APRON_M, category="AEROMisc")
def switch_off(take: Take, *, thrust: Thrust = _EITHER, size: Size = vary(0.2, 0.9)) -> Audio:
    """An engine runs down."""
    sound = _THRUSTS[thrust](take, take.duration_s, ramp(take, 0.5, 0.02), size=size)
    return dsp.fade(take, sound, in_s=0.1, out_s=0.4)


@recipe(
    "drone",
    "fly",
    nouns=["quadcopter"],
    verbs=[*FLYING, "hover", "buzz", "whir", "hum", "whine"],
    context=ALOFT,
    rhythm=Continuous(),
    places=["field", "yard"],
    distance_m=(3, 12),
    category="AERORadio",
)
def drone(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """Four small propellers, each forever trimming its speed against the others."""
    duration_s = take.duration_s
    blade_hz = blend(size, 380, 110) * (1 + drift(take, duration_s, rate_hz=1, depth=0.04))
    trims = (take.around(1, 0.04) + drift(take, duration_s, rate_hz=6, depth=0.015) for _ in range(4))
    blades = dsp.mix(*(dsp.pulses(take, duration_s, blade_hz * trim, jitter=0.007, shimmer_db=1.5) for trim in trims))
    wash = dsp.noise(take, duration_s, {200: -4, 1500: 0, 6000: -4, 14_000: -14})
    return shimmer(take, dsp.level(dsp.bandpass(take, blades, 3 * blade_hz, q=0.35)) + 0.3 * wash)


@recipe(
    "rocket",
    "launch",
    nouns={"missile": {"size": 0.15}, "space shuttle": {"size": 1.0}, "spacecraft": {}, "rocket ship": {}},
    verbs=["lift off", "take off", "blast off", "roar", "fly", "ignite", "fire"],
    names=["liftoff"],
    rhythm=Once(),
    places=["field", "valley"],
    distance_m=(30, 90),
    category="AERORckt",
)
def rocket(take: Take, *, size: Size = vary(0.5, 0.9)) -> Audio:
    """It lights with a thud, and its exhaust roars and crackles with shock waves as it climbs."""
    duration_s, plume_hz = take.duration_s, blend(size, 700, 70)
    roar = dsp.noise(take, duration_s, {plume_hz / 3: -3, plume_hz: 0, 6 * plume_hz: -10, 12_000: -36})
    shocks = dsp.crackle(take, duration_s, 400, hz=(200, 5000), t60_s=0.01, spread_db=6, clumping=0.3)
    burning = roar * dsp.swell(take, duration_s, rate_hz=12, depth_db=0.8) + 0.35 * shocks
    away = 1 + np.linspace(0, 1, 64) ** 2 * blend(size, 9, 1.2)
    climbing = dsp.fade(take, dsp.through_air(take, dsp.shape(burning, 1 / away), 30 * away), in_s=0.3, out_s=0.4)
    return climbing + dsp.fit(take, 4 * dsp.burst(take, 0.9, (35, 12 * plume_hz), attack_s=0.01), duration_s)
