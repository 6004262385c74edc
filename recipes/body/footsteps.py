"""People on foot: every gait, in any footwear, on any ground."""

import itertools
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Steady, Take, recipe, vary

from ._ground import Ground
from ._walker import IN_ARMOUR, UNDERFOOT, Armour, Footwear, Walker

_FOLLOWED_M = (0.25, 0.6)  # the microphone goes along with the feet
_PLACES = ("street", "yard", "yard", "field")


class _Habit(NamedTuple):
    """How someone walks."""

    roll_s: dsp.Span  # from the heel's landing to the sole's
    forefoot_less: dsp.Span  # how much less force the sole lands with
    scuffs: float  # the chance that a foot drags as it leaves


_HEEL_AND_TOE = _Habit((0.07, 0.13), (0.1, 0.4), 0.15)
_ON_THE_HEELS = _Habit((0.05, 0.1), (0.45, 0.8), 0.05)
_FLAT_FOOTED = _Habit((0.015, 0.045), (-0.1, 0.25), 0.2)
_DRAGGING = _Habit((0.05, 0.11), (0.1, 0.5), 0.7)
_HABITS = (_HEEL_AND_TOE, _HEEL_AND_TOE, _ON_THE_HEELS, _FLAT_FOOTED, _DRAGGING)


@recipe(
    "person",
    "walk",
    verbs={
        **{verb: {} for verb in ("step", "stroll", "stride", "pace", "tread", "hike", "wander", "trudge")},
        "climb": {"ground": "stairs"},
        **{word: {} for word in ("enter", "roam", "ascend", "descend", "exit", "trek", "saunter")},
        "wade": {"ground": "water"},
    },
    names={
        "footstep": {},
        "footfall": {},
        "step": {},
        "walk": {},
        # Whoever names heels as the sound means their click, which a soft ground would swallow.
        **{name: {"footwear": "heels", "ground": "tile"} for name in ("heel", "high heel", "stiletto")},
        "boot": {"footwear": "boots"},
        "sneaker": {"footwear": "sneakers"},
        "shoe": {"footwear": "shoes"},
        "flip flop": {"footwear": "sandals"},
        "underfoot": {},
    },
    context={**IN_ARMOUR, "click": {}, "clack": {}, "crunch": {}},
    rhythm=Steady(rate_hz=(1.45, 2.1), jitter=0.05, pattern=(1.02, 0.98)),
    places=("street", "yard", "field", "forest", "room", "corridor"),
    distance_m=(0.25, 1.0),
    category="FEETHmn",
)
def walk(
    take: Take,
    *,
    footwear: Footwear = vary("shoes", "shoes", "boots", "boots", "heels", "sneakers", "sandals"),
    ground: Ground = vary(*["concrete", "wood"] * 3, "tile", "gravel", "dirt", "leaves", "snow", "carpet", "mud"),
    size: Size = vary(0.35, 0.8),
    effort: Effort = vary(0.3, 0.75),
    armour: Armour = 0.0,
) -> Iterator[Audio]:
    """The heel lands, the sole rolls down, and the other foot pushes off."""
    walker = Walker(take, footwear, ground, size, armour)
    habit = take.choose(*_HABITS)
    roll_s, tread_db = take.between(*habit.roll_s), take.between(-31, -19)
    sink_s, skid_db = take.between(0.01, 0.08), take.between(-24, -16)
    for favoured, force in zip(itertools.cycle((0.0, take.between(-0.2, 0.2))), dsp.moods(take, effort, spread=0.17)):
        heel = walker.heel(force + favoured, 0.11)
        forefoot = walker.forefoot(force + favoured - take.between(*habit.forefoot_less), 0.14)
        scuff_db = take.between(-24, -12) if take.chance(habit.scuffs) else take.between(-35, -24)
        rolling = dsp.mix(
            dsp.peak(walker.tread(roll_s + 0.25), tread_db),
            walker.stance(0.7),
            dsp.after(take, take.between(0.1, 0.28), dsp.peak(walker.scuff(take.between(0.06, 0.18)), scuff_db)),
        )
        step = dsp.mix(
            walker.sinking(heel, sink_s),
            dsp.after(take, take.around(roll_s, 0.15), walker.sinking(forefoot, sink_s / 3)),
            rolling * abs(heel).max() * dsp.db(walker.sole.rubbing_db),
            walker.leg(0.6, passing_s=0.3),
        )
        yield walker.skidding_in(step, skid_db)


