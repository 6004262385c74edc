"""A dry hinge: the pin sticks and slips, and the leaf is its soundboard."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend

from ._leaf import Leaf


def _push(take: Take, duration_s: float) -> Audio:
    """The speed of a hand-pushed swing, from 0 to 1."""
    stages = [take.between(0, 0.4), take.between(0.4, 1), take.between(0.5, 1), take.between(0.2, 1), 0.0]
    eased = dsp.lag(take, dsp.curve(take, duration_s, stages), rise_s=0.08 * duration_s)
    return eased + dsp.wander(take, duration_s, rate_hz=4, depth=0.05)


def _knuckle(take: Take) -> dsp.Modes:
    return dsp.dense_modes(take, (take.between(350, 600), 12_000), t60_s=0.04, count=70, slope_db_octave=0.5)


def creak(leaf: Leaf, duration_s: float) -> Audio:
    """Slow slips that are heard one by one, and merge into a groan as the swing gathers speed."""
    take = leaf.take
    speed = np.clip(_push(take, duration_s) + dsp.wander(take, duration_s, rate_hz=5, depth=0.12), 0, 1.1)
    rate_hz = blend(speed**1.5, take.between(14, 35), take.around(blend(leaf.size, 1100, 550), 0.3))
    slips = dsp.stick_slip(take, duration_s, rate_hz, irregularity=blend(speed, 0.1, 0.015), breaks_hz=4)
    # The load moves between the upper and lower hinge, and each has its own voice.
    upper = np.clip(0.5 + dsp.wander(take, duration_s, rate_hz=9, depth=0.5), 0, 1)
    hinges = dsp.mix(*(dsp.colour(take, slips * load, _knuckle(take), amount=0.9) for load in (upper, 1 - upper)))
    grip = dsp.swell(take, duration_s, rate_hz=5, depth_db=4)
    return leaf.carry(dsp.fade(take, hinges * grip, in_s=0.08, out_s=0.12), direct=0.8)


def squeal(leaf: Leaf, duration_s: float) -> Audio:
    """Slips so quick that they sing. A ringing leaf holds them near its own notes; a dead one lets them glide."""
    take = leaf.take
    speed = _push(take, duration_s)
    glide = (take.between(2, 4) if leaf.rings else take.between(4, 9)) * (speed - 0.6)
    tremor = dsp.wander(take, duration_s, rate_hz=30, depth=0.5)
    note_hz = take.around(blend(leaf.size, 1900, 1050), 0.2) * dsp.semitones(glide + tremor)
    # Where the pin is loaded hardest the note breaks up into a rasp.
    rasp = np.clip(dsp.wander(take, duration_s, rate_hz=4) - 0.7, 0, 1)
    slips = dsp.stick_slip(take, duration_s, note_hz, irregularity=0.005 + 0.03 * rasp, breaks_hz=7)
    grip = dsp.swell(take, duration_s, rate_hz=14, depth_db=5)
    singing = dsp.level(dsp.lowpass(take, dsp.highpass(take, slips, 900), 4500)) * grip
    rust = dsp.scrape(take, duration_s, speed, grit=0.6) * dsp.db(-30.0)
    force = dsp.fade(take, singing + rust, in_s=0.2 * duration_s, out_s=0.25 * duration_s)
    return leaf.carry(dsp.colour(take, force, _knuckle(take)), direct=0.88)
