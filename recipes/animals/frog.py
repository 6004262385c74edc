"""Frogs and toads: a larynx that clicks, into a vocal sac that rings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Call, Curve, Span, Throat, blend, glide, moods, unsteady, utter
from procsynth.library import (
    Audio,
    Beat,
    Choice,
    Continuous,
    Effort,
    Size,
    Spaced,
    Steady,
    Take,
    play,
    recipe,
    source,
    vary,
)

source(
    "frog",
    nouns={
        "bullfrog": {"call": "bellow", "size": 0.9},
        "tree frog": {"call": "ribbit", "size": 0.2},
        "marsh frog": {"call": "chuckle"},
        "leopard frog": {"call": "snore"},
        "green frog": {"call": "twang"},
        "chorus frog": {"call": "prreep"},
        "wood frog": {"call": "quack"},
    },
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
    sac: float = 1.0  # how high it rings, against that of most frogs of the size
    upper: Span = (2.0, 2.6)  # the sac's strongest resonance, against its lowest
    tune: tuple[float, ...] = (0.75, 1.0, 0.95)  # the course of the pulse rate
    loudness: tuple[float, ...] = (0.15, 0.7, 1.0, 0.9, 0.2)
    roughness: float = 0.35
    upper_db: float = 0.0  # below 0 the lowest resonance carries the call
    ring_s: float = 0.016


_SPECIES = {
    "ribbit": Species(80, (0.13, 0.06), (0.06, 0.35)),
    "rattle": Species(42, (0.26,), (0.08, 0.3)),
    "quack": Species(140, (0.11,), (0.04, 0.2)),
    "bellow": Species(90, (0.14, 0.45), (0.3, 0.6), sac=0.35, upper=(4.5, 5.5)),
    "chuckle": Species(70, (0.085, 0.075, 0.075, 0.07, 0.07), (0.03, 0.12), sac=0.85, upper=(2.4, 3), upper_db=-4),
    "snore": Species(19, (1.1, 0.12, 0.1), (0.4, 1.2), sac=0.7, tune=(0.8, 1, 1.2), loudness=(0.1, 0.5, 0.8, 1, 0.6)),
    "groan": Species(
        120, (0.42,), (0.4, 1.1), sac=0.6, tune=(0.55, 0.9, 1.3), loudness=(0.05, 0.3, 0.7, 1, 0.3), roughness=0.28
    ),
    "honk": Species(280, (0.15,), (0.25, 0.45), upper=(2.9, 3.3), tune=(0.3, 1, 1, 1), roughness=0.2, upper_db=-4),
    "clatter": Species(110, (0.07,), (0.03, 0.08), sac=1.15, upper=(1.7, 2.1), loudness=(0.5, 1, 0.8, 0.4, 0.1)),
    "creak": Species(32, (0.7,), (0.1, 0.4), sac=1.2, tune=(0.8, 1, 1.35), loudness=(0.3, 0.7, 0.9, 1, 0.7)),
    "twang": Species(
        190,
        (0.16,),
        (0.4, 1.0),
        sac=0.45,
        upper=(3.4, 4.4),
        tune=(1.15, 1, 0.8),
        loudness=(1, 0.7, 0.3, 0.1, 0),
        roughness=0.22,
    ),
    "purr": Species(26, (0.5,), (0.3, 1.0), sac=0.45, roughness=0.25, upper_db=-16, ring_s=0.025),
    "grunt": Species(55, (0.16,), (0.15, 0.5), sac=0.5, upper=(3, 4), upper_db=-10),
    "wail": Species(85, (0.3,), (0.3, 0.9), tune=(0.6, 1, 1.5), roughness=0.3, upper_db=-10, ring_s=0.007),
    "prreep": Species(17, (0.8,), (0.6, 1.4), sac=1.7, upper=(1.6, 2), tune=(0.8, 1, 1.5), loudness=(0.3, 0.7, 1, 1)),
    "churr": Species(48, (0.3,), (0.6, 1.5), sac=0.6, tune=(0.8, 1, 0.8), upper_db=-8),
    "waah": Species(130, (1.5,), (0.6, 1.5), sac=1.1, tune=(0.85, 1, 1, 0.95), roughness=0.2, upper_db=-4),
}
Kind = Annotated[str, Choice(tuple(_SPECIES), "the call of the species")]


@dataclass(frozen=True)
class Sac:
    resonances: tuple[tuple[float, float], ...]  # hertz and decibels, from the lowest up
    t60_s: float


def _note(
    take: Take, length_s: float, pulse_hz: float, sac: Sac, *, tune: Curve, loudness: Curve, roughness: float = 0.35
) -> Audio:
    """Stiff folds snap in separate clicks, each with a little air, and the sac tightens as it fills."""
    filled = take.around(1, 0.025)
    cavities = [(filled * hz, gain_db, hz * sac.t60_s / _T60_CYCLES_PER_Q) for hz, gain_db in sac.resonances]
    low_hz, high_hz = cavities[0][0], cavities[-1][0]
    too_small_for_bass = (0.3 * low_hz, -18, 0.6)
    frog = Throat(pulse_hz, _TRACT_CM, cavities=(*cavities, too_small_for_bass))
    call = Call(
        length_s,
        tune=tune,
        loudness=loudness,
        press=1,
        breath=1.3 * roughness,
        roughness=roughness,
        band_hz=(low_hz, 3 * high_hz),
    )
    ringing = utter(take, frog, call, softness=12)  # the mouth stays shut, so its formants hardly ring
    return dsp.peak(dsp.emphasise(take, ringing, [0.52 * high_hz, 0.68 * high_hz, 0.78 * high_hz], gain_db=14, q=5))


@recipe(
    "frog",
    "croak",
    verbs=["chirp", "sing", "grunt"],
    names={"croak": {}, "ribbit": {"call": "ribbit"}},
    context=["pond", "swamp", "marsh"],
    rhythm=Spaced(gap_s=(0.1, 0.4)),
    distance_m=(1, 12),
    category="ANMLAmph",
)
def croak(
    take: Take,
    *,
    call: Kind = vary("ribbit", "purr", "grunt", *(call for call in _SPECIES if call != "twang")),
    size: Size = vary(0.2, 0.75),
) -> Iterator[Beat]:
    """A burst of clicks from the larynx, each ringing in the vocal sac."""
    species = _SPECIES[call]
    low_hz = take.around(blend(size, 1400, 650)) * species.sac
    high_hz = low_hz * take.between(*species.upper)
    upper = [(share * high_hz, gain_db + species.upper_db) for share, gain_db in ((1, 24), (1.15, 20), (1.6, 11))]
    sac = Sac(((low_hz, 19), (1.25 * low_hz, 10), *upper), species.ring_s)
    pulse_hz, gap_s = take.around(species.pulse_hz, 0.15), take.between(*species.gap_s)
    parted_s = take.between(0.02, 0.03 * len(species.notes_s))
    for force in moods(take, 0.6):
        notes = []
        for note_s in species.notes_s:
            tune = [take.around(share, 0.05) for share in species.tune]
            note = _note(
                take,
                take.around(note_s * blend(force, 0.8, 1.15), 0.12),
                pulse_hz,
                sac,
                tune=tune,
                loudness=species.loudness,
                roughness=species.roughness,
            )
            notes += [note * take.between(0.65, 1), dsp.silence(take, parted_s)]
        event, rest_s = dsp.join(*notes) * dsp.db(blend(force, -7, 0)), take.between(0.3, 1.5) * take.chance(0.15)
        yield Beat(event, take.seconds(event) + take.around(gap_s, 0.15) + rest_s)


@recipe("frog", "trill", verbs=["purr"], rhythm=Spaced(gap_s=(0.4, 1.2)), distance_m=(2, 8), category="ANMLAmph")
def trill(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A long, even run of pulses on one note."""
    note_hz, pulse_hz = take.around(blend(size, 2400, 1200)), take.between(18, 34)
    sac = Sac(((note_hz, 28), (1.04 * note_hz, 12), (2 * note_hz, 18)), t60_s=0.04)
    while True:
        yield _note(take, take.between(0.7, 1.8), pulse_hz, sac, tune=1, loudness=[0.3, 0.9, 1, 1, 1, 0.7])


