"""Hollow things that sing or squawk under a rubbing finger."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Spaced, Speed, Take, recipe, vary

_ANTINODES = 4  # of a rim's lowest mode


@recipe(
    "glass rim",
    "sing",
    nouns=[f"rim of {which} {glass}" for which in ("a", "the") for glass in ("glass", "wine glass")],
    names=["glass harp", "singing wine glass", "wine glass sings", "wine glass singing"],
    verbs=["rub"],
    context=["finger", "wet finger"],
    rhythm=Continuous(),
    places=("room", "kitchen"),
    distance_m=(0.4, 1.2),
    category="GLASMisc",
)
def sing(take: Take, *, size: Size = vary(0.25, 0.5), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A wet finger slips once in each swing of the rim, and drags its loud and quiet sides past the listener."""
    length_s, rim_hz = take.duration_s, take.around(blend(size, 1800, 130), 0.15)
    circling = dsp.wobble(take, length_s, rate_hz=_ANTINODES * blend(speed, 0.5, 1.3), unevenness=0.15)
    pressure = dsp.swell(take, length_s, rate_hz=1.5, depth_db=2.5)
    note = dsp.tone(take, length_s, rim_hz, harmonics_db=[0, take.between(-30, -18), -34, -42, -48])
    skin = dsp.band(take, length_s, 3000, q=0.6)
    return (dsp.level(note) * (1 + take.between(0.4, 0.8) * circling) + dsp.level(skin, -52)) * pressure


@recipe(
    "balloon",
    "rub",
    verbs=["squeak", "squeeze", "twist", "creak"],
    context=["hand", "finger"],
    rhythm=Spaced(gap_s=(0.05, 0.4)),
    places=("room", "studio"),
    distance_m=(0.3, 1),
    category="RUBRMisc",
)
def rub_balloon(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Fingers judder over the taut skin, from single plucks up to a squawk, and the air inside booms."""
    air_hz = take.around(blend(size, 1100, 450))
    ball = dsp.dense_modes(take, (0.5 * air_hz, 9000), t60_s=0.06, count=40, slope_db_octave=-2)
    while True:
        length_s = take.between(0.5, 1.6)
        dragging = dsp.stroke(take, length_s, sharpness=0.6, unsteadiness_db=2)
        slips_hz = blend(dragging, 12, take.around(blend(effort, 120, 500), 0.35))
        slips = dsp.stick_slip(take, length_s, slips_hz, irregularity=0.01 + 2 / slips_hz, breaks_hz=5)
        skin = dsp.colour(take, dsp.join(dsp.lowpass(take, slips, 5000), dsp.silence(take, 0.08)), ball)
        yield dsp.peak(dsp.fade(take, skin), take.between(-6, 0))
