"""Moving machinery: servos, walking machines, doors and airlocks."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Once, Size, Spaced, Speed, Steady, Take, recipe, source, vary

from ._fields import Field
from ._parts import (
    FUTURISTIC,
    Servo,
    air,
    allotted,
    blast,
    bleep,
    clunk,
    futuristic,
    kick,
    levels,
    shaped,
    vent,
    words,
)

Drive = Annotated[str, Choice(("pneumatic", "motorized", "magnetic"), "what moves it")]
_MECHANICAL = (*FUTURISTIC, "robot", "robotic", "mechanical", "hydraulic", "servo", "motor", "metal")


@recipe(
    "servo",
    "move",
    nouns=words(("servo motor", "robot servo", "actuator", "robot joint", "robot head", "robot hand"))
    | words(("robot arm", "robotic arm", "mechanical arm", "exoskeleton", "power armor"), size=0.55)
    | words(("mech arm", "mech servo", "gun turret", "sentry turret", "turret"), size=0.75),
    verbs=["whine", "whir", "rotate", "turn", "swivel", "extend", "retract", "adjust", "pivot", "movement", "aim"],
    names=["robot movement", "robotic movement"],
    context=_MECHANICAL,
    rhythm=Spaced(gap_s=(0.08, 0.6)),
    places=["studio", "workshop"],
    distance_m=(0.4, 1.5),
    category="ROBTMvmt",
)
def servo(take: Take, *, size: Size = vary(0.15, 0.6), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A geared motor whines up to speed and down again, and the slack in its gears clicks at each end."""
    motor, gear_m = Servo.drawn(take, size), blend(size, 0.05, 0.4)
    while True:
        seconds = take.around(blend(speed, 1.2, 0.35), 0.3)
        moving = motor.move(take, seconds, take.around(blend(speed, 0.8, 1.25), 0.12))
        stop = dsp.after(take, 0.96 * seconds, dsp.peak(clunk(take, gear_m, ring=0.3), take.between(-16, -6)))
        yield dsp.mix(0.15 * clunk(take, gear_m, ring=0.3), moving, stop)


