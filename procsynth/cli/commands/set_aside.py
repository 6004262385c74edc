"""`procsynth set-aside list`, `restore` and `clear`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from ...errors import ProcsynthError
from ...export import ownership
from ..app import app
from ..messages import printable

set_aside = typer.Typer(rich_markup_mode=None, help="See, restore or delete the files that a run displaced.")
app.add_typer(set_aside, name="set-aside")

Folder = Annotated[Path, typer.Argument(help="The folder that the run wrote into.")]


@set_aside.command("list")
def list_runs(folder: Folder) -> None:
    """Show what each run set aside, oldest first."""
    for number, place in ownership.set_aside_runs(_existing(folder)).items():
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(place.stat().st_mtime))
        print(printable(f"{number}: {when}, {_summary(place)}"))


@set_aside.command()
def restore(
    folder: Folder, run: Annotated[int | None, typer.Argument(help="Its number. By default, the newest.")] = None
) -> None:
    """Undo a run: put back what it displaced, and set aside what it wrote."""
    from ...batch.record import no_batch_running

    with no_batch_running(_existing(folder)):
        if not (places := _places(folder, run)):
            raise ProcsynthError(f"nothing is set aside in {folder}")
        summary = _summary(places[-1])
        changes = ownership.restore(folder, places[-1])
    print(printable(f"restored {summary}"))
    if changes.notice:
        print(printable(changes.notice))


@set_aside.command()
def clear(
    folder: Folder, run: Annotated[int | None, typer.Argument(help="Its number. By default, every run.")] = None
) -> None:
    """Delete for good what was set aside."""
    from ...batch.record import no_batch_running

    with no_batch_running(_existing(folder)):
        for place in _places(folder, run):
            summary = _summary(place)
            ownership.clear(place)
            print(printable(f"deleted {summary}"))


def _existing(folder: Path) -> Path:
    if not folder.is_dir():
        raise ProcsynthError(f"{folder} is not a folder; give the one that the run wrote into")
    return folder


def _places(folder: Path, run: int | None) -> list[Path]:
    places = ownership.set_aside_runs(folder)
    if run is not None and run not in places:
        raise ProcsynthError(f"{folder} has nothing set aside as {run}; `procsynth set-aside list` shows what it has")
    return list(places.values()) if run is None else [places[run]]


def _summary(place: Path) -> str:
    files = ownership.files_in(place)
    names = [name for name in files if not name.startswith(f"{ownership.RECORD}/")]
    return f"{ownership.some_of(names) or 'no files'} ({sum(f.lstat().st_size for f in files.values()) / 1e6:.1f} MB)"
