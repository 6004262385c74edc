"""Robots: a buzzer for a voice, and motors for limbs."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Take, recipe, vary

from ._kind import Kind, Voice, creature
from ._moods import Cry
from ._organs import airy, tumbled
from ._treads import footfall, tonnage


def _vocoder(take: Take, size: float) -> Voice:
    """A buzzer that steps between notes, shaped by a mouth of filters and rung by a slow carrier."""
    buzzer_hz, carrier_hz = take.around(blend(size, 260, 60), 0.15), take.between(28, 70)
    step_st, tract_cm = take.choose(2, 3, 4), blend(size, 12, 24)

    def voice(cry: Cry) -> Audio:
        length_s = cry.length_s
        notes = dsp.semitones(step_st * np.round(12 * np.log2(cry.tune) / step_st))
        buzz = dsp.sawtooth(take, length_s, buzzer_hz * notes)
        tongue = dsp.regimes(take, length_s, (-0.9, -0.3, 0.3, 0.9), rate_hz=9)
        spoken = dsp.tract(take, buzz, tract_cm=tract_cm, mouth=cry.gape, tongue=tongue)
        rung = dsp.peak(dsp.ring_modulate(take, spoken, carrier_hz, amount=0.8))
        coarse = dsp.crush(take, rung, bits=blend(cry.force, 8, 4), rate_hz=7000)
        return airy(take, cry, dsp.shape(coarse, cry.drive**0.6), 3500)

    return voice


def _shell(take: Take, size: float) -> dsp.Body:
    return dsp.body(take, "metal", "box", length_m=blend(size, 0.15, 0.8), damping=0.65, count=40)


def _servo(take: Take, length_s: float, size: float) -> Audio:
    """Peaks at 1."""
    rpm = take.around(blend(size, 11_000, 3000), 0.15) * dsp.glide([0.2, 1, take.between(0.8, 1.1), 0.15])
    whine = dsp.motor(take, length_s, rpm, gears_db=0, air_db=-20, casing_hz=blend(size, 2600, 900))
    return dsp.peak(dsp.fade(take, whine, in_s=0.02, out_s=0.04))


def _pistons(take: Take, ground: str, size: float, effort: float) -> Iterator[Audio]:
    """A servo swings the leg, the steel foot lands, and its ram lets go a breath of air."""
    shell = _shell(take, size)
    while True:
        swing_s = take.around(blend(size, 0.15, 0.35))
        clank = dsp.hit(take, shell, [1, 0.4], by="mallet", at_s=[0, take.between(0.02, 0.06)])
        weight = dsp.peak(tonnage(take, blend(size, 130, 40), blend(size, 0.2, 0.9)), blend(size, -12, 3))
        vent = dsp.after(take, 0.12, dsp.peak(dsp.burst(take, 0.5, (2500, 9000), attack_s=0.03), blend(size, -30, -12)))
        landing = dsp.mix(clank, weight, vent, 0.4 * footfall(take, ground, size, effort, "boots"))
        yield dsp.mix(0.25 * _servo(take, swing_s, size), dsp.after(take, 0.9 * swing_s, landing))


def _scrap(take: Take, size: float) -> Audio:
    """Its motors run down, and it topples."""
    run_down = dsp.sweep(take, 0.9, [blend(size, 1400, 500), 40], wave="triangle") * dsp.decay(take, 0.9, t60_s=1.8)
    parts = tumbled(take, 0.4, [_shell(take, size * share) for share in (1, 0.6, 0.3)])
    return dsp.mix(0.3 * dsp.fade(take, run_down, out_s=0.2), dsp.after(take, 0.6, 0.8 * parts))


creature(
    "robot",
    Kind(
        category="ROBTVox",
        voice=_vocoder,
        tread=_pistons,
        steps_hz=(1.0, 1.5),
        remains=_scrap,
        verbs={"idle": {word: {} for word in ("voice", "babble", "chatter", "beep", "bleep")}},
        places=("studio", "workshop", "corridor"),
    ),
    nouns={"android": {}, "droid": {"size": 0.1}, "cyborg": {}},
    usual="clank",
)


@recipe(
    "robot",
    "clank",
    verbs=["clonk", "clunk", "clang"],
    rhythm=Spaced(gap_s=(0.1, 0.5)),
    category="ROBTMvmt",
)
def clank(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A limb is driven against its stop, and the plates round it chatter."""
    shell = _shell(take, size)
    while True:
        swing_s = take.between(0.15, 0.45)
        times_s, rebounds = dsp.bounce_times(take.between(0.03, 0.07), 0.45)
        stop = dsp.hit(take, shell, take.between(0.6, 1) * rebounds, by="mallet", at_s=swing_s + times_s)
        yield dsp.mix(0.2 * _servo(take, swing_s + 0.03, size), stop)
