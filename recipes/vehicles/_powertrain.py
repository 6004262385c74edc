"""Kinds of piston engine, and the sound of one individual as it is worked."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Curve, blend
from procsynth.library import Audio, Choice, Take, vary

STEPS_HZ = 200  # throttle and speed are worked out this often


@dataclass(frozen=True)
class Design:
    """A middle-sized engine of one kind. The fields that `dsp.engine` has too are explained there."""

    cylinders: int
    strokes: int
    idle_rpm: float
    top_rpm: float
    spin_up_s: float  # its time constant on an open throttle, out of gear
    exhaust_m: float
    muffling: float
    unevenness: float
    clatter_db: float
    block_hz: float
    turbo_hz: float = 0.0  # the compressor's whistle at full boost
    knock_db: float | None = None  # bare cooling fins roar as a diesel's block does
    intake_db: float = 0.0  # a turbocharger or a motorcycle's small airbox takes out the growl
    cord: bool = False  # started by hand


DESIGNS = {
    "four cylinder": Design(4, 4, 820, 6000, 0.45, 3.0, 0.75, 0.2, -6, 1500),
    "six cylinder": Design(6, 4, 750, 6200, 0.4, 3.2, 0.6, 0.3, -9, 1500),
    "v8": Design(8, 4, 720, 6000, 0.35, 3.0, 0.4, 0.8, -13, 1300),
    "racing": Design(6, 4, 1500, 9000, 0.22, 1.2, 0.15, 0.45, -12, 1800),
    "tuned four": Design(4, 4, 1400, 11_000, 0.22, 1.4, 0.15, 0.65, -12, 1800),
    "tuned v8": Design(8, 4, 1100, 9500, 0.25, 2.2, 0.25, 0.75, -13, 1400),
    "diesel": Design(4, 4, 800, 4200, 0.55, 3.0, 0.75, 0.25, -2, 1400, turbo_hz=6000, knock_db=0, intake_db=-9),
    "heavy diesel": Design(6, 4, 620, 2200, 0.7, 3.5, 0.65, 0.2, -6, 1000, turbo_hz=4500, knock_db=4, intake_db=-9),
    "slow diesel": Design(3, 4, 700, 2200, 0.7, 1.6, 0.4, 0.4, -5, 1100, knock_db=-2),
    "v12 diesel": Design(12, 4, 600, 2200, 0.8, 2.0, 0.45, 0.8, -6, 900, turbo_hz=3800, knock_db=2),
    "v twin": Design(2, 4, 1000, 4900, 0.3, 1.0, 0.3, 1.0, -15, 2000, intake_db=-9),
    "single cylinder": Design(1, 4, 1500, 9000, 0.28, 1.1, 0.28, 0.3, -13, 2200, intake_db=-9),
    "superbike": Design(4, 4, 1250, 10_500, 0.25, 1.0, 0.12, 0.8, -6, 2200, intake_db=-9),
    "two stroke": Design(1, 2, 1700, 8000, 0.35, 0.8, 0.25, 0.3, -10, 2400),
    "outboard": Design(2, 2, 950, 5500, 0.45, 0.7, 0.25, 0.4, -7, 1500),
    "side valve": Design(1, 4, 1900, 3600, 0.6, 0.3, 0.35, 0.3, -1, 1300, knock_db=-8, cord=True),
    "handheld": Design(1, 2, 2800, 12_500, 0.16, 0.15, 0.08, 0.2, -6, 2600, cord=True),
    "silenced handheld": Design(1, 2, 2600, 13_000, 0.2, 0.22, 0.2, 0.1, -11, 2200, cord=True),
    "old handheld": Design(1, 2, 2400, 11_000, 0.22, 0.12, 0.0, 0.3, -3, 2200, cord=True),
    "three cylinder": Design(3, 4, 900, 6200, 0.45, 2.6, 0.7, 0.3, -7, 1700),
    "flat four": Design(4, 4, 850, 4600, 0.5, 0.9, 0.5, 0.65, -5, 1900),
    "vintage": Design(4, 4, 480, 2400, 0.6, 2.4, 0.5, 0.6, -7, 1300),
    "parallel twin": Design(2, 4, 1200, 6800, 0.28, 1.3, 0.3, 0.95, -14, 2100, intake_db=-9),
    "stationary": Design(1, 4, 520, 1100, 1.2, 1.5, 0.45, 0.3, -4, 1100),
}
EngineKind = Annotated[str, Choice(tuple(DESIGNS), "kind of engine")]

# What each place for the microphone adds to the block's clatter, in decibels, and to the muffling of the exhaust.
_MICROPHONES = {"tailpipe": (-6, -0.1), "kerbside": (0, 0.0), "engine bay": (9, 0.05), "onboard": (-3, 0.1)}
Microphone = Annotated[str, Choice(tuple(_MICROPHONES), "where it is heard from")]
ANYWHERE_OUTSIDE = vary("tailpipe", "kerbside", "kerbside", "engine bay")
HEARD_FROM = {
    **{word: {"microphone": "tailpipe"} for word in ("exhaust", "exhaust pipe", "tail pipe")},
    **{word: {"microphone": "engine bay"} for word in ("bonnet", "hood", "engine compartment")},
    **{word: {"microphone": "onboard"} for word in ("on board", "driver's seat")},
}
_BULKHEAD_HZ, _BULKHEAD_LEAK = 450, 0.15


class Engine:
    """One engine of a design. `revs` run from 0 at idle to 1 at its top speed."""

    def __init__(self, take: Take, kind: str, *, size: float, age: float, microphone: str = "kerbside") -> None:
        self.take, self.design, self.age, self.microphone = take, DESIGNS[kind], age, microphone
        self.scale = take.around(blend(size, 0.8, 1.25), 0.06)
        self.idle_rpm = take.around(self.design.idle_rpm, 0.07) / self.scale**0.5
        self.top_rpm = self.design.top_rpm / self.scale**0.5
        self.clatter_db = self.design.clatter_db + _MICROPHONES[microphone][0] + 5 * (age - 0.4)
        self.firings_per_turn = 2 * self.design.cylinders / self.design.strokes

    def rpm(self, revs: Audio) -> Audio:
        return self.idle_rpm + (self.top_rpm - self.idle_rpm) * revs

    def free_revs(self, throttle: Audio) -> Audio:
        """Out of gear it leaps up with the throttle, and only friction brings it down."""
        spin_up_s = self.design.spin_up_s * self.scale
        return follow(throttle, rise_s=spin_up_s, fall_s=0.2 + spin_up_s)

    def run(self, duration_s: float, rpm: Audio, load: Curve, *, ignition: Curve = 1.0) -> Audio:
        """Its sound, of RMS 1."""
        take, design = self.take, self.design
        revs = np.clip((rpm - self.idle_rpm) / (self.top_rpm - self.idle_rpm), 0, 1)
        # With no load to scavenge it, a two-stroke skips firings; a worn engine hunts.
        skips = (0.25 * (design.strokes == 2) + 0.08 * self.age**4) * np.exp(-6 * revs)
        hunting = drift(take, duration_s, rate_hz=2.5, depth=blend(self.age, 0.004, 0.03))
        _, muffled = _MICROPHONES[self.microphone]
        sound = dsp.engine(
            take,
            duration_s,
            rpm * (1 + hunting * (1 - revs)),
            load=load,
            cylinders=design.cylinders,
            strokes=design.strokes,
            exhaust_m=take.around(design.exhaust_m * self.scale, 0.15),
            muffling=float(np.clip(design.muffling + muffled + take.between(-0.1, 0.1) - 0.2 * (self.age - 0.4), 0, 1)),
            unevenness=min(design.unevenness + 0.3 * self.age**2, 1),
            clatter_db=self.clatter_db + take.between(-3, 3),
            ignition=np.asarray(ignition) * (1 - skips),
            block_hz=take.around(design.block_hz, 0.12) / self.scale,
            knock_db=design.knock_db,
            intake_db=design.intake_db,
        )
        if design.turbo_hz and revs.max() > 0.15:
            boost = follow(revs * (0.3 + 0.7 * np.asarray(load)), rise_s=0.5, fall_s=0.8)
            whistle = dsp.band(take, duration_s, take.around(design.turbo_hz) * (0.35 + 0.75 * boost), q=60)
            sound += dsp.shape(whistle, boost * dsp.db(take.between(-28, -20)))
        return self.heard(sound)

    def heard(self, sound: Audio) -> Audio:
        """A sound from under the bonnet. On board, the bulkhead keeps out most of its treble."""
        if self.microphone != "onboard":
            return sound
        return dsp.lowpass(self.take, sound, _BULKHEAD_HZ, q=0.9) + _BULKHEAD_LEAK * sound


def clock(duration_s: float) -> Audio:
    """The time of each step of a slow curve."""
    return np.arange(_slow_take().samples(duration_s)) / STEPS_HZ


def slow_curve(duration_s: float, values: Curve) -> Audio:
    """A number or a curve, with a value for each step."""
    return dsp.curve(_slow_take(), duration_s, values)


def follow(target: Audio, *, rise_s: float, fall_s: float | None = None) -> Audio:
    """A slow curve followed with inertia."""
    return dsp.lag(_slow_take(), target, rise_s=rise_s, fall_s=fall_s)


def drift(take: Take, duration_s: float, *, rate_hz: float, depth: float) -> Audio:
    """A slow curve that wanders about 0."""
    return dsp.wander(_slow_take(take.integer(0, 2**31)), duration_s, rate_hz=rate_hz, depth=depth)


def blips(take: Take, duration_s: float, *, depth: float, first_s: float, hold_s: dsp.Span, rest_s: dsp.Span) -> Audio:
    """A throttle that is opened and shut again and again."""
    throttle = np.zeros(len(clock(duration_s)))
    at_s = first_s
    while at_s < duration_s:
        open_s = take.between(*hold_s)
        throttle[round(at_s * STEPS_HZ) + 1 : round((at_s + open_s) * STEPS_HZ) + 2] = depth * take.between(0.7, 1)
        at_s += open_s + take.between(*rest_s)
    return follow(throttle, rise_s=0.04, fall_s=0.03)


def _slow_take(seed: int = 0) -> Take:
    return Take(seed=seed, sample_rate=STEPS_HZ)
