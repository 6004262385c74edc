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
    "snedding": ((0.5, 0.9), (2.2, 3.2)),
    "ripping": ((8, 20), (1, 2)),
}
_RIPPING_SAG = 0.68  # along the grain the whole bar is buried, and the engine never gets up to speed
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
    job: Job = vary(*_JOBS, "limbing", "logging"),
    power: Power = "petrol",
) -> Audio:
    """It screams up to speed, bogs down as the teeth bite, and drops to idle between cuts."""
    duration_s = take.duration_s
    throttle, bite = _sawyer(take, job)
    sag = 1 - blend(effort, 0.12, 0.38) * bite
    if job == "ripping":
        sag *= 1 - (1 - _RIPPING_SAG) * np.minimum(bite, 1)
    if power == "electric":
        sawing, kerf = _electric_saw(take, throttle, sag, size=size), take.between(0.4, 1.4)
    else:
        sawing, kerf = _petrol_saw(take, throttle, sag, bite, size=size, age=age), blend(take.between(0, 1), 0.05, 2.2)
    cutting = sawing + dsp.shape(_kerf(take, sag), kerf * bite)
    # The sawyer's body and the trunk come between the silencer and the listener.
    shade = np.clip(take.between(-0.8, 1.1) + drift(take, duration_s, rate_hz=0.8, depth=0.3), 0, 1)
    shaded = dsp.lowpass(take, cutting, blend(shade, 15_000, 3500), q=0.6) + 0.1 * cutting
    return dsp.shape(shaded, dsp.db(drift(take, duration_s, rate_hz=0.8, depth=2)))


def _petrol_saw(take: Take, throttle: Audio, sag: Audio, bite: Audio, *, size: float, age: float) -> Audio:
    """A two-stroke barks through its silencer, and its clutch drives the chain."""
    duration_s, (kind, silencer_hz) = take.duration_s, take.choose(*_SAWS)
    # The silencer points away from the sawyer, and a thick trunk shades it.
    machine = Engine(take, kind, size=size, age=age, microphone=take.choose("tailpipe", "kerbside", "kerbside"))
    revs = machine.free_revs(throttle) * sag
    turn_hz = machine.rpm(revs) / 60
    ignition = 1 - take.between(*_FOUR_STROKING) * revs**2 * np.clip(1.2 - bite, 0, 1)
    bark = machine.run(duration_s, 60 * turn_hz, 0.25 + 0.75 * throttle, ignition=ignition)
    bark = dsp.emphasise(take, bark, _INTAKE_HZ, gain_db=_AIR_FILTER_DB, q=0.8)
    bark = dsp.emphasise(take, bark, take.around(silencer_hz, 0.15), gain_db=take.between(6, 14), q=1.5)
    # The whole saw shakes against its piston, and its covers hum at the firing rate.
    hum = dsp.tone(take, duration_s, turn_hz, harmonics_db=[0, -8, -20])
    hum = dsp.shape(hum, (0.1 + revs) * dsp.db(drift(take, duration_s, rate_hz=3, depth=2)))
    sawing = dsp.level(dsp.level(bark) + dsp.level(hum, take.between(-20, 9)))
    sawing += dsp.db(take.between(-7, 5)) * chain(take, duration_s, turn_hz)
    # At idle the clutch drum and the slack chain rattle, so it is never very far below the cut.
    return dsp.shape(sawing, dsp.db(take.between(0, 7) * (1 - revs)))


def _electric_saw(take: Take, throttle: Audio, sag: Audio, *, size: float) -> Audio:
    """Its motor is quieter than its chain, which the sprocket snatches once a turn. Between cuts it stands still."""
    duration_s = take.duration_s
    spin = follow(throttle, rise_s=0.1, fall_s=take.between(0.1, 0.3))
    turn_hz = blend(size, 190, 130) * spin * sag
    snatches = dsp.pulses(take, duration_s, turn_hz, jitter=0.004, shimmer_db=2)
    bar = dsp.dense_modes(take, (250, 8000), t60_s=0.04, count=40, slope_db_octave=-1)
    buzz = dsp.colour(take, dsp.bandpass(take, snatches, take.between(700, 1400), q=0.4), bar, amount=0.9)
    motor = dsp.motor(take, duration_s, 150 * turn_hz, casing_hz=2200)
    return (
        0.25 * motor
        + take.between(0.8, 1.6) * dsp.level(dsp.shape(buzz, spin**2))
        + 1.5 * chain(take, duration_s, turn_hz)
    )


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
    leaning = drift(take, duration_s, rate_hz=4, depth=0.3) + drift(take, duration_s, rate_hz=1.1, depth=0.35)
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
