"""Objects that are set down, picked up, poured out and squashed."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, blend
from procsynth.library import Audio, Effort, Ground, Material, Once, Size, Speed, Take, recipe, source, vary

from ._floors import SURFACES, Landing
from ._things import LIMP, Shape, jingle, make, through, within
from .sheets import folds


def _shifted(take: Take, thing: Body, length_s: float) -> Audio:
    """It moves a little under the fingers: its foot slides, or its folds or links stir. Peaks at 1."""
    moving = dsp.stroke(take, length_s, unsteadiness_db=2)
    if thing.shape == "chain":
        return dsp.peak(dsp.fade(take, jingle(take, thing, length_s, 120 * moving, moving)))
    if thing.material == "cloth" or thing.shape == "sheet":
        return dsp.peak(folds(take, thing, moving, 0.5))
    sliding = dsp.scrape(take, length_s, moving, grit=thing.substance.grit, top_hz=5000)
    return dsp.peak(through(take, thing, sliding, direct=0.4))


def _is_soft(thing: Body) -> bool:
    return thing.material in LIMP or thing.shape in ("sheet", "chain")


@recipe(
    "object",
    "set down",
    verbs=["put down", "place", "put", "set", "lay", "lay down", "put back", "place down"],
    context=SURFACES,
    rhythm=Once(),
    distance_m=(0.3, 1.2),
    category="FOLYProp",
)
def set_down(
    take: Take,
    *,
    material: Material = vary("wood", "metal", "plastic", "ceramic"),
    shape: Shape = vary("slender", "cupped", "hollow", "flat", "solid"),
    size: Size = vary(0.35, 0.65),
    effort: Effort = vary(0.2, 0.6),
    ground: Ground = vary("wood", "wood", "concrete"),
) -> Audio:
    """One edge touches while the hand still damps it, the rest comes down, and it rocks or slides to rest."""
    thing = make(take, material, shape, size, damping=take.between(0.55, 0.8))
    speed_m_s, flat_s = blend(effort, 0.15, 1.5), take.between(0.02, 0.11)
    edge = Landing(take, thing.scaled(ring=0.35), ground).hit(take.between(0.25, 0.8) * speed_m_s)
    rocks_s, rocks = dsp.bounce_times(take.between(0.02, 0.06), 0.1 if _is_soft(thing) else take.between(0.35, 0.7))
    rocks[1:] *= take.rng.uniform(0.2, 0.8, len(rocks) - 1)
    landed = dsp.mix(edge, Landing(take, thing, ground).hit(speed_m_s * rocks, flat_s + rocks_s))
    if _is_soft(thing):  # it is heard on its way, and drives the air out from under it
        puff = dsp.after(take, flat_s, dsp.burst(take, 0.14, (60, blend(size, 900, 300)), attack_s=0.006))
        stirring = dsp.peak(_shifted(take, thing, take.between(0.2, 0.35)), -3 if thing.shape == "chain" else -12)
        return within(take, dsp.mix(stirring, dsp.after(take, 0.08, dsp.mix(dsp.peak(landed), puff))))
    nudge = dsp.peak(_shifted(take, thing, take.between(0.06, 0.2)), take.between(-30, -14))
    return within(take, dsp.mix(dsp.peak(landed), dsp.after(take, flat_s, nudge)))


@recipe(
    "object",
    "pick up",
    verbs=["grab", "lift up", "snatch", "grasp", "take out"],
    context=SURFACES,
    rhythm=Once(),
    distance_m=(0.2, 0.8),
    category="FOLYProp",
)
def pick_up(
    take: Take,
    *,
    material: Material = vary("wood", "metal", "plastic", "ceramic"),
    shape: Shape = vary("slender", "cupped", "hollow", "flat"),
    size: Size = vary(0.35, 0.65),
    speed: Speed = vary(0.3, 0.8),
    ground: Ground = "wood",
) -> Audio:
    """Fingers close on it, it slides and tips on its edge, and it rings a little as it comes free."""
    thing = make(take, material, shape, size, damping=0.8)
    grip_s, slide_s = take.between(0.03, 0.09), take.around(blend(speed, 0.3, 0.1), 0.2)
    fingers_s = np.sort(take.rng.uniform(0, grip_s, 3))
    fingers = dsp.hit(take, thing.scaled(ring=0.3), take.rng.uniform(0.1, 0.4, 3), by="fingertip", at_s=fingers_s)
    tipping = Landing(take, thing, ground).hit(take.rng.uniform(0.15, 0.6, 2), grip_s + slide_s * np.array([0.2, 0.9]))
    sleeve = folds(take, make(take, "cloth", "flimsy", 0.7), dsp.stroke(take, grip_s + slide_s + 0.2), 0.3)
    sliding = dsp.peak(_shifted(take, thing, 2 * slide_s if _is_soft(thing) else slide_s), take.between(-10, -4))
    return within(take, dsp.mix(fingers, tipping, dsp.after(take, grip_s, sliding), dsp.peak(sleeve, -22)))


@recipe(
    "object",
    "insert",
    verbs=["slot in", "plug in"],
    context=["slot", "socket"],
    rhythm=Once(),
    distance_m=(0.2, 0.7),
    category="FOLYProp",
)
def insert(
    take: Take,
    *,
    material: Material = vary("plastic", "metal"),
    shape: Shape = vary("slender", "flat"),
    size: Size = vary(0.2, 0.45),
    speed: Speed = vary(0.3, 0.8),
) -> Audio:
    """Its tip finds the opening, it slides in, and it seats against a spring."""
    thing = make(take, material, shape, size, damping=0.95).scaled(ring=0.5)
    found_s, slide_s = take.between(0.05, 0.15), take.around(blend(speed, 0.4, 0.12), 0.2)
    housing = make(take, material, "hollow", size + 0.15, damping=1).scaled(ring=0.4)
    tip = dsp.hit(take, thing, [0.2, 0.35], by="catch", at_s=[0, found_s])
    seated = dsp.hit(take, thing + housing, [0.5, 1], by="catch", at_s=[0, take.between(0.01, 0.03)])
    sliding = dsp.peak(_shifted(take, thing, 1.2 * slide_s), take.between(-17, -10))
    return within(take, dsp.mix(tip, dsp.after(take, found_s, sliding), dsp.after(take, found_s + slide_s, seated)))


source(
    "grain",
    nouns={
        **{name: {"size": 0.15} for name in ("rice", "seeds", "lentils")},
        **{name: {"size": 0.7} for name in ("cereal", "cornflakes", "kibble", "pills", "nuts")},
        **{name: {"size": 0.5} for name in ("beans", "coffee beans", "pellets")},
    },
    places=("kitchen", "room"),
)


@recipe(
    "grain",
    "pour",
    verbs=["spill", "tip", "scoop", "scatter"],
    context={"bowl": {}, "jar": {"material": "glass"}, "tin": {"material": "metal"}, "pan": {"material": "metal"}},
    rhythm=Once(),
    distance_m=(0.3, 1),
    category="FOODIngr",
)
def pour_grain(
    take: Take, *, material: Material = vary("ceramic", "ceramic", "glass", "plastic"), size: Size = vary(0.2, 0.8)
) -> Audio:
    """The first pieces ring the bare bowl, the rest hiss on the heap, and a few stragglers follow."""
    length_s = min(take.between(1.3, 2.8), 0.9 * take.duration_s)
    flow = dsp.curve(take, length_s, [0.05, 1, take.between(0.5, 1), 0.8, 0.06, 0], at=[0, 0.12, 0.45, 0.7, 0.85, 1])
    rate_hz = blend(size, 2500, 180) * flow * dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    heap = dsp.particles(take, length_s, rate_hz, hz=(blend(size, 3000, 1000), 11_000), t60_s=0.005, spread_db=5)
    strikes_s = dsp.random_times(take, length_s, np.minimum(rate_hz, 150) * dsp.curve(take, length_s, [1, 0.4, 0.2]))
    speeds = blend(strikes_s / length_s, 1, 0.3) * take.noise_rng().uniform(0.1, 1, len(strikes_s))
    bowl = dsp.hit(take, make(take, material, "cupped", 0.48, damping=0.7), speeds, by="catch", at_s=strikes_s)
    return within(take, dsp.mix(dsp.peak(dsp.fade(take, heap)), dsp.peak(bowl, take.between(-5, 2))))


source(
    "fruit",
    nouns={
        **{name: {"size": 0.3} for name in ("tomato", "orange", "lemon", "peach", "sponge")},
        **{name: {"size": 0.9} for name in ("melon", "watermelon", "pumpkin")},
        **{name: {"size": 0.0} for name in ("grape", "berry")},
    },
    places=("studio", "kitchen"),
)


@recipe(
    "fruit",
    "squish",
    verbs={
        **{verb: {} for verb in ("squash", "squeeze", "squelch", "crush", "mash")},
        **{verb: {"effort": 0.95} for verb in ("splat", "splatter", "smash", "burst")},
    },
    rhythm=Once(),
    distance_m=(0.2, 0.7),
    category="GORESqsh",
)
def squish(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.15, 0.7)) -> Audio:
    """The skin gives way, pulp is forced through the split with its air, and juice drips."""
    length_s = take.around(blend(effort, 0.9, 0.2) * blend(size, 0.6, 1.5), 0.15)
    squeeze = dsp.stroke(take, length_s, peak_at=blend(effort, 0.5, 0.1), unsteadiness_db=3)
    cells = dsp.crackle(take, length_s, 700 * squeeze, hz=(600, 9000), t60_s=0.003, clumping=0.6)
    split_hz = blend(size, 2200, 900) * dsp.swell(take, length_s, rate_hz=14, depth_db=3)
    air = dsp.bubble_cloud(take, length_s, 250 * squeeze, radius_mm=blend(size, 1.2, 3.5), ring=0.3, rise=0.8)
    pulp = dsp.peak((dsp.emphasise(take, cells, split_hz, gain_db=12, q=4) + air) * squeeze)
    skin = dsp.peak(dsp.burst(take, 0.12, (blend(size, 200, 60), blend(size, 2000, 700))), blend(effort, -18, 2))
    drips = dsp.peak(dsp.bubbles(take, 0.7, [30, 10, 0], radius_mm=(0.8, 3)), -28)
    return within(take, dsp.mix(pulp, dsp.after(take, 0.1 * length_s, skin), dsp.after(take, 0.6 * length_s, drips)))
