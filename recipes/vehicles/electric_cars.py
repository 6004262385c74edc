"""Electric cars."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Once, PassBy, Size, Speed, Take, recipe, source, vary

from ._powertrain import drift, slow_curve
from ._running_gear import ON_THE_ROAD_M, PASSING, tyres

source(
    "electric car",
    nouns={"electric vehicle": {}, "golf cart": {"size": 0.0, "speed": 0.1}, "electric scooter": {"size": 0.0}},
    usual="drive",
    places=("street", "yard"),
)


def _electric(take: Take, size: float, paces: dsp.Curve) -> Audio:
    """With one fixed gear, the whine follows the road speed."""
    pace = slow_curve(take.duration_s, paces) * (1 + drift(take, take.duration_s, rate_hz=0.5, depth=0.015))
    whine = dsp.motor(take, take.duration_s, 8000 * pace, slots=24, gear_ratio=9.3, brushes_db=-40, air_db=-14)
    return dsp.level(tyres(take, take.duration_s, pace)) + dsp.level(whine, blend(size, -4, -17))


@recipe(
    "electric car",
    "drive",
    verbs=["hum", "whine", "whir", "ride"],
    rhythm=Continuous(),
    distance_m=(2, 6),
    category="VEHElec",
)
@recipe(
    "electric car",
    "pass",
    verbs=PASSING,
    rhythm=Continuous(),
    distance_m=(7, 11),
    motion=PassBy((13, 22), height_m=ON_THE_ROAD_M),
    category="VEHElec",
)
def drive(take: Take, *, size: Size = vary(0.4, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Tyres, and the thin whine of a motor and its gear."""
    return _electric(take, size, blend(speed, 0.25, 1))


@recipe(
    "electric car",
    "accelerate",
    verbs=["start", "pull away", "speed up"],
    rhythm=Once(under_way=True),
    distance_m=(2, 6),
    category="VEHElec",
)
def accelerate(take: Take, *, size: Size = vary(0.4, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The whine climbs without a break, until the tyres drown it."""
    return _electric(take, size, blend(speed, 0.5, 1) * np.array([0.05, 0.5, 0.8, 1]))


@recipe(
    "electric car",
    "stop",
    verbs=["brake", "slow down", "pull up"],
    rhythm=Once(under_way=True),
    distance_m=(2, 6),
    category="VEHElec",
)
def stop(take: Take, *, size: Size = vary(0.4, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The motor brakes it, and its whine sinks to nothing."""
    return _electric(take, size, blend(speed, 0.4, 0.9) * np.array([1, 0.7, 0.35, 0.03]))
