"""Things built of many parts, which ring in one crowd of modes whichever part is hit."""

import itertools
import math
from collections.abc import Mapping

import numpy as np

from .bodies import dense_modes
from .curves import db
from .modal import Modes
from .take import Take

_MODES_AN_OCTAVE = 28  # with fewer, a short ring is heard as a chord


def assembly(take: Take, radiated_db: Mapping[float, float], *, t60_s: float) -> Modes:
    """Modes too crowded to have a note: a keyboard, a drawer, a camera. Each call makes another of its kind.

    Args:
        radiated_db: Points of {hertz: energy in an octave, in decibels}, in rising order. The modes lie between the
            first and the last. Put a peak at each hollow or panel that stands out.
        t60_s: About how long those at 1 kHz ring: 0.02 for plastic, 0.1 for a wooden box. Higher ones die sooner.

    Example:
        >>> drawer = dsp.assembly(take, {100: -10, 400: 0, 6400: -20}, t60_s=0.1)
        >>> len(drawer.hz)
        168
    """
    points_hz = list(radiated_db)
    if len(points_hz) < 2 or not all(low < high for low, high in itertools.pairwise([0, *points_hz])):
        raise ValueError(f"an assembly needs two or more frequencies above 0 Hz, in rising order, not {points_hz}")
    low_hz, high_hz = points_hz[0], points_hz[-1]
    count = math.ceil(_MODES_AN_OCTAVE * math.log2(high_hz / low_hz))
    modes = dense_modes(take, (low_hz, high_hz), t60_s=t60_s * math.sqrt(1000 / low_hz), count=count, slope_db_octave=0)
    contour = db(np.interp(np.log(modes.hz), np.log(points_hz), list(radiated_db.values())))
    return Modes(modes.hz, modes.t60_s, modes.gain * contour * np.sqrt(t60_s / modes.t60_s))
