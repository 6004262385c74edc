"""What a cartoon's orchestra plays in place of the real sound."""

import itertools
from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Size, Speed, Steady, Take, vary

from ._words import COMIC, gag, named


def _plucked(take: Take, length_s: float, hz: dsp.Curve) -> Audio:
    """A gut string on a wooden box. Its overtones die first."""
    hz = dsp.curve(take, length_s, hz)
    overtones_hz = hz * (1.5 + 10 * dsp.decay(take, length_s, attack_s=0))
    string = dsp.lowpass(take, dsp.sawtooth(take, length_s, hz), overtones_hz) * dsp.decay(take, length_s)
    return dsp.mix(dsp.peak(dsp.emphasise(take, string, 460, gain_db=7)), 0.15 * dsp.burst(take, 0.04, (200, 2500)))


@gag(
    "toon",
    "tiptoe",
    verbs=["sneak", "creep", "walk", "step"],
    names=named(["pizzicato"], ("tiptoe", "sneak", "footstep", "walk")),
    context=COMIC,
    rhythm=Steady(rate_hz=(2.2, 3.6), jitter=0.02),
    category="TOONMx",
)
def tiptoe(take: Take, *, size: Size = vary(0.25, 0.75)) -> Iterator[Audio]:
    """A plucked string for each step, creeping up and down a minor scale."""
    hz, path = (
        blend(size, 520, 130),
        take.choose((0, 3, 2, 5, 3, 7, 6, 2), (0, 7, 1, 7, 2, 7, 3, 7), (0, 2, 3, 6, 7, 6, 3, 2)),
    )
    for step in itertools.cycle(path):
        yield _plucked(take, take.between(0.25, 0.35), hz * dsp.semitones(float(step))) * take.between(0.7, 1)


@gag(
    "toon",
    "pluck",
    verbs=["poke", "twang"],
    names=named(["ploink", "eye poke"], ("pluck", "poke", "twang")),
    context=COMIC,
    category="TOONPluk",
)
def pluck(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A string is plucked, and tightened while it rings."""
    length_s = min(take.between(0.35, 0.8), take.duration_s)
    bend = blend(effort, 3, 14) * (1 - dsp.decay(take, length_s, t60_s=length_s * take.between(0.5, 1.5), attack_s=0))
    return _plucked(take, length_s, blend(size, 700, 160) * dsp.semitones(bend))


@gag(
    "toon",
    "scramble",
    verbs=["run", "scurry", "take off"],
    names=named(["bongo feet", "scrambling feet", "running on the spot"], ("run", "scramble", "scurry")),
    context=[*COMIC, "feet"],
    category="TOONMx",
)
def scramble(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Feet spin on the spot: a flurry on bongos and temple blocks that gathers speed."""
    length_s, hz = min(take.between(1.0, 1.8), 0.85 * take.duration_s), blend(size, 520, 240)
    times_s = np.append(
        0, dsp.cycle_times(take, length_s, blend(speed, 12, 24) * np.array([0.7, 1, 1.2]), jitter=0.1)[1:]
    )
    parts = []
    for number, ratio in enumerate((1, 1.35, take.between(1.7, 2.3))[: len(times_s)]):
        drum = dsp.tuned_modes(take, hz * ratio, (1, 1.59, 2.14, 2.65), t60_s=0.13, beat_hz=9)
        own_s = times_s[number::3]
        parts.append(dsp.hit(take, drum, take.noise_rng().uniform(0.6, 1, len(own_s)), by="mallet", at_s=own_s))
    return dsp.mix(*parts)


@gag(
    "toon",
    "blink",
    verbs=["wink"],
    names=named(["eye blink", "eyes blink"], ("blink", "wink")),
    context=[*COMIC, "eye"],
    rhythm=Bouts(rate_hz=(4, 6), events=(2, 2), rest_s=(0.6, 1.2)),
    category="TOONMx",
)
def blink(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Two neighbouring bars at the top of a xylophone, struck almost together."""
    hz = blend(size, 2400, 1000)
    lid, lash = (dsp.tuned_modes(take, hz * ratio, (1, 3, 6.1), t60_s=0.16) for ratio in (1, take.choose(1.06, 1.12)))
    while True:
        yield dsp.mix(0.6 * dsp.strike(take, lid), dsp.after(take, take.between(0.015, 0.03), dsp.strike(take, lash)))


@gag(
    "toon",
    "realise",
    verbs=["realize", "have an idea"],
    names=named(
        ["idea ding", "light bulb moment", "lightbulb moment", "bright idea", "eureka", "tooth glint"], ("idea", "ding")
    ),
    context=[*COMIC, "light bulb", "lightbulb", "ding"],
    category="TOONMx",
)
def realise(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A bulb lights up: a flick across a glockenspiel to one high bar, which shimmers."""
    hz, gap_s, steps = blend(size, 2700, 1300), blend(speed, 0.05, 0.015), (-12, -8, -5, -3, 0)[take.integer(0, 3) :]
    bars = []
    for number, step in enumerate(steps):
        bar = dsp.tuned_modes(
            take, hz * dsp.semitones(float(step)), (1, 2.76, 5.4), t60_s=0.3 if step else 1.8, beat_hz=6
        )
        bars.append(dsp.after(take, number * gap_s, dsp.strike(take, bar, contact_s=0.0001) * (0.3 if step else 1)))
    return dsp.mix(*bars)
