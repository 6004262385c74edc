"""Times, stories, changes and paths, from the words to the audio."""

import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from measures import bursts_s, centroid_hz, level_db

import procsynth
from procsynth import ProcsynthError, ProcsynthWarning
from procsynth.cli.explaining import explanation
from procsynth.language import understand

RATE = 32_000
PAGE = (Path(__file__).parent.parent / "docs/timelines.md").read_text(encoding="utf-8")
PARAGRAPH, SPOTTING_LIST = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)


def starts_s(layer):
    return [start for start, _ in layer.spans_s or ()] or list(layer.times_s or [layer.start_s or 0.0])


def layers(prompt, **given):
    return understand(prompt, strict=True, **given).layers


def dry(prompt, **settings):
    return procsynth.render(prompt, dry=True, strict=True, **settings)


def part(audio, from_s, to_s):
    return audio[round(from_s * RATE) : round(to_s * RATE)]


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("a dog barks at 2.5 s", [[2.5]]),
        ("0:12 a dog barks", [[12]]),
        ("a dog barks at 00:01:12.5", [[72.5]]),
        ("a dog barks at 1 min 30 s", [[90]]),
        ("a dog barks at 1,5 s", [[1.5]]),
        ("a dog barks at 500 ms, 1 and 3 s", [[0.5, 1, 3]]),
        ("a dog barks three seconds in", [[3]]),
        ("a dog barks, and again two seconds later", [[0, 2]]),
        ("a dog barks every 2 seconds", [[0, 2, 4, 6]]),
        ("a dog barks three times, every 1.5 s", [[0, 1.5, 3]]),
        ("a dog barks twice a second from 1 to 2 s", [[1, 1.5]]),
        ("a dog barks at the start and a cat meows halfway", [[0], [2]]),
        ("a cat meows at 1 s, two seconds later a dog barks", [[1], [3]]),
        ("a cat meows from 1 to 2 s, two seconds later a dog barks", [[1], [4]]),
        ("A cat meows at 1 s. At 3 s, a dog barks.", [[1], [3]]),
        ("a cat meows at 1 s, and at 3 s, a dog barks", [[1], [3]]),
        ("a cat meows at 1 s and at 3 s, rain in the background", [[1, 3], [0]]),
        ("[0:03] cat meows [0:05] dog barks", [[3], [5]]),
        ("cat meows (0:03), dog barks (0:05)", [[3], [5]]),
        ("a dog barks at 5 s after a cat meows at 1 s", [[5], [1]]),
        ("a dog barks twice at 1 s and three times at 4 s", [[1], [4]]),
        ("a dog barks loudly at 1 s, then quietly at 3 s", [[1], [3]]),
        ("A dog barks at 1 s. The dog barks at 3 s. Another dog barks at 5 s.", [[1, 3], [5]]),
        ("rain, a dog barks at 2 s", [[0], [2]]),
    ],
)
def test_a_sound_starts_when_the_words_say(prompt, expected):
    assert [starts_s(layer) for layer in layers(prompt)] == expected


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("rain from one to four seconds", [(1, 4)]),
        ("rain between 1 and 2 minutes", [(60, 120)]),
        ("0:03-0:06: rain", [(3, 6)]),
        ("rain at 0.5-2.0, 4-5", [(0.5, 2), (4, 5)]),
        ("rain twice, first from 1 to 2 s and then again from 3 to 5", [(1, 2), (3, 5)]),
        ("rain at 2 s for three seconds", [(2, 5)]),
        ("rain begins at 1 s and continues until 6 s", [(1, 6)]),
        ("rain starting at 1 s and ending at 3 s", [(1, 3)]),
        ("rain in the last 3 seconds, 10 s", [(7, 10)]),
        ("rain from halfway to the end, 10 s", [(5, 10)]),
        ("rain for 1 s every 3 s, 7 s", [(0, 1), (3, 4), (6, 7)]),
        ("rain stops at 3 s, starts again two seconds later and stops at 8 s", [(0, 3), (5, 8)]),
        ("rain falls until the dog barks at 6 s", [(0, 6)]),
        ("Rain falls until the dog barks. The dog barks at 6 s.", [(0, 6)]),
        ("a fan stops at 5 s", [(0, 5)]),
    ],
)
def test_a_sound_has_the_spans_that_the_words_say(prompt, expected):
    scene = understand(prompt, strict=True)
    assert list(scene.layers[0].spans_s) == expected
    assert scene.settings.duration_s >= expected[-1][1]


