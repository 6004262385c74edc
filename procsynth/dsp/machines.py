"""Combustion engines and electric motors."""

import math
from typing import NamedTuple

import numpy as np

from .bodies import dense_modes
from .combine import balanced, levelled, mix, rms, shape
from .curves import blend, db, decay, drift, lag, per_block, swell
from .filters import bandpass, highpass, lowpass, pipe
from .modal import colour
from .noises import noise, white
from .oscillators import cycle_times, impulses, pulses, tone, value_at
from .spectral import convolve
from .take import Audio, Curve, Take

_SPEED_IN_EXHAUST_M_S = 480.0  # hot gas
_UNSTEADY_HZ = 12.0  # how quickly the crank's speed drifts
_PUMPING = 0.07  # the pressure of a stroke that does not fire
_CLICKS = 6  # for each firing: the piston, the injector, and two valves that open and shut
_PATHS = 3  # by which those reach the air: block, head and sump
_IDLE_HZ, _IDLE_JITTER = 13.0, 0.008  # a slow flywheel stores little, so each uneven burn moves the next firing
_AIRBOX_SHARE = 0.25  # the intake's resonance, against the block's
_FAST_HZ, _RADIATED_ORDER = 50.0, 3.5  # an engine that turns faster has a narrow pipe, which sends out little bass
_BLOWDOWN_TURNS = 0.22  # of the crank, in which most of a cylinder's gas leaves
_KNOCK_BANDS_HZ = np.geomspace(300, 12_000, 56)
_KNOCK_LOADS = 0.15, 0.55  # idling and pulling
_KNOCK_DB, _KNOCK_DEPTHS = (-7.0, 0.0), (0.35, 0.85)  # at those loads: an idling charge burns gently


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
    knock_db: float | None = None,
    intake_db: float = 0.0,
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
        knock_db: The roar of a diesel's sudden burn, against all the rest under load: about -8 to 4, or None.
        intake_db: The growl of an open throttle: 0 for a car, and about -9 behind a turbocharger or a small airbox.

    Example:
        >>> revving = dsp.engine(take, 2.0, [900, 4500, 1200], load=[0.2, 1, 0], muffling=0.3)
    """
    length = take.samples(duration_s)
    turn_hz, slow_load = np.maximum(per_block(rpm, length), 0) / 60, per_block(load, length)
    turn_hz *= 1 + drift(take, len(turn_hz), _UNSTEADY_HZ * duration_s, 0.004 + 0.008 * unevenness)
    fired = _firings(take, duration_s, turn_hz, cylinders, strokes, unevenness, load, ignition)
    hiss = white(take, duration_s)
    gas = _gas(take, duration_s, fired, turn_hz, slow_load, hiss)
    exhaust = _silenced(take, gas, turn_hz, slow_load, exhaust_m, muffling)
    growl = _growl(take, duration_s, fired, turn_hz, slow_load, block_hz)
    clatter = _clatter(take, duration_s, fired, turn_hz, cylinders, block_hz, hiss[::-1])
    # Under load the breathing outgrows the block.
    work = float(slow_load.mean())
    breathing = 0.9 * work**2 * db(intake_db)
    sound = levelled(balanced((exhaust, 1), (growl, breathing), (clatter, db(clatter_db + 2 - 8 * work))))
    if knock_db is None:
        return sound
    knock = shape(_knock(take, duration_s, fired, turn_hz, slow_load, block_hz), ignition)
    return levelled(balanced((sound, 1), (knock, db(knock_db + float(np.interp(work, _KNOCK_LOADS, _KNOCK_DB))))))


class _Firings(NamedTuple):
    times_s: Audio
    pressure: Audio
    turn_s: Audio  # how long the crank then takes over one turn
    gap_s: Audio  # until the next firing


def _firings(
    take: Take,
    duration_s: float,
    turn_hz: Audio,
    cylinders: int,
    strokes: int,
    unevenness: float,
    load: Curve,
    ignition: Curve,
) -> _Firings:
    per_turn = 2 * cylinders / strokes
    # A fast flywheel keeps the firings on time, so the harmonics stay distinct far up.
    jitter = 0.0005 + 0.001 * unevenness + _IDLE_JITTER * (_IDLE_HZ / np.maximum(turn_hz, _IDLE_HZ)) ** 2
    fires_s = cycle_times(take, duration_s, turn_hz * per_turn, jitter=jitter)
    rng, count = take.noise_rng(), len(fires_s)
    turn_s = 1 / np.maximum(value_at(turn_hz, fires_s, duration_s), 0.5)
    throttle, which = value_at(load, fires_s, duration_s), np.arange(count) % cylinders
    # Each cylinder is early or late, and strong or weak, in its own way on every turn.
    # Only a V's unequal angles or pipes, at the top of the range, shift the times much.
    late = rng.permutation(cylinders)[which] * (0.3 * unevenness**3 / max(cylinders - 1, 1))
    strong_db = rng.normal(0, 1 + 3.5 * unevenness, cylinders)[which]
    fires_s = fires_s + late * turn_s / per_turn
    lit = rng.random(count) < value_at(ignition, fires_s, duration_s)
    # A thin charge burns less alike from one stroke to the next.
    burn_db = strong_db + rng.normal(0, 0.7 + 1.2 * unevenness, count)
    return _Firings(fires_s, (_PUMPING + lit * (0.3 + 0.7 * throttle)) * db(burn_db), turn_s, turn_s / per_turn)


def _gas(take: Take, duration_s: float, fired: _Firings, turn_hz: Audio, load: Audio, hiss: Audio) -> Audio:
    """What leaves the ports: a puff for each firing, its steep front, and turbulence."""
    fires = impulses(take, duration_s, fired.times_s, fired.pressure * fired.turn_s**0.3)
    puffs = lowpass(take, fires, 35 + 0.6 * turn_hz / _BLOWDOWN_TURNS, q=0.6)
    fronts = bandpass(take, fires, 350 + 5 * turn_hz, q=0.4)
    gas = balanced((puffs, 1), (bandpass(take, puffs * hiss, 500 + 14 * turn_hz, q=0.35), 0.25))
    gas += shape(fronts, (0.2 + 0.8 * load) / max(rms(fronts), 1e-15))
    deviation = math.sqrt(max(rms(gas) ** 2 - float(gas.mean()) ** 2, 1e-18))
    choked = np.multiply(gas, 1 / deviation, dtype=np.float32)
    gas[:] = np.tanh(choked, out=choked)  # the port chokes the strongest puffs
    return shape(gas, (0.5 + load) * np.sqrt(np.abs(turn_hz)))


def _silenced(take: Take, gas: Audio, turn_hz: Audio, load: Audio, exhaust_m: float, muffling: float) -> Audio:
    gas = pipe(take, gas, delay_s=2 * exhaust_m / _SPEED_IN_EXHAUST_M_S, feedback=-0.45, damping_hz=1500)
    silenced = lowpass(take, gas, blend(muffling, 2800, 110) * (0.7 + 0.8 * load), q=0.5)
    gas *= db(-14.0 - 18 * muffling)  # what leaks through the silencer's own shell
    gas += silenced
    radiated = highpass(take, gas, 25 + turn_hz + _RADIATED_ORDER * np.maximum(turn_hz - _FAST_HZ, 0))
    return _ring_in(take, radiated, t60_s=0.008 + 0.008 * exhaust_m)


def _growl(take: Take, duration_s: float, fired: _Firings, turn_hz: Audio, load: Audio, block_hz: float) -> Audio:
    """Each cylinder gulps through its own runner, and no silencer stands in the way of an open throttle."""
    gulps = impulses(take, duration_s, fired.times_s + fired.turn_s, fired.pressure)
    airbox_hz = _AIRBOX_SHARE * block_hz
    roar = lowpass(take, highpass(take, gulps, 0.4 * airbox_hz), airbox_hz * (0.7 + load), q=0.8)
    roar = shape(roar, (0.3 + load) * np.sqrt(np.abs(turn_hz)))
    return balanced((roar, 1), (_ring_in(take, roar, t60_s=0.06), 1))  # from its mouth, and through its walls


def _clatter(
    take: Take, duration_s: float, fired: _Firings, turn_hz: Audio, cylinders: int, block_hz: float, hiss: Audio
) -> Audio:
    """Small parts strike at the same angles in every cycle, each in its own corner of a casting that rings."""
    rng, parts = take.noise_rng(), (cylinders, _CLICKS)
    which = np.arange(len(fired.times_s)) % cylinders
    clicks_s = fired.times_s[:, None] + rng.random(parts)[which] * fired.gap_s[:, None]
    force_db = rng.normal(0, 4, parts)[which] + rng.normal(0, 1.3, clicks_s.shape)
    force = db(force_db) * fired.turn_s[:, None] ** -0.7
    paths = rng.integers(0, _PATHS, parts)[which]
    clicks = [impulses(take, duration_s, clicks_s[paths == path], force[paths == path]) for path in range(_PATHS)]
    ringing = mix(*(_ring_in(take, blows, t60_s=0.04) for blows in clicks))
    rattle = lag(take, np.abs(mix(*clicks)), rise_s=0.0003, fall_s=0.004) * hiss
    belts_and_fan = shape(white(take, duration_s), turn_hz**1.3)
    # Oil and gaskets damp the casting, so it colours the blows and sounds no notes.
    casting = dense_modes(take, (block_hz / 5, 6 * block_hz), t60_s=0.03, count=40, slope_db_octave=0)
    shaken = colour(take, balanced((ringing, 1), (rattle, 0.3), (belts_and_fan, 0.5)), casting, amount=0.3)
    block = lowpass(take, highpass(take, shaken, 90), block_hz, q=1.2)
    covers = lowpass(take, bandpass(take, shaken, 3 * block_hz, q=0.7), 4.5 * block_hz)
    return balanced((block, 1), (-covers, db(-6.0)))  # of one sign, the two filters would cancel where they meet


def _knock(take: Take, duration_s: float, fired: _Firings, turn_hz: Audio, load: Audio, block_hz: float) -> Audio:
    """Each burn sets the whole block roaring, in bands of its own."""
    octaves = np.log2(_KNOCK_BANDS_HZ / (1.1 * block_hz))
    levels_db = take.rng.uniform(-6, 6, len(octaves)) - 3 * octaves**2
    roar = noise(take, duration_s, dict(zip(_KNOCK_BANDS_HZ.tolist(), levels_db.tolist(), strict=True)))
    burns = impulses(take, duration_s, fired.times_s, fired.pressure)
    blows = levelled(lag(take, np.abs(burns), rise_s=0.0002, fall_s=0.005))
    roar *= 1 + shape(blows, np.interp(load, _KNOCK_LOADS, _KNOCK_DEPTHS))
    return shape(roar, (0.5 + load) * turn_hz)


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
    turn_hz = np.maximum(per_block(rpm, take.samples(duration_s)), 0) / 60
    hunting, trembling = (drift(take, len(turn_hz), hz * duration_s, share) for hz, share in ((9, 0.003), (70, 0.001)))
    turn_hz *= 1 + hunting + trembling
    orders_db = take.noise_rng().normal(-16, 5, 2 * slots)
    orders_db[[0, slots - 1, 2 * slots - 1]] = -8, 0, -7
    whine = tone(take, duration_s, turn_hz, harmonics_db=list(orders_db))
    mesh = pulses(take, duration_s, turn_hz * gear_ratio, jitter=0.015, shimmer_db=3)
    gears = bandpass(take, mesh, 1.5 * casing_hz, q=0.6)
    sparks = bandpass(take, white(take, duration_s), 3 * casing_hz, q=0.6)
    sparks *= 1 + 0.7 * tone(take, duration_s, 2 * turn_hz)
    air = bandpass(take, white(take, duration_s), casing_hz, q=0.4)
    whine *= swell(take, duration_s, rate_hz=25, depth_db=1.5)
    parts = balanced((whine, db(whine_db)), (gears, db(gears_db)), (sparks, db(brushes_db)), (air, db(air_db)))
    casing = dense_modes(take, (casing_hz / 5, casing_hz * 6), t60_s=0.05, count=24, slope_db_octave=0)
    return levelled(colour(take, shape(parts, turn_hz / max(float(turn_hz.max()), 1e-6)), casing, amount=0.5))
