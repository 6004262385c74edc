"""Pigeons, owls and cuckoos, which call with the beak shut, through a swollen throat."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, flutter, glide, unsteady
from procsynth.library import Audio, Choice, Size, Spaced, Take, recipe, source, vary


class Syllable(NamedTuple):
    length_s: float
    pause_s: float
    pitch: float
    quaver: float = 0.0


_DOVES = {
    "wood": [(0.2, 0.08, 0.95), (0.5, 0.08, 1.03), (0.36, 0.25, 1), (0.18, 0.08, 0.95), (0.22, 0, 0.95)],
    "collared": [(0.16, 0.06, 1.1), (0.45, 0.22, 1.12), (0.14, 0, 1)],
    "mourning": [(0.2, 0, 0.95), (0.3, 0.3, 1.3), (0.45, 0.3, 1), (0.45, 0.3, 0.98), (0.4, 0, 0.97)],
}
_OWLS: dict[str, Sequence[Sequence[float]]] = {
    "horned": [(0.22, 0.12, 0.97), (0.1, 0.04, 1), (0.32, 0.28, 1.02), (0.36, 0.25, 1), (0.36, 0, 0.96)],
    "tawny": [(0.55, 0.6, 1.05), (0.1, 0.18, 0.95), (1.0, 0, 1, 0.7)],
    "eagle owl": [(0.36, 0.04, 1.08), (0.25, 0, 0.88)],
    "barred": [(0.18, 0.14, 1), (0.2, 0.16, 1.08), (0.11, 0.05, 1.02), (0.22, 0, 1.12), (0.4, 0, 0.9, 0.5)],
    "long eared": [(0.35, 0.7, 1)],
}

source(
    "pigeon",
    nouns={
        "dove": {"size": 0.1},
        "wood pigeon": {"species": "wood", "size": 0.75},
        **{f"{name} dove": {"species": name, "size": 0.2} for name in ("collared", "mourning")},
    },
    is_a="bird",
    usual="coo",
    places=("yard", "street", "workshop"),
)
source(
    "owl",
    nouns={
        "tawny owl": {"species": "tawny", "size": 0.1},
        "horned owl": {"species": "horned", "size": 0.85},
        "eagle owl": {"species": "eagle owl", "size": 0.9},
        "barred owl": {"species": "barred"},
    },
    is_a="bird",
    usual="hoot",
    places=("forest", "forest", "field"),
)
source("cuckoo", is_a="bird", usual="sing", places=("forest",))


def _hollow_note(
    take: Take, length_s: float, hz: float, tune: Sequence[float], *, rasp: float = 0.05, overtone_db: float = -26.0
) -> Audio:
    """The skin of the inflated neck radiates the fundamental and little else."""
    pitch_hz = unsteady(take, length_s, hz * glide(tune, ease=0.25), rate_hz=25, depth_st=0.1 + rasp)
    pitch_hz = unsteady(take, length_s, pitch_hz, rate_hz=160, depth_st=2 * rasp)
    note = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, overtone_db, 1.4 * overtone_db])
    note *= dsp.swell(take, length_s, rate_hz=120, depth_db=8 * rasp)
    note += (0.015 + 0.15 * rasp) * dsp.band(take, length_s, 1.1 * hz, q=3)
    return dsp.shape(dsp.level(note), unsteady(take, length_s, glide([0, 0.8, 1, 0.9, 0.6, 0]), rate_hz=15, depth_st=2))


def _phrase(take: Take, hz: float, syllables: Sequence[Sequence[float]], *, rasp: float, overtone_db: float) -> Audio:
    parts = []
    for usual_s, pause_s, pitch, quaver in (Syllable(*row) for row in syllables):
        length_s, tune = take.around(usual_s, 0.1), [take.between(0.7, 0.8), 1, 1.05, 1, take.between(0.72, 0.84)]
        note = _hollow_note(take, length_s, take.around(hz * pitch, 0.012), tune, rasp=rasp, overtone_db=overtone_db)
        note = dsp.shape(note, flutter(take, length_s, 13, depth=[quaver, quaver, 0.2 * quaver]))
        parts += [note * take.between(0.65, 1), dsp.silence(take, take.around(pause_s))]
    return dsp.join(*parts)


@recipe(
    "pigeon",
    "coo",
    names=["coo"],
    rhythm=Spaced(gap_s=(0.05, 0.35)),
    distance_m=(1, 5),
    category="BIRDMisc",
)
def coo(
    take: Take,
    *,
    size: Size = vary(0.35, 0.85),
    species: Annotated[str, Choice(("feral", *_DOVES), "whose song it is")] = vary(
        "feral", "feral", "feral", "feral", "collared"
    ),
) -> Iterator[Audio]:
    """A throaty roll that swells into a rounded moan, or a dove's set phrase."""
    hz = take.around(blend(size, 560, 360), 0.06)
    while species != "feral":
        yield _phrase(take, hz, _DOVES[species], rasp=0.14 if species == "wood" else 0.06, overtone_db=-42)
    crop_hz = take.around(blend(size, 420, 350), 0.05)
    while True:
        yield _bow_coo(take, crop_hz)


