"""The batch command and its worker processes, started, stopped and killed as in real use."""

import csv
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from batches import contents

import procsynth

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and process groups")
ROOT = Path(procsynth.__file__).parent.parent
PROMPTS = ["a dog barks in a cave", "a clock ticks", "a pig grunts with rain in the background", "a car passes"] * 15
COMMAND = [sys.executable, "-m", "procsynth", "batch"]
OPTIONS = ["--duration", "1", "--labels", "--stems"]
RECIPES = """
import os
from procsynth import dsp
from procsynth.batch import render_batch
from procsynth.library import Continuous, recipe

class Throat:
    pitch_hz = 440

@recipe("gremlin", "hum", rhythm=Continuous())
def fatal(take):
    os.kill(os.getpid(), 9)

@recipe("zorble", "hum", rhythm=Continuous())
def hum(take):
    return dsp.tone(take, take.duration_s, Throat().pitch_hz if "a" in {"a", "b", "c"} else 0)
"""
KILLED_IN_A_LONG_REPLY = f"""{RECIPES}
import multiprocessing
from multiprocessing.connection import Connection

def send(self, content, send=Connection._send):
    send(self, content[:100_000])
    if len(content) > 100_000:
        os.kill(os.getpid(), 9)

if multiprocessing.parent_process():
    Connection._send = send
"""


def environment(**changes):
    return os.environ | {"PYTHONPATH": str(ROOT)} | changes


def clips(folder):
    return list((folder / "audio").glob("*"))


def wait_until(condition):
    deadline = time.monotonic() + 200
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    prompts, runs = tmp_path_factory.mktemp("list") / "prompts.txt", []
    prompts.write_text("\n".join(PROMPTS))

    def started(out, *options, env=None, **popen):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
        runs.append(
            subprocess.Popen(
                [*COMMAND, prompts, "-o", out, *OPTIONS, *options], env=env or environment(), **pipes, **popen
            )
        )
        return runs[-1]

    # A shell's background job ignores Ctrl-C, and would hand that down to the command.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield started
    signal.signal(signal.SIGINT, inherited)
    for run in runs:
        run.kill()


def finish(run, status=0):
    printed = "".join(run.communicate(timeout=280))
    assert run.returncode == status and "Traceback" not in printed, printed
    return printed


@pytest.fixture(scope="module")
def uninterrupted(start, tmp_path_factory):
    out = tmp_path_factory.mktemp("uninterrupted")
    finish(start(out, "--jobs", "1", env=environment(PYTHONHASHSEED="1")))
    return contents(out)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_batch_that_is_interrupted_killed_and_loses_a_worker_ends_the_same(start, uninterrupted, tmp_path):
    def running_until(count):
        run = start(tmp_path, "--jobs", "2", env=environment(PYTHONHASHSEED=str(count)))
        wait_until(lambda: len(clips(tmp_path)) >= count or run.poll() is not None)
        return run, [child for child in psutil.Process(run.pid).children() if "--pipe" in child.cmdline()]

    # A terminal sends Ctrl-C to the workers too, but a kill reaches the caller alone.
    for count, send, stop, status in [(5, os.killpg, signal.SIGINT, 130), (20, os.kill, signal.SIGKILL, -9)]:
        run, workers = running_until(count)
        assert len(workers) == 2
        send(run.pid, stop)
        assert ("run the same command again" in finish(run, status)) == (stop == signal.SIGINT)
        wait_until(lambda workers=workers: all(map(is_gone, workers)))
        assert all(path.read_bytes() == uninterrupted[f"audio/{path.name}"] for path in clips(tmp_path))
    kept = len(clips(tmp_path))
    run, workers = running_until(kept + 3)
    workers[0].kill()
    assert f"{kept} already there" in finish(run)
    assert contents(tmp_path) == uninterrupted


