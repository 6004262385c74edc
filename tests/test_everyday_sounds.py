"""Small everyday sounds, and the features by which recordings of them are known."""

import numpy as np
import pytest
from measures import balance_db, band_db
from test_kitchen import dry

import procsynth


def takes(source, action, **params):
    """Several, end to end."""
    return np.concatenate([dry(source, action, seed, **params) for seed in range(4)])


@pytest.mark.parametrize(
    ("prompt", "source", "action", "params"),
    [
        ("she washes her hands", "faucet", "run", {}),
        ("washing hands", "faucet", "run", {}),
        ("splitting wood", "axe", "chop", {"job": "splitting"}),
        ("wood splits", "wood", "break", {}),
        ("pouring water out of a bottle", "water", "pour", {"stream": "glugging"}),
        ("pouring water into a bottle", "water", "pour", {"vessel": "jug"}),
        ("stilettos", "person", "walk", {"footwear": "heels", "ground": "tile"}),
        ("high heels on grass", "person", "walk", {"footwear": "heels", "ground": "grass"}),
        ("chopping food", "knife", "chop", {}),
        ("a man chops food", "knife", "chop", {}),
        ("a crowd is marching", "crowd", "march", {}),
        ("an electrical buzz", "transformer", "hum", {"buzz": 0.8}),
        ("ka-ching", "cash register", "ring", {"works": "lever"}),
    ],
)
def test_a_phrase_gives_the_sound_that_it_means(prompt, source, action, params):
    (layer,) = procsynth.parse(prompt).layers
    assert (layer.source, layer.action, dict(layer.params)) == (source, action, params)


@pytest.mark.parametrize("prompt", ["chimes in the wind", "soft chimes in the breeze"])
def test_what_is_in_the_wind_is_not_the_wind(prompt):
    assert [layer.source for layer in procsynth.parse(prompt).layers] == ["wind chime", "wind"]


def test_heels_click_on_the_boards_that_boots_thud_on():
    heels, boots = (
        balance_db(takes("person", "walk", footwear=f, ground="wood"), 700, 4000) for f in ("heels", "boots")
    )
    assert heels > max(boots + 8, -3)


def test_a_phone_on_a_table_rattles_as_well_as_hums():
    assert -25 < balance_db(takes("mobile phone", "vibrate"), 2000, 12_000) < -8


def test_a_kettles_whistle_stands_clear_of_its_steam():
    assert balance_db(takes("kettle", "whistle"), 1200, 7000) > 18


def test_velcro_is_bright_to_the_top():
    audio = takes("velcro", "rip")
    assert band_db(audio, 11_000, 14_000) > band_db(audio, 3000, 6000) - 8


def test_a_buzz_has_the_treble_that_a_hum_lacks():
    hum, buzz = (balance_db(takes("transformer", "hum", buzz=amount), 1000, 12_000) for amount in (0, 0.8))
    assert buzz > hum + 15


def test_a_parrot_screeches_above_a_womans_voice():
    assert balance_db(takes("parrot", "squawk"), 2000, 8000) > 3
