"""What recordings of steps, flags and broken glass have in common with ours."""

import numpy as np
import pytest
from measures import band_db, powers, time_of_energy_s

import procsynth
from procsynth import Layer, Scene


def takes(source, action, duration_s, count=None, **params):
    scene = Scene((Layer(source, action, count=count, params=params),))
    return [procsynth.render(scene, seed=seed, duration_s=duration_s, dry=True).audio for seed in range(4)]


def step_s(ground):
    steps = takes("person", "walk", 1.5, count=1, ground=ground, footwear="shoes")
    return np.mean([np.count_nonzero((power := powers(step, 0.01)) > 0.01 * power.max()) * 0.01 for step in steps])


def test_a_step_is_two_short_knocks_on_concrete_and_a_long_crunch_on_gravel():
    assert step_s("concrete") < 0.1 < step_s("gravel")


@pytest.mark.parametrize("ground", ["concrete", "gravel"])
def test_a_runner_s_steps_are_not_a_bass_drum(ground):
    running = np.concatenate(takes("person", "run", 1.5, ground=ground))
    assert band_db(running, 400, 1600) > band_db(running, 50, 200)


def test_a_flag_s_flaps_stand_out_from_the_wind():
    for flapping in takes("flag", "flap", 2.0):
        low, high = np.percentile(powers(flapping, 0.02), [10, 95])
        assert high > 30 * low


def test_a_cascade_of_glass_goes_on_after_slivers_have_settled():
    def falling_s(fracture):
        breaks = takes("glass", "break", 3.0, fracture=fracture)
        return np.mean([time_of_energy_s(audio, 0.95) - time_of_energy_s(audio, 0.01) for audio in breaks])

    assert falling_s("cascade") > 2 * falling_s("slivers")


@pytest.mark.parametrize("ground", ["gravel", "leaves", "snow"])
def test_loose_ground_goes_on_creeping_between_steps(ground):
    for walking in takes("person", "walk", 2.5, ground=ground):
        quiet, loud = np.percentile(powers(walking, 0.05)[15:], [25, 100])
        assert quiet > loud / 3000


def test_a_shuffle_is_more_drag_than_knock():
    for step in takes("person", "shuffle", 1.0, count=1, ground="concrete"):
        power = powers(step, 0.01)
        assert np.count_nonzero(power > 0.01 * power.max()) * 0.01 > 0.08


def test_a_walker_s_foot_brushes_the_ground_before_it_lands():
    for step in takes("person", "walk", 1.5, count=1, ground="tile", footwear="shoes"):
        power = powers(step, 0.005)
        brush, landing = (np.argmax(power > share * power.max()) for share in (1e-4, 0.3))
        assert 0.015 < (landing - brush) * 0.005 < 0.15
