"""Cards, chips and dice."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Choice, Spaced, Speed, Take, recipe, vary

from ._handling import SNAP, handling, tabletop
from ._linkage import clack, in_turn, rubbing

Manner = Annotated[str, Choice(("riffled", "overhand"), "how they are mixed")]
_EDGE = dsp.Contact(0.00008, chatter_s=0.016, noise_db=10, sharp=True)
_SLIDING_DB = -32  # cards that slip in among the rest, beside one that snaps
_PACK = dsp.Contact(0.0003, chatter_s=0.025, noise_db=2, sharp=True)
_TABLE = ("room", "studio")


class _Pack:
    def __init__(self, take: Take) -> None:
        self.take, self.table = take, tabletop(take).scaled(ring=0.5)
        self.card = dsp.body(take, "cardboard", "plate", length_m=0.09, thickness_m=0.0005, damping=0.5, count=24)

    def cascade(self, length_s: float, top_hz: float, cards: int = 52) -> Audio:
        """Cards snap off the thumb one by one, too quickly to count, and each slaps on the last. Peaks at 1."""
        take = self.take
        flow = dsp.curve(take, length_s, [0.3, 0.7, 1, 1, 0.6]) * dsp.swell(take, length_s, rate_hz=5, depth_db=2)
        pace = np.sqrt(flow)
        snaps_s = dsp.cycle_times(take, length_s, cards * pace / (pace.mean() * length_s), jitter=0.25)
        snap = dsp.decay(take, 0.02, t60_s=take.between(0.005, 0.009), attack_s=0.0003)
        strengths = db(take.noise_rng().normal(0, 3.5, len(snaps_s)))
        snaps = dsp.scatter(take, length_s, zip(snaps_s, np.outer(strengths, snap), strict=True))
        pack_db = take.between(-3, 2)  # the air that is squeezed from between them
        edges = dsp.noise(take, length_s, {150: pack_db, 800: pack_db / 2, top_hz: 0, 9000: 0, 15_000: -7})
        return dsp.peak(dsp.fade(take, edges * (snaps + db(_SLIDING_DB)) * flow))

    def slide(self, length_s: float) -> Audio:
        """Card over card or felt. Peaks at 1."""
        take = self.take
        hiss = dsp.band(take, length_s, take.between(2000, 5000), q=0.4)
        return dsp.peak(hiss * dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.8), unsteadiness_db=2))

    def pat(self, speed: float | list[float], at_s: float | list[float] = 0.0) -> Audio:
        """It lands flat, or on its edge."""
        return dsp.hit(self.take, self.card + self.table.scaled(gain_db=-8), speed, by=_PACK, at_s=at_s)

    def riffle(self, speed: float) -> Audio:
        take = self.take
        riffle_s = take.around(blend(speed, 1.45, 0.65), 0.15)
        pushed = dsp.peak(self.slide(take.between(0.2, 0.4)), -28)
        bridge = dsp.peak(self.cascade(0.65 * riffle_s, 2400), -4) if take.chance(0.8) else pushed
        squared = self.pat([0.12, 0.1], [0.1, take.between(0.22, 0.3)])
        mixing = dsp.join(self.cascade(riffle_s, take.between(2400, 4500)), pushed, bridge, squared)
        held_s = take.seconds(mixing) + 0.4
        fingers = handling(take, held_s)
        return dsp.mix(dsp.after(take, 0.15, dsp.level(mixing)), dsp.level(fingers, -21))

    def overhand(self, speed: float) -> Audio:
        """The thumb strips off a few cards at a time, and they drop on the rest."""
        take, packets, beat_s = self.take, [], blend(speed, 0.4, 0.2)
        for number in range(take.integer(4, 8)):
            strip_s = take.between(0.5, 0.8) * beat_s
            packet = in_turn(
                take,
                (0, rubbing(take, 1.4 * strip_s, 4000, -22)),
                (0, dsp.peak(self.cascade(strip_s, 3200, cards=take.integer(7, 14)), take.between(-5, 0))),
                (strip_s, clack(take, 350, -18, t60_s=0.06, attack_s=0.003)),  # in the palm
            )
            packets.append(dsp.after(take, (number + take.between(0, 0.15)) * beat_s, packet))
        mixing = dsp.level(dsp.mix(*packets))
        return dsp.mix(mixing, dsp.level(handling(take, take.seconds(mixing) + 0.3), -22))


@recipe(
    "cards",
    "shuffle",
    nouns=["cards", "card", "playing cards", "playing card", "deck of cards", "pack of cards"],
    verbs={"riffle": {"manner": "riffled"}},
    context=["deck", "table"],
    rhythm=Spaced(gap_s=(0.1, 0.35)),
    places=_TABLE,
    distance_m=(0.3, 0.6),
    category="GAMECas",
)
def shuffle(
    take: Take, *, speed: Speed = vary(0.3, 0.7), manner: Manner = vary("riffled", "riffled", "overhand")
) -> Iterator[Audio]:
    """Two halves of the pack snap off the thumbs and cascade together, or packets drop from hand to hand."""
    pack = _Pack(take)
    while True:
        yield pack.riffle(speed) if manner == "riffled" else pack.overhand(speed)


@recipe(
    "cards",
    "deal",
    verbs=["dealt", "flick", "flip", "draw", "play", "place", "slide", "turn over", "put down", "lay", "throw"],
    context=["deck", "table", "felt", "baize"],
    rhythm=Bouts(rate_hz=(1.6, 3), events=(3, 8), rest_s=(0.4, 1)),
    places=_TABLE,
    distance_m=(0.2, 0.7),
    category="GAMECas",
)
def deal(take: Take, *, speed: Speed = vary(0.3, 0.8)) -> Iterator[Audio]:
    """One card slides off the pack, snaps past the thumb, and pats down on the table."""
    pack = _Pack(take)
    while True:
        slide_s = take.around(blend(speed, 0.16, 0.05), 0.25)
        snap = dsp.hit(take, pack.card, take.between(0.4, 1), by=_EDGE, at_s=0.9 * slide_s)
        landing = dsp.mix(pack.pat(take.between(0.4, 1)), dsp.peak(pack.slide(0.1), -22))
        yield dsp.mix(
            dsp.peak(pack.slide(slide_s), -14), snap, dsp.after(take, slide_s + take.between(0.015, 0.1), landing)
        )


@recipe(
    "cards",
    "fan",
    verbs=["fan out", "spread"],
    context=["deck", "table"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    places=_TABLE,
    distance_m=(0.2, 0.7),
    category="GAMECas",
)
def fan_cards(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Their edges tick past the thumb one by one."""
    pack = _Pack(take)
    while True:
        yield pack.cascade(take.around(blend(speed, 0.9, 0.3), 0.2), 4000, cards=take.integer(14, 28))


