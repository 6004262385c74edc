"""Computer keyboards, mice and typewriters."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, SelfTimed, Speed, Take, recipe, source, vary

from ._handling import DING, table_thud


class _Key(NamedTuple):
    travel_s: float
    length_m: float  # of its cap, with the stem and the plate that ring with it
    touch_s: float
    clicks: bool = False  # on its way down


_KEYS = {
    "membrane": _Key(0.022, 0.043, 0.000084),
    "mechanical": _Key(0.016, 0.031, 0.000056, clicks=True),
    "laptop": _Key(0.009, 0.057, 0.000084),
    "buckling spring": _Key(0.024, 0.06, 0.00006, clicks=True),
    "rubber dome": _Key(0.02, 0.07, 0.00016),
}
Switch = Annotated[str, Choice(tuple(_KEYS), "what is under the keys")]


class _Button(NamedTuple):
    shell_m: float
    touch_s: float
    leaf_db: float
    lowest_hz: float  # that the shell sends out
    desk_db: float


_BUTTONS = {
    "microswitch": _Button(0.04, 0.00003, 0, 2200, -30),
    "ball mouse": _Button(0.085, 0.00007, -8, 600, -20),
    "trackpad": _Button(0.11, 0.00016, -14, 300, -14),
}
Button = Annotated[str, Choice(tuple(_BUTTONS), "what clicks under the finger")]
_LEVER = dsp.Contact(0.00005, chatter_s=0.07, noise_db=8, sharp=True)  # of a typewriter's loose linkage

source("keyboard", nouns={"computer keyboard": {}, "laptop": {"switch": "laptop"}, "computer": {}}, places=["room"])


def _keystrokes(take: Take, keys_hz: float) -> Iterator[tuple[bool, float]]:
    """For each key of an endless text: whether it is the space bar, and the time to the next."""
    while True:
        for _ in range(take.integer(2, 8)):
            yield False, take.around(1 / keys_hz, 0.4)
        yield True, take.around(1.3 / keys_hz, 0.3) + (take.between(0.15, 0.5) if take.chance(0.25) else 0)


def _press(take: Take, kind: _Key, key: dsp.Body, finger_m_s: float) -> tuple[Audio, float]:
    """One key going down and up, and when it reaches the bottom."""
    bottom_s = take.around(kind.travel_s, 0.3)
    up_s = bottom_s + take.around(0.075, 0.25)
    landing, bottom = (0.0, take.between(0.2, 0.55)), (bottom_s, 1.0)  # each a time and a share of the finger's speed
    top, rebound = (up_s, take.between(0.35, 0.8)), (up_s + 0.009, 0.28)
    leaf = [(0.5 * bottom_s, 0.7)] if kind.clicks else []
    times_s, shares = np.transpose([landing, *leaf, bottom, top, rebound])
    loose_cap = dsp.Contact(kind.touch_s, chatter_s=take.between(0.014, 0.03), noise_db=take.between(-4, 2), sharp=True)
    stroke = dsp.hit(take, key, finger_m_s * shares, by=loose_cap, at_s=times_s) / finger_m_s
    hollow_hz = take.around(2400, 0.4)  # under the cap
    return dsp.emphasise(take, stroke, hollow_hz, gain_db=6, q=1.5), bottom_s


@recipe(
    "keyboard",
    "type",
    verbs=["click", "clack", "tap", "clatter", "press"],
    names=["type", "keystroke"],
    context=["key", "keys", "button", "computer"],
    rhythm=SelfTimed(),
    distance_m=(0.15, 0.5),
    category="CMPTKey",
)
def type_on_keyboard(
    take: Take,
    *,
    switch: Switch = vary("membrane", *_KEYS),
    speed: Speed = vary(0.35, 0.95),
    effort: Effort = vary(0.3, 0.7),
) -> Iterator[Beat]:
    """A finger meets a key, drives it to the bottom, and lets it rattle back up, in the bursts of words."""
    kind, desk = _KEYS[switch], table_thud(take)
    case = dsp.body(take, "plastic", "box", length_m=take.between(0.1, 0.17), damping=1, count=18)
    case = case.scaled(ring=0.4, gain_db=take.between(-8, -2))  # it is packed with rubber
    caps = [
        dsp.body(take, "plastic", "box", length_m=kind.length_m, damping=1, count=20).scaled(ring=0.6) for _ in range(8)
    ]
    radiates_hz = take.between(700, 1400)  # a keycap is too small to send out much below this
    desk_db, fingers_db = take.between(-22, -8), take.between(-42, -26)
    for is_space, next_s in _keystrokes(take, blend(speed, 3, 12)):
        key = caps[0].scaled(pitch=0.6, ring=1.5) if is_space else take.choose(*caps).scaled(pitch=take.around(1, 0.05))
        stroke, bottom_s = _press(take, kind, key + case, finger_m_s=blend(effort, 0.25, 3.6))
        stroke = dsp.highpass(take, stroke, radiates_hz, q=0.5)
        stroke = dsp.mix(stroke, dsp.after(take, bottom_s, dsp.peak(desk, desk_db + take.between(-5, 5))))
        # The other fingers brush loose caps on their way.
        loose = dsp.crackle(take, 0.2, 50, hz=(radiates_hz, 7000), t60_s=0.015, spread_db=5)
        stroke = dsp.mix(dsp.peak(stroke, 2 if is_space else take.between(-15, -2)), dsp.peak(loose, fingers_db))
        yield Beat(stroke, next_s)


@recipe(
    "computer mouse",
    "click",
    nouns={"mouse": {}, "mouse button": {}, "trackpad": {"button": "trackpad"}, "touchpad": {"button": "trackpad"}},
    verbs=["double click", "press"],
    names=["mouse click"],
    context=["computer", "button"],
    rhythm=Bouts(rate_hz=(3, 6), events=(1, 3), rest_s=(0.3, 1.5)),
    places=("studio", "room"),
    distance_m=(0.06, 0.25),
    category="CMPTKey",
)
def click_mouse(take: Take, *, button: Button = vary("microswitch", *_BUTTONS)) -> Iterator[Audio]:
    """A leaf spring snaps down inside a plastic shell, and snaps back as the finger lifts."""
    kind = _BUTTONS[button]
    leaf = dsp.body(
        take, "metal", "bar", length_m=0.012, thickness_m=take.between(0.00008, 0.00016), damping=1, count=12
    )
    shell = dsp.body(take, "plastic", "box", length_m=take.around(kind.shell_m, 0.15), damping=1, count=24)
    mouse = leaf.scaled(ring=0.35, gain_db=kind.leaf_db) + shell.scaled(ring=0.6, gain_db=take.between(-10, 2))
    snap = dsp.Contact(kind.touch_s, chatter_s=take.between(0.002, 0.012), noise_db=take.between(-3, 4), sharp=True)
    desk = table_thud(take, kind.desk_db + take.between(-4, 10), by="fist")
    held_s, release_db, lowest_hz = (
        take.between(0.06, 0.16),
        take.between(-10, 0),
        take.between(0.5, 1.5) * kind.lowest_hz,
    )
    while True:
        press = dsp.hit(take, mouse, [1, 0.4], by=snap, at_s=[0, take.between(0.001, 0.003)])
        release = dsp.hit(take, mouse.scaled(pitch=1.07), [1, 0.3], by=snap, at_s=[0, take.between(0.002, 0.006)])
        both = dsp.mix(
            press, dsp.after(take, take.around(held_s, 0.2), dsp.peak(release, release_db + take.between(-3, 2)))
        )
        yield dsp.peak(
            dsp.mix(dsp.peak(dsp.highpass(take, both, lowest_hz)), take.between(0.4, 1) * desk), take.between(-4, 0)
        )


@recipe(
    "computer mouse",
    "scroll",
    nouns=["mouse wheel", "scroll wheel"],
    verbs=["spin", "turn"],
    context=["wheel", "computer"],
    rhythm=Bouts(rate_hz=(1.8, 3), events=(2, 5), rest_s=(0.3, 1.0)),
    places=("studio", "room"),
    distance_m=(0.15, 0.4),
    category="CMPTKey",
)
def scroll_mouse(take: Take, *, speed: Speed = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A fingertip flicks the wheel, and a spring drops into one notch after another."""
    shell = dsp.body(take, "plastic", "box", length_m=take.between(0.05, 0.09), damping=1, count=24).scaled(ring=0.6)
    notch = dsp.Contact(take.between(0.0001, 0.0003), chatter_s=0.012, noise_db=0, sharp=True)
    while True:
        flick_s = take.around(blend(speed, 0.35, 0.14), 0.2)
        notches_s = np.append(
            0, dsp.cycle_times(take, flick_s, take.between(5, 9) / flick_s * np.array([0.4, 1.4, 1]), jitter=0.1)
        )
        yield dsp.hit(take, shell, take.rng.uniform(0.4, 1, len(notches_s)), by=notch, at_s=notches_s)


