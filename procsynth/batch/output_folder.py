"""Changing an output folder in an order that a kill at any moment cannot spoil.

A file is ours only while its digest is in the record, so the record learns of a file before it is written and
forgets it after it is set aside.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from ..errors import ProcsynthError
from ..export.ownership import EMPTY, RECORD, Changes, digest, file_digest, in_the_way
from .clip_task import Made
from .manifest import METADATA, TABLES, tables_of
from .plan import Item, Plan
from .record import INDEX, RECEIPTS, Receipt, encoded_index, live_runs, read_index, read_receipt, receipt_name, turn

_DESCRIPTIONS = ("stems/", "audacity/", "plots/", *TABLES)  # even when edited, they go with their clips
_DESCRIBING_A_DATA_SET = (".csv", ".jsonl", ".parquet")  # Hugging Face reads any of these, and refuses two


class OutputFolder:
    def __init__(self, changes: Changes, plan: Plan, shard: tuple[int, int], *, force: bool) -> None:
        self._path, self._changes, self._plan, self._force = changes.folder, changes, plan, force
        self._batch = f"{plan.key}-{shard[1]}-"
        self.scratch = self._path.absolute() / RECORD / "running" / f"{self._batch}{shard[0]}"
        self._presence: FileLock | None = None
        self.edited: list[str] = []  # among the files that were set aside
        self.notice, self._tables = "", tables_of(plan)

    def check_tables(self) -> None:
        with turn(self._path):
            ours = read_index(self._path).values()
            own = [path for path in self._path.glob("metadata.*") if path.suffix in _DESCRIBING_A_DATA_SET]
            if METADATA in self._tables and any(file_digest(path) not in (EMPTY, *ours) for path in own):
                del self._tables[METADATA]
                self.notice = f"{METADATA} was not written, as the folder has metadata of your own"
            self._refuse_others(self._tables, ours)

    def finished(self, item: Item) -> Receipt | None:
        """Its receipt, if all its files are there as they were written. Refuses if someone's file is in the way."""
        # Listed before the receipt is read, since another run may be writing.
        present = [
            name for extra, name in item.paths.items() if extra != "stems" and os.path.lexists(self._path / name)
        ]
        receipt = self._receipt(item)
        wanted = {name: expected for name, expected in receipt.files.items() if item.wants(name)}
        if (
            receipt.key == item.key
            and not (item.options.strict and receipt.fails_strict)
            and (receipt.caption or "captions" not in item.options.include)
            and all(any(name.startswith(path) for name in wanted) for path in item.paths.values())
            and all(file_digest(self._path / name) == expected for name, expected in wanted.items())
        ):
            return receipt
        self._refuse_others(present, receipt.files.values())
        return None

    def open(self) -> None:
        (self._path / RECEIPTS).mkdir(parents=True, exist_ok=True)
        with turn(self._path):
            others = [other.name for other in live_runs(self._path)]
            if any(other == self.scratch.name or not other.startswith(self._batch) for other in others):
                raise ProcsynthError(
                    f"another batch is writing into {self._path}; only different shards with the same list and "
                    "options can run there at once"
                )
            self.scratch.mkdir(parents=True)
            self._presence = FileLock(self.scratch / "lock")
            self._presence.acquire()
            (self._path / "audio").mkdir(exist_ok=True)
            if not others:  # or the first shard has done it
                self._set_aside_what_is_not_planned()

    def put(self, item: Item, made: Made) -> None:
        earlier, receipt = self._receipt(item), made.receipt
        self._refuse_others(made.files, earlier.files.values())
        if receipt.error:
            self._set_aside(earlier.files)
        else:  # an extra that was left out and edited is still there
            self._set_aside({f: old for f, old in earlier.files.items() if receipt.files.get(f, old) != old})
            receipt = replace(receipt, files=earlier.files | receipt.files)
        files = {receipt_name(item.name): receipt.encoded(), **made.files}
        self._changes.replace({name: self._stage(name, [content]) for name, content in files.items()})

    def finish(self) -> bool:
        """Writes the tables, unless a shard that is still running will."""
        with turn(self._path):
            if is_last := len(live_runs(self._path)) == 1:
                self._refuse_others(self._tables, ())
                staged = {name: self._stage(name, table(self.entries())) for name, table in self._tables.items()}
                digests = read_index(self._path) | {name: file_digest(file) or "" for name, file in staged.items()}
                self._changes.replace({INDEX: self._stage(INDEX, [encoded_index(digests)]), **staged})
                self._remove_emptied_folders(self._changes.displaced)
            self._leave()
            return is_last

    def close(self) -> None:
        if self._presence:
            with turn(self._path):
                self._leave()

    def entries(self) -> Iterator[tuple[Item, Receipt]]:
        """Those of every shard that has run."""
        for item in self._plan:
            receipt = self._receipt(item)
            if receipt.key == item.key and all((self._path / f).exists() for f in filter(item.wants, receipt.files)):
                yield item, receipt

    def _set_aside_what_is_not_planned(self) -> None:
        planned = {receipt_name(item.name): item.key for item in self._plan}
        names = (f"{RECEIPTS}/{path.name}" for path in (self._path / RECEIPTS).glob("*.json"))
        stale = sorted(name for name in names if read_receipt(self._path / name).key != planned.get(name))
        tables = read_index(self._path)
        if any(read_receipt(self._path / name).files for name in stale):
            self._set_aside(tables)
        for name in reversed(self._unedited(tables)):  # with no clip gone, the run writes all that they hold again
            self._changes.set_aside(name, expendable=name in self._tables)
        edited = {name: expected for name, expected in tables.items() if (self._path / name).exists()}
        self._changes.replace({INDEX: self._stage(INDEX, [encoded_index(edited)])})
        for name in stale:
            self._set_aside(files := read_receipt(self._path / name).files)
            self._remove_emptied_folders(files)
            self._changes.set_aside(name)
        for item in self._plan:
            left_out = {name: known for name, known in self._receipt(item).files.items() if not item.wants(name)}
            for name in self._unedited(left_out):
                self._changes.set_aside(name)
            self._remove_emptied_folders(left_out)

    def _set_aside(self, files: Mapping[str, str]) -> None:
        """All but an edited clip or scene file, which has become the user's own."""
        unedited = self._unedited(files)
        for name in reversed(list(files)):
            if name in unedited:
                self._changes.set_aside(name)
            elif name.startswith(_DESCRIPTIONS) and os.path.lexists(self._path / name):
                self._changes.set_aside(name)
                self.edited.append(name)

    def _unedited(self, files: Mapping[str, str]) -> list[str]:
        return [name for name, expected in files.items() if file_digest(self._path / name) in (expected, EMPTY)]

    def _refuse_others(self, names: Iterable[str], ours: Collection[str]) -> None:
        for name in () if self._force else names:
            if file_digest(self._path / name) not in (None, EMPTY, *ours):
                raise in_the_way(self._path / name)

    def _receipt(self, item: Item) -> Receipt:
        return read_receipt(self._path / receipt_name(item.name))

    def _remove_emptied_folders(self, names: Iterable[str]) -> None:
        self._changes.remove_emptied_folders(name for name in names if not name.startswith("audio/"))

    def _leave(self) -> None:
        if self._presence:
            self._presence.release()
            self._presence = None
            shutil.rmtree(self.scratch, ignore_errors=True)

    def _stage(self, name: str, pieces: Iterable[bytes]) -> Path:
        """In the run's scratch folder, so that a kill leaves nothing among the clips."""
        partial = self.scratch / f"{digest(os.fsencode(name))}.part"
        try:
            with partial.open("wb") as file:
                file.writelines(pieces)
        except OSError as error:
            path = self._path / name
            raise ProcsynthError(f"cannot write {path}: {error.strerror}; run it again to finish the rest") from error
        return partial
