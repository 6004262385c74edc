"""Faster than light."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Once, Size, Speed, Take, recipe, vary

from ._fields import Field
from ._flight import ABOARD
from ._parts import (
    allotted,
    blast,
    kick,
    levels,
    rung_out,
    shaped,
    thrust,
    whine,
)

_JUMPS = ("warp", "hyperspace", "hyperdrive", "ftl", "lightspeed", "light speed", "warp drive", "warp speed")


def _winding(take: Take, seconds: float, size: float) -> Audio:
    """The drive climbs in pitch and level all the way. Peaks at 1."""
    drive, wound = Field.drawn(take, blend(size, 130, 55)), np.linspace(0, 1, 48) ** take.between(1, 2)
    spin = blend(wound, 1, take.between(2, 5))
    hum = drive.hum(take, seconds, bend=spin, top_hz=blend(wound, 400, 6000))
    jet = dsp.level(thrust(take, seconds, 0.2 + 0.7 * wound, size=size), take.choose(-16, -4, 8))
    coils = dsp.level(whine(take, seconds, 8 * drive.hz * spin), take.between(-24, -4))
    return shaped(take, hum + jet + coils, blend(wound, 0.25, 1))


@recipe(
    "spaceship",
    "spool",
    verbs=["spool up", "charge", "charge up"],
    names=[
        f"{way} {verb}"
        for way in (*_JUMPS, "jump drive")
        for verb in ("charge", "charging", "charge up", "spool up", "spooling")
    ],
    context=(*ABOARD, *_JUMPS),
    rhythm=Once(),
    category="SCIShip",
)
def spool(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.25, 0.6)) -> Audio:
    """The drive winds up and up, and hangs ready to jump."""
    return rung_out(take, _winding(take, allotted(take, blend(speed, 7, 1.5)), size), 1.0, wet_db=-8)


@recipe(
    "spaceship",
    "warp",
    verbs=["jump", "hyperjump"],
    names=[f"{way} {verb}" for way in _JUMPS for verb in ("jump", "engage")]
    + [f"{verb} {way}" for way in _JUMPS for verb in ("jump to", "jump into", "enter", "engage")]
    + [
        "warp",
        "warp out",
        "warp drive",
        "warp speed",
        "hyperspace",
        "hyperdrive",
        "hyperjump",
        "hyper jump",
        "jump drive",
    ],
    context=(*ABOARD, *_JUMPS),
    rhythm=Once(),
    category="SCIShip",
)
def warp(take: Take, *, size: Size = vary(0.35, 0.85), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """The drive winds up and up, space gives way with a boom, and the ship streaks off."""
    seconds = allotted(take, blend(speed, 5, 2.2))
    gone_s = take.between(0.3, 0.55) * seconds
    streak = dsp.flange(
        take, blast(take, 1.6 * gone_s, peak_hz=140), np.geomspace(0.0004, 0.012, 16), amount=take.between(0.1, 0.7)
    )
    zip_ = dsp.sweep(take, gone_s, [take.between(2000, 5000), 60], wave="saw", haste=5) * dsp.decay(take, gone_s)
    jump = dsp.mix(dsp.peak(streak), 0.7 * kick(take, gone_s, 34), dsp.peak(zip_, take.between(-16, -4)))
    winding = dsp.peak(_winding(take, seconds - gone_s, size), take.between(-3, 3))
    return rung_out(take, dsp.join(winding, dsp.saturate(jump, 2)), 1.6)


@recipe(
    "spaceship",
    "arrive",
    verbs=["warp in", "jump in"],
    names=[f"{verb} {way}" for way in _JUMPS for verb in ("exit", "drop out of", "leave")]
    + [f"{way} {verb}" for way in _JUMPS for verb in ("exit", "arrival")]
    + ["warp in"],
    context=(*ABOARD, *_JUMPS),
    rhythm=Once(),
    category="SCIShip",
)
def arrive(take: Take, *, size: Size = vary(0.35, 0.85)) -> Audio:
    """It drops out of a warp: a streak rushes in, stops with a boom, and the drive winds down."""
    seconds, drive = allotted(take, blend(size, 1.8, 3.4)), Field.drawn(take, blend(size, 90, 42))
    streak = dsp.flange(
        take, blast(take, take.between(0.2, 0.35) * seconds, peak_hz=400), [0.0004, 0.008], feedback=0.7
    )
    slowing_s, spin = 0.7 * seconds, 1 + take.between(2, 4) * np.geomspace(1, 0.02, 48)
    slowing = drive.hum(take, slowing_s, bend=spin, top_hz=700 * spin) + 0.3 * whine(
        take, slowing_s, 9 * drive.hz * spin
    )
    boom = dsp.saturate(dsp.mix(blast(take, slowing_s, peak_hz=90, top_hz=6000), kick(take, 0.6 * slowing_s, 34)), 2.5)
    stopped = dsp.mix(boom, shaped(take, slowing, levels([0, -7, -30]), -5))
    return rung_out(take, dsp.join(dsp.peak(dsp.reverse(streak), -3), stopped), 1.5, wet_db=-8)
