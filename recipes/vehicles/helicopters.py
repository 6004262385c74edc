"""Helicopters."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Continuous, Effort, Once, Range, Size, Speed, Take, recipe, source, vary

from ._flight import ALOFT, APRON_M, FLYING, LOW_IN_THE_SKY, STARTING, STOPPING, from_the_sky, ramp, whine
from ._powertrain import drift


@dataclass(frozen=True)
class _Layout:
    blades: int
    beat_hz: float  # blades that pass in a second
    tail_hz: float  # the same for the tail rotor, if it has one
    slap_db: float  # few, heavily loaded blades slap hardest
    wash_hz: float  # where the torn air is loudest
    pistons: bool = False


_LAYOUTS = {
    "two bladed": _Layout(2, 11.0, 55, 3, 200),
    "piston engined": _Layout(2, 16.5, 105, -5, 320, pistons=True),
    "three bladed": _Layout(3, 19.5, 68, -3, 300),
    "ducted tail": _Layout(4, 25.0, 620, -8, 380),
    "heavy lift": _Layout(5, 17.5, 95, -6, 190),
    "tandem": _Layout(3, 11.3, 0, 2, 160),
}
Rotors = Annotated[str, Choice(tuple(_LAYOUTS), "the layout of its rotors")]
Nearness = Annotated[float, Range(0, 1, "from streets away to right overhead")]
_SCATTERED_DB = -25.0  # the most that a barrier takes outdoors
_ANY_LAYOUT = vary(*_LAYOUTS, "three bladed", "heavy lift")

source(
    "helicopter",
    nouns={
        **{noun: {} for noun in ("chopper", "copter", "rotor")},
        **{noun: {"rotors": "two bladed"} for noun in ("huey", "gunship")},
        **{noun: {"rotors": "heavy lift"} for noun in ("sikorsky", "black hawk", "blackhawk", "sea king")},
        "chinook": {"rotors": "tandem"},
        "air ambulance": {"rotors": "ducted tail"},
    },
    usual="hover",
    places=("field", "field", "yard", "street"),
)


def _turning(take: Take, rotors: str, spin: Audio, *, size: float, slap: float, edge_on: float) -> Audio:
    """The wash goes down from the disc and the thumps go out from its edge: `edge_on` is 0 beneath it, 1 abeam."""
    duration_s, layout = take.duration_s, _LAYOUTS[rotors]
    pace = take.around(blend(size, 1.18, 0.85), 0.03) * spin * (1 + drift(take, duration_s, rate_hz=1.5, depth=0.003))
    blades_s = dsp.cycle_times(take, duration_s, layout.beat_hz * pace, jitter=0.004)
    strengths = dsp.db(np.resize(take.rng.normal(0, 1.2, layout.blades), len(blades_s)))  # no two track alike
    blades = dsp.impulses(take, duration_s, blades_s, strengths)
    if not layout.tail_hz:  # the second rotor's blades pass between the first's
        blades += dsp.impulses(take, duration_s, blades_s + take.between(0.3, 0.45) / layout.beat_hz, 0.6 * strengths)
    thumps = dsp.level(dsp.lowpass(take, dsp.highpass(take, blades, 40), take.between(100, 220)))
    sweeps = dsp.level(dsp.lag(take, np.abs(blades), rise_s=0.002, fall_s=0.018))
    wash_hz, chopping = take.around(layout.wash_hz, 0.2), blend(edge_on, 0.4, 0.75)
    hiss_db = blend(edge_on, -3, -16) + take.between(-3, 3)
    wash = dsp.noise(
        take, duration_s, {70: -3, wash_hz: 0, 4 * wash_hz: hiss_db - 3, 5000: hiss_db - 17, 12_000: hiss_db - 29}
    )
    air = (
        take.between(0.4, 1.0) * thumps
        + slap * dsp.db(layout.slap_db + blend(edge_on, 2, 6)) * _blade_slap(take, blades)
        + wash * dsp.db(blend(edge_on, 4, -7)) * (1.1 - chopping + chopping * sweeps)
    )
    if layout.tail_hz:
        tail = dsp.pulses(take, duration_s, layout.tail_hz * pace, jitter=0.005)
        buzz = dsp.bandpass(take, tail, max(220, 1.2 * layout.tail_hz), q=0.7)
        air += dsp.level(buzz, take.between(-16, -4) - 9 * (layout.tail_hz > 300))
    return dsp.shape(air, spin**1.5) + _drive(take, layout, spin) * dsp.db(blend(edge_on, -6, -28))


def _drive(take: Take, layout: _Layout, spin: Audio) -> Audio:
    """An engine, and the gearbox that brings its speed down to the rotor's."""
    duration_s = take.duration_s
    mesh_hz = take.between(700, 1700) * (0.02 + spin)
    gearbox = dsp.band(take, duration_s, mesh_hz, q=70) + 0.5 * dsp.band(take, duration_s, 1.9 * mesh_hz, q=70)
    if layout.pistons:
        engine = 3 * dsp.engine(take, duration_s, 2650 * spin, load=0.7, exhaust_m=0.9, muffling=0.45)
    else:
        engine = whine(take, duration_s, take.between(4500, 9000) * (0.02 + spin) ** 0.5)
        engine += dsp.noise(take, duration_s, {300: -4, 1200: 0, 10_000: -14})
    return dsp.shape(take.between(0.3, 0.8) * engine + take.between(0.2, 0.7) * gearbox, np.sqrt(spin))


