"""What the larynx and the lungs do in a laugh, a wheeze and a cough."""

import numpy as np
import pytest
from measures import RATE, balance_db, bursts_s

import procsynth


def dry(prompt):
    """Each of several takes, from its first sound."""
    takes = [procsynth.render(prompt, seed=seed, dry=True, duration_s=6).audio for seed in range(6)]
    return [audio[int(bursts_s(audio, within_db=60)[0] * RATE) :] for audio in takes]


def test_a_giggle_is_strongest_above_two_kilohertz():
    assert np.median([balance_db(audio, 2000, 4000) for audio in dry("a woman giggles")]) > 2


def test_a_wheeze_whistles_high_and_does_not_buzz():
    assert np.median([balance_db(audio, 300, 900) for audio in dry("a man wheezes")]) < -10


@pytest.mark.parametrize(("prompt", "manner"), [("shallow breathing", "shallow"), ("a throaty cough", "throaty")])
def test_a_manner_is_set_by_its_own_word(prompt, manner):
    assert procsynth.parse(prompt).layers[0].params == {"manner": manner}
