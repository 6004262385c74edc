"""Small amounts of liquid: dripping, pouring, trickling, bubbling and boiling."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import SPEED_OF_SOUND_M_S, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Steady, Take, recipe, source, vary

from ._water import ONE_MM_BUBBLE_HZ, bubble_cloud, ringing_s, rush, spatter, surges

Landing = Annotated[str, Choice(("pool", "sink", "bucket"), "what the drops land in")]
Vessel = Annotated[str, Choice(("glass", "cup", "jug", "bucket"), "what is being filled")]
_VESSEL_HEIGHT_M = {"cup": 0.1, "glass": 0.14, "jug": 0.22, "bucket": 0.32}

source(
    "liquid",
    is_a="water",
    nouns=["fluid", "juice", "milk", "tea", "coffee", "wine", "oil", "soup", "sauce"],
    usual="pour",
)


@recipe(
    "water",
    "drip",
    verbs=["drop", "leak", "plop", "plink"],
    names=["drip", "droplet", "water drop", "drop of water", "drops of water"],
    context={"puddle": {"landing": "pool"}, "basin": {"landing": "sink"}, "tub": {"landing": "pool"}, "ceiling": {}},
    rhythm=Steady(rate_hz=(1.2, 2.8), jitter=0.22),
    places=("bathroom", "kitchen", "room", "studio"),
    distance_m=(0.2, 0.7),
)
def drip(
    take: Take, *, landing: Landing = vary("pool", "pool", "sink", "bucket"), size: Size = vary(0.2, 0.8)
) -> Iterator[Audio]:
    """A drop ticks on the surface, and the bubble that its crater traps rings as it rises."""
    usual_mm = blend(size, 1.8, 4.2)
    wall_hz, wall_db = {"pool": (900, -26), "sink": (400, -12), "bucket": (220, -15)}[landing]
    walls = dsp.dense_modes(take, (wall_hz, 7000), t60_s=0.12, count=24, slope_db_octave=-1)
    while True:
        tick = dsp.burst(take, 0.012, (1200, 10_000))
        radius_mm = np.array([take.around(usual_mm, 0.22)])
        plink = dsp.grains(
            take,
            0.3,
            take.between(0.008, 0.03),
            hz=ONE_MM_BUBBLE_HZ / radius_mm,
            t60_s=take.between(1, 1.6) * ringing_s(radius_mm),
            rise=take.between(0.2, 1.1),
        )
        # The jet that springs from the crater throws droplets, which land a moment later.
        count = take.integer(1, 5)
        rng = take.noise_rng()
        small_mm, landings_s = rng.uniform(0.4, 1.6, count), rng.uniform(0.03, 0.25, count)
        droplets = dsp.grains(
            take, 0.3, landings_s, hz=ONE_MM_BUBBLE_HZ / small_mm, t60_s=ringing_s(small_mm), rise=0.3
        )
        yield dsp.mix(
            dsp.peak(tick, take.between(-12, -4)),
            dsp.peak(dsp.resonate(take, tick, walls), wall_db),
            dsp.peak(dsp.highpass(take, plink, 400), take.between(-7, 0)),
            dsp.peak(droplets, take.between(-22, -10)),
        )


@recipe(
    "water",
    "pour",
    verbs=["fill", "fill up", "spill", "decant", "refill"],
    names=["pour"],
    context={
        **{word: {"vessel": "jug"} for word in ("bottle", "pitcher", "kettle", "jar", "container", "teapot", "vase")},
        **{word: {"vessel": "cup"} for word in ("mug", "bowl")},
        **{word: {"vessel": "bucket"} for word in ("pot", "pail")},
        "drink": {},
    },
    rhythm=Once(),
    places=("kitchen", "room", "studio"),
    distance_m=(0.25, 0.7),
)
def pour(
    take: Take, *, vessel: Vessel = vary("glass", "glass", "cup", "jug"), effort: Effort = vary(0.3, 0.7)
) -> Audio:
    """A stream plunges into a vessel, whose air column rises in pitch as it fills."""
    length_s = min(take.duration_s, take.between(3, 4.5) * _VESSEL_HEIGHT_M[vessel] / 0.12)
    stream = dsp.curve(take, length_s, [0, 1, 0.8, 0.7, 0.08, 0.01], at=[0, 0.03, 0.3, 0.8, 0.9, 1])
    stream *= dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    radius_mm = take.between(1.4, 2.2)
    bubbles = bubble_cloud(take, length_s, blend(effort, 250, 900) * stream, radius_mm=radius_mm, spread_db=8, ring=1)
    gulps = bubble_cloud(take, length_s, 35 * stream, radius_mm=2.5 * radius_mm, octaves=0.5, rise=0.6)
    plunge = bubbles + dsp.level(gulps, -8) + dsp.level(spatter(take, length_s, 500 * stream), -10)
    plunge += dsp.level(rush(take, length_s, 1200, flutter_db=3) * stream, -13)
    air_m = take.around(_VESSEL_HEIGHT_M[vessel]) * dsp.curve(take, length_s, [1, 0.68, take.between(0.3, 0.5)])
    column = dsp.pipe(take, plunge, delay_s=2 * air_m / SPEED_OF_SOUND_M_S, feedback=-0.7, damping_hz=4000)
    return dsp.fade(take, column, out_s=0.05)


@recipe(
    "water",
    "trickle",
    verbs=["dribble", "seep"],
    names=["trickle"],
    rhythm=Continuous(),
    places=("yard", "forest", "room"),
    distance_m=(0.4, 1.2),
    ambience=True,
)
def trickle(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A thin, wavering thread of water that falls into a pool."""
    length_s = take.duration_s
    thread = dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    bubbles = bubble_cloud(
        take, length_s, blend(effort, 200, 900) * thread, radius_mm=take.between(1.2, 1.9), octaves=0.9
    )
    drops = spatter(take, length_s, 200 * thread)
    return bubbles + dsp.level(drops, -12) + dsp.level(rush(take, length_s, 900), -11)


