"""Liquid poured into a vessel."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import SPEED_OF_SOUND_M_S, blend
from procsynth.library import Audio, Choice, Effort, Once, Take, recipe, vary

from ._water import rush

Stream = Annotated[str, Choice(("thin", "smooth", "splashy", "glugging"), "how it leaves the spout")]
Vessel = Annotated[str, Choice(("glass", "cup", "jug", "bucket"), "what is being filled")]
_VESSEL_HEIGHT_M = {"cup": 0.1, "glass": 0.14, "jug": 0.22, "bucket": 0.32}
_END_CORRECTION_M = 0.015  # the air just over its mouth swings with that inside
_WALL_HZ_M = 220.0  # the note of a vessel, times its height


@recipe(
    "water",
    "pour",
    verbs=["fill", "fill up", "spill", "decant", "refill", "dispense"],
    names=["pour", "fill with water", "fill up with water"],
    context={
        **{word: {"vessel": "jug"} for word in ("bottle", "pitcher", "kettle", "jar", "container", "teapot", "vase")},
        **{word: {"vessel": "cup"} for word in ("mug", "bowl")},
        **{word: {"vessel": "bucket"} for word in ("pot", "pail")},
        "drink": {},
    },
    rhythm=Once(),
    places=("studio", "room", "kitchen"),
    distance_m=(0.15, 0.35),
    category="WATRPour",
)
def pour(
    take: Take,
    *,
    vessel: Vessel = vary("glass", "glass", "cup", "cup", "cup", "jug"),
    effort: Effort = vary(0.3, 0.7),
    stream: Stream = vary("thin", "thin", "smooth", "smooth", "splashy", "glugging"),
) -> Audio:
    """A stream plunges into a vessel, whose air column rises in pitch as it fills."""
    height_m = _VESSEL_HEIGHT_M[vessel]
    length_s = min(take.duration_s, take.between(1.8, 4.5) * height_m / 0.12)
    flow = dsp.curve(take, length_s, [0, 1, take.between(0.5, 1), 0.7, 0.2, 0.01], at=[0, 0.02, 0.3, 0.75, 0.9, 1])
    flow *= dsp.swell(take, length_s, rate_hz=5, depth_db=3)
    glugs = dsp.silence(take, length_s)
    if stream == "glugging":
        glugs, slugs = _glugs(take, length_s)
        flow *= 0.25 + slugs
    filling = _in_vessel(take, _plunge(take, flow, effort, stream), height_m)
    return dsp.fade(take, dsp.level(filling) + dsp.level(glugs, take.between(-4, 2)), out_s=0.05)


def _glugs(take: Take, length_s: float) -> tuple[Audio, Audio]:
    """Air gulps back into the bottle, lower as it empties, and the water leaves in slugs between."""
    times_s = dsp.cycle_times(take, 0.88 * length_s, take.between(4.5, 7.5), jitter=0.08)
    rng, neck_hz = take.noise_rng(), take.between(220, 380) * (1 - 0.35 * times_s / length_s)
    gulps = dsp.grains(
        take, length_s, times_s, hz=neck_hz, t60_s=0.13, gain=rng.uniform(0.5, 1, len(times_s)), rise=0.5
    )
    gulps += 0.5 * dsp.grains(
        take, length_s, times_s + 0.03, hz=neck_hz * rng.uniform(2, 4, len(times_s)), t60_s=0.07, rise=0.4
    )
    slugs = dsp.lag(take, np.abs(dsp.impulses(take, length_s, times_s + 0.06)), rise_s=0.002, fall_s=0.06)
    return gulps, dsp.peak(dsp.lag(take, slugs, rise_s=0.015))


def _plunge(take: Take, flow: Audio, effort: float, stream: str) -> Audio:
    """The air that a stream drags under, and its slaps on the surface."""
    length_s, force = take.seconds(flow), np.sqrt(flow)
    # A thick stream drags down larger bubbles, and froth.
    thickness = take.between(*{"thin": (0, 0.3), "splashy": (0.6, 1)}.get(stream, (0.3, 0.7)))
    radius_mm, bubbles_hz = blend(thickness, 0.7, 1.8), blend(effort, 400, 1500) * blend(thickness, 0.4, 2)
    # The foam that builds up cushions the stream, so the bubbles shrink.
    shrinking_mm = radius_mm * np.array([1.3, 1, 0.85, 0.75])
    bubbles = dsp.bubble_cloud(take, length_s, bubbles_hz * flow, radius_mm=shrinking_mm, strength=force, rise=0.2)
    gulps = dsp.bubble_cloud(take, length_s, 25 * flow, radius_mm=3 * radius_mm, octaves=0.5, rise=0.6, ring=0.5)
    slaps = dsp.crackle(take, length_s, 400 * flow, hz=(300, 11_000), t60_s=0.003, strength=force, clumping=0.3)
    slaps_db, froth_db = take.between(-18, -1), blend(thickness, -30, -8)
    froth = rush(take, length_s, 1200, flutter_db=1.5) * flow
    return bubbles + dsp.level(gulps, -13) + dsp.level(slaps, slaps_db) + dsp.level(froth, froth_db)


def _in_vessel(take: Take, plunge: Audio, height_m: float) -> Audio:
    """Through an air column that shortens as it fills, and a wall whose note the water's weight lowers."""
    air_m = take.around(height_m) * np.array([1, 0.72, take.between(0.35, 0.55)])
    quarter_wave_hz = SPEED_OF_SOUND_M_S / (4 * (air_m + _END_CORRECTION_M))
    # A narrow neck keeps in all but the column's own notes. From a wide bowl the bubbles are heard as they are.
    narrowness = take.between(0, 1)
    parts = [dsp.level(dsp.lowpass(take, plunge, blend(narrowness, 9000, 3000), q=0.5), blend(narrowness, -3, -14))]
    for order, level_db in ((1, 0), (3, -6), (5, -13)):
        mode = dsp.bandpass(take, plunge, order * quarter_wave_hz, q=blend(narrowness, 5, 12))
        parts.append(dsp.level(mode, level_db + take.between(-3, 3)))
    wall_hz = take.around(_WALL_HZ_M / height_m, 0.25) * np.array([1, 0.97, 0.85])
    wall = dsp.bands(take, plunge, [wall_hz, take.between(2.2, 2.7) * wall_hz], q=40)
    table = dsp.bandpass(take, plunge, take.between(140, 320), q=3)
    return dsp.mix(*parts, dsp.level(wall, take.between(-16, -6)), dsp.level(table, take.between(-24, -8)))
