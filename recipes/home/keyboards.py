"""Computer keyboards, mice and typewriters."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, SelfTimed, Speed, Take, recipe, source, vary

from ._handling import DING, panels
from ._linkage import TICK, clack, in_turn, rattle, rubbing


class _Key(NamedTuple):
    travel_s: float
    cap_hz: float  # of the hollow under its cap
    plate_db: float  # the plate that it lands on, against the cap
    ring_s: float
    play_s: float  # how long it wobbles on its stem
    clicks: bool = False  # on its way down


_KEYS = {
    "membrane": _Key(0.02, 3400, -4, 0.025, 0.015),
    "mechanical": _Key(0.016, 4200, -7, 0.025, 0.01, clicks=True),
    "laptop": _Key(0.012, 3800, -8, 0.02, 0.012),
    "buckling spring": _Key(0.022, 3200, -3, 0.03, 0.025, clicks=True),
    "rubber dome": _Key(0.02, 2900, 0, 0.025, 0.025),
}
Switch = Annotated[str, Choice(tuple(_KEYS), "what is under the keys")]


class _Button(NamedTuple):
    snap_hz: Span  # where its switch is loudest
    shell_hz: Span  # the hollow of its shell
    shell_db: Span  # against the switch
    play_s: float  # how long the button shakes
    ring_s: Span


_BUTTONS = {
    "microswitch": _Button((5500, 11_000), (900, 1800), (-26, -10), 0.002, (0.007, 0.02)),
    "ball mouse": _Button((3000, 6500), (600, 1100), (-10, 2), 0.008, (0.012, 0.035)),
    "trackpad": _Button((2000, 4000), (400, 800), (-8, 4), 0.004, (0.006, 0.015)),
}
Button = Annotated[str, Choice(tuple(_BUTTONS), "what clicks under the finger")]


class _Task(NamedTuple):
    clicks: tuple[int, ...]  # in a run; one that is listed twice is twice as likely
    click_s: Span  # from one to the next in a run
    rest_s: Span
    steering: float  # the share of rests in which the pointer is moved


_TASKS = {
    "picking things out": _Task((1,), (0.2, 0.3), (0.7, 1.6), 0.0),
    "opening files": _Task((2, 2, 1), (0.16, 0.24), (0.5, 1.4), 0.3),
    "browsing": _Task((1, 1, 2), (0.18, 0.3), (0.35, 0.9), 1.0),
    "paging": _Task((3, 5, 8), (0.28, 0.5), (0.3, 0.9), 0.3),
    "gaming": _Task((6, 12, 20), (0.14, 0.2), (0.15, 0.4), 0.8),
}

source(
    "keyboard",
    nouns={"computer keyboard": {}, "laptop": {"switch": "laptop"}, "computer": {}},
    places=["room", "studio"],
)


def _keystrokes(take: Take, keys_hz: float) -> Iterator[tuple[bool, float]]:
    """For each key of an endless text: whether it is the space bar, and the time to the next."""
    pausing, thought_s = take.between(0.1, 0.5), blend(take.between(0, 1), 0.3, 1.2)  # some copy, and some compose
    while True:
        for _ in range(take.integer(2, 8)):
            yield False, take.around(1 / keys_hz, 0.4)
        yield True, take.around(1.3 / keys_hz, 0.3) + (take.between(0.4, 1) * thought_s if take.chance(pausing) else 0)


class _Keyboard:
    """Caps that wobble on their stems, over a plate, on a desk."""

    def __init__(self, take: Take, kind: _Key, effort: float) -> None:
        self.take, self.kind = take, kind
        cap_hz, plate_hz = take.around(kind.cap_hz, 0.08), take.between(950, 1400)
        plate_db, edge_db = kind.plate_db + take.between(-3, 3), take.between(-22, -7)
        self.caps = dsp.assembly(
            take,
            {
                250: -30,
                0.55 * plate_hz: plate_db - 18,
                plate_hz: plate_db,
                0.6 * cap_hz: -6,
                cap_hz: 0,
                1.5 * cap_hz: edge_db,
                15_000: edge_db - 2,
            },
            t60_s=kind.ring_s,
        )
        self.case = dsp.assembly(
            take, {0.7 * plate_hz: -6, plate_hz: 0, cap_hz: 0, 1.3 * cap_hz: -10}, t60_s=take.between(0.12, 0.3)
        )
        self.case_db = take.between(-36, -22)
        self.desk = dsp.assembly(take, {50: -6, take.between(90, 200): 0, 500: -12}, t60_s=take.between(0.03, 0.06))
        self.desk_db = blend(effort, -30, -18) + take.between(-6, 12)

    def press(self, *, wide: bool) -> Audio:
        """One key going down and up. A wide one is lower, and its wire rattles. Peaks near 1."""
        take, kind = self.take, self.kind
        bottom_s = take.around(kind.travel_s, 0.3)
        up_s = bottom_s + take.around(0.085, 0.25)
        blows = [(0.0, take.between(0.1, 0.5)), (bottom_s, take.between(0.5, 1)), (up_s, take.between(0.2, 0.8))]
        if kind.clicks:
            blows.append((0.6 * bottom_s, take.between(0.6, 1)))
        cap = self.caps.scaled(pitch=0.75 if wide else take.around(1, 0.05))
        return dsp.mix(
            rattle(take, cap, blows, kind.play_s * (1.6 if wide else 1)),
            dsp.peak(dsp.hit(take, self.case, by=TICK, at_s=bottom_s), self.case_db),
            dsp.peak(dsp.hit(take, self.desk, by="fingertip", at_s=bottom_s), self.desk_db + 3 * wide),
            rubbing(take, 0.22, 2500, take.between(-42, -30)),  # the finger slides on to the next
            rubbing(take, 0.22, 90, self.desk_db - 6, q=1),  # the wrist rocks on the desk with it
        )


@recipe(
    "keyboard",
    "type",
    verbs=["click", "clack", "tap", "clatter", "press"],
    names=["type", "keystroke"],
    context=["key", "keys", "button", "computer"],
    rhythm=SelfTimed(),
    distance_m=(0.1, 0.3),
    category="CMPTKey",
)
def type_on_keyboard(
    take: Take,
    *,
    switch: Switch = vary("membrane", *_KEYS),
    speed: Speed = vary(0.35, 1.0),
    effort: Effort = vary(0.3, 0.7),
) -> Iterator[Beat]:
    """A finger meets a key, drives it to the bottom, and lets it rattle back up, in the bursts of words."""
    board = _Keyboard(take, _KEYS[switch], effort)
    for is_space, next_s in _keystrokes(take, blend(speed, 2.8, 12)):
        yield Beat(board.press(wide=is_space) * dsp.db(0 if is_space else take.between(-15, 0)), next_s)


@recipe(
    "computer mouse",
    "click",
    nouns={"mouse": {}, "mouse button": {}, "trackpad": {"button": "trackpad"}, "touchpad": {"button": "trackpad"}},
    verbs=["double click", "press"],
    names=["mouse click"],
    context=["computer", "button"],
    rhythm=Bouts(rate_hz=(1.8, 6)),
    places=("studio", "room"),
    distance_m=(0.05, 0.3),
    category="CMPTKey",
)
def click_mouse(take: Take, *, button: Button = vary("microswitch", *_BUTTONS)) -> Iterator[Beat]:
    """A leaf spring snaps down inside a plastic shell, and snaps back as the finger lifts. Then the hand moves on."""
    kind, task = _BUTTONS[button], take.choose(*_TASKS.values())
    snap_hz, shell_hz, shell_db = (take.between(*span) for span in (kind.snap_hz, kind.shell_hz, kind.shell_db))
    between_hz, top_db = (shell_hz * snap_hz) ** 0.5, take.between(-12, -2)
    radiated_db = {250: shell_db - 14, shell_hz: shell_db, between_hz: shell_db / 2 - 12, snap_hz: 0, 15_500: top_db}
    mouse = dsp.assembly(take, radiated_db, t60_s=take.between(*kind.ring_s))
    leaf = dsp.assembly(take, {0.8 * snap_hz: 0, 15_000: 0}, t60_s=0.2).scaled(gain_db=take.between(-50, -28))
    desk = dsp.assembly(take, {50: 0, take.between(90, 220): 0, 500: -14}, t60_s=take.between(0.02, 0.05))
    click_s, release_db, desk_db = take.between(*task.click_s), take.between(-14, 0), take.between(-44, -16)
    held_s, walls = min(take.between(0.07, 0.16), 0.5 * click_s), panels(take, (700, 11_000))
    glide_db, mat_hz = take.between(-58, -40), take.between(300, 2500)

    def click() -> Audio:
        up_s = take.around(held_s, 0.15)
        blows = [(0.0, take.between(0.01, 0.06)), (0.012, 1.0), (up_s, dsp.db(release_db + take.between(-3, 2)))]
        snaps = dsp.peak(dsp.colour(take, rattle(take, mouse + leaf, blows, kind.play_s), walls, amount=0.9))
        thuds = dsp.peak(dsp.hit(take, desk, [1, 0.5], by="fingertip", at_s=[0.012, up_s]), desk_db)
        return dsp.peak(dsp.mix(snaps, thuds), take.between(-5, 0))

    def glide(rest_s: float) -> Audio:
        """Its feet slide over the mat, and the heel of the hand with them."""
        length_s = take.between(0.6, 0.9) * rest_s
        feet = dsp.noise(take, length_s, {100: 0, mat_hz: -8, 4 * mat_hz: -22})
        return dsp.after(take, 0.1 * rest_s, feet * dsp.stroke(take, length_s, unsteadiness_db=3) * dsp.db(glide_db))

    while True:
        for _ in range(take.choose(*task.clicks) - 1):
            yield Beat(click(), take.around(click_s, 0.1))
        last, next_s = click(), click_s + take.between(*task.rest_s)
        steered = button != "trackpad" and take.chance(task.steering)
        yield Beat(dsp.mix(last, glide(next_s)) if steered else last, next_s)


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
    steel_hz, desk_db = take.between(2600, 4600), take.between(-31, -23)
    basket = dsp.assembly(take, {300: -20, 0.4 * steel_hz: -10, steel_hz: 0, 15_000: -14}, t60_s=0.04)
    frame = dsp.assembly(take, {70: -8, take.between(150, 350): 0, 1500: -6, 5000: -14}, t60_s=0.05)
    bell = dsp.tuned_modes(take, take.between(1900, 2900), (1, 2.6, 4.7), t60_s=1.3)
    linkage_db, frame_db, columns_left = take.between(-26, -19), take.between(-22, -10), take.integer(10, 60)
    for is_space, next_s in _keystrokes(take, blend(speed, 2.8, 8)):
        swing_s = take.around(0.055, 0.15)
        # The lever picks up the bar, the escapement jumps, and the bar falls back.
        linkage = [(0.02, 0.1), (swing_s + 0.02, 0.16), (swing_s + take.around(0.11), take.between(0.1, 0.25))]
        parts = [
            (0.0, rubbing(take, 0.26, steel_hz, linkage_db)),
            (0.0, rubbing(take, 0.3, 250, desk_db, q=0.8)),
            (0.0, rattle(take, basket.scaled(pitch=take.around(0.9)), linkage, 0.04)),
            (swing_s, dsp.peak(rattle(take, frame, [(0, 1)], 0.03), frame_db)),
        ]
        if not is_space:
            slap = [(0.0, take.between(0.6, 1))]
            parts.append((swing_s, rattle(take, basket.scaled(pitch=take.around(1, 0.06)), slap, 0.008)))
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
