"""What a passenger hears in a car, a bus, a train or a plane."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Speed, Take, play, recipe, vary

_RIDING = ["hum", "drone", "rumble"]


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
    """The bogies rumble and thump below, and the carriage's fittings chatter."""
    wheels = play(take, take.duration_s, "train", "pass", speed=speed, traction="diesel")
    return _through_the_body(take, wheels, 1100) + dsp.level(_trim(take, 8), -36)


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
    skin = dsp.noise(take, duration_s, {50: 0, 200: -2, take.between(500, 800): -7, 2000: -21, 5000: -32, 12_000: -46})
    shafts = dsp.mix(
        *(
            dsp.tone(take, duration_s, hz, harmonics_db=[0, -9, -14])
            for hz in (shaft_hz, shaft_hz + take.between(0.2, 0.9))
        )
    )
    fans = dsp.band(take, duration_s, 22 * shaft_hz, q=80)
    return skin * dsp.swell(take, duration_s, rate_hz=0.6, depth_db=0.6) + dsp.level(shafts, -11) + dsp.level(fans, -25)
