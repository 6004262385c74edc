"""The electric machines of a kitchen."""

from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Once, Take, recipe

from ._appliance import Drive, appliance, housed, orders, rush, shaft_hz
from ._handling import CLONK, RATTLE, table_thud


class _Load(NamedTuple):
    turn_hz: Span  # of the motor, from slow to fast
    drag: float  # the share of its speed that it loses as the food falls on the blades
    froth_db: float
    lumps_hz: float  # how many the blades meet in a second
    lumps_db: float
    gears_db: float


_LOADS = {
    "liquidizer": _Load((200, 340), 0.05, 0, 100, -10, -14),
    "smoothie maker": _Load((170, 320), 0.06, -2, 150, -9, -12),
    "ice crusher": _Load((200, 340), 0.04, -5, 350, 1, -12),
    "food processor": _Load((140, 240), 0.05, -6, 120, -6, -5),
    "food mixer": _Load((130, 260), 0.012, -12, 25, -8, 0),
}


@appliance(
    "blender",
    kinds=("liquidizer", "smoothie maker", "smoothie maker", "ice crusher", "food processor"),
    rare_kinds=("food mixer",),
    nouns={
        "juicer": {},
        "electric mixer": {"kind": "food mixer"},
        **{name: {"kind": name} for name in ("food processor", "liquidizer", "smoothie maker", "food mixer")},
    },
    verbs=["blend", "mix", "grind", "puree", "crush"],
    names=["blend"],
    context={"smoothie": {"kind": "smoothie maker"}, "fruit": {}, "ice": {"kind": "ice crusher"}, "food": {}},
    spin_up_s=0.15,
    coast_s=0.35,
    places=["kitchen"],
    distance_m=(0.4, 1.5),
    category="MACHAppl",
)
def blender(take: Take, drive: Drive) -> Audio:
    """A brush motor screams through a rattling coupling, labours as food falls on the blades, and races in a void."""
    length_s, load = take.duration_s, _LOADS[drive.kind]
    fed = np.tanh(dsp.wander(take, length_s, rate_hz=take.between(0.8, 2.5), depth=1.2))
    turn_hz = shaft_hz(take, drive, blend(drive.speed, *load.turn_hz), unsteadiness=0.002) * (1 - load.drag * fed)
    turn_hz *= 1 + dsp.wander(take, length_s, rate_hz=18, depth=0.4 * load.drag)  # each lump checks the blades
    bars = take.choose(12, 14, 16)  # of its commutator
    motor = orders(take, turn_hz, count=32, slope_db_octave=-5.5, strong={1: 9, take.integer(2, 4): 5, bars: 10})
    coupling = dsp.pulses(take, length_s, turn_hz * take.choose(1, 2), jitter=0.012, shimmer_db=4)
    gears = dsp.level(dsp.bandpass(take, coupling, take.between(1800, 3500), q=0.5), load.gears_db)
    cooling = rush(take, drive.spin, {200: -10, 900: -1, 2500: 0, 9000: -9, 15_000: -26})
    froth = rush(take, drive.spin, {120: -8, 400: -1, take.between(1200, 2500): 0, 8000: -10, 15_000: -26})
    froth *= (1 + 0.5 * dsp.tone(take, length_s, 2 * turn_hz)) * db(load.froth_db + 3 * fed)
    froth *= dsp.swell(take, length_s, rate_hz=14, depth_db=2)
    meeting_hz = load.lumps_hz * db(9 * fed)
    lumps = dsp.crackle(take, length_s, meeting_hz, hz=(600, 9000), t60_s=0.01, spread_db=5, clumping=0.4)
    turning = motor * db(take.between(-2, 3)) + gears + lumps * db(load.lumps_db)
    return housed(take, froth + 0.6 * cooling + turning * drive.spin, (blend(drive.size, 500, 250), 10_000))


@appliance(
    "coffee grinder",
    nouns=["spice grinder"],
    verbs=["grind"],
    context=["coffee", "bean"],
    spin_up_s=0.1,
    coast_s=0.3,
    places=["kitchen"],
    distance_m=(0.4, 1.0),
    category="MACHAppl",
)
def coffee_grinder(take: Take, drive: Drive) -> Audio:
    """Beans shatter in a small cup, and the motor gains speed as they turn to powder."""
    length_s = take.duration_s
    coarse = np.exp(-dsp.time(take, length_s) / take.between(2, 5))
    turn_hz = shaft_hz(take, drive, blend(drive.speed, 260, 420), unsteadiness=0.012) * (1 - 0.2 * coarse)
    beans = dsp.particles(take, length_s, 150 + 900 * coarse, hz=(1200, 8000), t60_s=0.008, spread_db=6)
    inside = 0.7 * orders(take, turn_hz, count=24, slope_db_octave=-3, strong={2: 6}) + beans * (0.4 + coarse)
    powder = rush(take, drive.spin, {400: -4, 3000: 0, 14_000: -15})
    return housed(take, inside * drive.spin + 0.6 * powder, (blend(drive.size, 600, 300), 9000))


