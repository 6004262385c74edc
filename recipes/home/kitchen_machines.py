"""The electric machines of a kitchen."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Once, Take, recipe

from ._appliance import Drive, appliance, housed, orders, rush, shaft_hz
from ._handling import CLONK, RATTLE, table_thud


def _churning(take: Take, drive: Drive, turn_hz: Audio) -> Audio:
    """Two blades beat the liquid, which sloshes up the jug and falls back."""
    froth = rush(
        take, drive.spin, {150: -9, 500: -2, take.between(1500, 3000): 0, 6000: take.between(-10, -3), 15_000: -22}
    )
    beating = 1 + 0.5 * dsp.tone(take, take.duration_s, 2 * turn_hz)
    return froth * beating * dsp.swell(take, take.duration_s, rate_hz=12, depth_db=2.5)


@appliance(
    "blender",
    nouns=["food processor", "juicer", "liquidizer", "smoothie maker", "electric mixer", "food mixer"],
    verbs=["blend", "mix", "grind", "puree", "crush"],
    names=["blend"],
    context=["smoothie", "fruit", "ice", "food"],
    spin_up_s=0.15,
    coast_s=0.35,
    places=["kitchen"],
    distance_m=(0.5, 1.5),
    category="MACHAppl",
)
def blender(take: Take, drive: Drive) -> Audio:
    """A brush motor screams through a rattling coupling, and its blades beat liquid and lumps round a jug."""
    length_s = take.duration_s
    turn_hz = shaft_hz(take, drive, blend(drive.speed, 130, 270), unsteadiness=take.between(0.004, 0.012))
    motor = orders(take, turn_hz, count=36, slope_db_octave=-5, strong={1: 4, 2: 5, 4: 5, take.choose(9, 12): 10})
    motor = dsp.highpass(take, motor, take.between(90, 260))  # the base is too small for its lowest orders
    coupling = dsp.level(
        dsp.bandpass(take, dsp.pulses(take, length_s, turn_hz, jitter=0.02, shimmer_db=4), 2500, q=0.4)
    )
    churn = _churning(take, drive, turn_hz)
    lumps = dsp.crackle(take, length_s, take.between(20, 250), hz=(600, 6000), t60_s=0.01, spread_db=6, clumping=0.4)
    inside = churn + (motor * db(take.between(-1, 5)) + 0.3 * coupling + 0.5 * lumps) * drive.spin
    return housed(take, inside, (blend(drive.size, 350, 150), 8000))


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
    "microwave",
    nouns=["microwave oven"],
    verbs=["heat", "cook", "warm"],
    context=["food"],
    spin_up_s=0.25,
    coast_s=0.5,
    places=["kitchen"],
    distance_m=(0.5, 1.5),
    category="MACHAppl",
)
def microwave(take: Take, drive: Drive) -> Audio:
    """A transformer buzzes in a steel box, a fan cools the magnetron, and the glass plate trundles round."""
    length_s, mains_hz = take.duration_s, take.choose(50, 60)
    core = orders(take, mains_hz, count=40, slope_db_octave=-7, strong={1: -12, 2: 6, 4: 9, 6: 5, 8: 4}) * drive.power
    core *= dsp.swell(take, length_s, rate_hz=1.5, depth_db=0.6)
    # The magnetron conducts on every other half cycle, and each time the steel case buzzes.
    buzz = dsp.bandpass(take, dsp.pulses(take, length_s, mains_hz, jitter=0.0005), take.between(1200, 2600), q=1)
    air = rush(take, drive.spin**2, {90: -4, 250: 0, 700: -7, 2000: -9, 5000: -22, 14_000: -40})
    fan_hz = shaft_hz(take, drive, 4 * mains_hz * blend(drive.speed, 0.75, 0.95), unsteadiness=0.002)
    blades = orders(take, fan_hz, count=5, slope_db_octave=-7) * drive.spin
    plate = dsp.roll(take, length_s, drive.power, turn_hz=0.6, bumpiness=0.4)
    box = housed(take, air + 0.15 * plate, (blend(drive.size, 200, 110), 5000), t60_s=0.04, amount=0.5)
    return box + 0.4 * blades + core * db(take.between(-2, 5)) + dsp.level(buzz * drive.power, take.between(-24, -14))


@recipe(
    "microwave",
    "beep",
    verbs=["bleep", "finish"],
    context=["timer", "button"],
    rhythm=Bouts(rate_hz=(0.9, 1.5), events=(3, 5), rest_s=(1.5, 3), jitter=0.0),
    category="BEEPAppl",
)
def microwave_beep(take: Take) -> Iterator[Audio]:
    """A piezo disc behind the panel says that the time is up."""
    disc_hz, length_s = take.around(2050, 0.05), take.between(0.25, 0.5)
    beep = dsp.tone(take, length_s, disc_hz, harmonics_db=[0, take.between(-28, -14), take.between(-24, -12), -34])
    while True:
        yield dsp.fade(take, beep * dsp.swell(take, length_s, rate_hz=6, depth_db=0.3), in_s=0.003, out_s=0.01)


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


@appliance(
    "coffee machine",
    nouns=["coffee maker", "espresso machine", "coffeemaker"],
    verbs=["brew", "pump"],
    context=["coffee", "espresso", "cup"],
    spin_up_s=0.05,
    coast_s=0.4,
    places=["kitchen"],
    distance_m=(0.4, 1.2),
    category="MACHAppl",
)
def coffee_machine(take: Take, drive: Drive) -> Audio:
    """A pump hammers once a mains cycle, duller as the pressure builds, and coffee dribbles into a cup."""
    length_s = take.duration_s
    pressure = 1 - np.exp(-dsp.time(take, length_s) / take.between(1.5, 4))
    strokes_s = dsp.cycle_times(take, length_s, take.choose(50, 60), jitter=0.003)
    case = dsp.body(take, "plastic", "box", length_m=blend(drive.size, 0.35, 0.7), damping=1, count=20)
    plunger = dsp.Contact(0.0004, chatter_s=0.028, noise_db=8, sharp=True)
    speeds = blend(dsp.value_at(pressure, strokes_s, length_s), 1.3, 0.6)  # the water pushes back
    pump = dsp.fit(take, dsp.hit(take, case, speeds, by=plunger, at_s=strokes_s), length_s) * drive.power
    dribble = dsp.bubbles(take, length_s, blend(drive.speed, 100, 400) * drive.spin, radius_mm=(0.5, 2.5))
    steam = rush(take, drive.spin, {1500: -8, 5000: 0, 13_000: -8}) * dsp.swell(take, length_s, rate_hz=5, depth_db=4)
    return dsp.level(pump) + dsp.level(dribble, -8) + dsp.level(steam, -14)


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
