"""What a passenger hears in a car, a bus, a train or a plane."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Speed, Take, play, recipe, vary

_RIDING = ["hum", "drone", "rumble"]
_RAIL_M = 18.3
_AXLES = ((0, 1), (2.6, 0.9), (7, 0.55), (9.6, 0.5))  # metres behind the first, and how well each is heard


def _names(*vehicles: str) -> list[str]:
    return [f"{vehicle} {part}" for vehicle in vehicles for part in ("interior", "cabin", "ride", "journey")]


def _through_the_body(take: Take, outside: Audio, corner_hz: float) -> Audio:
    """Panels pass the bass, and gaps in the seals a little of the rest. RMS 1."""
    return dsp.level(dsp.lowpass(take, outside, corner_hz, q=0.6) + 0.15 * outside)


def _trim(take: Take, rate_hz: float) -> Audio:
    """Loose fittings that chatter in fits. RMS 1."""
    return dsp.crackle(take, take.duration_s, rate_hz, hz=(500, 4000), t60_s=0.015, spread_db=4, clumping=0.5)


@recipe(
    "car interior",
    "ride",
    nouns=[*_names("car", "taxi"), "inside a moving car"],
    verbs=_RIDING,
    rhythm=Continuous(),
    places=["car"],
    distance_m=(0.4, 0.7),
    ambience=True,
    category="VEHInt",
)
def in_a_car(take: Take, *, speed: Speed = vary(0.3, 0.8)) -> Audio:
    """The engine and road boom through the floor, wind brushes the pillars, and seams thud under each axle."""
    duration_s = take.duration_s
    machinery = _through_the_body(take, play(take, duration_s, "car", "drive", speed=speed), 300)
    road = dsp.noise(take, duration_s, {35: 0, 110: -2, 300: -14, 1000: -24, 4000: -44})
    wind = dsp.band(take, duration_s, 1800, q=0.5) * dsp.swell(take, duration_s, rate_hz=2, depth_db=2)
    thuds = (
        (float(seam_s) + axle_s, 3 * dsp.burst(take, 0.2, (40, 220), attack_s=0.005))
        for seam_s in dsp.random_times(take, duration_s, 0.5)
        for axle_s in (0, 2.6 / blend(speed, 8, 35))
    )
    return 0.7 * machinery + road + dsp.level(wind, blend(speed, -36, -20)) + dsp.scatter(take, duration_s, thuds)


@recipe(
    "bus interior",
    "ride",
    nouns=[*_names("bus"), "inside a bus"],
    verbs=_RIDING,
    rhythm=Continuous(),
    places=["car"],
    distance_m=(0.4, 0.7),
    ambience=True,
    category="VEHInt",
)
def in_a_bus(take: Take, *, speed: Speed = vary(0.2, 0.6)) -> Audio:
    """A diesel drones under the floor and shakes the seats and windows."""
    machinery = _through_the_body(take, play(take, take.duration_s, "bus", "drive", speed=speed), 700)
    return machinery + dsp.level(_trim(take, 15), -31)


@recipe(
    "train interior",
    "ride",
    nouns=[*_names("train", "subway"), "inside a train"],
    verbs=_RIDING,
    rhythm=Continuous(),
    places=["car"],
    distance_m=(0.4, 0.7),
    ambience=True,
    category="TRNInt",
)
def in_a_train(take: Take, *, speed: Speed = vary(0.4, 0.8)) -> Audio:
    """The floor booms, the bogie below clacks over each joint, and the fittings chatter as the carriage sways."""
    duration_s, speed_m_s = take.duration_s, blend(speed, 10, 35)
    swaying = dsp.swell(take, duration_s, rate_hz=1.2, depth_db=2)
    wheels = _through_the_body(take, play(take, duration_s, "train", "pass", speed=speed, traction="diesel"), 700)
    floor = dsp.noise(take, duration_s, {25: 0, 70: 0, 200: -12, 800: -28, 4000: -46}) * swaying
    joints = dsp.level(_rail_joints(take, speed_m_s), take.between(-8, -1))
    return wheels + floor + joints + dsp.level(_trim(take, 25) * swaying**3, take.between(-28, -18))


def _rail_joints(take: Take, speed_m_s: float) -> Audio:
    """The two axles under the seat cross each joint, and then the two of the next carriage."""
    rail_s = _RAIL_M / speed_m_s
    blows = []
    for joint_s in np.arange(-take.between(1, 2) * rail_s, take.duration_s, rail_s):
        wear = take.between(0.5, 1)
        for behind_m, nearness in _AXLES:
            thump = dsp.burst(take, 0.45, (50, 300), attack_s=0.012)
            clack = dsp.burst(take, 0.3, (200, 800), attack_s=0.008)
            blows.append((joint_s + behind_m / speed_m_s, wear * nearness * dsp.mix(thump, 0.6 * clack)))
    return dsp.scatter(take, take.duration_s, blows)


@recipe(
    "airplane cabin",
    "ride",
    nouns=[*_names("airplane", "plane", "aircraft"), "inside a plane", "inside an airplane"],
    verbs=_RIDING,
    rhythm=Continuous(),
    places=["car"],
    distance_m=(0.4, 0.7),
    ambience=True,
    category="AEROInt",
)
def in_a_plane(take: Take) -> Audio:
    """Air rushes over the skin and from the vents, and the two engines' shafts beat slowly."""
    duration_s, shaft_hz = take.duration_s, take.between(75, 125)
    rush_db = take.between(-22, -7)  # less in a well-lined cabin, ahead of the wing
    skin = dsp.noise(take, duration_s, {50: 0, 220: -3, 650: rush_db, 2000: rush_db - 15, 12_000: rush_db - 39})
    shafts = dsp.mix(
        *(
            dsp.tone(take, duration_s, hz, harmonics_db=[0, -9, -14])
            for hz in (shaft_hz, shaft_hz + take.between(0.2, 0.9))
        )
    )
    fans = dsp.band(take, duration_s, 22 * shaft_hz, q=80)
    return (
        skin * dsp.swell(take, duration_s, rate_hz=0.6, depth_db=0.6)
        + dsp.level(shafts, -9)
        + dsp.level(fans, rush_db - 18)
    )
