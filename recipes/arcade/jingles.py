"""Tunes of a few seconds that mark a turn in a game. Each seed makes up another."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Range, Size, Speed, Take, vary

from ._band import (
    DOMINANT,
    FLAT_SECOND,
    FLAT_SEVENTH,
    FLAT_SIXTH,
    MINOR_SUBDOMINANT,
    MINOR_TONIC,
    SUBDOMINANT,
    SUPERTONIC,
    TONIC,
    Band,
    Bar,
    Style,
    brass,
    compose,
    string,
)
from ._chips import within_time
from ._words import GAMES, TUNES, Direction, Notes, cue, heading, named, phrases, setting

_ANY_BAND = vary("orchestral", "glassy", "wooden", "plucked", "16 bit")
_IN_A_TUNE = {**GAMES, **{word: {} for word in (*TUNES, "upbeat", "triumphant", "musical", "melodic")}}
_LEAST_DROOP_ST = 2.0  # less would only sound out of tune
_CALLS = ((0.75, 0.25, 1), (1 / 3, 1 / 3, 1 / 3, 1), (0.5, 0.25, 0.25, 1), (1, 0.75, 0.25))
_SKIPS = ((0.5, 0.5, 1), (0.5, 0.25, 0.25, 0.5, 0.5), (0.75, 0.75, 0.5), (0.25, 0.25, 0.5, 1))
_RUNS = ((1 / 3,) * 3, (0.25,) * 4, (0.5, 0.25, 0.25))
_WAYS_HOME = ((SUBDOMINANT, DOMINANT), (FLAT_SIXTH, FLAT_SEVENTH), (SUPERTONIC, DOMINANT), (SUBDOMINANT, FLAT_SEVENTH))


@cue(
    "fanfare",
    "play",
    nouns=[*phrases(("trumpet", "brass", "royal", "horn"), ["fanfare"]), "bugle call"],
    category="MUSCBrass",
)
def fanfare(
    take: Take,
    *,
    style: Style = "orchestral",
    size: Size = vary(0.35, 0.8),
    speed: Speed = vary(0.3, 0.7),
    effort: Effort = vary(0.6, 0.9),
) -> Audio:
    """Heralds climb the home chord in dotted rhythms and repeated notes, and hold the top over a drum."""
    chords = (TONIC, take.choose(TONIC, DOMINANT, FLAT_SEVENTH), TONIC)
    bars = compose(take, chords, _CALLS, (0, 0, 1, 1, 1, -1), hold=3)
    return Band(take, style, size).play(bars, blend(speed, 0.55, 0.28), force=effort, drums=True)


@cue(
    "short tune",
    "win",
    names=named(
        [
            "victory",
            *phrases(("victory", "win", "winning", "winner", "jackpot"), (*TUNES, "sound")),
            *phrases(("level", "stage", "mission", "wave", "round", "puzzle"), ("complete", "clear", "won", "solved")),
            *("you win", "game win", "game won", "high score", "new record"),
        ],
        ["win"],
    ),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def victory(
    take: Take, *, style: Style = _ANY_BAND, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A melody runs up through a cadence, and lands on the home chord with a crash."""
    bars = compose(take, (TONIC, *take.choose(*_WAYS_HOME), TONIC), (*_RUNS, _CALLS[0]), (1, 1, 1, 0, -1), hold=2.5)
    return Band(take, style, size).play(bars, blend(speed, 0.55, 0.28), drums=True)


