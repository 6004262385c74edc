from dataclasses import replace

import numpy as np
import pytest
from measures import RATE, band_db, bursts_s, level_db, strongest_hz
from pyroomacoustics.experimental import measure_rt60
from scipy import signal

import procsynth
from procsynth import Layer, Scene, dsp, underfoot
from procsynth.data import grammar
from procsynth.dsp import Take
from procsynth.mix.ducking import make_room
from procsynth.mix.loudness import loudness
from procsynth.mix.places import impulse_response, likely_place, place
from procsynth.mix.stems import Stem

ROOMS = {name: place for name, place in grammar("places").items() if "size_m" in place}


def rendered(*layers, **options):
    return procsynth.render(Scene(layers), **options)


def loudness_db(audio):
    return loudness(Take(), audio).db


def octave(audio, hz):
    return signal.sosfilt(signal.butter(3, [hz / 1.41, hz * 1.41], "band", fs=RATE, output="sos"), audio)


@pytest.mark.parametrize("name", ROOMS)
def test_each_room_has_its_reverberation_time_and_a_shorter_one_in_the_treble(name):
    responses = [impulse_response(Take(seed=seed), name, ROOMS[name]["size_m"][0] / 2) for seed in range(5)]
    middle, treble = (np.mean([measure_rt60(octave(r, hz), RATE, 25) for r in responses]) for hz in (1000, 8000))
    assert middle == pytest.approx(ROOMS[name]["rt60_s"], rel=0.12)
    assert treble < middle


def test_an_open_place_has_sparse_echoes():
    def unevenness_db(place):
        frames = impulse_response(Take(), place, 10)[1600:16_000].reshape(-1, 160)
        return np.std(np.diff([level_db(frame) for frame in frames]))

    assert unevenness_db("field") > 2 * unevenness_db("hall")


def test_layers_with_the_same_likely_places_share_one_that_varies_with_the_seed():
    chosen = [likely_place(seed, ("yard", "yard", "room")) for seed in range(300)]
    assert chosen == [likely_place(seed, ("room", "yard", "yard")) for seed in range(300)]
    assert chosen.count("yard") == pytest.approx(200, abs=25)


def test_a_long_clip_starts_promptly(probes):
    assert rendered(Layer("probe", "pip"), duration_s=60, dry=True).events[0].start_s < 0.6


def test_loudness_ignores_the_silence_between_events_and_discounts_rumble():
    time_s = np.arange(4 * RATE) / RATE
    tone, rumble = (np.sin(2 * np.pi * hz * time_s) for hz in (1000, 40))
    assert loudness_db(tone * (time_s < 0.6)) == pytest.approx(loudness_db(tone), abs=1)
    assert loudness_db(rumble) < loudness_db(tone) - 12


@pytest.mark.parametrize("background", ["water", "traffic", "crowd", "birds", "room tone"])
def test_a_background_fills_the_clip_clearly_under_the_foreground(background):
    for seed in range(4):
        clip = procsynth.render(f"a dog is barking with {background} in the background", seed=seed)
        front, behind, _ = clip.stems.values()
        assert 6 < loudness_db(front) - loudness_db(behind) < 26
        assert min(map(level_db, behind.reshape(40, -1))) > level_db(behind) - 30
        assert (clip.events[0].role, clip.events[0].start_s, clip.events[0].end_s) == ("background", 0, 4)


def test_events_enter_anywhere_over_a_background_that_is_there_at_once(probes):
    scene = procsynth.parse("a dog barks and an engine idles with rain in the background")
    assert [layer.lateness for layer in scene.layers] == [1, 1, 0]
    late = Layer("probe", "pip", lateness=1)
    entries_s = np.array([rendered(late, seed=seed, dry=True).events[0].start_s for seed in range(200)])
    shares = [np.mean(entries_s < time_s) for time_s in (0.01, 0.4, 1.2, 1.81)]
    assert shares == pytest.approx([0.25, 0.5, 0.9, 1], abs=0.08)
    assert max(rendered(late, seed=seed, duration_s=1).events[0].start_s for seed in range(20)) < 0.46


def test_calls_over_a_background_may_stop_early_but_what_is_steady_or_stated_goes_on():
    def last_starts_s(source, action, **fields):
        layer = Layer(source, action, lateness=1, **fields)
        return [rendered(layer, seed=seed, dry=True).events[-1].start_s for seed in range(16)]

    assert (
        np.mean(last_starts_s("dog", "bark", rests=0)) < np.mean(last_starts_s("dog", "bark", rests=0, end_s=4)) - 0.3
    )
    assert min(last_starts_s("clock", "tick")) > 2.8


