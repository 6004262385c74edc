"""One vehicle among many: its way past the listener, and what is heard of its engine."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span
from procsynth.library import Audio, Take

STEPS_HZ = 100  # how often a vehicle's position is worked out
IN_EARSHOT_S = 4.0  # before and after it is closest
_TREAD_HZ, _TOWN_SPEED_M_S = 900, 14
_KNOCK_READINGS_HZ = 2000
_BLOCK_MODES_HZ = np.geomspace(400, 7000, 45)


class Engine(NamedTuple):
    cylinders: int
    rpm: float
    exhaust_db: float
    block_db: float
    knock: float  # the share of the block's noise that comes in blows, one for each firing


CAR = Engine(4, 2400, -3, -5, 0.2)
VAN = Engine(4, 1800, 0, 1, 0.55)
LORRY = Engine(6, 1300, 3, 3, 0.6)
MOTORBIKE = Engine(2, 4400, 3, -1, 0.4)


@dataclass(frozen=True)
class Passage:
    """A straight run past the listener. Its curves have a value for each step that falls within the clip."""

    engine: Engine
    steps: range
    closest_at_s: float
    speed_m_s: float
    lane_m: float

    @property
    def start_s(self) -> float:
        return self.steps.start / STEPS_HZ

    @property
    def length_s(self) -> float:
        return (len(self.steps) - 1) / STEPS_HZ

    @cached_property
    def from_closest_s(self) -> Audio:
        return np.arange(self.steps.start, self.steps.stop) / STEPS_HZ - self.closest_at_s

    @cached_property
    def distance_m(self) -> Audio:
        return np.hypot(self.lane_m, self.speed_m_s * self.from_closest_s)

    @cached_property
    def gain(self) -> Audio:
        """Falls with distance, and to nothing as other vehicles and buildings come between."""
        return np.sqrt(np.maximum(1 - (self.from_closest_s / IN_EARSHOT_S) ** 2, 0)) / self.distance_m

    @cached_property
    def doppler(self) -> Audio:
        receding_m_s = self.speed_m_s**2 * self.from_closest_s / self.distance_m
        return 1 / (1 + receding_m_s / dsp.SPEED_OF_SOUND_M_S)


class Firings(NamedTuple):
    times_s: Audio  # from the start of the passage
    strengths: Audio


def firings(take: Take, passage: Passage, gathering_speed: Span) -> Firings:
    """An engine that climbs through a gear, then drops back with the next."""
    engine = passage.engine
    gear_s = take.between(2.5, 4.5)
    in_gear_s = (passage.from_closest_s + take.between(0, gear_s)) % gear_s
    climb = 1 + take.between(*gathering_speed) * (in_gear_s - gear_s / 2)
    throttle = np.minimum(0.3 + 2 * in_gear_s, 1)
    fired = np.cumsum(take.around(engine.rpm, 0.15) * engine.cylinders / 120 * climb * passage.doppler) / STEPS_HZ
    count, rng = np.arange(np.ceil(fired[0]), fired[-1]), take.noise_rng()
    times_s = np.interp(count + rng.normal(0, 0.02, len(count)), fired, np.arange(len(fired)) / STEPS_HZ)
    strength_db = np.resize(rng.normal(0, 1.5, engine.cylinders), len(count)) + rng.normal(0, 1, len(count))
    return Firings(times_s, np.interp(count, fired, throttle) * dsp.db(strength_db))


def puffs(take: Take, passage: Passage, fired: Firings) -> Audio:
    """The gas that each firing sends down the exhaust."""
    gain = dsp.value_at(passage.gain, fired.times_s, passage.length_s) * dsp.db(passage.engine.exhaust_db)
    return dsp.impulses(take, passage.length_s, fired.times_s, gain * fired.strengths)


def tread(take: Take, passage: Passage) -> Audio:
    """Air pumped from between the blocks of its tyres, whose pitch rises with speed and sinks as it goes by."""
    hz = take.around(_TREAD_HZ * (passage.speed_m_s / _TOWN_SPEED_M_S) ** 0.2, 0.12) * passage.doppler
    pumping = dsp.band(take, passage.length_s, hz, q=take.between(1.5, 3))
    return dsp.shape(dsp.lowpass(take, pumping, 1.6 * hz), passage.gain)


def clatter(take: Take, passage: Passage, fired: Firings) -> Audio:
    """Block, gearbox and panels, which ring at their own pitches in every vehicle, and sink as it goes by."""
    octaves = np.log2(_BLOCK_MODES_HZ / take.around(1350, 0.2))
    levels_db = take.noise_rng().uniform(-6, 6, len(_BLOCK_MODES_HZ)) - 3 * octaves**2
    sent_s = np.cumsum(passage.doppler) / STEPS_HZ
    ringing = dsp.noise(take, sent_s[-1], dict(zip(_BLOCK_MODES_HZ.tolist(), levels_db.tolist(), strict=True)))
    heard = dsp.value_at(ringing, dsp.curve(take, passage.length_s, sent_s), sent_s[-1])

    slow = Take(sample_rate=_KNOCK_READINGS_HZ)
    blows = np.abs(dsp.impulses(slow, passage.length_s, fired.times_s, fired.strengths))
    knocking = dsp.level(dsp.lag(slow, blows, rise_s=0.0002, fall_s=0.005))
    gain = passage.gain * dsp.db(passage.engine.block_db)
    return dsp.shape(heard, dsp.shape(1 + passage.engine.knock * (knocking - 1), gain))
