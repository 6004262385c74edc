"""Alarms that guard buildings and cars."""

import itertools
from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Continuous, SelfTimed, Spaced, Speed, Take, recipe, vary

from ._gongs import dome, tremble
from ._sounders import Beeper, Loudspeaker, charging, phase
from .car_horns import electric_horn

Sounder = Annotated[str, Choice(("whooper", "piezo", "two tone", "bell"), "what sounds")]
System = Annotated[str, Choice(("changing tones", "pulsed horn"), "what the alarm sets off")]


@recipe(
    "burglar alarm",
    "ring",
    nouns=["alarm", "security alarm", "house alarm", "intruder alarm", "home alarm", "alarm system", "shop alarm"],
    verbs={
        "go off": {},
        **{verb: {"sounder": "whooper"} for verb in ("wail", "whoop", "howl")},
        **{verb: {"sounder": "piezo"} for verb in ("scream", "warble")},
    },
    context={"warning": {}, "emergency": {}, "security": {}, "electronic": {"sounder": "piezo"}},
    rhythm=Continuous(),
    places=["street", "street", "yard", "corridor"],
    distance_m=(4, 20),
    category="ALRMElec",
)
def burglar_alarm(
    take: Take,
    *,
    speed: Speed = vary(0.2, 0.8),
    sounder: Sounder = vary("whooper", "whooper", "piezo", "piezo", "two tone", "bell"),
) -> Audio:
    """A box on the wall: a shrill tone that sweeps or jumps several times a second, or a hammered gong."""
    if sounder == "bell":
        gong, housing = _steel_gong(take, take.between(750, 1200))
        ringing = tremble(take, take.duration_s, [gong], rate_hz=blend(speed, 20, 45), casing=housing, rattle_db=-14)
        return dsp.fit(take, ringing, take.duration_s)
    cycle = phase(take, take.duration_s, blend(speed, 2.0, 7.5), start=take.between(0, 1))
    if sounder == "whooper":  # a horn loudspeaker
        low_hz, span = take.between(700, 1100), take.between(1.7, 2.2)
        sweep = dsp.lag(take, charging(cycle, time_constants=take.between(1, 2.5)), rise_s=0.001, fall_s=0.012)
    elif sounder == "piezo":  # swept up and down through its resonance
        low_hz, span = take.between(1300, 2200), take.between(1.5, 1.9)
        sweep = 1 - np.abs(2 * cycle - 1)
    else:
        low_hz, span = blend(take.between(0, 1), 900, 2500), take.between(1.2, 1.35)
        sweep = dsp.lag(take, np.where(cycle < 0.5, 1.0, 0.0), rise_s=0.01)
    signal = dsp.square(take, take.duration_s, low_hz * (1 + (span - 1) * sweep), duty=take.between(0.35, 0.48))
    return Loudspeaker.covering(take, (1.25 * low_hz, 4200), drive=1.5).play(take, signal)


@recipe(
    "car alarm",
    "go off",
    nouns=["vehicle alarm", "auto alarm"],
    verbs={verb: {} for verb in ("ring", "wail", "whoop", "warble", "beep", "scream")}
    | {"honk": {"system": "pulsed horn"}},
    rhythm=Continuous(),
    places=["street", "street", "street", "garage", "yard", "yard"],
    distance_m=(5, 25),
    category="VEHAlrm",
)
def car_alarm(
    take: Take,
    *,
    speed: Speed = vary(0.4, 0.6),
    system: System = "changing tones",
) -> Audio:
    """A siren under the bonnet that steps through its patterns, or the car's own horn, pulsed by a relay."""
    tempo = blend(speed, 0.6, 1.7)
    if system == "pulsed horn":
        return _pulsed_horn(take, take.around(1.25 * tempo))
    tunes: list[Audio] = []
    # It opens with the yelp, and makers order the rest differently.
    patterns, elapsed_s = itertools.cycle((0, *take.choose((1, 2, 3), (1, 3, 2), (2, 1, 3)))), 0.0
    while elapsed_s < take.duration_s:
        length_s = take.between(1.2, 2.4)
        tunes.append(_car_alarm_pitch_hz(take, length_s, next(patterns), tempo))
        elapsed_s += length_s
    pitch_hz = take.around(1, 0.08) * dsp.join(*tunes)
    signal = dsp.square(take, take.seconds(pitch_hz), pitch_hz, duty=take.between(0.28, 0.45))
    siren = Loudspeaker.covering(take, (1100, take.between(2500, 3800)), drive=1.5)
    return siren.play(take, dsp.fit(take, signal, take.duration_s))


def _pulsed_horn(take: Take, rate_hz: float) -> Audio:
    horn = electric_horn(take, take.choose("disc", "trumpets", "twin disc"), take.between(0.2, 0.8))
    blasts_s = dsp.cycle_times(take, take.duration_s, rate_hz)
    return dsp.scatter(take, take.duration_s, ((at_s, horn.blast(take, 0.5 / rate_hz)) for at_s in blasts_s))


