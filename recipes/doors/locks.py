"""Locks, bolts and handles."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Material, Once, Size, Speed, Take, recipe, source, vary

from ._hardware import Handle, Hardware
from ._leaf import Kind, Leaf

source(
    "lock",
    is_a="door",
    nouns=["deadbolt"],
    usual="lock",
    category="MECHLock",
)
source("padlock", is_a="lock", usual="close", settings={"kind": "lid", "material": "metal", "size": 0.0})
source("locked door", is_a="door", usual="rattle")
source(
    "door handle",
    is_a="door",
    nouns={"doorknob": {"handle": "knob"}, "door knob": {"handle": "knob"}, "latch": {}, "door latch": {}},
    usual="turn",
    category="DOORHdwr",
)


def _key(hardware: Hardware) -> Audio:
    """Its teeth lift one pin after another, and its shoulder meets the cylinder."""
    take = hardware.take
    length_s = take.between(0.12, 0.25)
    pins = dsp.particles(take, length_s + 0.03, [50, 50, 0], hz=(2500, 10_000), t60_s=0.012)
    home = dsp.after(take, length_s, hardware.click(-13))
    return dsp.mix(dsp.peak(dsp.fade(take, pins), -11), hardware.rub(length_s, -19), home)


def _work_lock(leaf: Leaf, pace: float, *, thrown: bool) -> Audio:
    """A bolt that is thrown ends in the frame; one that is drawn lets the leaf settle."""
    take, hardware = leaf.take, Hardware(leaf)
    step_s = min(blend(pace, 0.6, 0.22), 0.2 * take.duration_s)
    end = leaf.hit(0.00096, 0.89) if thrown else dsp.after(take, 0.05, dsp.peak(leaf.chatter(0.15, [50, 0]), -12))
    bolt = dsp.mix(
        hardware.click(-11), hardware.rub(step_s, -14), dsp.after(take, step_s, dsp.mix(hardware.click(), end))
    )
    if leaf.build.catch == "bar":  # a bare bolt, slid by hand
        return dsp.mix(bolt, hardware.rub(step_s, -6))
    return dsp.mix(
        _key(hardware), dsp.after(take, 1.4 * step_s, bolt), dsp.after(take, 3.5 * step_s, 0.6 * _key(hardware))
    )


@recipe("door", "lock", verbs=["bolt"], context=["key"], rhythm=Once(), distance_m=(0.5, 1.5), category="MECHLock")
@recipe(
    "lock",
    "close",
    verbs=["shut", "click", "clunk", "turn"],
    context=["key", "door"],
    rhythm=Once(),
    distance_m=(0.5, 1.5),
    category="MECHLock",
)
def lock(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """The key goes in, throws the bolt into the frame, and comes out."""
    return _work_lock(Leaf(take, kind, material, size), speed, thrown=True)


@recipe(
    "door",
    "unlock",
    verbs=["unbolt"],
    names=["unlock"],
    context=["key"],
    rhythm=Once(),
    distance_m=(0.5, 1.5),
    category="MECHLock",
)
@recipe("lock", "open", context=["key", "door"], rhythm=Once(), distance_m=(0.5, 1.5), category="MECHLock")
def unlock(
    take: Take,
    *,
    kind: Kind = "room door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """The key goes in, draws the bolt back, and comes out."""
    return _work_lock(Leaf(take, kind, material, size), speed, thrown=False)


@recipe(
    "padlock",
    "close",
    verbs=["shut", "snap", "snap shut", "click", "click shut", "clunk"],
    context=["shackle", "hasp"],
    rhythm=Once(),
    distance_m=(0.2, 0.8),
    category="MECHLock",
)
def close_padlock(take: Take, *, size: Size = vary(0.0, 0.6), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The shackle finds its hole, is squeezed past the bolt, and the lock drops against its hasp."""
    case = dsp.body(take, "metal", "box", length_m=blend(size, 0.06, 0.16), damping=1, count=36).scaled(ring=0.5)
    hasp = dsp.body(take, "metal", "plate", length_m=blend(size, 0.12, 0.25), damping=0.85, count=24)
    squeeze_s = min(take.around(blend(speed, 0.25, 0.08), 0.2), 0.2 * take.duration_s)
    sliding = dsp.peak(dsp.colour(take, dsp.scrape(take, squeeze_s, [0, 0.6, 1], grit=0.7), case), -20)
    snap = dsp.hit(take, case, [0.2, 1, 0.5], by="catch", at_s=[0, squeeze_s, squeeze_s + 0.007])
    swings_s, swings = dsp.bounce_times(take.between(0.1, 0.16), 0.45)
    swinging = dsp.hit(take, case + hasp, 0.4 * swings, by="catch", at_s=2.5 * squeeze_s + swings_s)
    return dsp.mix(sliding, snap, swinging)


@recipe(
    "door handle", "turn", verbs=["click", "twist", "press"], rhythm=Once(), distance_m=(0.5, 1.5), category="DOORHdwr"
)
def turn(
    take: Take, *, material: Material = "wood", size: Size = vary(0.3, 0.8), handle: Handle = vary("lever", "knob")
) -> Audio:
    """A spring winds up, the latch draws back, and the handle snaps home."""
    return Hardware(Leaf(take, "room door", material, size)).release(handle)
