"""Spans, keyframes, names and stated levels, each checked in the audio."""

import pickle
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import pytest
from measures import band_db, bursts_s, level_db, powers, strongest_hz

import procsynth
from procsynth import Layer, ProcsynthError, ProcsynthWarning, Scene, dsp
from procsynth.library import Continuous, Effort, Once, Range, Size, Steady, recipe
from procsynth.library.lengths import clip_s, needed_s
from procsynth.library.loading import library
from procsynth.scene import Keyframes, scene_text

RATE = 32_000
SPANS_S = ((0.413, 1.9), (2.6, 5.2))
RAIN = Layer("rain", "fall", role="background")


def render(*layers, **settings):
    return procsynth.render(Scene(layers), **{"dry": True, "seed": 1} | settings)


def during(audio, start_s, end_s):
    return audio[round(start_s * RATE) : round(end_s * RATE)]


def heard_s(audio, within_db=35):
    return np.flatnonzero(np.abs(audio) > np.abs(audio).max() * 10 ** (-within_db / 20)) / RATE


@pytest.fixture
def instruments(own_recipes):
    """A user's recipes, which know nothing of curves and give every take the same level."""

    @recipe("probe", "whine", rhythm=Continuous())
    def whine(take, *, size: Size = 0.5, effort: Effort = 0.5):
        hz = dsp.blend(size, 800, 400)
        return sum(dsp.tone(take, take.duration_s, hz * number) / number for number in (1, 2, 3))

    @recipe("probe", "sing", rhythm=Once())
    def sing(take, *, pitch_hz: Annotated[float, Range(100, 4000, "its pitch", unit="Hz")] = 500):
        return dsp.tone(take, take.duration_s, pitch_hz)

    @recipe("probe", "ping", rhythm=Steady(rate_hz=(2, 2), jitter=0))
    def ping(take, *, size: Size = 0.5, effort: Effort = 0.5):
        while True:
            yield dsp.tone(take, 0.1, dsp.blend(size, 2000, 500)) * dsp.envelope(take, 0.1, attack_s=0.002)

    @recipe("probe", "hiss", rhythm=Continuous())
    def hiss(take):
        return dsp.white(take, take.duration_s)


@pytest.mark.parametrize(
    "prompt",
    ["rain", "a dog barks", "a clock ticks", "a cow moos", "a door slams", "an alarm beeps", "a car passes"],
)
def test_a_sound_starts_on_its_spans_and_fills_them(prompt):
    (parsed,) = procsynth.parse(prompt).layers
    clip = render(Layer(parsed.source, parsed.action, spans_s=SPANS_S), duration_s=6)
    for start_s, end_s in SPANS_S:
        within_s = heard_s(during(clip.audio, start_s - 0.1, end_s + 0.1), 50) + start_s - 0.1
        assert abs(within_s[0] - start_s) < 0.005
        assert (start_s + end_s) / 2 < within_s[-1] < end_s + 0.02  # the next tick may fall just outside
        assert any(event.start_s == pytest.approx(start_s) for event in clip.events)
    assert all(any(a <= e.start_s and e.end_s <= b + 1e-9 for a, b in SPANS_S) for e in clip.events)
    assert np.abs(during(clip.audio, 2.0, 2.59)).max() < 1e-4


@pytest.mark.parametrize("source, action", [("dog", "bark"), ("door", "slam"), ("rain", "fall")])
def test_a_count_is_for_each_span(source, action):
    events = render(Layer(source, action, spans_s=SPANS_S, count=3), duration_s=6).events
    assert [sum(a <= event.start_s < b for event in events) for a, b in SPANS_S] == [3, 3]


def test_a_group_and_a_tied_part_keep_to_the_spans():
    dogs, part = Layer("dog", "bark", spans_s=SPANS_S, individuals=3), Layer("door", "slam", lag_s=0.1)
    events = render(dogs, part, duration_s=6, stereo=True).events
    assert {(event.layer, event.individual) for event in events} == {(0, 0), (0, 1), (0, 2), (1, 0)}
    assert all(any(a <= e.start_s and e.end_s <= b + 1e-9 for a, b in SPANS_S) for e in events)


@pytest.mark.parametrize("time", [{"start_s": 1.234}, {"times_s": [1.234]}])
@pytest.mark.parametrize("source, action", [("cow", "moo"), ("door", "open"), ("rain", "fall")])
def test_a_stated_time_is_audible_within_5_ms(source, action, time):
    assert abs(heard_s(render(Layer(source, action, **time), dry=False).stems[f"{source}_{action}"])[0] - 1.234) < 0.005


