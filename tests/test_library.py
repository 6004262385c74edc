from typing import Annotated

import numpy as np
import pytest
from measures import bursts_s, strongest_hz

import procsynth
from procsynth import Layer, ProcsynthError, ProcsynthWarning, Scene, dsp
from procsynth.library import (
    Beat,
    Bouts,
    Continuous,
    Once,
    Range,
    SelfTimed,
    Spaced,
    Steady,
    Take,
    play,
    recipe,
    source,
    vary,
)

pytestmark = pytest.mark.usefixtures("own_recipes")
Hertz = Annotated[float, Range(100, 4000, "pitch", unit="Hz")]


def declare_beeper(rhythm, length_s=0.08):
    @recipe("gizmo", "bloop", rhythm=rhythm, nouns={"gizmette": {"hz": 2000}})
    def bloop(take, *, hz: Hertz = vary(400, 800)):
        while True:
            yield dsp.fade(take, dsp.tone(take, length_s, hz))


def test_one_file_adds_a_sound_and_its_words(tmp_path):
    (tmp_path / "_shared.py").write_text("PITCH_HZ = 700\n")
    (tmp_path / "gizmo.py").write_text(
        "from procsynth import dsp\n"
        "from procsynth.library import Continuous, recipe\n"
        "from ._shared import PITCH_HZ\n"
        "@recipe('gizmo', 'bloop', nouns=['doohickey'], verbs=['blorble'], rhythm=Continuous())\n"
        "def bloop(take):\n"
        "    return dsp.tone(take, take.duration_s, PITCH_HZ)\n"
    )
    procsynth.load_recipes(tmp_path)
    assert strongest_hz(procsynth.render("a doohickey is blorbling").audio) == pytest.approx(700, abs=1)


def test_a_broken_file_is_named(tmp_path):
    (tmp_path / "broken.py").write_text("def (")
    with pytest.raises(ProcsynthError, match=r"broken\.py, line 1: SyntaxError"):
        procsynth.load_recipes(tmp_path)


@pytest.mark.parametrize("rhythm", [Steady((2, 3)), Bouts((3, 4)), Spaced((0.3, 0.6))])
@pytest.mark.parametrize("count", [1, 2, 5, 14])
def test_a_count_is_exact_in_the_labels_and_the_audio(rhythm, count):
    declare_beeper(rhythm)
    for seed in range(4):
        clip = procsynth.render(f"a gizmo bloops {count} times", seed=seed, dry=True)
        assert len(clip.events) == len(bursts_s(clip.audio)) == count


def test_long_events_are_shortened_to_fit_their_count():
    declare_beeper(Spaced((0.3, 0.6)), length_s=2.0)
    assert len(bursts_s(procsynth.render("a gizmo bloops four times", dry=True).audio)) == 4


def test_a_continuous_sound_can_be_counted(probes):
    clip = procsynth.render("a probe sustains three times", dry=True)
    assert len(clip.events) == len(bursts_s(clip.audio)) == 3


def test_a_count_that_cannot_fit_is_reported():
    declare_beeper(Steady((2, 3)))
    with pytest.warns(ProcsynthWarning, match="of the 500 events"):
        assert len(procsynth.render("a gizmo bloops 500 times").events) < 500


def test_a_beat_sets_the_time_to_the_next_event():
    @recipe("gizmo", "bloop", rhythm=Steady((1, 1)))
    def bloop(take):
        while True:
            yield Beat(dsp.fade(take, dsp.tone(take, 0.05, 500)), next_s=0.25)

    assert np.diff([event.start_s for event in procsynth.render("a gizmo bloops").events]) == pytest.approx(
        0.25, abs=0.002
    )


def test_a_kind_uses_its_parents_recipe_with_its_own_settings():
    declare_beeper(Steady((2, 3)))
    source("widget", is_a="gizmo", settings={"hz": 3000})
    assert strongest_hz(procsynth.render("a widget bloops", dry=True).audio) == pytest.approx(3000, abs=8)
    assert strongest_hz(procsynth.render("a gizmette bloops", dry=True).audio) == pytest.approx(2000, abs=8)


