"""`procsynth explain`."""

import dataclasses
import json
from typing import Annotated

import typer

from ..app import app
from ..options import Prompt, Recipes, Strict, load_folders, source_of


@app.command()
def explain(
    prompt: Prompt,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scene as JSON.")] = False,
    recipes: Recipes = None,
    strict: Strict = False,
) -> None:
    """Show which words became which layer and parameter."""
    from ...sources import scene_from
    from ..explaining import explanation

    load_folders(recipes)
    scene = scene_from(source_of(prompt), strict=strict)
    print(json.dumps(dataclasses.asdict(scene), default=dict, indent=2) if as_json else explanation(scene))
