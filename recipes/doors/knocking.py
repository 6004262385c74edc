"""A shut door that is knocked on, pounded or shaken."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Effort, Material, Size, Take, recipe, vary

from ._hardware import Hardware
from ._leaf import ANY_CORE, NEAR_M, Core, Kind, Leaf

Side = Annotated[str, Choice(("same side", "far side"), "where it is heard from, against the one who knocks")]
_SIDES = {"other side": {"side": "far side"}}


Hand = Annotated[str, Choice(("knuckles", "one knuckle", "fist"), "what meets the door")]
_TOUCH_S = {"knuckles": (0.0009, 0.002), "one knuckle": (0.0003, 0.0006), "fist": (0.003, 0.005)}


def _blows(leaf: Leaf, touch_s: float, force: float, side: str) -> Iterator[Audio]:
    """Each blow also flexes the whole leaf, and jogs it against its catch. The hand wanders, and tires or insists."""
    take, hardware = leaf.take, Hardware(leaf)
    # The far side hears only what the leaf carries, and the near side also skin and bone.
    through_hz, skin_db = blend(take.between(0, 1), 280, 1800), take.between(-26, -8) - 2500 * touch_s
    flex_s, speaks_hz, weight = take.between(0.08, 0.5), take.around(leaf.core.speaks_hz, 0.3), 1.0
    # A latch may hold tight or hang slack, and the middle of a leaf flexes far more than its edge.
    slack_db, middle_db = take.between(-12, 12), take.between(-14, 5)
    while True:
        weight = 0.5 * weight + 0.5 * take.between(0.35, 1.2)
        speed_m_s = blend(force, 0.4, 2.7) * weight
        blow = leaf.hit(
            take.around(touch_s, 0.15),
            [speed_m_s, take.between(0, 0.7) * speed_m_s],
            at_s=[0, take.between(0.002, 0.009)],
        )
        flex = dsp.burst(take, flex_s, (40, 3.5 * leaf.lowest_hz), attack_s=0.002)
        loose_db = blend(force, -42, -26) + blend(leaf.build.play, 0, 18) + 8 * (weight - 1) + slack_db
        loose = dsp.mix(hardware.click(loose_db), leaf.pane(0.2) * dsp.db(loose_db + 10))
        if leaf.core.speaks_hz:
            blow = speed_m_s * dsp.peak(dsp.highpass(take, blow, speaks_hz, q=1.4))
        if side == "far side":
            blow, loose = dsp.lowpass(take, dsp.lowpass(take, blow, through_hz), 2 * through_hz), 0.15 * loose
        else:
            blow = dsp.mix(blow, speed_m_s * dsp.peak(dsp.burst(take, 0.012, (900, 7000)), skin_db))
        flex = dsp.peak(flex, leaf.build.air_db + leaf.core.boom_db + middle_db + blend(min(touch_s / 0.004, 1), 0, 9))
        yield dsp.mix(blow, speed_m_s * dsp.mix(flex, dsp.after(take, take.between(0.008, 0.02), loose)))


@recipe(
    "door",
    "knock",
    verbs={"rap": {"hand": "knuckles"}, "tap": {"effort": 0.15, "hand": "one knuckle"}},
    names=["knock"],
    context={"knuckle": {"hand": "knuckles"}, "fist": {"hand": "fist"}, **_SIDES},
    rhythm=Bouts(rate_hz=(2.2, 8), events=(2, 9), rest_s=(0.4, 3.5), jitter=0.06),
    distance_m=(0.15, 3),
    category="DOORKnck",
)
def knock(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.15, 0.9),
    effort: Effort = vary(0.2, 0.9),
    core: Core = ANY_CORE,
    side: Side = vary("same side", "far side"),
    hand: Hand = vary("knuckles", "knuckles", "knuckles", "one knuckle", "one knuckle", "fist"),
) -> Iterator[Audio]:
    """Knuckles or the side of a fist on the panel."""
    yield from _blows(Leaf(take, kind, material, size, core), take.between(*_TOUCH_S[hand]), effort, side)


@recipe(
    "door",
    "pound",
    verbs=["bang on", "bang at", "hit", "thump", "kick"],
    context={"fist": {}, **_SIDES},
    rhythm=Bouts(rate_hz=(3.0, 4.2), events=(3, 6), rest_s=(0.5, 1.0), jitter=0.06),
    distance_m=NEAR_M,
    category="DOORKnck",
)
def pound(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.5, 0.9),
    effort: Effort = vary(0.8, 1.0),
    core: Core = ANY_CORE,
    side: Side = vary("same side", "far side"),
) -> Iterator[Audio]:
    """The side of a fist, which booms and shakes the door in its frame."""
    leaf = Leaf(take, kind, material, size, core)
    for blow in _blows(leaf, 0.006, effort, side):
        yield dsp.mix(
            dsp.peak(blow, take.between(-5, 0)),
            dsp.after(take, 0.02, dsp.peak(leaf.chatter(0.15, [60, 0]), blend(effort, -26, -14))),
        )


@recipe(
    "door",
    "rattle",
    verbs=["shake", "jiggle"],
    names=["door locked"],
    context=["handle", "knob", "frame"],
    rhythm=Bouts(rate_hz=(6, 9), events=(4, 10), rest_s=(0.25, 0.7), jitter=0.2),
    distance_m=NEAR_M,
    category="DOORWood",
)
def rattle(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.8),
    effort: Effort = vary(0.4, 0.8),
) -> Iterator[Audio]:
    """The leaf thrown to and fro between its catch and its stop."""
    leaf = Leaf(take, kind, material, size)
    hardware = Hardware(leaf)
    while True:
        speed_m_s = blend(effort, 0.2, 4.5)
        stop = leaf.hit(0.0011, speed_m_s * take.between(0.5, 1), at_s=take.between(0.03, 0.07)) / speed_m_s
        yield dsp.peak(dsp.mix(hardware.click(take.between(-8, 0)), stop), take.between(-7, 0))
