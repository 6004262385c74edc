"""Machines that move back and forth: air cylinders, hydraulic rams and a 3D printer's steppers."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Continuous, Effort, SelfTimed, Size, Spaced, Speed, Take, recipe, vary

_END_STOP = dsp.Contact(0.0005, chatter_s=0.03, noise_db=-2, sharp=True)
_STEPS_A_MM = 5  # whole steps of a motor, through its pulley and belt
_PLAN_HZ = 400  # how often the printer's speeds are worked out


@recipe(
    "piston",
    "pump",
    nouns=["pneumatic piston", "air cylinder", "pneumatic cylinder", "pneumatic actuator", "air ram", "pistons"],
    verbs=["move", "extend", "retract", "push", "fire", "slide", "hiss", "cycle", "pound"],
    rhythm=SelfTimed(),
    places=("workshop", "garage"),
    distance_m=(1, 4),
    category="MECHHydr",
)
def piston(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """A valve clicks over, air spits from the other port, and the rod slides out or home against its stop."""
    barrel = dsp.body(take, "metal", "box", length_m=blend(size, 0.12, 0.6), damping=0.95, count=36)
    port_hz = take.around(blend(size, 5000, 2000), 0.15)
    while True:
        for bore in (1.0, 0.8):  # the rod takes up part of the bore on the way home
            travel_s = take.around(blend(size, 0.12, 0.35) * blend(speed, 1.6, 0.6) * bore, 0.05)
            sliding = dsp.fade(
                take, dsp.colour(take, dsp.scrape(take, travel_s, [0.2, 1, 1], grit=0.3, top_hz=3000), barrel)
            )
            exhaust = dsp.burst(take, 6 * travel_s, (0.3 * port_hz / bore, 2.5 * port_hz), attack_s=0.04)
            stop = dsp.mix(
                dsp.hit(take, barrel.scaled(pitch=1 / bore), by=_END_STOP), 0.6 * dsp.burst(take, 0.15, (60, 400))
            )
            valve = dsp.hit(take, barrel.scaled(pitch=3, ring=0.3), 0.25, by="catch")
            stroke = dsp.mix(
                valve,
                dsp.after(take, 0.02, dsp.mix(0.9 * exhaust, dsp.peak(sliding, -6), dsp.after(take, travel_s, stop))),
            )
            yield Beat(stroke * bore, travel_s + take.around(blend(speed, 1.2, 0.2)))


@recipe(
    "hydraulic ram",
    "extend",
    nouns=[
        "hydraulics",
        *(f"hydraulic {part}" for part in ("arm", "lift", "press", "piston", "cylinder", "pump")),
        "tail lift",
    ],
    verbs=["move", "lift", "raise", "lower", "retract", "whine", "groan", "press", "hum"],
    rhythm=Spaced(gap_s=(0.2, 0.7)),
    places=("workshop", "garage", "yard"),
    distance_m=(1.5, 5),
    category="MECHHydr",
)
def ram(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A gear pump whines and sags under the load, oil hisses through a valve, and the ram bottoms with a clunk."""
    frame = dsp.body(take, "metal", "box", length_m=blend(size, 0.3, 0.9), damping=0.95, count=36)
    mesh_hz = take.around(blend(size, 520, 230))
    while True:
        length_s = take.between(1.0, 2.4)
        pressure = dsp.curve(take, length_s, [0.1, take.between(0.3, 0.6), 0.6, 1], at=[0, 0.1, 0.85, 1])
        turning = dsp.envelope(take, length_s, attack_s=0.12, release_s=0.2)
        pitch_hz = mesh_hz * (0.5 + 0.5 * turning) * (1 - blend(effort, 0.1, 0.3) * pressure)
        ripple = dsp.level(dsp.lowpass(take, dsp.pulses(take, length_s, pitch_hz, jitter=0.025, shimmer_db=3), 1400))
        oil = dsp.band(take, length_s, 2000 + 2500 * pressure, q=1) * (0.45 + 0.9 * pressure**2)
        working = dsp.peak(dsp.colour(take, ripple + oil, frame, amount=0.5) * turning, -3)
        yield dsp.mix(
            working, dsp.hit(take, frame, [0.4, take.between(0.6, 1)], by=_END_STOP, at_s=[0, length_s - 0.15])
        )


@recipe(
    "3d printer",
    "print",
    nouns=["stepper motor", "cnc machine", "plotter", "laser cutter"],
    verbs=["whir", "buzz", "hum", "whine", "move", "step"],
    rhythm=Continuous(),
    places=("room", "workshop"),
    distance_m=(0.4, 1.5),
    category="MACHTech",
)
def print_layer(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Two stepper motors each sing at the speed of their own axis, as the head traces lines and curves under a fan."""
    seconds = take.duration_s
    frame = dsp.dense_modes(take, (take.between(120, 250), 5000), t60_s=0.06, count=30, slope_db_octave=-1)
    motors = []
    for mm_s in _toolpath(take, blend(speed, 25, 110)):
        steps = dsp.tone(
            take, seconds, _STEPS_A_MM * mm_s, harmonics_db=list(take.rng.normal(0, 4, 8) - 2.5 * np.arange(8))
        )
        motors.append(dsp.shape(steps, np.minimum(mm_s / 15, 1)))
    fans = dsp.motor(
        take,
        seconds,
        take.between(5000, 7500),
        slots=7,
        whine_db=-6,
        gears_db=-40,
        brushes_db=-20,
        air_db=0,
        casing_hz=900,
    )
    return dsp.level(dsp.colour(take, dsp.mix(*motors), frame)) + take.between(0.3, 0.8) * fans


def _toolpath(take: Take, feed_mm_s: float) -> tuple[Audio, Audio]:
    """The speed of each axis, through walls, arcs, zigzags of infill and quick hops."""
    plan = Take(sample_rate=_PLAN_HZ)
    moves: list[Audio] = []
    steps = 0
    while steps < plan.samples(take.duration_s):
        kind, heading = take.choose("wall", "wall", "arc", "infill", "hop"), take.between(0, np.pi)
        move_s = {"wall": 0.4, "arc": 0.8, "infill": 0.12, "hop": 0.15}[kind] * take.between(0.5, 1.5)
        headings = heading + dsp.curve(plan, move_s, [0, take.between(2, 6) * (kind == "arc")])
        pace = feed_mm_s * (2.2 if kind == "hop" else 1) * dsp.envelope(plan, move_s, attack_s=0.02, release_s=0.02)
        repeats = take.integer(4, 9) if kind == "infill" else 1
        moves += [np.abs(pace * np.array([np.cos(headings), np.sin(headings)]))] * repeats
        steps += repeats * len(pace)
    across, along = np.concatenate(moves, axis=1)[:, : plan.samples(take.duration_s)]
    return across, along
