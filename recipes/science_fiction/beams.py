"""Energy that is let out steadily or all at once: beams, shock waves and teleporters."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._fields import BUZZING, Field
from ._parts import (
    ENERGETIC,
    air,
    allotted,
    arcing,
    blast,
    featuring,
    futuristic,
    kick,
    levels,
    rung_out,
    shaped,
    whine,
)

source(
    "laser beam",
    nouns=[f"{kind} beam" for kind in ("energy", "plasma", "ion", "particle", "phaser", "death", "sci fi", "mining")]
    + [
        "beam weapon",
        "beam cannon",
        "death ray",
        "heat ray",
        "mining laser",
        "cutting laser",
        "laser cutter",
        "plasma cutter",
    ],
    usual="fire",
    places=["direct"],
)


def _beam(take: Take, seconds: float, bend: dsp.Curve, *, size: float, effort: float) -> Audio:
    """A hard buzz, the thin note of its focus, and the air frying along it."""
    field = Field.drawn(take, blend(size, 170, 55), (*BUZZING, *BUZZING, "plasma", "crystal"))
    buzz = field.hum(take, seconds, bend=bend, top_hz=take.around(blend(effort, 1300, 5000), 0.2))
    focus = whine(take, seconds, take.integer(7, 16) * field.hz * np.asarray(bend))
    core = dsp.saturate(buzz + dsp.level(focus, take.between(-20, -9)), blend(effort, 1, 5))
    return dsp.level(core) + dsp.level(arcing(take, seconds, 2500), blend(effort, -36, -16))


@recipe(
    "laser beam",
    "hum",
    verbs=["buzz", "sustain", "burn", "cut", "drone", "sizzle", "hold"],
    names=["laser hum", "laser grid", "laser fence", "continuous laser"],
    context=ENERGETIC,
    rhythm=Continuous(),
    category="LASRBeam",
)
def hum(take: Take, *, size: Size = vary(0.25, 0.8), effort: Effort = vary(0.25, 0.75)) -> Audio:
    """A steady, hard buzz, with the air frying along it."""
    return _beam(take, take.duration_s, 1.0, size=size, effort=effort)


@recipe(
    "laser beam",
    "fire",
    verbs=["shoot", "blast", "shot", "zap", "attack", "sweep"],
    context=ENERGETIC,
    rhythm=Once(),
    category="LASRBeam",
)
def fire(take: Take, *, size: Size = vary(0.25, 0.8), effort: Effort = vary(0.5, 0.9)) -> Audio:
    """It strikes with a zap, burns for a while, and sags as it is cut off."""
    seconds = allotted(take, blend(size, 1.0, 2.6))
    bend = dsp.glide([take.between(2, 4), 1, take.between(0.95, 1.15), 0.35], [0, 0.06, 0.85, 1], ease=0.04)
    burning = shaped(
        take, _beam(take, seconds, bend, size=size, effort=effort), levels([0, -2, -3, -30], [0, 0.1, 0.85, 1])
    )
    strike = dsp.mix(blast(take, 0.3, peak_hz=900), kick(take, 0.35, blend(size, 80, 42)))
    return rung_out(take, dsp.mix(burning, dsp.peak(strike, -2)), 0.8)


@recipe(
    "tractor beam",
    "hum",
    nouns=["gravity beam", "abduction beam", "gravity gun", "gravity field", "stasis field", "anti gravity field"],
    verbs=["pull", "pulse", "throb", "engage", "activate", "hold", "lift"],
    context=ENERGETIC,
    rhythm=Continuous(),
    places=["direct"],
    category="SCIEnrg",
)
def tractor(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.25, 0.7)) -> Audio:
    """A deep hum or a hollow rush, down which waves of force run one after another."""
    seconds, field = take.duration_s, Field.drawn(take, blend(size, 110, 42))
    waves = dsp.wobble(take, seconds, rate_hz=take.around(blend(speed, 1.5, 9), 0.2), unevenness=0.02)
    rush = dsp.noise(take, seconds, {40: 0, 150: 0, take.between(500, 1600): -take.between(6, 18), 7000: -42})
    hollow = dsp.flange(take, rush, (1 + 0.25 * waves) / (4 * field.hz), amount=take.between(0.1, 0.5))
    hum = field.hum(take, seconds, bend=1 + 0.02 * waves[::64], top_hz=6 * field.hz)
    return (featuring(take, hollow, hum) + 0.5 * hum) * (1 + take.between(0.05, 0.5) * waves)


@recipe(
    "shock wave",
    "spread",
    nouns=[
        "shockwave",
        "energy wave",
        "energy shock wave",
        "energy shockwave",
        "blast wave",
        "energy pulse",
        "sonic pulse",
        "sonic blast",
        "force push",
        "force wave",
        "gravity pulse",
    ],
    verbs=["blast", "burst", "explode", "expand", "ripple", "hit", "release"],
    context=ENERGETIC,
    rhythm=Spaced(gap_s=(0.8, 1.8)),
    places=["direct"],
    category="SCIImpt",
)
def shock_wave(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A thud, and a wall of air or of energy that shudders more slowly as it widens."""
    ripple_hz, comb = take.between(18, 45), take.between(0, 0.3)
    field, charge = Field.drawn(take, blend(size, 330, 130)), take.choose(0.1, 0.3, 0.6)
    weight = take.between(0.1, 0.4)
    while True:
        seconds, widening = take.around(blend(size, 1.0, 2.4)), np.geomspace(1, 0.25, 32)
        wall = dsp.noise(take, seconds, {35: 0, blend(size, 1000, 400): 0, 5000: -16})
        wall = dsp.flange(
            take,
            dsp.lowpass(take, dsp.lowpass(take, wall, 2500), blend(effort, 1500, 4000) * widening**0.5),
            0.002 / widening,
            amount=comb,
            feedback=0.3,
        )
        wall = dsp.level(wall) + charge * field.hum(take, seconds, top_hz=3500 * widening**2)
        shudder = dsp.flutter(take, seconds, ripple_hz * widening, depth=0.65, unevenness=0.35)
        spreading = shaped(take, dsp.shape(wall, shudder), levels([-6, 0, -3, -22], [0, 0.1, 0.7, 1]))
        thud = weight * dsp.mix(kick(take, 0.6 * seconds, blend(size, 55, 32)), 0.7 * blast(take, 0.2, peak_hz=400))
        yield dsp.reverberate(take, dsp.saturate(dsp.mix(spreading, thud), blend(effort, 1, 3)), 1.0, wet_db=-12)


