import numpy as np
import pytest
from measures import RATE, band_db, centroid_hz, level_db, pitch_hz, spectrum, strongest_hz, t60_s

from procsynth import dsp
from procsynth.dsp import Take

at_any_rate = pytest.mark.parametrize("rate", [16_000, 32_000, 96_000])


@at_any_rate
def test_a_tone_has_its_pitch_and_amplitude(rate):
    audio = dsp.tone(Take(sample_rate=rate), 1.0, 440)
    assert len(audio) == rate
    assert strongest_hz(audio, rate) == pytest.approx(440, abs=0.2)
    assert np.abs(audio).max() == pytest.approx(1, abs=0.005)


@pytest.mark.parametrize(
    "make",
    [
        lambda take, hz: dsp.tone(take, 1.0, hz, harmonics_db=[0] * 30),
        lambda take, hz: dsp.pulses(take, 1.0, hz),
        lambda take, hz: dsp.sawtooth(take, 1.0, hz),
        lambda take, hz: dsp.square(take, 1.0, hz, duty=0.3),
        lambda take, hz: dsp.folds(take, 1.0, pitch_hz=hz, press=1, jitter_st=0, shimmer_db=0),
    ],
    ids=["tone", "pulses", "sawtooth", "square", "folds"],
)
def test_oscillators_do_not_alias(make):
    fundamental_hz = 2345.6
    hz, size = spectrum(make(Take(), fundamental_hz))
    between_harmonics = np.abs(hz - fundamental_hz * np.round(hz / fundamental_hz)) > 20
    assert 20 * np.log10(size[between_harmonics].max() / size.max()) < -60


def test_a_curve_ends_exactly_on_its_last_value():
    assert {dsp.curve(Take(), n / 997, [0.3, 0.7, 1, 0]).min() for n in range(1, 300)} == {0}


def test_a_list_is_a_curve_over_the_whole_sound():
    audio = dsp.tone(Take(), 2.0, [500, 1500])
    assert strongest_hz(audio[31_000:33_000]) == pytest.approx(1000, abs=10)


@at_any_rate
def test_a_lowpass_is_3_db_down_at_its_corner_and_falls_12_db_an_octave(rate):
    take = Take(sample_rate=rate)
    gains = [level_db(dsp.lowpass(take, dsp.tone(take, 1.0, hz), 300)) + 3.01 for hz in (30, 300, 1200)]
    assert gains == pytest.approx([0, -3, -24.1], abs=0.4)


def test_a_moving_band_follows_its_curve():
    audio = dsp.band(Take(), 2.0, [500, 500, 4000, 4000], q=20)
    assert strongest_hz(audio[:16_000]) == pytest.approx(500, rel=0.05)
    assert strongest_hz(audio[-16_000:]) == pytest.approx(4000, rel=0.05)


@at_any_rate
def test_noise_has_the_spectrum_asked_for(rate):
    audio = dsp.noise(Take(sample_rate=rate), 4.0, {200: 0, 3200: -24})
    assert band_db(audio, 380, 420, rate) - band_db(audio, 1520, 1680, rate) == pytest.approx(12, abs=1.2)


@at_any_rate
def test_a_mode_rings_at_its_frequency_for_its_time_at_its_height(rate):
    take = Take(sample_rate=rate)
    audio = dsp.resonate(take, dsp.impulses(take, 0.01, [0.002]), dsp.Modes(700, 0.8, 0.5))
    assert strongest_hz(audio, rate) == pytest.approx(700, abs=1)
    assert t60_s(audio, rate) == pytest.approx(0.8, rel=0.03)
    assert np.abs(audio).max() == pytest.approx(0.5, rel=0.03)


def test_modes_above_half_the_rate_are_left_out():
    take = Take()
    assert not dsp.resonate(take, dsp.blow(take, 0.0001), dsp.Modes(20_000, 0.1)).any()


def test_metal_rings_longer_than_wood_and_large_things_are_lower():
    def plate(material, length_m):
        take = Take()
        return dsp.strike(take, dsp.body(take, material, "plate", length_m=length_m))

    assert t60_s(plate("metal", 0.4)) > 5 * t60_s(plate("wood", 0.4))
    assert centroid_hz(plate("wood", 0.1)) > 1.5 * centroid_hz(plate("wood", 1.0))


def test_a_longer_contact_leaves_the_high_modes_quiet():
    def treble_db(contact_s):
        modes = dsp.Modes([200, 6000], t60_s=0.5)
        audio = dsp.strike(dsp.Take(seed=1), modes, contact_s=contact_s, click_db=-80)
        return band_db(audio, 5900, 6100) - band_db(audio, 150, 250)

    # Above its corner the force falls 12 dB an octave.
    assert treble_db(0.0003) - treble_db(0.0012) == pytest.approx(24, abs=4)


