"""`procsynth batch`."""

import re
import warnings
from pathlib import Path
from typing import Annotated

import typer

from ...errors import ProcsynthWarning
from .. import options
from ..app import app
from ..messages import complain

_INTERRUPTED = 130  # what a shell reports after Ctrl-C


@app.command()
def batch(
    prompts: Annotated[
        Path, typer.Argument(help="Text, Markdown, CSV, .xlsx, JSON, or a folder of scene files; - for stdin.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for audio/ and manifest.csv.")],
    column: Annotated[str | None, typer.Option(help="The CSV heading or JSON key of the prompts.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. By default, all cores on a long list.")] = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Render share I of N, counted from 1.")] = "1/1",
    seed: options.Seed = None,
    duration_s: options.Duration = None,
    sample_rate: options.SampleRate = None,
    format: options.Format = "wav",
    bits: options.Bits = None,
    stereo: options.Stereo = None,
    loop: options.Loop = None,
    one_shot: options.OneShot = None,
    dry: options.Dry = None,
    lufs: options.Lufs = None,
    momentary_lufs: options.Momentary = None,
    peak_db: options.Peak = None,
    variations: options.Variations = 1,
    broadcast: options.Broadcast = False,
    ucs_names: options.UcsNames = False,
    creator: options.Creator = "procsynth",
    project: options.Project = "NONE",
    stems: options.Stems = False,
    labels: options.Labels = False,
    captions: options.Captions = False,
    scenes: options.Scenes = False,
    plot: options.Plot = False,
    recipes: options.Recipes = None,
    strict: options.Strict = False,
    force: options.Force = False,
) -> None:
    """Render a list of prompts or scene files into a folder. Run it again to finish what is missing."""
    from ...batch import render_batch
    from ..progress import progress_bar, summarise

    extras = {"stems": stems, "labels": labels, "captions": captions, "scenes": scenes, "plot": plot}
    try:
        with progress_bar() as show, warnings.catch_warnings(action="ignore", category=ProcsynthWarning):
            report = render_batch(
                prompts,
                output,
                column=column,
                recipes=recipes or (),
                strict=strict,
                variations=variations,
                format=format.lower(),
                bits=bits,
                broadcast=broadcast,
                ucs_names=ucs_names,
                creator=creator,
                project=project,
                include=[name for name, wanted in extras.items() if wanted],
                force=force,
                shard=_shard(shard),
                jobs=jobs,
                progress=show,
                seed=seed,
                duration_s=duration_s,
                sample_rate=sample_rate,
                stereo=stereo,
                loop=loop,
                dry=dry,
                lufs=lufs,
                one_shot=one_shot,
                momentary_lufs=momentary_lufs,
                peak_db=peak_db,
            )
    except KeyboardInterrupt as stop:
        complain("stopped", "run the same command again to finish the rest", stop)
        raise typer.Exit(_INTERRUPTED) from None
    summarise(report)
    if report.failed:
        raise typer.Exit(1)


def _shard(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)):
        raise typer.BadParameter(f"write it as I/N, such as 2/8, not {text!r}", param_hint="--shard")
    return int(match[1]), int(match[2])
