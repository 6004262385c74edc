"""Small amounts of liquid: dripping, pouring, trickling, bubbling and boiling."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import SPEED_OF_SOUND_M_S, blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Size, Steady, Take, recipe, source, vary

from ._water import rush, spatter

Landing = Annotated[str, Choice(("pool", "sink", "bucket"), "what the drops land in")]
Vessel = Annotated[str, Choice(("glass", "cup", "jug", "bucket"), "what is being filled")]
_VESSEL_HEIGHT_M = {"cup": 0.1, "glass": 0.14, "jug": 0.22, "bucket": 0.32}
_END_CORRECTION_M = 0.015  # the air just over its mouth swings with that inside
_WALL_HZ_M = 220.0  # the note of a vessel, times its height
_DROP_ON_WATER = dsp.Contact(0.0004, noise_db=-25, sharp=True)
_LANDING_WALLS = {"pool": (150, -38), "sink": (220, -24), "bucket": (120, -27)}  # their lowest note, and its level

source(
    "liquid",
    is_a="water",
    nouns=["fluid", "juice", "milk", "tea", "coffee", "wine", "oil", "soup", "sauce"],
    usual="pour",
)


@recipe(
    "water",
    "drip",
    verbs=["drop", "leak", "plop", "plink"],
    names=["drip", "droplet", "water drop", "drop of water", "drops of water"],
    context={
        "puddle": {"landing": "pool"},
        "basin": {"landing": "sink"},
        "tub": {"landing": "pool"},
        "ceiling": {},
        "gutter": {},
        "roof": {},
    },
    rhythm=Steady(rate_hz=(0.9, 2.4), jitter=0.18),
    places=("bathroom", "kitchen", "room", "studio"),
    distance_m=(0.12, 0.4),
    category="WATRDrip",
)
def drip(
    take: Take, *, landing: Landing = vary("pool", "pool", "sink", "bucket"), size: Size = vary(0.2, 0.8)
) -> Iterator[Audio]:
    """A drop ticks on the surface, and the bubble that its crater traps rings as it rises."""
    usual_mm = blend(size, 1.5, 5.5)
    fall = take.between(0, 1)  # a drop from higher up throws more spray
    climb = take.between(0.15, 1.2)
    wall_hz, wall_db = _LANDING_WALLS[landing]
    walls = dsp.dense_modes(take, (wall_hz, 5000), t60_s=0.12, count=30, slope_db_octave=-3)
    while True:
        impact = dsp.decay(take, 0.2, t60_s=0.35)
        crown = dsp.bubble_cloud(
            take, 0.2, 400 * impact, radius_mm=1.0, octaves=0.7, strength=impact**0.5, ring=1, clumping=0
        )
        # The jet that springs from the crater throws droplets, which land a moment later.
        droplets = _droplets(take, take.integer(1, round(blend(fall, 3, 14))))
        ripples = dsp.fade(take, dsp.noise(take, 0.9, {50: 0, 200: -8, 700: -28}), in_s=0.1, out_s=0.5)
        tick = dsp.burst(take, 0.006, (600, 9000))
        parts = [
            dsp.level(ripples, -38),
            dsp.peak(tick, take.between(-26, -14)),
            dsp.peak(crown, blend(fall, -18, -4) + take.between(-3, 3)),
            dsp.peak(dsp.hit(take, walls, by=_DROP_ON_WATER), wall_db),
            dsp.peak(droplets, blend(fall, -30, -9) + take.between(-4, 4)),
        ]
        if take.chance(0.8):  # not every crater pinches off a bubble
            plink = _plink(take, take.around(usual_mm, 0.18), take.around(climb, 0.3)) * take.between(0.3, 0.9)
            parts.append(dsp.after(take, take.between(0.005, 0.04), plink))
        yield dsp.mix(*parts)


def _droplets(take: Take, count: int) -> Audio:
    """Each traps a small bubble of its own."""
    rng = take.noise_rng()
    notes = dsp.bubble_modes(0.75 * np.exp2(rng.uniform(-1, 1.2, count)))
    return dsp.grains(
        take,
        0.5,
        rng.triangular(0.01, 0.08, 0.42, count),
        hz=notes.hz,
        t60_s=0.7 * notes.t60_s,
        gain=dsp.db(rng.normal(0, 7, count)),
        rise=0.2 * rng.random(count),
    )


def _plink(take: Take, radius_mm: float, climb: float) -> Audio:
    """One bubble, whose pitch climbs ever faster as the water above it thins."""
    note = dsp.bubble_modes(radius_mm)
    length_s = take.around(note.t60_s[0], 0.2)
    risen = dsp.curve(take, length_s, [0, 1])
    pitch_hz = note.hz[0] * (1 + 0.1 * risen + climb * risen**3)
    loudness = dsp.decay(take, length_s, t60_s=length_s, attack_s=0.002) + take.between(0.01, 0.08)
    return dsp.fade(take, dsp.tone(take, length_s, pitch_hz) * loudness, in_s=0.0005, out_s=0.01)


@recipe(
    "water",
    "pour",
    verbs=["fill", "fill up", "spill", "decant", "refill", "dispense"],
    names=["pour", "fill with water", "fill up with water"],
    context={
        **{word: {"vessel": "jug"} for word in ("bottle", "pitcher", "kettle", "jar", "container", "teapot", "vase")},
        **{word: {"vessel": "cup"} for word in ("mug", "bowl")},
        **{word: {"vessel": "bucket"} for word in ("pot", "pail")},
        "drink": {},
    },
    rhythm=Once(),
    places=("studio", "room", "kitchen"),
    distance_m=(0.15, 0.35),
    category="WATRPour",
)
def pour(
    take: Take, *, vessel: Vessel = vary("glass", "glass", "cup", "jug"), effort: Effort = vary(0.3, 0.7)
) -> Audio:
    """A stream plunges into a vessel, whose air column rises in pitch as it fills."""
    length_s = min(take.duration_s, take.between(3, 4.5) * _VESSEL_HEIGHT_M[vessel] / 0.12)
    stream = _tipped(take, length_s)
    return dsp.fade(take, _in_vessel(take, _plunge(take, stream, effort), _VESSEL_HEIGHT_M[vessel]), out_s=0.05)


def _tipped(take: Take, length_s: float) -> Audio:
    """The flow from a spout: full at once, easing off, and cut as it is righted."""
    stream = dsp.curve(take, length_s, [0, 1, 0.8, 0.7, 0.3, 0.01], at=[0, 0.03, 0.3, 0.8, 0.93, 1])
    stream *= dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    if take.chance(0.3):  # air gulps back into the bottle, so the water leaves in slugs
        slug_s = take.between(0.13, 0.22)
        stream *= 0.25 + dsp.surges(take, length_s, slug_s, rise_s=0.02, fall_s=0.06)
    return stream


def _plunge(take: Take, stream: Audio, effort: float) -> Audio:
    """The air that a stream drags under, and its slaps on the surface."""
    length_s, force = take.seconds(stream), np.sqrt(stream)
    thickness = take.between(0, 1)  # a thick stream drags down larger bubbles, and froth
    radius_mm, bubbles_hz = blend(thickness, 0.9, 1.9), blend(effort, 250, 900)
    # The foam that builds up cushions the stream, so the bubbles shrink.
    shrinking_mm = radius_mm * np.array([1.3, 1, 0.85, 0.75])
    bubbles = dsp.bubble_cloud(take, length_s, bubbles_hz * stream, radius_mm=shrinking_mm, strength=force, rise=0.2)
    gulps = dsp.bubble_cloud(take, length_s, 25 * stream, radius_mm=3 * radius_mm, octaves=0.5, rise=0.6, ring=0.5)
    slaps = dsp.crackle(take, length_s, 400 * stream, hz=(300, 11_000), t60_s=0.003, strength=force, clumping=0.3)
    slaps_db, froth_db = take.between(-14, -7), blend(thickness, -26, -7)
    froth = rush(take, length_s, 1200, flutter_db=1.5) * stream
    return bubbles + dsp.level(gulps, -18) + dsp.level(slaps, slaps_db) + dsp.level(froth, froth_db)


def _in_vessel(take: Take, plunge: Audio, height_m: float) -> Audio:
    """Through an air column that shortens as it fills, and a wall whose note the water's weight lowers."""
    air_m = take.around(height_m) * dsp.curve(take, take.seconds(plunge), [1, 0.68, take.between(0.3, 0.5)])
    # Little treble is turned back at the mouth, so the lowest mode rings far longer than the rest.
    quarter_wave_hz = SPEED_OF_SOUND_M_S / (4 * (air_m + _END_CORRECTION_M))
    column = dsp.level(dsp.pipe(take, plunge, delay_s=0.5 / quarter_wave_hz, feedback=-0.65, damping_hz=4000))
    lowest, lowest_db = dsp.bandpass(take, plunge, quarter_wave_hz, q=take.between(10, 20)), take.between(-6, 2)
    wall_hz = take.around(_WALL_HZ_M / height_m, 0.25) * np.array([1, 0.97, 0.85])
    wall, wall_db = dsp.bandpass(take, plunge, wall_hz, q=40), take.between(-18, -8)
    return column + dsp.level(lowest, lowest_db) + dsp.level(wall, wall_db)


