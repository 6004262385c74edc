"""A shut door that is knocked on, pounded or shaken."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Material, Size, Take, recipe, vary

from ._hardware import Hardware
from ._leaf import NEAR_M, Kind, Leaf


def _blows(leaf: Leaf, contact_s: float, force: float) -> Iterator[Audio]:
    """Each blow also flexes the whole leaf, and jogs it against its catch."""
    take, hardware = leaf.take, Hardware(leaf)
    while True:
        jog_db = blend(force, -40, -24) + blend(leaf.build.play, 0, 14) + take.between(-4, 2)
        jog = dsp.after(take, take.between(0.008, 0.02), hardware.click(jog_db))
        flex = dsp.peak(dsp.burst(take, 0.2, (40, 3.5 * leaf.lowest_hz), attack_s=0.002), leaf.build.air_db + 2)
        yield dsp.peak(dsp.mix(leaf.hit(take.around(contact_s, 0.12)), flex, jog), take.between(-5, 0))


@recipe(
    "door",
    "knock",
    verbs={"rap": {}, "tap": {"effort": 0.15}},
    names=["knock"],
    context=["knuckle"],
    rhythm=Bouts(rate_hz=(4.2, 6.5), events=(3, 6), rest_s=(0.7, 1.4), jitter=0.05),
    distance_m=NEAR_M,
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
    yield from _blows(Leaf(take, kind, material, size), take.around(blend(effort, 0.0017, 0.0009), 0.2), effort)


@recipe(
    "door",
    "pound",
    verbs=["bang on", "bang at", "hit", "thump", "kick"],
    context=["fist"],
    rhythm=Bouts(rate_hz=(3.0, 4.2), events=(3, 6), rest_s=(0.5, 1.0), jitter=0.06),
    distance_m=NEAR_M,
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
    for blow in _blows(leaf, 0.005, effort):
        yield dsp.mix(blow, dsp.after(take, 0.02, dsp.peak(leaf.chatter(0.15, [60, 0]), blend(effort, -26, -14))))


@recipe(
    "door",
    "rattle",
    verbs=["shake", "jiggle"],
    context=["handle", "knob", "frame"],
    rhythm=Bouts(rate_hz=(6, 9), events=(4, 10), rest_s=(0.25, 0.7), jitter=0.2),
    distance_m=NEAR_M,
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
        stop = dsp.after(take, take.between(0.03, 0.07), leaf.hit(blend(effort, 0.002, 0.0007), take.between(-6, 0)))
        yield dsp.peak(dsp.mix(hardware.click(take.between(-8, 0)), stop), take.between(-7, 0))
