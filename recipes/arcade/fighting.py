"""Shots, blows and their results in a game."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Bouts, Effort, SelfTimed, Size, Speed, Take, vary

from ._chips import ANY_STYLE, CONSOLE, Chip, Style
from ._words import IN_A_GAME, cue, named, phrases


@cue(
    "arcade game",
    "shoot",
    verbs=["fire", "zap"],
    names=named((), ("laser", "laser shot", "shot", "shoot", "gunshot", "pew", "zap", "blaster")),
    context={**IN_A_GAME, **{word: {} for word in ("shot", "gun", "laser", "fire", "shoot")}},
    rhythm=Bouts(rate_hz=(3.5, 7), events=(2, 5), rest_s=(0.3, 0.7), jitter=0.05),
)
def shoot(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.15, 0.8)) -> Iterator[Audio]:
    """A high tone dives, with a spit of noise at the muzzle."""
    chip, hz, length_s = Chip(take, style), blend(size, 3200, 900), take.around(blend(size, 0.1, 0.35), 0.2)
    depth, haste, spit = take.between(4, 12), take.between(0, 1), take.between(0, 0.6)
    warble_st = take.choose(0, 0, 2)
    while True:
        dive = chip.slide(length_s, (take.around(hz, 0.04), hz / depth), haste=haste, warble_st=warble_st)
        yield chip.finish(dive, spit * chip.noise(0.4 * length_s, (6 * hz, hz)))


@cue(
    "arcade game",
    "explode",
    verbs=["blow up", "explosion"],
    names=named((), ("explosion", "boom", "bomb", "blast")),
    context={**IN_A_GAME, "crunchy": {}, "noise": {}},
)
def explode(
    take: Take, *, style: Style = CONSOLE, size: Size = vary(0.25, 0.85), effort: Effort = vary(0.3, 0.8)
) -> Audio:
    """Noise whose clock runs down until it crumbles. A large one bursts again as it goes."""
    chip, length_s, clock_hz = Chip(take, style), blend(size, 0.3, 2.0), take.around(blend(size, 9000, 2500), 0.25)
    bursts = take.integer(1, 1 + round(3 * size))
    clocks_hz = [clock_hz * 0.7**burst * share for burst in range(bursts) for share in (1, 0.5, 0.3)]
    blast = chip.noise(length_s, [*clocks_hz, clock_hz * take.between(0.04, 0.15)], (1, 0.75, 0.5, 0.3, 0.12, 0))
    if take.chance(0.3):
        blast = dsp.flange(take, blast, (0.001, take.between(0.004, 0.012)), feedback=0.3)
    return chip.finish(blast, effort * chip.slide(0.25 * length_s, (blend(size, 200, 110), 35), haste=1))


@cue(
    "arcade game",
    "hurt",
    verbs=["take damage", "damage", "get hit", "take a hit"],
    names=named(
        ["damage taken", "take damage", "player damage", "lose health", "damage blip", "hit hurt"], ("hurt", "damage")
    ),
    context=IN_A_GAME,
)
def hurt(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.3, 0.9), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A rough tone is knocked down or buzzes flatly, or is lost in a crunch of noise."""
    chip, hz, length_s = Chip(take, style), blend(size, 700, 180), blend(effort, 0.1, 0.36)
    fall, crunch_share = take.choose((0.3, 0.6), (0.45, 0.15), (0.85, 0.3), (0.5, 2.5))
    cry = chip.slide(length_s, (hz, fall * hz), warble_st=take.choose(0, 0, 3), volume=(1, 0.9, 0.6, 0))
    crunch = chip.noise(length_s * take.between(0.5, 1), (take.between(3, 10) * hz, 1.5 * hz))
    return chip.finish(dsp.ring_modulate(take, cry, take.between(35, 80), amount=0.5), crunch_share * crunch)


