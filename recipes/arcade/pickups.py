"""What a player collects and scores."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Range, Size, Spaced, Speed, Steady, Take, vary

from ._chips import ANY_STYLE, CONSOLE, Chip, Style
from ._words import GAMES, IN_A_GAME, Direction, Notes, cue, heading, named, phrases

_TAKEN = ("pickup", "pick up", "collect", "get", "grab")
_CHORDS = ((0, 4, 7), (0, 5, 9), (0, 2, 7), (0, 4, 7, 11), (0, 4, 9))
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


def _climb(chord: tuple[int, ...], count: float) -> list[int]:
    return [chord[step % len(chord)] + 12 * (step // len(chord)) for step in range(round(count))]


@cue(
    "arcade game",
    "collect",
    verbs=["pick up", "pickup"],
    names=named(
        [
            *phrases(("coin", "ring", "point"), _TAKEN),
            *phrases(("collect", "pickup", "get"), ["coin"]),
            "coin collection",
        ],
        ("coin", "pickup"),
    ),
    context={**IN_A_GAME, "coin": {}, "chime": {}},
)
def coin(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.2, 0.8),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(1.6, 2.8),
    direction: Direction = "rising",
) -> Audio:
    """A short high note leaps up to one that rings."""
    chip, steps = Chip(take, style), _climb(take.choose((0, 7), (0, 4, 7), (0, 5, 9), (0, 9), (0, 3, 8)), notes)
    return chip.finish(
        chip.run(
            blend(size, 1600, 700), steps[:: heading(direction)], blend(speed, 0.11, 0.035), take.between(0.18, 0.5)
        )
    )


@cue(
    "arcade game",
    "bonus",
    names=named(
        [
            *phrases(("bonus", "gem", "star", "diamond", "jewel", "crystal", "fruit", "treasure"), _TAKEN),
            *phrases(("collect", "pickup", "get"), ("gem", "star", "bonus")),
            *phrases(["bonus"], ("point", "sound", "chime", "item")),
        ],
        ("bonus", "gem"),
    ),
    context={**IN_A_GAME, **{word: {} for word in ("collect", "pickup", "chime", "sparkle")}},
)
def bonus(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.25, 0.85),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(3, 6.4),
) -> Audio:
    """A chord is run up, and a fainter copy follows like an echo."""
    chip, step_s = Chip(take, style), blend(speed, 0.12, 0.035)
    run = chip.run(blend(size, 1300, 450), _climb(take.choose(*_CHORDS), notes), step_s, take.between(0.3, 0.9))
    return chip.finish(run, dsp.after(take, 2.5 * step_s, run) * take.between(0.1, 0.4))


@cue(
    "arcade game",
    "power up",
    verbs=["upgrade", "grow"],
    names=named(["powerup", *phrases(("power up", "powerup"), (*_TAKEN, "item"))], ("power up", "upgrade")),
    context=IN_A_GAME,
)
def power_up(
    take: Take,
    *,
    style: Style = CONSOLE,
    size: Size = vary(0.25, 0.8),
    speed: Speed = vary(0.25, 0.7),
    figure: Annotated[str, Choice(("warbling", "stepping", "looping"), "how it climbs")] = vary(
        "warbling", "stepping", "looping"
    ),
) -> Audio:
    """A tone climbs two octaves or so: in one warbling slide, by chords, or by slides that each start higher."""
    chip, low_hz, length_s = Chip(take, style), blend(size, 420, 140), blend(speed, 1.7, 0.45)
    rounds, holding = take.integer(3, 5), (0.8, 1, 1, 0.8, 0)
    if figure == "warbling":
        top_hz, warble_st = low_hz * take.between(4, 9), take.between(0.7, 3)
        return chip.finish(chip.slide(length_s, (low_hz, top_hz), warble_st=warble_st, volume=holding))
    lift, chord = take.choose(2, 3, 5), _climb(take.choose(*_CHORDS), 5)
    if figure == "stepping":
        steps = [lift * number + step for number in range(rounds) for step in chord]
        return chip.finish(chip.run(1.3 * low_hz, steps, length_s / len(steps), 0.15))
    length_s = min(length_s, take.duration_s)
    done = dsp.curve(take, length_s, [0, rounds - 1e-6])
    return chip.finish(chip.tone(length_s, low_hz * dsp.semitones(14 * (done % 1) + lift * np.floor(done)), holding))


@cue(
    "arcade game",
    "weaken",
    verbs=["power down", "shrink", "expire"],
    names=named(phrases(("power up", "powerup"), ("lost", "end", "expire")), ["power down"]),
    context=IN_A_GAME,
)
def weaken(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.25, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A power is lost: a hollow chord tumbles down, and starts again lower each time."""
    chip, sink, chord = Chip(take, style), take.choose(2, 3, 4), take.choose((12, 6, 0), (12, 7, 3, 0), (9, 6, 3, 0))
    steps = [step - sink * number for number in range(take.integer(3, 4)) for step in chord]
    return chip.finish(chip.run(blend(size, 800, 300), steps, blend(speed, 0.09, 0.03), 0.2))


