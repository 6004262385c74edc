"""What a creature means by a sound, whatever it makes the sound with."""

from dataclasses import dataclass, replace

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend, glide

_POINTS_HZ = 400  # enough for the syllables of a laugh


@dataclass(frozen=True)
class Cry:
    """One breath, as curves that each kind of creature follows with its own organs."""

    length_s: float
    tune: Audio  # a ratio to the creature's resting pitch
    drive: Audio  # the push behind it, from 0 to 1
    gape: Audio  # from a shut mouth (0) to a wide one (1)
    force: float  # from a mutter (0) to all its strength (1)
    breath: Audio  # the share of air that passes unvoiced
    growl: float = 1.0  # the share of its usual roughness, which needs time and pressure to build

    def strained(self, strain: float, breath: float) -> "Cry":
        """Squeezed up towards a shriek, or let out as a hiss."""
        return replace(
            self,
            tune=self.tune * blend(strain, 1, 2.6),
            gape=self.gape + 0.6 * strain * (1 - self.gape),
            force=self.force + strain * (1 - self.force),
            breath=self.breath + breath * (1 - self.breath),
        )


def _semitones(values: list[float], at: list[float] | None = None) -> Audio:
    return dsp.semitones(glide(values, at, ease=0.2))


def mutter(take: Take, pace: float, effort: float) -> Cry:
    """Nothing is happening: a slack breath that wanders in pitch and sinks."""
    crest = take.between(0.2, 0.6)
    return Cry(
        pace * take.between(0.6, 1.15),
        _semitones(
            [take.between(-3, 0), *(6 * effort + take.between(-3, 0.5) for _ in range(2)), take.between(-5, -1)]
        ),
        glide([0, 0.6, 1, take.between(0.4, 0.9), 0], [0, 0.08, crest, 0.8, 1], ease=0.1),
        glide([0.15, take.between(0.2, 0.5) + 0.4 * effort, take.between(0.15, 0.5)], [0, crest, 1], ease=0.3),
        0.6 * effort,
        glide([0.15, 0, 0, 0.3]),
    )


def lunge(take: Take, pace: float, effort: float) -> Cry:
    """The chest is squeezed by the blow, so the cry peaks with it and is choked off."""
    blow = take.between(0.2, 0.45)
    return Cry(
        pace * take.between(0.35, 0.65),
        _semitones([-1, 4 + 7 * effort + take.between(-2, 2), take.between(3, 8), 0], [0, blow, 0.7, 1]),
        glide([0, 0.55, 1, 0.6, 0], [0, 0.05, blow, 0.7, 1], ease=0.08),
        glide([0.3, take.between(0.7, 1), take.between(0.4, 0.8)], [0, blow, 1], ease=0.2),
        effort,
        glide([0.3, 0.05, 0.1, 0.6]),
    )


def wince(take: Take, pace: float, effort: float) -> Cry:
    """Air is knocked out of it: the pitch is at its highest at once, and falls."""
    top_st = 5 + 6 * effort + take.between(-2, 2)
    return Cry(
        pace * take.between(0.3, 0.55),
        _semitones([top_st - 3, top_st, top_st - take.between(2, 4), top_st - take.between(7, 11)], [0, 0.15, 0.5, 1]),
        glide([0, 1, 0.75, 0.25, 0], [0, 0.07, 0.3, 0.65, 1], ease=0.05),
        glide([0.6, take.between(0.55, 0.95), take.between(0.15, 0.5)], [0, 0.2, 1], ease=0.2),
        0.9 * effort,
        glide([0.15, 0, 0.15, 0.7]),
    )


def expire(take: Take, pace: float, effort: float) -> Cry:
    """A cry that cannot be held: pitch and strength drain, and it ends as bare breath."""
    top_st, held = 4 + 5 * effort + take.between(-2, 2), take.between(0.25, 0.5)
    return Cry(
        pace * take.between(0.75, 1.3),
        _semitones([top_st - 2, top_st, top_st - 1.5, top_st - 7, top_st - 12], [0, 0.1, held, 0.8, 1]),
        glide([0, 1, 0.8, 0.25, 0], [0, 0.05, held, 0.8, 1], ease=0.05),
        glide([0.5, take.between(0.6, 0.95), 0.55, take.between(0.2, 0.4)], [0, 0.15, 0.6, 1], ease=0.2),
        0.85 * effort,
        glide([0.1, 0, 0.15, 0.8], [0, 0.1, 0.65, 1]),
    )


def bellow(take: Take, pace: float, effort: float) -> Cry:
    """A full breath spent on a threat: pitch, gape and level swell together and are held."""
    crest, top_st = take.between(0.15, 0.4), 4 + 7 * effort + take.between(-2, 2)
    return Cry(
        pace * take.between(1.0, 1.6),
        _semitones([2, top_st - 1.5, top_st, top_st - take.between(1, 4), 1], [0, 0.4 * crest, crest, 0.75, 1]),
        glide([0, 0.7, 1, take.between(0.6, 0.9), 0], [0, 0.4 * crest, crest, 0.75, 1], ease=0.08),
        glide([0.3, 1, take.between(0.7, 1), 0.35], [0, crest, 0.75, 1], ease=0.2),
        effort,
        glide([0.2, 0.1, 0.15, 0.5]),
    )


def gloat(take: Take, pace: float, effort: float) -> Cry:
    """Heaves of one breath, each lower and weaker. The first or the last may be drawn out."""
    count = take.integer(6, 11)
    lengths_s = [take.around(0.18 * pace**0.4 * (1 + 0.025 * number), 0.12) for number in range(count)]
    lengths_s[take.choose(0, -1)] *= take.between(1.2, 2.2)
    ends_s = np.cumsum([0, *lengths_s])
    syllable = np.interp(np.linspace(0, ends_s[-1], int(_POINTS_HZ * ends_s[-1])), ends_s, np.arange(count + 1))
    within, spent = np.minimum(syllable, count - 1e-6) % 1, syllable / count
    heave = np.interp(within, [0, 0.15, 0.3, 0.5, 0.75, 1], [0.05, 0.12, 1, 0.7, 0.12, 0.05])
    # No two heaves are pushed alike.
    pushes = np.array([take.between(-1, 1) for _ in range(count)])[np.minimum(syllable, count - 1).astype(int)]
    sag_st = take.between(5, 10) * np.abs(spent - take.between(0, 0.3))
    flick_st = np.interp(within, [0, 0.2, 0.35, 0.75, 1], [-3, -1, 1.5, -5, -3])
    return Cry(
        float(ends_s[-1]),
        dsp.semitones(8 + 7 * effort - sag_st + flick_st + 1.8 * pushes),
        heave * (0.75 + 0.25 * pushes) * np.interp(spent, [0, 0.02, 0.25, 0.95, 1], [0, 0.7, 1, 0.4, 0]),
        take.between(0.6, 0.9) * (0.75 + 0.15 * heave + 0.1 * pushes),
        effort,
        np.interp(within, [0, 0.17, 0.27, 0.6, 0.8, 1], [0.95, 0.9, 0.0, 0.05, 0.8, 0.95]),
        growl=0.3,
    )
