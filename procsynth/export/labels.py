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
    name: str | None = None  # its layer's
    over_background_db: float | None = None


def labels_of(clip: Rendered) -> list[Label]:
    labels = []
    for event in clip.events:
        start_ms = round(1000 * event.start_s)
        category = "_".join(f"{event.source} {event.action}".split())
        level_db = None if event.over_background_db is None else round(float(event.over_background_db), 2)
        labels.append(Label(category, start_ms, max(round(1000 * event.end_s), start_ms + 1), event.name, level_db))
    return labels


def dcase_tsv(files: Mapping[str, Iterable[Label]]) -> bytes:
    """From each file's name to its labels, as the tools that score sound event detection take them."""
    rows = [(name, *_seconds(label), label.category) for name, labels in files.items() for label in _merged(labels)]
    return _tab_separated([("filename", "onset", "offset", "event_label"), *rows])


def audacity_labels(labels: Iterable[Label]) -> bytes:
    """Audacity knows no quotation marks, so a name is kept on its line by other means."""
    rows = ((*_seconds(label), " ".join((label.name or label.category).split())) for label in labels)
    return "".join("\t".join(row) + "\n" for row in rows).encode(errors="replace")


def labels_json(files: Mapping[str, Iterable[Label]]) -> bytes:
    return json_bytes({name: list(map(label_object, labels)) for name, labels in files.items()})


def label_object(label: Label) -> dict[str, object]:
    keys = ("category", "s_time", "e_time", "name", "over_background_db")
    return {key: value for key, value in zip(keys, label, strict=True) if value is not None}


def json_bytes(content: Mapping[str, object]) -> bytes:
    """Also the form of a captions file: from each file's name, without its ending, to its caption."""
    return (json.dumps(content, indent=1) + "\n").encode()


def _merged(labels: Iterable[Label]) -> list[Label]:
    """Events of one class that overlap or touch become one, as psds_eval and sed_scores_eval refuse them."""
    merged, latest = list[Label](), dict[str, int]()
    for label in sorted(labels, key=lambda label: label.start_ms):
        if (at := latest.get(label.category)) is not None and label.start_ms <= merged[at].end_ms:
            merged[at] = merged[at]._replace(end_ms=max(merged[at].end_ms, label.end_ms))
        else:
            latest[label.category] = len(merged)
            merged.append(label)
    return merged


def _seconds(label: Label) -> tuple[str, str]:
    return f"{label.start_ms / 1000:.3f}", f"{label.end_ms / 1000:.3f}"


def _tab_separated(rows: Iterable[Iterable[str]]) -> bytes:
    table = io.StringIO()
    csv.writer(table, delimiter="\t", lineterminator="\n").writerows(rows)
    return table.getvalue().encode(errors="replace")
