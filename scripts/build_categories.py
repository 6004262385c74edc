"""Writes grammars/categories.toml: python scripts/build_categories.py ucs.json

It takes the English list of the Universal Category System, as JSON, from github.com/iluvcapra/ucs-community,
and refuses a built-in CatID that is not in it.
"""

import json
import sys
from pathlib import Path

from procsynth.data import GRAMMARS
from procsynth.library.loading import library

_HEAD = """\
# The names of the CatIDs that the built-in recipes use. scripts/build_categories.py writes this file.
# They are from the Universal Category System, by Tim Nielsen, Justin Drury and others, which is in the public domain.
"""


def ids_in_use() -> set[str]:
    categories = (*(recipe.category for recipe in library()), *(kind.category for kind in library().sources.values()))
    return set(filter(None, categories))


def table(system: list[dict[str, str]]) -> str:
    names = {entry["CatID"]: [entry["Category"], entry["SubCategory"]] for entry in system}
    if unknown := sorted(ids_in_use() - names.keys()):
        sys.exit(f"UCS has no CatID {', '.join(unknown)}")
    facts = f'version = "{system[0]["version"]}"\nsubcategories = {len(names)}\n\n[names]\n'
    return _HEAD + facts + "".join(f"{cat_id} = {json.dumps(names[cat_id])}\n" for cat_id in sorted(ids_in_use()))


if __name__ == "__main__":
    (GRAMMARS / "categories.toml").write_text(table(json.loads(Path(sys.argv[1]).read_bytes())), encoding="utf-8")
