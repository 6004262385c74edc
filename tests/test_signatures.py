"""Every recipe still sounds as it did. After a change that is meant, run scripts/renew_signatures.py."""

import pytest

from procsynth.library.loading import library
from scripts.acoustic_signatures import SEEDS, departures, is_first_take, measured, stored

RECIPES = list(library())
STORED = {label: signature for family in stored().values() for label, signature in family.items()}
A_FEW = 4


def changes(recipe, signature):
    """More seeds are rendered only while there is doubt."""
    takes = [measured(recipe, SEEDS[0])]
    if is_first_take(takes[0], signature):
        return []
    takes += [measured(recipe, seed) for seed in SEEDS[1:A_FEW]]
    if not departures(takes, signature, margin=1.01):
        return []
    return departures(takes + [measured(recipe, seed) for seed in SEEDS[A_FEW:]], signature)


def test_every_recipe_has_a_signature_and_every_signature_a_recipe():
    assert set(STORED) == {recipe.label for recipe in RECIPES}


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.label.replace(" ", "_"))
@pytest.mark.sweep
def test_it_keeps_its_signature(recipe):
    found = changes(recipe, STORED[recipe.label])
    assert not found, f'If this is meant, run: python scripts/renew_signatures.py "{recipe.label}"'
