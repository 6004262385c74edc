"""Coming and going by magic: portals, teleports, summonings and puffs of smoke."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Speed, Take, recipe, source, vary

from ._elements import ELEMENTS, Element, Signature
from ._layers import afterglow, allotted, arch, choir, glitter, halo, notes_hz, rush, shaped, swirl, thump
from ._words import ELEMENTAL, MAGICAL, SPARKLING, meaning

Way = Annotated[str, Choice(("departure", "arrival"), "which end of the journey is heard")]

source(
    "portal",
    nouns=["magic portal", "wormhole", "dimensional rift", "magic gate", "void rift", "energy vortex", "magic vortex"],
    places=["direct"],
)


def _vortex(take: Take, own: Signature, element: str, seconds: float, width: Audio) -> Audio:
    """A whirlpool of wind, a deep beating note and a singing rim. It turns faster as `width` nears 1."""
    throat_hz = own.tune * blend(width, 36, 80)
    throat = dsp.mix(*(dsp.sawtooth(take, seconds, throat_hz * apart) for apart in (1, 1.015, 1.5)))
    depths = dsp.level(dsp.lowpass(take, throat, 6 * throat_hz, q=2))
    wind = rush(take, seconds, take.between(4, 10) * throat_hz, q=2.5)
    rim = halo(take, seconds, notes_hz(330 * own.tune, own.dark_chord), bend=blend(width, 0.5, 1), breath=0.1)
    # Raw magic is what the rest is made of already, but any other element must be plain.
    stuff = dsp.level(ELEMENTS[element].flow(take, own, seconds, 0.6 * width), -20 if element == "arcane" else -6)
    whirl = 0.3 * depths + own.balance.of(wind, depths, rim) + stuff
    return swirl(take, whirl, 0.08 * own.flicker_hz * blend(width, 0.3, 1), comb=0.1 + 0.7 * own.hollow)


@recipe(
    "portal",
    "open",
    verbs=["appear", "activate", "form", "spawn", "tear open", "summon"],
    names=["rift open", "rift opening"],
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGSpel",
)
def open_(take: Take, *, element: Element = "arcane", size: Size = vary(0.35, 0.85)) -> Audio:
    """The air tears, and the tear winds out into a whirlpool."""
    own, seconds, tears_at = Signature.drawn(take, size), allotted(take, blend(size, 1.7, 3)), take.between(0.15, 0.4)
    width = dsp.glide([0, 0.6, 1.2, 1], [0, tears_at, tears_at + 0.25, 1])
    widening = shaped(take, _vortex(take, own, element, seconds, width), arch(tears_at + 0.15, rise_db=24, fall_db=26))
    tear = dsp.mix(dsp.peak(ELEMENTS[element].strike(take, own), take.between(-16, -5)), 0.6 * thump(take, 0.8, 40))
    return afterglow(take, dsp.mix(widening, dsp.after(take, tears_at * seconds, tear)), 1.5, damping_hz=4000)


@recipe(
    "portal",
    "hum",
    verbs=["swirl", "idle", "drone", "pulse", "spin", "whirl"],
    context=ELEMENTAL,
    rhythm=Continuous(),
    category="MAGMisc",
)
def hum(take: Take, *, element: Element = "arcane", size: Size = vary(0.35, 0.85)) -> Audio:
    """A standing whirlpool with a deep throat and a singing rim."""
    width = 1 + dsp.wander(take, take.duration_s, rate_hz=0.5, depth=0.04)[::256]
    whirl = _vortex(take, Signature.drawn(take, size), element, take.duration_s, width)
    # It lies behind a skin that passes little treble, unless an element plays over it.
    return dsp.lowpass(take, whirl, take.between(300, 900)) if element == "arcane" else whirl


@recipe(
    "portal",
    "close",
    verbs=["shut", "collapse", "vanish", "disappear", "deactivate", "seal", "implode"],
    names=["rift close", "rift closing"],
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGSpel",
)
def close(take: Take, *, element: Element = "arcane", size: Size = vary(0.35, 0.85)) -> Audio:
    """The whirlpool spins tighter or winds down as it shrinks, and snaps shut."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(size, 0.7, 1.6))
    tightening = dsp.glide(take.choose([1, 1.15, take.between(1.8, 2.6)], [1.3, 1, -0.4]))
    suction = dsp.shape(
        rush(take, seconds, np.geomspace(400, take.between(1800, 6000), 16), q=3),
        np.geomspace(0.05, 2 - 1.7 * own.tonal, 16),
    )
    whirl = dsp.level(_vortex(take, own, element, seconds, tightening))
    shrinking = shaped(take, whirl + suction, dsp.glide([0.2, 0.7, 1], [0, 0.2, 1]), take.between(-1, 4))
    snap = dsp.mix(thump(take, 0.5, 45), 0.6 * dsp.burst(take, 0.08, (300, 7000)))
    return afterglow(take, dsp.join(shrinking, snap), 1.1, wet_db=-10, damping_hz=3500)


