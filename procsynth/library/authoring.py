"""The two calls with which a file adds sounds and their words."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ..data import grammar
from ..dsp import Span
from ..errors import ProcsynthError, advise
from ..scene import Keyframes, Points
from .categories import check_category
from .declarations import Performance, Recipe, Source, Words, presets
from .loading import declare
from .parameters import Range, Setting, parameters_of
from .rhythms import Continuous, Once, PassBy, Rhythm, check_span

Perform = TypeVar("Perform", bound=Callable[..., Performance])


def source(
    name: str,
    *,
    nouns: Words = (),
    is_a: str | None = None,
    usual: str | None = None,
    settings: Mapping[str, Setting] | None = None,
    places: Sequence[str] = (),
    category: str | None = None,
) -> None:
    """Declares a thing that makes sounds, or adds to one.

    Args:
        nouns: Other words for it, in the singular. `{"puppy": {"size": 0.1}}` also sets parameters.
        is_a: A source whose recipes it can use too: a baby is a person, a bowl is an object.
        usual: Its action when a prompt gives no verb. By default, that of its first recipe.
        settings: Its own defaults for the parameters of those recipes.
        places: Where it is usually heard, from grammars/places.toml.
        category: Its CatID, as in `recipe`, for the recipes that it has from another source.
    """
    kind = is_a and _name(is_a)
    check_category(category, name)
    declare(Source(_name(name), presets(nouns), kind, usual, dict(settings or {}), _places(places), category))


def recipe(
    source: str,
    action: str,
    *,
    rhythm: Rhythm,
    nouns: Words = (),
    verbs: Words = (),
    names: Words = (),
    context: Words = (),
    places: Sequence[str] = (),
    distance_m: Span = (1.0, 3.0),
    motion: PassBy | None = None,
    ambience: bool = False,
    category: str | None = None,
) -> Callable[[Perform], Perform]:
    """Declares how `source` does `action`. The function stays an ordinary function.

    It takes a `Take` and keyword parameters. With the rhythm `Continuous` or `Once` it returns audio.
    With any other it is a generator that sets up an individual and then yields events without end.
    Its overall level does not matter, but the levels of its events against each other do.

    Args:
        nouns: Other words for the source, as in `source`.
        verbs: Other verbs for the action, in the base form.
        names: Words that mean this very sound with no source beside them: "woof", "gunshot".
        context: Words that belong to this sound and are no sound of their own here: the nail that a
            hammer hits, or `{"analog": {"mechanism": "bell"}}`.
        places: Where it is usually heard. By default, where its source is.
        distance_m: How far the microphone usually is. A close sound is taken for a quiet one, over a higher floor.
        motion: A `PassBy`, if it moves past.
        ambience: Whether it is a surrounding, such as rain, that "with" puts in the background.
        category: Its CatID in the Universal Category System, such as "DOORWood".
    """
    source, action = _name(source), _name(action)
    label = f"{source} {action}"
    if not isinstance(rhythm, Rhythm):
        rhythms = "Continuous(), Once(), Steady(...), Bouts(...), Spaced(...) or SelfTimed()"
        raise ProcsynthError(f"{label}: rhythm must be {rhythms}")
    check_span(f"{label}: distance_m", distance_m)
    check_category(category, label)

    def decorate(perform: Perform) -> Perform:
        if inspect.isgeneratorfunction(perform) == isinstance(rhythm, Continuous | Once):
            raise ProcsynthError(f"{label}: return audio for Continuous and Once, and yield it for other rhythms")
        declared = Recipe(
            source=source,
            action=action,
            perform=perform,
            parameters=parameters_of(perform, label),
            rhythm=rhythm,
            verbs={action: {}, **presets(verbs)},
            names=presets(names),
            context=presets(context),
            places=_places(places),
            distance_m=distance_m,
            motion=motion,
            ambience=ambience,
            category=category,
        )
        for word, settings in (*declared.verbs.items(), *declared.names.items(), *declared.context.items()):
            check_settings(declared, settings, f"{label}, word {word!r}")
        domains = [parameter.domain for parameter in declared.parameters.values()]
        if inspect.isgeneratorfunction(perform) and any(isinstance(d, Range) and d.follows for d in domains):
            raise ProcsynthError(
                f"{label}: only a Continuous or Once recipe can follow a curve itself; leave out `follows`"
            )
        declare(Source(source, presets(nouns)), declared)
        return perform

    return decorate


def check_settings(declared: Recipe, settings: Mapping[str, Setting | Points | Keyframes], owner: str) -> None:
    for name, value in settings.items():
        if name not in declared.parameters:
            raise ProcsynthError(f"{owner}: there is no parameter {name!r}{advise(name, declared.parameters)}")
        declared.parameters[name].check(value, owner)


def _name(name: str) -> str:
    """As the parser would see it in a prompt."""
    (word,) = presets([name])
    return word


def _places(places: Sequence[str]) -> tuple[str, ...]:
    places = (places,) if isinstance(places, str) else tuple(places)
    for place in places:
        if place not in grammar("places"):
            raise ProcsynthError(f"no place is called {place!r}{advise(place, grammar('places'))}")
    return places
