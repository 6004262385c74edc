"""The calls that programs use."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .clip import Clip
from .errors import ProcsynthError, ProcsynthWarning
from .language import stand_in, understand
from .rendering import render_scene
from .scene import Scene, Settings, check_request, with_settings
from .sources import fitted, names_a_file, scene_from

_Source: TypeAlias = str | os.PathLike[str] | Sequence[Mapping[str, Any]]  # or a DataFrame


def parse(prompt: _Source, *, strict: bool = False) -> Scene:
    """The scene that a prompt describes, or a cue sheet: as text, as a `Path`, or as rows with headings.

    Whatever differs from the prompt is in `scene.warnings`, and is issued as a `ProcsynthWarning`.
    With `strict`, a word that cannot be used or a prompt with no known sound is an error.

    >>> parse("a small dog barks twice").layers[0].count
    2
    """
    scene = _scene(prompt, strict, None)
    _warn(scene.prompt, scene.warnings)
    return scene


def render(
    prompt_or_scene: _Source | Scene,
    seed: int | None = None,
    duration_s: float | None = None,
    sample_rate: int | None = None,
    loop: bool | None = None,
    dry: bool | None = None,
    *,
    stereo: bool | None = None,
    lufs: float | None = None,
    strict: bool = False,
    one_shot: bool | None = None,
    variation: int | None = None,
    peak_db: float | None = None,
    momentary_lufs: float | None = None,
) -> Clip:
    """One take of a prompt, a cue sheet, a scene, or the `Path` of a file with either.

    The same arguments always give the same samples. What is left out comes from `scene.settings`. For a prompt that
    is seed 0, 4 s, 32,000 Hz and mono, unless its words say otherwise: "10 seconds of rain, stereo, loop".

    Args:
        seed: Any whole number. Another seed gives another take.
        duration_s: From 0.1 to 600. For a one-shot, the longest that it may be.
        sample_rate: From 8,000 to 192,000.
        loop: Make the end run into the start.
        dry: Leave out the place and the noise floor.
        stereo: Two channels, with positions and a wide background.
        lufs: A loudness to reach, from -60 to -5. Without one, the peak is near -2 dBFS.
        strict: As in `parse`.
        one_shot: One event or whole action, from its first sound until it has died away, with no noise floor.
        variation: From 1. Another gives another take of a one-shot, by the same individual in the same place.
        peak_db: The true peak, from -60 to 0. With a loudness it is the ceiling, which is otherwise -1.
        momentary_lufs: The loudness of the loudest 400 ms, reached with no limiter. Given along with `lufs`,
            it is for a one-shot, and `lufs` for any other clip.
    """
    if isinstance(prompt_or_scene, Scene):
        scene, already_told = fitted(prompt_or_scene, duration_s), len(prompt_or_scene.warnings)
    else:
        scene, already_told = _scene(prompt_or_scene, strict, duration_s), 0
    form = {"loop": loop, "dry": dry, "stereo": stereo, "one_shot": one_shot, "sample_rate": sample_rate}
    level = {"lufs": lufs, "peak_db": peak_db, "momentary_lufs": momentary_lufs}
    clip = render_scene(with_settings(scene, seed=seed, variation=variation, duration_s=duration_s, **form, **level))
    _warn(scene.prompt, clip.warnings[already_told:])
    return Clip(**vars(clip))


def synthesize(prompts: Iterable[str], seed: int = 0, *, strict: bool = False) -> dict[str, NDArray[np.float32]]:
    """The DCASE 2024 Task 7 call: each prompt with its 4 s of audio, 128,000 float32 samples.

    Every prompt gets a clip, of 4 s and mono whatever its words ask. One that is empty, too long or names no known
    sound gets room tone and a warning, unless `strict` makes it an error.
    """
    if isinstance(prompts, str) or not isinstance(prompts, Iterable):
        raise ProcsynthError("synthesize takes a list of prompts; for one, use render or put it in a list")
    clips = {}
    for prompt in prompts:
        try:
            scene = understand(prompt, strict=strict, duration_s=Settings.duration_s)
        except ProcsynthError as error:
            if strict or not isinstance(prompt, str):
                raise
            scene = stand_in(prompt, str(error))
        form = {"duration_s": Settings.duration_s, "stereo": False, "one_shot": False}
        clip = render_scene(with_settings(scene, seed=seed, **form))
        _warn(prompt, [*clip.warnings, *(["the challenge's clips are mono"] if scene.settings.stereo else [])])
        clips[prompt] = clip.audio
    return clips


def _scene(source: _Source, strict: bool, duration_s: float | None) -> Scene:
    if isinstance(source, str) and names_a_file(source) and os.path.isfile(source):
        raise ProcsynthError(f"text is read as a prompt; for the file, give Path({source!r})")
    check_request(with_settings(Scene(()), duration_s=duration_s).settings)
    return scene_from(source, strict=strict, duration_s=duration_s)


def _warn(prompt: str, messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(f"{prompt[:80]!r}: {message}" if prompt else message, ProcsynthWarning, stacklevel=3)
