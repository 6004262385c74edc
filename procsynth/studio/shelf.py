"""The only files that the studio serves: those that it has just made."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

_KEPT = 4  # while a slider is dragged, a busy browser may still be reading folders before the newest


class Shelf:
    def __init__(self, root: Path) -> None:
        root.mkdir()
        self.root = root
        self._folders: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))

    def new_folder(self, visitor: str, purpose: str) -> Path:
        """Under a name that cannot be guessed. It takes the place of older ones for the same purpose."""
        folders = self._folders[visitor][purpose]
        folders.append(Path(tempfile.mkdtemp(dir=self.root)))
        if len(folders) > _KEPT:
            shutil.rmtree(folders.pop(0), ignore_errors=True)
        return folders[-1]

    def address(self, file: Path) -> str:
        return f"/files/{quote(file.relative_to(self.root).as_posix())}"
