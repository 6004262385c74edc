"""Jars, eggs, whisks, graters and mills."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import (
    Audio,
    Beat,
    Continuous,
    Material,
    Once,
    SelfTimed,
    Size,
    Spaced,
    Speed,
    Take,
    recipe,
    vary,
)

from ._handling import CLONK, SNAP

_KITCHEN = ("kitchen", "room")


@recipe(
    "jar",
    "open",
    nouns=["jar lid", "screw cap", "screw top"],
    verbs=["unscrew", "screw", "screw on", "twist", "twist off", "close"],
    context=["lid", "cap"],
    rhythm=Once(),
    places=_KITCHEN,
    distance_m=(0.2, 0.8),
    category="FOODGware",
)
def unscrew(
    take: Take, *, material: Material = "glass", size: Size = vary(0.28, 0.4), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """The lid grates round its thread in a few twists, and clinks as it leaves the rim."""
    jar = dsp.body(take, material, "shell", length_m=blend(size, 0.02, 1.6), damping=0.85, count=12)
    lid = dsp.body(
        take, "metal", "plate", length_m=take.between(0.06, 0.08), thickness_m=0.0004, damping=0.95, count=20
    )
    parts, now_s = [], 0.0
    for _ in range(take.integer(2, 4)):
        twist_s = min(take.around(blend(speed, 0.45, 0.18), 0.2), 0.15 * take.duration_s)
        thread = dsp.scrape(take, twist_s, dsp.stroke(take, twist_s, unsteadiness_db=2), grit=0.7, top_hz=6000)
        grating = dsp.peak(dsp.colour(take, thread, jar + lid, amount=0.8), take.between(-10, -4))
        parts.append(dsp.after(take, now_s, dsp.mix(grating, dsp.hit(take, lid, take.between(0.1, 0.5), by=SNAP))))
        now_s += take.between(1.2, 1.6) * twist_s
    return dsp.mix(*parts, dsp.hit(take, jar + lid, [1, 0.4], by=SNAP, at_s=[now_s, now_s + 0.04]))


@recipe(
    "egg",
    "crack",
    nouns=["eggshell"],
    verbs=["break", "crack open"],
    context=["bowl", "shell"],
    rhythm=Once(),
    places=_KITCHEN,
    distance_m=(0.2, 0.7),
    category="FOODIngr",
)
def crack_egg(take: Take) -> Audio:
    """It is tapped on a rim until the shell caves in, the halves are pulled apart, and the yolk drops."""
    bowl = dsp.body(take, "ceramic", "shell", length_m=take.between(0.13, 0.2), damping=0.85, count=12)
    shell, pace = dsp.cavity(take.between(1500, 2400), q=2), min(1.0, take.duration_s / 2.5)
    taps_s = pace * take.between(0.2, 0.3) * np.arange(take.integer(1, 3))
    taps = dsp.hit(
        take, shell + bowl.scaled(gain_db=-16), np.linspace(1, 0.6, len(taps_s))[::-1], by=CLONK, at_s=taps_s
    )
    caving = dsp.crackle(take, 0.09, [1500, 200], hz=(1200, 9000), strength=[1, 0.2])
    parting = dsp.crackle(take, 0.35, [40, 200, 0], hz=(1500, 9000), t60_s=0.003, clumping=0.7)
    yolk = dsp.mix(
        dsp.burst(take, 0.08, (150, 900), attack_s=0.005),
        dsp.peak(dsp.bubble_cloud(take, 0.2, [400, 0], radius_mm=2.5, ring=0.15)),
    )
    parts = [(0.0, dsp.peak(caving, -3)), (0.4 * pace, dsp.peak(parting, -9)), (0.85 * pace, dsp.peak(yolk, -18))]
    return dsp.mix(taps, *(dsp.after(take, taps_s[-1] + at_s, part) for at_s, part in parts))


@recipe(
    "whisk",
    "beat",
    nouns=["egg beater"],
    verbs=["whisk", "whip", "mix", "stir"],
    names=["whisk"],
    context=["egg", "bowl", "cream", "batter"],
    rhythm=Continuous(),
    places=_KITCHEN,
    distance_m=(0.3, 1),
    category="FOODCook",
)
def whisk(
    take: Take, *, material: Material = vary("metal", "glass", "ceramic"), speed: Speed = vary(0.3, 0.8)
) -> Audio:
    """Wires rake the side of a bowl at each turn of the wrist, and slap through the liquid."""
    length_s = take.duration_s
    bowl = dsp.body(take, material, "shell", length_m=take.between(0.18, 0.26), damping=0.85, count=24)
    wrist = dsp.swell(take, length_s, rate_hz=1.2, depth_db=1)  # it tires and rallies
    turns_s = dsp.cycle_times(take, length_s, blend(speed, 3.5, 7) * wrist, jitter=0.07)
    rng = take.noise_rng()
    wires_s = (turns_s[:, None] + rng.gamma(2, 0.012, (len(turns_s), 5))).ravel()
    speeds = 0.4 * db(rng.normal(0, 5, len(wires_s))) * dsp.value_at(wrist**4, wires_s, length_s)
    raking = dsp.fit(take, dsp.hit(take, bowl.scaled(ring=0.6), speeds, by="catch", at_s=wires_s), length_s)
    slaps = dsp.lag(take, np.abs(dsp.impulses(take, length_s, turns_s, 1.0)), rise_s=0.0001, fall_s=0.07)
    slaps = dsp.peak(dsp.lag(take, slaps, rise_s=0.015))
    liquid = dsp.bubble_cloud(take, length_s, 900, radius_mm=take.between(1.2, 2.5), ring=0.3) * slaps
    return dsp.level(raking) + dsp.level(liquid, take.between(-6, 3))


@recipe(
    "grater",
    "grate",
    nouns=["cheese grater", "cheese", "peeler", "zester"],
    verbs=["shred", "peel", "zest"],
    context=["carrot", "lemon", "potato"],
    rhythm=SelfTimed(),
    places=_KITCHEN,
    distance_m=(0.3, 1),
    category="FOODCook",
)
def grate(take: Take, *, speed: Speed = vary(0.3, 0.8)) -> Iterator[Beat]:
    """Food rasps down rows of teeth in a tin box, and slides lightly back."""
    tin = dsp.body(take, "metal", "box", length_m=take.between(0.15, 0.22), thickness_m=0.0012, damping=0.85, count=48)
    while True:
        for push in (take.between(0.7, 1), take.between(0.12, 0.3)):
            length_s = take.around(blend(speed, 0.3, 0.13), 0.1)
            moving = dsp.stroke(take, length_s)
            rows = 1 + 0.7 * dsp.tone(take, length_s, 20 * moving / length_s)
            rasp = dsp.highpass(take, dsp.scrape(take, length_s, moving, grit=0.5) * rows, 600)
            yield Beat(push * dsp.fade(take, dsp.colour(take, rasp, tin, amount=0.5)), 0.98 * length_s)


@recipe(
    "pepper mill",
    "grind",
    nouns=["pepper grinder", "salt grinder", "salt mill", "hand mill"],
    verbs=["twist", "turn", "crunch"],
    context=["pepper", "salt"],
    rhythm=Spaced(gap_s=(0.05, 0.25)),
    places=_KITCHEN,
    distance_m=(0.2, 0.7),
    category="FOODKware",
)
def grind_pepper(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """One twist: corns crack between the burrs, inside a wooden barrel."""
    barrel = dsp.body(take, "wood", "tube", length_m=take.between(0.15, 0.25), thickness_m=0.03, damping=0.9, count=24)
    while True:
        twist_s = take.around(blend(speed, 0.45, 0.18), 0.15)
        wrist = dsp.stroke(take, twist_s, sharpness=0.6)
        corns = dsp.crackle(take, twist_s, 260 * wrist, hz=(400, 8000), t60_s=0.005, spread_db=7, clumping=0.3)
        burrs = 0.4 * dsp.scrape(take, twist_s, wrist, grit=0.7)
        yield dsp.fade(take, dsp.colour(take, corns * wrist + burrs, barrel, amount=0.45)) * db(take.between(-4, 0))
