"""Small pressed-metal gongs, and the hammer that trembles against them."""

from collections.abc import Sequence

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

_LOBES = np.arange(2.0, 11.0)
_RING_RATIOS = _LOBES * (_LOBES**2 - 1) / np.sqrt(_LOBES**2 + 1) / (6 / np.sqrt(5))  # a thin ring, flexing
CLAPPER = dsp.Contact(0.00011, noise_db=-14)
_LOOSE_WORKS = dsp.Contact(0.00004, chatter_s=0.04, noise_db=-3, sharp=True)


def dome(take: Take, lowest_hz: float, *, t60_s: float, lowest_db: float = -6.0) -> dsp.Modes:
    """A cup-shaped gong. Its partials lie closer than a ring's, and the lowest radiates poorly."""
    ratios = _RING_RATIOS ** take.between(0.84, 0.92)
    levels_db = take.rng.normal(0, 3, len(ratios)) - 1.5 * np.arange(len(ratios))
    levels_db[0] += lowest_db
    return dsp.tuned_modes(take, lowest_hz, list(ratios), t60_s=t60_s, levels_db=list(levels_db), beat_hz=5)


def tremble(
    take: Take,
    duration_s: float,
    gongs: Sequence[dsp.Modes],
    *,
    rate_hz: dsp.Curve,
    casing: dsp.Body,
    rattle_db: float,
    touch_s: float = 0.00008,
) -> Audio:
    """A hammer hitting the gongs in turn and shaking the casing. The gongs ring on after it stops."""
    hits_s = 0.002 + dsp.cycle_times(take, duration_s, rate_hz, jitter=0.035)
    speeds = dsp.db(take.noise_rng().normal(0, 1.8, len(hits_s)))
    hammer, turns = dsp.Contact(touch_s, noise_db=-30), len(gongs)
    ringing = dsp.mix(
        *(dsp.hit(take, gong, speeds[n::turns], by=hammer, at_s=hits_s[n::turns]) for n, gong in enumerate(gongs))
    )
    # The hammer rebounds, and the loose works chatter, for some milliseconds after every hit.
    rattle = dsp.hit(take, casing, speeds, by=_LOOSE_WORKS, at_s=hits_s)
    return dsp.mix(ringing / max(float(ringing[: len(rattle)].std()), 1e-12), dsp.level(rattle, rattle_db))
