"""A sword whose blade is a beam."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Once, Size, Spaced, Speed, Take, recipe, source, vary

from ._fields import BUZZING, Field
from ._parts import ENERGETIC, air, allotted, arcing, blast, kick, levels, rung_out, shaped, vent

_SHORT_NAMES = ("lightsaber", "lightsabre", "laser sword", "energy sword", "energy blade")

source(
    "energy blade",
    nouns=[f"{kind} {arm}" for kind in ("energy", "laser", "plasma", "beam") for arm in ("sword", "blade", "saber")]
    + ["lightsaber", "lightsabre", "light saber", "light sabre"],
    usual="swing",
    places=["direct"],
)


def _emitter(take: Take, size: float) -> Field:
    return Field.drawn(take, blend(size, 125, 68), (*BUZZING, *BUZZING, "plasma"))


def _blade(take: Take, emitter: Field, seconds: float, bend: dsp.Curve, stress: dsp.Curve) -> Audio:
    """Its hum, and a buzz that grows with `stress`, from 0 to 1. RMS about 1."""
    stress = np.atleast_1d(np.asarray(stress, dtype=float))
    buzz = dsp.pulses(take, seconds, emitter.hz * np.asarray(bend), jitter=0.01, shimmer_db=3)
    hum = emitter.hum(take, seconds, bend=bend, top_hz=blend(stress, 420, 2200))
    return hum + dsp.shape(dsp.level(dsp.bandpass(take, buzz, 2800)), blend(stress, 0.05, 0.25))


@recipe(
    "energy blade",
    "ignite",
    verbs=["activate", "turn on", "switch on", "power up", "power on", "draw", "extend", "ignition", "open"],
    names=[f"{blade} on" for blade in _SHORT_NAMES],
    context=ENERGETIC,
    rhythm=Once(),
    category="SCIWeap",
)
def ignite(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """A snap and a hiss as the blade shoots out, and its hum settles."""
    seconds, at = allotted(take, 1.5), [0, 0.12, 0.4, 1]
    bend, stress = dsp.glide([0.45, take.between(1.3, 1.8), 1, 1], at), dsp.glide([0.8, 1.2, 0.3, 0], at)
    blade = shaped(take, _blade(take, _emitter(take, size), seconds, bend, stress), levels([-6, 0, -6, -22], at))
    hiss = dsp.flange(take, vent(take, 0.45 * seconds, take.between(2000, 4000)), [0.004, 0.0007], feedback=0.7)
    snap = dsp.mix(dsp.burst(take, 0.04, (500, 9000)), 0.7 * kick(take, 0.2, 70))
    return rung_out(take, dsp.mix(0.6 * snap, dsp.peak(hiss, -4), blade), 0.5, wet_db=-15)


@recipe(
    "energy blade",
    "retract",
    verbs=["deactivate", "turn off", "switch off", "power down", "power off", "sheathe", "close"],
    names=[f"{blade} off" for blade in _SHORT_NAMES],
    context=ENERGETIC,
    rhythm=Once(),
    category="SCIWeap",
)
def retract(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """The hum swells, and is sucked down into the hilt."""
    seconds, at = allotted(take, 0.8), [0, 0.35, 1]
    blade = _blade(take, _emitter(take, size), seconds, dsp.glide([1, 1.25, 0.3], at), dsp.glide([0.2, 1, 0], at))
    suction = dsp.flange(take, dsp.band(take, seconds, [4000, 2500, 500], q=1.5), [0.0007, 0.005], feedback=0.7)
    going = shaped(take, blade + dsp.shape(suction, [0, 0.5, 0.9]), levels([-7, 0, -14], at))
    return rung_out(take, dsp.join(going, 0.25 * kick(take, 0.1, 80)), 0.4, wet_db=-16)


@recipe(
    "energy blade", "hum", verbs=["idle", "buzz", "hold"], context=ENERGETIC, rhythm=Continuous(), category="SCIWeap"
)
def hum(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.2, 0.5)) -> Audio:
    """Two low notes beating under a thin buzz, which stir as the hand drifts."""
    drift = dsp.wander(take, take.duration_s, rate_hz=0.8, depth=0.12)[::256]
    return dsp.shape(_blade(take, _emitter(take, size), take.duration_s, 1 + 0.06 * drift, effort + drift), 1 + drift)


@recipe(
    "energy blade",
    "swing",
    verbs=["swish", "slash", "whoosh", "swoosh", "swipe", "twirl", "spin", "attack"],
    context=ENERGETIC,
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    category="SCIWeap",
)
def swing(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.75)) -> Iterator[Audio]:
    """The hum swells and sharpens as the blade comes near, and drops as it goes."""
    emitter = _emitter(take, size)
    while True:
        seconds, nearest_at, shift = (
            take.around(blend(speed, 1.0, 0.4), 0.2),
            take.between(0.35, 0.5),
            take.between(0.2, 0.45),
        )
        bend = dsp.glide([1, 1 + shift, 1 - 0.4 * shift, 0.95], [0, nearest_at - 0.08, nearest_at + 0.25, 1])
        near = dsp.glide([0, 1, 0], [0, nearest_at, 1], ease=0.2)
        blade = _blade(take, emitter, seconds, bend, near) + 0.25 * air(take, seconds, 700 * bend, q=2)
        yield dsp.fade(
            take,
            shaped(take, dsp.flange(take, blade, blend(near, 0.005, 0.002), amount=0.5), blend(near, 0.07, 1)),
            out_s=0.08,
        )


@recipe(
    "energy blade",
    "clash",
    verbs=["hit", "strike", "impact", "parry", "block", "duel", "fight", "deflect"],
    context=ENERGETIC,
    rhythm=Spaced(gap_s=(0.05, 0.5)),
    category="SCIWeap",
)
def clash(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """Two beams short each other out with a crack, a screech and a spray of sparks."""
    one, other = _emitter(take, size), _emitter(take, size)
    while True:
        seconds = take.around(blend(effort, 0.45, 1.0), 0.2)
        hums = _blade(take, one, seconds, [1.6, 1.1, 1, 1], [1.3, 0.2]) + _blade(take, other, seconds, 1.0, [1.3, 0.2])
        screech = dsp.band(take, seconds, take.between(1300, 2800) * np.array([1.3, 1, 0.85]), q=12)
        short = dsp.saturate(hums + arcing(take, seconds, 2500) + 0.8 * screech, blend(effort, 2, 7))
        crack = dsp.mix(blast(take, 0.2, peak_hz=900, top_hz=12_000), 0.6 * kick(take, 0.2, 70))
        yield dsp.reverberate(
            take, dsp.mix(crack, shaped(take, short, levels([0, -10, -22, -42]), -3)), 0.5, wet_db=-14
        )
