"""Doors that a motor moves."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Material, Once, Size, Speed, Take, recipe, vary

from . import _track
from ._hardware import Hardware
from ._hinge import squeal
from ._leaf import NEAR_M, Leaf


def _drive(take: Take, duration_s: float, speed: dsp.Curve, top_hz: float) -> Audio:
    """A geared motor whose whine follows its speed. Peaks at 1."""
    turning = dsp.curve(take, duration_s, speed)
    teeth = dsp.sawtooth(take, duration_s, top_hz * (0.3 + 0.7 * turning), jitter=0.03)
    belt = dsp.band(take, duration_s, 4 * top_hz * (0.3 + 0.7 * turning), q=1.5)
    return dsp.peak(dsp.fade(take, dsp.lowpass(take, teeth + belt, 1800) * turning, in_s=0.05, out_s=0.05))


def _chime(take: Take) -> Audio:
    """The arrival gong: a steel dish that a solenoid strikes, once for a car going up and twice for down."""
    dish = dsp.tuned_modes(take, take.between(1100, 1700), (1, 2.4, 4.3), t60_s=5, levels_db=(0, 2, 0), beat_hz=1)
    strokes_s = take.choose((0.0,), (0.0,), (0.0, take.between(0.4, 0.55)))
    return dsp.hit(take, dish, by="rod", at_s=strokes_s)


def _landing_doors(leaf: Leaf, pace: float, stop_force: float) -> Audio:
    """The car door picks up the landing door, and both ease up to speed and down again."""
    take = leaf.take
    length_s = min(leaf.swing_s * blend(pace, 1.4, 0.7), 0.5 * take.duration_s)
    speed = [0, 0.35, 0.85, 1, 1, 0.8, 0.45, 0.25]
    motor = dsp.peak(_drive(take, length_s, speed, take.between(180, 320)), -21)
    panels = dsp.peak(leaf.chatter(length_s, [25, 6, 10, 4]), -17)
    hardware = Hardware(leaf)
    coupling = dsp.mix(hardware.click(-10), dsp.after(take, take.between(0.1, 0.2), leaf.hit(0.0014, 0.32)))
    stop = dsp.after(take, length_s, dsp.peak(leaf.meet_frame(stop_force), blend(stop_force, -3, 6)))
    return dsp.mix(coupling, dsp.peak(_track.on_rollers(leaf, length_s, speed), -12), motor, panels, stop)


@recipe(
    "elevator",
    "open",
    verbs=["arrive", "slide", "slide open"],
    context=["door", "bell", "ding"],
    rhythm=Once(),
    distance_m=NEAR_M,
    category="MACHElev",
)
def open_elevator(
    take: Take, *, material: Material = "metal", size: Size = vary(0.3, 0.8), speed: Speed = vary(0.35, 0.65)
) -> Audio:
    """The gong sounds, the lock lifts, and the doors roll apart."""
    doors = _landing_doors(Leaf(take, "elevator door", material, size), speed, stop_force=0.35)
    wait_s = min(take.between(0.7, 1.1), 0.27 * take.duration_s)
    return dsp.mix(dsp.peak(_chime(take), take.between(-6, -2)), dsp.after(take, wait_s, doors))


@recipe(
    "elevator",
    "close",
    verbs=["shut", "slide shut"],
    context=["door"],
    rhythm=Once(),
    distance_m=NEAR_M,
    category="MACHElev",
)
def close_elevator(
    take: Take, *, material: Material = "metal", size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.6)
) -> Audio:
    """The doors roll together and meet with a bump."""
    return _landing_doors(Leaf(take, "elevator door", material, size), speed, stop_force=0.5)


def _sections(leaf: Leaf, pace: float, stop_force: float) -> Audio:
    """A humming opener drags a chain, and one hinged panel after another clanks over the bend in the track."""
    take = leaf.take
    length_s = min(1.5 * leaf.swing_s * blend(pace, 1.6, 0.6), 0.8 * take.duration_s)
    hauled = dsp.envelope(take, length_s, attack_s=0.15, release_s=0.1)
    speed = hauled * dsp.swell(take, length_s, rate_hz=2.5, depth_db=2)  # the door lurches on its springs
    motor = dsp.peak(_drive(take, length_s, hauled, take.choose(100, 120)), take.between(-12, -6))
    track = dsp.assembly(take, {200: -10, take.between(700, 1800): 0, 10_000: -14}, t60_s=0.12)
    links_s = dsp.cycle_times(take, length_s, take.between(12, 18), jitter=0.08)
    chain = dsp.hit(take, track, take.rng.uniform(0.06, 0.2, len(links_s)), by="catch", at_s=links_s)
    bends_s = np.append(0.05, dsp.cycle_times(take, length_s, take.between(1.5, 2.8), jitter=0.3))
    clanks = [
        (at_s, dsp.peak(dsp.mix(leaf.chatter(0.3, [60, 20, 0]), dsp.hit(take, track, 0.6)), take.between(-9, 0)))
        for at_s in bends_s
    ]
    wheel = dsp.after(take, take.between(0.1, 0.6) * length_s, squeal(leaf, 0.3 * length_s))
    stop = dsp.after(take, length_s, dsp.peak(leaf.meet_frame(stop_force), blend(stop_force, -4, 7)))
    return dsp.mix(
        Hardware(leaf).click(-2),
        dsp.peak(_track.on_rollers(leaf, length_s, speed), -12),
        motor,
        chain,
        dsp.scatter(take, length_s + 0.6, clanks),
        dsp.peak(wheel, take.between(-30, -12)),
        stop,
    )


@recipe(
    "garage door",
    "open",
    verbs=["rise", "raise", "roll up"],
    context=["opener"],
    rhythm=Once(),
    distance_m=(2, 5),
    category="DOORElec",
)
def open_garage(
    take: Take, *, material: Material = "metal", size: Size = vary(0.3, 0.8), speed: Speed = vary(0.35, 0.65)
) -> Audio:
    """A motor hauls the rattling panels overhead."""
    return _sections(Leaf(take, "garage door", material, size), speed, stop_force=0.2)


@recipe(
    "garage door", "close", verbs=["shut", "lower", "roll down"], rhythm=Once(), distance_m=(2, 5), category="DOORElec"
)
def close_garage(
    take: Take, *, material: Material = "metal", size: Size = vary(0.3, 0.8), speed: Speed = vary(0.35, 0.65)
) -> Audio:
    """The panels rattle down and boom on the floor."""
    return _sections(Leaf(take, "garage door", material, size), speed, stop_force=0.75)
