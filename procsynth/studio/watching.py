"""The user's recipe folders, loaded again whenever a file in them is saved."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import ProcsynthError
from ..library.loading import load_recipes


class RecipeFolders:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = [path.expanduser() for path in paths]
        for path in self.paths:
            if not path.is_dir():
                raise ProcsynthError(f"{path} is not a folder; recipes are loaded from the folder that holds them")
        self.loads = 0
        self.problems: list[str] = []
        self._loaded: dict[Path, tuple[int, int]] | None = None

    def refresh(self) -> None:
        stamps = {}
        for file in (file for path in self.paths for file in path.rglob("*.py")):
            with suppress(OSError):  # an editor may be replacing it just now
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size
        if stamps == self._loaded:
            return
        self._loaded, self.problems = stamps, []
        self.loads += 1
        for path in self.paths:
            try:
                load_recipes(path)
            except ProcsynthError as error:
                self.problems.append(str(error))
