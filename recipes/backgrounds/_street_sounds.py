"""What is heard now and then above the roar of a road. Levels are against tyres of RMS 1."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take


def brakes(take: Take, rate_hz: float) -> Audio:
    """Thin squeals and sighs of air from somewhere down the road."""
    sounds = []
    for at_s in dsp.random_times(take, take.duration_s + 1, rate_hz) - 1:
        length_s = take.between(0.5, 1.3)
        if take.chance(0.5):
            sound = dsp.band(take, length_s, take.between(2200, 5000), q=150)
            sound = dsp.level(dsp.fade(take, sound, in_s=0.3, out_s=0.2), take.between(-26, -17))
        else:
            sound = dsp.peak(dsp.burst(take, 1.5 * length_s, (2200, 7000), attack_s=0.03), take.between(-8, 2))
        sounds.append((float(at_s), sound))
    return dsp.scatter(take, take.duration_s, sounds)


def horns(take: Take, rate_hz: float) -> Audio:
    """Drivers a block or two away, heard by way of the walls."""
    toots = []
    for at_s in dsp.random_times(take, take.duration_s, rate_hz):
        low_hz, length_s = take.between(330, 450), blend(take.between(0, 1), 0.1, 0.6)
        pair = dsp.sawtooth(take, length_s, low_hz) + dsp.sawtooth(take, length_s, low_hz * take.between(1.17, 1.27))
        flared = dsp.lowpass(take, dsp.highpass(take, pair, 500), take.between(1500, 3000), q=2)
        far_off = dsp.reverberate(take, dsp.fade(take, flared, in_s=0.015), 1.2, wet_db=2, damping_hz=2500)
        toots.append((float(at_s), dsp.peak(far_off, take.between(9, 17))))
    return dsp.scatter(take, take.duration_s, toots)
