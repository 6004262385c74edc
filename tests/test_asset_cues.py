"""The rows of an asset list: a few bare words, or a name and then words about it."""

import pytest
from test_real_prompts import places_aside

import procsynth
from procsynth.language import understand

pytestmark = pytest.mark.filterwarnings("ignore::procsynth.ProcsynthWarning")

CUES = {
    "boss_roar_01.wav": "monster roar",
    "Enemy Death": "monster die",
    "ore collected": "interface collect",
    "craft_complete": "interface complete",
    "treasure reveal": "arcade game discover",
    "shields broken": "energy shield fail",
    "pickup_torch": "interface collect",
    "coin pickup ping": "arcade game collect",
    "a purchase chime": "interface purchase",
    "shield block tick": "shield block",
    "low health heartbeat": "heart beat",
    "Damage: a sharp, negative sound": "arcade game hurt",
    "Cancel: soft blip when closing a door": "interface cancel",
    "Sound played when the player levels up": "arcade game level up",
    "plasma bolt hitting a hull, sizzling": "plasma gun hit",
    "portal loop": "portal hum",
    "fire spell loop": "fire spell channel",
    "goblin attack cry": "goblin attack",
    "weapon.fire.crossbow": "crossbow fire",
    "weapon.reload": "gun reload",
    "zombie/attack": "zombie attack",
    "loot reveal at 1 s": "arcade game discover x1",
    "wave start": "arcade game start",
}
SENTENCES = {
    "a lion roars": "lion roar",
    "a man curses and a door slams": "door slam",
    "a pickup passes": "car pass",
    "someone completes a task": "room tone hum behind",
    "A helicopter propeller swings around loudly": "helicopter hover",
}


@pytest.mark.parametrize(("prompt", "expected"), {**CUES, **SENTENCES}.items())
def test_a_label_follows_the_conventions_and_a_sentence_does_not(prompt, expected):
    assert places_aside(understand(prompt)) == expected


def test_a_convention_reports_the_words_that_it_did_not_use():
    assert understand("zorblat upgrade").unknown == ("zorblat",)


def test_a_denied_word_gives_no_sound():
    assert places_aside(understand("ui, no warning")) != "interface warn"


@pytest.mark.parametrize(("prompt", "hz"), {"1 kHz sine tone": 1000, "440 Hz tone": 440, "a tone at A3": 220}.items())
def test_a_tone_has_its_stated_pitch(prompt, hz):
    (layer,) = procsynth.parse(prompt, strict=True).layers
    assert (layer.source, layer.params["pitch_hz"]) == ("test tone", hz)
