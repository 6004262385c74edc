"""Scenes and scene files in a batch, and the labels of a data set."""

import json
from dataclasses import replace

import numpy as np
import pandas
import pytest
import soundfile
from batches import batch, clips, delivered, manifest

import procsynth
from procsynth import Layer, ProcsynthError, Scene, Settings
from procsynth.export.labels import Label, dcase_tsv

RAIN = Layer("rain", "fall", role="background")
SCENE = Scene([Layer("door", "knock", times_s=[0.1]), RAIN])


def audio(path):
    return soundfile.read(path, dtype="float32")[0]


def seeds(folder):
    return [int(row["seed"]) for row in manifest(folder)]


def test_a_scene_keeps_its_seed_or_else_gets_one_of_its_own(tmp_path):
    stated = replace(SCENE, settings=Settings(seed=0))
    batch([SCENE, SCENE, stated, {"prompt": SCENE, "seed": 7}], tmp_path / "a", include="stems")
    batch([SCENE, SCENE, stated], tmp_path / "b", seed=1)
    first, second, *others = seeds(tmp_path / "a")
    assert (others, seeds(tmp_path / "b")[2]) == ([0, 7], 0)
    assert len({first, second, *seeds(tmp_path / "b")}) == 5
    assert np.array_equal(audio(tmp_path / "a/audio/0001.wav"), procsynth.render(SCENE, first, 0.3).audio)
    rains = [audio(tmp_path / f"a/stems/000{number}/rain_fall.wav") for number in (1, 2)]
    assert abs(np.corrcoef(*rains)[0, 1]) < 0.2


def test_scene_files_resume_and_are_shared_out_as_prompts_are(tmp_path):
    for name in ("b", "a"):
        SCENE.save(tmp_path / f"scenes/{name}.toml")
    (tmp_path / "list.txt").write_text("scenes/a.toml\nscenes/b.toml\n")
    assert batch(tmp_path / "scenes", tmp_path / "whole", include="labels").rendered == 2
    assert clips(tmp_path / "whole") == ["a.wav", "b.wav"]
    assert len(set(seeds(tmp_path / "whole"))) == 2
    for shard in (2, 1):
        batch(tmp_path / "scenes", tmp_path / "shared", include="labels", shard=(shard, 2))
    assert delivered(tmp_path / "shared") == delivered(tmp_path / "whole")
    Scene([RAIN]).save(tmp_path / "scenes/b.toml")
    report = batch(tmp_path / "list.txt", tmp_path / "whole", include="labels")
    assert (report.kept, report.rendered) == (1, 1)


def test_a_table_can_hold_scenes_and_their_files(tmp_path):
    SCENE.save(tmp_path / "saved.toml")
    batch(pandas.DataFrame({"name": ["a", None], "scene file": [SCENE, tmp_path / "saved.toml"]}), tmp_path / "out")
    rows = [(row["file"], row["sounds"]) for row in manifest(tmp_path / "out")]
    assert rows == [(name, "door knock; rain fall") for name in ("a.wav", "saved.wav")]


def test_a_bad_scene_fails_only_its_row(tmp_path):
    (tmp_path / "bad.toml").write_text("format = 1\nlayers = 3")
    rows = [tmp_path / "bad.toml", Scene([replace(RAIN, pan=9)]), Scene([Layer("zorble", "hum")]), "no.toml", SCENE]
    report = batch(rows, tmp_path / "out")
    assert (report.rendered, report.failed) == (1, 4)
    for error, cause in zip(report.errors, ("bad.toml", "pan must be", "zorble", "cannot read no.toml"), strict=True):
        assert cause in error


def test_a_batch_does_not_read_the_folder_that_it_writes_scenes_into(tmp_path):
    SCENE.save(tmp_path / "scenes/a.toml")
    with pytest.raises(ProcsynthError, match="overwrite its own list"):
        batch(tmp_path / "scenes", tmp_path)


def test_the_labels_report_the_level_over_the_background(tmp_path):
    batch({"knock": Scene([replace(SCENE.layers[0], over_background_db=9), RAIN])}, tmp_path, include="labels")
    rain, knock = events = json.loads((tmp_path / "labels.json").read_bytes())["knock.wav"]
    assert (knock["s_time"], knock["over_background_db"]) == (100, pytest.approx(9, abs=0.5))
    assert list(rain) == ["category", "s_time", "e_time"]
    row = {"file_name": "audio/knock.wav", "prompt": "", "caption": "", "duration_s": 0.3, "events": events}
    assert json.loads((tmp_path / "metadata.jsonl").read_bytes()) == row


@pytest.mark.parametrize("name", ["metadata.jsonl", "metadata.csv"])
def test_a_users_own_metadata_is_left_to_describe_the_folder(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "metadata of your own" in batch([SCENE], tmp_path, include="labels").notices[0]
    assert [path.read_text() for path in tmp_path.glob("metadata.*")] == ["mine"]


def test_events_of_one_class_that_overlap_or_touch_are_one_row():
    spans = [("dog", 0, 900), ("cat", 100, 300), ("dog", 200, 400), ("dog", 900, 1000), ("dog", 1001, 1200)]
    assert dcase_tsv({"Tür.wav": [Label(*span) for span in spans]}).decode().splitlines()[1:] == [
        "Tür.wav\t0.000\t1.000\tdog",
        "Tür.wav\t0.100\t0.300\tcat",
        "Tür.wav\t1.001\t1.200\tdog",
    ]
