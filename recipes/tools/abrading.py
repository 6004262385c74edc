"""Hand tools that cut in strokes: saw, file and sandpaper."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Effort, Material, Size, Speed, Steady, Take, recipe, source, vary

from ..materials._contact import shifting, stroke

_PLACES = ("workshop", "workshop", "room", "yard")
_STOCK = ["board", "plank", "lumber", "log", "branch", "piece", "chunk", "surface", "object", "something", "pipe"]

source(
    "hand saw",
    nouns={
        "handsaw": {},
        "saw": {},
        "manual saw": {},
        "bow saw": {"size": 0.9},
        "hacksaw": {"material": "metal", "size": 0.1},
    },
    places=_PLACES,
)


@recipe(
    "hand saw",
    "saw",
    verbs=["cut"],
    names=["sawing", "sawed", "sawn", "saw"],
    context=[*_STOCK, "manual", "hand", "wood"],
    rhythm=Steady(rate_hz=(1.3, 2.2)),
    distance_m=(0.6, 2.5),
)
def saw(
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.75),
    effort: Effort = vary(0.4, 0.9),
    material: Material = "wood",
) -> Iterator[Beat]:
    """Teeth bite on the push, rising and falling in pitch with the arm, and skate back lightly."""
    pitch_m, reach_m = blend(size, 0.0013, 0.005), blend(size, 0.2, 0.35)
    work = dsp.body(take, material, "plate", length_m=take.between(0.4, 0.8), damping=0.95, count=40)
    blade = dsp.dense_modes(take, (900, 9000), t60_s=0.07, count=24, slope_db_octave=-1)
    treble_db, return_db = take.between(-22, -9), take.between(-14, -4)
    period_s = take.around(blend(speed, 0.95, 0.38), 0.06)

    def one_way(length_s: float, bite: float) -> Audio:
        moving = stroke(take, length_s)
        teeth_hz = moving * (1.4 * reach_m / length_s / pitch_m)
        teeth = dsp.level(dsp.pulses(take, length_s, teeth_hz, jitter=0.1, shimmer_db=2.5))
        fibres = dsp.noise(take, length_s, {200: -3, 900: 0, 3500: treble_db / 4, 14_000: treble_db})
        fibres *= dsp.swell(take, length_s, rate_hz=90, depth_db=1.5)
        shaken = dsp.level(dsp.colour(take, dsp.lowpass(take, teeth, 900, q=0.5), work, amount=0.45))
        rasping = dsp.colour(take, fibres + 0.15 * bite * teeth, blade, amount=0.42)
        return dsp.fade(take, dsp.level((rasping + 0.7 * bite * shaken) * moving**1.3))

    while True:
        cycle_s = take.around(period_s, 0.04)
        push = one_way(0.5 * cycle_s, blend(effort, 0.6, 1.1))
        pull = dsp.level(one_way(0.5 * cycle_s, 0.35), return_db + take.between(-1.5, 1.5))
        yield Beat(dsp.join(push, pull) * dsp.db(take.between(-2.5, 0)), cycle_s)


@recipe(
    "file",
    "rasp",
    nouns={"rasp": {"size": 0.85, "material": "wood"}, "nail file": {"size": 0.0, "material": "plastic"}},
    verbs=["file", "scrape", "rub", "sharpen", "grind"],
    names=["filing"],
    context=_STOCK,
    rhythm=Steady(rate_hz=(1.3, 2.2)),
    places=("workshop", "room"),
    distance_m=(0.4, 1.5),
)
def rasp(
    take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.8), material: Material = "metal"
) -> Iterator[Beat]:
    """Fine teeth zip over work that is held in a vice, and barely touch it on the way back."""
    pitch_m = blend(size, 0.0003, 0.0012)
    work = dsp.body(take, material, "plate", length_m=take.between(0.12, 0.25), damping=0.8, count=30)
    bench = dsp.dense_modes(take, (200, 2000), t60_s=0.05, count=20)
    period_s, return_db = blend(speed, 0.95, 0.3), take.between(-18, -7)

    def one_way(length_s: float) -> Audio:
        moving = stroke(take, length_s)
        teeth = dsp.level(dsp.pulses(take, length_s, moving * (0.2 / length_s / pitch_m), jitter=0.15) * moving)
        force = 0.6 * teeth + dsp.scrape(take, length_s, moving, grit=0.3, top_hz=10_000)
        sound = dsp.colour(take, shifting(take, force, (1300, 11_000), depth_db=1.5), work, amount=0.4)
        return dsp.fade(take, dsp.level(sound) + dsp.level(dsp.colour(take, force, bench, amount=1), -18))

    while True:
        cycle_s = take.around(period_s, 0.06)
        both = dsp.join(one_way(0.55 * cycle_s), dsp.level(one_way(0.42 * cycle_s), return_db))
        yield Beat(both * dsp.db(take.between(-3, 0)), cycle_s)


source("sandpaper", is_a="object", nouns=["sanding block"], usual="sand")


@recipe(
    "object",
    "sand",
    verbs=["smooth"],
    names=["sanding"],
    context=["sandpaper", "wall", "piece"],
    rhythm=Steady(rate_hz=(1.5, 3)),
    places=("workshop", "room"),
    distance_m=(0.4, 1.5),
)
def sand(
    take: Take, *, speed: Speed = vary(0.35, 0.85), effort: Effort = vary(0.4, 0.8), material: Material = "wood"
) -> Iterator[Beat]:
    """Thousands of grains hiss over the work, almost alike in each direction."""
    work = dsp.body(take, material, "plate", length_m=take.between(0.3, 0.7), damping=0.9, count=40)
    grains_hz, grit = take.between(2200, 4500), take.between(0.1, 0.35)
    period_s = blend(speed, 0.9, 0.27)

    def one_way(length_s: float, brightness: float) -> Audio:
        moving = stroke(take, length_s)
        force = dsp.scrape(take, length_s, moving, grit=grit, top_hz=11_000)
        hiss = dsp.bandpass(take, force, brightness * grains_hz * (0.6 + 0.4 * moving), q=0.5)
        return dsp.fade(take, dsp.level(hiss) + dsp.level(dsp.colour(take, force, work), blend(effort, -14, -4)))

    while True:
        cycle_s = take.around(period_s, 0.07)
        both = dsp.join(one_way(0.5 * cycle_s, 1), take.between(0.55, 0.85) * one_way(0.5 * cycle_s, 0.8))
        yield Beat(both * dsp.db(take.between(-3, 0)), cycle_s)