def _car_alarm_pitch_hz(take: Take, length_s: float, pattern: int, tempo: float) -> Audio:
    if pattern == 0:  # a quick yelp
        return blend(1 - np.abs(2 * phase(take, length_s, 5.5 * tempo) - 1), 900, 2100)
    if pattern == 1:  # falling chirps
        return blend(phase(take, length_s, 3.6 * tempo), 2400, 850)
    if pattern == 2:  # two tones
        return np.where(phase(take, length_s, 2.2 * tempo) < 0.5, 1750.0, 1250.0)
    return blend(charging(phase(take, length_s, 2.4 * tempo), time_constants=1.5), 750, 2000)


@recipe(
    "smoke detector",
    "beep",
    nouns=["smoke alarm", "alarm", "carbon monoxide detector", "carbon monoxide alarm"],
    verbs={"go off": {}, "ring": {}, "scream": {}, "chirp": {"state": "low battery"}},
    rhythm=SelfTimed(),
    places=["room", "kitchen", "corridor"],
    distance_m=(1.5, 4),
    category="ALRMElec",
)
def smoke_detector(
    take: Take, *, state: Annotated[str, Choice(("alarm", "low battery"), "why it sounds")] = "alarm"
) -> Iterator[Beat]:
    """A piezo disc that shrieks at its own resonance, usually in threes."""
    beeper = Beeper.tuned_to(take, take.between(3000, 3450), overtones_db=take.between(-14, -4))
    temporal_three, hurried_s = take.chance(0.65), take.between(0.25, 0.45)
    while True:
        if state == "low battery":
            yield Beat(beeper.beep(take, 0.06, hz=[0.97 * beeper.hz, beeper.hz]), 2.5)
            continue
        length_s, gaps_s = (0.5, (1.0, 1.0, 2.0)) if temporal_three else (0.65 * hurried_s, (hurried_s,))
        for next_s in gaps_s:
            settling = 1 + 0.008 * dsp.decay(take, length_s, t60_s=0.3)  # the battery sags under the load
            yield Beat(beeper.beep(take, length_s, hz=beeper.hz * settling), next_s)


@recipe(
    "fire alarm",
    "ring",
    nouns={"evacuation alarm": {}, "fire drill": {}, "fire bell": {"mechanism": "bell"}},
    verbs=["go off", "beep", "buzz", "scream", "wail"],
    rhythm=Spaced(gap_s=(0.4, 0.6)),
    places=["corridor", "corridor", "workshop", "hall"],
    distance_m=(2, 8),
    category="ALRMElec",
)
def fire_alarm(
    take: Take,
    *,
    mechanism: Annotated[str, Choice(("horn", "bell"), "what sounds")] = vary("horn", "horn", "horn", "horn", "bell"),
) -> Iterator[Audio | Beat]:
    """A rasping electronic horn in threes, or a motor-driven gong."""
    if mechanism == "bell":
        yield from _electric_bell(take, take.between(750, 1100), longest_s=30)
    beeper = Beeper.tuned_to(take, take.between(2700, 3300), overtones_db=-4)
    rasp_hz = take.between(60, 130)
    while True:
        for next_s in (1.0, 1.0, 2.0):
            # Sweeping the disc many times a second imitates the older mechanical horns.
            sweep = phase(take, 0.52, rasp_hz)
            yield Beat(beeper.beep(take, 0.52, hz=beeper.hz * blend(sweep, 1.2, 0.75)), next_s)


@recipe(
    "school bell",
    "ring",
    nouns=["electric bell", "alarm bell", "class bell", "recess bell"],
    verbs=["go off", "clang"],
    rhythm=Spaced(gap_s=(0.3, 0.8)),
    places=["corridor", "hall", "yard"],
    distance_m=(3, 10),
    category="ALRMBell",
)
def school_bell(take: Take) -> Iterator[Audio]:
    """A solenoid hammers a steel gong as wide as a plate."""
    yield from _electric_bell(take, take.between(600, 1000), longest_s=3.5)


def _steel_gong(take: Take, lowest_hz: float) -> tuple[dsp.Modes, dsp.Body]:
    """The gong, and the housing that it is bolted to."""
    gong = dome(take, lowest_hz, t60_s=take.between(2, 3.5), lowest_db=-20)
    gong += dsp.dense_modes(take, (4 * lowest_hz, 12_000), t60_s=0.7, count=12).scaled(gain_db=-8)
    return gong, dsp.body(take, "metal", "box", length_m=0.2, damping=1, count=20)


def _electric_bell(take: Take, lowest_hz: float, *, longest_s: float) -> Iterator[Audio]:
    gong, housing = _steel_gong(take, lowest_hz)
    rate_hz = take.between(26, 48)
    while True:
        length_s = min(take.duration_s, longest_s) * take.between(0.65, 0.95)
        yield tremble(take, length_s, [gong], rate_hz=rate_hz, casing=housing, rattle_db=-14, touch_s=0.00012)
