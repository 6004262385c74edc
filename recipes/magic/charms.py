"""Small bright magic: sparkles, glints, wands, enchanting and dispelling."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._layers import (
    BRIGHT_CHORDS,
    BRIGHT_SCALES,
    CHIMES,
    Balance,
    afterglow,
    allotted,
    arch,
    chimes,
    glitter,
    halo,
    notes_hz,
    run_hz,
    rush,
    shaped,
    swirl,
)
from ._words import MAGICAL, SPARKLING, meaning

source("fairy dust", nouns=["pixie dust", "magic dust", "stardust", "magic particle"], places=["direct"])


@recipe(
    "fairy dust",
    "sparkle",
    verbs=["twinkle", "shimmer", "glitter", "sprinkle", "scatter"],
    names=["sparkle", "twinkle"]
    + [
        f"{kind} {sound}"
        for kind in ("magic", "magical")
        for sound in ("sparkle", "shimmer", "twinkle", "chime", "reveal")
    ],
    context=SPARKLING | meaning(("fairy", "star")),
    rhythm=Once(),
    category="MAGShim",
)
def sparkle(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A hand runs along a row of tiny chimes, which go on touching each other."""
    seconds, count = allotted(take, blend(speed, 1.6, 0.45)), take.choose(6, 12, 20, 30)
    row_hz = take.around(blend(size, 3800, 1500), 0.15) * np.geomspace(1, take.between(2, 3), count)
    times_s = 0.6 * seconds * np.abs(np.linspace(0, 1, count) + take.noise_rng().normal(0, 0.03, count))
    row = row_hz[:: take.choose(1, -1)] * dsp.semitones(take.noise_rng().normal(0, 1, count))
    run = chimes(take, times_s, np.minimum(row, 0.9 * take.top_hz), ring_s=take.between(0.4, 1), partials=CHIMES[0][:2])
    touching = shaped(take, glitter(take, 1.5 * seconds, [160, 120, 30], row_hz[-1]), arch(0.3, fall_db=30))
    return afterglow(take, Balance.drawn(take).of(run, touching), 1.3, wet_db=take.between(-9, 2), damping_hz=12_000)


