"""Bags, boxes, buckles and umbrellas."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Material, Once, Size, Spaced, Speed, Take, play, recipe, source, vary

from ._handling import RATTLE, rustle

_INDOORS = ("room", "studio")

source(
    "pouch",
    is_a="bag",
    nouns={
        **{name: {"size": 0.55} for name in ("coin pouch", "leather pouch", "handbag")},
        **{name: {} for name in ("satchel", "knapsack", "rucksack", "saddlebag", "inventory bag", "leather bag")},
    },
    usual="open",
    settings={"material": "cloth"},
    places=_INDOORS,
    category="OBJBag",
)


def _stirred(take: Take, material: str, length_s: float) -> Audio:
    """Its walls are pulled about. Peaks at 1."""
    walls = play(take, length_s, "object", "rustle", material=material, size=0.65, effort=0.8)
    return dsp.peak(walls * dsp.stroke(take, length_s, peak_at=take.between(0.25, 0.7)))


def _flop(take: Take, size: float) -> Audio:
    """A flap or a slack side falls, and pushes the air. Peaks at 1."""
    puff = dsp.burst(take, take.between(0.1, 0.18), (60, take.around(blend(size, 900, 300), 0.2)), attack_s=0.012)
    return dsp.peak(dsp.mix(puff, dsp.peak(dsp.burst(take, 0.06, (500, 6000), attack_s=0.008), -14)))


def _buckle(take: Take, length_s: float) -> Audio:
    """Its loose tongue clinks on its frame. Peaks at 1."""
    frame = dsp.body(take, "metal", "bar", length_m=take.between(0.04, 0.06), thickness_m=0.002, damping=0.6, count=5)
    times_s = np.append(0, dsp.random_times(take, length_s, 16, clumping=0.5))
    return dsp.peak(dsp.hit(take, frame, take.rng.uniform(0.2, 1, len(times_s)), by="catch", at_s=times_s))


@recipe("bag", "open", context=["flap"], rhythm=Once(), places=_INDOORS, distance_m=(0.2, 0.8), category="OBJBag")
def open_bag(
    take: Take, *, material: Material = "cloth", size: Size = vary(0.4, 0.8), speed: Speed = vary(0.4, 0.8)
) -> Audio:
    """Its mouth is pulled wide, and its flap falls back."""
    pull_s = take.around(blend(speed, 0.8, 0.25), 0.2)
    parts = [_stirred(take, material, pull_s), dsp.after(take, 0.8 * pull_s, 0.5 * _flop(take, size))]
    if material == "cloth" and take.chance(0.6):
        parts.append(dsp.peak(_buckle(take, 0.6 * pull_s), take.between(-14, -5)))
    return dsp.mix(*parts, dsp.after(take, pull_s, 0.5 * _stirred(take, material, 0.6 * pull_s)))


@recipe(
    "bag",
    "close",
    verbs=["shut"],
    context=["flap"],
    rhythm=Once(),
    places=_INDOORS,
    distance_m=(0.2, 0.8),
    category="OBJBag",
)
def close_bag(
    take: Take, *, material: Material = "cloth", size: Size = vary(0.4, 0.8), speed: Speed = vary(0.4, 0.8)
) -> Audio:
    """Its flap is thrown over, and pulled tight."""
    pull_s = take.around(blend(speed, 0.5, 0.18), 0.2)
    tightening = 0.8 * _stirred(take, material, pull_s)
    if material == "cloth" and take.chance(0.6):
        tightening = dsp.mix(tightening, dsp.after(take, 0.6 * pull_s, 0.4 * _buckle(take, 0.1)))
    flap = dsp.mix(0.6 * _stirred(take, material, 0.2), dsp.after(take, 0.14, 0.6 * _flop(take, size)))
    return dsp.mix(flap, dsp.after(take, 0.25, tightening))


@recipe(
    "bag",
    "rummage",
    verbs=["search", "dig through", "loot", "unpack", "pack"],
    rhythm=Spaced(gap_s=(0.0, 0.1)),
    places=_INDOORS,
    distance_m=(0.3, 1),
    category="OBJBag",
)
def rummage(take: Take, *, material: Material = vary("cloth", "paper", "plastic")) -> Iterator[Audio]:
    """A hand stirs its walls, and small things knock together inside."""
    things = [
        dsp.body(take, stuff, "box", length_m=take.between(0.05, 0.15), damping=0.9, count=16)
        for stuff in ("plastic", "wood", "metal")
    ]
    while True:
        length_s = take.between(0.35, 0.9)
        knocks_s = np.append(0.3 * length_s, dsp.random_times(take, length_s, 9, clumping=0.5))
        knocks = dsp.hit(
            take, take.choose(*things), take.rng.uniform(0.1, 0.8, len(knocks_s)), by=RATTLE, at_s=knocks_s
        )
        yield dsp.mix(take.between(0.4, 1) * _stirred(take, material, length_s), 0.5 * dsp.lowpass(take, knocks, 2000))


@recipe(
    "belt buckle",
    "fasten",
    nouns=["buckle", "strap buckle"],
    verbs=["buckle", "unbuckle", "unfasten", "undo", "jingle", "clink", "tighten"],
    context=["belt", "strap"],
    rhythm=Once(),
    places=_INDOORS,
    distance_m=(0.2, 0.7),
    category="OBJFash",
)
def fasten(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The strap slides through the clinking frame, creaks tight, and the tongue drops into its hole."""
    pull_s = min(take.around(blend(speed, 0.8, 0.3), 0.2), 0.3 * take.duration_s)
    pull = dsp.stroke(take, pull_s)
    creak = dsp.bandpass(take, dsp.stick_slip(take, pull_s, 30 + 150 * pull, pressure=pull, irregularity=0.25), 1200)
    strap = dsp.mix(dsp.peak(rustle(take, pull_s, pull, crispness=0.2), -12), dsp.peak(creak, -16))
    return dsp.mix(
        0.7 * _buckle(take, 0.3), dsp.after(take, 0.2, strap), dsp.after(take, 0.25 + pull_s, _buckle(take, 0.15))
    )


