"""The studio's parts that need no browser. tests/end_to_end/ has the page itself."""

import copy
import math
import zipfile

import numpy as np
import pytest
import soundfile

import procsynth
from procsynth import Layer, ProcsynthError, Scene, Settings
from procsynth.cli import main
from procsynth.language import understand
from procsynth.library.loading import library
from procsynth.studio.catalogue import entries
from procsynth.studio.documents import document_in, document_of, scene_of
from procsynth.studio.jobs import Jobs
from procsynth.studio.knobs import knobs_of
from procsynth.studio.spectrogram import TICKS, levels_db
from procsynth.studio.time_limit import TimeLimit
from procsynth.studio.watching import RecipeFolders

RECIPE = """
from procsynth import dsp
from procsynth.library import Continuous, Size, recipe

@recipe("zorb", "hum", rhythm=Continuous())
def hum(take, *, size: Size = 0.5):
    return dsp.tone(take, take.duration_s, 500)
"""


def jobs_for(*folders):
    return Jobs(RecipeFolders(folders), TimeLimit(lambda seconds, complaint: None))


@pytest.fixture
def jobs():
    return jobs_for()


def short(prompt, **settings):
    return document_of(Scene([Layer("door", "knock")], prompt, settings=Settings(duration_s=0.2, **settings)))


def reworded(jobs, prompt, tune, new_prompt):
    asked = jobs.read(prompt).facts["asked"]
    tune(scene := copy.deepcopy(asked))
    answer = jobs.read(new_prompt, scene, asked).facts
    return scene_of(answer["scene"]), answer["origins"]


def test_every_entry_of_the_catalogue_asks_for_itself_and_has_knobs_that_hold_its_settings():
    for entry in entries():
        (layer,) = understand(entry.prompt).layers
        assert (layer.source, layer.action) == (entry.source.name, entry.recipe.action)
        for knob in knobs_of({"source": layer.source, "role": layer.role}, entry.recipe):
            for value in knob["usual"]:
                ends = [
                    math.inf * sign if knob.get(end) is None else knob[end] for end, sign in (("low", -1), ("high", 1))
                ]
                assert value in knob["options"] if "options" in knob else ends[0] <= value <= ends[1], entry.prompt


@pytest.mark.parametrize(
    ("words", "source", "parameter"),
    [
        ("footsteps on snow", "person", "ground"),
        ("wooden door", "door", "material"),
        ("heavy rain", "rain", "effort"),
        ('"Big dog, barking!"', "dog", "size"),
    ],
)
def test_a_search_is_read_as_a_prompt(words, source, parameter, jobs):
    first, *others = jobs.search(words).facts["cards"]
    assert (first["layer"]["source"], parameter in first["layer"]["params"]) == (source, True)
    assert first["name"] not in [card["name"] for card in others]


def test_a_search_takes_a_begun_word_and_suggests_one_for_a_slip(jobs):
    assert "helicopter" in [card["layer"]["source"] for card in jobs.search("helico").facts["cards"]]
    found = jobs.search("dgo").facts
    assert (found["cards"], "dog" in found["suggestions"]) == ([], True)


def test_the_categories_hold_each_recipe_once(jobs):
    categories = dict(jobs.search().facts["categories"])
    assert sum(categories.values()) == len(list(library()))
    assert len(jobs.search(category="Doors").facts["cards"]) == categories["Doors"]


def test_rewording_keeps_what_was_tuned_added_and_removed(jobs):
    def tune(scene):
        dog, _, second_dog = scene["layers"]
        second_dog |= {"place": "cave", "params": {"size": 0.9}}
        scene["layers"] = [dog, second_dog, {"source": "rain", "action": "fall", "params": {}}]
        scene["settings"] |= {"seed": "7", "stereo": True}

    prompt = "a dog barks, then a cat meows, then a dog barks"
    scene, origins = reworded(jobs, prompt, tune, f"a cow moos, then {prompt}")
    assert ([layer.source for layer in scene.layers], origins) == (["cow", "dog", "dog", "rain"], [None, 0, 1, 2])
    assert [(layer.place, layer.params.get("size")) for layer in scene.layers[1:3]] == [(None, None), ("cave", 0.9)]
    assert (scene.layers[1].step, scene.settings.seed, scene.settings.stereo) == (1, 7, True)


def test_new_words_come_before_older_tuning(jobs):
    def tune(scene):
        scene["layers"][0] |= {"params": {"size": 1, "age": 1}, "times_s": [0.5]}
        scene["settings"]["loop"] = True

    scene, _ = reworded(jobs, "a dog barks", tune, prompt := "a small dog barks twice, one-shot")
    (dog,), (asked,) = scene.layers, procsynth.parse(prompt).layers
    assert (dict(dog.params), dog.count, dog.times_s) == ({**asked.params, "age": 1}, 2, None)
    assert (scene.settings.one_shot, scene.settings.loop) == (True, False)


