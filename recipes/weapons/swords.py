"""Swords and daggers."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Effort, SelfTimed, Size, Spaced, Speed, Take, recipe, source, vary

from ._air import STROUHAL, passing_wake, stroke
from ._targets import TARGETS, Target, after_stroke, landing

_STROKE_M = (1.0, 2.8)  # the arc along which a blade is at speed, in a cut from the wrist and in a full sweep
_EDGE = dsp.Contact(0.00014, chatter_s=0.004, noise_db=0, sharp=True)
_BLOWS, _HANDLING, _NEAR_M = Spaced(gap_s=(0.4, 1.1)), Spaced(gap_s=(1.0, 2.0)), (0.6, 1.5)
Scabbard = Annotated[str, Choice(("leather", "steel", "wood"), "what lines the scabbard")]
_SCABBARDS: dict[str, dict[str, str]] = {word: {} for word in ("sheath", "scabbard", "blade")} | {
    f"{lining} {word}": {"scabbard": scabbard}
    for lining, scabbard in (("metal", "steel"), ("wooden", "wood"))
    for word in ("sheath", "scabbard")
}
_RINGING_DB = {"leather": -9, "steel": 0, "wood": -5}  # of the blade, against the rubbing

source(
    "sword",
    nouns={word: {} for word in ("katana", "saber", "sabre", "longsword", "cutlass", "scimitar", "blade")}
    | {word: {"size": 0.85} for word in ("broadsword", "greatsword", "claymore")}
    | {"rapier": {"size": 0.15}, "shortsword": {"size": 0.25}},
    usual="swish",
    places=["studio", "yard", "room"],
)
source(
    "dagger",
    is_a="sword",
    nouns=["knife", "dirk", "bayonet", "kunai", "shiv", "combat knife", "throwing knife"],
    usual="stab",
    settings={"size": vary(0.0, 0.15)},
    category="WEAPKnif",
)


def _blade(take: Take, size: float) -> dsp.Body:
    """The stretch of it that is free to ring."""
    return dsp.body(take, "metal", "plate", length_m=take.around(blend(size, 0.09, 0.2)), damping=0.35, count=56)


def _edge_note(take: Take, size: float) -> dsp.Modes:
    """The high modes across a blade's width, which are all that a rub along its edge can start."""
    return dsp.dense_modes(take, (blend(size, 3600, 1700), 12_000), t60_s=0.7, count=16, slope_db_octave=1)


def _sliding(take: Take, blade: dsp.Modes, scabbard: str, length_s: float, speed: dsp.Curve) -> Audio:
    rubbing = dsp.scrape(take, length_s, speed, grit=0.35, top_hz=12_000)
    mouth = dsp.emphasise(take, dsp.highpass(take, rubbing, 900), [2500, 5000], gain_db=7, q=1.5)
    ringing = dsp.peak(dsp.resonate(take, rubbing, blade), _RINGING_DB[scabbard] - 3)
    return dsp.peak(dsp.mix(dsp.peak(mouth), ringing))


@recipe(
    "sword",
    "swish",
    verbs=["swing", "whoosh", "swoosh", "swipe", "cut", "miss", "twirl", "wave", "flourish"],
    context=["air", "blade"],
    rhythm=Spaced(gap_s=(0.2, 0.8)),
    distance_m=_NEAR_M,
    category="SWSH",
)
def swish(take: Take, *, size: Size = vary(0.25, 0.7), speed: Speed = vary(0.35, 0.75)) -> Iterator[Audio]:
    """The wake of a blade, rising and falling in pitch with the stroke."""
    note_q = blend(take.between(0, 1), 1.5, 6)  # a blade with a fuller whistles, and a plain one only rushes
    while True:
        arc_m = take.between(*_STROKE_M)
        tip_m_s, canted = take.around(blend(speed, 18, 38), 0.22), take.between(0, 1) ** 2
        # Unless the edge is true to the stroke, the air meets a wider blade.
        tip_hz = STROUHAL * tip_m_s / (blend(size, 0.004, 0.012) * (1 + 1.2 * canted))
        wake = passing_wake(take, tip_hz, passing_s=arc_m / tip_m_s, q=note_q / (1 + canted))
        yield dsp.db(take.between(-7, 0)) * wake


