"""What the page shows in answer to a designer's actions, as HTML."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

import jinja2

from ..errors import ProcsynthError
from ..scene import Scene, Settings, check_request
from .catalogue import entries
from .draft import Draft, layer_names
from .shelf import Shelf
from .spectrogram import TICKS
from .takes import delivered, previews
from .watching import RecipeFolders

_VIEWS: Any = (
    jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True).get_template("views.html").module
)

FORMATS = {
    "WAV, 32-bit float": (".wav", 32),
    "WAV, 24-bit": (".wav", 24),
    "WAV, 16-bit": (".wav", 16),
    "FLAC, 24-bit": (".flac", 24),
    "FLAC, 16-bit": (".flac", 16),
    "OGG Vorbis": (".ogg", None),
}


class Answers:
    def __init__(self, folders: RecipeFolders, shelf: Shelf) -> None:
        self.folders, self.shelf = folders, shelf

    def header(self) -> str:
        self.folders.refresh()
        return str(_VIEWS.header(self.folders))

    def catalogue(self, search: str) -> str:
        return str((_VIEWS.matches if search.strip() else _VIEWS.overview)(entries(search)))

    def takes(self, visitor: str, draft: Draft, settings: dict[str, Any], count: int) -> tuple[str, str]:
        """How the prompt was understood, and its takes."""
        understanding = ""
        try:
            scene = self._scene(draft, settings)
            names = layer_names(scene.layers)
            understanding = str(_VIEWS.understanding(scene, names))
            solo = names.index(draft.solo) if draft.solo in names else None
            shown = previews(scene, count, solo, self.shelf.new_folder(visitor, "previews"))
        except ProcsynthError as error:
            return understanding, str(_VIEWS.problem(error))
        return understanding, str(
            _VIEWS.takes(shown, count, solo is not None and draft.solo, self.shelf.address, TICKS)
        )

    def download(
        self,
        visitor: str,
        draft: Draft,
        settings: dict[str, Any],
        count: int,
        extras: Collection[str],
        format_name: str,
    ) -> tuple[str, str]:
        """A message, and the file's address if there is one."""
        try:
            scene = self._scene(draft, settings)
            if self.folders.problems:  # the files would not be those of the recipes as saved
                raise ProcsynthError(self.folders.problems[0])
            file = delivered(scene, count, extras, *FORMATS[format_name], self.shelf.new_folder(visitor, "downloads"))
        except ProcsynthError as error:
            return str(_VIEWS.problem(error)), ""
        address = self.shelf.address(file)
        return str(_VIEWS.download(file.name, address, file.stat().st_size)), address

    def _scene(self, draft: Draft, settings: dict[str, Any]) -> Scene:
        self.folders.refresh()
        scene = replace(draft.scene(), settings=Settings(**settings))
        check_request(scene.settings)
        return scene
