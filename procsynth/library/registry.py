"""The collection of sources and recipes that prompts can name."""

import difflib
from collections.abc import Iterable, Iterator

from ..errors import ProcsynthError
from .declarations import Recipe, Source
from .parameters import Setting


class Library:
    def __init__(self) -> None:
        self.sources: dict[str, Source] = {}
        self.recipes: dict[str, dict[str, Recipe]] = {}
        self.replaced: list[Recipe] = []
        self.revision = 0  # lets whatever is derived from the library see that it is out of date

    def __iter__(self) -> Iterator[Recipe]:
        return (recipe for actions in self.recipes.values() for recipe in actions.values())

    def add_source(self, source: Source) -> None:
        """Declarations of one source add up, so that any file can give it more words."""
        if source.is_a and any(parent.name == source.name for parent in self.lineage(source.is_a)):
            raise ProcsynthError(f"{source.name} cannot be a kind of {source.is_a}, which is a kind of it")
        known = self.sources.setdefault(source.name, Source(source.name, {source.name: {}}))
        known.nouns.update({noun: s for noun, s in source.nouns.items() if s or noun not in known.nouns})
        known.settings.update(source.settings)
        known.is_a = source.is_a or known.is_a
        known.usual = source.usual or known.usual
        known.places = source.places or known.places
        self.revision += 1

    def add_recipe(self, recipe: Recipe) -> None:
        actions = self.recipes.setdefault(recipe.source, {})
        if recipe.action in actions:
            self.replaced.append(actions[recipe.action])
        actions[recipe.action] = recipe
        self.revision += 1

    def lineage(self, name: str | None) -> Iterator[Source]:
        """The source, then what it is a kind of, and so on."""
        while name:
            source = self.sources.get(name) or Source(name)
            yield source
            name = source.is_a

    def actions(self, source: str) -> dict[str, Recipe]:
        """All that a source can do, its own recipes first."""
        found: dict[str, Recipe] = {}
        for ancestor in self.lineage(source):
            for action, recipe in self.recipes.get(ancestor.name, {}).items():
                found.setdefault(action, recipe)
        return found

    def usual(self, source: str) -> Recipe | None:
        """What a source does when no verb says."""
        actions = self.actions(source)
        named = (actions[kind.usual] for kind in self.lineage(source) if kind.usual in actions)
        return next(named, None) or next(iter(actions.values()), None)

    def find(self, source: str, action: str) -> Recipe:
        if source not in self.sources:
            raise ProcsynthError(f"no source is called {source!r}{suggest(source, self.sources)}")
        actions = self.actions(source)
        if action not in actions:
            raise ProcsynthError(f"{source} has no action {action!r}; it has {', '.join(actions)}")
        return actions[action]

    def defaults(self, source: str, recipe: Recipe) -> dict[str, Setting]:
        """The recipe's defaults, overridden by the source's settings wherever they apply."""
        values = {name: parameter.default for name, parameter in recipe.parameters.items()}
        for ancestor in reversed(list(self.lineage(source))):
            values.update({name: value for name, value in ancestor.settings.items() if name in values})
        return values

    def places(self, source: str, recipe: Recipe) -> tuple[str, ...]:
        """Likely places, from the nearest of the source's lineage that names some."""
        for ancestor in self.lineage(source):
            if ancestor.name == recipe.source and recipe.places:
                return recipe.places
            if ancestor.places:
                return ancestor.places
        return ("room", "yard")


def suggest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""
