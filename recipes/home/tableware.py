"""Dishes, cutlery, keys and coins: small hard things that ring."""

from collections.abc import Iterator, Sequence

import numpy as np

from procsynth import dsp
from procsynth.dsp import Modes, blend, db
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._contacts import clack, contacts, hump, tabletop, thud


def _settling(take: Take, first_gap_s: float, count: int) -> list[tuple[float, float]]:
    """The hits, as (seconds, dB), of one thing rocking to rest on another."""
    hits, now_s = [], 0.0
    for index in range(count):
        hits.append((now_s, take.between(-7, 0) - 2.5 * index))
        now_s += take.around(first_gap_s * 0.8**index, 0.45)
    return hits


def _jumble(take: Take, length_s: float, pieces: Sequence[Modes], rate_hz: Audio, *, clicks: float = 2.0) -> Audio:
    """Loose pieces, each of which is hit `rate_hz` times a second, and harder when more often.

    `clicks` is the height of the contacts' own noise, against the ringing.
    """
    rng, sounds = take.noise_rng(), []
    for piece in pieces:
        times_s = np.append(dsp.random_times(take, length_s, rate_hz), take.between(0.2, 0.6) * length_s)
        gains = db(rng.normal(0, 8, len(times_s))) * np.sqrt(dsp.value_at(rate_hz, times_s, length_s))
        force = contacts(take, length_s, times_s, gains, chatter_s=0.002)
        sound = dsp.mix(dsp.peak(dsp.resonate(take, force, piece)), clicks * dsp.highpass(take, force, 1000))
        sounds.append(sound * db(take.between(-6, 0)))
    return dsp.peak(dsp.mix(*sounds))


def _crockery(take: Take, size: float) -> Modes:
    lowest_hz = take.around(blend(size, 1500, 600), 0.3)
    return dsp.dense_modes(take, (lowest_hz, 12_000), t60_s=take.between(0.06, 0.18), count=16, slope_db_octave=0)


def _utensil(take: Take) -> Modes:
    ring_s = take.between(0.06, 0.18)
    return dsp.dense_modes(take, (take.between(800, 2000), 14_000), t60_s=ring_s, count=12, slope_db_octave=2)


@recipe(
    "dishes",
    "clatter",
    nouns=["dishes", "plates", "crockery", "dishware", "tableware", "pots and pans"],
    verbs=["clink", "clank", "clang", "rattle", "stack", "clack", "bang", "put away", "handle"],
    rhythm=Spaced(gap_s=(0.0, 0.25)),
    places=["kitchen"],
    distance_m=(0.6, 2),
)
def clatter_dishes(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.35, 0.8)) -> Iterator[Audio]:
    """One piece of china slides onto another, and both ring as they rock to rest on the counter."""
    pieces, counter = [_crockery(take, size) for _ in range(6)], tabletop(take)
    while True:
        pair = take.choose(*pieces) + take.choose(*pieces, _utensil(take))
        hits = _settling(take, take.between(0.03, 0.11), take.integer(2, 6))
        ringing = clack(take, pair, hits, chatter_s=0.009, top_hz=blend(effort, 3000, 10_000))
        parts = [ringing, dsp.peak(clack(take, counter, hits, top_hz=1200), take.between(-12, -3))]
        if take.chance(0.4):
            slide_s = take.between(0.1, 0.3)
            slide = dsp.resonate(take, dsp.scrape(take, slide_s, hump(take, slide_s), grit=0.8), pair)
            parts.append(dsp.after(take, hits[-1][0], dsp.peak(slide, take.between(-20, -12))))
        yield dsp.peak(dsp.mix(*parts), take.between(-9, 0))


