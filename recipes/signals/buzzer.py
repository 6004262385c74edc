"""Buzzers."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Size, Spaced, Take, recipe, vary

Build = Annotated[str, Choice(("armature", "diaphragm"), "what the magnet shakes")]


@recipe(
    "buzzer",
    "ring",
    nouns={
        "door buzzer": {},
        "intercom": {"size": 0.3},
        "scoreboard": {"size": 0.95, "build": "diaphragm"},
        "entry buzzer": {},
    },
    verbs=["buzz", "go off", "beep", "press"],
    context=[
        "electric",
        "electronic",
        "game show",
        "quiz",
        "wrong answer",
        "error",
        "wrong",
        "denied",
        "incorrect",
        "warning",
    ],
    rhythm=Spaced(gap_s=(0.25, 0.9)),
    places=["room", "room", "studio", "kitchen"],
    distance_m=(0.5, 2),
    category="ALRMBuzr",
)
def ring(
    take: Take, *, size: Size = vary(0.15, 0.85), build: Build = vary("armature", "armature", "armature", "diaphragm")
) -> Iterator[Audio]:
    """An electromagnet slaps its armature against a thin plate, or a horn's diaphragm, while a button is held."""
    # On the mains it slaps once or twice a cycle; on a battery it breaks its own circuit, at its own rate.
    on_mains = take.chance(0.75)
    rate_hz = take.choose(60, 100, 120, 120) if on_mains else take.around(blend(size, 190, 90))
    sparking = 0.0005 if on_mains else take.between(0.003, 0.01)  # its contacts part unevenly
    lowest_hz = blend(size, 3000, 1400)
    if build == "diaphragm":  # it is wide enough to radiate the lower harmonics, and too stiff to beat slowly
        rate_hz, lowest_hz = max(rate_hz, 120), 0.6 * lowest_hz
    plate = dsp.dense_modes(take, (lowest_hz, 10_000), t60_s=0.06, count=30, slope_db_octave=-3)
    plate += dsp.dense_modes(take, (400, 2000), t60_s=0.03, count=7, slope_db_octave=0).scaled(gain_db=-10)  # its box
    rebound, hum_db = take.between(0.15, 0.45), take.between(-30, -20) + 9 * (build == "diaphragm")
    press_s = take.between(0.45, 1.4)
    while True:
        length_s = take.around(press_s, 0.35)
        slaps_s = dsp.cycle_times(take, length_s, rate_hz, jitter=sparking)
        forces = dsp.db(take.noise_rng().normal(0, 0.25, len(slaps_s)))
        slaps = dsp.impulses(take, length_s, slaps_s, forces)
        slaps += dsp.impulses(take, length_s, slaps_s + rebound / rate_hz, 0.25 * forces[::-1])
        rasp = dsp.level(dsp.resonate(take, dsp.fade(take, slaps, in_s=0.008, out_s=0.012), plate))
        hum = dsp.level(dsp.tone(take, length_s, rate_hz, harmonics_db=(0, -4, -12, -14)), hum_db)
        yield dsp.saturate(dsp.mix(rasp, dsp.fade(take, hum)), 0.8)
