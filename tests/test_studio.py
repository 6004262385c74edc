"""The studio's parts that need no browser. tests/end_to_end/ has the page itself."""

import zipfile

import numpy as np
import pytest
import soundfile

import procsynth
from procsynth.cli import main
from procsynth.library.parameters import Varying
from procsynth.studio.answers import FORMATS, Answers
from procsynth.studio.catalogue import entries
from procsynth.studio.draft import Draft, layer_names
from procsynth.studio.knobs import knobs_of
from procsynth.studio.shelf import Shelf
from procsynth.studio.spectrogram import TICKS, levels_db
from procsynth.studio.watching import RecipeFolders

SHORT = {"duration_s": 0.2}
RECIPE = """
from procsynth import dsp
from procsynth.library import Continuous, Size, recipe

@recipe("zorb", "hum", rhythm=Continuous())
def hum(take, *, size: Size = 0.5):
    return dsp.tone(take, take.duration_s, 500)
"""


@pytest.fixture
def answers(tmp_path):
    return Answers(RecipeFolders([]), Shelf(tmp_path / "files"))


def knob(draft, layer, name):
    return next(knob for knob in knobs_of(draft.scene().layers[layer]) if knob.name == name)


def test_every_entry_of_the_catalogue_asks_for_itself_and_has_knobs_that_hold_its_settings():
    for entry in entries(""):
        (layer,) = Draft(entry.prompt).scene().layers
        assert (layer.source, layer.action) == (entry.source.name, entry.recipe.action)
        for knob in knobs_of(layer):
            values = knob.setting.values if isinstance(knob.setting, Varying) else [knob.setting]
            assert all(map(knob.domain.allows, values)), (entry.prompt, knob)


def test_a_search_puts_first_what_it_names():
    assert entries("Doors")[0].source.name == "door"
    assert entries("dogs barking")[0].prompt == "dog bark"
    assert entries('"Dog, barking!"')[0].prompt == "dog bark"
    assert entries("qqq") == []


def test_an_edit_changes_one_layer_and_can_be_handed_back():
    draft = Draft("a dog barks, then a cat meows, then a dog barks")
    names = layer_names(draft.scene().layers)
    assert names == ["dog bark", "cat meow", "dog bark (2)"]
    size, place = knob(draft, 2, "size"), knob(draft, 2, "place")
    tuned = draft.turned(names[2], size, 0.2).turned(names[2], size, 0.9).turned(names[2], place, "cave")
    *others, dog = tuned.scene().layers
    assert (tuple(others), dog.params["size"], dog.place) == (draft.scene().layers[:2], 0.9, "cave")
    assert tuned.turned(names[2], place, None).scene().layers[2].place is None
    assert tuned.reset(names[2]) == draft


def test_the_folder_is_followed_from_broken_to_mended_and_a_stale_edit_is_reported(tmp_path, own_recipes):
    file, folders = tmp_path / "zorb.py", RecipeFolders([tmp_path])
    file.write_text("def (")
    folders.refresh()
    assert "zorb.py, line 1: SyntaxError" in folders.problems[0]
    file.write_text(RECIPE)
    folders.refresh()
    folders.refresh()
    assert (folders.problems, folders.loads) == ([], 2)
    draft = Draft("a zorb hums")
    draft = draft.turned("zorb hum", knob(draft, 0, "size"), 0.9)
    file.write_text(RECIPE.replace("size", "girth"))
    folders.refresh()
    assert draft.scene().warnings == ("zorb hum no longer takes size = 0.9, so that is left out",)


def test_a_missing_recipe_folder_stops_the_command(tmp_path, capsys):
    assert main(["studio", "--recipes", str(tmp_path / "nowhere")]) == 1
    assert "nowhere is not a folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "subtype"), list(zip(FORMATS, ("FLOAT", "PCM_24", "PCM_16", "PCM_24", "PCM_16", "VORBIS"), strict=True))
)
def test_each_format_is_what_its_name_says(name, subtype, answers, tmp_path):
    _, address = answers.download("me", Draft("../a bell rings"), SHORT, 1, [], name)
    assert address.endswith(f"/a_bell_rings_seed0.{name.split()[0].strip(',').lower()}")
    assert soundfile.info(tmp_path / address[1:]).subtype == subtype


def test_the_download_has_the_takes_that_are_too_many_to_show(answers, tmp_path):
    _, takes = answers.takes("me", Draft("a bell rings"), SHORT | {"seed": 5}, 12)
    assert (takes.count("<audio"), "Showing 10 of 12" in takes) == (10, True)
    _, address = answers.download("me", Draft("a bell rings"), SHORT | {"seed": 5}, 12, [], "WAV, 32-bit float")
    with zipfile.ZipFile(tmp_path / address[1:]) as archive:
        last = soundfile.read(archive.open("a_bell_rings_seed5_12.wav"), dtype="float32")[0]
    assert np.array_equal(last, procsynth.render("a bell rings", seed=16, **SHORT).audio)


@pytest.mark.parametrize(
    ("settings", "count", "cause"),
    [({"seed": None}, 1, "seed"), ({"duration_s": 0}, 1, "duration"), ({}, 0, "takes"), ({}, 2.5, "takes")],
)
def test_a_bad_setting_is_named_in_the_page(settings, count, cause, answers):
    shown = answers.takes("me", Draft("a bell rings"), settings, count)[1]
    assert 'class="problem"' in shown and cause in shown
    assert answers.download("me", Draft("a bell rings"), settings, count, [], "OGG Vorbis") == (shown, "")


def test_old_files_go_but_not_another_visitors(tmp_path):
    shelf = Shelf(tmp_path / "files")
    theirs = shelf.new_folder("them", "previews")
    mine = [shelf.new_folder("me", "previews") for _ in range(6)]
    assert set(shelf.root.iterdir()) == {theirs, *mine[2:]}


@pytest.mark.parametrize(("rate", "duration_s"), [(8_000, 0.1), (32_000, 4), (192_000, 0.5)])
def test_a_tone_is_drawn_at_its_label_and_level(rate, duration_s):
    column = levels_db(0.1 * np.sin(2 * np.pi * 1_000 * np.arange(rate * duration_s) / rate), rate)[:, 320]
    assert column.argmax() / len(column) == pytest.approx(TICKS["1 kHz"], abs=0.01)
    assert column.max() == pytest.approx(-20, abs=0.2)
