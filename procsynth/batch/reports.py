"""What a run did, in short."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .plans import Item
    from .receipts import Receipt

_MOST_MESSAGES = 20


@dataclass(frozen=True)
class BatchReport:
    """Counts of clips, of this shard alone if it is one. The manifest has every message."""

    rendered: int
    kept: int  # already there from an earlier run
    failed: int
    warned: int  # of those rendered or kept
    removed: int  # left by an earlier list or other options
    errors: tuple[str, ...]  # the first 20
    warnings: tuple[str, ...]  # the first 20
    manifest: Path | None  # None while another shard runs, which will write it


class Tally:
    def __init__(self) -> None:
        self.count = self._kept = self._failed = self._warned = 0
        self._errors: list[tuple[int, str]] = []
        self._warnings: list[tuple[int, str]] = []

    def add(self, item: "Item", receipt: "Receipt", *, kept: bool) -> None:
        self.count += 1
        self._kept += kept
        self._failed += bool(receipt.error)
        self._warned += bool(receipt.warnings)
        for messages, text in ((self._errors, receipt.error), (self._warnings, "; ".join(receipt.warnings))):
            if text:  # a row's variations tend to repeat one message
                messages[:] = sorted({*messages, (item.row.line, f"{item.row.place}: {text}")})[:_MOST_MESSAGES]

    def report(self, removed: int, manifest: Path | None) -> BatchReport:
        errors, warnings = (tuple(text for _, text in messages) for messages in (self._errors, self._warnings))
        rendered = self.count - self._kept - self._failed
        return BatchReport(rendered, self._kept, self._failed, self._warned, removed, errors, warnings, manifest)
