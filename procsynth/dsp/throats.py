"""The build of one voice, and the filters that it makes of a sound on its way out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle

import numpy as np

from ._cascade import Stage, Track
from .curves import blend
from .filters import warp
from .take import Audio, Span, Take

MAN_TRACT_CM = 17.0
_SPEED_IN_THROAT_CM_S = 35_400.0  # warm, wet air
# How far each formant moves, in spacings, as the mouth opens and as the tongue goes forward.
_BY_MOUTH = np.array([0.62, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05])[:, None]
_BY_TONGUE = np.array([-0.03, 0.65, 0.22, 0.08, 0, 0, 0, 0])[:, None]
_AT_REST = np.arange(len(_BY_MOUTH))[:, None] + 0.5  # in spacings, for an even tube that is open at one end

# Speaking pitch in hertz and tract length in centimetres, each from the youngest to the oldest.
_PEOPLE = {
    "male": ((128, 104), (16.6, 17.6)),
    "female": ((225, 175), (14.2, 14.9)),
    "childlike": ((330, 235), (10.2, 13.2)),
    "babyish": ((450, 335), (7.6, 10.2)),
}
_PEOPLE_OLD_FROM_AGE = 0.7
_CROSS_MODES = ((3600, -7), (5900, 8), (7000, -9), (8200, 8))  # across a man's mouth: hertz and decibels
_BEAM_HZ, _BEAM_DB = 12_500, (8, 15)  # waves shorter than the mouth is wide leave it in a beam
_ANIMALS_GROWN_AT_AGE = 0.35
_ANIMALS_OLD_FROM_AGE = 0.65
_POUCHES = (2.2, 3.1, 4.2, 5.5, 7, 9, 12)  # an animal's sinuses and air sacs, over its lowest formant
_WALL_QS = (0.7, 1.3)  # of the two low-passes by which soft walls soak up the treble


@dataclass(frozen=True)
class Throat:
    """One individual's voice, which `utter` moves. `of_person` and `of_animal` draw one.

    Args:
        pitch_hz: The pitch from which its gestures are reckoned: 30 to 5000.
        tract_cm: From the folds to the lips: 2 for a mouse, 17 for a man, 40 for a lion.
        hoarseness: Roughness that it never loses, 0 to 1.
        frailty: The tremor and breathiness of old age, 0 to 1.
        leak_db: The air that slips through the vibrating folds, against their buzz: up to -20.
        chest_db: The lift that keeps the fundamental strong when the folds are pressed: 0 to 10.
        softness: Multiplies the formants' bandwidths: 0.5 to 3.
        formant_shares: The ratios by which its lowest formants differ from those of an even tube: about 1.
        cavities: Side branches that lift or swallow a band, each as hertz, gain in decibels and Q.
        restlessness: How far its breath, jaw and timing stray from a gesture, so that no two calls are alike: 0 to 1.
        instability: How readily pressed folds break into the octave below, chaos or another register: 0 to 1.

    Example:
        >>> troll = dsp.Throat(pitch_hz=55, tract_cm=34, hoarseness=0.4)
        >>> troll.scale, round(troll.formant_hz)
        (0.5, 260)
    """

    pitch_hz: float
    tract_cm: float
    hoarseness: float = 0.0
    frailty: float = 0.0
    leak_db: float = -120.0
    chest_db: float = 0.0
    softness: float = 1.0
    formant_shares: tuple[float, ...] = ()
    cavities: tuple[tuple[float, float, float], ...] = ()
    restlessness: float = 0.0
    instability: float = 0.0

    @property
    def scale(self) -> float:
        """How much higher its resonances lie than a man's."""
        return MAN_TRACT_CM / self.tract_cm

    @property
    def formant_hz(self) -> float:
        """The lowest resonance at rest: a quarter wave in the tract."""
        return _SPEED_IN_THROAT_CM_S / (4 * self.tract_cm)

    def with_cavity(self, hz: float, *, gain_db: float, q: float) -> "Throat":
        """The same throat with one more resonance, `hz / q` wide: a chest, a nose or a beak."""
        return replace(self, cavities=(*self.cavities, (hz, gain_db, q)))

    @classmethod
    def of_person(cls, take: Take, voice: str, age: float) -> "Throat":
        """Draws a person.

        Args:
            voice: "male", "female", "childlike" or "babyish".
            age: 0 to 1 within that voice, so a young man is still a man.

        Example:
            >>> bool(13 < dsp.Throat.of_person(take, "female", 0.5).tract_cm < 16.5)
            True
        """
        if voice not in _PEOPLE:
            raise ValueError(f"a person's voice is one of {', '.join(_PEOPLE)}, not {voice!r}")
        pitches_hz, tracts_cm = _PEOPLE[voice]
        tract_cm = take.around(blend(age, *tracts_cm), 0.04)
        scale = MAN_TRACT_CM / tract_cm
        pockets_beside_larynx = (take.around(4700 * scale, 0.07), take.between(-14, -5), 4.0)
        windpipe = (take.around(1500 * scale, 0.1), take.between(-5, 3), 5.0)
        cross_modes = [
            (take.around(hz, 0.1) * scale**0.4, gain_db * take.between(0.6, 1.3), take.between(7, 14))
            for hz, gain_db in _CROSS_MODES
        ]
        beam = (take.around(_BEAM_HZ, 0.05), take.between(*_BEAM_DB), 1.5)
        # A baby's larynx sits high, and much of its voice leaves through the nose.
        nose = [(take.around(620, 0.12), take.between(6, 11), 1.3)] if voice == "babyish" else []
        frailty = _how_old(age, _PEOPLE_OLD_FROM_AGE) if voice in ("male", "female") else 0.0
        return cls(
            pitch_hz=take.around(blend(age, *pitches_hz), 0.09),
            tract_cm=tract_cm,
            hoarseness=0.12 * frailty,
            frailty=frailty,
            leak_db=take.between(-32, -24) + 3 * (voice != "male"),
            chest_db=take.between(6, 10),
            softness=scale**-0.5,
            formant_shares=tuple(take.around(1, 0.035) for _ in range(6)),
            cavities=(pockets_beside_larynx, windpipe, *cross_modes, beam, *nose),
            restlessness=take.between(0.4, 0.8),
            instability=take.between(0.1, 0.5) + 0.4 * frailty,
        )

    @classmethod
    def of_animal(
        cls, take: Take, size: float, age: float, *, pitch_hz: Span, tract_cm: Span, newborn: float = 0.55
    ) -> "Throat":
        """Draws one of a species.

        Args:
            size: 0 for the smallest adult to 1 for the largest.
            age: 0 to 1. It is grown at 0.35, and from 0.65 its voice sinks and grows hoarse.
            pitch_hz: Those of the smallest adult and of the largest.
            tract_cm: The same for the length of the tract.
            newborn: Its length at birth, as a share of an adult's: 0.3 to 1.

        Example:
            >>> kitten = dsp.Throat.of_animal(take, 0.5, 0.05, pitch_hz=(780, 470), tract_cm=(7, 9.5))
            >>> bool(kitten.pitch_hz > 780)
            True
        """
        growth = blend(min(age / _ANIMALS_GROWN_AT_AGE, 1.0), newborn, 1.0)
        frailty = _how_old(age, _ANIMALS_OLD_FROM_AGE)
        length_cm = take.around(blend(size, *tract_cm), 0.05) * growth**0.7
        bare = cls(take.around(blend(size, *pitch_hz), 0.08) / growth * (1 - 0.14 * frailty), length_cm)
        cavities = []
        for ratio in _POUCHES:
            hz, lifts = take.around(ratio * bare.formant_hz, 0.1), take.choose(False, True)
            cavities.append((hz, take.between(5, 13), 9.0) if lifts else (hz, -take.between(5, 13), 3.0))
        return replace(
            bare,
            hoarseness=0.35 * frailty,
            frailty=frailty,
            cavities=tuple(cavities),
            restlessness=take.between(0.5, 1),
            instability=take.between(0.1, 0.7) + 0.3 * frailty,
        )


