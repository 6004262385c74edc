"""Things that move on a screen."""

from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Range, Size, Speed, Take, vary

from ._skins import ANY_STYLE, PENTATONIC, Direction, Style, climb, skin_of
from ._words import MOTIONS, cue, phrases

Tonal = Annotated[float, Range(0, 1, "from moving air to a gliding tone")]
_PANES = ("ui panel", "menu panel", "popup", "dialog", "dialog box", "tab", "inventory", "dropdown", "sidebar")


@cue(
    "interface",
    "open",
    verbs=["expand", "show", "slide open", "slide in", "unfold", "zoom in"],
    names=[
        *phrases(_PANES, ["open"]),
        *phrases(["open"], ("menu", "inventory")),
        *phrases(("panel", "panel slide", "panel slides", "panel sliding"), ["open"]),
        "maximize",
        "maximise",
    ],
    context=MOTIONS,
    category="UIMvmt",
)
def open_panel(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.5, 0.95),
    speed: Speed = vary(0.2, 0.7),
    tonal: Tonal = vary(0.1, 1),
) -> Audio:
    """A panel slides up and out, and comes to rest with a light touch."""
    skin, length_s, reach = skin_of(take, style, size), blend(speed, 0.7, 0.16), take.between(7, 14)
    path = (-reach, -0.8 * reach, -0.1 * reach, 0)
    slide = skin.swish(length_s, path, peak_at=take.between(0.35, 0.65), tone_db=blend(tonal, -12, 36))
    rest = dsp.after(take, 0.8 * take.seconds(slide), skin.tick(5)) * take.choose(0, 0.15, 0.4)
    return skin.finish(slide, rest, space=0.6)


@cue(
    "interface",
    "close",
    verbs=["shut", "collapse", "hide", "slide shut", "slide closed", "slide out", "zoom out"],
    names=[
        *phrases(_PANES, ["close"]),
        *phrases(["close"], ("menu", "inventory")),
        *phrases(("panel", "panel slide", "panel slides", "panel sliding"), ("close", "shut")),
        "minimize",
        "minimise",
    ],
    context=MOTIONS,
    category="UIMvmt",
)
def close_panel(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.5, 0.95),
    speed: Speed = vary(0.3, 0.8),
    tonal: Tonal = vary(0.1, 1),
) -> Audio:
    """A panel sinks away, faster than it came, and meets its stop."""
    skin, length_s, reach = skin_of(take, style, size), blend(speed, 0.55, 0.13), take.between(7, 14)
    path = (0, -0.15 * reach, -0.7 * reach, -reach)
    slide = skin.swish(length_s, path, peak_at=take.between(0.25, 0.5), tone_db=blend(tonal, -12, 36))
    stop = dsp.mix(skin.tick(-5), 0.5 * skin.note(-12, 0.1)) * take.choose(0.1, 0.3, 0.7)
    return skin.finish(slide, dsp.after(take, 0.85 * take.seconds(slide), stop), space=0.4)


@cue(
    "interface",
    "swipe",
    verbs=["slide", "flick", *MOTIONS],
    names=[*phrases(("screen", "page", "tab", "carousel"), ("swipe", "transition")), "swipe left", "swipe right"],
    context=MOTIONS,
    category="UIMvmt",
)
def swipe(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.1, 0.6),
    speed: Speed = vary(0.3, 0.8),
    tonal: Tonal = vary(0, 0.4),
) -> Audio:
    """A page is flicked past: a puff of air whose pitch rises and falls."""
    skin, arch = skin_of(take, style, size), take.between(5, 11)
    path = (-arch, arch * take.between(0, 0.6), arch * take.between(-1, 0.5))
    puff = skin.swish(blend(speed, 0.45, 0.1), path, peak_at=take.between(0.3, 0.6), tone_db=blend(tonal, -18, 12))
    return skin.finish(puff, space=0.3)


@cue(
    "interface",
    "pop",
    verbs={"pop up": {}, "appear": {}, "disappear": {"direction": "falling"}},
    names=["popup", "tooltip", "pop up window", "speech bubble", "like button", "emoji pop", "reaction pop"],
    context=["bubble", "icon", "appear"],
    category="UIMvmt",
)
def pop(take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.8), direction: Direction = "rising") -> Audio:
    """A bubble swells into view, overshoots and springs back."""
    skin, reach = skin_of(take, style, size), take.between(9, 19) * (1 if direction == "rising" else -1)
    swell = skin.bloop(take.between(0.07, 0.15), reach * np.array([-0.6, 0.2, 0.5, 0.4, 0.4]))
    spring = dsp.after(take, take.between(0.05, 0.09), skin.note(12 * (reach > 0), 0.15)) * take.choose(0, 0.3)
    return skin.finish(swell, spring, 0.2 * skin.tick(), space=0.3)


@cue(
    "interface",
    "delete",
    verbs=["trash", "remove", "discard"],
    names=[
        *phrases(("file", "item", "message", "email"), ["delete"]),
        *phrases(("empty", "move to", "moved to", "send to"), ("trash", "recycle bin")),
        "trash empty",
        "recycle bin empty",
        *phrases(("computer", "computer 's", "desktop"), ["trash"]),
        "delete",
    ],
    context=["file", "trash", "item", "empty"],
    category="UIMisc",
)
def delete(
    take: Take,
    *,
    style: Style = ANY_STYLE,
    size: Size = vary(0.35, 0.75),
    paper: Annotated[float, Range(0, 1, "how much of a crumpled page is in it")] = vary(0.4, 1),
) -> Audio:
    """A page is crumpled, thrown, and lands in the bin."""
    skin, length_s = skin_of(take, style, size), take.between(0.2, 0.5)
    grip = dsp.stroke(take, length_s, peak_at=0.3, unsteadiness_db=3)
    creases = dsp.crackle(take, length_s, 60 + 500 * grip, hz=(900, 9000), t60_s=0.012, strength=grip, clumping=0.6)
    if style == "retro":
        creases = dsp.crush(take, creases, bits=3, rate_hz=7000)
    throw = skin.swish(length_s, (7, 3, -10), peak_at=0.5, tone_db=0)
    landing = dsp.after(take, length_s, dsp.mix(skin.tick(-10), 0.6 * skin.note(-12, 0.2)))
    return skin.finish(paper * dsp.peak(creases), blend(paper, 0.8, 0.15) * throw, 0.5 * landing, space=0.4)


@cue(
    "interface",
    "refresh",
    verbs=["sync", "update", "reload"],
    names=["pull to refresh", "page refresh", "feed refresh", "refresh button"],
    category="UIMvmt",
)
def refresh(
    take: Take, *, style: Style = ANY_STYLE, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.3, 0.7)
) -> Audio:
    """A list is pulled down against a ratchet, and springs back."""
    skin, steps = skin_of(take, style, size), climb(PENTATONIC, take.integer(4, 7), first=-3)
    times_s = blend(speed, 0.5, 0.18) * np.linspace(0, 1, len(steps) + 1) ** 1.3
    ratchet = (dsp.after(take, at_s, 0.4 * skin.tick(step)) for at_s, step in zip(times_s, steps, strict=False))
    spring = dsp.mix(skin.bloop(0.09, (0, 10, 12)), dsp.after(take, 0.04, 0.6 * skin.note(12, 0.35)))
    return skin.finish(*ratchet, dsp.after(take, times_s[-1], spring), space=0.5)
