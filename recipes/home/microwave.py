"""The microwave oven: its door, its hum and its beeps."""

import math
from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Bouts, Choice, Continuous, Once, Size, Speed, Take, recipe, source, vary

from ._appliance import RUNNING, STARTING, STOPPING, Drive, housed, orders, rush, shaft_hz

Stage = Annotated[str, Choice(("beginning", "middle", "ending"), "which part of the cooking time is heard")]
_DISTANCE_M = (0.5, 1.5)
_HOOK = dsp.Contact(0.0002, chatter_s=0.05, noise_db=2, sharp=True)
_FAN_UP_S, _FAN_DOWN_S = 0.45, 0.3  # time constants

source("microwave", nouns=["microwave oven"], usual="run", places=["kitchen"])


def _beep(take: Take, length_s: float, disc_hz: float, harmonics_db: list[float]) -> Audio:
    beep = dsp.tone(take, length_s, disc_hz, harmonics_db=harmonics_db)
    return dsp.fade(take, beep * dsp.swell(take, length_s, rate_hz=6, depth_db=0.3), in_s=0.003, out_s=0.01)


def _disc(take: Take) -> tuple[float, list[float]]:
    """The pitch and the harmonics of a piezo disc, which a square wave drives."""
    return take.around(2050, 0.03), [0, take.between(-34, -20), take.between(-28, -14), -34, take.between(-32, -22)]


def _humming(take: Take, drive: Drive, heating: Audio) -> Audio:
    """The transformer, the fan and the plate. The magnetron draws its load while it is `heating`."""
    length_s, mains_hz = take.duration_s, take.choose(50, 60)
    evens = dict.fromkeys(range(4, 17, 2), 7.0)  # iron shrinks twice in each cycle
    core = orders(take, mains_hz, count=48, slope_db_octave=-9, strong={1: -14, 2: 12, **evens})
    # The plate carries the food through the standing waves, and so changes the load.
    core *= drive.power * (0.6 + 0.4 * heating) * dsp.swell(take, length_s, rate_hz=1.2, depth_db=1)
    # The magnetron conducts on every other half cycle, and each time the steel case buzzes.
    buzz = dsp.bandpass(take, dsp.pulses(take, length_s, mains_hz, jitter=0.0005), take.between(1200, 3500), q=1.5)
    air = rush(take, drive.spin, {90: -2, 250: 0, 500: -5, 1000: -13, 3000: -23, 7000: -33, 14_000: -44})
    fan_hz = shaft_hz(take, drive, 4 * mains_hz * blend(drive.speed, 0.75, 0.95), unsteadiness=0.002)
    blades = orders(take, fan_hz, count=5, slope_db_octave=-7) * drive.spin**2
    plate = dsp.roll(take, length_s, drive.power, turn_hz=0.6, bumpiness=0.4)
    box = housed(take, air + 0.1 * plate, (blend(drive.size, 200, 110), 5000), t60_s=0.04, amount=0.4)
    return box + 0.2 * blades + core * db(take.between(0, 6)) + dsp.level(buzz) * heating * db(take.between(-26, -14))


def _door(take: Take, case: dsp.Modes) -> Audio:
    """Two sprung hooks snap past their switches, and the steel box booms. Peaks at 1."""
    home_s = take.between(0.05, 0.09)
    hooks = dsp.hit(take, case, [0.4, 1, 0.5], by=_HOOK, at_s=[0, home_s, home_s + take.between(0.02, 0.05)])
    return dsp.peak(dsp.mix(hooks, dsp.after(take, home_s, 0.6 * dsp.burst(take, 0.25, (80, 500)))))


