"""Scissors, staplers, stamps and sharpeners."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Effort, Size, Spaced, Speed, Take, recipe, vary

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
