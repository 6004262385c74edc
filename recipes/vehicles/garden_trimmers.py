"""Leaf blowers, trimmers and wood chippers."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, Effort, Size, Take, recipe, source, vary

from ._powertrain import Engine, blips, drift, follow

_HANDHELD = {"engine": "handheld", "drives": "no load"}
source(
    "leaf blower",
    is_a="engine",
    nouns=["blower"],
    settings=_HANDHELD,
    usual="blow",
    places=("yard", "street"),
    category="MACHGrdn",
)
source(
    "string trimmer",
    is_a="engine",
    nouns=["strimmer", "weed whacker", "weed eater", "weed trimmer", "grass trimmer", "brush cutter", "lawn edger"],
    settings=_HANDHELD,
    usual="trim",
    places=("yard",),
    category="MACHGrdn",
)
source(
    "hedge trimmer",
    is_a="engine",
    nouns=["hedge cutter"],
    settings=_HANDHELD,
    usual="trim",
    places=("yard",),
    category="MACHGrdn",
)
source(
    "wood chipper",
    is_a="engine",
    nouns=["chipper", "woodchipper", "mulcher"],
    settings={"engine": "diesel", "drives": "no load"},
    usual="chip",
    places=("yard", "street"),
    category="MACHGrdn",
)


def _throttle(take: Take, *, hold_s: dsp.Span) -> Audio:
    """A finger that holds the trigger, and eases off now and then."""
    return np.minimum(blips(take, take.duration_s, depth=1.2, first_s=0, hold_s=hold_s, rest_s=(0.15, 0.5)), 1)


@recipe(
    "leaf blower",
    "blow",
    verbs=["run", "drone", "whine", "roar"],
    context=["leaf", "leaves", "grass"],
    rhythm=Continuous(),
    distance_m=(3, 12),
    category="MACHGrdn",
)
def blow(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = vary(0.2, 0.6)) -> Audio:
    """A two-stroke spins a fan whose blades whine, and the jet roars louder as it swings towards you."""
    machine, duration_s = Engine(take, "handheld", size=size, age=age), take.duration_s
    revs = 0.5 * follow(_throttle(take, hold_s=(1.5, 4)), rise_s=0.3, fall_s=0.5)  # the fan holds the engine back
    rpm = machine.rpm(revs)
    whine = dsp.tone(take, duration_s, take.integer(9, 14) * rpm / 60, harmonics_db=[0, -10, -16])
    jet = dsp.noise(take, duration_s, {150: -4, 700: 0, 3000: -4, 12_000: -18})
    aim = dsp.db(drift(take, duration_s, rate_hz=1.1, depth=2.5))
    return machine.run(duration_s, rpm, 0.3 + revs) + dsp.shape(jet + 0.3 * whine, (rpm / rpm.max()) ** 2.5 * aim)


@recipe(
    "string trimmer",
    "trim",
    verbs=["cut", "run", "buzz", "whine", "whack"],
    context=["grass", "weed", "lawn"],
    rhythm=Continuous(),
    distance_m=(3, 10),
    category="MACHGrdn",
)
def trim_grass(take: Take, *, size: Size = vary(0.1, 0.5), age: Age = vary(0.2, 0.6)) -> Audio:
    """Two ends of nylon line hum through the air, and thrash each time they are swept into the grass."""
    machine, duration_s = Engine(take, "handheld", size=size, age=age), take.duration_s
    throttle = _throttle(take, hold_s=(0.8, 2.5))
    in_grass = np.clip(0.4 + drift(take, duration_s, rate_hz=2, depth=0.6), 0, 1) * throttle
    revs = 0.7 * machine.free_revs(throttle) * (1 - 0.2 * follow(in_grass, rise_s=0.1))
    rpm = machine.rpm(revs)
    sweeps = 1 + 0.8 * dsp.tone(take, duration_s, 2 * rpm / 60)
    line = dsp.shape(dsp.band(take, duration_s, 0.45 * rpm, q=2) * sweeps, revs**2)
    stalks = dsp.shape(dsp.crackle(take, duration_s, 1200, hz=(1000, 9000), spread_db=6), 0.5 * in_grass)
    return machine.run(duration_s, rpm, 0.1 + 0.8 * throttle) + line + stalks


@recipe(
    "hedge trimmer",
    "trim",
    verbs=["cut", "run", "buzz", "clip", "rattle"],
    context=["hedge", "bush", "branch", "shrub"],
    rhythm=Continuous(),
    distance_m=(2, 8),
    category="MACHGrdn",
)
def trim_hedge(take: Take, *, size: Size = vary(0.1, 0.5), age: Age = vary(0.2, 0.6)) -> Audio:
    """Toothed steel bars clatter at each end of their stroke, and snip through twigs."""
    machine, duration_s = Engine(take, "handheld", size=size, age=age), take.duration_s
    throttle = _throttle(take, hold_s=(1, 3))
    revs = 0.6 * machine.free_revs(throttle)
    rpm = machine.rpm(revs)
    reversals = dsp.pulses(take, duration_s, 2 * rpm / 60 / take.between(4, 5), jitter=0.02, shimmer_db=2)
    bars = dsp.dense_modes(take, (900, 9000), t60_s=0.04, count=30, slope_db_octave=0)
    clatter = dsp.shape(dsp.level(dsp.resonate(take, reversals, bars, ring_out=False)), 1.5 * revs)
    twigs = dsp.crackle(take, duration_s, 60, hz=(800, 6000), t60_s=0.01, clumping=0.7)
    return machine.run(duration_s, rpm, 0.1 + 0.6 * throttle) + clatter + dsp.shape(twigs, 0.4 * throttle)


@recipe(
    "wood chipper",
    "chip",
    verbs=["run", "grind", "shred", "mulch", "roar"],
    context=["branch", "wood", "tree", "log"],
    rhythm=Continuous(),
    distance_m=(5, 15),
    category="MACHGrdn",
)
def chip(
    take: Take, *, size: Size = vary(0.3, 0.7), age: Age = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)
) -> Audio:
    """Knives on a heavy disc bite a branch some fifty times a second, and drag the engine down."""
    machine, duration_s = Engine(take, "diesel", size=size, age=age), take.duration_s
    first_s = take.between(0.05, 0.2) * min(duration_s, 4)
    fed = np.minimum(blips(take, duration_s, depth=1.3, first_s=first_s, hold_s=(0.8, 2), rest_s=(0.4, 1.2)), 1)
    rpm = machine.rpm(0.6 - blend(effort, 0.08, 0.2) * follow(fed, rise_s=0.6, fall_s=0.8))
    bites = np.abs(dsp.pulses(take, duration_s, rpm / 60, jitter=0.01, shimmer_db=3))
    splitting = dsp.lag(take, bites, rise_s=0.0002, fall_s=0.007) * dsp.band(take, duration_s, 1200, q=0.4)
    chute = dsp.dense_modes(take, (200, 4000), t60_s=0.08, count=30, slope_db_octave=0)
    chips = dsp.level(dsp.colour(take, splitting, chute)) + 0.4 * dsp.crackle(take, duration_s, 700, hz=(800, 7000))
    draught = dsp.noise(take, duration_s, {100: 0, 800: -3, 8000: -22})
    return machine.run(duration_s, rpm, 0.3 + 0.7 * fed) + 0.5 * draught + dsp.shape(chips, 2.2 * fed)
