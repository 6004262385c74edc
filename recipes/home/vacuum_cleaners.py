"""Vacuum cleaners, and the jobs that they are put to."""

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
    muffling_db: float  # how far its lining holds in what lies above that band
    tube_m: float  # from the nozzle to the first bend
    beater_db: float | None = None  # a belt-driven brush on the carpet


_CLEANERS = {
    "canister": _Cleaner((400, 620), (250, 2400), -5, -9, -18, 0.9),
    "upright": _Cleaner((270, 420), (220, 3200), -3, -7, -12, 0.3, beater_db=-10),
    "cordless": _Cleaner((600, 900), (700, 5000), -8, -6, -8, 0.65, beater_db=-18),
    "wet and dry": _Cleaner((340, 480), (400, 3500), -6, -4, -10, 0.5),
    "soundproofed": _Cleaner((380, 560), (150, 1100), -4, -20, -22, 0.9),
}


class _Job(NamedTuple):
    wielding: float  # how much the nozzle's seal changes, from 0 to 1
    hiss_db: Span  # of the nozzle, against the roar of the body
    grit_hz: Span  # crumbs that rattle up the tube
    knocks_hz: float  # of its head on skirting and furniture
    wheels_db: float = -60.0
    whistle_db: float = -60.0  # of air past an edge


_JOBS = {
    "standing": _Job(0.0, (-24, -12), (0, 0), 0.0),
    "carpet": _Job(1.0, (-16, -6), (2, 20), 0.4),
    "hard floor": _Job(0.6, (-14, -6), (5, 60), 1.5, wheels_db=-4),
    "corners": _Job(1.0, (-4, 4), (20, 150), 1.0, whistle_db=-14),
}


def _seal(take: Take) -> Audio:
    """How tightly a nozzle sits, from -1 in the open air to 1: it changes with each push, and when it is lifted."""
    length_s = take.duration_s
    strokes = dsp.wobble(take, length_s, rate_hz=take.between(0.4, 1), unevenness=0.25)
    lifts = dsp.jumps(take, length_s, rate_hz=take.between(0.4, 1.5), values=(-1, 0, 0, 0.4, 1))
    return dsp.lag(take, 0.5 * np.tanh(2 * strokes) + 0.5 * lifts, rise_s=0.04)


def _nozzle(take: Take, job: _Job, tube_m: float, spin: Audio, seal: Audio) -> Audio:
    """Air and grit go up the tube. Its level is against the roar of the body."""
    length_s = take.duration_s
    hiss = rush(take, spin, _NOZZLE_DB) * db(7 * seal + take.between(*job.hiss_db))
    edge_hz = take.between(1200, 2600) * (1 + 0.25 * seal[::64])
    whistle = dsp.band(take, length_s, edge_hz, q=25) * db(job.whistle_db + 10 * seal) * spin**2
    grit = dsp.crackle(take, length_s, take.between(*job.grit_hz), hz=(1500, 9000), clumping=0.8) * spin**3
    tube_s = 2 * take.around(tube_m) / dsp.SPEED_OF_SOUND_M_S
    sucked = hiss + whistle + dsp.peak(grit, take.between(6, 18))
    return dsp.pipe(take, sucked, delay_s=tube_s, feedback=0.15, damping_hz=8000)


def _head(take: Take, job: _Job) -> Audio:
    """It is pushed to and fro on small wheels, and runs into things."""
    length_s = take.duration_s
    pace = np.abs(dsp.wobble(take, length_s, rate_hz=take.between(0.4, 0.9), unevenness=0.25))
    wheels = dsp.bandpass(take, dsp.roll(take, length_s, pace, turn_hz=9, bumpiness=0.8), 600, q=0.6)
    knocks = dsp.crackle(take, length_s, job.knocks_hz, hz=(120, 3500), t60_s=0.08, spread_db=4)
    return dsp.level(wheels, job.wheels_db) + dsp.peak(knocks, take.between(10, 22))


@appliance(
    "vacuum cleaner",
    kinds=tuple(_CLEANERS),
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
    distance_m=(0.5, 2.2),
    category="MACHAppl",
)
def vacuum_cleaner(take: Take, drive: Drive) -> Audio:
    """A turbine whines under the roar of its air, while the nozzle goes to and fro and picks up grit."""
    length_s, vanes, build = take.duration_s, take.choose(6, 7, 9, 11), _CLEANERS[drive.kind]
    job = take.choose(_JOBS["standing"], _JOBS["carpet"], *_JOBS.values())
    seal = job.wielding * _seal(take)
    # A nozzle that seals on the floor starves the turbine of air, and so lets it speed up.
    full_hz = blend(drive.speed, *build.turn_hz) * blend(drive.size, 1.05, 0.8)
    turn_hz = shaft_hz(take, drive, full_hz, unsteadiness=0.001) * (
        1 + take.between(0.04, 0.09) * dsp.lag(take, seal, rise_s=0.2)
    )
    shaft = orders(take, turn_hz, count=16, slope_db_octave=-9) * db(build.shaft_db + take.between(0, 7))
    whine = orders(take, vanes * turn_hz, count=3, slope_db_octave=-6) * db(build.whine_db + take.between(-1, 5))
    low_hz, knee_hz = (take.around(hz, 0.15) for hz in build.roar_hz)
    roar_db = {0.4 * low_hz: -12, low_hz: -2, 2.5 * low_hz: 0, knee_hz: -4, 1.5 * knee_hz: build.muffling_db}
    roar_db |= {9500: build.muffling_db - 5, 15_000: build.muffling_db - 22}
    roar = housed(take, rush(take, drive.spin, roar_db), (150, 9000), t60_s=0.02, amount=0.4)
    sound = roar * db(-1.5 * seal) + (shaft + whine) * drive.spin + _nozzle(take, job, build.tube_m, drive.spin, seal)
    if build.beater_db is not None:
        bristles = dsp.pulses(take, length_s, turn_hz * (take.between(110, 170) / full_hz), jitter=0.01, shimmer_db=2)
        sound += dsp.level(dsp.bandpass(take, bristles, 700) * drive.spin * db(4 * seal), build.beater_db)
    return sound + _head(take, job) * drive.power
