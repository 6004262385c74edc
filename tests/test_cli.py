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


def test_render_writes_what_python_gives():
    assert main(["render", DOG, "-o", "dog.wav", "--seed", "5", "--duration", "1.5"]) == 0
    assert np.array_equal(samples("dog.wav"), procsynth.render(DOG, seed=5, duration_s=1.5).audio)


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
        (["render", DOG, "-o", f"{'n' * 300}.wav"], "too long"),
        (["render", DOG, "-o", f"{'n' * 300}/a.wav", "--force"], "too long"),
        (["render", DOG, "-o", f"{'n' * 248}.wav", "--labels", "--force", "--duration", "0.1"], "too long"),
        (["render", f"{'n' * 300}.toml", "-o", "a.wav"], "too long"),
        (["new", "n" * 300, "--recipes", "."], "too long"),
        (["ratings", "summary", "n" * 300], "too long"),
        (["set-aside", "restore", "."], "nothing is set aside"),
        (["set-aside", "clear", ".", "4"], "nothing set aside as 4"),
        (["set-aside", "list", "nowhere"], "not a folder"),
        (["render", "zzyzx", "-o", "a.wav", "--strict"], "zzyzx"),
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
