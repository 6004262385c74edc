"""What a batch shows while it runs and when it ends."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..batch.running import Outcome
from .messages import complain, printable

_MOST_LINES_OF_A_KIND = 20


def with_progress(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
        yield from progress.track(outcomes, total, description="Rendering")


def report(outcomes: Sequence[Outcome], manifest: Path) -> None:
    warnings = [f"line {o.row.line}: {'; '.join(o.warnings)}" for o in outcomes if o.warnings]
    errors = [f"line {o.row.line}: {o.error}" for o in outcomes if o.error]
    for kind, lines in (("warning", warnings), ("error", errors)):
        for line in lines[:_MOST_LINES_OF_A_KIND]:
            complain(kind, line)
        if len(lines) > _MOST_LINES_OF_A_KIND:
            complain(kind, f"{len(lines) - _MOST_LINES_OF_A_KIND} more are in the manifest")
    rendered = len(outcomes) - len(errors)
    print(printable(f"{rendered} of {len(outcomes)} clips rendered, {len(warnings)} with warnings; see {manifest}"))
