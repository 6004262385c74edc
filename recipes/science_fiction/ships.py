"""Spaceships, flying saucers and craft that hover."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Range, Size, Speed, Take, recipe, source, vary

from ._parts import (
    ENERGETIC,
    FUTURISTIC,
    Field,
    air,
    allotted,
    arcing,
    blast,
    clunk,
    futuristic,
    kick,
    levels,
    rung_out,
    shaped,
    thrust,
    vent,
    whine,
    words,
)

Throttle = Annotated[dsp.Curve, Range(0, 1, "from idling to full power", follows=True)]
_ABOARD = (*ENERGETIC, "engine", "thruster", "drive", "whine")
_PASSING = ["fly by", "flyby", "fly past", "pass by", "passby", "fly over", "flyover", "whoosh", "zoom", "swoop"]
_JUMPS = ("warp", "hyperspace", "hyperdrive", "ftl", "lightspeed", "light speed", "warp drive", "warp speed")

source(
    "spaceship",
    nouns=words(("space ship", "starship", "spacecraft", "alien ship", "dropship", "shuttlecraft", "space vessel"))
    | words(
        futuristic("ship", "engine", "aircraft"), ("spaceship engine", "starship engine", "ion engine", "ion drive")
    )
    | words(("starfighter", "star fighter", "space fighter", "escape pod"), size=0.15)
    | words(("mothership", "capital ship", "star cruiser", "space cruiser", "space freighter"), size=0.95),
    usual="hum",
    places=["direct"],
)


def _engines(take: Take, seconds: float, power: dsp.Curve, *, size: float, doppler: dsp.Curve = 1.0) -> Audio:
    """A reactor's hum, turbines and a jet, in proportions that are the ship's own. RMS 1."""
    power = dsp.curve(take, 0.01, power)
    spin = dsp.shape(blend(power, 0.6, 1.5), doppler)
    hum = Field.drawn(take, blend(size, 130, 38)).hum(take, seconds, bend=spin, top_hz=blend(power, 250, 2200))
    turbines = whine(take, seconds, take.around(blend(size, 1900, 500), 0.25) * spin)
    jet = thrust(take, seconds, power, size=size)
    return dsp.level(jet + dsp.level(hum, take.between(-5, 6)) + dsp.level(turbines, take.between(-20, -6)))


def _going_past(take: Take, seconds: float, *, shift: float) -> tuple[Audio, Audio]:
    """How near a craft is, up to 1, and the ratio by which its pitch is moved, which is at most 1 + `shift`."""
    along = (np.linspace(0, 1, 200) - take.between(0.35, 0.5)) * take.between(9, 14)
    nearness = 1 / np.hypot(1, along)
    return dsp.shape(nearness, dsp.glide([0.3, 1, 1, 0.1], [0, 0.15, 0.75, 1])), 1 - shift * along * nearness


def _passing(take: Take, craft: Audio, nearness: Audio) -> Audio:
    combed = dsp.flange(take, craft, blend(nearness, 0.0006, 0.005), amount=take.between(0.05, 0.5))
    return rung_out(take, shaped(take, dsp.lowpass(take, combed, blend(nearness, 1200, 14_000)), nearness**1.5), 1.0)


@recipe(
    "spaceship",
    "hum",
    verbs=words(("idle", "drone", "hover", "throb"), throttle=0.2)
    | words(("fly", "cruise", "rumble", "run"))
    | words(("roar", "thrust"), throttle=0.9),
    context=_ABOARD,
    rhythm=Continuous(),
    category="SCIShip",
)
def hum(take: Take, *, size: Size = vary(0.35, 0.85), throttle: Throttle = vary(0.2, 0.55)) -> Audio:
    """A reactor's beating hum, thin turbines and the low roar of its jets."""
    return dsp.shape(_engines(take, take.duration_s, throttle, size=size), blend(np.asarray(throttle), 0.35, 1))


@recipe("spaceship", "pass", verbs=_PASSING, context=_ABOARD, rhythm=Once(), category="SCIShip")
def pass_(take: Take, *, size: Size = vary(0.2, 0.75), speed: Speed = vary(0.35, 0.8)) -> Audio:
    """Its engines scream nearer, drop in pitch as it goes by, and leave a roar behind."""
    seconds = allotted(take, blend(speed, 5, 1.6) * blend(size, 0.8, 1.4))
    nearness, doppler = _going_past(take, seconds, shift=blend(speed, 0.18, 0.5))
    howl_hz = take.around(blend(size, 900, 260), 0.2) * doppler
    howl = dsp.level(dsp.bands(take, dsp.white(take, seconds), [howl_hz, 1.6 * howl_hz, 2.7 * howl_hz], q=14))
    craft = _engines(take, seconds, 0.9, size=size, doppler=doppler) + take.between(0.2, 0.8) * howl
    return _passing(take, craft, nearness)


