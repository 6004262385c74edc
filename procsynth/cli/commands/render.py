"""`procsynth render`."""

from pathlib import Path
from typing import Annotated

import typer

from ...limits import check_request
from ..app import app
from ..messages import complain
from ..options import Duration, Prompt, SampleRate, Seed, Strict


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
    from ...export.wav import check_wav_name

    check_request(seed, duration_s, sample_rate)
    check_wav_name(output)
    from ...language import understand
    from ...rendering import render_scene

    clip = render_scene(understand(prompt, strict=strict), seed=seed, duration_s=duration_s, sample_rate=sample_rate)
    clip.save(output)
    for warning in clip.warnings:
        complain("warning", warning)
