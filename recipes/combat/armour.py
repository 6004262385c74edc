"""Armour and shields."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Material, Size, Spaced, Steady, Take, recipe, source, vary

from ._meat import smack, thump

_MOVEMENTS = Spaced(gap_s=(0.1, 0.5))
_MOVING = ["move", "movement", "shift", "equip", "put on", "shake", "rustle"]
_PLACES = ("studio", "yard", "corridor")
_WEAPONS = ["blow", "sword", "axe", "mace", "attack", "weapon", "strike", "arrow"]

source(
    "armour",
    nouns=[
        "armor",
        "plate armour",
        "plate armor",
        "suit of armour",
        "suit of armor",
        "breastplate",
        "gauntlet",
        "helmet",
    ],
    usual="clank",
    places=_PLACES,
)
source(
    "shield",
    nouns={"buckler": {"size": 0.1, "material": "metal"}, "tower shield": {"size": 0.95}, "kite shield": {}}
    | {f"{kind} shield": {"material": "wood"} for kind in ("wood", "wooden")},
    usual="block",
    places=_PLACES,
)


@recipe(
    "chain mail",
    "rattle",
    nouns=["chainmail", "hauberk", "chainmail armor", "chainmail armour", "chain mail armor", "chain mail armour"],
    verbs=[*_MOVING, "jingle", "clink", "jangle"],
    rhythm=_MOVEMENTS,
    places=_PLACES,
    distance_m=(0.5, 1.5),
    category="WEAPArmr",
)
def mail(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Thousands of small rings slide over each other, and the heavy skirt slumps against its padding."""
    ring_hz = take.around(blend(size, 4200, 2200))
    while True:
        length_s = take.around(blend(effort, 0.55, 0.32), 0.2)
        swing = dsp.stroke(take, length_s, peak_at=take.between(0.25, 0.5), unsteadiness_db=2)
        rings = dsp.particles(take, length_s, 100 + 1500 * swing, hz=(ring_hz, 12_000), t60_s=0.025, spread_db=5)
        padding = dsp.band(take, length_s, take.around(600, 0.2), q=0.6) * dsp.swell(
            take, length_s, rate_hz=35, depth_db=4
        )
        slump = dsp.after(take, 0.35 * length_s, blend(effort, 0.1, 0.5) * thump(take, 0.3))
        yield dsp.mix(dsp.peak((rings + take.between(0.5, 1.1) * padding) * swing), slump)


