"""Doors on hinges: opening, closing, slamming, creaking and squeaking."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Beat, Effort, Material, Once, Size, Spaced, Speed, Take, recipe, vary

from ._hardware import Handle, Hardware
from ._hinge import SONGS, WEARS, Hinge, Wear, squeal
from ._leaf import ANY_CORE, NEAR_M, Core, Kind, Leaf

_SILENT_UNTIL = 0.5  # the age up to which a hinge keeps its oil
_LOADED_SILENT_UNTIL = 0.3  # the same when a steel leaf is hauled open against its pins
_ANY_WEAR = vary("unoiled", "rusty", *WEARS)
_PARTS = ["hinge", "frame"]
_SWUNG = {"hinge": {}, "frame": {}, "handle": {}, "knob": {}, "creaky": {"age": 0.95}, "squeaky": {"age": 0.95}}


def _dryness(age: float, *, loaded: bool = False) -> float:
    """How loudly a hinge complains, from 0 to 1. A heavy load squeezes out what oil is left."""
    silent_until, steepness = (_LOADED_SILENT_UNTIL, 0.25) if loaded else (_SILENT_UNTIL, 1)
    return float(max(0, (age - silent_until) / (1 - silent_until)) ** steepness)


def _swing(leaf: Leaf, duration_s: float, worn: float) -> Audio:
    """The draught, and the hinge as far as it has dried."""
    take = leaf.take
    draught = dsp.peak(leaf.air(duration_s), leaf.build.air_db - 44)
    if not worn or leaf.build.cushioned:
        return draught
    sounding_s = min(duration_s, blend(worn, 0.3, 2.4))
    if take.chance(0.1 if leaf.heavy else 0.3):
        hinge = Hinge(leaf, take.choose("stiff", "sagging", "unoiled", "rusty")).creak(sounding_s)
    else:  # the pin grinds while the leaf is slow, and sings once it is moving
        grinding_s = take.between(0.06, 0.3) * sounding_s
        grinding = dsp.peak(Hinge(leaf, "stiff").creak(1.2 * grinding_s), take.between(-8, -2))
        hinge = dsp.mix(
            grinding, dsp.after(take, grinding_s, squeal(leaf, sounding_s - grinding_s, take.choose(*SONGS)))
        )
    hinge = dsp.after(take, take.between(0, duration_s - sounding_s), dsp.peak(hinge, blend(worn, -20, 0)))
    return dsp.mix(draught, hinge)


def _with_slack(leaf: Leaf, complaint: Audio, swing_s: float, slack_db: float) -> Audio:
    """A worn hinge has play, which the leaf takes up with a knock as it starts and stops."""
    take = leaf.take
    start = dsp.mix(leaf.hit(0.001, take.between(0.3, 1)), dsp.peak(leaf.chatter(0.25, [30, 0]), -6))
    stop = dsp.after(take, take.between(0.92, 1.05) * swing_s, leaf.hit(0.001, take.between(0.1, 1)))
    draught = dsp.peak(leaf.air(swing_s + 0.3), leaf.build.air_db - 46)
    return dsp.peak(dsp.mix(dsp.db(slack_db) * dsp.mix(start, stop), complaint, draught), take.between(-4, 0))


@recipe(
    "door",
    "open",
    verbs=["swing", "swing open", "unlatch", "push open", "pull open"],
    context=_SWUNG,
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DOORWood",
)
def open_(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.8),
    age: Age = vary(0.35, 0.95),
    speed: Speed = vary(0.35, 0.65),
    core: Core = ANY_CORE,
    handle: Handle = vary("lever", "lever", "knob", "knob", "thumb latch"),
) -> Audio:
    """The handle turns, the latch lets go, and the leaf swings to its stop."""
    leaf = Leaf(take, kind, material, size, core)
    swing_s = min(leaf.swing_s * blend(speed, 2.4, 0.75), 0.55 * take.duration_s)
    starts_s = min(take.between(0.3, 0.6), 0.2 * take.duration_s)
    hardware = Hardware(leaf)
    worn = _dryness(age, loaded=leaf.heavy)
    parts = [hardware.release(handle), dsp.after(take, starts_s, _swing(leaf, swing_s, worn))]
    if not leaf.build.cushioned and take.chance(0.7 if leaf.heavy else 0.35):
        parts.append(
            dsp.after(
                take,
                starts_s + swing_s,
                dsp.peak(dsp.mix(leaf.meet_frame(0.5), hardware.click(-3)), take.between(-12, -2)),
            )
        )
    return dsp.mix(*parts)


@recipe(
    "door",
    "close",
    verbs=["shut", "swing shut", "latch", "push shut", "pull shut", "push closed"],
    context=_SWUNG,
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DOORWood",
)
def close(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.8),
    age: Age = vary(0.1, 0.65),
    effort: Effort = vary(0.25, 0.7),
    core: Core = ANY_CORE,
) -> Audio:
    """A swing, the latch riding over its keep, and the leaf landing in its frame."""
    leaf = Leaf(take, kind, material, size, core)
    heard = 1 if age > _SILENT_UNTIL else 0.3  # of the swing
    swing_s = min(heard * leaf.swing_s * blend(effort, 1.0, 0.4), 0.4 * take.duration_s)
    return dsp.mix(_swing(leaf, swing_s, _dryness(age)), dsp.after(take, swing_s, Hardware(leaf).shut(effort)))


@recipe(
    "door",
    "slam",
    verbs=["slam shut", "bang", "bang shut"],
    names=["slam"],
    context=["shut", *_PARTS],
    rhythm=Once(),
    distance_m=(0.6, 4),
    category="DOORWood",
)
def slam(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.4, 0.9),
    effort: Effort = vary(0.8, 1.0),
    core: Core = ANY_CORE,
) -> Audio:
    """A rush of air, and the leaf hitting its frame hard enough to shake the wall."""
    leaf = Leaf(take, kind, material, size, core)
    rush_s = min(0.25 * leaf.swing_s, 0.2 * take.duration_s)
    # A stud wall booms where brick hardly stirs, and an old frame's trim and fittings crash about.
    wall = dsp.burst(take, take.between(0.3, 0.9), (35, take.between(200, 600)), attack_s=0.012)
    trim = dsp.crackle(take, 0.4, [500, 100, 20], hz=(300, 3500), t60_s=0.05, strength=[1, 0.4, 0.1, 0])
    shaken = dsp.mix(
        dsp.peak(wall, leaf.build.air_db + take.between(-10, 2)),
        dsp.peak(trim, take.between(-18, -2) - 14 * leaf.build.cushioned),
    )
    bang = dsp.mix(Hardware(leaf).shut(effort), dsp.after(take, 0.06, shaken))
    rush = dsp.peak(leaf.air(1.3 * rush_s), leaf.build.air_db + take.between(-46, -28))
    return dsp.mix(rush, dsp.after(take, rush_s, bang))


@recipe(
    "door",
    "creak",
    verbs=["groan", "creak open"],
    names=["creak"],
    context=[*_PARTS, "creaky"],
    rhythm=Spaced(gap_s=(0.1, 0.7)),
    places=("room", "room", "room", "studio", "studio", "kitchen", "workshop", "yard"),
    distance_m=(0.15, 0.6),
    category="DOORCreak",
)
def creak(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.1, 0.9),
    speed: Speed = vary(0.0, 0.75),
    wear: Wear = _ANY_WEAR,
) -> Iterator[Audio | Beat]:
    """A slow swing or a short nudge on a dry hinge, from separate ticks to a groan or a whine."""
    leaf = Leaf(take, kind, material, size)
    hinge, slack_db = Hinge(leaf, wear), take.between(-34, -8)
    nudged = take.chance(0.2)  # by a draught, or by someone who peers round it
    while True:
        length_s = min(take.around(blend(speed, 3.6, 0.9), 0.25) * (0.5 if nudged else 1), 0.85 * take.duration_s)
        swing = _with_slack(leaf, hinge.creak(length_s), length_s, slack_db)
        yield Beat(swing, length_s + take.between(2, 4)) if nudged else swing


@recipe(
    "door",
    "squeak",
    verbs=["squeal", "screech", "squeak open"],
    context=[*_PARTS, "squeaky"],
    rhythm=Spaced(gap_s=(0.15, 0.5)),
    distance_m=NEAR_M,
    category="DOORCreak",
)
def squeak(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.2, 0.8),
    speed: Speed = vary(0.3, 0.7),
) -> Iterator[Audio]:
    """A dry hinge singing as the leaf swings one way and then the other."""
    leaf = Leaf(take, kind, material, size)
    song, slack_db = take.choose(*SONGS), take.between(-20, 2)
    while True:
        length_s = min(take.around(blend(speed, 1.7, 0.7), 0.3), 0.8 * take.duration_s)
        yield _with_slack(leaf, squeal(leaf, length_s, song), length_s, slack_db)


@recipe("fridge", "open", context=["door"], rhythm=Once(), places=("kitchen",), distance_m=NEAR_M, category="DOORAppl")
def open_fridge(take: Take, *, size: Size = vary(0.3, 0.8)) -> Audio:
    """The seal peels away and the door swings out."""
    return open_(
        take, kind="fridge door", material="plastic", size=size, age=0.2, speed=0.5, core="slab", handle="lever"
    )


@recipe(
    "fridge",
    "close",
    verbs=["shut"],
    context=["door"],
    rhythm=Once(),
    places=("kitchen",),
    distance_m=NEAR_M,
    category="DOORAppl",
)
def close_fridge(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.6)) -> Audio:
    """The door lands on its soft seal."""
    return close(take, kind="fridge door", material="plastic", size=size, age=0.2, effort=effort, core="slab")
