"""Prompts as designers, libraries and wordy writers bring them: each kind, with what it must give."""

import pytest
from test_prompts import summary

import procsynth
from procsynth import ProcsynthError
from procsynth.data import grammar
from procsynth.language import understand

pytestmark = pytest.mark.filterwarnings("ignore::procsynth.ProcsynthWarning")
NOTHING = "room tone hum behind"

NUMBERS = {
    "3. door slams": "door slam",
    "12) a dog barks": "dog bark",
    "9mm pistol shot": "gun shoot",
    ".50 cal machine gun": "machine gun fire",
    "8-bit explosion": "arcade game explode",
    "2-stroke dirt bike revving": "motorcycle rev",
    "Boeing 737 landing": "jet land",
    "1970s rotary phone, rings twice": "rotary phone ring x2",
    "a 10 second dog bark": "dog bark",
    "250 ms click": "object click x1",
    "door knock, take 3": "door knock",
    "door knock x3": "door knock x3",
    "a clock strikes 4 o'clock": "clock chime x4",
    "Formula Two car passing": "car pass",
    "Hammering (16S)": "hammer hit",
    "three single knocks": "door knock x3",
    "a man drags a box from one place to another": "box drag",
    "three whooshes": "whoosh sweep x3",
    "one man walking": "man walk",
    "three dogs bark": "dog bark n3",
    "twenty five knocks": "door knock x25",
}
ONE_SOUND = {
    "gunshot, dry": "gun shoot",
    "sword hit, video game style": "sword clash",
    "punch impact": "fist hit",
    "explosion, deep roar": "bomb explode",
    "click for the pause menu": "object click",
    "a dryer rumbles like a truck": "dryer run",
    "cannon firing, muffled by water. Single shot, no music.": "cannon fire x1",
    "pistol reloading, magazine out, fresh magazine in": "gun reload",
    "rifle shot, punchy mechanical slap, dry": "rifle shoot",
    "a person fills a bucket with water": "water pour",
    "rain is falling down": "rain fall",
    "footsteps resonate": "person walk",
}
HEADS = {
    "car explosion": "car explode",
    "error buzz": "interface error",
    "wind in the trees": "wind blow",
    "someone runs water in a tub": "faucet run",
    "metal clank": "metal clank",
    "hydraulic hiss": "air hiss",
    "tree falling": "tree fall",
    "running on grass": "person run",
    "a sausage roll is dropped": "object drop",
    "coin pickup": "arcade game collect",
    "a drone": "drone fly",
    "a low ominous drone": "dark drone hum",
    "somebody hammers wood": "hammer hit",
    "leprechaun": NOTHING,
    "riser": "riser build",
    "curse applied, dark reversed swell, debuff": "curse apply",
    "brown noise, for sleep": "test noise hiss",
}
TITLES = {
    "Window: sash, opened and shut.": "window open #0, window close #1",
    "Sirens & Bells: Air horn": "truck horn honk",
    "Exterior, start, tickover, switch off. (1968 Austin van.)": "car start #0, car idle #1, car switch off #2",
    "Articulated Lorry: Diesel, tickover": "truck idle",
    "Footsteps, two men running.": "man run n2",
    "Westland Whirlwind, helicopter circling.": "helicopter fly",
    "One man snoring - 1980 (169B, reprocessed)": "man snore",
    "48213__rain_on_tent_light_03.wav": "rain fall",
    "DoorSlam_Heavy_02.wav": "door slam",
    "FootstepGravelRun01": "person run",
}
CAPTIONS = {
    "either a fan or a fridge": "fan run",
    "a dog barks and then it growls": "dog bark #0, dog growl #1",
    "a woman coughs and then she laughs": "woman cough #0, woman laugh #1",
    "a train passes and slows down": "train pass #0, train stop #1",
    "a sprinter is gasping": "person gasp",
    "a dog barks and a cat meows, one after the other": "dog bark #0, cat meow #1",
    "a man talks and a dog barks afterwards": "man talk #0, dog bark #1",
    "people talk on a train": "crowd murmur, train interior ride behind",
    "a car rumbles past": "car pass",
    "a fire crackles as the flames burn branches and leaves": "fire crackle",
    "a lamb bleats while walking through grass": "sheep bleat",
}


def places_aside(scene):
    return ", ".join(summary(layer).partition(" @")[0] for layer in scene.layers)


