"""Each row of a list has its own settings, over the caller's, over what its prompt states."""

import json

import pytest
import soundfile
from batches import batch, clips, delivered, manifest

import procsynth
from procsynth import language
from procsynth.batch.clip_names import clip_stems
from procsynth.cli import main
from procsynth.prompt_lists.rows import PromptList, Row
from procsynth.scene import with_settings


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Takes each row as its name, prompt and cells."""

    def batch_of(*entries, notices=(), **options):
        rows = [Row(line, prompt, name, options=cells) for line, (name, prompt, cells) in enumerate(entries, 1)]
        monkeypatch.setattr("procsynth.batch.prompt_list", lambda *_: PromptList(rows, notices))
        return batch([], tmp_path, **options)

    return batch_of


def test_every_cell_reaches_its_own_clip_and_no_other(run, tmp_path):
    settings = {"seed": 7, "duration_s": 0.5, "sample_rate": 48_000, "loop": True, "dry": True, "stereo": True}
    cells = settings | {"lufs": -20, "variations": 2, "format": "flac", "bits": 16}
    run(("own", "rain", cells), ("plain", "rain", {}), seed=1)
    assert clips(tmp_path) == ["own_01.flac", "own_02.flac", "plain.wav"]
    procsynth.render("rain", **settings | {"seed": 8}, lufs=-20).save(tmp_path / "own_02.flac", 16)
    procsynth.render("rain", 1, 0.3).save(tmp_path / "plain.wav")
    assert all((tmp_path / name).read_bytes() == delivered(tmp_path)[f"audio/{name}"] for name in clips(tmp_path)[1:])
    columns = ("seed", "duration_s", "sample_rate", "stereo", "loop", "dry", "lufs")
    assert [[row[column] for column in columns] for row in manifest(tmp_path)][1:] == [
        ["8", "0.5", "48000", "True", "True", "True", "-20.0"],
        ["1", "0.3", "32000", "False", "False", "False", ""],
    ]


def test_a_cell_comes_before_the_caller_and_the_caller_before_the_prompt(run, tmp_path, monkeypatch):
    def stating(prompt, understand=language.understand, **options):
        return with_settings(understand(prompt, **options), duration_s=0.2, stereo=True)

    def shapes():
        return [soundfile.read(tmp_path / "audio" / name)[0].shape for name in clips(tmp_path)]

    monkeypatch.setattr(language, "understand", stating)
    rows = ("a", "rain", {"duration_s": 0.1, "stereo": True}), ("b", "rain", {})
    run(*rows, duration_s=None)
    assert shapes() == [(3200, 2), (6400, 2)]
    assert run(*rows, duration_s=0.3, stereo=False).kept == 1
    assert shapes() == [(3200, 2), (9600,)]
    for options, shape in (([], (6400, 2)), (["--mono", "--duration", "0.3"], (9600,))):
        assert main(["render", "rain", "-o", str(tmp_path / "one.wav"), *options]) == 0
        assert soundfile.read(tmp_path / "one.wav")[0].shape == shape


def test_a_row_asks_for_or_declines_its_own_extras(run, tmp_path):
    run(("a", "rain", {"labels": False, "captions": True}), ("b", "wind", {"scenes": True}), include=["labels"])
    out = delivered(tmp_path)
    assert (list(json.loads(out["captions.json"])), list(json.loads(out["labels.json"]))) == (["a"], ["b.wav"])
    assert sorted(name for name in out if name.startswith(("audacity/", "scenes/"))) == [
        "audacity/b.txt",
        "scenes/b.toml",
    ]


def test_a_bad_cell_fails_only_its_row(run):
    faults = {
        "duration": {"duration_s": 9000.0},
        "variations": {"variations": 0},
        "wav, flac or ogg": {"format": "mp3"},
        "flac has 16 or 24 bits": {"format": "flac"},
        "LUFS": {"lufs": 3.0},
        "zzyzx": {"strict": True},
    }
    report = run(*(("", "zzyzx", cells) for cells in faults.values()), ("", "rain", {"format": "ogg"}), bits=32)
    assert (report.rendered, report.failed) == (1, len(faults))
    assert all(cause in error for cause, error in zip(faults, report.errors, strict=True))


def test_changing_a_cell_renders_that_row_alone(run):
    run(("a", "rain", {"seed": 1}), ("b", "wind", {"variations": 2}))
    report = run(("a", "rain", {"seed": 2}), ("b", "wind", {"variations": 3}))
    assert (report.kept, report.rendered, report.removed) == (2, 2, 1)


def test_a_take_never_gets_the_name_of_another_row():
    rows = [Row(1, "", "dog"), Row(2, "", "DOG_02"), Row(3, "", "cat_01"), Row(4, "", "cat")]
    assert clip_stems(rows, [2, 1, 1, 2]) == ["dog", "DOG_02_2", "cat_01", "cat_2"]


def test_the_report_has_the_lists_notices_and_one_for_identical_clips(run):
    rows = [("", "rain", {}), ("", "wind", {"variations": 2}), ("", "Rain!", {}), ("", "wind", {"seed": 1})]
    rows += [("", "rain", {"seed": 5}), ("", "", {}), ("", "", {})]
    for _ in range(2):  # also when the clips are already there
        unused, identical = run(*rows, notices=("not used: notes",)).notices
        assert unused == "not used: notes" and identical.endswith(": line 1 = line 3; line 2 = line 4")
