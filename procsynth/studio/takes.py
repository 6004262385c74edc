"""Rendering a scene's takes, to hear in the page or to download."""

import re
import shutil
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..clip import Clip
from ..export.delivery import Delivery
from ..limits import check_number
from ..rendering import render_scene
from ..scene import Scene, later_take
from .spectrogram import save_spectrogram

MOST_TAKES = 100
EXTRAS = ("stems", "scenes", "labels", "captions")
_LONGEST_NAME = 60
_MOST_SHOWN, _MOST_SHOWN_S = 10, 60.0  # more would make every move of a slider slow


@dataclass(frozen=True)
class Preview:
    clip: Clip
    audio: Path
    picture: Path


def _takes(scene: Scene, count: int) -> Iterator[Clip]:
    for number in range(count):
        yield Clip(**vars(render_scene(later_take(scene, number))))


def previews(scene: Scene, count: int, solo: int | None, folder: Path) -> list[Preview]:
    """The first few takes. A solo is that layer's stem, at its level in the mix."""
    check_number("the number of takes", count, 1, MOST_TAKES, whole=True)
    shown: list[Preview] = []
    for clip in _takes(scene, max(1, min(count, _MOST_SHOWN, int(_MOST_SHOWN_S / scene.settings.duration_s)))):
        if solo is not None:
            events = tuple(event for event in clip.events if event.layer == solo)
            clip = replace(clip, audio=list(clip.stems.values())[solo], events=events)
        preview = Preview(clip, folder / f"{len(shown)}.wav", folder / f"{len(shown)}.png")
        clip.save(preview.audio)
        save_spectrogram(preview.picture, clip.audio.reshape(len(clip.audio), -1).mean(axis=1), clip.sample_rate)
        shown.append(preview)
    return shown


def delivered(scene: Scene, count: int, extras: Collection[str], suffix: str, bits: int | None, folder: Path) -> Path:
    """What `procsynth render` would write: one clip as it is, or else a zip."""
    check_number("the number of takes", count, 1, MOST_TAKES, whole=True)
    words = "_".join(re.findall(r"[a-z0-9]+", scene.prompt.lower()))[:_LONGEST_NAME]
    variation = f"_{scene.settings.variation:02}" if scene.settings.one_shot and count == 1 else ""
    files = folder / f"{words}_seed{scene.settings.seed}{variation}".lstrip("_")
    delivery = Delivery(files / f"{files.name}{suffix}", count, bits, broadcast=None, **dict.fromkeys(extras, True))
    delivery.write(_takes(scene, count))
    if count == 1 and not extras:
        return delivery.output
    archive = shutil.make_archive(str(files), "zip", files)
    shutil.rmtree(files)
    return Path(archive)
