"""`procsynth submission`."""

from pathlib import Path
from typing import Annotated

import typer

from ...extras import require
from ...version import __version__
from ..app import app
from ..messages import complain, printable


@app.command()
def submission(
    authors: Annotated[Path, typer.Option(help="A TOML file with the label, the Colab URL and the authors.")],
    source: Annotated[str, typer.Option(help="What the notebook installs: a public git URL, or a wheel.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the entry.")],
    results: Annotated[
        Path | None, typer.Option(help="Figures from procsynth evaluate, in place of those that ship with it.")
    ] = None,
) -> None:
    """Write the DCASE 2024 Task 7 entry: notebook, metadata, report and a zip of them."""
    require("submission", "matplotlib", "nbformat", "typst", "yaml")
    from ...export.ownership import Changes
    from ...files import staged
    from ...submission.authors import read_entrants
    from ...submission.facts import SHIPPED_RESULTS, reported_results
    from ...submission.source import read_source

    entrants, origin = read_entrants(authors), read_source(source)
    measured = reported_results(results or SHIPPED_RESULTS)
    from ...submission.entry import entry_files

    files = entry_files(entrants, origin, measured)
    with staged(output, files.items()) as partials, Changes(output) as changes:
        changes.replace(partials)
    for name in files:
        print(printable(str(output / name)))
    if changes.notice:
        complain("note", changes.notice)
    if origin.warning:
        complain("warning", origin.warning)
    if others := sorted({result["conditions"]["version"] for result in measured.values()} - {__version__}):
        complain("warning", f"the report's figures were measured on version {', '.join(others)}, not {__version__}")
