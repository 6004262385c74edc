"""Objects that break, crack and are crushed."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, blend
from procsynth.library import Audio, Effort, Ground, Material, Once, Size, Spaced, Take, recipe, vary

from ._floors import SURFACES, Landing
from ._moving_contact import shifting
from ._shattering import FRACTURES, Fracture, shatter
from ._things import BRITTLE, LIMP, Shape, make, scattered, through, within
from .sheets import rip

_SMASHES_FROM = 0.85  # the effort at which a tough thing has no time to bend


def _fibres(take: Take, thing: Body, length_s: float, rate_hz: dsp.Curve, strength: dsp.Curve) -> Audio:
    """Small fractures in flurries, heard both directly and through the body. Peaks at 1."""
    stuff = thing.substance
    snaps = dsp.crackle(
        take,
        length_s,
        rate_hz,
        hz=(80, 14_000),
        t60_s=0.35 * stuff.crackle_s,
        strength=strength,
        spread_db=7,
        clumping=0.8,
    )
    snaps = shifting(take, snaps, (0.25 * stuff.crackle_hz[0], stuff.crackle_hz[1]), depth_db=4, rate_hz=25)
    return dsp.peak(through(take, thing, snaps, direct=0.9, ring_s=0.02))


def _snap(take: Take, thing: Body) -> Audio:
    """The crack that runs right through, and frees both ends to ring."""
    report = dsp.burst(take, take.between(0.015, 0.04), (thing.substance.crackle_hz[0], 12_000), attack_s=0.0001)
    return dsp.mix(
        0.2 * report,
        0.9 * dsp.hit(take, thing),
        _fibres(take, thing, 0.28, [1500, 400, 80], [1, 0.5, 0.1]),
    )


def _splinter(take: Take, thing: Body, effort: float) -> Audio:
    """Fibres go one by one under the strain, a few bundles snap, and the rest peel away."""
    length_s = min(take.around(blend(effort, 3, 1.6), 0.15), 0.85 * take.duration_s)
    strain = dsp.curve(take, length_s, [0.2, 0.6, 1, 0.6, 0.1]) * dsp.swell(take, length_s, rate_hz=4, depth_db=5)
    parts = [_fibres(take, thing, length_s, take.between(50, 110) * strain, strain)]
    for _ in range(take.integer(3, 5)):
        parts.append(
            dsp.after(take, take.between(0.25, 0.85) * length_s, dsp.peak(_snap(take, thing), take.between(-3, 5)))
        )
    return dsp.mix(*parts)


def _smash(take: Take, thing: Body, size: float, ground: str) -> Audio:
    """One blow bursts it: boards snap all at once, and their pieces clatter down."""
    blow = dsp.mix(Landing(take, thing, ground).hit(2.0) / 2, dsp.burst(take, 0.3, (50, blend(size, 700, 200))))
    length_s = take.between(0.35, 0.7)
    parts = [dsp.peak(blow, -2), dsp.peak(_fibres(take, thing, length_s, [1500, 500, 100, 20], [1, 0.7, 0.3, 0]), -3)]
    parts += [
        dsp.after(take, take.between(0, 0.15), dsp.peak(_snap(take, thing), take.between(-6, 0))) for _ in range(3)
    ]
    for _ in range(take.integer(2, 4)):
        piece = make(take, thing.material, take.choose("slender", "flat"), size * take.between(0.65, 0.9), damping=0.7)
        times_s, speeds = dsp.bounce_times(take.between(0.07, 0.17), 0.5)
        parts.append(
            take.between(0.12, 0.4) * Landing(take, piece, ground).hit(speeds, times_s + take.between(0.15, 0.55))
        )
    return dsp.mix(*parts)


@recipe(
    "object",
    "break",
    verbs={
        "shatter": {},
        "smash": {"effort": 0.9},
        "splinter": {"effort": 0.6},
        "split": {},
        "fracture": {},
        "bust": {},
    },
    names=["shatter", "smash", "breaking"],
    context={
        **SURFACES,
        "piece": {},
        "shard": {},
        "half": {"fracture": "chunks"},
        "tempered": {"fracture": "crumbs"},
        "laminated": {"fracture": "crazed web"},
    },
    rhythm=Once(),
    places=("room", "kitchen", "workshop", "garage", "street", "yard", "yard", "studio"),
    category="GLASBrk",
)
def break_apart(
    take: Take,
    *,
    material: Material = vary("glass", "glass", "ceramic"),
    shape: Shape = vary("flat", "cupped"),
    size: Size = vary(0.3, 0.9),
    effort: Effort = vary(0.45, 0.9),
    ground: Ground = vary("concrete", "concrete", "wood"),
    fracture: Fracture = vary("fine grit", "broad sheets", *FRACTURES),
) -> Audio:
    """A brittle thing bursts into shards that rain down, a tough one splinters, and a limp one rips."""
    thing = make(take, material, shape, size, damping=0.7 if material in BRITTLE else 0.95)
    if material in BRITTLE:
        return within(take, shatter(take, thing, ground, effort, fracture))
    if material in LIMP:
        return within(take, rip(take, thing, blend(effort, 0.5, 0.2)))
    if shape == "hollow" or effort > _SMASHES_FROM:
        return within(take, _smash(take, thing, size, ground))
    giving = _splinter(take, thing, effort)
    piece, (times_s, speeds) = make(take, material, "slender", 0.75 * size, damping=0.7), dsp.bounce_times(0.13, 0.5)
    falling = 0.04 * Landing(take, piece, ground).hit(speeds, times_s)
    return within(take, dsp.mix(giving, dsp.after(take, 0.8 * take.seconds(giving), falling)))


@recipe(
    "object",
    "crack",
    verbs=["snap"],
    names=["crack"],
    context=["half"],
    rhythm=Spaced(gap_s=(0.3, 1.1)),
    category="WOODBrk",
)
def crack(
    take: Take,
    *,
    material: Material = vary("wood", "wood", "plastic"),
    shape: Shape = "slender",
    size: Size = vary(0.5, 0.8),
    effort: Effort = vary(0.4, 0.9),
) -> Iterator[Audio]:
    """A few warning ticks, and then one sharp report."""
    while True:
        thing = make(take, material, shape, size + take.between(-0.06, 0.03), damping=0.95)
        strain_s = take.around(blend(effort, 0.6, 0.15), 0.4)
        warning = 0.35 * _fibres(take, thing, strain_s, [30, 200], [0.3, 1])
        yield dsp.peak(dsp.mix(warning, dsp.after(take, strain_s, _snap(take, thing))), take.between(-5, 0))


@recipe(
    "object",
    "crush",
    verbs=["squash", "squeeze", "crunch", "flatten", "dent", "crumble", "buckle"],
    names=["crushing", "crunch"],
    rhythm=Spaced(gap_s=(0.05, 0.45)),
    distance_m=(0.4, 1.2),
    category="OBJMisc",
)
def crush(
    take: Take,
    *,
    material: Material = vary("metal", "plastic", "cardboard"),
    shape: Shape = "hollow",
    size: Size = vary(0.35, 0.55),
    effort: Effort = vary(0.4, 0.9),
) -> Iterator[Audio]:
    """Its walls buckle in a run of pops, each from a facet of another size."""
    while True:
        length_s = take.around(blend(effort, 1.7, 0.8), 0.3)
        squeeze = dsp.curve(take, length_s, [0.3, 1, *take.rng.uniform(0.3, 1, 3), 0.1])
        stages = [make(take, material, shape, size + take.between(-0.1, 0.2), damping=1) for _ in range(5)]
        times_s = np.append(0.02, dsp.random_times(take, length_s, 25 * squeeze, clumping=0.6))
        pops = scattered(
            take, [dsp.hit(take, stage) for stage in stages], times_s, dsp.db(take.rng.normal(0, 6, len(times_s)))
        )
        creases = _fibres(take, stages[0], length_s, 450 * squeeze, squeeze)
        yield dsp.peak(dsp.mix(dsp.peak(pops, -11), creases), take.between(-4, 0))
