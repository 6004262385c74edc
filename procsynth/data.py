"""Where `grammars/` and `recipes/` are: inside the package in a wheel, beside it in a checkout."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent
GRAMMARS = _ROOT / "grammars"
RECIPES = _ROOT / "recipes"


@cache
def grammar(name: str) -> dict[str, Any]:
    with (GRAMMARS / f"{name}.toml").open("rb") as file:
        return tomllib.load(file)
