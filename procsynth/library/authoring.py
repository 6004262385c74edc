"""The two calls with which a file adds sounds and their words."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ..dsp import Span
from ..errors import ProcsynthError
from .declarations import Performance, Recipe, Source, Words, presets
from .loading import library
from .parameters import Setting, parameters_of
from .rhythms import Continuous, Once, PassBy, Rhythm

Perform = TypeVar("Perform", bound=Callable[..., Performance])


def source(
    name: str,
    *,
    nouns: Words = (),
    is_a: str | None = None,
    usual: str | None = None,
    settings: Mapping[str, Setting] | None = None,
    places: Sequence[str] = (),
) -> None:
    """Declares a thing that makes sounds, or adds to one.

    Args:
        nouns: Other words for it, in the singular. `{"puppy": {"size": 0.1}}` also sets parameters.
        is_a: A source whose recipes it can use too: a baby is a person, a bowl is an object.
        usual: Its action when a prompt gives no verb. By default, that of its first recipe.
        settings: Its own defaults for the parameters of those recipes.
        places: Where it is usually heard, from grammars/places.toml.
    """
    library().add_source(Source(name, presets(nouns), is_a, usual, dict(settings or {}), tuple(places)))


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
    """

    def declare(perform: Perform) -> Perform:
        label = f"{source} {action}"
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
            places=tuple(places),
            distance_m=distance_m,
            motion=motion,
            ambience=ambience,
        )
        for word, settings in (*declared.verbs.items(), *declared.names.items(), *declared.context.items()):
            check_settings(declared, settings, f"{label}, word {word!r}")
        library().add_source(Source(source, presets(nouns)))
        library().add_recipe(declared)
        return perform

    return declare


def check_settings(declared: Recipe, settings: Mapping[str, Setting], owner: str) -> None:
    for name, value in settings.items():
        if name not in declared.parameters:
            known = ", ".join(declared.parameters) or "none"
            raise ProcsynthError(f"{owner}: there is no parameter {name!r}; it has {known}")
        declared.parameters[name].check(value, owner)
