"""Jets and propellers, and the long way down from them. `power` is a slow curve from 0 to 1."""

from functools import partial

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take

from ._powertrain import clock, drift

FLYING = ["fly by", "fly over", "fly past", "pass", "pass by", "pass over", "go by", "soar", "zoom", "circle"]
ALOFT = ["overhead", "above", "air", "sky"]
STARTING = ["start up", "spool", "spool up", "spin up", "power up", "wind up", "rev", "rev up"]
STOPPING = ["stop", "shut down", "turn off", "spool down", "wind down", "power down", "slow down", "decelerate"]
APRON_M = (10.0, 30.0)
_HIGH_IN_THE_SKY, LOW_IN_THE_SKY = (0.15, 0.45), (0.1, 0.28)  # the sine of its angle above the horizon


def whine(take: Take, duration_s: float, hz: Audio) -> Audio:
    """The blade tones of a fan and of the compressor stages behind it. RMS 1."""
    stages = ((1, 1.0), (2, 0.35), (take.between(1.3, 1.7), 0.5), (take.between(2.3, 2.9), 0.3))
    return dsp.level(dsp.mix(*(gain * dsp.band(take, duration_s, ratio * hz, q=60) for ratio, gain in stages)))


def jet(take: Take, duration_s: float, power: Audio, *, size: float, astern: Audio | float = 0.0) -> Audio:
    """A fan that whines forwards, and an exhaust that roars backwards. `astern` runs from -1, ahead of it, to 1."""
    behind = astern * np.ones(len(power))
    mixing_hz, treble_db = take.around(blend(size, 750, 300), 0.25), take.between(-6, 2)
    spectrum_db = {
        40: take.between(-32, -8),
        0.3 * mixing_hz: -3,
        mixing_hz: 0,
        4 * mixing_hz: -9 + treble_db,
        4500: -19 + treble_db,
        12_000: -30 + treble_db,
    }
    roar = dsp.noise(take, duration_s, spectrum_db)
    # At high power the exhaust's waves steepen into shocks, which tear and crackle. A big fan's slow jet has few.
    shocks = dsp.crackle(take, duration_s, 300 * power, hz=(200, 2500), t60_s=0.02, spread_db=5, clumping=0.3)
    roar += dsp.shape(shocks, dsp.db(blend(size, -3, -18) + take.between(-5, 5)) * power**2)
    fan_hz = take.around(blend(size, 4800, 2700), 0.15) * (0.02 + power) ** 0.6
    fan = dsp.level(whine(take, duration_s, fan_hz), take.between(-18, -4))
    fan += 0.25 * dsp.band(take, duration_s, fan_hz, q=0.9)
    if size > 0.4 and power.max() > 0.9:  # supersonic fan tips saw at every multiple of the shaft's speed
        orders_db = take.noise_rng().normal(0, 5, 20) - 1.2 * np.abs(np.arange(20) - 8)
        saw = dsp.level(dsp.tone(take, duration_s, fan_hz / 36, harmonics_db=list(orders_db)), take.between(-14, -6))
        fan += dsp.shape(saw, np.clip(8 * (power - 0.8), 0, 1))
    top_hz = blend(np.clip(behind, 0, 1), 14_000, 2 * mixing_hz)  # the hot jet bends its own treble aside
    roar = dsp.lowpass(take, roar, top_hz, q=0.5)
    return dsp.shape(roar, power**1.2 * dsp.db(5 * behind)) + dsp.shape(fan, power**0.5 * dsp.db(-8 * behind))


def airframe(take: Take, duration_s: float) -> Audio:
    """Wheels and flaps that hang in the wind, vents that it blows across, and a turbine no longer drowned. RMS 1."""
    rush = dsp.noise(take, duration_s, {50: -6, 200: 0, 1000: -8, 4000: -19, 12_000: -28})
    vent_hz, turbine_hz = take.between(430, 600), take.between(5000, 7000)
    vents = dsp.bands(take, dsp.white(take, duration_s), [vent_hz, 1.09 * vent_hz], q=50)
    # The turbine's notes leave through the jet's eddies, which smear them.
    turbine = dsp.bands(take, dsp.white(take, duration_s), [turbine_hz, 1.3 * turbine_hz], q=18)
    return dsp.level(rush + dsp.level(vents, take.between(-20, -6)) + dsp.level(turbine, take.between(-16, -6)))


