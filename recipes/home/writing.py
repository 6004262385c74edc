"""Pens, pencils, markers and chalk."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Choice, Effort, Spaced, Speed, Take, recipe, source, vary

from ._handling import SNAP, tabletop


@dataclass(frozen=True)
class Tip:
    grit: float  # 0 glides, 1 crumbles
    hiss_hz: dsp.Span  # where the friction is strongest
    tap_db: float  # its landing, against the stroke
    squeak_chance: float  # for each stroke
    stroke_s: float


TIPS = {
    "ballpoint": Tip(grit=0.2, hiss_hz=(1800, 4200), tap_db=7, squeak_chance=0.0, stroke_s=0.135),
    "nib": Tip(grit=0.28, hiss_hz=(2600, 5200), tap_db=5, squeak_chance=0.0, stroke_s=0.135),
    "graphite": Tip(grit=0.3, hiss_hz=(2000, 4500), tap_db=5, squeak_chance=0.0, stroke_s=0.12),
    "felt": Tip(grit=0.1, hiss_hz=(1500, 3000), tap_db=0, squeak_chance=0.35, stroke_s=0.17),
    "chalk": Tip(grit=0.75, hiss_hz=(1200, 2800), tap_db=18, squeak_chance=0.03, stroke_s=0.18),
}
_STROKES_IN_A_WORD = (4, 11)
_LIFTS = (0.6, 0.2)  # the share of strokes after which the tip is lifted, in careful print and in a scribble
_IN_THE_AIR_S = (0.04, 0.12)
_LANDING_S = 0.03  # from the tip's touch until it moves
_POINT = dsp.Contact(0.00028, chatter_s=0.012, noise_db=-8, sharp=True)

source(
    "pen",
    nouns={"ballpoint pen": {"tip": "ballpoint"}, "biro": {"tip": "ballpoint"}, "fountain pen": {"tip": "nib"}},
    usual="write",
    places=("studio", "room"),
)
source("pencil", is_a="pen", nouns=["crayon"], settings={"tip": "graphite"})
source("marker", is_a="pen", nouns=["marker pen", "felt tip", "highlighter"], settings={"tip": "felt"})
source("chalk", is_a="pen", settings={"tip": "chalk"}, places=["room"])


def _word(
    take: Take, usual_stroke_s: float, lifts: float
) -> tuple[list[tuple[float, Audio]], dict[float, float], float]:
    """Its strokes as (start, speed curve), the speed of the tip's landing at each time, and its length."""
    strokes, landings, now_s = [], {0.0: 1.0}, _LANDING_S
    for index in range(take.integer(*_STROKES_IN_A_WORD)):
        stroke_s = take.around(usual_stroke_s, 0.5)
        # The hand bears down on strokes towards itself, and lightens on the way back.
        weight_db = take.between(-12, 0) - 4 * (index % 2)
        moving = dsp.stroke(take, stroke_s, peak_at=take.between(0.25, 0.7), sharpness=1.5)
        strokes.append((now_s, moving * dsp.db(weight_db)))
        now_s += 0.95 * stroke_s  # it turns before it has quite stopped
        if take.chance(lifts):
            now_s += take.between(*_IN_THE_AIR_S)
            landings[now_s - _LANDING_S] = take.between(0.4, 1)
    return strokes, landings, now_s + 0.03


def _squeak(take: Take, moving: Audio) -> Audio:
    """The tip grips through the fastest part of one stroke."""
    slips = dsp.stick_slip(take, take.seconds(moving), take.between(900, 2000) * (0.8 + 0.3 * moving))
    return dsp.bandpass(take, slips, 2200) * moving**2 * 3


def _heel_of_the_hand(take: Take, length_s: float) -> Audio:
    """It slides along the line, and on to the next word. RMS 1."""
    sliding = dsp.noise(take, length_s, {100: 0, 8000: -20})
    return dsp.level(sliding * dsp.swell(take, length_s, rate_hz=5, depth_db=3))


