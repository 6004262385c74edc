"""Beeps and chimes with which machines ask for attention."""

import itertools
from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, SelfTimed, Speed, Steady, Take, recipe, source, vary

from ._sounders import Beeper

_HANDOVER_S = 0.25


@recipe(
    "car door chime",
    "ring",
    nouns=[
        *(f"{part} {signal}" for part in ("car door", "seatbelt", "seat belt") for signal in ("alarm", "warning")),
        "door ajar alarm",
        "door ajar chime",
        "door alarm",
        "car chime",
        "seatbelt chime",
        "warning chime",
        "dashboard chime",
    ],
    verbs=["chime", "beep", "ding", "go off"],
    context=["stay open", "leave open", "left open", "ajar", "open", "stay", "key", "ignition", "unbuckled"],
    rhythm=SelfTimed(),
    places=["car"],
    distance_m=(0.5, 1.2),
    category="BEEPVeh",
)
def car_door_chime(take: Take, *, speed: Speed = vary(0.15, 0.7)) -> Iterator[Beat]:
    """The dashboard's patient reminder: a flat beep, or a tone that dies away like a small bell."""
    period_s = blend(speed, 1.1, 0.25)
    dies_away = take.chance(0.25)
    pitch_hz = blend(take.between(0, 1), 900, 2400) if dies_away else take.between(1950, 2450)
    beeper = Beeper.tuned_to(take, pitch_hz, overtones_db=take.between(-15, 0))
    length_s = period_s * (0.95 if dies_away else take.between(0.45, 0.6))
    gain = dsp.decay(take, length_s, t60_s=take.between(3, 6) * length_s) if dies_away else 1.0
    while True:
        yield Beat(beeper.beep(take, length_s, gain=gain), period_s)


