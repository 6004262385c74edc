"""Spaceships under their own engines."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Speed, Take, recipe, source, vary

from ._fields import Field
from ._flight import ABOARD, PASSING, Throttle, engines, going_past, passing
from ._parts import (
    ENERGETIC,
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
    vent,
    whine,
    words,
)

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


@recipe(
    "spaceship",
    "hum",
    verbs=words(("idle", "drone", "hover", "throb"), throttle=0.2)
    | words(("fly", "cruise", "rumble", "run"))
    | words(("roar", "thrust"), throttle=0.9),
    context=ABOARD,
    rhythm=Continuous(),
    category="SCIShip",
)
def hum(take: Take, *, size: Size = vary(0.35, 0.85), throttle: Throttle = vary(0.2, 0.55)) -> Audio:
    """A reactor's beating hum, thin turbines and the low roar of its jets."""
    return dsp.shape(engines(take, take.duration_s, throttle, size=size), blend(np.asarray(throttle), 0.35, 1))


@recipe("spaceship", "pass", verbs=PASSING, context=ABOARD, rhythm=Once(), category="SCIShip")
def pass_(take: Take, *, size: Size = vary(0.2, 0.75), speed: Speed = vary(0.35, 0.8)) -> Audio:
    """Its engines scream nearer, drop in pitch as it goes by, and leave a roar behind."""
    seconds = allotted(take, blend(speed, 5, 1.6) * blend(size, 0.8, 1.4))
    nearness, doppler = going_past(take, seconds, shift=blend(speed, 0.18, 0.5))
    howl_hz = take.around(blend(size, 900, 260), 0.2) * doppler
    howl = dsp.level(dsp.bands(take, dsp.white(take, seconds), [howl_hz, 1.6 * howl_hz, 2.7 * howl_hz], q=14))
    craft = engines(take, seconds, 0.9, size=size, doppler=doppler) + take.between(0.2, 0.8) * howl
    return passing(take, craft, nearness)


