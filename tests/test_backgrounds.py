"""What the usual backgrounds do in a few seconds, which leaves a foreground room."""

import numpy as np
import pytest

import procsynth
from procsynth import Layer, Scene
from procsynth.dsp import Take
from procsynth.library import play


def swing_db(source, action, seed, **params):
    """From its quietest quarter of a second to its loudest."""
    audio = procsynth.render(Scene((Layer(source, action, params=params),)), seed=seed, dry=True).audio
    return np.ptp(10 * np.log10(np.square(audio).reshape(16, -1).mean(1)))


@pytest.mark.parametrize(
    ("source", "action", "params", "least_db"),
    [("traffic", "pass", {}, 7), ("water", "flow", {"kind": "shore"}, 13), ("water", "flow", {"kind": "brook"}, 6)],
)
def test_vehicles_and_wavelets_come_and_go(source, action, params, least_db):
    assert np.median([swing_db(source, action, seed, **params) for seed in range(7)]) > least_db


def share_between(source, action, low_hz, high_hz, **params):
    """Of the power, in the median take."""
    shares = []
    for seed in range(3):
        power = np.abs(np.fft.rfft(play(Take(seed=seed), 4.0, source, action, **params))) ** 2
        shares.append(power[4 * low_hz : 4 * high_hz].sum() / power.sum())
    return np.median(shares)


def test_tyres_are_louder_than_exhausts_on_a_motorway():
    tyres, exhausts = (share_between("traffic", "pass", *hz, road="motorway") for hz in ((500, 2000), (40, 300)))
    assert tyres > exhausts


def test_a_brook_has_spray_above_its_bubbles():
    assert share_between("water", "flow", 5600, 16_000, kind="brook") > 0.06


def test_small_flames_roar_below_300_hz_and_leave_the_middle_clear():
    roar, middle = (share_between("fire", "crackle", *hz, size=0.3, fuel="coals") for hz in ((20, 300), (300, 1000)))
    assert roar > 15 * middle


def test_a_street_is_no_brighter_than_recordings_of_one():
    """Recordings have under 4% of their power in the octave about 4 kHz."""
    assert share_between("traffic", "pass", 2800, 5600, road="street") < 0.04
