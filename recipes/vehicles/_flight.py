"""Turbines, propellers and rotors, and the long way down from them. `power` is a slow curve from 0 to 1."""

from functools import partial

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take

from ._powertrain import clock, drift

_AIR_LOSS_DB_KM = {250: 1, 1000: 5, 2000: 9, 2800: 14, 4000: 23, 5600: 42, 8000: 77, 16_000: 270}  # 20 °C, 70% humid
_DOWNWASH_DB: dict[float, float] = {70: -2, 250: 0, 600: -5, 2000: -16, 5000: -26, 12_000: -44}
_TAIL_GEARING = (4.3, 5.8)  # the tail rotor's blades that pass for each of the main one's
_COMPRESSOR_HZ = (3500, 6000)


def whine(take: Take, duration_s: float, hz: Audio) -> Audio:
    """The blade tones of a fan and of the compressor stages behind it. RMS 1."""
    stages = ((1, 1.0), (2, 0.35), (take.between(1.3, 1.7), 0.5), (take.between(2.3, 2.9), 0.3))
    return dsp.level(dsp.mix(*(gain * dsp.band(take, duration_s, ratio * hz, q=60) for ratio, gain in stages)))


def jet(take: Take, duration_s: float, power: Audio, *, size: float) -> Audio:
    """A fan that whines, and an exhaust whose roar outgrows it as the power rises."""
    mixing_hz = take.around(blend(size, 700, 300), 0.15)
    spectrum_db = {50: -14, 0.3 * mixing_hz: -5, mixing_hz: 0, 4 * mixing_hz: -10, 4500: -21, 12_000: -34}
    roar = dsp.noise(take, duration_s, spectrum_db)
    # At high power the exhaust's waves steepen into shocks, which tear and crackle.
    shocks = dsp.crackle(take, duration_s, 300 * power, hz=(200, 2500), t60_s=0.02, spread_db=5, clumping=0.3)
    roar += dsp.shape(shocks, dsp.db(take.between(-16, -4)) * power**2)
    fan_hz = take.around(blend(size, 4200, 2600), 0.12) * (0.02 + power) ** 0.6
    fan = dsp.level(whine(take, duration_s, fan_hz), take.between(-20, -8))
    fan += 0.25 * dsp.band(take, duration_s, fan_hz, q=0.9)
    return dsp.shape(roar, power**1.2) + dsp.shape(fan, power**0.5)


def propeller(take: Take, duration_s: float, power: Audio, *, size: float) -> Audio:
    """Blades that each throw a pulse of air, the wash behind them, and the engine on the same shaft."""
    rpm = take.around(blend(size, 2700, 2100), 0.05) * power**0.6
    rpm *= 1 + drift(take, duration_s, rate_hz=1, depth=0.004)
    blade_hz = rpm / 60 * (2 if size < 0.5 else 3)
    thrust = dsp.pulses(take, duration_s, blade_hz, jitter=0.002, shimmer_db=0.7)
    buzz = dsp.level(dsp.lowpass(take, dsp.highpass(take, thrust, 60), 20 + blade_hz * take.between(3.5, 10), q=0.4))
    wash = dsp.noise(take, duration_s, {80: -3, 400: 0, 1500: -7, 4000: -15, 12_000: -32}) * (1 + 0.3 * buzz)
    pistons = dsp.engine(
        take, duration_s, rpm, load=power, cylinders=4 if size < 0.5 else 6, exhaust_m=0.7, muffling=0.3
    )
    return dsp.shape(buzz + dsp.level(wash, take.between(-2, 3)), power) + 0.6 * pistons


