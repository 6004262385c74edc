"""Things that open along a track: sliding doors, sash windows and drawers."""

from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Material, Once, Size, Speed, Take, recipe, source, vary

from . import _track
from ._hardware import Hardware
from ._leaf import NEAR_M, Kind, Leaf
from ._winder import wind

Contents = Annotated[str, Choice(("empty", "clutter", "cutlery"), "what is in it")]
_RUNNERS = {"bare runners": _track.on_runners, "rollers": _track.on_rollers, "ball bearings": _track.on_bearings}
Runners = Annotated[str, Choice(tuple(_RUNNERS), "what it slides on")]
_ANY_RUNNERS = vary("bare runners", *_RUNNERS)

source(
    "sliding door",
    is_a="door",
    nouns={"patio door": {"material": "glass"}, "sliding window": {"material": "glass", "size": 0.1}},
    usual="slide",
    settings={"kind": "sliding door"},
    category="DOORSlid",
)


def _slide(leaf: Leaf, speed: float) -> tuple[Audio, float]:
    """The run along the track, and how long it takes."""
    length_s = min(leaf.swing_s * blend(speed, 2, 0.7), 0.55 * leaf.take.duration_s)
    # Only what is light enough does without wheels.
    run = _track.on_runners if leaf.build.catch == "magnet" else _track.on_rollers
    loose = dsp.peak(leaf.chatter(length_s, [0, 20, 12, 15]), blend(leaf.build.play, -28, -4))
    return dsp.mix(run(leaf, length_s, _track.pull(leaf)), loose), length_s


