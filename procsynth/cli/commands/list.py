"""`procsynth list`."""

from typing import Annotated

import typer

from ..app import app
from ..options import Recipes, load_folders


@app.command("list")
def list_sounds(
    word: Annotated[str | None, typer.Argument(help="Show the recipes for this word, with their parameters.")] = None,
    recipes: Recipes = None,
) -> None:
    """List the sources and what each can do, by category."""
    from ...library.loading import library
    from ..listing import details, overview

    load_folders(recipes)
    print(details(library(), word) if word else overview(library()))
