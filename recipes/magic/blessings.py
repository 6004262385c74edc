"""Magic that helps or harms from within: healing, buffs, revival, curses and draining."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Range, Size, Speed, Take, recipe, source, vary

from ._elements import ELEMENTS, Signature
from ._layers import (
    BRIGHT_CHORDS,
    BRIGHT_SCALES,
    CHIMES,
    Balance,
    afterglow,
    allotted,
    arch,
    chimes,
    choir,
    glitter,
    halo,
    notes_hz,
    run_hz,
    rush,
    shaped,
    swirl,
    thump,
)
from ._words import MAGICAL, SPARKLING, meaning

Sparkle = Annotated[float, Range(0, 1, "from a plain glow to a shower of glitter")]

source("healing spell", nouns=["heal spell", "healing magic", "heal magic", "cure spell"], places=["direct"])


@recipe(
    "healing spell",
    "shimmer",
    verbs=["cast", "heal", "restore", "sparkle", "glow", "chime", "cure"],
    names=["heal", "health restore", "restore health", "mana restore", "regen", "regeneration", "rejuvenation"],
    context=SPARKLING | meaning(("health", "hp", "mana", "holy", "potion", "restore")),
    rhythm=Once(),
    category="MAGAngl",
)
def heal(take: Take, *, size: Size = vary(0.2, 0.8), sparkle: Sparkle = vary(0.2, 0.8)) -> Audio:
    """A warm chord swells, or a run of chimes climbs out of it, and glitter settles over them."""
    seconds, key_hz = allotted(take, blend(size, 1.0, 2.4)), take.around(blend(size, 480, 250), 0.15)
    count, chord_hz = take.integer(4, 8), notes_hz(key_hz, take.choose(*BRIGHT_CHORDS))
    times_s = np.linspace(0, take.between(0.2, 0.4) * seconds, count)
    run = run_hz(2 * key_hz, take.choose(*BRIGHT_SCALES), count)
    climbing = chimes(take, times_s, run, ring_s=seconds, partials=take.choose(*CHIMES))
    warmth = (
        choir(take, seconds, chord_hz, mouth=0.25) if take.chance(0.5) else halo(take, seconds, chord_hz, breath=0.1)
    )
    motes = glitter(take, seconds, [40, 90, 15], [4000, 8000])
    glow = shaped(take, warmth, arch(0.3, rise_db=18, fall_db=30))
    healing = Balance.drawn(take).of(climbing, glow)
    return afterglow(take, dsp.mix(healing, shaped(take, motes, arch(0.35), blend(sparkle, -40, -6))), 1.4)


@recipe(
    "aura",
    "shimmer",
    nouns=["healing aura", "magic aura", "magical aura", "holy aura", "shrine", "magic crystal", "mana pool"],
    verbs=["hum", "glow", "pulse", "sparkle", "idle"],
    names=["heal loop", "healing loop", "heal over time", "magic ambience", "magical ambience", "magical atmosphere"],
    context=SPARKLING,
    rhythm=Continuous(),
    places=["direct"],
    category="MAGShim",
)
def aura(take: Take, *, size: Size = vary(0.3, 0.8), sparkle: Sparkle = vary(0.3, 0.8)) -> Audio:
    """A chord of glass, voices or wind that breathes slowly, with motes winking in it."""
    seconds = take.duration_s
    chord_hz = notes_hz(take.around(blend(size, 520, 180), 0.15), take.choose(*BRIGHT_CHORDS))
    glass = halo(take, seconds, chord_hz, breath=take.between(0.02, 0.3))
    wind = dsp.level(dsp.bands(take, rush(take, seconds, 2 * chord_hz[1], q=0.7), list(2 * chord_hz), q=40))
    glow = Balance.drawn(take).of(glass, choir(take, seconds, chord_hz[:3], mouth=0.2), wind)
    breathing = 1 + 0.25 * dsp.wobble(take, seconds, rate_hz=take.between(0.3, 0.9))
    motes = glitter(take, seconds, blend(sparkle, 12, 90), take.between(4500, 7500), ring_s=0.7)
    return glow * breathing + dsp.level(motes, blend(sparkle, -26, -9))


@recipe(
    "buff",
    "apply",
    nouns=["buff spell", "blessing", "haste spell", "stat boost", "magic buff", "empowerment"],
    verbs=["cast", "activate", "gain", "receive", "grant"],
    names=["empower", "strength up", "attack up", "defense up"],
    context=SPARKLING | meaning(("positive", "strength", "status", "holy")),
    rhythm=Once(),
    places=["direct"],
    category="MAGSpel",
)
def buff(take: Take, *, size: Size = vary(0.25, 0.75), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A chord sweeps up an octave on a rush of air, and locks with a bright ring."""
    seconds, locks_at = allotted(take, blend(size, 0.9, 1.8)), take.between(0.3, 0.5)
    chord_hz = notes_hz(take.around(blend(size, 440, 200), 0.15), take.choose(*BRIGHT_CHORDS))
    lift = dsp.glide([take.choose(0.5, 0.67, 0.75), 1, 1], [0, locks_at, 1])
    glass, voices = halo(take, seconds, chord_hz, bend=lift), choir(take, seconds, chord_hz[:3], bend=lift)
    air = rush(take, seconds, dsp.glide([400, 4500, 7000], [0, locks_at, 1]), q=2)
    rising = shaped(
        take,
        swirl(take, Balance.drawn(take).of(glass, voices, air), [2, 7], comb=take.between(0, 0.5)),
        arch(locks_at, rise_db=22),
    )
    ring = chimes(take, 0.025 * np.arange(4), 4 * chord_hz, ring_s=0.7 * seconds, partials=take.choose(*CHIMES))
    lock = dsp.mix(0.7 * ring, dsp.peak(thump(take, 0.35, 60), blend(effort, -24, -3)))
    return afterglow(take, dsp.mix(rising, dsp.after(take, locks_at * seconds, lock)), 1.1)


