"""What a batch delivers, from Python and from the command line."""

import codecs
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile
from batches import PROMPTS, batch, clips, contents, manifest, recipe_folder

import procsynth
from procsynth import ProcsynthError, ProcsynthWarning
from procsynth.batch import render_batch
from procsynth.cli import main
from procsynth.export.labels import dcase_tsv, json_bytes, labels_json, labels_of


@pytest.fixture(autouse=True)
def in_a_scratch_folder_with_threads_for_workers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("procsynth.batch.local_executor", ThreadPoolExecutor)


def samples(path):
    return soundfile.read(path, dtype="float32")[0]


def test_the_command_names_clips_from_the_file_column(tmp_path, capsys):
    (tmp_path / "list.csv").write_text("file,caption\ndog.wav,a dog barks\n,a pig grunts\n")
    assert main(["batch", "list.csv", "-o", "out"]) == 0
    printed = capsys.readouterr()
    assert "2/2" in printed.err and printed.out.startswith("2 of 2 clips rendered; see out")
    assert [(row["file"], row["prompt"], row["line"], row["sounds"]) for row in manifest(tmp_path / "out")] == [
        ("dog.wav", "a dog barks", "2", "dog bark"),
        ("0002_a_pig_grunts.wav", "a pig grunts", "3", "pig grunt"),
    ]
    assert clips(tmp_path / "out") == ["0002_a_pig_grunts.wav", "dog.wav"]
    assert np.array_equal(samples("out/audio/dog.wav"), procsynth.render("a dog barks").audio)
    assert main(["batch", "list.csv", "-o", "out"]) == 0
    assert "0 of 2 clips rendered, 2 already there" in capsys.readouterr().out


def test_every_setting_reaches_the_clips(tmp_path, own_recipes):
    (tmp_path / "list.json").write_text('{"w": "a zorble hums"}')
    options = "--seed 7 --variations 2 --duration 0.5 --sample-rate 48000 --format flac --bits 16 --lufs -20"
    flags = ["--stereo", "--loop", "--dry", "--strict", "--recipes", str(recipe_folder(tmp_path / "mine"))]
    assert main(["batch", "list.json", "-o", "out", *options.split(), *flags]) == 0
    assert [(row["file"], row["seed"]) for row in manifest(tmp_path / "out")] == [
        ("w_01.flac", "7"),
        ("w_02.flac", "8"),
    ]
    procsynth.load_recipes("mine")
    procsynth.render("a zorble hums", 8, 0.5, 48_000, loop=True, dry=True, stereo=True, lufs=-20).save("w.flac", 16)
    assert (tmp_path / "out/audio/w_02.flac").read_bytes() == (tmp_path / "w.flac").read_bytes()


def test_stems_labels_captions_scenes_and_plots_describe_their_clips(tmp_path):
    prompts = {"dog": "a dog barks twice in the rain", "bad": "", "clock": "a clock ticks"}
    (tmp_path / "list.json").write_text(json.dumps(prompts))
    extras = ["--stems", "--labels", "--captions", "--scenes", "--plot"]
    assert main(["batch", "list.json", "-o", "out", "--duration", "1.5", *extras]) == 1
    made = {name: procsynth.render(prompts[name], duration_s=1.5) for name in ("dog", "clock")}
    labels = {f"{name}.wav": labels_of(clip) for name, clip in made.items()}
    out = contents(tmp_path / "out")
    assert (out["labels.tsv"], out["labels.json"]) == (dcase_tsv(labels), labels_json(labels))
    assert out["captions.json"] == json_bytes({name: clip.caption for name, clip in made.items()})
    assert out["audacity/dog.txt"].count(b"dog_bark") == 2
    assert out["plots/dog.png"].startswith(b"\x89PNG")
    assert np.array_equal(procsynth.render(procsynth.Scene.load("out/scenes/dog.toml")).audio, made["dog"].audio)
    stems = [samples(path) for path in (tmp_path / "out/stems/dog").iterdir()]
    assert len(stems) == 3 and np.allclose(np.sum(stems, axis=0), samples("out/audio/dog.wav"), atol=1e-6)
    assert clips(tmp_path / "out") == ["clock.wav", "dog.wav"]


def test_a_bad_row_is_named_and_the_rest_are_rendered(tmp_path, capsys):
    (tmp_path / "list.txt").write_text(f"zzyzx\n\n{'dog ' * 50_000}\na dog barks\n")
    assert main(["batch", "list.txt", "-o", "out", "--duration", "0.3"]) == 1
    printed = capsys.readouterr().err
    assert "rendered room tone instead" in printed and "error: line 3: the prompt has 199,999 characters" in printed
    assert [(bool(row["file"]), bool(row["error"])) for row in manifest(tmp_path / "out")] == [(1, 0), (0, 1), (1, 0)]
    assert main(["batch", "list.txt", "-o", "out", "--duration", "0.3", "--strict"]) == 1
    assert "error: line 1: no known sound" in capsys.readouterr().err
    assert clips(tmp_path / "out") == ["0003_a_dog_barks.wav"]


