"""Objects being struck."""

from collections.abc import Iterator, Mapping
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Effort, Ground, Material, Size, Take, recipe, vary

from ._floors import SURFACES, landings
from ._things import Shape, Thing, impacts, make, struck

_CONTACT_S: Mapping[str, float] = {
    "fingertip": 0.0014,
    "fingernail": 0.0002,
    "knuckle": 0.0011,
    "fist": 0.004,
    "mallet": 0.0006,
    "rod": 0.0001,
}
Striker = Annotated[str, Choice(tuple(_CONTACT_S), "what strikes it")]
_STRIKERS: Mapping[str, Mapping[str, str]] = {
    "finger": {"striker": "fingertip"},
    "hand": {"striker": "fist"},
    "stick": {"striker": "mallet"},
    "pen": {"striker": "fingernail"},
    "pencil": {"striker": "fingernail"},
    "spoon": {"striker": "rod"},
    "surface": {},
    "something": {},
    "object": {},
}


def _blow(take: Take, thing: Thing, striker: str, effort: float) -> Audio:
    """A harder blow is also a shorter and so a brighter one."""
    force_db = take.between(-5, 0)
    contact_s = _CONTACT_S[striker] * blend(effort, 1.6, 0.6) * dsp.db(-0.5 * force_db)
    return dsp.peak(struck(take, thing, contact_s), force_db)


def _with_chatter(take: Take, thing: Thing, hit: Audio, level_db: float) -> Audio:
    """The hit, and then the loose thing chattering on whatever holds it."""
    times_s, speeds = dsp.bounce_times(take.between(0.025, 0.07), take.between(0.45, 0.65))
    chatter = impacts(take, [struck(take, thing)], times_s + take.between(0.02, 0.06), speeds)
    return dsp.mix(hit, dsp.peak(chatter, level_db))


@recipe(
    "object",
    "hit",
    verbs={"strike": {}, "beat": {}, "whack": {"effort": 0.9}, "kick": {"striker": "fist"}, "collide": {}},
    names=["impact", "hit"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(1.2, 2.4), events=(1, 4), rest_s=(0.3, 0.9)),
)
def hit(
    take: Take,
    *,
    material: Material = vary("wood", "wood", "metal", "plastic"),
    shape: Shape = vary("flat", "hollow", "slender"),
    size: Size = vary(0.55, 0.85),
    effort: Effort = vary(0.55, 0.9),
    striker: Striker = vary("mallet", "rod"),
) -> Iterator[Audio]:
    """A firm blow that makes it ring and jump."""
    thing = make(take, material, shape, size, damping=take.between(0.4, 0.65))
    while True:
        yield _with_chatter(take, thing, _blow(take, thing, striker, effort), blend(effort, -34, -14))


@recipe(
    "object",
    "tap",
    verbs=["pat", "drum", "touch"],
    names=["tap"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(3, 5.5), events=(3, 7), rest_s=(0.2, 0.7), jitter=0.18),
    distance_m=(0.4, 1.5),
)
def tap(
    take: Take,
    *,
    material: Material = vary("wood", "wood", "plastic"),
    shape: Shape = vary("flat", "hollow"),
    size: Size = vary(0.6, 0.85),
    effort: Effort = vary(0.3, 0.6),
    striker: Striker = vary("fingertip", "fingernail"),
) -> Iterator[Audio]:
    """Light touches, each with the tick of a nail."""
    thing = make(take, material, shape, size, damping=take.between(0.5, 0.7))
    nail_db = take.between(-20, -8)
    while True:
        yield dsp.mix(_blow(take, thing, striker, effort), dsp.peak(struck(take, thing, 0.0001), take.around(nail_db)))