@recipe(
    "pen",
    "write",
    verbs={"scribble": {"speed": 0.9}, "draw": {"speed": 0.1}, "sketch": {}, "sign": {}, "scratch": {}, "scrawl": {}},
    names={"write": {}, "handwriting": {}, "scribble": {"speed": 0.9}},
    context={
        **{surface: {} for surface in ("paper", "notebook", "notepad", "page", "letter", "note", "signature", "desk")},
        "blackboard": {"tip": "chalk"},
        "chalkboard": {"tip": "chalk"},
        "whiteboard": {"tip": "felt"},
    },
    rhythm=Spaced(gap_s=(0.0, 0.1)),
    distance_m=(0.1, 0.3),
    category="OBJWrite",
)
def write(
    take: Take,
    *,
    tip: Annotated[str, Choice(tuple(TIPS), "what touches the page")] = vary("ballpoint", "ballpoint", "nib"),
    speed: Speed = vary(0.3, 0.7),
    effort: Effort = vary(0.3, 0.7),
) -> Iterator[Audio]:
    """One word: the tip lands, and rubs over the fibres in strokes that pause at every turn."""
    kind, desk = TIPS[tip], tabletop(take)
    barrel = dsp.dense_modes(take, (700, 11_000), t60_s=0.02, count=18, slope_db_octave=0)  # with the fingers on it
    under_the_tip = desk.scaled(pitch=2, ring=0.4)  # the paper pads it, so it lands with a knock and no click
    hiss_hz, desk_db = take.between(*kind.hiss_hz), take.between(-21, -13) + 8 * effort
    while True:
        strokes, landings, length_s = _word(take, kind.stroke_s * blend(speed, 1.1, 0.72), blend(speed, *_LIFTS))
        motion = dsp.scatter(take, length_s, strokes)
        friction = dsp.scrape(take, length_s, motion, grit=kind.grit, top_hz=20_000)
        hiss = dsp.bandpass(take, friction, hiss_hz * (0.75 + 0.5 * motion), q=0.6)
        through_desk = dsp.colour(take, dsp.bandpass(take, friction, 400, q=0.5), desk)
        parts = [dsp.level(dsp.colour(take, hiss, barrel, amount=0.85)), dsp.level(through_desk, desk_db)]
        taps = dsp.hit(take, under_the_tip, list(landings.values()), by=_POINT, at_s=list(landings))
        parts.append(dsp.peak(taps, kind.tap_db + 21))
        parts += [
            dsp.after(take, at_s, _squeak(take, moving)) for at_s, moving in strokes if take.chance(kind.squeak_chance)
        ]
        parts.append(dsp.db(-17) * _heel_of_the_hand(take, length_s + 0.3))
        yield dsp.level(dsp.fade(take, dsp.mix(*parts), in_s=0.002, out_s=0.1), take.between(-3, 0))


@recipe("pen", "click", rhythm=Bouts(rate_hz=(2, 3.5), events=(2, 5)), distance_m=(0.2, 0.6), category="OBJWrite")
def click_pen(take: Take) -> Iterator[Audio]:
    """The cam snaps over on the way down, and again as the spring drives the button back."""
    barrel = dsp.body(
        take, "plastic", "tube", length_m=take.between(0.095, 0.125), thickness_m=0.009, damping=0.5, count=22
    )
    spring = dsp.body(take, "metal", "bar", length_m=0.025, thickness_m=0.0004, damping=0.65, count=3).scaled(
        gain_db=-14
    )
    while True:
        press = dsp.hit(take, barrel + spring, [0.2, 1], by=SNAP, at_s=[0, 0.012])
        release = dsp.hit(take, barrel.scaled(pitch=0.88) + spring, [1, 0.56], by=SNAP, at_s=[0, 0.005])
        yield dsp.mix(dsp.peak(press, take.between(-6, -1)), dsp.after(take, take.around(0.11, 0.15), release))
