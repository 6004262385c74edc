"""`procsynth render`."""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import ProcsynthError
from ...scene import Scene, check_request, with_settings
from .. import options
from ..app import app
from ..messages import complain


@app.command()
def render(
    prompt: Annotated[str, typer.Argument(help='What to hear, as in "a dog barks twice", or a .toml scene file.')],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .wav, .flac or .ogg file to write.")],
    seed: options.Seed = None,
    duration_s: options.Duration = None,
    sample_rate: options.SampleRate = None,
    bits: options.Bits = None,
    stereo: options.Stereo = None,
    loop: options.Loop = None,
    dry: options.Dry = None,
    lufs: options.Lufs = None,
    variations: options.Variations = 1,
    stems: options.Stems = False,
    labels: options.Labels = False,
    captions: options.Captions = False,
    scenes: options.Scenes = False,
    plot: options.Plot = False,
    recipes: options.Recipes = None,
    strict: options.Strict = False,
    force: options.Force = False,
) -> None:
    """Render one prompt or scene file."""
    from ...export.delivery import Delivery

    given = {"seed": seed, "duration_s": duration_s, "sample_rate": sample_rate}
    given |= {"stereo": stereo, "loop": loop, "dry": dry, "lufs": lufs}
    check_request(with_settings(Scene(()), **given).settings)
    delivery = Delivery(output, variations, bits, stems, labels, captions, scenes, plot)
    delivery.check(force=force)
    scene_file = Path(prompt) if prompt.lower().endswith(".toml") else None
    saved = Scene.load(scene_file) if scene_file else None
    from ...rendering import render_scene

    options.load_folders(recipes)
    scene = with_settings(saved or _understood(prompt, strict), **given)
    seeds = range(scene.settings.seed, scene.settings.seed + variations)
    try:
        warnings, notice = delivery.write((render_scene(with_settings(scene, seed=seed)) for seed in seeds), scene_file)
    except ProcsynthError as error:
        error.args = (f"{prompt}: {error}",) if saved else error.args
        raise
    for warning in warnings:
        complain("warning", warning)
    if notice:
        complain("note", notice)


def _understood(prompt: str, strict: bool) -> Scene:
    from ...language import understand  # a scene file does without spaCy

    return understand(prompt, strict=strict)
