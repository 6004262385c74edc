"""`procsynth batch`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ...errors import ProcsynthError
from ...limits import check_request
from ...scene import Scene, with_settings
from ..app import app
from ..options import Strict

_PROMPTS_WORTH_A_PROCESS = 40  # starting one takes about as long as these


@app.command()
def batch(
    prompts: Annotated[Path, typer.Argument(help="One prompt a line, or a CSV with a prompt column; - for stdin.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for audio/ and manifest.csv.")],
    seed: Annotated[int, typer.Option()] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. By default, all cores on a long list.")] = None,
    column: Annotated[str | None, typer.Option(help="The heading of the CSV column with the prompts.")] = None,
    duration_s: Annotated[float, typer.Option("--duration")] = 4.0,
    sample_rate: Annotated[int, typer.Option()] = 32_000,
    strict: Strict = False,
) -> None:
    """Render a list of prompts, and write a manifest of the clips."""
    from ...batch.reading import read_prompts

    check_request(with_settings(Scene(()), seed=seed, duration_s=duration_s, sample_rate=sample_rate).settings)
    rows = read_prompts(prompts, column)
    manifest = output / "manifest.csv"
    if manifest.resolve() == prompts.resolve():
        raise ProcsynthError(f"the manifest would overwrite {prompts}; choose another output folder")
    from ...batch.manifest import write_manifest
    from ...batch.running import Settings, render_rows
    from ...export.files import make_folder
    from ..progress import report, with_progress

    make_folder(output / "audio")
    jobs = min(jobs or min(os.cpu_count() or 1, 1 + len(rows) // _PROMPTS_WORTH_A_PROCESS), len(rows))
    settings = Settings(output / "audio", seed, duration_s, sample_rate, strict)
    outcomes = list(with_progress(render_rows(rows, settings, jobs), len(rows)))
    write_manifest(manifest, outcomes, seed)
    report(outcomes, manifest)
    if any(outcome.error for outcome in outcomes):
        raise typer.Exit(1)
