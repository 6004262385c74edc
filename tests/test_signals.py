"""Test signals are exact, from the prompt to the clip."""

import numpy as np
import pytest
from scipy import signal

import procsynth
from procsynth import Layer, ProcsynthWarning, Scene
from procsynth.language.quantities import Quantity, split_at_quantities


def rendered(source, action, sample_rate=48_000, duration_s=3.0, **params):
    scene = Scene([Layer(source, action, params=params, times_s=[0] if action == "sweep" else None)])
    return procsynth.render(scene, duration_s=duration_s, sample_rate=sample_rate).audio.astype(np.float64)


def amplitudes(audio, sample_rate):
    """Of the second second, so that a bin is a hertz."""
    return np.abs(np.fft.rfft(audio[sample_rate : 2 * sample_rate]))


@pytest.mark.parametrize("sample_rate", [22_050, 48_000])
@pytest.mark.parametrize("hz", [20, 440, 9973])
def test_a_sine_has_its_pitch_and_nothing_else(hz, sample_rate):
    found = amplitudes(rendered("test tone", "sound", sample_rate, pitch_hz=hz), sample_rate)
    assert found.argmax() == hz
    assert np.linalg.norm(np.delete(found, [0, hz])) < 1e-5 * found[hz]


@pytest.mark.parametrize(
    ("wave", "law"),
    [("square", lambda k: k % 2 / k), ("sawtooth", lambda k: 1 / k), ("triangle", lambda k: k % 2 / k**2)],
)
def test_a_wave_has_its_fourier_series_and_no_alias(wave, law):
    found = amplitudes(rendered("test tone", "sound", pitch_hz=437, wave=wave), 48_000)
    harmonics = found[437::437].copy()
    assert harmonics / harmonics[0] == pytest.approx(law(np.arange(1, len(harmonics) + 1)), abs=2e-4)
    found[::437] = 0
    assert np.linalg.norm(found) < 1e-4 * harmonics[0]


@pytest.mark.parametrize(("scale", "expected_hz"), [("logarithmic", [400, 1600]), ("linear", [2200, 4300])])
def test_a_sweep_passes_its_pitches_on_time_at_one_level(scale, expected_hz):
    analytic = signal.hilbert(rendered("test tone", "sweep", from_hz=100, to_hz=6400, scale=scale))
    hz = np.diff(np.unwrap(np.angle(analytic))) * 48_000 / (2 * np.pi)
    assert [hz[at - 50 : at + 50].mean() for at in (48_000, 96_000)] == pytest.approx(expected_hz, rel=0.002)
    assert np.ptp(20 * np.log10(np.abs(analytic[12_000:-12_000]))) < 0.05


@pytest.mark.parametrize(
    ("colour", "exponent"), [("white", 0), ("pink", -1), ("brown", -2), ("blue", 1), ("violet", 2)]
)
def test_a_noise_keeps_its_slope_in_every_octave(colour, exponent):
    hz, power = signal.welch(rendered("test noise", "hiss", duration_s=30, colour=colour), 48_000, nperseg=24_000)
    lows_hz = 40 * 2 ** np.arange(9)
    levels_db = [
        10 * np.log10((power / hz.clip(1) ** exponent)[(low <= hz) & (hz < 2 * low)].mean()) for low in lows_hz
    ]
    assert np.ptp(levels_db) < 0.7


def test_a_pitch_that_the_rate_cannot_hold_is_reported():
    with pytest.warns(ProcsynthWarning, match="can hold no tone of 18000 Hz"):
        rendered("test tone", "sound", 32_000, pitch_hz=18_000)


@pytest.mark.parametrize(
    ("text", "pitches_hz"),
    [
        ("a 1 kHz sine", [1000]),
        ("440Hz", [440]),
        ("from 20 Hz to 20 kHz", [20, 20_000]),
        ("20-20,000 Hz", [20, 20_000]),
        ("2 to 4 kHz", [2000, 4000]),
        ("20 to 20 kHz", [20, 20_000]),
        ("a tone at A3", [220]),
        ("C#5 sine", [554.365]),
        ("A4 paper", []),
    ],
)
def test_a_stated_pitch_is_read(text, pitches_hz):
    found = [part.value for part in split_at_quantities(text) if isinstance(part, Quantity) and part.kind == "pitch"]
    assert found == pytest.approx(pitches_hz)


@pytest.mark.parametrize("seed", range(3))
def test_a_dialled_key_is_one_row_tone_and_one_column_tone(seed):
    clip = procsynth.render(Scene([Layer("telephone", "dial", count=1)]), seed=seed, dry=True)
    hz, power = signal.periodogram(clip.audio, clip.sample_rate)
    rows, columns = (
        sorted(power[np.abs(hz - tone_hz) < 30].sum() / power.sum() for tone_hz in tones_hz)
        for tones_hz in ((697, 770, 852, 941), (1209, 1336, 1477))
    )
    assert rows[-1] + columns[-1] > 0.95
    assert 1 < columns[-1] / rows[-1] < 2.2
