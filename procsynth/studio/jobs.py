"""What the page can ask of a worker. Each answer follows from the question and the recipes alone."""

import math
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..errors import ProcsynthError
from ..library.loading import library
from ..rendered import Rendered
from ..rendering import render_scene
from ..scene import Scene, Settings
from ..scene.settings import stated_duration_s
from . import catalogue
from .describing import described, laid_out, playable, prompt_of
from .documents import Table, document_of, scene_of
from .downloads import packed
from .previews import preview
from .rewording import reworded
from .time_limit import TimeLimit
from .watching import RecipeFolders

_PATIENCE_S = 10.0
_SLOWEST_RENDERING = 0.25  # seconds for each second of one individual's sound; about 0.01 is usual


class Answer(NamedTuple):
    facts: Table
    file: Path | None = None


class Jobs:
    def __init__(self, folders: RecipeFolders, limit: TimeLimit) -> None:
        self._folders, self._limit = folders, limit
        library()

    def read(self, prompt: str, scene: Table | None = None, asked: Table | None = None) -> Answer:
        """The prompt's scene, with the changes by which `scene` differs from what its own prompt `asked` for."""
        self._refresh()
        plain = laid_out(prompt, None)
        now = document_of(plain)
        if scene is None:
            return Answer({"scene": now, "asked": now, "origins": [None] * len(now["layers"])})
        # In a file with no prompt, every layer and setting was made by hand.
        from_nothing: Table = document_of(replace(plain, settings=Settings())) | {"layers": []}
        before = asked or (document_of(understood) if (understood := prompt_of(scene)) else from_nothing)
        duration_s = scene["settings"].get("duration_s")
        if duration_s not in (None, before["settings"].get("duration_s")) and not _words_state_duration(plain):
            now = document_of(laid_out(prompt, duration_s))
            now["settings"].pop("duration_s", None)  # one that is only long enough gives way to one set by hand
        tuned, origins = reworded(scene, before, now)
        return Answer({"scene": tuned, "asked": now, "origins": origins})

    def describe(self, scene: Table) -> Answer:
        self._refresh()
        return Answer(described(scene) | {"recipe_problems": self._folders.problems})

    def search(self, words: str = "", category: str = "") -> Answer:
        self._refresh()
        return Answer(catalogue.shown(words, category))

    def take(self, folder: Path, scene: Table, silenced: Iterable[int] = (), solo: bool = False) -> Answer:
        self._refresh()
        return Answer(*preview(self._rendered(scene_of(playable(scene)[0])), set(silenced), solo, folder))

    def download(self, folder: Path, scenes: list[Table], options: Table) -> Answer:
        self._refresh()
        if self._folders.problems:  # the files would not be those of the recipes as saved
            raise ProcsynthError(self._folders.problems[0])
        documents, left_out = zip(*map(playable, scenes), strict=True)
        file, warnings = packed([scene_of(document) for document in documents], self._rendered, options, folder)
        told = dict.fromkeys(warning for some in (*left_out, warnings) for warning in some)
        return Answer({"name": file.name, "warnings": list(told)}, file)

    def _refresh(self) -> None:
        folders = ", ".join(map(str, self._folders.paths))
        complaint = f"the recipes in {folders} were still loading after {_PATIENCE_S:g} s; look for an endless loop"
        with self._limit.of(_PATIENCE_S if folders else math.inf, complaint):
            self._folders.refresh()

    def _rendered(self, scene: Scene) -> Rendered:
        """The built-in recipes are known to end, so only a studio that has others sets a limit."""
        sound_s = _longest_s(scene) * sum(layer.individuals for layer in scene.layers)
        limit_s = _PATIENCE_S + _SLOWEST_RENDERING * sound_s
        recipes = [library().find(layer.source, layer.action) for layer in scene.layers]
        suspects = dict.fromkeys(f"{recipe.label} ({recipe.origin})" for recipe in recipes if catalogue.is_own(recipe))
        complaint = (
            f"stopped after {limit_s:.0f} s; look for an endless loop in {', '.join(suspects) or 'your recipes'}"
        )
        with self._limit.of(limit_s if self._folders.paths else math.inf, complaint):
            return render_scene(scene)


def _words_state_duration(scene: Scene) -> bool:
    return any(reading.words and reading.meaning.startswith("duration_s") for reading in scene.readings)


def _longest_s(scene: Scene) -> float:
    """With no stated duration, a clip is as long as its layers' times need."""
    ends_s = (
        (layer.start_s or 0, layer.end_s or 0, *(layer.times_s or ()), *(end_s for _, end_s in layer.spans_s or ()))
        for layer in scene.layers
    )
    return stated_duration_s(scene.settings) or max(scene.settings.duration_s, *map(max, ends_s))