@recipe(
    "emp",
    "burst",
    nouns=["electromagnetic pulse", "emp grenade", "ion pulse", "stun pulse", "ion grenade"],
    verbs=["blast", "explode", "explosion", "detonate", "pulse", "hit"],
    context=ENERGETIC,
    rhythm=Once(),
    places=["direct"],
    category="SCIImpt",
)
def emp(take: Take, *, size: Size = vary(0.3, 0.8)) -> Audio:
    """A chirp, a dull concussion, and everything electric sputtering out."""
    seconds, field = allotted(take, blend(size, 1.2, 2.6)), Field.drawn(take, blend(size, 240, 110))
    chirp = shaped(take, whine(take, 0.1 * seconds, [600, 1800, 7000]), [0.2, 1], -10)
    dying = field.hum(take, seconds, bend=np.geomspace(1, 0.15, 16), top_hz=np.geomspace(7000, 200, 16))
    sputter = dsp.crush(take, arcing(take, seconds, [2500, 200, 20]), bits=5, rate_hz=[12_000, 2500])
    failing = shaped(take, dying + 0.6 * dsp.level(sputter), levels([0, -8, -18, -40]), -3)
    concussion = dsp.mix(kick(take, 0.9, 36), 0.7 * blast(take, 0.6, peak_hz=150, top_hz=5000))
    return rung_out(take, dsp.join(chirp, dsp.mix(concussion, failing)), 1.2)


@recipe(
    "teleporter",
    "beam",
    nouns=[*futuristic("teleport", "teleporter", "teleportation"), "transporter beam", "teleport pad", "teleport beam"],
    verbs=["activate", "energize", "teleport", "transport", "materialize", "dematerialize", "engage"],
    names=["beam me up", "dematerialize", "materialize", "materialization"],
    context=ENERGETIC,
    rhythm=Once(),
    places=["direct"],
    category="SCIMach",
)
def teleporter(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.8)) -> Audio:
    """Warbling tones or a hiss climb out of a hum through a shower of particles, and thin to nothing."""
    seconds, field = allotted(take, blend(speed, 2.8, 0.8)), Field.drawn(take, blend(size, 140, 60))
    climb, cluster_hz = (
        np.geomspace(1, blend(take.between(0, 1), 1.05, 2.4), 16),
        take.around(blend(size, 1300, 600), 0.2),
    )
    warbles = (
        dsp.wobble(take, seconds, rate_hz=take.between(7, 22), unevenness=0.25) for _ in range(take.integer(2, 5))
    )
    cluster = dsp.mix(
        *(dsp.tone(take, seconds, dsp.shape(1 + 0.05 * w, take.around(cluster_hz, 0.2) * climb)) for w in warbles)
    )
    particles = dsp.particles(take, seconds, [100, 900, 200], hz=(2500, 10_000), t60_s=0.04, partials=1)
    hiss = dsp.flange(
        take, air(take, seconds, 2 * cluster_hz * climb, q=0.6), [0.006, 0.0006], amount=take.between(0, 0.6)
    )
    beam = featuring(take, cluster, hiss) + dsp.level(field.hum(take, seconds, bend=climb), take.between(-24, -9))
    beam += take.choose(0, 0.1, 0.6) * particles
    return rung_out(take, shaped(take, beam, levels([-18, 0, -2, -26], [0, 0.2, 0.7, 1])), 0.8, damping_hz=8000)


@recipe(
    "cloaking device",
    "engage",
    nouns=["cloaking field", "active camouflage", "stealth field", "optical camouflage"],
    verbs=["activate", "cloak", "turn on", "disengage", "deactivate"],
    names=["cloaking", "decloak", "uncloak", "cloak on", "cloak off", "cloak activate", "cloak engage", "phase shift"],
    context=ENERGETIC,
    rhythm=Once(),
    places=["direct"],
    category="SCIEnrg",
)
def cloak(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A hum ripples, turns hollow and glassy, and is swallowed."""
    seconds, field = allotted(take, blend(speed, 2.2, 0.7)), Field.drawn(take, blend(size, 190, 70))
    solid = field.hum(take, seconds, bend=[1, 0.95, 0.7], top_hz=[6000, 2500, 500]) + 0.6 * dsp.band(
        take, seconds, 3500
    )
    glassy = dsp.ring_modulate(take, solid, np.geomspace(8, take.between(500, 1400), 32), amount=[0.3, 1])
    hollow = dsp.flange(take, glassy, np.geomspace(0.0004, 0.01, 16), feedback=-0.85)
    return rung_out(take, shaped(take, hollow, levels([-14, 0, -9, -36], [0, 0.15, 0.6, 1])), 0.8, wet_db=-6)
