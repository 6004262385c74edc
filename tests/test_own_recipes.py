import os
from pathlib import Path

import pytest
import soundfile
from measures import strongest_hz

import procsynth
from procsynth import ProcsynthError
from procsynth.cli import main

pytestmark = pytest.mark.usefixtures("own_recipes")
HEAD = "import numpy as np\nfrom procsynth import dsp\nfrom procsynth.library import *\n"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine").mkdir()


def tone(source, action, hz):
    declaration = f"@recipe({source!r}, {action!r}, rhythm=Continuous())"
    return f"{HEAD}{declaration}\ndef f(take):\n    return dsp.tone(take, take.duration_s, {hz})\n"


def pitch_hz(prompt):
    return round(strongest_hz(procsynth.render(prompt, duration_s=1, dry=True).audio))


def test_the_starter_file_works_and_is_never_overwritten(capsys):
    assert main(["new", "Ray-Gun"]) == 0
    assert 'render "a ray gun clanks" --recipes "my_recipes"' in capsys.readouterr().out
    assert len(Path("my_recipes/ray_gun.py").read_text().splitlines()) < 30
    options = ["--recipes", "my_recipes", "--strict", "--sample-rate", "48000", "--bits", "24", "--duration", "1"]
    assert main(["render", "a large ray gun clanks twice", "-o", "takes/a.wav", "--variations", "10", *options]) == 0
    takes = sorted(Path("takes").iterdir())
    assert len({take.read_bytes() for take in takes}) == 10
    assert (soundfile.info(takes[-1]).samplerate, soundfile.info(takes[-1]).subtype) == (48_000, "PCM_24")
    assert main(["list", "ray gun", "--recipes", "my_recipes"]) == 0
    assert "rattle (0 to 1" in capsys.readouterr().out
    assert [main(["new", name]) for name in ("ray gun", "../x", '"""', "")] == [1] * 4


def test_loading_again_takes_up_an_edit_and_restores_what_was_replaced():
    file = Path("mine/my dog.v2.py")
    for hz in (700, 900):
        file.write_text(tone("Dog", "bark", hz))
        os.utime(file, (1, 1))  # an edit that Python's own cache would miss
        procsynth.load_recipes("mine")
        assert pitch_hz("a puppy barks") == pitch_hz("woof") == hz

    file.write_text("def (")
    with pytest.raises(ProcsynthError):
        procsynth.load_recipes("mine")
    assert pitch_hz("a dog barks") == 900

    file.unlink()
    procsynth.load_recipes("mine")
    assert len(procsynth.render("a dog barks").events) > 1
    assert list(Path("mine").iterdir()) == []


def test_an_own_source_wins_a_noun_that_a_built_in_one_has():
    Path("mine/a.py").write_text(tone("puppy", "hum", 700))
    procsynth.load_recipes("mine")
    assert pitch_hz("a puppy") == pitch_hz("a puppy hums") == 700
    assert procsynth.parse("a puppy barks").layers[0].source == "dog"


def test_notebook_checkpoints_and_private_files_are_not_run():
    Path("mine/.ipynb_checkpoints").mkdir()
    for name in (".ipynb_checkpoints/a-checkpoint.py", "_draft.py", "._a.py"):
        Path("mine", name).write_text("def (")
    Path("mine/a.py").write_text(tone("gizmo", "hum", 700), encoding="utf-8-sig", newline="\r\n")
    procsynth.load_recipes("mine")
    assert pitch_hz("a gizmo") == 700


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("def f(take):", "def f(take)", "line 5: SyntaxError"),
        ("import numpy", "import numpi", "line 1: ModuleNotFoundError"),
        ("import numpy as np", "exit()", "line 1: SystemExit"),
        ("700)", "700) * np.nan", "NaN"),
        ("700)", "700) * 0", "silent"),
        ("700)", "700)[:, None]", "one-dimensional"),
        ("700)", "700) * 1j", "real numbers"),
        ("return", "audio =", "not NoneType"),
        ("dsp.tone", "dsp.tune", "line 6): AttributeError"),
        ("take.duration_s", "0.01", "must fill"),
        ("f(take)", "f(take, size: Size = 3)", "size is 3, but can be 0 to 1"),
        ("Continuous()", "Continuous", "rhythm must be"),
        ("Continuous()", "Steady(2)", "rate_hz must be a pair"),
        ("Continuous()", "Continuous(), places=['kichen']", "did you mean 'kitchen'"),
        ("Continuous()", "Continuous(), distance_m=3", "distance_m must be a pair"),
        ("'gizmo'", "'../gizmo'", "cannot be a word"),
    ],
)
def test_a_broken_recipe_is_named_and_nothing_is_written(capsys, old, new, cause):
    Path("mine/gizmo.py").write_text(tone("gizmo", "hum", 700).replace(old, new))
    assert main(["render", "a gizmo hums", "--recipes", "mine", "-o", "out/a.wav", "--stems"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "gizmo.py" in line and cause in line
    assert not Path("out").exists()


@pytest.mark.parametrize(("folder", "cause"), [("missing", "not a folder"), ("mine", "no .py files")])
def test_a_wrong_folder_is_named(folder, cause):
    with pytest.raises(ProcsynthError, match=cause):
        procsynth.load_recipes(folder)


def test_a_source_with_no_recipe_yet_does_not_break_prompts():
    Path("mine/a.py").write_text(HEAD + "source('gizmo', is_a='nothing')\n")
    procsynth.load_recipes("mine")
    with pytest.warns(procsynth.ProcsynthWarning, match="gizmo"):
        assert procsynth.parse("a gizmo and a dog").layers[0].source == "dog"