def propeller(take: Take, duration_s: float, power: Audio, *, size: float) -> Audio:
    """Blades that each throw a pulse of air, the wash behind them, and the engines that turn them.

    The smallest plane has a flat four, a middling one a radial or a V12, and a large one two turboprops.
    """
    geared, turboprop = size > 0.4, size > 0.7
    rpm = take.around(blend(size, 2600, 1050), 0.05) * power**0.6
    rpm *= 1 + drift(take, duration_s, rate_hz=1, depth=0.004)
    blade_hz = rpm / 60 * (take.choose(4, 4, 5) if turboprop else 3 if geared else 2)
    # Two propellers never quite keep step, and their drone throbs.
    shafts = (1, take.between(1.004, 1.02)) if turboprop or take.chance(0.25) else (1,)
    thrust = dsp.mix(*(dsp.pulses(take, duration_s, blade_hz * shaft, jitter=0.006, shimmer_db=1) for shaft in shafts))
    # The nearer the tips come to the speed of sound, the further up their harmonics reach.
    buzz = dsp.level(dsp.lowpass(take, dsp.highpass(take, thrust, 60), 20 + blade_hz * take.between(2, 9), q=0.5))
    wash = dsp.noise(take, duration_s, {80: -8, 400: 0, 1500: -7, 4000: -15, 12_000: -32})
    parts = [dsp.shape(buzz + dsp.level(wash, take.between(4, 11)), power)]
    if geared:  # a turbine whines, and so do a big piston engine's supercharger and reduction gears
        whining = whine(take, duration_s, take.between(3000, 6000) * (0.1 + power) ** 0.4)
        parts.append(dsp.shape(whining, (0.12 if turboprop else 0.05) * power**0.3))
    if not turboprop:
        cylinders, crank_rpm = (take.choose(7, 9, 12), 1.35 * rpm) if geared else (take.choose(4, 4, 6), rpm)
        stacks = dsp.engine(take, duration_s, crank_rpm, load=power, cylinders=cylinders, exhaust_m=0.7, muffling=0.25)
        parts.append(take.between(0.3, 0.6) * stacks)
    return dsp.mix(*parts)


def from_the_sky(
    take: Take, sound: Audio, *, height_m: float, speed_m_s: float, overhead_at: float, sky: dsp.Span = _HIGH_IN_THE_SKY
) -> Audio:
    """Flying over at the share `overhead_at` of its length, through gusts, and echoed by the ground."""
    duration_s = take.seconds(sound)
    # A long clip hears it from higher up, so that it stays in earshot.
    height_m *= max(1, duration_s / 8) ** 0.5
    fly = partial(dsp.pass_by, take, speed_m_s=speed_m_s, closest_m=height_m, closest_at_s=overhead_at * duration_s)
    # Tarmac gives back nearly all that grass swallows, and the lower in the sky, the wider apart the ripples lie.
    hardness, steepness = take.between(0, 0.15), blend(take.between(0, 1), *sky)
    # Rough ground scrambles the echo's treble, the more the steeper it falls, so only the lower bands ripple.
    low, high = _split(take, sound, take.between(350, 850) / steepness)
    heard = fly(low, height_m=height_m * steepness) + fly(0.75 * high - hardness * (low + high), height_m=0)
    return shimmer(take, heard, depth_db=take.between(0.6, 1.1) * min(1.4 + height_m / 130, 3.0))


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
            for band, share in zip((bass, *_split(take, rest, 1300)), (0.3, 0.65, 1.1), strict=True)
        )
    )


def ramp(take: Take, start: float, end: float) -> Audio:
    """Power that eases from one setting to another within the take."""
    progress = np.minimum(clock(take.duration_s) / min(0.85 * take.duration_s, 25), 1)
    return start + (end - start) * (0.5 - 0.5 * np.cos(np.pi * progress))
