"""What prompts about doors, steps and handled things promise."""

import numpy as np
import pytest

import procsynth
from procsynth import Layer, Scene


def centroid_hz(source, action, **params):
    scene = Scene((Layer(source, action, params=params),))
    takes = [procsynth.render(scene, seed=seed, duration_s=1.5, dry=True).audio for seed in range(4)]
    energy = sum(np.abs(np.fft.rfft(audio)) ** 2 for audio in takes)
    return np.average(np.linspace(0, 16_000, len(energy)), weights=energy)


@pytest.mark.parametrize(
    ("prompt", "source", "action", "params"),
    [
        ("a man climbs a wooden ladder", "ladder", "climb", {"material": "wood"}),
        ("a ladder creaks", "ladder", "creak", {}),
        ("fishing reel", "fishing rod", "reel in", {}),
        ("padlock clunk", "padlock", "close", {}),
        ("locked door rattle", "locked door", "rattle", {}),
        ("he locked the door", "door", "lock", {}),
        ("leaves crunching underfoot", "person", "walk", {"ground": "leaves"}),
        ("landing from a jump", "person", "land", {}),
        ("someone is firing shots", "gun", "shoot", {}),
        ("someone fires shots", "gun", "shoot", {}),
        ("a rattle is shaken", "baby rattle", "shake", {}),
        ("a loud rattle", "object", "rattle", {"effort": 0.85}),
        ("wooden shield", "shield", "block", {"material": "wood"}),
        ("something is inserted", "object", "insert", {}),
        ("a magazine is inserted", "ammo magazine", "insert", {}),
        ("a building blows up", "wall", "explode", {"size": 0.9}),
        ("a building collapses", "wall", "collapse", {"size": 0.9}),
        ("a sword strikes a wooden staff", "sword", "slash", {"target": "wood"}),
        ("a vinyl record hisses and crackles", "record player", "crackle", {}),
        ("a finger rubs the rim of a glass", "glass rim", "sing", {}),
        ("a phaser zaps", "laser", "fire", {}),
    ],
)
def test_a_cue_is_one_layer_of_the_sound_that_it_names(prompt, source, action, params):
    (layer,) = procsynth.parse(prompt).layers
    assert (layer.source, layer.action, dict(layer.params)) == (source, action, params)


@pytest.mark.parametrize(
    ("prompt", "source"), [("A small building reverberates", "wall"), ("engine with blades rotating", "sword")]
)
@pytest.mark.filterwarnings("ignore:.*could not use")
def test_a_passing_word_sets_off_nothing(prompt, source):
    assert source not in {layer.source for layer in procsynth.parse(prompt).layers}


def test_a_fist_knocks_lower_than_one_knuckle():
    fist, knuckle = (centroid_hz("door", "knock", hand=hand, core="slab") for hand in ("fist", "one knuckle"))
    assert fist < 0.7 * knuckle


def test_a_metal_ladder_rings_higher_than_a_wooden_one():
    assert centroid_hz("ladder", "climb", material="metal") > 1.3 * centroid_hz("ladder", "climb", material="wood")


def test_a_guns_slide_is_bright_steel_and_no_tin_box():
    scene = Scene((Layer("gun", "cock"),))
    takes = [procsynth.render(scene, seed=seed, duration_s=1.0, dry=True).audio for seed in range(3)]
    energy = sum(np.abs(np.fft.rfft(audio)) ** 2 for audio in takes)
    hz = np.linspace(0, 16_000, len(energy))
    assert energy[hz > 3000].mean() > 2 * energy[(hz > 200) & (hz < 800)].mean()


def test_the_slowest_typist_hunts_for_each_key():
    scene = Scene((Layer("keyboard", "type", params={"speed": 0.0}),))
    assert 4 <= len(procsynth.render(scene, seed=1, duration_s=4.0, dry=True).events) <= 12
