"""Stated lengths, and layers that are tied to another."""

import numpy as np
import pytest
from measures import level_db

import procsynth
from procsynth import Layer, ProcsynthError, ProcsynthWarning, Scene


def spans(clip, layer):
    return [(event.start_s, event.end_s) for event in clip.events if event.layer == layer]


def test_a_layer_lasts_its_length():
    clip = procsynth.render(Scene([Layer("rain", "fall", length_s=1.5)]), dry=True)
    assert spans(clip, 0) == [(0, 1.5)]
    assert level_db(clip.audio[:48_000]) > level_db(clip.audio[56_000:]) + 40


def test_steps_of_no_length_share_what_is_left():
    layers = [Layer("rain", "fall", step=0), Layer("wind", "blow", step=1, length_s=3), Layer("fan", "run", step=2)]
    clip = procsynth.render(Scene(layers), duration_s=5)
    assert [spans(clip, layer) for layer in range(3)] == [[(0, 1)], [(1, 4)], [(4, 5)]]


def test_lengths_that_do_not_fit_shrink_together_and_say_so():
    layers = [Layer("rain", "fall", step=0, length_s=6), Layer("wind", "blow", step=1, length_s=2)]
    with pytest.warns(ProcsynthWarning) as caught:
        clip = procsynth.render(Scene(layers))
    assert [spans(clip, layer) for layer in range(2)] == [[(0, 3)], [(3, 4)]]
    assert "only 3 of the 6 s of rain fall fit" in str(caught[0].message)


@pytest.mark.parametrize("lag_s", [0, 0.2])
def test_a_tied_layer_follows_each_event(lag_s):
    clip = procsynth.render(Scene([Layer("person", "punch", count=3), Layer("object", "crack", lag_s=lag_s)]))
    punches, cracks = (np.array(spans(clip, layer))[:, 0] for layer in range(2))
    assert cracks == pytest.approx(punches + lag_s, abs=0.001)


def test_a_tied_layer_meets_a_whole_action_at_its_blow():
    clip = procsynth.render(Scene([Layer("door", "slam"), Layer("object", "thud", lag_s=0)]), dry=True)
    assert spans(clip, 1)[0][0] == pytest.approx(np.abs(clip.stems["door_slam"]).argmax() / 32_000, abs=0.005)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Scene(Layer("dog", "bark")), r"a list of layers, as in Scene\(\[Layer"),
        (lambda: Scene(None), "a list of layers"),
        (lambda: Scene("a dog barks"), "a list of layers"),
        (lambda: Scene([Layer("dog", "bark")], settings={"seed": 1}), "must be Settings"),
        (lambda: Scene([Layer("dog", "bark", lag_s=0)]), "no layer before it"),
        (lambda: Scene([Layer("dog", "bark"), Layer("cat", "meow", lag_s=0, start_s=1)]), "no times of its own"),
    ],
)
def test_a_scene_that_cannot_be_is_refused_in_a_line(make, cause):
    with pytest.raises(ProcsynthError, match=cause):
        procsynth.render(make())
