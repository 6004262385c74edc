"""What each kind of ground gives back when a foot, hoof or paw lands on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from procsynth import dsp
from procsynth.dsp import Audio, Body, Contact, Take, blend
from procsynth.library import Choice

from ._soft_things import crumbs, grinding

# Grounds that are also sounds of their own. Beside a gait they are only what is trodden on.
RUSTLING_GROUNDS = {
    word: {"ground": ground}
    for ground, words in {
        "leaves": ("leaves", "dry leaves"),
        "grass": ("grass",),
        "dirt": ("dirt", "soil", "earth"),
        "sand": ("sand", "sandy"),
        "water": ("water", "puddle", "shallow water", "shallows"),
        "glass": ("glass", "broken glass", "shard"),
        "ice": ("ice",),
        "tile": ("tile", "tiled", "marble", "linoleum"),
    }.items()
    for word in words
}
_JERK = Contact(0.0003, chatter_s=0.015, noise_db=-8)
_WEIGHT = Contact(0.002, chatter_s=0.1, noise_db=-12)


@dataclass(frozen=True)
class Footfall:
    """One part of a foot meeting the ground."""

    contact_s: float  # how long the sole takes to stop: short for a hard one
    press_s: float  # how long the weight keeps shifting
    weight: float  # from a paw (0) to a hoof (1)


@dataclass(frozen=True)
class Surface:
    answer: Callable[[Footfall], Audio]
    sole_db: float  # how much of the sole's own sound is left, against a hard floor
    give_s: float = 0.0  # how far it draws out the sole's stop
    loose_hz: float = 0.0  # the note of its pieces, if they go on shifting for as long as a foot bears on them


def surface(take: Take, ground: str) -> Surface:
    """One stretch of ground, which answers every footfall a little differently."""
    return _SURFACES[ground](take)


def thud(take: Take, fall: Footfall, attack_s: float = 0.005) -> Audio:
    """The weight arriving, with nothing to ring."""
    top_hz = take.around(blend(fall.weight, 280, 140), 0.15)
    return dsp.burst(take, blend(fall.weight, 0.06, 0.11), (40, top_hz), attack_s=attack_s)


def _sinking(take: Take, fall: Footfall, level_db: float) -> Audio:
    """The weight arriving on ground that gives, which is only once the loose top has packed."""
    return dsp.after(take, take.between(0.01, 0.035), dsp.peak(thud(take, fall, attack_s=0.02), level_db))


def _hollow_under(take: Take, lowest_hz: float) -> Callable[[float], Audio]:
    """The air and joists under a raised floor, whose low notes outlast the sole's stop. Takes a level in dB."""
    hollow = dsp.dense_modes(take, (lowest_hz, 6 * lowest_hz), t60_s=take.between(0.15, 0.3), count=30)

    def boom(level_db: float) -> Audio:
        between_joists = hollow.scaled(pitch=take.around(1, 0.12))
        return dsp.peak(dsp.hit(take, between_joists, by=_WEIGHT), level_db + take.between(-4, 2))

    return boom


def _pressure(take: Take, fall: Footfall, linger: float) -> tuple[float, Audio]:
    """How long loose ground keeps giving way, and how fast at each moment."""
    length_s = take.around(linger * fall.press_s, 0.2)
    stages = [0, take.between(0.6, 1), take.between(0.2, 0.7), 0.1, 0]
    return length_s, dsp.curve(take, length_s, stages, at=[0, take.between(0.04, 0.25), 0.4, 0.6, 1])


def _loose(take: Take, *, linger: float, rate_hz: float, hz: float, hiss: float) -> Callable[[Footfall], Audio]:
    """Loose pieces that knock together under a sole, over the `hiss` of those too fine to count. Each peaks at 1."""

    def crunch(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, linger)
        pieces = grinding(take, length_s, rate_hz * giving, take.around(hz, 0.15))
        fines = dsp.lowpass(take, dsp.band(take, length_s, take.around(hz, 0.25), q=0.7), 5 * hz, q=0.5)
        return dsp.peak(giving * (pieces + hiss * dsp.level(fines)))

    return crunch


