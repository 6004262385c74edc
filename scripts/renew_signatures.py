"""Measures the recipes whose sound has changed, stores their signatures, and prints what left its range.

python scripts/renew_signatures.py                         every recipe
python scripts/renew_signatures.py doors dog "cat purr"     a family, a source and one recipe
"""

import argparse
from collections import defaultdict

from procsynth.library.declarations import Recipe
from procsynth.library.loading import library
from scripts import acoustic_signatures as signatures
from scripts.acoustic_signatures import SEEDS, Signature
from scripts.build_catalogue import family_of


def names_of(recipe: Recipe) -> set[str]:
    return {family_of(recipe), recipe.source, recipe.label}


def renewed(recipe: Recipe, old: Signature | None, *, force: bool) -> Signature:
    first = signatures.measured(recipe, SEEDS[0])
    if old and not force and signatures.is_first_take(first, old):
        return old
    takes = [first, *(signatures.measured(recipe, seed) for seed in SEEDS[1:])]
    for change in signatures.departures(takes, old) if old else ["new"]:
        print(f"{recipe.label}: {change}", flush=True)
    return signatures.signature_of(takes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help="families, sources, or a source and its action")
    parser.add_argument("--force", action="store_true", help="also measure those whose first take is unchanged")
    parser.add_argument("--dry-run", action="store_true", help="print what moved, and store nothing")
    arguments = parser.parse_args()
    recipes, wanted = list(library()), set(arguments.names)
    if unknown := wanted.difference(*map(names_of, recipes)):
        parser.error(f"no family, source or recipe is called {', '.join(sorted(unknown))}")

    before = signatures.stored()
    old = {label: signature for family in before.values() for label, signature in family.items()}
    after: defaultdict[str, dict[str, Signature]] = defaultdict(dict, {family: {} for family in before})
    count = 0
    for recipe in recipes:
        signature = old.get(recipe.label)
        if not wanted or wanted & names_of(recipe):
            signature = renewed(recipe, signature, force=arguments.force)
            count += signature is not old.get(recipe.label)
        if signature:
            after[family_of(recipe)][recipe.label] = signature
    if not arguments.dry_run:
        for family, members in after.items():
            signatures.store(family, members)
    print(f"Measured {count} recipes anew.")


if __name__ == "__main__":
    main()
