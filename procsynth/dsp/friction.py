"""Forces between surfaces in contact. Feed them to `resonate` or `colour` to hear a body."""

import numpy as np

from .combine import levelled
from .contours import at_rate
from .curves import blend, curve, db, jumps, lag, semitones, stretch, swell, wander
from .filters import highpass, lowpass
from .granular import crackle
from .noises import white
from .oscillators import cycle_times, impulses, value_at
from .take import Audio, Curve, Take

_CONTROL_HZ = 2000.0  # how often a contact's speed and grip are worked out
_REGRIPS = (1, 1, 1, 0.89, 1.13, 0.75, 1.3, 0.5)  # what a new grip can do to the rate of slips
_FLAWS = 7  # round a wheel


def stroke(
    take: Take, duration_s: float, *, peak_at: float | None = None, sharpness: float = 1.0, unsteadiness_db: float = 0.0
) -> Audio:
    """A hand's speed through one stroke, from rest to about 1 and back to rest: a curve for `scrape` and the like.

    Args:
        duration_s: How long the stroke takes.
        peak_at: The share of it, from 0.1 to 0.9, at which it is fastest. By default, near the middle.
        sharpness: 1 swings like a pendulum, 0.5 holds its speed for longer, and 2 is a flick.
        unsteadiness_db: How much the hand trembles, from 0 to about 3.

    Example:
        >>> wipe = dsp.scrape(take, 0.5, dsp.stroke(take, 0.5, peak_at=0.3), grit=0.2)
    """
    slow = _slow(take, duration_s)
    progress = curve(slow, duration_s, [0, 0.5, 1], at=[0, peak_at or take.between(0.42, 0.56), 1])
    speed = np.abs(np.sin(np.pi * progress)) ** sharpness
    if unsteadiness_db:
        speed *= swell(slow, duration_s, rate_hz=14, depth_db=unsteadiness_db)
    return stretch(speed, take.samples(duration_s))


def stick_slip(
    take: Take,
    duration_s: float,
    rate_hz: Curve,
    *,
    pressure: Curve = 1.0,
    irregularity: Curve = 0.03,
    breaks_hz: float = 2.0,
) -> Audio:
    """The force between surfaces that grip and let go: a creak or a squeal. RMS 1.

    Args:
        duration_s: Its length.
        rate_hz: Slips a second: a creak at 15 to 300, a squeal at 500 to 3000.
        pressure: How hard the surfaces are pressed together, from 0 to 1.
        irregularity: The share by which one grip is longer or shorter than the next, from 0.002 to 0.5.
        breaks_hz: How often the contact finds another grip, so that the rate jumps. 0 for never.

    Example:
        >>> board = dsp.body(take, "wood", "plate", length_m=0.3)
        >>> creak = dsp.colour(take, dsp.stick_slip(take, 0.8, [20, 120, 40]), board)
    """
    slow = _slow(take, duration_s)
    rate = stretch(rate_hz, slow.samples(duration_s)) * semitones(wander(slow, duration_s, rate_hz=14, depth=0.2))
    if breaks_hz:
        rate *= lag(slow, jumps(slow, duration_s, rate_hz=breaks_hz, values=_REGRIPS), rise_s=0.004)
    slips_s = cycle_times(take, duration_s, rate, jitter=irregularity)
    # The longer a contact sticks, the more spring force its slip lets go.
    stuck_s = 2 / np.maximum(value_at(rate, slips_s, duration_s), 1)
    stuck_s[1:] = np.minimum(slips_s[1:] - slips_s[:-1], stuck_s[1:])
    grip = stretch(pressure, len(rate)) * swell(slow, duration_s, rate_hz=11, depth_db=2.5)
    force = stuck_s**0.7 * value_at(grip, slips_s, duration_s) * db(take.noise_rng().normal(0, 1, len(slips_s)))
    return levelled(highpass(take, impulses(take, duration_s, slips_s, force), 40))


def scrape(take: Take, duration_s: float, speed: Curve, *, grit: float = 0.5, top_hz: float = 7000.0) -> Audio:
    """The force of one surface sliding over another. RMS 1.

    Args:
        duration_s: Its length.
        speed: From 0 to 1. Faster is louder and brighter.
        grit: From polished (0) to coarse (1).
        top_hz: Above this it falls away at full speed, from about 2000 to 14000.

    Example:
        >>> sanding = dsp.scrape(take, 0.4, [0, 1, 0], grit=0.8)
    """
    slow, length = _slow(take, duration_s), take.samples(duration_s)
    moving = np.maximum(stretch(speed, slow.samples(duration_s)), 0)
    contact = crackle(take, duration_s, moving * blend(grit, 4000, 350), hz=(150, 14_000), t60_s=0.003)
    contact *= stretch(grit * moving, length)
    rubbing = white(take, duration_s)
    rubbing *= stretch((1 - 0.7 * grit) * moving * swell(slow, duration_s, rate_hz=60, depth_db=1 + 3 * grit), length)
    contact += rubbing
    return levelled(lowpass(take, contact, top_hz * (0.3 + 0.7 * moving), q=0.5))


def roll(take: Take, duration_s: float, speed: Curve, *, turn_hz: float, bumpiness: float = 0.5) -> Audio:
    """The force under a wheel or a ball, whose flaws come round at each turn. RMS 1.

    Args:
        duration_s: Its length.
        speed: From 0 to 1.
        turn_hz: Turns a second at full speed, from about 0.5 to 30.
        bumpiness: From a smooth rumble (0) to a rattle (1).

    Example:
        >>> slowing_marble = dsp.roll(take, 2.0, [1, 0], turn_hz=8, bumpiness=0.1)
    """
    slow = _slow(take, duration_s)
    moving = np.maximum(stretch(speed, slow.samples(duration_s)), 0)
    turns = np.cumsum(moving) * (turn_hz / slow.sample_rate)
    flaws = db(take.noise_rng().normal(0, 1.5 + 5 * bumpiness, _FLAWS))
    out_of_round = np.interp(turns % 1, np.linspace(0, 1, _FLAWS + 1), np.append(flaws, flaws[0]))
    contact = crackle(take, duration_s, moving * blend(bumpiness, 900, 70), hz=(60, 9000), t60_s=0.005)
    contact *= 2 * bumpiness
    contact += white(take, duration_s)
    contact *= stretch(out_of_round * moving, len(contact))
    return levelled(lowpass(take, contact, blend(bumpiness, 900, 3500) * (0.3 + 0.7 * moving), q=0.5))


def _slow(take: Take, duration_s: float) -> Take:
    return at_rate(take, min(take.sample_rate, max(_CONTROL_HZ, 16 / max(duration_s, 1e-9))))
