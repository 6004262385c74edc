"""Hand tools that cut in strokes: saw, file and sandpaper."""

import math
from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Effort, Material, SelfTimed, Size, Speed, Take, recipe, source, vary

# Each stroke echoes from the edge of the work or the tool, which the contact nears or leaves.
_ECHO_TOP_HZ = 9000.0
_LOUDER_WITH_SPEED = 1.6  # as a power: the teeth come both oftener and harder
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


def _teeth(take: Take, moving: Audio, count: float, *, jitter: float, shimmer_db: float = 0.0) -> Audio:
    """So many teeth passing in one stroke. RMS 1."""
    length_s = take.seconds(moving)
    top_hz = count / length_s * math.pi / 2  # a swing's top speed over its mean
    return dsp.level(dsp.pulses(take, length_s, top_hz * moving, jitter=jitter, shimmer_db=shimmer_db))


@recipe(
    "hand saw",
    "saw",
    verbs=["cut", "slice"],
    names=["sawing", "sawed", "sawn", "saw"],
    context=[*_STOCK, "manual", "hand", "wood"],
    rhythm=SelfTimed(),
    distance_m=(0.6, 2.5),
    category="TOOLHand",
)
def saw(
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.75),
    effort: Effort = vary(0.4, 0.9),
    material: Material = "wood",
) -> Iterator[Beat]:
    """Teeth bite on the push and skate back lightly, while the free length of the blade sweeps its colour."""
    teeth_passed = blend(size, 0.2, 0.35) / blend(size, 0.0013, 0.005)  # the arm's reach over the teeth's pitch
    work = dsp.body(take, material, "block", length_m=take.between(1.4, 2), thickness_m=0.17, damping=1, count=12)
    blade = dsp.body(take, "metal", "plate", length_m=0.2, damping=take.between(0.78, 0.92), count=40)
    treble_db, return_db = take.between(-16, -7), take.between(-13, -4)
    near_s, far_s = take.around(0.0007, 0.15), take.around(0.002, 0.15)  # the echo at each end of a stroke
    period_s = take.around(blend(speed, 0.95, 0.38), 0.06)

    def one_way(length_s: float, bite: float, echo_s: dsp.Span) -> Audio:
        moving = dsp.stroke(take, length_s, unsteadiness_db=0.5)
        teeth = _teeth(take, moving, teeth_passed, jitter=0.04, shimmer_db=2.5)
        fibres = dsp.noise(take, length_s, {300: 0, 1000: 0, 12_000: treble_db})
        fibres = dsp.level(dsp.pipe(take, fibres, delay_s=echo_s, feedback=0.6, damping_hz=_ECHO_TOP_HZ))
        rasping = dsp.colour(take, (fibres + 0.3 * bite * teeth) * moving**_LOUDER_WITH_SPEED, blade, amount=0.6)
        shaking = dsp.level(dsp.lowpass(take, teeth + 0.5 * fibres, hz=900))
        shaken = dsp.colour(take, shaking * moving ** (_LOUDER_WITH_SPEED * bite), work)
        turning = dsp.hit(take, work, take.between(0.25, 0.8), by="mallet")
        return dsp.mix(dsp.fade(take, dsp.level(rasping + 0.9 * shaken)), turning)

    while True:
        cycle_s = take.around(period_s, 0.06)
        push_s = cycle_s * take.between(0.46, 0.54)
        push = one_way(push_s, blend(effort, 0.7, 1.15), (near_s, far_s))
        pull = one_way(cycle_s - push_s, 0.4, (far_s, near_s)) * dsp.db(return_db + take.between(-2, 2))
        yield Beat(dsp.mix(push, dsp.after(take, push_s, pull)) * dsp.db(take.between(-3, 0)), cycle_s)


