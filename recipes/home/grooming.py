"""Toothbrushes and razors."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Choice, Continuous, Effort, Speed, Take, recipe, vary

from ._appliance import Drive, appliance, housed, shaft_hz

_CONTROL_STEP = 32  # samples
# Its lowest resonance in Hz, the hiss that gets out past the lips in dB, and that resonance's Q.
_MOUTHS = {"lips apart": (1200, -8, 10), "lips together": (1000, -13, 11), "bared teeth": (1550, -5, 9)}
Mouth = Annotated[str, Choice(tuple(_MOUTHS), "how the mouth is held round the brush")]


def _through_mouth(take: Take, sound: Audio, stroke: Audio | float, mouth: str = "lips apart") -> Audio:
    """The mouth's resonances, which move as the brush goes from tooth to tooth and with each stroke."""
    length_s, (lowest_hz, direct_db, q) = take.duration_s, _MOUTHS[mouth]
    place = dsp.lag(take, dsp.jumps(take, length_s, rate_hz=1.6, values=(0.8, 0.9, 1, 1.2, 1.4)), rise_s=0.15)
    # The head fills the cheek's pocket as it goes in, and narrows the gaps between the teeth.
    pocket, *gaps = ((place * (1 + share * stroke))[::_CONTROL_STEP] for share in (0.16, 0.45, 0.35, 0.45))
    first_hz = take.around(lowest_hz, 0.12)
    gaps_hz = [first_hz * ratio * gap**0.5 for ratio, gap in zip((2.4, 4, 6.3), gaps, strict=True)]
    cheek, between = dsp.bandpass(take, sound, first_hz * pocket, q=q), dsp.bands(take, sound, gaps_hz, q=0.4 * q)
    return dsp.level(cheek, -2) + dsp.level(between) + dsp.level(sound, direct_db)


@recipe(
    "teeth",
    "brush",
    verbs=["scrub", "clean"],
    context=["toothbrush", "toothpaste"],
    rhythm=Continuous(),
    places=("bathroom", "room", "studio"),
    distance_m=(0.08, 0.25),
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
    places=("bathroom", "room", "studio"),
    distance_m=(0.08, 0.25),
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
    stroke = dsp.wobble(take, length_s, rate_hz=blend(speed, 2.8, 5.2), unevenness=0.1)
    motion = (0.4 + np.abs(stroke) ** 1.4) * (1 + take.between(0.1, 0.4) * stroke)
    # It lets up as it moves on to the next teeth.
    motion *= np.clip(2 + dsp.wander(take, length_s, rate_hz=2.5), 0.2, 1)
    bristles = dsp.noise(take, length_s, {300: -22, 900: -8, 3500: -2, 8000: blend(effort, -4, 2), 15_000: -8})
    foam = dsp.crackle(take, length_s, 1200 * motion, hz=(1000, 14_000), t60_s=0.003, spread_db=6)
    scrubbing = _through_mouth(take, (bristles + take.between(0.3, 1.5) * foam) * motion, stroke, mouth)
    cheek = dsp.band(take, length_s, take.between(120, 260), q=0.8) * motion
    return scrubbing + cheek * db(take.between(-32, -18))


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