def test_python_gets_a_report_and_one_warning():
    counts = []
    with pytest.warns(ProcsynthWarning, match="2 of the clips failed, first item 2: a prompt must be text") as caught:
        prompts = iter(["a dog barks", None, " "])
        report = render_batch(prompts, "out", duration_s=0.3, progress=lambda *count: counts.append(count))
    assert (report.rendered, report.failed, report.errors[1], len(caught)) == (1, 2, "item 3: the prompt is empty", 1)
    assert counts == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_the_manifest_keeps_text_as_text(tmp_path):
    prompts = ["=1+1 dog", " @dog", 'a "café" crowd,\nrain 🐕', "dog \ud800"]
    batch(prompts, "out")
    assert (tmp_path / "out/manifest.csv").read_bytes().startswith(codecs.BOM_UTF8)
    assert [row["prompt"] for row in manifest(tmp_path / "out")] == ["'=1+1 dog", "' @dog", prompts[2], "dog \\ud800"]


def test_no_name_loses_a_clip_or_leaves_the_folder(tmp_path):
    names = ["../../up", str(tmp_path / "absolute"), "..", "CON", "Dog", "dog", "dog.wav", "🐕" * 400, 'a"b\tc', "a."]
    batch(dict.fromkeys(names, "a clock ticks"), "deep/er/out", include=["stems", "scenes"], duration_s=0.1)
    out = tmp_path / "deep/er/out"
    assert clips(out) == sorted(row["file"] for row in manifest(out))
    assert len(clips(out)) == len(list(out.glob("stems/*"))) == len(list(out.glob("scenes/*"))) == len(names)
    assert [path for path in tmp_path.rglob("*") if path.is_file() and not path.is_relative_to(out)] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.txt -o out", "missing.txt"),
        ("manifest.csv -o .", "overwrite its own list"),
        ("manifest.csv -o manifest.csv", "cannot use manifest.csv"),
        pytest.param(f"manifest.csv -o {'n' * 300}", "too long", id="long folder"),
        pytest.param(f"{'n' * 300} -o out", "too long", id="long list"),
        pytest.param(f"manifest.csv -o out --recipes {'n' * 300}", "not a folder", id="long recipes"),
        ("manifest.csv -o out --recipes ~nobody-by-this-name", "not a folder"),
        ("manifest.csv -o out --jobs 0", "--jobs"),
        ("manifest.csv -o out --shard 2", "I/N"),
        ("manifest.csv -o out --shard 0/4", "from 1 to 4"),
        ("manifest.csv -o out --duration nan", "duration"),
        ("manifest.csv -o out --format mp3", "wav, flac or ogg"),
        ("manifest.csv -o out --format ogg --bits 16", "bits"),
        ("manifest.csv -o out --recipes nowhere", "not a folder"),
        ("manifest.csv -o out --recipes .", "no .py files"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(tmp_path, capsys, arguments, cause):
    (tmp_path / "manifest.csv").write_text("prompt\nrain\n")
    assert main(["batch", *arguments.split()]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ") and cause in line
    assert contents(tmp_path) == {"manifest.csv": b"prompt\nrain\n"}


@pytest.mark.parametrize(
    ("prompts", "options", "cause"),
    [
        ([], {}, "no prompts"),
        (7, {}, "not int"),
        (PROMPTS, {"duration": 2}, "did you mean 'duration_s'"),
        (PROMPTS, {"stems": True}, r"include=\['stems'\]"),
        (PROMPTS, {"include": ["plots"]}, "did you mean 'plot'"),
        (PROMPTS, {"shard": "1/2"}, r"such as \(2, 8\)"),
        (PROMPTS, {"variations": 0}, "variations"),
        (PROMPTS, {"folder": None}, "output folder must be text or a Path, not NoneType"),
        (PROMPTS, {"folder": b"out"}, "not bytes"),
        (PROMPTS, {"folder": "a\0b"}, "no file's name can hold"),
        ("a\ud800.txt", {}, "no file's name can hold"),
        (PROMPTS, {"recipes": [3]}, "folder of recipes must be text"),
        (PROMPTS, {"include": [["stems"]]}, "cannot include"),
        (PROMPTS, {"include": True}, "cannot include True"),
        (PROMPTS, {"bits": [16]}, "bits"),
        (PROMPTS, {"format": None}, "wav, flac or ogg"),
        (PROMPTS, {"column": 1}, "heading"),
        (PROMPTS, {"executor": 4}, "executor"),
        (PROMPTS, {"progress": True}, "function"),
    ],
)
def test_a_wrong_call_names_the_cause(tmp_path, prompts, options, cause):
    with pytest.raises(ProcsynthError, match=cause):
        render_batch(prompts, **{"folder": "out", **options})
    assert contents(tmp_path) == {}
