"""Electricity made audible: hum, static, sparks and feedback."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Range, Size, Spaced, Take, recipe, vary

from ._sounders import Loudspeaker, phase

Buzz = Annotated[float, Range(0, 1, "from a smooth hum to loose plates and sparking joints")]


@recipe(
    "transformer",
    "hum",
    nouns={"substation": {"size": 0.9}, "power line": {}, "mains": {}, "electrical box": {"size": 0.3}}
    | {noun: {"size": 0.1} for noun in ("fluorescent light", "neon light", "neon sign", "amplifier")},
    verbs={"buzz": {"buzz": 0.8}, "drone": {}},
    names={name: {} for name in ("mains hum", "electrical hum", "electric hum")}
    | {name: {"buzz": 0.8} for name in ("electrical buzz", "electric buzz", "electronic buzz")},
    context=["electric", "electrical", "power", "high voltage"],
    rhythm=Continuous(),
    places=["yard", "yard", "studio"],
    distance_m=(0.7, 3),
    ambience=True,
    category="ELECBuzz",
)
def transformer(take: Take, *, size: Size = vary(0.2, 0.8), buzz: Buzz = 0.0) -> Audio:
    """An iron core that stretches twice in each cycle of the mains, and loose plates that buzz with it."""
    seconds, mains_hz = take.duration_s, take.choose(50, 60)
    grid_hz = mains_hz * (1 + dsp.wander(take, seconds, rate_hz=0.2, depth=0.0003))
    orders, saturation = np.arange(1, 49), take.between(0, 1)  # iron that is driven hard stretches in jerks
    slope_db = blend(size, 18, 22) - 3 * saturation
    # Leaking flux pulls on the case once a cycle, which gives the odd harmonics: weaker than the core's own.
    levels_db = -slope_db * np.log2(orders) - take.between(0, 7) * (orders % 2) + take.rng.normal(0, 5, len(orders))
    core = dsp.level(dsp.tone(take, seconds, grid_hz, harmonics_db=list(levels_db)))
    plates = dsp.dense_modes(take, (700, 9000), t60_s=0.02, count=18)
    chatter = dsp.pulses(take, seconds, 2 * grid_hz, shimmer_db=1)
    rattling_db = blend(size, -31, -35) + 24 * buzz
    rattling = dsp.level(dsp.colour(take, dsp.lowpass(take, chatter, 4000), plates, amount=0.6), rattling_db)
    cooling_air = dsp.level(dsp.noise(take, seconds, {60: 0, 300: -12, 1000: -22, 8000: -34}), -30)
    if buzz:  # the air at a loose joint breaks down at each peak of the voltage
        sparks = dsp.noise(take, seconds, {200: 0, 2500: -3, 12_000: -14}) * dsp.tone(take, seconds, grid_hz) ** 16
        rattling += dsp.level(sparks, rattling_db + take.between(-2, 6))
    return core + rattling * dsp.swell(take, seconds, rate_hz=0.8, depth_db=1.5) + cooling_air


@recipe(
    "radio static",
    "hiss",
    nouns=["static", "tv static", "television static", "interference", "white noise"],
    verbs=["crackle", "buzz", "fizz", "rustle"],
    context=["radio", "television", "tv", "walkie talkie"],
    rhythm=Continuous(),
    places=["studio"],
    distance_m=(0.2, 0.6),
    category="COMStatic",
)
def static(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A receiver between stations: its own noise, far lightning, and the buzz of nearby wiring."""
    seconds = take.duration_s
    fading_db = dsp.jumps(take, seconds, rate_hz=3, values=(0, 0, 0, -3, 2)) * effort
    hiss = dsp.white(take, seconds) * dsp.db(dsp.lag(take, fading_db, rise_s=0.01))
    lightning = dsp.crackle(take, seconds, blend(effort, 2, 12), hz=(200, 9000), t60_s=0.05, clumping=0.7)
    wiring = dsp.level(dsp.pulses(take, seconds, take.choose(50, 60)), take.between(-20, -9))
    signal = dsp.level(hiss) + dsp.level(lightning, blend(effort, -24, -12)) + wiring
    return dsp.lowpass(take, dsp.highpass(take, signal, take.between(30, 120)), take.between(5000, 12_000))


@recipe(
    "electricity",
    "spark",
    nouns=["spark", "electric spark", "electric arc", "short circuit", "taser", "tesla coil", "bug zapper"],
    verbs=["zap", "arc", "crackle", "buzz", "sizzle", "snap"],
    names=["zap", "electric shock"],
    context=["electric", "electrical", "wire", "cable", "high voltage"],
    rhythm=Spaced(gap_s=(0.08, 0.7)),
    places=["workshop", "room"],
    distance_m=(0.7, 3),
    category="ELECSprk",
)
def spark(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """An arc that strikes with a snap, and goes out and relights at every half cycle of the mains."""
    relight_hz = take.choose(100, 120)
    while True:
        length_s = take.around(blend(effort, 0.12, 0.7), 0.5)
        burning = dsp.swell(take, length_s, rate_hz=22, depth_db=8) * dsp.envelope(take, length_s, attack_s=0.002)
        snaps = dsp.level(dsp.highpass(take, dsp.pulses(take, length_s, relight_hz, jitter=0.1, shimmer_db=6), 700))
        sizzle = dsp.crackle(take, length_s, 900, hz=(1500, 13_000), t60_s=0.002) * (
            phase(take, length_s, relight_hz) < 0.5
        )
        arc = (snaps + 0.8 * sizzle + 0.15 * dsp.sawtooth(take, length_s, relight_hz)) * burning
        yield dsp.saturate(dsp.mix(dsp.peak(arc), dsp.burst(take, 0.04, (600, 12_000))), 1.5)


@recipe(
    "microphone feedback",
    "squeal",
    nouns=["feedback", "mic feedback", "audio feedback", "speaker feedback"],
    verbs=["screech", "howl", "whine", "ring", "whistle"],
    rhythm=Spaced(gap_s=(0.2, 0.9)),
    places=["hall", "workshop"],
    distance_m=(3, 10),
    category="COMMic",
)
def feedback(take: Take) -> Iterator[Audio]:
    """The room's strongest resonances grow round the loop until the amplifier clips."""
    speaker, resonances_hz = Loudspeaker.covering(take, (200, 7000), drive=2), blend(take.rng.random(3), 900, 3800)
    while True:
        length_s = take.between(0.9, 2.0)
        howls = []
        for rank, hz in enumerate(take.rng.permutation(resonances_hz)):
            growth_db = dsp.curve(take, length_s, [-45, 0, 0, -50], at=[0, take.between(0.3, 0.7), 0.88, 1])
            moving_microphone = 1 + dsp.wander(take, length_s, rate_hz=2, depth=0.002)
            howls.append(dsp.tone(take, length_s, hz * moving_microphone) * dsp.db(growth_db - 24 * rank))
        yield speaker.play(take, dsp.fade(take, dsp.mix(*howls)))
