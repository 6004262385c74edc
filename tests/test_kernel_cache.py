"""Compiled code is reused, but never once its source has changed. Each run is a new process on a copy of `dsp`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from procsynth import dsp

# `db` of a long array is a kernel in curves.py, which inlines `exp` from _series.py.
PROGRAM = "import dsp, numpy; print(dsp.db(numpy.zeros(1000))[0])"


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(Path(dsp.__file__).parent, tmp_path / "dsp", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def run(folder):
    """The program's answer, and whether it said that it was compiling."""
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(folder / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return float(done.stdout), "compiling" in done.stderr


def compiled(folder):
    return {file: file.stat().st_mtime_ns for file in (folder / "cache").rglob("*.nbc")}


def test_only_the_first_run_compiles_and_says_so(folder):
    assert run(folder) == (1, True)
    first = compiled(folder)
    assert run(folder) == (1, False)
    assert compiled(folder) == first != {}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("curves.py", "start * exp(steps", "2.000 * exp(steps"), ("_series.py", "rest = 1.0 + x", "rest = 2.0 + x")],
    ids=["a kernel", "a helper that it inlines"],
)
def test_an_edit_takes_effect_even_if_the_size_and_time_of_the_file_stay(folder, name, old, new):
    assert run(folder) == (1, True)
    file = folder / "dsp" / name
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run(folder) == (2, True)
