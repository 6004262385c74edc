"""Rendering the rows, in this process or in several."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..errors import ProcsynthError
from ..language import understand
from ..rendering import render_scene
from ..scene import with_settings
from .naming import clip_names
from .rows import Row


@dataclass(frozen=True)
class Settings:
    audio_folder: Path
    seed: int
    duration_s: float
    sample_rate: int
    strict: bool


@dataclass(frozen=True)
class Outcome:
    row: Row
    file: str = ""  # empty if the row failed
    sounds: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str = ""


def render_rows(rows: Sequence[Row], settings: Settings, jobs: int) -> Iterator[Outcome]:
    """An outcome for each row, in order. A bad row does not stop the rest."""
    render_one = partial(_render_row, settings)
    if jobs == 1:
        yield from map(render_one, rows, clip_names(rows))
        return
    # Forking would copy the progress bar's thread in mid-step.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_leave_interrupts_to_parent)
    try:
        yield from pool.map(render_one, rows, clip_names(rows), chunksize=2)
    except BrokenProcessPool as error:
        raise ProcsynthError("a worker process died, perhaps for lack of memory; try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _render_row(settings: Settings, row: Row, name: str) -> Outcome:
    try:
        scene = understand(row.prompt, strict=settings.strict)
        clip = render_scene(
            with_settings(scene, seed=settings.seed, duration_s=settings.duration_s, sample_rate=settings.sample_rate)
        )
        clip.save(settings.audio_folder / name)
    except ProcsynthError as error:
        return Outcome(row, error=str(error))
    sounds = tuple(f"{layer.source} {layer.action}" for layer in scene.layers)
    return Outcome(row, name, sounds, scene.unknown, clip.warnings)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