@cue(
    "arcade game",
    "extra life",
    names=named(["extra life", "1 up", "1up", "bonus life", "new life", "life gained", "life up"]),
    context={**IN_A_GAME, "jingle": {}, "chime": {}},
)
def extra_life(
    take: Take,
    *,
    style: Style = CONSOLE,
    size: Size = vary(0.25, 0.75),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(5, 8),
) -> Audio:
    """A tiny tune that skips upwards, two steps on and one back, and ends on the octave."""
    chip, ladder = Chip(take, style), _climb(take.choose(*_CHORDS), 16)
    rungs = np.cumsum([0, *(take.choose(2, 2, 1) if number % 2 else take.choose(-1, 1) for number in range(1, 12))])
    steps = [ladder[abs(rung)] for rung in rungs[: round(notes) - 1]]
    home = 12 * (max(steps, default=0) // 12 + 1)
    return chip.finish(chip.run(blend(size, 900, 400), [*steps, home], blend(speed, 0.15, 0.06), 0.35))


@cue(
    "arcade game",
    "heal",
    verbs=["restore", "recover"],
    names=named(
        [*phrases(("health", "heart", "medkit", "health pack"), _TAKEN), "health up", "health refill"], ["heal"]
    ),
    context=IN_A_GAME,
)
def heal(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Gentle scoops, each from a higher note of the chord, as of a vessel filling."""
    chip, gap_s, root_hz = Chip(take, style), blend(speed, 0.16, 0.06), blend(size, 700, 300)
    starts_hz = root_hz * dsp.semitones(np.array(_climb(take.choose(*_CHORDS), take.integer(3, 5)), float))
    scoops = (chip.slide(2.5 * gap_s, (0.8 * hz, hz, hz), haste=1, volume=(0.2, 1, 0.5, 0.2, 0)) for hz in starts_hz)
    return chip.finish(*(dsp.after(take, number * gap_s, scoop) for number, scoop in enumerate(scoops)))


@cue(
    "arcade game",
    "tally",
    verbs=["count", "score"],
    names=named(phrases(("score", "point", "points", "coin"), ("counter", "tally", "count up", "tick", "ticker"))),
    context={**IN_A_GAME, "tick": {}, "count up": {}, "count": {}},
    rhythm=Steady(rate_hz=(14, 22), jitter=0),
)
def tally(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.2, 0.7),
    climb: Annotated[float, Range(0, 24, "how far it rises as the score mounts", unit="semitones")] = vary(0, 12),
) -> Iterator[Audio]:
    """A pip for each point that is counted, rocking between two pitches."""
    chip, hz, rock, counted = Chip(take, style), blend(size, 1800, 700), take.choose(0, 2, 5, 7), 0
    while True:
        step = climb * counted / (counted + 40) + rock * (counted % 2)
        yield chip.tone(0.04, hz * dsp.semitones(step), (1, 0.7, 0))
        counted += 1


@cue(
    "arcade game",
    "combo",
    names=named(["combo", "combo hit", "score multiplier", "streak bonus", "tile match", "gem match"]),
    context={**IN_A_GAME, "chime": {}, "chain": {}},
    rhythm=Spaced(gap_s=(0.02, 0.15)),
)
def combo(take: Take, *, style: Style = vary("polished", "16 bit"), size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A crisp flick for each link of a chain, and each a step higher up the scale."""
    chip, hz, flick = Chip(take, style), blend(size, 800, 350), take.choose((0, 7), (0, 12), (0, 7, 12))
    while True:
        for step in _climb(_MAJOR_SCALE, 8):
            notes = chip.run(hz * dsp.semitones(float(step)), flick, 0.035, 0.22)
            yield dsp.mix(notes, 0.4 * chip.noise(0.03, (12_000, 6000)))


@cue(
    "arcade game",
    "clear",
    names=named(phrases(("line", "row", "board", "tile"), ["clear"])),
    context=GAMES,
)
def clear(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A row flashes, and is swept away in a fizz."""
    chip, hz, step_s = Chip(take, style), blend(size, 900, 350), blend(speed, 0.05, 0.02)
    flashes = [0, take.choose(7, 12)] * take.integer(2, 4)
    run = chip.run(hz, [*flashes, *_climb(take.choose(*_CHORDS), 7)], step_s, 0.25)
    fizz = chip.noise(12 * step_s, (3000, 16_000), (0.2, 1, 0.4, 0))
    return chip.finish(run, dsp.after(take, len(flashes) * step_s, 0.4 * fizz))


@cue(
    "arcade game",
    "checkpoint",
    names=named([*phrases(["checkpoint"], ("reached", "activate", "sound", "chime", "pass")), "save point"]),
    context=IN_A_GAME,
)
def checkpoint(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A flag runs up its pole, and flutters there in a trill."""
    chip, hz, hoist_s = Chip(take, style), blend(size, 1100, 500), blend(speed, 0.35, 0.1)
    hoist = chip.slide(hoist_s, (hz / take.between(2, 3), hz), volume=(0.4, 0.8))
    trill = chip.run(hz, [0, take.choose(4, 5, 7)] * take.integer(2, 4), take.between(0.04, 0.07), 0.35)
    return chip.finish(hoist, dsp.after(take, take.seconds(hoist), dsp.shape(trill, [1, 0.5])))
