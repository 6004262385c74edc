"""Small pressed-metal gongs, and the hammer that trembles against them."""

from collections.abc import Sequence

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

_LOBES = np.arange(2.0, 11.0)
_RING_RATIOS = _LOBES * (_LOBES**2 - 1) / np.sqrt(_LOBES**2 + 1) / (6 / np.sqrt(5))  # a thin ring, flexing


def dome(take: Take, lowest_hz: float, *, t60_s: float, lowest_db: float = -6.0) -> dsp.Modes:
    """A cup-shaped gong. Its partials lie closer than a ring's, and the lowest radiates poorly."""
    ratios = _RING_RATIOS ** take.between(0.84, 0.92)
    levels_db = take.rng.normal(0, 3, len(ratios)) - 1.5 * np.arange(len(ratios))
    levels_db[0] += lowest_db
    return dsp.tuned_modes(take, lowest_hz, list(ratios), t60_s=t60_s, levels_db=list(levels_db), beat_hz=5)


def radiated(take: Take, motion: Audio, lowest_hz: float) -> Audio:
    """Below its lowest mode a small body only stirs the air around it, so its blows have no thump."""
    return dsp.highpass(take, dsp.highpass(take, motion, 0.7 * lowest_hz), 0.7 * lowest_hz)


def tremble(
    take: Take,
    duration_s: float,
    gongs: Sequence[dsp.Modes],
    *,
    rate_hz: dsp.Curve,
    casing: dsp.Modes,
    rattle_db: float,
    contact_s: float = 0.00008,
) -> Audio:
    """A hammer hitting the gongs in turn and shaking the casing. The gongs ring on after it stops."""
    hits_s = 0.002 + dsp.cycle_times(take, duration_s, rate_hz, jitter=0.035)
    forces = dsp.db(take.noise_rng().normal(0, 1.8, len(hits_s)))

    def hammer(times_s: Audio, gains: Audio) -> Audio:
        return dsp.lowpass(take, dsp.impulses(take, duration_s + 0.01, times_s, gains), 0.6 / contact_s, q=0.6)

    turns = [slice(n, None, len(gongs)) for n in range(len(gongs))]
    ringing = dsp.mix(
        *(dsp.resonate(take, hammer(hits_s[turn], forces[turn]), gong) for gong, turn in zip(gongs, turns, strict=True))
    )
    ringing = radiated(take, ringing, min(float(gong.hz.min()) for gong in gongs))
    # The hammer rebounds, and the loose works chatter, for some milliseconds after every hit.
    shaking = dsp.lag(take, np.abs(hammer(hits_s, forces)), rise_s=0.0001, fall_s=0.006)
    chatter = dsp.highpass(take, dsp.white(take, duration_s + 0.01) * shaking, float(casing.hz.min()))
    rattle = dsp.colour(take, chatter, casing, amount=0.7)
    return dsp.mix(ringing / max(float(ringing[: len(rattle)].std()), 1e-12), dsp.level(rattle, rattle_db))
