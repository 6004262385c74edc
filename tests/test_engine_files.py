"""What game engines and sound libraries need of a file, as other programs read it."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pyloudnorm
import pytest
import soundfile
from batches import batch, clips, manifest, recipe_folder
from scipy.signal import resample
from tinytag import TinyTag
from wavinfo import WavInfoReader

import procsynth
from procsynth import Layer, ProcsynthError, ProcsynthWarning, Scene
from procsynth.cli import main
from procsynth.data import grammar
from procsynth.library import recipe, source
from procsynth.library.loading import library
from procsynth.library.rhythms import Once
from procsynth.mix.true_peak import true_peak_db

ODD_TEXT = '</NOTE> &amp; "caf\u00e9" \U0001f415 \x01 \ud800 =1'


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def barks(prompt="", **settings):
    return procsynth.render(Scene([Layer("dog", "bark", times_s=[0.1, 0.6])], prompt), duration_s=1, **settings)


def oversampled_peak_db(audio):
    return 20 * np.log10(np.abs(resample(audio.astype(float), 8 * len(audio))).max())


@pytest.mark.parametrize("bits", [16, 24, 32])
def test_a_wav_loop_names_its_first_and_last_frame(bits):
    clip = procsynth.render("rain", duration_s=0.3, sample_rate=8010, loop=True)  # an odd number of frames
    clip.save("loop.wav", bits, broadcast=True)
    (loop,) = WavInfoReader("loop.wav").smpl.sample_loops
    assert (loop.loop_type_desc(), loop.start, loop.end, loop.repetition_count) == ("FORWARD", 0, 2402, 0)
    assert np.allclose(soundfile.read("loop.wav")[0], clip.audio, atol=1e-4)
    barks().save("once.wav", bits)
    assert WavInfoReader("once.wav").smpl is None


@pytest.mark.parametrize("name", ["a.ogg", "a.flac"])
@pytest.mark.parametrize("prompt", [ODD_TEXT, "\U0001f415" * 20_000], ids=["odd", "longer than a page"])
def test_ogg_and_flac_have_loop_tags_and_a_description(name, prompt):
    clip = barks(prompt, loop=True, stereo=True)
    clip.save(name, broadcast=True)
    tags = TinyTag.get(name).as_dict()
    assert (tags["loopstart"], tags["looplength"], tags["catid"]) == (["0"], ["32000"], ["ANMLDog"])
    assert prompt.replace("\ud800", "?") in tags["comment"] + tags.get("description", [])
    assert np.std(soundfile.read(name)[0] - clip.audio) < 0.02  # libogg passes over a page with a wrong checksum


def test_a_broadcast_wav_has_its_description_category_and_markers():
    clip = barks(ODD_TEXT, sample_rate=48_000)
    for name in ("a.wav", "b.wav"):
        clip.save(name, 24, broadcast=True, creator="A&B", project="<Cave>")
    assert Path("a.wav").read_bytes() == Path("b.wav").read_bytes()
    file = WavInfoReader("a.wav")
    assert (file.bext.description, file.bext.originator) == ('</NOTE> &amp; "cafe" ?     =1', "A&B")
    assert file.bext.coding_history.startswith("A=PCM,F=48000,W=24,M=mono,T=procsynth")
    assert [(frame, file.cues.label_and_note(cue)[0]) for cue, frame in file.cues.each_cue()] == [
        (4800, "dog bark"),
        (28_800, "dog bark"),
    ]
    xml = file.ixml.raw_xml
    assert xml.findtext("USER/DESCRIPTION") == '</NOTE> &amp; "caf\u00e9" \U0001f415     =1'
    assert (xml.findtext("USER/CATEGORYFULL"), xml.findtext("ASWG/catId")) == ("ANIMALS-DOG", "ANMLDog")
    assert file.ixml.project == "<Cave>"
    assert [point.text for point in xml.iter("SYNC_POINT_LOW")] == ["4800", "28800"]


def test_true_peak_finds_what_lies_between_the_samples():
    rows = np.zeros((2, 300_000), np.float32)
    rows[1, 200_000:201_000] = 0.5 * np.hanning(1000) * np.sin(np.pi * (np.arange(1000) + 0.5) / 2)  # 3 dB above them
    assert true_peak_db(rows) == pytest.approx(-6.02, abs=0.02)
    assert true_peak_db(rows, -1) == -1


@pytest.mark.filterwarnings("ignore::procsynth.ProcsynthWarning")
@pytest.mark.parametrize("level", [{}, {"lufs": -14}, {"lufs": -20, "peak_db": -6}, {"momentary_lufs": -6}], ids=str)
def test_no_file_passes_the_ceiling_between_its_samples_or_when_decoded(level):
    clip = procsynth.render("keys jingle", sample_rate=48_000, duration_s=2, **level)
    for name in ("a.wav", "a.ogg"):
        clip.save(name)
        assert oversampled_peak_db(soundfile.read(name)[0]) < level.get("peak_db", -1) + 0.1


def test_an_ogg_that_must_be_turned_down_from_its_loudness_says_so():
    with pytest.warns(ProcsynthWarning) as caught:
        procsynth.render("steam hisses", lufs=-6, duration_s=1).save("a.ogg")
    assert "dB under its loudness" in str(caught[-1].message)


@pytest.mark.parametrize("prompt", ["a switch clicks", "a dog barks"])
def test_a_short_sound_is_matched_by_one_gain(prompt):
    plain, by_peak, by_moment = (
        procsynth.render(prompt, one_shot=True, sample_rate=48_000, **level).audio
        for level in ({}, {"peak_db": -9}, {"momentary_lufs": -40, "lufs": -10})
    )
    assert oversampled_peak_db(by_peak) == pytest.approx(-9, abs=0.15)
    padded, meter = np.pad(by_moment, 19_200), pyloudnorm.Meter(48_000)
    moments = (padded[first : first + 19_200] for first in range(12_000, 26_400, 480))
    assert max(map(meter.integrated_loudness, moments)) == pytest.approx(-40, abs=0.1)
    for matched in (by_peak, by_moment):
        assert np.allclose(matched / np.abs(matched).max(), plain / np.abs(plain).max(), atol=1e-5)


def test_a_momentary_loudness_past_the_ceiling_is_reported_and_not_limited():
    with pytest.warns(ProcsynthWarning, match="momentary loudness is -.* more would pass -1 dBTP"):
        audio = procsynth.render("a switch clicks", one_shot=True, momentary_lufs=-5).audio
    assert oversampled_peak_db(audio) == pytest.approx(-1, abs=0.15)


@pytest.mark.parametrize("name", ["a.wav", "a.flac"])
def test_sixteen_bits_keep_what_is_under_one_step_and_leave_silence_silent(name):
    faint = 0.4 * np.sin(np.arange(64_000) / 10)
    audio = np.concatenate([faint, np.zeros(32_000), np.full(32_000, 0.05)]).astype(np.float32) / 2**15
    replace(barks(), audio=audio).save(name, 16)
    steps = soundfile.read(name, dtype="int16")[0].astype(float)
    assert steps[:64_000] @ faint / (faint @ faint) == pytest.approx(1, abs=0.03)
    assert abs(steps.mean()) < 0.005 and np.std(steps[:64_000] - faint) == pytest.approx(0.5, abs=0.02)
    assert not steps[64_000:].any()


def test_twenty_four_bits_are_rounded():
    clip = barks()
    clip.save("a.wav", 24)
    assert np.abs(soundfile.read("a.wav")[0] - clip.audio).max() <= 2**-24


def test_every_built_in_recipe_has_a_category_that_ucs_has():
    assert [recipe.label for recipe in library() if not recipe.category] == []
    in_use = {each.category for each in (*library(), *library().sources.values())} - {None}
    assert in_use == grammar("categories")["names"].keys(), "run python scripts/build_categories.py"


@pytest.mark.parametrize("category", ["doorwood", "DOORS-WOOD", "DOOR_Wood", "Door", "", 7])
def test_a_category_must_look_like_a_cat_id(own_recipes, category):
    with pytest.raises(ProcsynthError, match="gate: category must be a UCS CatID"):
        source("gate", category=category)
    with pytest.raises(ProcsynthError, match="gate swing: category must be a UCS CatID"):
        recipe("gate", "swing", rhythm=Once(), category=category)


def test_render_names_one_shots_the_ucs_way_and_knows_them_again():
    command = ["render", "a dog barks", "-o", "sfx/big_dog-v1.2.wav", "--one-shot", "--ucs-names", "--project", "a/b_c"]
    assert main([*command, "--variations", "3"]) == main([*command, "--variations", "2"]) == 0
    names = sorted(path.name for path in Path("sfx").glob("*.wav"))
    assert names == [f"ANMLDog_big dog v1.2_procsynth_a b c_0{number}.wav" for number in (1, 2)]
    second = procsynth.render("a dog barks", one_shot=True, variation=2)
    assert np.array_equal(soundfile.read(f"sfx/{names[1]}", dtype="float32")[0], second.audio)


ASSETS = [
    {"Name": "dog_bark", "Description": "a dog barks", "Type": "one-shot", "Takes": 2},
    {"Name": "../rain", "Description": "rain", "Type": "loop", "Length": 1, "Project": "Level 2"},
    {"Description": "a dog growls, one-shot", "Takes": 2, "LUFS": -30, "UCS names": "no"},
    {"Description": "a zorble hums"},
]
DELIVERY = {
    "duration_s": None,
    "lufs": -26,
    "momentary_lufs": -20,
    "broadcast": True,
    "ucs_names": True,
    "creator": "AB",
}


def test_an_asset_list_becomes_a_folder_of_the_files_that_render_writes():
    report = batch(ASSETS, Path("out"), recipes=recipe_folder(Path("own")), **DELIVERY)
    assert "give it a category" in report.errors[0]
    columns = ("file", "seed", "variation", "loop", "one_shot", "lufs", "momentary_lufs", "category")
    assert [tuple(row[name] for name in columns) for row in manifest(Path("out"))[:5]] == [
        ("ANMLDog_dog bark_AB_NONE_01.wav", "0", "1", "False", "True", "-26.0", "-20.0", "ANMLDog"),
        ("ANMLDog_dog bark_AB_NONE_02.wav", "0", "2", "False", "True", "-26.0", "-20.0", "ANMLDog"),
        ("RAIN_rain_AB_Level 2.wav", "0", "1", "True", "False", "-26.0", "-20.0", "RAIN"),
        ("0003_a_dog_growls_one_shot_01.wav", "0", "1", "False", "True", "-30.0", "", "ANMLDog"),
        ("0003_a_dog_growls_one_shot_02.wav", "0", "2", "False", "True", "-30.0", "", "ANMLDog"),
    ]
    flags = ["--one-shot", "--momentary", "-20", "--broadcast", "--creator", "AB", "--variations", "2"]
    assert main(["render", "a dog barks", "-o", "dog.wav", *flags]) == 0
    assert Path("dog_02.wav").read_bytes() == Path("out/audio/ANMLDog_dog bark_AB_NONE_02.wav").read_bytes()


@pytest.mark.parametrize("change", [{"broadcast": False}, {"peak_db": -3}, {"momentary_lufs": -30}, {"creator": "CD"}])
def test_a_second_run_keeps_the_clips_until_an_option_changes(change):
    assert [batch(ASSETS[:1], Path("out"), **DELIVERY).kept for _ in range(2)] == [0, 2]
    assert batch(ASSETS[:1], Path("out"), **DELIVERY | change).rendered == len(clips(Path("out"))) == 2


def test_a_rows_type_comes_before_the_option():
    batch([{"prompt": "rain", "type": "loop"}, {"prompt": "a dog barks"}], Path("out"), one_shot=True)
    assert [(row["loop"], row["one_shot"]) for row in manifest(Path("out"))] == [("True", "False"), ("False", "True")]
