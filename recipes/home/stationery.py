"""Scissors, staplers, pages, cards and dice."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Size, Spaced, Speed, Take, recipe, vary

from ._handling import RATTLE, SNAP, rustle, tabletop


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
    category="OBJOffc",
)
def cut(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Two edges slide over each other and shear fibres, the handles meet, and the blades scrape open."""
    blades = dsp.body(take, "metal", "plate", length_m=blend(size, 0.055, 0.125), damping=1, count=28).scaled(ring=0.8)
    handles = dsp.body(take, "plastic", "bar", length_m=0.1, thickness_m=0.002, damping=1, count=8).scaled(ring=0.4)
    fibres_db = take.between(-6, 4)
    while True:
        close_s, open_s = take.around(blend(size, 0.1, 0.24), 0.2), take.around(0.09, 0.2)
        closing, opening = dsp.stroke(take, close_s, peak_at=0.8), dsp.stroke(take, open_s, peak_at=0.4)
        edges = dsp.colour(take, dsp.scrape(take, close_s, closing, grit=0.8, top_hz=14_000), blades)
        fibres = dsp.crackle(take, close_s, 1200 * closing, hz=(600, 7000)) * closing
        shut = dsp.hit(take, blades + handles, [1, 0.45], by=SNAP, at_s=[0, take.between(0.004, 0.012)])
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
    category="OBJOffc",
)
def staple(take: Take) -> Iterator[Audio]:
    """The arm comes down, a staple breaks from its strip and is crimped, and the spring lifts the arm."""
    arm = dsp.body(take, "metal", "box", length_m=0.15, damping=1, count=36).scaled(ring=0.65)
    desk = tabletop(take)
    while True:
        crimp_s = take.between(0.07, 0.13)
        down = dsp.hit(take, arm, [0.16, 0.56, 1], by=RATTLE, at_s=[0, crimp_s - 0.025, crimp_s])
        up = dsp.hit(take, arm.scaled(pitch=1.1), [0.2, 0.28], by=RATTLE, at_s=[0, 0.025])
        knock = dsp.hit(take, desk, 0.56, by="fingertip")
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
    category="PAPRHndl",
)
def turn_page(take: Take, *, size: Size = vary(0.2, 0.6), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A finger slides under a leaf, which buckles as it swings over, and flaps down on the others."""
    while True:
        lift_s, swing_s = take.between(0.15, 0.35), take.around(blend(speed, 0.5, 0.2) * blend(size, 0.8, 1.6), 0.2)
        lift = rustle(take, lift_s, dsp.stroke(take, lift_s, peak_at=0.7), crispness=0.5)
        swing = rustle(
            take, swing_s, dsp.stroke(take, swing_s, peak_at=take.between(0.3, 0.7), sharpness=1.5), crispness=1
        )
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
    category="GAMECas",
)
def shuffle(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Two halves of the pack snap off the thumbs, cascade back together, and are tapped square."""
    card = dsp.body(take, "cardboard", "plate", length_m=0.09, thickness_m=0.0005, damping=0.5, count=20)
    table, pack = tabletop(take), dsp.Contact(0.0002, chatter_s=0.023, noise_db=2, sharp=True)

    def cascade(length_s: float, top_hz: float) -> Audio:
        flow = 0.3 + dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.8))
        snaps_s = dsp.cycle_times(take, length_s, 52 * flow / (flow.mean() * length_s), jitter=0.18)
        speeds = dsp.value_at(flow, snaps_s, length_s) * db(take.noise_rng().normal(0, 4, len(snaps_s)))
        edge = dsp.Contact(0.00005, chatter_s=0.016, noise_db=12, sharp=True)
        snaps = dsp.fit(take, dsp.hit(take, card, speeds, by=edge, at_s=snaps_s), length_s)
        return dsp.peak(dsp.fade(take, dsp.bandpass(take, snaps, top_hz, q=0.35)))

    while True:
        riffle_s, slide_s = take.around(blend(speed, 0.8, 0.35), 0.2), take.between(0.25, 0.45)
        slide = dsp.peak(rustle(take, slide_s, dsp.stroke(take, slide_s), crispness=0.6), -14)
        bridge = dsp.peak(cascade(0.7 * riffle_s, 2000), -5) if take.chance(0.6) else slide
        taps = dsp.hit(take, table + card, [1, 0.7], by=pack, at_s=[0, take.between(0.12, 0.2)])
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
    category="GAMEBoard",
)
def roll_dice(take: Take) -> Iterator[Audio]:
    """Two cubes click in the hand, then bounce and tumble over their edges on a table."""
    cube = dsp.body(take, "plastic", "block", length_m=0.016, thickness_m=0.016, damping=0.7)
    table = dsp.body(take, "wood", "plate", length_m=take.between(0.36, 0.63), damping=1, count=30)
    while True:
        shaken_s = np.append(0, dsp.random_times(take, 0.4, 25))
        shaken = dsp.hit(take, cube, take.rng.uniform(0.25, 1, len(shaken_s)), by="catch", at_s=shaken_s)
        # Each die has a row of bounces, which come sooner and softer.
        bounces, rng = np.tile(np.arange(9), (2, 1)), take.noise_rng()
        gaps_s = rng.uniform(0.12, 0.2, (2, 1)) * 0.85**bounces * rng.uniform(0.5, 1.4, bounces.shape)
        speeds = 0.76**bounces * rng.uniform(0.6, 1.2, bounces.shape)
        tumbling = dsp.hit(take, table + cube, speeds.ravel(), by=SNAP, at_s=np.cumsum(gaps_s, axis=1).ravel())
        yield dsp.join(0.3 * shaken, tumbling)
