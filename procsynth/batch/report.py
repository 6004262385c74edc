"""What a run did, in short."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..export.ownership import Changes, some_of
from .plan import Item
from .record import Receipt

_MOST_MESSAGES = 20


@dataclass(frozen=True)
class BatchReport:
    """Counts of clips, of this shard alone if it is one. The manifest has every error and warning."""

    rendered: int
    kept: int  # already there from an earlier run
    failed: int
    warned: int  # of those rendered or kept
    removed: int  # from audio/, and now in `set_aside`
    errors: tuple[str, ...]  # the first 20
    warnings: tuple[str, ...]  # the first 20
    manifest: Path | None  # None while another shard runs, which will write it
    notices: tuple[str, ...] = ()  # about the list and the folder as a whole
    set_aside: Path | None = None  # the folder with whatever this run displaced


class Tally:
    def __init__(self) -> None:
        self.count = self._kept = self._failed = self._warned = 0
        self._errors: list[tuple[int, str]] = []
        self._warnings: list[tuple[int, str]] = []

    def add(self, item: Item, receipt: Receipt, *, kept: bool) -> None:
        self.count += 1
        self._kept += kept
        self._failed += bool(receipt.error)
        self._warned += bool(receipt.warnings)
        for messages, text in ((self._errors, receipt.error), (self._warnings, "; ".join(receipt.warnings))):
            if text:  # a row's variations tend to repeat one message
                messages[:] = sorted({*messages, (item.row.line, f"{item.row.place}: {text}")})[:_MOST_MESSAGES]

    def report(self, manifest: Path | None, notices: Iterable[str], changes: Changes) -> BatchReport:
        errors, warnings = (tuple(text for _, text in messages) for messages in (self._errors, self._warnings))
        removed = sum(name.startswith("audio/") for name in changes.displaced)
        counts = self.count - self._kept - self._failed, self._kept, self._failed, self._warned, removed
        notices = tuple(filter(None, (*notices, changes.notice)))
        return BatchReport(*counts, errors, warnings, manifest, notices, changes.place)


def identical_clips(entries: Iterable[tuple[Item, Receipt]]) -> str:
    """A notice that names the rows whose clips have the same samples, if any do."""
    places = defaultdict(list)
    for item, receipt in entries:
        places[receipt.samples or item.key].append(item.row.place)
    groups = dict.fromkeys(some_of(group).replace(", ", " = ") for group in places.values() if len(group) > 1)
    more = f"; and {len(groups) - _MOST_MESSAGES} more" * (len(groups) > _MOST_MESSAGES)
    named = "; ".join(list(groups)[:_MOST_MESSAGES])
    return named and f"these rows give identical clips, so give each its own seed: {named}{more}"
