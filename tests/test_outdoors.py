"""Birds, weather and whole places sound as their prompts say."""

import numpy as np
import pytest

import procsynth
from procsynth import Layer, Scene
from procsynth.dsp import Take
from procsynth.library import play
from procsynth.library.loading import library

RATE = 32_000
SEEDS = range(4)
AMBIENCES = [recipe for recipe in library() if "ambiences" in str(recipe.origin)]


def dry(source, action, seed, duration_s=4.0, **params):
    return play(Take(seed=seed), duration_s, source, action, **params)


def power_above(audio, hz):
    power = np.abs(np.fft.rfft(audio)) ** 2
    return power[np.fft.rfftfreq(len(audio), 1 / RATE) > hz].sum() / power.sum()


def levels_db(audio, frame_s):
    frame = int(frame_s * RATE)
    return 10 * np.log10((audio[: len(audio) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1) + 1e-12)


@pytest.mark.parametrize("seed", SEEDS)
def test_only_near_thunder_cracks_above_2_khz(seed):
    near, far = (dry("thunder", "rumble", seed, one_event=True, nearness=nearness) for nearness in (0.95, 0.2))
    assert power_above(near[:RATE], 2000) > 0.005
    assert power_above(far, 2000) < 0.0005


@pytest.mark.parametrize("seed", SEEDS)
def test_a_few_birds_leave_pauses(seed):
    frames_db = levels_db(dry("birds", "chirp", seed, 12.0, habitat="forest", activity=0.0, nearness=1.0), 0.1)
    assert np.mean(frames_db < frames_db.max() - 25) > 0.1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_farmyard_rooster_crows_for_as_long_as_a_real_one(seed):
    assert 1.3 < len(dry("rooster", "crow", seed, one_event=True, breed="farmyard")) / RATE < 2.8


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fly_falls_quiet_when_it_lands(seed):
    frames_db = levels_db(dry("fly", "buzz", seed, manner="settling"), 0.1)
    assert frames_db.max() - frames_db.min() > 15


def test_a_crows_caws_differ_in_length():
    clip = procsynth.render(Scene((Layer("crow", "caw", count=5),)), seed=0, duration_s=8, dry=True)
    lengths_s = [event.end_s - event.start_s for event in clip.events]
    assert max(lengths_s) > 1.15 * min(lengths_s)


@pytest.mark.parametrize("recipe", AMBIENCES, ids=lambda recipe: recipe.source.replace(" ", "_"))
def test_an_ambience_is_under_way_at_both_ends_so_that_it_loops(recipe):
    halves_db = levels_db(dry(recipe.source, recipe.action, 0, 6.0), 0.5)
    assert min(halves_db[0], halves_db[-1]) > halves_db[1:-1].min() - 12


@pytest.mark.parametrize(
    ("prompt", "source", "params"),
    [
        ("a magpie calls", "crow", {"manner": "rattling"}),
        ("a tawny owl hoots", "owl", {"species": "tawny"}),
        ("a fly buzzes against a window", "fly", {"manner": "window"}),
        ("waves crash on rocks", "waves", {"shore": "rocks"}),
        ("an airplane toilet flushes", "toilet", {"mechanism": "vacuum"}),
        ("medieval battle", "battlefield", {"era": "medieval"}),
        ("jungle at night", "jungle", {"hour": "night"}),
    ],
)
def test_a_stated_kind_is_kept(prompt, source, params):
    (layer,) = procsynth.parse(prompt).layers
    assert layer.source == source
    assert params.items() <= dict(layer.params).items()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_drop_drags_no_rumble_after_it(seed):
    drop = dry("water", "drip", seed, one_event=True, landing="pool", size=0.3)
    assert power_above(drop, 150) > 0.995


@pytest.mark.parametrize("seed", SEEDS)
def test_the_note_of_a_glass_rises_as_it_fills(seed):
    pour = dry("water", "pour", seed, one_event=True, vessel="glass", stream="splashy")
    first, *_, last, _ = np.array_split(pour, 5)
    assert power_above(last, 750) > power_above(first, 750)


@pytest.mark.parametrize(
    ("prompt", "source"),
    [
        ("geyser eruption", "geyser"),
        ("sand shifting", "sand"),
        ("a car shifts gears", "car"),
        ("snowfall ambience", "snowfall"),
        ("valley ambience", "countryside"),
    ],
)
def test_an_outdoor_cue_reaches_its_own_source(prompt, source):
    assert [layer.source for layer in procsynth.parse(prompt, strict=True).layers] == [source]


@pytest.mark.parametrize(("prompt", "landing"), [("water drips into a cup", "cup"), ("water drips into a bowl", "cup")])
def test_drops_land_in_the_vessel_that_is_named(prompt, landing):
    (layer,) = procsynth.parse(prompt).layers
    assert dict(layer.params)["landing"] == landing


@pytest.mark.parametrize("seed", SEEDS)
def test_a_spray_cans_pinhole_makes_no_low_notes(seed):
    assert power_above(dry("spray can", "spray", seed, one_event=True), 1000) > 0.995