def _floor(take: Take, floor: Body, fall: Footfall) -> Audio:
    # Each foot lands on another board or plate.
    sole = Contact(fall.contact_s + 0.0004, chatter_s=0.02, noise_db=-10, sharp=True)
    return dsp.hit(take, floor.scaled(pitch=take.around(1, 0.14)), by=sole)


def _grit(take: Take) -> Callable[[Footfall], Audio]:
    """The few grains on a hard floor, each of which bursts or skids under the sole. Peaks at 1."""
    grains_hz, rate_hz = take.between(1200, 4000), blend(take.between(0, 1), 60, 500)

    def crush(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 1.8)
        return dsp.peak(giving * grinding(take, length_s, rate_hz * (0.3 + giving), grains_hz))

    return crush


def _concrete(take: Take) -> Surface:
    # From a swept floor to a gritty pavement, and from solid ground to a slab that spans a cellar.
    grit, grit_db, thud_db = _grit(take), take.between(-27, -8), take.between(-24, -10)

    def answer(fall: Footfall) -> Audio:
        return dsp.mix(dsp.peak(thud(take, fall), thud_db), dsp.peak(grit(fall), grit_db + take.between(-6, 4)))

    return Surface(answer, 0)


def _boards(take: Take, span_m: float, damping: float, loose_share: float) -> Surface:
    boards = dsp.body(
        take, "wood", "plate", length_m=span_m, thickness_m=0.05, damping=damping, count=70
    )  # with their joists
    # From parquet laid on a slab to boards over a deep hollow.
    grit, hollow = _grit(take), take.between(0, 1)
    boom, boards = _hollow_under(take, blend(hollow, 90, 55)), boards.scaled(pitch=blend(hollow, 2.4, 1.3), ring=0.6)

    def answer(fall: Footfall) -> Audio:
        parts = [
            blend(hollow, 0.15, 0.45) * _floor(take, boards, fall),
            boom(blend(hollow, -30, -4)),
            dsp.peak(grit(fall), blend(hollow, -11, -28)),
        ]
        if take.chance(loose_share * fall.weight):
            length_s = take.between(0.1, 0.25)
            slips = dsp.stick_slip(take, length_s, [take.between(40, 140), take.between(30, 220)], irregularity=0.15)
            creak = dsp.shape(dsp.colour(take, dsp.bandpass(take, slips, 1200), boards), [0, 1, 0.6, 0])
            parts.append(dsp.after(take, take.between(0.05, 0.2), dsp.peak(creak, take.between(-24, -12))))
        return dsp.mix(*parts)

    return Surface(answer, blend(hollow, 0, -8))


def _wood(take: Take) -> Surface:
    return _boards(take, take.between(1.6, 2.1), take.between(0.8, 0.92), loose_share=0.15)


def _stairs(take: Take) -> Surface:
    """Short treads over a hollow."""
    return _boards(take, take.between(1.9, 2.4), take.between(0.72, 0.85), loose_share=0.3)


def _metal(take: Take) -> Surface:
    held = take.between(0.5, 0.72)  # a foot that stays on the plate soon stills it
    plate = dsp.body(take, "metal", "plate", length_m=take.between(0.6, 0.8), thickness_m=0.01, damping=held, count=110)
    boom = _hollow_under(take, take.between(90, 140))

    def answer(fall: Footfall) -> Audio:
        against_frame = dsp.hit(take, plate.scaled(ring=0.5), take.between(0.25, 0.63), at_s=take.between(0.008, 0.03))
        return dsp.mix(_floor(take, plate, fall), against_frame, boom(-5))

    return Surface(answer, -1)


def _dirt(take: Take) -> Surface:
    clod_hz = take.between(700, 1800)
    clods = _loose(take, linger=2.1, rate_hz=600, hz=clod_hz, hiss=0.4)
    packed = take.between(0, 1)  # from loose soil to a trodden path

    def answer(fall: Footfall) -> Audio:
        return dsp.mix(dsp.peak(clods(fall), blend(packed, 0, -14)), _sinking(take, fall, blend(packed, -19, -12)))

    return Surface(answer, -6, give_s=0.001, loose_hz=clod_hz if packed < 0.6 else 0)


