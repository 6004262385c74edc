"""Frogs and toads: a larynx that clicks, into a vocal sac that rings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Call, Curve, Span, Throat, blend, utter
from procsynth.library import Audio, Beat, Choice, Size, Spaced, Take, recipe, source, vary

Kind = Annotated[str, Choice(("ribbit", "rattle", "quack", "bellow"), "the call of the species")]

source(
    "frog",
    nouns={"bullfrog": {"call": "bellow", "size": 0.9}, "tree frog": {"call": "ribbit", "size": 0.2}},
    usual="croak",
    places=("field", "forest", "yard"),
)
source("toad", is_a="frog", usual="croak", settings={"call": "rattle", "size": vary(0.6, 0.95)})

_TRACT_CM = 6
_T60_CYCLES_PER_Q = 2.2  # a resonance falls 60 dB in this many cycles, times its Q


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


@dataclass(frozen=True)
class Sac:
    resonances: tuple[tuple[float, float], ...]  # hertz and decibels, from the lowest up
    t60_s: float


def _note(take: Take, length_s: float, pulse_hz: float, sac: Sac, *, tune: Curve, loudness: Curve) -> Audio:
    """Stiff folds snap in separate clicks, each with a little air, and the sac tightens as it fills."""
    filled = take.around(1, 0.025)
    cavities = [(filled * hz, gain_db, hz * sac.t60_s / _T60_CYCLES_PER_Q) for hz, gain_db in sac.resonances]
    low_hz, high_hz = cavities[0][0], cavities[-1][0]
    too_small_for_bass = (0.3 * low_hz, -18, 0.6)
    frog = Throat(pulse_hz, _TRACT_CM, cavities=(*cavities, too_small_for_bass))
    call = Call(
        length_s, tune=tune, loudness=loudness, press=1, breath=0.45, roughness=0.35, band_hz=(low_hz, 3 * high_hz)
    )
    ringing = utter(take, frog, call, softness=12)  # the mouth stays shut, so its formants hardly ring
    return dsp.peak(dsp.emphasise(take, ringing, [0.5 * high_hz, 0.7 * high_hz, 0.65 * high_hz], gain_db=7, q=4))


@recipe(
    "frog",
    "croak",
    verbs=["chirp", "sing", "grunt"],
    names={"croak": {}, "ribbit": {"call": "ribbit"}},
    context=["pond", "swamp", "marsh"],
    rhythm=Spaced(gap_s=(0.1, 0.4)),
    distance_m=(2, 8),
    category="ANMLAmph",
)
def croak(
    take: Take, *, call: Kind = vary("ribbit", "rattle", "rattle", "quack"), size: Size = vary(0.2, 0.75)
) -> Iterator[Beat]:
    """A burst of clicks from the larynx, each ringing in the vocal sac."""
    species = _SPECIES[call]
    low_hz = take.around(blend(size, 1400, 650)) * (0.35 if call == "bellow" else 1)
    high_hz = low_hz * (take.between(4.5, 5.5) if call == "bellow" else take.between(2, 2.6))
    sac = Sac(
        ((low_hz, 19), (1.25 * low_hz, 10), (high_hz, 24), (1.15 * high_hz, 20), (1.6 * high_hz, 11)), t60_s=0.016
    )
    pulse_hz, gap_s = take.around(species.pulse_hz, 0.15), take.between(*species.gap_s)
    while True:
        notes = []
        for note_s in species.notes_s:
            tune = [take.around(share, 0.05) for share in (0.75, 1, 0.95)]
            note = _note(take, take.around(note_s, 0.15), pulse_hz, sac, tune=tune, loudness=[0.15, 0.7, 1, 0.9, 0.2])
            notes += [note * take.between(0.65, 1), dsp.silence(take, 0.02)]
        event, rest_s = dsp.join(*notes), take.between(0.3, 0.8) * take.chance(0.15)
        yield Beat(event, take.seconds(event) + take.around(gap_s, 0.15) + rest_s)


@recipe("frog", "trill", verbs=["purr"], rhythm=Spaced(gap_s=(0.4, 1.2)), distance_m=(2, 8), category="ANMLAmph")
def trill(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A long, even run of pulses on one note."""
    note_hz, pulse_hz = take.around(blend(size, 2400, 1200)), take.between(18, 34)
    sac = Sac(((note_hz, 28), (1.04 * note_hz, 12), (2 * note_hz, 18)), t60_s=0.04)
    while True:
        yield _note(take, take.between(0.7, 1.8), pulse_hz, sac, tune=1, loudness=[0.3, 0.9, 1, 1, 1, 0.7])