@recipe(
    "object",
    "knock",
    verbs=["rap"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(4, 6), events=(2, 5), rest_s=(0.5, 1.1), jitter=0.05),
)
def knock(
    take: Take,
    *,
    material: Material = "wood",
    shape: Shape = vary("hollow", "flat"),
    size: Size = vary(0.7, 0.9),
    effort: Effort = vary(0.4, 0.8),
    striker: Striker = "knuckle",
) -> Iterator[Audio]:
    """Two knuckles land a few milliseconds apart."""
    thing = make(take, material, shape, size, damping=take.between(0.55, 0.75))
    while True:
        second = dsp.after(take, take.between(0.001, 0.006), _blow(take, thing, striker, effort))
        yield dsp.mix(_blow(take, thing, striker, effort), 0.4 * second)


@recipe(
    "object",
    "clink",
    verbs=["chink", "cling", "tinkle", "ting", "ping", "toast", "ring"],
    names=["clink", "chink"],
    rhythm=Bouts(rate_hz=(1.5, 4), events=(1, 3), rest_s=(0.4, 1.2), jitter=0.4),
    places=("kitchen", "room"),
    distance_m=(0.5, 2),
)
def clink(
    take: Take,
    *,
    material: Material = vary("glass", "glass", "ceramic", "metal"),
    shape: Shape = "cupped",
    size: Size = vary(0.18, 0.3),
    effort: Effort = vary(0.3, 0.7),
) -> Iterator[Audio]:
    """Two of a kind touch, and each rings at its own pitch."""
    pair = [make(take, material, shape, size - less, damping=take.between(0.6, 0.8)) for less in (0, 0.05)]
    while True:
        touch = dsp.mix(*(dsp.peak(struck(take, one, blend(effort, 8e-5, 2e-5)), take.between(-6, 0)) for one in pair))
        again = dsp.after(take, take.between(0.03, 0.11), struck(take, pair[1]))
        yield dsp.peak(dsp.mix(touch, take.choose(0, 0.3, 0.7) * again), take.between(-7, 0))


@recipe(
    "object",
    "clang",
    verbs=["resonate", "reverberate", "bong"],
    names=["clang"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(0.9, 1.8), events=(1, 3), rest_s=(0.2, 0.7)),
    places=("workshop", "garage", "yard"),
    distance_m=(1.5, 5),
)
def clang(
    take: Take,
    *,
    material: Material = "metal",
    shape: Shape = vary("tubular", "flat", "cupped"),
    size: Size = vary(0.65, 0.85),
    effort: Effort = vary(0.6, 0.95),
    striker: Striker = "rod",
) -> Iterator[Audio]:
    """A hard blow on something that hangs free and rings on."""
    thing = make(take, material, shape, size, damping=take.between(0.25, 0.42))
    while True:
        yield _with_chatter(take, thing, _blow(take, thing, striker, effort), take.between(-24, -8))


@recipe(
    "object",
    "clank",
    names={"clank": {}, "clunk": {"effort": 0.15}, "clonk": {"effort": 0.15}},
    rhythm=Bouts(rate_hz=(1.5, 3.5), events=(1, 3), rest_s=(0.3, 0.9), jitter=0.35),
    places=("workshop", "garage", "yard", "kitchen"),
)
def clank(
    take: Take,
    *,
    material: Material = "metal",
    shape: Shape = vary("slender", "tubular", "flat", "hollow"),
    size: Size = vary(0.62, 0.85),
    effort: Effort = vary(0.5, 0.9),
) -> Iterator[Audio]:
    """Heavy parts meet, stay in touch, and so choke each other's ring."""
    parts = [make(take, material, shape, size - less, damping=take.between(0.5, 0.68)) for less in (0, 0.08, 0.17)]
    while True:
        meeting = dsp.mix(*(take.between(0.2, 1) * struck(take, part, blend(effort, 0.001, 5e-5)) for part in parts))
        yield dsp.peak(_with_chatter(take, take.choose(*parts), meeting, take.between(-12, -2)), take.between(-6, 0))


