"""The voice model: what a throat and a gesture say is what comes out."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from measures import RATE, band_db, level_db, pitch_hz

from procsynth import dsp
from procsynth.dsp import VOWELS, Call, Gesture, Take, Throat
from procsynth.dsp._cascade import Stage, in_a_row, side_by_side
from procsynth.dsp.throats import radiation_stages
from procsynth.library import Bouts, Spaced

MAN = Throat(pitch_hz=120, tract_cm=17)
at_awkward_lengths = pytest.mark.parametrize("length", [1, 2, 31, 32, 33, 1000])


def noise(length):
    return np.random.default_rng(length).standard_normal(length)


def held(vowel="ah", seconds=1.0, **pose):
    return Gesture(VOWELS[vowel], **pose).to(seconds)


def peak_hz(audio, low_hz, high_hz):
    return max(range(low_hz, high_hz, 20), key=lambda hz: band_db(audio, hz - 20, hz + 20))


@at_awkward_lengths
@pytest.mark.parametrize("count", [0, 1, 16, 21])
def test_a_row_of_stages_is_those_filters_one_after_another(count, length):
    settings = [(40 * 1.33**number, (-1) ** number * 6, 1 + number / 4) for number in range(count)]
    expected = noise(length)
    for hz, gain_db, q in settings:
        expected = dsp.emphasise(Take(), expected, hz, gain_db=gain_db, q=q)
    made = in_a_row(Take(), noise(length), [Stage.emphasis(*one) for one in settings])
    assert made == pytest.approx(expected, abs=2e-4)


def test_a_stage_follows_its_track():
    made = in_a_row(Take(), noise(RATE), [Stage.bandpass(np.linspace(300, 3000, 50), 4)])
    expected = dsp.bandpass(Take(), noise(RATE), [300, 3000], q=4)
    assert level_db(made - expected) < level_db(expected) - 35  # its settings change half as often


@at_awkward_lengths
def test_rows_side_by_side_keep_their_sounds_apart(length):
    take, first, second = Take(), noise(length), noise(length + 1)[1:]
    rows = [[Stage.lowpass(900, 2), Stage.highpass(200, 1)], [Stage.bandpass(5000, 3)]]
    made = side_by_side(take, [first, second], rows).reshape(length, -1)
    assert made[:, 0] == pytest.approx(dsp.highpass(take, dsp.lowpass(take, first, 900, q=2), 200, q=1), abs=1e-5)
    assert made[:, 1] == pytest.approx(dsp.bandpass(take, second, 5000, q=3), abs=1e-5)


@pytest.mark.parametrize("spill_db", [-40, -11, 0])
def test_what_spills_goes_round_the_walls(spill_db):
    take = Take()
    sent = dsp.highpass(take, noise(4000), 300, q=0.8)
    expected = dsp.lowpass(take, dsp.lowpass(take, sent, 2000, q=0.7), 2000, q=1.3) + dsp.db(spill_db) * sent
    assert in_a_row(take, noise(4000), radiation_stages(300, 2000, spill_db)) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("rate", [8000, 32_000, 96_000])
@pytest.mark.parametrize("gesture", [held(voice=0, pitch=7), Call(1.0, tune=1.5)], ids=["poses", "curves"])
def test_a_gesture_is_pitched_from_the_throat_that_makes_it(gesture, rate):
    for throat in (MAN, Throat(pitch_hz=300, tract_cm=9)):
        audio = dsp.utter(Take(sample_rate=rate), throat, gesture, waver_st=0)
        assert len(audio) == rate
        assert pitch_hz(audio, 0.9 * throat.pitch_hz, rate=rate) == pytest.approx(1.5 * throat.pitch_hz, rel=0.03)


@pytest.mark.parametrize("tract_cm", [17, 8.5])
@pytest.mark.parametrize("vowel", ["ee", "ae"])
def test_a_vowel_s_formants_follow_the_length_of_the_tract(vowel, tract_cm):
    throat = Throat(120, tract_cm)
    expected_hz = VOWELS[vowel].second * throat.scale
    whisper = dsp.utter(Take(), throat, held(vowel, 4.0, air=0))
    assert peak_hz(whisper, int(0.8 * expected_hz), int(1.15 * expected_hz)) == pytest.approx(expected_hz, rel=0.04)


@pytest.mark.parametrize("part", ["voice", "air", "hiss"])
def test_a_pose_s_level_is_in_decibels_from_about_rms_1(part):
    loud, quiet = (level_db(dsp.utter(Take(), MAN, held("ee", **{part: level}))) for level in (0, -20))
    assert loud == pytest.approx(3, abs=6)
    assert loud - quiet == pytest.approx(20, abs=0.1)


def test_a_call_comes_out_at_its_level():
    assert level_db(dsp.utter(Take(), MAN, Call(0.3, level_db=-7, band_hz=(200, 2000)))) == pytest.approx(-7, abs=0.01)


def test_a_hush_is_silent_and_a_following_gesture_waits_for_its_pause():
    def bark():
        return Gesture().to(0.05, voice=0, hiss=-10).hush(0.05)

    audio = dsp.utter(Take(), MAN, bark().then(0.5, bark()))
    assert len(audio) == 0.7 * RATE
    assert level_db(audio[int(0.3 * RATE) : int(0.59 * RATE)]) < level_db(audio[int(0.6 * RATE) :]) - 100


def test_pressing_brightens_and_shutting_the_mouth_dulls():
    soft, pressed, shut = (
        band_db(dsp.utter(Take(), MAN, held(voice=0, **pose)), 2000, 4000)
        for pose in ({"press": 0.1}, {"press": 0.9}, {"press": 0.9, "shut": 1})
    )
    assert pressed > soft + 15
    assert pressed - shut == pytest.approx(16.5, abs=2)  # 15% still gets through the lips


def test_a_cavity_lifts_its_own_band_only():
    plain, nosed = (dsp.utter(Take(), t, held(air=0)) for t in (MAN, MAN.with_cavity(3000, gain_db=10, q=5)))
    assert band_db(nosed, 2950, 3050) - band_db(plain, 2950, 3050) == pytest.approx(10, abs=0.5)
    assert band_db(nosed, 200, 600) == pytest.approx(band_db(plain, 200, 600), abs=0.5)


@pytest.mark.parametrize("change", [{"hoarseness": 0.6}, {"leak_db": -10}], ids=str)
def test_a_worn_throat_fills_the_gaps_between_harmonics(change):
    def gaps_db(throat):
        audio = dsp.utter(Take(), throat, Call(2.0, breath=0, jitter_st=0, shimmer_db=0), waver_st=0)
        return band_db(audio, 1350, 1450) - band_db(audio, 1150, 1250)

    clear = Throat(400, 14)
    assert gaps_db(replace(clear, **change)) > gaps_db(clear) + 10


def test_a_voice_that_fades_loses_its_upper_harmonics_first():
    audio = dsp.utter(Take(), MAN, held(voice=0).to(0.1, voice=-18).to(1.0))
    loud, faint = (band_db(part, 2000, 4000) - band_db(part, 80, 400) for part in (audio[:RATE], audio[-RATE:]))
    assert loud - faint > 6


def test_voice_is_a_call_by_a_plain_throat():
    curves = {"mouth": [0.2, 1], "roughness": 0.3, "nasal": 0.5}
    expected = dsp.utter(Take(), Throat(200, 15), Call(0.3, tune=[1, 2], **curves), waver_st=0)
    assert dsp.voice(Take(), 0.3, pitch_hz=[200, 400], tract_cm=15, **curves) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("seconds", [0, 1e-5, 0.001, 0.02])
def test_the_shortest_sounds_are_whole(seconds):
    take = Take()
    for audio in (
        dsp.voice(take, seconds, pitch_hz=200, tract_cm=15),
        dsp.folds(take, seconds, pitch_hz=200),
        dsp.utter(take, MAN, held(seconds=seconds, voice=0, hiss=0, rattle=1)),
    ):
        assert len(audio) == take.samples(seconds)
        assert np.isfinite(audio).all()


def test_larger_and_older_animals_are_lower_and_only_the_old_are_hoarse():
    def dog(size, age):
        return Throat.of_animal(Take(), size, age, pitch_hz=(760, 430), tract_cm=(11, 22))

    puppy, small, large, old = dog(0.2, 0), dog(0.2, 0.5), dog(0.9, 0.5), dog(0.9, 1)
    assert puppy.pitch_hz > small.pitch_hz > large.pitch_hz > old.pitch_hz
    assert puppy.tract_cm < small.tract_cm < large.tract_cm
    assert old.hoarseness > large.hoarseness == 0


def test_mistakes_are_named():
    with pytest.raises(ValueError, match=r"a pose has voice, .* not volume"):
        Gesture().to(0.1, volume=3)
    with pytest.raises(ValueError, match=r"male, female, childlike, babyish, not 'robot'"):
        Throat.of_person(Take(), "robot", 0.5)


def test_a_glide_keeps_its_ends_and_its_range_and_rounds_its_corners():
    arch = dsp.glide([0, 1, 0.2], at=[0, 0.3, 1], ease=0.2)
    assert (arch[0], arch[-1]) == pytest.approx((0, 0.2))
    assert arch.min() >= 0 and 0.9 < arch.max() < 0.99


@pytest.mark.parametrize("rate_hz", [12, 130])
def test_a_flutter_dips_at_its_rate(rate_hz):
    low = dsp.flutter(Take(), 2.0, rate_hz, depth=1, unevenness=0) < 0.5
    assert (low[1:] & ~low[:-1]).sum() == pytest.approx(2 * rate_hz, abs=1)


def test_a_throng_spreads_one_voice_over_pitch_and_time():
    take = Take(duration_s=3.0)
    pip = dsp.fit(take, dsp.fade(take, dsp.tone(take, 0.5, 1000)), 2.0)
    many = dsp.throng(take, [pip], 40)
    assert len(many) == 3 * RATE and level_db(many) == pytest.approx(0, abs=0.01)
    assert min(level_db(piece) for piece in np.split(many, 12)) > -8
    assert min(band_db(many, 900, 960), band_db(many, 1040, 1100)) > band_db(many, 1300, 1500) + 25


def test_a_take_s_very_first_contours_differ():
    take = Take()
    first, second = (dsp.unsteady(take, 1.0, 1, rate_hz=10, depth_st=1) for _ in range(2))
    assert np.abs(first - second).max() > 0.05


def test_a_restless_throat_reaches_the_height_of_each_call_at_another_time():
    def crests_s(throat):
        take, call = Take(), Call(1.0, loudness=[0, 0, 0, 1, 0, 0, 0])
        powers = [dsp.utter(take, throat, call) ** 2 for _ in range(12)]
        assert {len(power) for power in powers} == {RATE}
        return [np.average(np.arange(RATE), weights=power) / RATE for power in powers]

    assert np.std(crests_s(MAN)) < 0.01
    assert 0.04 < np.std(crests_s(replace(MAN, restlessness=1))) < 0.15


def test_only_pressed_folds_break():
    def octave_below_db(press, instability):
        audio = dsp.utter(Take(), Throat(400, 14, instability=instability), held(seconds=6, voice=0, press=press))
        return band_db(audio, 580, 620) - band_db(audio, 760, 840)

    assert octave_below_db(0.9, 1) > octave_below_db(0.9, 0) + 10
    assert octave_below_db(0.2, 1) == pytest.approx(octave_below_db(0.2, 0), abs=2)


def test_moods_stray_from_the_effort_and_each_is_like_the_last():
    efforts = np.array(list(islice(dsp.moods(Take(), 0.5, spread=0.15), 2000)))
    assert (efforts.mean(), efforts.std()) == pytest.approx((0.5, 0.15), abs=0.02)
    assert np.corrcoef(efforts[1:], efforts[:-1])[0, 1] == pytest.approx(0.4, abs=0.1)


def test_individuals_favour_different_gaps_within_the_range():
    paces = [Spaced((1, 3)).pace(Take(seed=seed), 1, 1) for seed in range(30)]
    gaps_s = np.array([[pace(0) for _ in range(100)] for pace in paces])
    assert 1 <= gaps_s.min() < 1.1 and 2.9 < gaps_s.max() <= 3
    assert gaps_s.mean(axis=1).std() > 0.15  # with no habits it would be 0.06


def test_bouts_have_every_length_in_their_range_and_no_other():
    pace = Bouts((4, 4), events=(2, 4), rest_s=(2, 2)).pace(Take(), 1, 1)
    ends = np.flatnonzero([pace(0) > 2 for _ in range(600)])
    assert set(np.diff(ends)) == {2, 3, 4}
