"""Eating and drinking."""

import itertools
from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Range, Size, Spaced, Steady, Take, recipe, vary

from ._soft_things import FLOP, POP, clothing, crumbs

Crispness = Annotated[float, Range(0, 1, "from soft, wet food to dry, brittle food")]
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


def _breaking(take: Take, length_s: float, hz: float) -> Audio:
    """Cell walls giving way as the teeth close."""
    closing = dsp.curve(take, length_s, [0, take.between(0.5, 1), 1, 0.3, 0.1, 0])
    return dsp.peak(closing * crumbs(take, length_s, 300 * closing, hz, octaves=1.0, q=5))


def _saliva(take: Take, length_s: float) -> Audio:
    """Wet films snapping as the tongue and lips part."""
    films = crumbs(take, length_s, 90, take.between(2000, 3500), octaves=0.6, q=10)
    lips = dsp.hit(take, dsp.cavity(take.around(1700, 0.3), q=5), by=POP, at_s=take.between(0.1, 0.6) * length_s)
    return dsp.peak(dsp.mix(dsp.peak(dsp.fade(take, films)), dsp.peak(lips, take.between(-14, 2))))


def _chews(take: Take, crispness: float, force: float) -> Iterator[Audio]:
    for count in itertools.cycle(range(14)):
        left = crispness * blend(count / 14, 1, 0.4)  # each mouthful softens
        cheeks_hz = take.around(blend(force, 4000, 9000), 0.2)
        grinding = dsp.lowpass(take, _breaking(take, take.between(0.18, 0.3), blend(left, 1900, 4000)), cheeks_hz)
        jaw = 0.06 * dsp.hit(take, dsp.cavity(take.around(160), q=1.5), by=FLOP)
        parting = dsp.after(take, take.between(0.2, 0.3), dsp.peak(_saliva(take, 0.3), blend(left, -10, -20)))
        yield dsp.mix(
            dsp.peak(grinding, blend(left, -10, 0) + take.between(-4, 0)),
            jaw,
            parting,
            dsp.level(clothing(take, 0.8), -56),
        )


@recipe(
    "person",
    "chew",
    verbs={"eat": {}, "munch": {"crispness": 0.7}, "crunch": {"crispness": 0.9}, "nibble": {}, "masticate": {}},
    names=["chew", "eat"],
    context=_FOODS,
    rhythm=Steady(rate_hz=(1.4, 1.9), jitter=0.07),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODEat",
)
def chew(take: Take, *, crispness: Crispness = vary(0.45, 0.95), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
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
    hz = take.around(blend(size, 420, 220), 0.15)
    at_s = [0.06, take.between(0.075, 0.1), take.between(0.13, 0.2)]
    glug = dsp.grains(
        take, 0.35, at_s, hz=[0.6 * hz, hz, 1.7 * hz], t60_s=[0.06, 0.07, 0.04], gain=[0.7, 1, 0.4], rise=0.4
    )
    squeeze = dsp.shape(crumbs(take, 0.22, 260, 3 * hz, q=8), [0, 0.5, 1, 0.3, 0])
    click = dsp.hit(take, dsp.cavity(take.around(2200, 0.2), q=4), 0.32, by=POP)
    throat = dsp.level(clothing(take, 0.7), -40)
    return dsp.mix(
        click,
        throat,
        dsp.peak(glug, -3),
        dsp.peak(squeeze, -3),
        dsp.after(take, 0.25, dsp.peak(_saliva(take, 0.12), -19)),
    )


def _suck(take: Take, length_s: float, wetness: float) -> Audio:
    """Air drawn in over liquid, which flutters in the gap between the lips."""
    flutter = dsp.swell(take, length_s, rate_hz=take.between(70, 120), depth_db=blend(wetness, 2, 5))
    lips_hz = [take.between(900, 1400), take.between(1800, 2800)]
    air = dsp.band(take, length_s, lips_hz, q=4) + 0.4 * dsp.band(take, length_s, 4500, q=1.5)
    froth = dsp.bubbles(take, length_s, 350, radius_mm=(0.7, 3.5))
    return dsp.peak(dsp.shape(dsp.level(air * flutter) + 0.4 * wetness * froth, [0, 0.7, 1, 0.9, 0.7, 0]))


_DRINKS = ["water", "tea", "coffee", "juice", "beer", "soda", "milk", "soup", "noodle", "straw"]


@recipe(
    "person",
    "gulp",
    verbs=["drink", "swallow", "chug", "guzzle"],
    names=["gulp", "drink"],
    context=_DRINKS,
    rhythm=Steady(rate_hz=(1.1, 1.6), jitter=0.08),
    places=_PLACES,
    distance_m=_CLOSE_M,
    category="FOODDrnk",
)
def gulp(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """One mouthful after another going down, with a little air through the nose between them."""
    while True:
        nose = dsp.shape(dsp.band(take, 0.22, take.around(1700), q=1.2), [0, 1, 0.5, 0])
        yield dsp.peak(dsp.mix(_swallow(take, size), dsp.after(take, 0.36, dsp.peak(nose, -28))), take.between(-4, 0))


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
    while True:
        pull = _suck(take, take.between(0.2, 0.4), 0.3)
        yield dsp.join(pull, dsp.silence(take, take.between(0.2, 0.4)), 0.5 * _swallow(take, size))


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
