"""Scissors, staplers, stamps and sharpeners."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Effort, Size, Spaced, Speed, Take, recipe, vary

from ._handling import RATTLE, rustle, tabletop
from ._linkage import in_turn, rattle, rubbing


@recipe(
    "scissors",
    "cut",
    nouns={"scissors": {}, "scissor": {}, "pair of scissors": {}, "shears": {"size": 0.9}},
    verbs=["snip", "trim", "clip"],
    names=["snip"],
    context=["paper", "hair", "fabric", "cloth", "cardboard"],
    rhythm=Bouts(rate_hz=(1.7, 3.2), events=(3, 8), rest_s=(0.2, 0.5)),
    places=("studio", "room"),
    distance_m=(0.08, 0.25),
    category="OBJOffc",
)
def cut(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Two edges slide over each other and shear fibres, the handles meet, and the blades scrape open."""
    edge_hz, handle_hz = take.around(blend(size, 8000, 4000), 0.15), take.between(900, 2200)
    blades = dsp.assembly(take, {1200: -18, edge_hz: 0, 15_000: -7}, t60_s=take.between(0.03, 0.08))
    handles = dsp.assembly(take, {150: -14, handle_hz: 0, 5000: -4, 14_000: -10}, t60_s=0.02)
    fibres_db, sheet_db = take.between(-18, -4), take.between(-64, -48)
    while True:
        close_s, open_s = take.around(blend(size, 0.09, 0.24), 0.25), take.around(0.11, 0.25)
        closing = dsp.stroke(take, close_s, peak_at=take.between(0.6, 0.9), unsteadiness_db=2)
        opening = dsp.stroke(take, open_s, peak_at=0.4, unsteadiness_db=2)
        edges = dsp.resonate(take, dsp.scrape(take, close_s, closing, grit=0.7, top_hz=14_000), blades)
        fibres = dsp.crackle(take, close_s, 900 * closing, hz=(300, 6000), spread_db=6) * closing
        back = dsp.resonate(take, dsp.scrape(take, open_s, opening, grit=0.6, top_hz=12_000), blades)
        parted_s, length_s = close_s + take.between(0.05, 0.12), close_s + open_s + 0.2
        sheet = rustle(take, length_s, dsp.stroke(take, length_s, sharpness=0.4), crispness=0.6)
        parts = [
            (0.0, dsp.peak(dsp.mix(dsp.level(edges), dsp.level(fibres, fibres_db)), take.between(-15, -7))),
            (0.92 * close_s, dsp.peak(rattle(take, handles + blades, [(0, 1)], 0.012), take.between(-7, 0))),
            (parted_s, dsp.peak(back, take.between(-22, -12))),
            (parted_s + open_s, dsp.peak(rattle(take, handles, [(0, 1)], 0.02), take.between(-30, -16))),
            (0.0, dsp.level(sheet, sheet_db)),
        ]
        yield dsp.scatter(take, length_s, parts)


@recipe(
    "stapler",
    "staple",
    verbs=["click", "press", "punch"],
    names=["staple"],
    context=["paper", "page", "document"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=("room", "studio"),
    distance_m=(0.15, 0.6),
    category="OBJOffc",
)
def staple(take: Take) -> Iterator[Audio]:
    """The arm comes down, a staple breaks from its strip and is crimped, and the spring lifts the arm."""
    radiated_db = {200: -16, take.between(700, 1400): -4, take.between(2500, 5500): 0, 15_000: -12}
    arm, desk = dsp.assembly(take, radiated_db, t60_s=take.between(0.02, 0.05)), tabletop(take)
    desk_db = take.between(-20, -3)  # held in the hand, or pressed on the desk
    while True:
        crimp_s, lifted_s = take.between(0.07, 0.2), take.between(0.13, 0.3)
        crimping = [(0, take.between(0.1, 0.3)), (crimp_s - take.between(0.02, 0.05), 0.6), (crimp_s, 1)]
        lifting = [(0, take.between(0.1, 0.3)), (take.between(0.02, 0.05), take.between(0.2, 0.5))]
        yield in_turn(
            take,
            (0, rattle(take, arm, crimping, 0.02)),
            (0, rubbing(take, crimp_s + lifted_s, 3000, -30)),
            (crimp_s, dsp.peak(dsp.hit(take, desk, by="fingertip"), desk_db)),
            (crimp_s + lifted_s, rattle(take, arm.scaled(pitch=1.1), lifting, 0.03)),
        )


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
