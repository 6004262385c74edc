"""What an engine drives, and the sound that this adds: tyres, tracks, a hull, a blade or a chain."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Choice, Take

from ._powertrain import Engine, clock, drift

PASSING = ["pass by", "go by", "go past", "drive by", "drive past", "roll by"]
# A vehicle sounds from its tyres up, so its echoes from the road cancel into no pattern: as if it lay flat on it.
ON_THE_ROAD_M = 0.0
_WHEELBASE_M, _FULL_PACE_M_S = 2.6, 22.0


def tyres(take: Take, duration_s: float, pace: Audio, *, tread_hz: float = 950.0, boom_db: float = -2.0) -> Audio:
    """Tread blocks slapping the road and pumping air, over the boom of the carcass."""
    peak_hz = take.around(tread_hz, 0.1)
    spectrum_db = {
        50: boom_db + 1,
        160: boom_db - 1,
        0.45 * peak_hz: boom_db / 2 - 4,
        peak_hz: 0,
        2 * peak_hz: -11,
        4500: -26,
        12_000: -41,
    }
    roar = dsp.noise(take, duration_s, spectrum_db) + 0.03 * dsp.crackle(take, duration_s, 40 * pace, hz=(1500, 9000))
    road = dsp.db(drift(take, duration_s, rate_hz=6, depth=0.7))
    return dsp.shape(dsp.lowpass(take, roar, 1500 + 14_000 * pace, q=0.5), pace**1.3 * road)


def spray(take: Take, duration_s: float) -> Audio:
    """The sizzle of water that tyres fling off a wet road. RMS 1."""
    sheet = dsp.noise(take, duration_s, {500: -8, 2000: -1, 4000: 0, 12_000: -10})
    return sheet * dsp.swell(take, duration_s, rate_hz=5, depth_db=1.5)


def road_surface(take: Take, duration_s: float, surface: str, pace: float) -> Audio:
    """What the road adds to the tyres' own roar: spray, the drumming of setts, or the crunch of loose stones."""
    if surface == "wet":
        return 0.5 * pace * spray(take, duration_s)
    if surface == "cobbled":
        setts = np.abs(dsp.pulses(take, duration_s, 110 * pace, jitter=0.12, shimmer_db=2))
        drumming = dsp.lag(take, setts, rise_s=0.001, fall_s=0.008) * dsp.band(take, duration_s, 350, q=0.5)
        return 1.5 * pace * dsp.level(drumming)
    if surface == "unpaved":
        return pace * dsp.crackle(take, duration_s, 2500 * pace, hz=(500, 7000), spread_db=7, clumping=0.3)
    return dsp.silence(take, duration_s)


def car_tyres(take: Take, duration_s: float, pace: Audio) -> Audio:
    """Tyres on a road that is smooth or coarse, each axle thumping over its seams and drain covers."""
    roar = tyres(take, duration_s, pace, tread_hz=take.between(750, 1150), boom_db=take.between(-13, -5))
    seams_s = dsp.random_times(take, duration_s, take.choose(0, 0.5, 1.2) * pace)
    axle_s = _WHEELBASE_M / (_FULL_PACE_M_S * max(float(pace.mean()), 0.2))
    thumps = dsp.impulses(take, duration_s, np.concatenate([seams_s, seams_s + axle_s]))
    thumps = dsp.peak(dsp.lag(take, np.abs(thumps), rise_s=0.002, fall_s=0.02))
    return roar * (1 + take.between(0.8, 2) * thumps)


def lorry_tyres(take: Take, duration_s: float, pace: Audio) -> Audio:
    """Big tyres, a whining axle and gearbox, and a body that rattles."""
    mesh_hz = take.between(700, 1600) * (0.1 + pace)
    axle = dsp.band(take, duration_s, mesh_hz, q=80) + 0.5 * dsp.band(take, duration_s, 1.47 * mesh_hz, q=80)
    panels = dsp.dense_modes(take, (150, 4000), t60_s=0.15, count=40)
    jolts = dsp.crackle(take, duration_s, 25 * pace, hz=(150, 3000), t60_s=0.03, spread_db=5, clumping=0.3)
    road = take.between(0.5, 0.9) * tyres(take, duration_s, pace, tread_hz=1050, boom_db=0)
    body = take.between(0.03, 0.12) * axle + take.between(0.01, 0.05) * dsp.colour(take, jolts, panels)
    return road + dsp.shape(body, pace)


def tracks(take: Take, duration_s: float, pace: Audio) -> Audio:
    """Steel links that slap round the sprocket of each side, and squeak on their dry pins."""
    links_hz = take.between(16, 26) * pace  # links 0.16 m long, at a crawl
    slaps = dsp.mix(*(dsp.pulses(take, duration_s, links_hz * side, jitter=0.06, shimmer_db=5) for side in (1, 1.06)))
    grinding = dsp.lag(take, np.abs(slaps), rise_s=0.001, fall_s=0.022) * dsp.white(take, duration_s)
    steel = dsp.dense_modes(take, (300, 6500), t60_s=0.14, count=40, slope_db_octave=-2)
    clanks = dsp.colour(take, dsp.bandpass(take, dsp.level(grinding) + 0.3 * dsp.level(slaps), 1000, q=0.9), steel)
    pins_s = dsp.random_times(take, duration_s, take.between(5, 14) * pace, clumping=0.5)
    rng = take.noise_rng()
    pitches_hz = rng.choice(rng.uniform(2200, 6500, 6), len(pins_s)) * rng.normal(1, 0.01, len(pins_s))
    squeaks = dsp.grains(take, duration_s, pins_s, hz=pitches_hz, t60_s=0.3, gain=rng.random(len(pins_s)), rise=0.03)
    ground = dsp.noise(take, duration_s, {45: 0, 120: -3, 400: -11, 1100: -10, 4000: -30})
    return dsp.shape(dsp.level(clanks, -4) + dsp.level(squeaks, -17) + 0.8 * ground, pace**0.7)