@at_any_rate
def test_a_bubble_rings_at_minnaerts_frequency(rate):
    audio = dsp.bubbles(Take(sample_rate=rate), 2.0, 20, radius_mm=(2, 2), rise=0)
    assert strongest_hz(audio, rate) == pytest.approx(1630, rel=0.03)


def test_a_grain_decays_in_its_time_and_climbs():
    steady, rising = (dsp.grains(Take(), 1.0, [0.0], hz=1000, t60_s=0.5, rise=rise) for rise in (0, 0.5))
    assert t60_s(steady) == pytest.approx(0.5, rel=0.03)
    assert strongest_hz(rising[7500:8500]) == pytest.approx(1260, rel=0.03)


def test_chance_events_come_at_their_rate():
    times_s = dsp.random_times(Take(), 10.0, [0, 400])
    assert len(times_s) == pytest.approx(2000, rel=0.08)
    assert np.mean(times_s > 5) == pytest.approx(0.75, abs=0.04)


@at_any_rate
def test_a_voice_has_its_pitch_and_the_formants_of_its_throat(rate):
    take = Take(sample_rate=rate)
    assert pitch_hz(dsp.voice(take, 1.0, pitch_hz=180, tract_cm=15), rate=rate) == pytest.approx(180, rel=0.02)
    whisper = dsp.tract(take, dsp.white(take, 4.0), tract_cm=17.7)
    for formant_hz in (500, 1500, 2500):
        peak_db, valley_db = (band_db(whisper, hz - 30, hz + 30, rate) for hz in (formant_hz, formant_hz + 500))
        assert peak_db > valley_db + 8


def test_subharmonics_add_the_octave_below_and_roughness_fills_the_gaps():
    def between_db(**options):
        audio = dsp.folds(Take(), 1.0, pitch_hz=400, **options)
        return band_db(audio, 580, 620) - band_db(audio, 780, 820)

    assert between_db(subharmonics=0.8) > between_db() + 10
    assert between_db(roughness=0.8) > between_db() + 10


def test_stick_slip_repeats_at_its_rate():
    audio = dsp.stick_slip(Take(), 1.0, 200, irregularity=0.005, breaks_hz=0)
    assert pitch_hz(dsp.lowpass(Take(), audio, 600)) == pytest.approx(200, rel=0.03)


@at_any_rate
def test_an_engine_fires_at_its_rate(rate):
    audio = dsp.engine(Take(sample_rate=rate), 2.0, 3000, cylinders=4, unevenness=0)
    assert band_db(audio, 94, 106, rate) > band_db(audio, 130, 145, rate) + 10


def test_a_motor_whines_once_a_slot():
    audio = dsp.motor(Take(), 1.0, 12_000, slots=8)
    assert band_db(audio, 1590, 1610) > band_db(audio, 1680, 1720) + 15


@at_any_rate
def test_a_pass_by_has_the_doppler_shift_and_is_loudest_when_closest(rate):
    take = Take(sample_rate=rate)
    audio = dsp.pass_by(take, dsp.tone(take, 4.0, 1000), speed_m_s=30, closest_m=3, closest_at_s=2)
    assert strongest_hz(audio[: rate // 2], rate) == pytest.approx(1000 * 343 / (343 - 30), abs=2)
    assert strongest_hz(audio[-rate // 2 :], rate) == pytest.approx(1000 * 343 / (343 + 30), abs=2)
    assert np.abs(audio).argmax() / rate == pytest.approx(2, abs=0.2)


def test_choices_do_not_depend_on_the_sample_rate():
    def choice_after_some_noise(rate):
        take = Take(seed=3, sample_rate=rate)
        dsp.voice(take, 0.3, pitch_hz=200, tract_cm=15)
        dsp.engine(take, 0.3, 900)
        return take.between(0, 1)

    assert choice_after_some_noise(RATE) == choice_after_some_noise(48_000)


@pytest.mark.parametrize("bring_up", [dsp.level, dsp.peak, dsp.saturate])
def test_a_texture_in_which_nothing_happens_stays_silent_at_any_level(bring_up):
    take = dsp.Take(seed=1)
    filtered_silence = dsp.highpass(take, dsp.silence(take, 0.2), 500)
    for nothing in (dsp.crackle(take, 0.2, 0, hz=(2000, 8000)), dsp.bubbles(take, 0.2, 0), filtered_silence):
        assert not bring_up(bring_up(nothing)).any()
