"""Forces between surfaces in contact. Feed them to `resonate` or `colour` to hear a body."""

import numpy as np

from .combine import level
from .curves import blend, db, jumps, lag, semitones, stretch, swell, wander
from .filters import highpass, lowpass
from .granular import crackle
from .noises import white
from .oscillators import cycle_times, impulses, value_at
from .take import Audio, Curve, Take


def stick_slip(
    take: Take,
    duration_s: float,
    rate_hz: Curve,
    *,
    pressure: Curve = 1.0,
    irregularity: Curve = 0.03,
    breaks_hz: float = 2.0,
) -> Audio:
    """Surfaces that grip and let go `rate_hz` times a second: a creak at 15-300, a squeal at 500-3000.

    Each grip lasts longer or shorter by the share `irregularity`. About `breaks_hz` times a second
    the contact finds another grip and the rate jumps. RMS 1.
    """
    rate = stretch(rate_hz, take.samples(duration_s)) * semitones(wander(take, duration_s, rate_hz=14, depth=0.2))
    if breaks_hz:
        grips = jumps(take, duration_s, rate_hz=breaks_hz, values=(1, 1, 1, 0.89, 1.13, 0.75, 1.3, 0.5))
        rate *= lag(take, grips, rise_s=0.004)
    slips_s = cycle_times(take, duration_s, rate, jitter=irregularity)
    # The longer a contact sticks, the more spring force its slip lets go.
    stuck_s = np.minimum(np.diff(slips_s, prepend=-1.0), 2 / np.maximum(value_at(rate, slips_s, duration_s), 1))
    grip = stretch(pressure, len(rate)) * swell(take, duration_s, rate_hz=11, depth_db=2.5)
    force = stuck_s**0.7 * value_at(grip, slips_s, duration_s) * db(take.noise_rng().normal(0, 1, len(slips_s)))
    return level(highpass(take, impulses(take, duration_s, slips_s, force), 40))


def scrape(take: Take, duration_s: float, speed: Curve, *, grit: float = 0.5, top_hz: float = 7000.0) -> Audio:
    """Sliding at a `speed` from 0 to 1, over a surface from polished (`grit` 0) to coarse (1). RMS 1."""
    moving = np.maximum(stretch(speed, take.samples(duration_s)), 0)
    catches = crackle(take, duration_s, moving * blend(grit, 4000, 350), hz=(150, 14_000), t60_s=0.003)
    rubbing = white(take, duration_s) * swell(take, duration_s, rate_hz=60, depth_db=1 + 3 * grit)
    contact = (grit * catches + (1 - 0.7 * grit) * rubbing) * moving
    return level(lowpass(take, contact, top_hz * (0.3 + 0.7 * moving), q=0.5))


def roll(take: Take, duration_s: float, speed: Curve, *, turn_hz: float, bumpiness: float = 0.5) -> Audio:
    """Rolling at a `speed` from 0 to 1. Its flaws come round `turn_hz` times a second at full speed."""
    moving = np.maximum(stretch(speed, take.samples(duration_s)), 0)
    turns = np.cumsum(moving) * (turn_hz / take.sample_rate)
    flaws = db(take.noise_rng().normal(0, 1.5 + 5 * bumpiness, 7))
    out_of_round = np.interp(turns % 1, np.linspace(0, 1, 8), np.append(flaws, flaws[0]))
    bumps = crackle(take, duration_s, moving * blend(bumpiness, 900, 70), hz=(60, 9000), t60_s=0.005)
    contact = (bumpiness * bumps + 0.5 * white(take, duration_s)) * out_of_round * moving
    return level(lowpass(take, contact, blend(bumpiness, 900, 3500) * (0.3 + 0.7 * moving), q=0.5))
