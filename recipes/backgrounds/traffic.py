"""Road traffic: single vehicles going by, over the roar of all those too far off to tell apart."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Take, recipe, vary

_STEPS_HZ = 100  # how often the vehicles' positions are worked out
_IN_EARSHOT_S = 5.0  # before and after a vehicle is closest


@dataclass(frozen=True)
class Road:
    speed_m_s: Span
    lanes_m: Span  # from the listener
    gap_s: Span  # between vehicles
    gathering_speed: Span  # the share by which an engine speeds up in a second
    engines_db: float  # against the tyres
    braking_hz: float  # how often a bus or lorry is heard to brake


_ROADS = {
    "street": Road((8, 14), (6, 16), (1.8, 3.8), (-0.03, 0.12), 2, 0.3),
    "junction": Road((4, 9), (5, 14), (1.8, 3.6), (0.05, 0.25), 4, 0.55),
    "motorway": Road((22, 33), (14, 35), (0.8, 2.2), (-0.01, 0.02), -1, 0.0),
}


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
)
def traffic(
    take: Take,
    *,
    road: Annotated[str, Choice(tuple(_ROADS), "kind of road")] = vary("street", "street", "junction", "motorway"),
    surface: Annotated[str, Choice(("dry", "wet"), "state of the road")] = "dry",
    effort: Effort = vary(0.4, 0.7),
) -> Audio:
    """Tyres and engines that swell and fade as each vehicle goes by."""
    duration_s, kind = take.duration_s, _ROADS[road]
    nearness, firings, knocks = _vehicles(take, kind, crowding=blend(effort, 0.45, 2.0))

    tread_hz = take.around(blend(kind.speed_m_s[1] / 33, 780, 1050), 0.08)
    spray_db = 14 if surface == "wet" else 0
    rolling = {50: 3, 200: -1, 450: -3, tread_hz: 0, 2000: -11 + spray_db / 2, 4000: -22 + spray_db}
    tyres = dsp.shape(dsp.noise(take, duration_s, {**rolling, 12_000: -36 + 1.3 * spray_db}), nearness)
    tyres = dsp.lowpass(take, tyres, 2500 + 9000 * nearness / nearness.max(), q=0.5)

    pipes = dsp.dense_modes(take, (55, 900), t60_s=0.12, count=16, slope_db_octave=-1)
    exhausts = dsp.colour(take, dsp.lowpass(take, dsp.bandpass(take, firings, 75, q=0.8), 350, q=0.5), pipes)
    rattle = dsp.lag(take, np.abs(knocks), rise_s=0.001, fall_s=0.016) * dsp.white(take, duration_s)
    blocks = dsp.lowpass(take, dsp.bandpass(take, rattle, take.around(1100, 0.2), q=0.6), 5000)

    far_roar = dsp.noise(take, duration_s, {35: -2, 60: 0, 160: -9, 450: -16, 950: -17, 2000: -28, 5000: -44})
    engines_db = kind.engines_db + take.between(-2, 2)
    return (
        dsp.level(tyres)
        + dsp.level(exhausts, engines_db)
        + _brakes(take, kind.braking_hz)
        + dsp.level(blocks, engines_db - 13)
        + dsp.level(far_roar * dsp.swell(take, duration_s, rate_hz=0.8, depth_db=1.5), -2)
    )


def _brakes(take: Take, rate_hz: float) -> Audio:
    """Thin squeals and sighs of air from somewhere down the road."""
    sounds = []
    for at_s in dsp.random_times(take, take.duration_s + 1, rate_hz) - 1:
        length_s = take.between(0.5, 1.3)
        if take.chance(0.5):
            sound = dsp.band(take, length_s, take.between(2200, 5000), q=150)
            sound = dsp.level(dsp.fade(take, sound, in_s=0.3, out_s=0.2), take.between(-26, -17))
        else:
            sound = dsp.peak(dsp.burst(take, 1.5 * length_s, (2200, 7000), attack_s=0.03), take.between(-6, 4))
        sounds.append((float(at_s), sound))
    return dsp.scatter(take, take.duration_s, sounds)


def _vehicles(take: Take, road: Road, *, crowding: float) -> tuple[Audio, Audio, Audio]:
    """The tyres' summed gain, and every engine's firings as heard from its exhaust and from its block."""
    seconds = np.arange(int(take.duration_s * _STEPS_HZ) + 2) / _STEPS_HZ
    tyre_power = np.full(len(seconds), 1e-4)
    times_s, exhaust, block = [], [], []
    rng = take.noise_rng()
    closest_at_s = take.between(-2.5, -1)
    while closest_at_s < take.duration_s + 2:
        first, last = (max(0, int((closest_at_s + side * _IN_EARSHOT_S) * _STEPS_HZ)) for side in (-1, 1))
        from_closest_s = seconds[first:last] - closest_at_s
        closest_at_s += take.between(*road.gap_s) / crowding
        speed_m_s, lane_m = take.between(*road.speed_m_s), take.between(*road.lanes_m)
        distance_m = np.hypot(lane_m, speed_m_s * from_closest_s)
        gain = np.sqrt(np.maximum(1 - (from_closest_s / _IN_EARSHOT_S) ** 2, 0)) / distance_m
        tyre_power[first:last] += (gain * take.around(1, 0.2)) ** 2

        # Cylinders, engine speed in rpm, and exhaust and block in dB: a car, a diesel van, a bus, a motorbike.
        cylinders, rpm, exhaust_db, block_db = take.choose(
            (4, 2300, -2, -6), (4, 2300, -2, -6), (4, 1800, 1, 2), (6, 1350, 5, 4), (2, 4200, 3, -2)
        )
        # An engine climbs through a gear, then drops back with the next.
        gear_s = take.between(2.5, 4.5)
        in_gear_s = (from_closest_s + take.between(0, gear_s)) % gear_s
        climb = 1 + take.between(*road.gathering_speed) * (in_gear_s - gear_s / 2)
        doppler = 1 / (1 + speed_m_s**2 * from_closest_s / distance_m / dsp.SPEED_OF_SOUND_M_S)
        fired = np.cumsum(take.around(rpm, 0.15) * cylinders / 120 * climb * doppler) / _STEPS_HZ
        if not len(fired):
            continue
        count = np.arange(np.ceil(fired[0]), fired[-1])
        times_s.append(np.interp(count + rng.normal(0, 0.02, len(count)), fired, seconds[first:last]))
        strength_db = np.resize(rng.normal(0, 2.5, cylinders), len(count)) + rng.normal(0, 1, len(count))
        strength = np.interp(count, fired, gain * np.minimum(0.3 + 2 * in_gear_s, 1)) * dsp.db(strength_db)
        exhaust.append(strength * dsp.db(exhaust_db))
        block.append(strength * dsp.db(block_db))
    firings, knocks = (
        dsp.impulses(take, take.duration_s, np.concatenate(times_s), np.concatenate(gains))
        for gains in (exhaust, block)
    )
    return np.sqrt(tyre_power), firings, knocks
