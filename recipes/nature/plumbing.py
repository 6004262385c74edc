"""Faucets, showers, baths and drains."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import SPEED_OF_SOUND_M_S, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Size, Take, recipe, source, vary

from ._water import gulps, rush, spatter

Basin = Annotated[str, Choice(("washbasin", "kitchen sink"), "what the water runs into")]

_LANDINGS: dict[str, dict[str, str]] = {word: {} for word in ("bowl", "container", "surface", "hard surface")}

source(
    "faucet",
    is_a="water",
    nouns=["tap", "spigot", "sink", "water tap", "tap water"],
    usual="run",
    settings={"spots": "single"},
)


_WASHING_HANDS = [
    f"{wash} {whose}hands"
    for wash in ("wash", "washes", "washing", "washed")
    for whose in ("", "his ", "her ", "their ")
]


@recipe(
    "faucet",
    "run",
    nouns=["water"],
    verbs=["flow", "pour", "turn on", "gush", "rinse", "wash"],
    names=["hand washing", "handwashing", *_WASHING_HANDS],
    context={"water": {}, "faucet": {}, "tap": {}, "sink": {}, "basin": {"basin": "washbasin"}, **_LANDINGS},
    rhythm=Continuous(),
    places=("kitchen", "bathroom", "room"),
    distance_m=(0.3, 0.9),
    category="WATRPlmb",
)
def run(take: Take, *, basin: Basin = vary("washbasin", "kitchen sink"), effort: Effort = vary(0.35, 0.8)) -> Audio:
    """A jet hisses from the spout, drums on the basin or plunges into what has gathered, and gurgles away."""
    length_s, depth = take.duration_s, take.between(0, 1)  # of the water that stands in the basin
    # A steady jet lands evenly. Hands or dishes in it throw the water about.
    jet = dsp.swell(take, length_s, rate_hz=take.between(2, 6), depth_db=take.choose(0.7, 1.2, 3))
    aerator = dsp.noise(take, length_s, {800: -12, take.between(2500, 7000): 0, 9000: -2, 15_000: -10})
    film = spatter(take, length_s, blend(effort, 100, 500) * jet, strength=jet, clumping=0.25)
    puddle = dsp.bubble_cloud(
        take, length_s, blend(effort, 80, 350) * jet, radius_mm=blend(depth, 0.7, 1.5), strength=jet, ring=0.7
    )
    plughole = dsp.bubble_cloud(take, length_s, 40, radius_mm=take.between(3, 6), octaves=0.6, clumping=0.5)
    lowest_hz = take.around(150 if basin == "kitchen sink" else 320, 0.15)
    bowl = dsp.dense_modes(take, (lowest_hz, 7000), t60_s=0.12, count=48, slope_db_octave=0)
    drumming = dsp.lowpass(take, dsp.band(take, length_s, 1.3 * lowest_hz, q=2), 3 * lowest_hz) / jet
    landing = film + dsp.level(puddle, blend(depth, -2, 5)) + dsp.level(plughole, take.between(-26, -14))
    landing += dsp.level(drumming, blend(depth, -2, -14))
    hiss_db = blend(effort, -14, -4) + take.between(-11, 0)
    return dsp.level(dsp.colour(take, landing, bowl, amount=0.35)) + dsp.level(aerator, hiss_db)


@recipe(
    "shower",
    "run",
    nouns=["shower head", "showerhead"],
    verbs=["spray", "flow", "turn on"],
    names=["shower"],
    context=["water", "take"],
    rhythm=Continuous(),
    places=("bathroom",),
    distance_m=(0.8, 1.8),
    category="WATRPlmb",
)
def shower(take: Take, *, effort: Effort = vary(0.4, 0.8)) -> Audio:
    """Dozens of fine jets patter on the tray, and gathered water falls from the bather in slops."""
    length_s = take.duration_s
    jets = dsp.noise(take, length_s, {1000: -14, 4000: -3, 9000: 0, 15_000: -6})
    patter = spatter(take, length_s, blend(effort, 400, 1500), clumping=0.1)
    tray = dsp.particles(take, length_s, 500, hz=(140, 900), t60_s=0.025, spread_db=5)
    slopping = 0.2 + dsp.surges(take, length_s, 1.1, rise_s=0.08, fall_s=0.25)
    slops = dsp.bubble_cloud(take, length_s, 500 * slopping, radius_mm=0.8, strength=slopping**0.5, ring=0.5)
    return patter + dsp.level(jets, blend(effort, -3, 6)) + dsp.level(tray, -8) + dsp.level(slops, -4)


@recipe(
    "bath",
    "fill",
    nouns={"bathtub": {}, "tub": {}, "bath tub": {}, "sink": {"size": 0.1}, "basin": {"size": 0.1}},
    verbs=["fill up", "fill with water"],
    context=["water"],
    rhythm=Continuous(),
    places=("bathroom",),
    distance_m=(0.6, 1.5),
    category="WATRPlmb",
)
def fill(take: Take, *, size: Size = vary(0.6, 0.9), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A thick jet plunges into standing water, and the tub booms with it."""
    length_s = take.duration_s
    jet = dsp.swell(take, length_s, rate_hz=4, depth_db=take.between(0.5, 2))
    plunge_hz, plunge_mm = blend(effort, 100, 300) * jet, take.around(blend(size, 1.0, 1.7), 0.2)
    plunge = dsp.bubble_cloud(take, length_s, plunge_hz, radius_mm=plunge_mm, octaves=1.1, strength=jet, ring=0.6)
    deep = dsp.bubble_cloud(take, length_s, 120, radius_mm=blend(size, 5, 10), octaves=0.6, ring=0.3)
    booming = dsp.noise(take, length_s, {60: -6, blend(size, 300, 120): 0, 700: -14}) * jet
    spout = dsp.noise(take, length_s, {500: -6, 3000: 0, 14_000: -12})
    water = plunge + dsp.level(deep, -14) + dsp.level(spatter(take, length_s, 250, strength=jet), -1)
    return dsp.level(water) + dsp.level(booming, take.between(-18, -6)) + dsp.level(spout, take.between(-24, -12))


@recipe(
    "drain",
    "gurgle",
    nouns=["plughole", "drainpipe", "gutter", "water", "liquid", "sink", "pipe"],
    verbs=["drain", "glug", "empty", "suck", "open", "swirl"],
    names=["gurgle", "glug", "drain"],
    context=["drain", "water", "sink", "bath", "bathtub", "tub", "pipe", "tank", "gutter"],
    rhythm=Continuous(),
    places=("studio", "room"),
    distance_m=(0.15, 0.4),
    category="WATRDran",
)
def gurgle(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Water chokes a pipe, and air forces its way back up in gulps."""
    length_s = take.duration_s
    slugs = gulps(take, length_s, blend(effort, 0.3, 0.12), blend(size, 3.5, 6))
    swirl = dsp.bubble_cloud(take, length_s, 700, radius_mm=2.2, clumping=0.5)
    water = slugs + dsp.level(swirl, -14) + dsp.level(rush(take, length_s, 600, flutter_db=3), -22)
    air_m = blend(size, 0.15, 0.5) * dsp.swell(take, length_s, rate_hz=1.5, depth_db=1.5)
    return dsp.pipe(take, water, delay_s=2 * air_m / SPEED_OF_SOUND_M_S, feedback=-0.4, damping_hz=2000)
