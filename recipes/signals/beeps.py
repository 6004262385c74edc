"""Beeps and chimes with which machines ask for attention."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Beat, Speed, Steady, Take, recipe, vary

from ._sounders import Beeper


@recipe(
    "car door chime",
    "ring",
    nouns=[
        *(f"{part} {signal}" for part in ("car door", "seatbelt", "seat belt") for signal in ("alarm", "warning")),
        "car door staying open alarm",
        "car door open alarm",
        "door ajar alarm",
        "door alarm",
        "door chime",
        "car chime",
        "seatbelt chime",
        "warning chime",
        "dashboard chime",
    ],
    verbs=["chime", "beep", "ding", "go off"],
    context=["stay open", "leave open", "left open", "ajar", "open", "stay", "key", "ignition", "unbuckled"],
    rhythm=Steady(rate_hz=(1, 1)),
    places=["car"],
    distance_m=(0.5, 1.2),
)
def car_door_chime(take: Take, *, speed: Speed = vary(0.3, 0.65)) -> Iterator[Beat]:
    """The dashboard's patient reminder: a flat beep, or a tone that dies away like a small bell."""
    period_s = blend(speed, 1.4, 0.45)
    dies_away = take.chance(0.45)
    pitch_hz = take.between(750, 1300) if dies_away else take.choose(2048, 2048, take.between(1000, 2400))
    beeper = Beeper.tuned_to(take, pitch_hz, overtones_db=take.between(-26, -14))
    length_s = period_s * (0.95 if dies_away else take.between(0.4, 0.55))
    gain = dsp.decay(take, length_s, t60_s=take.between(1.6, 2.6) * length_s) if dies_away else 1.0
    while True:
        behind_the_dashboard = dsp.lowpass(take, beeper.beep(take, length_s, gain=gain), 4500)
        yield Beat(behind_the_dashboard, period_s)
