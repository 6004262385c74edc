"""Combustion engines and electric motors."""

import numpy as np

from .bodies import dense_modes
from .combine import level
from .curves import blend, db, lag, per_block, stretch, swell, wander
from .filters import bandpass, highpass, lowpass, pipe
from .modal import colour
from .noises import band, white
from .oscillators import cycle_times, impulses, pulses, tone, value_at
from .take import Audio, Curve, Take

_SPEED_IN_EXHAUST_M_S = 480.0  # hot gas


def engine(
    take: Take,
    duration_s: float,
    rpm: Curve,
    *,
    load: Curve = 0.3,
    cylinders: int = 4,
    strokes: int = 4,
    exhaust_m: float = 2.5,
    muffling: float = 0.6,
    unevenness: float = 0.3,
    clatter_db: float = -14.0,
) -> Audio:
    """A piston engine, of RMS 1: exhaust, intake and the clatter of the block.

    `load` goes from coasting (0) to full throttle (1), `muffling` from an open pipe (0) to a saloon
    car (1), and `unevenness` from matched cylinders (0) to a loping V-twin (1). `clatter_db` is about
    -20 for a quiet petrol engine and -4 for a diesel.
    """
    length = take.samples(duration_s)
    speed = np.maximum(stretch(rpm, length), 0) * (1 + wander(take, duration_s, rate_hz=5, depth=0.008))
    firing_hz, throttle = speed * cylinders / (30 * strokes), stretch(load, length)
    fires_s = cycle_times(take, duration_s, firing_hz, jitter=0.006 + 0.015 * unevenness)
    rng = take.noise_rng()
    # Each cylinder is early or late, and strong or weak, in its own way on every turn.
    which = np.arange(len(fires_s)) % cylinders
    late, strong = rng.uniform(0, 0.35 * unevenness, cylinders), rng.normal(0, 1 + 4 * unevenness, cylinders)
    fire_hz = np.maximum(value_at(firing_hz, fires_s, duration_s), 1)
    fire_load = value_at(throttle, fires_s, duration_s)
    fires_s = fires_s + late[which] / fire_hz
    burn = db(strong[which] + rng.standard_normal(len(fires_s)) * (2 - 1.2 * fire_load))
    fires = impulses(take, duration_s, fires_s, burn * (0.35 + fire_load))

    slow_hz, slow_load = per_block(firing_hz, length), per_block(throttle, length)
    puffs = level(lowpass(take, fires, 70 + 1.6 * slow_hz, q=0.55))
    gas = puffs + 0.3 * level(fires) + 0.5 * np.abs(puffs) * band(take, duration_s, 900, q=0.4)
    gas = pipe(take, gas, delay_s=2 * exhaust_m / _SPEED_IN_EXHAUST_M_S, feedback=-0.55, damping_hz=1800)
    gas = lowpass(take, gas, blend(muffling, 3500, 260) * (0.7 + 0.9 * slow_load), q=0.5)
    exhaust = colour(take, highpass(take, gas, 35), dense_modes(take, (70, 1500), t60_s=0.09, count=16))

    valves = impulses(take, duration_s, fires_s + 0.45 / fire_hz, 0.5 * db(rng.normal(0, 3, len(fires_s))))
    knocks = lag(take, np.abs(fires + valves), rise_s=0.0001, fall_s=0.003) * white(take, duration_s)
    block = dense_modes(take, (450, 7000), t60_s=0.025, count=24, slope_db_octave=-4)
    clatter = colour(take, bandpass(take, knocks, 1800, q=0.4), block, amount=0.8)
    rush = speed / max(float(speed.max()), 1.0)
    intake = band(take, duration_s, 500 + 0.2 * per_block(speed, length), q=0.5) * rush * (0.4 + throttle)
    return level(level(exhaust) + level(clatter, clatter_db) + level(intake, clatter_db - 5))


def motor(
    take: Take,
    duration_s: float,
    rpm: Curve,
    *,
    slots: int = 8,
    gear_ratio: float = 5.3,
    whine_db: float = 0.0,
    gears_db: float = -6.0,
    brushes_db: float = -6.0,
    air_db: float = -6.0,
    casing_hz: float = 1500.0,
) -> Audio:
    """An electric motor, of RMS 1, that grows louder with its speed.

    It whines `slots` times a turn, and its gears mesh `gear_ratio` times a turn. The `_db` arguments
    balance its parts; `casing_hz` is the middle of its housing's resonances.
    """
    length = take.samples(duration_s)
    drift = wander(take, duration_s, rate_hz=9, depth=0.003) + wander(take, duration_s, rate_hz=70, depth=0.001)
    turn_hz = np.maximum(stretch(rpm, length), 0) * (1 + drift) / 60
    orders_db = take.noise_rng().normal(-16, 5, 2 * slots)
    orders_db[[0, slots - 1, 2 * slots - 1]] = -8, 0, -7
    whine = tone(take, duration_s, turn_hz, harmonics_db=list(orders_db))
    mesh = pulses(take, duration_s, turn_hz * gear_ratio, jitter=0.015, shimmer_db=3)
    gears = bandpass(take, mesh, 1.5 * casing_hz, q=0.6)
    sparks = band(take, duration_s, 3 * casing_hz, q=0.6) * (1 + 0.7 * tone(take, duration_s, 2 * turn_hz))
    air = band(take, duration_s, casing_hz, q=0.4)
    whine *= swell(take, duration_s, rate_hz=25, depth_db=1.5)
    parts = level(whine, whine_db) + level(gears, gears_db) + level(sparks, brushes_db) + level(air, air_db)
    casing = dense_modes(take, (casing_hz / 5, casing_hz * 6), t60_s=0.05, count=24, slope_db_octave=0)
    return level(colour(take, parts * (turn_hz / max(float(turn_hz.max()), 1e-6)), casing, amount=0.5))