@appliance(
    "fridge",
    nouns=["refrigerator", "freezer"],
    verbs=["rattle", "gurgle"],
    context=["compressor"],
    spin_up_s=0.12,
    coast_s=0.2,
    places=["kitchen"],
    distance_m=(0.5, 2),
    ambience=True,
    category="MACHAppl",
)
def fridge(take: Take, drive: Drive) -> Audio:
    """A sealed compressor slips behind the mains and beats with it, while coolant trickles in the pipes."""
    length_s, mains_hz = take.duration_s, take.choose(50, 60)
    piston = orders(
        take,
        shaft_hz(take, drive, mains_hz * blend(drive.speed, 0.95, 0.99), unsteadiness=0.0005),
        count=30,
        slope_db_octave=-7,
        strong={2: 5},
    )
    winding = orders(take, 2 * mains_hz, count=5, slope_db_octave=-9) * drive.power
    gas = rush(take, drive.spin, {80: 0, 400: -4, 2000: -16, 6000: -22, 14_000: -36})
    coolant = dsp.bubbles(take, length_s, take.between(5, 30), radius_mm=(1.5, 6), clumping=0.7)
    cabinet = housed(take, gas, (blend(drive.size, 160, 70), 5000))
    return piston * drive.spin + 0.6 * winding + 0.6 * cabinet + dsp.peak(coolant, -14)


def _espresso_pump(take: Take, drive: Drive) -> Audio:
    """A plunger hammers once a mains cycle, duller as the pressure builds. RMS 1."""
    length_s, mains_hz = take.duration_s, take.choose(50, 60)
    pressure = 1 - np.exp(-dsp.time(take, length_s) / take.between(1.5, 4))
    strokes = dsp.pulses(take, length_s, mains_hz, jitter=0.004, shimmer_db=1.5)
    beat = (0.5 + 0.5 * dsp.tone(take, length_s, mains_hz)) ** 3
    rattle = dsp.white(take, length_s) * beat * dsp.swell(take, length_s, rate_hz=4, depth_db=3)  # the drip tray
    strokes = dsp.level(strokes) + dsp.level(rattle, take.between(-8, 0))
    plunger = dsp.lowpass(take, strokes, blend(pressure, 4500, 1500), q=0.6) * db(-4 * pressure)
    case = housed(take, plunger, (blend(drive.size, 250, 120), 5000), t60_s=0.03, amount=0.7)
    return dsp.level((dsp.level(case) + 0.5 * orders(take, 2 * mains_hz, count=6, slope_db_octave=-6)) * drive.power)


def _percolating(take: Take, drive: Drive) -> Audio:
    """Steam coughs slugs of water up a tube, each with a gurgle and a sigh. RMS 1."""
    length_s = take.duration_s
    slugs = dsp.surges(take, length_s, blend(drive.speed, 1.6, 0.6), rise_s=0.1, fall_s=0.3) * drive.spin
    gurgle = dsp.bubble_cloud(take, length_s, 20 + 300 * slugs, radius_mm=take.between(3, 6), strength=0.1 + slugs)
    sigh = dsp.band(take, length_s, take.between(1500, 3500), q=1.2) * slugs * dsp.flapping(take, length_s, 30)
    tube_s = 2 * blend(drive.size, 0.15, 0.3) / dsp.SPEED_OF_SOUND_M_S
    return dsp.level(dsp.pipe(take, gurgle + dsp.level(sigh, take.between(-12, -4)), delay_s=tube_s, feedback=0.5))


@appliance(
    "coffee machine",
    kinds=("espresso machine", "percolator"),
    nouns={"coffee maker": {}, "coffeemaker": {}, "espresso machine": {"kind": "espresso machine"}},
    verbs=["brew", "pump"],
    context={"coffee": {}, "espresso": {"kind": "espresso machine"}, "cup": {}},
    spin_up_s=0.05,
    coast_s=0.4,
    places=["kitchen"],
    distance_m=(0.4, 1.2),
    category="MACHAppl",
)
def coffee_machine(take: Take, drive: Drive) -> Audio:
    """A pump hammers or steam coughs the water through, and coffee dribbles into a cup."""
    length_s = take.duration_s
    driving = (_percolating if drive.kind == "percolator" else _espresso_pump)(take, drive)
    dribble = dsp.bubbles(take, length_s, blend(drive.speed, 100, 400) * drive.spin, radius_mm=(0.5, 2.5))
    steam = rush(take, drive.spin, {1500: -8, 5000: 0, 13_000: -8}) * dsp.swell(take, length_s, rate_hz=5, depth_db=4)
    return driving + dsp.level(dribble, take.between(-22, -12)) + dsp.level(steam, take.between(-28, -18))


@recipe(
    "toaster",
    "pop",
    verbs=["pop up", "eject", "spring"],
    context=["toast", "bread"],
    rhythm=Once(),
    places=["kitchen"],
    distance_m=(0.5, 1.5),
    category="MACHAppl",
)
def pop_toaster(take: Take) -> Audio:
    """The latch lets go, the carriage scrapes up and hits its stop, and the toast falls back."""
    shell = dsp.body(
        take, "metal", "box", length_m=0.26, thickness_m=take.between(0.0025, 0.004), damping=0.62, count=60
    )
    spring = dsp.body(take, "metal", "bar", length_m=0.3, damping=0.45, count=6).scaled(gain_db=-14)
    rise_s = take.between(0.05, 0.09)
    slam = dsp.hit(take, shell + spring, [1, 0.56, 0.35, 0.16], by=RATTLE, at_s=[0, 0.02, 0.045, 0.08])
    toast = dsp.hit(take, shell, [1, 0.7], by=CLONK, at_s=[0, 0.03])
    parts = [
        (0.0, dsp.hit(take, shell, 0.35, by="catch")),
        (0.005, dsp.peak(dsp.fade(take, dsp.colour(take, dsp.scrape(take, rise_s, [0.2, 1]), shell)), -14)),
        (rise_s, dsp.mix(slam, table_thud(take, -6))),
        (rise_s + take.between(0.14, 0.24), dsp.peak(toast, -14)),
    ]
    return dsp.fade(take, dsp.scatter(take, min(take.duration_s, 1.1), parts), in_s=0)
