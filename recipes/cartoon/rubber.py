"""Things that are far too springy."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Size, Speed, Take, vary

from ._words import COMIC, gag, named

_SHEET = (1, 1.6, 2.5, 3.9, 5.6, 7.9, 11)  # the ratios of its lowest modes


@gag(
    "toon",
    "boing",
    verbs=["bounce", "jump", "hop", "spring"],
    names=named(["jaw harp", "jews harp", "boioing"], ("boing", "bounce", "jump", "hop", "spring", "spring boing")),
    context=COMIC,
    category="TOONBoing",
)
def boing(take: Take, *, size: Size = vary(0.25, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """A jaw harp's reed is plucked, and the mouth behind it goes from "o" to "ing" with a shake."""
    length_s, hz = min(blend(effort, 0.45, 1.3), take.duration_s), blend(size, 190, 75)
    shake = dsp.shape(dsp.wobble(take, length_s, rate_hz=take.between(8, 15)), [0.3, 1, 0.7, 0.4])
    rise = 1 - dsp.decay(take, length_s, t60_s=length_s * take.between(0.6, 1.8), attack_s=0)
    reed = dsp.pulses(take, length_s, hz * dsp.semitones(take.between(2, 9) * rise + 0.8 * shake))
    mouth_hz = blend(rise + 0.18 * shake, 3.5 * hz, take.between(1200, 2200))
    voiced = dsp.level(dsp.bandpass(take, reed, mouth_hz, q=7)) + dsp.level(dsp.lowpass(take, reed, 3 * hz, q=2), -4)
    return dsp.mix(
        dsp.peak(voiced * dsp.decay(take, length_s, t60_s=1.3 * length_s)), 0.3 * dsp.burst(take, 0.02, (200, 3000))
    )


@gag(
    "toon",
    "stretch",
    verbs=["pull", "inflate"],
    names=named(["rubber stretch", "elastic stretch", "slingshot stretch", "slingshot pull"], ("stretch", "creak")),
    context=COMIC,
    category="TOONStrch",
)
def stretch(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A thumb drags over a balloon in a few tugs. The tighter it gets, the faster it slips and the higher it rings."""
    length_s = min(blend(speed, 2.0, 0.5), take.duration_s)
    tugs = 1 + 0.8 * dsp.wobble(take, length_s, rate_hz=take.between(1.5, 3.5) / length_s)
    tension = np.cumsum(tugs) / tugs.sum()
    rate_hz = blend(size, 90, 35) * blend(tension, 1, take.between(5, 9))
    slips = dsp.stick_slip(take, length_s, rate_hz, pressure=0.4 + 0.3 * tugs, irregularity=0.12, breaks_hz=4)
    skin_hz = blend(size, 700, 330) * blend(tension, 1, 2.5)
    return dsp.fade(take, dsp.bands(take, slips, [skin_hz, 2.3 * skin_hz, 3.7 * skin_hz], q=14), in_s=0.02, out_s=0.04)


@gag(
    "toon",
    "wobble",
    verbs=["jiggle", "shake", "quiver", "warble"],
    names=named(["jelly wobble", "wobble board", "jelly jiggle", "flexatone"], ("wobble", "warble", "shake")),
    context=COMIC,
    category="TOONWarb",
)
def wobble(take: Take, *, size: Size = vary(0.25, 0.85), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A thin sheet is flexed to and fro. All its notes rise as it bends, and it is loudest as it snaps through."""
    length_s, hz = min(take.between(0.9, 1.7), take.duration_s), blend(size, 520, 110)
    swing = dsp.wobble(take, length_s, rate_hz=blend(speed, 4, 12) * np.array([0.85, 1.15]))
    bend = dsp.semitones(dsp.shape(swing, take.between(4, 7) * np.array([1, 0.6, 0.2])))
    slope = take.between(1, 2)
    notes = (dsp.tone(take, length_s, hz * take.around(ratio, 0.04) * bend) / ratio**slope for ratio in _SHEET)
    return dsp.mix(*notes) * (1.1 - swing**2) * dsp.decay(take, length_s, t60_s=1.8 * length_s, attack_s=0.01)


@gag(
    "clown horn",
    "honk",
    nouns=["bulb horn", "circus horn", "clown nose", "squeeze horn"],
    names=named((), ("horn", "honk")),
    context=COMIC,
    rhythm=Bouts(rate_hz=(3, 4.2), events=(2, 2), rest_s=(0.6, 1.1)),
    places=["studio", "room"],
    category="TOONHorn",
)
def clown_horn(take: Take, *, size: Size = vary(0.25, 0.75), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A rubber bulb drives a brass reed into a small flare, and gasps as it fills again."""
    hz = blend(size, 620, 260)
    flare = dsp.dense_modes(take, (2 * hz, 6000), t60_s=0.03, count=9, slope_db_octave=-2)
    while True:
        length_s = take.between(0.13, 0.2)
        pressure = dsp.stroke(take, length_s, peak_at=0.35, sharpness=0.5)
        reed = dsp.square(take, length_s, hz * dsp.semitones(2.5 * (pressure - 1)), duty=0.2, jitter=0.003) * pressure
        honk = dsp.colour(take, dsp.lowpass(take, dsp.highpass(take, reed, 2 * hz), blend(effort, 2000, 8000)), flare)
        gasp = dsp.band(take, 0.09, 3.5 * hz, q=4) * dsp.stroke(take, 0.09)
        yield dsp.join(dsp.peak(honk), dsp.peak(gasp, -22))
