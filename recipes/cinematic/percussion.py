"""The drums of a ceremony or a trailer: a roll, a cymbal and a war drum."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Spaced, Speed, Steady, Take, recipe, source, vary

from ._studio import FILMIC, filmic

# The zeros of Bessel's functions, over the first: the modes of a round skin.
_SKIN = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 3.6, 3.65, 4.06, 4.15, 4.6, 4.83, 5.13, 5.54])


def _head(take: Take, lowest_hz: float, ring_s: float) -> dsp.Modes:
    """A drum's skin, never tuned quite evenly."""
    uneven = 1 + take.rng.normal(0, 0.012, len(_SKIN))
    return dsp.Modes(lowest_hz * _SKIN * uneven, ring_s / _SKIN**0.4, 1 / _SKIN**0.6)


source("drum roll", usual="roll")


@recipe(
    "drum roll",
    "roll",
    nouns=["drumroll", "snare roll", "snare drum roll"],
    verbs=["build"],
    context=(*FILMIC, "snare", "reveal", "announcement"),
    rhythm=Continuous(),
    places=["studio", "hall"],
    distance_m=(1, 4),
    category="MUSCPerc",
)
def roll(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.7)) -> Audio:
    """Two sticks bounce in turn on a snare drum, whose wires never have time to settle."""
    seconds, hand_hz = take.duration_s, blend(speed, 8, 14)
    strokes_s = dsp.cycle_times(take, seconds, hand_hz, jitter=0.03)
    weaker_hand = np.where(np.arange(len(strokes_s)) % 2, take.between(0.75, 0.95), 1)
    times_s = np.add.outer(strokes_s, np.array([0, 0.36, 0.68]) / hand_hz).ravel()
    speeds = np.outer(weaker_hand, [1, 0.8, 0.6]).ravel() * dsp.db(take.noise_rng().normal(0, 1.2, len(times_s)))
    head = _head(take, take.around(blend(size, 250, 150)), 0.22)
    skin = dsp.fit(take, dsp.hit(take, head, speeds, by=dsp.Contact(0.0005, noise_db=-10), at_s=times_s), seconds)
    shaken = dsp.lag(take, np.abs(skin), rise_s=0.001, fall_s=0.035)
    wires = dsp.noise(take, seconds, {400: -4, 1500: -2, take.between(3000, 5000): 0, 13_000: -16}) * shaken
    return (dsp.level(skin) + dsp.level(wires, take.between(-8, -2))) * dsp.swell(
        take, seconds, rate_hz=0.6, depth_db=1
    )


@recipe(
    "crash cymbal",
    "crash",
    nouns=["cymbal"],
    verbs=["clash", "hit", "strike", "splash", "ring"],
    context=FILMIC,
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    places=["studio", "hall"],
    distance_m=(1, 4),
    category="MUSCPerc",
)
def cymbal(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A thin bronze plate, hit so hard that its low modes spill upwards into a wash."""
    ring_s, lowest_hz = blend(size, 1.8, 4.5), take.around(blend(size, 520, 260))
    low = dsp.dense_modes(take, (lowest_hz, 3000), t60_s=ring_s, count=70, slope_db_octave=1)
    high = dsp.dense_modes(take, (1500, 14_000), t60_s=0.8 * ring_s, count=180, slope_db_octave=-1)
    while True:
        stick = dsp.strike(take, low, contact_s=0.0003, click_db=-6)
        turmoil = dsp.white(take, ring_s) * dsp.decay(
            take, ring_s, t60_s=0.6 * ring_s, attack_s=take.between(0.01, 0.04)
        )
        wash = dsp.level(dsp.resonate(take, turmoil, high, ring_out=False))
        hiss = dsp.level(dsp.lowpass(take, dsp.highpass(take, turmoil, 2 * lowest_hz), [13_000, 5000]), -3)
        yield dsp.mix(0.6 * stick, dsp.peak(dsp.fade(take, wash + hiss, in_s=0, out_s=0.3), blend(effort, -9, 3)))


@recipe(
    "war drum",
    "beat",
    nouns=["war drums", "taiko", "taiko drum", "battle drum", "timpani", "kettledrum", *filmic("drum")],
    verbs=["hit", "pound", "boom", "strike", "thunder"],
    context=(*FILMIC, "tribal"),
    rhythm=Steady(rate_hz=(1.2, 2.2), jitter=0.02, pattern=(1.0, 1.0, 0.5, 0.5, 1.0)),
    places=["hall", "valley"],
    distance_m=(3, 10),
    category="MUSCPerc",
)
def war_drum(take: Take, *, size: Size = vary(0.4, 0.9), effort: Effort = vary(0.5, 0.9)) -> Iterator[Audio]:
    """A club on a wide hide, which is stretched sharp by the blow and sinks back to its note."""
    lowest_hz, ring_s = take.around(blend(size, 130, 62)), take.around(blend(size, 0.6, 1.3), 0.2)
    head = _head(take, lowest_hz, ring_s)
    while True:
        force = take.between(0.55, 1)
        hide = dsp.hit(take, head, 3 * force, by=dsp.Contact(blend(effort, 0.002, 0.0005), 0.05, -6))
        sinking = dsp.sweep(take, ring_s, [(1 + 0.4 * effort * force) * lowest_hz, lowest_hz], haste=12)
        shell = dsp.burst(take, 0.5 * ring_s, (2 * lowest_hz, 1200), attack_s=0.002)
        note = dsp.peak(sinking * dsp.decay(take, ring_s, attack_s=0.003), -8)
        yield force * dsp.mix(dsp.peak(hide), 0.35 * shell, note)
