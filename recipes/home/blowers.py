"""Appliances that move air."""

from typing import NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Take

from ._appliance import Drive, appliance, housed, orders, rush, shaft_hz

# The spectrum of a jet of air, as dB at each frequency in Hz.
_JET_DB: dict[float, float] = {100: -32, 400: -12, 1100: 0, 2200: -3, 7000: -10, 10_000: -17, 15_000: -34}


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
    turn_hz = shaft_hz(take, drive, blend(drive.speed, 240, 400) * blend(drive.size, 1.2, 0.8), unsteadiness=0.0015)
    whine = (
        orders(
            take,
            turn_hz,
            count=2 * blades,
            slope_db_octave=-8,
            strong={1: take.between(-5, 8), 3: take.between(0, 22), blades: 30, 2 * blades: 25},
        )
        * drive.spin
    )
    jet = rush(take, drive.spin, _JET_DB)
    barrel_s = 2 * blend(drive.size, 0.12, 0.24) / dsp.SPEED_OF_SOUND_M_S
    jet = dsp.level(housed(take, dsp.pipe(take, jet, delay_s=barrel_s, feedback=0.25), (300, 10_000)))
    waving = dsp.wander(take, length_s, rate_hz=take.between(1, 3))
    blown = jet + dsp.level(whine, take.between(-14, -4))
    off_the_head = dsp.pipe(take, blown, delay_s=0.0009 * db(2 * waving), feedback=0.15, damping_hz=8000)
    return off_the_head * db(0.7 * waving)


class _Fan(NamedTuple):
    turn_hz: Span  # from slow to fast
    blades: tuple[int, ...]
    draught_hz: float  # above this its air is faint
    chop: float  # how deeply each blade marks the air
    thrum_db: float  # of the blades passing the struts
    hum_db: float  # of the motor
    bearing_db: float
    swing: float = 0.0  # how far its head can turn away, from 0 to 1


_FANS = {
    "desk fan": _Fan((14, 24), (3, 4, 5), 900, 0.05, -10, -7, -26, swing=1.0),
    "box fan": _Fan((12, 19), (5,), 650, 0.04, -8, -5, -30),
    "ceiling fan": _Fan((1.8, 4.5), (3, 4, 5), 800, 0.12, -40, -3, -18),
    "extractor": _Fan((30, 48), (5, 7), 1100, 0.02, -7, -4, -24),
    "computer fan": _Fan((25, 70), (7, 9), 1600, 0.0, -9, -30, -22),
}


@appliance(
    "fan",
    kinds=("desk fan", "box fan", *_FANS),
    nouns={
        "electric fan": {},
        **{name: {"kind": "extractor"} for name in ("exhaust fan", "extractor fan", "ventilator", "range hood")},
        **{name: {"kind": name} for name in ("desk fan", "box fan", "ceiling fan", "computer fan")},
    },
    verbs=["blow", "turn", "rotate", "oscillate"],
    context=["air"],
    spin_up_s=0.9,
    coast_s=2.5,
    places=["room"],
    distance_m=(0.4, 1.5),
    category="MACHFan",
)
def fan(take: Take, drive: Drive) -> Audio:
    """Blades chop the air past a guard, over the hum of an induction motor and the hiss of its bearings."""
    length_s, build = take.duration_s, _FANS[drive.kind]
    blades, scale = take.choose(*build.blades), blend(drive.size, 1.3, 0.75)
    turn_hz = shaft_hz(take, drive, scale * blend(drive.speed, *build.turn_hz), unsteadiness=0.002)
    turn, knee_hz = dsp.tone(take, length_s, turn_hz), scale * build.draught_hz
    chop = 1 + build.chop * (dsp.tone(take, length_s, blades * turn_hz) + 0.6 * turn)
    draught_db = {50: -10, 0.2 * knee_hz: -1, 0.5 * knee_hz: 0, knee_hz: -2, 3 * knee_hz: -13, 9 * knee_hz: -23}
    # One that swings its head is louder and brighter as it faces the listener.
    facing = take.choose(0, build.swing) * dsp.wobble(take, length_s, rate_hz=take.between(0.1, 0.2))
    air = dsp.lowpass(take, rush(take, drive.spin, draught_db) * chop, 11_000 * db(3 * facing)) * db(1.2 * facing)
    thrum = orders(take, blades * turn_hz, count=12, slope_db_octave=-4) * drive.spin**2
    hum = orders(take, take.choose(100, 120), count=8, slope_db_octave=-7) * drive.power
    races = dsp.dense_modes(take, (900, 9000), t60_s=0.05, count=14, slope_db_octave=-1)
    bearing = dsp.colour(take, dsp.white(take, length_s), races, amount=1) * (1 + 0.3 * turn) * drive.spin
    # A rotor that is out of balance shakes a loose guard or chain once a turn.
    shakes_s = dsp.cycle_times(take, length_s, turn_hz, jitter=0.02)
    looseness = dsp.value_at(drive.spin * dsp.swell(take, length_s, rate_hz=3, depth_db=4), shakes_s, length_s)
    rattle = dsp.level(dsp.fit(take, dsp.hit(take, races, looseness, by="catch", at_s=shakes_s), length_s))
    tones = thrum * db(build.thrum_db + take.between(-3, 3)) + hum * db(build.hum_db + take.between(-6, 3))
    worn = bearing * db(build.bearing_db + take.between(-3, 6)) + rattle * db(take.between(-34, -12))
    return housed(take, air, (150, 9000), t60_s=0.02, amount=0.35) + tones + worn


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
