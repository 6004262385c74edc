"""The work of chainsaws and mowers."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, Effort, PassBy, Size, Take, recipe, vary

from ._powertrain import Engine, blips, drift, follow
from ._running_gear import working


@recipe(
    "chainsaw",
    "cut",
    verbs=["saw", "fell", "cut down", "cut through", "buzz"],
    context=["wood", "tree", "log", "branch", "trunk", "timber"],
    rhythm=Continuous(),
    distance_m=(2, 7),
    category="TOOLPowr",
)
def cut(
    take: Take, *, size: Size = vary(0.3, 0.7), age: Age = vary(0.2, 0.7), effort: Effort = vary(0.4, 0.8)
) -> Audio:
    """It screams up to speed, bogs down as the teeth bite, and drops to idle between cuts."""
    machine, duration_s = Engine(take, "handheld", size=size, age=age), take.duration_s
    hold_s = take.choose((0.4, 0.9), (0.8, 1.8), (1.5, 3.0))  # for branches, limbs or a trunk
    first_s = take.between(0, 0.1) * min(duration_s, 4)
    throttle = np.minimum(blips(take, duration_s, depth=1.3, first_s=first_s, hold_s=hold_s, rest_s=(0.25, 0.7)), 1)
    in_wood = np.clip(3 * follow(throttle, rise_s=0.5, fall_s=0.1) - 1.5, 0, 1)
    bite = in_wood * np.clip(1 + drift(take, duration_s, rate_hz=4, depth=0.25), 0, 2)
    revs = machine.free_revs(throttle) * (1 - blend(effort, 0.15, 0.4) * bite)
    sawing = working(machine, "saw chain", duration_s, machine.rpm(revs), 0.1 + 0.9 * throttle)
    chips = dsp.crackle(take, duration_s, 1500, hz=(700, 7000), t60_s=0.004, spread_db=5)
    return sawing + dsp.shape(chips, 0.3 * bite)


@recipe(
    "lawn mower",
    "mow",
    verbs=["cut", "drone", "buzz", "hum"],
    names=["mow"],
    context=["grass", "lawn"],
    rhythm=Continuous(),
    distance_m=(2, 8),
    category="MACHGrdn",
)
def mow(
    take: Take, *, size: Size = vary(0.3, 0.7), age: Age = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.8)
) -> Audio:
    """A governed engine and its blade, which sag in each thick patch of grass."""
    machine, duration_s = Engine(take, "side valve", size=size, age=age), take.duration_s
    grass = np.clip(effort * (1 + drift(take, duration_s, rate_hz=1.2, depth=0.5)), 0, 1.3)
    revs = take.between(0.75, 0.95) - 0.15 * follow(grass, rise_s=0.25)
    mowing = working(machine, "mower deck", duration_s, machine.rpm(revs), 0.5 + 0.35 * grass)
    clippings = dsp.shape(dsp.crackle(take, duration_s, 900, hz=(1500, 8000), spread_db=6), 0.2 * grass)
    return dsp.shape(mowing + clippings, dsp.db(drift(take, duration_s, rate_hz=0.6, depth=1.5)))


recipe(
    "lawn mower",
    "pass",
    verbs=["pass by", "go by"],
    rhythm=Continuous(),
    distance_m=(1.5, 3),
    motion=PassBy((1, 1.6)),
    category="MACHGrdn",
)(mow)
