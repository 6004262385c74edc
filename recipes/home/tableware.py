"""Dishes, cutlery, keys and coins: small hard things that ring."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, Contact, Modes, blend, db
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._handling import CLONK, RATTLE, SNAP, table_thud, tabletop


def _settling(take: Take, first_gap_s: float, count: int) -> tuple[Audio, Audio]:
    """The times and speeds at which one thing rocks to rest on another."""
    rocks = np.arange(count)
    gaps_s = first_gap_s * 0.8**rocks * np.exp(np.clip(take.rng.normal(0, 0.45, count), -0.9, 0.9))
    return np.cumsum(gaps_s) - gaps_s, 0.77**rocks * take.rng.uniform(0.6, 1.3, count)


def _jumble(take: Take, length_s: float, pieces: Sequence[Modes], rate_hz: Audio, *, clicks_db: float = 6.0) -> Audio:
    """Loose pieces, each of which is hit `rate_hz` times a second, and harder when more often. Peaks at 1."""
    rng, touch, sounds = take.noise_rng(), Contact(0.00003, chatter_s=0.0046, noise_db=clicks_db, sharp=True), []
    holder = dsp.cavity(500, q=1).scaled(gain_db=-10)  # the hand or the heap that they lie in
    for piece in pieces:
        times_s = np.append(dsp.random_times(take, length_s, rate_hz), take.between(0.2, 0.6) * length_s)
        speeds = db(rng.normal(0, 8, len(times_s))) * np.sqrt(dsp.value_at(rate_hz, times_s, length_s))
        sounds.append(
            dsp.hit(take, piece + holder, speeds * (take.between(1, 2) / speeds.max()), by=touch, at_s=times_s)
        )
    return dsp.peak(dsp.mix(*sounds))


def _crockery(take: Take, size: float) -> Body:
    length_m = take.around(blend(size, 0.13, 0.33), 0.3)
    return dsp.body(take, "ceramic", "plate", length_m=length_m, damping=take.between(0.75, 1), count=28)


def _utensil(take: Take) -> Body:
    length_m, damping = take.between(0.1, 0.15), take.between(0.7, 0.92)
    return dsp.body(take, "metal", "plate", length_m=length_m, thickness_m=0.002, damping=damping, count=14)


@recipe(
    "dishes",
    "clatter",
    nouns=["dishes", "plates", "crockery", "dishware", "tableware", "pots and pans"],
    verbs=["clink", "clank", "clang", "rattle", "stack", "clack", "bang", "put away", "handle"],
    rhythm=Spaced(gap_s=(0.0, 0.25)),
    places=["kitchen"],
    distance_m=(0.6, 2),
    category="FOODTware",
)
def clatter_dishes(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.35, 0.8)) -> Iterator[Audio]:
    """One piece of china slides onto another, and both ring as they rock to rest on the counter."""
    pieces, counter = [_crockery(take, size) for _ in range(6)], tabletop(take)
    glaze, foot = replace(RATTLE, touch_s=0.0001), replace(CLONK, touch_s=0.0006)
    while True:
        pair = take.choose(*pieces) + take.choose(*pieces, _utensil(take))
        times_s, speeds = _settling(take, take.between(0.015, 0.09), take.integer(2, 7))
        speeds *= blend(effort, 0.15, 5)
        ringing, knocking = (
            dsp.hit(take, thing, speeds, by=by, at_s=times_s) for thing, by in ((pair, glaze), (counter, foot))
        )
        parts = [dsp.peak(ringing), dsp.peak(knocking, take.between(-18, -7))]
        if take.chance(0.6):
            slide_s = take.between(0.1, 0.3)
            slide = dsp.resonate(take, dsp.scrape(take, slide_s, dsp.stroke(take, slide_s), grit=0.8), pair)
            parts.append(dsp.after(take, times_s[-1], dsp.peak(slide, take.between(-20, -9))))
        yield dsp.peak(dsp.mix(*parts), take.between(-14, 0))


@recipe(
    "cutlery",
    "rattle",
    nouns=["silverware", "utensils", "flatware", "forks", "spoons", "knives and forks"],
    verbs=["clink", "clatter", "clank", "clang", "jingle", "sort", "handle"],
    context=["tray"],
    rhythm=Spaced(gap_s=(0.0, 0.2)),
    places=["kitchen"],
    distance_m=(0.5, 1.5),
    category="FOODTware",
)
def rattle_cutlery(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A few steel pieces land on the rest in a tray, and jostle until they lie still."""
    pieces = [_utensil(take) for _ in range(9)]
    tray = dsp.body(take, "plastic", "box", length_m=0.2, damping=0.9, count=16)
    while True:
        length_s = take.between(0.12, 0.45)
        jostling = blend(effort, 8, 35) * dsp.stroke(take, length_s, peak_at=0.15)
        ringing = _jumble(take, length_s, [take.choose(*pieces) for _ in range(3)], jostling)
        times_s, speeds = _settling(take, 0.06, 3)
        landing = dsp.peak(dsp.hit(take, tray, speeds, by=CLONK, at_s=times_s), take.between(-12, -3))
        yield dsp.peak(dsp.mix(ringing, landing), take.between(-8, 0))


