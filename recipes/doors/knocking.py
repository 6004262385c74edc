"""A shut door that is knocked on, pounded or shaken."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, Material, Size, Take, recipe, vary

from ._hardware import Hardware
from ._leaf import ANY_CORE, NEAR_M, Core, Kind, Leaf

Side = Annotated[str, Choice(("same side", "far side"), "where it is heard from, against the one who knocks")]
_SIDES = {"other side": {"side": "far side"}}
_IMPATIENT = 0.3  # the share of callers who knock on without waiting for an answer


class _Hand(NamedTuple):
    touch_s: Span
    quickest_hz: Span  # a wrist is quicker than a forearm
    smack_db: Span  # its own sound, against the leaf's
    smack_s: float = 0.012
    smack_hz: Span = (900, 7000)
    weight_db: float = 0.0  # how far it moves the whole leaf


_HANDS = {
    "knuckles": _Hand((0.0009, 0.002), (4, 6.5), (-30, -10), weight_db=3),
    "one knuckle": _Hand((0.0003, 0.0006), (4.5, 7), (-28, -12)),
    "fist": _Hand((0.003, 0.005), (3, 5), (-36, -18), weight_db=9),
    # A palm traps air, which bursts out.
    "open palm": _Hand((0.002, 0.003), (3, 4.5), (-14, -6), 0.04, (500, 4000), weight_db=6),
}
Hand = Annotated[str, Choice(tuple(_HANDS), "what meets the door")]


def _blows(leaf: Leaf, hand: _Hand, force: float, side: str) -> Iterator[Audio]:
    """Each blow also flexes the whole leaf, and jogs it against its catch. The hand wanders, and tires or insists."""
    take, hardware = leaf.take, Hardware(leaf)
    touch_s, smack_db = take.between(*hand.touch_s), take.between(*hand.smack_db)
    # The far side hears only what the leaf carries, and the near side also skin and bone.
    through_hz = blend(take.between(0, 1), 280, 1800)
    flex_s, speaks_hz, weight = take.between(0.08, 0.5), take.around(leaf.core.speaks_hz, 0.3), 1.0
    # A latch may hold tight or hang slack, and the middle of a leaf flexes far more than its edge.
    slack_db, middle_db = take.between(-14, 8), take.between(-14, 5)
    flex_db = leaf.build.air_db + leaf.core.boom_db + middle_db + hand.weight_db
    # With no seal to hold it, the leaf springs off its stop and falls back, wood on wood.
    springs_s, rebound = take.between(0.035, 0.07), take.choose(0, 0, take.between(0.3, 0.7))
    while True:
        weight = 0.5 * weight + 0.5 * take.between(0.35, 1.2)
        speed_m_s = blend(force, 0.4, 2.7) * weight
        blow = leaf.hit(
            take.around(touch_s, 0.15),
            speed_m_s * np.array([1, take.between(0, 0.7), rebound * weight, 0.4 * rebound * weight]),
            at_s=[0, take.between(0.002, 0.009), springs_s * weight, 1.6 * springs_s * weight],
        )
        loose_db = blend(force, -42, -26) + blend(leaf.build.play, 0, 18) + 8 * (weight - 1) + slack_db
        loose = dsp.mix(hardware.click(loose_db), leaf.pane(0.2) * dsp.db(loose_db + 10))
        if leaf.core.speaks_hz:
            blow = speed_m_s * dsp.peak(dsp.highpass(take, blow, speaks_hz, q=1.4))
        if side == "far side":
            blow, loose = dsp.lowpass(take, dsp.lowpass(take, blow, through_hz), 2 * through_hz), 0.15 * loose
        else:
            blow = dsp.mix(blow, speed_m_s * dsp.peak(dsp.burst(take, hand.smack_s, hand.smack_hz), smack_db))
        flex = dsp.peak(dsp.burst(take, flex_s, (40, 3.5 * leaf.lowest_hz), attack_s=0.002), flex_db)
        yield dsp.mix(blow, speed_m_s * dsp.mix(flex, dsp.after(take, take.between(0.008, 0.02), loose)))


@recipe(
    "door",
    "knock",
    verbs={"rap": {"hand": "knuckles"}, "tap": {"effort": 0.15, "hand": "one knuckle"}},
    names=["knock"],
    context={"knuckle": {"hand": "knuckles"}, "fist": {"hand": "fist"}, **_SIDES},
    rhythm=Bouts(rate_hz=(2.2, 7), events=(3, 7), rest_s=(0.5, 5), jitter=0.06),
    places=("room", "room", "yard", "yard", "studio", "kitchen", "workshop", "corridor"),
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
    hand: Hand = vary("knuckles", "knuckles", "knuckles", "one knuckle", "one knuckle", "fist", "fist", "open palm"),
) -> Iterator[Audio | Beat]:
    """Knuckles, a fist or a palm on the panel. Most callers rap and wait, and some keep on."""
    blows = _blows(Leaf(take, kind, material, size, core), _HANDS[hand], effort, side)
    if not take.chance(_IMPATIENT):
        yield from blows
    period_s = 1 / take.between(*_HANDS[hand].quickest_hz)
    while True:
        for _ in range(take.integer(4, 11)):
            yield Beat(next(blows), take.around(period_s, 0.1))
        yield Beat(next(blows), take.between(0.3, 0.7))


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
    for blow in _blows(leaf, _HANDS["fist"]._replace(touch_s=(0.005, 0.007)), effort, side):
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