@recipe("clock", "beep", verbs=["bleep"], rhythm=SelfTimed(), distance_m=(0.3, 1), category="BEEPTimer")
@recipe(
    "timer", "beep", verbs=["bleep"], rhythm=SelfTimed(), places=["kitchen"], distance_m=(0.4, 2), category="BEEPTimer"
)
@recipe(
    "machine",
    "beep",
    verbs=["bleep", "blip", "pip"],
    names=["beep", "bleep", "blip", "tone", "electronic tone"],
    context=["electronic", "digital", "device", "button", "scanner", "toy", "warning"],
    rhythm=SelfTimed(),
    places=["room", "kitchen", "studio"],
    distance_m=(0.25, 0.9),
    category="BEEP",
)
def beep(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """A small sounder on a circuit board, beeping singly or in groups."""
    beeper = Beeper.tuned_to(take, blend(take.between(0, 1), 1300, 3000), overtones_db=take.between(-22, -10))
    in_group = take.choose(1, 1, 1, 2, 3)
    length_s = take.around(blend(speed, 0.45, 0.09), 0.25) / in_group**0.5
    rest_s = take.around(blend(speed, 1.5, 0.25), 0.2)
    while True:
        for left in reversed(range(in_group)):
            yield Beat(beeper.beep(take, length_s), 1.9 * length_s if left else length_s + rest_s)


source(
    "sensor",
    is_a="machine",
    nouns=["parking sensor", "detector", "metal detector", "pager", "beeper", "pedestrian crossing", "crossing signal"],
    usual="beep",
)


@recipe(
    "reversing alarm",
    "beep",
    nouns=[f"{going} {thing}" for going in ("reversing", "backup") for thing in ("beeper", "alarm", "signal")]
    + [f"reversing {vehicle}" for vehicle in ("truck", "lorry", "van", "bus", "forklift", "vehicle")],
    names=["reversing beep", "backup beep"],
    context=["reverse", "back up"],
    rhythm=SelfTimed(),
    places=["street", "yard", "yard"],
    distance_m=(7, 30),
    category="BEEPVeh",
)
def reversing_alarm(take: Take, *, speed: Speed = vary(0.35, 0.65)) -> Iterator[Beat]:
    """A loud, plain tone once or twice a second, over the diesel that carries it."""
    beeper = Beeper.tuned_to(take, take.between(1080, 1450), overtones_db=take.between(-28, -14))
    period_s, rpm, engine_db = blend(speed, 1.1, 0.45), take.between(700, 1200), take.between(-14, -7)
    duty = take.between(0.42, 0.55)
    while True:
        rpm = min(max(rpm + take.between(-40, 40), 650), 1400)
        tone = dsp.db(take.between(-3, 0)) * beeper.beep(take, duty * period_s)
        truck = dsp.db(engine_db) * _diesel(take, period_s, rpm)
        yield Beat(dsp.mix(tone, truck), period_s)


def _diesel(take: Take, until_s: float, rpm: float) -> Audio:
    """Each beep carries its own stretch of engine, which overlaps the next at equal power. RMS 1."""
    length_s = until_s + _HANDOVER_S
    engine = dsp.engine(take, length_s, rpm, cylinders=6, clatter_db=-4, exhaust_m=4.0)
    tyres_and_fan = dsp.noise(take, length_s, {50: 0, 200: -8, 1000: -16, 8000: -44})
    overlap = dsp.envelope(take, length_s, attack_s=_HANDOVER_S, release_s=_HANDOVER_S) ** 0.5
    return dsp.level(engine + tyres_and_fan) * overlap


recipe("truck", "reverse", verbs=["back up", "beep"], rhythm=SelfTimed(), distance_m=(7, 30), category="BEEPVeh")(
    reversing_alarm
)


@recipe(
    "heart monitor",
    "beep",
    nouns=["heart rate monitor", "hospital monitor", "ecg", "ekg", "pulse oximeter", "patient monitor"],
    verbs={"bleep": {}, "blip": {}, "flatline": {"state": "flatline"}},
    context=["hospital"],
    rhythm=SelfTimed(),
    places=["room"],
    distance_m=(1, 2.5),
    category="BEEPMed",
)
def heart_monitor(
    take: Take,
    *,
    speed: Speed = vary(0.3, 0.55),
    state: Annotated[str, Choice(("pulse", "flatline"), "what the heart is doing")] = "pulse",
) -> Iterator[Beat]:
    """One soft pip for each heartbeat, which quickens and slows with the breath."""
    beeper = Beeper.tuned_to(take, take.between(750, 1050), overtones_db=-16)
    beat_s, pip_s = 60 / blend(speed, 48, 150), take.between(0.09, 0.15)
    while state == "flatline":
        yield Beat(beeper.beep(take, take.duration_s), take.duration_s)
    for breathing in itertools.cycle((1.0, 0.97, 1.0, 1.03)):
        yield Beat(beeper.beep(take, pip_s), take.around(beat_s * breathing, 0.01))


@recipe(
    "sonar",
    "ping",
    nouns=["submarine sonar", "echo sounder"],
    verbs=["beep", "pulse", "blip"],
    context=["submarine"],
    rhythm=Steady(rate_hz=(0.4, 0.65), jitter=0.0),
    places=["studio"],
    distance_m=(0.5, 1),
    category="COMTelm",
)
def sonar(take: Take) -> Iterator[Audio]:
    """A short tone, the sea's long reverberation of it, and a faint shifted echo from the target."""
    ping_hz, pulse_s, ring_s = take.between(850, 1500), take.between(0.03, 0.08), take.between(2.8, 4)
    target_s, doppler = take.between(0.6, 1.2), take.between(0.98, 1.02)
    while True:
        pulse = dsp.fade(take, dsp.tone(take, pulse_s, ping_hz, harmonics_db=(0, -34, -38)), in_s=0.003, out_s=0.04)
        scattered = dsp.level(dsp.bandpass(take, dsp.band(take, ring_s, ping_hz, q=30), ping_hz, q=15), -9)
        echo = dsp.fade(take, dsp.tone(take, 2 * pulse_s, ping_hz * doppler), in_s=0.03, out_s=0.1)
        transducer = dsp.tone(take, 0.8, ping_hz) * dsp.decay(take, 0.8)
        sea = scattered * dsp.decay(take, ring_s, attack_s=0.01)
        yield dsp.mix(pulse, transducer, sea, dsp.after(take, target_s, 0.08 * echo))
