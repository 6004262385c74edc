"""Chopping, frying, the kettle, and lighting a flame."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Beat, Choice, Continuous, Effort, Once, SelfTimed, Size, Take, recipe, vary

from ._handling import CLONK

_VEGETABLES = ("vegetable", "veggie", "onion", "carrot", "celery", "cucumber", "cabbage", "potato", "garlic", "herb")
# How long the blade takes through it in seconds, the band of its cells in Hz, and their level in dB.
_FLESH = {"crisp": (0.08, (700, 8000), -23), "leafy": (0.14, (1200, 11_000), -25), "tender": (0.1, (600, 6000), -33)}
# Cuts a second, the fewest and most in a run, and the level of the board's knock in dB.
_KNIFEWORK = {"dicing": ((2.4, 4), (4, 10), 0), "mincing": ((4, 5.5), (8, 20), -2), "slicing": ((1.1, 2), (3, 7), -4)}
Knifework = Annotated[str, Choice(tuple(_KNIFEWORK), "how it is cut")]
Flesh = Annotated[str, Choice(tuple(_FLESH), "what it cuts through")]
_CUT = {
    **{food: {} for food in (*_VEGETABLES, "food", "fruit", "bread", "cutting board", "chopping board", "board")},
    **{food: {"flesh": "crisp"} for food in ("onion", "carrot", "celery", "apple")},
    **{food: {"flesh": "leafy"} for food in ("cabbage", "herb", "lettuce")},
    **{food: {"flesh": "tender"} for food in ("potato", "tomato", "mushroom", "cheese")},
}


@recipe(
    "knife",
    "chop",
    nouns=["kitchen knife", "cleaver"],
    verbs={
        "cut": {},
        "slice": {"knifework": "slicing"},
        "dice": {"knifework": "dicing"},
        "mince": {"knifework": "mincing"},
    },
    context=_CUT,
    rhythm=SelfTimed(),
    places=("kitchen", "kitchen", "room"),
    distance_m=(0.25, 0.55),
    category="FOODCook",
)
def chop(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    effort: Effort = vary(0.3, 0.8),
    flesh: Flesh = vary(*_FLESH),
    knifework: Knifework = vary("dicing", "dicing", *_KNIFEWORK),
) -> Iterator[Beat]:
    """The blade bursts through cells and clacks on the board. Between runs it sweeps the pieces together."""
    (cut_s, cells_hz, crunch_db), (rate_hz, run, knock_db) = _FLESH[flesh], _KNIFEWORK[knifework]
    material, length_m = take.choose(("wood", 0.4), ("wood", 0.3), ("plastic", 0.24))
    board = dsp.body(take, material, "plate", length_m=take.around(length_m, 0.15), damping=1, count=40)
    board = board.scaled(ring=1.3)  # it touches the counter only here and there
    edge, period_s = dsp.Contact(0.0004, chatter_s=0.003, noise_db=-6, sharp=True), 1 / take.between(*rate_hz)
    counter_db = take.between(-9, -3)

    def cut(force: float) -> Audio:
        length_s = take.around(cut_s * blend(size, 0.6, 1.6) * (period_s / 0.3) ** 0.3, 0.25)
        cells = dsp.crackle(take, length_s, 250, hz=cells_hz, t60_s=0.004, spread_db=7, clumping=0.6)
        cells *= dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.8), sharpness=0.6)
        speeds = blend(force, 0.4, 2.5) * np.array([1, take.between(0.12, 0.6)])  # the tip, and then the heel
        wood = board.scaled(pitch=take.around(1, 0.03))
        knock = dsp.peak(dsp.hit(take, wood, speeds, by=edge, at_s=[0, take.between(0.004, 0.03)]))
        knock = dsp.mix(knock, dsp.peak(dsp.burst(take, 0.07, (70, 350), attack_s=0.002), counter_db))
        drawn = dsp.crackle(take, 0.6 * period_s, [200, 60, 10], hz=(500, 7000), t60_s=0.008, strength=[1, 1, 0])
        landing = dsp.mix(db(knock_db + take.between(-6, 0)) * knock, dsp.peak(drawn, take.between(-34, -25)))
        return dsp.mix(dsp.peak(cells, crunch_db + take.between(-6, 2)), dsp.after(take, 0.85 * length_s, landing))

    def sweep(length_s: float) -> Audio:
        hand = dsp.stroke(take, length_s, unsteadiness_db=2)
        scraping = dsp.colour(take, dsp.scrape(take, length_s, hand, grit=0.8), board, amount=0.3)
        return dsp.peak(dsp.highpass(take, scraping, 500), take.between(-26, -16))

    forces = dsp.moods(take, effort, spread=0.15)
    while True:
        own_s = take.around(period_s, 0.12)
        for _ in range(take.integer(*run) - 1):
            yield Beat(cut(next(forces)), take.around(own_s, 0.1))
        last, sweep_s = cut(next(forces)), take.between(0.2, 0.5)
        yield Beat(dsp.mix(last, dsp.after(take, own_s, sweep(sweep_s))), own_s + sweep_s + take.between(0.05, 0.4))


class _Fat(NamedTuple):
    bursts_hz: Span  # how many a second, from a low heat to a high one
    steam_db: float  # the hiss of those too small to tell apart
    spits_hz: Span
    spits_db: float
    bubbles_db: float  # of steam that rises through deep oil


_FATS = {
    "spitting": _Fat((600, 2500), -9, (20, 70), 3, -40),
    "searing": _Fat((2000, 6000), -4, (25, 80), 1, -40),
    "stirred": _Fat((800, 5000), -5, (20, 60), 1, -30),
    "immersed": _Fat((2000, 6000), -7, (30, 90), 0, -11),
}
Frying = Annotated[str, Choice(tuple(_FATS), "how the food lies in the fat")]


def _spatula(take: Take, pan: dsp.Modes) -> tuple[Audio, Audio]:
    """Its pushes across the pan, which peak at 1, and the gain of the sizzle as wet sides meet the metal."""
    length_s, pushes, flares = take.duration_s, [], []
    for at_s in dsp.cycle_times(take, length_s, take.between(0.7, 1.8), jitter=0.35) - take.between(0, 0.3):
        push_s = take.between(0.15, 0.4)
        rasp = dsp.colour(take, dsp.scrape(take, push_s, dsp.stroke(take, push_s), grit=0.7, top_hz=4000), pan)
        pushes.append((at_s, dsp.mix(dsp.peak(rasp, -7), dsp.hit(take, pan, take.between(0.2, 1), by=CLONK))))
        flares.append((at_s, take.between(0.3, 1.2) * dsp.decay(take, 2.5, attack_s=push_s)))
    return dsp.peak(dsp.scatter(take, length_s, pushes)), 0.7 + dsp.scatter(take, length_s, flares)


@recipe(
    "food",
    "fry",
    nouns={
        **{food: {} for food in ("bacon", "oil", "sausage", "steak", "meat", "butter", "grease")},
        **{pan: {} for pan in ("frying pan", "skillet", "wok")},
        **{fryer: {"manner": "immersed"} for fryer in ("deep fryer", "fryer")},
    },
    verbs={
        **{verb: {} for verb in ("sizzle", "cook", "grill")},
        **{verb: {"manner": "spitting"} for verb in ("crackle", "spit", "splatter")},
        **{verb: {"manner": "stirred"} for verb in ("saute", "stir fry")},
        "sear": {"manner": "searing"},
        "deep fry": {"manner": "immersed"},
    },
    names=["fry", "sizzle"],
    context=["pan", "egg", "stove", "hot", "fat", *_VEGETABLES],
    rhythm=Continuous(),
    places=["kitchen"],
    distance_m=(0.4, 1.2),
    category="FOODCook",
)
def fry(take: Take, *, effort: Effort = vary(0.1, 0.9), manner: Frying = vary("spitting", "searing", *_FATS)) -> Audio:
    """Water flashes to steam in hot fat: countless tiny bursts, flurries as juice runs out, and now and then a spit."""
    length_s, fat = take.duration_s, _FATS[manner]
    pan = dsp.dense_modes(take, (500, 11_000), t60_s=0.03, count=30, slope_db_octave=0)
    heat = dsp.swell(take, length_s, rate_hz=0.8, depth_db=take.between(0.5, 2))
    heat *= dsp.swell(take, length_s, rate_hz=14, depth_db=0.8)
    band_hz = (take.between(1500, 3000), 14_000)
    bursts = dsp.particles(take, length_s, blend(effort, *fat.bursts_hz) * heat, hz=band_hz, t60_s=0.003, spread_db=6)
    steam = dsp.noise(take, length_s, {300: -16, 1500: -8, take.between(4000, 8000): 0, 15_000: -6})
    spits = dsp.crackle(take, length_s, blend(effort, *fat.spits_hz), hz=(900, 13_000), spread_db=8, clumping=0.4)
    bubbles = dsp.bubble_cloud(take, length_s, 700, radius_mm=take.between(1.2, 2.5), ring=0.25)  # oil damps them
    fizz = (bursts + steam * db(fat.steam_db) + bubbles * db(fat.bubbles_db)) * heat
    sizzle = dsp.level(dsp.colour(take, fizz + spits * db(fat.spits_db), pan, amount=0.2))
    burner = dsp.level(dsp.noise(take, length_s, {100: 0, 400: -4, 2000: -20}), take.between(-26, -14))
    if manner != "stirred":
        return sizzle + burner
    pushes, flaring = _spatula(take, pan)
    return sizzle * flaring + burner + pushes * db(take.between(12, 20))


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
    steam = 1 - take.between(0.1, 0.6) * np.exp(-dsp.time(take, length_s) / take.between(0.5, 2))
    steam *= dsp.swell(take, length_s, rate_hz=9, depth_db=0.35)
    # The spout holds the note near its own resonance, so more steam makes it louder but only a little higher.
    note_hz = take.around(blend(size, 3200, 1400), 0.15) * steam**0.08
    note_hz *= 1 + dsp.wander(take, length_s, rate_hz=150, depth=0.003)
    note_hz *= 1 + dsp.wander(take, length_s, rate_hz=22, depth=take.between(0.003, 0.012))  # the boil shakes the jet
    whistles = np.zeros(len(steam))
    for ratio in take.choose((1,), (1,), (1, take.between(1.15, 1.5))):  # some caps have two pipes
        hz, harmonics_db = ratio * note_hz, [0, take.between(-18, -5), take.between(-28, -16), -30, -34]
        note = dsp.tone(take, length_s, hz, harmonics_db=harmonics_db) + 0.12 * dsp.band(take, length_s, hz, q=30)
        whistles += note * dsp.swell(take, length_s, rate_hz=18, depth_db=2) / ratio**3
    # Drops that are carried up the spout choke it for a moment.
    choked = dsp.jumps(take, length_s, rate_hz=14, values=[take.choose(1, 0.5, 0.15), *[1] * 9])
    whistles *= steam**3 * dsp.lag(take, choked, rise_s=0.02)
    jet = dsp.noise(take, length_s, {1000: -10, 3000: -2, 6000: 0, 14_000: -10}) * steam
    boil = dsp.bubble_cloud(take, length_s, 500, radius_mm=6, ring=0.4) + dsp.noise(take, length_s, {200: 0, 1500: -6})
    return dsp.level(whistles) + dsp.level(jet, take.between(-30, -14)) + dsp.level(boil, take.between(-36, -22))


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
