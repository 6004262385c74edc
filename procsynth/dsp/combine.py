"""Setting the levels of a sound's parts and putting them together."""

import math
from collections.abc import Iterable

import numpy as np

from ._kernel import Out, flat, kernel
from .curves import db, stretch, taper
from .take import Audio, Curve, Take

_SILENT = 1e-15


def rms(audio: Audio) -> float:
    # Not a dot product: BLAS sums in an order that depends on its thread count.
    return math.sqrt(_energy(flat(audio)) / audio.size)


def highest(audio: Audio) -> float:
    """The size of the largest sample."""
    return _highest(flat(audio))


def extent(audio: Audio, within_db: float) -> tuple[int, int]:
    """The first sample that comes so near the peak, and the one after the last."""
    audio = flat(audio)
    least = _highest(audio) * db(within_db)
    return _reaching(audio, least, 0, 1), _reaching(audio, least, len(audio) - 1, -1) + 1


def gain_to(wanted: float, found: float) -> float:
    """What brings one level to another. Filters leave a faint whine in silence, which must not be brought up."""
    return wanted / found if found > _SILENT else 0.0


def level(audio: Audio, level_db: float = 0.0) -> Audio:
    """Scaled so that its RMS is `level_db`. For sustained parts.

    Args:
        level_db: Against an RMS of 1. The parts of a sound usually lie from -40 to 0.

    Example:
        >>> hiss = dsp.level(dsp.white(take, 0.5), -20)
        >>> round(float(hiss.std()), 2)
        0.1
    """
    return audio * gain_to(db(float(level_db)), rms(audio))


def levelled(fresh: Audio) -> Audio:
    """At RMS 1, in place: for audio that nothing else holds."""
    fresh *= gain_to(1.0, rms(fresh))
    return fresh


def balanced(*parts: tuple[Audio, float]) -> Audio:
    """The sum of sounds of one length, each brought to the RMS beside it."""
    (first, first_rms), *others = parts
    out = first * gain_to(first_rms, rms(first))
    for audio, wanted in others:
        _add_scaled(out, flat(audio), gain_to(wanted, rms(audio)))
    return out


def peak(audio: Audio, level_db: float = 0.0) -> Audio:
    """Scaled so that its highest sample is `level_db`. For hits and clicks.

    Args:
        level_db: Against a peak of 1. Usually from -40 to 0.

    Example:
        >>> click = dsp.peak(dsp.burst(take, 0.01, (2000, 8000)), -6)
        >>> round(float(abs(click).max()), 2)
        0.5
    """
    return audio * gain_to(db(float(level_db)), highest(audio))


def shape(audio: Audio, gain: Curve) -> Audio:
    """Multiplied by a gain curve that is stretched to its length.

    Args:
        gain: Amplitude ratios, usually from 0 to 1.

    Example:
        >>> wave = dsp.shape(dsp.white(take, 2.0), [0, 1, 0.3, 0])
    """
    gains = stretch(gain, len(audio))
    # A curve that has just been drawn is still in the processor's cache, so the product takes its place.
    spare = np.size(gain) != len(audio) and np.result_type(audio) == gains.dtype
    return np.multiply(audio, gains, out=gains if spare else None)


def fade(take: Take, audio: Audio, *, in_s: float = 0.005, out_s: float = 0.02) -> Audio:
    """With a smooth start and end.

    Args:
        in_s, out_s: How long each fade lasts, from 0. If they do not fit, both are shortened.

    Example:
        >>> puff = dsp.fade(take, dsp.white(take, 0.3), in_s=0.05, out_s=0.2)
    """
    return taper(take, np.array(audio, dtype=np.float64), take.seconds(audio), in_s, out_s)


def silence(take: Take, duration_s: float) -> Audio:
    """A pause.

    Example:
        >>> take.seconds(dsp.silence(take, 0.25))
        0.25
    """
    return np.zeros(take.samples(duration_s))


def mix(*parts: Audio) -> Audio:
    """The parts at once; as long as the longest.

    Args:
        parts: One or more sounds, of any lengths, which start together.

    Example:
        >>> take.seconds(dsp.mix(dsp.tone(take, 1.0, 440), dsp.white(take, 0.1)))
        1.0
    """
    *shorter, longest = sorted(parts, key=len)
    if shorter and len(shorter[-1]) == len(longest):
        out = np.add(shorter.pop(), longest, dtype=np.float64)
    else:
        out = np.array(longest, dtype=np.float64)
    for part in shorter:
        out[: len(part)] += part
    return out


def join(*parts: Audio) -> Audio:
    """The parts one after another.

    Args:
        parts: One or more sounds. They are not faded.

    Example:
        >>> take.seconds(dsp.join(dsp.tone(take, 0.5, 440), dsp.silence(take, 0.25)))
        0.75
    """
    return np.concatenate(parts)


def after(take: Take, delay_s: float, audio: Audio) -> Audio:
    """The audio, starting `delay_s` later.

    Args:
        delay_s: From 0.

    Example:
        >>> take.seconds(dsp.after(take, 0.5, dsp.white(take, 0.25)))
        0.75
    """
    return join(silence(take, delay_s), audio)


def fit(take: Take, audio: Audio, duration_s: float) -> Audio:
    """Padded with silence, or cut with a short fade, to exactly the duration.

    Example:
        >>> take.seconds(dsp.fit(take, dsp.white(take, 0.1), 2.0))
        2.0
    """
    length = take.samples(duration_s)
    if len(audio) > length:
        return fade(take, audio[:length], in_s=0, out_s=0.005)
    return join(audio, np.zeros(length - len(audio)))


def scatter(take: Take, duration_s: float, sounds: Iterable[tuple[float, Audio]]) -> Audio:
    """Lays sounds into the duration. What falls outside it is left out.

    Args:
        sounds: Pairs of a start in seconds, which may be below 0, and audio.

    Example:
        >>> times_s = dsp.random_times(take, 2.0, 5)
        >>> taps = dsp.scatter(take, 2.0, ((time_s, dsp.burst(take, 0.02, (500, 4000))) for time_s in times_s))
    """
    out = np.zeros(take.samples(duration_s))
    for start_s, audio in sounds:
        start = round(start_s * take.sample_rate)
        first, last = max(start, 0), min(start + len(audio), len(out))
        if first < last:
            out[first:last] += audio[first - start : last - start]
    return out


@kernel
def _add_scaled(out: Out, audio: Audio, gain: float) -> None:
    for i in range(min(len(out), len(audio))):
        out[i] += gain * audio[i]


@kernel
def _reaching(audio: Audio, least: float, i: int, step: int) -> int:
    while 0 <= i < len(audio) and abs(audio[np.uint64(i)]) < least:
        i += step
    return i


@kernel
def _energy(audio: Audio) -> float:
    energy = 0.0
    for i in range(len(audio)):
        energy += audio[i] * audio[i]
    return energy


@kernel
def _highest(audio: Audio) -> float:
    # Doubles without their signs are in the same order as their bits, whose maximum vectorises.
    largest = np.int64(0)
    for i in range(len(audio)):
        largest = max(largest, np.float64(audio[i]).view(np.int64) & (2**63 - 1))
    return np.int64(largest).view(np.float64)
