"""Objects being struck."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Body, blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, Material, Size, Take, recipe, vary

from ._things import Shape, make, with_chatter

Striker = Annotated[str, Choice(("fingertip", "fingernail", "knuckle", "fist", "mallet", "rod"), "what strikes it")]
Manner = Annotated[str, Choice(("singly", "in rolls"), "one finger, or each of four in turn")]
_STRIKERS: Mapping[str, Mapping[str, str]] = {
    "finger": {"striker": "fingertip"},
    "hand": {"striker": "fist"},
    "stick": {"striker": "mallet"},
    "pen": {"striker": "fingernail"},
    "pencil": {"striker": "fingernail"},
    "spoon": {"striker": "rod"},
    "surface": {},
    "something": {},
    "object": {},
}
_SPEED_M_S = (0.25, 2.5)  # of the gentlest blow and of the hardest


def _blow(take: Take, thing: Body, striker: str, effort: float, *, share: float = 1.0) -> Audio:
    return dsp.hit(take, thing, share * blend(effort, *_SPEED_M_S) * take.between(0.55, 1), by=striker)


@recipe(
    "object",
    "hit",
    verbs={"strike": {}, "beat": {}, "whack": {"effort": 0.9}, "kick": {"striker": "fist"}, "collide": {}},
    names=["impact", "hit"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(1.2, 2.4), events=(1, 4), rest_s=(0.3, 0.9)),
    category="OBJMisc",
)
def hit(
    take: Take,
    *,
    material: Material = vary("wood", "wood", "metal", "plastic"),
    shape: Shape = vary("flat", "hollow", "slender"),
    size: Size = vary(0.55, 0.85),
    effort: Effort = vary(0.55, 0.9),
    striker: Striker = vary("mallet", "rod"),
) -> Iterator[Audio]:
    """A firm blow that makes it ring and jump."""
    thing = make(take, material, shape, size, damping=take.between(0.4, 0.65))
    while True:
        yield with_chatter(take, thing, _blow(take, thing, striker, effort), blend(effort, -34, -14))


@recipe(
    "object",
    "tap",
    verbs={"pat": {}, "drum": {"manner": "in rolls"}, "touch": {}},
    names=["tap"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(3, 5.5), events=(3, 7), rest_s=(0.2, 0.7), jitter=0.18),
    distance_m=(0.25, 0.7),
    category="WOODImpt",
)
def tap(
    take: Take,
    *,
    material: Material = vary("wood", "wood", "plastic"),
    shape: Shape = vary("flat", "hollow"),
    size: Size = vary(0.6, 0.85),
    effort: Effort = vary(0.3, 0.6),
    striker: Striker = vary("fingertip", "fingertip", "fingernail"),
    manner: Manner = vary("singly", "singly", "singly", "in rolls"),
) -> Iterator[Audio | Beat]:
    """Light touches, each with the tick of a nail."""
    thing = make(take, material, shape, size, damping=take.between(0.85, 1)).scaled(ring=take.between(0.7, 1.3))
    nail_db, finger_s, roll_s = (
        take.between(-30, -17) + 12 * (striker == "fingernail"),
        take.between(0.035, 0.07),
        take.between(0.4, 0.7),
    )

    def touch() -> Audio:
        nail = dsp.peak(dsp.hit(take, thing.scaled(ring=0.4), by="catch"), nail_db + take.between(-4, 2))
        return dsp.mix(_blow(take, thing, striker, effort), blend(effort, *_SPEED_M_S) * nail)

    while True:
        if manner == "singly":
            yield touch()
        else:
            fingers = (dsp.after(take, (number + take.between(0, 0.4)) * finger_s, touch()) for number in range(4))
            yield Beat(dsp.mix(*fingers), take.around(roll_s, 0.05))


@recipe(
    "object",
    "knock",
    verbs=["rap"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(4, 6), events=(2, 5), rest_s=(0.5, 1.1), jitter=0.05),
    category="WOODImpt",
)
def knock(
    take: Take,
    *,
    material: Material = "wood",
    shape: Shape = vary("hollow", "flat"),
    size: Size = vary(0.7, 0.9),
    effort: Effort = vary(0.4, 0.8),
    striker: Striker = "knuckle",
) -> Iterator[Audio]:
    """Two knuckles land a few milliseconds apart."""
    thing = make(take, material, shape, size, damping=take.between(0.55, 0.75))
    while True:
        second = dsp.after(take, take.between(0.001, 0.006), _blow(take, thing, striker, effort, share=0.4))
        yield dsp.mix(_blow(take, thing, striker, effort), second)


@recipe(
    "object",
    "bang",
    verbs=["slam", "pound"],
    names=["bang"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(1.2, 2.4), events=(1, 4), rest_s=(0.4, 1), jitter=0.25),
    places=("workshop", "room", "garage", "yard"),
    distance_m=(2, 6),
    category="OBJMisc",
)
def bang(
    take: Take,
    *,
    material: Material = vary("wood", "metal"),
    shape: Shape = vary("hollow", "flat"),
    size: Size = vary(0.8, 0.97),
    effort: Effort = vary(0.7, 1),
    striker: Striker = vary("fist", "mallet"),
) -> Iterator[Audio]:
    """A heavy blow: the whole thing booms, and slaps against its fixings."""
    thing = make(take, material, shape, size, damping=take.between(0.65, 0.8))
    while True:
        slap = dsp.hit(take, thing, blend(effort, 0.05, 2), at_s=take.between(0.003, 0.012))
        boom = dsp.burst(take, take.between(0.25, 0.4), (50, blend(size, 900, 300)), attack_s=0.002)
        yield with_chatter(take, thing, dsp.mix(_blow(take, thing, striker, effort), slap, 1.6 * boom), -12)


@recipe(
    "object",
    "clang",
    verbs=["bong"],
    names=["clang"],
    context=_STRIKERS,
    rhythm=Bouts(rate_hz=(0.7, 1.4), events=(1, 2), rest_s=(0.1, 0.6), jitter=0.3),
    places=("workshop", "garage", "yard"),
    distance_m=(1.5, 5),
    category="METLImpt",
)
def clang(
    take: Take,
    *,
    material: Material = "metal",
    shape: Shape = vary("tubular", "flat", "cupped"),
    size: Size = vary(0.65, 0.85),
    effort: Effort = vary(0.6, 0.95),
    striker: Striker = "rod",
) -> Iterator[Audio]:
    """A hard blow on something that hangs free and rings on."""
    thing = make(take, material, shape, size, damping=take.between(0.18, 0.35))
    while True:
        yield with_chatter(take, thing, _blow(take, thing, striker, effort), take.between(-24, -8))
