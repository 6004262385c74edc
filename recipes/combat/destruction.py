"""Big things coming down: walls, buildings, trees and their debris."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Material, Once, Size, Take, recipe, source, vary

_FALLING = ["crumble", "fall down", "cave in", "topple", "crash down", "demolish"]


def _pieces(
    take: Take, length_s: float, material: str, length_m: float, rate_hz: dsp.Curve, weight: dsp.Curve
) -> Audio:
    """Lumps of four sizes land at a rate, the small ones oftener, in a hiss of fines. Peaks at 1."""
    parts = []
    for share in (1, 0.6, 0.35, 0.2):
        shape = "block" if material in ("stone", "ice") else "plate"
        lump = dsp.body(take, material, shape, length_m=share * length_m, damping=0.85, count=12)
        times_s = dsp.random_times(take, length_s, dsp.curve(take, length_s, rate_hz) * 0.1 / share, clumping=0.5)
        speeds = dsp.value_at(weight, times_s, length_s) * dsp.db(take.noise_rng().normal(0, 5, len(times_s)))
        landings_s = [take.between(0, 0.2) * length_s, *times_s]
        landed = dsp.hit(take, lump, [0.5, *speeds], at_s=landings_s)
        ground = dsp.cavity(45 / (share * length_m), q=1.2)
        thuds = dsp.hit(take, ground, [0.5, *speeds], by=dsp.Contact(0.002 * share, 0.05), at_s=landings_s)
        parts.append(dsp.mix(dsp.peak(landed), dsp.peak(thuds)) * share**0.6)
    fines_hz = 12 * dsp.curve(take, length_s, rate_hz) + 60
    fines = dsp.crackle(take, length_s, fines_hz, hz=dsp.MATERIALS[material].crackle_hz, t60_s=0.01, strength=weight)
    return dsp.peak(dsp.mix(*parts, dsp.peak(fines, -5)))


def _rumble(take: Take, length_s: float, hz: float, weight: dsp.Curve) -> Audio:
    shaking = dsp.noise(take, length_s, {0.4 * hz: -3, hz: 0, 6 * hz: -14, 5000: -36})
    return dsp.peak(dsp.shape(shaking * dsp.swell(take, length_s, rate_hz=9, depth_db=4), weight))


# Each is mostly where something else is heard, so it sounds only beside its verb.
_BUILDINGS = ("building", "skyscraper", "tower", "bridge", "house", "castle", "ruins", "structure", "temple")

source(
    "wall",
    is_a="object",
    nouns={word: {} for word in ("brick wall", "stone wall", "masonry", "pillar")},
    usual="collapse",
    settings={"material": "stone", "shape": "flat"},
)
source(
    "tree",
    is_a="log",
    nouns={"pine": {}, "pine tree": {}, "oak tree": {"size": 0.8}, "sapling": {"size": 0.05}},
    usual="fall",
    settings={"size": vary(0.6, 0.9)},
)


@recipe(
    "wall",
    "collapse",
    verbs=_FALLING,
    names=["cave in"],
    context={word: {} for word in ("rubble", "dust", "debris", "brick", "ceiling", "roof", "chimney")}
    | {word: {"size": 0.9} for word in _BUILDINGS},
    rhythm=Once(),
    places=("street", "yard", "field"),
    distance_m=(8, 30),
    category="DESTRClpse",
)
def collapse(take: Take, *, material: Material = "stone", size: Size = vary(0.3, 0.6)) -> Audio:
    """Joints crack, the mass comes down in surges that shake the ground, and the last pieces trickle after."""
    length_s = min(take.around(blend(size, 2.2, 6)), 0.95 * take.duration_s)
    weight = [0.15, 0.3, 1, take.between(0.5, 0.8), take.between(0.6, 1), 0.45, 0.2, 0.1, 0.04, 0]
    pieces = _pieces(take, length_s, material, blend(size, 0.5, 1.3), [8, 70, 60, 25, 8], weight)
    return dsp.saturate(
        dsp.mix(pieces, blend(size, 0.5, 1.2) * _rumble(take, length_s, blend(size, 130, 55), weight)), 2
    )


@recipe(
    "debris",
    "fall",
    nouns=["shrapnel", "wreckage"],
    verbs=["rain", "rain down", "scatter", "settle", "land", "shower", "drop", "tumble"],
    rhythm=Once(),
    places=("street", "yard", "field"),
    distance_m=(2, 8),
    category="DESTRCrsh",
)
def debris(take: Take, *, material: Material = vary("stone", "stone", "wood"), size: Size = vary(0.3, 0.7)) -> Audio:
    """The heavy pieces land first, and ever finer ones after them."""
    length_s = min(take.between(1.8, 3), 0.95 * take.duration_s)
    return _pieces(take, length_s, material, blend(size, 0.2, 0.7), [35, 40, 18, 8, 3], [0.7, 1, 0.5, 0.25, 0.1, 0])


@recipe(
    "tree",
    "fall",
    verbs=["fell", "fall down", "fall over", "topple", "crash down", "come down", "crash", "collapse"],
    names=["treefall"],
    context=["trunk", "branch", "forest floor", "ground"],
    rhythm=Once(),
    places=("forest",),
    distance_m=(8, 25),
    category="VEGETree",
)
def fell(take: Take, *, size: Size = vary(0.4, 0.8)) -> Audio:
    """The hinge of wood creaks and tears ever faster, the crown rushes down, and boughs smash under the trunk."""
    fall_s = min(take.around(blend(size, 1.3, 3.2)), 0.55 * take.duration_s)
    trunk = dsp.body(take, "wood", "box", length_m=blend(size, 0.25, 0.6), damping=0.8, count=40)
    slips = dsp.stick_slip(take, fall_s, [9, 18, 45, 110], pressure=[0.4, 0.7, 1, 0.3], irregularity=0.35, breaks_hz=4)
    fibres = dsp.crackle(take, fall_s, [6, 20, 120, 60], hz=(500, 7000), t60_s=0.02, clumping=0.8)
    hinge = dsp.mix(dsp.peak(dsp.resonate(take, slips, trunk), -10), dsp.peak(dsp.fade(take, fibres), -7))
    crown = dsp.shape(dsp.noise(take, 1.5 * fall_s, {300: -6, 2000: 0, 9000: -10}), [0, 0.02, 0.1, 0.4, 1, 0.25, 0])
    crash_s, dying = 0.7 * fall_s, [1, 0.7, 0.25, 0.1, 0]
    boughs = _pieces(take, crash_s, "wood", blend(size, 0.4, 0.9), [90, 40, 10], dying)
    crash = dsp.saturate(dsp.mix(boughs, _rumble(take, 0.6 * crash_s, blend(size, 110, 50), dying)), 2)
    return dsp.mix(hinge, dsp.peak(crown, -10), dsp.after(take, 0.95 * fall_s, crash))