def _gravel(take: Take) -> Surface:
    stone_hz, depth = take.between(1300, 3000), take.between(0, 1)  # from a scatter on a hard bed to deep shingle
    fines = _loose(take, linger=blend(depth, 1.1, 1.9), rate_hz=blend(depth, 900, 2500), hz=0.7 * stone_hz, hiss=0.3)

    def answer(fall: Footfall) -> Audio:
        # A few stones take all the weight, and spring out from under it against their neighbours.
        length_s, giving = _pressure(take, fall, 2.2)
        stones = dsp.peak(giving * crumbs(take, length_s, 25 + 110 * giving, stone_hz, octaves=0.5, q=14))
        return dsp.mix(stones, dsp.peak(fines(fall), blend(depth, -12, -3)), _sinking(take, fall, -18))

    return Surface(answer, blend(depth, -3, -12), give_s=0.001, loose_hz=stone_hz)


def _sand(take: Take) -> Surface:
    grain_hz = take.between(1800, 3200)

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.4)
        shearing = dsp.noise(take, length_s, {150: -2, 600: -3, grain_hz: 0, 12_000: -14})
        jerks = dsp.swell(take, length_s, rate_hz=70, depth_db=2.5)
        return dsp.mix(dsp.peak(giving * jerks * shearing, -3), dsp.peak(thud(take, fall), -3))

    return Surface(answer, -22, loose_hz=grain_hz)


def _water(take: Take) -> Surface:
    plunge_mm = take.between(2.5, 6)  # the deeper it is, the larger the bubbles that a foot drags down

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 3.2)
        spray = giving * giving * dsp.noise(take, length_s, {400: -4, 2500: 0, 12_000: -10})
        air = dsp.bubble_cloud(take, length_s, 40 + 500 * giving, radius_mm=[1.2, plunge_mm, 1.5], strength=giving**0.5)
        return dsp.mix(dsp.peak(spray, -4), dsp.peak(air), dsp.peak(thud(take, fall), -15))

    return Surface(answer, -12)


def _glass(take: Take) -> Surface:
    """Shards on a hard floor."""
    grit = _loose(take, linger=1.8, rate_hz=500, hz=3200, hiss=0.15)

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.0)
        shards = dsp.particles(take, length_s, 20 + 110 * giving, hz=(2500, 11_000), t60_s=0.04, strength=giving)
        return dsp.mix(dsp.peak(shards, -2), dsp.peak(grit(fall), -2), dsp.peak(thud(take, fall), -15))

    return Surface(answer, -4)


def _tile(take: Take) -> Surface:
    """Hard and nearly clean, with a small hollow under each tile."""
    hollow_hz, hollow_db = take.between(800, 1800), take.between(-18, -7)
    dust, dust_db = _grit(take), take.between(-28, -15)

    def answer(fall: Footfall) -> Audio:
        tick = dsp.hit(take, dsp.cavity(take.around(hollow_hz, 0.2), q=3), by=Contact(0.5 * fall.contact_s, 0.01))
        return dsp.mix(dsp.peak(tick, hollow_db), dsp.peak(dust(fall), dust_db), dsp.peak(thud(take, fall), -22))

    return Surface(answer, 0)


def _ice(take: Take) -> Surface:
    frost = _loose(take, linger=1.6, rate_hz=700, hz=3000, hiss=0.3)

    def answer(fall: Footfall) -> Audio:
        cracks = crumbs(take, 0.2, [60, 30, 5], take.around(1800, 0.2), q=14)
        return dsp.mix(
            dsp.peak(frost(fall), -9), dsp.peak(cracks, take.between(-16, -2)), dsp.peak(thud(take, fall), -13)
        )

    return Surface(answer, -2)