def test_a_moving_sound_is_heard_at_its_stated_times(instruments):
    clip = render(Layer("probe", "ping", times_s=[0.5, 2, 3.5], motion="approach", distance_m=20))
    assert bursts_s(clip.audio, within_db=35) == pytest.approx([0.5, 2, 3.5], abs=0.005)
    assert [event.start_s for event in clip.events] == [0.5, 2, 3.5]


def test_a_span_past_the_end_is_named():
    with pytest.raises(ProcsynthError, match=r"'late' .* at 5 s"):
        render(Layer("dog", "bark", name="late", spans_s=[(5, 6)]), duration_s=4)
    with pytest.warns(ProcsynthWarning, match="until 6 s, but the clip ends at 4"):
        render(Layer("dog", "bark", spans_s=[(3, 6)]), duration_s=4)


def test_keyframes_count_from_the_start_of_the_clip(instruments):
    layer = Layer("probe", "hiss", start_s=1, gain_db={2: 0, 2.5: -20}, pan={3: -1, 3.1: 1})
    left, right = render(layer, stereo=True, duration_s=4).audio.T
    assert level_db(during(left, 1.1, 2)) - level_db(during(left, 2.5, 2.95)) == pytest.approx(20, abs=0.3)
    assert level_db(during(right, 1.1, 2.95)) < -90 and level_db(during(left, 3.2, 4)) < -90


@pytest.mark.parametrize("action", ["whine", "sing", "ping"])
def test_pitch_follows_its_keyframes(instruments, action):
    audio = render(Layer("probe", action, start_s=0.5, pitch_semitones={1.5: 0, 2.4: 7}), duration_s=4).audio
    ratio = strongest_hz(during(audio, 2.45, 3.9)) / strongest_hz(during(audio, 0.5, 1.45))
    assert 12 * np.log2(ratio) == pytest.approx(7, abs=0.05)


def test_muffling_and_distance_follow_their_keyframes(instruments):
    def changes_db(**curve):
        audio = render(Layer("probe", "hiss", **curve), duration_s=3).audio
        bands = ((60, 160), (7000, 9000))
        return [band_db(during(audio, 2, 3), *hz) - band_db(during(audio, 0, 1), *hz) for hz in bands]

    bass_db, treble_db = changes_db(muffling={1.4: 0, 1.5: 1})
    assert abs(bass_db) < 3 and treble_db < -40
    bass_db, treble_db = changes_db(distance_m={1: 5, 2: 100})
    assert bass_db == pytest.approx(-26, abs=2) and treble_db == pytest.approx(-36, abs=3)  # 1/r, and the air


def test_tempo_follows_its_keyframes(instruments):
    events = render(Layer("probe", "ping", start_s=0, tempo={1.9: 1, 2: 2}), duration_s=4).events
    assert np.diff([event.start_s for event in events]) == pytest.approx([0.5] * 4 + [0.25] * 7, abs=0.002)


def test_each_event_reads_the_curves_at_its_time(instruments):
    audio = render(Layer("probe", "ping", times_s=[0, 1, 2], params={"size": {0: 0, 2: 1}})).audio
    assert [strongest_hz(during(audio, s, s + 0.1)) for s in range(3)] == pytest.approx([2000, 1000, 500], rel=0.01)
    audio = render(Layer("probe", "ping", times_s=[0.5, 2], params={"effort": {1: 1, 2: 0.5}})).audio
    assert level_db(during(audio, 0.5, 0.6)) - level_db(during(audio, 2, 2.1)) == pytest.approx(10, abs=0.1)


def test_a_texture_glides_along_a_curve_that_its_recipe_knows_nothing_of(instruments):
    audio = render(Layer("probe", "whine", params={"size": [0, 1]})).audio
    times_s = np.arange(0.2, 3.8, 0.13)
    found_hz = [strongest_hz(during(audio, time_s - 0.04, time_s + 0.04)) for time_s in times_s]
    assert found_hz == pytest.approx(800 * 0.5 ** (times_s / 4), rel=0.01)


def test_a_textures_level_follows_its_effort_with_no_dips_at_the_joins(instruments):
    levels_db = 10 * np.log10(powers(render(Layer("probe", "whine", params={"effort": [0, 1]})).audio, 0.05))[1:-1]
    assert levels_db - levels_db[0] == pytest.approx(np.arange(len(levels_db)) * 20 / 80, abs=0.7)


