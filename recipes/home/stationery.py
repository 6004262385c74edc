"""Scissors, staplers, stamps and sharpeners."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Effort, Size, Spaced, Speed, Take, recipe, vary

from ._handling import RATTLE, rustle, tabletop
from ._linkage import clack, in_turn, rubbing


@recipe(
    "scissors",
    "cut",
    nouns={"scissors": {}, "scissor": {}, "pair of scissors": {}, "shears": {"size": 0.9}},
    verbs=["snip", "trim", "clip"],
    names=["snip"],
    context=["paper", "hair", "fabric", "cloth", "cardboard"],
    rhythm=Bouts(rate_hz=(1.7, 3.2), events=(3, 8), rest_s=(0.2, 0.5)),
    places=("studio", "room"),
    distance_m=(0.1, 0.25),
    category="OBJOffc",
)
def cut(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Two edges slide over each other and shear fibres, the handles meet, and the blades scrape open."""
    blades = dsp.body(take, "metal", "plate", length_m=blend(size, 0.055, 0.125), damping=1, count=28).scaled(ring=0.8)
    edge_hz, shearing_db = take.around(blend(size, 6500, 4000)), take.between(-18, -11)
    while True:
        close_s, open_s = take.around(blend(size, 0.11, 0.24), 0.2), take.around(0.13, 0.2)
        closing = rubbing(take, close_s, edge_hz, shearing_db, [0, 0.2, 0.5, 1, 0.5], q=0.8)
        opening = rubbing(take, open_s, edge_hz, take.between(-24, -17), [0, 1, 0.6, 0])
        yield in_turn(
            take,
            (0, dsp.colour(take, closing, blades, amount=0.7)),
            (0, rubbing(take, close_s + open_s + 0.1, 900, -36)),  # fingers in the handles
            (0.9 * close_s, clack(take, 0.7 * edge_hz, take.between(-4, 0))),
            (0.9 * close_s, clack(take, 400, -20, t60_s=0.06)),
            (close_s + take.between(0.05, 0.1), dsp.colour(take, opening, blades, amount=0.7)),
        )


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
    "rubber stamp",
    "stamp",
    nouns=["ink stamp", "date stamp"],
    verbs=["thump", "press"],
    context=["paper", "document", "passport", "desk"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    places=["room"],
    distance_m=(0.3, 1.2),
    category="OBJOffc",
)
def stamp(take: Take, *, effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """It thumps the paper and the desk, its handle rattles, and the rubber peels away."""
    desk, pad = tabletop(take), dsp.Contact(0.0014, chatter_s=0.04, noise_db=0, sharp=True)
    handle = dsp.body(take, take.choose("wood", "plastic", "metal"), "box", length_m=0.08, damping=1, count=20)
    while True:
        speed_m_s = blend(effort, 0.5, 3) * take.between(0.7, 1)
        thump = dsp.peak(dsp.hit(take, desk, speed_m_s, by=pad))
        peeling = dsp.peak(rustle(take, 0.07, dsp.stroke(take, 0.07), crispness=0.6), -22)
        lifted_s = take.between(0.1, 0.25)
        rattle = dsp.hit(take, handle, [0.3, 0.1], by=RATTLE, at_s=[0.003, lifted_s])
        yield dsp.mix(thump, rattle, dsp.after(take, lifted_s, peeling))


@recipe(
    "pencil",
    "sharpen",
    nouns=["pencil sharpener"],
    rhythm=Spaced(gap_s=(0.08, 0.3)),
    distance_m=(0.15, 0.5),
    category="OBJWrite",
)
def sharpen(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """One twist: a blade peels cedar and grinds the lead, and bites harder on each flat of the pencil."""
    holder = dsp.body(take, "plastic", "box", length_m=take.between(0.03, 0.06), damping=1, count=16)
    while True:
        twist_s = take.around(blend(speed, 0.6, 0.25), 0.15)
        wrist = dsp.stroke(take, twist_s, sharpness=0.6) * (1 + 0.35 * dsp.wobble(take, twist_s, rate_hz=3 / twist_s))
        peeling = dsp.bandpass(take, dsp.scrape(take, twist_s, wrist, grit=0.75), 2200, q=0.4)
        yield dsp.fade(take, dsp.colour(take, peeling, holder, amount=0.4)) * db(take.between(-4, 0))
