"""The program that the commands belong to."""

from typing import Annotated

import typer

from ..version import __version__

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"procsynth {__version__}")
        raise typer.Exit


@app.callback()
def procsynth(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Sound scenes from text prompts, by rules and physics alone."""
