"""Tools, horns and bells behave as the real things do."""

import pytest
from scipy.signal import welch

import procsynth
from procsynth import Layer, Scene
from procsynth.dsp import Take
from procsynth.library import play

RATE = 32_000
SEEDS = range(2)


@pytest.mark.parametrize("source", ["car horn", "truck horn"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_tapped_horns_event_is_the_tap_alone(source, seed):
    layer = Layer(source, "honk", count=3, params={"temper": "tap"})
    assert (
        max(event.end_s - event.start_s for event in procsynth.render(Scene([layer]), seed=seed, dry=True).events) < 1.2
    )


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
    ],
)
def test_words_choose_the_kind(prompt, params):
    assert [layer.params for layer in procsynth.parse(prompt).layers] == [params]
