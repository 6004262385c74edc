"""Curves as a living body makes them. They have far fewer values than audio, so apply them with `shape`."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from ._kernel import BLOCK
from .combine import level, shape
from .curves import jumps, lag, semitones, wander, wobble
from .oscillators import pulses
from .take import Audio, Curve, Take

_GLIDE_SHARES = np.linspace(0, 1, 160)
_VALUES_HZ = 500
_FEWEST_VALUES = 64  # a short sound moves quickly
_MOOD_KEPT = 0.4  # the share of one call's mood that the next still has
_VALUES_A_TURN = 12  # of a swing, for straight lines between them to pass for a curve


def glide(values: Sequence[float], at: Sequence[float] | None = None, *, ease: float = 0.12) -> Audio:
    """A curve through `values` with rounded corners, as muscles have mass.

    Args:
        values: Two or more, in any unit. The curve stays within them.
        at: A rising share of the length (0 to 1) for each value. By default they are spread evenly.
        ease: The share of the length (0 to 1) over which a corner is rounded.

    Example:
        >>> arch = dsp.glide([0.7, 1.0, 0.5], at=[0, 0.2, 1])
        >>> bool(0.95 < arch.max() < 1)
        True
    """
    corners = np.interp(_GLIDE_SHARES, np.arange(len(values)) / max(len(values) - 1, 1) if at is None else at, values)
    reach = min(max(1, round(ease * len(corners) / 2)), len(corners) // 2)
    # Carried on in a straight line past each end, so that the ends stay where they are.
    before, after = 2 * corners[0] - corners[reach:0:-1], 2 * corners[-1] - corners[-2 : -reach - 2 : -1]
    rounded = np.correlate(np.concatenate((before, corners, after)), _hann(reach))
    return np.minimum(np.maximum(rounded, min(values)), max(values))  # rounding must not take a level below 0


def unsteady(take: Take, duration_s: float, values: Curve, *, rate_hz: float, depth_st: float) -> Audio:
    """A pitch or loudness curve as a living body holds it.

    Args:
        duration_s: How long the curve lasts, above 0.
        values: What the body aims at, in hertz or as a gain.
        rate_hz: How often the drift turns: 5 for a held note, 100 for a songbird.
        depth_st: The RMS of the drift in semitones, each of which is 0.5 dB of a gain: 0.1 to 1 for a pitch.

    Example:
        >>> pitch_hz = dsp.unsteady(take, 1.0, [400, 500], rate_hz=8, depth_st=0.3)
        >>> bool(370 < pitch_hz.min() < pitch_hz.max() < 540)
        True
    """
    drift = wander(_at_control_rate(take, duration_s, rate_hz), duration_s, rate_hz=rate_hz, depth=depth_st)
    return shape(semitones(drift), values)


def regimes(take: Take, duration_s: float, values: Sequence[float], *, rate_hz: float) -> Audio:
    """Folds that are driven hard snap from one way of vibrating to another, within a few cycles.

    Args:
        duration_s: How long the curve lasts, above 0.
        values: The roughnesses, pitch ratios or the like to choose among. One listed twice is twice as likely.
        rate_hz: Choices a second: 2 to 25.

    Example:
        >>> roughness = dsp.regimes(take, 2.0, (0.1, 0.8), rate_hz=5)
        >>> round(float(roughness.min()), 2), round(float(roughness.max()), 2)
        (0.1, 0.8)
    """
    slow = _at_control_rate(take, duration_s, rate_hz)
    return lag(slow, jumps(slow, duration_s, rate_hz=rate_hz, values=values), rise_s=0.006)


def flutter(take: Take, duration_s: float, rate_hz: Curve, *, depth: Curve, unevenness: float = 0.06) -> Audio:
    """A gain that dips smoothly from 1, again and again: a quaver, or loose tissue in the airstream.

    Args:
        duration_s: How long the curve lasts, above 0.
        rate_hz: Dips a second: 10 for a quaver, up to 130 for a rasp.
        depth: How far it dips, from 0 (not at all) to 1 (to silence).
        unevenness: The share by which the rate drifts, 0 to 0.5.

    Example:
        >>> quaver = dsp.flutter(take, 1.0, 12, depth=0.6)
        >>> round(float(quaver.min()), 2), round(float(quaver.max()), 2)
        (0.4, 1.0)
    """
    slow = _at_control_rate(take, duration_s, float(np.max(rate_hz)))
    return 1 - shape(0.5 + 0.5 * wobble(slow, duration_s, rate_hz=rate_hz, unevenness=unevenness), depth)


def flapping(take: Take, duration_s: float, rate_hz: Curve, *, jitter: float = 0.25) -> Audio:
    """The flow past a flap of tissue that slaps open and sinks shut: a gain of RMS 1, with a value for each sample.

    Args:
        duration_s: How long it lasts, above 0.
        rate_hz: Slaps a second: 25 to 130.
        jitter: The share by which their intervals differ, 0 to 0.5. Their strengths differ with it.

    Example:
        >>> snore = dsp.band(take, 1.0, 600) * dsp.flapping(take, 1.0, 40, jitter=0.07)
    """
    slaps = pulses(take, duration_s, rate_hz, jitter=jitter, shimmer_db=12 * jitter)
    return level(lag(take, np.abs(slaps), rise_s=0.0005, fall_s=0.25 / float(np.mean(rate_hz))))


def moods(take: Take, effort: float, *, spread: float = 0.2) -> Iterator[float]:
    """The effort of each call in a series, 0 to 1. A caller works itself up and calms down over several calls.

    Args:
        effort: What it returns to, 0 to 1.
        spread: The RMS by which it strays: 0.1 for a steady caller, 0.3 for a fitful one.

    Example:
        >>> from itertools import islice
        >>> efforts = list(islice(dsp.moods(take, 0.6), 5))
        >>> len(set(efforts)), all(0 <= effort <= 1 for effort in efforts)
        (5, True)
    """
    astray = 0.5 * take.rng.standard_normal()  # the first is near what was asked for, as it may be the only one
    while True:
        yield min(max(effort + spread * astray, 0.0), 1.0)
        astray = _MOOD_KEPT * astray + (1 - _MOOD_KEPT**2) ** 0.5 * take.rng.standard_normal()


def _at_control_rate(take: Take, duration_s: float, turns_hz: float) -> Take:
    """The same take, with just enough samples for a curve that turns so often."""
    needed_hz = max(_VALUES_HZ, _VALUES_A_TURN * turns_hz, _FEWEST_VALUES / max(duration_s, 1e-6))
    return at_rate(take, min(needed_hz, take.sample_rate))


def at_rate(take: Take, sample_rate: float) -> Take:
    """It shares the take's randomness."""
    other = object.__new__(Take)
    vars(other).update(vars(take), rng=take.rng, sample_rate=sample_rate)
    return other


def frames_for(take: Take, duration_s: float, *curves: Curve) -> int:
    """How many values controls need: enough for the most detailed of the curves, as far as filters can follow."""
    detail = max([len(curve) for curve in curves if isinstance(curve, np.ndarray) and curve.ndim], default=0)
    return max(min(max(int(duration_s * _VALUES_HZ), detail, _FEWEST_VALUES), take.samples(duration_s) // BLOCK), 2)


@cache
def _hann(reach: int) -> Audio:
    window = np.hanning(2 * reach + 3)[1:-1]
    return window / window.sum()
