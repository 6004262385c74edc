"""Toilets, by how they are flushed."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Once, Take, recipe, vary

from ._water import gulps, rush, spatter

Mechanism = Annotated[
    str,
    Choice(("siphon", "washdown", "high tank", "mains", "vacuum", "pressure assisted", "economy"), "how it flushes"),
]
_VALVE_OPENING = (0, 0.7, 1, 1)  # as its float sinks


@recipe(
    "toilet",
    "flush",
    verbs=["refill"],
    nouns={
        **{noun: {} for noun in ("lavatory", "loo", "commode")},
        **{noun: {"mechanism": "mains"} for noun in ("urinal", "public toilet")},
        **{noun: {"mechanism": "vacuum"} for noun in ("airplane toilet", "train toilet")},
    },
    names=["flush"],
    context={
        **{word: {} for word in ("water", "handle", "bowl", "cistern", "tank", "liquid")},
        "chain": {"mechanism": "high tank"},
    },
    rhythm=Once(),
    places=("bathroom", "bathroom", "bathroom", "room"),
    distance_m=(0.15, 1.2),
    category="WATRPlmb",
)
def flush(
    take: Take,
    *,
    effort: Effort = vary(0.25, 0.9),
    mechanism: Mechanism = vary("siphon", "siphon", "washdown", "high tank", "mains", "pressure assisted", "economy"),
) -> Audio:
    """The lever clunks, water sweeps round the bowl, the trap gulps, and the valve hisses on."""
    flows = {"siphon": _siphon, "washdown": _washdown, "high tank": _high_tank, "mains": _mains, "vacuum": _vacuum}
    flows |= {"pressure assisted": _pressure_assisted, "economy": _economy}
    length_s = min(take.duration_s, take.between(7, 9) if mechanism in ("siphon", "high tank") else take.between(4, 6))
    water = flows[mechanism](take, length_s, effort)
    bowl = dsp.dense_modes(take, (480, 5000), t60_s=take.between(0.03, 0.08), count=30, slope_db_octave=-1)
    whole = dsp.level(dsp.colour(take, water, bowl, amount=take.between(0.2, 0.5)))
    # The air in the bowl has one strong low resonance, which the water keeps sounding.
    hollow = dsp.bandpass(take, water, take.between(220, 330), q=take.between(5, 10))
    whole += dsp.level(hollow, take.between(-14, 0))
    # The falling water shakes the pan, and through it the floor and the soil pipe.
    shaking = dsp.lag(take, np.abs(whole), rise_s=0.02, fall_s=0.08)
    whole += dsp.level(dsp.noise(take, length_s, {40: -4, 130: 0, 300: -14}) * shaking, take.between(-32, -14))
    if mechanism not in ("mains", "vacuum"):
        whole += dsp.level(_refilling(take, length_s), take.between(-27, -9))
    return dsp.mix(dsp.fade(take, whole, out_s=0.06 * length_s), _lever(take))


def _lever(take: Take) -> Audio:
    """It clunks against its stop, and its linkage rattles as it springs back."""
    cistern = dsp.body(take, take.choose("ceramic", "plastic"), "box", length_m=0.4, thickness_m=0.007, damping=1)
    linkage = dsp.body(take, take.choose("metal", "plastic"), "bar", length_m=0.15, damping=1)
    speed_m_s = take.between(1, 4)
    back = dsp.hit(take, cistern + linkage, speed_m_s * take.between(0.5, 1.5), by="catch")
    pressed = dsp.mix(dsp.hit(take, cistern, speed_m_s, by="mallet"), dsp.after(take, take.between(0.3, 0.9), back))
    return dsp.fit(take, pressed, min(take.seconds(pressed), take.duration_s))


def _round_the_bowl(take: Take, surge: Audio, *, rush_hz: float, radius_mm: float, bubbles_db: float) -> Audio:
    """Water from under the rim, whose flow follows the surge. RMS 1."""
    length_s = take.seconds(surge)
    surge = surge * dsp.swell(take, length_s, rate_hz=4, depth_db=take.between(0.5, 3))
    rim = rush(take, length_s, take.around(rush_hz, 0.25), flutter_db=1.5) * surge
    swirl = dsp.bubble_cloud(
        take, length_s, 1100 * surge, radius_mm=take.around(radius_mm, 0.25), octaves=1.2, strength=surge
    )
    slaps = spatter(take, length_s, 500 * surge, strength=surge, clumping=0.4)
    jets = dsp.noise(take, length_s, {1500: -6, take.between(3000, 7000): 0, 15_000: -7}) * surge**1.5
    water = dsp.level(rim) + dsp.level(swirl, bubbles_db + take.between(-3, 6))
    return dsp.level(water + dsp.level(slaps, take.between(-14, -1)) + dsp.level(jets, take.between(-19, -2)))


def _gulping(take: Take, length_s: float, strengths: list[float], at: list[float]) -> Audio:
    """Air that forces its way through the trap. RMS 1."""
    slugs = gulps(take, length_s, period_s=take.between(0.1, 0.2), radius_mm=take.between(7, 12))
    return dsp.level(slugs * dsp.curve(take, length_s, strengths, at=at))


def _siphon(take: Take, length_s: float, effort: float) -> Audio:
    """The bowl fills and swirls until the siphon pulls it down, and gulps as that breaks."""
    pulls_at = take.between(0.55, 0.8) if length_s < 6 else take.between(0.45, 0.55)
    rim_at = take.between(0.06, 0.2)  # the water first drives the air out of the rim
    surge = dsp.curve(take, length_s, [0, 0.12, 1, 0.75, 0.3, 0.12], at=[0, rim_at, rim_at + 0.04, pulls_at, 0.9, 1])
    air = _gulping(
        take, length_s, [0, 2.5, 0.15, 0.15, 1.5, 0.1], [0, 0.02, rim_at + 0.05, pulls_at - 0.1, pulls_at, 1]
    )
    return _round_the_bowl(take, surge, rush_hz=blend(effort, 900, 2000), radius_mm=1.6, bubbles_db=5) + 0.35 * air


def _washdown(take: Take, length_s: float, effort: float) -> Audio:
    """The whole tank drops into the bowl at once, and leaves a trickle."""
    empty_at = take.between(0.35, 0.6)
    surge = dsp.curve(take, length_s, [0, 1, 0.8, 0.12, 0.04], at=[0, 0.05, empty_at, empty_at + 0.15, 1])
    air = _gulping(take, length_s, [0, 0.3, 1, 0.1, 0], [0, empty_at - 0.1, empty_at + 0.05, empty_at + 0.25, 1])
    trickle = dsp.shape(dsp.bubble_cloud(take, length_s, 150, radius_mm=1.6), [0, 0.2, 0.2, 0.1])
    water = _round_the_bowl(take, surge, rush_hz=blend(effort, 550, 1300), radius_mm=2.2, bubbles_db=4)
    return water + 0.25 * air + trickle


def _economy(take: Take, length_s: float, effort: float) -> Audio:
    """A few litres land in the trap with a plunge, and the bowl is soon left rocking and dribbling."""
    empty_at = take.between(0.25, 0.4)
    surge = dsp.curve(take, length_s, [0, 1, 0.6, 0.06, 0.015], at=[0, 0.06, empty_at, empty_at + 0.15, 1])
    air = _gulping(take, length_s, [0, 1, 0.15, 0.3, 0.02, 0], [0, 0.05, 0.2, empty_at + 0.1, empty_at + 0.3, 1])
    dribble = dsp.shape(dsp.bubble_cloud(take, length_s, 80, radius_mm=1.5), [0, 0.15, 0.15, 0.06])
    water = _round_the_bowl(take, surge, rush_hz=blend(effort, 500, 1100), radius_mm=2.5, bubbles_db=2)
    return water + take.between(0.5, 1.5) * air + dribble


def _pressure_assisted(take: Take, length_s: float, effort: float) -> Audio:
    """Air that the mains squeezed into a tank fires the water out, and then follows it, spitting."""
    spent_at = take.between(0.3, 0.5)
    surge = dsp.curve(take, length_s, [0, 0.05, 1, 0.45, 0.12, 0.05], at=[0, 0.05, 0.07, spent_at, 0.8, 1])
    spits = dsp.surges(take, length_s, take.between(0.2, 0.4), rise_s=0.03, fall_s=0.1)
    spits *= dsp.curve(take, length_s, [0, 0, 0.6, 0], at=[0, 0.7 * spent_at, spent_at, 1])
    air = _gulping(take, length_s, [0, 1, 0.2, 0.5, 0], [0, 0.07, 0.2, spent_at, 1])
    water = _round_the_bowl(take, surge + spits, rush_hz=blend(effort, 2000, 4000), radius_mm=1.5, bubbles_db=-1)
    return water + 0.3 * air


def _high_tank(take: Take, length_s: float, effort: float) -> Audio:
    """Water gurgles down a long pipe, and arrives with a crash."""
    lands_at = take.between(0.1, 0.2)
    surge = dsp.curve(take, length_s, [0, 0.04, 1, 0.85, 0.1], at=[0, lands_at, lands_at + 0.04, 0.75, 1])
    air = _gulping(take, length_s, [0, 1, 0.1, 0.1, 0.8, 0], [0, 0.5 * lands_at, 2 * lands_at, 0.75, 0.85, 1])
    downpipe = dsp.pipe(take, air, delay_s=2 * take.between(1.3, 1.9) / dsp.SPEED_OF_SOUND_M_S, feedback=0.6)
    water = _round_the_bowl(take, surge, rush_hz=blend(effort, 800, 1600), radius_mm=2, bubbles_db=4)
    return water + dsp.level(downpipe, -7)


def _mains(take: Take, length_s: float, effort: float) -> Audio:
    """A valve lets the mains in at full pressure, whistles as it closes, and shuts off short."""
    shuts_at = take.between(0.6, 0.8)
    surge = dsp.curve(take, length_s, [0, 1, 0.9, 0.7, 0.08, 0.03], at=[0, 0.03, 0.3, shuts_at, shuts_at + 0.05, 1])
    valve = dsp.band(take, length_s, [take.between(1500, 2500), take.between(3000, 4500)], q=14) * surge
    air = _gulping(take, length_s, [0, 0.4, 0.2, 1, 0], [0, 0.1, shuts_at, shuts_at + 0.05, 1])
    water = _round_the_bowl(take, surge, rush_hz=blend(effort, 1800, 3200), radius_mm=1.5, bubbles_db=1)
    return water + dsp.level(valve, -13) + 0.25 * air


def _vacuum(take: Take, length_s: float, effort: float) -> Audio:
    """A short rinse, then a valve opens on the vacuum and air roars down the pipe."""
    rinse = dsp.curve(take, length_s, [0, 1, 0.8, 0.1, 0.02], at=[0, 0.03, 0.2, 0.3, 1])
    sucking = dsp.curve(take, length_s, [0, 0, 1, 0.7, 0.03, 0], at=[0, 0.2, 0.23, 0.6, 0.66, 1])
    roar = dsp.pipe(take, rush(take, length_s, blend(effort, 700, 1400)) * sucking, delay_s=0.003, feedback=-0.5)
    return dsp.level(roar) + 0.25 * _round_the_bowl(take, rinse, rush_hz=3000, radius_mm=1.2, bubbles_db=-4)


def _refilling(take: Take, length_s: float) -> Audio:
    """The float valve, which in some cisterns sings."""
    hiss = dsp.band(take, length_s, take.between(2500, 6500), q=take.between(1, 3))
    return dsp.shape(hiss, _VALVE_OPENING)
