"""Writes docs/catalogue.md from the built-in recipes: python scripts/build_catalogue.py"""

from collections import defaultdict
from pathlib import Path

from procsynth.data import RECIPES
from procsynth.library.categories import coverage, heading_of
from procsynth.library.declarations import Recipe
from procsynth.library.loading import library

PAGE = Path(__file__).parent.parent / "docs" / "catalogue.md"


def family_of(recipe: Recipe) -> str:
    return Path(recipe.origin).resolve().relative_to(RECIPES.resolve()).parts[0]


def row(recipe: Recipe) -> str:
    cells = (recipe.category or "", recipe.source, recipe.action, recipe.summary, ", ".join(recipe.parameters))
    return f"| {' | '.join(cells)} |"


def page() -> str:
    recipes = sorted(library(), key=lambda recipe: (recipe.category or "", recipe.label))
    categories: defaultdict[str, list[Recipe]] = defaultdict(list)
    for recipe in recipes:
        categories[heading_of(recipe.category)].append(recipe)
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for name, source in sorted(library().sources.items()):
        if source.is_a:
            kinds[source.is_a].append(name)
    pairs = sum(len(library().actions(source)) for source in library().sources)

    lines = [
        "# Catalogue",
        "",
        f"There are {len({recipe.perform for recipe in recipes})} recipes. Some are listed under more than one name,",
        f"which gives the {len(recipes)} rows below, and some are one model with other numbers, as the appliances are.",
        f"By inheriting them, {len(library().sources)} sources make {pairs:,} pairs of source and action.",
        "",
        "They are grouped by the Universal Category System.",
        coverage(library()),
        "",
        "`procsynth list WORD` gives a recipe's words and the ranges of its parameters. Any can be a background.",
        "`python scripts/build_catalogue.py` writes this page.",
    ]
    for heading, members in sorted(categories.items()):
        lines += ["", f"## {heading}", "", "| CatID | Source | Action | Sound | Parameters |", "|---|---|---|---|---|"]
        lines += map(row, members)
    lines += ["", "## Kinds", "", "A kind can do all that its parent can, with its own size, material or mechanism."]
    lines += ["", "| Parent | Kinds |", "|---|---|"]
    lines += [f"| {parent} | {', '.join(names)} |" for parent, names in sorted(kinds.items())]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
