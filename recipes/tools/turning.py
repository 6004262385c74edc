"""Ratchets, gears and screws."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import Modes, blend
from procsynth.library import Audio, Beat, Continuous, Effort, Material, Size, Speed, Steady, Take, recipe, vary


def _ticks(take: Take, length_s: float, times_s: Audio, heights: Audio, modes: Modes) -> Audio:
    """Hard little impacts, each a little different because a burst of noise excites the modes."""
    touches = np.abs(dsp.impulses(take, length_s, times_s, heights))
    force = dsp.lag(take, touches, rise_s=0.00005, fall_s=0.0012) * dsp.white(take, length_s)
    ringing = dsp.level(dsp.resonate(take, force, modes, ring_out=False))
    return ringing + dsp.level(dsp.highpass(take, force, float(modes.hz.min())), -3)


@recipe(
    "ratchet",
    "turn",
    nouns={"socket wrench": {}, "ratchet wrench": {}, "pawl": {}, "winch": {"size": 0.9}, "handbrake": {}},
    verbs=["click", "ratchet", "crank", "tighten", "loosen", "wind", "pull", "reel", "reel in", "winch", "wind up"],
    names=["ratcheting", "cranking"],
    context=["bolt", "nut"],
    rhythm=Steady(rate_hz=(1.2, 2)),
    places=("workshop", "garage", "room"),
    distance_m=(0.4, 1.5),
)
def ratchet(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.35, 0.75)) -> Iterator[Beat]:
    """The pawl runs over the teeth on the back swing, and locks with a clack for the pull."""
    head = dsp.dense_modes(
        take, (blend(size, 2200, 600), 11_000), t60_s=blend(size, 0.025, 0.07), count=24, slope_db_octave=0
    )
    teeth, period_s = take.around(blend(size, 16, 8), 0.2), blend(speed, 1.1, 0.4)
    while True:
        cycle_s = take.around(period_s, 0.08)
        swing_s = cycle_s * take.between(0.5, 0.62)
        moving = dsp.stroke(take, swing_s, unsteadiness_db=0.5)
        clicks_s = dsp.cycle_times(take, swing_s, moving * (1.3 * teeth / swing_s), jitter=0.04)
        heights = np.append(take.rng.uniform(0.6, 1, len(clicks_s)), take.between(0.3, 0.8))
        clicks = _ticks(take, swing_s + 0.2, np.append(clicks_s, swing_s + take.between(0.03, 0.07)), heights, head)
        yield Beat(dsp.mix(clicks, 0.06 * dsp.scrape(take, swing_s, moving)), cycle_s)


@recipe(
    "gears",
    "turn",
    nouns=["gear", "cog", "cogs", "cogwheel", "gearwheel", "mechanism", "clockwork"],
    verbs=["grind", "mesh", "rotate", "spin", "whir", "click", "crank", "rattle"],
    rhythm=Continuous(),
    places=("workshop", "room"),
    distance_m=(0.4, 2),
)
def gears(
    take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7), material: Material = "metal"
) -> Audio:
    """Three wheels mesh at their own rates, and each one's worn teeth come round again."""
    length_s = take.duration_s
    pace = 1 + 0.08 * dsp.wobble(take, length_s, rate_hz=take.between(0.7, 1.6))
    mesh_hz = blend(speed, 8, 24) * blend(size, 1.4, 0.7)
    parts = [dsp.level(dsp.roll(take, length_s, 0.9 * pace, turn_hz=mesh_hz / 6, bumpiness=0.1), -17)]
    lowest_hz = blend(size, 2200, 550) * dsp.MATERIALS[material].wave_speed_m_s / 5000
    ring_s = 0.015 + min(0.0005 / dsp.MATERIALS[material].loss_factor, 0.015)  # grease and bearings damp them
    for stage in range(3):
        wheel = dsp.dense_modes(take, (lowest_hz * 1.5**stage, 9000), t60_s=ring_s, count=30, slope_db_octave=0)
        teeth_s = dsp.cycle_times(take, length_s, mesh_hz * pace, jitter=0.03)
        wear = dsp.db(take.rng.normal(0, 3, take.integer(7, 17)))
        parts.append(dsp.level(_ticks(take, length_s, teeth_s, np.resize(wear, len(teeth_s)), wheel), -8 * stage))
        mesh_hz *= take.between(1.5, 2.3)
    return dsp.mix(*parts)


@recipe(
    "screwdriver",
    "turn",
    verbs=["screw", "unscrew", "tighten", "loosen", "drive", "twist"],
    names=["screwing", "unscrewing"],
    context=["screw", "board"],
    rhythm=Steady(rate_hz=(1.1, 1.7), jitter=0.1),
    places=("workshop", "room"),
    distance_m=(0.3, 1),
)
def screwdriver(take: Take, *, effort: Effort = vary(0.3, 0.8), material: Material = "wood") -> Iterator[Audio]:
    """The thread creaks in at each twist of the wrist, and the tip ticks in its slot as the hand resets."""
    work = dsp.body(take, material, "plate", length_m=take.between(0.3, 0.6), damping=1, count=30)
    shank = dsp.dense_modes(take, (2200, 11_000), t60_s=0.03, count=10)
    while True:
        twist_s = take.between(0.25, 0.45)
        moving = dsp.stroke(take, twist_s, unsteadiness_db=0.5)
        slips_hz = take.around(blend(effort, 70, 400), 0.25) * moving
        thread = dsp.stick_slip(take, twist_s, slips_hz, pressure=moving, irregularity=0.04)
        twist = dsp.colour(take, thread + 0.5 * dsp.scrape(take, twist_s, moving), work, amount=0.35)
        tick = dsp.peak(dsp.strike(take, shank, contact_s=0.0001, click_db=-5), take.between(-10, -2))
        yield dsp.join(dsp.peak(dsp.fade(take, twist)), dsp.silence(take, take.between(0.04, 0.15)), tick)
