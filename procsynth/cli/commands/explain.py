"""`procsynth explain`."""

import dataclasses
import json
from typing import Annotated

import typer

from ..app import app
from ..options import Prompt, Recipes, Strict, load_folders


@app.command()
def explain(
    prompt: Prompt,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scene as JSON.")] = False,
    recipes: Recipes = None,
    strict: Strict = False,
) -> None:
    """Show which words became which layer and parameter."""
    from ...language import understand
    from ..explaining import explanation

    load_folders(recipes)
    scene = understand(prompt, strict=strict)
    print(json.dumps(dataclasses.asdict(scene), default=dict, indent=2) if as_json else explanation(scene))
