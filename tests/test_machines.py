"""Vehicles and tools keep the marks by which they are known."""

import numpy as np
import pytest
from scipy.ndimage import median_filter
from scipy.signal import welch

import procsynth
from procsynth import dsp
from procsynth.dsp import Take
from procsynth.library import play
from procsynth.library.loading import library

RATE = 32_000
SEEDS = range(3)


def power_below(audio, hz):
    bins_hz, power = welch(audio, RATE, nperseg=1024)
    return power[bins_hz < hz].sum() / power.sum()


@pytest.mark.parametrize("seed", SEEDS)
def test_an_even_engine_keeps_its_firing_harmonics_clear_of_the_noise(seed):
    audio = dsp.engine(Take(seed=seed), 2.0, 6000, load=1.0, cylinders=4, muffling=0.15, unevenness=0.4)
    bins_hz, power = welch(audio, RATE, nperseg=2048)
    above_db = 10 * np.log10(power / median_filter(power, 13))
    assert np.mean([above_db[np.abs(bins_hz - 200 * order) < 20].max() for order in range(4, 9)]) > 10


@pytest.mark.parametrize("source", ["engine", "truck", "race car", "tractor", "electric car", "bicycle", "lawn mower"])
def test_no_road_echo_sweeps_a_comb_through_a_passing_vehicle(source):
    assert library().find(source, "pass").motion.height_m == 0


@pytest.mark.parametrize("prompt", ["an engine shuts off", "a bus pulls away", "a helicopter shuts down"])
@pytest.mark.parametrize("seed", SEEDS)
def test_what_was_already_running_does_not_start_from_silence(prompt, seed):
    assert procsynth.render(prompt, seed=seed).events[0].start_s < 0.02


@pytest.mark.parametrize("source", ["ratchet", "gears"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_small_mechanism_has_no_bass(source, seed):
    assert power_below(play(Take(seed=seed), 2.0, source, "turn", size=0.2), 250) < 0.005


@pytest.mark.parametrize("seed", SEEDS)
def test_a_foghorn_brings_no_hiss_with_it(seed):
    assert power_below(play(Take(seed=seed), 4.0, "foghorn", "blow", one_event=True), 5000) > 0.999


def test_an_engines_clatter_has_no_hole_between_its_block_and_its_covers():
    takes = (dsp.engine(Take(seed=seed), 0.5, 900, clatter_db=20, block_hz=1000) for seed in range(6))
    bins_hz, power = welch(np.concatenate(list(takes)), RATE, nperseg=256)
    between, above = (power[(bins_hz >= hz) & (bins_hz < 1.25 * hz)].mean() for hz in (1700, 3000))
    assert between > above


def test_a_jet_is_brighter_as_it_comes_than_as_it_goes():
    audio = play(Take(seed=1), 4.0, "jet", "fly", stage="low pass")
    assert power_below(audio[-RATE // 2 :], 1500) > power_below(audio[: RATE // 2], 1500) + 0.1


def test_an_engines_clatter_is_not_striped_by_fixed_resonances():
    def ripple_db(seed):
        bins_hz, power = welch(dsp.engine(Take(seed=seed), 2.0, 900, clatter_db=20), RATE, nperseg=1024)
        return (10 * np.log10(power / median_filter(power, 21)))[(bins_hz > 700) & (bins_hz < 6000)].std()

    assert np.mean([ripple_db(seed) for seed in SEEDS]) < 3.2


def test_a_fast_engines_narrow_pipe_sends_out_little_of_its_lowest_note():
    takes = (dsp.engine(Take(seed=seed), 0.5, 9000, cylinders=1, exhaust_m=1, muffling=0.3) for seed in range(6))
    assert np.mean([power_below(audio, 170) for audio in takes]) < 0.05


def test_a_truck_roars_from_its_block_as_well_as_its_pipe():
    assert power_below(play(Take(seed=0), 1.0, "truck", "drive"), 500) < 0.6


def test_a_sledgehammer_takes_over_a_second_for_each_swing():
    starts_s = [event.start_s for event in procsynth.render("a sledgehammer hits", dry=True).events]
    assert min(np.diff(starts_s)) > 1


@pytest.mark.parametrize(
    ("prompt", "name", "value"),
    [("an engine is knocking", "fault", "knock"), ("a pump is running", "works", "diaphragm")],
)
def test_a_word_picks_its_own_mechanism(prompt, name, value):
    assert procsynth.parse(prompt).layers[0].params[name] == value


def test_a_quiet_intake_takes_the_growl_out_of_an_open_throttle():
    def above_the_exhaust(intake_db):
        return 1 - power_below(dsp.engine(Take(seed=1), 1.0, 2400, load=1.0, muffling=1.0, intake_db=intake_db), 250)

    assert above_the_exhaust(-9) < 0.7 * above_the_exhaust(0)


def test_a_diesels_knock_stops_with_its_fuel():
    audio = dsp.engine(Take(seed=1), 2.0, 1500, load=0.8, ignition=[1, 1, 0, 0], knock_db=20)
    assert audio[-RATE // 2 :].std() < 0.2 * audio[: RATE // 2].std()


@pytest.mark.parametrize("seed", SEEDS)
def test_an_engine_grows_louder_as_it_climbs(seed):
    audio = play(Take(seed=seed), 4.0, "scooter", "accelerate")
    assert audio[-RATE // 4 :].std() > 2.5 * audio[RATE // 3 : RATE // 2].std()
