"""The cries of people, animals and creatures, as a game asks for them."""

import numpy as np
import pytest
from measures import RATE, balance_db, band_db, pitch_hz, powers

import procsynth


@pytest.mark.parametrize(
    ("prompt", "source", "action", "params"),
    [
        ("a man grunts in pain", "man", "grunt", {"cause": "pain"}),
        ("a woman cries out in pain", "woman", "cry out", {"cause": "pain"}),
        ("a man groans in pain", "man", "groan", {}),
        ("a wolf yelps in pain", "wolf", "yelp", {}),
        ("a dragon roars in pain", "dragon", "roar", {"strain": 0.2, "effort": 0.9}),
        ("a grunt", "person", "grunt", {}),
        ("pig grunt", "pig", "grunt", {}),
        ("grunt of pain", "person", "grunt", {"cause": "pain"}),
        ("player hurt grunt", "person", "grunt", {"cause": "pain"}),
        ("death scream female", "woman", "die", {"manner": "screaming"}),
        ("female jump effort", "woman", "grunt", {"cause": "jump"}),
        ("attack shout male", "man", "grunt", {"cause": "attack"}),
        ("hero landing grunt", "person", "grunt", {"cause": "landing"}),
        ("out of breath", "person", "pant", {}),
        ("a crowd is chanting", "crowd", "shout", {"manner": "chanting"}),
        ("a woman sniffles", "woman", "sniff", {"effort": 0.8, "manner": "runny"}),
    ],
)
def test_a_cue_is_one_cry_with_every_word_used(prompt, source, action, params):
    scene = procsynth.parse(prompt)
    assert [(layer.source, layer.action, dict(layer.params)) for layer in scene.layers] == [(source, action, params)]
    assert not scene.unknown


def test_a_womans_death_scream_is_an_octave_and_more_above_her_speaking_voice():
    pitches_hz = []
    for seed in range(3):
        clip = procsynth.render("death scream female", seed=seed, dry=True)
        held = clip.audio[int((clip.events[0].start_s + 0.2) * RATE) :][: RATE // 2]
        pitches_hz += [pitch_hz(moment, 150, 1800) for moment in held.reshape(20, -1)]
    assert np.median(pitches_hz) > 650


def heard(prompt, seed):
    return procsynth.synthesize([prompt], seed=seed)[prompt]


@pytest.mark.parametrize("seed", range(2))
def test_a_chant_pulses_where_a_riot_is_steady(seed):
    def swing_db(prompt):
        return np.std(10 * np.log10(powers(heard(prompt, seed), 0.1)[5:-5]))

    assert swing_db("a crowd is chanting") > swing_db("a crowd is shouting") + 1


@pytest.mark.parametrize("seed", range(2))
def test_a_murmur_has_no_rumble_under_its_voices(seed):
    assert balance_db(heard("a crowd is murmuring", seed), 20, 110) < -22


@pytest.mark.parametrize("seed", range(2))
def test_a_sniff_has_the_hollow_of_the_nose_under_its_hiss(seed):
    sniffs = heard("a person is sniffing", seed)
    assert band_db(sniffs, 350, 650) > band_db(sniffs, 800, 1100)
    assert balance_db(sniffs, 1500, 16_000) > 0
