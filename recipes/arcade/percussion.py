"""What a showman's drummer plays."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Once, Size, Speed, Take, play, recipe, vary

from ._chips import within_time
from ._drums import cymbal, drum, timpani

_STAGES = ("studio", "hall")


@recipe(
    "drum roll",
    "climax",
    names=[
        f"{roll} {ending}"
        for roll in ("drum roll", "drumroll")
        for ending in ("and cymbal", "with cymbal", "and cymbal crash", "with cymbal crash", "and crash", "reveal")
    ],
    rhythm=Once(),
    places=_STAGES,
    category="MUSCPerc",
)
def climax(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.7)) -> Audio:
    """A snare's roll sinks, swells, and ends in an accent with the cymbal and a kettledrum."""
    length_s = take.duration_s * take.between(0.5, 0.62)
    roll = play(take, length_s, "drum roll", "roll", size=size, speed=speed)
    accent = drum(take, blend(size, 250, 150), np.zeros(1), np.ones(1), snares=1)
    ending = dsp.mix(accent, cymbal(take, size, 2.6), 0.5 * timpani(take, 65))
    return within_time(take, dsp.join(dsp.shape(roll, [0.6, 0.3, 0.4, 0.6, 0.9]), ending))


@recipe(
    "joke drum",
    "play",
    names=["rimshot", "rim shot", "ba dum tss", "ba dum tish", "badum tss", "punchline drum"],
    context=["joke", "punchline", "comedy"],
    rhythm=Once(),
    places=_STAGES,
    category="TOONMx",
)
def joke_drum(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Snare, tom, a breath, and a cymbal that is caught by the hand."""
    beat_s, one = min(blend(speed, 0.2, 0.11), take.duration_s / 6), (np.zeros(1), np.ones(1))
    snare, tom = drum(take, blend(size, 260, 170), *one, snares=0.8), drum(take, blend(size, 150, 90), *one, snares=0)
    splash = dsp.mix(cymbal(take, 0.4 * size, take.between(0.7, 1.6)), 0.7 * drum(take, 60, *one, snares=0.05))
    return within_time(
        take, dsp.mix(snare, dsp.after(take, beat_s, tom), dsp.after(take, take.choose(3, 4) * beat_s, 0.8 * splash))
    )