@recipe(
    "mech",
    "step",
    nouns=["mecha", "giant robot", "battle mech", "robot walker", "mech walker", "mech suit", "war robot"],
    verbs=["walk", "stomp", "footstep", "march", "stride", "run", "footfall", "land"],
    context=(*_MECHANICAL, "hiss", "clank", "hydraulic hiss", "metal clank", "foot", "leg"),
    rhythm=Steady(rate_hz=(0.75, 1.15), jitter=0.02),
    places=["yard", "street", "garage"],
    distance_m=(4, 12),
    category="ROBTMvmt",
)
def mech(take: Take, *, size: Size = vary(0.45, 0.9), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A leg whines down, tons of steel meet the ground, the plating rattles, and a ram lets out its pressure."""
    leg, valve_hz = Servo.drawn(take, size), take.between(2200, 5000)
    plating = dsp.body(take, "metal", "box", length_m=blend(size, 0.5, 1.4), damping=0.45, count=44)
    swing_s, ram_db, leg_db = take.between(0.15, 0.35), take.between(-22, -12), take.between(-19, -11)
    while True:
        ground = dsp.mix(
            kick(take, blend(size, 0.25, 0.7), blend(size, 75, 34)), blast(take, 0.5, peak_hz=90, top_hz=3000)
        )
        rattle_s = [0, take.between(0.03, 0.07), take.between(0.09, 0.16)]
        steel = dsp.hit(take, plating, [3, 1.2, 0.5], by=dsp.Contact(0.0004, 0.04, -4), at_s=rattle_s)
        footfall = dsp.saturate(dsp.mix(dsp.peak(ground), dsp.peak(steel, take.between(-2, 4))), blend(effort, 1, 4))
        ram = dsp.after(take, take.between(0.12, 0.2), dsp.peak(vent(take, take.between(0.3, 0.5), valve_hz), ram_db))
        yield dsp.join(dsp.peak(leg.move(take, take.around(swing_s)), leg_db), dsp.mix(footfall, ram))


@recipe(
    "mech",
    "transform",
    verbs=["unfold", "deploy", "assemble", "reconfigure", "transformation", "fold"],
    names=[
        "robot transform",
        "robot transformation",
        "turret deploy",
        "deploy turret",
        "suit up",
        *futuristic("mechanism", "gadget"),
    ],
    context=_MECHANICAL,
    rhythm=Once(),
    places=["studio", "workshop"],
    distance_m=(1, 3),
    category="SCIMech",
)
def transform(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Panel after panel whirs out and latches, each larger than the last, until the whole locks."""
    seconds, count = allotted(take, blend(speed, 2.8, 1.0)), take.integer(5, 8)
    parts = []
    for number in range(count):
        bulk, moving_s = size * (0.3 + 0.7 * number / count), take.between(0.12, 0.25) * seconds
        latch = dsp.peak(clunk(take, blend(bulk, 0.08, 0.8), ring=0.5), take.between(-8, 0))
        panel = dsp.join(0.4 * Servo.drawn(take, bulk).move(take, moving_s), latch)
        parts.append(dsp.after(take, 0.72 * seconds * take.around(number / count, 0.06), panel))
    lock = dsp.mix(clunk(take, blend(size, 0.3, 1.2)), 0.7 * kick(take, 0.3, 55), 0.25 * vent(take, 0.4, 3500))
    return dsp.mix(*parts, dsp.after(take, 0.8 * seconds, lock))


source(
    "space door",
    nouns=words(futuristic("door", "sliding door", "hatch"), ("spaceship door", "starship door", "space station door"))
    | words(("airlock door", "pod door", "cryo pod", "cryopod"), drive="pneumatic")
    | words(("blast door", "cargo bay door", *futuristic("hangar door", "bulkhead")), drive="motorized", size=0.9),
    usual="open",
    places=["studio", "corridor"],
)


def _sliding(take: Take, seconds: float, drive: str, size: float, *, opening: bool) -> Audio:
    """The leaf on its way into the wall or out of it. Peaks at 1."""
    pace = dsp.glide([0.05, 1, 0.7, 0.1], [0, 0.3, 0.7, 1])
    slot_hz = blend(size, 1500, 450) * dsp.curve(take, 0.01, [0.7, 1.4] if opening else [1.4, 0.7])
    leaf = air(take, seconds, slot_hz, q=2.5) + blend(size, 0.1, 1.2) * dsp.roll(take, seconds, pace, turn_hz=9)
    if drive == "pneumatic":
        mover = 1.6 * vent(take, seconds, take.around(blend(size, 4200, 2200), 0.3), opening_s=0.15 * seconds)
    elif drive == "motorized":
        mover = 1.4 * Servo.drawn(take, 0.3 + 0.7 * size).move(take, seconds)
    else:
        coils = Field.drawn(take, blend(size, 220, 70)).hum(take, seconds, bend=slot_hz / slot_hz.mean(), top_hz=2500)
        mover = shaped(take, dsp.flange(take, coils, 2 / slot_hz, feedback=0.7), pace)
    return dsp.peak(dsp.mix(shaped(take, leaf, pace, take.between(-8, 0)), mover))


@recipe(
    "space door",
    "open",
    verbs=["slide open", "slide", "swish", "whoosh", "hiss", "unlock", "unseal"],
    context=_MECHANICAL,
    rhythm=Once(),
    category="SCIDoor",
)
def open_(
    take: Take,
    *,
    drive: Drive = vary("pneumatic", "pneumatic", "motorized", "magnetic"),
    size: Size = vary(0.2, 0.6),
    speed: Speed = vary(0.4, 0.75),
) -> Audio:
    """A bolt draws back, the seal gasps, and the leaf slides into the wall."""
    seconds = allotted(take, blend(size, 0.5, 2.2) * blend(speed, 1.6, 0.65))
    bolt = dsp.mix(0.7 * clunk(take, blend(size, 0.12, 0.7)), 0.25 * vent(take, 0.18, 4500))
    parked = dsp.after(take, seconds, dsp.peak(clunk(take, blend(size, 0.4, 1.6), ring=1.5), take.between(-8, 0)))
    return dsp.mix(
        bolt, dsp.after(take, 0.06 * seconds, 0.7 * _sliding(take, seconds, drive, size, opening=True)), parked
    )


@recipe(
    "space door",
    "close",
    verbs=["shut", "slide shut", "seal", "slam", "lock"],
    context=_MECHANICAL,
    rhythm=Once(),
    category="SCIDoor",
)
def close(
    take: Take,
    *,
    drive: Drive = vary("pneumatic", "pneumatic", "motorized", "magnetic"),
    size: Size = vary(0.2, 0.6),
    speed: Speed = vary(0.4, 0.75),
) -> Audio:
    """The leaf slides out of the wall and thuds home, and the seal draws tight."""
    seconds = 0.8 * allotted(take, blend(size, 0.55, 2.4) * blend(speed, 1.6, 0.65))
    thud = dsp.mix(clunk(take, blend(size, 0.4, 1.6), ring=1.5), 0.5 * kick(take, 0.25, blend(size, 80, 40)))
    seal = dsp.after(
        take, 0.1, dsp.mix(0.3 * clunk(take, 0.15, ring=0.4), take.between(0.05, 0.2) * vent(take, 0.3, 5000))
    )
    home = dsp.after(take, 0.94 * seconds, dsp.mix(thud, seal))
    return dsp.mix(0.6 * _sliding(take, seconds, drive, size, opening=False), home)


@recipe(
    "airlock",
    "cycle",
    nouns=["air lock", "decompression chamber"],
    verbs=["hiss", "open", "close", "seal", "pressurize", "depressurize", "vent", "decompress", "release"],
    names=["decompression", "depressurization", "pressurization", "hull breach"],
    context=(*_MECHANICAL, "air", "pressure", "steam"),
    rhythm=Once(),
    places=["studio", "corridor"],
    category="SCIDoor",
)
def airlock(take: Take, *, size: Size = vary(0.35, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """Dogs clank back, air roars through the valves and whistles down, and a note says that it is safe."""
    seconds, chamber_m = allotted(take, blend(size, 1.7, 3.2)), blend(size, 1.5, 4)
    dogs = dsp.mix(
        *(dsp.after(take, 0.04 * seconds * k, clunk(take, 0.15 * chamber_m)) for k in range(take.integer(1, 3)))
    )
    valve_hz, rushing_s = take.around(blend(effort, 2200, 5000), 0.2), 0.8 * seconds
    whistle = shaped(
        take, dsp.band(take, rushing_s, [0.6 * valve_hz, 0.25 * valve_hz], q=30), levels([-20, 0, -20]), -17
    )
    rush = dsp.mix(
        vent(take, rushing_s, valve_hz, opening_s=0.08), 0.3 * blast(take, rushing_s, peak_hz=160, top_hz=900), whistle
    )
    chamber = dsp.pipe(take, rush, delay_s=2 * chamber_m / dsp.SPEED_OF_SOUND_M_S, feedback=0.35)
    safe = dsp.peak(bleep(take, 0.05 * seconds, take.between(700, 1400)), take.between(-34, -20))
    return dsp.mix(dsp.peak(dogs, -3), dsp.after(take, 0.08 * seconds, dsp.join(dsp.peak(chamber), safe)))


@recipe(
    "docking clamp",
    "lock",
    nouns=["magnetic clamp", "mag lock", "maglock", "magnetic lock", "docking port", *futuristic("lock", "latch")],
    verbs=["engage", "release", "clamp", "attach", "detach", "disengage", "unlock"],
    context=_MECHANICAL,
    rhythm=Once(),
    places=["studio", "corridor"],
    category="SCIMech",
)
def clamp(take: Take, *, size: Size = vary(0.4, 0.9)) -> Audio:
    """Jaws whir in and slam shut one after another, and magnets take hold with a hum."""
    seconds, jaw_m = allotted(take, blend(size, 0.8, 1.8)), blend(size, 0.25, 1.3)
    slams_s = np.linspace(0, take.between(0.1, 0.25) * seconds, take.integer(2, 3))
    jaws = dsp.mix(*(dsp.after(take, at_s, clunk(take, take.around(jaw_m), ring=2.5)) for at_s in slams_s))
    magnets = Field.drawn(take, blend(size, 130, 55)).hum(take, 0.7 * seconds, top_hz=[1500, 300])
    held = dsp.mix(jaws, 0.6 * kick(take, 0.4, 45), shaped(take, magnets, levels([-6, 0, -12, -36]), -11))
    return dsp.join(0.3 * Servo.drawn(take, size).move(take, take.between(0.15, 0.35) * seconds), held)
