"""The collection of sources and recipes that prompts can name."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..errors import ProcsynthError, advise, suggest
from .declarations import Declaration, Recipe, Source
from .parameters import Setting

_revisions = itertools.count()


class Library:
    def __init__(self) -> None:
        self.sources: dict[str, Source] = {}
        self.recipes: dict[str, dict[str, Recipe]] = {}
        self.replaced: list[Recipe] = []
        self.revision = next(_revisions)  # lets whatever is derived from the library see that it is out of date

    def __iter__(self) -> Iterator[Recipe]:
        return (recipe for actions in self.recipes.values() for recipe in actions.values())

    def extended(self, declarations: Iterable[Declaration]) -> "Library":
        """A copy with more in it."""
        copy = Library()
        for name, source in self.sources.items():
            copy.sources[name] = replace(source, nouns=dict(source.nouns), settings=dict(source.settings))
        copy.recipes = {source: dict(actions) for source, actions in self.recipes.items()}
        for declaration in declarations:
            if isinstance(declaration, Source):
                copy._add_source(declaration)
            else:
                copy._add_recipe(declaration, self.recipes.get(declaration.source, {}).get(declaration.action))
        return copy

    def _add_source(self, source: Source) -> None:
        """Declarations of one source add up, so that any file can give it more words."""
        if source.is_a and any(parent.name == source.name for parent in self.lineage(source.is_a)):
            raise ProcsynthError(f"{source.name} cannot be a kind of {source.is_a}, which is a kind of it")
        known = self.sources.setdefault(source.name, Source(source.name, {source.name: {}}))
        known.nouns.update({noun: s for noun, s in source.nouns.items() if s or noun not in known.nouns})
        known.settings.update(source.settings)
        known.is_a = source.is_a or known.is_a
        known.usual = source.usual or known.usual
        known.places = source.places or known.places
        known.category = source.category or known.category

    def _add_recipe(self, recipe: Recipe, built_in: Recipe | None) -> None:
        """The words of a built-in recipe pass to the one that replaces it."""
        if built_in:
            words = {kind: getattr(built_in, kind) | getattr(recipe, kind) for kind in ("verbs", "names", "context")}
            recipe = replace(recipe, category=recipe.category or built_in.category, **words)
        actions = self.recipes.setdefault(recipe.source, {})
        if recipe.action in actions:
            self.replaced.append(actions[recipe.action])
        actions[recipe.action] = recipe

    def lineage(self, name: str | None) -> Iterator[Source]:
        """The source, then what it is a kind of, and so on."""
        while name:
            source = self.sources.get(name) or Source(name)
            yield source
            name = source.is_a

    def actions(self, source: str) -> dict[str, Recipe]:
        """All that a source can do, its own recipes first. One of those hides the inherited actions among its verbs."""
        found: dict[str, Recipe] = {}
        for ancestor in self.lineage(source):
            hidden = {verb for recipe in found.values() for verb in recipe.verbs}
            found |= {
                name: recipe for name, recipe in self.recipes.get(ancestor.name, {}).items() if name not in hidden
            }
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
            raise ProcsynthError(f"{source} has no action {action!r}{advise(action, actions)}")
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

    def category(self, source: str, recipe: Recipe) -> str | None:
        """The CatID of the source for a recipe that it has from another, or else the recipe's own."""
        for ancestor in self.lineage(source):
            if ancestor.name != recipe.source and ancestor.category:
                return ancestor.category
            if ancestor.name == recipe.source:
                break
        return recipe.category
