"""Text, numbers and progress as they come up on a screen."""

import itertools
from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Continuous, Range, SelfTimed, Size, Speed, Take, vary

from ._skins import ANY_STYLE, PENTATONIC, Direction, Style, climb, skin_of
from ._words import cue, phrases, setting

_TEXTS = ("text", "dialogue text", "dialog text", "dialogue", "dialog", "letter")


@cue(
    "interface",
    "print",
    names=[
        *phrases(_TEXTS, ("blip", "tick", "beep", "bleep")),
        *phrases(_TEXTS[:3], ("scroll", "reveal", "typing", "crawl", "appear")),
        "typewriter text",
    ],
    context=["text", "dialogue"],
    rhythm=Bouts(rate_hz=(12, 18), events=(4, 12), rest_s=(0.1, 0.35), jitter=0.03),
    category="UIData",
)
def print_text(
    take: Take,
    *,
    style: Style = vary("soft", "digital", "retro", "wooden"),
    size: Size = vary(0.3, 0.8),
    lilt: Annotated[float, Range(0, 7, "how far the pitch strays from letter to letter", unit="semitones")] = vary(
        0, 3
    ),
) -> Iterator[Audio]:
    """A tiny note for each letter, which stands in for a voice."""
    skin, length_s = skin_of(take, style, size), take.between(0.035, 0.06)
    while True:
        step = lilt * take.between(-0.5, 0.5)
        yield dsp.mix(skin.note(step, length_s), 0.25 * skin.tick(step))


@cue(
    "interface",
    "count down",
    names=["countdown", "countdown timer", "count down", "race start beep", "race start signal", "race countdown"],
    context=["beep", "blip", "tick", "tone", "timer", "pip"],
    rhythm=SelfTimed(),
    category="BEEPTimer",
)
def count_down(
    take: Take,
    *,
    style: Style = vary("digital", "digital", "soft", "retro"),
    size: Size = vary(0.35, 0.7),
    speed: Speed = 0.5,
    counts: Annotated[float, Range(1, 10, "how many come before the signal to go")] = 3,
) -> Iterator[Beat]:
    """One pip a second, and then a long one, higher, for "go"."""
    skin, period_s = skin_of(take, style, size), blend(speed, 2, 0.5)
    pip_s, leap = take.between(0.09, 0.2) * min(period_s, 1), take.choose(7, 12, 12)
    for left in itertools.cycle(range(round(counts), -1, -1)):
        step, length_s = (0, pip_s) if left else (leap, 3.5 * pip_s)
        held = dsp.fade(take, skin.glide(length_s, step), in_s=0.003, out_s=0.3 * length_s)
        yield Beat(dsp.mix(held, 0.5 * skin.note(step, 2 * length_s)), period_s if left else 2 * period_s)


@cue(
    "interface",
    "process",
    verbs=["compute", "calculate", "think", "analyze", "analyse"],
    names=[
        *phrases(["data"], ("processing", "readout", "stream", "transfer", "chatter")),
        *phrases(["computer"], ("calculating", "processing", "thinking", "readout")),
        "telemetry",
    ],
    context=["data", "beep", "bleep", "blip"],
    rhythm=Continuous(),
    category="UIData",
)
def process(
    take: Take, *, style: Style = vary("digital", "retro"), size: Size = vary(0.1, 0.5), speed: Speed = vary(0.3, 0.8)
) -> Audio:
    """A machine thinks aloud: a few pips and ticks in a random order, on a strict clock, in packets."""
    skin, clock_s = skin_of(take, style, size), 1 / blend(speed, 9, 36)
    signs = [skin.note(step, clock_s * take.choose(0.5, 0.9)) for step in take.rng.integers(-3, 17, take.integer(3, 8))]
    signs += [0.6 * skin.tick(), 0.6 * skin.tick(7)]
    times_s = np.arange(0, take.duration_s, clock_s)
    sending = dsp.value_at(
        dsp.jumps(take, take.duration_s, rate_hz=5, values=(1, 1, 0.5, 0.1)), times_s, take.duration_s
    )
    chosen = take.noise_rng().integers(len(signs), size=len(times_s))
    return dsp.scatter(
        take, take.duration_s, ((at_s, gain * signs[k]) for at_s, gain, k in zip(times_s, sending, chosen, strict=True))
    )


@cue(
    "interface",
    "fill",
    verbs={"load": {}, "progress": {}, "drain": {"direction": "falling"}},
    names={
        **setting(phrases(("progress", "loading", "xp", "experience"), ("bar", "bar fill", "meter"))),
        **setting(("meter fill", "bar fill", "gauge fill")),
        **setting(("meter drain", "gauge drain"), direction="falling"),
    },
    category="UIData",
)
def fill(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.3, 0.7),
    speed: Speed = vary(0.3, 0.7),
    direction: Direction = "rising",
) -> Audio:
    """A bar fills notch by notch, each a little higher, and rings when it is full."""
    skin, length_s = skin_of(take, style, size), min(blend(speed, 3, 0.7), 0.7 * take.duration_s)
    count = max(2, round(length_s * take.between(11, 18)))
    steps = np.linspace(-5, 11, count) if take.chance(0.5) else np.repeat(climb(PENTATONIC, 8, -2), count)[::8]
    steps, full = (steps, 12) if direction == "rising" else (steps[::-1], -12)
    notches = 0.5 * skin.tune(list(steps), length_s / count, 0.08)
    return skin.finish(notches, dsp.after(take, length_s, skin.note(full, 0.8)), space=0.6)
