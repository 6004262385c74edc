"""`procsynth studio`."""

from pathlib import Path
from typing import Annotated

import typer

from ...extras import require
from ..app import app
from ..options import Recipes


@app.command()
def studio(
    file: Annotated[Path | None, typer.Argument(help="A scene file to open.")] = None,
    recipes: Recipes = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On this machine only; 0 takes a free one.")] = 7860,
) -> None:
    """Serve a local page for hearing, tuning and downloading takes."""
    require("studio", "fastapi", "matplotlib", "uvicorn")
    from ...studio.launching import run_studio

    run_studio(file, recipes or [], port)
