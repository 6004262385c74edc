"""Surfaces that slide, and that grip and slip."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Bouts,
    Effort,
    Ground,
    Material,
    SelfTimed,
    Size,
    Spaced,
    Speed,
    Take,
    recipe,
    vary,
)

from ._floors import FLOORS, SURFACES, Landing, floor_of
from ._moving_contact import shifting, travelling
from ._things import Shape, jingle, make, through

_TOUCHED = ["surface", "hard surface", "something", "object", "hand", "finger", "fingernail"]


@recipe(
    "object",
    "scrape",
    verbs=["grate", "grind", "scuff", "scour"],
    names=["scrape"],
    context={**SURFACES, "something": {}},
    rhythm=Spaced(gap_s=(0.0, 0.3)),
    distance_m=(0.25, 0.7),
    category="OBJMisc",
)
def scrape(
    take: Take,
    *,
    material: Material = vary("metal", "metal", "wood", "stone", "plastic"),
    shape: Shape = vary("flat", "slender"),
    size: Size = vary(0.45, 0.7),
    effort: Effort = vary(0.4, 0.85),
    speed: Speed = vary(0.3, 0.7),
    ground: Ground = vary("concrete", "concrete", "wood"),
) -> Iterator[Audio]:
    """An edge is put down and pushed along, catching on grit and chattering."""
    thing, under = make(take, material, shape, size, damping=0.75), floor_of(take, ground)
    grit = 0.35 * thing.substance.grit + (0.28 if ground in ("concrete", "gravel") else 0.17)
    top_hz = thing.substance.crackle_hz[1] * blend(effort, 0.5, 0.8)
    while True:
        length_s = take.around(blend(speed, 0.95, 0.3), 0.35)
        moving = dsp.stroke(take, length_s, unsteadiness_db=1.5)
        chatter = dsp.stick_slip(take, length_s, take.between(70, 200) * moving, pressure=moving, irregularity=0.3)
        force = dsp.scrape(take, length_s, moving, grit=grit, top_hz=top_hz) + 0.2 * effort * chatter
        force = travelling(take, force, (take.between(0.0005, 0.001), take.between(0.0015, 0.003)), reflection=0.37)
        force = shifting(take, force, (blend(size, 300, 90), 0.75 * top_hz), depth_db=2)
        edge = dsp.level(through(take, thing, force, direct=0.96, ring_s=0.05))
        floor = dsp.level(dsp.colour(take, force, under), FLOORS[ground].boom_db - 5)
        yield dsp.peak(dsp.mix(edge, floor, take.between(0, 1.5) * dsp.hit(take, thing)), take.between(-4, 0))


@recipe(
    "object",
    "scratch",
    verbs=["claw", "scribble"],
    names=["scratch"],
    context=_TOUCHED,
    rhythm=Bouts(rate_hz=(4, 6), events=(5, 12), rest_s=(0.15, 0.6)),
    distance_m=(0.3, 1),
    category="OBJMisc",
)
def scratch(
    take: Take,
    *,
    material: Material = vary("wood", "cardboard", "cloth"),
    shape: Shape = vary("flat", "hollow"),
    size: Size = vary(0.55, 0.8),
    effort: Effort = vary(0.3, 0.8),
) -> Iterator[Audio]:
    """A point flicks across the grain, ticking over each ridge."""
    thing = make(take, material, shape, size, damping=0.85)
    ridges_hz = take.between(350, 900)
    while True:
        length_s = take.between(0.14, 0.3)
        moving = dsp.stroke(take, length_s, sharpness=1.2, unsteadiness_db=3)
        ridges = dsp.level(dsp.pulses(take, length_s, ridges_hz * moving, jitter=0.35, shimmer_db=5) * moving)
        force = 0.4 * ridges + dsp.scrape(take, length_s, moving, grit=0.4 + 0.4 * effort, top_hz=9000)
        yield dsp.peak(through(take, thing, shifting(take, force, (1000, 9000)), direct=0.9), take.between(-6, 0))


@recipe(
    "object",
    "rub",
    verbs=["wipe", "polish", "scrub", "stroke", "brush", "clean", "mop"],
    names=["rubbing"],
    context=_TOUCHED,
    rhythm=SelfTimed(),
    distance_m=(0.4, 1.2),
    category="OBJMisc",
)
def rub(
    take: Take,
    *,
    material: Material = vary("wood", "wood", "cardboard", "cloth"),
    shape: Shape = vary("flat", "hollow"),
    size: Size = vary(0.6, 0.85),
    effort: Effort = vary(0.3, 0.8),
    speed: Speed = vary(0.35, 0.8),
) -> Iterator[Beat]:
    """A broad, soft contact goes to and fro. On a smooth surface it grips and squeaks."""
    thing = make(take, material, shape, size, damping=0.85)
    grips, grit = material in ("glass", "rubber", "ceramic"), 0.4 * thing.substance.grit
    reflection = 0.2 if material == "cloth" else take.between(0.4, 0.6)  # a limp edge sends little back
    near_s, far_s = take.around(0.0008, 0.15), take.around(0.0017, 0.15)
    while True:
        for push, echo_s in ((1.0, (near_s, far_s)), (take.between(0.55, 0.85), (far_s, near_s))):
            length_s = take.around(blend(speed, 0.55, 0.17), 0.08)
            moving = push * dsp.stroke(take, length_s, unsteadiness_db=1.5)
            force = dsp.scrape(take, length_s, moving, grit=grit, top_hz=blend(effort, 3000, 7000))
            force = travelling(take, force, echo_s, reflection=reflection)
            if grips and take.chance(0.7):
                squeak_hz = take.between(600, 1200) * (0.5 + 0.5 * moving)
                force += 1.5 * dsp.lowpass(take, dsp.stick_slip(take, length_s, squeak_hz, pressure=moving**3), 3000)
            yield Beat(
                push * through(take, thing, shifting(take, force, (200, 8000), depth_db=1.5), direct=0.7),
                0.97 * length_s,
            )


@recipe(
    "object",
    "drag",
    verbs=["slide", "push", "pull", "shove", "haul"],
    names=["dragging"],
    context=SURFACES,
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    category="OBJMisc",
)
def drag(
    take: Take,
    *,
    material: Material = vary("wood", "cardboard", "metal"),
    shape: Shape = vary("hollow", "flat"),
    size: Size = vary(0.7, 0.9),
    speed: Speed = vary(0.3, 0.7),
    ground: Ground = vary("wood", "concrete"),
) -> Iterator[Audio]:
    """Its weight grinds over the floor, juddering if it is stiff, and stops with a bump."""
    thing, floor = make(take, material, shape, size, damping=0.8), FLOORS[ground]
    under, landing = floor_of(take, ground), Landing(take, thing, ground)
    stiff = material in ("wood", "metal", "plastic", "rubber") and floor.rebound > 0.9
    judder_hz = take.around(blend(size, 400, 90), 0.2)
    while True:
        length_s = take.around(blend(speed, 1.9, 0.6), 0.2)
        moving = dsp.stroke(take, length_s, unsteadiness_db=1.5)
        force = dsp.scrape(take, length_s, moving, grit=thing.substance.grit, top_hz=blend(size, 8000, 2200))
        if shape == "linked":
            yield dsp.fade(take, jingle(take, thing, length_s, 220 * moving, moving) + 0.4 * force)
            continue
        if stiff:
            judder = dsp.stick_slip(
                take, length_s, judder_hz * (0.5 + 0.5 * moving), pressure=moving**2, irregularity=0.025
            )
            force += take.between(0.6, 1.6) * dsp.level(dsp.lowpass(take, judder, 2000))
        force = shifting(take, force, (blend(size, 300, 60), 6000))
        parts = [
            dsp.level(through(take, thing, force, direct=0.6)),
            dsp.level(dsp.colour(take, force, under, amount=0.5), floor.boom_db),
        ]
        if floor.loose_hz:
            parts.append(dsp.crackle(take, length_s, 900 * moving, hz=floor.loose_hz, strength=moving))
        yield dsp.mix(*parts, dsp.after(take, 0.93 * length_s, 3 * landing.hit(take.between(0.17, 1))))


@recipe(
    "object",
    "creak",
    verbs=["groan", "bend", "strain", "flex"],
    names=["creak"],
    rhythm=Spaced(gap_s=(0.1, 0.6)),
    category="WOODFric",
)
def creak(
    take: Take,
    *,
    material: Material = "wood",
    shape: Shape = vary("flat", "hollow"),
    size: Size = vary(0.65, 0.9),
    effort: Effort = vary(0.3, 0.8),
) -> Iterator[Audio]:
    """A joint under a growing load slips in ticks that run together, and then part again."""
    thing = make(take, material, shape, size, damping=0.7)
    joint = dsp.body(take, "wood", "plate", length_m=blend(size, 0.25, 0.75), damping=1, count=36)
    while True:
        length_s = take.between(0.45, 1.3)
        load = dsp.curve(take, length_s, [0, *take.rng.uniform(0.4, 1, 3), 0.1])
        slips_hz = blend(load, 25, take.around(blend(effort, 200, 650), 0.3))
        slips = dsp.stick_slip(take, length_s, slips_hz, pressure=load, irregularity=0.006 + 0.4 / slips_hz)
        slips = dsp.fade(take, dsp.colour(take, slips, joint, amount=0.65))
        yield dsp.peak(through(take, thing, slips, direct=0.7), take.between(-5, 0))


@recipe(
    "object",
    "squeak",
    verbs=["squeal", "screech"],
    names=["squeak", "screech", "squeal"],
    rhythm=Bouts(rate_hz=(1.5, 3.5), events=(2, 5), rest_s=(0.2, 0.8)),
    category="OBJMisc",
)
def squeak(
    take: Take,
    *,
    material: Material = vary("metal", "metal", "rubber", "plastic", "wood"),
    shape: Shape = vary("slender", "flat"),
    size: Size = vary(0.4, 0.7),
    effort: Effort = vary(0.3, 0.8),
) -> Iterator[Audio]:
    """A dry contact grips and slips fast enough to sing, at one pitch going and another coming back."""
    thing = make(take, material, shape, size, damping=0.75)
    pitch_hz = take.around(blend(size, 3200, 800), 0.2)
    bend = 0.12 if material in ("metal", "glass") else 0.4  # a stiff part holds the pitch to its own mode
    while True:
        for way in (1.0, take.between(0.7, 0.9)):
            length_s = take.around(blend(effort, 0.12, 0.35), 0.35)
            moving = dsp.stroke(take, length_s, unsteadiness_db=1.5)
            rate_hz = way * pitch_hz * (1 + bend * (np.minimum(moving, 1.2) - 1))
            slips = dsp.stick_slip(take, length_s, rate_hz, pressure=moving, irregularity=0.02, breaks_hz=3)
            force = dsp.lowpass(take, slips, 2.5 * pitch_hz, q=0.5) + 0.1 * dsp.scrape(take, length_s, moving)
            yield dsp.peak(through(take, thing, force, direct=0.6), take.between(-6, 0))
