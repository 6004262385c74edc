"""Measurements on a terminal."""

from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ..evaluate.hearing import top_labels
from ..evaluate.results import Figures, table
from .messages import complain, printable

if TYPE_CHECKING:
    from ..evaluate.recognition import Trial  # brings in the synthesiser, which a format check does without


def show_trial(trial: "Trial") -> None:
    """Clips heard, the mean score of the right labels, the prompt, and what the tagger hears most."""
    case = trial.case
    hits = trial.hits(case.labels)
    score = sum(clip.score(case.labels) for clip in trial.clips) / len(hits)
    print(
        f"{sum(hits)}/{len(hits)}  {score:.2f}  {printable(case.prompt):45}  {top_labels(trial.clips, 4)}", flush=True
    )
    for warning in trial.warnings:
        complain("warning", f"{case.prompt}: {warning}")


def show_figures(figures: Figures) -> None:
    headings, *rows = table(figures)
    columns = [Column(no_wrap=True)]
    columns += [Column(text, justify="right", min_width=max(map(len, text.split()))) for text in headings[1:]]
    grid = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for row in rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(grid)
