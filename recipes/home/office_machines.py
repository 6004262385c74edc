"""Printers and cameras."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Continuous, Speed, Take, recipe, vary

from ._handling import CLONK, RATTLE
from ._linkage import clack, in_turn, rubbing


def _geared_move(take: Take, length_s: float, mesh_hz: float, *, ramp_s: float = 0.03) -> Audio:
    """A small motor driving plastic gears from rest to rest. RMS 1."""
    moving = dsp.envelope(take, length_s, attack_s=ramp_s, release_s=ramp_s)
    rate_hz = mesh_hz * (0.5 + 0.5 * moving) * (1 + dsp.wander(take, length_s, rate_hz=25, depth=0.004))
    teeth = dsp.level(dsp.lowpass(take, dsp.pulses(take, length_s, rate_hz, jitter=0.014, shimmer_db=2), 3500))
    sliding = dsp.band(take, length_s, 2000, q=0.3) * dsp.swell(take, length_s, rate_hz=40, depth_db=2)
    return dsp.level((teeth + 1.1 * sliding) * moving)


def _pins(take: Take, length_s: float, pins_hz: float) -> Audio:
    """A column of pins hammers the platen for each stroke of a letter, and rests between words. RMS 1."""
    letters = dsp.jumps(take, length_s, rate_hz=120, values=(0.1, 0.4, 1, 0.7))
    words = dsp.jumps(take, length_s, rate_hz=14, values=(0.1, 1, 1, 1))
    blows = dsp.level(dsp.pulses(take, length_s, pins_hz, jitter=0.02, shimmer_db=5))
    return dsp.level(dsp.fade(take, (blows + dsp.band(take, length_s, 3500, q=0.6)) * letters * words))


def _laser(take: Take, speed: float) -> Audio:
    """For each sheet a clutch trips, and one pair of rollers after another takes it up, over the main drive."""
    length_s, sheet_s, mesh_hz = take.duration_s, blend(speed, 2.6, 1.2), take.between(500, 900)
    parts = [(0.0, 0.25 * _geared_move(take, length_s, 0.4 * mesh_hz, ramp_s=0.001))]
    for start_s in np.arange(-take.between(0, sheet_s), length_s, sheet_s):
        for share, ratio in ((0, 1), (0.35, 1.6), (0.65, 1.25)):
            pull_s = take.around(0.22 * sheet_s)
            rollers = in_turn(
                take,
                (0, clack(take, 1400, take.between(8, 16), t60_s=0.08, q=0.6)),
                (0.02, _geared_move(take, pull_s, ratio * mesh_hz, ramp_s=0.06)),
                (0.05, rubbing(take, pull_s, 3000, 8)),
                (pull_s, clack(take, 900, take.between(6, 14), t60_s=0.08, q=0.6)),
            )
            parts.append((start_s + share * sheet_s, rollers))
    return dsp.scatter(take, length_s, parts)


@recipe(
    "printer",
    "print",
    nouns={"photocopier": {"head": "laser"}, "copier": {"head": "laser"}, "copy machine": {"head": "laser"}},
    verbs=["copy", "whir", "hum", "feed"],
    names=["print"],
    context=["paper", "page", "document"],
    rhythm=Continuous(),
    places=["room"],
    distance_m=(0.5, 1.5),
    category="MACHOffc",
)
def print_pages(
    take: Take,
    *,
    head: Annotated[str, Choice(("inkjet", "laser", "dot matrix"), "how it marks")] = vary(
        "inkjet", "inkjet", "inkjet", "laser", "dot matrix"
    ),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """A carriage shuttles and rollers nudge the sheet on, or a laser's rollers pull it straight through."""
    if head == "laser":
        return _laser(take, speed)
    length_s = take.duration_s
    case = dsp.body(take, "plastic", "box", length_m=0.19, damping=1, count=24).scaled(
        ring=0.4
    )  # ribs and screws damp it
    carriage_hz, feed_hz, pins_hz = take.between(1000, 1800), take.between(800, 1400), take.between(700, 1300)
    pass_s = blend(speed, 0.7, 0.28)
    parts, now_s = [], -take.between(0, pass_s)
    while now_s < length_s:
        sweep_s, feed_s = take.around(pass_s, 0.3), take.around(0.15, 0.35)  # lines differ, and so do their gaps
        sweep = _geared_move(take, sweep_s, carriage_hz, ramp_s=0.1)
        # An inkjet's light head glides on its belt, and is quieter than the feed's gears.
        sweep = 0.9 * sweep + 0.7 * _pins(take, sweep_s, pins_hz) if head == "dot matrix" else 0.45 * sweep
        latch = dsp.hit(take, case, [1, 0.56], by=CLONK, at_s=[0, take.between(0.02, 0.06)])
        latch = dsp.peak(latch, take.between(12, 20))
        feed = dsp.level(_geared_move(take, feed_s, feed_hz), 3)
        parts += [(now_s, sweep), (now_s + sweep_s - 0.02, latch), (now_s + sweep_s - 0.03, feed)]
        now_s += sweep_s + take.between(1.2, 2.2) * feed_s
    idling = _geared_move(take, length_s, take.between(90, 160), ramp_s=0.001) * 0.1
    return dsp.colour(take, dsp.scatter(take, length_s, parts) + idling, case, amount=0.35)


@recipe(
    "camera",
    "click",
    nouns=["shutter", "camera shutter", "dslr", "slr"],
    verbs=["take", "snap", "shoot", "photograph", "flash", "fire"],
    names=["photograph"],
    context=["photo", "picture", "photograph", "shot", "snapshot"],
    rhythm=Bouts(rate_hz=(2, 4), events=(1, 3), rest_s=(0.4, 1.0), jitter=0.03),
    places=("studio", "room"),
    distance_m=(0.2, 0.8),
    category="COMCam",
)
def take_photo(
    take: Take, *, medium: Annotated[str, Choice(("digital", "film"), "what it records on")] = vary("digital", "film")
) -> Iterator[Audio]:
    """The mirror slaps up, two curtains cross, the mirror drops, and a motor cocks it all again."""
    body = dsp.body(take, "plastic", "box", length_m=take.between(0.04, 0.08), damping=1, count=40).scaled(ring=0.5)
    open_s, wind_hz = take.between(0.06, 0.13), take.between(500, 1000)
    wind_s = take.between(0.18, 0.3) if medium == "film" else 0.07
    while True:
        up = dsp.hit(take, body, [0.32, 0.8, 1], by=RATTLE, at_s=[0, 0.015, 0.028])
        down = dsp.hit(take, body.scaled(pitch=0.9), [0.7, 1, 0.35], by=RATTLE, at_s=[0, 0.02, 0.034])
        winding = dsp.peak(dsp.colour(take, _geared_move(take, wind_s, wind_hz, ramp_s=0.015), body), -11)
        yield dsp.mix(up, dsp.after(take, open_s, down), dsp.after(take, open_s + 0.03, winding))
