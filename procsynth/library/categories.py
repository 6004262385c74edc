"""The Universal Category System (UCS), by which sound libraries are sorted and their files named."""

import re
from typing import NamedTuple

from ..data import grammar
from ..errors import ProcsynthError
from ..scene import Scene
from .registry import Library

# The category in capitals, and in all but a few the subcategory after it: DOORWood, UIClick, RAIN.
_FORM = re.compile(r"[A-Z]{2,5}([A-Z][a-z]{1,7})?")


class Category(NamedTuple):
    """The names are empty for a CatID that no built-in recipe has."""

    id: str
    name: str
    subcategory: str


def check_category(cat_id: object, owner: str) -> None:
    if cat_id is not None and not (isinstance(cat_id, str) and _FORM.fullmatch(cat_id)):
        raise ProcsynthError(f"{owner}: category must be a UCS CatID, such as 'DOORWood' or 'RAIN', not {cat_id!r}")


def category_called(cat_id: str) -> Category:
    return Category(cat_id, *grammar("categories")["names"].get(cat_id, ("", "")))


def heading_of(cat_id: str | None) -> str:
    """Under which a recipe is listed."""
    name = category_called(cat_id).name if cat_id else ""
    return name.capitalize() or "Other"


def category_of(library: Library, scene: Scene) -> Category | None:
    """That of the first layer in the foreground, or else of the first of all."""
    layer = min(scene.layers, key=lambda layer: layer.role != "foreground")
    cat_id = library.category(layer.source, library.find(layer.source, layer.action))
    return category_called(cat_id) if cat_id else None


def coverage(library: Library) -> str:
    """How much of the system has recipes, as a sentence."""
    own = {recipe.category for recipe in library} - {None}
    total, version = grammar("categories")["subcategories"], grammar("categories")["version"]
    return f"{len(own)} of the {total} subcategories of UCS {version} have a recipe of their own."