@pytest.mark.parametrize("one_shot", [False, True])
def test_a_drawn_ground_is_one_that_the_place_has(one_shot):
    def steps(seed, **params):
        layer = Layer("person", "walk", params=params, place="bathroom", count=1)
        return rendered(layer, seed=seed, duration_s=1, one_shot=one_shot).audio

    assert all(np.array_equal(steps(seed), steps(seed, ground="tile")) for seed in range(4))
    assert not np.array_equal(steps(0), steps(0, ground="gravel"))


def test_a_stated_ground_rules_out_places_without_it():
    assert underfoot.places_with("gravel", ["room", "yard", "field"]) == ["yard", "field"]
    assert underfoot.places_with("gravel", ["room"]) == ["room"]


def test_the_ground_does_not_comb_the_treble():
    take = Take(seed=1)
    first_ms = impulse_response(take, "street", 4.0)[: take.samples(0.008)]
    treble_db = 20 * np.log10(np.abs(np.fft.rfft(first_ms, take.samples(0.01)))[20:60])
    assert np.ptp(treble_db) < 2


@pytest.mark.parametrize("name", ["corridor", "sewer", "tunnel"])
def test_a_long_narrow_place_does_not_drown_a_sound(name):
    response = impulse_response(Take(seed=1), name, place(name).telling_distance_m)
    assert 0.3 < np.square(response[1:]).sum() < 1.5


def test_a_stated_wait_holds_a_layer_back(probes):
    assert 0.5 <= rendered(Layer("probe", "pip", wait_s=0.5)).events[0].start_s < 1


@pytest.mark.parametrize("rate", [32_000, 48_000])
@pytest.mark.parametrize(
    ("distance_m", "hz", "loss_db"),
    [(30, 8000, 3.2), (100, 8000, 10.5), (300, 4000, 8.9), (1000, 2000, 9.9), (1000, 4000, 29.7)],
)
def test_air_absorbs_as_iso_9613_has_it(rate, distance_m, hz, loss_db):
    take = Take(sample_rate=rate)
    tone = dsp.tone(take, 0.2, hz)
    lost_db = level_db(tone[800:]) - level_db(dsp.through_air(take, tone, distance_m)[800:])
    assert lost_db == pytest.approx(loss_db, rel=0.12)


def test_a_direct_sound_has_no_echo_and_no_floor(probes):
    clip = rendered(Layer("probe", "pip", count=1, place="direct"), stereo=True)
    assert list(clip.stems) == ["probe_pip"]
    assert level_db(clip.audio[int((clip.events[0].end_s + 0.2) * RATE) :, 0]) < -100


def test_a_background_dips_only_in_the_foregrounds_band_and_only_while_it_sounds():
    take = Take(seed=1)
    noise = dsp.white(take, 4.0)
    whistle = dsp.bandpass(take, dsp.white(take, 4.0), 2000, q=30) * (abs(dsp.time(take, 4.0) - 2) < 0.5)
    behind = Stem.of(noise[None])
    make_room(take, behind, Stem.of(whistle[None]), 1)
    before, during = slice(0, RATE), slice(round(1.6 * RATE), round(2.4 * RATE))

    def change_db(part, hz):
        return band_db(behind.rows[0, part], 0.9 * hz, 1.1 * hz) - band_db(noise[part], 0.9 * hz, 1.1 * hz)

    lowered_db = change_db(before, 2000)
    assert lowered_db == pytest.approx(-7, abs=0.5)
    assert [change_db(before, 12_000), change_db(during, 12_000)] == pytest.approx([lowered_db] * 2, abs=1)
    assert -5.5 < change_db(during, 2000) - lowered_db < -3.5


@pytest.mark.parametrize(
    ("over_db", "sounding_s", "every_s", "raised_db"),
    [(40, 0.5, 4, 0), (40, 4, 4, 5), (40, 0.05, 0.3, 5), (6, 4, 4, 3)],
    ids=["heard in the pauses", "buried", "buried by quick blows", "already masking"],
)
def test_a_background_comes_up_if_it_has_no_pause_to_be_heard_in(over_db, sounding_s, every_s, raised_db):
    take = Take(seed=1)
    noise = dsp.white(take, 4.0)
    front = dsp.db(over_db) * dsp.white(take, 4.0) * (dsp.time(take, 4.0) % every_s < sounding_s)
    behind = Stem.of(noise[None])
    make_room(take, behind, Stem.of(front[None]), 1)
    assert np.abs(behind.rows[0] - dsp.db(raised_db) * noise).max() < 1e-4


