"""Springy things that are bent and let go."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Size, Spaced, Take, recipe, vary

Build = Annotated[str, Choice(("coil", "doorstop", "ruler"), "what kind of spring")]


def _chirps(take: Take, length_s: float, trip_s: float) -> Audio:
    """A flick that runs up and down the wire. High bending waves outrun low ones, so each return is a longer chirp."""
    flick = dsp.fit(take, dsp.burst(take, 0.003, (300, 6000)), 2 * length_s)
    hz = np.fft.rfftfreq(len(flick), 1 / take.sample_rate)
    one_trip = 10 ** (-3 * trip_s / length_s) * np.exp(-4j * np.pi * trip_s * np.sqrt(1000 * hz))  # trip_s at 1 kHz
    returns = dsp.fit(take, np.fft.irfft(np.fft.rfft(flick) * one_trip / (1 - one_trip)), length_s)
    return dsp.peak(dsp.fade(take, dsp.highpass(take, returns, 300), in_s=0.002, out_s=0.3 * length_s))


def _coil(take: Take, length_s: float, size: float, effort: float) -> Audio:
    """The coil sways as it rings. Each sway stretches it, which bends its pitch and opens its tone."""
    ringing = dsp.decay(take, length_s, t60_s=1.3 * length_s, attack_s=0.003)
    sway = dsp.wobble(take, length_s, rate_hz=take.around(blend(size, 16, 7)), unevenness=0.03) * ringing**0.2
    recoil = 1 - np.exp(-dsp.time(take, length_s) / take.between(0.08, 0.2))
    pitch_hz = take.around(blend(size, 260, 90)) * dsp.semitones(blend(effort, 4, 11) * (recoil - 1) + 1.5 * sway)
    wire = dsp.sawtooth(take, length_s, pitch_hz, jitter=0.0005)
    tone_hz = take.around(blend(size, 1500, 800)) * dsp.semitones(14 * (recoil - 1) + 4 * sway)
    twang = dsp.level(dsp.bandpass(take, wire, tone_hz, q=9)) + 0.03 * wire
    return dsp.mix(dsp.peak(twang * ringing), 0.2 * _chirps(take, length_s, take.around(blend(size, 0.025, 0.06))))


def _flutter(take: Take, length_s: float, rate_hz: dsp.Curve, body: dsp.Modes, contact_s: float) -> Audio:
    """It slaps its mounting on each swing, more softly as the swing dies."""
    swing = dsp.decay(take, length_s, t60_s=1.5 * length_s)
    slaps = dsp.pulses(take, length_s, rate_hz, jitter=0.004, shimmer_db=0.6) * swing
    return dsp.peak(dsp.resonate(take, dsp.lowpass(take, slaps, (0.15 + swing**0.5) / contact_s), body))


@recipe(
    "spring",
    "twang",
    nouns={
        "coil": {"build": "coil"},
        "coil spring": {"build": "coil"},
        "doorstop": {"build": "doorstop"},
        "door stop": {"build": "doorstop"},
        "door stopper": {"build": "doorstop"},
        "ruler": {"build": "ruler"},
    },
    verbs=["boing", "bounce", "vibrate", "wobble", "flick", "pluck", "recoil"],
    names=["boing", "twang", "sproing"],
    context=["metal", "steel"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    places=("room", "studio"),
    distance_m=(0.3, 1),
    category="TOONBoing",
)
def twang(
    take: Take,
    *,
    build: Build = "coil",
    size: Size = vary(0.25, 0.75),
    effort: Effort = vary(0.45, 0.9),
) -> Iterator[Audio]:
    """It is bent and let go: a coil rings and sways, and a doorstop or ruler flutters against its mounting."""
    mounting = dsp.body(take, "wood", "plate", length_m=blend(size, 0.5, 1.0), damping=0.85, count=24)
    turns = dsp.body(take, "metal", "bar", length_m=blend(size, 0.22, 0.45), damping=0.65, count=7)
    swing_hz = take.around(blend(size, 60, 24))
    while True:
        length_s = take.around(blend(effort, 0.7, 1.4), 0.15)
        if build == "coil":
            sound = _coil(take, length_s, size, effort)
        elif build == "doorstop":  # its turns close up as the swing shrinks, and that stiffens it
            sound = _flutter(take, length_s, [0.8 * swing_hz, 1.2 * swing_hz], mounting + turns, 0.0003)
            sound = dsp.mix(sound, 0.4 * _chirps(take, length_s, 0.02))
        else:  # it is drawn back over the table's edge, which shortens it
            sound = _flutter(take, length_s, [swing_hz, take.between(1, 3) * swing_hz], mounting, 0.0005)
        release = dsp.hit(take, mounting, 0.2, by="fingernail")
        yield dsp.peak(dsp.mix(sound, release), take.between(-4, 0))