@recipe(
    "spaceship",
    "take off",
    verbs=["takeoff", "launch", "lift off", "liftoff", "blast off", "depart", "ascend", "undock", "accelerate"],
    context=(*_ABOARD, "hangar", "pad"),
    rhythm=Once(),
    category="SCIShip",
)
def take_off(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """The turbines wind up, the jets light with a thud, and the roar climbs away."""
    seconds, lights_at = allotted(take, blend(size, 3, 7)), take.between(0.03, 0.28)
    at = [0, lights_at, lights_at + 0.1, 0.65, 1]
    power, spool = (
        dsp.glide([0.1, 0.4, blend(effort, 0.55, 0.85), 0.9, 0.8], at),
        np.geomspace(0.7, take.between(1.2, 2), 16),
    )
    engines = _engines(take, seconds, power, size=size, doppler=spool)
    climbing = dsp.flange(
        take, engines, dsp.glide([0.008, 0.008, 0.007, 0.003, 0.001], at), feedback=0, amount=take.between(0, 0.3)
    )
    leaving = dsp.lowpass(take, climbing, dsp.glide([12_000, 12_000, 12_000, 4000, 500], at))
    lighting = dsp.after(
        take, lights_at * seconds, dsp.peak(blast(take, 0.9, peak_hz=60, top_hz=900), take.between(-14, -3))
    )
    return rung_out(take, dsp.mix(shaped(take, leaving, levels([-20, -10, 0, -5, -32], at)), lighting), 1.2)


@recipe(
    "spaceship",
    "land",
    verbs=["touch down", "touchdown", "descend", "dock", "set down"],
    context=(*_ABOARD, "hangar", "pad", "landing gear"),
    rhythm=Once(),
    category="SCIShip",
)
def land(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """It brakes on its jets, settles on its legs with a clunk, and winds down with a sigh."""
    seconds, down_at = allotted(take, blend(size, 3.2, 7)), take.between(0.5, 0.62)
    at = [0, down_at - 0.15, down_at, down_at + 0.1, 1]
    power = dsp.glide([0.6, 0.9, 0.7, 0.25, 0], at)
    engines = _engines(take, seconds, power, size=size, doppler=dsp.glide([1.3, 1.05, 1, 0.9, 0.4], at))
    legs = dsp.mix(clunk(take, blend(size, 0.6, 1.8)), 0.8 * kick(take, 0.5, 40))
    sigh = dsp.after(take, 0.08 * seconds, 0.25 * vent(take, 0.3 * seconds, take.between(2200, 4500)))
    settling = dsp.after(take, down_at * seconds, dsp.mix(dsp.peak(legs, blend(effort, -8, 3)), sigh))
    return rung_out(take, dsp.mix(shaped(take, engines, levels([-20, 0, -2, -10, -34], at)), settling), 1.0)


@recipe(
    "spaceship",
    "boost",
    verbs=["afterburner", "dash", "burn"],
    names=["thruster", "thruster burst", "thruster boost", "jetpack", "jet pack", "rocket boost", "engine boost"],
    context=_ABOARD,
    rhythm=Once(),
    category="SCIShip",
)
def boost(take: Take, *, size: Size = vary(0.15, 0.6), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """A valve cracks open, and a jet barks, roars for a moment and is cut."""
    seconds, at = allotted(take, blend(size, 0.8, 2.2)), [0, 0.08, 0.65, 1]
    power = blend(effort, 0.7, 1.15) * dsp.glide([0.6, 1, 0.9, 0.3], at)
    jet = _engines(take, seconds, power, size=size, doppler=[0.8, 1.15, 1.2]) + 0.25 * dsp.band(take, seconds, 3500)
    bark = dsp.mix(blast(take, 0.3, peak_hz=blend(size, 400, 120)), 0.5 * kick(take, 0.3, 55))
    return rung_out(take, dsp.mix(0.6 * bark, shaped(take, jet, levels([-6, 0, -3, -34], at))), 0.7, wet_db=-14)


@recipe(
    "spaceship",
    "warp",
    verbs=["jump", "hyperjump"],
    names=[f"{way} {verb}" for way in _JUMPS for verb in ("jump", "engage")]
    + [f"{verb} {way}" for way in _JUMPS for verb in ("jump to", "jump into", "enter", "engage")]
    + [
        "warp",
        "warp out",
        "warp drive",
        "warp speed",
        "hyperspace",
        "hyperdrive",
        "hyperjump",
        "hyper jump",
        "jump drive",
    ],
    context=(*_ABOARD, *_JUMPS),
    rhythm=Once(),
    category="SCIShip",
)
def warp(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The drive winds up and up, space gives way with a boom, and the ship streaks off."""
    seconds, drive = allotted(take, blend(speed, 5, 2.2)), Field.drawn(take, blend(size, 130, 55))
    winding_s, wound = take.between(0.45, 0.7) * seconds, np.linspace(0, 1, 48) ** take.between(1, 2)
    spin = blend(wound, 1, take.between(2, 5))
    winding = drive.hum(take, winding_s, bend=spin, top_hz=blend(wound, 400, 6000))
    winding += dsp.level(thrust(take, winding_s, 0.2 + 0.7 * wound, size=size), take.between(-14, 1))
    winding += dsp.level(whine(take, winding_s, 8 * drive.hz * spin), take.between(-16, -4))
    gone_s = seconds - winding_s
    streak = dsp.flange(
        take, blast(take, 1.6 * gone_s, peak_hz=140), np.geomspace(0.0004, 0.012, 16), amount=take.between(0.1, 0.7)
    )
    zip_ = dsp.sweep(take, gone_s, [take.between(2000, 5000), 60], wave="saw", haste=5) * dsp.decay(take, gone_s)
    jump = dsp.saturate(
        dsp.mix(dsp.peak(streak), 0.7 * kick(take, gone_s, 34), dsp.peak(zip_, take.between(-16, -4))), 2
    )
    return rung_out(
        take, dsp.join(shaped(take, winding, blend(wound, 0.25, 1), take.between(-3, 3)), jump), 1.6, wet_db=-10
    )


@recipe(
    "spaceship",
    "arrive",
    verbs=["warp in", "jump in"],
    names=[f"{verb} {way}" for way in _JUMPS for verb in ("exit", "drop out of", "leave")]
    + [f"{way} {verb}" for way in _JUMPS for verb in ("exit", "arrival")]
    + ["warp in"],
    context=(*_ABOARD, *_JUMPS),
    rhythm=Once(),
    category="SCIShip",
)
def arrive(take: Take, *, size: Size = vary(0.35, 0.85)) -> Audio:
    """It drops out of a warp: a streak rushes in, stops with a boom, and the drive winds down."""
    seconds, drive = allotted(take, blend(size, 1.8, 3.4)), Field.drawn(take, blend(size, 90, 42))
    streak = dsp.flange(
        take, blast(take, take.between(0.2, 0.35) * seconds, peak_hz=400), [0.0004, 0.008], feedback=0.7
    )
    slowing_s, spin = 0.7 * seconds, 1 + take.between(2, 4) * np.geomspace(1, 0.02, 48)
    slowing = drive.hum(take, slowing_s, bend=spin, top_hz=700 * spin) + 0.3 * whine(
        take, slowing_s, 9 * drive.hz * spin
    )
    boom = dsp.saturate(dsp.mix(blast(take, slowing_s, peak_hz=90, top_hz=6000), kick(take, 0.6 * slowing_s, 34)), 2.5)
    stopped = dsp.mix(boom, shaped(take, slowing, levels([0, -7, -30]), -5))
    return rung_out(take, dsp.join(dsp.peak(dsp.reverse(streak), -3), stopped), 1.5, wet_db=-8)


@recipe(
    "spaceship",
    "explode",
    verbs=["explosion", "blow up", "destroy", "destruction", "crash", "break up", "detonate"],
    names=[*futuristic("explosion"), "space explosion", "plasma explosion", "energy explosion", "reactor explosion"],
    context=(*_ABOARD, "debris", "hull"),
    rhythm=Once(),
    category="EXPLDsgn",
)
def explode(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """The hull bursts, its tanks go up one after another, and the dying reactor howls through the fire."""
    seconds, peak_hz = take.around(blend(size, 2.4, 5.5)), take.around(blend(size, 170, 60), 0.15)
    tanks = [
        (take.between(0.02, 0.2) * seconds, 0.5 * blast(take, 0.4 * seconds, peak_hz=2 * peak_hz)) for _ in range(3)
    ]
    fire = dsp.scatter(take, seconds, [(0.0, blast(take, seconds, peak_hz=peak_hz, top_hz=11_000)), *tanks])
    fire = dsp.flange(take, fire, np.geomspace(0.001, 0.012, 16), amount=take.between(0, 0.25))
    reactor = whine(take, 0.6 * seconds, np.geomspace(take.between(900, 2500), 90, 24)) + arcing(
        take, 0.6 * seconds, 300
    )
    howl = dsp.peak(reactor * dsp.decay(take, 0.6 * seconds), take.between(-26, -16))
    hull = dsp.mix(0.3 * clunk(take, blend(size, 0.7, 2), ring=3), 0.5 * kick(take, 0.3 * seconds, 34))
    return rung_out(take, dsp.saturate(dsp.mix(fire, howl, hull), blend(effort, 2, 6)), 1.5, damping_hz=2000)


source(
    "hover craft",
    nouns=words(("hover car", "hovercar", "flying car", "hover vehicle", "landspeeder", "anti gravity engine"))
    | words(futuristic("vehicle", "car"), ("hover engine",))
    | words(("hover bike", "hoverbike", "speeder bike", "jet bike", "podracer"), size=0.3)
    | words(("hoverboard", "hover board", "hover drone", *futuristic("drone")), size=0.08)
    | words(("hover tank",), size=0.9),
    usual="hover",
    places=["direct"],
)


def _lifters(take: Take, seconds: float, spin: dsp.Curve, size: float) -> Audio:
    """Fields that push on the ground in quick pulses, a turbine, and the air that they drive out."""
    spin = dsp.unsteady(take, seconds, spin, rate_hz=1.2, depth_st=0.3)
    hum = Field.drawn(take, blend(size, 190, 55)).hum(take, seconds, bend=spin, top_hz=1400 * spin)
    turbine = whine(take, seconds, take.around(blend(size, 2400, 800), 0.2) * spin)
    pulses = dsp.flutter(take, seconds, take.around(blend(size, 34, 11), 0.25) * spin, depth=take.between(0.4, 0.8))
    downwash = air(take, seconds, blend(size, 1500, 450) * spin, q=0.8)
    return dsp.shape(hum + 0.5 * downwash, pulses) + dsp.level(turbine, take.between(-16, -7))


@recipe(
    "hover craft",
    "hover",
    verbs=["hum", "idle", "float", "fly", "drive", "cruise", "run", "whine"],
    context=_ABOARD,
    rhythm=Continuous(),
    category="SCIVeh",
)
def hover(take: Take, *, size: Size = vary(0.3, 0.7), throttle: Throttle = vary(0.2, 0.6)) -> Audio:
    """Its lifting fields flutter against the ground under a turbine's whine."""
    return _lifters(take, take.duration_s, blend(np.asarray(throttle), 0.7, 1.7), size)


@recipe("hover craft", "pass", verbs=[*_PASSING, "race"], context=_ABOARD, rhythm=Once(), category="SCIVeh")
def hover_past(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.8)) -> Audio:
    """A fluttering whine rushes up, and drops as it goes by."""
    seconds = allotted(take, blend(speed, 4.5, 1.5))
    nearness, doppler = _going_past(take, seconds, shift=blend(speed, 0.15, 0.45))
    wind = dsp.shape(air(take, seconds, 1300 * doppler, q=0.7), nearness)
    return _passing(take, _lifters(take, seconds, 1.5 * doppler, size) + wind, nearness)


@recipe(
    "flying saucer",
    "hover",
    nouns=["ufo", "alien saucer"],
    verbs=["hum", "fly", "warble", "whir", "idle", "spin", "float"],
    context=(*FUTURISTIC, "theremin"),
    rhythm=Continuous(),
    places=["direct"],
    category="SCIRetro",
)
def saucer(take: Take, *, size: Size = vary(0.25, 0.75), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The old films' saucer: a sliding, warbling note that chases its own echo, over a spinning hum."""
    seconds, turn_hz = take.duration_s, take.around(blend(speed, 3.5, 12), 0.15)
    turning = dsp.wobble(take, seconds, rate_hz=turn_hz, unevenness=0.04)
    slide_hz = dsp.unsteady(take, seconds, take.around(blend(size, 1300, 420), 0.15), rate_hz=0.5, depth_st=1.5)
    note = dsp.tone(
        take, seconds, dsp.shape(1 + take.between(0.04, 0.16) * turning, slide_hz), harmonics_db=(0, -13, -20)
    )
    echoing = dsp.pipe(take, note, delay_s=take.between(0.07, 0.16), feedback=0.5)
    hum = Field.drawn(take, blend(size, 130, 55)).hum(take, seconds, top_hz=700) + 0.3 * air(take, seconds, slide_hz)
    return dsp.level(echoing) + take.between(0.4, 0.9) * hum * (1 + 0.5 * turning)
