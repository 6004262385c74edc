"""Handing out work, and getting the user's recipes to whoever does it."""

import multiprocessing
import os
import sys
import threading
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor

import pytest
from batches import PROMPTS, ZORBLE, batch, clips, contents, manifest, recipe_folder

import procsynth
from procsynth import ProcsynthError
from procsynth.batch.recipe_packs import RecipePack
from procsynth.batch.workers import Processes, Workers, local_executor
from procsynth.library.loading import forget_own_recipes, library

pytestmark = pytest.mark.usefixtures("own_recipes")
SCRIPT = """
from dataclasses import dataclass
import re
import numpy as np
from procsynth import dsp
from procsynth.library import Continuous, Size, recipe, vary

PITCHES, WORD, UNUSED = np.array([440.0]), re.compile("a"), 1

@dataclass
class Throat:
    gain: float = 1.0

def pitch(depth):
    return pitch(depth - 1) if depth else PITCHES[0] * ("a" in {"a", "b", "c"}) * bool(WORD)

@recipe("zorble", "hum", rhythm=Continuous())
def hum(take, *, size: Size = vary(0.2, 0.8)):
    return Throat().gain * np.tanh(dsp.tone(take, take.duration_s, pitch(2)))
"""


def define(script, cell="<cell 1>"):
    forget_own_recipes()
    exec(compile(script, cell, "exec"), {"__name__": "__main__"})


