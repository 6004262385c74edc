"""Weapons on a haft: axes, maces, clubs, flails, spears and staffs. And claws, which need none."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Speed, Steady, Take, play, recipe, source, vary

from ._air import stroke
from ._targets import TARGETS, Target, after_stroke, landing

_BLOWS = Spaced(gap_s=(0.4, 1.1))
_STRIKING = ["strike", "attack", "impact", "land"]

source(
    "melee weapon",
    nouns={"weapon": {}, "heavy weapon": {"size": 0.85}, "polearm": {"size": 0.7}},
    usual="swing",
    places=("studio", "yard", "field"),
)
source(
    "battle axe",
    is_a="melee weapon",
    nouns={word: {} for word in ("axe", "ax", "battleaxe", "war axe", "throwing axe")}
    | {word: {"size": 0.9} for word in ("greataxe", "halberd", "poleaxe", "scythe", "glaive")}
    | {"tomahawk": {"size": 0.1}},
    usual="hit",
    category="WEAPAxe",
)
source(
    "mace",
    is_a="melee weapon",
    nouns={"morning star": {}, "morningstar": {}, "war hammer": {"size": 0.9}, "warhammer": {"size": 0.9}},
    usual="hit",
    category="WEAPBlnt",
)
source(
    "cudgel",
    is_a="melee weapon",
    nouns={"war club": {}, "wooden club": {}, "bludgeon": {}, "baseball bat": {}, "blunt weapon": {}}
    | {word: {"size": 0.15} for word in ("baton", "truncheon", "nightstick")},
    usual="hit",
    category="WEAPBlnt",
)
source("flail", is_a="mace", nouns={"ball and chain": {}, "nunchaku": {"size": 0.05}}, usual="whirl")
source(
    "spear",
    is_a="melee weapon",
    nouns={"javelin": {"size": 0.2}, "lance": {"size": 0.9}, "pike": {"size": 0.8}, "harpoon": {}},
    usual="thrust",
    category="WEAPPole",
)
source(
    "quarterstaff",
    is_a="melee weapon",
    nouns=["staff", "bo staff", "wooden staff", "stave"],
    usual="hit",
    category="WEAPPole",
)


def _heave(take: Take, size: float) -> Audio:
    return stroke(take, take.around(blend(size, 0.12, 0.24)), take.around(blend(size, 950, 380), 0.15), fastest_at=0.7)


@recipe(
    "melee weapon",
    "swing",
    verbs=["miss", "swish", "whoosh", "swoosh", "swipe", "whiff"],
    names=["melee swing", "attack swing", "swing and miss", "swing and a miss"],
    context=["air", "miss"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    category="SWSH",
)
def swing(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A thick haft and a heavy head shoulder the air aside, far lower than a blade does."""
    while True:
        hz = take.around(blend(size, 800, 260) * blend(speed, 0.75, 1.3), 0.12)
        length_s = take.around(blend(speed, 0.5, 0.2), 0.15)
        yield stroke(take, length_s, hz, fastest_at=take.between(0.25, 0.45), q=1.8) * dsp.db(take.between(-3, 0))


@recipe(
    "battle axe",
    "hit",
    verbs=[*_STRIKING, "cleave", "hack", "bite", "slash"],
    context={word: settings for word, settings in TARGETS.items() if word not in ("tree", "tree trunk", "trunk")},
    rhythm=_BLOWS,
    category="WEAPAxe",
)
def cleave(
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.6, 1.0), target: Target = "flesh"
) -> Iterator[Audio]:
    """A slow heave, and a wedge with all its weight behind the edge."""
    head = dsp.body(take, "metal", "plate", length_m=blend(size, 0.1, 0.18), thickness_m=0.008, damping=0.85, count=14)
    while True:
        wedge = landing(take, target, "edge", weight=0.5 + 0.5 * size, effort=effort)
        weight = dsp.burst(take, 0.25, (70, 500), attack_s=0.004)
        blow = dsp.mix(wedge, 0.7 * weight, 0.25 * dsp.hit(take, head, by="rod"))
        yield after_stroke(take, _heave(take, size), blow, take.between(-7, -1))


@recipe(
    "mace",
    "hit",
    verbs=[*_STRIKING, "smash", "bash", "crush", "slam"],
    context={**TARGETS, "club": {}},
    rhythm=_BLOWS,
    category="WEAPBlnt",
)
def smash(
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.6, 1.0), target: Target = "flesh"
) -> Iterator[Audio]:
    """An iron head stops dead: a deep thud, something giving way, and a short ring from its flanges."""
    flanges = dsp.body(take, "metal", "plate", length_m=take.around(blend(size, 0.1, 0.2)), damping=0.65, count=16)
    while True:
        giving = dsp.crackle(take, 0.25, [900, 300, 40], hz=(400, 7000), t60_s=0.008, strength=[1, 0.5, 0.15, 0])
        thud = landing(take, target, "blunt", weight=0.5 + 0.5 * size, effort=effort)
        ring = dsp.peak(dsp.hit(take, flanges, by="rod"), take.between(-16, -6))
        blow = dsp.saturate(dsp.mix(thud, dsp.peak(giving, blend(effort, -16, -5)), ring), 1.5)
        yield after_stroke(take, _heave(take, size), blow, take.between(-15, -7))