def test_a_long_action_follows_a_curve(instruments):
    audio = render(Layer("probe", "sing", start_s=0, params={"pitch_hz": {1.9: 300, 2: 600}})).audio
    assert [strongest_hz(during(audio, s, s + 1)) for s in (0.5, 2.5)] == pytest.approx([300, 600], rel=0.01)


def test_engine_loops_come_at_their_true_relative_levels():
    idling, racing = (
        render(Layer("car", "hold revs", params={"rpm": rpm}, true_level=True), loop=True, duration_s=1)
        for rpm in (1000, 6000)
    )
    assert 15 < level_db(racing.audio) - level_db(idling.audio) < 26
    assert racing.turned_down_db == 0


def test_a_backgrounds_true_level_falls_with_its_distance():
    def rain_db(distance_m):
        stems = render(Layer("dog", "bark"), replace(RAIN, distance_m=distance_m, true_level=True)).stems
        return level_db(stems["rain_fall"]) - level_db(stems["dog_bark"])

    assert rain_db(10) - rain_db(40) == pytest.approx(12, abs=1.5)


def test_a_gain_that_the_ceiling_takes_back_is_reported():
    plain, loud = (render(Layer("dog", "bark", gain_db=gain_db), RAIN) for gain_db in (0, 20))
    louder_db = level_db(loud.stems["dog_bark"]) - level_db(plain.stems["dog_bark"])
    assert plain.turned_down_db == 0 and louder_db + loud.turned_down_db == pytest.approx(20, abs=0.02)


CUES = (
    Layer("door", "slam", name="front door", times_s=[1.0]),
    Layer("dog", "bark", name="dog", spans_s=[(1.5, 3)]),
    Layer("car", "pass", name="taxi", start_s=0.5),
    Layer("rain", "fall", role="background", name="rain", spans_s=[(0, 2)]),
    Layer("wind", "blow", role="background", name="wind", end_s=3),
)


@pytest.mark.parametrize(
    "layers, prompt, duration_s",
    [
        ((Layer("gun", "shoot", name="front door", times_s=[1.0]), *CUES[1:]), "other words", 8),
        ((Layer("door", "slam", name="back door", times_s=[0.2]), *reversed(CUES)), "", 8),
        ((replace(CUES[0], times_s=[35.0]), *CUES[1:]), "", 40),
    ],
    ids=["reworded", "added", "moved"],
)
def test_editing_one_cue_leaves_the_others_bit_for_bit(layers, prompt, duration_s):
    before = procsynth.render(Scene(CUES), duration_s=8)
    after = procsynth.render(Scene(layers, prompt), duration_s=duration_s)
    for cue in (cue for cue in CUES if cue in layers):
        assert before.stems[cue.name].any()
        assert np.array_equal(before.stems[cue.name], after.stems[cue.name][: 8 * RATE]), cue.name
    assert np.allclose(sum(after.stems.values()), after.audio, atol=1e-6)


def test_a_moved_cue_is_only_shifted_and_a_long_clip_keeps_its_passages_alone():
    early, late = (procsynth.render(Scene([replace(CUES[0], times_s=[s])]), duration_s=s + 8) for s in (1, 60))
    (first, audio), (later, moved) = early.sounding_part("front door"), late.sounding_part("front door")
    assert later - first == 59 * RATE and np.array_equal(audio, moved)
    assert len(pickle.dumps(late.stems)) < 1.2 * late.stems["floor"].nbytes


def test_names_name_stems_and_events_and_are_safe_as_files():
    names = ["Tür 1", "../a/b", "floor", "tür 1", "CON"]
    clip = render(*(Layer("door", "slam", name=name, times_s=[0.5]) for name in names), dry=False)
    assert list(clip.stems) == ["Tür 1", "_a_b", "floor_2", "tür 1_2", "CON_", "floor"]
    assert [event.name for event in clip.events] == names


@pytest.mark.parametrize("wanted_db", [-6, 12])
def test_a_layer_stands_as_far_over_the_background_as_it_says(instruments, wanted_db):
    behind = Layer("probe", "hiss", role="background", gain_db={1: 0, 1.5: -15})
    clip = render(Layer("probe", "hiss", spans_s=[(2, 3)], over_background_db=wanted_db), behind)
    own, background = (level_db(during(stem, 2, 3)) for stem in clip.stems.values())
    assert own - background == pytest.approx(wanted_db, abs=0.2)
    assert [event.over_background_db for event in clip.events] == [None, pytest.approx(wanted_db, abs=0.02)]


def test_a_level_over_no_background_is_reported():
    with pytest.warns(ProcsynthWarning, match="no background sounds under dog bark"):
        assert render(Layer("dog", "bark", over_background_db=6)).events[0].over_background_db is None


