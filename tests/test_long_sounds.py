"""A sound that is longer than one take is made in pieces, and nothing may show where they join."""

import numpy as np
import pytest
from measures import level_db, strongest_hz

from procsynth import Layer, dsp
from procsynth.library import Continuous, Once, recipe
from procsynth.library.loading import library
from procsynth.library.long_takes import LONGEST_TAKE_S
from procsynth.library.performing import Performer

RATE = 8000
DURATION_S = 2.5 * LONGEST_TAKE_S


@pytest.fixture
def long(own_recipes):
    """Performs a function as a recipe, and checks that it did come in pieces."""

    def perform(make, rhythm=None, seed=1):
        takes_s = []

        @recipe("probe", "sustain", rhythm=rhythm or Continuous())
        def sustain(take):
            takes_s.append(take.duration_s)
            return make(take)

        (sound,) = Performer(library(), Layer("probe", "sustain"), seed, RATE).perform(DURATION_S, latest_start=0)
        assert max(takes_s) <= LONGEST_TAKE_S
        assert len(sound.audio) == DURATION_S * RATE
        return sound.audio

    return perform


def levels_db(audio, frame_s):
    return np.array([level_db(frame) for frame in audio.reshape(-1, round(frame_s * RATE))])


@pytest.mark.parametrize("seed", range(4))
def test_a_hum_keeps_its_pitch_and_level_and_does_not_click(long, seed):
    hum = long(lambda take: dsp.tone(take, take.duration_s, take.between(200, 300)), seed=seed)
    assert np.ptp(levels_db(hum, 0.1)) < 0.5
    hz = strongest_hz(hum[: 4 * RATE], RATE)
    assert strongest_hz(hum[-4 * RATE :], RATE) == pytest.approx(hz, abs=0.1)
    # Two samples of a sine foretell the third, and a click is what they miss.
    missed = hum[2:] - 2 * np.cos(2 * np.pi * hz / RATE) * hum[1:-1] + hum[:-2]
    assert np.abs(missed).max() < 0.002


def test_noise_keeps_its_level_and_does_not_repeat(long):
    hiss = long(lambda take: dsp.white(take, take.duration_s))
    assert np.ptp(levels_db(hiss, 0.5)) < 1
    likeness = np.fft.irfft(np.abs(np.fft.rfft(hiss)) ** 2)
    assert np.abs(likeness[1:]).max() < 0.02 * likeness[0]


def test_an_action_starts_once_and_stops_once(long):
    def run(take):
        return dsp.fade(take, dsp.white(take, take.duration_s), in_s=5, out_s=5)

    levels = levels_db(long(run, Once()), 0.5)
    assert np.ptp(levels[10:-10]) < 1
    assert max(levels[0], levels[-1]) < np.median(levels) - 20