@recipe(
    "armour",
    "clank",
    verbs=[*_MOVING, "rattle", "clatter", "clink", "clang"],
    rhythm=_MOVEMENTS,
    distance_m=(0.5, 2),
    category="WEAPArmr",
)
def clank(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Strapped plates slide over one another and knock at the ends of their rivets."""
    plates = [
        dsp.body(
            take, "metal", "shell", length_m=blend(size, 0.12, 0.24) * share, thickness_m=0.0015, damping=0.8, count=16
        )
        for share in (1, 0.7, 0.45)
    ]
    while True:
        length_s = take.between(0.22, 0.4)
        knocks = (
            dsp.hit(
                take, plate, [take.between(0.4, 1), 0.3], by="catch", at_s=[take.between(0, length_s) for _ in "ab"]
            )
            for plate in plates
        )
        sliding = dsp.colour(take, dsp.scrape(take, length_s, [0, 1, 0.5, 0], top_hz=11_000), plates[1], amount=0.5)
        yield dsp.mix(*knocks, dsp.peak(sliding, blend(effort, -12, -3)))


@recipe(
    "leather armour",
    "creak",
    nouns=["leather armor", "leather strap", "saddle", "leather"],
    verbs=["move", "movement", "equip", "stretch", "tighten"],
    rhythm=_MOVEMENTS,
    places=_PLACES,
    distance_m=(0.4, 1),
    category="LETHRCreak",
)
def creak(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """Waxed hides grip and slip on each other as they bend."""
    hide = dsp.dense_modes(take, (blend(size, 1100, 500), 6000), t60_s=0.012, count=12, slope_db_octave=-2)
    while True:
        length_s = take.between(0.3, 0.7)
        bend = dsp.stroke(take, length_s, unsteadiness_db=2)
        times_s = dsp.cycle_times(take, length_s, 20 + blend(effort, 60, 200) * bend, jitter=0.45)
        speeds = dsp.value_at(bend, times_s, length_s) * dsp.db(take.noise_rng().normal(0, 5, len(times_s)))
        slips = dsp.peak(dsp.hit(take, hide, speeds, by=dsp.Contact(0.0001, 0.004, 0, sharp=True), at_s=times_s))
        yield dsp.mix(slips, dsp.peak(dsp.band(take, length_s, 1500, q=0.5) * bend, -14))


@recipe(
    "armour",
    "hit",
    verbs=["impact", "strike", "dent", "deflect", "block", "struck"],
    rhythm=Spaced(gap_s=(0.4, 1.1)),
    category="WEAPArmr",
)
def hit(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A curved plate barks against the body behind it, and the rest of the harness rattles."""
    plate = dsp.body(
        take, "metal", "plate", length_m=take.around(blend(size, 0.16, 0.32)), thickness_m=0.003, damping=0.5
    )
    while True:
        bark = dsp.peak(dsp.hit(take, plate, blend(effort, 1, 8), by=dsp.Contact(0.00015, noise_db=0, sharp=True)))
        harness = dsp.particles(take, 0.3, [400, 150, 30], hz=(1800, 10_000), t60_s=0.03, strength=[1, 0.6, 0.2, 0])
        yield dsp.saturate(dsp.mix(bark, 0.6 * thump(take, 0.7 * size), dsp.peak(harness, -17)), 2)


def _board(take: Take, material: str, size: float) -> dsp.Body:
    """The face of a shield with an arm strapped behind it, and its iron boss."""
    length_m = take.around(blend(size, 0.35, 0.75))
    wall_m = 2.5 * dsp.MATERIALS[material].wall_m
    face = dsp.body(take, material, "plate", length_m=length_m, thickness_m=wall_m, damping=0.38, count=60)
    boss = dsp.body(take, "metal", "shell", length_m=0.15, thickness_m=0.002, damping=0.65, count=10)
    return face + boss.scaled(gain_db=-9)


@recipe(
    "shield",
    "block",
    verbs=["hit", "impact", "deflect", "parry", "clang", "strike", "struck", "stop"],
    context=_WEAPONS,
    rhythm=Spaced(gap_s=(0.4, 1.1)),
    category="WEAPArmr",
)
def block(
    take: Take,
    *,
    material: Material = vary("metal", "metal", "wood"),
    size: Size = vary(0.3, 0.7),
    effort: Effort = vary(0.5, 0.9),
) -> Iterator[Audio]:
    """A blow booms on the broad face, and is soon damped by the arm behind it."""
    board = _board(take, material, size)
    while True:
        boom = dsp.hit(
            take, board, take.around(blend(effort, 0.7, 5), 0.2), by=dsp.Contact(0.0004, noise_db=-8, sharp=True)
        )
        yield dsp.saturate(dsp.mix(dsp.peak(boom), 0.25 * thump(take, 0.4)), 2) * dsp.db(take.between(-3, 0))


@recipe(
    "shield",
    "bash",
    verbs=["slam", "ram", "smash"],
    rhythm=Steady(rate_hz=(0.7, 1.1), jitter=0.15),
    category="WEAPArmr",
)
def bash(
    take: Take,
    *,
    material: Material = vary("metal", "wood"),
    size: Size = vary(0.3, 0.7),
    effort: Effort = vary(0.6, 1.0),
) -> Iterator[Audio]:
    """The whole face shoves the air ahead of it, and lands flat on a body."""
    board = _board(take, material, size).scaled(ring=0.5)
    while True:
        shove = dsp.peak(dsp.shape(dsp.band(take, 0.18, [180, 420]), [0, 0.2, 0.6, 1, 0]), -12)
        flat = dsp.mix(thump(take, 0.9), 0.5 * smack(take, 0.8), 0.7 * dsp.hit(take, board, by="knuckle"))
        yield dsp.mix(shove, dsp.after(take, 0.14, dsp.saturate(flat, blend(effort, 1, 4))))