@pytest.mark.parametrize(
    "prompt",
    [
        "a car passes at 2.5 m",
        "a tone from 200 to 400 Hz",
        "a child counts from 1 to 10",
        "birds at 7:30 pm",
        "a dog barks at the end of the road",
        "a door opens halfway",
        "rain 1:30",
        "rain falls on a house or building",
        "a man hammers and builds a shed",
        "a car passes, followed by a second car",
        "a stream flows without stopping or slowing down",
    ],
)
def test_other_numbers_and_words_are_no_time_and_no_change(prompt):
    for layer in understand(prompt).layers:
        assert (layer.spans_s, layer.times_s, layer.start_s) == (None, None, None)
        assert not any(isinstance(value, tuple) for value in (layer.gain_db, *layer.params.values()))


def test_a_change_takes_no_other_sound_or_word_away():
    assert [layer.source for layer in layers("a man walks and a woman walks and stops")] == ["man", "woman"]
    assert understand("a bus comes to a slow stop").layers[0].action == "stop"
    assert layers("a car accelerates quickly") != layers("a car accelerates")
    assert layers("footsteps slowly fade out")[0].tempo == 1


def test_a_time_that_cannot_be_kept_is_named():
    with pytest.raises(ProcsynthError, match="'from 4 to 1 s' does not end after it starts"):
        understand("rain from 4 to 1 s")
    assert "no known sound goes with 'at 3 s'" in understand("a dog barks at 1 s, a zorp at 3 s").warnings
    short = understand("rain stops at 9 s, a dog barks at 1 s and 7 s", duration_s=4)
    assert short.layers[1].times_s == (1,)
    assert short.warnings == (
        "'stops' is not heard, as the clip ends at 4 s",
        "'dog barks' at 7 s is left out, as the clip ends at 4 s",
    )


def test_the_challenges_call_has_room_for_any_timeline():
    with pytest.warns(ProcsynthWarning, match="left out|no sound falls within the clip"):
        clips = procsynth.synthesize(["a dog barks at 7 s", "A dog barks. A door slams. A man walks. A cat meows."])
    assert [len(audio) for audio in clips.values()] == [4 * RATE] * 2


@pytest.mark.parametrize(
    ("prompt", "onsets_s"),
    [
        ("a dog barks at 0.5 s and 2.25 s", [0.5, 2.25]),
        ("0:01.5 glass put down", [1.5]),
        ("rain at 1-1.5, 3-4", [1, 3]),
    ],
)
def test_onsets_are_within_5_ms_in_the_audio(prompt, onsets_s):
    audio = dry(prompt).audio
    assert bursts_s(audio, within_db=40, apart_s=0.5) == pytest.approx(onsets_s, abs=0.005)


def test_a_span_is_filled_and_a_stop_is_silent():
    audio = dry("rain from 1 s, stopping at 3 s").audio
    assert abs(level_db(part(audio, 1.05, 1.4)) - level_db(part(audio, 2.5, 2.9))) < 6
    assert level_db(part(audio, 3.1, 4)) < level_db(part(audio, 1, 3)) - 60


@pytest.mark.parametrize(
    ("prompt", "quiet_s", "loud_s", "apart_db"),
    [
        ("rain fades out at the end", (3.9, 4), (0, 3), 20),
        ("rain fades in", (0, 0.2), (2, 4), 20),
        ("rain fades out from 1 to 2 s", (1.9, 2), (0, 1), 20),
        ("rain stops", (3, 4), (0, 2), 40),
        ("wind gets stronger", (0, 1), (3, 4), 6),
        ("the rain dies down", (3, 4), (0, 1), 6),
        ("A dog barks for one second. A car passes.", (4.9, 5), (2, 4), 25),
        ("a man walks towards me", (0, 1), (3, 4), 4),
        ("a fan moves away from me", (3, 4), (0, 1), 4),
    ],
)
def test_the_level_changes_as_the_words_say(prompt, quiet_s, loud_s, apart_db):
    audio = dry(prompt).audio
    assert level_db(part(audio, *loud_s)) - level_db(part(audio, *quiet_s)) > apart_db


def test_a_fade_leaves_the_rest_alone():
    audio = dry("rain fades out at the end").audio
    assert abs(level_db(part(audio, 0, 1)) - level_db(part(audio, 2, 3))) < 3


def test_events_speed_up_and_a_pitch_rises():
    intervals_s = np.diff([event.start_s for event in dry("footsteps speed up").events])
    assert intervals_s[-1] < 0.7 * intervals_s[0]
    audio = dry("a 400 Hz sine tone rises in pitch from 1 to 2 s").audio
    assert centroid_hz(part(audio, 2.2, 3.5)) / centroid_hz(part(audio, 0.1, 0.9)) == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize(
    ("path", "sides"),
    [
        ("from left to right", "L-R"),
        ("right to left", "R-L"),
        ("left to right and back", "LRL"),
        ("around me", "-R-L-"),
    ],
)
def test_a_path_is_heard_in_stereo(path, sides):
    audio = dry(f"a bee flies {path}", stereo=True, duration_s=2).audio
    for at_s, side in zip(np.linspace(0.05, 1.95, len(sides)), sides, strict=True):
        left_db, right_db = map(level_db, part(audio, at_s - 0.05, at_s + 0.05).T)
        assert side == ("L" if left_db > right_db + 6 else "R" if right_db > left_db + 6 else "-")


