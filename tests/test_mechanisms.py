"""The parts by which doors, tills and small mechanisms are known."""

import numpy as np
import pytest
from measures import band_db, level_db, powers

import procsynth
from procsynth import Layer, Scene


def dry(source, action, seed=0, **params):
    return procsynth.render(Scene((Layer(source, action, params=params),)), seed=seed, dry=True).audio


def sounding_s(audio, within_db):
    frames = powers(audio, 0.02)
    return 0.02 * np.sum(frames > frames.max() * 10 ** (-within_db / 10))


def test_a_steel_gate_squeals_unless_it_is_new():
    used, new = (
        sum(sounding_s(dry("gate", "open", seed, material="metal", age=age), 25) for seed in range(3))
        for age in (0.5, 0.1)
    )
    assert used > new + 1


def test_a_tills_bell_rings_on_in_its_upper_partials():
    audio = dry("cash register", "ring", works="lever")
    struck = np.flatnonzero(np.abs(audio) > 0.01 * np.abs(audio).max())[0] + 8000
    ringing = audio[struck + 3200 : struck + 9600]
    assert band_db(ringing, 3000, 12_000) > band_db(ringing, 1000, 3000) - 10
    assert level_db(ringing) > level_db(audio) - 20


def test_a_cranked_tills_bell_rings_on_between_the_halves_of_the_turn():
    audio = dry("cash register", "ring", works="mechanical")
    first, last = np.flatnonzero(np.abs(audio) > 0.2 * np.abs(audio).max())[[0, -1]]
    ringing = min((audio[at : at + 6400] for at in range(first, last - 6400, 320)), key=level_db)
    assert band_db(ringing, 3000, 12_000) > band_db(ringing, 1000, 3000) - 20
    assert level_db(ringing) > level_db(audio) - 30


@pytest.mark.parametrize(
    ("prompt", "action", "params"),
    [
        ("a car window rolls down", "open", {"mover": "motor"}),
        ("a car window is rolling up", "close", {"mover": "motor"}),
        ("an electric window opens", "open", {"mover": "motor"}),
        ("a window opens", "open", {}),
    ],
)
def test_a_cars_window_is_wound_by_a_motor(prompt, action, params):
    (layer,) = procsynth.parse(prompt).layers
    assert (layer.source, layer.action, dict(layer.params)) == ("window", action, params)


@pytest.mark.parametrize(("source", "action"), [("keyboard", "type"), ("mouse", "squeak"), ("balloon", "pop")])
def test_a_short_sounds_event_is_not_drawn_out_by_what_goes_on_around_it(source, action):
    events = procsynth.render(procsynth.Scene([procsynth.Layer(source, action)]), seed=0, dry=True).events
    assert np.median([event.end_s - event.start_s for event in events]) < 0.3
