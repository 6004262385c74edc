"""Computer keyboards, mice and typewriters."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, SelfTimed, Speed, Take, recipe, source, vary

from ._handling import DING, table_thud
from ._linkage import clack, in_turn, rubbing


class _Key(NamedTuple):
    travel_s: float
    clack_hz: float  # where its cap is loudest
    ring_s: float
    clicks: bool = False  # on its way down


_KEYS = {
    "membrane": _Key(0.02, 2900, 0.03),
    "mechanical": _Key(0.016, 3600, 0.032, clicks=True),
    "laptop": _Key(0.012, 3100, 0.022),
    "buckling spring": _Key(0.022, 2700, 0.042, clicks=True),
    "rubber dome": _Key(0.02, 2100, 0.03),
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

source("keyboard", nouns={"computer keyboard": {}, "laptop": {"switch": "laptop"}, "computer": {}}, places=["room"])


def _keystrokes(take: Take, keys_hz: float) -> Iterator[tuple[bool, float]]:
    """For each key of an endless text: whether it is the space bar, and the time to the next."""
    while True:
        for _ in range(take.integer(2, 8)):
            yield False, take.around(1 / keys_hz, 0.4)
        yield True, take.around(1.3 / keys_hz, 0.3) + (take.between(0.15, 0.5) if take.chance(0.25) else 0)


def _press(take: Take, kind: _Key, cap_hz: float, desk_db: float) -> Audio:
    """One key going down and up. Peaks near 1."""
    bottom_s, up_s = take.around(kind.travel_s, 0.15), take.around(0.1, 0.25)
    touch_db = take.between(-6, -1) if kind.clicks else take.between(-12, -4)
    return in_turn(
        take,
        (0, rubbing(take, 0.2, cap_hz, -36)),
        (0, clack(take, cap_hz, touch_db, t60_s=kind.ring_s, attack_s=0.002)),
        (bottom_s, clack(take, 0.8 * cap_hz, 0, t60_s=1.3 * kind.ring_s, attack_s=0.002)),
        (bottom_s, clack(take, 250, desk_db, t60_s=0.08, attack_s=0.004)),
        (up_s, clack(take, 1.2 * cap_hz, take.between(-14, -4), t60_s=kind.ring_s, attack_s=0.002)),
    )


@recipe(
    "keyboard",
    "type",
    verbs=["click", "clack", "tap", "clatter", "press"],
    names=["type", "keystroke"],
    context=["key", "keys", "button", "computer"],
    rhythm=SelfTimed(),
    distance_m=(0.12, 0.35),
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
    kind, desk_db = _KEYS[switch], blend(effort, -29, -13) + take.between(-4, 4)
    board_hz = take.around(kind.clack_hz * blend(effort, 0.8, 1.2), 0.12)
    for is_space, next_s in _keystrokes(take, blend(speed, 5, 11.5)):
        cap_hz = 0.6 * board_hz if is_space else take.around(board_hz, 0.12)
        yield Beat(dsp.peak(_press(take, kind, cap_hz, desk_db), 0 if is_space else take.between(-9, 0)), next_s)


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
    context=["computer"],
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
    distance_m=(0.25, 0.7),
    category="COMType",
)
def type_on_typewriter(take: Take, *, speed: Speed = vary(0.35, 0.7)) -> Iterator[Beat]:
    """A bar swings up and slaps the platen, the carriage jumps a tooth, and a bell ends the line."""
    steel_hz, desk_db = take.between(2600, 4400), take.between(-34, -26)
    bell = dsp.tuned_modes(take, take.between(1900, 2900), (1, 2.6, 4.7), t60_s=1.3)
    linkage_db, columns_left = take.between(-30, -23), take.integer(10, 60)
    for is_space, next_s in _keystrokes(take, blend(speed, 2.8, 8)):
        swing_s = take.around(0.055, 0.15)
        parts = [
            (0.0, rubbing(take, 0.26, steel_hz, linkage_db)),
            (0.0, rubbing(take, 0.3, 250, desk_db, q=0.8)),
            (0.02, clack(take, steel_hz, -22, attack_s=0.006)),  # the lever picks up the bar
            (swing_s + 0.02, clack(take, steel_hz, -17, t60_s=0.12)),  # the escapement
            (swing_s + take.around(0.11), clack(take, 0.7 * steel_hz, take.between(-22, -14))),  # the bar falls back
        ]
        if not is_space:
            parts.append((swing_s, clack(take, steel_hz, take.between(-4, 0), t60_s=0.05)))
        columns_left -= 1
        if columns_left == 4:
            parts.append((swing_s, 0.15 * dsp.hit(take, bell, by=DING)))
        if columns_left == 0:
            parts.append((0.3, _carriage_return(take, steel_hz)))
            columns_left, next_s = take.integer(50, 65), 1.2
        yield Beat(in_turn(take, *parts), max(next_s, 0.07))


def _carriage_return(take: Take, steel_hz: float) -> Audio:
    """It runs back over its ratchet and hits the margin stop."""
    slide_s = take.between(0.35, 0.55)
    moving = dsp.stroke(take, slide_s, peak_at=0.7)
    teeth_s = dsp.cycle_times(take, slide_s, 30 + 70 * moving, jitter=0.05)
    return in_turn(
        take,
        (0, rubbing(take, slide_s, 0.4 * steel_hz, -18, moving)),
        *((at_s, clack(take, steel_hz, -15, t60_s=0.02)) for at_s in teeth_s),
        (slide_s, clack(take, 0.4 * steel_hz, -2, t60_s=0.14, q=0.5)),
        (slide_s, clack(take, 200, -10, t60_s=0.15, attack_s=0.004)),
    )
