"""Where the microphone stood, and how the direct sound reaches it."""

from dataclasses import dataclass

import numpy as np

from .. import dsp
from ..dsp import SPEED_OF_SOUND_M_S, Audio, Span, Take

_DIRECT_S = 0.012  # holds the echo from a surface up to 1.7 m away
_SHADOW_HZ = 1400.0  # above this, a head or a casing keeps sound from going round it
_MOST_SHADOW_DB = -10.0  # from straight behind
_SURFACE_M = (0.1, 0.9)  # a table top or a wall beside the microphone
_SURFACE_ECHO = 0.35
_SURFACE_TOP_HZ = 2500.0  # it scatters what is shorter


@dataclass(frozen=True)
class _Setup:
    reach: Span  # against the source's usual distance
    directivity: float  # the direct sound's power against the diffuse, source and microphone together
    turned: Span = (0.0, 0.0)  # from 0 for a source that faces the microphone to 1 for one that faces away
    surface_chance: float = 0.0


_SPOT = _Setup(reach=(0.4, 0.8), directivity=6)
_BOOM = _Setup(reach=(0.8, 1.2), directivity=10, turned=(0.0, 0.3))
_HANDHELD = _Setup(reach=(0.6, 1.2), directivity=4, turned=(0.0, 0.7), surface_chance=0.6)
_ACROSS_THE_PLACE = _Setup(reach=(1.5, 2.8), directivity=4, turned=(0.2, 1.0), surface_chance=0.3)
_SETUPS = (*[_SPOT] * 4, *[_BOOM] * 3, _HANDHELD, _ACROSS_THE_PLACE)  # most effects are recorded close


@dataclass(frozen=True)
class Microphone:
    """By default, a cardioid that faces the source from its usual distance."""

    reach: float = 1.0
    directivity: float = 6.0
    turned: float = 0.0
    surface_m: float | None = None

    @classmethod
    def drawn(cls, take: Take) -> "Microphone":
        setup = take.choose(*_SETUPS)
        reach, turned, surface_m = (take.between(*span) for span in (setup.reach, setup.turned, _SURFACE_M))
        return cls(reach, setup.directivity, turned, surface_m if take.chance(setup.surface_chance) else None)

    def direct(self, take: Take) -> Audio:
        """The response to the sound that comes straight, with its echo from a surface close by."""
        if not (self.turned or self.surface_m):
            return np.ones(1)
        arrival = np.eye(1, take.samples(_DIRECT_S))[0]
        treble = dsp.db(_MOST_SHADOW_DB * self.turned)
        arrival = treble * arrival + (1 - treble) * dsp.lowpass(take, arrival, 2 * _SHADOW_HZ, q=0.35)
        if self.surface_m:
            delay = take.samples(2 * self.surface_m / SPEED_OF_SOUND_M_S)
            arrival[delay:] += _SURFACE_ECHO * dsp.lowpass(take, arrival, _SURFACE_TOP_HZ, q=0.5)[:-delay]
        return arrival
