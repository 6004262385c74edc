"""Stereo, loudness, loops, file formats, and the files that go beside a clip."""

import csv
import json
from pathlib import Path

import numpy as np
import pyloudnorm
import pytest
import soundfile
from measures import RATE, level_db

import procsynth
from procsynth import Layer, ProcsynthError, ProcsynthWarning, Scene
from procsynth.cli import main

DOG = "a small dog barks twice with rain in the background"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def right_over_left_db(audio):
    return level_db(audio[:, 1]) - level_db(audio[:, 0])


def written():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file() and ".procsynth" not in str(path))


def test_stereo_has_positions_a_wide_background_and_the_same_events():
    prompt = "a dog barks on the left with rain in the background"
    clip = procsynth.render(prompt, stereo=True)
    assert clip.audio.shape == (128_000, 2) and clip.audio.dtype == np.float32
    assert np.allclose(sum(clip.stems.values()), clip.audio, atol=1e-6)
    assert right_over_left_db(clip.stems["dog_bark"]) < -4
    assert abs(right_over_left_db(clip.stems["rain_fall"])) < 2
    assert np.corrcoef(clip.stems["rain_fall"].T)[0, 1] < 0.6
    with pytest.warns(ProcsynthWarning, match="only in stereo"):
        assert procsynth.render(prompt).events == clip.events


def test_a_passing_sound_crosses_from_one_side_to_the_other():
    audio = procsynth.render("a car passes", stereo=True, dry=True).audio
    assert right_over_left_db(audio[:RATE]) * right_over_left_db(audio[-RATE:]) < -36


@pytest.mark.parametrize("stereo", [False, True])
@pytest.mark.parametrize(("prompt", "lufs"), [("rain", -23), (DOG, -50), ("a siren", -12)])
def test_a_loudness_target_is_met(prompt, lufs, stereo):
    audio = procsynth.render(prompt, lufs=lufs, stereo=stereo, sample_rate=48_000, duration_s=2).audio
    assert pyloudnorm.Meter(48_000).integrated_loudness(audio) == pytest.approx(lufs, abs=0.1)


def test_a_target_that_would_clip_is_limited_and_reported():
    with pytest.warns(ProcsynthWarning) as caught:
        clip = procsynth.render("a clock ticks", lufs=-5, duration_s=1)
    assert ["peaks were turned down" in str(caught[0].message), "the loudness is" in str(caught[1].message)] == [
        True
    ] * 2
    assert np.abs(clip.audio).max() < 0.9
    assert np.allclose(sum(clip.stems.values()), clip.audio, atol=1e-6)


def test_a_clip_shorter_than_the_meters_window_reaches_its_target():
    audio = procsynth.render("a waterfall", lufs=-30, duration_s=0.1).audio
    assert pyloudnorm.Meter(RATE).integrated_loudness(np.tile(audio, 10)) == pytest.approx(-30, abs=0.3)


@pytest.mark.parametrize("prompt", ["rain", "a fridge hums", "an engine idles", "a probe sustains"])
def test_a_stereo_loop_has_no_click_or_dip(probes, prompt):
    for seed, duration_s in enumerate((2, 2.0005, 2.3)):
        audio = procsynth.render(prompt, seed, duration_s, 44_100, loop=True, stereo=True).audio
        for channel in audio.T:
            turned = np.roll(channel, 22_050)
            assert abs(np.diff(turned, 2)[22_046:22_052]).max() <= np.percentile(abs(np.diff(turned, 2)), 99.99)
            levels_db = [level_db(part) for part in np.split(turned[:44_100], 10)]
            assert min(levels_db) > level_db(channel) - 4


@pytest.mark.parametrize(
    ("name", "bits", "subtype", "error"),
    [
        ("a.wav", 16, "PCM_16", 1e-4),
        ("a.WAV", 24, "PCM_24", 1e-6),
        ("a.wav", 32, "FLOAT", 0),
        ("a.flac", None, "PCM_24", 1e-6),
        ("a.flac", 16, "PCM_16", 1e-4),
        ("a.ogg", None, "VORBIS", 0.05),
    ],
)
def test_each_format_holds_the_clip_and_its_tags_the_same_every_time(name, bits, subtype, error):
    prompt = "a dog barks, data PEAK é 🐕"
    clip = procsynth.render(Scene((Layer("dog", "bark"),), prompt), seed=12, duration_s=1, stereo=True)
    clip.save(name, bits)
    clip.save(f"again/{name}", bits)
    with soundfile.SoundFile(name) as file:
        assert (file.subtype, file.samplerate, file.title) == (subtype, RATE, prompt)
        assert file.comment == f"procsynth {procsynth.__version__}, seed 12"
        assert np.std(file.read(dtype="float32") - clip.audio) <= error
    assert Path(name).read_bytes() == Path("again", name).read_bytes()


