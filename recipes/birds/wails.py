"""Peacocks and loons."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Throat, glide, regimes, utter
from procsynth.library import Age, Audio, Bouts, Choice, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT

source("peacock", nouns=["peafowl", "peahen"], is_a="bird", usual="cry", places=("yard", "forest"))
source("loon", is_a="bird", usual="wail", places=("valley", "forest"))


@recipe(
    "peacock",
    "cry",
    verbs=["scream", "squawk", "screech", "honk", "wail"],
    rhythm=Bouts(rate_hz=(1, 1.4), events=(2, 5), rest_s=(0.7, 1.5), jitter=0.05),
    distance_m=(8, 35),
    category="BIRDFowl",
)
def cry(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A brassy "may-awe": a short step, then a leap to a long note that sinks."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(900, 680), tract_cm=(11, 15))
    while True:
        length_s = take.around(0.6, 0.1)
        leap = glide([0.55, 0.7, 0.72, 1.08, 1, 0.85, 0.6], [0, 0.06, 0.2, 0.27, 0.6, 0.9, 1], ease=0.05)
        call = Call(
            length_s,
            tune=take.around(1, 0.02) * leap,
            loudness=[0, 0.5, 0.4, 1, 1, 0.9, 0.7, 0.5, 0],
            mouth=[0.5, 1, 0.9, 0.5],
            press=0.85,
            roughness=regimes(take, length_s, (0.05, 0.1, 0.3), rate_hz=8),
            band_hz=(800, 3600),
        )
        yield utter(take, bird, call, waver_st=0.2, waver_hz=25)


@recipe(
    "loon",
    "wail",
    verbs={"cry": {}, "howl": {"call": "wail"}, "yodel": {"call": "yodel"}, "laugh": {"call": "tremolo"}},
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(40, 150),
    category="BIRDWade",
)
def wail(
    take: Take,
    *,
    size: Size = vary(0.3, 0.7),
    age: Age = ADULT,
    call: Annotated[str, Choice(("wail", "tremolo", "yodel"), "the kind of call")] = "wail",
) -> Iterator[Audio]:
    """A hollow, nearly pure note that slides up and snaps to a higher one, or shakes with laughter."""
    loon = Throat.of_animal(take, size, age, pitch_hz=(860, 680), tract_cm=(10, 13))
    slow = Take(seed=take.integer(0, 2**30), sample_rate=500)
    while True:
        upper, breaks_at = take.between(1.3, 1.5), take.between(0.2, 0.4)
        length_s = take.between(0.7, 1.1) if call == "tremolo" else take.between(1.3, 2.2)
        last = take.choose(0.95 * upper, 1.04)
        steps = [0.7, 0.97, 1.03, upper, 1.04 * upper, last, 0.9 * last]
        tune = dsp.curve(slow, length_s, steps, at=[0, 0.1, breaks_at, breaks_at + 0.008, 0.78, 0.79, 1])
        breath = dsp.envelope(slow, length_s, attack_s=0.15 * length_s, release_s=0.06) * tune
        if call != "wail":
            rate_hz = take.between(8, 11) if call == "tremolo" else take.between(2.5, 3.5)
            swing = np.tanh(3 * dsp.wobble(slow, length_s, rate_hz=rate_hz))
            tune, breath = tune * dsp.semitones(1.6 * swing), breath * (1 + 0.6 * swing)
        note = Call(
            length_s,
            tune=tune,
            loudness=breath,
            mouth=0.3,
            press=0.15,
            breath=0.15,
            roughness=regimes(take, length_s, (0.03, 0.06, 0.2), rate_hz=6),
            band_hz=(550, 1700),
            spill_db=-30,
        )
        yield utter(take, loon, note, waver_st=0.1, waver_hz=30)
