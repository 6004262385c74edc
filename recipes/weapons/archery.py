"""Bows, crossbows and their arrows: the draw, the release, the flight and the hit."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Speed, Take, recipe, source, vary

from ._air import passing_wake, stroke, swish
from ._fibres import creaking
from ._targets import TARGETS, Target, landing

_SHOTS = Spaced(gap_s=(0.7, 1.5))
_PLACES = ("field", "yard", "forest")
_LOOSING = ["fire", "release", "loose", "twang", "shot", "launch"]

source(
    "bow",
    nouns={word: {} for word in ("bowstring", "bow string", "bow and arrow", "archer", "archery", "recurve bow")}
    | {"longbow": {"size": 0.85}, "shortbow": {"size": 0.15}},
    usual="shoot",
    places=_PLACES,
)
source("crossbow", nouns={"arbalest": {"size": 0.9}}, usual="fire", places=_PLACES)
source("arrow", nouns=["crossbow bolt", "quarrel"], usual="hit", places=_PLACES)


def _string(take: Take, hz: float) -> dsp.Modes:
    harmonics = np.arange(1, 11)
    return dsp.Modes(hz * harmonics, t60_s=take.between(0.15, 0.3) / np.sqrt(harmonics), gain=1 / harmonics)


def _limbs(take: Take, size: float) -> dsp.Body:
    return dsp.body(take, "wood", "box", length_m=blend(size, 0.12, 0.22), damping=0.8, count=40)


def _away(take: Take, effort: float, flight_s: float) -> Audio:
    """The fletching is heard once it has cleared the bow and begun to spin, and most as it passes the listener."""
    hiss = stroke(
        take, flight_s, take.around(blend(effort, 1600, 3200), 0.15), fastest_at=take.between(0.45, 0.7), q=1.2
    )
    # The ground's echo of it comes sooner as it nears.
    hiss = dsp.pipe(take, hiss, delay_s=[0.0013, 0.001, 0.0013], feedback=0.5, damping_hz=8000)
    return dsp.peak(hiss, take.between(-7, -1))


def _quiver(take: Take, shaft: dsp.Modes) -> Audio:
    """The shaft flexes, and knocks in its hole at each swing. Peaks at 1."""
    length_s = take.between(0.35, 0.7)
    knocks_s = dsp.cycle_times(take, length_s, take.between(28, 48), jitter=0.05)
    dying_db = -40 * knocks_s / length_s + take.noise_rng().normal(0, 2, len(knocks_s))
    hole = dsp.Contact(0.0003, chatter_s=0.004, noise_db=-12, sharp=True)
    return dsp.peak(dsp.hit(take, shaft, dsp.db(dying_db), by=hole, at_s=knocks_s))


@recipe(
    "bow",
    "draw",
    verbs=["pull", "pull back", "drawn", "stretch", "tighten", "creak", "aim", "bend", "charge"],
    context=["arrow", "string", "taut", "wood"],
    rhythm=_SHOTS,
    distance_m=(0.4, 1),
    category="WEAPBow",
)
def draw(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.7)) -> Iterator[Audio]:
    """The shaft slides back over the rest, while wood and string creak ever slower under the load."""
    limbs = _limbs(take, size)
    while True:
        length_s = take.around(blend(speed, 1.4, 0.5))
        slips_hz = [take.between(25, 45), take.between(60, 110), take.between(35, 60), 12]
        slips = creaking(take, length_s, slips_hz, [0.1, 0.7, 1, 0.6])
        shaft = dsp.highpass(take, dsp.scrape(take, length_s, [0, 1, 0.7, 0.3, 0], grit=0.2), 1500)
        yield dsp.mix(dsp.peak(dsp.resonate(take, slips, limbs)), dsp.peak(shaft, -17))


@recipe(
    "bow",
    "shoot",
    verbs=_LOOSING,
    context=["arrow", "string"],
    rhythm=_SHOTS,
    distance_m=(0.6, 2),
    category="WEAPBow",
)
@recipe("arrow", "release", verbs=[*_LOOSING, "shoot"], context=["bow"], rhythm=_SHOTS, category="WEAPBow")
def release(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """The string rolls off the fingers and thumps taut, the limbs knock, and the fletching hisses away."""
    string, limbs = _string(take, take.around(blend(size, 170, 85))), _limbs(take, size)
    while True:
        stopped = dsp.hit(take, string, blend(effort, 0.5, 3), by=dsp.Contact(0.0008, chatter_s=0.08, noise_db=-2))
        thump = dsp.mix(dsp.peak(stopped), dsp.peak(dsp.hit(take, limbs, by="mallet"), take.between(-12, -5)))
        shaft = dsp.peak(dsp.burst(take, 0.3, (250, 4000), attack_s=0.01), take.between(-14, -8))  # rasps on its rest
        yield dsp.mix(thump, shaft, _away(take, effort, take.between(0.45, 0.7)))


@recipe(
    "arrow", "nock", verbs=["notch", "load", "ready"], context=["quiver", "bow"], rhythm=_SHOTS, category="WEAPArro"
)
def nock(take: Take, *, speed: Speed = vary(0.35, 0.7)) -> Iterator[Audio]:
    """A shaft is drawn from among its fellows, taps the bow, and clicks on to the string."""
    shafts = dsp.body(take, "wood", "bar", length_m=0.22, thickness_m=0.008, damping=0.6, count=9)
    while True:
        out_s = take.around(blend(speed, 0.5, 0.22))
        drawn = dsp.colour(take, dsp.scrape(take, out_s, [0, 0.7, 1, 0], grit=0.3), shafts, amount=0.5)
        taps_s = [*(take.between(0, out_s) for _ in range(4)), 1.6 * out_s]
        taps = dsp.hit(take, shafts, [0.2, 0.3, 0.15, 0.25, 0.7], by="fingernail", at_s=taps_s)
        yield dsp.mix(dsp.peak(drawn, -10), taps, dsp.hit(take, dsp.cavity(2800, q=6), by="catch", at_s=2.3 * out_s))


@recipe(
    "arrow",
    "fly",
    verbs=["whizz", "whoosh", "whistle", "pass", "miss", "flight", "swish", "zip", "fly by", "flyby"],
    context=["air"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    category="WEAPArro",
)
def fly(take: Take, *, speed: Speed = vary(0.35, 0.7)) -> Iterator[Audio]:
    """Three feathers hiss and flutter as the shaft spins past."""
    while True:
        passing_s = take.around(blend(speed, 0.08, 0.04), 0.15)
        wake = passing_wake(take, take.around(blend(speed, 1000, 2200), 0.15), passing_s=passing_s, q=3)
        yield dsp.shape(wake, dsp.flutter(take, 14 * passing_s, take.between(45, 80), depth=0.45))


@recipe(
    "arrow",
    "hit",
    verbs=["strike", "thud", "land", "impact", "thunk", "stick", "pierce", "embed"],
    context={**TARGETS, "bow": {}, "quiver": {}},
    rhythm=_SHOTS,
    distance_m=(2, 6),
    category="WEAPArro",
)
def hit(take: Take, *, speed: Speed = vary(0.35, 0.7), target: Target = "wood") -> Iterator[Audio]:
    """The fletching hisses past the ear, the point goes in, and the shaft is left quivering."""
    shaft = dsp.body(take, "wood", "bar", length_m=take.between(0.3, 0.45), thickness_m=0.008, damping=1, count=7)
    while True:
        flight_s = take.around(blend(speed, 1.1, 0.6), 0.1)
        hiss = swish(take, flight_s, tip_m_s=blend(speed, 45, 80), width_m=0.003, fastest_at=0.8)  # a vane's quill
        impact = landing(take, target, "point", weight=0.35, effort=speed)
        if target == "wood":
            boom = dsp.burst(take, take.between(0.25, 0.45), (60, take.between(300, 500)), attack_s=0.002)
            rattle = dsp.burst(take, 0.3, (300, 4000))
            quiver = dsp.peak(_quiver(take, shaft + dsp.cavity(220, q=5)), take.between(-16, -9))
            impact = dsp.mix(0.7 * impact, 0.8 * boom, 0.7 * rattle, quiver)
        yield dsp.mix(dsp.peak(hiss, take.between(0, 6)), dsp.after(take, 0.88 * flight_s, impact))


@recipe(
    "crossbow",
    "fire",
    verbs=[*_LOOSING, "shoot"],
    context=["bolt", "arrow"],
    rhythm=_SHOTS,
    distance_m=(0.6, 2),
    category="WEAPBow",
)
def crossbow(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The nut trips, a short stiff string slams along the stock, and the bolt is gone."""
    string = _string(take, take.around(blend(size, 240, 130))).scaled(ring=0.7)
    stock = dsp.body(take, "wood", "bar", length_m=blend(size, 0.4, 0.7), thickness_m=0.04, damping=0.8, count=14)
    while True:
        nut = 0.4 * dsp.hit(take, dsp.cavity(take.around(2400), q=5), by="catch")
        slam = dsp.hit(take, stock + string, by=dsp.Contact(0.0003, chatter_s=0.05, noise_db=-2, sharp=True))
        groove = dsp.peak(dsp.burst(take, 0.35, (200, 5000), attack_s=0.005), take.between(-10, -5))
        loosed = dsp.mix(dsp.saturate(slam, 2), groove, _away(take, 0.9, take.between(0.35, 0.6)))
        yield dsp.mix(nut, dsp.after(take, take.between(0.015, 0.04), loosed))


@recipe(
    "crossbow",
    "reload",
    verbs=["load", "cock", "crank", "span"],
    context=["bolt"],
    rhythm=_SHOTS,
    distance_m=(0.4, 1),
    category="WEAPBow",
)
def span(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.7)) -> Iterator[Audio]:
    """A pawl ticks ever slower as the string is wound back, the nut catches it, and a bolt is laid in."""
    limbs = _limbs(take, size)
    pawl = dsp.body(take, "metal", "bar", length_m=blend(size, 0.06, 0.12), damping=0.9, count=8)
    while True:
        wind_s = take.around(blend(speed, 1.3, 0.55))
        ticks = dsp.hit(take, pawl + limbs, 0.5, by="catch", at_s=dsp.cycle_times(take, wind_s, [18, 9], jitter=0.06))
        strain = creaking(take, wind_s, [90, 25], [0.1, 1])
        caught = dsp.hit(take, limbs + pawl, [1, 0.4], by="catch", at_s=[wind_s + 0.05, wind_s + 0.4])
        yield dsp.mix(ticks, dsp.peak(dsp.resonate(take, strain, limbs), -12), caught)
