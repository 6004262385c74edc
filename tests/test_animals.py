"""What the calls of animals, birds and insects have in common with real ones."""

import numpy as np
import pytest
from measures import RATE, balance_db, centroid_hz, pitch_hz, powers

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


def share_between(audio, low_hz, high_hz):
    power, hz = np.abs(np.fft.rfft(audio)) ** 2, np.fft.rfftfreq(len(audio), 1 / RATE)
    return power[(hz >= low_hz) & (hz < high_hz)].sum() / power.sum()


def test_a_mouse_sends_out_more_of_its_overtones_than_of_its_pitch():
    squeaks = dry("mouse", "squeak", 0, size=0.5)
    assert share_between(squeaks, 4500, 12_000) > 2 * share_between(squeaks, 1500, 4500)


def test_a_rattlesnake_never_falls_silent_between_strokes():
    frames_db = 10 * np.log10(powers(dry("rattlesnake", "rattle", 0)[RATE : RATE + RATE // 5], 0.002))
    assert np.percentile(frames_db, 95) - np.percentile(frames_db, 5) < 12


def test_a_hoarse_meow_is_far_lower_than_a_mew():
    def bass(manner):
        return share_between(dry("cat", "meow", 0, one_event=True, manner=manner, size=0.5, effort=0.5), 150, 700)

    assert bass("hoarse") > 20 * bass("mewing")


def test_a_street_pigeon_rings_at_its_crop_whatever_its_pitch():
    assert share_between(dry("pigeon", "coo", 0, species="feral", size=0.5), 280, 520) > 0.8


def test_a_settling_fly_rests_for_a_second_or_more():
    resting = powers(dry("fly", "buzz", 0, manner="settling"), 0.1) < 1e-6
    assert np.convolve(resting, np.ones(9)).max() == 9


def test_a_purring_frog_is_carried_by_its_lowest_resonance_and_a_tree_frog_by_a_higher_one():
    purr, ribbit = (dry("frog", "croak", 0, one_event=True, call=call, size=0.5) for call in ("purr", "ribbit"))
    assert share_between(purr, 200, 800) > 0.5 > share_between(ribbit, 200, 1500)


@pytest.mark.parametrize(
    "prompt",
    ["crickets chirp outside the house", "a sheep bleats on a gravelly road", "a cat meows by a creaky door"],
)
@pytest.mark.filterwarnings("ignore:.*could not use")
def test_a_word_about_the_setting_does_not_choose_a_kind_of_call(prompt):
    assert not {"kind", "manner"} & set(procsynth.parse(prompt).layers[0].params)


def test_barks_have_a_bite_above_two_kilohertz():
    barks = [dry("dog", "bark", seed, manner="warning", size=0.3, effort=0.7) for seed in range(3)]
    assert np.mean([share_between(bark, 2000, 4000) for bark in barks]) > 0.03


@pytest.mark.parametrize("seed", range(3))
def test_katydids_send_out_nothing_low(seed):
    assert share_between(dry("crickets", "chirp", seed, kind="katydid"), 0, 2000) < 0.001


@pytest.mark.parametrize("seed", range(3))
def test_a_street_pigeon_s_crop_lets_out_one_narrow_band(seed):
    coo = dry("pigeon", "coo", seed, one_event=True, species="feral", size=0.5)
    assert balance_db(coo, 280, 560) > 17


@pytest.mark.parametrize("seed", range(3))
def test_even_a_level_whistle_hooks_up_as_it_starts(seed):
    song = dry("bird", "sing", seed, one_event=True, song="whistle")
    start, held = (centroid_hz(song[round(at_s * RATE) :][: RATE // 100]) for at_s in (0.002, 0.1))
    assert start < 0.9 * held
