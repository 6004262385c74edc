"""Ships."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Size, Speed, Take, recipe, source, vary

from ._powertrain import clock
from ._running_gear import wake

source(
    "ship",
    nouns={
        "ferry": {"size": 0.3},
        "barge": {"size": 0.1},
        "tanker": {"size": 1.0},
        **{word: {} for word in ("steamboat", "steam boat", "steamship", "car ferry", "ferry boat")},
    },
    usual="sail",
    places=("field",),
)


@recipe(
    "ship",
    "sail",
    verbs={
        **{verb: {} for verb in ("cruise", "travel", "pass", "pass by", "chug", "throb", "rumble", "hum", "move")},
        "idle": {"speed": 0.0},
    },
    rhythm=Continuous(),
    distance_m=(10, 30),
    category="BOATShip",
)
def sail(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A slow diesel throbs up the funnel, over ventilators and the wash along the hull."""
    duration_s, cylinders = take.duration_s, take.choose(6, 6, 8)
    rpm = take.around(blend(size, 750, 260)) * blend(speed, 0.6, 1.2)
    funnel = dsp.engine(
        take,
        duration_s,
        rpm,
        load=0.6,
        cylinders=cylinders,
        exhaust_m=blend(size, 4, 12),
        muffling=0.45,
        clatter_db=-5,
        block_hz=600,
    )
    ventilators = dsp.noise(take, duration_s, {50: 0, 250: -4, 1000: -14, 5000: -34})
    wash = wake(take, duration_s, blend(speed, 0.1, 0.8) + 0 * clock(duration_s))
    return funnel + 0.25 * ventilators + 0.3 * wash