@recipe(
    "object",
    "bang",
    verbs=["slam", "pound"],
    names=["bang"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(1.2, 2.4), events=(1, 4), rest_s=(0.4, 1), jitter=0.25),
    places=("workshop", "room", "garage", "yard"),
    distance_m=(2, 6),
)
def bang(
    take: Take,
    *,
    material: Material = vary("wood", "metal"),
    shape: Shape = vary("hollow", "flat"),
    size: Size = vary(0.8, 0.97),
    effort: Effort = vary(0.7, 1),
    striker: Striker = vary("fist", "mallet"),
) -> Iterator[Audio]:
    """A heavy blow: the whole thing booms, and slaps against its fixings."""
    thing = make(take, material, shape, size, damping=take.between(0.65, 0.8))
    while True:
        slap = dsp.after(take, take.between(0.003, 0.012), dsp.peak(struck(take, thing), blend(effort, -14, -3)))
        boom = dsp.burst(take, take.between(0.25, 0.4), (50, blend(size, 900, 300)), attack_s=0.002)
        yield _with_chatter(take, thing, dsp.mix(_blow(take, thing, striker, effort), slap, 0.8 * boom), -9)


@recipe(
    "object",
    "thud",
    verbs=["land", "plonk"],
    names=["thud", "thump", "thunk", "bump"],
    context=SURFACES,
    rhythm=Bouts(rate_hz=(0.9, 1.8), events=(1, 2), rest_s=(0.3, 0.9), jitter=0.25),
    places=("room", "room", "workshop"),
)
def thud(
    take: Take,
    *,
    material: Material = vary("cloth", "cardboard", "wood"),
    shape: Shape = vary("solid", "hollow"),
    size: Size = vary(0.65, 0.85),
    effort: Effort = vary(0.4, 0.9),
    ground: Ground = vary("wood", "carpet"),
) -> Iterator[Audio]:
    """A dead weight lands on one edge and then falls flat, and the floor booms and rattles under it."""
    thing = make(take, material, shape, size, damping=0.95)
    faces, boom_hz = landings(take, thing, ground), take.around(blend(size, 330, 120), 0.2)
    while True:
        flat_s, boom_s = take.between(0.02, 0.09), take.between(0.3, 0.5)
        landing = impacts(take, faces, np.array([0, flat_s]), np.array([1, take.between(0.15, 0.5)]))
        booms = [dsp.burst(take, boom_s, (40, lift * boom_hz), attack_s=0.003) for lift in (1, 1.5)]
        loose = dsp.crackle(take, 0.35, [200, 50, 0], hz=(400, 4000), t60_s=0.03, strength=[1, 0.3, 0])
        parts = (
            booms[0],
            dsp.after(take, flat_s, 0.4 * booms[1]),
            dsp.lowpass(take, 0.45 * landing, blend(effort, 600, 2500)),
            dsp.peak(loose, blend(effort, -28, -15)),
        )
        yield dsp.peak(dsp.mix(*parts), take.between(-5, 0))


@recipe(
    "object",
    "click",
    verbs=["tick"],
    names={"click": {}, "clack": {"effort": 0.95}},
    rhythm=Bouts(rate_hz=(2, 5), events=(1, 4), rest_s=(0.3, 0.9), jitter=0.3),
    places=("room", "studio"),
    distance_m=(0.3, 0.8),
)
def click(
    take: Take,
    *,
    material: Material = vary("plastic", "plastic", "wood", "metal"),
    shape: Shape = vary("hollow", "slender", "flat"),
    size: Size = vary(0.15, 0.35),
    effort: Effort = vary(0.2, 0.6),
) -> Iterator[Audio]:
    """A small part slips over a catch and snaps against the body."""
    thing = make(take, material, shape, size, damping=1)
    catch = dsp.dense_modes(take, (blend(effort, 3500, 800), 12_000), t60_s=blend(effort, 0.006, 0.03), count=24)
    while True:
        snap = dsp.mix(
            dsp.strike(take, catch, contact_s=6e-5, click_db=-5), blend(effort, 0.15, 0.8) * struck(take, thing)
        )
        slip = dsp.peak(dsp.strike(take, catch, contact_s=6e-5), take.between(-22, -10))
        yield dsp.peak(dsp.mix(slip, dsp.after(take, take.between(0.004, 0.025), snap)), take.between(-6, 0))