def wake(take: Take, duration_s: float, pace: Audio) -> Audio:
    """Water churned by the screw, and spray thrown each time the hull meets a wave."""
    waves = dsp.db(drift(take, duration_s, rate_hz=take.between(2, 4), depth=3))
    thrown = dsp.noise(take, duration_s, {100: 0, 600: -2, 2000: -10, 6000: -18, 13_000: -28})
    churn = dsp.bubbles(take, duration_s, 500, radius_mm=(1, 14), clumping=0.5)
    return dsp.shape(thrown, (0.1 + pace) * waves) + dsp.shape(churn, 0.8 * np.sqrt(pace))


def blade(take: Take, duration_s: float, turn_hz: Audio) -> Audio:
    """A two-ended blade that fans the air under a steel deck."""
    ends = dsp.tone(take, duration_s, 2 * turn_hz, harmonics_db=[0, -4, -8, -10, -15, -18])
    draught = dsp.noise(take, duration_s, {100: -2, 400: 0, 1500: -5, 4000: -12, 12_000: -24}) * (1 + 0.15 * ends)
    deck = dsp.dense_modes(take, (150, 4000), t60_s=0.06, count=24, slope_db_octave=-1)
    return dsp.shape(dsp.colour(take, draught + 0.6 * ends, deck, amount=0.5), (turn_hz / 55) ** 2)


def chain(take: Take, duration_s: float, turn_hz: Audio) -> Audio:
    """Links rattling over a seven-toothed sprocket, once the clutch has caught at about 4000 rpm."""
    slack = take.between(0.005, 0.04)  # a taut chain sings
    links = dsp.level(dsp.pulses(take, duration_s, 7 * turn_hz, jitter=slack, shimmer_db=4))
    bar = dsp.dense_modes(take, (800, 12_000), t60_s=0.03, count=20, slope_db_octave=0)
    scraping = dsp.bandpass(take, 0.6 * links + dsp.white(take, duration_s), take.between(2500, 6000), q=0.5)
    rattle = dsp.level(dsp.colour(take, scraping, bar, amount=0.5))
    return dsp.shape(rattle, np.clip((turn_hz - 65) / 120, 0, 1))


def alternator(take: Take, duration_s: float, turn_hz: Audio) -> Audio:
    """Windings that hum twice a turn, and their cooling fan."""
    hum = dsp.tone(take, duration_s, 2 * turn_hz, harmonics_db=[0, -8, -6, -14, -12, -18])
    return dsp.shape(hum + dsp.band(take, duration_s, 1200, q=0.5), turn_hz / max(float(turn_hz.max()), 1))


@dataclass(frozen=True)
class Gear:
    sound: Callable[[Take, float, Audio], Audio] | None
    level_db: float = 0.0  # against the engine, at full pace
    travels: bool = True  # its sound follows the pace over the ground, not the crankshaft
    gear_s: float = 0.0  # how long it pulls in one gear, if it has any
    loads: dsp.Span = (0.55, 0.55)  # that hold it at a crawl and flat out
    air_brakes: bool = False
    bonnet_hz: float = 0.0  # from the kerb, little of the engine is heard above this


GEARS = {
    "no load": Gear(None, gear_s=2.2),
    "car wheels": Gear(car_tyres, -3, gear_s=1.7, bonnet_hz=900),
    "racing wheels": Gear(tyres, -9, gear_s=1.1),
    "bike wheels": Gear(tyres, -14, gear_s=1.1),
    "belt drive": Gear(tyres, -13),
    "lorry wheels": Gear(lorry_tyres, -1, gear_s=2.2, air_brakes=True),
    "bus wheels": Gear(lorry_tyres, 6, gear_s=3.0, air_brakes=True),
    "farm wheels": Gear(tyres, -11),
    "caterpillar tracks": Gear(tracks, -1),
    "boat screw": Gear(wake, -5, loads=(0.5, 0.95)),
    "mower deck": Gear(blade, -5, travels=False),
    "saw chain": Gear(chain, -2, travels=False),
    "alternator": Gear(alternator, -9, travels=False),
}
Surface = Annotated[str, Choice(("dry", "wet", "cobbled", "unpaved"), "state of the road")]
GearKind = Annotated[str, Choice(tuple(GEARS), "what the engine drives")]


def working(
    machine: Engine,
    drives: str,
    duration_s: float,
    rpm: Audio,
    load: dsp.Curve,
    *,
    pace: dsp.Curve = 0.0,
    ignition: dsp.Curve = 1.0,
) -> Audio:
    """An engine together with what it drives. `pace` runs from 0, standing, to 1."""
    gear = GEARS[drives]
    sound = machine.run(duration_s, rpm, load, ignition=ignition)
    motion = pace * np.ones(len(clock(duration_s))) if gear.travels else rpm / 60
    if gear.sound and motion.any():
        if gear.bonnet_hz:
            sound = 0.3 * sound + 0.7 * dsp.lowpass(machine.take, sound, gear.bonnet_hz, q=0.5)
        sound += dsp.db(float(gear.level_db)) * gear.sound(machine.take, duration_s, motion)
    return sound