@recipe(
    "fairy dust",
    "trail",
    verbs=["swirl", "float", "drift", "hover"],
    names=["sparkle trail", "fairy flying", "fairy hover", "wisp hover", "glitter trail"],
    context=SPARKLING,
    rhythm=Continuous(),
    category="MAGShim",
)
def trail(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """An endless stream of tiny rings on a thin breath of air."""
    seconds = take.duration_s
    middle_hz = dsp.unsteady(take, seconds, blend(size, 7500, 3200), rate_hz=1.2, depth_st=3)
    motes = glitter(take, seconds, blend(effort, 30, 220), middle_hz, ring_s=take.between(0.25, 0.8))
    return motes + dsp.level(
        swirl(take, rush(take, seconds, 1.3 * middle_hz, q=3), 1.0, comb=0.2), take.between(-22, -12)
    )


@recipe(
    "glint",
    "ring",
    nouns=["gleam", "magic glint", "magical glint", "treasure glint"],
    verbs=["shine", "flash"],
    context=SPARKLING | meaning(("gem", "jewel", "treasure", "loot")),
    rhythm=Spaced(gap_s=(0.8, 2.0)),
    places=["direct"],
    category="MAGShim",
)
def glint(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Light catches an edge: a thin wisp, and two or three very high rings."""
    chord_hz = notes_hz(take.around(blend(size, 3400, 1700), 0.12), take.choose(*BRIGHT_CHORDS))[: take.integer(2, 4)]
    partials = take.choose(*CHIMES[:3])
    while True:
        wisp = shaped(take, rush(take, take.between(0.04, 0.12), [4000, 9000], q=4), [0.1, 0.4, 1], -14)
        times_s = take.between(0.02, 0.07) * np.arange(len(chord_hz))
        rings = chimes(take, times_s, chord_hz, ring_s=take.between(0.5, 0.9), partials=partials)
        yield dsp.reverberate(take, dsp.join(wisp, rings), 1.1, wet_db=-2, damping_hz=12_000)


@recipe(
    "wand",
    "wave",
    nouns=["magic wand", "fairy wand"],
    verbs=["flick", "swish", "swing", "cast", "sparkle", "twirl"],
    context=SPARKLING,
    rhythm=Spaced(gap_s=(0.6, 1.6)),
    places=["direct"],
    category="MAGShim",
)
def wand(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.35, 0.75)) -> Iterator[Audio]:
    """A thin swish that sheds a quick run of notes from its tip."""
    key_hz, scale, partials = take.around(blend(size, 1500, 700)), take.choose(*BRIGHT_SCALES), take.choose(*CHIMES)
    while True:
        seconds, count = take.around(blend(speed, 0.6, 0.22)), take.integer(6, 9)
        swish = shaped(take, rush(take, seconds, [700, 3000, 1500], q=3), arch(0.45), take.between(-6, 0))
        times_s = seconds * np.linspace(0.35, 1.1, count)
        run = chimes(take, times_s, run_hz(key_hz, scale, count), ring_s=0.6, partials=partials)
        motes = shaped(take, glitter(take, 3 * seconds, [40, 120, 20], [5000, 8500]), arch(0.3), -9)
        yield dsp.reverberate(take, dsp.mix(swish, 0.8 * run, motes), 1.0, wet_db=-8, damping_hz=10_000)


@recipe(
    "enchantment",
    "bind",
    nouns=["enchant spell", "enchanting spell", "enchantment spell", "charm spell"],
    verbs=["cast", "apply", "complete", "shimmer"],
    names=["enchant", "imbue", "rune activate", "rune activation", "rune glow", "transmute", "transmutation"],
    context=SPARKLING | meaning(("item", "weapon", "amulet", "artifact", "scroll")),
    rhythm=Once(),
    places=["direct"],
    category="MAGShim",
)
def enchant(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Notes tumble round the thing and sink into it, until it rings with them."""
    seconds, key_hz = allotted(take, blend(speed, 2.6, 1.2)), take.around(blend(size, 520, 220), 0.12)
    scale, count = take.choose(*BRIGHT_SCALES), take.integer(16, 28)
    draw = take.noise_rng()
    tumbling_hz = draw.choice(run_hz(key_hz, scale, 4 * len(scale)), count)
    times_s = np.append(0, draw.uniform(0, 0.5 * seconds, count - 1))
    tumbling = chimes(take, times_s, tumbling_hz, ring_s=0.8 * seconds, partials=take.choose(*CHIMES))
    ringing = halo(take, seconds, notes_hz(2 * key_hz, (0, 7, 12, 19))) + 0.3 * glitter(take, seconds, 70, 7000)
    bound = dsp.mix(
        0.25 * tumbling, Balance.drawn(take).of(tumbling, shaped(take, ringing, arch(0.45, rise_db=18, fall_db=25)))
    )
    return afterglow(take, swirl(take, bound, take.between(0.4, 1), comb=0.3), 1.7, wet_db=-1, damping_hz=10_000)


@recipe(
    "counterspell",
    "dispel",
    nouns=["counter spell", "dispel magic", "silence spell", "cleanse spell"],
    verbs=["cast", "cancel"],
    names=["dispel", "cleanse", "purify", "disenchant", "curse lifted", "remove curse", "buff expire", "spell end"],
    context=MAGICAL,
    rhythm=Once(),
    places=["direct"],
    category="MAGPoof",
)
def dispel(take: Take, *, size: Size = vary(0.25, 0.75), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """One clear ring, and a chord that comes apart and blows away."""
    seconds, key_hz = allotted(take, blend(speed, 1.8, 0.7)), take.around(blend(size, 1100, 450), 0.12)
    chord_hz = notes_hz(key_hz, take.choose(*BRIGHT_CHORDS))
    strands = [[hz, hz * dsp.semitones(take.between(-14, -3))] for hz in chord_hz]
    unravelling = dsp.level(dsp.bands(take, dsp.white(take, seconds), strands, q=[400, 120, 15]))
    dust = 0.4 * glitter(take, seconds, [160, 20], [8000, 2500], ring_s=0.12) + 0.2 * rush(take, seconds, [6000, 1200])
    ring = chimes(take, np.zeros(1), 2 * chord_hz[:1], ring_s=0.6, partials=CHIMES[2])
    return afterglow(
        take,
        dsp.mix(0.7 * ring, shaped(take, Balance.drawn(take).of(unravelling, dsp.level(dust)), arch(0.12, rise_db=12))),
        0.9,
    )
