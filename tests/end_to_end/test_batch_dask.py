"""A batch on a local Dask cluster, whose workers have none of the caller's recipes."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from batches import contents

import procsynth
from procsynth.batch import render_batch
from procsynth.library.loading import forget_own_recipes

distributed = pytest.importorskip("distributed")
RECIPE = """
import os
from procsynth import dsp
from procsynth.library import Continuous, recipe

@recipe("{source}", "hum", rhythm=Continuous())
def hum(take):
    return dsp.tone(take, take.duration_s, {pitch})
"""


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"allowed_failures": 0}}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=2, **options) as cluster,
        cluster.get_client() as client,
    ):
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        assert {socket.laddr.ip for process in processes for socket in process.net_connections()} == {"127.0.0.1"}
        yield client


def define(source, pitch):
    exec(RECIPE.format(source=source, pitch=pitch), {"__name__": "__main__"})


class Elsewhere:
    """Takes the caller's folder away before any work starts, as if the workers were on other machines."""

    def __init__(self, executor, folder):
        self.executor, self.folder = executor, folder

    def submit(self, *call):
        shutil.rmtree(self.folder, ignore_errors=True)
        return self.executor.submit(*call)


def test_dask_gives_the_same_folder_as_local_processes(client, own_recipes, tmp_path):
    mine = tmp_path / "mine"
    mine.mkdir()
    (mine / "_tuning.py").write_text("PITCH = 300")
    (mine / "zorble.py").write_text("from ._tuning import PITCH" + RECIPE.format(source="zorble", pitch="PITCH"))
    define("grelk", 500)
    prompts = ["a zorble hums", "a grelk hums", "a dog barks with rain in the background"]
    options = {"recipes": [mine], "strict": True, "variations": 3, "include": ["stems", "labels"]}
    render_batch(prompts, tmp_path / "local", jobs=1, **options)
    report = render_batch(prompts, tmp_path / "dask", executor=Elsewhere(client.get_executor(), mine), **options)
    assert (report.rendered, report.failed) == (9, 0)
    assert contents(tmp_path / "dask") == contents(tmp_path / "local")


def test_workers_follow_a_recipe_that_is_redefined_and_then_gone(client, own_recipes, tmp_path):
    for pitch in (500, 700):
        define("flurm", pitch)
        render_batch({"q": "a flurm hums"}, tmp_path / "out", variations=6, executor=client.get_executor())
        procsynth.render("a flurm hums", seed=5).save(tmp_path / "own.wav")
        assert (tmp_path / "out/audio/q_06.wav").read_bytes() == (tmp_path / "own.wav").read_bytes()
    forget_own_recipes()
    with pytest.warns(procsynth.ProcsynthWarning, match="6 of the clips failed.*flurm"):
        render_batch(["flurm"], tmp_path / "out", variations=6, strict=True, executor=client.get_executor())


def test_a_row_that_kills_a_dask_worker_fails_alone(client, own_recipes, tmp_path):
    define("gremlin", "os._exit(1)")
    with pytest.warns(procsynth.ProcsynthWarning, match="1 of the clips failed, first item 2.*KilledWorker"):
        report = render_batch(["rain", "a gremlin hums", "wind"], tmp_path, executor=client.get_executor())
    assert report.rendered == 2


def test_the_example_in_the_docs_runs(tmp_path):
    root = Path(procsynth.__file__).parent.parent
    (example,) = re.findall(r"```py\n(.*?)```", (root / "docs/batch.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "example.py").write_text(example)
    (tmp_path / "prompts.txt").write_text("a zorble hums\nrain")
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds/zorble.py").write_text(RECIPE.format(source="zorble", pitch=300))
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(root)}, check=True)
    assert "zorble hum," in (tmp_path / "out/manifest.csv").read_text(encoding="utf-8")
