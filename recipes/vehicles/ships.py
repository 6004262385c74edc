"""Ships."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, Effort, Size, Speed, Take, recipe, source, vary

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
        muffling=0.7,
        clatter_db=-5,
        block_hz=600,
    )
    ventilators = dsp.noise(take, duration_s, {50: 0, 250: -4, 1000: -14, 5000: -34})
    wash = wake(take, duration_s, blend(speed, 0.1, 0.8) + 0 * clock(duration_s))
    return funnel + 0.3 * ventilators + 0.8 * wash


source(
    "sailing ship",
    nouns={
        **{noun: {} for noun in ("wooden ship", "tall ship", "pirate ship", "galleon", "schooner", "rigging")},
        **{noun: {"size": 0.15} for noun in ("sailboat", "sailing boat", "yacht", "sloop", "ketch")},
    },
    usual="creak",
    places=("field",),
)
_AFLOAT = ["sea", "timber", "hull", "mast", "rope", "deck", "anchor", "swell", "sail"]
_LABOURING = ["groan", "rock", "sway", "roll", "heave"]


@recipe("ship", "creak", verbs=_LABOURING, context=_AFLOAT, rhythm=Continuous(), distance_m=(2, 6), category="BOATShip")
@recipe(
    "sailing ship",
    "creak",
    verbs=[*_LABOURING, "sail", "move"],
    context=_AFLOAT,
    rhythm=Continuous(),
    distance_m=(2, 6),
    category="BOATSail",
)
def creak(
    take: Take, *, size: Size = vary(0.5, 0.9), age: Age = vary(0.4, 0.9), effort: Effort = vary(0.3, 0.7)
) -> Audio:
    """With each roll the timbers work against each other and a rope tightens, while the sea slaps along the hull."""
    duration_s, roll_s = take.duration_s, take.around(blend(size, 2.2, 4.5))
    hull = dsp.dense_modes(take, (blend(size, 200, 80), 3000), t60_s=0.14, count=40, slope_db_octave=-2)
    joints = [(take.between(0, 1), blend(take.between(0, 1), 12, 110)) for _ in range(3)]  # where in a roll, how fast
    creaks = []
    for start_s in np.arange(-0.6, duration_s / roll_s) * roll_s:
        for share, slips_hz in joints:
            length_s = roll_s * take.between(0.15, 0.4)
            strain = dsp.stroke(take, length_s, unsteadiness_db=1.5)
            slips = dsp.stick_slip(take, length_s, slips_hz * (0.3 + strain), pressure=strain, irregularity=0.14)
            creaks.append(
                (float(start_s) + take.around(share, 0.08) * roll_s, take.between(0.4, 1) * dsp.fade(take, slips))
            )
    timbers = dsp.level(
        dsp.colour(take, dsp.lowpass(take, dsp.scatter(take, duration_s, creaks), 2500), hull, amount=0.9)
    )
    waves = dsp.surges(take, duration_s, roll_s, rise_s=0.5, fall_s=0.8)
    sea = (
        dsp.bubble_cloud(take, duration_s, 700, radius_mm=3, strength=waves)
        + 1.5 * dsp.band(take, duration_s, 400, q=0.4) * waves
    )
    return timbers * dsp.db(blend(age, -8, 2)) + dsp.level(sea, blend(effort, -16, -2))