@recipe(
    "portal",
    "enter",
    verbs=["travel", "traverse", "exit", "whoosh"],
    context=ELEMENTAL,
    rhythm=Once(),
    category="MAGSpel",
)
def enter(
    take: Take, *, element: Element = "arcane", size: Size = vary(0.35, 0.85), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A plunge through its skin, and the whirlpool rushing by and falling behind."""
    own, seconds, inside_at = (
        Signature.drawn(take, size),
        allotted(take, blend(speed, 2.6, 0.9)),
        take.between(0.3, 0.5),
    )
    width = dsp.glide([1, take.between(1.4, 2), 0.2], [0, inside_at, 1])
    tunnel = dsp.level(_vortex(take, own, element, seconds, width)) + 0.6 * rush(
        take, seconds, own.tune * blend(width, 250, 600), q=3
    )
    skin = dsp.peak(dsp.lowpass(take, ELEMENTS["water"].strike(take, own), 900, q=2), -6)
    return afterglow(take, dsp.mix(skin, shaped(take, tunnel, arch(inside_at, rise_db=18))), 1.2, damping_hz=4000)


@recipe(
    "teleport",
    "vanish",
    nouns=["teleportation", "teleport spell", "magic teleport", "blink spell", "blink teleport", "recall spell"],
    verbs=meaning(("cast", "blink", "whoosh"))
    | meaning(("disappear", "depart", "leave"), way="departure")
    | meaning(("appear", "arrive", "reappear"), way="arrival"),
    names={"teleport": {}}
    | meaning(("teleport out", "teleport away", "despawn"), way="departure")
    | meaning(("teleport in", "respawn"), way="arrival"),
    context=SPARKLING,
    rhythm=Once(),
    places=["direct"],
    category="MAGPoof",
)
def teleport(
    take: Take,
    *,
    way: Way = vary("departure", "departure", "departure", "arrival"),
    size: Size = vary(0.25, 0.85),
    speed: Speed = vary(0.25, 0.75),
) -> Audio:
    """A body dissolves upwards into a shimmer and the air claps shut behind it, or the same backwards."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(speed, 2.2, 0.35))
    lift, gone_at = own.tune * np.geomspace(1, take.between(6, 14), 32), take.between(0.55, 0.85)
    chord_hz, bend = notes_hz(170 * own.tune, own.bright_chord), np.geomspace(1, take.choose(1, 1.06, 1.5, 4), 32)
    if take.chance(0.5):
        body = halo(take, seconds, chord_hz, bend=bend, breath=0.1)
    else:
        reeds = dsp.mix(*(dsp.sawtooth(take, seconds, 0.5 * hz) for hz in chord_hz))
        body = dsp.level(dsp.lowpass(take, reeds, 250 * lift, q=5))
    air = dsp.flange(take, rush(take, seconds, 200 * lift, q=3), 0.006 / lift, amount=own.hollow)
    motes = glitter(take, seconds, [60, 250], [2500, 8000], ring_s=0.12)
    dissolving = own.balance.of(body, air) + dsp.level(motes, take.between(-45, -14))
    quiver = dsp.flutter(take, seconds, [0.4 * own.flicker_hz, own.flicker_hz], depth=take.choose(0, 0, 0.3, 0.6))
    going = shaped(take, dsp.shape(dissolving, quiver), arch(gone_at, rise_db=16, fall_db=26))
    clap = dsp.peak(thump(take, 0.25, 60 * own.tune), take.between(-22, -8))
    journey = (
        dsp.mix(going, dsp.after(take, 0.9 * seconds, clap))
        if way == "departure"
        else dsp.mix(clap, dsp.reverse(going))
    )
    return afterglow(take, journey, 0.9, wet_db=-12, damping_hz=4000)


@recipe(
    "summoning",
    "rise",
    nouns=["summoning spell", "summon spell", "summoning ritual", "summoning circle", "conjuration", "magic ritual"],
    verbs=["cast", "appear", "complete"],
    names={"summon": {}, "conjure": {}} | meaning(("raise dead", "raise undead", "summon demon"), element="dark"),
    context=ELEMENTAL | meaning(("minion", "familiar", "spirit", "ritual", "creature")),
    rhythm=Once(),
    places=["direct"],
    category="MAGSpel",
)
def summon(take: Take, *, element: Element = vary("arcane", "dark"), size: Size = vary(0.4, 0.9)) -> Audio:
    """A low chant and a trembling floor build up until something comes through."""
    own, stuff, seconds = Signature.drawn(take, size), ELEMENTS[element], allotted(take, blend(size, 1.8, 3.2))
    calling_s, energy = take.between(0.5, 0.65) * seconds, np.linspace(0, 1, 32)
    chant = choir(take, calling_s, notes_hz(98 * own.tune, (0, 7, 12)), bend=[0.94, 1, 1.12], mouth=[0.1, 0.3, 0.9])
    floor = dsp.noise(take, calling_s, {30: 0, 90: 0, 400: -24}) * dsp.swell(take, calling_s, rate_hz=12, depth_db=4)
    call = (
        swirl(
            take,
            0.4 * chant + own.balance.of(chant, dsp.level(stuff.flow(take, own, calling_s, energy))),
            [1, 6],
            comb=0.4 * own.hollow,
        )
        + 0.4 * floor
    )
    left = shaped(take, stuff.remains(take, own, seconds - calling_s), arch(0.1, fall_db=35), -10)
    arrival = dsp.mix(dsp.peak(stuff.strike(take, own)), thump(take, 0.9, 38), left)
    calling = shaped(take, call, dsp.db(-16 * (1 - energy)), 0)
    return afterglow(take, dsp.join(calling, dsp.peak(arrival)), 1.6, damping_hz=stuff.tail_hz)


@recipe(
    "magic smoke",
    "poof",
    nouns=["puff of smoke", "smoke puff", "magic puff", "polymorph", "transformation spell", "invisibility spell"],
    verbs=["vanish", "disappear", "appear", "transform", "cast"],
    names=["poof", "magic vanish", "magic disappear", "magic appear", "magic transformation", "shapeshift"],
    context=MAGICAL | meaning(("smoke", "sparkle", "ninja", "cloud")),
    rhythm=Once(),
    places=["direct"],
    category="MAGPoof",
)
def poof(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A soft ball of smoke bursts, and a pinch of glitter drifts down."""
    seconds, smoke_hz = allotted(take, blend(size, 0.45, 1.1)), take.around(blend(size, 1000, 350), 0.2)
    billow = rush(take, seconds, smoke_hz * np.array(take.choose([1.6, 0.8, 0.6, 0.5], [0.5, 1.5, 2.2, 2.5])), q=1.4)
    smoke = dsp.peak(billow * dsp.decay(take, seconds, attack_s=blend(effort, 0.16, 0.05)))
    motes = shaped(take, glitter(take, 1.3 * seconds, [300, 60], [8000, 4500]), arch(0.2), take.between(-26, -14))
    return afterglow(take, dsp.mix(smoke, motes), 0.4, wet_db=-18)
