"""A dry hinge: the pin sticks and slips, and the leaf is its soundboard."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend

from ._leaf import Leaf

_CONTROL_HZ = 1000  # how often the swing's speed and the pin's grip are worked out


def _control(take: Take) -> Take:
    return Take(seed=take.integer(0, 2**62), sample_rate=_CONTROL_HZ)


def _push(take: Take, duration_s: float) -> Audio:
    """The speed of a hand-pushed swing, from 0 to 1."""
    stages = [take.between(0, 0.4), take.between(0.4, 1), take.between(0.5, 1), take.between(0.2, 1), 0.0]
    eased = dsp.lag(take, dsp.curve(take, duration_s, stages), rise_s=0.08 * duration_s)
    return eased + dsp.wander(take, duration_s, rate_hz=4, depth=0.05)


def _knuckle(take: Take, ring_s: float, slope_db_octave: float) -> dsp.Modes:
    hz = (take.between(420, 700), 12_000)
    return dsp.dense_modes(take, hz, t60_s=ring_s, count=60, slope_db_octave=slope_db_octave)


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


def _note(take: Take, slow: Take, duration_s: float, hz: float, glide_semitones: float, freedom: float) -> Audio:
    """One unbroken squeak, of RMS 1. With a `freedom` near 0 it is locked to a resonance, and holds its pitch."""
    glide = dsp.curve(slow, duration_s, [-0.5, 0.2, 0.5]) * glide_semitones
    drift, tremor = (dsp.wander(slow, duration_s, rate_hz=hz, depth=depth) for hz, depth in ((6, 0.35), (45, 0.65)))
    # Where the pin is loaded hardest the note breaks up into a rasp.
    rasp = np.clip(dsp.wander(slow, duration_s, rate_hz=6) - 1.3, 0, 1)
    rate_hz = hz * dsp.semitones(freedom * (glide + drift + tremor))
    grip = dsp.swell(slow, duration_s, rate_hz=14, depth_db=6)
    grip = dsp.fade(slow, grip, in_s=0.02 * duration_s, out_s=0.15 * duration_s)
    roughness = 0.002 + 0.03 * rasp
    return dsp.stick_slip(take, duration_s, rate_hz, pressure=grip, irregularity=roughness, breaks_hz=12 * freedom)


def squeal(leaf: Leaf, duration_s: float) -> Audio:
    """Slips so quick that they sing. The pin binds and frees as it turns, so one swing is a run of notes."""
    take, slow = leaf.take, _control(leaf.take)
    speed, hinge_hz = _push(slow, duration_s), take.around(blend(leaf.size, 2000, 1150), 0.12)
    notes: list[tuple[float, Audio]] = []
    start_s = 0.0
    while not notes or start_s < duration_s - 0.1:
        locked = take.chance(0.08 if leaf.rings else 0.04)
        length_s = min(take.between(0.45, 0.9) if locked else take.around(0.18, 0.5), duration_s - start_s)
        pace = float(speed[int(len(speed) * (start_s + 0.5 * length_s) / duration_s)])
        glide_semitones = take.between(-1, 1) * (2.5 if leaf.rings else 4)
        hz = take.around(hinge_hz * blend(pace, 0.7, 1.2), 0.18)
        note = _note(take, slow, length_s, hz, glide_semitones, freedom=0.4 if locked else 1.0)
        notes.append((start_s, note * dsp.db(take.between(-7, 0))))
        start_s += length_s + take.between(0.0, 0.16)
    force = dsp.lowpass(take, dsp.scatter(take, duration_s, notes), 12_000, q=0.5)
    return dsp.peak(dsp.colour(take, force, _knuckle(take, 0.035, -0.7), amount=0.45))