@recipe(
    "resurrection",
    "rise",
    nouns=["revive spell", "resurrection spell", "revival spell"],
    verbs=["cast", "revive"],
    names=["revive", "resurrect"],
    context=SPARKLING | meaning(("holy", "choir", "angelic", "ally")),
    rhythm=Once(),
    places=["direct"],
    category="MAGAngl",
)
def revive(take: Take, *, size: Size = vary(0.3, 0.8), sparkle: Sparkle = vary(0.4, 0.9)) -> Audio:
    """Voices open out of a breath drawn backwards, and a bell rings as life returns."""
    own, seconds, wakes_at = Signature.drawn(take, size), allotted(take, 2.8), take.between(0.45, 0.6)
    holy, energy = ELEMENTS["holy"], dsp.glide([0, 1, 0.6], [0, wakes_at, 1])
    voices = shaped(take, holy.flow(take, own, seconds, energy), arch(wakes_at, rise_db=24, fall_db=28))
    breath = shaped(take, rush(take, wakes_at * seconds, [300, 900, 5000]), np.geomspace(0.03, 1, 16), -8)
    motes = shaped(take, holy.remains(take, own, 0.5 * seconds), arch(0.1), blend(sparkle, -24, -4))
    waking = dsp.mix(dsp.peak(holy.strike(take, own), -2), 0.4 * thump(take, 0.6, 50), motes)
    return afterglow(take, dsp.mix(voices, dsp.join(breath, waking)), 1.8, wet_db=-3)


