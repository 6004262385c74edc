"""What a batch shows while it runs and when it ends."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..batch import BatchReport
from .messages import complain, printable


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """It appears with the first count, so that a refusal stays one line."""
    bar = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))

    def show(done: int, total: int) -> None:
        if not bar.tasks:
            bar.add_task("Rendering", total=total, completed=done)
            bar.start()
        bar.update(bar.task_ids[0], completed=done)

    try:
        yield show
    finally:
        if bar.tasks:
            bar.stop()


def summarise(report: BatchReport) -> None:
    for kind, messages in (("warning", report.warnings), ("error", report.errors)):
        for message in messages:
            complain(kind, message)
    total = report.rendered + report.kept + report.failed
    counts = {
        "already there": report.kept,
        "with warnings": report.warned,
        "failed": report.failed,
        "earlier set aside": report.removed,
    }
    notes = "".join(f", {count} {what}" for what, count in counts.items() if count)
    where = f"see {report.manifest}" if report.manifest else "the last shard to end writes the manifest"
    print(printable(f"{report.rendered} of {total} clips rendered{notes}; {where}"))
    for notice in report.notices:
        print(printable(f"note: {notice}"))
