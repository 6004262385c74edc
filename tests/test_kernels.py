"""The compiled loops give what plain arithmetic gives, at lengths that do and do not fill their lanes."""

import os
import subprocess
import sys

import numpy as np
import pytest
from scipy import signal

from procsynth import dsp
from procsynth.dsp import Take, _state_variable
from procsynth.dsp._kernel import BLOCK
from procsynth.dsp.metering import weighted_powers
from procsynth.dsp.spectral import convolve

at_awkward_lengths = pytest.mark.parametrize("length", [1, 7, 16, 129, 1500])
TAKE = Take(seed=1)


def noise(length):
    return np.random.default_rng(length).standard_normal(length)


def state_variable(audio, *settings):
    """One sample at a time, with the settings of its block."""
    out, s1, s2 = [], 0.0, 0.0
    for index, x in enumerate(audio):
        tuning, loss, low, band, high = (values[min(index // BLOCK, len(values) - 1)] for values in settings)
        v1 = (s1 + tuning * (x - s2)) / (1 + tuning * (tuning + loss))
        v2 = s2 + tuning * v1
        s1, s2 = 2 * v1 - s1, 2 * v2 - s2
        out.append(low * v2 + band * v1 + high * (x - loss * v1 - v2))
    return np.array(out)


def filters(count, length):
    """Their settings. `low` holds still, and the rest jump at every block."""
    rng, blocks = np.random.default_rng(count), -(-length // BLOCK)
    return [rng.uniform(0.05, 2, (count, size)) for size in (blocks, blocks, 1, blocks, blocks)]


@at_awkward_lengths
def test_a_steady_filter_is_a_butterworth_filter(length):
    expected = signal.lfilter(*signal.butter(2, 900, fs=TAKE.sample_rate), noise(length))
    assert dsp.lowpass(TAKE, noise(length), 900) == pytest.approx(expected, abs=1e-9)


@at_awkward_lengths
def test_a_moving_filter(length):
    settings = [rows[0] for rows in filters(1, length)]
    expected = state_variable(noise(length), *settings)
    assert _state_variable.moving(noise(length), *settings) == pytest.approx(expected, abs=1e-9)


@at_awkward_lengths
@pytest.mark.parametrize(("count", "q"), [(0, 2), (3, [2, 9]), (8, 5), (11, 5)])
def test_bands_are_the_sum_of_bandpasses(count, q, length):
    sweeps = [[300 * n, 9000 / n] for n in range(1, count + 1)]
    expected = sum((dsp.bandpass(TAKE, noise(length), hz, q=q) for hz in sweeps), start=np.zeros(length))
    assert dsp.bands(TAKE, noise(length), sweeps, q=q) == pytest.approx(expected, abs=1e-9)


@at_awkward_lengths
@pytest.mark.parametrize("count", [1, 8, 19])
def test_resonators(count, length):
    hz, t60_s = np.geomspace(100, 12_000, count), np.geomspace(0.5, 0.02, count)
    angles, radii = 2 * np.pi * hz / TAKE.sample_rate, 0.001 ** (1 / (t60_s * TAKE.sample_rate))
    expected = sum(
        signal.lfilter([np.sin(angle)], [1, -2 * radius * np.cos(angle), radius**2], noise(length))
        for angle, radius in zip(angles, radii, strict=True)
    )
    ringing = dsp.resonate(TAKE, noise(length), dsp.Modes(hz, t60_s), ring_out=False)
    assert ringing == pytest.approx(expected, abs=1e-4 * np.abs(expected).max())  # single precision


@pytest.mark.parametrize("count", [1, 9, 40])
def test_grains(count):
    starts, hz = np.arange(count) * 37, np.geomspace(300, 9000, count)
    ages_s = np.maximum(np.arange(3200) - starts[:, None], 0) / TAKE.sample_rate
    expected = (np.sin(2 * np.pi * hz[:, None] * ages_s) * 0.001 ** (ages_s / 0.02)).sum(0)
    made = dsp.grains(TAKE, 0.1, (starts + 0.1) / TAKE.sample_rate, hz=hz, t60_s=0.02)
    assert made == pytest.approx(expected, abs=0.005)  # each is cut off when 60 dB down


@at_awkward_lengths
@pytest.mark.parametrize("points", [1, 2, 50, 4000])
def test_a_curve_is_straight_between_its_points(points, length):
    expected = np.interp(np.linspace(0, 1, length), np.linspace(0, 1, points), noise(points))
    assert dsp.curve(TAKE, length / TAKE.sample_rate, noise(points)) == pytest.approx(expected, abs=1e-9)


def test_scales_are_exact_over_long_arrays():
    steps = np.linspace(-400, 400, 3000).reshape(3, -1)
    assert dsp.db(steps) == pytest.approx(10 ** (steps / 20), rel=1e-9, abs=0)
    assert dsp.semitones(steps) == pytest.approx(2 ** (steps / 12), rel=1e-9, abs=0)
    assert dsp.blend(steps / 400, 3, 70) == pytest.approx(3 * (70 / 3) ** (steps / 400), rel=1e-9, abs=0)


def test_scales_keep_silence_and_do_not_hide_a_nan():
    silent, broken = dsp.db(np.repeat([-np.inf, np.nan], 500)).reshape(2, -1)
    assert not silent.any()
    assert np.isnan(broken).all()


@pytest.mark.parametrize("points", [2, 100])
def test_shaping_leaves_its_arguments_alone(points):
    audio, gain = noise(100), np.full(points, 0.5)
    assert dsp.shape(audio, gain) == pytest.approx(noise(100) / 2)
    assert (audio == noise(100)).all()
    assert (gain == 0.5).all()


@pytest.mark.sweep
def test_all_of_this_holds_without_wide_vector_registers(tmp_path):
    environment = {**os.environ, "NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-m", "pytest", "-q", "-n0", __file__, "-k", "not wide_vector"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(("length", "answer_length"), [(1, 1), (100, 7), (5000, 300), (70_000, 9000), (300, 40_000)])
def test_convolution(length, answer_length):
    expected = signal.fftconvolve(noise(length), noise(answer_length))
    assert convolve(noise(length), noise(answer_length)) == pytest.approx(expected, abs=1e-5 * np.abs(expected).max())


def test_white_noise_is_white_and_unlike_that_of_another_repeat():
    one, other = (dsp.white(Take(repeat=repeat), 10.0) for repeat in (0, 1))
    chance = 6 * np.sqrt(len(one))  # six deviations of a sum of products
    assert (one.mean(), one.std()) == pytest.approx((0, 1), abs=0.01)
    assert np.abs(signal.correlate(one, one)[len(one) :]).max() < chance
    assert np.abs(signal.correlate(one, other)).max() < chance


def test_long_noise_is_even_where_its_pieces_join():
    powers = np.square(dsp.noise(Take(), 9.6, {2000: 0, 12_000: 0})).reshape(-1, 12, 256).mean((0, 2))
    assert powers == pytest.approx(1, abs=0.06)


def test_a_long_grain_keeps_its_glide():
    ages_s = np.arange(64_000) / TAKE.sample_rate
    expected = np.sin(2 * np.pi * 300 * (ages_s + 0.125 * ages_s**2)) * 0.001 ** (ages_s / 2)
    assert dsp.grains(TAKE, 2.0, [0.0], hz=300, t60_s=2.0, rise=0.5) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize("frames", [1, 8, 9, 61])
def test_weighted_powers(frames):
    audio = noise(800 * frames)
    audible = dsp.highpass(TAKE, audio, 100, q=0.5)
    heard = 1.58 * audible - 0.58 * dsp.lowpass(TAKE, audible, 4000, q=0.4)
    assert weighted_powers(TAKE, audio, 800) == pytest.approx(np.square(heard).reshape(-1, 800).mean(1), rel=1e-3)


def test_a_long_drive_is_answered_as_a_short_one_is():
    modes = dsp.Modes(np.geomspace(200, 9000, 20), 0.05)
    long, short = (dsp.resonate(TAKE, noise(40_000)[:length], modes, ring_out=False) for length in (40_000, 8000))
    assert long[:8000] == pytest.approx(short, abs=1e-3 * short.std())