def _cooking(take: Take, size: float, speed: float, *, on_s: float = -math.inf, done_s: float = math.inf) -> Audio:
    """The door is shut and a key starts it. When it is done it beeps, and its fan runs on until the door is opened."""
    now_s, opened_s = dsp.time(take, take.duration_s), done_s + take.between(0.6, 1.1)
    since_on_s, since_open_s = np.maximum(now_s - on_s, 0), np.maximum(now_s - opened_s, 0)
    power = -np.expm1(-since_on_s / 0.01) * np.exp(-since_open_s / 0.02)
    spin = -np.expm1(-since_on_s / _FAN_UP_S) * np.exp(-since_open_s / _FAN_DOWN_S)
    heating = np.clip((since_on_s - take.between(1, 1.6)) / 0.3, 0, 1)  # the filament takes a moment to warm
    heating *= np.clip((done_s - now_s) / 0.03, 0, 1)
    parts = [(0.0, _humming(take, Drive(size, speed, "", spin, power), heating))]
    disc, beep_gain = _disc(take), db(take.between(13, 19))
    case = dsp.dense_modes(take, (blend(size, 300, 160), 6000), t60_s=0.18, count=30, slope_db_octave=-1)
    door = _door(take, case) * db(take.between(25, 30))
    if math.isfinite(on_s):
        parts += [(max(on_s - take.between(0.15, 0.3), 0), door)]
        parts += [(on_s, beep_gain * _beep(take, take.between(0.1, 0.22), *disc))]
    if math.isfinite(done_s):
        beep_s = take.between(0.2, 0.5)
        parts += [(at_s, beep_gain * _beep(take, beep_s, *disc)) for at_s in np.arange(done_s, opened_s, 2 * beep_s)]
        parts += [(opened_s, door)]
    return dsp.scatter(take, take.duration_s, parts)


@recipe(
    "microwave",
    "run",
    verbs={**{verb: {"stage": "middle"} for verb in RUNNING}, "heat": {}, "cook": {}, "warm": {}},
    context=["food"],
    rhythm=Continuous(),
    distance_m=_DISTANCE_M,
    category="MACHAppl",
)
def run(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    speed: Speed = vary(0.25, 0.85),
    stage: Stage = vary("beginning", "ending"),
) -> Audio:
    """A transformer buzzes in a steel box and a fan cools the magnetron, from a key's beep or until the time is up."""
    edge_s = min(take.duration_s / 2, 2)
    if stage == "beginning":
        return _cooking(take, size, speed, on_s=take.between(0.33, 0.55) * edge_s)
    if stage == "ending":
        return _cooking(take, size, speed, done_s=take.duration_s - take.between(0.75, 0.95) * edge_s)
    return _cooking(take, size, speed)


@recipe(
    "microwave", "start", verbs=STARTING, context=["food"], rhythm=Once(), distance_m=_DISTANCE_M, category="MACHAppl"
)
def start(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.25, 0.85)) -> Audio:
    """The door is shut, a key beeps, and the fan gathers speed over the transformer's hum."""
    return dsp.fade(take, _cooking(take, size, speed, on_s=min(0.25, take.duration_s / 4)), in_s=0)


@recipe(
    "microwave",
    "stop",
    verbs=STOPPING,
    context=["food"],
    rhythm=Once(under_way=True),
    distance_m=_DISTANCE_M,
    category="MACHAppl",
)
def stop(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.25, 0.85)) -> Audio:
    """It beeps when the time is up, the door is opened, and the fan coasts."""
    return dsp.fade(take, _cooking(take, size, speed, done_s=take.between(0.25, 0.45) * take.duration_s), in_s=0)


@recipe(
    "microwave",
    "beep",
    verbs=["bleep", "finish"],
    context=["timer", "button"],
    rhythm=Bouts(rate_hz=(0.9, 1.5), events=(3, 5), rest_s=(1.5, 3), jitter=0.0),
    category="BEEPAppl",
)
def beep(take: Take) -> Iterator[Audio]:
    """A piezo disc behind the panel says that the time is up."""
    disc, length_s = _disc(take), take.between(0.25, 0.5)
    while True:
        yield _beep(take, length_s, *disc)