def _blade_slap(take: Take, blades: Audio) -> Audio:
    """Each blade cuts the vortex of the one before, more or less squarely as gusts move it. RMS 1."""
    duration_s = take.seconds(blades)
    gusts = dsp.swell(take, duration_s, rate_hz=1.2, depth_db=3)
    vortices = dsp.lag(take, np.abs(blades), rise_s=0.0003, fall_s=0.007) * dsp.white(take, duration_s)
    vortices = dsp.level(vortices) + 0.5 * dsp.level(blades)
    return dsp.level(dsp.lowpass(take, dsp.bandpass(take, vortices, take.between(250, 500), q=0.8), 1500) * gusts)


def _behind_roofs(take: Take, sound: Audio) -> Audio:
    """Out of sight, only its long waves bend over the roofs, and turbulence scatters down a little of the rest."""
    return dsp.lowpass(take, sound, take.between(150, 500), q=0.5) + dsp.db(_SCATTERED_DB) * sound


@recipe(
    "helicopter",
    "hover",
    verbs=["idle", "whir", "whirl", "spin", "chop", "thump", "roar", "hum", "rumble", "rotate", "land"],
    context=ALOFT,
    rhythm=Continuous(),
    distance_m=(15, 40),
    category="AEROHeli",
)
def hover(
    take: Take,
    *,
    size: Size = vary(0.1, 0.9),
    effort: Effort = vary(0.2, 0.8),
    rotors: Rotors = _ANY_LAYOUT,
    nearness: Nearness = vary(0.0, 1.0),
) -> Audio:
    """Rotors at a steady speed, right overhead or streets away, with a ground echo that shifts as it drifts."""
    away = 1 - nearness
    sound = _turning(take, rotors, ramp(take, 1, 1), size=size, slap=blend(effort, 0.15, 1.5), edge_on=away)
    if away > 0.5 and take.chance(0.35):
        sound = _behind_roofs(take, sound)
    drift_m_s = blend(away, 10, 120) / max(take.duration_s, 4)
    height_m, overhead_at = blend(away, 12, 700), take.choose(0, 1)
    return from_the_sky(
        take, sound, height_m=height_m, speed_m_s=drift_m_s, overhead_at=overhead_at, sky=LOW_IN_THE_SKY
    )


@recipe(
    "helicopter",
    "fly",
    verbs=[*FLYING, "speed"],
    context=ALOFT,
    rhythm=Continuous(),
    distance_m=(15, 30),
    category="AEROHeli",
)
def fly_over(
    take: Take,
    *,
    size: Size = vary(0.1, 0.9),
    speed: Speed = vary(0.3, 0.7),
    rotors: Rotors = _ANY_LAYOUT,
    nearness: Nearness = vary(0.1, 0.8),
) -> Audio:
    """It beats its way across the sky."""
    away = 1 - nearness
    sound = _turning(take, rotors, ramp(take, 1, 1), size=size, slap=blend(speed, 0.5, 1.5), edge_on=away)
    height_m, overhead_at = blend(away, 30, 250), take.between(0.35, 0.75)
    return from_the_sky(take, sound, height_m=height_m, speed_m_s=blend(speed, 20, 65), overhead_at=overhead_at)


@recipe(
    "helicopter",
    "start",
    verbs=[*STARTING, "take off", "lift off", "accelerate"],
    rhythm=Once(),
    distance_m=APRON_M,
    category="AEROHeli",
)
def spin_up(take: Take, *, size: Size = vary(0.1, 0.9), rotors: Rotors = _ANY_LAYOUT) -> Audio:
    """The engine climbs, and the blades go from single swishes to a beat."""
    sound = _turning(take, rotors, ramp(take, 0.3, 1), size=size, slap=0.4, edge_on=take.between(0.1, 0.5))
    return dsp.fade(take, sound, in_s=0.2)


@recipe(
    "helicopter", "switch off", verbs=STOPPING, rhythm=Once(under_way=True), distance_m=APRON_M, category="AEROHeli"
)
def spin_down(take: Take, *, size: Size = vary(0.1, 0.9), rotors: Rotors = _ANY_LAYOUT) -> Audio:
    """The engine sinks and the blades slow."""
    sound = _turning(take, rotors, ramp(take, 0.95, 0.2), size=size, slap=0.3, edge_on=take.between(0.1, 0.5))
    return dsp.fade(take, sound, in_s=0.1, out_s=0.4)
