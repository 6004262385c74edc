"""Flesh, blood and bone."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Steady, Take, recipe, source, vary

from ._meat import crunch, smack, spatter, squelch, thump

_WOUNDS = Spaced(gap_s=(0.5, 1.2))
_PLACES = ("studio", "room")

source("flesh", usual="thud", places=_PLACES)
source("gore", nouns=["guts", "entrails", "viscera", "gib", "gibs", "brains"], usual="splat", places=_PLACES)
source("blood", usual="splatter", places=_PLACES)
source(
    "bone",
    is_a="object",
    nouns={"neck": {"size": 0.4}, "spine": {}, "rib": {"size": 0.2}, "skull": {"size": 0.9}},
    usual="break",
    settings={"material": "wood", "shape": "slender", "size": vary(0.35, 0.6)},
)


@recipe(
    "flesh",
    "thud",
    verbs=["hit", "impact", "thump", "pound"],
    names=["body hit", "body blow", "body impact", "melee hit", "melee impact"],
    rhythm=_WOUNDS,
    category="FGHTImpt",
)
def thud(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """Something blunt lands: the skin smacks, and the chest booms behind it."""
    while True:
        yield dsp.saturate(
            dsp.mix(thump(take, size), blend(effort, 0.25, 0.8) * smack(take, size)), blend(effort, 1.5, 4)
        )


@recipe(
    "flesh",
    "slice",
    verbs=["cut", "slash", "carve"],
    context=["knife", "blade", "sword", "dagger"],
    rhythm=_WOUNDS,
    category="GOREFlsh",
)
def slice_flesh(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """An edge is drawn through cloth and fibre, which part in a wet hiss."""
    while True:
        length_s, hz = take.around(blend(size, 0.2, 0.34), 0.15), take.around(blend(size, 4800, 2600), 0.15)
        fibres = dsp.crackle(take, length_s, 2500, hz=(0.3 * hz, 3 * hz), spread_db=5)
        drawn = dsp.emphasise(take, fibres + dsp.band(take, length_s, hz, q=0.8), [1.2 * hz, 0.7 * hz], gain_db=6)
        parting = dsp.peak(dsp.shape(drawn, [0, 0.9, 1, 0.6, 0.25, 0.1, 0.04, 0]))
        wet = dsp.peak(squelch(take, length_s, size), blend(effort, -14, -5))
        yield dsp.mix(parting, wet, blend(size, 0.3, 0.9) * thump(take, 0.6 * size))


@recipe("flesh", "pierce", verbs=["stab", "puncture"], rhythm=_WOUNDS, category="GOREStab")
def pierce(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """The skin dents and pops, and the wound sucks at what goes into it."""
    while True:
        popped = 0.7 * smack(take, 0.3 * size)
        sucking = dsp.after(take, 0.015, dsp.peak(squelch(take, take.between(0.18, 0.3), size), blend(effort, -9, 0)))
        yield dsp.saturate(dsp.mix(popped, 0.8 * thump(take, 0.7 * size), sucking), 1.5)


@recipe(
    "flesh",
    "tear",
    verbs=["rip", "rend"],
    names=["dismember", "dismemberment", "disembowel", "limb rip"],
    rhythm=_WOUNDS,
    category="GOREFlsh",
)
def tear(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """Sinews stretch and snap in flurries until the last lets go."""
    while True:
        length_s = take.around(blend(effort, 1.0, 0.45), 0.2)
        pull = [0.1, 0.5, take.between(0.3, 0.8), 1, 0.2, 0]
        sinews = dsp.crackle(
            take, length_s, [80, 400, 900, 100], hz=(350, 6000), t60_s=0.007, strength=pull, clumping=0.8
        )
        let_go = dsp.after(take, 0.6 * length_s, dsp.mix(0.6 * crunch(take, size), 0.3 * spatter(take, 0.4)))
        yield dsp.mix(dsp.peak(sinews), 0.6 * squelch(take, length_s, size), let_go)


@recipe(
    "gore",
    "splat",
    verbs=["splatter", "burst", "explode", "impact", "hit"],
    names=["head explode", "head explosion", "body explosion", "headshot"],
    rhythm=_WOUNDS,
    category="GORESplt",
)
def splat(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A wet mass bursts, and its pieces slap down round about."""
    while True:
        burst = dsp.mix(thump(take, size), smack(take, size), squelch(take, take.between(0.2, 0.35), size))
        pieces = (
            dsp.after(
                take, take.between(0.15, blend(effort, 0.3, 0.7)), take.between(0.1, 0.4) * squelch(take, 0.1, 0.3)
            )
            for _ in range(4)
        )
        yield dsp.mix(dsp.saturate(burst, 2), 0.4 * spatter(take, blend(effort, 0.4, 0.8)), *pieces)