def _how_old(age: float, old_from_age: float) -> float:
    return max(age - old_from_age, 0.0) / (1 - old_from_age)


def formants_of(take: Take, throat: Throat, mouth: Audio, tongue: Track, lowest_hz: Sequence[Audio]) -> Audio:
    """A row for each formant that fits the sample rate: the lowest as given, and the rest as the mouth sets them."""
    spacing_hz = 2 * throat.formant_hz
    count = max(1, min(len(_AT_REST), int(0.42 * take.sample_rate / spacing_hz)))
    hz = _BY_MOUTH[:count] * (spacing_hz * (mouth - 0.5))
    hz += spacing_hz * _AT_REST[:count] + spacing_hz * _BY_TONGUE[:count] * tongue
    for row, given_hz in zip(hz, lowest_hz, strict=False):
        row[:] = given_hz
    return hz


def tract_stages(take: Take, throat: Throat, formants_hz: Audio, softness: float) -> list[Stage]:
    """Each formant is a resonance over a broad dip at its rest frequency.

    The dips stand for the endless higher formants of a real tube, so levels follow positions as in a throat,
    however many formants fit.
    """
    hz, spacings = np.maximum(formants_hz, 30.0), _AT_REST[: len(formants_hz)]
    loss = softness * (45 / hz + 0.045 + hz * (1 / 250_000))  # to the walls, to friction, and out of the lips
    shift = warp(take, hz) * (1 / warp(take, 2 * throat.formant_hz * spacings))
    rows = zip(hz, loss, shift * (1 / spacings), shift * shift, strict=True)
    return [Stage(row_hz, row_loss, 1.0, band, high) for row_hz, row_loss, band, high in rows]


