"""Objects that roll."""

from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Ground, Material, Once, Size, Speed, Take, recipe, vary

from ._floors import FLOORS, SURFACES, Landing
from ._moving_contact import shifting, travelling
from ._things import Shape, make, through, within

_FLAWS = 9  # round a rolling thing


class _Course(NamedTuple):
    """A rolling thing's speed at some shares of its time, and the shares at which it knocks into something."""

    at: tuple[float, ...]
    pace: tuple[float, ...]
    knocks_at: tuple[float, ...]


def _course(take: Take) -> _Course:
    wall, kept = take.between(0.35, 0.65), take.between(0.4, 0.7)
    return take.choose(
        _Course((0, 0.05, 0.3, 0.6, 0.88, 1), (0.6, 1, 0.85, 0.65, 0.4, 0), (0,)),  # it runs down
        _Course((0, 0.05, wall, wall + 0.02, 0.9, 1), (0.6, 1, 0.85, kept, 0.6 * kept, 0), (0, wall)),  # it rebounds
        _Course((0, 0.2, 0.9, 0.91, 1), (0.15, 0.5, 1, 0.2, 0), (0.9,)),  # it gathers speed down a slope
        _Course((0, 0.4 * wall, wall, 0.4 + 0.6 * wall, 1), (0.2, 1, 0.15, 0.9, 0), (0,)),  # it is pushed to and fro
    )


def _hops(take: Take, pace: Audio, turn_hz: float, *, true: bool) -> Audio:
    """It skips over the grain in tiny hops, and its own flaws come round at each turn. A `true` ball has few."""
    length_s, rng = take.seconds(pace), take.noise_rng()
    turns = np.cumsum(pace) * (turn_hz / take.sample_rate)
    times_s = dsp.random_times(take, length_s, take.between(1000, 4000) * pace)
    flaws = dsp.db(rng.normal(0, 4.5 if true else 7, _FLAWS))
    under = np.interp(dsp.value_at(turns, times_s, length_s) % 1, np.arange(_FLAWS) / _FLAWS, flaws, period=1)
    heights = under * dsp.value_at(pace, times_s, length_s) * dsp.db(rng.normal(0, 3, len(times_s)))
    return dsp.impulses(take, length_s, times_s, heights)


def _rumble(take: Take, force: Audio, lowest_hz: float) -> Audio:
    """The floor's answer, whose colour changes as the thing crosses it. RMS 1."""
    floor = dsp.dense_modes(take, (lowest_hz, 6000), t60_s=12 / lowest_hz, count=60, slope_db_octave=-1)
    return shifting(take, dsp.colour(take, force, floor, amount=0.45), (lowest_hz, 7000), depth_db=2, rate_hz=6)


@recipe(
    "object",
    "roll",
    verbs=["spin", "trundle", "wobble"],
    names=["rolling"],
    context=SURFACES,
    rhythm=Once(),
    distance_m=(0.4, 1.5),
    category="OBJMisc",
)
def roll(
    take: Take,
    *,
    material: Material = vary("glass", "wood", "metal"),
    shape: Shape = "round",
    size: Size = vary(0.05, 0.45),
    speed: Speed = vary(0.35, 0.7),
    ground: Ground = vary("wood", "wood", "concrete"),
) -> Audio:
    """It rumbles in time with its turning, ticks over joints, and runs down or knocks into something."""
    thing, floor = make(take, material, shape, size, damping=0.65), FLOORS[ground]
    length_s, course = 0.92 * take.duration_s, _course(take)
    pace = dsp.curve(take, length_s, course.pace, at=course.at)
    width_m = thing.length_m * (0.06 if shape in ("slender", "tubular") else 1)
    turn_hz = min(blend(speed, 0.25, 1.3) / (np.pi * width_m), 10) + 1
    hops = _hops(take, pace, turn_hz, true=shape == "round")
    top_hz = 0.6 / (thing.contact_s + floor.contact_s + 0.0002)
    force = dsp.lowpass(take, hops, top_hz * (0.5 + 0.5 * pace), q=0.5)
    # The waves that it sends through the floor come back from an edge, which it nears or leaves.
    force = travelling(take, force, take.choose((0.001, 0.004), (0.004, 0.0012)), reflection=0.3)
    lowest_hz = take.around(blend(size, 300, 45), 0.2)  # a heavier thing moves more of the floor
    parts = [
        dsp.level(_rumble(take, force, lowest_hz), floor.boom_db / 2),
        dsp.level(through(take, thing, force, direct=0.2), -20 if shape in ("round", "solid") else -4),
    ]
    if floor.loose_hz:
        parts.append(dsp.crackle(take, length_s, 400 * pace, hz=floor.loose_hz, strength=pace))
    joints_s = dsp.random_times(take, length_s, pace * blend(speed, 1, 5))
    jolts = dsp.value_at(pace, joints_s, length_s) * take.rng.uniform(0.1, 0.5, len(joints_s))
    knocks_s = length_s * np.array(course.knocks_at)
    speeds, times_s = np.append(np.ones_like(knocks_s), jolts), np.append(knocks_s, joints_s)
    bumps = 8 * Landing(take, thing, ground).hit(speeds, times_s)
    return within(take, dsp.mix(dsp.fade(take, dsp.mix(*parts)), bumps))
