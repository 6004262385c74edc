"""A fishing rod and its reel."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Once, Size, Spaced, Speed, Take, play, recipe, source, vary

from ._handling import SNAP

_TEETH = 14  # on the ratchet, which turns with the handle

source(
    "fishing rod", nouns=["fishing reel", "fishing line", "fishing pole"], usual="reel in", places=("field", "studio")
)


def _reel(take: Take, size: float) -> dsp.Body:
    return dsp.body(take, "metal", "box", length_m=blend(size, 0.04, 0.1), damping=1, count=28).scaled(ring=0.4)


def _turning(take: Take, reel: dsp.Body, ticks_hz: Audio) -> Audio:
    """The pawl ticks over its ratchet, and the gears and the line whisper under it. Peaks at 1."""
    length_s, pace = take.seconds(ticks_hz), ticks_hz / ticks_hz.max()
    ticks_s = np.append(0, dsp.cycle_times(take, length_s, ticks_hz, jitter=0.04))
    speeds = (0.3 + dsp.value_at(pace, ticks_s, length_s)) * dsp.db(take.noise_rng().normal(0, 1.5, len(ticks_s)))
    ticks = dsp.peak(dsp.hit(take, reel, speeds, by=SNAP, at_s=ticks_s))
    gears = dsp.peak(dsp.colour(take, dsp.scrape(take, length_s, pace, grit=0.2), reel, amount=0.5), -16)
    return dsp.peak(dsp.highpass(take, dsp.mix(ticks, gears), 700))


@recipe(
    "fishing rod",
    "reel in",
    verbs=["reel", "wind", "crank", "click"],
    names=["reel in"],
    context=["fish", "line"],
    rhythm=Spaced(gap_s=(0.1, 0.5)),
    distance_m=(0.2, 0.7),
    category="SPRTMisc",
)
def reel_in(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.75)) -> Iterator[Audio]:
    """A few turns of the handle, each quicker on its way down."""
    reel, turn_hz = _reel(take, size), blend(speed, 1.3, 4)
    while True:
        length_s = take.integer(3, 6) / turn_hz
        cranking = dsp.stroke(take, length_s, sharpness=0.3) * (1 + 0.3 * dsp.wobble(take, length_s, rate_hz=turn_hz))
        yield _turning(take, reel, _TEETH * turn_hz * cranking)


@recipe(
    "fishing rod",
    "cast",
    verbs=["throw", "swish", "whip"],
    names=["fishing cast"],
    context=["line", "lure"],
    rhythm=Once(),
    distance_m=(0.4, 1.2),
    category="SPRTMisc",
)
def cast(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.8)) -> Audio:
    """The rod whips over, and the spool races and slows as the line runs out."""
    rod = dsp.peak(play(take, 1, "sword", "swish", one_event=True, size=0.4 * size, speed=speed))
    run_s = min(take.between(1.1, 1.8), 0.6 * take.duration_s)
    spool_hz = blend(speed, 90, 220) * dsp.curve(take, run_s, [0.3, 1, 0.55, 0.25, 0.03], at=[0, 0.08, 0.4, 0.7, 1])
    return dsp.mix(rod, dsp.after(take, 0.35 * take.seconds(rod), 0.5 * _turning(take, _reel(take, size), spool_hz)))
