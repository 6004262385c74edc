"""What an object lands or moves on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from procsynth import dsp
from procsynth.dsp import Body, Contact, Span
from procsynth.library import Audio, Take

from ._things import knocked_about, scattered

_FLOOR_GIVES_S = 0.0002  # a floor bends under even the hardest thing


class _Base(NamedTuple):
    """The stretch of floor that one impact sets ringing."""

    material: str
    shape: str
    length_m: float
    thickness_m: float
    damping: float


_BOARDS = _Base("wood", "plate", 1.2, 0.021, 0.75)
_TREAD = _Base("wood", "box", 1.0, 0.016, 0.55)
_SLAB = _Base("stone", "plate", 2.5, 0.1, 1.0)
_DECK = _Base("metal", "plate", 0.8, 0.01, 0.45)
_EARTH = _Base("cloth", "block", 1.2, 0.24, 0.5)  # packed earth is as slow and as dead as felt


@dataclass(frozen=True)
class Floor:
    base: _Base
    contact_s: float  # how far it draws out an impact
    rebound: float  # the share of a bounce that it gives back
    boom_db: float  # its own sound, against that of a thing 0.2 m long that hits it
    loose_hz: Span | None = None  # the band of any loose stuff that lies on it


FLOORS: Mapping[str, Floor] = {
    "wood": Floor(_BOARDS, 0.0002, 0.95, -3),
    "stairs": Floor(_TREAD, 0.0002, 0.95, 1),
    "concrete": Floor(_SLAB, 0.00003, 1.0, -12),
    "metal": Floor(_DECK, 0.00005, 1.0, -2),
    "carpet": Floor(_BOARDS, 0.005, 0.5, 4),
    "grass": Floor(_EARTH, 0.007, 0.4, 4, (1200, 8000)),
    "gravel": Floor(_EARTH, 0.0008, 0.3, -2, (900, 9000)),
    "leaves": Floor(_EARTH, 0.005, 0.3, 0, (1500, 12_000)),
    "snow": Floor(_EARTH, 0.01, 0.1, 5, (400, 3500)),
    "mud": Floor(_EARTH, 0.012, 0.08, 6, (250, 2200)),
}
# Things that others land on, for a recipe's `context`.
SURFACES: Mapping[str, Mapping[str, str]] = {
    **{word: {"ground": "wood"} for word in ("table", "desk", "shelf", "tabletop")},
    **{word: {"ground": "concrete"} for word in ("counter", "wall", "court")},
    "ground": {},
    "surface": {},
}


def floor_of(take: Take, ground: str) -> Body:
    material, shape, length_m, thickness_m, damping = FLOORS[ground].base
    length_m = take.around(length_m, 0.06)
    return dsp.body(take, material, shape, length_m=length_m, thickness_m=thickness_m, damping=damping, count=32)


class Landing:
    """One thing and the ground that it lands on."""

    def __init__(self, take: Take, thing: Body, ground: str) -> None:
        self.take, self.thing, self.floor = take, thing, FLOORS[ground]
        # A small thing wakes only the floor's nearer, higher modes.
        self.boards = floor_of(take, ground).scaled(pitch=max(0.12 / thing.length_m, 1) ** 0.5)
        self.boom_db = self.floor.boom_db + min(9 * (thing.length_m / 0.2) ** 0.5 - 9, 4)
        if thing.shape in ("block", "ball") and not thing.inflated:  # too stiff to ring much, so the floor sounds
            self.boom_db = max(self.boom_db, -6) + 10 * min(float(thing.hz.min()) / 5000, 1.5)

    def hit(self, speed_m_s: ArrayLike = 1.0, at_s: ArrayLike = 0.0) -> Audio:
        """The sound of both, and of what lies loose between them. Peaks at the highest speed."""
        take, floor = self.take, self.floor
        times_s, speeds = np.broadcast_arrays(np.atleast_1d(at_s), speed_m_s)
        own = knocked_about(take, self.thing, times_s, speeds, Contact(take.around(floor.contact_s, 0.3)))
        weight = Contact(floor.contact_s + 2 * self.thing.contact_s + _FLOOR_GIVES_S, sharp=True)
        parts = [own, dsp.db(self.boom_db) * dsp.hit(take, self.boards, speeds, by=weight, at_s=times_s)]
        if floor.loose_hz:
            spray_s = dsp.blend(min(self.thing.length_m, 1), 0.1, 0.3)
            spray = dsp.crackle(take, spray_s, [2500, 600, 100], hz=floor.loose_hz)
            spray *= dsp.decay(take, spray_s, t60_s=2 * spray_s, attack_s=0.004)
            parts.append(scattered(take, [dsp.peak(spray, -2)], times_s, speeds))
        return dsp.peak(dsp.mix(*parts)) * speeds.max()
