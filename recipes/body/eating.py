"""Eating and drinking."""

import itertools
from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Range, Size, Spaced, Steady, Take, recipe, vary

from ._soft_things import POP, clothing, crumbs

Crispness = Annotated[float, Range(0, 1, "from soft, wet food to dry, brittle food")]
Vessel = Annotated[str, Choice(("cup", "bottle", "straw"), "what it is drunk from")]
_FOODS = {
    "food": {},
    "mouth": {},
    "apple": {"crispness": 0.65},
    "carrot": {"crispness": 0.8},
    "cracker": {"crispness": 0.9},
    "cereal": {"crispness": 0.8},
    "chip": {"crispness": 1.0},
    "crunchy": {"crispness": 0.9},
    "gum": {"crispness": 0.0},
}
_PLACES, _CLOSE_M = ("room", "studio"), (0.2, 0.5)


def _in_mouth(take: Take, sound: Audio, gape: dsp.Curve) -> Audio:
    """Through the hollows of the mouth, whose notes rise as the jaw drops (`gape` 0 to 1). Peaks at 1."""
    opening = np.asarray(gape, dtype=np.float64)
    hollows_hz = [take.around(hz) * blend(opening, 1, rise) for hz, rise in ((1000, 1.6), (2400, 1.3), (4200, 1.15))]
    return dsp.peak(dsp.bands(take, sound, hollows_hz, q=10) + 0.25 * sound)


def _breaking(take: Take, length_s: float, hz: float) -> Audio:
    """Cell walls giving way as the teeth close: a few large fractures, each with a spray of small ones. Peaks at 1."""
    closing = dsp.curve(take, length_s, [0.2, take.between(0.5, 1), 1, 0.5, 0.2, 0])
    fractures = crumbs(take, length_s, 400 * closing, hz, octaves=0.9, q=5)
    spray = 0.5 * dsp.crackle(take, length_s, 400 * closing, hz=(hz / 3, 4 * hz), t60_s=0.003, clumping=0.3)
    return dsp.peak((fractures + spray) * closing)


def _saliva(take: Take, length_s: float) -> Audio:
    """Wet films snapping as the tongue and lips part. Peaks at 1."""
    films = crumbs(take, length_s, 80, take.between(2000, 3500), octaves=0.7, q=6)
    lips = dsp.hit(take, dsp.cavity(take.around(1700, 0.3), q=5), by=POP, at_s=take.between(0.1, 0.6) * length_s)
    parting = _in_mouth(take, dsp.fade(take, films), [0.1, 1, 0.6])
    return dsp.peak(dsp.mix(parting, dsp.peak(lips, take.between(-14, 0))))


def _chews(take: Take, crispness: float, force: float) -> Iterator[Audio]:
    parted = take.between(0, 1)  # some chew with their lips apart
    jaw_db, mouthful = take.between(-28, -16), take.integer(7, 16)
    for count in itertools.cycle(range(mouthful)):
        left = crispness * blend(count / mouthful, 1, 0.4)  # each mouthful softens
        length_s, lips = take.between(0.25, 0.42), parted if count else 1.0
        cheeks_hz = take.around(blend(0.3 * force + 0.7 * lips, 4500, 15_000), 0.2)
        breaking = _in_mouth(take, _breaking(take, length_s, blend(left, 2600, 4600)), [lips, 0])
        grinding = dsp.peak(dsp.lowpass(take, breaking, [cheeks_hz, 0.6 * cheeks_hz]), blend(left, -10, 0))
        through_jaw = dsp.peak(dsp.lowpass(take, _breaking(take, length_s, 180), 400), jaw_db)
        parting = dsp.peak(_saliva(take, take.between(0.3, 0.55)), blend(parted, -16, -7) + take.between(-6, 3))
        # The tongue turns the food over, and breath goes on through the nose.
        working = dsp.shape(dsp.band(take, 0.9, take.around(700, 0.3), q=0.4), [0, 1, 1, 1, 0])
        chewed = dsp.mix(grinding, through_jaw, dsp.after(take, 0.6 * length_s, parting), dsp.level(working, -54))
        yield chewed * dsp.db(take.between(-6, 0))


