"""Frogs and toads: a larynx that clicks, into a vocal sac that rings."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Curve, Modes, blend
from procsynth.library import Audio, Bouts, Choice, Size, Spaced, Take, recipe, source, vary

Call = Annotated[str, Choice(("ribbit", "rattle", "quack", "bellow"), "the call of the species")]

source(
    "frog",
    nouns={"bullfrog": {"call": "bellow", "size": 0.9}, "tree frog": {"call": "ribbit", "size": 0.2}},
    usual="croak",
    places=("field", "forest", "yard"),
)
source("toad", is_a="frog", usual="croak", settings={"call": "rattle", "size": vary(0.6, 0.95)})


def _note(take: Take, length_s: float, pulse_hz: Curve, sac: Modes, loudness: Curve) -> Audio:
    clicks = dsp.shape(dsp.pulses(take, length_s, pulse_hz, jitter=0.025, shimmer_db=1.5), loudness)
    ringing = dsp.resonate(take, clicks, sac.scaled(pitch=take.around(1, 0.015)))
    return dsp.peak(dsp.lowpass(take, dsp.highpass(take, ringing, 0.7 * float(sac.hz[0])), 1.2 * float(sac.hz[-1])))


@recipe(
    "frog",
    "croak",
    verbs=["chirp", "sing", "grunt"],
    names={"croak": {}, "ribbit": {"call": "ribbit"}},
    context=["pond", "swamp", "marsh"],
    rhythm=Bouts(rate_hz=(1.8, 3.6), events=(3, 8), rest_s=(0.2, 0.7), jitter=0.06),
    distance_m=(1.5, 6),
)
def croak(
    take: Take, *, call: Call = vary("ribbit", "rattle", "rattle", "quack"), size: Size = vary(0.2, 0.75)
) -> Iterator[Audio]:
    """A burst of clicks from the larynx, each ringing in the vocal sac."""
    low_hz = take.around(blend(size, 1300, 550)) * (0.4 if call == "bellow" else 1)
    high_hz = low_hz * (take.between(4.5, 5.5) if call == "bellow" else take.between(2, 2.6))
    sac = Modes([low_hz, 1.25 * low_hz, high_hz, 1.15 * high_hz, 1.6 * high_hz], 0.014, [0.6, -0.3, 1, -0.6, 0.15])
    pulse_hz = take.around({"ribbit": 85, "rattle": 42, "quack": 150, "bellow": 100}[call], 0.15)
    while True:
        if call == "ribbit":
            first = _note(take, take.around(0.13), pulse_hz, sac, [0.2, 0.9, 1, 0.6])
            second = _note(take, take.around(0.07), 1.2 * pulse_hz, sac.scaled(pitch=1.06), [0.6, 1, 0.3])
            event = dsp.join(first, dsp.silence(take, 0.025), second)
        else:
            length_s = take.around({"rattle": 0.26, "quack": 0.14, "bellow": 0.6}[call], 0.12)
            event = _note(take, length_s, [0.8 * pulse_hz, pulse_hz, 0.95 * pulse_hz], sac, [0.15, 0.7, 1, 0.9, 0.2])
        yield event * take.between(0.7, 1)


@recipe("frog", "trill", verbs=["purr"], rhythm=Spaced(gap_s=(0.4, 1.2)), distance_m=(2, 8))
def trill(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A long, even run of pulses on one note."""
    note_hz, pulse_hz = take.around(blend(size, 2400, 1200)), take.between(18, 34)
    sac = Modes([note_hz, 1.04 * note_hz, 2 * note_hz], [0.05, 0.03, 0.02], [1, 0.5, 0.2])
    while True:
        yield _note(take, take.between(0.7, 1.8), pulse_hz, sac, [0.3, 0.9, 1, 1, 1, 0.7])
