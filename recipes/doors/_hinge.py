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


def creak(leaf: Leaf, duration_s: float) -> Audio:
    """Slow slips that are heard one by one, and merge into a groan as the swing gathers speed."""
    take = leaf.take
    speed = _push(take, duration_s)
    rate_hz = blend(speed, take.between(12, 45), take.around(blend(leaf.size, 520, 220), 0.3))
    slips = dsp.stick_slip(take, duration_s, rate_hz, irregularity=blend(speed, 0.07, 0.008), breaks_hz=1.0)
    knuckle = dsp.dense_modes(take, (take.between(500, 900), 8000), t60_s=0.04, count=24, slope_db_octave=-1)
    force = dsp.colour(take, dsp.highpass(take, slips, 250), knuckle, amount=0.6)
    return leaf.carry(dsp.fade(take, force, in_s=0.05, out_s=0.1), direct=0.35)


def squeal(leaf: Leaf, duration_s: float) -> Audio:
    """Slips so quick that they sing. A ringing leaf holds them to its own notes; a dead one lets them glide."""
    take = leaf.take
    speed = _push(take, duration_s)
    glide_semitones = take.between(1, 3) if leaf.material == "metal" else take.between(5, 12)
    note_hz = take.around(blend(leaf.size, 1700, 850), 0.25) * dsp.semitones(glide_semitones * (speed - 0.6))
    # Where the pin is loaded hardest the note breaks up into a rasp.
    rasp = np.clip(dsp.wander(take, duration_s, rate_hz=2.5) - 0.5, 0, 1)
    slips = dsp.stick_slip(take, duration_s, note_hz, irregularity=0.004 + 0.06 * rasp, breaks_hz=1.8)
    grip = dsp.swell(take, duration_s, rate_hz=5, depth_db=4) * np.clip(speed + 0.25, 0, 1)
    singing = dsp.level(dsp.lowpass(take, slips, take.between(3000, 6000), q=0.5)) * grip
    rust = dsp.scrape(take, duration_s, speed, grit=0.6) * dsp.db(-26.0)
    return leaf.carry(dsp.fade(take, singing + rust, in_s=0.04, out_s=0.08), direct=0.45)
