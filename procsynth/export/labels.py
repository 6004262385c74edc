"""The start and end of every event, in the forms that other programs read."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..rendered import Rendered


class Label(NamedTuple):
    category: str  # "dog_bark"
    start_ms: int
    end_ms: int


def labels_of(clip: Rendered) -> list[Label]:
    labels = []
    for event in clip.events:
        start_ms = round(1000 * event.start_s)
        category = "_".join(f"{event.source} {event.action}".split())
        labels.append(Label(category, start_ms, max(round(1000 * event.end_s), start_ms + 1)))
    return labels


def dcase_tsv(files: Mapping[str, Iterable[Label]]) -> bytes:
    """From each file's name to its labels. sed_eval and the DCASE tools load the result."""
    rows = [(name, *_seconds(label), label.category) for name, labels in files.items() for label in labels]
    return _tab_separated([("filename", "onset", "offset", "event_label"), *rows])


def audacity_labels(labels: Iterable[Label]) -> bytes:
    return _tab_separated((*_seconds(label), label.category) for label in labels)


def labels_json(files: Mapping[str, Iterable[Label]]) -> bytes:
    keys = ("category", "s_time", "e_time")
    return json_bytes({name: [dict(zip(keys, one, strict=True)) for one in labels] for name, labels in files.items()})


def json_bytes(content: Mapping[str, object]) -> bytes:
    """Also the form of a captions file: from each file's name, without its ending, to its caption."""
    return (json.dumps(content, indent=1) + "\n").encode()


def _seconds(label: Label) -> tuple[str, str]:
    return f"{label.start_ms / 1000:.3f}", f"{label.end_ms / 1000:.3f}"


def _tab_separated(rows: Iterable[Iterable[str]]) -> bytes:
    table = io.StringIO()
    csv.writer(table, delimiter="\t", lineterminator="\n").writerows(rows)
    return table.getvalue().encode(errors="replace")