class AtOnce(Executor):
    def submit(self, function, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        return future


def test_work_in_flight_is_bounded(tmp_path):
    started = []
    results = Workers(AtOnce(), 2, int).results(started.append, range(1_000), tmp_path)
    assert max(len(started) - finished for finished, _ in enumerate(results)) == 4
    assert started == list(range(1_000))


def test_a_task_that_fails_once_is_tried_again(tmp_path):
    tries = []

    def work(task):
        tries.append(task)
        if task == "bad" or (task == "unlucky" and tries.count(task) == 1):
            raise MemoryError
        return task

    with ThreadPoolExecutor(2) as threads:
        results = dict(Workers(threads, 1, int).results(work, ["bad", "unlucky", "good"], tmp_path))
    assert isinstance(results.pop("bad"), MemoryError) and results == {"unlucky": "unlucky", "good": "good"}


def test_a_broken_executor_stops_the_batch_and_blames_no_row(tmp_path):
    threads = ThreadPoolExecutor(1)
    with pytest.raises(ProcsynthError, match="the workers cannot render: RuntimeError"):
        batch(PROMPTS, tmp_path, executor=threads, jobs=1, progress=lambda done, _: done and threads.shutdown())
    report = batch(PROMPTS, tmp_path)
    assert (report.kept, report.rendered) == (2, 2)


def test_a_dead_process_fails_its_own_task_and_is_replaced():
    with Processes(1) as processes:
        first = processes.submit(os.getpid).result()
        with pytest.raises(BrokenExecutor):
            processes.submit(os._exit, 3).result()
        assert processes.submit(os.getpid).result() not in (first, os.getpid())
        assert processes.submit(print, "a recipe may print").result() is None
        assert isinstance(processes.submit(int, "x").exception(), ValueError)


def test_a_caller_that_may_not_start_processes_renders_in_a_thread(monkeypatch):
    monkeypatch.setitem(multiprocessing.current_process()._config, "daemon", True)
    with local_executor(2) as workers:
        assert workers.submit(os.getpid).result() == os.getpid()


def test_the_callers_recipes_are_its_own_while_its_threads_render_with_others(tmp_path):
    mine, seen = recipe_folder(tmp_path / "mine"), []
    batch(["a zorble hums"], tmp_path / "out", recipes=mine, progress=lambda *_: seen.append(set(library().sources)))
    assert manifest(tmp_path / "out")[0]["sounds"] == "zorble hum"
    assert ["zorble" in sources for sources in seen] == [False, False]


def test_a_worker_with_another_procsynth_is_refused_before_anything_is_displaced(tmp_path, monkeypatch):
    batch(PROMPTS[:1], tmp_path)
    before = contents(tmp_path)
    monkeypatch.setattr("procsynth.batch.recipe_packs.code_fingerprint", iter(["9", "0.0.1", "0.0.1"]).__next__)
    with pytest.raises(ProcsynthError, match=r"a worker has procsynth 0\.0\.1"):
        batch(PROMPTS[1:], tmp_path)
    assert contents(tmp_path) == before


def test_recipes_given_to_a_batch_are_for_that_batch_alone(tmp_path):
    define(SCRIPT.replace("zorble", "grelk"))
    batch(["a zorble hums", "a grelk hums"], tmp_path / "out", recipes=recipe_folder(tmp_path / "mine"))
    assert [row["sounds"] for row in manifest(tmp_path / "out")] == ["zorble hum", "grelk hum"]
    assert procsynth.parse("a grelk hums", strict=True).layers[0].source == "grelk"
    assert batch(["a zorble hums"], tmp_path / "next", strict=True).failed == 1


@pytest.mark.parametrize("folder_last", [False, True])
def test_the_callers_last_recipe_wins_on_the_workers_too(tmp_path, folder_last):
    mine = recipe_folder(tmp_path / "mine", ZORBLE.replace("440", "900"))
    steps = [lambda: procsynth.load_recipes(mine), lambda: exec(ZORBLE, {"__name__": "__main__"})]
    for step in reversed(steps) if folder_last else steps:
        step()
    procsynth.render("a zorble hums", duration_s=0.3).save(tmp_path / "own.wav")
    batch({"w": "a zorble hums"}, tmp_path / "out")
    assert (tmp_path / "out/audio/w.wav").read_bytes() == (tmp_path / "own.wav").read_bytes()


@pytest.mark.parametrize("on_the_worker", [None, ZORBLE.replace("zorble", "grelk")], ids=["missing", "different"])
def test_a_folder_arrives_where_its_files_are_missing_or_different(tmp_path, on_the_worker):
    pack = RecipePack.of([recipe_folder(tmp_path)])
    (tmp_path / "zorble.py").write_text(on_the_worker) if on_the_worker else (tmp_path / "zorble.py").unlink()
    with pack.in_use():
        assert procsynth.parse("a zorble hums", strict=True).layers[0].source == "zorble"


def test_a_broken_recipe_file_writes_nothing_and_a_failing_one_fails_its_row(tmp_path):
    mine = recipe_folder(tmp_path / "mine", "def hum(:")
    with pytest.raises(ProcsynthError, match=r"zorble\.py, line 1: SyntaxError"):
        batch(PROMPTS, tmp_path / "out", recipes=mine)
    assert not (tmp_path / "out").exists()
    recipe_folder(mine, ZORBLE.replace("440", "1 / 0"))
    (error,) = batch(["a zorble hums", "rain"], tmp_path / "out", recipes=mine).errors
    assert "zorble.py" in error and "ZeroDivisionError" in error and clips(tmp_path / "out") == ["0002_rain.wav"]


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("def pitch", "\n\n# moved down\ndef pitch", True),
        (", 1\n", ", 2\n", True),
        ("440.0", "441.0", False),
        ('compile("a")', 'compile("b")', False),
        ("float = 1.0", "float = 2.0", False),
        ("depth - 1", "depth - 2", False),
        ("0.8", "0.9", False),
        ("np.tanh", "np.sin", False),
        ("Continuous())", "Continuous(), places=['cave'])", False),
    ],
)
def test_a_scripts_recipe_counts_as_changed_when_anything_that_it_uses_has(old, new, same):
    assert old in SCRIPT
    define(SCRIPT)
    before = RecipePack.of([]).key
    define(SCRIPT.replace(old, new), "<cell 2>")
    assert (RecipePack.of([]).key == before) == same


def test_a_module_beside_the_script_travels_with_it(tmp_path, monkeypatch):
    (tmp_path / "tuning.py").write_text("def pitch():\n    return 440")
    monkeypatch.syspath_prepend(tmp_path)
    define("import tuning" + ZORBLE.replace("440", "tuning.pitch()"))
    expected, pack = procsynth.render("a zorble hums", duration_s=0.3).audio, RecipePack.of([])
    forget_own_recipes()
    monkeypatch.setitem(sys.modules, "tuning", None)  # cannot be imported
    with pack.in_use():
        assert (procsynth.render("a zorble hums", duration_s=0.3).audio == expected).all()


def test_a_recipe_that_cannot_travel_is_refused(tmp_path):
    exec(ZORBLE.replace("440", "lock and 440"), {"__name__": "__main__", "lock": threading.Lock()})
    with pytest.raises(ProcsynthError, match=r"cannot be sent to workers.*lock.*folder"):
        batch(PROMPTS, tmp_path)
