import csv
import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile

import procsynth
from procsynth.cli import main

DOG = "a small dog is barking with water in the background"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def samples(path):
    return soundfile.read(path, dtype="float32")[0]


def manifest(folder):
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_render_writes_what_python_gives():
    assert main(["render", DOG, "-o", "dog.wav", "--seed", "5", "--duration", "1.5"]) == 0
    assert np.array_equal(samples("dog.wav"), procsynth.render(DOG, seed=5, duration_s=1.5).audio)


def test_batch_names_clips_from_the_file_column_and_is_the_same_for_any_jobs(tmp_path, capsys):
    (tmp_path / "list.csv").write_text(f"file,caption\ndog.wav,{DOG}\npig.wav,a pig is grunting\n")
    assert main(["batch", "list.csv", "-o", "one"]) == 0
    assert "2/2" in capsys.readouterr().err
    assert main(["batch", "list.csv", "-o", "two", "--jobs", "2"]) == 0
    assert sorted(path.name for path in (tmp_path / "one/audio").iterdir()) == ["dog.wav", "pig.wav"]
    assert [(row["file"], row["prompt"]) for row in manifest(tmp_path / "one")] == [
        ("dog.wav", DOG),
        ("pig.wav", "a pig is grunting"),
    ]
    assert np.array_equal(samples("one/audio/dog.wav"), procsynth.render(DOG).audio)
    assert (tmp_path / "one/audio/dog.wav").read_bytes() == (tmp_path / "two/audio/dog.wav").read_bytes()


def test_batch_gives_an_unknown_prompt_a_clip_and_a_warning_unless_strict(tmp_path, capsys):
    (tmp_path / "list.txt").write_text("=zzyzx\na dog barks\n")
    assert main(["batch", "list.txt", "-o", "out"]) == 0
    assert "rendered room tone instead" in capsys.readouterr().err
    first = manifest(tmp_path / "out")[0]
    assert first["prompt"] == "'=zzyzx"
    assert len(samples(tmp_path / "out/audio" / first["file"])) == 128_000

    assert main(["batch", "list.txt", "-o", "strict", "--strict"]) == 1
    assert "error: line 1: no known sound" in capsys.readouterr().err
    assert [bool(row["file"]) for row in manifest(tmp_path / "strict")] == [False, True]


def test_explain_says_which_words_became_what(capsys):
    assert main(["explain", DOG]) == 0
    assert '"small" -> size = 0.15' in capsys.readouterr().out
    assert main(["explain", DOG, "--json"]) == 0
    layers = json.loads(capsys.readouterr().out)["layers"]
    assert [(layer["role"], layer["source"]) for layer in layers] == [("foreground", "dog"), ("background", "water")]


def test_list_shows_sources_and_then_parameters(capsys):
    assert main(["list"]) == 0
    assert "\nzipper " in capsys.readouterr().out
    assert main(["list", "puppies"]) == 0
    assert "size (0 to 1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["render", "", "-o", "a.wav"], "empty"),
        (["render", DOG], "--output"),
        (["render", DOG, "-o", "a.wav", "--sed", "1"], "--sed"),
        (["render", DOG, "-o", "a.wav", "--seed", "x"], "--seed"),
        (["render", DOG, "-o", "a.wav", "--duration", "0"], "duration"),
        (["render", DOG, "-o", "a.mp3"], ".wav"),
        (["render", DOG, "-o", "manifest.csv/a.wav"], "manifest.csv"),
        (["render", "zzyzx", "-o", "a.wav", "--strict"], "zzyzx"),
        (["batch", "missing.txt", "-o", "out"], "missing.txt"),
        (["batch", "manifest.csv", "-o", "."], "overwrite"),
        (["batch", "manifest.csv", "-o", "out", "--jobs", "0"], "--jobs"),
        (["list", "dogg"], "did you mean"),
        (["sing"], "sing"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(tmp_path, capsys, arguments, cause):
    (tmp_path / "manifest.csv").write_text("prompt\nrain\n")
    assert main(arguments) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ") and cause in line
    assert [path.name for path in tmp_path.iterdir()] == ["manifest.csv"]


def test_help_does_not_wait_for_the_heavy_imports():
    code = "import sys; from procsynth.cli import main; main(['--help']); print({'spacy', 'numba'} & set(sys.modules))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert printed.stdout.endswith("set()\n")
