"""The manifest, labels and captions of a whole batch, written piece by piece so that their size costs no memory."""

import codecs
import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from ..export.labels import Label, dcase_tsv, json_bytes, label_object, labels_json
from ..limits import MOST_CHARACTERS
from .plan import Item, Plan
from .record import Receipt

Entries: TypeAlias = Iterable[tuple[Item, Receipt]]
Table: TypeAlias = Callable[[Entries], Iterator[bytes]]

MANIFEST, METADATA = "manifest.csv", "metadata.jsonl"
# Excel needs the byte order mark. A reader that does not expect one sticks it to the first heading, so that
# column is one that no program needs.
_COLUMNS = ("number", "file", "prompt", "seed", "line", "sounds", "unknown", "warnings", "error")
_SETTINGS = (
    "duration_s",
    "sample_rate",
    "stereo",
    "loop",
    "dry",
    "lufs",
    "one_shot",
    "variation",
    "peak_db",
    "momentary_lufs",
)
_FACTS = ("lasts_s", "category")


def tables_of(plan: Plan) -> dict[str, Table]:
    return {name: table for name, (extras, table) in TABLES.items() if not extras or plan.include & {*extras}}


def _manifest(entries: Entries) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _csv_line(_COLUMNS + _SETTINGS + _FACTS)
    for item, receipt in entries:
        file = "" if receipt.error else item.file
        notes = ("; ".join(receipt.sounds), " ".join(receipt.unknown), "; ".join(receipt.warnings), receipt.error)
        prompt = _as_text(item.row.prompt[: MOST_CHARACTERS + 1])  # a cell has limits too
        settings = map(receipt.settings.get, _SETTINGS + _FACTS)
        seed = receipt.settings.get("seed", item.options.settings["seed"] + item.take)
        yield _csv_line((item.index + 1, file, prompt, seed, item.row.line, *map(_as_text, notes), *settings))


def _csv_line(cells: Sequence[object]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue().encode(errors="backslashreplace")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _labels_tsv(entries: Entries) -> Iterator[bytes]:
    yield (header := dcase_tsv({}))
    yield from (dcase_tsv(labels).removeprefix(header) for labels in _labels(entries))


def _labels_json(entries: Entries) -> Iterator[bytes]:
    return _merged(map(labels_json, _labels(entries)))


def _labels(entries: Entries) -> Iterator[dict[str, list[Label]]]:
    return ({item.file: [Label(*one) for one in receipt.labels]} for item, receipt in _with("labels", entries))


def _captions(entries: Entries) -> Iterator[bytes]:
    captions = ({item.name: receipt.caption} for item, receipt in _with("captions", entries) if receipt.caption)
    return _merged(map(json_bytes, captions))


def _metadata(entries: Entries) -> Iterator[bytes]:
    """What makes the folder a Hugging Face audiofolder. Its reader takes each column's type from the first rows."""
    for item, receipt in ((item, receipt) for item, receipt in entries if not receipt.error):
        prompt = item.row.scene.prompt if item.row.scene else item.row.prompt
        row = {
            "file_name": item.paths["audio"],
            "prompt": prompt.encode(errors="replace").decode(),
            "caption": receipt.caption if "captions" in item.options.include else "",
            "duration_s": receipt.settings["lasts_s"],
            "events": [label_object(Label(*one)) for one in receipt.labels],
        }
        yield f"{json.dumps(row)}\n".encode()


def _with(extra: str, entries: Entries) -> Entries:
    return ((item, receipt) for item, receipt in entries if extra in item.options.include and not receipt.error)


def _merged(objects: Iterable[bytes]) -> Iterator[bytes]:
    """One JSON object with the members of all."""
    yield b"{"
    for index, members in enumerate(objects):
        yield b"," * bool(index) + members.strip()[1:-1].rstrip()
    yield b"\n}\n"


# The manifest comes last, so that its presence says that the rest are there.
TABLES: dict[str, tuple[tuple[str, ...], Table]] = {
    "labels.tsv": (("labels",), _labels_tsv),
    "labels.json": (("labels",), _labels_json),
    "captions.json": (("captions",), _captions),
    METADATA: (("labels", "captions"), _metadata),
    MANIFEST: ((), _manifest),
}
