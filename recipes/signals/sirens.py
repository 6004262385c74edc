"""Sirens: electronic ones on vehicles, and those that chop air with a rotor."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Size, Speed, Take, recipe, source, vary

from ._outdoors import by_moving_paths
from ._sounders import Loudspeaker, charging, phase
from ._trumpets import flare

_CYCLES_HZ = {"wail": 0.24, "yelp": 3.2, "hi lo": 0.85, "piercer": 11.0}
_PATTERNS = (*_CYCLES_HZ, "switching", "martin horn", "coasting", "civil defense", "blipped")
Pattern = Annotated[str, Choice(_PATTERNS, "how the pitch moves, and what moves it")]
_ANY_PATTERN = vary(
    *("wail", "wail", "yelp", "piercer", "hi lo", "hi lo", "switching", "blipped", "martin horn", "coasting"),
    *["civil defense"] * 3,
)
_VERBS = ("wail", "scream", "howl", "ring", "go off", "whine", "blow", "signal")


def _two_notes_hz(take: Take, rate_hz: float, lower_hz: float) -> Audio:
    """A major third or a fourth apart."""
    upper = phase(take, take.duration_s, rate_hz, start=take.between(0, 1)) < 0.5
    return lower_hz * dsp.lag(take, np.where(upper, take.choose(5 / 4, 4 / 3, 4 / 3), 1.0), rise_s=0.004)


def _sweep(take: Take, rate_hz: float) -> Audio:
    """From 0 to 1 and back, as a capacitor charges and then drains."""
    cycle, rising = phase(take, take.duration_s, rate_hz, start=take.between(0, 1)), take.between(0.3, 0.5)
    up = charging(np.minimum(cycle / rising, 1), time_constants=take.between(1.2, 3))
    return up - charging(np.maximum(cycle - rising, 0) / (1 - rising), time_constants=take.between(0.3, 1.8))


def _blips(take: Take, tempo: float) -> Audio:
    """From 0 to 1: the pitch climbs while the driver holds the button, and sinks when it is let go."""
    presses: list[Audio] = []
    while sum(map(take.seconds, presses)) < take.duration_s:
        presses += [1 + dsp.silence(take, take.between(0.15, 0.6) / tempo)]
        presses += [dsp.silence(take, blend(take.between(0, 1), 0.2, 1.8) / tempo)]
    held = np.append(0.15, dsp.join(*presses))[: take.samples(take.duration_s)]
    return dsp.lag(take, held, rise_s=take.between(0.15, 0.4), fall_s=take.between(0.4, 1.5))


def _electronic(take: Take, pattern: str, tempo: float) -> Audio:
    """A square wave, pushed hard through a horn loudspeaker."""
    seconds, band_hz = take.duration_s, (take.between(550, 900), take.between(1700, 3800))
    gain: dsp.Curve = 1.0
    if pattern == "blipped":
        sweep = _blips(take, tempo)
        pitch_hz, gain = 350 + take.between(1100, 1400) * sweep, np.minimum(5 * sweep, 1) ** 2
    elif pattern == "hi lo":
        pitch_hz = _two_notes_hz(take, _CYCLES_HZ[pattern] * tempo, take.between(410, 780))
    else:
        if pattern == "switching":  # the driver taps the yelp in at each junction
            yelping = phase(take, seconds, 1 / take.between(3, 5), start=take.between(0, 1)) < 0.45
            sweep = np.where(yelping, *(_sweep(take, _CYCLES_HZ[mode] * tempo) for mode in ("yelp", "wail")))
        else:
            sweep = _sweep(take, _CYCLES_HZ[pattern] * tempo)
        low_hz = take.between(500, 780)
        pitch_hz = low_hz + (take.between(1300, 1700) - low_hz) * sweep
    signal = dsp.square(take, seconds, pitch_hz, duty=take.between(0.4, 0.5))
    return Loudspeaker.covering(take, band_hz, drive=1.5).play(take, signal) * gain


def _martin_horn(take: Take, tempo: float) -> Audio:
    """A compressor blows two pairs of trumpets in turn. Each pair is a little out of tune, and so throbs."""
    pitch_hz = _two_notes_hz(take, 0.65 * tempo, take.between(425, 455))
    pair = (
        dsp.pulses(take, take.duration_s, pitch_hz * ratio, jitter=0.002) for ratio in (1, take.between(1.01, 1.03))
    )
    blare = dsp.colour(take, dsp.highpass(take, dsp.mix(*pair), 600), flare(take, 430, slope_db_octave=-1), amount=0.6)
    return dsp.lowpass(take, blare, take.between(1800, 3500))


def _on_the_road(take: Take, sound: Audio) -> Audio:
    """Driven between housefronts, nearer or farther, over the vehicle's own engine and tyres."""
    seconds = take.duration_s
    if take.chance(0.3):  # parked, so that only the air moves
        return by_moving_paths(take, sound, speed_m_s=0.1, turns_hz=0.5, echo_db=-14)
    echoed = by_moving_paths(take, sound, speed_m_s=take.between(0.5, 6), turns_hz=0.25, echo_db=take.between(-9, -2))
    vehicle = dsp.level(dsp.noise(take, seconds, {60: 0, 200: -3, 1000: -11, 7000: -34}), take.between(-34, -14))
    return dsp.level(echoed) * dsp.swell(take, seconds, rate_hz=0.5, depth_db=take.between(1, 4)) + vehicle