def test_sounds_say_how_long_they_need():
    slam, barks = Layer("door", "slam"), Layer("dog", "bark", count=8)
    assert needed_s(library(), slam) < 1.5 < needed_s(library(), barks) < 12
    steps = [replace(layer, step=step) for step, layer in enumerate((slam, barks, Layer("man", "walk")))]
    assert clip_s(library(), steps) == pytest.approx(sum(needed_s(library(), layer) for layer in steps))


def test_a_timeline_with_no_duration_is_long_enough(tmp_path):
    Scene([Layer("door", "slam", times_s=[9]), Layer("dog", "bark", spans_s=[(1, 2)])]).save(tmp_path / "a.toml")
    clip = procsynth.render(Scene.load(tmp_path / "a.toml"), dry=True)
    assert 9.3 < clip.scene.settings.duration_s == len(clip.audio) / RATE < 12
    assert np.abs(clip.audio[-RATE // 10 :]).max() < 0.01


def test_a_one_shot_keeps_to_its_spans_and_curves(instruments):
    audio = render(Layer("probe", "whine", spans_s=[(0, 1)], pitch_semitones=[0, 0, 5, 5]), one_shot=True).audio
    assert len(audio) / RATE == pytest.approx(1, abs=0.05)
    ratio = strongest_hz(during(audio, 0.7, 0.95)) / strongest_hz(during(audio, 0, 0.3))
    assert 12 * np.log2(ratio) == pytest.approx(5, abs=0.1)


@pytest.mark.parametrize(
    "new",
    [
        {"name": 'a "b"'},
        {"spans_s": SPANS_S},
        {"gain_db": Keyframes({2.5: 0, 0: -60})},
        {"params": {"size": [[0, 0], [3, 1]]}},
        {"muffling": [0, 1]},
        {"over_background_db": 6, "true_level": True},
    ],
)
def test_a_file_holds_what_is_new_and_says_so(tmp_path, new):
    scene = Scene([Layer("dog", "bark", **new)])
    scene.save(tmp_path / "a.toml")
    assert Scene.load(tmp_path / "a.toml") == scene == pickle.loads(pickle.dumps(scene))
    assert "\nformat = 2\n" in scene_text(scene)


@pytest.mark.filterwarnings("ignore:.*for the sake of")
def test_a_file_of_the_first_release_renders_and_is_written_back_as_it_was():
    path = Path(__file__).parent / "stored" / "scene_1_every_field.toml"
    clip = procsynth.render(Scene.load(path))
    assert scene_text(clip.scene) == path.read_text(encoding="utf-8")
    assert clip.audio.shape == (2 * RATE, 2)
    assert [event.start_s for event in clip.events if event.layer == 0] == pytest.approx([0.5, 0.8, 1.1])


def test_only_a_stated_seed_is_saved():
    scene = Scene([Layer("door", "slam")])
    assert "seed" not in scene_text(scene) and "seed = 0" in scene_text(procsynth.render(scene, dry=True).scene)


def test_a_scene_with_nothing_new_is_written_in_format_1():
    layer = Layer("car", "hold revs", params={"rpm": [900, 3000]}, gain_db=[0, -6], start_s=1, pan=0.5)
    assert "\nformat = 1\n" in scene_text(Scene([layer, RAIN]))


@pytest.mark.parametrize(
    "fields, cause",
    [
        ({"spans_s": [1, 2]}, "starts and ends"),
        ({"spans_s": [[2, 1]]}, "must end after it starts"),
        ({"spans_s": [[0, 2], [1, 3]]}, "overlap at 1 s"),
        ({"spans_s": [[0, 2]], "start_s": 1}, "can have no start_s"),
        ({"gain_db": [[1, 0], [1, -6]]}, "gain_db: two keyframes are at 1 s"),
        ({"gain_db": [[1, 0], 3]}, "pair seconds with values"),
        ({"pan": {0: 0, 1: 2}}, "pan must be a number from -1 to 1"),
        ({"params": {"size": {0: 0, 1: 2}}}, "but can be 0 to 1"),
        ({"name": " "}, "name must be text"),
        ({"name": "rain"}, "2 layers are called 'rain'"),
        ({"role": "background", "over_background_db": 3}, "is for a foreground"),
    ],
)
def test_a_mistake_is_named(fields, cause):
    with warnings.catch_warnings(action="error"), pytest.raises(ProcsynthError, match=cause):
        render(Layer("dog", "bark", **fields), CUES[3])
