"""Energy shields and force fields."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._fields import Field
from ._parts import (
    ENERGETIC,
    air,
    allotted,
    arcing,
    blast,
    bleep,
    futuristic,
    kick,
    levels,
    rung_out,
    shaped,
    whine,
)

source(
    "energy shield",
    nouns=[
        "force field",
        "forcefield",
        "deflector shield",
        "energy barrier",
        "energy field",
        "shield generator",
        "plasma shield",
        "force shield",
        "overshield",
        "ship shield",
        *futuristic("shield", "barrier"),
    ],
    usual="hum",
    places=["direct"],
)


def _shield(*verbs: str) -> list[str]:
    """What only a shield of energy does needs no other word beside it."""
    return [f"{shield} {verb}" for shield in ("shield", "shields") for verb in verbs]


def _generator(take: Take, size: float) -> Field:
    return Field.drawn(take, blend(size, 150, 55))


def _skin(take: Take, generator: Field, seconds: float, strength: dsp.Curve) -> Audio:
    """The hum, and a fizzing skin that rings at a harmonic of it. Both sink as `strength` falls from 1. RMS about 1."""
    strength = np.atleast_1d(np.asarray(strength, dtype=float))
    bend = blend(strength, 0.3, 1)
    hum = generator.hum(take, seconds, bend=bend, top_hz=blend(strength, 200, 1300))
    fizz = dsp.flange(take, dsp.band(take, seconds, 3000 * bend, q=1), 1 / (4 * generator.hz * bend), feedback=0.9)
    return hum + 0.25 * fizz * (1 + 0.5 * dsp.wobble(take, seconds, rate_hz=3 * generator.beat_hz * bend))


@recipe(
    "energy shield",
    "hum",
    verbs=["buzz", "idle", "drone", "pulse", "hold", "crackle"],
    names=_shield("hum"),
    context=ENERGETIC,
    rhythm=Continuous(),
    category="SCIEnrg",
)
def hum(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.2, 0.7)) -> Audio:
    """A beating hum under a fizzing skin, on which dust sparks."""
    seconds = take.duration_s
    skin = _skin(take, _generator(take, size), seconds, 1.0)
    sweep_s = 0.004 + 0.002 * dsp.wobble(take, seconds, rate_hz=take.between(0.15, 0.6))
    return dsp.flange(take, skin, sweep_s, amount=take.between(0.1, 0.6)) + dsp.level(
        arcing(take, seconds, 60), blend(effort, -38, -16)
    )


@recipe(
    "energy shield",
    "activate",
    verbs=["raise", "deploy", "power up", "power on", "turn on", "switch on", "engage", "activation", "start"],
    names=[
        *_shield(
            "up", "on", "activate", "activated", "activation", "online", "power up", "powers up", "deploy", "engage"
        ),
        "force field on",
        "force field up",
    ],
    context=ENERGETIC,
    rhythm=Once(),
    category="SCIEnrg",
)
def activate(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.35, 0.75)) -> Audio:
    """The generator thumps, and the field swoops up, overshoots and settles."""
    seconds, at = allotted(take, blend(speed, 2.2, 0.8)), [0, take.between(0.2, 0.4), 0.6, 1]
    strength = dsp.glide([0, take.between(1.2, 1.6), 1.1, 1.1], at)
    swoop = dsp.shape(air(take, seconds, blend(strength, 250, 1500), q=3), dsp.glide([0.3, 0.9, 0.1, 0], at))
    rising = shaped(take, _skin(take, _generator(take, size), seconds, strength) + swoop, levels([-12, 0, -5, -28], at))
    return rung_out(take, dsp.mix(0.5 * kick(take, 0.25, 55), rising), 0.7)


@recipe(
    "energy shield",
    "hit",
    verbs=["impact", "deflect", "absorb", "strike", "block", "damage", "ripple"],
    names=_shield("absorb", "ripple"),
    context=(*ENERGETIC, "laser", "bolt"),
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    category="SCIImpt",
)
def hit(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The field flares with a hollow twang, and ripples spread from the spot."""
    generator, ratio, ripple_hz = _generator(take, size), take.choose(0.71, 1.41, 2.76), take.between(14, 32)
    while True:
        seconds, flare = take.around(blend(effort, 0.45, 1.1), 0.15), np.geomspace(1, 0.01, 48)
        twang_hz = take.around(4 * generator.hz) * (1 + 1.5 * flare**2)
        twang = dsp.fm(take, seconds, twang_hz, ratio=ratio, index=5 * flare**0.5)
        field = _skin(take, generator, seconds, 1 + 0.8 * flare) + twang + dsp.shape(arcing(take, seconds), flare)
        ripples = dsp.flutter(take, seconds, [ripple_hz, 0.4 * ripple_hz], depth=0.6)
        flaring = shaped(take, dsp.shape(field, ripples), levels([0, -12, -26, -45]))
        blow = dsp.peak(dsp.mix(blast(take, 0.15, peak_hz=700), kick(take, 0.25, 60)), blend(effort, -10, 1))
        yield dsp.reverberate(take, dsp.mix(flaring, blow), 0.6, wet_db=-11)