@recipe(
    "box",
    "open",
    verbs=["unbox", "unpack", "close", "shut"],
    context=["flap", "lid"],
    rhythm=Once(),
    places=_INDOORS,
    distance_m=(0.4, 1.2),
    category="OBJCont",
)
def open_box(take: Take, *, material: Material = "cardboard", size: Size = vary(0.55, 0.75)) -> Audio:
    """Its flaps or its lid rub past their edges and spring free, and the hollow box booms."""
    box = dsp.body(take, material, "box", length_m=blend(size, 0.02, 1.6), damping=0.9, count=48)
    parts, now_s = [], 0.0
    for _ in range(take.integer(2, 4) if material == "cardboard" else 1):
        rub_s = min(take.between(0.15, 0.45), 0.15 * take.duration_s)
        moving = dsp.stroke(take, rub_s, peak_at=0.75, unsteadiness_db=2)
        rubbing = dsp.scrape(take, rub_s, moving, top_hz=4000) + 0.25 * dsp.stick_slip(
            take, rub_s, 40 + 200 * moving, pressure=moving, irregularity=0.2
        )
        freed = dsp.hit(take, box, take.between(0.4, 1), by=dsp.Contact(0.0007, 0.05, 0, sharp=True), at_s=0.95 * rub_s)
        parts.append(dsp.after(take, now_s, dsp.mix(dsp.peak(dsp.colour(take, rubbing, box, amount=0.6), -6), freed)))
        now_s += take.between(1.1, 1.6) * rub_s
    return dsp.mix(*parts)


@recipe(
    "umbrella",
    "open",
    nouns=["parasol"],
    verbs=["pop open", "put up", "unfurl"],
    rhythm=Once(),
    places=("room", "yard", "street"),
    distance_m=(0.5, 1.5),
    category="OBJUmbr",
)
def open_umbrella(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.4, 0.9)) -> Audio:
    """A catch lets go, the runner slides up among ticking ribs, and the canopy snaps taut."""
    rise_s = take.around(blend(speed, 0.7, 0.2), 0.15)
    rising = dsp.stroke(take, rise_s, peak_at=0.85)
    shaft = dsp.body(take, "metal", "tube", length_m=0.3, thickness_m=0.01, damping=1, count=24)
    ribs = dsp.particles(take, rise_s, 50 * rising, hz=(2000, 8000), t60_s=0.02)
    canopy = dsp.hit(take, dsp.cavity(blend(size, 180, 90), q=2), by=dsp.Contact(0.002, 0.12, noise_db=0))
    taut = dsp.mix(canopy, 0.5 * _flop(take, 0.1), dsp.hit(take, shaft, 0.4, by="catch", at_s=0.02))
    opening = dsp.mix(dsp.peak(rustle(take, rise_s, rising, crispness=0.4), -4), dsp.peak(ribs, -16))
    return dsp.mix(dsp.hit(take, shaft, 0.3, by="catch"), opening, dsp.after(take, 0.92 * rise_s, taut))