@recipe(
    "siren",
    "wail",
    nouns={"emergency siren": {}}
    | {
        noun: {"pattern": "switching"}
        for noun in ("vehicle siren", "car siren", "emergency vehicle siren", "emergency vehicle")
    }
    | {"two tone siren": {"pattern": "hi lo"}},
    verbs={verb: {} for verb in _VERBS} | {verb: {"pattern": "yelp"} for verb in ("yelp", "whoop", "warble")},
    context={
        "emergency": {},
        **{word: {"pattern": "hi lo"} for word in ("european", "nee naw")},
        **{word: {"pattern": "coasting"} for word in ("mechanical", "hand cranked")},
        "electronic": {"pattern": "wail"},
        "german": {"pattern": "martin horn"},
    },
    rhythm=Continuous(),
    places=["street", "street", "street", "field"],
    distance_m=(4, 200),
    category="VEHSirn",
)
def siren(take: Take, *, pattern: Pattern = _ANY_PATTERN, speed: Speed = vary(0.25, 0.75)) -> Audio:
    """A swept tone in a horn loudspeaker, a pair of air horns, or a rotor that chops the air."""
    tempo = blend(speed, 0.6, 1.7)
    if pattern == "civil defense":
        return _on_a_mast(take, take.between(0.2, 0.8), tempo)
    if pattern == "coasting":
        return _on_the_road(take, _coaster(take, tempo))
    return _on_the_road(
        take, _martin_horn(take, tempo) if pattern == "martin horn" else _electronic(take, pattern, tempo)
    )


source(
    "police siren",
    is_a="siren",
    nouns=["police car siren", "cop siren", "police car", "cop car", "patrol car"],
    settings={"pattern": vary("wail", "wail", "wail", "yelp", "yelp", "switching"), "speed": vary(0.45, 0.85)},
)
source(
    "ambulance siren",
    is_a="siren",
    nouns=["ambulance"],
    settings={
        "pattern": vary("wail", "wail", "wail", "yelp", "yelp", "switching", "switching", "hi lo", "martin horn"),
        "speed": vary(0.3, 0.6),
    },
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
    return _on_a_mast(take, size, 1.0)


def _on_a_mast(take: Take, size: float, tempo: float) -> Audio:
    on_s, off_s = take.between(3.5, 6) / tempo, take.between(3, 4.5) / tempo
    turns = _rotor_speed(take, on_s=on_s, off_s=off_s, rise_s=1.6, fall_s=7, from_rest=take.chance(0.5))
    top_hz = blend(size, 900, 470)
    ports = take.choose((10, 12), (10, 12), (9, 12), (12,), (12,))
    note = _chopped_air(
        take, [top_hz * count / 12 * turns for count in ports], turns, bright_hz=take.between(1.5, 5) * top_hz
    )
    return by_moving_paths(take, note, speed_m_s=0.2, turns_hz=0.8)  # the wind bends its way over the roofs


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
    return _on_the_road(take, _coaster(take, 1.0))


def _coaster(take: Take, tempo: float) -> Audio:
    on_s, off_s = take.between(1.2, 2.2) / tempo, take.between(2.5, 5) / tempo
    turns = _rotor_speed(take, on_s=on_s, off_s=off_s, rise_s=1.1, fall_s=6)
    return _chopped_air(take, [take.between(1000, 1500) * turns], turns, bright_hz=take.between(2200, 4000))


def _rotor_speed(
    take: Take, *, on_s: float, off_s: float, rise_s: float, fall_s: float, from_rest: bool = False
) -> Audio:
    """As a share of full speed, under a motor that is switched on and off."""
    earlier_s = 0.2 if from_rest else take.between(0.7, 0.9 * (on_s + off_s))
    powered = dsp.time(take, earlier_s + take.duration_s + 0.01) % (on_s + off_s) < on_s
    turns = dsp.lag(
        take, np.append(0.1 if from_rest else 0.3, np.where(powered, 1.0, 0.1)), rise_s=rise_s, fall_s=fall_s
    )
    return turns[-take.samples(take.duration_s) :]


def _chopped_air(take: Take, rows_hz: list[Audio], turns: Audio, *, bright_hz: float) -> Audio:
    seconds = take.duration_s
    # The ports are about as wide as the metal between them, so the odd harmonics lead.
    puffs = dsp.mix(*(dsp.square(take, seconds, hz, duty=take.between(0.42, 0.5), jitter=0.002) for hz in rows_hz))
    note = dsp.lowpass(take, dsp.colour(take, puffs, flare(take, 350, slope_db_octave=0), amount=0.4), bright_hz, q=0.5)
    intake = dsp.level(dsp.noise(take, seconds, {80: 0, 1000: -8, 6000: -28}), take.between(-28, -16))
    return (dsp.level(note) * dsp.swell(take, seconds, rate_hz=1.5, depth_db=2) + intake) * turns
