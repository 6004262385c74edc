"""One event or whole action, from its first sound until it has died away."""

import warnings
from itertools import combinations

import numpy as np
import pytest
from measures import RATE, level_db
from scipy.signal import correlate

import procsynth
from procsynth import Layer, ProcsynthError, Scene, Settings, dsp
from procsynth.library import Continuous, Once, Spaced, recipe
from procsynth.library.loading import library


@pytest.fixture
def known(own_recipes):
    """Sounds whose course is known exactly."""

    def ringing(take, length_s, hz):
        seconds = np.arange(take.samples(length_s)) / take.sample_rate
        return np.sin(2 * np.pi * hz * seconds) * 10 ** (-3 * seconds / 7)  # 60 dB in 7 s

    @recipe("probe", "toll", rhythm=Once(), places=["direct"])
    def toll(take):
        return ringing(take, min(take.duration_s, 8), 500)

    @recipe("probe", "run", rhythm=Once(), places=["direct"])
    def run(take):
        return dsp.fade(take, dsp.tone(take, take.duration_s, 500), out_s=0.02)

    @recipe("probe", "rise", rhythm=Once(), places=["direct"])
    def rise(take):
        return ringing(take, take.duration_s, 500)[::-1]

    @recipe("probe", "sustain", rhythm=Continuous(), places=["direct"], category="TEST")
    def sustain(take):
        return dsp.tone(take, take.duration_s, 1000)

    @recipe("probe", "pip", rhythm=Spaced((0.3, 0.3)), places=["direct"])
    def pip(take):
        hz = take.between(500, 4000)  # the individual
        while True:
            yield dsp.join(dsp.silence(take, 0.2), dsp.fade(take, dsp.tone(take, 0.2, hz)))


def shot(*layers, **settings):
    layers = [Layer("probe", layer) if isinstance(layer, str) else layer for layer in layers]
    return procsynth.render(Scene(layers), one_shot=True, **settings)


def length_s(clip):
    return len(clip.audio) / clip.sample_rate


def pitch_hz(clip):
    return np.abs(np.fft.rfft(clip.audio, 8 * RATE)).argmax() / 8


def likeness(one, other):
    return np.abs(correlate(one, other, method="fft")).max() / np.linalg.norm(one) / np.linalg.norm(other)