@pytest.mark.parametrize(("prompt", "expected"), (NUMBERS | ONE_SOUND | HEADS | TITLES | CAPTIONS).items())
def test_a_prompt_gives_its_sounds_and_no_other(prompt, expected):
    assert places_aside(procsynth.parse(prompt)) == expected


@pytest.mark.parametrize(
    ("prompt", "length_s"),
    [
        ("10 seconds of rain", 10),
        ("rain, 0.5 s", 0.5),
        ("rain, 1,5 sec", 1.5),
        ("half a second of wind", 0.5),
        ("wind for 1 minute 30 seconds", 90),
    ],
)
def test_a_stated_length_is_the_sounds_and_the_clips(prompt, length_s):
    scene = procsynth.parse(prompt)
    assert (scene.layers[0].length_s, scene.settings.duration_s) == (length_s, length_s)


@pytest.mark.parametrize("prompt", ["Hammering (16S)", "a baby sneezes at 2s, 3s & 6s"])
def test_an_archives_number_and_a_list_of_times_are_no_lengths(prompt):
    assert procsynth.parse(prompt).layers[0].length_s is None


def test_the_caller_decides_the_clips_length():
    assert len(procsynth.render("2 seconds of rain").audio) == 2 * 32_000
    assert len(procsynth.render("2 seconds of rain", duration_s=3).audio) == 3 * 32_000
    assert [len(clip) for clip in procsynth.synthesize(["10 seconds of rain"]).values()] == [4 * 32_000]


@pytest.mark.parametrize("prompt", ["24-bit explosion", "a 440 Hz beep", "a car passes at 60 mph"])
def test_a_number_that_cannot_be_rendered_is_refused_under_strict(prompt):
    with pytest.raises(ProcsynthError, match="could not use"):
        understand(prompt, strict=True)


@pytest.mark.parametrize(
    ("prompt", "setting", "value"),
    [
        ("rain, seamless", "loop", True),
        ("Rain. Suitable for looping.", "loop", True),
        ("rain, stereo", "stereo", True),
        ("rain, mono", "stereo", False),
        ("gunshot, dry", "dry", True),
    ],
)
def test_delivery_words_are_settings(prompt, setting, value):
    scene = procsynth.parse(prompt)
    assert (getattr(scene.settings, setting), len(scene.layers), scene.unknown) == (value, 1, ())


def test_a_part_of_an_event_is_in_time_with_it():
    events = procsynth.render("three punches with a crack", seed=1, dry=True).events
    punches, cracks = ([e.start_s for e in events if e.action == action] for action in ("punch", "crack"))
    assert len(punches) == 3
    assert cracks == pytest.approx(punches, abs=0.02)


def test_a_storm_can_go_without_its_thunder():
    (layer,) = procsynth.parse("storm without thunder").layers
    assert layer.params == {"thunder": 0}


def test_a_change_belongs_to_its_subject():
    (printer,) = procsynth.parse("a printer prints and speeds up").layers
    (wind,) = procsynth.parse("wind at varying volumes").layers
    assert printer.params["speed"][0] < printer.params["speed"][-1]
    assert max(wind.gain_db) - min(wind.gain_db) > 6


@pytest.mark.parametrize(
    ("prompt", "unknown"),
    [("green noise with rain", "green"), ("a crowd takes turns", "turns"), ("leprechaun groan", "leprechaun")],
)
def test_a_word_that_means_something_is_reported(prompt, unknown):
    assert unknown in procsynth.parse(prompt).unknown


def test_a_warning_names_the_words_and_the_substitute():
    assert (
        "there is no recipe for 'toaster explosion'; rendered bomb explode instead"
        in understand("toaster explosion").warnings
    )


@pytest.mark.parametrize(
    ("prompt", "words", "meaning"),
    [
        ("click for the pause menu", "for the pause menu", "what it is for"),
        ("a brown dog barks", "brown", "says nothing about the sound"),
        ("seagulls cry overhead", "overhead", "belongs to the seagull"),
    ],
)
def test_words_with_no_effect_are_explained(prompt, words, meaning):
    assert any(r.words == words and meaning in r.meaning for r in procsynth.parse(prompt).readings)


def test_no_ignored_word_is_also_a_modifier():
    ignored = {word for marker in ("silent", "filler") for word in grammar("sentences")["markers"][marker]}
    modifiers = {word for groups in grammar("modifiers").values() for group in groups for word in group["words"]}
    assert ignored.isdisjoint(modifiers)
