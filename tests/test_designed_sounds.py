"""Interface, magic, science fiction and cinematic sounds have the course that their names promise."""

import numpy as np
import pytest
from measures import RATE, centroid_hz, height_octaves, level_db

import procsynth
from procsynth import Layer, Scene
from procsynth.library import Take, play
from procsynth.library.loading import library

SEEDS = range(4)
INVENTED = ("UI", "GAME", "MAG", "SCI", "LASR", "DSGN", "MUSCStngr", "BEEPTimer")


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
        ("downlifter", "sink", -1),
    ],
)
def test_what_charges_climbs_and_what_discharges_falls(source, action, way):
    for audio in takes(source, action):
        _, early, _, late, _ = parts(audio, 5)
        assert way * (height_octaves(late) - height_octaves(early)) > 0.1


def test_a_sub_drop_falls_by_half_an_octave_while_a_subwoofer_can_play_it():
    for audio in takes("sub drop", "fall"):
        _, early_hz, _, late_hz, _ = (np.abs(np.fft.rfft(part, 2 * RATE)).argmax() / 2 for part in parts(audio, 5))
        assert early_hz > 2**0.5 * late_hz
        assert late_hz > 32


@pytest.mark.parametrize("action", ["charge", "cast", "fly", "hit", "channel"])
def test_ice_is_brighter_than_fire_and_earth_in_every_phase(action):
    ice, fire, earth = (
        np.mean([height_octaves(audio) for audio in takes(f"{element} spell", action)])
        for element in ("ice", "fire", "earth")
    )
    assert ice > max(fire, earth) + 0.5


@pytest.mark.parametrize(("source", "action"), [("spell", "channel"), ("teleporter", "beam")])
def test_takes_of_one_size_are_of_different_kinds(source, action):
    played = (play(Take(seed=seed), 0.6, source, action, size=0.5) for seed in range(8))
    assert np.ptp([height_octaves(audio) for audio in played]) > 0.8


def test_some_ships_roar_and_others_hum():
    spectra = (np.abs(np.fft.rfft(play(Take(seed=seed), 1.0, "spaceship", "hum"))) ** 2 for seed in range(12))
    in_lines = [np.sort(power)[-10:].sum() / power.sum() for power in spectra]
    assert max(in_lines) > 2 * min(in_lines)


def test_a_puff_of_smoke_swells_too_slowly_to_be_a_shot():
    for audio in takes("magic smoke", "poof"):
        assert level_db(audio[: RATE // 100]) < level_db(audio[RATE // 25 : RATE // 8]) - 10


@pytest.mark.parametrize("action", ["start", "take off", "warp", "explode"])
def test_a_whole_action_dies_away_within_a_short_take(action):
    for audio in takes("spaceship", action, 1.5):
        assert len(audio) <= 1.5 * RATE
        assert level_db(audio[-RATE // 100 :]) < level_db(audio) - 25


@pytest.mark.parametrize(
    ("style", "overtone"), [("glassy", 2.32), ("metallic", 2.76), ("wooden", 3.93), ("digital", 3)]
)
def test_a_style_is_one_instrument_in_every_cue_and_seed(style, overtone):
    for action in ("notify", "confirm", "cancel"):
        for audio in takes("interface", action, style=style, notes=1, size=0.5):
            spectrum, hz = np.abs(np.fft.rfft(audio, RATE)), np.arange(RATE // 2 + 1)
            note_hz = spectrum.argmax()
            near = np.abs(hz / note_hz - overtone) < 0.03
            around = np.abs(hz / note_hz - overtone) < 0.5
            assert spectrum[near].max() == spectrum[around].max()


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
        ("a drum roll", "drum roll roll"),
        ("drum roll and cymbal", "drum roll climax"),
        ("a cartoon spring boings", "toon boing"),
        ("a device is connected", "interface connect"),
        ("the headset was disconnected", "interface disconnect"),
        ("a message is sent", "chat message send"),
        ("a confirmation chime", "interface confirm"),
        ("ufo takes off", "flying saucer take off"),
        ("missile lock on", "targeting computer lock"),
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
        "London coach, pneumatic doors closing",
        "a hangar door opens",
        "bottles fall into a recycle bin",
        "a race starts and cars speed off",
        "a wave starts to break",
        "the lock on the door clicks",
        "a soft click and a warm, metallic chime",
    ],
)
@pytest.mark.filterwarnings("ignore::procsynth.ProcsynthWarning")
def test_an_everyday_caption_has_no_designed_sound(caption):
    recipes = [library().find(layer.source, layer.action) for layer in procsynth.parse(caption).layers]
    assert [recipe.label for recipe in recipes if recipe.category.startswith(INVENTED)] == []


@pytest.mark.parametrize("creature", ["an orc", "a dragon", "a skeleton"])
def test_a_creature_dies_once_in_a_short_clip(creature):
    assert {len(procsynth.render(f"{creature} dies", seed=seed, duration_s=4).events) for seed in SEEDS} == {1}
