"""A leaf that runs on a track."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Curve

from ._leaf import Leaf


def pull(leaf: Leaf) -> list[float]:
    """The speed, from 0 to 1, of a leaf that a hand pulls along."""
    take = leaf.take
    return [0, take.between(0.35, 0.7), take.between(0.5, 0.9), take.between(0.7, 1), 1, take.between(0.5, 1)]


def on_rollers(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Nylon wheels rumbling and ticking along a rail, and a brush seal hissing beside it. Peaks at 1."""
    take = leaf.take
    moving = dsp.curve(take, duration_s, speed)
    rail_hz, brush_db = take.between(450, 1200), take.between(-22, -10)
    spectrum_db = {50: -3, 120: 0, rail_hz: -3, 3 * rail_hz: brush_db + 6, 5000: brush_db, 12_000: brush_db - 12}
    rolling = dsp.noise(take, duration_s, spectrum_db)
    turn_hz = take.between(4, 10) * moving + 0.1
    out_of_round = 1 + take.between(0.1, 0.3) * dsp.wobble(take, duration_s, rate_hz=turn_hz)
    # The ripple worn into each wheel comes round faster as the leaf gathers speed.
    ripples = [take.between(25, 110) * turn_hz + 60 for _ in range(2)]
    whirring = dsp.level(dsp.bands(take, dsp.white(take, duration_s), ripples, q=9), take.between(-12, -3))
    grit = dsp.crackle(take, duration_s, 60 * moving, hz=(150, 4 * rail_hz), t60_s=0.03, spread_db=4)
    rolling = ((rolling + whirring) * out_of_round + take.between(0.1, 0.4) * grit) * moving
    rolling = dsp.fade(take, dsp.lowpass(take, rolling, 1500 + 7000 * moving, q=0.5), out_s=0.03)
    return leaf.carry(rolling, direct=0.4)


def on_bearings(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Steel balls whirring in telescopic rails, the second of which is picked up halfway. Peaks at 1."""
    take = leaf.take
    moving = dsp.curve(take, duration_s, speed)
    rails = dsp.dense_modes(take, (500, 9000), t60_s=0.04, count=24, slope_db_octave=-2)
    balls = dsp.colour(take, dsp.crackle(take, duration_s, 700 * moving, hz=(300, 5000), spread_db=3) * moving, rails)
    picked_up = dsp.hit(take, rails, 0.4, by="catch", at_s=take.between(0.4, 0.6) * duration_s)
    whirring = dsp.peak(dsp.fade(take, balls, out_s=0.03), -6)
    return dsp.peak(dsp.mix(on_rollers(leaf, duration_s, speed), whirring, picked_up))


def on_runners(leaf: Leaf, duration_s: float, speed: Curve) -> Audio:
    """Bare surfaces rubbing, and juddering where they bind. Peaks at 1."""
    take = leaf.take
    binding = dsp.curve(take, duration_s, speed) * dsp.swell(take, duration_s, rate_hz=9, depth_db=2)
    rubbing = dsp.scrape(take, duration_s, binding, grit=0.3, top_hz=6000)
    rubbing = dsp.level(dsp.equalise(take, rubbing, {60: -6, 150: 0, take.between(450, 900): 0, 2500: -14, 8000: -22}))
    judder = dsp.stick_slip(take, duration_s, take.between(35, 70), pressure=speed, irregularity=0.35)
    force = dsp.fade(take, rubbing + 0.5 * dsp.level(dsp.lowpass(take, judder, 600)), out_s=0.03)
    return leaf.carry(force, direct=0.85)


def at_the_end(leaf: Leaf, force: float) -> Audio:
    """It rides up on its buffer, knocks, and drops back on its rail. Peaks at 1."""
    take = leaf.take
    knocks_s = np.cumsum([0, take.between(0.03, 0.07), take.between(0.05, 0.12), take.between(0.04, 0.1)])
    speeds = take.rng.uniform((0.3, 0.8, 0.2, 0.05), (0.7, 1, 0.6, 0.3))
    knocks = leaf.hit(0.0006, speeds, at_s=knocks_s)
    return dsp.peak(dsp.mix(knocks, dsp.after(take, knocks_s[1], 0.5 * leaf.meet_frame(force))))