@recipe(
    "person",
    "chew",
    verbs={"eat": {}, "munch": {"crispness": 0.7}, "crunch": {"crispness": 0.9}, "nibble": {}, "masticate": {}},
    names=["chew", "eat"],
    context=_FOODS,
    rhythm=Steady(rate_hz=(1.2, 2.1), jitter=0.12),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODEat",
)
def chew(take: Take, *, crispness: Crispness = vary(0.3, 1.0), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The teeth grind shut behind the cheeks, and the mouth parts wetly."""
    yield from _chews(take, crispness, effort)


@recipe(
    "person",
    "bite",
    verbs=["chomp", "bite into"],
    names=["bite"],
    context=_FOODS,
    rhythm=Spaced(gap_s=(0.25, 0.5)),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODEat",
)
def bite(take: Take, *, crispness: Crispness = vary(0.6, 1.0), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The front teeth sink in with the lips open, a piece breaks off, and it is chewed."""
    while True:
        sink_s = take.around(blend(crispness, 0.35, 0.15), 0.2)
        sinking = dsp.peak(_breaking(take, sink_s, blend(crispness, 1500, 3500)), -5)
        broken = dsp.after(take, 0.6 * sink_s, _breaking(take, 0.13, blend(crispness, 1200, 2800)))
        chews = zip((0.7, 1.25), _chews(take, crispness, effort), strict=False)
        yield dsp.mix(sinking, broken, *(dsp.after(take, take.around(at_s, 0.05), 0.4 * one) for at_s, one in chews))


def _swallow(take: Take, size: float) -> Audio:
    """The ear tubes click open, the mouthful drops with a bubble of air, and the throat reopens."""
    hz = take.around(blend(size, 460, 220), 0.22)
    pockets = take.integer(2, 5)  # the air goes down in more than one piece
    at_s = 0.05 + np.cumsum(take.rng.uniform(0.012, 0.06, pockets))
    notes_hz = hz * np.geomspace(0.7, take.between(1.4, 2.6), pockets)
    gains = dsp.db(take.rng.uniform(-12, 0, pockets))
    glug = dsp.grains(take, 0.45, at_s, hz=notes_hz, t60_s=16 / notes_hz, gain=gains, rise=take.between(0.1, 0.6))
    squeeze_s = take.between(0.12, 0.28)
    squeeze = _in_mouth(take, dsp.shape(crumbs(take, squeeze_s, 260, 4 * hz, q=6), [0, 0.5, 1, 0.3, 0]), [0.6, 0])
    click = dsp.hit(take, dsp.cavity(take.around(2200, 0.2), q=4), take.between(0.15, 0.7), by=POP)
    reopening = dsp.after(take, take.between(0.22, 0.36), dsp.peak(_saliva(take, 0.14), take.between(-20, -7)))
    throat = dsp.level(clothing(take, 0.7), -46)
    return dsp.mix(click, throat, dsp.peak(glug, -3), squeeze * dsp.db(take.between(-10, -1)), reopening)


def _suck(take: Take, length_s: float, wetness: float) -> Audio:
    """Air drawn in over liquid, which flutters in the gap between the lips."""
    flutter = dsp.swell(take, length_s, rate_hz=take.between(70, 120), depth_db=blend(wetness, 2, 5))
    lips_hz = [take.between(800, 1600), take.between(1300, 2600), take.between(1400, 3200)]
    air = dsp.band(take, length_s, lips_hz, q=4) + 0.4 * dsp.band(take, length_s, 4500, q=1.5)
    froth = dsp.bubbles(take, length_s, 350, radius_mm=(0.7, 3.5))
    return dsp.peak(dsp.shape(dsp.level(air * flutter) + 0.4 * wetness * froth, [0, 0.7, 1, 0.9, 0.7, 0]))


def _drawn(take: Take, vessel: str, air_hz: float) -> Audio:
    """What the vessel does as a mouthful leaves it. The air in a bottle grows, so `air_hz` sinks."""
    if vessel == "bottle":
        gulps_s = [0.0, take.between(0.07, 0.13)]
        glugs = dsp.grains(take, 0.3, gulps_s, hz=[air_hz, 1.1 * air_hz], t60_s=0.12, gain=[1, 0.6], rise=0.25)
        return dsp.mix(
            dsp.peak(glugs, -3), dsp.peak(dsp.fade(take, dsp.bubbles(take, 0.25, 90, radius_mm=(1, 5))), -11)
        )
    if vessel == "straw":
        return dsp.peak(dsp.pipe(take, _suck(take, 0.22, 0.8), delay_s=0.0012, feedback=0.7), take.between(-14, -6))
    return dsp.peak(_suck(take, 0.12, 0.3), take.between(-28, -16))


_DRINKS = ["water", "tea", "coffee", "juice", "beer", "soda", "milk", "soup", "noodle", "straw", "drink"]


@recipe(
    "person",
    "gulp",
    verbs=["drink", "swallow", "chug", "guzzle"],
    names=["gulp", "drink"],
    context={**{word: {} for word in _DRINKS}, **{word: {"vessel": word} for word in ("cup", "bottle", "straw")}},
    rhythm=Steady(rate_hz=(0.8, 1.7), jitter=0.12),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODDrnk",
)
def gulp(
    take: Take, *, size: Size = vary(0.3, 0.8), vessel: Vessel = vary("cup", "cup", "bottle", "straw")
) -> Iterator[Audio]:
    """One mouthful after another going down, with a little air through the nose between them."""
    air_hz = take.between(260, 420)
    for mouthful in itertools.cycle(range(8)):
        drawn = _drawn(take, vessel, air_hz * 0.95**mouthful)
        nose = dsp.shape(dsp.band(take, 0.22, take.around(1700), q=1.2), [0, 1, 0.5, 0])
        swallowed = dsp.mix(
            _swallow(take, size), dsp.after(take, take.between(0.3, 0.42), dsp.peak(nose, take.between(-34, -20)))
        )
        yield dsp.peak(dsp.mix(drawn, dsp.after(take, 0.1, swallowed)), take.between(-6, 0))


@recipe(
    "person",
    "sip",
    names=["sip"],
    context=_DRINKS,
    rhythm=Spaced(gap_s=(0.5, 1.1)),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODDrnk",
)
def sip(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A short, airy pull at the rim, and a small swallow."""
    wetness, pull_s, swallow_db = take.between(0.1, 0.9), take.between(0.18, 0.5), take.between(-16, -3)
    while True:
        pull = _suck(take, take.around(pull_s, 0.3), wetness)
        lips = dsp.peak(_saliva(take, 0.15), take.between(-28, -16))
        yield dsp.join(pull, dsp.silence(take, take.between(0.1, 0.5)), dsp.db(swallow_db) * _swallow(take, size), lips)


@recipe(
    "person",
    "slurp",
    names=["slurp"],
    context=_DRINKS,
    rhythm=Spaced(gap_s=(0.25, 0.7)),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODDrnk",
)
def slurp(take: Take, *, effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A long, bubbling pull, and a smack of the lips."""
    while True:
        yield dsp.join(_suck(take, take.between(0.45, 1.0), effort), dsp.peak(_saliva(take, 0.2), -9))
