"""A railway station."""

from procsynth import dsp
from procsynth.library import Audio, Continuous, Effort, Take, play, recipe, vary


@recipe(
    "station",
    "bustle",
    nouns=[
        "train station",
        "railway station",
        "railroad station",
        "subway station",
        "metro station",
        "train platform",
        "underground station",
        "bus station",
    ],
    verbs=["hum", "rumble", "echo"],
    rhythm=Continuous(),
    places=["hall", "garage"],
    distance_m=(4, 7),
    ambience=True,
    category="AMBTran",
)
def station(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Travellers talk under a high roof while trains creep past the platforms."""
    duration_s = take.duration_s
    travellers = play(take, duration_s, "crowd", "murmur")
    train = play(take, duration_s, "train", "pass", speed=take.between(0.0, 0.3))
    comings_and_goings = dsp.swell(take, duration_s, rate_hz=0.15, depth_db=4)
    return dsp.level(travellers, dsp.blend(effort, -9, 3)) + dsp.level(train * comings_and_goings)
