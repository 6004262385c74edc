"""The sound of an empty room."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Size, Take, recipe, vary

Plant = Annotated[str, Choice(("domestic", "ventilated", "refrigerated", "server", "fluorescent"), "what runs in it")]


@recipe(
    "room tone",
    "hum",
    nouns={
        "silence": {},
        "roomtone": {},
        "room noise": {},
        "room ambience": {},
        "empty room": {},
        "quiet room": {"plant": "domestic"},
        "ventilation": {"plant": "ventilated"},
        "air vent": {"plant": "ventilated"},
        "server room": {"plant": "server"},
        "data center": {"plant": "server"},
        "fluorescent light": {"plant": "fluorescent"},
    },
    verbs=["drone", "buzz"],
    context={"office": {"plant": "ventilated"}, "fridge": {"plant": "refrigerated"}},
    rhythm=Continuous(),
    places=["room"],
    ambience=True,
    category="AMBRoom",
)
def room_tone(
    take: Take,
    *,
    plant: Plant = vary("domestic", "domestic", "ventilated", "ventilated", "refrigerated", "fluorescent"),
    size: Size = vary(0.2, 0.7),
) -> Audio:
    """The town through the walls, ringing in the room's low modes, and whatever machine is left on."""
    length_s, mains_hz = take.duration_s, take.choose(50, 60)
    lowest_hz = dsp.SPEED_OF_SOUND_M_S / (2 * blend(size, 3, 10))
    standing_waves = dsp.dense_modes(take, (lowest_hz, 12 * lowest_hz), t60_s=0.4, count=16, slope_db_octave=0)
    outside = dsp.noise(take, length_s, {45: 0, 150: -5, 600: -19, 2500: -32, 12_000: take.between(-44, -36)})
    outside = dsp.colour(take, outside, standing_waves, amount=0.25) * dsp.swell(
        take, length_s, rate_hz=0.4, depth_db=1
    )
    if plant == "ventilated":
        return outside + dsp.level(_duct(take), 3)
    if plant == "server":
        return outside + dsp.level(_rack_fans(take), 8)
    if plant == "refrigerated":  # an induction motor slips a little behind the mains, and beats with it
        return outside + dsp.level(_hum(take, 0.975 * mains_hz, 14, -1.5) + _hum(take, 2 * mains_hz, 4, -5), -4)
    if plant == "fluorescent":
        return outside + dsp.level(_hum(take, 2 * mains_hz, 40, -0.6), -10)
    return outside + dsp.level(_hum(take, mains_hz, 6, -3), take.between(-22, -14))


def _hum(take: Take, hz: float, harmonics: int, step_db: float) -> Audio:
    levels_db = [step_db * order + take.between(-9, 3) for order in range(harmonics)]
    hum = dsp.tone(take, take.duration_s, hz, harmonics_db=levels_db)
    return dsp.level(hum * dsp.swell(take, take.duration_s, rate_hz=2, depth_db=0.8))


def _duct(take: Take) -> Audio:
    """The rumble of a far fan, and air hissing through a grille."""
    air = dsp.noise(take, take.duration_s, {60: 0, 250: -3, take.between(700, 1500): -12, 4000: -25, 12_000: -42})
    air = dsp.pipe(take, air, delay_s=take.between(0.004, 0.012), feedback=-0.35, damping_hz=1500)
    blades = dsp.band(take, take.duration_s, take.between(110, 260), q=40)
    return dsp.level(air) * dsp.swell(take, take.duration_s, rate_hz=5, depth_db=0.5) + dsp.level(blades, -13)


def _rack_fans(take: Take) -> Audio:
    """Many small, fast fans, no two at the same speed."""
    air = dsp.noise(take, take.duration_s, {100: -2, 600: 0, 2500: -8, 7000: -19, 14_000: -32})
    blades = dsp.Modes([take.between(350, 1100) * take.choose(1, 1, 2, 3) for _ in range(12)], 1.0)
    return dsp.colour(take, air, blades, amount=0.2)
