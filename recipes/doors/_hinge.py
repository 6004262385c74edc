"""A dry hinge: the pin sticks and slips, and the leaf is its soundboard."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend

from ._leaf import Leaf

_CONTROL_HZ = 1000  # how often the swing's speed and the pin's grip are worked out
# The course of one note, as shares of its length and the values there.
_GLIDE = ((0, 0.5, 1), (-0.5, 0.2, 0.5))
_GRIP = ((0, 0.02, 0.85, 1), (0, 1, 1, 0))
_REGRIPS_SEMITONES = (0, 0, 0, -2, 2, -5, 4.5, -12)


def _control(take: Take) -> Take:
    return Take(seed=take.integer(0, 2**62), sample_rate=_CONTROL_HZ)


def _push(take: Take, duration_s: float) -> Audio:
    """The speed of a hand-pushed swing, from 0 to 1."""
    stages = [take.between(0, 0.4), take.between(0.4, 1), take.between(0.5, 1), take.between(0.2, 1), 0.0]
    eased = dsp.lag(take, dsp.curve(take, duration_s, stages), rise_s=0.08 * duration_s)
    return eased + dsp.wander(take, duration_s, rate_hz=4, depth=0.05)


def _knuckle(take: Take, ring_s: float, slope_db_octave: float) -> dsp.Modes:
    hz = (take.between(420, 700), 12_000)
    return dsp.dense_modes(take, hz, t60_s=ring_s, count=48, slope_db_octave=slope_db_octave)


def creak(leaf: Leaf, duration_s: float) -> Audio:
    """Slow slips that are heard one by one, and merge into a groan as the swing gathers speed."""
    take, slow = leaf.take, _control(leaf.take)
    speed = np.clip(_push(slow, duration_s) + dsp.wander(slow, duration_s, rate_hz=5, depth=0.12), 0, 1.1)
    fastest_hz = take.around(blend(leaf.size, 85, 50), 0.2) * take.choose(1, 1, 1, 1, 5)  # some hinges reach a groan
    rate_hz = blend(speed**1.3, take.between(13, 22), fastest_hz)
    slips = dsp.stick_slip(take, duration_s, rate_hz, irregularity=blend(speed, 0.05, 0.015), breaks_hz=2)
    hinges = dsp.colour(
        take, dsp.lowpass(take, slips, 9000, q=0.5), _knuckle(take, take.between(0.03, 0.055), 0.3), amount=1
    )
    grip = dsp.swell(slow, duration_s, rate_hz=13, depth_db=4)
    grip = dsp.fade(slow, grip, in_s=0.15 * duration_s, out_s=0.2 * duration_s)
    groan = leaf.carry(dsp.shape(hinges, grip), direct=0.88)
    if take.chance(0.35):
        return groan
    # The less loaded hinge slips faster, and may sing for a moment.
    singing = dsp.peak(squeal(leaf, take.between(0.25, 0.45) * duration_s), take.between(-8, -2))
    return dsp.peak(dsp.mix(groan, dsp.after(take, take.choose(0.0, 0.7) * duration_s, singing)))


def _notes(leaf: Leaf, slow: Take, duration_s: float) -> tuple[Audio, Audio, Audio]:
    """The pin binds and frees as it turns, so one swing is a run of notes: their pitch, grip and freedom.

    A note with little freedom is locked to a resonance, and holds its pitch.
    """
    take = leaf.take
    speed, hinge_hz = _push(slow, duration_s), take.around(blend(leaf.size, 2000, 1150), 0.12)
    pitch_hz, grip, freedom = np.full(len(speed), hinge_hz), np.zeros(len(speed)), np.ones(len(speed))
    first = 0
    while not first or first < len(speed) - slow.samples(0.1):
        locked = take.chance(0.08 if leaf.rings else 0.04)
        length = min(slow.samples(take.between(0.45, 0.9) if locked else take.around(0.18, 0.5)), len(speed) - first)
        note, through = slice(first, first + length), (np.arange(length) + 0.5) / length
        freedom[note] = 0.4 if locked else 1.0
        glide_semitones = take.between(-1, 1) * (2.5 if leaf.rings else 4) * freedom[first]
        hz = take.around(hinge_hz * blend(float(speed[first + length // 2]), 0.7, 1.2), 0.18)
        pitch_hz[note] = hz * dsp.semitones(glide_semitones * np.interp(through, *_GLIDE))
        grip[note] = dsp.db(take.between(-7, 0)) * np.interp(through, *_GRIP)
        first += length + slow.samples(take.between(0.0, 0.16))
    return pitch_hz, grip, freedom


def squeal(leaf: Leaf, duration_s: float) -> Audio:
    """Slips so quick that they sing. Peaks at 1."""
    take, slow = leaf.take, _control(leaf.take)
    pitch_hz, grip, freedom = _notes(leaf, slow, duration_s)
    drift, tremor = (dsp.wander(slow, duration_s, rate_hz=hz, depth=depth) for hz, depth in ((6, 0.35), (45, 0.65)))
    regrips = dsp.lag(slow, dsp.jumps(slow, duration_s, rate_hz=12, values=_REGRIPS_SEMITONES), rise_s=0.004)
    pitch_hz *= dsp.semitones(freedom * (drift + tremor) + np.floor(freedom) * regrips)
    grip *= dsp.swell(slow, duration_s, rate_hz=14, depth_db=5)
    # Where the pin is loaded hardest the note breaks up into a rasp.
    rasp = np.clip(dsp.wander(slow, duration_s, rate_hz=6) - 1.3, 0, 1)
    slips = dsp.stick_slip(take, duration_s, pitch_hz, pressure=grip, irregularity=0.002 + 0.03 * rasp, breaks_hz=0)
    force = dsp.lowpass(take, slips, 12_000, q=0.5)
    return dsp.peak(dsp.colour(take, force, _knuckle(take, 0.035, -0.7), amount=0.45))