@recipe(
    "sword",
    "clash",
    verbs=["clang", "hit", "strike", "fight", "parry", "clink", "duel", "block", "deflect", "cross"],
    names=["sword fight", "swordfight", "swordplay", "parry"],
    rhythm=SelfTimed(),
    distance_m=(1.5, 4),
    category="WEAPSwrd",
)
def clash(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Beat]:
    """Two blades meet, ring, and sometimes slide along each other."""
    steel = _blade(take, size) + _edge_note(take, size).scaled(gain_db=-8)
    while True:
        contact = dsp.peak(dsp.hit(take, steel, take.around(blend(effort, 0.4, 12), 0.3), by=_EDGE))
        if take.chance(0.4):
            sliding = dsp.scrape(take, take.between(0.15, 0.35), [0.5, 1, 0], grit=0.4, top_hz=12_000)
            contact = dsp.mix(contact, dsp.peak(dsp.resonate(take, sliding, steel.scaled(ring=0.5)), -7))
        blow = after_stroke(take, stroke(take, 0.16, 900, fastest_at=0.7), contact, -19)
        yield Beat(dsp.db(take.between(-5, 0)) * blow, take.around(0.55, 0.35))


@recipe(
    "sword",
    "draw",
    verbs=["unsheathe", "unsheath", "equip", "drawn", "brandish"],
    names=["unsheathe", "unsheath", "shing"],
    context=_SCABBARDS,
    rhythm=_HANDLING,
    distance_m=_NEAR_M,
    category="WEAPSwrd",
)
def draw(
    take: Take,
    *,
    size: Size = vary(0.25, 0.7),
    speed: Speed = vary(0.4, 0.8),
    scabbard: Scabbard = vary("leather", "steel", "wood"),
) -> Iterator[Audio]:
    """The blade rubs ever faster through the scabbard's mouth, and rings as its point comes free."""
    blade = _edge_note(take, size)
    while True:
        length_s = take.around(blend(size, 0.2, 0.45) * blend(speed, 1.7, 0.65), 0.12)
        out = _sliding(take, blade.scaled(ring=0.3), scabbard, length_s, [0.15, 0.4, 0.7, 1, 0.8, 0.1])
        free = dsp.peak(dsp.hit(take, blade, by=_EDGE), _RINGING_DB[scabbard] - 5)
        yield dsp.mix(out, dsp.after(take, 0.75 * length_s, free))


@recipe(
    "sword",
    "sheathe",
    verbs=["put away", "slide", "slid", "stow", "unequip", "resheathe", "sheath", "holster", "return"],
    names=["sheathe"],
    context=_SCABBARDS,
    rhythm=_HANDLING,
    distance_m=_NEAR_M,
    category="WEAPSwrd",
)
def sheathe(
    take: Take,
    *,
    size: Size = vary(0.25, 0.7),
    speed: Speed = vary(0.4, 0.8),
    scabbard: Scabbard = vary("leather", "leather", "steel", "wood"),
) -> Iterator[Audio]:
    """The blade slides in, its ring is smothered, and the guard stops against the locket."""
    blade, locket = _edge_note(take, size).scaled(ring=0.15), dsp.cavity(take.around(blend(size, 1800, 800)), q=3)
    while True:
        length_s = take.around(blend(size, 0.17, 0.36) * blend(speed, 1.7, 0.65), 0.12)
        sliding = _sliding(take, blade, scabbard, length_s, [0.3, 0.8, 1, 0.7, 0.3])
        home = dsp.hit(take, locket + blade.scaled(gain_db=-10), take.between(0.4, 0.9), by="catch")
        yield dsp.mix(sliding, dsp.after(take, 0.9 * length_s, home))