def test_times_in_the_prompt_are_laid_out_in_a_duration_that_was_set_by_hand(jobs):
    prompt = "a door slams halfway"
    scene, _ = reworded(jobs, "a door slams", lambda scene: scene["settings"].update(duration_s=20), prompt)
    assert (scene.settings.duration_s, scene.layers) == (20, understand(prompt, duration_s=20).layers)
    assert scene.layers != understand(prompt).layers
    scene, _ = reworded(jobs, "rain", lambda scene: scene["settings"].update(duration_s=20), "10 seconds of rain")
    assert scene.settings.duration_s == 10


def test_a_scene_passes_through_the_page_unchanged():
    layer = Layer("car", "hold revs", params={"rpm": [900, 5000]}, gain_db={0: -9, 2: 0}, spans_s=[(0, 1)], name="a")
    scene = Scene([layer], "ünïcode", settings=Settings(seed=2**70, one_shot=True, variation=4, peak_db=-3))
    assert scene_of(document_of(scene)) == scene


@pytest.mark.parametrize("value", ["nan", "2020-01-01", "["])
def test_a_file_that_the_page_could_not_hold_is_refused_by_name(value):
    text = f'format = 1\n[[layers]]\nsource = "dog"\naction = "bark"\nparams = {{size = {value}}}'
    with pytest.raises(ProcsynthError, match=r"odd\.toml cannot be opened as a scene"):
        document_in(text, "odd.toml")


def test_the_folder_is_followed_from_broken_to_mended_and_a_stale_edit_is_reported(tmp_path, own_recipes):
    file, jobs = tmp_path / "zorb.py", jobs_for(tmp_path)
    scene = document_of(Scene([Layer("zorb", "hum", params={"size": 0.9})]))
    file.write_text("def (")
    assert "zorb.py, line 1: SyntaxError" in jobs.describe(scene).facts["recipe_problems"][0]
    file.write_text(RECIPE)
    facts = jobs.describe(scene).facts
    assert (facts["recipe_problems"], facts["warnings"]) == ([], [])
    file.write_text(RECIPE.replace("size", "girth"))
    assert jobs.describe(scene).facts["warnings"] == ["zorb hum no longer takes size = 0.9, so that is left out"]


@pytest.mark.parametrize(("option", "cause"), [(["--recipes"], "nowhere is not a folder"), ([], "cannot read")])
def test_a_missing_folder_or_file_stops_the_command(option, cause, tmp_path, capsys):
    assert main(["studio", *option, str(tmp_path / "nowhere")]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("form", "subtype"), [("wav 32", "FLOAT"), ("wav 16", "PCM_16"), ("flac 24", "PCM_24"), ("ogg", "VORBIS")]
)
def test_each_format_is_what_its_name_says(form, subtype, jobs, tmp_path):
    file = jobs.download(tmp_path, [short("../a knock")], {"format": form}).file
    assert (file.name, soundfile.info(file).subtype) == (f"a_knock_seed0.{form.split()[0]}", subtype)


def test_each_file_is_named_for_its_own_take_and_none_replaces_another(jobs, tmp_path):
    scenes = [short("knock", seed=9), short("knock", seed=10), short("knock", seed=10, dry=True), short("", seed=-1)]
    with zipfile.ZipFile(jobs.download(tmp_path, scenes, {"format": "wav 32", "captions": True}).file) as archive:
        names = ["knock_seed9.wav", "knock_seed10.wav", "knock_seed10-2.wav", "door_knock_seedminus1.wav"]
        assert sorted(archive.namelist()) == sorted([*names, "kept_takes.captions.json"])
        for name, scene in zip(names, scenes, strict=True):
            heard = soundfile.read(archive.open(name), dtype="float32")[0]
            assert np.array_equal(heard, procsynth.render(scene_of(scene)).audio)


def test_a_download_can_have_a_ucs_name_and_broadcast_metadata(jobs, tmp_path):
    options = {"format": "wav 24", "ucs_names": True, "broadcast": True, "creator": "AB", "project": ""}
    file = jobs.download(tmp_path, [short("knock")], options).file
    assert (file.name, b"bext" in file.read_bytes()) == ("DOORKnck_knock seed0_AB_NONE.wav", True)


@pytest.mark.parametrize(("rate", "duration_s"), [(8_000, 0.1), (32_000, 4), (192_000, 0.5)])
def test_a_tone_is_drawn_at_its_label_and_level(rate, duration_s):
    column = levels_db(0.1 * np.sin(2 * np.pi * 1_000 * np.arange(rate * duration_s) / rate), rate)[:, 320]
    assert column.argmax() / len(column) == pytest.approx(TICKS["1 kHz"], abs=0.01)
    assert column.max() == pytest.approx(-20, abs=0.2)