def _strides(take: Take, walker: Walker, force: float, roll_s: float) -> Iterator[Audio]:
    """With both feet off the ground between steps, each lands in one blow, and skids as it drives on."""
    roll_s, skid_db = take.around(roll_s, 0.4), take.between(-30, -14)
    for favoured, stride in zip(itertools.cycle((0.0, take.between(-0.2, 0.2))), dsp.moods(take, force, spread=0.09)):
        heel = walker.heel(stride + favoured, 0.03)
        flat = dsp.after(
            take, take.around(roll_s, 0.3), walker.forefoot(stride + favoured - take.between(0.4, 0.9), 0.05)
        )
        drive = dsp.mix(
            dsp.peak(walker.tread(0.2), -18),
            dsp.after(take, take.between(0.06, 0.16), dsp.peak(walker.scuff(take.between(0.07, 0.13)), skid_db)),
            0.5 * walker.stance(0.36),
        )
        yield dsp.mix(heel, flat, drive * abs(heel).max() * take.between(0.5, 1.4), 2 * walker.leg(0.45, passing_s=0.1))


@recipe(
    "person",
    "run",
    verbs={"sprint": {"effort": 0.95}, "dash": {}, "hurry": {}, "flee": {}},
    names=["run", "runner", "sprinter"],
    context={**IN_ARMOUR, "footstep": {}, "step": {}},
    rhythm=Steady(rate_hz=(2.7, 3.6), jitter=0.05, pattern=(1.02, 0.98)),
    places=("street", "yard", "field"),
    distance_m=_FOLLOWED_M,
    category="FEETHmn",
)
def run(
    take: Take,
    *,
    footwear: Footwear = vary("sneakers", "sneakers", "shoes"),
    ground: Ground = vary("concrete", "concrete", "concrete", "dirt", "gravel"),
    size: Size = vary(0.35, 0.8),
    effort: Effort = vary(0.7, 0.9),
    armour: Armour = 0.0,
) -> Iterator[Audio]:
    """Quick, hard, flat landings."""
    yield from _strides(take, Walker(take, footwear, ground, size, armour), effort, roll_s=0.03)


@recipe(
    "person",
    "jog",
    names=["jog", "jogger"],
    context={**IN_ARMOUR, "footstep": {}},
    rhythm=Steady(rate_hz=(2.5, 2.85), jitter=0.02, pattern=(1.02, 0.98)),
    places=("street", "yard", "forest"),
    distance_m=_FOLLOWED_M,
    category="FEETHmn",
)
def jog(
    take: Take,
    *,
    footwear: Footwear = "sneakers",
    ground: Ground = vary("concrete", "gravel"),
    size: Size = vary(0.35, 0.8),
    effort: Effort = vary(0.5, 0.7),
    armour: Armour = 0.0,
) -> Iterator[Audio]:
    """An easy run that still lands heel first."""
    yield from _strides(take, Walker(take, footwear, ground, size, armour), effort, roll_s=0.05)


@recipe(
    "person",
    "stomp",
    verbs=["stamp", "tramp", "clomp"],
    names=["stomp"],
    context={**UNDERFOOT, "footstep": {}},
    rhythm=Steady(rate_hz=(1.3, 1.9), jitter=0.07),
    places=("room",),
    distance_m=_FOLLOWED_M,
    category="FEETHmn",
)
def stomp(
    take: Take,
    *,
    footwear: Footwear = vary("boots", "shoes"),
    ground: Ground = "wood",
    size: Size = vary(0.7, 1.0),
    effort: Effort = vary(0.85, 1.0),
) -> Iterator[Audio]:
    """The whole sole driven down at once."""
    walker = Walker(take, footwear, ground, size)
    while True:
        flat = dsp.after(take, take.between(0.003, 0.014), walker.forefoot(effort, 0.09))
        leg = dsp.peak(dsp.burst(take, 0.25, (35, blend(size, 180, 100)), attack_s=0.004), -3)
        yield dsp.mix(walker.heel(effort, 0.07), flat, leg, walker.leg(0.8))


_marching = partial(
    recipe,
    action="march",
    verbs=["parade"],
    rhythm=Steady(rate_hz=(1.85, 2.0), jitter=0.008),
    places=("street",),
    distance_m=(1.5, 4),
    category="FEETHmn",
)


