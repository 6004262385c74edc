"""Toothbrushes and razors."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Choice, Continuous, Effort, Speed, Take, recipe, vary

from ._appliance import Drive, appliance, housed, shaft_hz

_CONTROL_STEP = 32  # samples
# Its lowest resonance in Hz, the hiss that gets out past the lips in dB, and the Q of its resonances.
_MOUTHS = {"lips apart": (1400, 0, 10), "lips together": (1100, -5, 12), "bared teeth": (1900, 2, 8)}
Mouth = Annotated[str, Choice(tuple(_MOUTHS), "how the mouth is held round the brush")]


def _through_mouth(take: Take, sound: Audio, stroke: Audio | float, mouth: str = "lips apart") -> Audio:
    """The mouth's resonances, which move as the brush goes from tooth to tooth and with each stroke."""
    length_s, (lowest_hz, direct_db, q) = take.duration_s, _MOUTHS[mouth]
    place = dsp.lag(take, dsp.jumps(take, length_s, rate_hz=1.6, values=(0.75, 0.85, 1, 1.15, 1.35)), rise_s=0.15)
    # The head fills the cheek's pocket as it goes in, and leaves it as it comes out.
    pocket = (place * (1 + take.between(0.06, 0.25) * stroke))[::_CONTROL_STEP]
    first_hz = take.around(lowest_hz, 0.12)
    modes_hz = [first_hz * ratio * pocket**share for ratio, share in ((1, 1), (1.9, 0.7), (3.1, -0.3), (4.6, 0.4))]
    return dsp.level(dsp.bands(take, sound, modes_hz, q=q)) + dsp.level(sound, direct_db)


@recipe(
    "teeth",
    "brush",
    verbs=["scrub", "clean"],
    context=["toothbrush", "toothpaste"],
    rhythm=Continuous(),
    places=("bathroom", "room"),
    distance_m=(0.15, 0.5),
    category="OBJHsehld",
)
@recipe(
    "toothbrush",
    "brush",
    nouns=["tooth brush"],
    verbs=["scrub", "clean"],
    names=["toothbrushing", "tooth brushing"],
    context=["teeth", "tooth", "toothpaste", "mouth"],
    rhythm=Continuous(),
    places=("bathroom", "room"),
    distance_m=(0.15, 0.5),
    category="OBJHsehld",
)
def brush_teeth(
    take: Take,
    *,
    speed: Speed = vary(0.15, 0.85),
    effort: Effort = vary(0.2, 0.9),
    mouth: Mouth = vary(*_MOUTHS),
) -> Audio:
    """Wet bristles flick over the teeth, back and forth, inside a mouth that keeps changing shape."""
    length_s = take.duration_s
    stroke = dsp.wobble(take, length_s, rate_hz=blend(speed, 3.6, 6.6), unevenness=0.1)
    motion = (0.25 + np.abs(stroke) ** 1.3) * (1 + take.between(0.03, 0.22) * stroke)
    # It lets up as it moves on to the next teeth.
    motion *= np.clip(1.5 + dsp.wander(take, length_s, rate_hz=2.5), 0.1, 1)
    bristles = dsp.noise(take, length_s, {300: -16, 900: -4, 3500: 0, 8000: blend(effort, -8, 0), 15_000: -14})
    foam = dsp.crackle(take, length_s, 1200 * motion, hz=(700, 11_000), t60_s=0.003, spread_db=6)
    scrubbing = _through_mouth(take, (bristles + 3 * foam) * motion, stroke, mouth)
    cheek = dsp.band(take, length_s, take.between(120, 260), q=0.8) * motion
    return scrubbing + cheek * db(take.between(-26, -12))


@appliance(
    "electric toothbrush",
    verbs=["brush"],
    context=["teeth", "tooth"],
    spin_up_s=0.03,
    coast_s=0.05,
    places=["bathroom"],
    distance_m=(0.2, 0.5),
    category="MACHAppl",
)
def electric_toothbrush(take: Take, drive: Drive) -> Audio:
    """A geared head rattles against the teeth, and the mouth shapes its buzz."""
    swing_hz = shaft_hz(take, drive, take.choose(70, 130, 255) * blend(drive.speed, 0.85, 1.15), unsteadiness=0.008)
    rattle = dsp.level(dsp.pulses(take, take.duration_s, swing_hz, jitter=0.008, shimmer_db=1.5))
    bristles = dsp.band(take, take.duration_s, 4000, q=0.5) * (1 + dsp.tone(take, take.duration_s, swing_hz))
    handle = housed(take, dsp.lowpass(take, rattle, 5000) + 0.25 * bristles, (blend(drive.size, 450, 200), 9000))
    return _through_mouth(take, handle, 0.0) * drive.spin


@appliance(
    "electric razor",
    nouns={
        **{kind: {} for kind in ("razor", "shaver", "electric shaver", "trimmer", "beard trimmer")},
        "clippers": {"size": 0.9},
        "hair clippers": {"size": 0.9},
    },
    verbs=["shave", "trim", "cut"],
    names=["shave"],
    context=["beard", "hair", "stubble", "face"],
    spin_up_s=0.04,
    coast_s=0.12,
    places=("bathroom", "room"),
    distance_m=(0.2, 0.6),
    category="MACHAppl",
)
def electric_razor(take: Take, drive: Drive) -> Audio:
    """A cutter slaps to and fro under its foil, and slows and crackles where it meets stubble."""
    length_s = take.duration_s
    on_skin = np.clip(0.4 + dsp.wobble(take, length_s, rate_hz=take.between(0.5, 1.1), unevenness=0.3), 0, 1)
    swing_hz = shaft_hz(take, drive, blend(drive.speed, 115, 200) * blend(drive.size, 1.2, 0.8), unsteadiness=0.002)
    swing_hz *= 1 - take.between(0.003, 0.02) * on_skin
    slaps = dsp.level(dsp.pulses(take, length_s, swing_hz, jitter=0.004, shimmer_db=1))
    slaps += 0.6 * dsp.level(dsp.pulses(take, length_s, 2 * swing_hz, jitter=0.003, shimmer_db=1))
    sliding = dsp.band(take, length_s, 5000, q=0.5) * (1 + 0.8 * dsp.tone(take, length_s, 2 * swing_hz))
    stubble = dsp.crackle(take, length_s, 600 * on_skin, hz=(2000, 10_000), t60_s=0.003, spread_db=5)
    head = housed(take, slaps + 0.4 * sliding, (350, 11_000))
    shaking = dsp.tone(take, length_s, swing_hz, harmonics_db=[-10, -8, -13, -16])
    shaded = dsp.emphasise(take, head, blend(on_skin, 4500, 2800), gain_db=5, q=1.5)  # the cheek covers the foil
    return (shaded + 0.6 * stubble + shaking) * drive.spin
