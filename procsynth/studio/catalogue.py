"""The library's sounds: by category, or as the parser and their own words find them."""

import difflib
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from ..data import RECIPES
from ..language import understand
from ..language.inflection import noun_forms, verb_forms
from ..library.categories import heading_of
from ..library.declarations import Recipe, Source
from ..library.loading import library
from ..library.rhythms import Continuous
from .describing import ONLY_ENGLISH, names_no_sound, seems_foreign
from .documents import Table, document_of

_YOURS = "Yours"
_MOST_FOUND, _MOST_SUGGESTED = 40, 6


def is_own(recipe: Recipe) -> bool:
    return not Path(recipe.origin).is_relative_to(RECIPES)


@dataclass(frozen=True)
class Entry:
    source: Source
    recipe: Recipe

    @property
    def prompt(self) -> str:
        """A colon keeps the ice that is picked up from being an ice pick."""
        runs_on = (
            f"{self.source.name} {self.recipe.action.split()[0]}" in library().sources and " " in self.recipe.action
        )
        return f"{self.source.name}{':' * runs_on} {self.recipe.action}"

    @cached_property
    def heading(self) -> str:
        return _YOURS if is_own(self.recipe) else heading_of(library().category(self.source.name, self.recipe))

    @cached_property
    def text(self) -> str:
        """Every form of its words, each after a space."""
        nouns = (form for noun in self.source.nouns for form in noun_forms(noun))
        verbs = (
            form for verb in (self.recipe.action, *self.recipe.verbs, *self.recipe.names) for form in verb_forms(verb)
        )
        return " ".join(("", *nouns, *verbs, self.recipe.summary)).casefold()


def entries() -> list[Entry]:
    """Each source with each thing that it can do."""
    return _entries(library().revision)


def shown(words: str, category: str) -> Table:
    """What `words` find, or else the recipes of a category. A recipe is browsed once, however many sources share it."""
    browsed = [entry for entry in entries() if entry.source.name == entry.recipe.source]
    counts = Counter(entry.heading for entry in browsed)
    headings = sorted(counts.items(), key=lambda pair: (pair[0] != _YOURS, pair[0]))
    if words.strip():
        return _found(words) | {"categories": headings}
    cards = [_card(entry) for entry in browsed if entry.heading == category]
    return {"cards": cards, "more": 0, "notes": [], "suggestions": [], "categories": headings}


@lru_cache(maxsize=1)
def _entries(revision: int) -> list[Entry]:
    known = library()
    return [
        Entry(known.sources[name], recipe) for name in sorted(known.sources) for recipe in known.actions(name).values()
    ]


def _found(words: str) -> Table:
    """First what the words give as a prompt. For the rest a word need only be begun, so they come as one types."""
    understood, wanted = understand(words), re.findall(r"\w[\w'-]*", words.casefold())
    read = [] if names_no_sound(understood) else document_of(understood)["layers"]
    by_sound = {(entry.source.name, entry.recipe.action): entry for entry in entries()}
    first = [(by_sound[layer["source"], layer["action"]], layer) for layer in read]
    sources = {entry.source.name for entry, _ in first}
    matching = [entry for entry in entries() if wanted and all(f" {word}" in entry.text for word in wanted)]
    matching.sort(key=lambda entry: (entry.heading != _YOURS, -_naming(entry, wanted)))
    related = [entry for entry in entries() if entry.source.name in sources and not matching]
    others = [entry for entry in matching + related if not any(entry is named for named, _ in first)]
    cards = [_card(entry, words if len(read) == 1 else "", layer) for entry, layer in first]
    cards += map(_card, others[:_MOST_FOUND])
    notes = list(understood.warnings) if read else [ONLY_ENGLISH] if seems_foreign(understood) and not cards else []
    suggestions = [] if cards else _near(wanted)
    return {"cards": cards, "more": len(others[_MOST_FOUND:]), "notes": notes, "suggestions": suggestions}


def _naming(entry: Entry, wanted: list[str]) -> int:
    names = (*noun_forms(entry.source.name), *verb_forms(entry.recipe.action))
    return sum(word in names for word in (*wanted, " ".join(wanted)))


def _near(wanted: list[str]) -> list[str]:
    known = {word for entry in entries() for word in (*entry.source.nouns, entry.recipe.action)}
    near = (match for word in wanted[:_MOST_SUGGESTED] for match in difflib.get_close_matches(word, known))
    return list(dict.fromkeys(near))[:_MOST_SUGGESTED]


def _card(entry: Entry, prompt: str = "", layer: Table | None = None) -> Table:
    source, recipe = entry.source, entry.recipe
    layer = layer or {"source": source.name, "action": recipe.action, "role": "foreground", "params": {}}
    words = dict.fromkeys((*recipe.verbs, *recipe.names, *source.nouns))
    return {
        "name": entry.prompt,
        "prompt": prompt or entry.prompt,
        # On its own it has no layer to follow, and no step to wait for.
        "layer": {name: value for name, value in layer.items() if name not in ("lag_s", "step")},
        "one_shot": not isinstance(recipe.rhythm, Continuous),
        "summary": recipe.summary,
        "file": Path(recipe.origin).name if is_own(recipe) else "",
        "words": [word for word in words if word not in (source.name, recipe.action)],
        "parameters": list(recipe.parameters),
    }
