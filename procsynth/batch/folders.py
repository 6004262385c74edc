"""Changing an output folder in an order that a kill at any moment cannot spoil.

A file is ours only while its digest is in the record, so the record learns of a file before it is written and
forgets it after it is removed.
"""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import ProcsynthError
from .fingerprints import digest, file_digest
from .making import Made
from .plans import Item, Plan
from .receipts import RECORD, Receipt, encoded_index, index_path, read_index, read_receipt, receipt_path, receipt_paths
from .sharing import Presence, turn
from .tables import tables_of

_EMPTY = digest(b"")  # what a power cut leaves, and nothing that anyone could lose


class OutputFolder:
    def __init__(self, path: Path, plan: Plan, shard: tuple[int, int], *, force: bool) -> None:
        self._path = path
        self._plan = plan
        self._force = force
        self._presence = Presence(path, plan.key, shard)

    def finished(self, item: Item) -> Receipt | None:
        """Its receipt, if all its files are there as they were written. Refuses if someone's file is in the way."""
        # Listed before the receipt is read, since another run may be writing.
        present = [name for name in self._plan.order.paths(item.name).values() if os.path.lexists(self._path / name)]
        receipt = read_receipt(receipt_path(self._path, item.name))
        files = receipt.files if receipt else {}
        if files and receipt and receipt.key == item.key and self._intact(files):
            return receipt
        self._refuse_others(present, files.values())
        return None

    def check_tables(self) -> None:
        present = [name for name in tables_of(self._plan.order) if os.path.lexists(self._path / name)]
        if not (self._path / RECORD).is_dir():
            return self._refuse_others(present, ())
        with turn(self._path):
            self._refuse_others(present, read_index(self._path).values())

    def open(self) -> int:
        """Clears away what no longer belongs, and gives the number of clips among it."""
        with turn(self._path):
            self._presence.enter()
            if self._presence.others():  # the first shard has done it
                return 0
            self._remove(read_index(self._path))
            self._write(index_path(self._path), [encoded_index({})])
            removed = self._remove_stale_clips()
            (self._path / "audio").mkdir(exist_ok=True)
            return removed

    def put(self, item: Item, made: Made) -> None:
        path = receipt_path(self._path, item.name)
        earlier = old.files if (old := read_receipt(path)) else {}
        self._refuse_others(made.files, earlier.values())
        self._remove(earlier)
        self._write(path, [made.receipt.encoded()])
        for name, content in made.files.items():
            self._write(self._path / name, [content])

    def finish(self) -> bool:
        """Writes the tables, unless a shard that is still running will."""
        with turn(self._path):
            if is_last := not self._presence.others():
                self._write_tables()
            self._presence.leave()
            return is_last

    def close(self) -> None:
        if self._presence.is_here:
            with turn(self._path):
                self._presence.leave()

    def _remove_stale_clips(self) -> int:
        wanted, removed = {item.key for item in self._plan}, 0
        for path in receipt_paths(self._path):
            receipt = read_receipt(path) or Receipt("")
            if receipt.key not in wanted:
                removed += any(name.startswith("audio/") for name in self._remove(receipt.files))
                for folder in {folder for name in receipt.files for folder in Path(name).parents[:-1]} - {
                    Path("audio")
                }:
                    with suppress(OSError):  # not yet empty
                        os.removedirs(self._path / folder)
                path.unlink()
        return removed

    def _write_tables(self) -> None:
        order = self._plan.order
        tables = tables_of(order)
        self._refuse_others(tables, ())
        staged = {name: self._stage(self._path / name, table(order, self._entries())) for name, table in tables.items()}
        digests = {name: file_digest(partial) or "" for name, partial in staged.items()}
        self._write(index_path(self._path), [encoded_index(digests)])
        for name, partial in staged.items():
            partial.replace(self._path / name)

    def _entries(self) -> Iterator[tuple[Item, Receipt]]:
        """Those of every shard that has run."""
        for item in self._plan:
            receipt = read_receipt(receipt_path(self._path, item.name))
            if receipt and receipt.key == item.key and all((self._path / name).exists() for name in receipt.files):
                yield item, receipt

    def _intact(self, files: Mapping[str, str]) -> bool:
        return all(file_digest(self._path / name) == expected for name, expected in files.items())

    def _refuse_others(self, names: Iterable[str], ours: Collection[str]) -> None:
        for name in () if self._force else names:
            if file_digest(self._path / name) not in (None, _EMPTY, *ours):
                raise ProcsynthError(
                    f"{self._path / name} is not as a procsynth batch wrote it; "
                    "move it, choose another folder, or use --force"
                )

    def _remove(self, files: Mapping[str, str]) -> list[str]:
        """Only those that nobody has changed."""
        ours = [name for name, expected in files.items() if file_digest(self._path / name) in (expected, _EMPTY)]
        for name in reversed(ours):
            (self._path / name).unlink()
        return ours

    def _write(self, path: Path, pieces: Iterable[bytes]) -> None:
        partial = self._stage(path, pieces)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.replace(path)

    def _stage(self, path: Path, pieces: Iterable[bytes]) -> Path:
        """In the run's scratch folder, so that a kill leaves nothing among the clips."""
        partial = self._presence.scratch / f"{digest(os.fsencode(path))}.part"
        try:
            with partial.open("wb") as file:
                file.writelines(pieces)
        except OSError as error:
            raise ProcsynthError(f"cannot write {path}: {error.strerror}; run it again to finish the rest") from error
        return partial
