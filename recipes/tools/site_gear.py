"""Blowtorch, hand pump, cement mixer and tape measure."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Continuous, Effort, Once, SelfTimed, Size, Speed, Take, recipe, vary


@recipe(
    "blowtorch",
    "burn",
    nouns={
        **{name: {} for name in ("blow torch", "blowlamp", "gas torch", "propane torch", "cutting torch")},
        **{name: {"size": 0.7} for name in ("burner", "gas burner")},
        **{name: {"size": 1.0} for name in ("flamethrower", "balloon burner", "hot air balloon")},
    },
    verbs=["hiss", "roar", "fire", "light", "ignite", "heat"],
    context=["gas", "flame", "burner"],
    rhythm=Continuous(),
    places=("workshop", "garage", "yard"),
    distance_m=(0.7, 3),
)
def burn(take: Take, *, size: Size = vary(0.15, 0.5), effort: Effort = vary(0.4, 0.9)) -> Audio:
    """Gas hisses from a jet, catches with a thud, and roars in the burner's tube."""
    length_s, roar_hz = take.duration_s, take.around(blend(size, 1100, 160), 0.15)
    lit_s = take.between(0.03, 0.12) * min(length_s, 4)
    jet = dsp.noise(take, length_s, {800: -22, blend(size, 8000, 3500): 0, 14_000: -5})
    flame = dsp.noise(take, length_s, {0.1 * roar_hz: -8, roar_hz: 0, 8 * roar_hz: -20})
    flame = dsp.pipe(take, flame, delay_s=blend(size, 0.0005, 0.002), feedback=-0.35)[: len(jet)]
    flame *= dsp.swell(take, length_s, rate_hz=30, depth_db=blend(size, 0.8, 2.5))
    flame *= np.clip((dsp.time(take, length_s) - lit_s) / 0.03, 0, 1)
    catching = dsp.scatter(take, length_s, [(lit_s, 6 * dsp.burst(take, 0.2, (60, roar_hz), attack_s=0.008))])
    return dsp.fade(take, jet + dsp.level(flame, blend(effort, -4, 2) + blend(size, 0, 8)) + catching, in_s=0.02)


@recipe(
    "hand pump",
    "pump",
    nouns=["bicycle pump", "bike pump", "foot pump", "tire pump"],
    verbs=["inflate", "pump up", "hiss"],
    context=["tire", "air", "ball", "mattress"],
    rhythm=SelfTimed(),
    places=("garage", "yard"),
    distance_m=(0.6, 2),
)
def pump(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)) -> Iterator[Beat]:
    """Air hisses through the valve once the piston has beaten the tyre's pressure, and is sucked in on the way up."""
    valve_hz, barrel_s = take.between(2500, 4500), 2 * blend(size, 0.25, 0.6) / dsp.SPEED_OF_SOUND_M_S
    stop = dsp.body(take, "plastic", "box", length_m=0.14, damping=0.9, count=16)
    while True:
        half_s = take.around(blend(speed, 0.6, 0.28), 0.08)
        through = dsp.band(take, half_s, [0.8 * valve_hz, valve_hz, 1.1 * valve_hz], q=2.5)
        down = dsp.shape(through, [0, 0.05, 0.7, 1, 0]) + 0.15 * dsp.scrape(take, half_s, dsp.stroke(take, half_s))
        intake = dsp.band(take, half_s, 1200, q=0.6) * dsp.stroke(take, half_s)
        up = dsp.level(dsp.pipe(take, intake, delay_s=[0.15 * barrel_s, barrel_s], feedback=-0.5), -10)
        bottom = dsp.after(take, half_s, dsp.mix(dsp.hit(take, stop, 2, by="fingertip"), dsp.fade(take, up)))
        yield Beat(dsp.mix(dsp.fade(take, down), bottom), 2.1 * half_s)


@recipe(
    "cement mixer",
    "turn",
    nouns=["concrete mixer"],
    verbs=["mix", "churn", "rumble", "rattle", "tumble"],
    context=["cement", "concrete", "gravel", "mortar"],
    rhythm=Continuous(),
    places=("yard", "street"),
    distance_m=(2, 6),
)
def mix(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """A pinion rattles round the drum's cast teeth, and each paddle tips its load of wet gravel."""
    length_s, turn_hz = take.duration_s, take.around(blend(size, 0.5, 0.33))
    tipping = 0.5 + 0.5 * dsp.wobble(take, length_s, rate_hz=2 * turn_hz, unevenness=0.04)
    motor = dsp.motor(take, length_s, 1420 * (1 - 0.02 * tipping), whine_db=-8, brushes_db=-30, casing_hz=600)
    drum = dsp.dense_modes(take, (blend(size, 160, 80), 4000), t60_s=0.15, count=40, slope_db_octave=-1)
    teeth = dsp.level(dsp.pulses(take, length_s, 140 * turn_hz * (1 - 0.02 * tipping), jitter=0.03, shimmer_db=3))
    stones = dsp.crackle(take, length_s, 100 + 1500 * tipping**2, hz=(400, 5000), t60_s=0.008, spread_db=6)
    load = dsp.colour(take, 0.6 * teeth + stones * (0.2 + tipping), drum, amount=0.7)
    return dsp.level(load) + 0.5 * motor


@recipe(
    "tape measure",
    "retract",
    nouns=["measuring tape"],
    verbs=["pull", "pull out", "snap", "snap back", "wind", "recoil", "extend"],
    rhythm=Once(),
    places=("workshop", "room"),
    distance_m=(0.4, 1.2),
)
def retract(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """A steel blade is drawn out, then races back into its case until the hook slaps home."""
    scale = min(take.duration_s / 2.5, 1)
    out_s, back_s = scale * take.between(0.6, 0.9), scale * blend(size, 0.4, 0.8)
    case = dsp.body(take, "plastic", "box", length_m=0.05, damping=0.7, count=24)

    def running(length_s: float, speed: Audio) -> Audio:
        reel = dsp.roll(take, length_s, speed, turn_hz=25, bumpiness=0.8)
        blade = dsp.scrape(take, length_s, speed, grit=0.3, top_hz=10_000)
        return dsp.fade(take, dsp.level(dsp.colour(take, blade + 0.7 * reel, case, amount=0.6)))

    back = running(back_s, dsp.curve(take, back_s, [0.1, 0.7, 1]))
    hook = dsp.hit(take, case, 12)
    pause = dsp.silence(take, scale * take.between(0.2, 0.6))
    return dsp.join(0.5 * running(out_s, 0.6 * dsp.stroke(take, out_s, unsteadiness_db=0.5)), pause, back, hook)
