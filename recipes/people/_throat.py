"""The build of one person's voice."""

from dataclasses import dataclass
from typing import Annotated

from procsynth.dsp import blend
from procsynth.library import Choice, Take, vary

MAN_TRACT_CM = 17.0

# Speaking pitch in hertz and tract length in centimetres, each from the youngest to the oldest.
_BUILDS = {
    "male": ((128, 104), (16.6, 17.6)),
    "female": ((225, 175), (14.2, 14.9)),
    "childlike": ((330, 235), (10.2, 13.2)),
    "babyish": ((450, 335), (7.6, 10.2)),
}

# `age` counts within a voice, so a young man is still a man, and a young child a child.
Voice = Annotated[str, Choice(tuple(_BUILDS), "whose voice it is")]
ANY_ADULT = vary("male", "female")
USUAL_AGE = vary(0.2, 0.7)


@dataclass(frozen=True)
class Throat:
    pitch_hz: float
    tract_cm: float
    leak_db: float  # air that slips through the vibrating folds
    frailty: float  # 0 to 1: the tremor and hoarseness of old age
    formant_shares: tuple[float, ...]  # how this tract differs from an even tube
    side_branches: tuple[tuple[float, float, float], ...]  # hertz, gain in decibels and Q

    @property
    def scale(self) -> float:
        """How much higher its resonances lie than a man's."""
        return MAN_TRACT_CM / self.tract_cm


def throat_of(take: Take, voice: str, age: float) -> Throat:
    pitches_hz, tracts_cm = _BUILDS[voice]
    tract_cm = take.around(blend(age, *tracts_cm), 0.04)
    scale = MAN_TRACT_CM / tract_cm
    pockets_beside_larynx = (take.around(4700 * scale, 0.07), take.between(-14, -5), 4.0)
    windpipe = (take.around(1500 * scale, 0.1), take.between(-5, 3), 5.0)
    cross_modes = [
        (take.around(hz, 0.1) * scale**0.4, gain_db * take.between(0.6, 1.3), take.between(7, 14))
        for hz, gain_db in ((3600, -7), (5900, 8), (7000, -9), (8200, 8))
    ]
    # A baby's larynx sits high, and much of its voice leaves through the nose.
    nose = [(take.around(620, 0.12), take.between(6, 11), 1.3)] if voice == "babyish" else []
    return Throat(
        pitch_hz=take.around(blend(age, *pitches_hz), 0.09),
        tract_cm=tract_cm,
        leak_db=take.between(-32, -24) + 3 * (voice != "male"),
        frailty=max(0.0, age - 0.7) / 0.3 if voice in ("male", "female") else 0.0,
        formant_shares=tuple(take.around(1, 0.035) for _ in range(6)),
        side_branches=(pockets_beside_larynx, windpipe, *cross_modes, *nose),
    )
