"""The user's recipe folders, loaded again whenever a file in them is saved."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import ProcsynthError
from ..seeds import derive


class RecipeFolders:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = [path.expanduser() for path in paths]
        for path in self.paths:
            if not path.is_dir():
                raise ProcsynthError(f"{path} is not a folder; recipes are loaded from the folder that holds them")
        self.problems: list[str] = []
        self._loaded: str | None = None

    def stamp(self) -> str:
        """Changes when a file does. It runs none of them."""
        stamps = []
        for file in sorted(file for path in self.paths for file in path.rglob("*.py")):
            with suppress(OSError):  # an editor may be replacing it just now
                status = file.stat()
                stamps.append(f"{file} {status.st_mtime_ns} {status.st_size}")
        return f"{derive(*stamps):x}"

    def refresh(self) -> None:
        from ..library.loading import load_recipes  # the server needs only the stamp

        if (stamp := self.stamp()) == self._loaded:
            return
        self._loaded, self.problems = stamp, []
        for path in self.paths:
            try:
                load_recipes(path)
            except ProcsynthError as error:
                self.problems.append(str(error))