def _bow_coo(take: Take, crop_hz: float) -> Audio:
    """A street pigeon's display: a gurgle that climbs through the resonance of its crop, and sinks into a purr."""
    length_s, crest = take.between(0.9, 1.45), take.between(0.35, 0.5)
    course = [0, 0.6 * crest, crest, crest + 0.17, crest + 0.22, 0.95, 1]
    low, top = take.between(0.68, 0.78), take.between(1.1, 1.22)
    tune = glide([0.6, 0.68, top, 0.8, low, 1.1 * low, low], course, ease=0.05)
    slack = glide([0.6, 0.6, 0, 0, 1, 0.7, 1], course, ease=0.03)
    pitch_hz = unsteady(take, length_s, crop_hz * tune, rate_hz=25, depth_st=1.2)
    buzz = dsp.folds(
        take, length_s, pitch_hz=pitch_hz, press=0.15, roughness=0.2 + 0.7 * slack, subharmonics=0.3 * slack
    )
    push = unsteady(take, length_s, glide([0.15, 0.4, 1, 1, 1, 0.9, 0.7], course), rate_hz=20, depth_st=6)
    push = dsp.shape(flutter(take, length_s, take.between(24, 32), depth=0.9 * slack, unevenness=0.2), push)
    # The syrinx catches as it changes register, and each catch thumps the crop.
    catches_s = length_s * np.array([*(take.between(0.1, 1.2) * crest for _ in range(take.integer(3, 6))), 0.96])
    thumps = dsp.grains(take, length_s, catches_s, hz=crop_hz, t60_s=0.09, gain=catches_s / length_s + 0.3)
    moan = dsp.level(dsp.bandpass(take, dsp.bandpass(take, dsp.shape(buzz, push), crop_hz, q=6), crop_hz, q=4))
    breath = dsp.shape(dsp.band(take, length_s, 1.5 * crop_hz, q=1.2), 0.015 * push)
    return dsp.fade(take, moan + 0.5 * thumps + breath, in_s=0.02, out_s=0.03)


@recipe(
    "owl",
    "hoot",
    verbs=["whoo", "twit twoo"],
    names=["hoot"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(8, 30),
    category="BIRDPrey",
)
def hoot(
    take: Take,
    *,
    size: Size = vary(0.2, 0.9),
    species: Annotated[str, Choice(tuple(_OWLS), "whose song it is")] = vary(*_OWLS),
) -> Iterator[Audio]:
    """A phrase of soft hoots: a horned owl's stutter, a tawny owl's quaver or an eagle owl's falling pair."""
    hz = take.around(blend(size, 640, 310), 0.06)
    while True:
        yield _phrase(take, hz, _OWLS[species], rasp=0.05, overtone_db=-26)


@recipe(
    "cuckoo",
    "sing",
    verbs=["cuckoo", "coo", "chirp"],
    rhythm=Spaced(gap_s=(0.55, 0.85)),
    distance_m=(15, 50),
    category="BIRDSong",
)
def cuckoo(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Two fluted notes, the second about a third lower."""
    hz, drop_st = take.around(blend(size, 760, 620), 0.03), take.between(3, 4.3)
    while True:
        first = _hollow_note(take, take.around(0.13, 0.05), hz, [0.8, 1.03, 1.03, 0.85], overtone_db=-40)
        second = _hollow_note(
            take, take.around(0.26, 0.05), hz * dsp.semitones(-drop_st), [0.88, 1, 1.01, 0.92], overtone_db=-40
        )
        yield dsp.join(first, dsp.silence(take, take.around(0.16, 0.05)), 0.8 * second)