def test_the_microphone_stands_somewhere_else_for_each_seed_unless_the_distance_is_stated(probes):
    def echo_db(seed, **fields):
        clip = rendered(Layer("probe", "pip", times_s=[0.1], place="garage", **fields), seed=seed, duration_s=1)
        return level_db(clip.audio[round((clip.events[0].end_s + 0.1) * RATE) :]) - level_db(clip.audio)

    drawn, stated = (np.std([echo_db(seed, distance_m=m) for seed in range(16)]) for m in (None, 2))
    assert drawn > 1.5 * stated


@pytest.mark.parametrize("name", ["bathroom", "garage", "cave"])
def test_where_a_sound_is_still_clear_its_late_echoes_have_about_half_its_energy(name):
    distance_m = place(name).clear_within_m(6)
    responses = [octave(impulse_response(Take(seed=seed), name, distance_m), 1000) for seed in range(5)]
    direct = np.square(octave(np.eye(1, RATE)[0], 1000)).sum()
    assert 0.35 < np.mean([np.square(response[RATE // 20 :]).sum() for response in responses]) / direct < 0.65


def test_the_microphone_keeps_near_enough_for_a_cave_not_to_drown_the_sound():
    def late_share(seed):
        powers = np.square(rendered(Layer("orc", "step", times_s=[0.1]), seed=seed, duration_s=1.5).audio)
        return powers[RATE // 2 :].sum() / powers.sum()

    assert 0.03 < max(map(late_share, range(40))) < 0.125


def test_one_click_stays_audible_in_rain(probes):
    clip = rendered(Layer("probe", "pip", count=1), Layer("rain", "fall", role="background"))
    click = next(event for event in clip.events if event.source == "probe")
    around = slice(int(click.start_s * RATE) - 100, int(click.start_s * RATE) + 1500)
    assert level_db(clip.stems["probe_pip"][around]) > level_db(clip.stems["rain_fall"][around]) + 6


def test_a_layer_that_passes_falls_in_pitch(probes):
    audio = rendered(Layer("probe", "sustain", motion="pass", distance_m=15), dry=True).audio
    assert strongest_hz(audio[:8000]) > 1020
    assert strongest_hz(audio[-8000:]) < 980


@pytest.mark.parametrize(("motion", "sign"), [("approach", 1), ("recede", -1)])
def test_approaching_grows_and_receding_fades(probes, motion, sign):
    audio = rendered(Layer("probe", "sustain", motion=motion), dry=True).audio
    assert sign * (level_db(audio[-RATE:]) - level_db(audio[:RATE])) > 6


def test_distance_is_quieter_duller_and_more_reverberant(probes):
    near, far = (
        rendered(Layer("probe", "pip", count=1, place="street", distance_m=m)).stems["probe_pip"] for m in (2, 150)
    )
    assert np.abs(far).max() < 0.5 * np.abs(near).max()
    tilt_db = [band_db(audio, 8000, 12_000) - band_db(audio, 500, 2000) for audio in (near, far)]
    assert tilt_db[1] < tilt_db[0] - 6
    late_db = [level_db(audio[np.abs(audio).argmax() + 1600 :]) - level_db(audio) for audio in (near, far)]
    assert late_db[1] > late_db[0] + 6


def test_pitch_shifts_by_semitones(probes):
    assert strongest_hz(rendered(Layer("probe", "sustain", pitch_semitones=7)).audio) == pytest.approx(1498.3, abs=1)


def test_events_are_where_the_labels_say(probes):
    clip = rendered(Layer("probe", "pip", count=5), dry=True)
    assert bursts_s(clip.audio) == pytest.approx([event.start_s for event in clip.events], abs=0.002)


def test_five_loud_sources_do_not_clip_and_the_cuts_do_not_click():
    clip = procsynth.render("a loud gun, a loud siren, a loud drill, a loud dog and a loud truck")
    assert len(clip.scene.layers) == 5
    assert np.abs(clip.audio).max() < 1
    assert abs(clip.audio.mean()) < 1e-4
    assert np.abs(clip.audio[[0, -1]]).max() < 1e-4


def test_a_clip_has_a_floor_unless_it_is_dry(probes):
    layer = Layer("probe", "pip", count=1, place="studio")
    studio_db, street_db = (level_db(rendered(replace(layer, place=p)).stems["floor"]) for p in ("studio", "street"))
    assert -120 < studio_db < -75
    assert studio_db + 20 < street_db < -45
    assert level_db(rendered(layer, dry=True).audio[-RATE:]) < -110


def test_a_loop_has_no_step_or_dip_at_its_join():
    audio = procsynth.render("a waterfall", loop=True).audio
    assert abs(audio[0] - audio[-1]) < 4 * np.diff(audio).std()
    assert level_db(np.roll(audio, 800)[:1600]) == pytest.approx(level_db(audio), abs=3)