@recipe(
    "door",
    "slide",
    verbs=["slide open", "roll open", "roll"],
    context=["open", "track"],
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DOORSlid",
)
@recipe("sliding door", "open", context=["track"], rhythm=Once(), distance_m=NEAR_M, category="DOORSlid")
def slide_open(
    take: Take,
    *,
    kind: Kind = "sliding door",
    material: Material = vary("wood", "glass"),
    size: Size = vary(0.3, 0.9),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """A catch lets go, and the leaf rumbles along its track to the stop."""
    leaf = Leaf(take, kind, material, size)
    run, length_s = _slide(leaf, speed)
    hardware = Hardware(leaf)
    buffer = dsp.peak(_track.at_the_end(leaf, take.between(0.15, 0.6)), take.between(-6, 0))
    stop = dsp.mix(buffer, hardware.click(take.between(-6, 0)))
    unhooked = dsp.peak(hardware.release(), take.between(-20, -8))
    starts_s = min(take.between(0.05, 0.2), 0.15 * take.duration_s)
    rolling = dsp.peak(run, take.between(-14, -6))
    return dsp.mix(unhooked, dsp.after(take, starts_s, dsp.mix(rolling, dsp.after(take, length_s, stop))))


@recipe(
    "door",
    "slide shut",
    verbs=["slide closed", "roll shut"],
    context=["track"],
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DOORSlid",
)
@recipe(
    "sliding door", "close", verbs=["shut"], context=["track"], rhythm=Once(), distance_m=NEAR_M, category="DOORSlid"
)
def slide_shut(
    take: Take,
    *,
    kind: Kind = "sliding door",
    material: Material = "wood",
    size: Size = vary(0.3, 0.9),
    effort: Effort = vary(0.35, 0.7),
) -> Audio:
    """The leaf rumbles along its track and lands in the jamb."""
    leaf = Leaf(take, kind, material, size)
    run, length_s = _slide(leaf, effort)
    return dsp.mix(dsp.peak(run, -8), dsp.after(take, length_s - 0.02, Hardware(leaf).shut(effort)))


def _tumbling(take: Take, contents: str) -> Audio:
    """Pens and oddments knock with no note of their own, and cutlery also rings."""
    rate_hz, settling = [90, 40, 15, 3, 0], [1, 0.5, 0.2, 0]
    knocks = dsp.crackle(take, 0.5, rate_hz, hz=(400, 4500), t60_s=0.025, spread_db=4, strength=settling)
    if contents != "cutlery":
        return knocks
    return knocks + 0.6 * dsp.particles(take, 0.5, rate_hz, hz=(1200, 9000), t60_s=0.05, strength=settling, partials=6)


def _drawer(leaf: Leaf, runners: str, contents: str, pace: float, stop_force: float) -> Audio:
    take = leaf.take
    length_s = min(leaf.swing_s * blend(pace, 2.6, 0.7), 0.5 * take.duration_s)
    run = _RUNNERS[runners](leaf, length_s, _track.pull(leaf))
    # The space that it leaves in the carcass is a pipe of changing length.
    sliding = dsp.pipe(take, run, delay_s=[0.0008, 0.0025], feedback=-0.4, damping_hz=2500)
    handle = Hardware(leaf)
    tug = dsp.mix(leaf.hit(0.002, take.between(0.15, 0.5)), handle.click(take.between(-24, -10)))
    # Pulled out, it meets only the catch on its runners. Pushed home, its whole front lands.
    landing = dsp.peak(_track.at_the_end(leaf, stop_force), min(20 * (stop_force - 0.5), 0))
    stop = dsp.mix(landing, handle.click(take.between(-4, 1)))
    parts = [0.5 * tug, dsp.peak(sliding, blend(stop_force, -15, -21)), dsp.after(take, length_s - 0.01, stop)]
    if contents != "empty":  # they shift as it starts, and tumble when it stops
        for start_s, level_db in ((0.03, -26), (length_s + 0.01, blend(stop_force, -21, -13))):
            tumbling = _tumbling(take, contents)
            parts.append(dsp.after(take, start_s, dsp.peak(dsp.fade(take, tumbling), level_db)))
    return dsp.mix(*parts)


_HOLDS = {"silverware": {"contents": "cutlery"}, "utensil": {"contents": "cutlery"}}


@recipe(
    "drawer",
    "open",
    verbs=["pull", "pull open", "pull out", "slide", "slide open"],
    context=_HOLDS,
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DRWRWood",
)
def open_drawer(
    take: Take,
    *,
    material: Material = "wood",
    runners: Runners = _ANY_RUNNERS,
    contents: Contents = vary("empty", "empty", "clutter", "clutter", "cutlery"),
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """A tug, a hollow box sliding out, and its contents shifting at the stop."""
    return _drawer(Leaf(take, "drawer", material, size), runners, contents, speed, stop_force=0.15)


@recipe(
    "drawer",
    "close",
    verbs=["shut", "push", "push shut", "slide shut"],
    context=_HOLDS,
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DRWRWood",
)
def close_drawer(
    take: Take,
    *,
    material: Material = "wood",
    runners: Runners = _ANY_RUNNERS,
    contents: Contents = vary("empty", "empty", "clutter", "clutter", "cutlery"),
    size: Size = vary(0.3, 0.8),
    effort: Effort = vary(0.45, 0.75),
) -> Audio:
    """A hollow box sliding home, and its front knocking on the carcass."""
    return _drawer(Leaf(take, "drawer", material, size), runners, contents, effort, stop_force=effort)


@recipe(
    "drawer",
    "slam",
    verbs=["slam shut"],
    context={**_HOLDS, "shut": {}},
    rhythm=Once(),
    distance_m=NEAR_M,
    category="DRWRWood",
)
def slam_drawer(
    take: Take,
    *,
    material: Material = "wood",
    runners: Runners = _ANY_RUNNERS,
    contents: Contents = vary("clutter", "cutlery"),
    size: Size = vary(0.3, 0.8),
) -> Audio:
    """Shoved home, so that all in it jumps."""
    return _drawer(Leaf(take, "drawer", material, size), runners, contents, 1.0, stop_force=1.0)


Mover = Annotated[str, Choice(("hand", "motor"), "what moves it: a hand on a sash, or the motor in a car's door")]
_BY_MOTOR = {"mover": "motor"}
_WINDOW_PARTS = {"frame": {}, "latch": {}, "electric": _BY_MOTOR, "power": _BY_MOTOR}


def _sash(leaf: Leaf, pace: float) -> tuple[Audio, float]:
    """The run along the frame, and how long it takes."""
    length_s = min(leaf.swing_s * blend(pace, 1.6, 0.6), 0.4 * leaf.take.duration_s)
    frame = Leaf(leaf.take, "drawer", "wood", leaf.size)  # a sash is a wooden box in a snug frame
    pane = dsp.peak(leaf.chatter(length_s, [10, 35, 25, 10]), -10)
    return dsp.mix(_track.on_runners(frame, length_s, _track.pull(leaf)), pane), length_s


@recipe(
    "window",
    "open",
    verbs={"raise": {}, "lift": {}, "roll down": _BY_MOTOR},
    context=_WINDOW_PARTS,
    rhythm=Once(),
    distance_m=NEAR_M,
    category="WNDWWood",
)
def open_window(
    take: Take,
    *,
    material: Material = "glass",
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.7),
    mover: Mover = "hand",
) -> Audio:
    """The fastener is turned and the sash scrapes up with its pane shaking, or a motor draws the pane down."""
    if mover == "motor":
        return wind(Leaf(take, "window", material, size), speed, rising=False)
    leaf = Leaf(take, "window", material, size)
    run, length_s = _sash(leaf, speed)
    raised = dsp.mix(leaf.hit(0.0018, 0.71), dsp.peak(run, -4))
    stop = dsp.after(take, length_s, leaf.meet_frame(0.2))
    return dsp.mix(Hardware(leaf).click(-3), dsp.after(take, min(0.35, 0.2 * take.duration_s), dsp.mix(raised, stop)))


@recipe(
    "window",
    "close",
    verbs={"shut": {}, "lower": {}, "roll up": _BY_MOTOR},
    context=_WINDOW_PARTS,
    rhythm=Once(),
    distance_m=NEAR_M,
    category="WNDWWood",
)
def close_window(
    take: Take,
    *,
    material: Material = "glass",
    size: Size = vary(0.3, 0.8),
    effort: Effort = vary(0.35, 0.7),
    mover: Mover = "hand",
) -> Audio:
    """The sash scrapes down and lands on the sill, or a motor drives the pane up into its seal."""
    if mover == "motor":
        return wind(Leaf(take, "window", material, size), effort, rising=True)
    leaf = Leaf(take, "window", material, size)
    run, length_s = _sash(leaf, effort)
    sill = dsp.mix(Leaf(take, "window", "wood", size).meet_frame(effort), dsp.peak(leaf.meet_frame(effort), -7))
    return dsp.mix(dsp.peak(run, -9), dsp.after(take, length_s, sill))
