"""A horse's gaits, on any ground."""

import itertools
from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Steady, Take, recipe, vary

from ._ground import RUSTLING_GROUNDS, Footfall, Ground, surface
from ._soft_things import Clothes

_HOOVES = {"hoof": {}, "hooves": {}, "hoofbeat": {}, "horseshoe": {}, "footstep": {}, **RUSTLING_GROUNDS}
_PLACES = ("street", "yard", "field")
# A hoof drives through a thin, loose layer, and claps on the bed under it.
_BEDS_DB = {"gravel": -1.0, "leaves": -8.0}


def _hoofbeats(take: Take, ground: str, size: float, force: float, accents_db: tuple[float, ...]) -> Iterator[Audio]:
    """Each hoof is a cup of horn that claps shut on the ground, heel and then toe."""
    underfoot, tack = surface(take, ground), Clothes(take)
    cup_hz = take.around(blend(size, 1100, 650), 0.12)
    hooves_hz = [take.around(cup_hz, 0.2) for _ in accents_db]

    horn_db = 5 + 0.8 * _BEDS_DB.get(ground, underfoot.sole_db)
    fall = Footfall(0.0004, 0.05, blend(size, 0.7, 1.0))
    # The ground and the tack are costly and lie under the clop, so a few of their answers are reused.
    stirred = [dsp.mix(underfoot.answer(fall), tack.move(0.45, -42)) for _ in range(9)]
    skids = [dsp.crackle(take, 0.08, 300, hz=(700, 5000)) for _ in range(5)]

    speed_m_s, shoe_db = blend(force, 1, 3), blend(force, -13, -7)
    # From a clean road on solid ground to a gritty lane that thuds.
    weight_db, skid_db, cup_q = take.between(-26, -10), take.between(-34, -18), take.between(3.5, 6)
    for hz, accent_db in itertools.cycle(zip(hooves_hz, accents_db, strict=True)):
        cup = dsp.cavity(take.around(1.05 * hz, 0.14), q=take.around(cup_q, 0.2))
        shoe = dsp.Contact(0.00018, chatter_s=take.between(0.02, 0.045), noise_db=shoe_db)
        heel_and_toe = [speed_m_s * take.between(0.25, 1), speed_m_s]
        hoof = dsp.hit(take, cup, heel_and_toe, by=shoe, at_s=[0, take.between(0.006, 0.026)]) / speed_m_s
        skid = dsp.peak(dsp.shape(take.choose(*skids), [0, 1, 0.3, 0]), skid_db + take.between(-8, 4))
        horn = dsp.mix(hoof, dsp.after(take, take.between(0.02, 0.12), skid))
        weight = dsp.peak(dsp.burst(take, 0.09, (70, 350), attack_s=0.003), 5 + weight_db)
        landing = dsp.mix(horn * dsp.db(horn_db), weight, take.choose(*stirred))
        yield dsp.peak(landing, accent_db + take.between(-6, 0))


@recipe(
    "horse",
    "walk",
    verbs=["step", "plod", "amble", "pull"],
    context=_HOOVES,
    rhythm=Steady(rate_hz=(3.2, 3.9), jitter=0.06, pattern=(0.8, 1.2)),
    places=_PLACES,
    distance_m=(1.5, 4),
    category="FEETHors",
)
def walk(
    take: Take, *, ground: Ground = "concrete", size: Size = vary(0.4, 0.8), effort: Effort = vary(0.2, 0.5)
) -> Iterator[Audio]:
    """Four unhurried beats, hind and fore in turn."""
    yield from _hoofbeats(take, ground, size, effort, (-3, 0, -4, -1))


@recipe(
    "horse",
    "trot",
    verbs=["clop", "clip clop"],
    names=["trot", "clop", "clip clop", "hoof", "hooves", "hoofbeat"],
    context=_HOOVES,
    rhythm=Steady(rate_hz=(2.7, 3.3), jitter=0.06),
    places=_PLACES,
    distance_m=(1.5, 4),
    category="FEETHors",
)
def trot(
    take: Take, *, ground: Ground = "concrete", size: Size = vary(0.4, 0.8), effort: Effort = vary(0.4, 0.7)
) -> Iterator[Audio]:
    """Diagonal pairs of hooves, which land almost together."""
    hooves, lag_s = _hoofbeats(take, ground, size, effort, (0, -2, -1, -3)), take.between(0.05, 0.1)
    while True:
        yield dsp.mix(next(hooves), dsp.after(take, take.around(lag_s, 0.25), next(hooves)))


@recipe(
    "horse",
    "canter",
    verbs=["lope"],
    names=["canter"],
    context=_HOOVES,
    rhythm=Steady(rate_hz=(6.4, 7.2), jitter=0.06, pattern=(0.9, 0.15, 0.9, 2.05)),
    places=_PLACES,
    distance_m=(1.5, 4),
    category="FEETHors",
)
def canter(
    take: Take,
    *,
    ground: Ground = vary("concrete", "gravel", "grass"),
    size: Size = vary(0.4, 0.8),
    effort: Effort = vary(0.5, 0.8),
) -> Iterator[Audio]:
    """Three beats, the middle one a pair of hooves, and then a moment in the air."""
    yield from _hoofbeats(take, ground, size, effort, (-4, -3, -4, 0))


@recipe(
    "horse",
    "gallop",
    verbs=["run", "race", "charge", "bolt"],
    names=["gallop"],
    context=_HOOVES,
    rhythm=Steady(rate_hz=(7.2, 8.6), jitter=0.12, pattern=(0.75, 0.65, 0.85, 1.75)),
    places=_PLACES,
    distance_m=(1.5, 4),
    category="FEETHors",
)
def gallop(
    take: Take,
    *,
    ground: Ground = vary("concrete", "concrete", "concrete", "gravel"),
    size: Size = vary(0.4, 0.8),
    effort: Effort = vary(0.7, 1.0),
) -> Iterator[Audio]:
    """A roll of four hooves, hind then fore, and a leap."""
    yield from _hoofbeats(take, ground, size, effort, (-4, -2, -3, 0))
