"""The library as text."""

from collections import defaultdict

from ..errors import ProcsynthError, suggest
from ..language.inflection import noun_forms, verb_forms
from ..library.categories import coverage, heading_of
from ..library.declarations import Recipe
from ..library.parameters import Setting, Varying
from ..library.registry import Library


def overview(library: Library) -> str:
    """Each source with its actions, under the UCS category of those actions."""
    groups: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for source in sorted(library.sources):
        for action, recipe in library.actions(source).items():
            groups[heading_of(library.category(source, recipe))][source].append(action)
    width, lines = max(map(len, library.sources)), []
    for heading, sources in sorted(groups.items()):
        lines += [heading.upper(), *(f"{name:{width}}  {', '.join(actions)}" for name, actions in sources.items()), ""]
    return "\n".join([*lines, coverage(library)])


def details(library: Library, word: str) -> str:
    """Every recipe of the sources that the word names, and every recipe that has it as a verb."""
    word = " ".join(word.lower().split())
    sources = [s.name for s in library.sources.values() if any(word in noun_forms(noun) for noun in s.nouns)]
    found = [(source, recipe) for source in sources for recipe in library.actions(source).values()]
    for recipe in library:
        named = any(word in verb_forms(verb) for verb in (*recipe.verbs, *recipe.names)) or word == recipe.label
        if named and (recipe.source, recipe) not in found:
            found.append((recipe.source, recipe))
    if not found:
        nouns = (noun for source in library.sources.values() for noun in source.nouns)
        raise ProcsynthError(f"no recipe has the word {word!r}{suggest(word, nouns)}")
    return "\n\n".join(_entry(library, source, recipe) for source, recipe in found)


def _entry(library: Library, source: str, recipe: Recipe) -> str:
    words = dict.fromkeys((*library.sources[source].nouns, *recipe.verbs, *recipe.names))
    lines = [f"{source} {recipe.action}: {recipe.summary}", f"  words: {', '.join(words)}"]
    if cat_id := library.category(source, recipe):
        lines.append(f"  category: {cat_id}")
    for name, default in library.defaults(source, recipe).items():
        domain = recipe.parameters[name].domain
        lines.append(f"  {name} ({domain}; by default {_shown(default)}): {domain.meaning}")
    return "\n".join(lines)


def _shown(default: Setting) -> str:
    if not isinstance(default, Varying):
        return str(default)
    return (" or " if isinstance(default.values[0], str) else " to ").join(dict.fromkeys(map(str, default.values)))
