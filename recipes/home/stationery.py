"""Scissors, staplers, pages, cards and dice."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Size, Spaced, Speed, Take, recipe, vary

from ._contacts import clack, contacts, hump, rustle, tabletop, thud


@recipe(
    "scissors",
    "cut",
    nouns={"scissors": {}, "scissor": {}, "pair of scissors": {}, "shears": {"size": 0.9}},
    verbs=["snip", "trim", "clip"],
    names=["snip"],
    context=["paper", "hair", "fabric", "cloth", "cardboard"],
    rhythm=Bouts(rate_hz=(1.7, 3.2), events=(3, 8), rest_s=(0.2, 0.5)),
    places=("studio", "room"),
    distance_m=(0.12, 0.35),
)
def cut(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Two edges slide over each other and shear fibres, the handles meet, and the blades scrape open."""
    blades = dsp.dense_modes(take, (blend(size, 3200, 1400), 13_000), t60_s=0.02, count=28, slope_db_octave=2)
    handles = dsp.dense_modes(take, (300, 6000), t60_s=0.015, count=16, slope_db_octave=0)
    fibres_db = take.between(-6, 4)
    while True:
        close_s, open_s = take.around(blend(size, 0.1, 0.24), 0.2), take.around(0.09, 0.2)
        closing, opening = hump(take, close_s, 0.8), hump(take, open_s, 0.4)
        edges = dsp.colour(take, dsp.scrape(take, close_s, closing, grit=0.8, top_hz=14_000), blades)
        fibres = dsp.crackle(take, close_s, 1200 * closing, hz=(600, 7000)) * closing
        shut = clack(take, blades + handles, [(0, 0), (take.between(0.004, 0.012), -7)], chatter_s=0.002)
        back = dsp.colour(take, dsp.scrape(take, open_s, opening, grit=0.6, top_hz=12_000), blades)
        parts = [
            (0.0, dsp.peak(edges + dsp.level(fibres, fibres_db), take.between(-12, -6))),
            (0.92 * close_s, dsp.peak(shut, take.between(-5, 0))),
            (close_s + take.between(0.06, 0.12), dsp.peak(back, take.between(-22, -14))),
        ]
        yield dsp.scatter(take, close_s + open_s + 0.13, parts)