@cue(
    "short tune",
    "lose",
    names=named(
        [
            "defeat",
            *phrases(("defeat", "lose", "losing", "fail", "failure"), (*TUNES, "sound")),
            *phrases(("level", "stage", "mission", "quest", "round"), ("fail", "lost")),
            "you lose",
        ],
        ["lose"],
    ),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def defeat(take: Take, *, style: Style = _ANY_BAND, size: Size = vary(0.6, 1), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A slow melody sinks through a minor cadence."""
    way = take.choose((MINOR_SUBDOMINANT, DOMINANT), (FLAT_SIXTH, DOMINANT), (MINOR_SUBDOMINANT, FLAT_SECOND))
    bars = compose(take, (*way, MINOR_TONIC), ((1, 1), (1.5, 0.5), (0.5, 0.5, 1)), (-1, -1, -1, 0), hold=3)
    return Band(take, style, size).play(bars, blend(speed, 0.6, 0.3), force=0.35)


@cue(
    "arcade game",
    "game over",
    names=named(["game over", "gameover", "arcade game over"]),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def game_over(
    take: Take,
    *,
    style: Style = vary("retro", "retro", "16 bit"),
    size: Size = vary(0.4, 0.9),
    speed: Speed = vary(0.3, 0.7),
    notes: Notes = vary(3, 7),
    direction: Direction = "falling",
    droop: Annotated[float, Range(0, 12, "how far each of a console's notes sags", unit="semitones")] = vary(0, 5),
) -> Audio:
    """Notes trudge down, each slower than the last, and the last of them sags away."""
    band, count = Band(take, style, size), round(notes)
    falls = np.resize(take.choose((1,), (2, 1), (3,), (5, -2), (4, 3)), count - 1)
    steps, beats = (
        np.append(np.cumsum(falls[::-1])[::-1], 0) * -heading(direction) - 5,
        np.append(np.geomspace(0.6, 1, count)[1:], 2.5),
    )
    lengths_s = beats * min(blend(speed, 1.0, 0.35) / count**0.5, 0.9 * take.duration_s / beats.sum())
    starts_s = np.cumsum(lengths_s) - lengths_s
    played = [
        dsp.mix(*(band.note(step - under, length_s, 0.5) for under in (0, 12)))
        for step, length_s in zip(steps, lengths_s, strict=True)
    ]
    if band.chip and droop > _LEAST_DROOP_ST:
        ends_hz = band.key_hz * dsp.semitones(steps[:, None] + np.array([droop, 0]))
        played = [2 * band.chip.slide(s, hz, volume=(1, 0.8, 0.4)) for s, hz in zip(lengths_s, ends_hz, strict=True)]
    if band.chip:
        hz = band.key_hz * dsp.semitones(-5.0)
        played[-1] = 2 * band.chip.slide(lengths_s[-1], (hz, hz, hz * take.between(0.3, 0.8)), warble_st=0.4)
    return band.finish(dsp.mix(*(dsp.after(take, at_s, one) for at_s, one in zip(starts_s, played, strict=True))))


@cue(
    "arcade game",
    "level up",
    names=named(["level up", "levelup", "leveled up", "levelled up", "levels up", "rank up", "skill up", "new level"]),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def level_up(
    take: Take,
    *,
    style: Style = vary("glassy", "glassy", "plucked", "16 bit"),
    size: Size = vary(0.3, 0.8),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """A quick figure is played again a step higher, and again, and arrives."""
    figure, way = take.choose((0, 1, 2), (0, 2, 1, 2), (0, 1, 2, 3)), take.choose((8, 10), (5, 7), (3, 5, 7), (7,))
    bars = [
        Bar(tuple((root + step) % 12 for step in TONIC), [(root - 12 + (0, 4, 7, 12)[k], 0.25) for k in figure])
        for root in way
    ]
    return Band(take, style, size).play([*bars, Bar(TONIC, [(12, 2)])], blend(speed, 0.45, 0.22))


@cue(
    "arcade game",
    "start",
    verbs=["begin"],
    names=named([*phrases(("game", "level", "stage", "round"), ["start"]), "start game", "get ready jingle"]),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def start(take: Take, *, style: Style = _ANY_BAND, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.8)) -> Audio:
    """A brisk call that stops on the dominant, which leaves the answer to the player."""
    bars = compose(
        take, (TONIC, take.choose(TONIC, SUBDOMINANT, SUPERTONIC), DOMINANT), _SKIPS, (1, 1, 0, -1), hold=1.5
    )
    return Band(take, style, size).play(bars, blend(speed, 0.45, 0.22))


@cue(
    "arcade game",
    "discover",
    names=named(
        [
            *phrases(("secret", "secret area", "treasure", "new area", "clue"), ("found", "discovered", "revealed")),
            *phrases(("discovery", "mystery", "secret"), TUNES[:7]),
        ]
    ),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def discover(
    take: Take,
    *,
    style: Style = vary("glassy", "plucked", "16 bit"),
    size: Size = vary(0.3, 0.7),
    speed: Speed = vary(0.3, 0.7),
) -> Audio:
    """Strange chords, far from the key, open out into a plain one."""
    strange = take.choose((0, 4, 8), (2, 6, 9), (1, 5, 8), (6, 10, 1))
    bars = compose(take, (strange, take.choose(FLAT_SIXTH, (3, 7, 10)), TONIC), _RUNS[:2], (1, 1, 2, -1), hold=2)
    return Band(take, style, size).play(bars, blend(speed, 0.7, 0.35), force=0.4)


@cue(
    "short tune",
    "jingle",
    names=named(
        [
            *phrases(("short", "game", "radio", "podcast", "intro", "outro", "logo", "happy", "musical"), ["jingle"]),
            *phrases(("cheerful", "advertising", "menu", "little"), ["jingle"]),
            *("short melody", "ident", "ditty"),
        ],
        ("jingle", "melody", "tune"),
    ),
    context=_IN_A_TUNE,
    category="MUSCStngr",
)
def jingle(
    take: Take, *, style: Style = _ANY_BAND, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A skipping figure, its answer, and home."""
    chords = (take.choose(TONIC, SUBDOMINANT), take.choose(DOMINANT, DOMINANT, SUBDOMINANT), TONIC)
    bars = compose(take, chords, _SKIPS, (1, 1, 2, -1, -1), hold=2)
    return Band(take, style, size).play(bars, blend(speed, 0.6, 0.3), force=0.55)


@cue(
    "musical sting",
    "play",
    names={
        **named(phrases(("musical", "music", "orchestral", "orchestra", "brass"), ("stinger", "sting", "stab", "hit"))),
        **setting(("dramatic sting", "dramatic chord", "dun dun dun"), mood="dramatic"),
        **setting(("ta da", "tada", "ta dah", "reveal sting"), mood="triumphant"),
    },
    category="MUSCStngr",
)
def sting(
    take: Take,
    *,
    style: Style = "orchestral",
    size: Size = vary(0.5, 0.9),
    effort: Effort = vary(0.7, 1),
    mood: Annotated[str, Choice(("triumphant", "dramatic"), "how it ends")] = vary("triumphant", "dramatic"),
) -> Audio:
    """A short chord or two are flung at a long one, which is major for a triumph and diminished for a shock."""
    if mood == "triumphant":
        top = take.choose(4, 7, 12)
        bars = [Bar(take.choose(TONIC, DOMINANT), [(7, 0.4)]), Bar(TONIC, [(top, 3.5)])]
    else:
        first, second = take.choose((3, 0), (0, 3), (7, 3), (0, 0))
        last = take.choose(Bar((6, 9, 0, 3), [(6, 4)]), Bar((11, 2, 5, 8), [(8, 4)]), Bar((1, 4, 7, 10), [(1, 4)]))
        bars = [Bar(MINOR_TONIC, [(first, 0.8)]), Bar(MINOR_TONIC, [(second, 0.8)]), last][take.integer(0, 1) :]
    return Band(take, style, size).play(bars, take.between(0.32, 0.45), force=effort, drums=True)


@cue(
    "sad trombone",
    "play",
    nouns=["fail trombone", "fail horn", "sad trumpet"],
    names=["wah wah wah", "womp womp"],
    category="TOONMx",
)
def sad_trombone(
    take: Take, *, size: Size = vary(0.35, 0.75), speed: Speed = vary(0.3, 0.7), notes: Notes = vary(3, 4.4)
) -> Audio:
    """A plunger opens and shuts over each sinking note, and shakes on the last."""
    count, hz, fall = round(notes), blend(size, 380, 170), take.choose(1, 1, 2)
    beat_s, played = min(blend(speed, 0.7, 0.3), take.duration_s / (count + 2)), []
    for number in range(count):
        last = number == count - 1
        length_s = beat_s * (3 if last else 1)
        opening = dsp.curve(take, length_s, [0, 1, 0.8, 0], at=[0, 0.1 if last else 0.35, 0.7, 1])
        shake = last * dsp.wobble(take, length_s, rate_hz=take.between(5, 7))
        steps = dsp.curve(take, length_s, [-0.5, 0, 0, -0.6]) - fall * number + 0.35 * shake
        horn = brass(take, length_s, hz * dsp.semitones(steps), 0.8)
        played.append(dsp.lowpass(take, horn, blend(opening * (0.8 + 0.2 * shake), 450, 2200), q=3) + 0.12 * horn)
    return dsp.join(*played)


@cue(
    "harp glissando",
    "play",
    nouns=["harp gliss", "harp run", "harp flourish", "harp sweep", "dream harp", "glissando"],
    names=["dream sequence", "flashback transition"],
    category="MUSCPluck",
)
def harp_glissando(
    take: Take,
    *,
    size: Size = vary(0.3, 0.7),
    speed: Speed = vary(0.3, 0.7),
    direction: Direction = "rising",
) -> Audio:
    """A finger is drawn across three octaves of strings, whose pedals are set to a scale with no sour notes."""
    scale = take.choose((0, 2, 4, 7, 9), (0, 2, 4, 6, 8, 10), (0, 2, 4, 7, 9, 11))
    steps = [12 * octave + step for octave in range(3) for step in scale][:: heading(direction)]
    length_s, lowest_hz = min(blend(speed, 1.8, 0.5), 0.6 * take.duration_s), blend(size, 330, 150)
    even = np.linspace(0, 1, len(steps))
    times_s = length_s * (even + 0.07 * np.sin(2 * np.pi * even))  # the hand is quickest in the middle
    plucks = (string(take, lowest_hz * dsp.semitones(float(step)), 0.5) * take.between(0.6, 1) for step in steps)
    strings = dsp.scatter(take, length_s + 2.4, zip(times_s, plucks, strict=True))
    return within_time(take, dsp.reverberate(take, strings, 1.5, wet_db=-10))
