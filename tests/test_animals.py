"""What the calls of animals, birds and insects have in common with real ones."""

import numpy as np
import pytest
from measures import RATE, centroid_hz, pitch_hz, powers

import procsynth
from procsynth.dsp import Take
from procsynth.library import play


def dry(source, action, seed, **params):
    return play(Take(seed=seed), 4.0, source, action, **params)


@pytest.mark.parametrize("seed", range(3))
def test_a_meow_is_carried_by_its_overtones(seed):
    meow = dry("cat", "meow", seed, one_event=True, manner="asking", size=0.5)
    assert centroid_hz(meow) > 1300


@pytest.mark.parametrize("seed", range(3))
def test_a_purr_runs_on_from_one_breath_to_the_next(seed):
    frames_db = 10 * np.log10(powers(dry("cat", "purr", seed), 0.2))
    assert frames_db.max() - frames_db.min() < 32


def test_a_caught_fly_whines_far_above_a_free_one():
    def usual_hz(manner):
        frames = dry("fly", "buzz", 0, manner=manner, size=0.5).reshape(-1, RATE // 20)
        return np.median([pitch_hz(frame, 130, 600) for frame in frames[np.argsort(frames.std(axis=1))[-20:]]])

    assert usual_hz("caught") > 1.4 * usual_hz("circling")


def test_nestlings_are_heard_at_the_nest():
    (layer,) = procsynth.parse("nestlings are chirping").layers
    assert (layer.source, layer.params["habitat"]) == ("birds", "nest")
