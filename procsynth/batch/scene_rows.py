"""Rows that hold a scene, or name a scene file, in place of a prompt."""

from dataclasses import replace
from pathlib import Path

from ..errors import ProcsynthError
from ..prompt_lists.rows import SCENE_SUFFIX, Row
from ..scene import Scene, scene_text
from ..scene.settings import stated_seed
from ..seeds import derive

_SEEDS = 2**48  # a million scenes are unlikely to share one, and a spreadsheet still shows every digit


def with_its_scene(row: Row, beside: Path) -> Row:
    """A file is found from `beside`, the folder of the list, and names its clip. A bad scene fails only its row."""
    if row.error:
        return row
    try:
        if row.scene:
            scene_text(row.scene)
        elif row.prompt.lower().endswith(SCENE_SUFFIX):
            path = beside / row.prompt
            return replace(row, scene=Scene.load(path), file=row.file or path.stem)
    except ProcsynthError as error:
        return replace(row, scene=None, error=str(error))
    return row


def seed_of(scene: Scene, name: str, batch_seed: int) -> int:
    """Scenes that shared a seed would share a background, which leaks between a training set and its test set."""
    stated = stated_seed(scene.settings)
    return derive(batch_seed, name, scene_text(scene)) % _SEEDS if stated is None else stated
