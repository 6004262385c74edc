"""Guns that fire energy: lasers, plasma, rails and torpedoes."""

from collections.abc import Callable, Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._fields import Field
from ._parts import (
    ENERGETIC,
    air,
    allotted,
    arcing,
    blast,
    bleep,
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

Bolt = Callable[[float, float], Audio]  # from its length in seconds and a ratio for its pitch

_FIRING = ["shoot", "shot", "blast", "zap", "burst", "discharge"]
_ARMS = {"pistol": 0.15, "gun": 0.4, "rifle": 0.45, "turret": 0.65, "cannon": 0.85}


def _arms(*kinds: str) -> dict[str, dict[str, float | str]]:
    return {f"{kind} {arm}": {"size": size} for kind in kinds for arm, size in _ARMS.items()}


source(
    "energy weapon",
    nouns=_arms("energy", "pulse", "sci fi", "scifi", "futuristic", "alien", "space", "photon", "blaster")
    | words(
        futuristic("weapon"),
        ("alien weapon", "energy bolt", "energy blast", "energy projectile", "disruptor", "sentry turret"),
    ),
    usual="fire",
    places=["direct"],
)
source(
    "laser",
    is_a="energy weapon",
    nouns=_arms("laser") | words(("laser gun", "blaster", "ray gun", "raygun", "phaser", "lazer", "laser bolt")),
)
source(
    "plasma gun",
    is_a="energy weapon",
    nouns=_arms("plasma", "ion") | words(("plasma", "plasma bolt", "plasma ball", "plasma weapon", "plasma launcher")),
)
source(
    "railgun",
    is_a="energy weapon",
    nouns=_arms("gauss", "rail") | words(("coilgun", "coil gun", "mass driver")),
    settings={"size": vary(0.5, 0.9)},
)


def _wire(take: Take, top_hz: float) -> Bolt:
    """Along a long taut wire the treble outruns the bass."""
    falling = np.linspace(1, take.between(2.5, 6), 128) ** -2.0
    strands, rasp = (1, take.between(1.02, 1.12), take.between(0.55, 0.8)), take.between(0.05, 0.6)

    def bolt(seconds: float, tune: float) -> Audio:
        pitch_hz = tune * top_hz * falling
        wire = dsp.mix(*(dsp.tone(take, seconds, apart * pitch_hz) for apart in strands))
        return wire + rasp * dsp.band(take, seconds, 1.5 * pitch_hz, q=4)

    return bolt


def _ray(take: Take, top_hz: float) -> Bolt:
    """A clangorous tone that is chopped into a buzz as it sinks."""
    falling = np.geomspace(0.35, take.between(0.05, 0.16), 32)
    ratio, index, chop_hz = take.choose(0.25, 0.5, 0.71, 1.41), take.between(1, 4), take.between(25, 90)

    def bolt(seconds: float, tune: float) -> Audio:
        ray = dsp.fm(take, seconds, tune * top_hz * falling, ratio=ratio, index=[index, 0.3])
        return dsp.ring_modulate(take, ray, [chop_hz, 0.6 * chop_hz], amount=0.4)

    return bolt


def _pulse(take: Take, top_hz: float) -> Bolt:
    """A sawtooth that dives at once, through a resonance that follows it down."""
    haste, wave, q = take.between(4, 9), take.choose("saw", "square"), take.between(2, 7)

    def bolt(seconds: float, tune: float) -> Audio:
        dive = dsp.sweep(take, seconds, [0.5 * tune * top_hz, 0.025 * top_hz], wave=wave, haste=haste)
        return dsp.lowpass(take, dive, tune * top_hz * np.geomspace(1.6, 0.05, 32), q=q)

    return bolt


@recipe(
    "energy weapon",
    "fire",
    verbs=_FIRING,
    names=["pew", "turret fire", "turret shot", "laser pulse", "energy discharge", "energy burst"],
    context=ENERGETIC,
    rhythm=Bouts(rate_hz=(2.5, 5), events=(2, 4), rest_s=(0.3, 0.8)),
    category="LASRGun",
)
def fire(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A falling chirp over a thump: a tap on a taut wire, a buzzing ray, or a pulse too quick to be a note."""
    bolt = take.choose(_wire, _wire, _ray, _pulse)(take, take.around(blend(size, 8000, 3500), 0.2))
    length_s = take.around(blend(size, 0.14, 0.5), 0.25)
    echo_s = take.between(0.05, 0.16) * length_s  # any later, and it would hide the chirp's fall
    while True:
        chirp = shaped(take, bolt(length_s, take.around(1, 0.07)), levels([0, -4, -14, -40]))
        muzzle = dsp.mix(dsp.burst(take, 0.05, (800, 10_000)), kick(take, 0.5 * length_s, blend(size, 110, 50)))
        shot = dsp.saturate(dsp.mix(chirp, dsp.peak(muzzle, blend(effort, -16, -1))), blend(effort, 0.8, 3))
        yield dsp.reverberate(take, dsp.delay(take, shot, echo_s, feedback=0.25, wet_db=-12), length_s, wet_db=-19)


@recipe(
    "plasma gun",
    "fire",
    verbs=[*_FIRING, "launch"],
    context=ENERGETIC,
    rhythm=Bouts(rate_hz=(2, 4.5), events=(1, 4), rest_s=(0.6, 1.2)),
    category="SCIWeap",
)
def plasma(take: Take, *, size: Size = vary(0.3, 0.75), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A gob of hot gas is spat out with a thud, and its buzz sinks as it cools."""
    length_s, first_hz = take.around(blend(size, 0.4, 1.2), 0.2), take.around(blend(size, 3600, 1900), 0.3)
    haste, buzz_hz, gas_db = take.between(3, 14), take.between(35, 110), take.choose(-20, -8, 4)
    while True:
        path_hz = take.around(first_hz, 0.08) * blend(np.exp(-haste * np.linspace(0, 1, 96)), 0.05, 1)
        core = dsp.ring_modulate(take, dsp.sawtooth(take, length_s, path_hz, jitter=0.02), buzz_hz, amount=0.3)
        core = dsp.lowpass(take, core, 7 * path_hz) + dsp.tone(take, length_s, path_hz)
        core = dsp.peak(core * dsp.decay(take, length_s, t60_s=1.3 * length_s))
        gas = dsp.flange(take, blast(take, length_s, peak_hz=first_hz / 3, top_hz=12_000), 1 / path_hz, feedback=0.6)
        sparks = dsp.peak(arcing(take, length_s) * dsp.decay(take, length_s), -20)
        gob = dsp.mix(dsp.fade(take, core, in_s=0), dsp.peak(gas, gas_db), sparks, 0.5 * kick(take, 0.5 * length_s, 55))
        yield dsp.reverberate(take, dsp.saturate(gob, blend(effort, 0.8, 3)), 0.7, wet_db=-17)


@recipe("railgun", "fire", verbs=_FIRING, context=ENERGETIC, rhythm=Spaced(gap_s=(0.6, 1.4)), category="SCIWeap")
def railgun(take: Take, *, size: Size = vary(0.4, 0.9), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """The coils shriek for an instant, the slug cracks out, and the rails ring beside its trail."""
    rails = dsp.body(take, "metal", "bar", length_m=blend(size, 0.5, 1.3), damping=0.45, count=16)
    coil_hz, winding_s = take.around(blend(size, 4500, 2200), 0.2), take.between(0.04, 0.16)
    comb = take.between(0.2, 0.85) * take.choose(1, -1)
    while True:
        seconds = take.around(blend(size, 0.8, 1.6))
        coils = shaped(take, whine(take, winding_s, [0.2 * coil_hz, coil_hz]), [0.3, 1], -12)
        trail = dsp.flange(
            take, blast(take, seconds, peak_hz=500, top_hz=12_000), [0.0003, 0.002, 0.005], feedback=comb
        )
        crack = dsp.mix(dsp.burst(take, 0.05, (500, 13_000), attack_s=0.0002), kick(take, 0.45, blend(size, 65, 38)))
        ring = dsp.peak(dsp.hit(take, rails, 4, by="rod"), take.between(-14, -8))
        sparks = dsp.peak(arcing(take, seconds, [900, 30]) * dsp.decay(take, seconds), -12)
        shot = dsp.saturate(dsp.mix(crack, dsp.peak(trail, -3), ring, sparks), blend(effort, 1.5, 6))
        yield dsp.reverberate(take, dsp.join(coils, shot), 1.3, wet_db=-12, damping_hz=3000)


@recipe(
    "energy weapon",
    "charge",
    verbs=["charge up", "power up", "spin up", "wind up", "warm up", "prime", "arm", "overcharge"],
    names=[
        "weapon charge",
        "weapon charge up",
        "charge shot",
        "energy charge",
        "projectile charge",
        "capacitor charge",
        "charge up",
    ],
    context=ENERGETIC,
    rhythm=Once(),
    category="SCIWeap",
)
def charge(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Capacitors whine upwards over a hum that throbs ever faster, until sparks leak out."""
    seconds, field = allotted(take, blend(speed, 4, 0.8)), Field.drawn(take, blend(size, 110, 45))
    full = np.linspace(0, 1, 64) ** take.between(0.5, 1.4)
    hum = field.hum(take, seconds, bend=blend(full, 1, take.between(2, 4.5)), top_hz=blend(full, 400, 6000))
    capacitors = whine(take, seconds, take.around(blend(size, 600, 250), 0.25) * blend(full, 1, 9))
    throb = dsp.flutter(take, seconds, blend(full, 4, take.between(20, 45)), depth=take.between(0.2, 0.8))
    leaks = dsp.shape(arcing(take, seconds), 0.35 * full**4)
    rising = shaped(take, dsp.shape(hum + take.between(0.4, 1) * capacitors, throb) + leaks, blend(full, 0.12, 1))
    return rung_out(take, dsp.mix(0.2 * clunk(take, 0.15), rising), 0.5, wet_db=-13)


@recipe(
    "energy weapon",
    "hit",
    verbs=["impact", "strike", "ricochet", "scorch", "splash"],
    names=["energy impact", "energy hit", "hit energy", "sci fi impact", "hull hit", "hull impact"],
    context=(*ENERGETIC, "hull", "wall", "target", "sizzle", "armor"),
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    category="LASRImpt",
)
def hit(take: Take, *, size: Size = vary(0.25, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A bolt bursts with a zap, a clang of plating or a dull flash, and the scorched spot sizzles."""
    plating = dsp.body(take, "metal", "plate", length_m=blend(size, 0.3, 0.9), damping=0.8, count=36)
    zap_hz, (zap_db, plating_db) = (
        take.around(blend(size, 4500, 1800), 0.25),
        take.choose((0, -14), (-14, 3), (-12, -14)),
    )
    while True:
        seconds = take.around(blend(size, 0.35, 1.0), 0.15)
        zap = dsp.sweep(take, 0.4 * seconds, [take.around(zap_hz, 0.15), 120], wave="square", haste=4)
        burst = dsp.mix(
            0.7 * blast(take, 0.5 * seconds, peak_hz=zap_hz / 6),
            dsp.peak(zap * dsp.decay(take, 0.4 * seconds, t60_s=0.6 * seconds), zap_db),
        )
        struck = dsp.mix(burst, dsp.peak(dsp.hit(take, plating, 3), plating_db), 0.6 * kick(take, 0.3 * seconds, 65))
        sizzle = shaped(take, arcing(take, seconds, [3000, 200]), levels([-3, 0, -12, -34]), take.between(-10, -3))
        yield dsp.reverberate(take, dsp.mix(dsp.saturate(struck, blend(effort, 1, 5)), sizzle), 0.6, wet_db=-14)


@recipe(
    "energy weapon",
    "overheat",
    verbs=["vent", "cool down", "cooldown", "jam"],
    names=["weapon overheat", "heat vent", "heat sink vent"],
    context=(*ENERGETIC, "steam"),
    rhythm=Once(),
    category="SCIWeap",
)
def overheat(take: Take, *, size: Size = vary(0.25, 0.7)) -> Audio:
    """A warning chirps, a flap springs open, and coolant hisses out while the coils run down."""
    seconds, warning_hz = allotted(take, blend(size, 1.1, 2.2)), take.between(1500, 2800)
    chirps = [dsp.fit(take, bleep(take, 0.05, warning_hz), 0.085) for _ in range(take.integer(2, 4))]
    coils = shaped(take, whine(take, seconds, np.geomspace(warning_hz, 200, 16)), levels([0, -8, -30]), -12)
    venting = dsp.mix(0.6 * clunk(take, blend(size, 0.1, 0.3)), vent(take, seconds, blend(size, 6000, 3000)), coils)
    return rung_out(take, dsp.mix(0.3 * dsp.join(*chirps), dsp.after(take, 0.1 * seconds, venting)), 0.4, wet_db=-16)


@recipe(
    "energy weapon",
    "reload",
    verbs=["load", "recharge", "equip"],
    names=["energy cell insert", "power cell insert", "energy cell reload"],
    context=(*ENERGETIC, "cell", "battery"),
    rhythm=Once(),
    category="SCIMech",
)
def reload(take: Take, *, size: Size = vary(0.25, 0.7), speed: Speed = vary(0.35, 0.7)) -> Audio:
    """The spent cell pops out with a puff, a new one locks in, and the gun whines back to life."""
    seconds, cell_m, ready_hz = (
        allotted(take, blend(speed, 1.9, 0.8)),
        blend(size, 0.08, 0.25),
        take.between(1800, 3600),
    )
    ejected = dsp.mix(0.6 * clunk(take, cell_m, ring=0.5), 0.35 * vent(take, 0.25 * seconds, 4500))
    waking = shaped(take, whine(take, 0.45 * seconds, ready_hz * np.array([0.15, 0.6, 0.9, 1])), [0.5, 1, 0.4], -11)
    locked = dsp.mix(clunk(take, 1.3 * cell_m, ring=0.5), dsp.join(waking, 0.2 * bleep(take, 0.07, ready_hz)))
    return rung_out(take, dsp.mix(ejected, dsp.after(take, take.between(0.35, 0.5) * seconds, locked)), 0.3, wet_db=-18)


@recipe(
    "space torpedo",
    "launch",
    nouns=[f"{kind} torpedo" for kind in ("photon", "proton", "plasma", "quantum", "energy")]
    + ["torpedo", "space missile", *futuristic("missile", "torpedo")],
    verbs=["fire", "shoot", "fly", "shot"],
    context=(*ENERGETIC, "tube"),
    rhythm=Spaced(gap_s=(0.6, 1.5)),
    places=["direct"],
    category="SCIWeap",
)
def torpedo(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The tube thumps or twangs, and a throbbing drive or a rocket dwindles into the distance."""
    tube_s, throb_hz, motor_db = take.between(0.02, 0.09), take.between(7, 20), take.between(-12, 3)
    twang_hz, index, burn = take.around(blend(size, 1800, 700), 0.3), take.between(0.5, 3), take.choose(0.05, 0.4, 2.5)
    drive, twang_db = Field.drawn(take, blend(size, 110, 45)), take.choose(0, -6, -18)
    while True:
        seconds, away = take.around(blend(speed, 2.8, 1.1)), np.geomspace(1, 0.45, 32)
        falling_hz = take.around(twang_hz, 0.06) * blend(np.geomspace(1, 0.02, 64), 0.08, 1)
        twang = dsp.fm(take, 0.6, falling_hz, ratio=1.41, index=[index, 0]) * dsp.decay(take, 0.6, t60_s=0.8)
        thump = dsp.mix(0.5 * blast(take, 0.2, peak_hz=400), 0.7 * kick(take, 0.5, 45))
        puff = dsp.mix(dsp.peak(dsp.fade(take, twang, in_s=0), twang_db), thump)
        tube = dsp.delay(take, puff, tube_s, feedback=0.4, damping_hz=1500)
        motor = drive.hum(take, seconds, bend=away, top_hz=700 * away) + burn * air(take, seconds, 1100 * away, q=2)
        throbbing = dsp.shape(motor, dsp.flutter(take, seconds, throb_hz * away, depth=0.5))
        leaving = shaped(take, throbbing, levels([-14, 0, -12, -36], [0, 0.15, 0.5, 1]), motor_db)
        yield dsp.reverberate(take, dsp.mix(dsp.peak(tube), leaving), 1.3, wet_db=-12, damping_hz=2000)
