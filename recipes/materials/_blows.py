"""What strikes an object, and the blow that it gives."""

from collections.abc import Mapping
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Take

from ._things import Thing, impacts, struck

_CONTACT_S: Mapping[str, float] = {
    "fingertip": 0.002,
    "fingernail": 0.0002,
    "knuckle": 0.0011,
    "fist": 0.004,
    "mallet": 0.0006,
    "rod": 0.0001,
}


Striker = Annotated[str, Choice(tuple(_CONTACT_S), "what strikes it")]


STRIKERS: Mapping[str, Mapping[str, str]] = {
    "finger": {"striker": "fingertip"},
    "hand": {"striker": "fist"},
    "stick": {"striker": "mallet"},
    "pen": {"striker": "fingernail"},
    "pencil": {"striker": "fingernail"},
    "spoon": {"striker": "rod"},
    "surface": {},
    "something": {},
    "object": {},
}


def blow(take: Take, thing: Thing, striker: str, effort: float) -> Audio:
    """A harder blow is also a shorter and so a brighter one."""
    force_db = take.between(-5, 0)
    contact_s = _CONTACT_S[striker] * blend(effort, 1.6, 0.6) * dsp.db(-0.5 * force_db)
    return dsp.peak(struck(take, thing, contact_s), force_db)


def with_chatter(take: Take, thing: Thing, hit: Audio, level_db: float) -> Audio:
    """The hit, and then the loose thing chattering on whatever holds it."""
    times_s, speeds = dsp.bounce_times(take.between(0.025, 0.07), take.between(0.45, 0.65))
    chatter = impacts(take, [struck(take, thing)], times_s + take.between(0.02, 0.06), speeds)
    return dsp.mix(hit, dsp.peak(chatter, level_db))