@recipe(
    "stapler",
    "staple",
    verbs=["click", "press", "punch"],
    names=["staple"],
    context=["paper", "page", "document"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=["room"],
    distance_m=(0.3, 1.0),
)
def staple(take: Take) -> Iterator[Audio]:
    """The arm comes down, a staple breaks from its strip and is crimped, and the spring lifts the arm."""
    arm, desk = dsp.dense_modes(take, (600, 10_000), t60_s=0.025, count=36, slope_db_octave=0), tabletop(take)
    while True:
        crimp_s = take.between(0.07, 0.13)
        down = clack(take, arm, [(0, -16), (crimp_s - 0.025, -5), (crimp_s, 0)], chatter_s=0.008)
        up = dsp.peak(clack(take, arm.scaled(pitch=1.1), [(0, -3), (0.025, 0)], chatter_s=0.008), -11)
        knock = dsp.peak(thud(take, desk), -5)
        yield dsp.mix(down, dsp.after(take, crimp_s, knock), dsp.after(take, crimp_s + take.between(0.13, 0.25), up))


@recipe(
    "page",
    "turn",
    nouns={"pages": {}, "book page": {}, "magazine": {"size": 0.6}},
    verbs=["flip", "leaf", "flick", "rustle", "thumb"],
    context={"book": {}, "newspaper": {"size": 1.0}, "paper": {}},
    rhythm=Spaced(gap_s=(0.2, 0.8)),
    places=("room", "studio"),
    distance_m=(0.3, 0.8),
)
def turn_page(take: Take, *, size: Size = vary(0.2, 0.6), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A finger slides under a leaf, which buckles as it swings over, and flaps down on the others."""
    while True:
        lift_s, swing_s = take.between(0.15, 0.35), take.around(blend(speed, 0.5, 0.2) * blend(size, 0.8, 1.6), 0.2)
        lift = rustle(take, lift_s, hump(take, lift_s, 0.7), crispness=0.5)
        swing = rustle(take, swing_s, hump(take, swing_s, take.between(0.3, 0.7), sharpness=1.5), crispness=1)
        flap = dsp.burst(take, 0.12, (blend(size, 220, 90), 3000), attack_s=0.008)
        parts = [(0.0, dsp.peak(lift, -14)), (0.8 * lift_s, dsp.peak(swing)), (lift_s + 0.7 * swing_s, 0.5 * flap)]
        yield dsp.scatter(take, lift_s + swing_s + 0.15, parts) * db(take.between(-4, 0))


@recipe(
    "cards",
    "shuffle",
    nouns=["cards", "card", "playing cards", "deck of cards", "pack of cards"],
    verbs=["riffle", "flick", "deal"],
    context=["deck", "table"],
    rhythm=Spaced(gap_s=(0.1, 0.35)),
    places=("room", "studio"),
    distance_m=(0.3, 0.8),
)
def shuffle(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Two halves of the pack snap off the thumbs, cascade back together, and are tapped square."""
    card, table = dsp.dense_modes(take, (400, 8000), t60_s=0.012, count=20, slope_db_octave=0), tabletop(take)

    def cascade(length_s: float, top_hz: float) -> Audio:
        flow = 0.3 + hump(take, length_s, take.between(0.3, 0.8))
        snaps_s = dsp.cycle_times(take, length_s, 52 * flow / (flow.mean() * length_s), jitter=0.18)
        gains = dsp.value_at(flow, snaps_s, length_s) * db(take.noise_rng().normal(0, 4, len(snaps_s)))
        snaps = dsp.bandpass(take, contacts(take, length_s, snaps_s, gains, chatter_s=0.006), top_hz, q=0.35)
        return dsp.peak(dsp.fade(take, dsp.colour(take, snaps, card, amount=0.25)))

    while True:
        riffle_s, slide_s = take.around(blend(speed, 0.8, 0.35), 0.2), take.between(0.25, 0.45)
        slide = dsp.peak(rustle(take, slide_s, hump(take, slide_s), crispness=0.6), -14)
        bridge = dsp.peak(cascade(0.7 * riffle_s, 2000), -5) if take.chance(0.6) else slide
        taps = clack(take, table + card, [(0, 0), (take.between(0.12, 0.2), -3)], chatter_s=0.01, top_hz=3000)
        yield dsp.join(cascade(riffle_s, take.between(2700, 5200)), slide, bridge, dsp.after(take, 0.1, 0.5 * taps))


@recipe(
    "dice",
    "roll",
    nouns=["dice"],
    verbs=["throw", "toss", "rattle", "shake", "tumble"],
    context=["table", "board"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=["room"],
    distance_m=(0.3, 1.0),
)
def roll_dice(take: Take) -> Iterator[Audio]:
    """Two cubes click in the hand, then bounce and tumble over their edges on a table."""
    cube = dsp.dense_modes(take, (2500, 11_000), t60_s=0.012, count=12, slope_db_octave=0)
    table = dsp.dense_modes(take, (take.between(200, 350), 5000), t60_s=0.025, count=30, slope_db_octave=0)
    while True:
        shaken = [(0.0, -6.0), *((at_s, take.between(-12, 0)) for at_s in dsp.random_times(take, 0.4, 25))]
        hits = []
        for _ in range(2):
            gaps_s = take.between(0.12, 0.2) * 0.85 ** np.arange(9) * take.noise_rng().uniform(0.5, 1.4, 9)
            hits += [(at_s, take.between(-6, 0) - 2.4 * index) for index, at_s in enumerate(np.cumsum(gaps_s))]
        yield dsp.join(0.3 * clack(take, cube, shaken), clack(take, table + cube, hits, chatter_s=0.001))
