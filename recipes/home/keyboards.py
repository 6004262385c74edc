"""Computer keyboards, mice and typewriters."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Choice, Effort, Speed, Steady, Take, recipe, source, vary

from ._contacts import clack, hump, tabletop, thud

Switch = Annotated[str, Choice(("membrane", "mechanical", "laptop"), "what is under the keys")]

source("keyboard", nouns={"computer keyboard": {}, "laptop": {"switch": "laptop"}, "computer": {}}, places=["room"])


def _keystrokes(take: Take, keys_hz: float) -> Iterator[tuple[bool, float]]:
    """For each key of an endless text: whether it is the space bar, and the time to the next."""
    while True:
        for _ in range(take.integer(2, 8)):
            yield False, take.around(1 / keys_hz, 0.4)
        yield True, take.around(1.3 / keys_hz, 0.3) + (take.between(0.15, 0.5) if take.chance(0.25) else 0)


@recipe(
    "keyboard",
    "type",
    verbs=["click", "clack", "tap", "clatter", "press"],
    names=["type", "keystroke"],
    context=["key", "keys", "button", "computer"],
    rhythm=Steady(rate_hz=(6, 9)),
    distance_m=(0.2, 0.8),
)
def type_on_keyboard(
    take: Take,
    *,
    switch: Switch = vary("membrane", "membrane", "mechanical", "laptop"),
    speed: Speed = vary(0.4, 0.75),
    effort: Effort = vary(0.3, 0.7),
) -> Iterator[Beat]:
    """A finger meets a key, drives it to the bottom, and lets it rattle back up, in the bursts of words."""
    travel_s, cap_hz = {"membrane": (0.022, 800), "mechanical": (0.016, 1100), "laptop": (0.009, 600)}[switch]
    case = dsp.dense_modes(take, (take.between(200, 350), 3500), t60_s=0.017, count=18, slope_db_octave=0)
    caps = [dsp.dense_modes(take, (cap_hz, 11_000), t60_s=0.011, count=20, slope_db_octave=-1) for _ in range(8)]
    desk, case_db = thud(take, tabletop(take)), take.between(-8, -2)
    radiates_hz = take.between(700, 1400)  # a keycap is too small to send out much below this
    desk_db, fingers_db = take.between(-30, -14), take.between(-42, -26)
    top_hz = blend(effort, 4500, 11_000) * (1.5 if switch == "mechanical" else 1)
    for is_space, next_s in _keystrokes(take, blend(speed, 3, 12)):
        key = caps[0].scaled(pitch=0.6, ring=1.5) if is_space else take.choose(*caps).scaled(pitch=take.around(1, 0.05))
        bottom_s = take.around(travel_s, 0.3)
        up_s = bottom_s + take.around(0.075, 0.25)
        hits = [(0, take.between(-16, -6)), (bottom_s, 0), (up_s, take.between(-10, -2)), (up_s + 0.009, -12)]
        if switch == "mechanical":
            hits.append((0.5 * bottom_s, -3))
        stroke = clack(
            take,
            key + case.scaled(gain_db=case_db),
            hits,
            chatter_s=take.between(0.008, 0.014),
            top_hz=top_hz,
            dry_db=5,
        )
        stroke = dsp.highpass(take, stroke, radiates_hz, q=0.5)
        stroke = dsp.emphasise(take, stroke, take.around(2400, 0.4), gain_db=6, q=1.5)  # the hollow under each cap
        stroke = dsp.mix(stroke, dsp.after(take, bottom_s, dsp.peak(desk, desk_db + take.between(-5, 5))))
        # The other fingers brush loose caps on their way.
        loose = dsp.crackle(take, 0.2, 50, hz=(radiates_hz, 7000), t60_s=0.015, spread_db=5)
        stroke = dsp.mix(dsp.peak(stroke, 2 if is_space else take.between(-15, -2)), dsp.peak(loose, fingers_db))
        yield Beat(stroke, next_s)


@recipe(
    "computer mouse",
    "click",
    nouns=["mouse", "mouse button"],
    verbs=["double click", "press"],
    names=["mouse click"],
    context=["computer", "button"],
    rhythm=Bouts(rate_hz=(3.5, 5.5), events=(1, 2), rest_s=(0.3, 1.1)),
    places=("studio", "room"),
    distance_m=(0.15, 0.5),
)
def click_mouse(take: Take) -> Iterator[Audio]:
    """A leaf spring snaps down inside a plastic shell, and snaps back as the finger lifts."""
    leaf = dsp.dense_modes(take, (take.between(2200, 3800), 14_000), t60_s=0.007, count=24, slope_db_octave=0)
    shell = dsp.dense_modes(take, (take.between(500, 900), 2500), t60_s=0.025, count=10, slope_db_octave=0)
    mouse = leaf + shell.scaled(gain_db=take.between(-12, 4))
    desk = dsp.peak(thud(take, tabletop(take), 0.006), take.between(-32, -17))
    held_s, release_db = take.between(0.07, 0.13), take.between(-9, -2)
    while True:
        press = clack(take, mouse, [(0, 0), (0.0015, -8)], chatter_s=0.0015)
        release = clack(take, mouse.scaled(pitch=1.07), [(0, 0), (0.003, -10)], chatter_s=0.0015)
        both = dsp.mix(press, desk, dsp.after(take, take.around(held_s, 0.15), dsp.peak(release, release_db)))
        yield dsp.peak(both, take.between(-3, 0))


@recipe(
    "typewriter",
    "type",
    verbs=["click", "clack", "tap", "clatter"],
    context=["key", "keys", "paper", "carriage"],
    rhythm=Steady(rate_hz=(5, 7)),
    places=["room"],
    distance_m=(0.5, 1.2),
)
def type_on_typewriter(take: Take, *, speed: Speed = vary(0.35, 0.7)) -> Iterator[Beat]:
    """A bar swings up and slaps the platen, the carriage jumps a tooth, and a bell ends the line."""
    frame = dsp.dense_modes(take, (take.between(350, 700), 10_000), t60_s=0.09, count=56, slope_db_octave=0)
    platen = dsp.dense_modes(take, (take.between(600, 1000), 7000), t60_s=0.03, count=20, slope_db_octave=0)
    bell = dsp.tuned_modes(take, take.between(1900, 2900), (1, 2.6, 4.7), t60_s=1.3)
    desk, columns_left = thud(take, tabletop(take)), take.integer(10, 60)
    for is_space, next_s in _keystrokes(take, blend(speed, 4, 11)):
        swing_s = take.around(0.04, 0.15)
        levers = [(0, -10), (swing_s + 0.02, -2), (swing_s + take.around(0.05), 0), (swing_s + take.around(0.09), -6)]
        parts = [
            dsp.peak(clack(take, frame, levers, chatter_s=0.03, dry_db=8), -11),
            dsp.after(take, swing_s, 0.12 * desk),
        ]
        if not is_space:
            slap = clack(take, platen + frame.scaled(gain_db=-9), chatter_s=0.03, dry_db=8)
            parts.append(dsp.after(take, swing_s, dsp.peak(slap, take.between(-4, 0))))
        columns_left -= 1
        if columns_left == 4:
            parts.append(dsp.peak(dsp.strike(take, bell, contact_s=0.0001), -10))
        if columns_left == 0:
            parts.append(dsp.after(take, 0.3, _carriage_return(take, frame)))
            columns_left, next_s = take.integer(50, 65), 1.2
        yield Beat(dsp.mix(*parts), max(next_s, 0.07))


def _carriage_return(take: Take, frame: dsp.Modes) -> Audio:
    slide_s = take.between(0.35, 0.55)
    ratchet = dsp.pulses(take, slide_s, 30 + 120 * hump(take, slide_s, 0.7), jitter=0.05, shimmer_db=2)
    stop = clack(take, frame.scaled(pitch=0.7), [(0, 0), (0.03, -8)], chatter_s=0.02, top_hz=4000)
    return dsp.join(dsp.peak(dsp.colour(take, ratchet, frame), -12), stop)
