"""What animal voices share: a body that grows and ages, gliding muscles and a mouth that radiates a band."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from procsynth import dsp
from procsynth.dsp import Curve, Span, blend
from procsynth.library import Audio, Take, vary

ADULT = vary(0.4, 0.65)
_GROWN_AT_AGE = 0.35
_OLD_FROM_AGE = 0.65
_GLIDE_POINTS = 160


@dataclass(frozen=True)
class Throat:
    """One individual's voice."""

    pitch_hz: float
    tract_cm: float
    wear: float  # roughness added by old age
    cavities: tuple[tuple[float, float], ...] = ()  # the frequency and gain in dB of each side branch

    @property
    def formant_hz(self) -> float:
        """The lowest resonance at rest: a quarter wave in the tract."""
        return 8850 / self.tract_cm

    def radiate(self, take: Take, call: Audio, band_hz: tuple[Curve, Curve], *, leak_db: float = -24.0) -> Audio:
        """As `radiate`, past the sinuses and pouches that give each individual a timbre of its own."""
        for hz, gain_db in self.cavities:
            call = dsp.emphasise(take, call, hz, gain_db=gain_db, q=9 if gain_db > 0 else 3)
        return radiate(take, call, band_hz, leak_db=leak_db)


def throat_of(take: Take, size: float, age: float, *, pitch_hz: Span, tract_cm: Span, newborn: float = 0.55) -> Throat:
    """Spans run from the smallest adult to the largest. `newborn` is its share of the adult's length."""
    growth = blend(min(age / _GROWN_AT_AGE, 1.0), newborn, 1.0)
    slackness = max(age - _OLD_FROM_AGE, 0.0)
    length_cm = take.around(blend(size, *tract_cm), 0.05) * growth**0.7
    return Throat(
        pitch_hz=take.around(blend(size, *pitch_hz), 0.08) / growth * (1 - 0.4 * slackness),
        tract_cm=length_cm,
        wear=slackness,
        cavities=tuple(
            (take.around(ratio * 8850 / length_cm, 0.1), take.choose(-1, 1) * take.between(5, 13))
            for ratio in (2.2, 3.1, 4.2, 5.5, 7, 9, 12)
        ),
    )


def glide(values: Sequence[float], at: Sequence[float] | None = None, *, ease: float = 0.12) -> Audio:
    """A curve through `values`, its corners rounded over the share `ease` of it, as muscles have mass."""
    shares = np.linspace(0, 1, len(values)) if at is None else at
    corners = np.interp(np.linspace(0, 1, _GLIDE_POINTS), shares, values)
    reach = max(1, round(ease * _GLIDE_POINTS / 2))
    window = np.hanning(2 * reach + 3)[1:-1]
    rounded = np.convolve(np.pad(corners, reach, "reflect", reflect_type="odd"), window / window.sum(), "valid")
    return np.clip(rounded, min(values), max(values))  # rounding error must not take a level below 0


def unsteady(take: Take, duration_s: float, values: Curve, *, rate_hz: float, depth_st: float) -> Audio:
    """A pitch or loudness curve as a living body holds it: drifting by about `depth_st`."""
    drift = dsp.semitones(dsp.wander(take, duration_s, rate_hz=rate_hz, depth=depth_st))
    return dsp.shape(drift, values)


def regimes(take: Take, duration_s: float, values: Sequence[float], *, rate_hz: float) -> Audio:
    """Folds driven hard snap from one way of vibrating to another, within a few cycles."""
    return dsp.lag(take, dsp.jumps(take, duration_s, rate_hz=rate_hz, values=values), rise_s=0.006)


def radiate(take: Take, call: Audio, band_hz: tuple[Curve, Curve], *, leak_db: float = -24.0) -> Audio:
    """A call as it leaves the head, of RMS 1.

    A small mouth sends out little below the band, and soft walls and side cavities soak up all but
    `leak_db` of what lies above it.
    """
    low_hz, high_hz = band_hz
    sent = dsp.highpass(take, dsp.fade(take, call, in_s=0.002, out_s=0.006), low_hz, q=0.8)
    kept = dsp.lowpass(take, dsp.lowpass(take, sent, high_hz, q=0.7), high_hz, q=1.3)
    return dsp.level(kept + dsp.db(float(leak_db)) * sent)


def airflow(
    take: Take, duration_s: float, flow: Curve, *, tract_cm: float, mouth: Curve, softness: float = 1.6
) -> Audio:
    """Breath with no voice, through a mouth or nose. RMS 1."""
    turbulence = dsp.band(take, duration_s, 26_000 / tract_cm, q=0.4)
    turbulence *= dsp.swell(take, duration_s, rate_hz=70, depth_db=2)
    air = dsp.tract(take, dsp.shape(turbulence, flow), tract_cm=tract_cm, mouth=mouth, softness=softness)
    return dsp.level(dsp.fade(take, air))


def flutter(take: Take, duration_s: float, rate_hz: Curve, *, depth: Curve, unevenness: float = 0.06) -> Audio:
    """A gain that dips by the share `depth`, `rate_hz` times a second: a quaver, or flapping tissue."""
    return 1 - dsp.shape(0.5 + 0.5 * dsp.wobble(take, duration_s, rate_hz=rate_hz, unevenness=unevenness), depth)
