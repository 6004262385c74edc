"""Frogs and toads: a larynx that clicks, into a vocal sac that rings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Curve, Modes, Span, blend
from procsynth.library import Audio, Beat, Choice, Size, Spaced, Take, recipe, source, vary

Call = Annotated[str, Choice(("ribbit", "rattle", "quack", "bellow"), "the call of the species")]

source(
    "frog",
    nouns={"bullfrog": {"call": "bellow", "size": 0.9}, "tree frog": {"call": "ribbit", "size": 0.2}},
    usual="croak",
    places=("field", "forest", "yard"),
)
source("toad", is_a="frog", usual="croak", settings={"call": "rattle", "size": vary(0.6, 0.95)})


@dataclass(frozen=True)
class Species:
    pulse_hz: float
    notes_s: tuple[float, ...]  # the parts of one call
    gap_s: Span  # between the calls of a bout


_SPECIES = {
    "ribbit": Species(80, (0.13, 0.06), (0.06, 0.35)),
    "rattle": Species(42, (0.26,), (0.08, 0.3)),
    "quack": Species(140, (0.11,), (0.04, 0.2)),
    "bellow": Species(100, (0.14, 0.45), (0.3, 0.6)),
}


def _note(take: Take, length_s: float, pulse_hz: Curve, sac: Modes, loudness: Curve) -> Audio:
    """Each click lets a little air through with it, and the sac tightens as it fills."""
    clicks = dsp.shape(dsp.pulses(take, length_s, pulse_hz, jitter=0.04, shimmer_db=2.5), loudness)
    air = dsp.lag(take, abs(clicks), rise_s=0.0002, fall_s=0.003) * dsp.white(take, length_s)
    ringing = dsp.resonate(take, dsp.level(clicks) + dsp.level(air, -6), sac.scaled(pitch=take.around(1, 0.025)))
    low_hz, high_hz = float(sac.hz[0]), float(sac.hz[-1])
    ringing = dsp.emphasise(take, ringing, [0.5 * high_hz, 0.7 * high_hz, 0.65 * high_hz], gain_db=7, q=4)
    radiated = dsp.highpass(take, dsp.highpass(take, ringing, 0.8 * low_hz), 0.8 * low_hz)  # the sac is small
    return dsp.peak(dsp.lowpass(take, radiated, 3 * high_hz))


@recipe(
    "frog",
    "croak",
    verbs=["chirp", "sing", "grunt"],
    names={"croak": {}, "ribbit": {"call": "ribbit"}},
    context=["pond", "swamp", "marsh"],
    rhythm=Spaced(gap_s=(0.1, 0.4)),
    distance_m=(2, 8),
)
def croak(
    take: Take, *, call: Call = vary("ribbit", "rattle", "rattle", "quack"), size: Size = vary(0.2, 0.75)
) -> Iterator[Beat]:
    """A burst of clicks from the larynx, each ringing in the vocal sac."""
    species = _SPECIES[call]
    low_hz = take.around(blend(size, 1400, 650)) * (0.35 if call == "bellow" else 1)
    high_hz = low_hz * (take.between(4.5, 5.5) if call == "bellow" else take.between(2, 2.6))
    sac = Modes([low_hz, 1.25 * low_hz, high_hz, 1.15 * high_hz, 1.6 * high_hz], 0.016, [0.7, -0.3, 1, -0.6, 0.15])
    pulse_hz, gap_s = take.around(species.pulse_hz, 0.15), take.between(*species.gap_s)
    while True:
        notes = []
        for note_s in species.notes_s:
            pulsing = [take.around(share * pulse_hz, 0.05) for share in (0.75, 1, 0.95)]
            note = _note(take, take.around(note_s, 0.15), pulsing, sac, [0.15, 0.7, 1, 0.9, 0.2])
            notes += [note * take.between(0.65, 1), dsp.silence(take, 0.02)]
        event, rest_s = dsp.join(*notes), take.between(0.3, 0.8) * take.chance(0.15)
        yield Beat(event, take.seconds(event) + take.around(gap_s, 0.15) + rest_s)


@recipe("frog", "trill", verbs=["purr"], rhythm=Spaced(gap_s=(0.4, 1.2)), distance_m=(2, 8))
def trill(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A long, even run of pulses on one note."""
    note_hz, pulse_hz = take.around(blend(size, 2400, 1200)), take.between(18, 34)
    sac = Modes([note_hz, 1.04 * note_hz, 2 * note_hz], [0.05, 0.03, 0.02], [1, 0.5, 0.2])
    while True:
        yield _note(take, take.between(0.7, 1.8), pulse_hz, sac, [0.3, 0.9, 1, 1, 1, 0.7])
