"""The work of chainsaws and mowers."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Choice, Continuous, Effort, PassBy, Size, Take, recipe, vary

from ._powertrain import Engine, blips, clock, drift, follow
from ._running_gear import ON_THE_ROAD_M, chain, working

# How long the trigger is held, and how long the saw idles between cuts.
_JOBS = {
    "pruning": ((0.25, 0.6), (0.25, 0.9)),
    "limbing": ((0.7, 1.7), (0.3, 0.8)),
    "bucking": ((3.5, 8), (0.5, 1.5)),
    "felling": ((6, 14), (1, 2.5)),
    "logging": ((1.0, 2.2), (1.4, 2.6)),
}
Job = Annotated[str, Choice(tuple(_JOBS), "what it is cutting")]
Power = Annotated[str, Choice(("petrol", "electric"), "what drives the chain")]


@recipe(
    "chainsaw",
    "cut",
    verbs={
        **{verb: {} for verb in ("saw", "cut through", "buzz")},
        **{verb: {"job": "felling"} for verb in ("fell", "cut down")},
        "prune": {"job": "pruning"},
    },
    context={
        **{word: {} for word in ("wood", "tree", "timber")},
        **{word: {"job": "bucking"} for word in ("log", "trunk")},
        **{word: {"power": "electric"} for word in ("battery", "cordless")},
        "branch": {"job": "limbing"},
    },
    rhythm=Continuous(),
    distance_m=(1, 80),
    category="TOOLPowr",
)
def cut(
    take: Take,
    *,
    size: Size = vary(0.1, 0.8),
    age: Age = vary(0.1, 0.7),
    effort: Effort = vary(0.3, 0.9),
    job: Job = vary(*_JOBS, "bucking"),
    power: Power = "petrol",
) -> Audio:
    """It screams up to speed, bogs down as the teeth bite, and drops to idle between cuts."""
    duration_s, (hold_s, rest_s) = take.duration_s, _JOBS[job]
    # A long cut is under way when the take begins, and a job with long rests may begin in one.
    before_s = take.between(0, 3) if hold_s[0] > 3 else 0.0
    first_s = take.between(0, 0.4 if job == "logging" else 0.1) * min(duration_s, 4)
    pulls = blips(take, before_s + duration_s + 0.01, depth=1.3, first_s=first_s, hold_s=hold_s, rest_s=rest_s)
    in_wood = np.clip(3 * follow(np.minimum(pulls, 1), rise_s=0.5, fall_s=0.1) - 1.5, 0, 1)
    steps = len(clock(duration_s))
    throttle, in_wood = np.minimum(pulls[-steps:], 1), in_wood[-steps:]
    leaning = drift(take, duration_s, rate_hz=4, depth=0.15) + drift(take, duration_s, rate_hz=1.1, depth=0.3)
    bite = in_wood * np.clip(1 + leaning, 0, 1.7)
    sag = 1 - blend(effort, 0.12, 0.36) * bite
    if power == "electric":
        turn_hz = blend(size, 190, 130) * follow(throttle, rise_s=0.1, fall_s=0.15) * np.sqrt(sag)
        sawing = dsp.motor(take, duration_s, 150 * turn_hz, casing_hz=2200) + 1.5 * chain(take, duration_s, turn_hz)
    else:
        # The silencer points away from the sawyer, and a thick trunk shades it.
        side = take.choose("tailpipe", "kerbside")
        machine = Engine(take, take.choose("handheld", "silenced handheld"), size=size, age=age, microphone=side)
        revs = machine.free_revs(throttle) * sag
        sawing = working(machine, "saw chain", duration_s, machine.rpm(revs), 0.1 + 0.9 * throttle)
    chips = dsp.crackle(take, duration_s, 1500, hz=(700, 7000), t60_s=0.004, spread_db=5)
    cutting = sawing + dsp.shape(chips, blend(take.between(0, 1), 0.04, 0.45) * bite)
    return dsp.shape(cutting, dsp.db(drift(take, duration_s, rate_hz=0.8, depth=1.5)))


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
    revs = take.between(0.85, 1.0) - 0.15 * follow(grass, rise_s=0.25)
    mowing = working(machine, "mower deck", duration_s, machine.rpm(revs), 0.5 + 0.35 * grass)
    clippings = dsp.shape(dsp.crackle(take, duration_s, 900, hz=(1500, 8000), spread_db=6), 0.2 * grass)
    return dsp.shape(mowing + clippings, dsp.db(drift(take, duration_s, rate_hz=0.6, depth=1.5)))


recipe(
    "lawn mower",
    "pass",
    verbs=["pass by", "go by"],
    rhythm=Continuous(),
    distance_m=(1.5, 3),
    motion=PassBy((1, 1.6), height_m=ON_THE_ROAD_M),
    category="MACHGrdn",
)(mow)