@recipe(
    "spoon",
    "stir",
    nouns=["teaspoon"],
    names=["stir"],
    context=["cup", "mug", "tea", "coffee", "glass", "bowl", "drink", "sugar", "pot"],
    rhythm=Continuous(),
    places=["kitchen"],
    distance_m=(0.3, 0.8),
    category="FOODTware",
)
def stir(take: Take, *, size: Size = vary(0.1, 0.5), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A spoon knocks and scrapes round a cup, and swirls the drink."""
    length_s, turn_hz = take.duration_s, blend(speed, 1.8, 4.5)
    knocks_s = dsp.cycle_times(take, length_s, 2 * turn_hz, jitter=0.25)
    speeds = db(take.noise_rng().normal(0, 5, len(knocks_s)))
    speeds[::2] *= 0.4
    swirl = 1 + 0.8 * dsp.wobble(take, length_s, rate_hz=turn_hz)
    both = _crockery(take, size).scaled(ring=0.6) + _utensil(take).scaled(ring=0.3, gain_db=-8)  # the drink damps them
    knocks = dsp.peak(dsp.hit(take, both, speeds, by=replace(SNAP, noise_db=9), at_s=knocks_s))
    cup = dsp.fit(take, knocks, length_s) + 0.002 * dsp.colour(
        take, dsp.scrape(take, length_s, swirl / 2, grit=0.8), both
    )
    return dsp.level(cup) + dsp.level(dsp.bubbles(take, length_s, 50 * swirl, radius_mm=(1.5, 6)), -12)


@recipe(
    "keys",
    "jangle",
    nouns=["keys", "keychain", "key ring", "keyring", "bunch of keys", "set of keys", "car keys"],
    verbs=["jingle", "rattle", "clink", "shake", "clank"],
    rhythm=Spaced(gap_s=(0.0, 0.25)),
    places=("room", "studio"),
    distance_m=(0.12, 0.4),
    category="OBJKey",
)
def jangle_keys(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Brass keys on a ring swing together at each turn of the hand, and damp one another."""
    lengths_m = [take.around(blend(size, 0.045, 0.065), 0.12) for _ in range(6)]
    keys = [dsp.body(take, "metal", "plate", length_m=m, thickness_m=0.0011, damping=0.88, count=14) for m in lengths_m]
    while True:
        length_s = take.between(0.4, 1.1)
        swings = (0.65 + 0.35 * dsp.wobble(take, length_s, rate_hz=take.between(4, 7), unevenness=0.2)) ** 2
        shake = blend(effort, 35, 130) * swings * dsp.stroke(take, length_s, peak_at=0.35, sharpness=0.6)
        # Each key lies against its neighbours in a new way, which shifts its modes.
        hanging = [key.scaled(pitch=take.around(1, 0.15)) for key in keys]
        jangle = _jumble(take, length_s, hanging, shake, clicks_db=0)
        radiates_hz = 0.5 * dsp.SPEED_OF_SOUND_M_S / max(lengths_m)  # air slips round what is under half a wave long
        yield dsp.peak(dsp.highpass(take, jangle, radiates_hz), take.between(-5, 0))


source("coin", nouns=["penny", "dime", "nickel"], usual="drop", places=("room", "studio", "kitchen"))


# Its material, the length in metres that rings, the share of its ring that is left, and its level in dB.
_SURFACES = {
    "tabletop": ("wood", 0.45, 0.5, 3),
    "tiles": ("stone", 0.25, 0.4, -1),
    "saucer": ("ceramic", 0.15, 1.5, 4),
    "tin": ("metal", 0.25, 1.5, 3),
}
Surface = Annotated[str, Choice(tuple(_SURFACES), "what it lands on")]
_ANY_SURFACE = vary("tabletop", "tabletop", "tiles", *_SURFACES)
_LANDS_ON = {"table": {"surface": "tabletop"}, "floor": {}, "counter": {}, "dish": {"surface": "saucer"}}


def _coin(take: Take, size: float) -> Modes:
    """The modes of a free disc."""
    ratios = (1, 1.73, 2.33, 3.91, 4.11)
    return dsp.tuned_modes(
        take,
        take.around(blend(size, 8500, 3200)),
        ratios,
        t60_s=take.between(0.1, 0.3),
        beat_hz=40,
    )


def _wobbling(take: Take, length_s: float) -> tuple[Audio, Audio]:
    """The times and speeds of a disc that rolls on its rim, faster and lower until it lies flat."""
    left = dsp.curve(take, length_s, [1, 0.015])
    times_s = np.append(0, dsp.cycle_times(take, length_s, take.between(9, 15) * left ** (-1 / 2.5), jitter=0.25))
    return times_s, blend(times_s / length_s, 1, 0.45) * take.rng.uniform(0.5, 1, len(times_s))


def _coin_on_table(take: Take, size: float, surface: str, times_s: Audio, speeds_m_s: Audio) -> Audio:
    material, length_m, ring, top_db = _SURFACES[surface]
    top = dsp.body(take, material, "plate", length_m=take.around(length_m, 0.15), damping=1, count=50).scaled(ring=ring)
    ringing = dsp.peak(dsp.hit(take, _coin(take, size), speeds_m_s, by=replace(SNAP, chatter_s=0.0023), at_s=times_s))
    knocking = dsp.peak(
        dsp.hit(take, top, speeds_m_s, by=replace(SNAP, touch_s=0.0001), at_s=times_s),
        top_db + take.between(-4, 3),
    )
    whole = dsp.mix(ringing, knocking, table_thud(take, -22))
    return dsp.fit(take, whole, min(take.duration_s, take.seconds(whole)))


@recipe(
    "coin",
    "drop",
    verbs=["fall", "toss", "flip", "land", "bounce"],
    context=_LANDS_ON,
    rhythm=Once(),
    distance_m=(0.3, 1),
    category="OBJCoin",
)
def drop_coin(take: Take, *, size: Size = vary(0.2, 0.9), surface: Surface = _ANY_SURFACE) -> Audio:
    """It bounces on edge and face, ringing, then wobbles to rest."""
    bounces_s, bounces = _settling(take, take.between(0.08, 0.17), take.integer(4, 7))
    wobbles_s, wobbles = _wobbling(take, take.between(0.5, 1.6))
    times_s = np.append(bounces_s, bounces_s[-1] + 0.04 + wobbles_s)
    return _coin_on_table(take, size, surface, times_s, np.append(2 * bounces, 0.85 * wobbles))


@recipe(
    "coin",
    "spin",
    verbs=["wobble", "roll"],
    context=_LANDS_ON,
    rhythm=Once(),
    distance_m=(0.3, 1),
    category="OBJCoin",
)
def spin_coin(take: Take, *, size: Size = vary(0.3, 0.9), surface: Surface = _ANY_SURFACE) -> Audio:
    """It rolls on its rim, ever faster and flatter, and stops at once."""
    return _coin_on_table(take, size, surface, *_wobbling(take, min(take.between(2, 3.2), 0.85 * take.duration_s)))


@recipe(
    "coin",
    "jingle",
    names=["coin pickup"],
    nouns=["loose change"],
    verbs=["jangle", "rattle", "clink", "shake", "count", "collect", "pick up"],
    context=["pocket", "hand", "purse"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    distance_m=(0.3, 1),
    category="OBJCoin",
)
def jingle_coins(take: Take, *, size: Size = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A handful is tossed, and each coin's ring is cut short by its neighbours."""
    coins = [_coin(take, size * take.between(0.5, 1)).scaled(ring=0.7) for _ in range(5)]
    while True:
        length_s = take.between(0.2, 0.7)
        yield _jumble(take, length_s, coins, take.between(15, 45) * dsp.stroke(take, length_s, peak_at=0.3)) * db(
            take.between(-5, 0)
        )
