"""Chopping, frying, the kettle, and lighting a flame."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Choice, Continuous, Effort, Once, Size, Take, recipe, vary

_VEGETABLES = ("vegetable", "veggie", "onion", "carrot", "celery", "cucumber", "cabbage", "potato", "garlic", "herb")
# How long the blade takes through it in seconds, the band of its cells in Hz, and their level in dB.
_FLESH = {"crisp": (0.07, (500, 6000), -16), "leafy": (0.15, (1200, 9000), -18), "tender": (0.09, (500, 4000), -27)}
Flesh = Annotated[str, Choice(tuple(_FLESH), "what it cuts through")]
_CUT = {
    **{food: {} for food in (*_VEGETABLES, "food", "fruit", "cutting board", "chopping board", "board")},
    **{food: {"flesh": "crisp"} for food in ("onion", "carrot", "celery", "apple")},
    **{food: {"flesh": "leafy"} for food in ("cabbage", "herb", "lettuce")},
    **{food: {"flesh": "tender"} for food in ("potato", "tomato", "mushroom", "cheese")},
}


@recipe(
    "knife",
    "chop",
    nouns=["kitchen knife", "cleaver"],
    verbs=["cut", "slice", "dice", "mince"],
    context=_CUT,
    rhythm=Bouts(rate_hz=(2.2, 5.5), events=(5, 12), rest_s=(0.2, 0.6), jitter=0.16),
    places=["kitchen"],
    distance_m=(0.4, 1.2),
    category="FOODCook",
)
def chop(
    take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8), flesh: Flesh = vary(*_FLESH)
) -> Iterator[Audio]:
    """The blade bursts through crisp cells and knocks on the board."""
    cut_s, cells_hz, crunch_db = _FLESH[flesh]
    material, length_m = take.choose(("wood", 0.45), ("wood", 0.36), ("plastic", 0.28))
    board = dsp.body(take, material, "plate", length_m=take.around(length_m, 0.15), damping=1, count=50)
    board = board.scaled(ring=0.5)  # the food and the hand on it press it to the counter
    edge, speed_m_s = dsp.Contact(0.0005, chatter_s=0.03, noise_db=6, sharp=True), blend(effort, 0.4, 2.5)
    while True:
        length_s = take.around(cut_s * blend(size, 0.6, 1.6), 0.25)
        cells = dsp.crackle(take, length_s, 1200, hz=cells_hz, t60_s=0.004, clumping=0.4)
        cells *= dsp.stroke(take, length_s, peak_at=0.7)
        heel_s, heel_share = take.between(0.004, 0.03), take.between(0.12, 0.6)
        wood = board.scaled(pitch=take.around(1, 0.12))
        knock = dsp.peak(dsp.hit(take, wood, [speed_m_s, heel_share * speed_m_s], by=edge, at_s=[0, heel_s]))
        knock = dsp.mix(knock, dsp.peak(dsp.burst(take, 0.09, (60, 400)), -4))
        cut = dsp.mix(dsp.peak(cells, crunch_db + take.between(-4, 4)), dsp.after(take, 0.85 * length_s, knock))
        yield cut * db(take.between(-8, 0))


@recipe(
    "food",
    "fry",
    nouns=[
        "bacon",
        "oil",
        "sausage",
        "steak",
        "meat",
        "butter",
        "grease",
        "frying pan",
        "skillet",
        "wok",
        "deep fryer",
        "fryer",
    ],
    verbs=["sizzle", "cook", "saute", "sear", "grill", "crackle", "spit", "splatter", "stir fry", "deep fry"],
    names=["fry", "sizzle"],
    context=["pan", "egg", "stove", "hot", "fat", *_VEGETABLES],
    rhythm=Continuous(),
    places=["kitchen"],
    distance_m=(0.3, 1.0),
    category="FOODCook",
)
def fry(take: Take, *, effort: Effort = vary(0.1, 0.9)) -> Audio:
    """Water flashes to steam in hot fat: countless tiny bursts, and now and then a spit."""
    length_s = take.duration_s
    heat = dsp.swell(take, length_s, rate_hz=0.8, depth_db=take.between(1, 3))
    bursts = dsp.particles(
        take, length_s, blend(effort, 250, 6000) * heat, hz=(take.between(1000, 2500), 13_000), t60_s=0.003, spread_db=6
    )
    steam = dsp.noise(take, length_s, {300: -16, 1500: -8, take.between(4000, 7000): 0, 15_000: -8}) * heat
    spits = dsp.crackle(take, length_s, blend(effort, 25, 80), hz=(900, 12_000), spread_db=8, clumping=0.3)
    pan = dsp.dense_modes(take, (600, 11_000), t60_s=0.02, count=24, slope_db_octave=0)
    return dsp.colour(take, bursts + steam * blend(effort, 0.15, 0.9) + take.between(0.4, 1) * spits, pan, amount=0.3)


@recipe(
    "kettle",
    "whistle",
    nouns=["tea kettle", "teakettle", "teapot"],
    verbs=["scream", "sing", "shriek", "hiss"],
    context=["steam", "stove"],
    rhythm=Continuous(),
    places=["kitchen"],
    distance_m=(0.8, 2.5),
    category="FOODKware",
)
def whistle(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """Steam through two holes in the spout finds a note, which climbs and hardens as the boil grows."""
    length_s = take.duration_s
    steam = 1 - 0.6 * np.exp(-dsp.time(take, length_s) / take.between(0.8, 2))
    steam *= dsp.swell(take, length_s, rate_hz=9, depth_db=0.35)
    note_hz = take.around(blend(size, 2800, 1400)) * steam**0.2
    note_hz *= 1 + dsp.wander(take, length_s, rate_hz=150, depth=0.003)
    note = dsp.tone(take, length_s, note_hz, harmonics_db=[0, -16, -22, -32]) + 0.3 * dsp.band(
        take, length_s, note_hz, q=30
    )
    note *= steam**3 * dsp.swell(take, length_s, rate_hz=18, depth_db=2)
    boil = dsp.noise(take, length_s, {200: -3, 700: 0, 2000: -6, 6000: -4, 14_000: -14})
    return dsp.level(note) + dsp.level(boil * steam, take.between(-20, -13))


def _flame(take: Take, length_s: float, flare_s: float) -> Audio:
    """Gas catching with a soft puff, then burning low. Peaks at 1."""
    size = 0.06 + np.exp(-dsp.time(take, length_s) / flare_s)
    burning = dsp.noise(take, length_s, {120: 0, 600: -4, 3000: -8, 12_000: -18})
    return dsp.peak(
        dsp.fade(take, burning * size * dsp.swell(take, length_s, rate_hz=22, depth_db=3), in_s=0.04, out_s=0.4)
    )


@recipe(
    "match",
    "strike",
    nouns=["matchstick"],
    verbs=["light", "ignite", "flare", "scrape", "burn"],
    context=["matchbox", "box", "candle"],
    rhythm=Once(),
    places=("room", "studio"),
    distance_m=(0.2, 0.6),
    category="FIREIgn",
)
def strike_match(take: Take) -> Audio:
    """The head rasps along the box, sputters as it catches, and flares."""
    box = dsp.body(take, "cardboard", "box", length_m=0.055, damping=0.5, count=16)
    rasp_s, flare_s = take.between(0.09, 0.18), take.between(0.5, 0.9)
    rasp = dsp.colour(
        take, dsp.scrape(take, rasp_s, dsp.stroke(take, rasp_s, peak_at=0.7), grit=0.9, top_hz=12_000), box
    )
    sputter = dsp.crackle(take, flare_s, [2500, 900, 60], hz=(1200, 11_000), spread_db=6) * dsp.stroke(
        take, flare_s, peak_at=0.15
    )
    parts = [
        (0.0, dsp.peak(rasp)),
        (0.8 * rasp_s, dsp.peak(sputter, -5)),
        (rasp_s, 0.4 * _flame(take, 1.8, flare_s / 2)),
    ]
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, 2.0), parts), in_s=0)


@recipe(
    "lighter",
    "flick",
    nouns=["cigarette lighter"],
    verbs=["light", "ignite", "click", "strike", "spark"],
    context=["cigarette", "candle", "flint"],
    rhythm=Once(),
    places=("room", "studio"),
    distance_m=(0.2, 0.5),
    category="FIREIgn",
)
def flick_lighter(take: Take) -> Audio:
    """A toothed wheel grinds the flint and the thumb lands on the valve, until the gas catches."""
    hood = dsp.body(take, "metal", "box", length_m=0.02, thickness_m=0.00015, damping=1, count=20)
    parts, now_s = [], 0.0
    for attempt in range(take.integer(1, 3)):
        now_s += take.between(0.35, 0.6) if attempt else 0
        spin_s = take.between(0.04, 0.07)
        teeth_s = np.arange(0, spin_s, 0.003)
        speeds = [*take.rng.uniform(0.25, 0.63, len(teeth_s)), 1]
        parts.append((now_s, dsp.hit(take, hood, speeds, by="catch", at_s=[*teeth_s, spin_s + 0.008])))
    parts.append((now_s + 0.06, dsp.peak(_flame(take, 1.4, 0.07), -14)))
    parts.append((now_s + 0.06, dsp.level(dsp.fade(take, dsp.band(take, 1.4, 6500), out_s=0.1), -40)))
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, now_s + 1.5), parts), in_s=0)