def test_shards_at_the_same_time_make_the_unsharded_folder(start, uninterrupted, tmp_path):
    for run in [start(tmp_path, "--shard", f"{number}/3") for number in (1, 2, 3)]:
        assert "20 of 20 clips rendered" in finish(run)
    assert contents(tmp_path) == uninterrupted


def test_four_workers_share_an_empty_numba_cache(start, uninterrupted, tmp_path):
    finish(start(tmp_path / "out", "--jobs", "4", env=environment(NUMBA_CACHE_DIR=str(tmp_path / "cache"))))
    assert list(tmp_path.glob("cache/*/*.nbc")) and contents(tmp_path / "out") == uninterrupted


def test_nothing_but_the_output_folder_need_be_writable(start, uninterrupted, tmp_path):
    install, blocked = tmp_path / "install", tmp_path / "file"
    for name in ("procsynth", "grammars", "recipes"):
        shutil.copytree(ROOT / name, install / name, ignore=shutil.ignore_patterns("__pycache__"))
    # Permissions do not stop root, but a file in the place of each cache folder does.
    for path in [blocked, *{file.parent / "__pycache__" for file in install.rglob("*.py")}]:
        path.touch()
    before = contents(install)
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked / "folder"))
    finish(start(tmp_path / "out", env=environment(PYTHONPATH=str(install), **nowhere), cwd=install))
    assert contents(tmp_path / "out") == uninterrupted and contents(install) == before


def test_a_row_that_kills_its_worker_fails_alone(tmp_path):
    (tmp_path / "signal.py").write_text(RECIPES)  # the name of one of Python's modules
    command = [sys.executable, "-P", *COMMAND[1:], "-", "-o", "out", "--recipes", ".", "--jobs", "1"]
    prompts = "a zorble hums\na gremlin hums\nrain"
    run = subprocess.run(command, input=prompts, text=True, capture_output=True, cwd=tmp_path, env=environment())
    assert run.returncode == 1 and "error: line 2: its worker failed on it twice: SIGKILL(-9)" in run.stderr
    with (tmp_path / "out/manifest.csv").open(encoding="utf-8") as file:
        assert [row["file"] for row in csv.DictReader(file)] == ["0001_a_zorble_hums.wav", "", "0003_rain.wav"]


def test_a_script_needs_no_main_guard_and_its_recipes_are_known_again_by_any_executor(tmp_path):
    call = "report = render_batch(['a zorble hums', 'a car passes in the rain', 'a knock'], 'out', {})"
    spawning = """
if __name__ == "__main__":
    import concurrent.futures, multiprocessing
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        """
    runs = [(call.format(""), "\n", "0"), (spawning + call.format("executor=pool"), "\n    ", "1")]
    for index, (code, indent, kept) in enumerate(runs):
        (tmp_path / "script.py").write_text(f"{RECIPES}\n{code}{indent}print(report.kept, report.failed)")
        variables = environment(PYTHONHASHSEED=str(index), OMP_NUM_THREADS="4", OPENBLAS_NUM_THREADS="4")
        run = subprocess.run([sys.executable, "script.py"], text=True, capture_output=True, cwd=tmp_path, env=variables)
        assert run.stdout == f"{kept} 0\n", run.stderr
        if index == 0:
            expected = contents(tmp_path / "out")
            for path in tmp_path.glob("out/audio/000[12]*"):
                path.unlink()
    assert contents(tmp_path / "out") == expected


def test_no_reply_is_so_long_that_a_kill_could_cut_it_short_and_hang_the_batch(tmp_path):
    (tmp_path / "own.py").write_text(KILLED_IN_A_LONG_REPLY)
    command = [*COMMAND, "-", "-o", "out", "--recipes", ".", "--duration", "60"]
    run = subprocess.run(
        command, input="a zorble hums", text=True, capture_output=True, cwd=tmp_path, env=environment(), timeout=200
    )
    assert run.stdout.startswith("1 of 1 clips rendered"), run.stderr