def _snow(take: Take) -> Surface:
    # From a thin crust that crunches to a depth that smothers all but a groan.
    depth = take.between(0, 1)
    crust, packing_hz = _loose(take, linger=2.0, rate_hz=700, hz=1500, hiss=0.4), blend(depth, 1100, 450)

    def answer(fall: Footfall) -> Audio:
        length_s = take.around(2.4 * fall.press_s, 0.2)
        giving = dsp.curve(take, length_s, [0, 1, 0.8, take.between(0.3, 0.9), 0.3, 0])
        # Cold snow packs in jerks, each breaking many crystals at once. They come ever slower as it firms.
        jerks_s = dsp.cycle_times(take, length_s, [take.between(200, 350), 120, 50, 25], jitter=0.3)
        sizes = dsp.value_at(giving, jerks_s, length_s) * dsp.db(take.noise_rng().normal(0, 4, len(jerks_s)))
        packing = dsp.peak(
            dsp.hit(take, dsp.cavity(take.around(packing_hz, 0.2), q=1.1), sizes, by=_JERK, at_s=jerks_s)
        )
        return dsp.mix(packing, dsp.peak(crust(fall), blend(depth, 0, -12)), _sinking(take, fall, -8))

    return Surface(answer, -20, give_s=0.003, loose_hz=packing_hz)


def _leaves(take: Take) -> Surface:
    leaf_hz = take.between(1500, 3000)
    leaves = _loose(take, linger=take.between(1.8, 3), rate_hz=900, hz=leaf_hz, hiss=0.35)
    twigs = _loose(take, linger=2.0, rate_hz=90, hz=1000, hiss=0.2)

    def answer(fall: Footfall) -> Audio:
        return dsp.mix(leaves(fall), dsp.peak(twigs(fall), take.between(-14, -2)), _sinking(take, fall, -9))

    return Surface(answer, -20, give_s=0.004, loose_hz=leaf_hz)


def _grass(take: Take) -> Surface:
    blades = _loose(take, linger=2.6, rate_hz=1500, hz=take.between(2500, 4500), hiss=0.7)
    turf = _loose(take, linger=1.4, rate_hz=200, hz=650, hiss=0.3)
    height = take.between(0, 1)  # from a mown lawn to a dry meadow

    def answer(fall: Footfall) -> Audio:
        blades_db, weight_db = blend(fall.weight, -3, -8) + blend(height, -10, 2), blend(fall.weight, -16, -5)
        roots = dsp.peak(turf(fall), blend(height, -12, -5))
        return dsp.mix(dsp.peak(blades(fall), blades_db), roots, _sinking(take, fall, weight_db))

    return Surface(answer, -13, give_s=0.004)


def _mud(take: Take) -> Surface:
    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.6)
        wet = crumbs(take, length_s, 500 * giving, 2000, octaves=1.0, q=9)
        # The gap that the mud squeezes through narrows, so its note climbs.
        squelch = dsp.level(dsp.bandpass(take, wet, [take.between(450, 800), take.between(1400, 2800)], q=3))
        air = dsp.bubbles(take, length_s, 70 * giving, radius_mm=(1, 6))
        return dsp.mix(
            dsp.peak(giving * (squelch + wet + 0.3 * air + 0.4 * dsp.band(take, length_s, 1800))),
            dsp.peak(thud(take, fall), -12),
        )

    return Surface(answer, -7)


def _carpet(take: Take) -> Surface:
    joists = dsp.body(take, "wood", "block", length_m=take.between(2.1, 2.7), thickness_m=0.1, damping=0.95, count=40)

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 1.5)
        pile = giving * dsp.noise(take, length_s, {300: 0, 1200: -9, 6000: -26})
        return dsp.mix(0.56 * _floor(take, joists, fall), dsp.peak(thud(take, fall), -3), dsp.peak(pile, -17))

    return Surface(answer, -14)


_Maker: TypeAlias = Callable[[Take], Surface]
_SURFACES: Mapping[str, _Maker] = {
    "wood": _wood,
    "concrete": _concrete,
    "gravel": _gravel,
    "snow": _snow,
    "leaves": _leaves,
    "mud": _mud,
    "stairs": _stairs,
    "grass": _grass,
    "carpet": _carpet,
    "metal": _metal,
    "dirt": _dirt,
    "sand": _sand,
    "water": _water,
    "glass": _glass,
    "tile": _tile,
    "ice": _ice,
}
Ground = Annotated[str, Choice(tuple(_SURFACES), "what it moves on")]
