"""A kind of creature is a voice and a tread. Every kind gets the same seven recipes from them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Ground, Range, Size, Spaced, Steady, Take, recipe, source, vary

from . import _moods
from ._moods import Cry

Voice: TypeAlias = Callable[[Cry], Audio]
Tread: TypeAlias = Callable[[Take, str, float, float], Iterator[Audio]]  # from the ground, the size and the effort
Presets: TypeAlias = Mapping[str, Mapping[str, float]]

Strain = Annotated[float, Range(0, 1, "from its natural register up to a shriek")]
Breath = Annotated[float, Range(0, 1, "from a full voice to a bare hiss")]


@dataclass(frozen=True)
class Mood:
    cry: Callable[[Take, float, float], Cry]
    summary: str
    effort: dsp.Span
    verbs: Presets
    context: tuple[str, ...] = ()
    gap_s: dsp.Span = (0.3, 1.1)


def _plain(words: str) -> dict[str, dict[str, float]]:
    return {word: {} for word in words.split(", ")}


_MOODS = {
    "idle": Mood(
        _moods.mutter,
        "A slack, wandering breath",
        (0.25, 0.6),
        _plain("growl, groan, moan, mutter, grumble, murmur, rumble, gurgle, lurk, wheeze, purr, talk")
        | {"hiss": {"breath": 0.95, "effort": 0.8}, "breathe": {"breath": 0.85}, "snore": {"breath": 0.5}},
    ),
    "attack": Mood(
        _moods.lunge,
        "A cry that peaks with the blow",
        (0.6, 0.95),
        _plain("grunt, snarl, lunge, strike, charge, pounce, bark, aggro, alert"),
    ),
    "hurt": Mood(
        _moods.wince,
        "A short cry that falls",
        (0.45, 0.9),
        _plain("hit, yelp, wince, flinch, wound, injure, damage, pain, take damage, get hit, whimper, cry out")
        | {"squeal": {"strain": 0.6}, "squeak": {"strain": 0.8}},
    ),
    "die": Mood(
        _moods.expire,
        "A cry that drains away",
        (0.5, 0.9),
        _plain("death, perish, kill, slay, slain, defeat, destroy, death cry, death scream, death rattle, death roar"),
        gap_s=(3.5, 5.0),  # so a short clip has one death
    ),
    "roar": Mood(
        _moods.bellow,
        "A whole breath spent on a threat",
        (0.65, 1.0),
        _plain("bellow, shout, yell, taunt, battle cry, war cry, rage, cry")
        | {"howl": {"strain": 0.3}, "wail": {"strain": 0.3}}
        | {word: {"strain": 0.7} for word in ("scream", "shriek", "screech")},
    ),
    "laugh": Mood(
        _moods.gloat,
        "Heaves that sink and weaken",
        (0.5, 0.9),
        {"cackle": {"strain": 0.3}, "chuckle": {"effort": 0.25}, "giggle": {"strain": 0.5}, "snicker": {"breath": 0.5}}
        | _plain("laughter, gloat"),
        ("evil", "sinister", "mischievous", "maniacal"),
    ),
}
_IN_PAIN = {"pain": {"strain": 0.2, "effort": 0.9}, "agony": {"strain": 0.4, "effort": 1.0}}
_GAITS = _plain("walk, footstep, footfall, crawl, shamble, shuffle, lumber, march, move, movement, run") | {
    "stomp": {"effort": 0.95},
    "creep": {"effort": 0.15},
}


@dataclass(frozen=True, kw_only=True)
class Kind:
    """`voice` draws an individual of a size. `pace` stretches its cries, and `remains` follows its last one."""

    category: str
    voice: Callable[[Take, float], Voice]
    tread: Tread
    steps_hz: dsp.Span = (1.4, 1.9)
    pace: float = 1.0
    remains: Callable[[Take, float], Audio] | None = None
    verbs: Mapping[str, Presets] = field(default_factory=dict)  # its own, for each action
    places: tuple[str, ...] = ("studio", "cave", "forest")


def creature(name: str, kind: Kind, *, nouns: Presets, usual: str = "idle") -> None:
    """Declares the source and its recipes."""
    is_a = None if name == "monster" else "monster"
    stacked: Presets = {f"{name.split()[-1]} {word}": {} for word in ("monster", "creature", "enemy")} if is_a else {}
    source(name, is_a=is_a, nouns={**stacked, **nouns}, usual=usual, places=kind.places, category=kind.category)
    for action in _MOODS:
        _declare_cry(name, kind, action)
    _declare_step(name, kind)


def _first_line(function: Callable[..., object]) -> str:
    return (function.__doc__ or "").partition("\n")[0]


def _declare_cry(name: str, kind: Kind, action: str) -> None:
    mood = _MOODS[action]
    usual_effort = vary(*mood.effort)

    def cry(
        take: Take,
        *,
        size: Size = vary(0.3, 0.7),
        effort: Effort = usual_effort,
        strain: Strain = vary(0.0, 0.12),
        breath: Breath = vary(0.0, 0.15),
    ) -> Iterator[Audio]:
        voice, pace = kind.voice(take, size), kind.pace * blend(size, 0.8, 1.25)
        while True:
            sound = dsp.peak(voice(mood.cry(take, pace, effort).strained(strain, breath)))
            if action == "die" and kind.remains:
                sound = dsp.mix(sound, dsp.after(take, 0.3 * take.seconds(sound), kind.remains(take, size)))
            yield dsp.db(take.between(-3, 0)) * sound

    cry.__doc__ = f"{mood.summary}. {_first_line(kind.voice)}"
    others = {verb for other, verbs in kind.verbs.items() if other != action for verb in verbs}
    verbs = {verb: settings for verb, settings in mood.verbs.items() if verb not in others}
    recipe(
        name,
        action,
        verbs={**verbs, **kind.verbs.get(action, {})},
        context={**_IN_PAIN, **{word: {} for word in mood.context}},
        rhythm=Spaced(gap_s=mood.gap_s),
        distance_m=(1.5, 4),
        category=kind.category,
    )(cry)


def _declare_step(name: str, kind: Kind) -> None:
    def step(
        take: Take,
        *,
        ground: Ground = vary("concrete", "gravel"),
        size: Size = vary(0.3, 0.7),
        effort: Effort = vary(0.4, 0.8),
    ) -> Iterator[Audio]:
        yield from kind.tread(take, ground, size, effort)

    step.__doc__ = _first_line(kind.tread)
    recipe(
        name,
        "step",
        verbs={**_GAITS, **kind.verbs.get("step", {})},
        context=["foot", "feet", "leg", "footstep", "step"],
        rhythm=Steady(rate_hz=kind.steps_hz, jitter=0.07, pattern=(1.05, 0.95)),
        distance_m=(1, 3),
        category="FEETCrea",
    )(step)