def test_one_source_doing_two_things_is_one_individual():
    declare_beeper(Steady((2, 3)))

    @recipe("gizmo", "warble", rhythm=Continuous())
    def warble(take, *, hz: Hertz = vary(400, 800)):
        return dsp.tone(take, take.duration_s, hz)

    first, second = procsynth.render("a gizmo bloops and warbles", dry=True).stems.values()
    assert strongest_hz(first) == pytest.approx(strongest_hz(second), abs=4)


def test_a_group_is_several_different_individuals():
    declare_beeper(Steady((1, 1)))
    clip = procsynth.render(Scene((Layer("gizmo", "bloop", individuals=3, count=1),)), seed=1, dry=True)
    assert sorted(event.individual for event in clip.events) == [0, 1, 2]
    pitches = {round(strongest_hz(clip.audio[int(e.start_s * 32_000) : int(e.end_s * 32_000)])) for e in clip.events}
    assert len(pitches) == 3


@pytest.mark.parametrize(
    ("perform", "cause"),
    [
        (lambda take: np.full(100, np.nan), "NaN"),
        (lambda take: np.zeros((2, 100)), "one-dimensional"),
        (lambda take: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_faulty_recipe_is_named_with_its_file(perform, cause):
    recipe("gizmo", "bloop", rhythm=Once())(perform)
    with pytest.raises(ProcsynthError, match=rf"gizmo bloop .*test_library\.py.*{cause}"):
        procsynth.render("a gizmo bloops")


def test_a_wrong_declaration_is_refused():
    def out_of_range(take, *, hz: Hertz = 9000): ...

    with pytest.raises(ProcsynthError, match="hz is 9000"):
        recipe("gizmo", "bloop", rhythm=Continuous())(out_of_range)
    with pytest.raises(ProcsynthError, match="Range or Choice"):
        recipe("gizmo", "bloop", rhythm=Continuous())(lambda take, hz=1: None)
    with pytest.raises(ProcsynthError, match="yield"):
        recipe("gizmo", "bloop", rhythm=Steady((1, 2)))(lambda take: None)


@pytest.mark.parametrize("seed", range(4))
def test_play_gives_one_whole_event_from_its_start(seed):
    declare_beeper(Steady((2, 3)), length_s=0.8)
    take = Take(seed=seed)
    event = play(take, 0.3, "gizmo", "bloop", one_event=True, hz=1000)
    assert take.seconds(event) == pytest.approx(0.8)
    assert np.abs(event[: take.samples(0.01)]).max() > 0.9
    assert strongest_hz(event) == pytest.approx(1000, abs=2)
    assert take.seconds(play(take, 0.3, "gizmo", "bloop")) == pytest.approx(0.3)


def test_a_self_timed_recipe_sets_every_interval():
    @recipe("gizmo", "bloop", rhythm=SelfTimed())
    def bloop(take):
        while True:
            yield Beat(dsp.fade(take, dsp.tone(take, 0.05, 900)), 0.7)

    starts_s = [event.start_s for event in procsynth.render("a gizmo bloops").events]
    assert len(starts_s) > 3
    assert np.diff(starts_s) == pytest.approx(0.7, abs=0.001)
    declare_beeper(SelfTimed())
    with pytest.raises(ProcsynthError, match="must yield Beat"):
        procsynth.render("a gizmo bloops")


@pytest.mark.parametrize("duration_s", [4, 200])
def test_an_action_that_is_under_way_sounds_from_the_first_and_ends_once(duration_s):
    @recipe("gizmo", "bloop", rhythm=Once(under_way=True))
    def bloop(take):
        return dsp.tone(take, take.duration_s / 2, 900)

    clip = procsynth.render(Scene([Layer("gizmo", "bloop")]), duration_s=duration_s, dry=True)
    assert np.abs(clip.audio[100:300]).max() > 0.5
    assert np.abs(clip.audio[len(clip.audio) * 6 // 10 :]).max() < 0.01
