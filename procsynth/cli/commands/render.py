"""`procsynth render`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ...errors import ProcsynthError
from ...scene import Scene, check_request, later_take, with_settings
from .. import options
from ..app import app
from ..messages import complain


@app.command()
def render(
    prompt: Annotated[str, typer.Argument(help='What to hear: "a dog barks twice", a cue sheet or a scene file.')],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .wav, .flac or .ogg file to write.")],
    seed: options.Seed = None,
    duration_s: options.Duration = None,
    sample_rate: options.SampleRate = None,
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
    reaper: Annotated[
        bool, typer.Option("--reaper", help="Also write the stems, and a REAPER project of them.")
    ] = False,
    labels: options.Labels = False,
    captions: options.Captions = False,
    scenes: options.Scenes = False,
    plot: options.Plot = False,
    recipes: options.Recipes = None,
    strict: options.Strict = False,
    force: options.Force = False,
) -> None:
    """Render one prompt, cue sheet or scene file."""
    from ...export.delivery import Delivery
    from ...export.description import Credits, ucs_name
    from ...sources import scene_from

    given = {"seed": seed, "duration_s": duration_s, "sample_rate": sample_rate}
    given |= {"stereo": stereo, "loop": loop, "one_shot": one_shot, "dry": dry}
    given |= {"lufs": lufs, "momentary_lufs": momentary_lufs, "peak_db": peak_db}
    check_request(with_settings(Scene(()), **given).settings)
    credits = Credits(creator, project)
    extras = stems or reaper, labels, captions, scenes, plot
    delivery = Delivery(output, variations, bits, *extras, broadcast=credits if broadcast else None, reaper=reaper)
    if not ucs_names:  # or the name is known only with the sound
        delivery.check(force=force)
    source = options.source_of(prompt)
    scene_file = source if isinstance(source, Path) else None
    options.load_folders(recipes)
    scene = with_settings(scene_from(source, strict=strict, duration_s=duration_s), **given)
    from ...rendering import render_scene

    try:
        if ucs_names:
            delivery = replace(delivery, output=output.with_stem(ucs_name(_cat_id(scene), output.stem, credits)))
            delivery.check(force=force)
        warnings, notice = delivery.write((render_scene(later_take(scene, n)) for n in range(variations)), scene_file)
    except ProcsynthError as error:
        error.args = (f"{prompt}: {error}",) if scene_file else error.args
        raise
    for warning in warnings:
        complain("warning", warning)
    if ucs_names:
        complain("note", f"wrote {delivery.clip_paths[0]}" + f" and {variations - 1} more" * (variations > 1))
    if notice:
        complain("note", notice)


def _cat_id(scene: Scene) -> str | None:
    from ...library.categories import category_of
    from ...library.loading import library

    category = category_of(library(), scene)
    return category.id if category else None