@recipe(
    "gore",
    "squish",
    verbs=["squelch", "squeeze", "spill", "ooze", "crush"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    category="GORESqsh",
)
@recipe("flesh", "squish", verbs=["squelch", "squeeze"], rhythm=Spaced(gap_s=(0.05, 0.4)), category="GORESqsh")
def squish(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Slippery folds are pressed together, and the air trapped between them is forced out."""
    while True:
        length_s = take.between(0.3, 0.7)
        air = dsp.bubbles(take, length_s, 60, radius_mm=(2, blend(size, 6, 14)), strength=[0, 1, 0.6, 0], clumping=0.7)
        yield dsp.mix(dsp.fade(take, squelch(take, length_s, size), in_s=0.08), dsp.peak(air, -7))


@recipe(
    "blood",
    "splatter",
    verbs=["splat", "spatter", "splash", "spill", "hit"],
    rhythm=_WOUNDS,
    category="GOREBlood",
)
def splatter(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A thick sheet of liquid slaps down, and its drops patter after it."""
    while True:
        length_s = take.around(blend(size, 0.3, 0.55))
        sheet = dsp.mix(squelch(take, 0.7 * length_s, size), 0.7 * thump(take, size), 0.6 * smack(take, 0.2))
        yield dsp.saturate(dsp.mix(sheet, 0.7 * spatter(take, length_s)), 2.5)


@recipe(
    "blood",
    "spurt",
    verbs=["spray", "gush", "squirt", "pump"],
    names=["arterial spray"],
    rhythm=Steady(rate_hz=(1.4, 2.0), jitter=0.05),
    category="GOREBlood",
)
def spurt(take: Take, *, effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """Each beat of the heart sends out a sputtering jet, which patters down a moment later."""
    while True:
        length_s = take.between(0.2, 0.35)
        jet = dsp.band(take, length_s, [blend(effort, 2000, 4500), 1800], q=2) * dsp.flapping(
            take, length_s, 70, jitter=0.5
        )
        out = dsp.mix(dsp.peak(dsp.shape(jet, [0, 1, 0.6, 0.2, 0])), 0.5 * squelch(take, length_s, 0.3))
        yield dsp.mix(out, dsp.after(take, 0.18, 0.5 * spatter(take, 0.4))) * dsp.db(take.between(-5, 0))


@recipe(
    "bone",
    "break",
    verbs=["snap", "crack", "fracture", "dislocate", "twist"],
    names=["neck snap", "bone break", "bone crack"],
    context=["arm", "leg"],
    rhythm=_WOUNDS,
    places=_PLACES,
    category="GOREBone",
)
def snap(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A few fibres tick under the strain, and then the shaft cracks through, muffled by the meat round it."""
    while True:
        strain_s = take.around(blend(effort, 0.15, 0.04), 0.3)
        ticks = dsp.peak(dsp.fade(take, dsp.crackle(take, strain_s, 120, hz=(900, 6000))), -16)
        yield dsp.join(ticks, dsp.mix(crunch(take, size), 0.35 * thump(take, 0.5 * size)))


@recipe("bone", "crush", verbs=["crunch", "smash", "shatter"], rhythm=_WOUNDS, places=_PLACES, category="GOREBone")
def crush(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """One piece after another gives way, down into the wet."""
    while True:
        length_s = take.around(blend(effort, 0.6, 0.25))
        pieces = (
            dsp.after(take, length_s * step / 5 * take.between(0.7, 1), crunch(take, size * 0.8**step) * 0.8**step)
            for step in range(5)
        )
        yield dsp.mix(*pieces, 0.5 * thump(take, size), dsp.after(take, 0.05, 0.4 * squelch(take, length_s, size)))


@recipe(
    "flesh",
    "sever",
    verbs=["chop", "chop off", "cut off"],
    names=["decapitate", "decapitation", "behead", "beheading"],
    rhythm=Spaced(gap_s=(1.0, 2.0)),
    category="GOREFlsh",
)
def sever(take: Take, *, size: Size = vary(0.4, 0.8)) -> Iterator[Audio]:
    """One cut goes through meat and bone, blood follows, and what was cut off drops."""
    cuts = slice_flesh(take, size=size, effort=0.9)
    while True:
        fallen_s = take.between(0.55, 0.7)
        fallen = dsp.mix(0.6 * thump(take, size), dsp.after(take, 0.2, 0.2 * thump(take, 0.5 * size)))
        through = dsp.after(take, 0.03, dsp.mix(crunch(take, size), 0.35 * spatter(take, 0.7)))
        yield dsp.mix(next(cuts), through, dsp.after(take, fallen_s, fallen))
