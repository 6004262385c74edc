"""Steel wheels on rails, and the three kinds of power that turn them. Speeds are slow curves in m/s."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

from ._brakes import squeal
from ._powertrain import STEPS_HZ, Engine, drift

_USUAL_M_S = 15.0  # the speed at which rolling has an RMS of 1
_DRIVING_WHEEL_M = 4.7  # round a steam locomotive's
_BOGIE_SWELL_DB = (1.0, 2.5)  # as each pair of bogies comes nearest
_WHEELS_DIFFER_DB = 3.5
_RAIL_RASP = (0.006, 0.011)  # a worn rail is rougher than a brake disc
_RAIL_MODES_HZ = (450, 6000)
_RAIL_SPECTRUM_DB: dict[float, float] = {1100: 0, 2200: -6, 4000: -13, 12_000: -30}
_THUD_SPECTRUM_DB: dict[float, float] = {55: 1, 250: 0, 550: -2, 1300: -14, 4000: -23, 12_000: -42}


def rolling(
    take: Take, duration_s: float, speed_m_s: Audio, *, car_m: float, jointed_db: float, rails_db: float
) -> Audio:
    """Cars going by one spot: the roar of each bogie, the rail's own singing, and each axle's clack over a joint."""
    pace = speed_m_s / _USUAL_M_S
    gone_m = np.cumsum(speed_m_s) / STEPS_HZ + take.between(0, car_m)
    nearest_bogies = dsp.db(take.between(*_BOGIE_SWELL_DB) * np.cos(2 * np.pi * gone_m / car_m))
    spectrum_db = _rolling_spectrum_db(take, rails_db)
    steel = dsp.dense_modes(take, _RAIL_MODES_HZ, t60_s=0.16, count=48, slope_db_octave=0)
    rough = dsp.noise(take, duration_s, spectrum_db) * dsp.swell(take, duration_s, rate_hz=14, depth_db=1.2)
    roar = dsp.shape(dsp.lowpass(take, rough, 900 + 9000 * pace, q=0.5), pace * nearest_bogies)
    clacks = dsp.shape(_joints(take, duration_s, gone_m, car_m), np.sqrt(pace) * dsp.db(jointed_db))
    rattles = dsp.shape(_loose_parts(take, duration_s, np.sqrt(pace)), 0.1 * np.sqrt(pace))
    return dsp.colour(take, roar + clacks + rattles, steel, amount=0.25)


def _rolling_spectrum_db(take: Take, rails_db: float) -> dict[float, float]:
    """Three things radiate: the car bouncing on the track, the sleepers, and above them the rail."""
    sleepers_hz = take.between(250, 520)
    bounce: dict[float, float] = {35: -4, 65: 1, 150: take.between(-9, 0)}
    sleepers = {0.7 * sleepers_hz: -2, sleepers_hz: take.between(-3, 7)}
    return bounce | sleepers | {hz: rails_db + db for hz, db in _RAIL_SPECTRUM_DB.items()}


def _joints(take: Take, duration_s: float, gone_m: Audio, car_m: float) -> Audio:
    """The thud of each axle over the nearest gaps in the rails."""
    wheelbase_m, overhang_m = take.between(1.8, 2.6), take.between(1.3, 2.2)
    axles_m = np.array([-overhang_m - wheelbase_m, -overhang_m, overhang_m, overhang_m + wheelbase_m])
    axles_m = (np.arange(int(gone_m[-1] / car_m) + 2)[:, None] * car_m + axles_m).ravel()
    rng = take.noise_rng()
    other_rail_m, next_along_m = take.between(0.2, 0.8), take.between(6, 12)
    times_s, gains = [], []
    for joint_m, gain in ((0, 1), (other_rail_m, 0.5), (next_along_m, 0.4)):
        crossing_m = (axles_m + joint_m)[(axles_m + joint_m > gone_m[0]) & (axles_m + joint_m < gone_m[-1])]
        times_s.append(np.interp(crossing_m, gone_m, np.arange(len(gone_m)) / STEPS_HZ))
        gains.append(gain * dsp.db(rng.normal(0, _WHEELS_DIFFER_DB, len(crossing_m))))
    hits = dsp.impulses(take, duration_s, np.concatenate(times_s), np.concatenate(gains))
    jolts = dsp.lag(take, np.abs(hits), rise_s=0.0005, fall_s=0.035)
    jolts = dsp.lag(take, jolts, rise_s=0.004)  # a wheel dips into the gap over some centimetres
    return dsp.noise(take, duration_s, _THUD_SPECTRUM_DB) * dsp.peak(jolts)


def _loose_parts(take: Take, duration_s: float, rocking: Audio) -> Audio:
    """Couplings, brake rigging and springs knock and chirp as each car rocks."""
    couplings = dsp.crackle(take, duration_s, 14 * rocking, hz=(300, 2500), t60_s=0.12, spread_db=6, clumping=0.5)
    rigging = dsp.particles(take, duration_s, 9 * rocking, hz=(180, 3000), t60_s=0.15, spread_db=5, partials=8)
    couplings += take.between(0.8, 2) * rigging
    springs = dsp.particles(take, duration_s, 5, hz=(1200, 10_000), t60_s=0.5, spread_db=5, clumping=0.5, partials=1)
    return couplings + take.between(0.1, 0.5) * springs


def wheel_squeals(take: Take, duration_s: float, *, wheels: int) -> Audio:
    """Several wheels, each ringing for a while in one of its modes. RMS 1."""
    lowest_hz = take.between(1150, 1600)
    squeals = []
    for _ in range(wheels * max(1, round(duration_s / 3))):
        length_s = min(take.between(1.0, 3.2), duration_s)
        hz = take.around(lowest_hz * take.choose(1.8, 2.6, 2.6, 3.5, 3.5, 4.4), 0.03)
        sound = dsp.level(squeal(take, length_s, hz, rasp=take.between(*_RAIL_RASP)), take.between(-9, 0))
        squeals.append((take.between(0, duration_s - length_s), sound))
    return dsp.level(dsp.scatter(take, duration_s, squeals))


def diesel(take: Take, duration_s: float, power: Audio) -> Audio:
    """A locomotive's great, slow engine. `power` runs from idle (0) to 1."""
    machine = Engine(take, "v12 diesel", size=1.0, age=0.4)
    return dsp.shape(machine.run(duration_s, 0.6 * machine.rpm(0.6 * power), 0.2 + 0.7 * power), 0.5 + 0.5 * power)


