"""Magic, science fiction and cinematic sounds have the course that their names promise."""

import numpy as np
import pytest
from measures import RATE, centroid_hz, height_octaves, level_db

import procsynth
from procsynth import Layer, Scene
from procsynth.library import Take, play

SEEDS = range(4)


def takes(source, action, duration_s=4.0, **params):
    return [play(Take(seed=seed), duration_s, source, action, one_event=True, **params) for seed in SEEDS]


def parts(audio, count):
    """The audible stretch, in equal parts."""
    audible = np.flatnonzero(np.abs(audio) > 0.03)
    return np.array_split(audio[audible[0] : audible[-1]], count)


@pytest.mark.parametrize("duration_s", [1.0, 9.0])
@pytest.mark.parametrize("voicing", ["orchestral", "synth", "noise", "shepard"])
def test_a_riser_grows_for_all_of_its_time(voicing, duration_s):
    scene = Scene((Layer("riser", "build", params={"voicing": voicing}),))
    first, second, third = np.array_split(procsynth.render(scene, duration_s=duration_s, dry=True).audio, 3)
    assert level_db(first) + 3 < level_db(second) < level_db(third) - 3
    assert centroid_hz(third) > 2 * centroid_hz(first)
    assert level_db(third[-RATE // 10 :]) > level_db(third) - 3


@pytest.mark.parametrize("source", ["dark drone", "eerie hum", "spaceship bridge", "spaceship"])
def test_a_bed_holds_its_level(source):
    for audio in takes(source, "waver" if source == "eerie hum" else "hum", 12.0):
        assert np.ptp([level_db(part) for part in np.array_split(audio, 6)]) < 10


@pytest.mark.parametrize(
    ("source", "action", "way"),
    [
        ("energy weapon", "charge", 1),
        ("spaceship", "spool", 1),
        ("energy shield", "recharge", 1),
        ("reactor", "power down", -1),
        ("energy weapon", "fire", -1),
        ("sub drop", "fall", -1),
        ("downlifter", "sink", -1),
    ],
)
def test_what_charges_climbs_and_what_discharges_falls(source, action, way):
    for audio in takes(source, action):
        _, early, _, late, _ = parts(audio, 5)
        assert way * (height_octaves(late) - height_octaves(early)) > 0.1


@pytest.mark.parametrize("action", ["charge", "cast", "fly", "hit", "channel"])
def test_ice_is_brighter_than_fire_and_earth_in_every_phase(action):
    ice, fire, earth = (
        np.mean([height_octaves(audio) for audio in takes(f"{element} spell", action)])
        for element in ("ice", "fire", "earth")
    )
    assert ice > max(fire, earth) + 0.5


@pytest.mark.parametrize("action", ["start", "take off", "warp", "explode"])
def test_a_whole_action_dies_away_within_a_short_take(action):
    for audio in takes("spaceship", action, 1.5):
        assert len(audio) <= 1.5 * RATE
        assert level_db(audio[-RATE // 100 :]) < level_db(audio) - 25


@pytest.mark.parametrize(
    ("cue", "sound"),
    [
        ("fireball explosion", "fire spell hit"),
        ("frost spell impact", "ice spell hit"),
        ("ice spell freeze", "ice spell freeze"),
        ("magic shield hum loop", "magic shield hum"),
        ("shields down", "energy shield fail"),
        ("railgun charge up", "railgun charge"),
        ("sci-fi door open", "space door open"),
        ("hyperdrive spool up", "spaceship spool"),
        ("trailer hit, deep, huge, long tail", "cinematic hit land"),
    ],
)
def test_a_cue_reaches_its_sound(cue, sound):
    assert [f"{layer.source} {layer.action}" for layer in procsynth.parse(cue).layers] == [sound]


@pytest.mark.parametrize(
    "caption",
    [
        "someone breaks up a bag of ice",
        "footsteps go up a wooden staircase and through a door",
        "a woman walks down stone stairs",
        "water splashes and a fire crackles",
        "a drone flies over",
    ],
)
def test_an_everyday_caption_has_no_designed_sound(caption):
    sources = " ".join(layer.source for layer in procsynth.parse(caption).layers)
    assert not any(word in sources for word in ("spell", "magic", "portal", "energy", "dark drone"))
