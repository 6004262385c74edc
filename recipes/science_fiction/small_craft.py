"""Craft that hover, and flying saucers."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Once, Size, Speed, Take, recipe, source, vary

from ._fields import Field
from ._flight import ABOARD, PASSING, Throttle, going_past, passing
from ._parts import (
    FUTURISTIC,
    air,
    allotted,
    futuristic,
    whine,
    words,
)

source(
    "hover craft",
    nouns=words(("hover car", "hovercar", "flying car", "hover vehicle", "landspeeder", "anti gravity engine"))
    | words(futuristic("vehicle", "car"), ("hover engine",))
    | words(("hover bike", "hoverbike", "speeder bike", "jet bike", "podracer"), size=0.3)
    | words(("hoverboard", "hover board", "hover drone", *futuristic("drone")), size=0.08)
    | words(("hover tank",), size=0.9),
    usual="hover",
    places=["direct"],
)


def _lifters(take: Take, seconds: float, spin: dsp.Curve, size: float) -> Audio:
    """Fields that push on the ground in quick pulses, a turbine, and the air that they drive out."""
    spin = dsp.unsteady(take, seconds, spin, rate_hz=1.2, depth_st=0.3)
    hum = Field.drawn(take, blend(size, 190, 55)).hum(take, seconds, bend=spin, top_hz=1400 * spin)
    turbine = whine(take, seconds, take.around(blend(size, 2400, 800), 0.2) * spin)
    pulses = dsp.flutter(take, seconds, take.around(blend(size, 34, 11), 0.25) * spin, depth=take.between(0.4, 0.8))
    downwash = air(take, seconds, blend(size, 1500, 450) * spin, q=0.8)
    return dsp.shape(hum + 0.5 * downwash, pulses) + dsp.level(turbine, take.between(-16, -7))


@recipe(
    "hover craft",
    "hover",
    verbs=["hum", "idle", "float", "fly", "drive", "cruise", "run", "whine"],
    context=ABOARD,
    rhythm=Continuous(),
    category="SCIVeh",
)
def hover(take: Take, *, size: Size = vary(0.3, 0.7), throttle: Throttle = vary(0.2, 0.6)) -> Audio:
    """Its lifting fields flutter against the ground under a turbine's whine."""
    return _lifters(take, take.duration_s, blend(np.asarray(throttle), 0.7, 1.7), size)


@recipe("hover craft", "pass", verbs=[*PASSING, "race"], context=ABOARD, rhythm=Once(), category="SCIVeh")
def hover_past(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.8)) -> Audio:
    """A fluttering whine rushes up, and drops as it goes by."""
    seconds = allotted(take, blend(speed, 4.5, 1.5))
    nearness, doppler = going_past(take, seconds, shift=blend(speed, 0.15, 0.45))
    wind = dsp.shape(air(take, seconds, 1300 * doppler, q=0.7), nearness)
    return passing(take, _lifters(take, seconds, 1.5 * doppler, size) + wind, nearness)


source("flying saucer", is_a="spaceship", usual="hover")


@recipe(
    "flying saucer",
    "hover",
    nouns=["ufo", "alien saucer"],
    verbs=["hum", "fly", "warble", "whir", "idle", "spin", "float"],
    context=(*FUTURISTIC, "theremin"),
    rhythm=Continuous(),
    places=["direct"],
    category="SCIRetro",
)
def saucer(take: Take, *, size: Size = vary(0.25, 0.75), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The old films' saucer: a sliding, warbling note that chases its own echo, over a spinning hum."""
    seconds, turn_hz = take.duration_s, take.around(blend(speed, 3.5, 12), 0.15)
    turning = dsp.wobble(take, seconds, rate_hz=turn_hz, unevenness=0.04)
    slide_hz = dsp.unsteady(take, seconds, take.around(blend(size, 1300, 420), 0.15), rate_hz=0.5, depth_st=1.5)
    note = dsp.tone(
        take, seconds, dsp.shape(1 + take.between(0.04, 0.16) * turning, slide_hz), harmonics_db=(0, -13, -20)
    )
    echoing = dsp.pipe(take, note, delay_s=take.between(0.07, 0.16), feedback=0.5)
    hum = Field.drawn(take, blend(size, 130, 55)).hum(take, seconds, top_hz=700) + 0.3 * air(take, seconds, slide_hz)
    return dsp.level(echoing) + take.between(0.4, 0.9) * hum * (1 + 0.5 * turning)
