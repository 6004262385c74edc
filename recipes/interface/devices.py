"""A device says what has become of it."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Range, Size, Speed, Take, vary

from ._skins import ANY_STYLE, MAJOR_CHORD, PENTATONIC, Notes, Skin, Style, climb, skin_of
from ._words import SIGNALS, SYSTEMS, cue, passives, phrases

Contact = Annotated[float, Range(0, 1, "from notes alone to the clicks of a plug")]
Pad = Annotated[float, Range(0, 1, "how much of a held chord lies under the notes")]
_PLUGGED = ("device", "usb", "bluetooth", "controller", "headset", "charger", "network", "wifi", "player", "hardware")
_THEMES = ("chime", "sound", "jingle", "tone", "tune")


@cue(
    "interface",
    "connect",
    verbs=["plug in", "pair", "join", "plugged"],
    names=[
        *phrases(_PLUGGED, ("connect", "added")),
        *passives(_PLUGGED[:6], ("connected", "paired")),
        "player joined",
        "user joined",
        "connection established",
    ],
    context=[*_PLUGGED, "chime", "notification"],
    category="UIAlert",
)
def connect(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.35, 0.75),
    notes: Notes = vary(1.6, 3.4),
    contact: Contact = vary(0, 1),
) -> Audio:
    """A plug seats, and short notes step up."""
    skin = skin_of(take, style, size)
    return _plugged(take, skin, climb(take.choose(MAJOR_CHORD, (0, 7), (0, 5, 7)), notes), contact)


@cue(
    "interface",
    "disconnect",
    verbs=["unplug", "unpair", "eject"],
    names=[
        *phrases(_PLUGGED, ("disconnect", "removed")),
        *passives(_PLUGGED[:6], ["disconnected"]),
        "player left",
        "user left",
        "connection lost",
    ],
    context=[*_PLUGGED, "chime", "notification"],
    category="UIAlert",
)
def disconnect(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.4, 0.8),
    notes: Notes = vary(1.6, 3.4),
    contact: Contact = vary(0, 1),
) -> Audio:
    """A plug comes out, and short notes step down."""
    skin = skin_of(take, style, size)
    return _plugged(take, skin, climb(take.choose(MAJOR_CHORD, (0, 7), (0, 5, 7)), notes, first=-1)[::-1], contact)


def _plugged(take: Take, skin: Skin, steps: Sequence[float], contact: float) -> Audio:
    gap_s = take.between(0.08, 0.16)
    socket = dsp.body(take, "plastic", "box", length_m=take.between(0.06, 0.15), damping=1, count=16)
    seated_s = take.between(0.04, 0.14) * contact
    clicks = dsp.hit(take, socket, [0.6, 1], by="catch", at_s=[0, seated_s])
    thud = dsp.after(take, seated_s, skin.bloop(0.07, (-2, -14)))
    answer = dsp.after(take, 1.6 * seated_s, skin.tune(steps, gap_s, blend(contact, 0.8, 0.2)))
    return skin.finish((1.1 - contact) * answer, contact**2 * dsp.mix(clicks, 0.6 * thud), space=0.5)


@cue(
    "interface",
    "low battery",
    names=["low battery", "battery low", "battery warning", "battery critical", "battery empty", "low power warning"],
    context=[*SIGNALS, "warning", "phone"],
    category="UIAlert",
)
def low_battery(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.4, 0.75),
    speed: Speed = vary(0.25, 0.6),
    notes: Notes = vary(1.6, 3),
) -> Audio:
    """Tired notes, each lower and weaker than the last, over a tone that sags."""
    skin, gap_s, fall = skin_of(take, style, size), blend(speed, 0.45, 0.14), take.choose(1, 2, 3)
    steps = [2 - fall * number for number in range(round(notes))]
    tired = dsp.shape(skin.tune(steps, gap_s, take.between(0.6, 1.2)), [1, 0.6])
    sag = skin.bloop(3 * gap_s, steps[-1] - np.array([0, 0.2, 1, 3])) * take.between(0.1, 0.4)
    return skin.finish(tired, dsp.after(take, gap_s * (len(steps) - 1), sag), space=0.7)


@cue(
    "interface",
    "start up",
    verbs=["boot", "boot up", "log in", "log on", "launch", "start", "welcome"],
    names=[
        *phrases(
            ("start up", "startup", "boot", "boot up", "bootup", "login", "log in", "welcome", "power on"), _THEMES
        ),
        *phrases(("system", "os", "desktop", "console"), ("startup", "start up", "boot", "login")),
        "audio logo",
        "sonic logo",
    ],
    context=[*SYSTEMS[:5], "chime"],
    category="UIAlert",
)
def start_up(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.45, 0.8),
    speed: Speed = vary(0.25, 0.7),
    notes: Notes = vary(3.6, 7),
    pad: Pad = vary(0.1, 1),
) -> Audio:
    """A wide chord dawns, and a motif climbs out of it."""
    skin, scale = skin_of(take, style, size), take.choose(PENTATONIC, (0, 2, 7), (0, 4, 7, 11))
    steps = climb(scale, notes, first=-1)
    turn = take.integer(0, len(steps) - 1)
    steps[turn : turn + 2] = steps[turn : turn + 2][::-1]
    return _theme(take, skin, [*steps[:-1], take.choose(12, 16, 19)], blend(speed, 0.36, 0.1), pad, peak_at=0.35)


@cue(
    "interface",
    "shut down",
    verbs=["log out", "log off", "shutdown", "sign out"],
    names=[
        *phrases(("shut down", "shutdown", "logout", "log out", "log off", "logoff", "goodbye", "power off"), _THEMES),
        *phrases(("os", "desktop"), ("shutdown", "shut down", "logout")),
    ],
    context=[*SYSTEMS[:5], "chime"],
    category="UIAlert",
)
def shut_down(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.45, 0.8),
    speed: Speed = vary(0.25, 0.7),
    notes: Notes = vary(3, 5.4),
    pad: Pad = vary(0.1, 0.9),
) -> Audio:
    """A motif sinks to its root, as the chord under it fades."""
    skin = skin_of(take, style, size)
    steps = climb(take.choose(PENTATONIC, MAJOR_CHORD, (0, 2, 7)), notes)[::-1]
    return _theme(take, skin, steps, blend(speed, 0.33, 0.11), pad, peak_at=0.15)


def _theme(take: Take, skin: Skin, steps: Sequence[float], gap_s: float, pad: float, *, peak_at: float) -> Audio:
    gaps_s = gap_s * np.array(take.choose((1, 1, 1), (1, 1, 2), (2, 1, 1), (1.5, 0.5, 1)))
    motif = skin.tune(steps, gaps_s, take.between(1.6, 2.6))
    length_s = min(gap_s * len(steps) + 1.6, take.duration_s)
    chord = (-12, -5, take.choose(2, 4), 7)
    strings = dsp.mix(*(dsp.sawtooth(take, length_s, skin.hz(step + off)) for step in chord for off in (-0.06, 0.06)))
    swell = dsp.stroke(take, length_s, peak_at=peak_at)
    held = dsp.lowpass(take, strings, skin.root_hz * (1 + 3 * swell)) * swell
    bass = 0.6 * skin.note(-12, length_s)
    return skin.finish(motif, bass, 0.6 * pad * dsp.peak(held), space=1.6)
