"""Flames, and the wood that cracks in them."""

from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Take, recipe, source, vary


class Fuel(NamedTuple):
    ticks: float  # how often its cells burst, against seasoned logs'
    snaps: float
    snaps_db: Span
    sap_db: Span
    flames_db: Span


_FUELS = {
    "logs": Fuel(1.2, 0.6, (-6, 3), (-34, -20), (2, 16)),
    "pine": Fuel(0.12, 0.25, (10, 20), (-36, -22), (2, 24)),
    "twigs": Fuel(3, 2.5, (-6, 0), (-30, -18), (-16, 2)),
    "damp wood": Fuel(0.8, 0.5, (-6, 2), (-14, -5), (0, 12)),
    "coals": Fuel(0.1, 0.1, (0, 8), (-36, -24), (10, 24)),
    "pitch": Fuel(0.25, 0.15, (-10, -4), (-18, -12), (14, 20)),
}

source(
    "fire",
    nouns={
        "flame": {},
        "flames": {},
        "campfire": {"size": 0.4},
        "camp fire": {"size": 0.4},
        "fireplace": {"size": 0.35},
        "firewood": {"size": 0.4},
        "embers": {"size": 0.15, "fuel": "coals"},
        "candle": {"size": 0.0, "fuel": "pitch"},
        "bonfire": {"size": 0.75},
        "blaze": {"size": 0.9},
        "wildfire": {"size": 1.0},
        "forest fire": {"size": 1.0},
        "inferno": {"size": 1.0},
        "furnace": {},
        "fire pit": {},
        **{noun: {"fuel": "pitch"} for noun in ("flaming torch", "torch fire", "burning torch", "torch flame")},
        "brazier": {"fuel": "coals"},
        "wood stove": {},
    },
    usual="crackle",
    places=("field", "field", "yard", "forest"),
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
    context={
        "log": {"fuel": "logs"},
        "wood": {},
        "twig": {"fuel": "twigs"},
        "kindling": {"fuel": "twigs"},
        "hearth": {},
    },
    rhythm=Continuous(),
    distance_m=(0.4, 1.5),
    ambience=True,
    category="FIRECrkl",
)
def crackle(
    take: Take,
    *,
    size: Size = vary(0.08, 0.7),
    fuel: Annotated[str, Choice(tuple(_FUELS), "what burns")] = vary(
        "logs", "logs", "pine", "pine", "twigs", "damp wood", "coals"
    ),
) -> Audio:
    """Flames that flutter and roar, sap that hisses, and pockets of steam that burst the wood."""
    length_s, burning = take.duration_s, _FUELS[fuel]
    # A wick has next to nothing in it to burst.
    wood = _wood(take, length_s, size, burning) * min(1.0, 0.12 + 5 * size)
    flames = _flames(take, length_s, size, flicker_db=4 if fuel == "pitch" else take.between(0.4, 2.5))
    if take.chance(0.35):  # in a hearth or a stove, the air of the firebox booms
        flames = dsp.emphasise(take, flames, take.between(110, 220), gain_db=10, q=1.3)
    return wood + dsp.level(flames, take.between(*burning.flames_db) + 6 * size)


def _wood(take: Take, length_s: float, size: float, fuel: Fuel) -> Audio:
    """Cells that tick as they burst, pockets of steam that snap it, and boiling sap."""
    flaring = dsp.swell(take, length_s, rate_hz=1.5, depth_db=4)
    ticks = _ticks(take, fuel.ticks * blend(size, 50, 1000) * flaring)
    snaps = _snaps(take, fuel.snaps * blend(size, 2, 16))
    sap = dsp.band(take, length_s, take.between(5000, 10_000), q=0.9) * dsp.swell(
        take, length_s, rate_hz=3, depth_db=take.between(1, 4)
    )
    wood = ticks + dsp.level(snaps, take.between(*fuel.snaps_db)) + dsp.level(sap, take.between(*fuel.sap_db))
    # Char splits in fine flurries as the flames lick it.
    char_hz = (take.between(3000, 7000), 14_000)
    char = dsp.crackle(take, length_s, 500 * flaring**2, hz=char_hz, t60_s=0.002, clumping=0.5)
    return wood + dsp.level(char, take.between(-28, -14))


def _ticks(take: Take, rate_hz: Audio) -> Audio:
    """Cells on the near face burst brightly, and those deep in the pile are dulled. RMS 1."""
    clumping, lowest_hz = take.between(0.2, 0.5), blend(take.between(0, 1), 1300, 5500)
    near, deep = (
        dsp.crackle(take, take.duration_s, 0.5 * rate_hz, hz=band_hz, t60_s=0.0025, spread_db=11, clumping=clumping)
        for band_hz in ((lowest_hz, 15_000), (0.3 * lowest_hz, 1.2 * lowest_hz))
    )
    return dsp.level(near + take.between(0.1, 0.4) * deep)


