"""Machines that wash and dry."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Take

from ._appliance import Drive, appliance, housed, orders, rush, shaft_hz

_SPINS_FROM = 0.68  # the speed setting above which a washer's load clings to the drum
_POLES = 12  # of its motor, which are what is heard while it turns slowly


def _knocking_tub(take: Take, drive: Drive, drum_hz: Audio) -> Audio:
    """An uneven load throws the tub against its dampers once a turn. RMS 1."""
    knocks_s = dsp.cycle_times(take, take.duration_s, drum_hz, jitter=0.01)
    tub = dsp.body(take, "plastic", "shell", length_m=0.55, thickness_m=0.02, damping=1, count=12)
    damper = dsp.Contact(0.00055, chatter_s=0.046, noise_db=8, sharp=True)
    knocks = dsp.hit(take, tub, dsp.value_at(drive.spin, knocks_s, take.duration_s), by=damper, at_s=knocks_s)
    return dsp.level(dsp.fit(take, knocks, take.duration_s))


def _slopping(take: Take, drive: Drive, turn: Audio) -> Audio:
    """Wet clothes fall back into the water once a turn. RMS 1."""
    slop = db(6 * turn + dsp.wander(take, take.duration_s, rate_hz=5, depth=4)) * drive.spin
    bubbles = dsp.bubbles(take, take.duration_s, 120 * slop, radius_mm=(1.0, 9))
    splashes = dsp.crackle(take, take.duration_s, 400 * slop, hz=(700, 6000), t60_s=0.01)
    return dsp.level(dsp.lowpass(take, (bubbles + 0.35 * splashes) * slop, hz=5000))


def _filling(take: Take, drive: Drive) -> Audio:
    """Mains water hisses through a buzzing valve, and runs down through the soap drawer. RMS 1."""
    valve = orders(take, take.choose(100, 120), count=12, slope_db_octave=-5)
    jet = dsp.noise(take, take.duration_s, {400: -12, take.between(2000, 4000): 0, 12_000: -16})
    running = dsp.bubble_cloud(take, take.duration_s, 500, radius_mm=take.between(2.5, 4.5))
    return dsp.level((0.25 * valve + take.between(0.4, 1) * jet + running) * drive.power)


def _draining(take: Take, drive: Drive) -> Audio:
    """A pump growls, and snores whenever it gulps air. RMS 1."""
    length_s = take.duration_s
    gulps = np.clip(0.5 + dsp.wander(take, length_s, rate_hz=1.8), 0.1, 1.5)
    pump = orders(take, take.choose(50, 60), count=24, slope_db_octave=-3, strong={2: 10, 4: 7, 8: 6})
    hose = dsp.bubble_cloud(take, length_s, 400 * gulps, radius_mm=5, strength=gulps)
    return dsp.level((pump + 0.8 * hose) * drive.power)


@appliance(
    "washing machine",
    kinds=("front loader", "front loader", "top loader", "inlet valve", "drain pump"),
    nouns=["washer", "laundry machine"],
    verbs=["wash", "churn", "slosh", "rumble", "agitate"],
    context={
        "laundry": {},
        "clothes": {},
        "spin cycle": {"speed": 0.9, "kind": "front loader"},
        "wash cycle": {"speed": 0.4, "kind": "front loader"},
        "fill cycle": {"speed": 0.1, "kind": "inlet valve"},
        "drain cycle": {"speed": 0.1, "kind": "drain pump"},
    },
    spin_up_s=0.9,
    coast_s=1.3,
    places=("kitchen", "bathroom", "workshop"),
    distance_m=(0.6, 2.5),
    category="MACHAppl",
)
def washing_machine(take: Take, drive: Drive) -> Audio:
    """A belt turns a drum: slowly, so that wet clothes slop over, or so fast that the cabinet shakes."""
    length_s, spinning = take.duration_s, drive.speed > _SPINS_FROM
    drum_hz = shaft_hz(
        take, drive, blend(drive.speed, 5, 22) if spinning else blend(drive.speed, 0.6, 1.1), unsteadiness=0.01
    )
    turn = dsp.tone(take, length_s, drum_hz)
    motor_hz = drum_hz * take.between(11, 15) * (1 if spinning else _POLES) * (1 + 0.01 * turn)
    whine = orders(take, motor_hz, count=14, slope_db_octave=-5, strong={2: 5, 8: 8}) * drive.spin
    rumble = rush(take, drive.spin, {50: 0, 200: 0, 800: -11, 3000: -22, 12_000: -38}) * (1 + 0.4 * turn)
    if spinning:
        load = db(take.between(-9, 0)) * _knocking_tub(take, drive, drum_hz)
    elif drive.kind == "top loader":  # a paddle swings to and fro in an open tub, and its gears knock at each turn
        load = db(7) * _slopping(take, drive, 2 * np.abs(turn) - 1) + 0.5 * _knocking_tub(take, drive, 2 * drum_hz)
        whine *= 2 * np.abs(turn)
    else:
        load = db(take.between(-4, 5)) * _slopping(take, drive, turn)
    if drive.kind == "inlet valve":
        load += db(0 if spinning else 10) * _filling(take, drive)
    elif drive.kind == "drain pump":
        load += db(0 if spinning else 9) * _draining(take, drive)
    cabinet = (blend(drive.size, 110, 55), 4000)
    return housed(take, rumble + load, cabinet) + whine * db(take.between(-15, -5))


@appliance(
    "dryer",
    nouns=["tumble dryer", "clothes dryer", "drier"],
    verbs=["tumble", "dry", "rumble"],
    context=["laundry", "clothes"],
    spin_up_s=0.4,
    coast_s=0.6,
    places=("kitchen", "workshop"),
    distance_m=(0.8, 2),
    category="MACHAppl",
)
def dryer(take: Take, drive: Drive) -> Audio:
    """Clothes flop from the baffles of a steel drum, buttons tick on it, and a blower drones."""
    length_s = take.duration_s
    drum = dsp.dense_modes(take, (blend(drive.size, 120, 60), 6000), t60_s=0.25, count=40, slope_db_octave=0)
    falls_s = dsp.cycle_times(take, length_s, 3 * blend(drive.speed, 0.65, 1.0) * drive.spin, jitter=0.2)
    weights = db(take.noise_rng().normal(0, 4, len(falls_s)))
    cloth = dsp.Contact(0.0027, chatter_s=0.18, noise_db=0, sharp=True)
    flops = dsp.fit(take, dsp.hit(take, dsp.cavity(110, q=0.7), weights, by=cloth, at_s=falls_s), length_s)
    buttons = dsp.crackle(take, length_s, take.between(2, 7) * drive.spin, hz=(1000, 7000), spread_db=5, clumping=0.5)
    air = rush(take, drive.spin, {60: -8, take.between(150, 280): 0, 1200: -16, 5000: -26, 14_000: -38})
    hum = orders(take, take.choose(100, 120), count=6, slope_db_octave=-8) * drive.power
    return (
        dsp.colour(take, air + dsp.level(flops, -2) + dsp.peak(buttons, take.between(8, 20)), drum, amount=0.6)
        + 0.35 * hum
    )


@appliance(
    "dishwasher",
    nouns=["dish washer"],
    verbs=["wash", "churn", "slosh", "swish"],
    context=["dishes"],
    spin_up_s=0.5,
    coast_s=0.5,
    places=["kitchen"],
    distance_m=(0.6, 2),
    category="MACHAppl",
)
def dishwasher(take: Take, drive: Drive) -> Audio:
    """Jets from a turning arm drum on the door as they pass, over a pump and water draining back."""
    length_s = take.duration_s
    passing = db(take.between(4, 8) * dsp.tone(take, length_s, blend(drive.speed, 0.7, 1.6) * drive.spin))
    passing *= dsp.swell(take, length_s, rate_hz=6, depth_db=2)  # the dishes get in the way
    jets = dsp.crackle(take, length_s, 1500, hz=(200, 7000), t60_s=0.006, spread_db=5) * passing * drive.spin**2
    draining = dsp.bubble_cloud(take, length_s, 700, radius_mm=take.between(2, 3.5), ring=0.5, strength=passing**0.5)
    pump = (
        orders(
            take,
            shaft_hz(take, drive, take.choose(47, 56), unsteadiness=0.002),
            count=14,
            slope_db_octave=-6,
            strong={2: 8, 6: 8},
        )
        * drive.spin
    )
    # Most of the treble that gets out leaks round the seal.
    door_db: dict[float, float] = {300: 0, 1500: -3, 4000: take.between(-14, -6), 12_000: -22}
    water = dsp.level(dsp.equalise(take, dsp.level(jets) + 0.8 * draining * drive.spin, door_db))
    return housed(take, water, (blend(drive.size, 140, 70), 3000), amount=0.2) + pump * db(take.between(-14, -5))
