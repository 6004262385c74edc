"""What a cue sheet sounds like, and what an editor gets of it."""

import re
from pathlib import Path

import numpy as np
import pytest
import rpp
import soundfile
import tinytag
import wavinfo

import procsynth
from procsynth import ProcsynthError, ProcsynthWarning
from procsynth.cli import main

RATE = 32_000
SHEET = """Duration: 6 s
0:00 rain, name: Rain
0:01 a door slams, name: Door
0:02.5 a dog barks
0:04 a door slams
"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def clip():
    return procsynth.render(SHEET, dry=True)


def stems_by_name(clip):
    return dict(zip((layer.name for layer in clip.scene.layers), clip.stems.values(), strict=False))


def heard_s(audio):
    loud = np.flatnonzero(np.abs(audio) > np.abs(audio).max() / 100)
    return loud[0] / RATE, loud[-1] / RATE


def test_a_cue_sounds_once_at_its_time_and_a_surrounding_goes_on(clip):
    starts_s = {"Rain": 0, "Door": 1, "0:02.5 a dog barks": 2.5, "0:04 a door slams": 4}
    assert [event.name for event in clip.events] == list(starts_s)
    assert {name: heard_s(stem)[0] for name, stem in stems_by_name(clip).items()} == pytest.approx(starts_s, abs=0.005)
    assert heard_s(stems_by_name(clip)["Rain"])[1] > 5.95


@pytest.mark.parametrize(
    ("old", "new"),
    [("a dog barks", "a cat meows"), ("0:02.5", "0:05"), ("0:00 rain", "0:00.2 a door slams, +3 dB\n0:00 rain")],
    ids=["reworded", "moved", "added"],
)
def test_editing_one_cue_leaves_the_samples_of_the_others(clip, old, new):
    before, after = stems_by_name(clip), stems_by_name(procsynth.render(SHEET.replace(old, new), dry=True))
    for name in ("Rain", "Door", "0:04 a door slams"):
        assert np.array_equal(before[name], after[name]), name


def test_a_named_cue_keeps_its_take_when_it_is_moved(clip):
    moved = stems_by_name(procsynth.render(SHEET.replace("0:01 a", "0:01.5 a"), dry=True))["Door"]
    assert np.allclose(moved[RATE : 3 * RATE], stems_by_name(clip)["Door"][RATE // 2 : 5 * RATE // 2], atol=1e-4)


def test_gain_and_pan_are_heard():
    plain, marked = (
        procsynth.render([{"time": 0, "end": 0.5, "sound": "a drill", **marks}], duration_s=1, dry=True, stereo=True)
        for marks in ({"pan": "R"}, {"gain": -6, "pan": "L"})
    )
    assert marked.audio[:, 0].std() / plain.audio[:, 1].std() == pytest.approx(0.5, abs=0.01)
    assert marked.audio[:, 1].std() < 0.1 * marked.audio[:, 0].std()


def test_a_cue_fills_its_span_and_a_later_cue_can_end_it():
    clip = procsynth.render(
        "0:00 rain\n0:00.5-0:02 a drill\n0:01 wind\n0:02 the rain stops\n2-3 s wind fades out", dry=True
    )
    rain, drill, wind = clip.stems.values()
    assert (*heard_s(rain), *heard_s(drill)) == pytest.approx((0, 2, 0.5, 2), abs=0.13)
    assert wind[round(2.7 * RATE) :].std() < 0.1 * wind[round(1.5 * RATE) : 2 * RATE].std()


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("a footstep", 1),
        ("footsteps", None),
        ("a church bell tolls", 1),
        ("three knocks", 3),
        ("a gunshot", 1),
        ("gunshots", None),
    ],
)
def test_only_a_run_of_quick_events_sounds_more_than_once_unasked(words, count):
    assert procsynth.parse([{"time": 1, "sound": words}]).layers[0].count == count


@pytest.mark.parametrize(
    ("text", "spans_s"),
    [
        ("0:01 a siren\n0:09 the siren stops", [((1, 9),)]),
        ("0:01 footsteps\n0:09 Footsteps OUT", [((1, 9),)]),
        ("0:01-end a drill\n0:08-0:09 wind", [((1, 9),), ((8, 9),)]),
        ("0:01-end rain\n0:08-end rain fades out", [((1, 11),)]),
        ("0:01 a man walks\n0:09 a man walks out", [((1, 4),), ((9, 12),)]),
    ],
    ids=range(5),
)
def test_a_cue_lasts_until_the_one_that_ends_it_or_the_end_of_the_clip(text, spans_s):
    assert [layer.spans_s for layer in procsynth.parse(text).layers] == spans_s


def test_a_surrounding_lies_under_the_cues_and_fades_in_as_fast_in_any_clip():
    rain, wind = procsynth.parse("Length: 9:00\n0:10 rain fades in\n0:20 wind in the foreground").layers
    assert (rain.role, wind.role) == ("background", "foreground")
    assert (rain.gain_db.at(10), rain.gain_db.at(13)) == (-60, 0)


def test_the_steps_of_a_cue_follow_one_another_from_its_time():
    door, dog = procsynth.render([{"time": 5, "sound": "a door slams, then a dog barks once"}], dry=True).events
    assert door.start_s == pytest.approx(5, abs=0.005)
    assert door.start_s + 0.2 < dog.start_s < 8


@pytest.mark.parametrize(
    ("text", "duration_s", "message"),
    [
        (SHEET, 3, r"line 5 \('a door slams'\): it starts at 4 s, which is not before the end of the clip at 3 s"),
        (SHEET + "0:05-0:07 wind, name: Gust", None, r"line 6 \('Gust'\): it ends at 7 s, past the end of the clip"),
        ("0:00 rain\n12:00 wind", None, r"line 2 \('wind'\): it starts at 720 s"),
    ],
    ids=range(3),
)
def test_a_time_past_the_end_names_its_cue(text, duration_s, message):
    with pytest.raises(ProcsynthError, match=message):
        procsynth.render(text, duration_s=duration_s)


def test_a_cue_of_no_known_sound_is_left_out_with_a_warning():
    with pytest.warns(ProcsynthWarning, match=r"line 2 \('zorble'\): no known sound"):
        assert [layer.source for layer in procsynth.parse("0:00 rain\n0:01 zorble").layers] == ["rain"]
    with pytest.raises(ProcsynthError, match=r"line 2 \('zorble'\)"):
        procsynth.parse("0:00 rain\n0:01 zorble", strict=True)


def test_cues_with_one_name_are_told_apart():
    scene = procsynth.parse("0:01 a knock, name: Door\n0:02 a knock, name: Door\n0:03 a knock\n0:03 a knock")
    assert [layer.name for layer in scene.layers] == ["Door", "Door 0:02", "0:03 a knock", "0:03 a knock 2"]


def test_text_is_never_taken_for_a_file():
    Path("sheet.txt").write_text(SHEET, "utf-16")
    assert procsynth.parse(Path("sheet.txt")) == procsynth.parse(SHEET)
    with pytest.raises(ProcsynthError, match=r"give Path\('sheet.txt'\)"):
        procsynth.render("sheet.txt")


def test_the_documented_sheets_are_understood_whole():
    page = (Path(__file__).parent.parent / "docs/cue-sheets.md").read_text("utf-8")
    scenes = [procsynth.parse(text, strict=True) for text in re.findall(r"```(?:text|csv)\n(.*?)```", page, re.DOTALL)]
    assert [(len(scene.layers), scene.warnings) for scene in scenes] == [(7, ()), (2, ())]


def test_the_project_has_each_stem_on_its_track_at_its_time_stamp(clip):
    Path("scene.txt").write_text(SHEET)
    assert main(["render", "scene.txt", "-o", "out/my scene.wav", "--reaper", "--dry"]) == 0
    tracks = rpp.loads(Path("out/my scene.rpp").read_text("utf-8")).findall("TRACK")
    assert [track.find("NAME")[1] for track in tracks] == [layer.name for layer in clip.scene.layers]
    mix = np.zeros_like(clip.audio)
    for item in (track.find("ITEM") for track in tracks):
        file = Path("out", item.find("SOURCE").find("FILE")[1])
        first, frames = (round(float(item.find(key)[1]) * RATE) for key in ("POSITION", "LENGTH"))
        assert wavinfo.WavInfoReader(file).bext.time_reference == first
        mix[first : first + frames] += soundfile.read(file, dtype="float32")[0]
    assert np.allclose(mix, soundfile.read("out/my scene.wav")[0], atol=1e-6)
    assert np.allclose(mix, clip.audio, atol=1e-6)
    assert soundfile.info("out/my scene.stems/Door.wav").duration < 5


@pytest.mark.parametrize(("kind", "source"), [("flac", "FLAC"), ("ogg", "VORBIS")])
def test_other_formats_have_their_time_stamp_as_a_tag(kind, source):
    name = """Bob's "Tür" <1>"""
    procsynth.render([{"time": 1, "sound": "a knock", "name": name}], duration_s=2).save_reaper("a.rpp", kind)
    track = rpp.loads(Path("a.rpp").read_text("utf-8")).find("TRACK")
    item = track.find("ITEM")
    assert (track.find("NAME")[1], item.find("SOURCE").attrib) == (name, [source])
    (stamp,) = tinytag.TinyTag.get(item.find("SOURCE").find("FILE")[1]).other["time_reference"]
    assert int(stamp) == round(float(item.find("POSITION")[1]) * RATE) > 0


def test_a_project_that_reaper_has_saved_is_not_replaced(capsys):
    command = ["render", "a knock", "-o", "a.wav", "--duration", "0.3"]
    assert main([*command, "--reaper"]) == main([*command, "--seed", "1"]) == 0
    assert not Path("a.rpp").exists()  # it went aside with its stems
    Path("a.rpp").write_text(saved := '<REAPER_PROJECT 0.1 "7.22/win64" 1726000000\n>\n')
    assert (main([*command, "--reaper"]), main(command)) == (1, 0)
    assert "a.rpp is not as procsynth wrote it" in capsys.readouterr().err
    assert Path("a.rpp").read_text() == saved