source("peeper", is_a="frog", nouns=["spring peeper"], usual="peep")


@recipe("frog", "peep", rhythm=Steady(rate_hz=(1, 1.6), jitter=0.1), distance_m=(2, 10), category="ANMLAmph")
def peep(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """One rising, nearly pure note from a frog the size of a thumbnail."""
    note_hz = take.around(blend(size, 3200, 2600), 0.04)
    while True:
        length_s = take.around(0.14, 0.12)
        pitch_hz = unsteady(take, length_s, note_hz * glide([0.85, 0.97, 1.02]), rate_hz=80, depth_st=0.15)
        yield dsp.shape(dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, -26, -34]), [0, 0.5, 0.9, 1, 0.9, 0])


@recipe(
    "frog",
    "chorus",
    names=["frog chorus", "frog pond"],
    rhythm=Continuous(),
    distance_m=(5, 20),
    ambience=True,
    category="ANMLAmph",
)
def chorus(
    take: Take, *, call: Kind = vary("ribbit", "rattle", "quack", "chuckle"), effort: Effort = vary(0.3, 0.9)
) -> Audio:
    """A pond full of one species, with a few callers near the bank."""
    callers = [dsp.fade(take, play(take, take.duration_s, "frog", "croak", call=call)) for _ in range(3)]
    across_the_pond = dsp.throng(take, callers, round(blend(effort, 6, 40)), rt60_s=0.5)
    return across_the_pond + dsp.throng(take, callers, 3, spread_db=10)