@recipe(
    "sword",
    "slash",
    verbs=["slice", "hit", "strike", "attack", "impact", "hack", "slit", "gash"],
    names=["slash"],
    context=TARGETS,
    rhythm=_BLOWS,
    distance_m=_NEAR_M,
    category="WEAPSwrd",
)
def slash(
    take: Take, *, size: Size = vary(0.25, 0.7), effort: Effort = vary(0.5, 0.9), target: Target = "flesh"
) -> Iterator[Audio]:
    """A quick stroke, the edge drawn through what it meets, and a thin ring from the steel."""
    blade = _edge_note(take, size).scaled(ring=0.45)
    while True:
        ring = dsp.peak(dsp.hit(take, blade, by=_EDGE), take.between(-18, -7))
        cut = dsp.mix(landing(take, target, "edge", weight=0.7 * size, effort=effort), dsp.after(take, 0.03, ring))
        air = stroke(take, take.around(blend(size, 0.08, 0.2)), blend(size, 2200, 700), fastest_at=0.7)
        yield after_stroke(take, air, cut, take.between(-14, -6))


@recipe(
    "sword",
    "stab",
    verbs=["thrust", "pierce", "impale", "plunge", "jab", "lunge", "backstab", "stick"],
    names=["stab", "backstab", "stab wound"],
    context=TARGETS,
    rhythm=_BLOWS,
    distance_m=_NEAR_M,
    category="GOREStab",
)
def stab(
    take: Take, *, size: Size = vary(0.15, 0.6), effort: Effort = vary(0.5, 0.9), target: Target = "flesh"
) -> Iterator[Audio]:
    """The point goes in, and the flat of the blade scrapes after it up to the hilt."""
    blade = _edge_note(take, size).scaled(ring=0.25)
    while True:
        sunk = dsp.peak(_sliding(take, blade, "leather", blend(size, 0.1, 0.22), [1, 0.7, 0.3, 0]), -9)
        wound = dsp.mix(landing(take, target, "point", weight=0.7 * size, effort=effort), sunk)
        yield after_stroke(take, stroke(take, 0.08, 1200, fastest_at=0.7), wound, -20)


@recipe(
    "sword",
    "scrape",
    verbs=["grind", "bind", "drag", "whet"],
    rhythm=Spaced(gap_s=(0.2, 0.7)),
    distance_m=_NEAR_M,
    category="WEAPSwrd",
)
def scrape(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """One edge is forced along another, catching on its nicks, until it slips off the end."""
    steel = _blade(take, size).scaled(ring=0.5) + _edge_note(take, size)
    while True:
        length_s = take.between(0.5, 0.9)
        speed = dsp.stroke(take, length_s, peak_at=0.8, sharpness=0.6, unsteadiness_db=2)
        nicks = dsp.stick_slip(take, length_s, 80 + 500 * speed, pressure=speed, irregularity=0.4)
        force = dsp.scrape(take, length_s, speed, grit=effort, top_hz=12_000) + 0.5 * effort * nicks
        yield dsp.mix(dsp.peak(dsp.resonate(take, dsp.highpass(take, force, 1500), steel)), dsp.peak(force, -12))


@recipe("sword", "drop", verbs=["fall", "clatter", "disarm"], rhythm=_HANDLING, category="WEAPSwrd")
def drop(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The heavy hilt lands first, and then the blade slaps down and chatters to rest."""
    steel, hilt = _blade(take, size).scaled(pitch=0.7, ring=0.4), dsp.cavity(blend(size, 900, 380), q=3)
    while True:
        knocks_s, knocks = dsp.bounce_times(blend(effort, 0.1, 0.25), 0.35)
        slaps_s, slaps = dsp.bounce_times(take.around(blend(effort, 0.09, 0.2)), take.between(0.55, 0.7))
        blade = dsp.hit(take, steel, slaps, by=_EDGE, at_s=take.between(0.03, 0.1) + slaps_s)
        yield dsp.mix(dsp.hit(take, hilt, 0.8 * knocks, by="catch", at_s=knocks_s), blade)
