"""What every craft shares: its engines, and the way that it goes past."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Range, Take

from ._fields import Field
from ._parts import (
    ENERGETIC,
    rung_out,
    shaped,
    thrust,
    whine,
)

Throttle = Annotated[dsp.Curve, Range(0, 1, "from idling to full power", follows=True)]
ABOARD = (*ENERGETIC, "engine", "thruster", "drive", "whine")
PASSING = ["fly by", "flyby", "fly past", "pass by", "passby", "fly over", "flyover", "whoosh", "zoom", "swoop"]
# The levels of a drive's hum, turbines and jet, in decibels.
_ROCKET, _FIELD_DRIVE, _TURBINE = (-12, -34, 0), (0, -22, -12), (-5, -11, 0)


def engines(take: Take, seconds: float, power: dsp.Curve, *, size: float, doppler: dsp.Curve = 1.0) -> Audio:
    """A reactor's hum, turbines and a jet, in proportions that are the ship's own. RMS 1."""
    power = dsp.curve(take, 0.01, power)
    spin = dsp.shape(blend(power, 0.6, 1.5), doppler)
    hum = Field.drawn(take, blend(size, 130, 38)).hum(take, seconds, bend=spin, top_hz=blend(power, 250, 2200))
    turbines = whine(take, seconds, take.around(blend(size, 1900, 500), 0.25) * spin)
    jet = thrust(take, seconds, power, size=size)
    hum_db, turbines_db, jet_db = take.choose(_ROCKET, _ROCKET, _FIELD_DRIVE, _TURBINE)
    return dsp.level(dsp.level(jet, jet_db) + dsp.level(hum, hum_db) + dsp.level(turbines, turbines_db))


def going_past(take: Take, seconds: float, *, shift: float) -> tuple[Audio, Audio]:
    """How near a craft is, up to 1, and the ratio by which its pitch is moved, which is at most 1 + `shift`."""
    along = (np.linspace(0, 1, 200) - take.between(0.35, 0.5)) * take.between(9, 14)
    nearness = 1 / np.hypot(1, along)
    return dsp.shape(nearness, dsp.glide([0.3, 1, 1, 0.1], [0, 0.15, 0.75, 1])), 1 - shift * along * nearness


def passing(take: Take, craft: Audio, nearness: Audio) -> Audio:
    combed = dsp.flange(take, craft, blend(nearness, 0.0006, 0.005), amount=take.between(0.05, 0.5))
    return rung_out(take, shaped(take, dsp.lowpass(take, combed, blend(nearness, 1200, 14_000)), nearness**1.5), 1.0)