@pytest.mark.sweep
@pytest.mark.parametrize("recipe", list(library()), ids=lambda recipe: recipe.label.replace(" ", "_"))
def test_every_recipe_is_one_event_that_starts_at_once_and_dies_away(recipe):
    clip = shot(Layer(recipe.source, recipe.action), variation=2)
    size, peak = np.abs(clip.audio), np.abs(clip.audio).max()
    assert len(clip.events) == len(clip.stems) == 1
    assert size[: RATE // 200].max() > 0.03 * peak
    assert size[-8:].max() < 0.01 * peak and size[-RATE // 50 :].max() > 0.0009 * peak


def test_a_long_ring_is_not_cut_unless_a_duration_is_stated(known):
    assert length_s(shot("toll")) == pytest.approx(7, abs=0.05)
    for stated_s in (1, 4):
        audio = shot("toll", duration_s=stated_s).audio
        assert len(audio) <= stated_s * RATE < len(audio) + RATE // 10
        assert level_db(audio[-RATE // 100 :]) < level_db(audio[: RATE // 100]) - 30
    assert length_s(shot("pip", duration_s=3)) == pytest.approx(0.2, abs=0.07)


def test_what_would_run_on_is_faded_out_but_a_climax_is_not(known):
    motor, riser = shot("run").audio, shot("rise").audio
    assert len(motor) == pytest.approx(4 * RATE, rel=0.02)
    assert level_db(motor[-RATE // 5 :]) < level_db(motor[:RATE]) - 15
    assert np.abs(riser).argmax() > len(riser) - RATE // 10


@pytest.mark.parametrize(("sample_rate", "variation"), [(32_000, 1), (96_000, 3)])
def test_a_test_tone_stays_exact(known, sample_rate, variation):
    audio = shot("sustain", duration_s=1.5, sample_rate=sample_rate, variation=variation).audio
    assert len(audio) == 1.5 * sample_rate
    steady = audio[sample_rate // 10 : -sample_rate // 10]
    power = np.abs(np.fft.rfft(steady)) ** 2
    assert power.argmax() == 1300 and power.max() > (1 - 1e-7) * power.sum()


def test_a_sweep_keeps_its_level_to_the_end_and_a_drone_does_not():
    sweep, drone = (
        shot(Layer(*names), duration_s=2).audio for names in (("test tone", "sweep"), ("dark drone", "hum"))
    )
    assert level_db(sweep[-RATE // 10 : -RATE // 20]) == pytest.approx(level_db(sweep[RATE // 2 : RATE]), abs=0.5)
    assert level_db(drone[-RATE // 10 :]) < level_db(drone) - 10


def test_a_stated_duration_leaves_a_climax_and_a_test_noise_whole(known):
    assert np.abs(shot("rise", duration_s=2).audio).argmax() > 1.9 * RATE
    noise = shot(Layer("test noise", "hiss"), duration_s=2).audio
    assert level_db(noise[-RATE // 4 :]) == pytest.approx(level_db(noise), abs=1.5)


def test_a_texture_is_a_burst_of_two_seconds_or_as_long_as_the_events_over_it():
    assert length_s(procsynth.render("rain", one_shot=True, dry=True)) == pytest.approx(2, abs=0.1)
    bell, rain = sorted(procsynth.render("a church bell tolls with rain", one_shot=True).events, key=lambda e: e.layer)
    assert rain.end_s == pytest.approx(bell.end_s, abs=0.2) and bell.end_s > 2.5


def test_a_stated_count_keeps_its_rhythm_and_is_drawn_closer_only_to_fit(known):
    starts_s = [event.start_s for event in shot(Layer("probe", "pip", count=3)).events]
    assert starts_s == pytest.approx([0, 0.7, 1.4], abs=0.02)
    starts_s = [event.start_s for event in shot(Layer("probe", "pip", count=4), duration_s=1).events]
    assert starts_s == pytest.approx([0, 0.25, 0.5, 0.75], abs=0.02)


def test_steps_follow_at_once_and_a_tied_layer_keeps_its_lag(known):
    first, second = Layer("probe", "pip", step=0, wait_s=1), Layer("probe", "pip", step=1)
    clip = shot(first, second, Layer("probe", "pip", lag_s=0.5), stereo=True)
    assert [event.start_s for event in clip.events] == pytest.approx([0, 0.2, 0.7], abs=0.02)
    assert np.allclose(sum(clip.stems.values()), clip.audio, atol=1e-6)
    timed = shot(Layer("probe", "pip", times_s=[1, 1.5]), Layer("probe", "toll", start_s=2, length_s=0.5))
    assert [event.start_s for event in timed.events] == pytest.approx([0, 0.5, 1], abs=0.02)
    assert length_s(timed) == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize("prompt", ["a car passes", "a horse gallops past, one-shot"])
def test_a_pass_by_comes_from_far_off_and_goes(prompt):
    levels_db = [level_db(part) for part in np.array_split(procsynth.render(prompt, one_shot=True).audio, 9)]
    assert max(levels_db[0], levels_db[-1]) < max(levels_db) - 12


def test_variations_are_one_individual_where_seeds_are_not(known):
    takes_hz = [pitch_hz(shot("pip", variation=number)) for number in range(1, 21)]
    assert max(takes_hz) / min(takes_hz) < 2 ** (1.2 / 12) and len(set(takes_hz)) == 20
    assert np.ptp([pitch_hz(shot("pip", seed=seed)) for seed in range(4)]) > 500


@pytest.mark.parametrize("prompt", ["a footstep on wood", "a door slams", "a dog barks", "a beep", "steam hisses"])
def test_variations_differ(prompt):
    takes = [procsynth.render(prompt, one_shot=True, variation=number).audio for number in (1, 2, 3, 17)]
    assert max(likeness(*pair) for pair in combinations(takes, 2)) < 0.9


@pytest.mark.parametrize(
    ("prompt", "one_shot", "count"),
    [
        ("door slam, one-shot", True, 1),
        ("OneShot_Door_Slam.wav", True, 1),
        ("footsteps, one-shots", True, None),
        ("three knocks, one-shot", True, 3),
        ("gunshot one-shot", True, 1),
        ("a pistol fires one shot", False, 1),
        ("rain, not a one-shot", False, None),
    ],
)
def test_the_words_ask_for_one(prompt, one_shot, count):
    scene = procsynth.parse(prompt, strict=True)
    assert (scene.settings.one_shot, scene.layers[0].count) == (one_shot, count)


def test_a_clip_is_a_loop_or_a_one_shot_and_the_later_wish_wins():
    with pytest.raises(ProcsynthError, match="cannot be both"):
        procsynth.render("rain", loop=True, one_shot=True)
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert procsynth.parse("rain loop, one-shot").settings == Settings(loop=True)
    assert "cannot be both" in str(caught[0].message)
    assert not procsynth.render("rain loop", one_shot=True).scene.settings.loop
    assert not procsynth.render("a click, one-shot", loop=True).scene.settings.one_shot
    assert len(*procsynth.synthesize(["a click, one-shot"]).values()) == 128_000


@pytest.mark.parametrize("duration_s", [None, 4])
def test_its_scene_file_renders_the_same_take(known, tmp_path, duration_s):
    clip = shot("toll", variation=3, duration_s=duration_s, peak_db=-6)
    clip.scene.save(tmp_path / "a.toml")
    assert np.array_equal(procsynth.render(Scene.load(tmp_path / "a.toml")).audio, clip.audio)
