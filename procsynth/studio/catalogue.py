"""The library's sounds, found by any of their words."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..data import RECIPES
from ..language.inflection import noun_forms, verb_forms
from ..library.declarations import Recipe, Source
from ..library.loading import library


@dataclass(frozen=True)
class Entry:
    source: Source
    recipe: Recipe

    @property
    def prompt(self) -> str:
        return f"{self.source.name} {self.recipe.action}"

    @property
    def other_words(self) -> list[str]:
        words = dict.fromkeys((*self.source.nouns, *self.recipe.verbs, *self.recipe.names))
        return [word for word in words if word not in (self.source.name, self.recipe.action)]

    @property
    def own_file(self) -> str:
        """Empty for a built-in recipe."""
        file = Path(self.recipe.origin)
        return "" if file.is_relative_to(RECIPES) else file.name


def entries(search: str) -> list[Entry]:
    """Those that have every word of the search: the user's own first, then those that it names outright."""
    wanted, known = re.findall(r"\w[\w'-]*", search.casefold()), library()
    found = [Entry(source, recipe) for name, source in known.sources.items() for recipe in known.actions(name).values()]
    if wanted:
        found = [entry for entry in found if _has_all(entry, wanted)]
    return sorted(found, key=lambda entry: (not entry.own_file, -_naming(entry, wanted), entry.source.name))


def _has_all(entry: Entry, wanted: list[str]) -> bool:
    """A word need only be begun, so that results come while it is typed."""
    nouns = (form for noun in entry.source.nouns for form in noun_forms(noun))
    verbs = (
        form for verb in (entry.recipe.action, *entry.recipe.verbs, *entry.recipe.names) for form in verb_forms(verb)
    )
    text = " ".join(("", *nouns, *verbs, entry.recipe.summary)).casefold()
    return all(f" {word}" in text for word in wanted)


def _naming(entry: Entry, wanted: list[str]) -> int:
    names = (*noun_forms(entry.source.name), *verb_forms(entry.recipe.action)) if wanted else ()
    return sum(word in names for word in (*wanted, " ".join(wanted)))