@recipe(
    "typewriter",
    "type",
    verbs=["click", "clack", "tap", "clatter"],
    context=["key", "keys", "paper", "carriage"],
    rhythm=SelfTimed(),
    places=["room"],
    distance_m=(0.5, 1.2),
    category="COMType",
)
def type_on_typewriter(take: Take, *, speed: Speed = vary(0.35, 0.7)) -> Iterator[Beat]:
    """A bar swings up and slaps the platen, the carriage jumps a tooth, and a bell ends the line."""
    frame = dsp.body(take, "metal", "box", length_m=take.between(0.3, 0.42), thickness_m=0.009, damping=0.95, count=56)
    platen = dsp.body(take, "wood", "bar", length_m=0.28, thickness_m=take.between(0.013, 0.021), damping=1, count=10)
    bell = dsp.tuned_modes(take, take.between(1900, 2900), (1, 2.6, 4.7), t60_s=1.3)
    desk, columns_left = table_thud(take), take.integer(10, 60)
    for is_space, next_s in _keystrokes(take, blend(speed, 4, 11)):
        swing_s = take.around(0.04, 0.15)
        levers_s = [0, swing_s + 0.02, swing_s + take.around(0.05), swing_s + take.around(0.09)]
        levers = dsp.hit(take, frame, [0.3, 0.8, 1, 0.5], by=_LEVER, at_s=levers_s)
        parts = [dsp.peak(levers, -11), dsp.after(take, swing_s, 0.12 * desk)]
        if not is_space:
            parts.append(
                dsp.hit(take, platen + frame.scaled(gain_db=-9), take.between(0.63, 1), by=_LEVER, at_s=swing_s)
            )
        columns_left -= 1
        if columns_left == 4:
            parts.append(0.32 * dsp.hit(take, bell, by=DING))
        if columns_left == 0:
            parts.append(dsp.after(take, 0.3, _carriage_return(take, frame)))
            columns_left, next_s = take.integer(50, 65), 1.2
        yield Beat(dsp.mix(*parts), max(next_s, 0.07))


def _carriage_return(take: Take, frame: dsp.Modes) -> Audio:
    slide_s = take.between(0.35, 0.55)
    ratchet = dsp.pulses(take, slide_s, 30 + 120 * dsp.stroke(take, slide_s, peak_at=0.7), jitter=0.05, shimmer_db=2)
    margin = dsp.Contact(0.00015, chatter_s=0.046, noise_db=2, sharp=True)
    stop = dsp.hit(take, frame.scaled(pitch=0.7), [1, 0.4], by=margin, at_s=[0, 0.03])
    return dsp.join(dsp.peak(dsp.colour(take, ratchet, frame), -12), stop)
