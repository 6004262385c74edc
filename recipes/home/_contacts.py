"""Small parts that hit and rub each other."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from procsynth import dsp
from procsynth.dsp import Modes
from procsynth.library import Audio, Take


def contacts(take: Take, duration_s: float, times_s: ArrayLike, gains: ArrayLike, *, chatter_s: float) -> Audio:
    """The force of impacts between loose parts, each of which chatters for about `chatter_s`. Peaks at 1."""
    hits = dsp.impulses(take, duration_s, times_s, gains)
    chatter = dsp.lag(take, np.abs(hits), rise_s=0.00005, fall_s=chatter_s / 3) * dsp.white(take, duration_s)
    return dsp.peak(dsp.peak(hits) + dsp.peak(chatter, -3))


def clack(
    take: Take,
    modes: Modes,
    hits: Sequence[tuple[float, float]] = ((0.0, 0.0),),
    *,
    chatter_s: float = 0.004,
    top_hz: float = 12_000.0,
    dry_db: float = 2.0,
) -> Audio:
    """A mechanism's quick run of `hits`, each (seconds, dB), ringing through its housing. Peaks at 1.

    `dry_db` is the noise of the contacts, which stands for the modes too dense and damped to count.
    """
    times_s, levels_db = np.array(hits, dtype=np.float64).T
    length_s = float(times_s.max()) + 3 * chatter_s + 0.003
    force = contacts(take, length_s, times_s + 0.001, dsp.db(levels_db), chatter_s=chatter_s)
    force = dsp.lowpass(take, force, top_hz, q=0.55)
    direct = dsp.highpass(take, force, 2 * float(modes.hz.min()))
    return dsp.peak(dsp.mix(dsp.peak(dsp.resonate(take, force, modes)), dsp.peak(direct, dry_db)))


def thud(take: Take, modes: Modes, contact_s: float = 0.002) -> Audio:
    """The dull answer of a desk, counter or cabinet. Peaks at 1."""
    return dsp.strike(take, modes, contact_s=contact_s, click_db=-10)


def tabletop(take: Take) -> Modes:
    """A wooden desk or counter."""
    return dsp.dense_modes(take, (take.between(90, 170), 2500), t60_s=take.between(0.07, 0.14), count=28)


def hump(take: Take, duration_s: float, peak_at: float = 0.5, *, sharpness: float = 1.0) -> Audio:
    """The speed of one reach of the hand: from rest to 1 at the share `peak_at`, and back to rest."""
    progress = dsp.curve(take, duration_s, [0, 0.5, 1], at=[0, peak_at, 1])
    return np.abs(np.sin(np.pi * progress)) ** sharpness


def rustle(take: Take, duration_s: float, motion: Audio, *, crispness: float) -> Audio:
    """Cloth (`crispness` 0) or paper (1) being moved. RMS 1."""
    creases = dsp.crackle(
        take, duration_s, 500 * motion, hz=(400, dsp.blend(crispness, 4000, 11_000)), t60_s=0.008, clumping=0.6
    )
    sliding = dsp.band(take, duration_s, dsp.blend(crispness, 1200, 3200), q=0.35)
    sliding *= dsp.swell(take, duration_s, rate_hz=25, depth_db=4)
    return dsp.level((sliding + (0.3 + crispness) * creases) * motion)