def _snaps(take: Take, rate_hz: float) -> Audio:
    """A split runs along the grain in a few jerks, and each rings the splinter that it frees."""
    snaps = []
    for at_s in (take.between(0, take.duration_s), *dsp.random_times(take, take.duration_s, rate_hz, clumping=0.2)):
        strength, length_s = take.between(0, 1) ** 2, take.between(0.02, 0.15)
        crack = dsp.burst(take, blend(strength, 0.004, 0.02), (blend(strength, 1800, 500), 14_000), attack_s=0.0001)
        splinter_hz = blend(take.between(0, 1), 700, 3000)
        ring = dsp.particles(take, 0.03, [2000, 0, 0, 0], hz=(splinter_hz, 3 * splinter_hz), t60_s=0.012)
        jerks = dsp.crackle(take, length_s, 60, hz=(1500, 12_000), t60_s=0.002)
        snap = dsp.mix(crack, dsp.peak(ring, take.between(-8, 0)), dsp.peak(jerks, take.between(-22, -8)))
        snaps.append((float(at_s), snap * blend(strength, 0.08, 1)))
    return dsp.scatter(take, take.duration_s, snaps)


def _flames(take: Take, length_s: float, size: float, *, flicker_db: float) -> Audio:
    """Unsteady burning. A narrow flame flickers faster than a broad one."""
    flicker = dsp.swell(take, length_s, rate_hz=blend(size, 12, 5), depth_db=flicker_db)
    rush_db = take.between(-40, -24) + 6 * size  # a draught tears the flames into smaller eddies
    knee_hz = take.around(blend(size, 70, 150), 0.3)
    roar = dsp.noise(
        take, length_s, {25: 0, knee_hz: 0, 4 * knee_hz: rush_db, 3000: rush_db - 18, 12_000: rush_db - 28}
    )
    # Each tongue that tears off the flame flaps like cloth.
    tongues = dsp.crackle(take, length_s, 25 * flicker**2, hz=(150, take.between(500, 900)), t60_s=0.12, spread_db=6)
    return roar * flicker + dsp.level(dsp.lowpass(take, tongues, 1100), take.between(-40, -20))


@recipe(
    "fire",
    "ignite",
    nouns={"fireball": {"size": 0.9}},
    verbs=["flare", "flare up", "whoosh", "erupt", "burst"],
    rhythm=Once(),
    category="FIREIgn",
)
def ignite(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Vapour catches with a soft thump, and a ball of flame flaps upwards and burns out."""
    length_s = min(take.duration_s, take.around(blend(size, 0.55, 2.4), 0.2))
    fullest_at = blend(effort, 0.4, 0.08)
    flare = dsp.curve(take, length_s, [0.03, 1, 0.45, 0.1, 0], at=[0, fullest_at, 0.25 + fullest_at, 0.82, 1])
    tongues = flare * dsp.swell(take, length_s, rate_hz=blend(size, 45, 22), depth_db=1.5)
    roar = dsp.noise(take, length_s, {30: 0, blend(size, 300, 120): 0, 900: -14, 6000: take.between(-36, -24)})
    roar = dsp.lowpass(take, roar * tongues, 300 + 4000 * flare, q=0.5)
    # The fuel goes on seething after the ball has lifted off it.
    seething = dsp.lag(take, flare, rise_s=0.2 * length_s) ** 0.5
    sparks = dsp.crackle(take, length_s, 1500, hz=(1500, 9000), t60_s=0.003, strength=seething, spread_db=5)
    return dsp.fade(take, dsp.level(roar) + dsp.level(sparks, take.between(-45, -22)), out_s=0.2 * length_s)


@recipe(
    "fire",
    "go out",
    verbs=["put out", "extinguish", "douse", "quench", "snuff", "snuff out", "fizzle out", "die out"],
    names=["extinguish", "douse", "quench"],
    context=["water", "hiss", "steam", "sizzle"],
    rhythm=Once(),
    distance_m=(0.5, 1.5),
    category="FIRESizz",
)
def go_out(take: Take, *, size: Size = vary(0.15, 0.6)) -> Audio:
    """Water flashes to steam on the embers, and the last drops spit as they cool."""
    length_s = min(take.duration_s, take.around(blend(size, 0.7, 3.5), 0.15))
    heat = dsp.decay(take, length_s, t60_s=1.7 * length_s, attack_s=0.025)
    steam = dsp.noise(take, length_s, {200: -12, 1500: -5, blend(size, 6000, 3000): 0, 14_000: -7})
    boiling = dsp.crackle(take, length_s, 2500 * heat, hz=(1500, 12_000), t60_s=0.004, strength=heat**0.6, clumping=0.2)
    hiss = dsp.level(steam * heat * dsp.swell(take, length_s, rate_hz=20, depth_db=1.5)) + dsp.level(boiling, -3)
    puff = dsp.burst(take, 0.35, (60, 600), attack_s=0.02)
    return dsp.fade(take, hiss + dsp.fit(take, dsp.peak(puff, blend(size, 0, 12)), length_s), out_s=0.3 * length_s)