@recipe(
    "cudgel",
    "hit",
    verbs=[*_STRIKING, "smash", "bash", "whack", "bludgeon", "clobber"],
    names=["blunt hit", "blunt impact", "club hit", "club strike", "club impact"],
    context={**TARGETS, "club": {}},
    rhythm=_BLOWS,
    category="WEAPBlnt",
)
def bludgeon(
    take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.6, 1.0), target: Target = "flesh"
) -> Iterator[Audio]:
    """A thick billet of wood gives one dead knock over the thud."""
    billet = dsp.body(take, "wood", "bar", length_m=blend(size, 0.45, 0.9), thickness_m=0.055, damping=0.85, count=8)
    while True:
        thud = landing(take, target, "blunt", weight=0.3 + 0.6 * size, effort=effort)
        blow = dsp.mix(thud, dsp.peak(dsp.hit(take, billet, blend(effort, 1, 5), by="mallet"), -5))
        yield after_stroke(take, _heave(take, size), blow, take.between(-15, -7))


@recipe(
    "flail",
    "whirl",
    verbs=["swing", "spin", "twirl"],
    rhythm=Steady(rate_hz=(2.0, 3.0), jitter=0.04),
    category="WEAPBlnt",
)
def whirl(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The ball goes by once a turn, and its chain snaps taut and slackens."""
    while True:
        links = dsp.particles(take, 0.4, [60, 20, 110], hz=(blend(size, 3000, 1500), 9000), t60_s=0.05)
        air = stroke(take, 0.42, take.around(blend(size, 800, 330), 0.06), fastest_at=0.5)
        yield dsp.mix(air, dsp.peak(dsp.fade(take, links), take.between(-14, -8)))


@recipe(
    "spear",
    "thrust",
    verbs=[*_STRIKING, "hit", "stab", "jab", "pierce", "impale", "skewer"],
    context=TARGETS,
    rhythm=_BLOWS,
    category="WEAPPole",
)
def thrust(
    take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9), target: Target = "flesh"
) -> Iterator[Audio]:
    """The shaft hisses through the leading hand, the point goes in, and the long pole shudders."""
    pole = dsp.body(take, "wood", "bar", length_m=blend(size, 0.7, 1.2), thickness_m=0.03, damping=0.3, count=7)
    while True:
        length_s = take.between(0.14, 0.22)
        through_hand = dsp.shape(dsp.band(take, length_s, take.between(2200, 3600), q=2), [0, 0.6, 1, 0.5, 0])
        air = dsp.mix(stroke(take, length_s, blend(size, 1100, 600), fastest_at=0.7), dsp.peak(through_hand, -10))
        shudder = dsp.peak(dsp.hit(take, pole, by="knuckle"), -7)
        blow = dsp.mix(landing(take, target, "point", weight=0.3 + 0.5 * size, effort=effort), shudder)
        yield after_stroke(take, air, blow, take.between(-9, -2))


@recipe(
    "quarterstaff",
    "hit",
    verbs=[*_STRIKING, "whack", "thwack", "crack", "bash"],
    context=TARGETS,
    rhythm=_BLOWS,
    category="WEAPPole",
)
def thwack(
    take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9), target: Target = "flesh"
) -> Iterator[Audio]:
    """A long, springy pole hums through the air and lands with a woody thwack."""
    pole = dsp.body(take, "wood", "bar", length_m=blend(size, 0.7, 1.3), thickness_m=0.032, damping=0.55, count=10)
    while True:
        knock = dsp.peak(dsp.hit(take, pole, blend(effort, 1, 4), by="knuckle"), -4)
        blow = dsp.mix(landing(take, target, "blunt", weight=0.3 + 0.5 * size, effort=effort), knock)
        yield after_stroke(take, _heave(take, 0.3 + 0.7 * size), blow, take.between(-14, -6))


@recipe(
    "quarterstaff",
    "clash",
    verbs=["block", "parry", "fight", "spar", "clack"],
    rhythm=Steady(rate_hz=(1.6, 2.6), jitter=0.3),
    category="WEAPPole",
)
def spar(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """Two hardwood poles crack together, each with a note of its own."""
    one, other = (
        dsp.body(take, "wood", "bar", length_m=take.around(blend(size, 0.6, 1.1)), thickness_m=0.03, damping=0.6)
        for _ in range(2)
    )
    while True:
        crack = dsp.hit(take, one + other, take.around(blend(effort, 1, 6), 0.3), by=dsp.Contact(0.0003, sharp=True))
        yield after_stroke(take, _heave(take, size), dsp.peak(crack, take.between(-5, 0)), -20)


@recipe(
    "claws",
    "slash",
    nouns=["claw", "talon", "talons"],
    verbs=["swipe", "rake", "attack", "strike", "rip", "tear", "hit", "maul"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    places=("studio", "forest"),
    category="GOREFlsh",
)
@recipe("monster", "claw", verbs=["slash", "swipe", "rake", "scratch"], rhythm=_BLOWS, category="GOREFlsh")
def rake(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A paw swipes, and its hooks catch one after another and rip through cloth and skin."""
    while True:
        length_s = take.around(blend(size, 0.18, 0.32))
        hooks = (
            dsp.stick_slip(take, length_s, [take.between(250, 500), take.between(120, 250)], irregularity=0.5)
            for _ in range(3)
        )
        threads = dsp.lag(take, abs(dsp.mix(*hooks)), rise_s=0.0001, fall_s=0.001)
        rip = threads * dsp.band(take, length_s, [blend(size, 3500, 1800), blend(size, 1800, 900)], q=0.5)
        wound = play(take, 1, "flesh", "slice", one_event=True, size=size, effort=effort)
        blow = dsp.mix(dsp.peak(dsp.shape(rip, [0, 1, 0.9, 0.5, 0])), 0.6 * wound)
        yield after_stroke(take, _heave(take, 0.5 * size), blow, take.between(-10, -4))
