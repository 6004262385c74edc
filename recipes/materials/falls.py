"""Objects that fall and bounce."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, blend
from procsynth.library import (
    Audio,
    Beat,
    Effort,
    Ground,
    Material,
    Once,
    SelfTimed,
    Size,
    Take,
    recipe,
    vary,
)

from ._floors import FLOORS, SURFACES, Landing, floor_of
from ._things import Shape, jingle, make, within

_GRAVITY_M_S2 = 9.81


def _flight_s(height_m: float) -> float:
    """Up to a height and back down."""
    return 2 * (2 * height_m / _GRAVITY_M_S2) ** 0.5


def _tumble(take: Take, thing: Body, ground: str, height_m: float) -> Audio:
    """From the first impact until it lies still."""
    if thing.shape == "chain":  # it pours into a heap
        pour_s = 0.5 + 0.8 * thing.length_m**0.5
        links = jingle(take, thing, pour_s, [110, 150, 110, 40, 10, 0], [1, 0.9, 0.8, 0.5, 0.2, 0])
        times_s = np.append(0, dsp.random_times(take, 0.6 * pour_s, 25))
        link = dsp.Contact(0.0005 + FLOORS[ground].contact_s, sharp=True)
        knocks = dsp.hit(take, floor_of(take, ground), np.exp(-3 * times_s), by=link, at_s=times_s)
        return dsp.mix(dsp.peak(links), 0.7 * knocks)
    landing, fall_m_s = Landing(take, thing, ground), _GRAVITY_M_S2 * _flight_s(height_m) / 2
    restitution = thing.substance.restitution * FLOORS[ground].rebound * take.between(0.92, 1.08)
    if thing.shape == "ball":
        restitution = restitution**0.6
        times_s, speeds = dsp.bounce_times(restitution * _flight_s(height_m), restitution)
        return landing.hit(fall_m_s * speeds, times_s)
    # Anything else turns much of its fall into spin, and lands on one corner after another.
    ends = [dsp.bounce_times(take.between(0.4, 0.7) * restitution * _flight_s(height_m), restitution) for _ in "ab"]
    times_s = np.append(ends[0][0], ends[1][0] + take.between(0.02, 0.09))
    speeds = np.append(ends[0][1], 0.6 * ends[1][1])
    speeds[1:] *= take.rng.uniform(0.4, 1, len(speeds) - 1)
    if thing.shape in ("shell", "plate") and thing.length_m < 0.5 and restitution > 0.45 and take.chance(0.6):
        rocks_s, rocks = dsp.bounce_times(take.between(0.07, 0.13), take.between(0.88, 0.93))  # on its rim
        times_s, speeds = np.append(times_s, 0.7 * times_s.max() + rocks_s), np.append(speeds, 0.13 * rocks**0.6)
    return landing.hit(fall_m_s * speeds, times_s)


@recipe(
    "object",
    "drop",
    verbs={
        **{verb: {} for verb in ("fall", "tumble", "topple", "fall over", "fall down", "knock over")},
        **{verb: {"effort": 0.9} for verb in ("throw", "toss")},
        "dump": {},
    },
    context=SURFACES,
    rhythm=Once(),
    category="OBJMisc",
)
def drop(
    take: Take,
    *,
    material: Material = vary("wood", "metal", "plastic"),
    shape: Shape = vary("slender", "cupped", "hollow", "flat"),
    size: Size = vary(0.4, 0.7),
    effort: Effort = vary(0.6, 0.85),
    ground: Ground = vary("wood", "concrete"),
) -> Audio:
    """It hits the ground, bounces from corner to corner, and settles."""
    thing = make(take, material, shape, size, damping=take.between(0.4, 0.6))
    return within(take, _tumble(take, thing, ground, blend(effort, 0.02, 2)))


@recipe(
    "object",
    "crash",
    verbs=["collapse"],
    names=["crash"],
    context=SURFACES,
    rhythm=Once(),
    distance_m=(2, 6),
    category="DESTRCrsh",
)
def crash(
    take: Take,
    *,
    material: Material = vary("metal", "metal", "wood"),
    shape: Shape = vary("hollow", "flat"),
    size: Size = vary(0.75, 0.95),
    effort: Effort = vary(0.6, 1),
    ground: Ground = vary("wood", "concrete"),
) -> Audio:
    """It comes down hard, and brings smaller things down after it."""
    whole = _tumble(take, make(take, material, shape, size, damping=0.7), ground, blend(effort, 0.3, 1.5))
    crunch = dsp.crackle(take, 0.8, [3000, 500, 80, 0], hz=(200, 9000), t60_s=0.02) * dsp.decay(take, 0.8, t60_s=1.3)
    parts = [dsp.peak(whole), dsp.peak(crunch, -3)]
    for _ in range(3):
        piece = make(
            take, material, take.choose("slender", "flat", "cupped"), size * take.between(0.4, 0.8), damping=0.6
        )
        fall = dsp.peak(_tumble(take, piece, ground, take.between(0.4, 1.5)), take.between(-14, -5))
        parts.append(dsp.after(take, take.between(0.03, 0.5), fall))
    return within(take, dsp.mix(*parts))


@recipe(
    "object",
    "bounce",
    verbs={"rebound": {}, "dribble": {"effort": 0.8}},
    names=["bouncing"],
    context=SURFACES,
    rhythm=SelfTimed(),
    distance_m=(1, 4),
    category="OBJMisc",
)
def bounce(
    take: Take,
    *,
    material: Material = vary("rubber", "rubber", "plastic"),
    shape: Shape = "round",
    size: Size = vary(0.2, 0.55),
    effort: Effort = vary(0.25, 0.7),
    ground: Ground = vary("wood", "concrete"),
) -> Iterator[Beat]:
    """Each bounce comes sooner and softer than the last, unless a hand keeps it going."""
    thing = make(take, material, shape, size, damping=0.5)
    landing = Landing(take, thing, ground)
    restitution = (thing.substance.restitution * FLOORS[ground].rebound) ** (0.5 if shape == "round" else 0.8)
    dribbled = effort > 0.6 and shape == "round" and material == "rubber"
    dribble_s = take.between(0.42, 0.7)
    while True:
        if dribbled:
            flight_s = take.around(dribble_s, 0.09)
            palm = dsp.after(take, 0.5 * flight_s, dsp.peak(dsp.burst(take, 0.04, (300, 2500)), take.between(-38, -27)))
            yield Beat(dsp.mix(landing.hit(take.between(0.7, 1)), palm), flight_s)
            continue
        flight_s, speed = restitution * _flight_s(take.around(blend(effort, 0.2, 1.2), 0.2)), 1.5
        while flight_s > 0.03:
            yield Beat(landing.hit(speed), take.around(flight_s, 0.01 if shape == "round" else 0.25))
            flight_s, speed = restitution * flight_s, restitution * speed
        yield Beat(landing.hit(speed), take.between(0.5, 1))
