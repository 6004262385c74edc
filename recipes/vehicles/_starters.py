"""What heaves an engine over: an electric starter or a cord."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

from ._powertrain import Engine, clock

_PINION = dsp.Contact(0.0005, noise_db=-3, sharp=True)  # thrown into the flywheel by its solenoid
_PINION_M_S = 4.0
# Teeth that mesh in a second: a pinion straight on the flywheel growls, and reduction gears whine.
_MESHES_HZ = ((550, 750), (750, 1100), (1100, 1500))
_RUN_DOWN_S = 0.5


def cranking(machine: Engine, duration_s: float, rpm: Audio, turning: Audio) -> Audio:
    """The cord or the starter motor, of RMS 1 while it works."""
    strokes_hz = rpm[: len(clock(duration_s))] * (machine.firings_per_turn / 60)
    if machine.design.cord:
        return _recoil(machine.take, duration_s, turning[: len(strokes_hz)], strokes_hz)
    return _starter_motor(machine.take, duration_s, strokes_hz, scale=machine.scale * 1500 / machine.design.block_hz)


def key_turned(take: Take, duration_s: float) -> Audio:
    """The lock's detents and a relay click, and the fuel pump buzzes as it builds pressure. Peaks at 1."""
    lock = dsp.body(take, "plastic", "box", length_m=take.between(0.06, 0.12), damping=0.9, count=24)
    clicks = dsp.hit(take, lock, [0.6, 1, 0.5], by="catch", at_s=np.sort(take.rng.uniform(0, 0.6 * duration_s, 3)))
    pump = dsp.motor(take, duration_s, [2500, 5200, 4800, 4700], gears_db=-20, air_db=-20, casing_hz=700)
    return dsp.peak(dsp.mix(dsp.peak(clicks), dsp.level(dsp.fade(take, pump, in_s=0.1, out_s=0.05), -26)))


def _starter_motor(take: Take, duration_s: float, strokes_hz: Audio, *, scale: float) -> Audio:
    """A pinion slams into the flywheel's teeth, labours over each compression, and spins down once thrown out."""
    eased = dsp.wobble(take, duration_s, rate_hz=np.clip(strokes_hz, 5.5, 8), unevenness=0.03)
    eased *= dsp.swell(take, duration_s, rate_hz=6, depth_db=1)  # no two cylinders seal alike
    spin = dsp.lag(take, dsp.curve(take, duration_s, [0.3, 1, 1.04, 1.4], at=[0, 0.1, 0.8, 1]), rise_s=0.02)
    free_hz = take.between(*take.choose(*_MESHES_HZ)) / scale**0.5
    mesh_hz = free_hz * spin * (1 + take.between(0.16, 0.22) * eased)
    teeth = dsp.level(dsp.pulses(take, duration_s, mesh_hz, jitter=take.between(0.035, 0.055), shimmer_db=3))
    brushes = dsp.level(dsp.pulses(take, duration_s, 3.7 * mesh_hz, jitter=0.03))
    housing = dsp.dense_modes(take, (350, 11_000), t60_s=0.04, count=40, slope_db_octave=-1)
    grind = (teeth + 0.35 * brushes + 0.35 * dsp.white(take, duration_s)) * dsp.db(-take.between(6, 8) * eased)
    whirr = dsp.bandpass(take, dsp.colour(take, grind, housing), 1800 / scale**0.5, q=0.3)
    solenoid = dsp.hit(take, housing.scaled(ring=2), _PINION_M_S, by=_PINION)
    armature = dsp.pulses(take, _RUN_DOWN_S, [2.5 * free_hz, 1.3 * free_hz, 0.7 * free_hz], jitter=0.02)
    run_down = dsp.level(dsp.colour(take, armature, housing)) * dsp.decay(take, _RUN_DOWN_S, t60_s=0.7, attack_s=0.03)
    return dsp.mix(
        dsp.fade(take, dsp.level(whirr), in_s=0.03, out_s=0.06),
        solenoid,
        dsp.after(take, max(duration_s - 0.06, 0), 0.35 * dsp.fade(take, run_down)),
    )


def _recoil(take: Take, duration_s: float, turning: Audio, strokes_hz: Audio) -> Audio:
    """Cord rasping off its reel, over the gulps of the cylinder."""
    gulps = dsp.db(5 * dsp.wobble(take, duration_s, rate_hz=strokes_hz))
    rasp = dsp.scrape(take, duration_s, turning / 1.6, grit=0.7) * gulps
    reel = dsp.dense_modes(take, (250, 6000), t60_s=0.04, count=24, slope_db_octave=-1)
    return dsp.level(dsp.fade(take, dsp.colour(take, rasp, reel), out_s=0.1))
