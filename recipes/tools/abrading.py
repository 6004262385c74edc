"""Hand tools that cut in strokes: saw, file and sandpaper."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Effort, Material, SelfTimed, Size, Speed, Take, recipe, source, vary

# Each stroke echoes from the edge of the work or the tool, which the contact nears or leaves.
_ECHO_TOP_HZ = 9000.0
_LOUDER_WITH_SPEED = 1.6  # as a power: the teeth come both oftener and harder
_PLACES = ("workshop", "workshop", "room", "yard")
_STOCK = ["board", "plank", "lumber", "log", "branch", "piece", "chunk", "surface", "object", "something", "pipe"]


@dataclass(frozen=True)
class _Blade:
    pitch_m: float  # from tooth to tooth
    reach_m: float  # of a stroke
    ringing: float  # the share of the sound that its plate colours
    return_db: float  # the idle stroke beside the cutting one
    pace: float = 1.0


_BLADES = {
    "crosscut": _Blade(0.003, 0.32, 0.45, -8),
    "ripping": _Blade(0.0055, 0.42, 0.35, -12, pace=0.8),
    "tenon": _Blade(0.0018, 0.16, 0.25, -6, pace=1.35),
    "peg toothed": _Blade(0.009, 0.45, 0.55, -2, pace=0.85),
    "japanese": _Blade(0.0014, 0.2, 0.3, -17, pace=1.15),
}
Blade = Annotated[str, Choice(tuple(_BLADES), "how its blade is toothed")]

source(
    "hand saw",
    nouns={
        **{noun: {} for noun in ("handsaw", "saw", "manual saw")},
        **{noun: {"size": 0.9, "blade": "peg toothed"} for noun in ("bow saw", "pruning saw", "two man saw")},
        **{noun: {"blade": "tenon"} for noun in ("tenon saw", "back saw", "coping saw")},
        "rip saw": {"blade": "ripping"},
        "pull saw": {"blade": "japanese"},
        "hacksaw": {"material": "metal", "size": 0.1, "blade": "japanese"},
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
    distance_m=(0.4, 3),
    category="TOOLHand",
)
def saw(
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.05, 0.95),
    effort: Effort = vary(0.4, 0.9),
    material: Material = "wood",
    blade: Blade = vary("crosscut", *_BLADES),
) -> Iterator[Beat]:
    """Teeth bite one way and skate back. Strokes shorten and lengthen, and now and then the blade binds."""
    kind, scale = _BLADES[blade], blend(size, 0.75, 1.3)
    # A thin board on trestles booms, and a log barely moves.
    length_m, thickness_m, booming = take.between(1.1, 2.2), take.between(0.07, 0.2), take.between(0.3, 1.5)
    work = dsp.body(take, material, "block", length_m=length_m, thickness_m=thickness_m, damping=1, count=16)
    plate = dsp.body(take, "metal", "plate", length_m=0.2 * scale, damping=take.between(0.82, 0.96), count=40)
    treble_db, echo = take.between(-20, 2), take.between(0.25, 0.65)
    near_s, far_s = take.around(0.0007, 0.15), take.around(0.002, 0.15)  # the echo at each end of a stroke
    period_s, binds = take.around(blend(speed, 0.95, 0.38), 0.06) / kind.pace, take.choose(0.0, 0.05, 0.18)

    def one_way(length_s: float, reach: float, bite: float, echo_s: dsp.Span) -> Audio:
        moving = dsp.stroke(take, length_s, peak_at=take.between(0.35, 0.65), unsteadiness_db=take.between(0.3, 0.8))
        teeth = _teeth(take, moving, reach * kind.reach_m / (scale * kind.pitch_m), jitter=0.11, shimmer_db=3)
        fibres = dsp.noise(take, length_s, {300: 0, 1000: 0, 12_000: treble_db + 5 * (bite - 1)})
        fibres = dsp.level(dsp.pipe(take, fibres, delay_s=echo_s, feedback=echo, damping_hz=_ECHO_TOP_HZ))
        force = (fibres + 0.28 * bite * teeth) * moving**_LOUDER_WITH_SPEED
        shaking = dsp.level(dsp.lowpass(take, teeth + 0.5 * fibres, hz=900))
        shaken = dsp.colour(take, shaking * moving ** (_LOUDER_WITH_SPEED * max(bite, 0.6)), work)
        turning = dsp.hit(take, work, take.between(0.2, 0.8), by="mallet")
        rasping = dsp.colour(take, force, plate, amount=kind.ringing)
        return dsp.mix(dsp.fade(take, dsp.level(rasping + booming * shaken)), turning)

    # A cut is begun with short, light strokes, until the kerf can guide the blade.
    reach = take.between(0.15, 0.3) if take.chance(0.25) else take.between(0.6, 1)
    while True:
        reach = (
            reach + take.between(0.02, 0.12) if reach < 0.5 else min(max(reach + take.between(-0.18, 0.22), 0.5), 1.15)
        )
        cycle_s = take.around(period_s * reach**0.5, 0.06)
        cut_s, stuck = cycle_s * take.between(0.45, 0.58), take.chance(binds)
        cut = one_way(cut_s, reach, blend(effort, 0.7, 1.15) * take.between(0.8, 1.15), (near_s, far_s))
        if stuck:
            cut = dsp.mix(cut, dsp.after(take, 0.6 * cut_s, _binding(take, work)))
        back = one_way(cycle_s - cut_s, reach, 0.4, (far_s, near_s)) * dsp.db(kind.return_db + take.between(-3, 2))
        back_s = cut_s + stuck * take.between(0.15, 0.5)
        stroke = dsp.mix(cut, dsp.after(take, back_s, back)) * reach * dsp.db(take.between(-3, 0))
        shifting_s = take.chance(0.04) * take.between(0.4, 1)  # for a new grip on the work
        yield Beat(stroke, back_s + cycle_s - cut_s + shifting_s)


def _binding(take: Take, work: dsp.Body) -> Audio:
    """The kerf pinches the blade, which judders, squeaks and jolts the work."""
    length_s, hz = take.between(0.08, 0.22), take.between(500, 1500)
    squeak = dsp.stick_slip(take, length_s, [hz, 1.05 * hz, 0.8 * hz], pressure=[0, 1, 0.7, 0], irregularity=0.02)
    jolt = dsp.hit(take, work, take.between(1.5, 3.5), by="mallet", at_s=0.8 * length_s)
    return dsp.mix(take.between(0.3, 1) * dsp.fade(take, dsp.lowpass(take, squeak, 4000)), jolt)


@recipe(
    "file",
    "rasp",
    nouns={"rasp": {"size": 0.85, "material": "wood"}, "nail file": {"size": 0.0, "material": "plastic"}},
    verbs=["file", "scrape", "rub", "sharpen", "grind"],
    names=["filing"],
    context=_STOCK,
    rhythm=SelfTimed(),
    places=("workshop", "room"),
    distance_m=(0.3, 1),
    category="TOOLHand",
)
def rasp(
    take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.2, 0.65), material: Material = "metal"
) -> Iterator[Beat]:
    """Fine teeth zip over work that is held in a vice. The file is dragged back, or lifted and set down again."""
    teeth_passed = 0.15 / blend(size, 0.0003, 0.0012)
    work = dsp.body(take, material, "plate", length_m=take.between(0.1, 0.3), damping=take.between(0.85, 1))
    tool = dsp.body(take, "metal", "bar", length_m=0.2, thickness_m=0.008, damping=0.95, count=15)
    bench = dsp.dense_modes(take, (150, 1500), t60_s=0.03, count=20)
    period_s, return_db = blend(speed, 0.8, 0.26), take.choose(-24, take.between(-14, -8), take.between(-9, -3))
    treble_db, bench_db, echo = take.between(-12, -1), take.between(-16, -5), take.between(0.35, 0.6)

    def one_way(length_s: float, echo_s: dsp.Span) -> Audio:
        moving = dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.7), unsteadiness_db=1)
        teeth = _teeth(take, moving, teeth_passed * take.between(0.6, 1.1), jitter=0.1, shimmer_db=3)
        swarf = dsp.noise(take, length_s, {300: -4, take.around(2500, 0.2): 0, 12_000: treble_db})
        swarf = dsp.pipe(take, swarf, delay_s=echo_s, feedback=echo, damping_hz=_ECHO_TOP_HZ)
        force = (0.2 * teeth + swarf) * moving**_LOUDER_WITH_SPEED
        sound = dsp.level(dsp.colour(take, force, tool + work, amount=0.45))
        shaken = dsp.level(dsp.colour(take, force, bench, amount=1), bench_db)
        return dsp.mix(dsp.fade(take, sound + shaken), dsp.hit(take, work, take.between(0.1, 0.5), by="mallet"))

    reach = take.between(0.6, 1)
    while True:
        reach = min(max(reach + take.between(-0.2, 0.2), 0.5), 1.15)
        cycle_s, near_s, far_s = take.around(period_s * reach**0.6, 0.08), take.around(0.0005), take.around(0.0014)
        push_s = cycle_s * take.between(0.5, 0.62)
        back = dsp.db(return_db + take.between(-3, 2)) * one_way(cycle_s - push_s, (far_s, near_s))
        both = dsp.mix(one_way(push_s, (near_s, far_s)), dsp.after(take, push_s, back))
        looking_s = take.chance(0.06) * take.between(0.3, 0.8)
        yield Beat(both * reach * dsp.db(take.between(-3, 0)), cycle_s + looking_s)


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
    take: Take, *, speed: Speed = vary(0.2, 0.75), effort: Effort = vary(0.4, 0.8), material: Material = "wood"
) -> Iterator[Beat]:
    """Thousands of grains hiss over the work, almost alike in each direction."""
    work = dsp.body(take, material, "plate", length_m=take.between(0.3, 0.65), damping=0.95)
    grains_hz, period_s, back_share = take.between(2000, 5000), blend(speed, 1.0, 0.34), take.between(0.3, 0.7)
    coarse, treble_db, bench_db = take.between(0, 1), take.between(-14, -4), take.between(-20, -10)
    echo = take.between(0.4, 0.6)  # a board's free edge sends back much of what reaches it
    circling = take.choose(0, take.between(0.15, 0.35))  # a hand that goes round never quite stops
    bench = dsp.dense_modes(take, (120, 900), t60_s=0.03, count=14)

    def one_way(length_s: float, brightness: float, echo_s: dsp.Span) -> Audio:
        moving = dsp.stroke(take, length_s, peak_at=take.between(0.35, 0.65), unsteadiness_db=0.7)
        grains = dsp.noise(take, length_s, {200: blend(effort, -18, -8), brightness * grains_hz: 0, 13_000: treble_db})
        grains += 0.3 * coarse * dsp.crackle(take, length_s, 900, hz=(700, 9000), t60_s=0.003, spread_db=6)
        force = dsp.pipe(take, grains, delay_s=echo_s, feedback=echo, damping_hz=_ECHO_TOP_HZ)
        force = dsp.lowpass(take, force, 4000 + 9000 * moving, q=0.5) * (circling + moving)
        shaken = dsp.level(dsp.colour(take, force, bench, amount=1), bench_db)
        return dsp.fade(take, dsp.level(dsp.colour(take, force, work, amount=0.25)) + shaken)

    reach = take.between(0.6, 1)
    while True:  # short strokes on one spot, then long ones to even it out
        reach = min(max(reach + take.between(-0.2, 0.2), 0.5), 1.2)
        cycle_s = take.around(period_s * reach**0.7, 0.08)
        out_s = cycle_s * take.between(0.44, 0.58)
        near_s, far_s = take.around(0.0008, 0.2), take.around(0.0016, 0.2)
        out, back = one_way(out_s, 1, (near_s, far_s)), one_way(cycle_s - out_s, 0.75, (far_s, near_s))
        feeling_s = take.chance(0.05) * take.between(0.3, 0.9)  # a thumb tries the surface
        yield Beat(dsp.join(out, take.around(back_share, 0.15) * back) * reach, cycle_s + feeling_s)