@recipe(
    "file",
    "rasp",
    nouns={"rasp": {"size": 0.85, "material": "wood"}, "nail file": {"size": 0.0, "material": "plastic"}},
    verbs=["file", "scrape", "rub", "sharpen", "grind"],
    names=["filing"],
    context=_STOCK,
    rhythm=SelfTimed(),
    places=("workshop", "room"),
    distance_m=(0.4, 1.5),
    category="TOOLHand",
)
def rasp(
    take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.35, 0.8), material: Material = "metal"
) -> Iterator[Beat]:
    """Fine teeth zip over work that is held in a vice, and barely touch it on the way back."""
    teeth_passed = 0.15 / blend(size, 0.0003, 0.0012)
    work = dsp.body(take, material, "plate", length_m=take.between(0.12, 0.22), damping=0.9)
    tool = dsp.body(take, "metal", "bar", length_m=0.2, thickness_m=0.008, damping=0.8, count=15)
    bench = dsp.dense_modes(take, (200, 1500), t60_s=0.05, count=12)
    period_s, return_db = blend(speed, 0.75, 0.27), take.between(-11, -4)

    def one_way(length_s: float, echo_s: dsp.Span) -> Audio:
        moving = dsp.stroke(take, length_s, unsteadiness_db=0.5)
        teeth = _teeth(take, moving, teeth_passed, jitter=0.08)
        swarf = dsp.noise(take, length_s, {300: -4, 3000: 0, 12_000: -4})
        swarf = dsp.pipe(take, swarf, delay_s=echo_s, feedback=0.3, damping_hz=_ECHO_TOP_HZ)
        force = (0.3 * teeth + swarf) * moving**1.5
        sound = dsp.level(dsp.colour(take, force, tool + work, amount=0.55))
        return dsp.fade(take, sound + dsp.level(dsp.colour(take, force, bench, amount=1), -8))

    while True:
        cycle_s = take.around(period_s, 0.07)
        both = dsp.join(
            one_way(0.54 * cycle_s, (4e-4, 6e-4)), dsp.level(one_way(0.46 * cycle_s, (6e-4, 4e-4)), return_db)
        )
        yield Beat(both * dsp.db(take.between(-3, 0)), cycle_s)


source("sandpaper", is_a="object", nouns=["sanding block"], usual="sand")


@recipe(
    "object",
    "sand",
    verbs=["smooth"],
    names=["sanding"],
    context=["sandpaper", "wall", "piece"],
    rhythm=SelfTimed(),
    places=("workshop", "room"),
    distance_m=(0.4, 1.5),
    category="TOOLHand",
)
def sand(
    take: Take, *, speed: Speed = vary(0.35, 0.85), effort: Effort = vary(0.4, 0.8), material: Material = "wood"
) -> Iterator[Beat]:
    """Thousands of grains hiss over the work, almost alike in each direction."""
    work = dsp.body(take, material, "plate", length_m=take.between(0.3, 0.65), damping=0.95)
    grains_hz, period_s = take.between(2200, 4500), blend(speed, 0.75, 0.22)

    def one_way(length_s: float, brightness: float, echo_s: dsp.Span) -> Audio:
        grains = dsp.noise(take, length_s, {200: blend(effort, -12, -3), brightness * grains_hz: 0, 13_000: -10})
        force = dsp.pipe(take, grains, delay_s=echo_s, feedback=0.2, damping_hz=_ECHO_TOP_HZ)
        force *= dsp.stroke(take, length_s, unsteadiness_db=0.5) ** 0.8
        return dsp.fade(take, dsp.level(dsp.colour(take, force, work, amount=0.4)))

    while True:
        cycle_s = take.around(period_s, 0.08)
        out, back = one_way(0.5 * cycle_s, 1, (0.0008, 0.0016)), one_way(0.5 * cycle_s, 0.75, (0.0016, 0.0008))
        yield Beat(dsp.join(out, take.between(0.5, 0.85) * back) * dsp.db(take.between(-3, 0)), cycle_s)
