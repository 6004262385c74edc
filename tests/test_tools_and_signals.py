"""Tools, horns and bells behave as the real things do."""

import numpy as np
import pytest
from scipy.signal import welch

import procsynth
from procsynth import Layer, Scene
from procsynth.dsp import Take
from procsynth.library import play

RATE = 32_000
SEEDS = range(2)


def level_db(audio, from_s, to_s):
    return 10 * np.log10(np.mean(audio[round(from_s * RATE) : round(to_s * RATE)] ** 2) + 1e-20)


@pytest.mark.parametrize("seed", SEEDS)
def test_only_a_running_engine_is_heard_after_a_honk(seed):
    def after_db(engine):
        audio = play(Take(seed=seed), 4.0, "car horn", "honk", one_event=True, temper="tap", make="disc", engine=engine)
        return level_db(np.pad(audio, (0, RATE)), 0.9, 1.0) - level_db(audio, 0.02, 0.1)

    assert -35 < after_db("engine running") < -5
    assert after_db("engine off") < -60


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_runs_on_between_counted_honks(seed):
    layer = Layer("car horn", "honk", count=3, params={"engine": "engine running", "temper": "tap", "make": "disc"})
    clip = procsynth.render(Scene([layer]), seed=seed, dry=True)
    starts_s = np.arange(clip.events[0].start_s + 0.05, clip.events[-1].start_s, 0.1)
    assert np.ptp([level_db(clip.audio, start_s, start_s + 0.1) for start_s in starts_s]) < 40


@pytest.mark.parametrize("seed", SEEDS)
def test_a_door_chime_is_left_with_its_two_notes(seed):
    audio = play(Take(seed=seed), 4.0, "doorbell", "ring", one_event=True, caller="two note")
    bins_hz, power = welch(audio[2 * RATE : 3 * RATE], RATE, nperseg=2048)
    assert power[(bins_hz > 450) & (bins_hz < 950)].sum() > 0.999 * power.sum()


@pytest.mark.parametrize(
    ("prompt", "params"),
    [
        ("a car alarm is honking", {"system": "pulsed horn"}),
        ("an axe is chopping a tree", {"job": "felling"}),
        ("an axe splits firewood", {"job": "splitting"}),
        ("a knife is sharpened on a stone", {"hone": "whetstone"}),
        ("an air horn blows", {"engine": "engine off"}),
    ],
)
def test_words_choose_the_kind(prompt, params):
    assert [layer.params for layer in procsynth.parse(prompt).layers] == [params]