@recipe(
    "angelic choir",
    "sing",
    nouns=["heavenly choir", "holy choir", "choir of angels", "angel choir", "ethereal choir", "choir pad"],
    verbs=["swell", "hum", "chant"],
    names=["choir swell", "angelic swell", "heavenly reveal", "holy reveal"],
    context=MAGICAL | meaning(("aah", "ahh", "chord", "divine", "heavenly")),
    rhythm=Once(),
    places=["direct"],
    category="MAGAngl",
)
def angels(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Many voices hold one open chord on "ah" or "oo", in a space with no walls."""
    seconds = 0.75 * take.duration_s
    chord_hz = notes_hz(take.around(blend(size, 370, 175)), take.choose(*BRIGHT_CHORDS))
    chord_hz *= take.choose(0.5, 1, 1, 1.5)  # men, a mixed choir, or trebles
    mouth = blend(effort, 0.4, 1) * np.array(take.choose([0.3, 0.9, 1, 0.7], [0.1, 0.2, 0.2, 0.1], [0, 0.2, 0.7, 1]))
    voices = choir(take, seconds, chord_hz, bend=dsp.glide([0.97, 1, 1], [0, 0.1, 1]), mouth=mouth)
    held = dsp.fade(take, voices + 0.12 * halo(take, seconds, 4 * chord_hz), in_s=0.2 * seconds, out_s=0.3 * seconds)
    return afterglow(take, held, 2.2, wet_db=2)


@recipe(
    "curse",
    "apply",
    nouns=["debuff", "hex", "curse spell", "debuff spell", "jinx", "weaken spell", "fear spell", "sleep spell"],
    verbs=["cast", "inflict", "activate", "afflict", "hit"],
    context=MAGICAL | meaning(("dark", "evil", "negative", "status", "sinister", "reversed swell")),
    rhythm=Once(),
    places=["direct"],
    category="MAGEvil",
)
def curse(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Whispers are sucked in backwards to a dull knell, and a discord sinks away from it."""
    own, seconds, dark = Signature.drawn(take, size), allotted(take, blend(size, 1.3, 2.4)), ELEMENTS["dark"]
    drawing_s = take.between(0.25, 0.45) * seconds
    drawn_in = shaped(take, dark.remains(take, own, drawing_s), np.geomspace(0.04, 1, 16), -5)
    sinking_s, sink = seconds - drawing_s, [1, 0.9, take.between(0.55, 0.75)]
    discord_hz = notes_hz(140 * own.tune, own.dark_chord)
    discord = choir(take, sinking_s, discord_hz, bend=sink, mouth=[0.7, 0.1])
    discord += 0.5 * halo(take, sinking_s, 4 * discord_hz, bend=sink, breath=0.4)
    sinking = shaped(take, dsp.ring_modulate(take, discord, own.flicker_hz, amount=0.4), arch(0.06, fall_db=30))
    landed = dsp.mix(sinking, dsp.peak(dark.strike(take, own), blend(effort, -14, 2)))
    return afterglow(take, dsp.join(drawn_in, landed), 1.5, wet_db=-5, damping_hz=2500)


@recipe(
    "life drain",
    "siphon",
    nouns=["mana drain", "soul drain", "drain spell", "lifesteal", "life steal", "soul steal", "energy drain"],
    verbs=["cast", "absorb", "suck"],
    names=["drain life", "soul absorb", "soul capture", "soul collect"],
    context=MAGICAL | meaning(("dark", "soul", "vampiric")),
    rhythm=Once(),
    places=["direct"],
    category="MAGEvil",
)
def drain(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A hollow breath is pulled through a narrowing throat in gulps, and swallowed."""
    own, seconds = Signature.drawn(take, size), allotted(take, blend(speed, 2.8, 0.9))
    throat_hz = own.tune * np.geomspace(take.between(700, 1100), 130, 32)
    breath = dsp.flange(take, ELEMENTS["dark"].remains(take, own, seconds), 1 / throat_hz, feedback=-0.85)
    wail = choir(take, seconds, notes_hz(160 * own.tune, own.dark_chord), bend=[1, 0.9, 0.45], mouth=[0.8, 0.1])
    gulps = dsp.flutter(take, seconds, [2, 0.25 * own.flicker_hz], depth=0.55)
    pulled = shaped(take, dsp.shape(breath + 0.25 * wail, gulps), arch(0.8, rise_db=22, fall_db=10))
    return afterglow(take, dsp.join(pulled, 0.6 * thump(take, 0.35, 45)), 0.9, wet_db=-8, damping_hz=2500)