@cue(
    "arcade game",
    "hit",
    verbs=["punch", "kick", "attack", "strike"],
    names=named(["hit marker", "hitmarker"], ("hit", "punch", "kick", "impact", "enemy hit")),
    context=IN_A_GAME,
)
def hit(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A bright smack of noise, a gap of one frame, and a duller one with a thump in it."""
    chip, clock_hz, length_s = Chip(take, style), blend(size, 14_000, 4000), blend(effort, 0.06, 0.22)
    smack = chip.noise(take.between(0.015, 0.035), (clock_hz, clock_hz), (1, 0.8))
    thump = chip.slide(length_s, (clock_hz / take.between(12, 25), 60), haste=1)
    body = dsp.mix(chip.noise(length_s, (0.4 * clock_hz, 0.1 * clock_hz)), 0.8 * thump)
    return chip.finish(smack, dsp.after(take, take.seconds(smack) + take.choose(0, 1 / 60), body))


@cue(
    "arcade game",
    "break",
    verbs=["smash", "crumble", "destroy"],
    names=named((), phrases(("block", "brick"), ("break", "smash"))),
    context={**IN_A_GAME, "block": {}, "brick": {}},
)
def break_block(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.2, 0.8)) -> Audio:
    """A block cracks, and its pieces tumble as ever fainter puffs of noise."""
    chip, clock_hz, count = Chip(take, style), blend(size, 9000, 2500), take.integer(4, 8)
    times_s = np.cumsum([0, *take.rng.uniform(0.7, 1.3, count - 1)]) * blend(size, 0.035, 0.08)
    pieces = (chip.noise(0.07, [clock_hz * take.between(0.3, 1.5)] * 2) * 0.75**number for number in range(count))
    crack = chip.slide(0.07, (clock_hz / 16, clock_hz / 50))
    return chip.finish(
        0.7 * crack, *(dsp.after(take, at_s, piece) for at_s, piece in zip(times_s, pieces, strict=True))
    )


@cue(
    "arcade game",
    "die",
    verbs=["death", "lose a life"],
    names=named(["life lost", "lose life", "lose a life"], ("death", "player death", "enemy death")),
    context=IN_A_GAME,
)
def die(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.25, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A tone spirals down in widening swoops, and goes out with a puff."""
    chip, hz = Chip(take, style), blend(size, 1300, 450)
    length_s = min(blend(speed, 1.7, 0.5), 0.8 * take.duration_s)
    turns = dsp.curve(take, length_s, [0, take.between(4, 9)])
    swoops = dsp.shape(turns % 1 if take.chance(0.5) else np.abs(2 * (turns % 1) - 1), [3, take.between(5, 10)])
    steps = -dsp.curve(take, length_s, [0, take.between(14, 26)]) - swoops
    spiral = chip.tone(length_s, hz * dsp.semitones(steps), (1, 0.9, 0.7, 0.4))
    return chip.finish(spiral, dsp.after(take, length_s, 0.7 * chip.noise(0.25, (3000, 500))))


@cue(
    "arcade game",
    "charge",
    verbs=["charge up"],
    names=named((), ("charge", "charge up", "charge shot")),
    context=IN_A_GAME,
)
def charge(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A tone winds up to a ceiling, and flutters ever faster against it."""
    chip, hz, length_s = Chip(take, style), blend(size, 260, 90), min(blend(speed, 2.6, 0.8), take.duration_s)
    winding = take.between(22, 34) * dsp.curve(take, length_s, [0, 0.5, 0.8, 0.95, 1, 1])
    flutter = take.choose(2.5, 3.5, 6) * np.sign(dsp.wobble(take, length_s, rate_hz=[6, 24], unevenness=0))
    return chip.finish(chip.tone(length_s, hz * dsp.semitones(winding + flutter), (0.2, 0.5, 0.8, 1, 1, 1, 0.6)))


@cue(
    "arcade game",
    "low health",
    names=named(["low health", "health low", "low hp", "health critical", "time running out", "low time warning"]),
    context={**IN_A_GAME, **{word: {} for word in ("warning", "alarm", "beep", "alert")}},
    rhythm=SelfTimed(),
)
def low_health(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.25, 0.7), speed: Speed = vary(0.3, 0.7)
) -> Iterator[Beat]:
    """Two nagging pips that come round like a pulse."""
    chip, hz, period_s = Chip(take, style), blend(size, 1500, 500), blend(speed, 1.1, 0.35)
    steps, pip_s = (0, take.choose(0, -1, -3, -6)), period_s * take.between(0.1, 0.18)
    while True:
        first, second = (chip.tone(pip_s, hz * dsp.semitones(float(step)), (1, 0.9, 0.3)) for step in steps)
        yield Beat(dsp.mix(first, dsp.after(take, 1.4 * pip_s, 0.8 * second)), period_s)
