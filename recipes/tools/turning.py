"""Ratchets, gears and screws."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Choice,
    Continuous,
    Effort,
    Material,
    SelfTimed,
    Size,
    Speed,
    Steady,
    Take,
    recipe,
    vary,
)

_TOOTH = dsp.Contact(0.00004, chatter_s=0.008, noise_db=6, sharp=True)
Drive = Annotated[str, Choice(("cranked", "pushed", "motorised"), "what turns them")]


def _radiated(take: Take, audio: Audio, length_m: float) -> Audio:
    """Air slips round a thing that is under half a wavelength long, so it sends out little bass."""
    return dsp.highpass(take, audio, 0.4 * dsp.SPEED_OF_SOUND_M_S / length_m)


@recipe(
    "ratchet",
    "turn",
    nouns={"socket wrench": {}, "ratchet wrench": {}, "pawl": {}, "winch": {"size": 0.9}, "handbrake": {}},
    verbs=["click", "ratchet", "crank", "tighten", "loosen", "wind", "pull", "reel", "reel in", "winch", "wind up"],
    names=["ratcheting", "cranking"],
    context=["bolt", "nut"],
    rhythm=SelfTimed(),
    places=("workshop", "garage", "room"),
    distance_m=(0.4, 1.5),
    category="MECHRtch",
)
def ratchet(take: Take, *, size: Size = vary(0.35, 0.8), speed: Speed = vary(0.35, 0.75)) -> Iterator[Beat]:
    """The pawl runs over the teeth on the back swing, and locks with a clack for the pull."""
    head_m = blend(size, 0.047, 0.17)
    head = dsp.body(take, "metal", "box", length_m=head_m, damping=blend(size, 1, 0.85), count=24)
    teeth, period_s = take.around(blend(size, 20, 10), 0.15), blend(speed, 1.35, 0.5)
    while True:
        cycle_s = take.around(period_s, 0.08)
        swing_s = cycle_s * take.between(0.5, 0.62)
        moving = dsp.stroke(take, swing_s, unsteadiness_db=0.5)
        clicks_s = dsp.cycle_times(take, swing_s, moving * (1.3 * teeth / swing_s), jitter=0.04)
        speeds = np.append(take.rng.uniform(0.6, 1, len(clicks_s)), take.between(0.3, 0.8))
        clicks = dsp.hit(take, head, speeds, by=_TOOTH, at_s=np.append(clicks_s, swing_s + take.between(0.03, 0.07)))
        clicks = dsp.level(_radiated(take, dsp.fit(take, clicks, swing_s + 0.2), head_m), 2)
        yield Beat(dsp.mix(clicks, 0.06 * dsp.scrape(take, swing_s, moving)), cycle_s)


@recipe(
    "gears",
    "turn",
    nouns=["gear", "cog", "cogs", "cogwheel", "gearwheel", "mechanism", "clockwork"],
    verbs=["grind", "mesh", "rotate", "spin", "whir", "click", "crank", "rattle"],
    rhythm=Continuous(),
    places=("workshop", "room", "studio"),
    distance_m=(0.3, 1.2),
    category="MECHGear",
)
def gears(
    take: Take,
    *,
    size: Size = vary(0.2, 0.7),
    speed: Speed = vary(0.2, 0.6),
    material: Material = "metal",
    drive: Drive = vary("cranked", "cranked", "pushed", "motorised"),
) -> Audio:
    """Three wheels mesh at their own rates, and each one's worn teeth come round again."""
    length_s, width_m = take.duration_s, blend(size, 0.13, 0.5)
    pace, mesh_hz = _pace(take, drive), blend(speed, 8, 24) * blend(size, 1.4, 0.7)
    frame = dsp.body(take, material, "box", length_m=1.5 * width_m, damping=1, count=24)
    bearings = dsp.colour(take, dsp.roll(take, length_s, 0.8 * pace, turn_hz=mesh_hz / 6, bumpiness=0.1), frame)
    parts, fainter_db = [dsp.level(bearings, take.between(-28, -18))], take.between(10, 20)
    for stage in range(3):
        # The hub and spokes are stiff and greased, so it is the rim near the mesh that rings.
        rim = dsp.body(take, material, "box", length_m=0.45 * width_m / 1.5**stage, damping=1, count=30)
        teeth_s = np.append(0, dsp.cycle_times(take, length_s, mesh_hz * pace, jitter=0.04))
        wear = np.resize(dsp.db(take.rng.normal(0, 2, take.integer(7, 17))), len(teeth_s))
        ticks = dsp.hit(take, rim, wear * (0.2 + dsp.value_at(pace, teeth_s, length_s)), by=_TOOTH, at_s=teeth_s)
        parts.append(dsp.level(dsp.fit(take, ticks, length_s), -fainter_db * stage))
        mesh_hz *= take.between(1.5, 2.3)
    return _radiated(take, dsp.mix(*parts), width_m)


def _pace(take: Take, drive: str) -> Audio:
    """The speed of the first wheel, about 1."""
    length_s = take.duration_s
    if drive == "pushed":  # it pushes the wheel round, and nearly stops it to take a new grip
        return 0.15 + 1.2 * np.abs(dsp.wobble(take, length_s, rate_hz=take.between(0.4, 0.8), unevenness=0.25))
    uneven = 0.08 if drive == "motorised" else take.between(0.25, 0.45)  # a crank is slow over the top
    turning = 1 + uneven * dsp.wobble(take, length_s, rate_hz=take.between(0.7, 1.6))
    return turning * dsp.swell(take, length_s, rate_hz=0.6, depth_db=5 * uneven)


@recipe(
    "screwdriver",
    "turn",
    verbs=["screw", "unscrew", "tighten", "loosen", "drive", "twist"],
    names=["screwing", "unscrewing"],
    context=["screw", "board"],
    rhythm=Steady(rate_hz=(1.1, 1.7), jitter=0.1),
    places=("workshop", "room"),
    distance_m=(0.3, 1),
    category="TOOLHand",
)
def screwdriver(take: Take, *, effort: Effort = vary(0.3, 0.8), material: Material = "wood") -> Iterator[Audio]:
    """The thread creaks in at each twist of the wrist, and the tip ticks in its slot as the hand resets."""
    work = dsp.body(take, material, "plate", length_m=take.between(0.3, 0.6), damping=1, count=30)
    shank = dsp.body(take, "metal", "bar", length_m=0.1, thickness_m=0.0045, damping=1, count=9)
    while True:
        twist_s = take.between(0.2, 0.55)
        moving = dsp.stroke(take, twist_s, unsteadiness_db=0.5)
        slips_hz = take.around(blend(effort, 25, 120), 0.25) * moving
        thread = dsp.stick_slip(take, twist_s, slips_hz, pressure=moving, irregularity=0.2)
        twist = dsp.colour(take, thread + 0.5 * dsp.scrape(take, twist_s, moving), work, amount=0.35)
        twist = _radiated(take, twist, 0.2)
        tick = dsp.hit(take, shank.scaled(pitch=take.around(1, 0.06)), blend(take.between(0, 1), 0.04, 0.5), by="catch")
        yield dsp.join(
            dsp.peak(dsp.fade(take, twist), take.between(-7, 0)), dsp.silence(take, take.between(0.04, 0.15)), tick
        )
