"""Power tools whose motor drives blows or strokes: jigsaw and impact wrench."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, recipe, source, vary

from ._power import Use, battering, finished, geared_motor, spin, starts_and_stops, working

source("jigsaw", nouns={"sabre saw": {}, "reciprocating saw": {"size": 0.9}}, usual="cut", places=("workshop", "yard"))
source(
    "impact wrench",
    nouns={"impact driver": {"size": 0.1}, "impact gun": {}, "air wrench": {}, "pneumatic wrench": {}},
    usual="turn",
    places=("garage", "workshop"),
)


def _jigsaw(take: Take, use: Use, size: float) -> Audio:
    length_s, motor = take.duration_s, spin(take, use, run_up_s=0.15, coast_s=0.35, sag=0.15)
    strokes_hz = take.around(blend(size, 50, 40)) * motor.speed
    drive = geared_motor(take, motor, rpm=blend(size, 26_000, 21_000), pinion_teeth=6, casing_hz=2200)
    yoke = dsp.body(take, "metal", "box", length_m=0.2, damping=1, count=24).scaled(ring=0.6)
    turns = battering(take, length_s, yoke, dsp.cycle_times(take, length_s, 2 * strokes_hz, jitter=0.01)) * motor.speed
    upstrokes = np.maximum(dsp.tone(take, length_s, strokes_hz), 0) * motor.load  # the teeth cut one way only
    board = dsp.body(take, "wood", "plate", length_m=1.0, damping=1, count=24)
    cutting = dsp.colour(take, upstrokes * dsp.noise(take, length_s, {150: 0, 2500: -2, 12_000: -14}), board)
    return finished(take, motor, drive, dsp.level(turns, -2), 2 * cutting)


@recipe(
    "jigsaw",
    "cut",
    verbs=["saw", "buzz"],
    context=["wood", "board", "plank", "plywood"],
    rhythm=Continuous(),
    distance_m=(1, 3),
)
def cut(take: Take, *, size: Size = vary(0.2, 0.6), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A short blade rattles up and down fifty times a second, and shakes the board on each upstroke."""
    return _jigsaw(take, working(take, cut_s=(1.2, 3), effort=effort), size)


starts_and_stops("jigsaw", _jigsaw)


@recipe(
    "impact wrench",
    "turn",
    verbs=["tighten", "loosen", "drive", "rattle", "hammer", "remove"],
    context=["bolt", "nut", "lug nut", "screw", "wheel"],
    rhythm=Continuous(),
    distance_m=(1.5, 5),
)
def turn(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """It whirs freely until the nut bites, and then its hammer batters the anvil."""
    length_s = take.duration_s
    use = working(take, pull_s=(1.0, 2.2), cut_s=(0.9, 1.8), effort=effort)
    motor = spin(take, use, run_up_s=0.04, coast_s=0.18, sag=0.45)
    drive = geared_motor(take, motor, rpm=blend(size, 22_000, 9000), pinion_teeth=6, casing_hz=2600, noise_db=-6)
    blows_s = dsp.cycle_times(take, length_s, take.around(blend(size, 52, 20)), jitter=0.02)
    socket = dsp.body(take, "metal", "box", length_m=blend(size, 0.07, 0.15), damping=1, count=40)
    return finished(take, motor, drive, 4 * battering(take, length_s, socket, blows_s) * motor.load * motor.powered)
