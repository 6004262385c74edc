"""Imports point inwards and make no circle, and the built-in recipes use only what a user's can."""

import graphlib
import re
from itertools import permutations
from unittest import mock

import grimp
import pytest

from procsynth import dsp
from procsynth.data import RECIPES

# From the outside in. A module may import from the lines below its own, and from none beside it.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"submission", "ratings"},
    {"evaluate", "studio"},
    {"api", "batch"},
    {"sources"},
    {"cue_sheets"},
    {"prompt_lists", "clip"},
    {"export"},
    {"rendering"},
    {"one_shots", "spanned", "mixing"},
    {"tracks", "memory"},
    {"rendered", "timing", "underfoot"},
    {"language"},
    {"library", "mix"},
    {"scene", "dsp"},
    {"files", "limits", "extras"},
    {"paths"},
    {"errors", "data", "seeds", "version"},
]
PUBLIC = {"procsynth", "procsynth.dsp", "procsynth.library"}


@pytest.fixture(scope="module")
def graph():
    # recipes/ is a namespace package, so it would take in that of any other checkout on the path.
    with mock.patch("sys.path", [str(RECIPES.parent)]):
        return grimp.build_graph("procsynth", "recipes", cache_dir=None)


def imports(graph, importer, imported):
    found = graph.find_matching_direct_imports(f"{importer}.** -> {imported}.**")
    return {(one["importer"], one["imported"]) for one in found}


def test_imports_point_inwards(graph):
    layers = [grimp.Layer(*names) for names in LAYERS]
    outwards = graph.find_illegal_dependencies_for_layers(layers, containers={"procsynth"})
    assert [f"{found.importer} imports {found.imported}" for found in outwards] == []


def test_every_module_has_its_layer(graph):
    assert graph.find_children("procsynth") == {f"procsynth.{name}" for names in LAYERS for name in names}


def test_there_is_no_circle_even_through_late_imports(graph):
    uses = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(uses).static_order())) == len(uses)  # a circle raises, with its path


def test_recipes_use_only_the_public_api(graph):
    assert {pair for pair in imports(graph, "recipes", "procsynth") if pair[1] not in PUBLIC} == set()
    used = {
        name for file in RECIPES.rglob("*.py") for name in re.findall(r"(?<![\w.])dsp\.(\w+)", file.read_text("utf-8"))
    }
    assert sorted(used - set(dsp.__all__)) == []


def test_the_program_imports_no_recipe(graph):
    assert imports(graph, "procsynth", "recipes") == set()


def test_no_recipe_family_imports_anothers_files(graph):
    families = graph.find_children("recipes")
    assert len(families) > 1
    assert {pair for one, other in permutations(families, 2) for pair in imports(graph, one, other)} == set()
