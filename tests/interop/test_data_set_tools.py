"""A batch's folder, read by the libraries that it is meant for. Needs the interop extra, and is run by name."""

import json
from itertools import pairwise

import datasets
import pandas
import psds_eval
import pytest
import sed_eval
import sed_scores_eval

import procsynth
from procsynth import Layer, Scene

LOUD_DOG = Scene([Layer("dog", "bark", times_s=[0.5], over_background_db=12), Layer("rain", "fall", role="background")])
ROWS = {
    "pack": "five dogs bark",
    "Glocken läuten": "two church bells toll",
    "犬, loud": LOUD_DOG,
    "a_train_passes": "a train passes",
    "test_tone": "a test tone",
}
FILES = [f"{name}.wav" for name in ROWS]


def rendered(rows, folder):
    report = procsynth.render_batch(rows, folder, include=["labels", "captions", "stems"], duration_s=3, jobs=1)
    assert report.failed == 0
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = rendered(ROWS, tmp_path_factory.mktemp("set"))
    barks = json.loads((out / "labels.json").read_bytes())["pack.wav"]
    assert any(later["s_time"] < one["e_time"] for one, later in pairwise(barks))
    return out


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)

    def loaded(**where):
        splits = datasets.load_dataset("audiofolder", cache_dir=str(tmp_path / "cache"), **where)
        assert list(splits) == ["train"]
        return list(splits["train"])

    return loaded


def test_the_folder_loads_as_an_audiofolder_whatever_its_clips_are_called(folder, load):
    rows = load(data_files=f"{folder}/**")
    assert [row["audio"]["path"] for row in rows] == [str(folder / "audio" / name) for name in FILES]
    assert [len(row["audio"]["array"]) / 32_000 for row in rows] == [row["duration_s"] for row in rows]
    assert (rows[0]["prompt"], rows[0]["events"][0]["category"]) == ("five dogs bark", "dog_bark")
    (bark,) = [event for event in rows[2]["events"] if event["category"] == "dog_bark"]
    assert (bark["s_time"], bark["over_background_db"]) == (500, pytest.approx(12, abs=0.5))


def test_plain_names_load_by_their_folder(tmp_path, load):
    out = rendered(["a dog barks", LOUD_DOG], tmp_path / "out")
    assert [row["prompt"] for row in load(data_dir=str(out))] == ["a dog barks", ""]


def test_sed_eval_scores_the_labels_against_themselves(folder):
    events = sed_eval.io.load_event_list(str(folder / "labels.tsv"), file_format="CSV")
    assert sorted(events.unique_files) == sorted(FILES)
    metrics = sed_eval.sound_event.EventBasedMetrics(events.unique_event_labels)
    for name in FILES:
        metrics.evaluate(events.filter(filename=name), events.filter(filename=name))
    assert metrics.results_overall_metrics()["f_measure"]["f_measure"] == 1


def test_psds_eval_scores_the_labels_against_themselves(folder):
    truth = pandas.read_csv(folder / "labels.tsv", sep="\t")
    manifest = pandas.read_csv(folder / "manifest.csv").rename(columns={"file": "filename", "lasts_s": "duration"})
    scorer = psds_eval.PSDSEval(ground_truth=truth, metadata=manifest)
    assert scorer.compute_macro_f_score(truth)[0] == pytest.approx(1)


def test_sed_scores_eval_accepts_the_labels(folder):
    truth = sed_scores_eval.io.read_ground_truth_events(folder / "labels.tsv")
    assert (
        sorted(sed_scores_eval.base_modules.io.parse_ground_truth(folder / "labels.tsv"))
        == sorted(truth)
        == sorted(ROWS)
    )
