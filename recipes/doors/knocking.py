"""A shut door that is knocked on, pounded or shaken."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Material, Size, Take, recipe, vary

from ._hardware import Hardware
from ._leaf import NEAR_M, Kind, Leaf


def _blows(leaf: Leaf, touch_s: float, force: float) -> Iterator[Audio]:
    """Each blow also flexes the whole leaf, and jogs it against its catch."""
    take, hardware = leaf.take, Hardware(leaf)
    while True:
        jog_db = blend(force, -40, -24) + blend(leaf.build.play, 0, 14) + take.between(-4, 2)
        jog = dsp.after(take, take.between(0.008, 0.02), hardware.click(jog_db))
        flex = dsp.peak(dsp.burst(take, 0.2, (40, 3.5 * leaf.lowest_hz), attack_s=0.002), leaf.build.air_db + 2)
        speed_m_s = blend(force, 0.4, 2.7) * take.between(0.56, 1)
        yield dsp.mix(leaf.hit(touch_s, speed_m_s), speed_m_s * dsp.mix(flex, jog))


@recipe(
    "door",
    "knock",
    verbs={"rap": {}, "tap": {"effort": 0.15}},
    names=["knock"],
    context=["knuckle"],
    rhythm=Bouts(rate_hz=(4.2, 6.5), events=(3, 6), rest_s=(0.7, 1.4), jitter=0.05),
    distance_m=NEAR_M,
    category="DOORKnck",
)
def knock(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.9),
    effort: Effort = vary(0.35, 0.8),
) -> Iterator[Audio]:
    """Knuckles on the panel."""
    yield from _blows(Leaf(take, kind, material, size), take.around(dsp.STRIKERS["knuckle"].touch_s, 0.2), effort)


@recipe(
    "door",
    "pound",
    verbs=["bang on", "bang at", "hit", "thump", "kick"],
    context=["fist"],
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
) -> Iterator[Audio]:
    """The side of a fist, which booms and shakes the door in its frame."""
    leaf = Leaf(take, kind, material, size)
    for blow in _blows(leaf, 0.006, effort):
        yield dsp.mix(
            dsp.peak(blow, take.between(-5, 0)),
            dsp.after(take, 0.02, dsp.peak(leaf.chatter(0.15, [60, 0]), blend(effort, -26, -14))),
        )


@recipe(
    "door",
    "rattle",
    verbs=["shake", "jiggle"],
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
