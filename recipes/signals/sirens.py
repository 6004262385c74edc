"""Sirens: electronic ones on vehicles, and those that chop air with a rotor."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Size, Speed, Take, recipe, source, vary

from ._sounders import Loudspeaker, charging, phase
from .horns import flare

_CYCLES_HZ = {"wail": 0.27, "yelp": 3.2, "hi lo": 0.85}
Pattern = Annotated[str, Choice(tuple(_CYCLES_HZ), "how the pitch moves")]
_VERBS = ("wail", "scream", "howl", "ring", "go off", "whine", "blow", "signal")


def _two_notes_hz(take: Take, rate_hz: float, start: float) -> Audio:
    """A major third or a fourth apart."""
    lower_hz = take.between(410, 720)
    step = np.where(phase(take, take.duration_s, rate_hz, start=start) < 0.5, 1.0, take.choose(5 / 4, 4 / 3))
    return lower_hz * dsp.lag(take, step, rise_s=0.004)


def _sweep(take: Take, rate_hz: float, start: float) -> Audio:
    """From 0 to 1 and back, as a capacitor charges and then drains."""
    cycle, rising = phase(take, take.duration_s, rate_hz, start=start), take.between(0.35, 0.5)
    up = charging(np.minimum(cycle / rising, 1), time_constants=take.between(1.2, 2.4))
    return up - charging(np.maximum(cycle - rising, 0) / (1 - rising), time_constants=take.between(0.3, 1.2))


@recipe(
    "siren",
    "wail",
    nouns={
        noun: {}
        for noun in ("emergency siren", "vehicle siren", "car siren", "emergency vehicle siren", "emergency vehicle")
    }
    | {"two tone siren": {"pattern": "hi lo"}},
    verbs={verb: {} for verb in _VERBS} | {verb: {"pattern": "yelp"} for verb in ("yelp", "whoop", "warble")},
    context={"emergency": {}, **{word: {"pattern": "hi lo"} for word in ("european", "nee naw")}},
    rhythm=Continuous(),
    places=["street"],
    distance_m=(15, 80),
    category="VEHSirn",
)
def siren(
    take: Take, *, pattern: Pattern = vary("wail", "wail", "wail", "yelp", "hi lo"), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A swept square wave, pushed hard through a horn loudspeaker on a moving vehicle."""
    seconds, tempo, start = take.duration_s, blend(speed, 0.6, 1.7), take.between(0, 1)
    low_hz, high_hz = take.between(560, 750), take.between(1350, 1650)
    if pattern == "hi lo":
        pitch_hz, band_hz = _two_notes_hz(take, _CYCLES_HZ[pattern] * tempo, start), (800, 3200.0)
    else:
        pitch_hz = low_hz + (high_hz - low_hz) * _sweep(take, _CYCLES_HZ[pattern] * tempo, start)
        band_hz = (750, take.between(1900, 3200))
    doppler = 1 + dsp.wander(take, seconds, rate_hz=0.3, depth=0.006)
    signal = dsp.square(take, seconds, pitch_hz * doppler, duty=take.between(0.38, 0.48))
    sound = Loudspeaker.covering(take, band_hz, drive=1.5).play(take, signal)
    vehicle = dsp.level(dsp.noise(take, seconds, {60: 0, 200: -3, 1000: -11, 7000: -34}), take.between(-32, -20))
    return dsp.level(sound) * dsp.swell(take, seconds, rate_hz=1.2, depth_db=2) + vehicle


source(
    "police siren",
    is_a="siren",
    nouns=["police car siren", "cop siren", "police car", "cop car", "patrol car"],
    settings={"pattern": vary("wail", "wail", "yelp"), "speed": vary(0.45, 0.85)},
)
source(
    "ambulance siren",
    is_a="siren",
    nouns=["ambulance"],
    settings={"pattern": vary("wail", "wail", "wail", "yelp", "hi lo"), "speed": vary(0.3, 0.6)},
)


@recipe(
    "air raid siren",
    "wail",
    nouns=["civil defense siren", "tornado siren", "warning siren", "tsunami siren", "storm siren", "air raid alarm"],
    verbs=_VERBS,
    context=["air raid"],
    rhythm=Continuous(),
    places=["street", "street", "valley"],
    distance_m=(60, 300),
    category="ALRMSirn",
)
def air_raid_siren(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """A heavy rotor with two rows of ports, a third apart, spun up and left to coast."""
    turns = _rotor_speed(take, on_s=take.between(3.5, 5), off_s=take.between(3, 4.5), rise_s=1.6, fall_s=7)
    top_hz = blend(size, 820, 430)
    ports = take.choose((10, 12), (10, 12), (9, 12), (12,), (12,))
    return _chopped_air(take, [top_hz * count / 12 * turns for count in ports], turns, bright_hz=6 * top_hz)


@recipe(
    "fire engine siren",
    "wail",
    nouns=["fire truck siren", "firetruck siren", "fire siren", "fire engine", "fire truck", "firetruck"],
    verbs=_VERBS,
    rhythm=Continuous(),
    places=["street"],
    distance_m=(15, 70),
    category="VEHSirn",
)
def fire_engine_siren(take: Take) -> Audio:
    """A motor-driven siren that screams up under the pedal and takes a long time to run down."""
    turns = _rotor_speed(take, on_s=take.between(1.2, 2.2), off_s=take.between(2.5, 5), rise_s=1.1, fall_s=6)
    return _chopped_air(take, [take.between(1150, 1500) * turns], turns, bright_hz=3500)


def _rotor_speed(take: Take, *, on_s: float, off_s: float, rise_s: float, fall_s: float) -> Audio:
    """As a share of full speed, under a motor that is switched on and off."""
    earlier_s = take.between(0.7, 0.9 * (on_s + off_s))
    powered = dsp.time(take, earlier_s + take.duration_s + 0.01) % (on_s + off_s) < on_s
    turns = dsp.lag(take, np.append(0.3, np.where(powered, 1.0, 0.1)), rise_s=rise_s, fall_s=fall_s)
    return turns[-take.samples(take.duration_s) :]


def _chopped_air(take: Take, rows_hz: list[Audio], turns: Audio, *, bright_hz: float) -> Audio:
    seconds = take.duration_s
    puffs = dsp.mix(*(dsp.square(take, seconds, hz, duty=take.between(0.3, 0.42), jitter=0.002) for hz in rows_hz))
    note = dsp.lowpass(take, dsp.colour(take, puffs, flare(take, 350, slope_db_octave=0), amount=0.4), bright_hz, q=0.5)
    intake = dsp.level(dsp.noise(take, seconds, {80: 0, 1000: -8, 6000: -28}), -19)
    return (dsp.level(note) * dsp.swell(take, seconds, rate_hz=1.5, depth_db=2) + intake) * turns
