"""Brakes and the air that works them."""

from procsynth import dsp
from procsynth.library import Audio, Take


def squeal(take: Take, duration_s: float, hz: float, *, rasp: float = 0.004) -> Audio:
    """One mode of a disc or wheel that friction keeps ringing, catching and letting go. RMS 1.

    `rasp` is the share by which the rough contact shakes its pitch.
    """
    pitch_hz = hz * (1 + dsp.wander(take, duration_s, rate_hz=4, depth=0.003))
    pitch_hz *= 1 + dsp.wander(take, duration_s, rate_hz=250, depth=rasp)
    ringing = dsp.tone(take, duration_s, pitch_hz, harmonics_db=[0, take.between(-22, -10), -24, -32])
    ringing += 0.15 * dsp.band(take, duration_s, hz, q=35)
    grip = dsp.swell(take, duration_s, rate_hz=3.5, depth_db=6) * dsp.swell(take, duration_s, rate_hz=30, depth_db=2)
    return dsp.level(dsp.fade(take, ringing * grip, in_s=0.25 * duration_s, out_s=0.15 * duration_s))


def air_release(take: Take, duration_s: float) -> Audio:
    """A valve that lifts and dumps a chamber of air. Peaks at 1."""
    jet_hz = take.between(3000, 6000)
    jet = dsp.noise(take, duration_s, {300: -22, 1000: -12, 2200: -5, jet_hz: 0, 9000: -4, 14_000: -18})
    port = dsp.dense_modes(take, (700, 10_000), t60_s=0.03, count=24, slope_db_octave=0)
    emptying = dsp.decay(take, duration_s, t60_s=take.between(2, 4) * duration_s, attack_s=0.008)
    pressure = dsp.fade(take, emptying, out_s=0.25 * duration_s)  # the valve reseats
    pressure *= dsp.swell(take, duration_s, rate_hz=40, depth_db=1)  # the valve's rubber flap flutters
    rush = dsp.lowpass(take, dsp.colour(take, jet, port, amount=0.15), 5000 + 9000 * pressure) * pressure
    return dsp.peak(dsp.mix(dsp.peak(rush), dsp.peak(dsp.burst(take, 0.04, (200, 3000)), -25)))


def tyre_squeal(take: Take, duration_s: float, hz: float) -> Audio:
    """Tread blocks that grip and slip, on two tyres that never quite agree, over scrubbing rubber. RMS 1."""
    slide = dsp.curve(take, duration_s, [take.between(0.9, 1.15), 1, take.between(0.95, 1.05), take.between(0.8, 1)])
    howl = dsp.silence(take, duration_s)
    for tyre_hz in (hz, hz * take.between(1.04, 1.25)):
        unrest = dsp.wander(take, duration_s, rate_hz=18, depth=0.028) + dsp.wander(
            take, duration_s, rate_hz=200, depth=0.04
        )
        tread = dsp.tone(take, duration_s, tyre_hz * slide * (1 + unrest), harmonics_db=[0, -7, -14, -22, -28])
        howl += (
            tread
            * dsp.swell(take, duration_s, rate_hz=5, depth_db=4)
            * dsp.swell(take, duration_s, rate_hz=70, depth_db=3)
        )
    scrub = dsp.noise(take, duration_s, {100: 0, 500: -3, hz: 0, 3000: -8, 10_000: -24})
    return dsp.level(dsp.fade(take, dsp.level(howl) + 0.3 * scrub, in_s=0.1 * duration_s, out_s=0.15 * duration_s))
