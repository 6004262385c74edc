"""Combustion engines and electric motors."""

import numpy as np

from .bodies import dense_modes
from .combine import level, shape
from .curves import blend, db, decay, lag, per_block, stretch, swell, wander
from .filters import bandpass, highpass, lowpass, pipe
from .modal import colour
from .noises import band, white
from .oscillators import cycle_times, impulses, pulses, tone, value_at
from .spectral import convolve
from .take import Audio, Curve, Take

_SPEED_IN_EXHAUST_M_S = 480.0  # hot gas
_CLICKS = 8  # of small parts, for each firing
_BLOWDOWN_TURNS = 0.22  # of the crank, in which most of a cylinder's gas leaves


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
    ignition: Curve = 1.0,
    block_hz: float = 1500.0,
) -> Audio:
    """A piston engine, of RMS 1: exhaust, intake and the clatter of the block.

    Args:
        rpm: Turns of the crank a minute, from 0: about 800 for a car at idle, 10,000 for a chainsaw.
        load: From coasting (0) to full throttle (1).
        cylinders: From 1.
        strokes: 2 or 4.
        exhaust_m: The length of the pipe: 0.2 for a chainsaw, 4 for a lorry.
        muffling: From an open pipe (0) to a saloon car (1).
        unevenness: From matched cylinders (0) to a loping V-twin (1).
        clatter_db: Against the exhaust: about -20 for a quiet petrol engine, and -4 for a diesel.
        ignition: The chance that a stroke fires. A little under 1 it misfires, and at 0 it only pumps air.
        block_hz: Where the clatter is strongest, from about 500 to 4,000.

    Example:
        >>> revving = dsp.engine(take, 2.0, [900, 4500, 1200], load=[0.2, 1, 0], muffling=0.3)
    """
    length = take.samples(duration_s)
    speed = np.maximum(stretch(rpm, length), 0) * (
        1 + wander(take, duration_s, rate_hz=12, depth=0.004 + 0.008 * unevenness)
    )
    per_turn = 2 * cylinders / strokes
    fires_s = cycle_times(take, duration_s, speed * (per_turn / 60), jitter=0.002 + 0.006 * unevenness)
    rng, count = take.noise_rng(), len(fires_s)
    turn_s = 60 / np.maximum(value_at(speed, fires_s, duration_s), 30)
    throttle = value_at(load, fires_s, duration_s)
    # Each cylinder is early or late, and strong or weak, in its own way on every turn.
    late = np.resize(rng.permutation(np.linspace(0, 0.3 * unevenness, cylinders)), count)
    strong_db = np.resize(rng.normal(0, 1 + 3.5 * unevenness, cylinders), count)
    fires_s = fires_s + late * turn_s / per_turn
    lit = rng.random(count) < value_at(ignition, fires_s, duration_s)
    # A thin charge burns less alike from one stroke to the next.
    pressure = (0.07 + lit * (0.3 + 0.7 * throttle)) * db(
        strong_db + rng.normal(0, 1, count) * (0.7 + 1.2 * unevenness)
    )

    turn_hz, slow_load = per_block(speed, length) / 60, per_block(load, length)
    fires = impulses(take, duration_s, fires_s, pressure * turn_s**0.3)
    puffs = level(lowpass(take, fires, 35 + 0.6 * turn_hz / _BLOWDOWN_TURNS, q=0.6))
    hiss = white(take, duration_s)
    fronts = level(bandpass(take, fires, 350 + 5 * turn_hz, q=0.4))
    turbulence = level(bandpass(take, puffs * hiss, 500 + 8 * turn_hz, q=0.35))
    gas = puffs + fronts * (0.2 + 0.8 * stretch(load, length)) + 0.17 * turbulence
    gas = np.tanh(gas * (1 / max(float(gas.std()), 1e-9)), dtype=np.float32)  # the port chokes the strongest puffs
    gas = gas * stretch((0.5 + slow_load) * np.sqrt(np.abs(turn_hz)), length)
    gas = pipe(take, gas, delay_s=2 * exhaust_m / _SPEED_IN_EXHAUST_M_S, feedback=-0.45, damping_hz=1500)
    silenced = lowpass(take, gas, blend(muffling, 2800, 110) * (0.7 + 0.8 * slow_load), q=0.5)
    leak = db(-14.0 - 18 * muffling)  # through the silencer's own shell
    exhaust = _ring_in(take, highpass(take, silenced + leak * gas, 25 + turn_hz), t60_s=0.015 + 0.03 * exhaust_m)

    # Combustion rings the block. Valves, injectors and chain links click at the same angles in every cycle.
    knocks = level(impulses(take, duration_s, fires_s, np.sqrt(pressure) * db(rng.normal(0, 1, count))))
    angles, clicks_db = rng.random((cylinders, _CLICKS)), rng.normal(0, 6, (cylinders, _CLICKS))
    which = np.arange(count) % cylinders
    clicks_s = fires_s[:, None] + angles[which] * (turn_s / per_turn)[:, None]
    force = db(clicks_db[which] + rng.normal(0, 1.5, clicks_s.shape)) * turn_s[:, None] ** -0.4
    clicks = level(impulses(take, duration_s, clicks_s.ravel(), force.ravel()))
    rattle = level(lag(take, np.abs(knocks) + 0.2 * np.abs(clicks), rise_s=0.0003, fall_s=0.007) * hiss[::-1])
    belts_and_fan = level(shape(white(take, duration_s), turn_hz**1.3))
    block = _ring_in(take, 0.2 * knocks + 0.45 * clicks + 0.8 * rattle + belts_and_fan, t60_s=0.1)
    covers = _ring_in(take, 0.8 * clicks + 0.5 * rattle, t60_s=0.04)
    clatter = level(lowpass(take, highpass(take, level(block) + 0.8 * belts_and_fan, 90), block_hz, q=1.2))
    clatter += level(bandpass(take, level(covers) + 0.7 * belts_and_fan, 3 * block_hz, q=0.7), -10)
    # Under load the exhaust outgrows the block.
    return level(level(exhaust) + level(clatter, clatter_db - 8 * float(slow_load.mean())))


def _ring_in(take: Take, force: Audio, *, t60_s: float) -> Audio:
    """The answer of a casting or silencer whose modes are too many to count, which is a dying burst of noise."""
    answer = white(take, t60_s) * decay(take, t60_s, attack_s=0.0003)
    return convolve(force, answer, len(force))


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

    Args:
        rpm: Turns a minute, from 0: about 1,200 for a fan, 25,000 for a vacuum cleaner.
        slots: How many times a turn it whines, from 1.
        gear_ratio: How many times a turn its gears mesh, above 0.
        whine_db, gears_db, brushes_db, air_db: The levels of its parts, usually from -40 to 0.
        casing_hz: The middle of its housing's resonances, from about 300 to 4,000.

    Example:
        >>> drill = dsp.motor(take, 1.5, [0, 18_000, 20_000, 20_000], gears_db=0, casing_hz=2200)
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
