"""A leaf that runs on a track."""

from procsynth import dsp
from procsynth.dsp import Audio, Curve

from ._leaf import Leaf


def pull(leaf: Leaf) -> list[float]:
    """The speed, from 0 to 1, of a leaf that a hand pulls along."""
    take = leaf.take
    return [0, take.between(0.25, 0.5), take.between(0.4, 0.8), take.between(0.7, 1), 1, take.between(0.7, 1)]


def on_rollers(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Small wheels rumbling through the leaf, and a brush seal hissing along the track. Peaks at 1."""
    take = leaf.take
    wheels = dsp.roll(take, duration_s, speed, turn_hz=take.between(6, 14), bumpiness=take.between(0.3, 0.6))
    rumble = leaf.carry(dsp.lowpass(take, wheels, take.between(400, 900), q=0.5), direct=0.75)
    brush = dsp.peak(dsp.scrape(take, duration_s, speed, grit=0.3, top_hz=7000), take.between(-13, -6))
    return dsp.peak(dsp.fade(take, dsp.mix(rumble, brush), out_s=0.03))


def on_runners(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Bare surfaces rubbing, and juddering where they bind. Peaks at 1."""
    take = leaf.take
    rubbing = dsp.scrape(take, duration_s, speed, grit=0.6, top_hz=take.between(1800, 4000))
    judder = dsp.stick_slip(take, duration_s, take.between(35, 70), pressure=speed, irregularity=0.35)
    force = dsp.fade(take, rubbing + 0.5 * dsp.level(dsp.lowpass(take, judder, 600)), out_s=0.03)
    return leaf.carry(force, direct=0.65)
