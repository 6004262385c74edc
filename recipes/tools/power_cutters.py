"""Power tools that cut and grind."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Material, Once, Size, Take, recipe, source, vary

from ._power import Use, battering, finished, geared_motor, spin, starts_and_stops, working

_PLACES = ("workshop", "workshop", "yard", "garage")
_STOCK = ["board", "plank", "lumber", "log", "plywood", "piece", "surface", "object", "something", "pipe", "tile"]

source(
    "circular saw",
    nouns={
        "power saw": {},
        "electric saw": {},
        "buzz saw": {},
        "buzzsaw": {},
        "miter saw": {},
        "table saw": {"size": 0.85},
        "saw": {},
    },
    usual="cut",
    places=_PLACES,
)
source("angle grinder", nouns=["grinder", "disc cutter"], usual="grind", places=_PLACES)
source("electric sander", nouns=["sander", "orbital sander", "power sander"], usual="sand", places=_PLACES)


def _saw(take: Take, use: Use, size: float, material: str = "wood") -> Audio:
    length_s = take.duration_s
    motor = spin(take, use, run_up_s=blend(size, 0.1, 0.25), coast_s=blend(size, 0.9, 1.6), sag=take.between(0.1, 0.2))
    blade_rpm, teeth = take.around(blend(size, 5600, 4000), 0.06), take.choose(24, 24, 40, 48)
    drive = geared_motor(take, motor, rpm=4.6 * blade_rpm, pinion_teeth=7, casing_hz=take.around(2800), noise_db=-4)
    biting = motor.load * motor.speed
    bites = dsp.level(dsp.pulses(take, length_s, motor.speed * blade_rpm * teeth / 60, jitter=0.004, shimmer_db=3))
    runout = 1 + 0.5 * dsp.tone(take, length_s, motor.speed * blade_rpm / 60)
    chips = dsp.noise(take, length_s, {200: -8, 1000: -1, 4000: 0, 12_000: -10})
    cutting = (take.between(0.8, 1.8) * bites + chips) * runout
    blade = dsp.dense_modes(take, (1500, 9000), t60_s=0.5, count=16, slope_db_octave=0)
    work = dsp.body(take, material, "plate", length_m=take.between(0.5, 1), damping=0.9, count=30)
    ringing = dsp.level(
        dsp.resonate(take, cutting * (biting + 0.05 * motor.speed), blade, ring_out=False),
        -3 if use.pressure.any() else -12,
    )
    ripping = dsp.highpass(take, dsp.colour(take, cutting, work, amount=0.25), 900)
    return finished(take, motor, dsp.highpass(take, drive, 250), 1.6 * biting * ripping, ringing)


@recipe(
    "circular saw",
    "cut",
    verbs=["run", "rip", "whine", "whir", "buzz", "spin", "scream"],
    context=_STOCK,
    rhythm=Once(),
    distance_m=(1.5, 5),
    category="TOOLPowr",
)
def cut(
    take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.5, 0.9), material: Material = "wood"
) -> Audio:
    """The blade runs up, drops in pitch as it screams through the work, and rings as it comes free."""
    return _saw(take, working(take, pull_s=(3, 7), cut_s=(1.2, 3), effort=effort), size, material)


def _grinder(take: Take, use: Use, size: float, material: str = "metal") -> Audio:
    length_s = take.duration_s
    motor = spin(take, use, run_up_s=0.12, coast_s=take.between(0.6, 1), sag=take.between(0.12, 0.25))
    disc_rpm = take.around(blend(size, 12_000, 7000), 0.05)
    drive = geared_motor(take, motor, rpm=3.1 * disc_rpm, pinion_teeth=11, casing_hz=take.around(3800))
    runout = 1 + 0.7 * dsp.tone(take, length_s, motor.speed * disc_rpm / 60, harmonics_db=[0, -8])
    grit = dsp.noise(take, length_s, {400: -16, 2500: -2, 5500: 0, 13_000: -7}) * runout
    grit *= motor.load * motor.speed * dsp.swell(take, length_s, rate_hz=18, depth_db=2)
    work = dsp.body(take, material, "bar", length_m=take.between(0.4, 1), damping=0.65, count=24)
    return finished(take, motor, drive, 2 * dsp.colour(take, grit, work, amount=0.4))


@recipe(
    "angle grinder",
    "grind",
    verbs=["cut", "whine", "whir", "buzz", "spin", "screech"],
    names=["grinding"],
    context=[*_STOCK, "spark"],
    rhythm=Once(),
    distance_m=(1.5, 5),
    category="TOOLPowr",
)
def grind(
    take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.5, 0.9), material: Material = "metal"
) -> Audio:
    """A shrill motor, and a disc that rasps once a turn each time that it is pressed to the work."""
    return _grinder(take, working(take, pull_s=(3, 9), cut_s=(0.5, 1.6), effort=effort), size, material)


def _sander(take: Take, use: Use, size: float, material: str = "wood") -> Audio:
    length_s = take.duration_s
    motor = spin(take, use, run_up_s=0.15, coast_s=0.35, sag=0.07)
    orbit_rpm = take.around(blend(size, 13_000, 9500), 0.05)
    drive = geared_motor(take, motor, rpm=orbit_rpm, pinion_teeth=12, casing_hz=take.around(2000), noise_db=0)
    orbit_hz = motor.speed * orbit_rpm / 60
    work = dsp.body(take, material, "plate", length_m=take.between(0.6, 1.2), damping=0.95, count=30)
    shaking = dsp.colour(take, dsp.sawtooth(take, length_s, orbit_hz, jitter=0.004), work, amount=0.5)
    paper = dsp.noise(take, length_s, {500: -8, 3000: 0, 12_000: -8}) * (1 + 0.6 * dsp.tone(take, length_s, orbit_hz))
    sweeping = 1 + 0.3 * dsp.wobble(take, length_s, rate_hz=take.between(1, 2))
    return finished(take, motor, drive, (0.8 * shaking + paper * sweeping) * motor.speed * (0.25 + motor.load))


@recipe(
    "electric sander",
    "sand",
    verbs=["buzz", "hum", "whir", "vibrate", "polish"],
    context=_STOCK,
    rhythm=Once(),
    category="TOOLPowr",
)
def sand(
    take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.5, 0.9), material: Material = "wood"
) -> Audio:
    """An off-centre pad buzzes against the work and hisses as it is swept to and fro."""
    return _sander(take, working(take, pull_s=(5, 15), cut_s=(2, 5), effort=effort), size, material)


starts_and_stops("circular saw", _saw, distance_m=(1.5, 5))
starts_and_stops("angle grinder", _grinder, distance_m=(1.5, 5))
starts_and_stops("electric sander", _sander)


source("jigsaw", nouns={"sabre saw": {}, "reciprocating saw": {"size": 0.9}}, usual="cut", places=("workshop", "yard"))


def _jigsaw(take: Take, use: Use, size: float) -> Audio:
    length_s, motor = take.duration_s, spin(take, use, run_up_s=0.15, coast_s=0.35, sag=0.15)
    strokes_hz = take.around(blend(size, 50, 40)) * motor.speed
    drive = geared_motor(take, motor, rpm=blend(size, 26_000, 21_000), pinion_teeth=6, casing_hz=2200)
    yoke = dsp.body(take, "metal", "box", length_m=0.2, damping=1, count=24).scaled(ring=0.6)
    turns = battering(take, length_s, yoke, dsp.cycle_times(take, length_s, 2 * strokes_hz, jitter=0.01)) * motor.speed
    upstrokes = np.maximum(dsp.tone(take, length_s, strokes_hz), 0) * motor.load  # the teeth cut one way only
    board = dsp.body(take, "wood", "plate", length_m=1.0, damping=1, count=24)
    cutting = dsp.colour(take, upstrokes * dsp.noise(take, length_s, {150: 0, 2500: -2, 12_000: -14}), board)
    return finished(take, motor, drive, dsp.level(turns, -2), 2 * cutting)


@recipe(
    "jigsaw",
    "cut",
    verbs=["saw", "buzz"],
    context=["wood", "board", "plank", "plywood"],
    rhythm=Continuous(),
    distance_m=(1, 3),
    category="TOOLPowr",
)
def cut_with_jigsaw(take: Take, *, size: Size = vary(0.2, 0.6), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A short blade rattles up and down fifty times a second, and shakes the board on each upstroke."""
    return _jigsaw(take, working(take, cut_s=(1.2, 3), effort=effort), size)


starts_and_stops("jigsaw", _jigsaw)