def electric(take: Take, duration_s: float, speed_m_s: Audio) -> Audio:
    """Traction motors and gears whose whine follows the speed, over the steady note of the inverter."""
    mesh_hz = 30 + take.between(45, 70) * speed_m_s
    gears = sum(
        gain * dsp.band(take, duration_s, ratio * mesh_hz, q=70) for ratio, gain in ((0.6, 0.7), (1, 1), (2, 0.4))
    )
    inverter = 0.25 * dsp.band(take, duration_s, take.between(700, 1300), q=120)
    blowers = dsp.noise(take, duration_s, {60: 0, 400: -3, 1500: -12, 6000: -28})
    return dsp.shape(gears + inverter, 0.6 * np.sqrt(speed_m_s / _USUAL_M_S)) + 0.4 * blowers


def steam(take: Take, duration_s: float, speed_m_s: Audio) -> Audio:
    """Four blasts up the chimney for each turn of the wheels, over leaking glands and clanking rods."""
    beats_s = dsp.cycle_times(take, duration_s, 4 * speed_m_s / _DRIVING_WHEEL_M, jitter=0.06)
    beats = dsp.impulses(take, duration_s, beats_s, np.resize([1, 0.65, 0.85, 0.6], len(beats_s)))
    dying_s = float(np.clip(0.4 / max(float(speed_m_s.mean()), 0.1), 0.04, 0.13))
    blasts = dsp.lag(take, dsp.lag(take, np.abs(beats), rise_s=0.001, fall_s=dying_s), rise_s=0.03)
    blasts /= max(float(blasts.max()), 1e-9)
    chimney_hz = take.between(350, 700)
    exhaust = dsp.noise(take, duration_s, {70: -9, chimney_hz: 0, 1800: -2, 5000: -8, 12_000: -26})
    leaks = dsp.noise(take, duration_s, {100: -4, 800: -6, 4000: 0, 12_000: -10})
    hiss = dsp.db(take.between(-10, -3) + drift(take, duration_s, rate_hz=1.5, depth=2))
    rods = dsp.body(take, "metal", "bar", length_m=0.9, thickness_m=0.03, damping=0.8, count=20)
    clanks = dsp.fit(take, dsp.hit(take, rods, take.between(0.8, 2), by="catch", at_s=beats_s[1::2]), duration_s)
    return take.between(2, 3.2) * exhaust * (0.1 + blasts) + dsp.shape(leaks, hiss) + clanks