@recipe(
    "spaceship",
    "take off",
    verbs=["takeoff", "launch", "lift off", "liftoff", "blast off", "depart", "ascend", "undock", "accelerate"],
    context=(*ABOARD, "hangar", "pad"),
    rhythm=Once(),
    category="SCIShip",
)
def take_off(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """The turbines wind up, the jets light with a thud and shake the ground, and the roar climbs away."""
    seconds, lights_at = allotted(take, blend(size, 3, 7)), take.between(0.03, 0.28)
    at = [0, lights_at, lights_at + 0.1, 0.65, 1]
    power, spool = (
        dsp.glide([0.1, 0.4, blend(effort, 0.55, 0.85), 0.9, 0.8], at),
        np.geomspace(0.7, take.between(1.2, 2), 16),
    )
    sound = engines(take, seconds, power, size=size, doppler=spool)
    climbing = dsp.flange(
        take, sound, dsp.glide([0.008, 0.008, 0.007, 0.003, 0.001], at), feedback=0, amount=take.between(0, 0.3)
    )
    ground = dsp.level(dsp.noise(take, seconds, {30: 0, 140: 0, 300: -18}), take.between(4, 10))
    leaving = dsp.lowpass(take, climbing + ground, dsp.glide([12_000, 12_000, 12_000, 4000, 500], at))
    lighting = dsp.after(
        take, lights_at * seconds, dsp.peak(blast(take, 0.9, peak_hz=60, top_hz=900), take.between(-14, -3))
    )
    return rung_out(take, dsp.mix(shaped(take, leaving, levels([-14, -6, 0, -3, -24], at)), lighting), 1.2)


@recipe(
    "spaceship",
    "land",
    verbs=["touch down", "touchdown", "descend", "dock", "set down"],
    context=(*ABOARD, "hangar", "pad", "landing gear"),
    rhythm=Once(),
    category="SCIShip",
)
def land(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """It brakes on its jets, settles on its legs with a clunk, and winds down with a sigh."""
    seconds, down_at = allotted(take, blend(size, 3.2, 7)), take.between(0.3, 0.55)
    at = [0, down_at - 0.15, down_at, down_at + 0.1, 1]
    power = dsp.glide([0.6, 0.9, 0.7, 0.25, 0], at)
    sound = engines(take, seconds, power, size=size, doppler=dsp.glide([1.3, 1.05, 1, 0.9, 0.4], at))
    legs = dsp.mix(clunk(take, blend(size, 0.4, 1.1), ring=2), 0.6 * kick(take, 0.5, 40))
    sigh = dsp.after(
        take,
        0.08 * seconds,
        take.between(0.08, 0.25) * vent(take, 0.4 * seconds, take.between(2200, 4500), opening_s=0.06),
    )
    settling = dsp.after(take, down_at * seconds, dsp.mix(dsp.peak(legs, blend(effort, -2, 8)), sigh))
    return rung_out(take, dsp.mix(shaped(take, sound, levels([-8, 0, -2, -8, -26], at)), settling), 1.0)


@recipe(
    "spaceship",
    "boost",
    verbs=["afterburner", "dash", "burn"],
    names=["thruster", "thruster burst", "thruster boost", "jetpack", "jet pack", "rocket boost", "engine boost"],
    context=ABOARD,
    rhythm=Once(),
    category="SCIShip",
)
def boost(take: Take, *, size: Size = vary(0.15, 0.6), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """A valve cracks open, and a jet barks, roars for a moment and is cut."""
    seconds, at = allotted(take, blend(size, 0.8, 2.2)), [0, 0.08, 0.65, 1]
    power = blend(effort, 0.7, 1.15) * dsp.glide([0.6, 1, 0.9, 0.3], at)
    jet = engines(take, seconds, power, size=size, doppler=[0.8, 1.15, 1.2]) + 0.25 * air(take, seconds, 2500 * power)
    bark = dsp.mix(blast(take, 0.3, peak_hz=blend(size, 400, 120)), 0.5 * kick(take, 0.3, 55))
    return rung_out(take, dsp.mix(0.6 * bark, shaped(take, jet, levels([-6, 0, -3, -34], at))), 0.7, wet_db=-14)


@recipe(
    "spaceship",
    "explode",
    verbs=["explosion", "blow up", "destroy", "destruction", "crash", "break up", "detonate"],
    names=[
        *futuristic("explosion"),
        "space explosion",
        "plasma grenade",
        "plasma explosion",
        "energy explosion",
        "reactor explosion",
    ],
    context=(*ABOARD, "debris", "hull"),
    rhythm=Once(),
    category="EXPLDsgn",
)
def explode(take: Take, *, size: Size = vary(0.35, 0.85), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """The hull bursts, its tanks go up one after another, and the dying reactor howls through the fire."""
    seconds, peak_hz = take.around(blend(size, 2.4, 5.5)), take.around(blend(size, 170, 60), 0.15)
    tanks = [
        (take.between(0.02, 0.35) * seconds, 0.5 * blast(take, 0.4 * seconds, peak_hz=2 * peak_hz))
        for _ in range(take.choose(1, 3, 6))
    ]
    fire = dsp.scatter(take, seconds, [(0.0, blast(take, seconds, peak_hz=peak_hz)), *tanks])
    fire = dsp.flange(take, fire, np.geomspace(0.001, 0.012, 16), amount=take.between(0, 0.25))
    reactor = whine(take, 0.6 * seconds, np.geomspace(take.between(900, 2500), 90, 24)) + arcing(
        take, 0.6 * seconds, 300
    )
    howl = dsp.peak(reactor * dsp.decay(take, 0.6 * seconds), take.choose(-30, -18, -4))
    hull = dsp.mix(0.3 * clunk(take, blend(size, 0.7, 2), ring=3), 0.5 * kick(take, 0.3 * seconds, 34))
    wreck = dsp.saturate(dsp.mix(fire, howl, hull), blend(effort, 2, 6))
    # Some first fall in on themselves.
    collapse = dsp.reverse(dsp.mix(blast(take, take.between(0.3, 0.6), peak_hz=900), howl[: take.samples(0.3)]))
    lead_in = [0.5 * dsp.peak(collapse)] if take.chance(0.3) and take.duration_s > 2 else []
    return rung_out(take, dsp.join(*lead_in, wreck), 1.5, damping_hz=2000)


@recipe(
    "spaceship",
    "start",
    verbs=["start up", "startup", "power up", "power on", "ignite", "ignition", "warm up"],
    context=ABOARD,
    rhythm=Once(),
    category="SCIShip",
)
def start(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A relay slams, the turbines spin up from rest, and the jets catch and settle."""
    seconds, at = allotted(take, blend(speed, 5, 2)), [0, take.between(0.35, 0.5), 0.6, 0.8, 1]
    spin = dsp.glide([0.15, 0.9, 1.05, 1, 1], at)
    waking = engines(take, seconds, dsp.glide([0, 0.2, 0.7, 0.4, 0.35], at), size=size, doppler=spin)
    catching = dsp.after(take, at[1] * seconds, 0.6 * blast(take, 0.7, peak_hz=70, top_hz=1500))
    relay = 0.5 * clunk(take, blend(size, 0.3, 1), ring=2)
    return rung_out(take, dsp.mix(relay, catching, shaped(take, waking, levels([-20, -7, 0, -4, -26], at))), 1.0)


@recipe(
    "spaceship",
    "shut down",
    verbs=["shutdown", "power down", "power off", "spin down", "stall"],
    context=ABOARD,
    rhythm=Once(),
    category="SCIShip",
)
def shut_down(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The jets are cut, and the turbines and the hum coast down to nothing."""
    seconds, at = allotted(take, blend(speed, 5, 2)), [0, 0.12, 0.3, 1]
    spin = dsp.glide([1, 1, 0.75, take.between(0.12, 0.3)], at)
    coasting = engines(take, seconds, dsp.glide([0.55, 0.55, 0.15, 0], at), size=size, doppler=spin)
    valve = dsp.after(
        take, at[1] * seconds, dsp.mix(0.5 * clunk(take, blend(size, 0.3, 1)), 0.12 * vent(take, 0.6, 3000))
    )
    return rung_out(take, dsp.mix(valve, shaped(take, coasting, levels([-2, 0, -6, -34], at))), 1.0)


@recipe(
    "energy whoosh",
    "pass",
    nouns=[*futuristic("whoosh", "swoosh", "flyby", "transition"), "laser flyby", "laser whoosh", "plasma whoosh"],
    verbs=PASSING,
    context=ENERGETIC,
    rhythm=Once(),
    places=["direct"],
    category="DSGNWhsh",
)
def whoosh(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.75)) -> Audio:
    """A knot of energy buzzes past in a rush of air."""
    seconds = allotted(take, blend(speed, 2.2, 0.5))
    nearness, doppler = going_past(take, seconds, shift=take.between(0.3, 0.6))
    knot = Field.drawn(take, blend(size, 420, 90)).hum(take, seconds, bend=doppler, top_hz=5000)
    buzzing = dsp.shape(knot, dsp.flutter(take, seconds, take.between(15, 50) * doppler, depth=take.between(0, 0.8)))
    return passing(
        take, buzzing + take.between(0.4, 1.4) * air(take, seconds, blend(size, 2000, 600) * doppler, q=2), nearness
    )
