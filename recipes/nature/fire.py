"""Flames, and the wood that cracks in them."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Take, recipe, source, vary

source(
    "fire",
    nouns={
        "flame": {},
        "flames": {},
        "campfire": {"size": 0.4},
        "camp fire": {"size": 0.4},
        "fireplace": {"size": 0.35},
        "firewood": {"size": 0.4},
        "embers": {"size": 0.15},
        "candle": {"size": 0.0},
        "bonfire": {"size": 0.75},
        "blaze": {"size": 0.9},
        "wildfire": {"size": 1.0},
        "forest fire": {"size": 1.0},
        "inferno": {"size": 1.0},
        "furnace": {},
        "fire pit": {},
        "flaming torch": {},
    },
    usual="crackle",
    places=("field", "yard", "studio"),
)


@recipe(
    "fire",
    "crackle",
    verbs={
        **{verb: {} for verb in ("pop", "snap", "spit", "crack", "sputter")},
        **{verb: {"size": 0.95} for verb in ("roar", "blaze", "rage")},
        **{verb: {"size": 0.1} for verb in ("flicker", "smolder")},
    },
    names=["burn", "crackle"],
    context=["log", "wood", "twig", "hearth"],
    rhythm=Continuous(),
    distance_m=(0.5, 1.5),
    ambience=True,
    category="FIRECrkl",
)
def crackle(take: Take, *, size: Size = vary(0.15, 0.6)) -> Audio:
    """Flames that flutter and roar, sap that hisses, and pockets of steam that burst the wood."""
    length_s = take.duration_s
    # A wick has next to nothing in it to burst.
    wood = _wood(take, length_s, size) * min(1.0, 0.12 + 5 * size)
    flames = _flames(take, length_s, size)
    if take.chance(0.5):  # a hearth, stove or ring of stones lends the flames its resonances
        hearth = dsp.dense_modes(take, (take.between(110, 260), 1800), t60_s=0.05, count=12, slope_db_octave=0)
        flames = dsp.colour(take, flames, hearth, amount=0.3)
    return wood + dsp.level(flames, take.between(4, 14) + 6 * size)


def _wood(take: Take, length_s: float, size: float) -> Audio:
    """Cells that tick as they burst, pockets of steam that snap it, and boiling sap."""
    flaring = dsp.swell(take, length_s, rate_hz=1.5, depth_db=4)
    ticks = dsp.crackle(
        take,
        length_s,
        blend(size, 28, 650) * flaring,
        hz=(take.between(900, 3500), 14_000),
        t60_s=0.0015,
        spread_db=11,
        clumping=0.3,
    )
    snaps = dsp.particles(
        take, length_s, blend(size, 3, 30), hz=(350, 7000), t60_s=0.01, spread_db=8, clumping=0.3, partials=8
    )
    sap = dsp.band(take, length_s, take.between(3000, 6000), q=0.7) * dsp.swell(take, length_s, rate_hz=3, depth_db=5)
    wood = ticks + dsp.level(snaps, take.between(-8, 0)) + dsp.level(sap, take.between(-26, -16))
    # Char splits in fine flurries as the flames lick it.
    char_hz = (take.between(3000, 7000), 14_000)
    char = dsp.crackle(take, length_s, 500 * flaring**2, hz=char_hz, t60_s=0.002, clumping=0.5)
    return wood + dsp.level(char, take.between(-24, -9))


def _flames(take: Take, length_s: float, size: float) -> Audio:
    """Unsteady burning. A narrow flame flickers faster than a broad one."""
    flicker = dsp.swell(take, length_s, rate_hz=blend(size, 12, 5), depth_db=take.between(0.4, 2))
    knee_hz = take.around(blend(size, 55, 170), 0.25)
    return dsp.noise(take, length_s, {25: 0, knee_hz: 0, 4 * knee_hz: -17, 3000: -47, 12_000: -58}) * flicker


@recipe(
    "fire",
    "ignite",
    nouns={"fireball": {"size": 0.9}},
    verbs=["flare", "flare up", "whoosh", "erupt", "burst"],
    rhythm=Once(),
    category="FIREIgn",
)
def ignite(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """Vapour catches with a soft thump, and the fire settles to a steady burn."""
    length_s = min(take.duration_s, 4.0)
    flare = dsp.decay(take, length_s, t60_s=blend(size, 1.2, 3), attack_s=blend(effort, 0.35, 0.08))
    whoosh = dsp.noise(take, length_s, {30: 0, 200: 0, 6000: -18}) * dsp.swell(take, length_s, rate_hz=16, depth_db=3)
    whoosh = dsp.lowpass(take, whoosh * flare, 300 + 4000 * flare, q=0.5)
    burning = dsp.fit(take, crackle(take, size=size), length_s)
    return dsp.level(whoosh) + dsp.level(dsp.fade(take, burning, in_s=0.3, out_s=0.8), -9)
