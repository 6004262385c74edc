"""Objects that fall, bounce and roll."""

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
    Speed,
    Take,
    recipe,
    vary,
)

from ._floors import FLOORS, SURFACES, Landing, floor_of
from ._moving_contact import shifting, travelling
from ._things import Shape, jingle, make, through, within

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
    distance_m=(1.5, 5),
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


def _rolling_force(take: Take, pace: Audio, turn_hz: float, *, true: bool) -> Audio:
    """A `true` ball rolls smoothly, and anything else lurches once a turn."""
    length_s, (lurch_db, bumpiness) = take.seconds(pace), (4, 0.08) if true else (6, 0.3)
    lopsided = dsp.db(lurch_db * dsp.wobble(take, length_s, rate_hz=turn_hz * pace + 0.1, unevenness=0.04))
    rumble = dsp.roll(take, length_s, pace**1.5, turn_hz=turn_hz, bumpiness=bumpiness) * lopsided
    # It skips over the grain in tiny hops, whose clicks reach higher than its rumble.
    hops = dsp.crackle(take, length_s, 110 * pace * lopsided, hz=(500, 9000), t60_s=0.004, strength=pace, spread_db=3)
    return rumble + 0.12 * hops


@recipe(
    "object",
    "roll",
    verbs=["spin", "trundle", "wobble"],
    names=["rolling"],
    context=SURFACES,
    rhythm=Once(),
    distance_m=(0.5, 2),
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
    """It is set rolling, rumbles in time with its turning, ticks over joints, and slows down."""
    thing, floor = make(take, material, shape, size, damping=0.65), FLOORS[ground]
    length_s = 0.92 * take.duration_s
    pace = dsp.curve(take, length_s, [0.6, 1, 0.85, 0.65, 0.4, 0], at=[0, 0.05, 0.3, 0.6, 0.88, 1])
    width_m = thing.length_m * (0.06 if shape in ("slender", "tubular") else 1)
    turn_hz = min(blend(speed, 0.25, 1.3) / (np.pi * width_m), 10) + 1
    contact = _rolling_force(take, pace, turn_hz, true=shape == "round")
    contact = dsp.lowpass(take, contact, 1.5 / (thing.contact_s + floor.contact_s))
    # The waves that it sends through the floor come back from an edge, which it nears or leaves.
    contact = travelling(take, contact, take.choose((0.001, 0.004), (0.004, 0.0012)), reflection=0.5)
    lowest_hz = blend(size, 380, 45)  # a heavier thing moves more of the floor
    boards = floor_of(take, ground)
    boards = boards.scaled(pitch=lowest_hz / boards.hz.min(), ring=0.7)
    rumble = shifting(
        take,
        dsp.colour(take, contact, boards, amount=0.65),
        (lowest_hz, 7000),
        depth_db=1.5,
        rate_hz=turn_hz,
    )
    parts = [
        dsp.level(rumble, floor.boom_db / 2),
        dsp.level(through(take, thing, contact, direct=0.2), -16 if shape in ("round", "solid") else -4),
    ]
    if floor.loose_hz:
        parts.append(dsp.crackle(take, length_s, 400 * pace, hz=floor.loose_hz, strength=pace))
    joints_s = np.append(0, dsp.random_times(take, length_s, pace * blend(speed, 1, 4)))
    jolts = dsp.value_at(pace, joints_s, length_s) * take.rng.uniform(0.1, 0.5, len(joints_s))
    jolts[0] = 1
    bumps = 4 * Landing(take, thing, ground).hit(jolts, joints_s)
    return within(take, dsp.mix(dsp.fade(take, dsp.mix(*parts)), bumps))
