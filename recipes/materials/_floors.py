"""What an object lands or moves on."""

from collections.abc import Mapping
from dataclasses import dataclass

from procsynth import dsp
from procsynth.dsp import Modes, Span, blend
from procsynth.library import Audio, Take

from ._things import Thing, struck


@dataclass(frozen=True)
class Floor:
    contact_s: float  # how far it draws out an impact
    rebound: float  # the share of a bounce that it gives back
    hz: Span  # where it rings
    ring_s: float
    boom_db: float  # its own sound, against that of a thing 0.2 m long that hits it
    loose_hz: Span | None = None  # the band of any loose stuff that lies on it


FLOORS: Mapping[str, Floor] = {
    "wood": Floor(0.0002, 0.95, (90, 3000), 0.16, -3),
    "stairs": Floor(0.0002, 0.95, (75, 2200), 0.22, 1),
    "concrete": Floor(0.00003, 1.0, (110, 2500), 0.05, -12),
    "metal": Floor(0.00005, 1.0, (140, 7000), 0.7, -2),
    "carpet": Floor(0.005, 0.5, (60, 500), 0.11, 4),
    "grass": Floor(0.007, 0.4, (55, 350), 0.08, 4, (1200, 8000)),
    "gravel": Floor(0.0008, 0.3, (70, 500), 0.06, -2, (900, 9000)),
    "leaves": Floor(0.005, 0.3, (60, 400), 0.07, 0, (1500, 12_000)),
    "snow": Floor(0.01, 0.1, (55, 300), 0.08, 5, (400, 3500)),
    "mud": Floor(0.012, 0.08, (55, 300), 0.1, 6, (250, 2200)),
}
# Things that others land on, for a recipe's `context`.
SURFACES: Mapping[str, Mapping[str, str]] = {
    **{word: {"ground": "wood"} for word in ("table", "desk", "shelf", "tabletop")},
    **{word: {"ground": "concrete"} for word in ("counter", "wall", "court")},
    "ground": {},
    "surface": {},
}


def floor_modes(take: Take, ground: str) -> Modes:
    floor = FLOORS[ground]
    return dsp.dense_modes(take, floor.hz, t60_s=floor.ring_s, count=28, slope_db_octave=-1).scaled(
        pitch=take.around(1, 0.12)
    )


def landings(take: Take, thing: Thing, ground: str, count: int = 3) -> list[Audio]:
    """A few different impacts of the thing on the ground, each the sound of both."""
    floor, boards = FLOORS[ground], floor_modes(take, ground)
    weight_db = floor.boom_db + min(9 * (thing.length_m / 0.2) ** 0.5 - 9, 4)
    own_db = 0.0
    if thing.shape in ("solid", "round") and not thing.inflated:  # too stiff to ring much, so the floor is what sounds
        own_db, weight_db = -10 * min(float(thing.modes.hz.min()) / 5000, 1.5), max(weight_db, -6)
    boards = boards.scaled(pitch=max(0.12 / thing.length_m, 1) ** 0.5)
    found = []
    for _ in range(count):
        own = struck(take, thing, take.around(floor.contact_s, 0.3))
        boom = dsp.strike(take, boards, contact_s=floor.contact_s + 2 * thing.contact_s)
        parts = [dsp.peak(own, own_db), dsp.peak(boom, weight_db)]
        if floor.loose_hz:
            spray_s = blend(min(thing.length_m, 1), 0.1, 0.3)
            spray = dsp.crackle(take, spray_s, [2500, 600, 100], hz=floor.loose_hz)
            parts.append(dsp.peak(spray * dsp.decay(take, spray_s, t60_s=2 * spray_s, attack_s=0.004), -2))
        found.append(dsp.peak(dsp.mix(*parts)))
    return found