@_marching(
    "person",
    names=["march", "soldier", "troop", "army"],
    context={**IN_ARMOUR, "footstep": {}, "soldier": {}, "troop": {}, "army": {}},
)
@_marching("crowd", context={**IN_ARMOUR, "footstep": {}})
def march(
    take: Take,
    *,
    footwear: Footwear = "boots",
    ground: Ground = vary("concrete", "concrete", "gravel"),
    size: Size = vary(0.6, 0.8),
    effort: Effort = vary(0.75, 0.95),
    armour: Armour = 0.0,
) -> Iterator[Audio]:
    """Heels dug in to a strict beat by a squad that is never quite together."""
    walker = Walker(take, footwear, ground, size, armour)
    steps = [dsp.mix(walker.heel(effort, 0.08), dsp.after(take, 0.05, walker.forefoot(0.5, 0.1))) for _ in range(10)]
    marchers = take.integer(4, 9)
    while True:
        ranks = (dsp.peak(take.choose(*steps), take.between(-9, 0)) for _ in range(marchers))
        yield dsp.mix(*(dsp.after(take, take.between(0, 0.11), step) for step in ranks), 2 * walker.leg(0.7))


@recipe(
    "person",
    "shuffle",
    verbs=["scuff", "limp", "shamble"],
    context={**UNDERFOOT, "footstep": {}},
    rhythm=Steady(rate_hz=(1.4, 2.0), jitter=0.09, pattern=(1.1, 0.9)),
    places=("room", "street"),
    distance_m=_FOLLOWED_M,
    category="FEETHmn",
)
def shuffle(
    take: Take,
    *,
    footwear: Footwear = vary("shoes", "sandals"),
    ground: Ground = vary("concrete", "wood"),
    size: Size = vary(0.35, 0.8),
    effort: Effort = vary(0.2, 0.45),
) -> Iterator[Audio]:
    """Feet that drag forward and settle without leaving the ground."""
    walker = Walker(take, footwear, ground, size)
    while True:
        drag_s = take.between(0.15, 0.4)
        settle = dsp.peak(walker.forefoot(effort, 0.12), take.between(-6, 5))
        yield dsp.mix(
            dsp.level(walker.drag(drag_s), take.between(-25, -20)),
            dsp.after(take, 0.85 * drag_s, settle),
            dsp.after(take, drag_s, dsp.peak(walker.tread(0.35), take.between(-22, -12))),
            walker.leg(0.8),
        )


@recipe(
    "person",
    "tiptoe",
    verbs=["sneak", "creep"],
    names=["tiptoe"],
    context={**UNDERFOOT, "footstep": {}},
    rhythm=Steady(rate_hz=(1.1, 1.7), jitter=0.12),
    places=("room",),
    distance_m=_FOLLOWED_M,
    category="FEETHmn",
)
def tiptoe(
    take: Take,
    *,
    footwear: Footwear = vary("shoes", "barefoot"),
    ground: Ground = "wood",
    size: Size = vary(0.3, 0.7),
    effort: Effort = vary(0.05, 0.25),
) -> Iterator[Audio]:
    """The ball of the foot set down, and the weight eased on to it."""
    walker = Walker(take, footwear, ground, size)
    while True:
        easing = dsp.after(take, take.between(0.08, 0.2), dsp.peak(walker.scuff(0.14), take.between(-38, -30)))
        yield dsp.mix(walker.forefoot(effort, 0.2), easing, 0.3 * walker.leg(0.9))


@recipe(
    "person",
    "jump",
    verbs=["hop", "leap"],
    names=["jump"],
    context=UNDERFOOT,
    rhythm=Steady(rate_hz=(0.8, 1.2), jitter=0.06),
    places=_PLACES,
    distance_m=_FOLLOWED_M,
    category="FEETHmn",
)
def jump(
    take: Take,
    *,
    footwear: Footwear = vary("sneakers", "shoes"),
    ground: Ground = vary("wood", "concrete"),
    size: Size = vary(0.35, 0.8),
    effort: Effort = vary(0.75, 1.0),
) -> Iterator[Audio]:
    """A push off, a moment in the air, and two feet landing toes first."""
    walker = Walker(take, footwear, ground, size)
    while True:
        foot = [
            dsp.mix(walker.forefoot(effort, 0.1), dsp.after(take, 0.035, walker.heel(effort, 0.1))) for _ in range(2)
        ]
        landing = dsp.mix(foot[0], dsp.after(take, take.between(0.005, 0.04), foot[1]))
        yield dsp.mix(
            dsp.peak(walker.scuff(0.1), -18), dsp.after(take, blend(effort, 0.22, 0.42), landing), walker.leg(1.1)
        )