@recipe(
    "cutlery",
    "rattle",
    nouns=["silverware", "utensils", "flatware", "forks", "spoons", "knives and forks"],
    verbs=["clink", "clatter", "clank", "clang", "jingle", "sort", "handle"],
    context=["tray"],
    rhythm=Spaced(gap_s=(0.0, 0.2)),
    places=["kitchen"],
    distance_m=(0.5, 1.5),
)
def rattle_cutlery(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A few steel pieces land on the rest in a tray, and jostle until they lie still."""
    pieces = [_utensil(take) for _ in range(9)]
    tray = dsp.dense_modes(take, (250, 3000), t60_s=0.05, count=16, slope_db_octave=0)
    while True:
        length_s = take.between(0.12, 0.45)
        jostling = blend(effort, 8, 35) * hump(take, length_s, 0.15)
        ringing = _jumble(take, length_s, [take.choose(*pieces) for _ in range(3)], jostling)
        landing = dsp.peak(clack(take, tray, _settling(take, 0.06, 3), top_hz=3000), take.between(-12, -3))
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
)
def stir(take: Take, *, size: Size = vary(0.1, 0.5), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A spoon knocks and scrapes round a cup, and swirls the drink."""
    length_s, turn_hz = take.duration_s, blend(speed, 1.8, 4.5)
    knocks_s = dsp.cycle_times(take, length_s, 2 * turn_hz, jitter=0.25)
    gains = db(take.noise_rng().normal(0, 5, len(knocks_s)))
    gains[::2] *= 0.4
    swirl = 1 + 0.8 * dsp.wobble(take, length_s, rate_hz=turn_hz)
    force = contacts(take, length_s, knocks_s, gains, chatter_s=0.002)
    force += 0.002 * dsp.scrape(take, length_s, swirl / 2, grit=0.8)
    cup = dsp.colour(
        take, force, _crockery(take, size).scaled(ring=0.6) + _utensil(take).scaled(ring=0.3, gain_db=-8), amount=0.5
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
)
def jangle_keys(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Brass keys on a ring swing together at each turn of the hand, and damp one another."""
    keys = [
        dsp.dense_modes(
            take, (take.around(blend(size, 4000, 2200), 0.25), 15_500), t60_s=0.045, count=14, slope_db_octave=1
        )
        for _ in range(6)
    ]
    while True:
        length_s = take.between(0.4, 1.1)
        swings = (0.55 + 0.45 * dsp.wobble(take, length_s, rate_hz=take.between(4, 7), unevenness=0.2)) ** 2
        shake = blend(effort, 35, 130) * swings * hump(take, length_s, 0.35, sharpness=0.6)
        # Each key lies against its neighbours in a new way, which shifts its modes.
        hanging = [key.scaled(pitch=take.around(1, 0.15)) for key in keys]
        yield dsp.peak(_jumble(take, length_s, hanging, shake, clicks=1), take.between(-5, 0))


source("coin", nouns=["penny", "dime", "nickel"], usual="drop", places=("room", "studio", "kitchen"))


def _coin(take: Take, size: float) -> Modes:
    """The modes of a free disc."""
    ratios = (1, 1.73, 2.33, 3.91, 4.11)
    return dsp.tuned_modes(
        take, take.around(blend(size, 10_000, 4500)), ratios, t60_s=take.between(0.1, 0.25), beat_hz=40
    )


def _wobbling(take: Take, length_s: float) -> list[tuple[float, float]]:
    """A disc rolling on its rim, faster and lower until it lies flat."""
    left = dsp.curve(take, length_s, [1, 0.015])
    times_s = dsp.cycle_times(take, length_s, take.between(7, 11) * left ** (-1 / 2.5), jitter=0.25)
    return [(0.0, -10.0), *((at_s, take.between(-13, -7) - 7 * at_s / length_s) for at_s in times_s)]


def _coin_on_table(take: Take, size: float, hits: Sequence[tuple[float, float]]) -> Audio:
    ringing = clack(take, _coin(take, size), hits, chatter_s=0.001)
    top = dsp.dense_modes(take, (350, 6000), t60_s=0.018, count=50, slope_db_octave=0)
    knocking = dsp.peak(clack(take, top, hits, chatter_s=0.001), take.between(-4, 3))
    whole = dsp.mix(ringing, knocking, dsp.peak(thud(take, tabletop(take)), -22))
    return dsp.fit(take, whole, min(take.duration_s, take.seconds(whole)))


@recipe(
    "coin",
    "drop",
    verbs=["fall", "toss", "flip", "land", "bounce"],
    context=["table", "floor", "counter"],
    rhythm=Once(),
    distance_m=(0.3, 1),
)
def drop_coin(take: Take, *, size: Size = vary(0.3, 0.9)) -> Audio:
    """It bounces on edge and face, ringing, then wobbles to rest."""
    bounces = _settling(take, take.between(0.08, 0.17), take.integer(4, 7))
    wobble = [
        (bounces[-1][0] + 0.04 + at_s, level_db - 3) for at_s, level_db in _wobbling(take, take.between(0.3, 1.3))
    ]
    return _coin_on_table(take, size, bounces + wobble)


@recipe("coin", "spin", verbs=["wobble", "roll"], context=["table", "floor"], rhythm=Once(), distance_m=(0.3, 1))
def spin_coin(take: Take, *, size: Size = vary(0.3, 0.9)) -> Audio:
    """It rolls on its rim, ever faster and flatter, and stops at once."""
    return _coin_on_table(take, size, _wobbling(take, min(take.between(2, 3.2), 0.85 * take.duration_s)))


@recipe(
    "coin",
    "jingle",
    names=["coin pickup"],
    nouns=["loose change"],
    verbs=["jangle", "rattle", "clink", "shake", "count", "collect", "pick up"],
    context=["pocket", "hand", "purse"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    distance_m=(0.3, 1),
)
def jingle_coins(take: Take, *, size: Size = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A handful is tossed, and each coin's ring is cut short by its neighbours."""
    coins = [_coin(take, size * take.between(0.5, 1)).scaled(ring=0.7) for _ in range(5)]
    while True:
        length_s = take.between(0.15, 0.4)
        yield _jumble(take, length_s, coins, 20 * hump(take, length_s, 0.3)) * db(take.between(-5, 0))
