"""Starting the studio, and leaving nothing behind when it stops."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..files import read_text
from .documents import document_in
from .routes import studio_app
from .serving import listen, serve
from .watching import RecipeFolders
from .worker import Worker


def run_studio(scene_file: Path | None, recipes: Sequence[Path], port: int) -> None:
    folders, opening = RecipeFolders(recipes), None
    if scene_file:
        opening = {"name": scene_file.name, "scene": document_in(read_text(scene_file), str(scene_file))}
    live, packer = Worker(folders), Worker(folders)
    with listen(port) as listener, tempfile.TemporaryDirectory(prefix="procsynth-studio-") as scratch:
        try:
            live.start()  # it warms up while the browser opens
            serve(studio_app(folders, opening, live, packer, Path(scratch)), listener)
        finally:
            live.stop()
            packer.stop()