def rotors(take: Take, duration_s: float, spin: Audio, *, size: float, slap: float) -> Audio:
    """A main rotor that chops and slaps its own wake, a buzzing tail rotor and a turbine."""
    blade_hz = take.around(blend(size, 23, 11), 0.08) * spin * (1 + drift(take, duration_s, rate_hz=1.5, depth=0.003))
    blades_s = dsp.cycle_times(take, duration_s, blade_hz, jitter=0.004)
    tracking_db = np.resize(take.rng.normal(0, 1, take.integer(2, 4)), len(blades_s))
    blades = dsp.impulses(take, duration_s, blades_s, dsp.db(tracking_db))
    thumps = dsp.level(dsp.lowpass(take, dsp.highpass(take, blades, 40), take.between(110, 220)))
    slaps = _blade_slap(take, blades)
    sweeps = dsp.level(dsp.lag(take, np.abs(blades), rise_s=0.002, fall_s=0.018))
    wash = dsp.noise(take, duration_s, _DOWNWASH_DB)
    edge_on = take.between(0, 1)  # the wash goes down from the disc, and the thumps go out from its edge
    chopping, wash_db, turbine_db = blend(edge_on, 0.2, 0.7), blend(edge_on, 7, -7), blend(edge_on, -16, -42)
    tail_hz = take.between(*_TAIL_GEARING) * blade_hz
    tail = dsp.bandpass(take, dsp.pulses(take, duration_s, tail_hz, jitter=0.005), 220, q=0.7)
    air = (
        take.between(0.4, 1.0) * thumps
        + 1.4 * slap * slaps
        + wash * dsp.db(wash_db) * (1.1 - chopping + chopping * sweeps)
        + dsp.level(tail, take.between(-12, 1))
    )
    turbine = whine(take, duration_s, take.between(*_COMPRESSOR_HZ) * (0.02 + spin) ** 0.5)
    return dsp.shape(air, spin**1.5) + dsp.shape(turbine, dsp.db(turbine_db) * np.sqrt(spin))


def _blade_slap(take: Take, blades: Audio) -> Audio:
    """Each blade cuts the vortex of the one before, more or less squarely as gusts move it. RMS 1."""
    duration_s = take.seconds(blades)
    gusts = dsp.swell(take, duration_s, rate_hz=1.2, depth_db=3)
    vortices = dsp.lag(take, np.abs(blades), rise_s=0.0003, fall_s=0.007) * dsp.white(take, duration_s)
    vortices = dsp.level(vortices) + 0.5 * dsp.level(blades)
    return dsp.level(dsp.lowpass(take, dsp.bandpass(take, vortices, take.between(250, 500), q=0.8), 1500) * gusts)


def from_the_sky(take: Take, sound: Audio, *, height_m: float, speed_m_s: float, overhead_at: float) -> Audio:
    """Flying over at the share `overhead_at` of its length, through gusts, and echoed by the ground."""
    duration_s = take.seconds(sound)
    # A long clip hears it from higher up, so that it stays in earshot.
    height_m *= max(1, duration_s / 8) ** 0.5
    fly = partial(dsp.pass_by, take, speed_m_s=speed_m_s, closest_m=height_m, closest_at_s=overhead_at * duration_s)
    # Rough ground and moving air scramble the echo's treble, so only the lower bands ripple.
    low, high = _split(take, sound, take.between(2500, 4000))
    heard = fly(low, height_m=height_m * take.between(0.15, 0.45)) + 0.75 * fly(high, height_m=0)
    heard = _through_far_air(take, heard, min(max(height_m - 100, 0), 2000) / 1000)
    return shimmer(take, heard, depth_db=min(1.6 + height_m / 120, 4.2))


def _through_far_air(take: Take, sound: Audio, distance_km: float) -> Audio:
    """Over hundreds of metres the treble falls away far more steeply than `dsp.through_air` has it."""
    return dsp.equalise(take, sound, {hz: -min(loss * distance_km, 80) for hz, loss in _AIR_LOSS_DB_KM.items()})


def _split(take: Take, sound: Audio, hz: float) -> tuple[Audio, Audio]:
    """What lies below and above a frequency, in Linkwitz-Riley halves that add up flat."""
    return dsp.lowpass(take, dsp.lowpass(take, sound, hz), hz), dsp.highpass(take, dsp.highpass(take, sound, hz), hz)


def shimmer(take: Take, sound: Audio, *, depth_db: float = 1.9) -> Audio:
    """Eddies along a long path make each band come and go, the treble more than the bass."""
    duration_s = take.seconds(sound)
    bass, rest = _split(take, sound, 300)
    shared_db = drift(take, duration_s, rate_hz=5, depth=0.6) + drift(take, duration_s, rate_hz=1.3, depth=0.6)
    return dsp.mix(
        *(
            dsp.shape(band, dsp.db(share * depth_db * (shared_db + drift(take, duration_s, rate_hz=9, depth=0.7))))
            for band, share in zip((bass, *_split(take, rest, 1300)), (0.5, 0.8, 1.0), strict=True)
        )
    )


def ramp(take: Take, start: float, end: float) -> Audio:
    """Power that eases from one setting to another within the take."""
    progress = np.minimum(clock(take.duration_s) / min(0.85 * take.duration_s, 25), 1)
    return start + (end - start) * (0.5 - 0.5 * np.cos(np.pi * progress))
