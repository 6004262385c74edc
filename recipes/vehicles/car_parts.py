"""Tyres, brakes, wipers, indicators and crashes."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Once, Size, Spaced, Steady, Take, recipe, source, vary

from ._brakes import air_release, squeal, tyre_squeal
from ._powertrain import Engine, EngineKind, clock, drift, follow

_SKIDDING = ["screech", "squeal", "drift", "swerve", "peel out", "burn rubber", "spin out", "slide"]

source("brakes", nouns=["brake"], usual="squeal", places=("yard", "street"))

_ASPHALT = dsp.Contact(0.0002, noise_db=0, sharp=True)
_ARMATURE = dsp.Contact(0.0003, noise_db=-10, sharp=True)  # a relay's, pulled onto its core
_BACKSTOP = dsp.Contact(0.0007, noise_db=-12, sharp=True)  # where its spring throws it


@recipe(
    "car",
    "skid",
    verbs=_SKIDDING,
    names=["burnout"],
    context=["tire"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    distance_m=(6, 18),
    category="VEHSkid",
)
def skid(
    take: Take,
    *,
    engine: EngineKind = vary("four cylinder", "six cylinder", "v8"),
    size: Size = vary(0.3, 0.7),
    effort: Effort = vary(0.4, 0.9),
) -> Iterator[Audio]:
    """Sliding tyres howl over a racing engine."""
    machine, tread_hz = Engine(take, engine, size=size, age=0.4), take.around(blend(size, 1300, 750), 0.1)
    while True:
        length_s = take.around(blend(effort, 0.8, 2.6), 0.25)
        revs = follow(0.3 + 0.4 * (clock(length_s) > 0), rise_s=0.5) + drift(take, length_s, rate_hz=3, depth=0.06)
        racing = dsp.fade(take, machine.run(length_s, machine.rpm(revs), 0.8), in_s=0.1, out_s=0.3)
        yield tyre_squeal(take, length_s, take.around(tread_hz, 0.05)) + dsp.level(racing, take.between(-9, -3))


@recipe(
    "tire",
    "squeal",
    nouns=["tires", "car tire", "car tires"],
    verbs=["skid", "spin", "squeak", "scream", *_SKIDDING],
    names=["skid"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    places=["yard", "street"],
    distance_m=(6, 18),
    category="VEHSkid",
)
def tyres_squeal(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """The skid of whichever car they are on."""
    yield from skid(take, engine=take.choose("four cylinder", "six cylinder", "v8"), size=size, effort=effort)


@recipe(
    "brakes",
    "squeal",
    verbs=["screech", "squeak", "grind"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    distance_m=(3, 9),
    category="VEHBrake",
)
def brakes_squeal(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Pads set a disc ringing as the wheel slows."""
    disc_hz = take.around(blend(size, 5500, 1800))
    while True:
        length_s = take.between(0.8, 1.8)
        rolling = dsp.noise(take, length_s, {60: 0, 400: -6, 950: -4, 3000: -19, 10_000: -36})
        yield (
            0.5 * squeal(take, length_s, disc_hz)
            + 0.25 * squeal(take, length_s, 1.57 * disc_hz)
            + dsp.shape(dsp.fade(take, rolling, in_s=0.2, out_s=0.3), [1.2, 0.5])
        )


