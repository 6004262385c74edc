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


@pytest.mark.parametrize("prompt", ["a car horn honks repeatedly", "a man coughs repeatedly", "a door creaks nonstop"])
def test_what_is_said_to_repeat_does_not_stop_after_one_event(prompt):
    assert min(len(procsynth.render(prompt, seed=seed, dry=True, duration_s=6).events) for seed in range(16)) > 1


def test_a_drip_follows_the_tempo_of_its_layer():
    def drops(tempo):
        layer = Layer("water", "drip", tempo=tempo)
        return sum(len(procsynth.render(Scene([layer]), seed=seed, dry=True).events) for seed in SEEDS)

    assert drops(2.0) > 2.5 * drops(0.5)
