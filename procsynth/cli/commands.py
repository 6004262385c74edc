"""The commands and their options. Each imports what it needs when run, so that --help is quick."""

import dataclasses
import json
import os
from pathlib import Path
from typing import Annotated

import typer

from .. import __version__
from ..errors import ProcsynthError
from ..limits import check_request
from .messages import complain

_PROMPTS_WORTH_A_PROCESS = 40  # starting one takes about as long as these

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

Prompt = Annotated[str, typer.Argument(help='What to hear, in quotes: "a dog barks twice in the rain".')]
Seed = Annotated[int, typer.Option(help="Another seed gives another take.")]
Duration = Annotated[float, typer.Option("--duration", help="Seconds, from 0.1 to 600.")]
SampleRate = Annotated[int, typer.Option(help="Hertz, from 8000 to 192000.")]
Strict = Annotated[bool, typer.Option("--strict", help="Make an unknown word, or no known sound, an error.")]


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


@app.command()
def render(
    prompt: Prompt,
    output: Annotated[Path, typer.Option("--output", "-o", help="The WAV file to write.")],
    seed: Seed = 0,
    duration_s: Duration = 4.0,
    sample_rate: SampleRate = 32_000,
    strict: Strict = False,
) -> None:
    """Render one prompt to a 32-bit float WAV."""
    from ..export.wav import check_wav_name

    check_request(seed, duration_s, sample_rate)
    check_wav_name(output)
    from ..language import understand
    from ..rendering import render_scene

    clip = render_scene(understand(prompt, strict=strict), seed=seed, duration_s=duration_s, sample_rate=sample_rate)
    clip.save(output)
    for warning in clip.warnings:
        complain("warning", warning)


@app.command()
def batch(
    prompts: Annotated[Path, typer.Argument(help="One prompt a line, or a CSV with a prompt column; - for stdin.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for audio/ and manifest.csv.")],
    seed: Seed = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. By default, all cores on a long list.")] = None,
    column: Annotated[str | None, typer.Option(help="The heading of the CSV column with the prompts.")] = None,
    duration_s: Duration = 4.0,
    sample_rate: SampleRate = 32_000,
    strict: Strict = False,
) -> None:
    """Render a list of prompts, and write a manifest of the clips."""
    from ..batch.reading import read_prompts

    check_request(seed, duration_s, sample_rate)
    rows = read_prompts(prompts, column)
    manifest = output / "manifest.csv"
    if manifest.resolve() == prompts.resolve():
        raise ProcsynthError(f"the manifest would overwrite {prompts}; choose another output folder")
    from ..batch.manifest import write_manifest
    from ..batch.running import Settings, render_rows
    from ..export.files import make_folder
    from .progress import report, with_progress

    make_folder(output / "audio")
    jobs = min(jobs or min(os.cpu_count() or 1, 1 + len(rows) // _PROMPTS_WORTH_A_PROCESS), len(rows))
    settings = Settings(output / "audio", seed, duration_s, sample_rate, strict)
    outcomes = list(with_progress(render_rows(rows, settings, jobs), len(rows)))
    write_manifest(manifest, outcomes, seed)
    report(outcomes, manifest)
    if any(outcome.error for outcome in outcomes):
        raise typer.Exit(1)


@app.command()
def explain(
    prompt: Prompt,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scene as JSON.")] = False,
    strict: Strict = False,
) -> None:
    """Show which words became which layer and parameter."""
    from ..language import understand
    from .explaining import explanation

    scene = understand(prompt, strict=strict)
    print(json.dumps(dataclasses.asdict(scene), default=dict, indent=2) if as_json else explanation(scene))


@app.command("list")
def list_sounds(
    word: Annotated[str | None, typer.Argument(help="Show the recipes for this word, with their parameters.")] = None,
) -> None:
    """List the sources and what each can do."""
    from ..library.loading import library
    from .listing import details, overview

    print(details(library(), word) if word else overview(library()))