def test_a_story_goes_in_order_over_its_setting():
    rain, walk, door, steps = layers("It is raining. A man walks to the door. He opens it and steps inside.")
    assert (rain.role, rain.spans_s, rain.step, rain.place) == ("background", None, None, None)
    assert [f"{layer.source} {layer.action}" for layer in (walk, door, steps)] == ["man walk", "door open", "man walk"]
    assert walk.spans_s[0][1] <= starts_s(door)[0] < starts_s(steps)[0]


def test_a_story_changes_what_is_going_on_and_keeps_its_people():
    rain, man, dog = layers("It is raining. A man walks. The rain stops. A dog barks. The man walks again.")
    assert man.spans_s[0][1] <= rain.spans_s[0][1] <= starts_s(dog)[0] < man.spans_s[1][0]


def test_steps_take_what_they_need_of_a_given_duration():
    door, _ = layers("a door slams, then rain falls", duration_s=30)
    assert door.length_s < 2
    man, dog = layers("a man walks, and two seconds later a dog barks", duration_s=4)
    assert starts_s(dog)[0] == pytest.approx(man.spans_s[0][1] + 2, abs=0.001)
    door, man = layers("A door slams. A man walks.", duration_s=30)
    assert starts_s(man)[0] < 2 and man.spans_s[0][1] == pytest.approx(30)


@pytest.mark.parametrize("prompt", ["two dogs take turns", "a dog barks and a cat meows, they take turns"])
def test_sounds_take_turns_and_never_overlap(prompt):
    events = dry(prompt).events
    assert [layer for layer, _ in itertools.groupby(event.layer for event in events)] == [0, 1, 0, 1]
    assert all(a.end_s <= b.start_s for a, b in itertools.pairwise(events) if a.layer != b.layer)


def test_each_word_of_time_is_explained():
    scene = understand("Rain fades in. A bee flies left to right at 2 s. Two seconds later a dog barks.")
    told = {reading.words: reading.meaning for reading in scene.readings}
    assert told["fades in"].startswith("fades in from 0 to")
    assert told["left to right"] == "goes from left to right from 2 to 5 s (pan)"
    assert (told["at 2 s"], told["Two seconds later"]) == ("spans_s = ((2.0, 5.0),)", "times_s = (7.0,)")


def test_the_pages_first_example_is_what_explain_prints():
    prompt, printed = re.search(r'explain "(.*?)"\n(.*?)\n```', PAGE, re.DOTALL).groups()
    assert explanation(understand(prompt)) == printed


@pytest.mark.parametrize("text", [PARAGRAPH, SPOTTING_LIST], ids=["paragraph", "spotting list"])
def test_the_scene_of_45_seconds(text):
    clip = dry(text, stereo=True)
    by_sound = {}
    for event in clip.events:
        by_sound.setdefault(f"{event.source} {event.action}", []).append(event)
    assert by_sound.pop("clock tick")[-1].start_s > 43
    assert {sound: events[0].start_s for sound, events in by_sound.items()} == pytest.approx(
        {
            "rain fall": 0, "car pass": 3, "man walk": 9, "door knock": 13, "dog bark": 15,
            "door open": 19, "door close": 22, "water pour": 25, "glass set down": 30, "telephone ring": 33,
            "thunder rumble": 39,
        },
        abs=0.005,
    )  # fmt: skip
    assert [len(by_sound[sound]) for sound in ("door knock", "dog bark", "glass set down")] == [3, 2, 1]
    assert len(clip.audio) == 45 * RATE
    rain, _, car, *_ = clip.stems.values()
    assert level_db(part(rain, 44.8, 45)) < level_db(part(rain, 35, 40)) - 25
    assert (
        np.diff([level_db(side) for side in part(car, 3, 4).T])
        < -6
        < 6
        < np.diff([level_db(side) for side in part(car, 6, 7).T])
    )


def test_a_parsed_story_fits_a_shorter_duration_as_its_prompt_does():
    prompt = "A man walks on gravel. He knocks on the door. A dog barks."
    from_scene, from_prompt = (procsynth.render(one, duration_s=2.0) for one in (procsynth.parse(prompt), prompt))
    assert np.array_equal(from_scene.audio, from_prompt.audio) and len(from_scene.audio) == 64_000
