"""What the usual backgrounds do in a few seconds, which leaves a foreground room."""

import numpy as np
import pytest

import procsynth
from procsynth import Layer, Scene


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