@recipe(
    "air brake",
    "hiss",
    nouns=["air brakes", "airbrake"],
    verbs=["release", "puff", "vent"],
    rhythm=Once(under_way=True),
    places=["yard", "street"],
    distance_m=(3, 8),
    category="VEHBrake",
)
def air_brake(take: Take, *, effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A truck creeps to a halt, and each valve in turn dumps the air from its brakes."""
    duration_s = take.duration_s
    truck = Engine(take, "heavy diesel", size=take.between(0.4, 0.8), age=0.4)
    slowing = np.exp(-clock(duration_s) / take.between(0.8, 2))
    engine = dsp.highpass(take, truck.run(duration_s, truck.rpm(0.2 + 0.25 * slowing), 0.3), 70)
    cooling_fan = dsp.noise(take, duration_s, {60: 2, 200: -3, 1000: -6, 3000: -18, 10_000: -34})
    puffs, at_s = [], take.between(0.1, 0.25) * min(duration_s, 4)
    while at_s < duration_s:
        hiss_s = take.around(blend(effort, 0.3, 0.8), 0.3)
        puffs.append((at_s, dsp.level(air_release(take, hiss_s), take.between(-4, 0))))
        at_s += hiss_s + take.between(0.2, 0.9) * (1 + len(puffs) // 3)  # the driver's foot settles
    sound = dsp.scatter(take, duration_s, puffs) + dsp.level(dsp.level(engine) + 0.8 * cooling_fan, -4)
    return dsp.fade(take, sound, in_s=0.1, out_s=0.1)


@recipe(
    "car",
    "crash",
    verbs=["collide", "smash", "wreck"],
    names=["car crash", "car accident", "collision"],
    rhythm=Once(),
    distance_m=(6, 18),
    category="DESTRCrsh",
)
def crash(take: Take, *, effort: Effort = vary(0.5, 0.9)) -> Audio:
    """A skid, the thud and crumple of panels, then glass and trim raining down."""
    skid_s = min(take.between(0.6, 1.2), 0.35 * take.duration_s)
    crumple_s = blend(effort, 0.5, 1.2)
    panels = dsp.dense_modes(take, (180, 6000), t60_s=0.14, count=90, slope_db_octave=-1.5)
    folds = dsp.crackle(take, crumple_s, [500, 200, 30], hz=(80, 9000), t60_s=0.015, clumping=0.6)
    folds *= dsp.decay(take, crumple_s, t60_s=1.8 * crumple_s)
    crumple = dsp.mix(dsp.peak(folds), dsp.peak(dsp.resonate(take, folds, panels), -4), dsp.burst(take, 0.6, (35, 350)))
    glass = dsp.particles(take, 1.6, [500, 120, 30, 8, 0], hz=(2500, 12_000), t60_s=0.07, strength=[1, 0.4, 0.2])
    trim = dsp.body(take, "metal", "plate", length_m=0.35, thickness_m=0.002, damping=0.9)
    parts = [
        (0.0, 0.12 * tyre_squeal(take, skid_s + 0.05, take.between(850, 1200))),
        (skid_s, dsp.saturate(crumple, 2.5)),
        (skid_s + 0.03, dsp.peak(dsp.fade(take, glass), blend(effort, -20, -5))),
    ]
    times_s, speeds = dsp.bounce_times(take.between(0.25, 0.4), 0.55)
    parts.append((skid_s + 0.6, 0.12 * dsp.hit(take, trim, speeds, by=_ASPHALT, at_s=times_s)))
    return dsp.fade(take, dsp.scatter(take, min(skid_s + 2.5, take.duration_s), parts))


@recipe(
    "wiper",
    "wipe",
    nouns=["wipers", "windshield wiper", "windshield wipers", "windscreen wiper", "windscreen wipers"],
    verbs=["sweep", "swish", "squeak", "swipe"],
    context=["windshield", "windscreen"],
    rhythm=Steady(rate_hz=(1.3, 1.7), jitter=0.01),
    places=["car"],
    distance_m=(0.6, 1.0),
    category="VEHMech",
)
def wipe(take: Take) -> Iterator[Audio]:
    """A geared motor drags rubber over glass, and the blade flips over at each end."""
    sweep_s, motor_rpm, dryness = 0.58, take.between(2300, 3000), take.between(0.05, 0.5)
    arc = [0, 0.7, 1, 0.7, 0]
    while True:
        for direction in (1.0, 0.85):
            rubber = dsp.shape(dsp.scrape(take, sweep_s, arc, grit=0.1, top_hz=1300 * direction), arc)
            judder = dsp.stick_slip(take, sweep_s, [direction * hz for hz in (150, 320, 380, 260)], pressure=arc)
            whirr = dsp.motor(take, sweep_s, [motor_rpm * sag for sag in (1, 0.88, 1)], casing_hz=500)
            sweep = (
                0.6 * rubber
                + dryness * dsp.bandpass(take, judder, 900, q=1.5)
                + 0.4 * dsp.fade(take, dsp.lowpass(take, whirr, 900), in_s=0.05)
            )
            yield dsp.mix(sweep, dsp.after(take, sweep_s - 0.04, 6 * direction * dsp.burst(take, 0.12, (60, 450))))


@recipe(
    "turn signal",
    "tick",
    nouns=["indicator", "blinker", "car indicator", "hazard lights"],
    verbs=["click", "blink", "flash"],
    rhythm=Steady(rate_hz=(2.6, 3.1), jitter=0.004, pattern=(0.92, 1.08)),
    places=["car"],
    distance_m=(0.5, 0.9),
    category="VEHMech",
)
def indicate(take: Take) -> Iterator[Audio]:
    """A relay behind the dashboard pulls in sharply and drops out more dully."""
    relay = dsp.dense_modes(take, (take.between(1100, 1900), 8000), t60_s=0.02, count=18, slope_db_octave=-1)
    while True:
        yield dsp.hit(take, relay, by=_ARMATURE)
        yield dsp.hit(take, relay.scaled(pitch=0.82), 0.7, by=_BACKSTOP)
