"""Appliances that move air."""

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Take

from ._appliance import Drive, appliance, housed, orders, rush, shaft_hz

# Spectra of driven air, as dB at each frequency in Hz.
_NOZZLE_DB: dict[float, float] = {700: -8, 2500: 0, 7000: -5, 14_000: -14}  # a hiss through a narrow slot
_JET_DB: dict[float, float] = {
    150: -20,
    500: -4,
    1700: 0,
    4500: -9,
    9000: -17,
    15_000: -26,
}  # a fast jet a few centimetres wide
_DRAUGHT_DB: dict[float, float] = {70: 0, 300: 0, 900: -9, 3000: -20, 8000: -30, 15_000: -40}  # a slow, broad one


@appliance(
    "vacuum cleaner",
    nouns=["vacuum", "hoover", "vac", "shop vac"],
    verbs=["vacuum", "suck", "clean", "hoover"],
    names=["vacuum", "hoover"],
    context=["carpet", "floor", "rug", "dust", "dirt", "suction"],
    spin_up_s=0.3,
    coast_s=1.1,
    places=["room"],
    distance_m=(1.5, 3.5),
    category="MACHAppl",
)
def vacuum_cleaner(take: Take, drive: Drive) -> Audio:
    """A turbine whines under the roar of its air, while the nozzle goes to and fro and picks up grit."""
    length_s, vanes = take.duration_s, take.choose(6, 7, 9, 11)
    stroke = dsp.wobble(take, length_s, rate_hz=take.between(0.4, 0.8), unevenness=0.25)
    # A nozzle that seals on the floor starves the turbine of air, and so lets it speed up.
    turn_hz = shaft_hz(take, drive, blend(drive.speed, 420, 600) * blend(drive.size, 1.3, 0.7), unsteadiness=0.001)
    turn_hz *= 1 + take.between(0, 0.005) * stroke
    whine = (
        orders(take, turn_hz, count=2 * vanes, slope_db_octave=-6, strong={1: 6, vanes: 19, 2 * vanes: 12}) * drive.spin
    )
    knee_hz = take.between(2500, 4000)  # above this the bag and the filter muffle the air
    roar = rush(take, drive.spin, {110: -5, 300: 0, 800: 0, knee_hz: -7, 1.5 * knee_hz: -17, 15_000: -29})
    nozzle = rush(take, drive.spin, _NOZZLE_DB) * db(4 * stroke)
    grit = dsp.crackle(take, length_s, take.between(1, 12), hz=(1500, 9000), clumping=0.7) * drive.spin**3
    motor = housed(take, roar, (150, 9000)) + whine * db(take.between(-6, 0))
    return motor + nozzle * db(take.between(-15, -7)) + dsp.peak(grit, 0)


@appliance(
    "hair dryer",
    nouns=["hairdryer", "blow dryer", "blowdryer", "hair drier"],
    verbs=["blow", "dry", "blow dry"],
    context=["hair", "air", "hot air"],
    spin_up_s=0.15,
    coast_s=0.5,
    places=("room", "bathroom"),
    distance_m=(0.2, 0.6),
    category="MACHAppl",
)
def hair_dryer(take: Take, drive: Drive) -> Audio:
    """A small fast fan drives a jet down a barrel, and the hand waves it over the head."""
    length_s, blades = take.duration_s, take.choose(5, 7, 9, 11)
    turn_hz = shaft_hz(take, drive, blend(drive.speed, 250, 420) * blend(drive.size, 1.2, 0.8), unsteadiness=0.0015)
    whine = (
        orders(take, turn_hz, count=2 * blades, slope_db_octave=-8, strong={1: 5, blades: 30, 2 * blades: 25})
        * drive.spin
    )
    jet = rush(take, drive.spin, _JET_DB)
    barrel_s = 2 * blend(drive.size, 0.12, 0.24) / dsp.SPEED_OF_SOUND_M_S
    jet = dsp.level(housed(take, dsp.pipe(take, jet, delay_s=barrel_s, feedback=0.25), (300, 10_000)))
    waving = dsp.wander(take, length_s, rate_hz=take.between(1, 3))
    blown = jet + dsp.level(whine, take.between(-12, -5))
    off_the_head = dsp.pipe(take, blown, delay_s=0.0009 * db(2 * waving), feedback=0.15, damping_hz=8000)
    return off_the_head * db(1.8 * waving)


@appliance(
    "fan",
    nouns={
        **{kind: {} for kind in ("electric fan", "box fan", "exhaust fan", "extractor fan", "ventilator")},
        "desk fan": {"size": 0.3},
        "ceiling fan": {"size": 0.95},
        "computer fan": {"size": 0.0},
    },
    verbs=["blow", "turn", "rotate", "oscillate"],
    context=["air"],
    spin_up_s=0.9,
    coast_s=2.5,
    places=["room"],
    distance_m=(0.5, 1.5),
    category="MACHFan",
)
def fan(take: Take, drive: Drive) -> Audio:
    """Blades chop the air past a guard, over the hum of an induction motor."""
    length_s, blades = take.duration_s, take.choose(3, 3, 4, 5)
    turn_hz = shaft_hz(take, drive, blend(drive.size, 45, 9) * blend(drive.speed, 0.7, 1.3), unsteadiness=0.002)
    chop = 1 + 0.06 * dsp.tone(take, length_s, blades * turn_hz) + 0.04 * dsp.tone(take, length_s, turn_hz)
    air = rush(take, drive.spin, _DRAUGHT_DB) * chop
    thrum = orders(take, blades * turn_hz, count=10, slope_db_octave=-6) * drive.spin**2
    hum = orders(take, take.choose(100, 120), count=6, slope_db_octave=-8) * drive.power
    return housed(take, air, (150, 6000)) + thrum * db(take.between(-9, -3)) + hum * db(take.between(-8, -1))


@appliance(
    "air conditioner",
    nouns=["air conditioning", "aircon", "air con", "ac unit", "hvac", "heat pump"],
    verbs=["blow", "cool"],
    context=["air"],
    spin_up_s=0.7,
    coast_s=1.2,
    places=["room"],
    distance_m=(1, 3),
    ambience=True,
    category="MACHHvac",
)
def air_conditioner(take: Take, drive: Drive) -> Audio:
    """A blower pushes air through fins, and a compressor shakes the sheet-metal case."""
    knee_hz = blend(drive.speed, 600, 1500)
    air = rush(take, drive.spin, {60: 0, 200: 0, knee_hz: -7, 4 * knee_hz: -22, 15_000: -42})
    compressor = (
        orders(
            take,
            shaft_hz(take, drive, take.choose(48.5, 58), unsteadiness=0.0005),
            count=20,
            slope_db_octave=-6,
            strong={2: 8},
        )
        * drive.power
    )
    case = (blend(drive.size, 160, 70), 5000)
    return housed(take, air, case) + compressor * db(take.between(-9, -3))
