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
_NARROWNESS = {"cup": (0, 0.8), "glass": (0.5, 1), "jug": (0.3, 1), "bucket": (0, 0.5)}
_THICKNESS = {"thin": (0.1, 0.5), "smooth": (0.1, 0.5), "splashy": (0.4, 0.8), "glugging": (0.3, 0.7)}
# A thread that has broken into drops traps its bubbles one by one, and an unbroken jet drags down a plume.
_BUBBLES_HZ = {"thin": 500, "smooth": 1600, "splashy": 1600, "glugging": 600}
_END_CORRECTION_M = 0.015  # the air just over its mouth swings with that inside
_FOAMS_FROM_HZ = 1000
_WALL_HZ_M = 220.0  # the note of a vessel, times its height
_POURING_AT = (0, 0.02, 0.3, 0.75, 0.9, 1)  # it starts at once, wavers, and thins as the hand tips back
_SETTLES_IN_S = 1.2


@recipe(
    "water",
    "pour",
    verbs=["fill", "fill up", "spill", "decant", "refill", "dispense"],
    names=["pour", "fill with water", "fill up with water"],
    context={
        **{word: {"vessel": "jug"} for word in ("bottle", "pitcher", "kettle", "jar", "container", "teapot", "vase")},
        **{word: {"vessel": "cup"} for word in ("mug", "bowl")},
        **{word: {"vessel": "bucket"} for word in ("pot", "pail")},
        **{f"{out} {the}bottle": {"stream": "glugging"} for out in ("from", "out of") for the in ("", "a ", "the ")},
        "drink": {},
    },
    rhythm=Once(),
    places=("studio", "room", "kitchen"),
    distance_m=(0.08, 0.18),
    category="WATRPour",
)
def pour(
    take: Take,
    *,
    vessel: Vessel = vary("glass", "glass", "cup", "cup", "cup", "jug"),
    effort: Effort = vary(0.3, 0.7),
    stream: Stream = vary("thin", "smooth", "smooth", "smooth", "splashy", "splashy", "glugging"),
) -> Audio:
    """A stream plunges into a vessel, whose air column rises in pitch as it fills."""
    height_m = _VESSEL_HEIGHT_M[vessel]
    length_s = min(take.duration_s, take.between(3, 6) * height_m / 0.12)
    flow = dsp.curve(take, length_s, [0, 1, take.between(0.4, 1), take.between(0.4, 1), 0.15, 0.02], at=_POURING_AT)
    flow *= dsp.swell(take, length_s, rate_hz=5, depth_db=take.between(1, 3.5))
    glugs = dsp.silence(take, length_s)
    if stream == "glugging":
        glugs, slugs = _glugs(take, length_s)
        flow *= 0.3 + slugs
    plunge = _plunge(take, flow, effort, stream)
    filling = dsp.level(_in_vessel(take, plunge, vessel, stream)) + dsp.level(glugs, take.between(-14, -4))
    filling += dsp.level(_on_the_bottom(take, flow), take.between(-16, -7))
    settling_s = min(take.duration_s, length_s + _SETTLES_IN_S)
    fizz = dsp.level(_fizz(take, settling_s, length_s), take.between(-26, -12))
    return dsp.mix(dsp.fade(take, filling, out_s=0.05), dsp.fade(take, fizz, out_s=0.1 * settling_s))


def _on_the_bottom(take: Take, flow: Audio) -> Audio:
    """The stream spatters on the bare bottom, and less once there is water to take it."""
    length_s = take.seconds(flow)
    bare = flow * dsp.curve(take, length_s, [1, 0.4, 0.2], at=[0, take.between(0.1, 0.3), 1])
    return dsp.crackle(take, length_s, 400 * flow, hz=(2500, 14_000), t60_s=0.003, strength=bare, clumping=0.3)


def _fizz(take: Take, duration_s: float, poured_s: float) -> Audio:
    """Bubbles come up and burst, and go on doing so after the stream has stopped."""
    rising = dsp.curve(take, duration_s, [0, 1, 0.02], at=[0, 0.8 * poured_s / duration_s, 1])
    return dsp.bubble_cloud(take, duration_s, 200 * rising**2, radius_mm=0.6, octaves=0.8, strength=rising, rise=0.2)