def test_the_longest_prompt_fits_in_a_tag():
    procsynth.render(Scene((Layer("dog", "bark"),), "a" * 2000), duration_s=0.1).save("a.wav")
    procsynth.render(Scene((Layer("dog", "bark"),), "🐕\0\ud800" * 600), duration_s=0.1).save("b.wav")
    assert soundfile.SoundFile("a.wav").title == "a" * 2000
    assert soundfile.SoundFile("b.wav").title.startswith("🐕")


@pytest.mark.parametrize(("name", "bits"), [("a.flac", 32), ("a.ogg", 16), ("a.wav", 8)])
def test_bits_that_a_format_lacks_are_refused(name, bits):
    with pytest.raises(ProcsynthError, match=f"so {bits} cannot be used"):
        procsynth.render("rain", duration_s=0.1).save(name, bits)


def test_render_writes_variations_with_all_that_goes_beside_them():
    extras = ["--stems", "--labels", "--captions", "--scenes", "--plot"]
    assert main(["render", DOG, "-o", "dog.wav", "--variations", "2", "--seed", "4", *extras]) == 0
    assert [name for name in written() if "_01" not in name] == [
        "dog.captions.json",
        "dog.labels.json",
        "dog.labels.tsv",
        "dog_02.labels.txt",
        "dog_02.plot.png",
        "dog_02.scene.toml",
        "dog_02.stems/dog_bark.wav",
        "dog_02.stems/floor.wav",
        "dog_02.stems/rain_fall.wav",
        "dog_02.wav",
    ]
    clip = procsynth.render(DOG, seed=5)
    assert np.array_equal(soundfile.read("dog_02.wav", dtype="float32")[0], clip.audio)
    assert np.allclose(sum(soundfile.read(path)[0] for path in Path("dog_02.stems").iterdir()), clip.audio, atol=1e-6)
    assert Scene.load("dog_02.scene.toml") == clip.scene
    assert Path("dog_02.plot.png").read_bytes().startswith(b"\x89PNG")
    caption = json.loads(Path("dog.captions.json").read_text())["dog_02"]
    assert caption == "A small dog barks twice, while rain falls in the background."

    times_ms = [(round(1000 * event.start_s), round(1000 * event.end_s)) for event in clip.events]
    expected = list(zip(["rain_fall", "dog_bark", "dog_bark"], times_ms, strict=True))
    as_json = json.loads(Path("dog.labels.json").read_text())["dog_02.wav"]
    assert [(event["category"], (event["s_time"], event["e_time"])) for event in as_json] == expected
    rows = [[f"{start / 1000:.3f}", f"{end / 1000:.3f}", name] for name, (start, end) in expected]
    assert [line.split("\t") for line in Path("dog_02.labels.txt").read_text().splitlines()] == rows
    table = list(csv.reader(Path("dog.labels.tsv").read_text().splitlines(), delimiter="\t"))
    assert table[0] == ["filename", "onset", "offset", "event_label"]
    assert table[-3:] == [["dog_02.wav", *row] for row in rows]


def test_python_writes_the_same_stems_and_labels_as_the_command():
    main(["render", DOG, "-o", "a.flac", "--stems", "--labels", "--duration", "1"])
    clip = procsynth.render(DOG, duration_s=1)
    clip.save_stems("b.stems", "flac")
    for ending in ("tsv", "json", "txt"):
        clip.save_labels(f"b.labels.{ending}", "a.flac")
    for name in ("stems/dog_bark.flac", "labels.tsv", "labels.json", "labels.txt"):
        assert Path(f"a.{name}").read_bytes() == Path(f"b.{name}").read_bytes()


def test_render_replaces_its_own_files_but_no_one_elses(capsys):
    soundfile.write("mine.wav", np.zeros(10), RATE)
    assert main(["render", "rain", "-o", "mine.wav", "--duration", "0.2"]) == 1
    assert "--force" in capsys.readouterr().err and soundfile.info("mine.wav").frames == 10
    extras = ["-o", "mine.wav", "--duration", "0.2", "--stems", "--scenes"]
    assert main(["render", "rain", *extras, "--force"]) == 0
    assert main(["render", "a dog", *extras]) == 0
    assert written() == ["mine.scene.toml", "mine.stems/dog_bark.wav", "mine.stems/floor.wav", "mine.wav"]

    edited = Path("mine.scene.toml").read_text() + "gain_db = -3\n"
    Path("mine.scene.toml").write_text(edited)
    assert main(["render", "a dog", *extras]) == 1
    assert Path("mine.scene.toml").read_text() == edited


def test_the_player_and_the_plot_show_a_prompt_as_text():
    clip = procsynth.render(Scene((Layer("dog", "bark"),), "<script>$\\oops{$ 犬"), duration_s=0.2)
    assert "&lt;script&gt;" in clip._repr_html_() and '<audio controls src="data:audio/wav' in clip._repr_html_()
    assert clip.plot("a.png").axes[0].get_title() == clip.scene.prompt
