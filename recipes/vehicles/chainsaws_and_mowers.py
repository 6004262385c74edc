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
    "brashing": ((0.12, 0.35), (0.5, 1.6)),
    "carving": ((1.5, 4), (0.1, 0.3)),
}
# Each engine with the note of its silencer: a roomy box booms at the firing rate, and a small can barks far above it.
_SAWS = (("handheld", 400), ("handheld", 1300), ("silenced handheld", 170), ("old handheld", 2200))
_INTAKE_HZ, _AIR_FILTER_DB = 550, -8  # a saw breathes through thick felt, which takes out the growl
_FOUR_STROKING = (0.0, 0.12)  # the share of firings that a rich mixture misses, at full speed with no load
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
    distance_m=(0.8, 60),
    category="TOOLPowr",
)
def cut(
    take: Take,
    *,
    size: Size = vary(0.0, 0.85),
    age: Age = vary(0.1, 0.7),
    effort: Effort = vary(0.3, 0.9),
    job: Job = vary(*_JOBS, "bucking", "logging"),
    power: Power = "petrol",
) -> Audio:
    """It screams up to speed, bogs down as the teeth bite, and drops to idle between cuts."""
    duration_s = take.duration_s
    throttle, bite = _sawyer(take, job)
    sag = 1 - blend(effort, 0.12, 0.38) * bite
    if power == "electric":
        turn_hz = blend(size, 190, 130) * follow(throttle, rise_s=0.1, fall_s=0.15) * np.sqrt(sag)
        sawing = dsp.motor(take, duration_s, 150 * turn_hz, casing_hz=2200) + 1.5 * chain(take, duration_s, turn_hz)
    else:
        # The silencer points away from the sawyer, and a thick trunk shades it.
        side = take.choose("tailpipe", "kerbside", "kerbside")
        kind, silencer_hz = take.choose(*_SAWS)
        machine = Engine(take, kind, size=size, age=age, microphone=side)
        revs = machine.free_revs(throttle) * sag
        ignition = 1 - take.between(*_FOUR_STROKING) * revs**2 * np.clip(1.2 - bite, 0, 1)
        sawing = machine.run(duration_s, machine.rpm(revs), 0.25 + 0.75 * throttle, ignition=ignition)
        sawing = dsp.emphasise(take, sawing, _INTAKE_HZ, gain_db=_AIR_FILTER_DB, q=0.8)
        sawing = dsp.level(
            dsp.emphasise(take, sawing, take.around(silencer_hz, 0.15), gain_db=take.between(6, 14), q=1.5)
        )
        sawing += dsp.db(take.between(-12, 1)) * chain(take, duration_s, machine.rpm(revs) / 60)
        # At idle the clutch drum and the slack chain rattle, so it is never very far below the cut.
        sawing = dsp.shape(sawing, dsp.db(take.between(0, 7) * (1 - revs)))
    cutting = sawing + dsp.shape(_kerf(take, sag), blend(take.between(0, 1), 0.05, 0.6) * bite)
    # The sawyer's body and the trunk come between the silencer and the listener.
    shade = np.clip(take.between(-0.8, 0.9) + drift(take, duration_s, rate_hz=0.8, depth=0.3), 0, 1)
    shaded = dsp.lowpass(take, cutting, blend(shade, 15_000, 3500), q=0.5) + 0.1 * cutting
    return dsp.shape(shaded, dsp.db(drift(take, duration_s, rate_hz=0.8, depth=2)))


def _sawyer(take: Take, job: str) -> tuple[Audio, Audio]:
    """The throttle, and how deep the teeth are in the wood. The take begins anywhere in a cut."""
    duration_s, (hold_s, rest_s) = take.duration_s, _JOBS[job]
    before_s = take.choose(0, take.between(0.2, 0.7) * hold_s[0])
    first_s = 0.0 if before_s else take.between(0, 0.4) * min(duration_s, 4)
    pulls = blips(take, before_s + duration_s + 0.01, depth=1.3, first_s=first_s, hold_s=hold_s, rest_s=rest_s)
    in_wood = np.clip(3 * follow(np.minimum(pulls, 1), rise_s=take.between(0.4, 0.9), fall_s=0.1) - 1.5, 0, 1)
    steps = len(clock(duration_s))
    throttle, in_wood = np.minimum(pulls[-steps:], 1), in_wood[-steps:]
    if job == "carving":  # the tip is worked on a feathered trigger
        throttle *= np.clip(0.95 + drift(take, duration_s, rate_hz=5, depth=0.35), 0.3, 1)
    leaning = drift(take, duration_s, rate_hz=4, depth=0.15) + drift(take, duration_s, rate_hz=1.1, depth=0.35)
    return throttle, in_wood * np.clip(1 + leaning, 0, 1.7)


def _kerf(take: Take, pace: Audio) -> Audio:
    """Cutters tear out chips and drum on the log, which is dull if thick and green, and bright if dry. RMS 1."""
    duration_s, log_hz = take.duration_s, take.between(250, 900)
    cutters = dsp.pulses(take, duration_s, 450 * pace, jitter=0.15, shimmer_db=5)  # 4 cm apart, at 18 m/s
    log = dsp.dense_modes(take, (log_hz / 2, 8 * log_hz), t60_s=0.04, count=30, slope_db_octave=-1)
    chips = dsp.crackle(take, duration_s, 1500, hz=(700, 7000), t60_s=0.004, spread_db=5)
    return dsp.level(dsp.level(dsp.colour(take, dsp.bandpass(take, cutters, 2 * log_hz), log)) + 0.5 * chips)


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