@recipe(
    "water",
    "bubble",
    verbs=["blub", "roil"],
    names=["bubble", "blow bubbles"],
    context=["air", "straw", "aquarium", "tank"],
    rhythm=Continuous(),
    places=("room", "studio"),
    distance_m=(0.3, 1),
)
def bubble(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Air let go under water: each large bubble rings as it breaks away, and pops at the top."""
    length_s = take.duration_s
    air = 0.15 + surges(take, length_s, blend(effort, 0.5, 0.15), rise_s=0.03, fall_s=0.1)
    large = bubble_cloud(
        take, length_s, blend(effort, 40, 150) * air, radius_mm=blend(size, 3.5, 9), octaves=0.6, rise=1.0, ring=0.6
    )
    small = bubble_cloud(take, length_s, 500 * air, radius_mm=1.8)
    return large + dsp.level(small, -9) + dsp.level(rush(take, length_s, 500, flutter_db=3) * air, -16)


@recipe(
    "water",
    "boil",
    verbs={"simmer": {"effort": 0.15}, "seethe": {}, "stew": {"effort": 0.2}},
    names={"boil": {}, "simmer": {"effort": 0.15}},
    context=["pot", "pan", "saucepan", "stove", "cauldron", "hot"],
    rhythm=Continuous(),
    places=("kitchen",),
    distance_m=(0.25, 0.7),
)
def boil(take: Take, *, effort: Effort = vary(0.4, 0.85), size: Size = vary(0.3, 0.7)) -> Audio:
    """Steam bubbles heave up through a pot and burst, over the rumble of others collapsing."""
    length_s = take.duration_s
    heaving = bubble_cloud(
        take, length_s, blend(effort, 100, 600), radius_mm=blend(size, 4, 8), octaves=0.8, clumping=0.15, ring=0.35
    )
    bursting = bubble_cloud(take, length_s, blend(effort, 200, 1100), radius_mm=1.2, clumping=0.15, ring=0.5)
    films = spatter(take, length_s, blend(effort, 60, 400), clumping=0.1)
    rumble = dsp.noise(take, length_s, {60: 0, 300: 0, 1200: -12, 5000: -22, 14_000: -32})
    whole = heaving + dsp.level(bursting, -6) + dsp.level(films, -10) + dsp.level(rumble, -5)
    return dsp.colour(take, whole, dsp.dense_modes(take, (blend(size, 450, 220), 5000), t60_s=0.05), amount=0.3)


@recipe(
    "soda",
    "fizz",
    nouns=["cola", "champagne", "beer", "soft drink", "sparkling water", "lemonade", "tonic"],
    verbs=["foam", "froth", "bubble", "effervesce", "fizzle"],
    names=["fizz", "fizzy", "effervescence"],
    context=["drink", "glass", "water", "tablet", "carbonated"],
    rhythm=Continuous(),
    places=("kitchen", "studio"),
    distance_m=(0.1, 0.3),
)
def fizz(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Gas comes out of a drink as tiny bubbles, which burst at the top of the glass."""
    length_s = take.duration_s
    gas = dsp.swell(take, length_s, rate_hz=0.8, depth_db=2)
    pricks = bubble_cloud(take, length_s, blend(effort, 500, 4000) * gas, radius_mm=0.5, octaves=0.7, clumping=0.1)
    foam = dsp.crackle(take, length_s, blend(effort, 800, 6000) * gas, hz=(3000, 13_000), t60_s=0.002)
    return dsp.pipe(take, pricks + foam, delay_s=2 * take.between(0.03, 0.07) / SPEED_OF_SOUND_M_S, feedback=-0.5)
