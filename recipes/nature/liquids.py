"""Small amounts of liquid: trickling, bubbling, boiling and fizzing."""

from procsynth import dsp
from procsynth.dsp import SPEED_OF_SOUND_M_S, blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, recipe, source, vary

from ._water import rush, spatter

source(
    "liquid",
    is_a="water",
    nouns=["fluid", "juice", "milk", "tea", "coffee", "wine", "oil", "soup", "sauce"],
    usual="pour",
)


@recipe(
    "water",
    "trickle",
    verbs=["dribble", "seep"],
    names=["trickle"],
    rhythm=Continuous(),
    places=("yard", "forest", "room"),
    distance_m=(0.4, 1.2),
    ambience=True,
    category="WATRFlow",
)
def trickle(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A thin, wavering thread of water that falls into a pool."""
    length_s = take.duration_s
    thread = dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    bubbles = dsp.bubble_cloud(
        take, length_s, blend(effort, 200, 900) * thread, radius_mm=take.between(1.2, 1.9), octaves=0.9
    )
    drops = spatter(take, length_s, 200 * thread)
    return bubbles + dsp.level(drops, -12) + dsp.level(rush(take, length_s, 900), -11)


@recipe(
    "water",
    "bubble",
    verbs=["blub", "roil", "percolate"],
    names=["bubble", "blow bubbles"],
    context=["air", "straw", "aquarium", "tank"],
    rhythm=Continuous(),
    places=("room", "studio"),
    distance_m=(0.3, 1),
    category="WATRBubl",
)
def bubble(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Air let go under water: each large bubble rings as it breaks away, and pops at the top."""
    length_s = take.duration_s
    air = 0.15 + dsp.surges(take, length_s, blend(effort, 0.5, 0.15), rise_s=0.03, fall_s=0.1)
    small = dsp.bubble_cloud(take, length_s, 500 * air, radius_mm=1.8)
    if take.chance(0.5):  # from the end of a tube, the air leaves one bubble at a time
        return _string_of_bubbles(take, blend(effort, 5, 16), blend(size, 4, 10)) + dsp.level(small, -13)
    large = dsp.bubble_cloud(
        take, length_s, blend(effort, 40, 150) * air, radius_mm=blend(size, 3.5, 9), octaves=0.6, rise=1.0, ring=0.6
    )
    return large + dsp.level(small, -9) + dsp.level(rush(take, length_s, 500, flutter_db=3) * air, -16)


def _string_of_bubbles(take: Take, rate_hz: float, radius_mm: float) -> Audio:
    """All of nearly one size, and each climbs in pitch as it nears the surface. RMS 1."""
    blowing_hz = rate_hz * dsp.swell(take, take.duration_s, rate_hz=1.5, depth_db=2)
    times_s, rng = dsp.cycle_times(take, take.duration_s, blowing_hz, jitter=0.25), take.noise_rng()
    notes = dsp.bubble_modes(radius_mm * rng.lognormal(0, 0.2, len(times_s)))
    gain, rise = dsp.db(rng.normal(0, 4, len(times_s))), rng.uniform(0.6, 2, len(times_s))
    return dsp.level(
        dsp.grains(take, take.duration_s, times_s, hz=notes.hz, t60_s=0.7 * notes.t60_s, gain=gain, rise=rise)
    )


@recipe(
    "water",
    "boil",
    verbs={"simmer": {"effort": 0.15}, "seethe": {}, "stew": {"effort": 0.2}},
    names={"boil": {}, "simmer": {"effort": 0.15}},
    context=["pot", "pan", "saucepan", "stove", "cauldron", "hot"],
    rhythm=Continuous(),
    places=("kitchen",),
    distance_m=(0.15, 0.35),
    category="WATRBubl",
)
def boil(take: Take, *, effort: Effort = vary(0.4, 0.85), size: Size = vary(0.3, 0.7)) -> Audio:
    """Steam bubbles heave up through a pot and burst, over the rumble of others collapsing."""
    length_s = take.duration_s
    heaving = dsp.bubble_cloud(
        take, length_s, blend(effort, 40, 200), radius_mm=blend(size, 4, 8), octaves=0.8, clumping=0.15, ring=0.22
    )
    bursting = dsp.bubble_cloud(take, length_s, blend(effort, 80, 400), radius_mm=1.2, clumping=0.15, ring=0.3)
    films = spatter(take, length_s, blend(effort, 60, 400), clumping=0.1)
    rumble = dsp.noise(take, length_s, {60: 0, 300: 0, 1200: -12, 5000: -22, 14_000: -32})
    whole = heaving + dsp.level(bursting, -11) + dsp.level(films, -18) + dsp.level(rumble, -5)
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
    category="WATRFizz",
)
def fizz(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Gas comes out of a drink as tiny bubbles, which burst at the top of the glass."""
    length_s = take.duration_s
    gas = dsp.swell(take, length_s, rate_hz=0.8, depth_db=2)
    pricks = dsp.bubble_cloud(take, length_s, blend(effort, 500, 4000) * gas, radius_mm=0.5, octaves=0.7, clumping=0.1)
    foam = dsp.crackle(take, length_s, blend(effort, 800, 6000) * gas, hz=(3000, 13_000), t60_s=0.002)
    return dsp.pipe(take, pricks + foam, delay_s=2 * take.between(0.03, 0.07) / SPEED_OF_SOUND_M_S, feedback=-0.5)
