"""Vacuum cleaners."""

from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Take

from ._appliance import Drive, appliance, housed, orders, rush, shaft_hz

_NOZZLE_DB: dict[float, float] = {700: -10, 2500: 0, 8000: -2, 14_000: -16}  # a hiss through a narrow slot


class _Cleaner(NamedTuple):
    turn_hz: Span  # of its turbine, from slow to fast
    roar_hz: Span  # the band of its air that the bag and the filter let out
    shaft_db: float  # the hum of a turbine that is out of balance
    whine_db: float  # that of its vanes
    knocks_hz: float  # of its head on skirting and furniture
    tube_m: float  # from the nozzle to the first bend
    beater_db: float | None = None  # a belt-driven brush on the carpet


_CLEANERS = {
    "canister": _Cleaner((400, 620), (250, 2400), -5, -7, 0.7, 0.9),
    "upright": _Cleaner((270, 420), (220, 3200), -3, -7, 0.4, 0.3, beater_db=-15),
    "cordless": _Cleaner((600, 900), (500, 4500), -8, -5, 0.6, 0.65, beater_db=-20),
    "wet and dry": _Cleaner((340, 480), (400, 3500), -6, -3, 0.3, 0.5),
}


def _seal(take: Take) -> Audio:
    """How tightly a nozzle sits, from -1 in the open air to 1: it changes with each push, and when it is lifted."""
    length_s = take.duration_s
    strokes = dsp.wobble(take, length_s, rate_hz=take.between(0.4, 1), unevenness=0.25)
    lifts = dsp.jumps(take, length_s, rate_hz=take.between(0.4, 1.5), values=(-1, 0, 0, 0.4, 1))
    wielded = take.choose(0.1, 0.7, 1, 1, 1)  # some stand and run
    return wielded * dsp.lag(take, 0.5 * np.tanh(2 * strokes) + 0.5 * lifts, rise_s=0.04)


@appliance(
    "vacuum cleaner",
    kinds=("canister", "upright", *_CLEANERS),
    nouns={
        **{name: {} for name in ("vacuum", "hoover", "vac")},
        "shop vac": {"kind": "wet and dry"},
        "dustbuster": {"kind": "cordless", "size": 0.1},
        "robot vacuum": {"kind": "cordless", "speed": 0.1},
    },
    verbs=["vacuum", "suck", "clean", "hoover"],
    names=["vacuum", "hoover"],
    context=["carpet", "floor", "rug", "dust", "dirt", "suction"],
    spin_up_s=0.3,
    coast_s=1.1,
    places=("room", "room", "kitchen", "corridor"),
    distance_m=(0.6, 3),
    category="MACHAppl",
)
def vacuum_cleaner(take: Take, drive: Drive) -> Audio:
    """A turbine whines under the roar of its air, while the nozzle goes to and fro and picks up grit."""
    length_s, vanes, build = take.duration_s, take.choose(6, 7, 9, 11), _CLEANERS[drive.kind]
    seal = _seal(take)
    # A nozzle that seals on the floor starves the turbine of air, and so lets it speed up.
    full_hz = blend(drive.speed, *build.turn_hz) * blend(drive.size, 1.05, 0.8)
    turn_hz = shaft_hz(take, drive, full_hz, unsteadiness=0.001) * (
        1 + take.between(0.04, 0.09) * dsp.lag(take, seal, rise_s=0.2)
    )
    shaft = orders(take, turn_hz, count=16, slope_db_octave=-14) * db(build.shaft_db + take.between(1, 6))
    whine = orders(take, vanes * turn_hz, count=3, slope_db_octave=-6) * db(build.whine_db + take.between(-3, 4))
    low_hz, knee_hz = (take.around(hz, 0.15) for hz in build.roar_hz)
    roar_db = {0.4 * low_hz: -12, low_hz: -2, 2.5 * low_hz: 0, knee_hz: -4, 1.5 * knee_hz: -14, 9500: -19, 15_000: -36}
    roar = housed(take, rush(take, drive.spin, roar_db), (150, 9000), t60_s=0.02, amount=0.4)
    hiss = rush(take, drive.spin, _NOZZLE_DB) * db(7 * seal + take.between(-18, -7))
    grit = dsp.crackle(take, length_s, blend(take.between(0, 1), 2, 60), hz=(1500, 9000), clumping=0.8) * drive.spin**3
    tube_s = 2 * take.around(build.tube_m) / dsp.SPEED_OF_SOUND_M_S
    tube = dsp.pipe(take, hiss + dsp.peak(grit, take.between(3, 14)), delay_s=tube_s, feedback=0.15, damping_hz=8000)
    knocks = dsp.crackle(take, length_s, build.knocks_hz, hz=(120, 3500), t60_s=0.08, spread_db=4) * drive.power
    sound = roar * db(-1.5 * seal) + (shaft + whine) * drive.spin + tube
    if build.beater_db is not None:
        bristles = dsp.pulses(take, length_s, turn_hz * (take.between(110, 170) / full_hz), jitter=0.01, shimmer_db=2)
        sound += dsp.level(dsp.bandpass(take, bristles, 700) * drive.spin * db(4 * seal), build.beater_db)
    return sound + dsp.peak(knocks, take.between(6, 17))
