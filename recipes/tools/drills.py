"""Drills, large and small, and the impact wrench."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Material, Once, Size, Speed, Take, recipe, source, vary

from ._power import Spin, Use, battering, finished, geared_motor, spin, starts_and_stops, working

# How long the trigger is held, and how long the drill is leaned on.
_JOBS = {"boring": ((1.3, 6), (1.0, 3)), "pecking": ((2.5, 6), (0.25, 0.6)), "screwing": ((0.5, 1.5), (0.7, 1.5))}
Job = Annotated[str, Choice(tuple(_JOBS), "how it is used")]
Drive = Annotated[str, Choice(("corded", "cordless", "percussive"), "what kind of drill it is")]

source(
    "drill",
    nouns={
        "power drill": {},
        "electric drill": {},
        "hand drill": {},
        "power tool": {},
        "drill press": {"size": 0.95},
        "hammer drill": {"drive": "percussive"},
        "impact driver": {"drive": "percussive", "size": 0.2},
        "electric screwdriver": {"drive": "cordless", "size": 0.1, "job": "screwing"},
    },
    usual="operate",
    places=("workshop", "workshop", "room", "yard", "garage"),
)
source("dental drill", nouns=["dentist drill", "dentist's drill"], usual="whine", places=("room", "kitchen", "studio"))


def _dry_bit(take: Take) -> Audio:
    """In something hard it chatters at its own twisting resonance, by fits."""
    length_s = take.duration_s
    twisting_hz = take.between(2500, 5000) * (1 + dsp.wander(take, length_s, rate_hz=30, depth=0.004))
    squeal = dsp.tone(take, length_s, twisting_hz, harmonics_db=[0, -9, -16])
    return squeal * dsp.swell(take, length_s, rate_hz=6, depth_db=6)


def _hammer_action(take: Take, chuck_hz: Audio) -> Audio:
    """Cams drive the bit forward a few times in each turn, and the whole wall drones with the blows. RMS 1."""
    blows_s = dsp.cycle_times(take, take.duration_s, 2.5 * chuck_hz, jitter=0.01)
    anvil = dsp.body(take, "metal", "box", length_m=0.2, damping=1, count=40).scaled(ring=0.7)
    wall = dsp.dense_modes(take, (140, 2200), t60_s=0.06, count=24, slope_db_octave=0)
    drone = dsp.colour(take, dsp.impulses(take, take.duration_s, blows_s), wall, amount=1)
    return dsp.level(battering(take, take.duration_s, anvil, blows_s) + dsp.level(drone, take.between(-14, -4)))


def _battery_drive(take: Take, motor: Spin) -> Audio:
    """The switched current sings until the trigger is home, and the spindle lock clacks as the brake bites."""
    length_s = take.duration_s
    chopped = motor.powered * np.clip(4 * (0.75 - motor.speed - 0.3 * motor.load), 0, 1)
    singing = dsp.tone(take, length_s, take.between(3000, 7000), harmonics_db=[-12, -20]) * chopped
    braked_s = np.flatnonzero(np.diff(np.sign(motor.powered - 0.5)) < 0) / take.sample_rate
    if not len(braked_s):
        return singing
    chuck = dsp.body(take, "metal", "box", length_m=0.08, damping=1, count=16)
    clacks_s = np.add.outer(braked_s, [0.06, 0.085, 0.12]).ravel()
    clacks = dsp.hit(take, chuck, np.resize([4, 2.5, 1], len(clacks_s)), by="catch", at_s=clacks_s)
    return singing + dsp.fit(take, clacks, length_s)


def _drill(
    take: Take, use: Use, size: float, speed: float = 0.5, drive: str = "corded", material: str = "wood"
) -> Audio:
    length_s, cordless = take.duration_s, drive == "cordless"
    rpm = take.around(blend(size, 30_000, 21_000), 0.1) * blend(speed, 0.65, 1.35) * (0.8 if cordless else 1)
    # A cordless drill brakes its motor, and its battery sags under load.
    coast_s = take.around(0.1 if cordless else 1.3, 0.25)
    motor = spin(take, use, run_up_s=take.between(0.07, 0.18), coast_s=coast_s, sag=take.between(0.1, 0.25))
    casing_hz = take.around(blend(size, 4200, 2400), 0.2)
    body = geared_motor(take, motor, rpm=rpm, pinion_teeth=take.integer(5, 8), casing_hz=casing_hz, corded=not cordless)

    gear_ratio = take.between(9, 16)
    chuck_hz = motor.speed * rpm / 60 / gear_ratio
    biting = motor.load * motor.speed
    two_lips = 1 + 0.6 * dsp.tone(take, length_s, 2 * chuck_hz)
    work = dsp.body(take, material, "plate", length_m=take.between(0.25, 0.6), damping=0.9, count=30)
    chips = dsp.colour(take, dsp.scrape(take, length_s, 1.0, grit=0.6, top_hz=6000) * two_lips, work, amount=0.5)
    # The gears bear harder once in each turn of the chuck, since neither they nor the bit run true.
    body *= 1 + take.between(0.05, 0.18) * dsp.tone(take, length_s, chuck_hz, harmonics_db=[0, -6, -9])
    parts = [body, dsp.highpass(take, chips, 500) * biting * 0.75]
    if material in ("metal", "glass", "ceramic"):
        parts.append(0.4 * _dry_bit(take) * biting**2 * two_lips)
    if drive == "percussive":
        parts.append(2.2 * _hammer_action(take, chuck_hz) * biting)
    if cordless:
        parts.append(_battery_drive(take, motor))
    return finished(take, motor, *parts)


@recipe(
    "drill",
    "operate",
    verbs=["drill", "bore", "whir", "whirr", "whirl", "whine", "buzz", "spin", "rev", "hum"],
    names=["drilling"],
    context=["hole", "screw", "bit", "wall", "board", "electric", "something", "object", "surface"],
    rhythm=Once(),
    distance_m=(0.7, 3),
    category="TOOLPowr",
)
def operate(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    speed: Speed = vary(0.4, 0.7),
    effort: Effort = vary(0.4, 0.85),
    drive: Drive = vary("corded", "corded", "corded", "cordless", "cordless", "percussive"),
    material: Material = vary("wood", "wood", "metal", "stone"),
    job: Job = vary("boring", "boring", "pecking", "screwing", "screwing"),
) -> Audio:
    """The motor spins up, sags as the bit bites, and coasts down when the trigger is let go."""
    pull_s, cut_s = _JOBS[job]
    easing = take.between(0.2, 0.6) * take.chance(0.7 if job == "screwing" else 0.3)  # so that the tip does not skid
    use = working(take, pull_s=pull_s, cut_s=cut_s, effort=effort, easing=easing)
    return _drill(take, use, size, speed, drive, material)


def _turbine(take: Take, use: Use, size: float) -> Audio:
    length_s = take.duration_s
    rotor = spin(
        take, use, run_up_s=take.between(0.08, 0.2), coast_s=take.between(0.7, 1.4), sag=take.between(0.08, 0.22)
    )
    turn_hz = rotor.speed * take.around(blend(size, 420_000, 300_000), 0.1) / 60
    # So light a rotor feels every grain that the burr catches.
    turn_hz *= 1 + dsp.wander(take, length_s, rate_hz=60, depth=0.012) * (0.2 + rotor.load)
    whistle = dsp.tone(take, length_s, turn_hz, harmonics_db=[0, -7, -14])
    cage = dsp.tone(take, length_s, 0.39 * turn_hz, harmonics_db=list(take.rng.normal(-20, 4, 6)))  # of the bearings
    spray = dsp.noise(take, length_s, {200: -10, 1500: -7, take.between(4000, 9000): 0, 14_000: -3}) * rotor.powered
    mouth = dsp.dense_modes(take, (900, 9000), t60_s=0.012, count=12, slope_db_octave=0)
    burr = dsp.colour(take, dsp.scrape(take, length_s, 1.0, grit=0.3, top_hz=11_000), mouth, amount=0.4)
    singing = (whistle + cage) * rotor.speed**2 * dsp.swell(take, length_s, rate_hz=14, depth_db=3)
    parts = [singing, take.between(0.15, 0.4) * spray, 1.2 * dsp.highpass(take, burr, 1500) * rotor.load * rotor.speed]
    if use.pressure.any() and take.chance(0.6):
        parts.append(take.between(0.1, 0.3) * _aspirator(take))
    return finished(take, rotor, *parts)


def _aspirator(take: Take) -> Audio:
    """The tube that sucks the spray away: a hollow rush that stutters as it swallows water. RMS 1."""
    length_s = take.duration_s
    rush = dsp.noise(take, length_s, {200: -10, 1200: 0, 5000: -2, 13_000: -12})
    tube = dsp.pipe(take, rush, delay_s=2 * take.between(0.1, 0.16) / dsp.SPEED_OF_SOUND_M_S, feedback=0.5)
    return dsp.level(tube * dsp.swell(take, length_s, rate_hz=35, depth_db=2))


@recipe(
    "dental drill",
    "whine",
    verbs=["drill", "whir", "whirr", "buzz", "whistle", "grind"],
    context=["tooth", "teeth", "dentist", "cavity"],
    rhythm=Once(),
    distance_m=(0.3, 1),
    category="MACHMed",
)
def whine(take: Take, *, size: Size = vary(0.1, 0.6), effort: Effort = vary(0.4, 0.9)) -> Audio:
    """An air turbine whistles, and dips each time that the burr touches the tooth."""
    return _turbine(take, working(take, cut_s=(0.25, 0.9), effort=effort), size)


starts_and_stops("drill", _drill)
starts_and_stops("dental drill", _turbine, distance_m=(0.3, 1))


source(
    "impact wrench",
    nouns={"impact driver": {"size": 0.1}, "impact gun": {}, "air wrench": {}, "pneumatic wrench": {}},
    usual="turn",
    places=("garage", "workshop"),
)


@recipe(
    "impact wrench",
    "turn",
    verbs=["tighten", "loosen", "drive", "rattle", "hammer", "remove"],
    context=["bolt", "nut", "lug nut", "screw", "wheel"],
    rhythm=Continuous(),
    distance_m=(1.5, 5),
    category="TOOLPneu",
)
def turn(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """It whirs freely until the nut bites, and then its hammer batters the anvil."""
    length_s = take.duration_s
    use = working(take, pull_s=(1.0, 2.2), cut_s=(0.9, 1.8), effort=effort)
    motor = spin(take, use, run_up_s=0.04, coast_s=0.18, sag=0.45)
    drive = geared_motor(take, motor, rpm=blend(size, 22_000, 9000), pinion_teeth=6, casing_hz=2600, noise_db=-6)
    blows_s = dsp.cycle_times(take, length_s, take.around(blend(size, 52, 20)), jitter=0.02)
    socket = dsp.body(take, "metal", "box", length_m=blend(size, 0.07, 0.15), damping=1, count=40)
    return finished(take, motor, drive, 4 * battering(take, length_s, socket, blows_s) * motor.load * motor.powered)