def _glugs(take: Take, length_s: float) -> tuple[Audio, Audio]:
    """Air gulps back into the bottle, lower as it empties, and the water leaves in slugs between."""
    times_s = dsp.cycle_times(take, 0.88 * length_s, [take.between(4, 6), take.between(5, 8)], jitter=0.18)
    rng, neck_hz = take.noise_rng(), take.between(280, 480) * (1 - 0.35 * times_s / length_s)
    neck_hz *= rng.lognormal(0, 0.12, len(times_s))
    gulps = dsp.grains(take, length_s, times_s, hz=neck_hz, t60_s=0.1, gain=rng.uniform(0.2, 1, len(times_s)), rise=0.5)
    gulps += 0.5 * dsp.grains(
        take, length_s, times_s + 0.03, hz=neck_hz * rng.uniform(2, 4, len(times_s)), t60_s=0.07, rise=0.4
    )
    slugs = dsp.lag(take, np.abs(dsp.impulses(take, length_s, times_s + 0.06)), rise_s=0.002, fall_s=0.06)
    return gulps, dsp.peak(dsp.lag(take, slugs, rise_s=0.015))


def _plunge(take: Take, flow: Audio, effort: float, stream: str) -> Audio:
    """The air that a stream drags under, and its slaps on the surface."""
    length_s, force = take.seconds(flow), np.sqrt(flow)
    # A thick stream drags down larger bubbles, and froth.
    thickness = take.between(*_THICKNESS[stream])
    radius_mm, bubbles_hz = blend(thickness, 0.9, 2.3), blend(effort, 0.6, 1.6) * _BUBBLES_HZ[stream]
    # The foam that builds up cushions the stream, so the bubbles shrink.
    shrinking_mm = radius_mm * np.array([1.3, 1, 0.85, 0.75])
    # The few that close just under the surface stand far out of the rest.
    bubbles = dsp.bubble_cloud(
        take,
        length_s,
        bubbles_hz * flow,
        radius_mm=shrinking_mm,
        octaves=1.1,
        strength=force,
        spread_db=11,
        clumping=0.1,
        rise=0.45,
    )
    gulps = dsp.bubble_cloud(take, length_s, 25 * flow, radius_mm=3 * radius_mm, octaves=0.5, rise=0.6, ring=0.5)
    slaps = dsp.crackle(take, length_s, 400 * flow, hz=(300, 11_000), t60_s=0.003, strength=force, clumping=0.3)
    slaps_db, froth_db = take.between(-20, -5), blend(thickness, -30, -16)
    froth = rush(take, length_s, 1200, flutter_db=1.5) * flow
    return (
        bubbles + dsp.level(gulps, blend(thickness, -28, -14)) + dsp.level(slaps, slaps_db) + dsp.level(froth, froth_db)
    )


def _in_vessel(take: Take, plunge: Audio, vessel: str, stream: str) -> Audio:
    """Through an air column that shortens as it fills, and a wall whose note the water's weight lowers."""
    height_m = _VESSEL_HEIGHT_M[vessel]
    air_m = take.around(height_m) * np.array([1, 0.65, take.between(0.27, 0.47)])
    quarter_wave_hz = SPEED_OF_SOUND_M_S / (4 * (air_m + _END_CORRECTION_M))
    # A narrow neck keeps in all but the column's own notes. From a wide bowl the bubbles are heard as they are.
    narrowness = take.between(*_NARROWNESS[vessel])
    direct, foam = plunge, _BUBBLES_HZ[stream] > _FOAMS_FROM_HZ
    if foam:  # which lies on the water and deadens the column
        narrowness *= 0.4
    else:  # short waves go to and fro between the bare walls
        across = dsp.dense_modes(take, (take.between(1800, 3000), 11_000), t60_s=0.04, count=16, slope_db_octave=0)
        direct = dsp.colour(take, plunge, across, amount=0.35)
    parts = [dsp.level(dsp.lowpass(take, direct, blend(narrowness, 14_000, 6000), q=0.5), blend(narrowness, 10, -2))]
    for order, level_db in ((1, 0), (3, -8), (5, -16)):
        mode = dsp.bandpass(take, plunge, order * quarter_wave_hz, q=blend(narrowness, 6, 20))
        parts.append(dsp.level(mode, level_db + take.between(-3, 3)))
    wall_hz = take.around(_WALL_HZ_M / height_m, 0.25) * np.array([1, 0.97, 0.85])
    wall = dsp.bands(take, plunge, [wall_hz, take.between(2.2, 2.7) * wall_hz], q=40)
    table = dsp.bandpass(take, plunge, take.between(140, 320), q=3)
    return dsp.mix(*parts, dsp.level(wall, take.between(-16, -6)), dsp.level(table, take.between(-24, -8)))
