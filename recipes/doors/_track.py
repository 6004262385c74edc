"""A leaf that runs on a track."""

from procsynth import dsp
from procsynth.dsp import Audio, Curve

from ._leaf import Leaf


def pull(leaf: Leaf) -> list[float]:
    """The speed, from 0 to 1, of a leaf that a hand pulls along."""
    take = leaf.take
    return [0, take.between(0.25, 0.5), take.between(0.4, 0.8), take.between(0.7, 1), 1, take.between(0.7, 1)]


def on_rollers(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Nylon wheels rumbling on a smooth rail, and a brush seal hissing along it. Peaks at 1."""
    take = leaf.take
    moving = dsp.curve(take, duration_s, speed)
    rail_hz, brush_db = take.between(350, 750), take.between(-26, -19)
    spectrum_db = {50: 0, rail_hz: -4, 3 * rail_hz: brush_db + 4, 5000: brush_db, 12_000: brush_db - 12}
    rolling = dsp.noise(take, duration_s, spectrum_db)
    out_of_round = dsp.wobble(take, duration_s, rate_hz=take.between(6, 14) * moving + 0.1)
    rolling *= moving * (1 + 0.25 * out_of_round)
    return dsp.peak(dsp.fade(take, dsp.lowpass(take, rolling, 1500 + 7000 * moving, q=0.5), out_s=0.03))


def on_runners(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Bare surfaces rubbing, and juddering where they bind. Peaks at 1."""
    take = leaf.take
    rubbing = dsp.scrape(take, duration_s, speed, grit=0.6, top_hz=take.between(1800, 4000))
    judder = dsp.stick_slip(take, duration_s, take.between(35, 70), pressure=speed, irregularity=0.35)
    force = dsp.fade(take, rubbing + 0.5 * dsp.level(dsp.lowpass(take, judder, 600)), out_s=0.03)
    return leaf.carry(force, direct=0.65)