@recipe(
    "poker chips",
    "stack",
    nouns=["poker chips", "poker chip", "casino chips", "casino chip", "gambling chips"],
    verbs=["clink", "clatter", "click", "drop", "toss", "bet", "count", "shuffle", "place", "handle"],
    context=["table", "felt", "pile"],
    rhythm=Spaced(gap_s=(0.15, 0.8)),
    places=_TABLE,
    distance_m=(0.2, 0.7),
    category="GAMECas",
)
def stack_chips(take: Take) -> Iterator[Audio]:
    """A few clay discs drop from the fingers, and each chatters flat on the last."""
    chip = dsp.body(
        take, "ceramic", "plate", length_m=0.04, thickness_m=take.between(0.0007, 0.0011), damping=1, count=10
    )
    while True:
        drops_s = np.cumsum(take.rng.uniform(0.012, 0.06, take.integer(1, 7)))
        times_s = (drops_s[:, None] + np.array([0, 0.009, 0.015])).ravel() - drops_s[0]
        speeds = np.outer(take.rng.uniform(0.3, 1, len(drops_s)), [1, 0.5, 0.25]).ravel()
        clicks = dsp.hit(take, chip.scaled(pitch=take.around(1, 0.05), ring=0.5), speeds, by=SNAP, at_s=times_s)
        yield dsp.highpass(take, clicks, 500)  # the felt takes up the thud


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
