"""Scenes built by hand, and scene files."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import pytest
from measures import RATE, bursts_s, level_db, strongest_hz

import procsynth
from procsynth import Layer, ProcsynthError, Scene, Settings, dsp
from procsynth.cli import main
from procsynth.library import Continuous, Range, recipe

STORED = Path(__file__).parent / "stored"
DOG = 'format = 1\n[[layers]]\nsource = "dog"\naction = "bark"\n'


def rendered(*layers, **options):
    return procsynth.render(Scene(layers), **options)


def test_a_layer_sounds_from_its_start_to_its_end(probes):
    clip = rendered(Layer("probe", "sustain", start_s=1.0, end_s=2.5), dry=True)
    assert [(event.start_s, event.end_s) for event in clip.events] == [(1.0, 2.5)]
    assert level_db(clip.audio[: RATE - 50]) < -90 < -20 < level_db(clip.audio[RATE : 2 * RATE])
    assert level_db(clip.audio[round(2.6 * RATE) :]) < -90


@pytest.mark.parametrize(("source", "action"), [("probe", "pip"), ("dog", "bark"), ("door", "slam")])
def test_events_start_at_the_times_given(probes, source, action):
    clip = rendered(Layer(source, action, times_s=[2.75, 0.25, 1.5]), dry=True)
    assert [event.start_s for event in clip.events] == pytest.approx([0.25, 1.5, 2.75])
    assert level_db(clip.audio[: round(0.2 * RATE)]) < level_db(clip.audio) - 30
    if source == "probe":
        assert bursts_s(clip.audio) == pytest.approx([0.25, 1.5, 2.75], abs=0.002)


def test_a_time_outside_the_clip_is_refused():
    with pytest.raises(ProcsynthError, match="is to sound at 5 s, but its time is from 0 to 4 s"):
        rendered(Layer("dog", "bark", times_s=(1, 5)), duration_s=4)


def test_a_parameter_follows_its_curve_in_time(own_recipes):
    @recipe("gizmo", "glide", rhythm=Continuous())
    def glide(take, *, hz: Annotated[dsp.Curve, Range(100, 4000, "pitch", follows=True)] = 440):
        return dsp.tone(take, take.duration_s, hz)

    audio = rendered(Layer("gizmo", "glide", params={"hz": np.array([1000, 2000, 1000])}), dry=True).audio
    assert strongest_hz(audio[RATE - 800 : RATE + 800]) == pytest.approx(1500, abs=15)
    assert strongest_hz(audio[3 * RATE - 800 : 3 * RATE + 800]) == pytest.approx(1500, abs=15)


def test_an_engine_fires_at_the_rpm_of_its_curve():
    params = {"engine": "four cylinder", "age": 0.0, "rpm": [3000] * 5 + [6000] * 5}
    audio = rendered(Layer("engine", "hold revs", params=params), dry=True).audio
    for part, firing_hz in ((audio[:RATE], 100), (audio[-RATE:], 200)):
        harmonic = strongest_hz(part) / firing_hz
        assert harmonic == pytest.approx(round(harmonic), abs=0.03) and harmonic > 0.9


def test_gain_follows_a_curve(probes):
    audio = rendered(Layer("probe", "sustain", gain_db=(0, -40)), dry=True).audio
    assert level_db(audio[RATE : RATE + 800]) - level_db(audio[3 * RATE : 3 * RATE + 800]) == pytest.approx(20, abs=0.3)


@pytest.mark.parametrize(
    "change", [{"variant": 7}, {"place": "cave"}, {"start_s": 1.0}, {"source": "cat", "action": "meow"}]
)
def test_changing_a_layer_changes_the_others_by_no_more_than_a_gain(change):
    scene = Scene((Layer("dog", "bark"), Layer("dog", "bark"), Layer("wind", "blow", role="background")))
    edited = replace(scene, layers=(replace(scene.layers[0], **change), *scene.layers[1:]))
    before, after = (list(procsynth.render(s, duration_s=2).stems.values()) for s in (scene, edited))
    assert abs(np.corrcoef(before[0], after[0])[0, 1]) < 0.9
    gain = after[1].std() / before[1].std()
    assert np.allclose(after[1], gain * before[1], atol=1e-5) and np.allclose(after[2], gain * before[2], atol=1e-5)


def test_a_saved_scene_renders_the_same_samples(tmp_path):
    clip = procsynth.render('two "small" dogs bark twice on the left, then a car revs', 7, 1.5, 44_100, stereo=True)
    clip.scene.save(tmp_path / "a.toml")
    assert Scene.load(tmp_path / "a.toml") == clip.scene
    assert np.array_equal(procsynth.render(Scene.load(tmp_path / "a.toml")).audio, clip.audio)
    assert main(["render", str(tmp_path / "a.toml"), "-o", str(tmp_path / "a.wav")]) == 0
    clip.save(tmp_path / "b.wav")
    assert (tmp_path / "a.wav").read_bytes() == (tmp_path / "b.wav").read_bytes()


def test_a_format_1_file_opens_whole(tmp_path):
    scene = Scene.load(STORED / "scene_1.toml")
    assert scene.settings == Settings(5, 3.0, 48_000, loop=True, dry=True, stereo=True, lufs=-30.0)
    assert scene.layers == (
        Layer(
            "dog",
            "bark",
            "foreground",
            {"size": 0.2},
            count=2,
            individuals=2,
            step=0,
            share=0.9,
            tempo=1.5,
            rests=0.5,
            gain_db=-3.0,
            pitch_semitones=2.0,
            muffling=0.1,
            loudspeaker=0.2,
            distance_m=8.0,
            motion="approach",
            place="cave",
            wait_s=0.25,
        ),
        Layer("door", "knock", start_s=0.5, end_s=2.5, times_s=(0.5, 1.0), pan=-0.5, variant=3),
        Layer("engine", "hold revs", "background", {"engine": "v8", "rpm": (900, 4000)}, gain_db=(0, -6), pan=(-1, 1)),
    )
    scene.save(tmp_path / "again.toml")
    assert Scene.load(tmp_path / "again.toml") == scene
    assert procsynth.render(scene).audio.shape == (144_000, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it_is_the_same_scene(tmp_path, encoding):
    (tmp_path / "a.toml").write_text(f'prompt = "a café"\n{DOG}', encoding=encoding, newline="\r\n")
    assert Scene.load(tmp_path / "a.toml") == Scene((Layer("dog", "bark"),), "a café")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DOG + "gain = 3", "layer 1 has no key 'gain'.*did you mean 'gain_db'"),
        (DOG + "size = 0.3", r"no key 'size'.*\[layers.params\]"),
        (DOG + "[layers.params]\nsise = 0.3", "no parameter 'sise'; did you mean 'size'"),
        (DOG + "[layers.params]\nsize = [0, 2]", "but can be 0 to 1"),
        (DOG + "[layers.params]\nsize = {a = 1}", "size is {'a': 1}"),
        (DOG + "params = 3", "params must pair"),
        (DOG + "[settings]\nduration = 3", "no key 'duration'; did you mean 'duration_s'"),
        (DOG + '[settings]\nstereo = "no"', "stereo must be true or false"),
        (DOG + 'place = "cavv"', "did you mean 'cave'"),
        (DOG + 'count = "3"', "count must be a whole number"),
        (DOG + "count = true", "count must be a whole number"),
        (DOG + "gain_db = nan", "gain_db must be a number"),
        (DOG + "gain_db = []", "gain_db must be a number"),
        (DOG + "times_s = 1.0", "times_s must be a list"),
        (DOG + "start_s = 2\nend_s = 1", "end_s must come after"),
        (DOG + "gain_db = 0,5", "line 5"),
        (DOG + "gain_db = __import__('os')", "line 5"),
        (DOG.replace('"bark"', '"barks"'), "did you mean 'bark'"),
        (DOG.replace('action = "bark"', ""), "needs the key 'action'"),
        (DOG.replace("[[layers]]", "[layers]"), "double brackets"),
        (DOG.replace("layers", "layer"), "did you mean 'layers'"),
        (DOG.replace("format = 1", "format = 3"), "upgrade"),
        (DOG.replace("format = 1", ""), "format = 2"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, text, cause):
    (tmp_path / "a.toml").write_text(text + "\n")
    with pytest.raises(ProcsynthError, match=cause):
        procsynth.render(Scene.load(tmp_path / "a.toml"))
