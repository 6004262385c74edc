"""Signals for testing and lining up. They are exact, so only their phase or their noise is left to the seed."""

import warnings
from typing import Annotated

import numpy as np
from scipy import fft

from procsynth import ProcsynthWarning, dsp
from procsynth.library import Audio, Choice, Continuous, Once, Range, Take, recipe

_HEARD_HZ = (20, 20_000)
Wave = Annotated[str, Choice(("sine", "square", "sawtooth", "triangle"), "the shape of one cycle")]
_WAVES = {
    "sine": "sine",
    "sinusoidal": "sine",
    "square": "square",
    "saw": "sawtooth",
    "sawtooth": "sawtooth",
    "triangle": "triangle",
}
_EXPONENTS = {"white": 0, "pink": -1, "brown": -2, "blue": 1, "violet": 2}  # of frequency, in the power per hertz
_COLOURS = {**{colour: colour for colour in _EXPONENTS}, "red": "brown", "brownian": "brown", "purple": "violet"}
_TABLE = 2**16  # points in one cycle


@recipe(
    "test tone",
    "sound",
    names={
        **{
            f"{word} {thing}": {"wave": wave}
            for word, wave in _WAVES.items()
            for thing in ("wave", "tone", "wave tone")
        },
        **{name: {} for name in ("sine", "sinewave", "sinusoid", "pure tone", "test tone", "test signal")},
        **{f"{use} tone": {} for use in ("reference", "calibration", "line up", "lineup", "tuning")},
        "concert pitch": {"pitch_hz": 440},
    },
    rhythm=Continuous(),
    places=["direct"],
    category="TEST",
)
def steady_tone(
    take: Take,
    *,
    pitch_hz: Annotated[float, Range(*_HEARD_HZ, "its fundamental", unit="Hz")] = 1000,
    wave: Wave = "sine",
) -> Audio:
    """A steady wave with every harmonic that the sample rate can hold, and no other."""
    hz = _held(take, pitch_hz)
    numbers = np.arange(1, np.ceil(take.sample_rate / 2 / hz))
    odd, alternating = numbers % 2, (-1.0) ** (numbers // 2)
    series = {"sine": numbers == 1, "sawtooth": 1 / numbers, "square": odd / numbers}
    cycle = fft.irfft(np.append(0, -1j * series.get(wave, odd * alternating / numbers**2)), _TABLE)
    turns = (take.between(0, 1) + hz * dsp.time(take, take.duration_s)) % 1
    return dsp.level(dsp.value_at(np.append(cycle, cycle[0]), turns, 1.0))


@recipe(
    "test tone",
    "sweep",
    names=[
        *(f"{kind} sweep" for kind in ("sine", "sine wave", "frequency", "tone", "test", "log", "logarithmic")),
        *("swept sine", "sweep tone", "chirp signal"),
    ],
    context={"log": {"scale": "logarithmic"}, "exponential": {"scale": "logarithmic"}},
    rhythm=Once(),
    places=["direct"],
    category="TEST",
)
def sweep(
    take: Take,
    *,
    from_hz: Annotated[float, Range(*_HEARD_HZ, "where it starts", unit="Hz")] = 20,
    to_hz: Annotated[float, Range(*_HEARD_HZ, "where it ends", unit="Hz")] = 15_000,
    scale: Annotated[
        str, Choice(("logarithmic", "linear"), "equal time for each octave, or each hertz")
    ] = "logarithmic",
) -> Audio:
    """A sine of steady level that crosses the spectrum in the time that it has."""
    ends_hz = _held(take, from_hz), _held(take, to_hz)
    hz = (np.geomspace if scale == "logarithmic" else np.linspace)(*ends_hz, take.samples(take.duration_s))
    sine = np.sin(2 * np.pi * (take.between(0, 1) + np.cumsum(hz) / take.sample_rate))
    return dsp.fade(take, sine, in_s=0.003, out_s=0.003)


@recipe(
    "test noise",
    "hiss",
    names={f"{word} noise": {"colour": colour} for word, colour in _COLOURS.items()},
    rhythm=Continuous(),
    ambience=True,
    places=["direct"],
    category="TEST",
)
def coloured_noise(
    take: Take, *, colour: Annotated[str, Choice(tuple(_EXPONENTS), "the slope of its spectrum")] = "pink"
) -> Audio:
    """Gaussian noise from 20 Hz up: white is flat, pink falls 3 dB an octave and brown 6; blue and violet rise so."""
    length = take.samples(take.duration_s)
    size = fft.next_fast_len(max(length, take.samples(0.5)), real=True)
    hz = fft.rfftfreq(size, 1 / take.sample_rate)
    gains = np.maximum(hz, _HEARD_HZ[0]) ** (_EXPONENTS[colour] / 2) * (hz >= _HEARD_HZ[0])
    return dsp.level(fft.irfft(fft.rfft(take.noise_rng().standard_normal(size)) * gains, size)[:length])


def _held(take: Take, hz: float) -> float:
    if hz < take.sample_rate / 2:
        return hz
    message = f"a sample rate of {take.sample_rate:g} Hz can hold no tone of {hz:g} Hz; rendered {take.top_hz:g} Hz"
    warnings.warn(message, ProcsynthWarning, stacklevel=2)
    return take.top_hz
