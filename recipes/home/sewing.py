"""Sewing machines."""

from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Take

from ._appliance import Drive, appliance, orders, shaft_hz


class _Knock(NamedTuple):
    phase: float  # when in a stitch it comes, from 0 to 1
    hz: Span  # where the part rings
    t60_s: float
    touch_s: float
    level_db: float


_STITCH = {
    "needle": _Knock(0.0, (900, 9000), 0.05, 0.00006, -7),
    "feed dog": _Knock(0.25, (350, 2000), 0.07, 0.00015, 0),
    "needle bar": _Knock(0.3, (130, 600), 0.09, 0.0008, -24),  # it turns round, and shakes the table
    "take-up lever": _Knock(0.5, (450, 4000), 0.055, 0.00012, -3),
    "hook": _Knock(0.75, (1500, 9000), 0.04, 0.00005, -15),
}


class _Machine(NamedTuple):
    stitch_hz: Span  # from slow to fast
    seam_s: Span  # how long the pedal is held
    pickup_s: float  # the time constant of its gathering speed
    motor_db: float


_MACHINES = {
    "domestic": _Machine((9, 16), (1.4, 3.2), 0.25, -3),
    "industrial": _Machine((13, 24), (1.0, 2.4), 0.18, -7),
}


def _pedal(take: Take, machine: _Machine) -> Audio:
    """The share of full speed: a seam is run, and the machine stands while the cloth is turned."""
    seams, now_s = [], take.between(-0.3, 0.3) * min(take.duration_s, 1)
    while now_s < take.duration_s:
        seam_s = take.between(*machine.seam_s)
        seams.append((now_s, dsp.curve(take, seam_s, [take.between(0.75, 1), take.between(0.9, 1)])))
        now_s += seam_s + take.between(0.4, 0.9)
    pressed = dsp.scatter(take, take.duration_s, seams)
    # Friction stops the shaft outright, so it heads for a little less than rest.
    return np.maximum(dsp.lag(take, np.where(pressed > 0, pressed, -0.1), rise_s=machine.pickup_s, fall_s=0.1), 0)


@appliance(
    "sewing machine",
    kinds=("domestic", "domestic", "domestic", "industrial"),
    nouns={"industrial sewing machine": {"kind": "industrial"}},
    verbs=["sew", "stitch", "rattle", "clatter", "click"],
    names=["sew", "stitch"],
    context=["fabric", "cloth", "needle", "thread"],
    spin_up_s=0.25,
    coast_s=0.2,
    places=["room"],
    distance_m=(0.4, 1.2),
    category="MACHAppl",
)
def sewing_machine(take: Take, drive: Drive) -> Audio:
    """Needle, feed dog, take-up lever and hook each knock once a stitch, over a whirring motor, seam after seam."""
    length_s, machine, scale = take.duration_s, _MACHINES[drive.kind], blend(drive.size, 1.35, 0.9)
    pedal = _pedal(take, machine) if drive.spin.min() == 1 else 1.0
    spin = drive.spin * pedal
    stitch_hz = shaft_hz(take, drive, blend(drive.speed, *machine.stitch_hz), unsteadiness=0.015) * pedal
    stitches_s = dsp.cycle_times(take, length_s, stitch_hz, jitter=0.003)
    period_s = 1 / np.maximum(dsp.value_at(stitch_hz, stitches_s, length_s), 2)
    force, rng = dsp.value_at(spin, stitches_s, length_s), take.noise_rng()
    linkage = np.zeros(len(spin))
    for knock in _STITCH.values():
        part = dsp.dense_modes(take, knock.hz, t60_s=knock.t60_s, count=24, slope_db_octave=-1).scaled(pitch=scale)
        joint = dsp.Contact(knock.touch_s, chatter_s=0.06, noise_db=-1)
        times_s = stitches_s + (knock.phase + take.between(0, 0.08)) * period_s
        knocks = dsp.hit(take, part, force * db(rng.normal(0, 1, len(force))), by=joint, at_s=times_s)
        linkage += dsp.level(dsp.fit(take, knocks, length_s), knock.level_db + take.between(-2, 2))
    arm = dsp.dense_modes(take, (250 * scale, 7000), t60_s=0.1, count=40, slope_db_octave=0)
    shafts = dsp.colour(take, dsp.noise(take, length_s, {150: -10, 700: 0, 2000: -6, 6000: -13, 14_000: -28}), arm)
    turn = dsp.tone(take, length_s, stitch_hz)
    labouring = 1 + take.between(0.03, 0.06) * turn  # it slows each time that the needle is driven through
    motor = orders(take, stitch_hz * labouring * take.between(10, 15), count=24, slope_db_octave=-4)
    return linkage + (shafts * (1 + 0.4 * turn) * db(-3) + motor * db(machine.motor_db + take.between(-3, 3))) * spin