@recipe(
    "water",
    "trickle",
    verbs=["dribble", "seep"],
    names=["trickle"],
    rhythm=Continuous(),
    places=("yard", "forest", "room"),
    distance_m=(0.4, 1.2),
    ambience=True,
    category="WATRFlow",
)
def trickle(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A thin, wavering thread of water that falls into a pool."""
    length_s = take.duration_s
    thread = dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    bubbles = dsp.bubble_cloud(
        take, length_s, blend(effort, 200, 900) * thread, radius_mm=take.between(1.2, 1.9), octaves=0.9
    )
    drops = spatter(take, length_s, 200 * thread)
    return bubbles + dsp.level(drops, -12) + dsp.level(rush(take, length_s, 900), -11)


@recipe(
    "water",
    "bubble",
    verbs=["blub", "roil", "percolate"],
    names=["bubble", "blow bubbles"],
    context=["air", "straw", "aquarium", "tank"],
    rhythm=Continuous(),
    places=("room", "studio"),
    distance_m=(0.3, 1),
    category="WATRBubl",
)
def bubble(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Air let go under water: each large bubble rings as it breaks away, and pops at the top."""
    length_s = take.duration_s
    air = 0.15 + dsp.surges(take, length_s, blend(effort, 0.5, 0.15), rise_s=0.03, fall_s=0.1)
    large = dsp.bubble_cloud(
        take, length_s, blend(effort, 40, 150) * air, radius_mm=blend(size, 3.5, 9), octaves=0.6, rise=1.0, ring=0.6
    )
    small = dsp.bubble_cloud(take, length_s, 500 * air, radius_mm=1.8)
    return large + dsp.level(small, -9) + dsp.level(rush(take, length_s, 500, flutter_db=3) * air, -16)


@recipe(
    "water",
    "boil",
    verbs={"simmer": {"effort": 0.15}, "seethe": {}, "stew": {"effort": 0.2}},
    names={"boil": {}, "simmer": {"effort": 0.15}},
    context=["pot", "pan", "saucepan", "stove", "cauldron", "hot"],
    rhythm=Continuous(),
    places=("kitchen",),
    distance_m=(0.15, 0.35),
    category="WATRBubl",
)
def boil(take: Take, *, effort: Effort = vary(0.4, 0.85), size: Size = vary(0.3, 0.7)) -> Audio:
    """Steam bubbles heave up through a pot and burst, over the rumble of others collapsing."""
    length_s = take.duration_s
    heaving = dsp.bubble_cloud(
        take, length_s, blend(effort, 40, 200), radius_mm=blend(size, 4, 8), octaves=0.8, clumping=0.15, ring=0.22
    )
    bursting = dsp.bubble_cloud(take, length_s, blend(effort, 80, 400), radius_mm=1.2, clumping=0.15, ring=0.3)
    films = spatter(take, length_s, blend(effort, 60, 400), clumping=0.1)
    rumble = dsp.noise(take, length_s, {60: 0, 300: 0, 1200: -12, 5000: -22, 14_000: -32})
    whole = heaving + dsp.level(bursting, -11) + dsp.level(films, -18) + dsp.level(rumble, -5)
    return dsp.colour(take, whole, dsp.dense_modes(take, (blend(size, 450, 220), 5000), t60_s=0.05), amount=0.3)


@recipe(
    "soda",
    "fizz",
    nouns=["cola", "champagne", "beer", "soft drink", "sparkling water", "lemonade", "tonic"],
    verbs=["foam", "froth", "bubble", "effervesce", "fizzle"],
    names=["fizz", "fizzy", "effervescence"],
    context=["drink", "glass", "water", "tablet", "carbonated"],
    rhythm=Continuous(),
    places=("kitchen", "studio"),
    distance_m=(0.1, 0.3),
    category="WATRFizz",
)
def fizz(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Gas comes out of a drink as tiny bubbles, which burst at the top of the glass."""
    length_s = take.duration_s
    gas = dsp.swell(take, length_s, rate_hz=0.8, depth_db=2)
    pricks = dsp.bubble_cloud(take, length_s, blend(effort, 500, 4000) * gas, radius_mm=0.5, octaves=0.7, clumping=0.1)
    foam = dsp.crackle(take, length_s, blend(effort, 800, 6000) * gas, hz=(3000, 13_000), t60_s=0.002)
    return dsp.pipe(take, pricks + foam, delay_s=2 * take.between(0.03, 0.07) / SPEED_OF_SOUND_M_S, feedback=-0.5)
