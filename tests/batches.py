"""What the tests of batches share."""

import csv
import warnings
from concurrent.futures import ThreadPoolExecutor

from procsynth import ProcsynthWarning
from procsynth.batch import render_batch

PROMPTS = ["a dog barks", "a clock ticks", "a pig grunts", "a knock on a door"]
ZORBLE = """
from procsynth import dsp
from procsynth.library import Continuous, recipe


@recipe("zorble", "hum", rhythm=Continuous())
def hum(take):
    return dsp.tone(take, take.duration_s, 440)
"""


def batch(prompts, folder, **options):
    """Short clips from threads of this process, which is warm."""
    with ThreadPoolExecutor(2) as threads, warnings.catch_warnings(action="ignore", category=ProcsynthWarning):
        workers = {} if "jobs" in options else {"executor": threads}
        return render_batch(prompts, folder, **{"duration_s": 0.3, **workers, **options})


def recipe_folder(folder, text=ZORBLE):
    folder.mkdir(exist_ok=True)
    (folder / "zorble.py").write_text(text)
    return folder


def contents(folder):
    """Every file and folder, the hidden ones too."""
    return {path.relative_to(folder).as_posix(): path.is_dir() or path.read_bytes() for path in folder.rglob("*")}


def delivered(folder):
    """Without procsynth's record and what it has set aside."""
    return {name: content for name, content in contents(folder).items() if not name.startswith(".procsynth")}


def set_aside(folder, run=1):
    """The files that a run displaced, by the names that they had."""
    found = delivered(folder / ".procsynth-set-aside" / str(run))
    return {name: content for name, content in found.items() if content is not True and name != ".added"}


def clips(folder):
    return sorted(path.name for path in (folder / "audio").iterdir())


def manifest(folder):
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