@recipe(
    "energy shield",
    "recharge",
    verbs=["charge", "regenerate", "restore", "regen", "refill"],
    names=_shield("recharge", "recharging", "recharged", "regen", "regenerate", "restore", "restored", "charging"),
    context=(*ENERGETIC, "swell"),
    rhythm=Once(),
    category="SCIEnrg",
)
def recharge(take: Take, *, size: Size = vary(0.2, 0.6), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A smooth swell that climbs and quickens, and a soft note when it is full."""
    seconds, generator = allotted(take, blend(speed, 3.2, 1.0)), _generator(take, size)
    full = np.linspace(0, 1, 48) ** take.between(0.6, 1.1)
    top_hz = take.choose(8, 10, 12) * generator.hz
    filling = _skin(take, generator, seconds, 0.7 + full) + 0.6 * whine(take, seconds, top_hz * blend(full, 0.25, 1))
    pumping = dsp.flutter(take, seconds, blend(full, 5, take.between(12, 24)), depth=take.between(0.15, 0.5))
    swell = shaped(take, dsp.shape(filling, pumping), levels([-20, -5, 0, -10], [0, 0.4, 0.9, 1]))
    return rung_out(take, dsp.join(swell, 0.3 * bleep(take, 0.2, 1.5 * top_hz)), 0.7, wet_db=-8, damping_hz=7000)


@recipe(
    "energy shield",
    "fail",
    verbs=[
        "deactivate",
        "collapse",
        "break",
        "drop",
        "power down",
        "power off",
        "turn off",
        "overload",
        "deplete",
        "shatter",
    ],
    names=[
        *_shield(
            "down",
            "off",
            "offline",
            "deactivate",
            "depleted",
            "failure",
            "power down",
            "powers down",
            "overload",
            "collapse",
        ),
        "force field off",
        "force field down",
        "force field stop",
    ],
    context=ENERGETIC,
    rhythm=Once(),
    category="SCIEnrg",
)
def fail(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """The field bursts in sparks, flickers, and slides down to nothing."""
    seconds = allotted(take, blend(size, 1.0, 2.1))
    field = _skin(take, _generator(take, size), seconds, dsp.glide([1.6, 1.1, -0.2], [0, 0.2, 1]))
    flicker = dsp.regimes(take, seconds, (1, 1, 1, 0.6, 0.2), rate_hz=24)
    sinking = shaped(take, dsp.shape(field, flicker), levels([0, -4, -12, -30]))
    sparks = dsp.peak(arcing(take, seconds, [3000, 100, 10]) * dsp.decay(take, seconds))
    burst = dsp.mix(sparks, 0.7 * blast(take, 0.3, peak_hz=900), 0.6 * kick(take, 0.4, 48))
    return rung_out(take, dsp.mix(sinking, dsp.peak(burst, blend(effort, -14, 2))), 0.8)
