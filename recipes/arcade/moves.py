"""How a game's character gets about."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Speed, Steady, Take, vary

from ._chips import ANY_STYLE, CONSOLE, Chip, Style
from ._words import IN_A_GAME, cue, named, phrases


@cue(
    "arcade game",
    "jump",
    verbs=["hop", "leap"],
    names={**named(["game jump", "jump sound", "jump blip", "wall jump"], ["jump"]), "double jump": {"size": 0.15}},
    context=IN_A_GAME,
)
def jump(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.3, 0.9), effort: Effort = vary(0.2, 0.8)) -> Audio:
    """A tone slides up as the feet leave the ground, sometimes after a crouch. A higher jump slides further."""
    chip, hz, length_s = Chip(take, style), blend(size, 520, 130), take.around(blend(effort, 0.13, 0.36), 0.15)
    path_hz = hz * np.array([take.choose(0.95, 0.95, 1.4), *np.geomspace(1, blend(effort, 1.7, 3.6), 6)])
    push = chip.noise(0.6 * length_s, (900, 3000)) * take.between(0, 0.5)
    return chip.finish(chip.slide(length_s, list(path_hz), volume=(1, 0.9, 0.6, 0)), push)


@cue(
    "arcade game",
    "land",
    verbs=["stomp", "thud"],
    names=named(["enemy stomp", "ground pound"], ("landing", "stomp", "thud")),
    context=IN_A_GAME,
)
def land(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A low tone drops away under a puff of dust."""
    chip, hz, length_s = Chip(take, style), blend(size, 320, 130), blend(effort, 0.07, 0.25)
    dust = chip.noise(length_s * take.between(0.7, 1.4), (take.between(1500, 4000), 500))
    return chip.finish(chip.slide(length_s, (hz, 0.3 * hz), haste=0.7), blend(effort, 0.3, 0.9) * dust)


@cue(
    "arcade game",
    "bounce",
    verbs=["spring", "boing"],
    names=named(["jump pad", "bounce pad", "spring pad", "springboard bounce"], ("bounce", "spring")),
    context=IN_A_GAME,
)
def bounce(
    take: Take, *, style: Style = CONSOLE, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)
) -> Audio:
    """A spring is squashed and lets go: a dip, and a rise that shakes less and less."""
    chip, hz = Chip(take, style), blend(size, 380, 130)
    length_s = min(blend(effort, 0.25, 0.7), take.duration_s)
    course = dsp.curve(take, length_s, [4, -3, blend(effort, 7, 17), blend(effort, 9, 21)], at=[0, 0.08, 0.45, 1])
    shake = dsp.shape(dsp.wobble(take, length_s, rate_hz=take.between(12, 20), unevenness=0), [4, 2, 0.5])
    return chip.finish(chip.tone(length_s, hz * dsp.semitones(course + shake), (1, 0.9, 0.5, 0)))


@cue(
    "arcade game",
    "dash",
    verbs=["dodge", "boost", "whoosh", "swing"],
    names=named(["speed boost", "air dash", "player dash", "boost pad"], ("dash", "whoosh", "swoosh")),
    context=IN_A_GAME,
)
def dash(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Noise whose clock leaps up and sinks, over a thin streak of tone."""
    chip, length_s, clock_hz = Chip(take, style), blend(speed, 0.55, 0.15), blend(size, 16_000, 5000)
    swell = (0.3, 1, 0.6, 0.25, 0)
    rush = chip.noise(length_s, (0.15 * clock_hz, clock_hz, 0.6 * clock_hz, clock_hz * take.between(0.1, 0.6)), swell)
    streak = chip.slide(length_s, (0.03 * clock_hz, 0.12 * clock_hz), haste=1, volume=swell)
    return chip.finish(rush, streak * take.between(0.05, 0.35))


@cue(
    "arcade game",
    "walk",
    verbs=["step", "run", "climb"],
    names=named((), ("footstep", "step")),
    context=IN_A_GAME,
    rhythm=Steady(rate_hz=(3.5, 6), jitter=0),
)
def walk(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A tiny scuff and knock for each foot, the left a little lower than the right."""
    chip, hz, scuff = Chip(take, style), blend(size, 380, 120), take.between(0.3, 1.5)
    while True:
        for foot_hz in (hz, 0.8 * hz):
            knock = chip.slide(0.045, (take.around(foot_hz, 0.03), 0.6 * foot_hz))
            yield dsp.mix(knock, scuff * chip.noise(0.06, (18 * foot_hz, 9 * foot_hz)))


@cue(
    "arcade game",
    "bump",
    verbs=["blip", "beep", "bleep"],
    names=named([*phrases(("paddle", "wall"), ("bump", "blip")), "paddle bounce"], ("blip", "beep", "bleep", "bump")),
    context=IN_A_GAME,
    rhythm=Spaced(gap_s=(0.3, 0.7)),
    category="BEEPLofi",
)
def bump(take: Take, *, style: Style = "retro", size: Size = vary(0.15, 0.85)) -> Iterator[Audio]:
    """One flat blip, as when a ball meets a bat. The walls answer at other pitches."""
    chip, hz, length_s = Chip(take, style), blend(size, 1100, 220), take.between(0.04, 0.11)
    while True:
        yield chip.tone(length_s, hz * take.choose(1, 1, 0.5, 0.75), (1, 1, 0.9, 0.4))


@cue("arcade game", "fall", verbs=["plummet"], names=named(["pit fall", "fall into pit"], ["fall"]), context=IN_A_GAME)
def fall(take: Take, *, style: Style = CONSOLE, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A whistle sinks ever faster, and grows faint with the distance."""
    chip, hz = Chip(take, style), blend(size, 2200, 800)
    path_hz, warble_st = (hz, hz / take.between(3, 6)), take.choose(0, 0.3, 0.8)
    return chip.finish(
        chip.slide(blend(speed, 1.8, 0.5), path_hz, haste=-0.6, warble_st=warble_st, volume=(1, 0.7, 0.1))
    )


@cue(
    "arcade game",
    "spawn",
    verbs=["respawn", "appear", "teleport", "warp"],
    names=named(["respawn", *phrases(("player", "enemy", "item"), ["spawn"])], ("teleport", "warp", "spawn")),
    context=IN_A_GAME,
)
def spawn(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Scattered pitches close in on one note, as the pixels come together."""
    chip, hz, count = Chip(take, style), blend(size, 1100, 400), take.integer(10, 18)
    scatter_st = np.linspace(take.between(10, 19), 1, count) * np.resize([-1, 0.8], count)
    gathering = chip.run(hz, [*np.round(scatter_st), 0], blend(speed, 0.06, 0.022), take.between(0.15, 0.35))
    return chip.finish(dsp.shape(gathering, [0.25, 0.7, 1, 1]))
