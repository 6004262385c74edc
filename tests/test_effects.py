"""What the electronic effects do to signals whose answer is known."""

import numpy as np
import pytest
from scipy.signal import hilbert, welch
from scipy.special import jv

from procsynth import dsp


@pytest.fixture(params=[22_050, 48_000])
def take(request):
    return dsp.Take(seed=1, sample_rate=request.param)


def amplitudes(audio):
    """Of one second, so that a bin is a hertz."""
    return 2 * np.abs(np.fft.rfft(audio)) / len(audio)


def pitch_hz(take, audio, at_s):
    phase, middle, reach = np.unwrap(np.angle(hilbert(audio))), take.samples(at_s), take.samples(0.005)
    return (phase[middle + reach] - phase[middle - reach]) / (4 * np.pi * reach) * take.sample_rate


def click(take):
    return np.append(1.0, np.zeros(take.samples(0.01)))


def test_a_sweep_takes_as_long_over_each_octave(take):
    audio = dsp.sweep(take, 2.0, [200, 3200])
    assert [pitch_hz(take, audio, at_s) for at_s in (0.5, 1, 1.5)] == pytest.approx([400, 800, 1600], rel=0.005)


def test_haste_moves_a_sweep_early_or_late(take):
    early, late = (pitch_hz(take, dsp.sweep(take, 1.0, [200, 3200], haste=haste), 0.5) for haste in (5, -5))
    assert early > 2400
    assert late < 270


@pytest.mark.parametrize(
    ("wave", "second", "third"), [("sine", 0, 0), ("triangle", 0, 1 / 9), ("square", 0, 1 / 3), ("saw", 1 / 2, 1 / 3)]
)
def test_each_wave_has_its_harmonics_and_an_rms_of_1(take, wave, second, third):
    audio = dsp.sweep(take, 1.0, 300, wave=wave)
    found = amplitudes(audio)
    assert found[[600, 900]] / found[300] == pytest.approx([second, third], abs=0.02)
    assert audio.std() == pytest.approx(1, abs=0.01)


def test_fm_has_the_sidebands_of_bessel(take):
    found = amplitudes(dsp.fm(take, 1.0, 3000, ratio=0.1, index=2))
    assert found[[3000, 3300, 2700, 3600, 3900]] == pytest.approx(np.abs(jv([0, 1, 1, 2, 3], 2)), abs=0.002)


@pytest.mark.parametrize("hz", [510, 1310, 3010])
def test_fm_does_not_fold_back(take, hz):
    found = amplitudes(dsp.fm(take, 1.0, hz, index=40))
    found[::hz] = 0
    assert found.max() < 0.01


def test_ring_modulation_splits_a_partial_and_keeps_the_level(take):
    sine = dsp.tone(take, 1.0, 1000)
    assert amplitudes(dsp.ring_modulate(take, sine, 70))[[930, 1000, 1070]] == pytest.approx(
        [0.707, 0, 0.707], abs=0.01
    )
    assert dsp.ring_modulate(take, sine, 70, amount=0.5).std() == pytest.approx(sine.std(), rel=0.01)
    assert np.array_equal(dsp.ring_modulate(take, sine, 70, amount=0), sine)


@pytest.mark.parametrize(("feedback", "heights"), [(0.5, [1, 0.1, 0.05, 0.025]), (0, [1, 0.1, 0, 0])])
def test_echoes_come_on_time_and_fall_by_the_feedback(take, feedback, heights):
    audio = dsp.delay(take, click(take), 0.1, feedback=feedback, wet_db=-20, damping_hz=1e6)
    assert dsp.fit(take, audio, 2.0)[:: take.samples(0.1)][:4] == pytest.approx(heights, abs=0.001)
    assert np.abs(audio[-take.samples(0.1) :]).max() < 0.001


def test_a_flanger_cuts_notches_that_follow_its_delay(take):
    noise = dsp.white(take, 4.0)
    audio = dsp.flange(take, noise, np.repeat([0.001, 0.002], 1000), feedback=0)
    assert (len(audio), audio.std()) == (len(noise), pytest.approx(noise.std(), rel=0.01))
    first, second = (welch(half, take.sample_rate, nperseg=take.samples(0.1))[1] for half in np.split(audio, 2))
    assert first[50] < 0.01 * first[100]  # the bins are 10 Hz apart
    assert second[25] < 0.01 * second[50]


def test_reversing_makes_a_copy_that_runs_backwards():
    audio = np.array([1.0, 2.0, 3.0])
    assert dsp.reverse(audio).tolist() == [3, 2, 1]
    assert not np.shares_memory(dsp.reverse(audio), audio)


def test_crushing_leaves_few_levels_and_few_changes(take):
    ramp = dsp.time(take, 1.0)
    assert len(np.unique(dsp.crush(take, dsp.tone(take, 1.0, 101), bits=3))) == 9
    assert np.count_nonzero(np.diff(dsp.crush(take, ramp, bits=24, rate_hz=1000))) == pytest.approx(1000, abs=2)
    assert not dsp.crush(take, np.zeros(10), bits=2, rate_hz=100).any()


def test_a_tail_has_its_energy_and_its_time(take):
    tail = dsp.reverberate(take, click(take), 2.0, wet_db=-10, damping_hz=1e6)[1:]
    assert np.sum(tail**2) == pytest.approx(0.1, rel=0.01)
    early, late = (tail[take.samples(from_s) :][: take.samples(0.2)].std() for from_s in (0.1, 1.1))
    assert 20 * np.log10(early / late) == pytest.approx(30, abs=1.5)


def test_a_tail_darkens_as_it_dies(take):
    tail = dsp.reverberate(take, click(take), 1.0, damping_hz=1500)[1:]
    early, late = (np.diff(part).std() / part.std() for part in np.array_split(tail, 4)[::2])
    assert late < 0.7 * early


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda take: dsp.sweep(take, 1.0, [0, 100]), "above 0 Hz"),
        (lambda take: dsp.sweep(take, 1.0, 100, wave="round"), "one of sine"),
        (lambda take: dsp.delay(take, click(take), 0), "above 0 s"),
        (lambda take: dsp.reverberate(take, click(take), 0), "rt60_s above 0"),
        (lambda take: dsp.crush(take, click(take), bits=0), "at least 1 bit"),
        (lambda take: dsp.crush(take, click(take), rate_hz=0), "rate above 0"),
    ],
)
def test_an_impossible_setting_is_named(take, call, message):
    with pytest.raises(ValueError, match=message):
        call(take)