def nose_stages(throat: Throat, nasal: float, shut: Audio | None) -> list[Stage]:
    """An open nose adds a low resonance, and the mouth behind it swallows a band. A shut mouth leaves only bass."""
    stages = []
    if nasal:
        stages += [
            Stage.emphasis(265 * throat.scale, 9 * nasal, 2),
            Stage.emphasis(1120 * throat.scale, -15 * nasal, 1.5),
        ]
    if shut is not None:
        through_lips, loss = 1 - 0.85 * shut, np.sqrt(2)
        stages.append(Stage(400 * throat.scale, loss, through_lips + shut, through_lips * loss, through_lips))
    return stages


def cavity_stages(take: Take, throat: Throat, shifts: Sequence[Track] | None) -> list[Stage]:
    """Side branches change their shape with the mouth, each by the next of the ratios `shifts`."""
    moved = zip(throat.cavities, cycle(shifts or (1.0,)), strict=False)
    return [Stage.emphasis(hz * shift, gain_db, q) for (hz, gain_db, q), shift in moved if hz < take.top_hz]


def radiation_stages(low_hz: Track, high_hz: Track, spill_db: float) -> list[Stage]:
    """A small mouth sends out little bass, and soft walls soak up all but `spill_db` of the treble."""
    walls = (Stage(high_hz, 1 / q, *mix) for q, mix in zip(_WALL_QS, _spilling(spill_db), strict=True))
    return [Stage.highpass(low_hz, 0.8), *walls]


@lru_cache
def _spilling(spill_db: float) -> list[tuple[float, float, float]]:
    """The mixes with which two filters in a row equal two low-passes and a path around them: its zeros, in pairs."""
    spill = 10 ** (spill_db / 20)
    zeros = np.roots(np.polyadd(spill * np.polymul(*([1, 1 / q, 1] for q in _WALL_QS)), [1]))
    return [(abs(zero) ** 2 * spill**0.5, -2 * zero.real * spill**0.5, spill**0.5) for zero in zeros if zero.imag > 0]
