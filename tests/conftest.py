import gc

import numpy as np
import pytest

from procsynth import dsp
from procsynth.library import Continuous, Steady, recipe
from procsynth.library.loading import forget_own_recipes

# As on the command line. Each test with its own recipes has the lexicon rebuilt, and collecting would double that time.
gc.set_threshold(100_000)


@pytest.fixture
def own_recipes():
    """Lets a test declare recipes, and forgets them afterwards."""
    yield
    forget_own_recipes()


@pytest.fixture
def probes(own_recipes):
    """Sources whose sound is known exactly: a 1 kHz tone, and a click."""

    @recipe("probe", "sustain", rhythm=Continuous(), distance_m=(3, 3))
    def sustain(take):
        return dsp.tone(take, take.duration_s, 1000)

    @recipe("probe", "pip", rhythm=Steady(rate_hz=(2, 2)), distance_m=(3, 3))
    def pip(take):
        while True:
            yield dsp.impulses(take, 0.004, np.array([0.001]))
